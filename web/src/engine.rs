//! What differs between the two engines. The rest of the crate calls through the one that is
//! installed, so the linker keeps only what that one names.

use std::sync::OnceLock;

use jiugong_app::Snapshot;
use jiugong_app::call::Call;
use jiugong_app::lessons::Lessons;
use jiugong_core::job::{Job, Report, Task};
use jiugong_core::link::Pairs;
use jiugong_core::share::Room;

use crate::views::LessonViews;

/// The places of `Solve` and `Help` among the tasks and the reports. The small engine writes the same
/// bytes as the full one, which may take over while its job runs, with no code for the other kinds.
pub(crate) const SOLVE_TAG: u8 = 0;
pub(crate) const HELP_TAG: u8 = 1;

/// A job, and whether even its first slice belongs in the worker.
type Begun = (Box<dyn Job>, bool);

pub struct Engine {
    pub(crate) lessons: fn() -> Box<dyn Lessons>,
    pub(crate) views: LessonViews,
    /// Reads a call of the JavaScript API, given the function's name and its options.
    pub(crate) call: fn(&str, &Pairs) -> Result<Call, String>,
    /// A task that this engine cannot do is given to the full one.
    pub(crate) can_do: fn(&Task) -> bool,
    pub(crate) write_task: fn(&Task) -> Option<Vec<u8>>,
    pub(crate) begin_task: fn(&[u8]) -> Option<Begun>,
    pub(crate) write_report: fn(&Report) -> Option<Vec<u8>>,
    pub(crate) read_report: fn(&[u8]) -> Option<Report>,
    pub(crate) grading: Option<&'static Grading>,
    pub(crate) sharing: Option<&'static Sharing>,
    pub(crate) describe: fn() -> String,
    pub(crate) read_snapshot: fn(&[u8]) -> Option<Snapshot>,
}

/// Only the full engine has these, so the small one links none of the grader.
pub(crate) struct Grading {
    pub(crate) is_grading: fn(&[u8]) -> bool,
    pub(crate) is_of_chapter: fn(&[u8]) -> bool,
    pub(crate) order_in: fn(&[u8]) -> Option<String>,
    pub(crate) after_run: fn(&[u8], &str) -> Option<Vec<u8>>,
}

/// The same, for jobs that several workers share.
pub(crate) struct Sharing {
    pub(crate) share_of: fn(&[u8], Room, usize) -> Option<Vec<u8>>,
    pub(crate) joined: fn(&[u8]) -> Option<Vec<u8>>,
}

static INSTALLED: OnceLock<&Engine> = OnceLock::new();

impl Engine {
    pub fn install(&'static self) {
        INSTALLED.get_or_init(|| self);
    }
}

pub fn engine() -> &'static Engine {
    INSTALLED.get().expect("an engine installs itself as its module starts")
}
