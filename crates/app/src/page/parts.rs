//! The parts of the page that a link can name.

use jiugong_core::link::Pairs;
use jiugong_core::names::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Solve,
    Search,
    Compare,
    Practice,
    Learn,
    Teach,
}

jiugong_core::names::named!(View {
    Solve: "solve",
    Search: "search",
    Compare: "compare",
    Practice: "practice",
    Learn: "learn",
    Teach: "teach"
});
jiugong_words::labelled!(View: VIEW);

/// The `task` that opens Solve with hints.
pub(crate) const PLAY: &str = "play";

/// The ways from Solve into the lessons, one for each kind of user.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entrance {
    Learn,
    Lab,
    Teach,
}

jiugong_core::names::named!(Entrance { Learn: "learn", Lab: "lab", Teach: "teach" });
jiugong_words::labelled!(Entrance: ENTRANCE);

impl Entrance {
    pub(super) fn view(self) -> View {
        match self {
            Self::Learn => View::Learn,
            Self::Lab => View::Practice,
            Self::Teach => View::Teach,
        }
    }

    /// A link, because the small engine can hold one until the full engine comes.
    pub(crate) fn link(self) -> &'static str {
        match self {
            Self::Learn => "view=learn&chapter=1",
            Self::Lab => "view=practice&task=moves",
            Self::Teach => "view=teach&task=make",
        }
    }
}

/// The screens of the guide, each of which covers Solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Enter,
    Follow,
    Picture,
}

jiugong_core::names::named!(Screen { Enter: "enter", Follow: "follow", Picture: "picture" });
jiugong_words::labelled!(Screen: GUIDE);

/// The parts of Search that an embed can do without. Solve has only the board and the controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Board,
    Tree,
    Open,
    Pseudocode,
    Controls,
}

jiugong_core::names::named!(Panel {
    Board: "board",
    Tree: "tree",
    Open: "open",
    Pseudocode: "pseudocode",
    Controls: "controls"
});
jiugong_words::labelled!(Panel: PANEL);

/// Writes `panels`, unless they are all of them.
pub(crate) fn write_panels(panels: &[Panel], pairs: &mut Pairs) {
    if panels.len() < Panel::VALUES.len() {
        pairs.push("panels", Panel::list(panels));
    }
}

/// Writes `views`, unless they are all of them.
pub(crate) fn write_views(views: &[View], pairs: &mut Pairs) {
    if views != View::VALUES {
        pairs.push("views", View::list(views));
    }
}
