//! The one component. It owns the [`App`], hands it messages, and carries out its effects.

use std::rc::Rc;

use jiugong_app::page::Home;
use jiugong_app::{App, Effect, Msg};
use jiugong_words::Lang;
use yew::prelude::*;

use super::host::Host;
use crate::engine::engine;
use crate::views::{self, Gesture, Ui};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub host: Rc<Host>,
    pub lang: Lang,
    pub seed: u64,
    pub home: Home,
}

pub struct Root {
    pub app: App,
    /// The first render comes before the link is read, and would draw the wrong puzzle.
    is_ready: bool,
    send: Callback<Msg>,
    gesture: Rc<Gesture>,
    /// They wait for the render, because some refer to what it draws.
    effects: Vec<Effect>,
}

impl Component for Root {
    type Message = Msg;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let Props { lang, seed, home, .. } = context.props();
        let send = context.link().callback(|msg| msg);
        Self {
            app: App::new(*lang, *seed, home.clone(), (engine().lessons)()),
            is_ready: false,
            send,
            gesture: Rc::default(),
            effects: Vec::new(),
        }
    }

    fn update(&mut self, _: &Context<Self>, msg: Msg) -> bool {
        self.effects.extend(self.app.update(msg));
        self.is_ready = true;
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        if !self.is_ready {
            return Html::default();
        }
        context.props().host.will_render();
        let (app, lang) = (&self.app, self.app.lang());
        views::frame(&Ui { app, lang, send: &self.send, gesture: &self.gesture }, &engine().views)
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        if self.is_ready {
            context.props().host.follow(&self.app, std::mem::take(&mut self.effects));
        }
    }
}
