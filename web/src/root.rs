//! The one component. It owns the [`App`], hands it messages, and carries out its effects.

use std::rc::Rc;

use jiugong_lab::app::share::Home;
use jiugong_lab::app::{App, Effect, Msg};
use jiugong_lab::text::Lang;
use yew::prelude::*;

use crate::platform::Host;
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
            app: App::new(*lang, *seed, home.clone()),
            send,
            gesture: Rc::default(),
            effects: Vec::new(),
        }
    }

    fn update(&mut self, _: &Context<Self>, msg: Msg) -> bool {
        self.effects.extend(self.app.update(msg));
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let (app, lang) = (&self.app, self.app.lang());
        views::frame(&Ui { app, lang, send: &self.send, gesture: &self.gesture })
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let host = &context.props().host;
        host.follow(&self.app);
        for effect in self.effects.drain(..) {
            host.perform(effect);
        }
    }
}
