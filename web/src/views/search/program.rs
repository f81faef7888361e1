//! What the stage has for a program's own log: a bar that says whose it is, and its first wrong step.

use jiugong_app::page::{self, Panel};
use jiugong_app::search::{Msg, Program};
use jiugong_core::trace::Node;
use jiugong_core::trace::scene::Scene;
use jiugong_words::method::label;
use jiugong_words::search::program::{Rival, rivals};

use super::beside;
use crate::views::prelude::*;
use crate::views::present::{self, tool};
use crate::views::{boards, icons};

/// The two nodes of a wrong step. Each has a sign as well as a colour.
#[derive(Clone, Copy)]
pub enum Mark {
    Taken,
    Due,
}

impl Mark {
    pub fn of(node: &Node, scene: &Scene) -> Option<Self> {
        let (program, _) = scene.program.as_ref().zip(scene.fault())?;
        let is = |other: Option<Node>| other.is_some_and(|it| it.name == node.name);
        if is(scene.account.expanded) {
            Some(Self::Taken)
        } else {
            is(program.due).then_some(Self::Due)
        }
    }

    pub fn class(self) -> &'static str {
        match self {
            Self::Taken => "is-taken",
            Self::Due => "is-due",
        }
    }

    /// A cross or a tick in a disc, about the origin.
    fn shapes(self) -> Html {
        let outline = match self {
            Self::Taken => "M-3-3l6 6M3-3l-6 6",
            Self::Due => "M-3.5 0l2.5 3 4.5-6",
        };
        html! { <g class="sign"><circle r="7" /><path d={outline} /></g> }
    }

    /// At the left edge of a board in the tree.
    pub fn beside_board(self) -> Html {
        html! { <g transform="translate(-3 8)">{ self.shapes() }</g> }
    }
}

pub fn bar(ui: &Ui, program: &Program) -> Html {
    let (model, page, lang) = (ui.stage(), &ui.app.page, ui.lang);
    let home = page::Msg::Show(program.home);
    let back = when(!page.is_presenting(), || {
        let is_teacher = program.home == page::View::Teach;
        let label = if is_teacher { lang.back_to_marks() } else { lang.back_to_program() };
        let content = vec![icons::icon(icons::UNDO), text("span", "", label)];
        Button::new("chip way-back", content, Some(home)).draw(ui)
    });
    let method =
        model.request_for(&ui.app.setup).map(|it| lang.meant_to_be(label(it.method(), lang)));
    let whose = vec![heading(lang.your_log()), detail(&method.unwrap_or_default())];
    let fault = model.scene().and_then(|scene| scene.program.as_ref()?.fault);
    let to_fault = fault.map_or_else(nothing, |fault| {
        tool(icons::FLAG, lang.first_wrong_step(), Some(Msg::Seek(fault.step))).draw(ui)
    });
    let has_tools = page.is_presenting() || page.shows(Panel::Controls);
    let tools = when(has_tools, || div("search-tools", vec![to_fault, present::switch(ui)]));
    div("search-bar", vec![back, div("whose-log", whose), super::bar::tabs(ui), tools])
}

/// Stands where the solver's searches have their pseudocode.
pub fn panel(ui: &Ui, scene: &Scene) -> Html {
    let rivals = rivals(scene, ui.lang).map_or_else(nothing, |(taken, due)| {
        let due = due.map_or_else(nothing, |due| rival(&due, Mark::Due));
        div("rivals", vec![rival(&taken, Mark::Taken), due])
    });
    let is_of_one_board = scene.selected.is_some() || scene.fault().is_none();
    let inspector =
        when(is_of_one_board && ui.app.page.shows(Panel::Board), || beside::inspector(ui, scene));
    let parts = vec![rivals, inspector, detail(ui.lang.log_is_inferred())];
    scroll_box("panel side-panel code-panel", ui.lang.node(), list(parts))
}

fn rival(Rival { board, label, name, figures }: &Rival, mark: Mark) -> Html {
    let sign = html! { <svg viewBox="-8 -8 16 16" aria-hidden="true">{ mark.shapes() }</svg> };
    let label = tag("b", "", vec![sign, (*label).into()]);
    let words =
        vec![label, " ".into(), text("span", "", name), " ".into(), text("span", "", figures)];
    div(mark.class(), vec![boards::small(board), tag("p", "", words)])
}
