//! All that can happen to the page.

use std::rc::Rc;

use jiugong_core::job::Report;
use jiugong_core::link::Pairs;
use serde::{Deserialize, Serialize};

use crate::effect::JobId;
use crate::position::BoardAction;
use crate::solve::{self, Answer};
use crate::{
    check, compare, graph_editor, guide, homework, learn, page, practice, report, search, setup,
    teach,
};

/// Each control clones its message, so the large ones are shared: that keeps the code for cloning them
/// out of the download.
#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// Replace everything with what a link's fragment says.
    Open(String),
    /// Replace everything with what `App::memo` said.
    Resume(String),
    /// The same after a crash, so with no search begun again unasked.
    Recover(String),
    /// Back or Forward, to the place in this memo.
    Revisit(String),
    TakeOver(Rc<Snapshot>),
    /// Change these options, as an element's attributes do. An empty value restores the default.
    Configure(Pairs),
    /// The text of a file that was dropped or chosen.
    Dropped(String),
    /// Why a file could not be read. Empty if the code for that did not load.
    FileFailed(String),
    Page(page::Msg),
    Setup(setup::Msg),
    Solve(solve::Msg),
    Lesson(Rc<Lesson>),
    /// For the board of whichever view is on screen.
    BoardAction(BoardAction),
    /// Makes the board on screen the puzzle's start.
    StartFromHere,
    /// Opens the chapter of Learn that has this name.
    OpenChapter(&'static str),
    UseEntrance(page::Entrance),
    Reported(JobId, Rc<Report>),
    /// The job's worker died.
    Failed(JobId),
    /// The time asked for by `App::tick_interval` has passed: this many milliseconds, in fact.
    Tick(u32),
    /// The page has gone out of sight, as a slide does.
    Pause,
}

/// Lets a view give its own kind of message wherever a [`Msg`] is wanted.
macro_rules! sent_as {
    ($($kind:ty => $wrap:expr,)+) => {
        $(impl From<$kind> for Msg {
            fn from(msg: $kind) -> Self {
                $wrap(msg).into()
            }
        })+
    };
}

sent_as! {
    page::Msg => Msg::Page,
    setup::Msg => Msg::Setup,
    solve::Msg => Msg::Solve,
    BoardAction => Msg::BoardAction,
    Lesson => |it| Msg::Lesson(Rc::new(it)),
    search::Msg => Lesson::Search,
    search::race::Msg => search::Msg::Race,
    graph_editor::Msg => Lesson::Graph,
    report::Msg => Lesson::Report,
    compare::Msg => Lesson::Compare,
    check::Msg => Lesson::Check,
    guide::Msg => Lesson::Guide,
    practice::Msg => Lesson::Practice,
    practice::quiz::Msg => practice::Msg::Quiz,
    check::program::Msg => practice::Msg::Program,
    homework::session::Msg => practice::Msg::Session,
    homework::worksheet::Msg => practice::Msg::Worksheet,
    learn::Msg => Lesson::Learn,
    learn::attempt::Msg => learn::Msg::Attempt,
    learn::writing::Msg => learn::Msg::Write,
    teach::Msg => Lesson::Teach,
    teach::lab::Msg => teach::Msg::Lab,
    teach::programs::Msg => teach::Msg::Programs,
}

/// For the views beyond Solve.
#[derive(Clone, Debug, PartialEq)]
pub enum Lesson {
    Search(search::Msg),
    Graph(graph_editor::Msg),
    Report(report::Msg),
    Compare(compare::Msg),
    Practice(practice::Msg),
    Guide(guide::Msg),
    Learn(learn::Msg),
    Teach(teach::Msg),
    /// For the box of whichever view is on screen.
    Check(check::Msg),
    /// What the device holds under this key.
    Stored(String, String),
    /// What the part that handles files says of a programming lab.
    LabReply(Vec<u8>),
    /// What became of a picture's file, by the name of a `Source` or a `Fault`.
    Picture(String),
    /// Races the first few of Compare's methods.
    RaceCompared,
    /// Opens the audit of the formula on screen.
    AuditFormula,
    /// Opens the check of a node count.
    ExplainCount,
    /// Opens the lab report, from any view.
    LabReport,
    /// Presents the search of the puzzle in the fields.
    Lecture,
    /// Opens the Search view at this step. The user's own puzzle and method stay as they are.
    Watch(Box<search::Watch>),
    /// Opens the Search view on a program's log, at its first wrong step.
    WatchProgram(Rc<search::WatchProgram>),
}

/// All that the full engine needs to go on where the small one stopped.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub memo: String,
    pub(crate) answer: Option<Answer>,
    pub(crate) is_sharing: bool,
    pub(crate) last_job: JobId,
}
