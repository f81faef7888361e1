//! The engines. Each program in `web/engines/views` installs one.
//!
//! A visit begins with [`SOLVE`], or with the engine of the view that its link names. Going from Solve to
//! another view loads that view's engine, and going on from there loads [`LESSONS`].

use jiugong_app::call::Call;
use jiugong_app::lessons::{Absent, With, parts};
use jiugong_core::job::{Report, Task};
use jiugong_core::question::kinds;
use jiugong_core::solving::Solving;
use postcard::{from_bytes, to_allocvec};

use crate::engine::Engine;
use crate::views::LessonViews;

/// The place of `Solve` among the tasks and the reports. The smallest engine writes the same bytes as
/// the others, which may take over while its job runs, with no code for the other kinds.
const SOLVE_TAG: u8 = 0;

pub static SOLVE: Engine = BASIC;

const BASIC: Engine = Engine {
    lessons: || Box::new(Absent::default()),
    views: LessonViews::ABSENT,
    call: |_, options| Call::solve(options),
    can_do: |task| matches!(task, Task::Solve(request) if request.is_basic()),
    write_task: |task| match task {
        Task::Solve(request) => to_allocvec(&(SOLVE_TAG, request)).ok(),
        _ => None,
    },
    begin_task: |bytes| match from_bytes(bytes) {
        Ok((SOLVE_TAG, request)) => Some((Box::new(Solving::basic(request)?), false)),
        _ => None,
    },
    write_report: |report| match report {
        Report::Solve(outcome) => to_allocvec(&(SOLVE_TAG, outcome)).ok(),
        _ => None,
    },
    read_report: |bytes| match from_bytes(bytes) {
        Ok((SOLVE_TAG, outcome)) => Some(Report::Solve(outcome)),
        _ => None,
    },
    read_snapshot: |_| None,
};

pub static GUIDE: Engine = Engine {
    lessons: || Box::new(With::<{ parts::GUIDE }>::default()),
    views: LessonViews::with::<{ parts::GUIDE }>(),
    read_snapshot: |bytes| from_bytes(bytes).ok(),
    ..BASIC
};

pub static SEARCH: Engine = with::<{ parts::SEARCH }, { kinds::STAGE | kinds::REPORT }>();
pub static COMPARE: Engine = with::<{ parts::COMPARE }, { kinds::COMPARISON | kinds::AUDIT }>();
pub static PRACTICE: Engine = with::<{ parts::PRACTICE }, { kinds::PROGRAM | kinds::CLASS }>();
pub static LEARN: Engine = with::<{ parts::LEARN }, { kinds::STAGE | kinds::AUDIT }>();
pub static TEACH: Engine = with::<{ parts::TEACH }, { kinds::CLASS | kinds::HAND_INS }>();

pub static LESSONS: Engine = Engine {
    call: |name, options| match name {
        "check" => Call::check(options),
        "diagnose" => Call::diagnose(options),
        "audit" => Call::audit(options),
        _ => Call::solve_any(options),
    },
    ..with::<{ parts::EVERY }, { kinds::EVERY }>()
};

/// With these views, and these kinds of job.
const fn with<const PARTS: u8, const KINDS: u8>() -> Engine {
    Engine {
        lessons: || Box::new(With::<PARTS>::default()),
        views: LessonViews::with::<PARTS>(),
        call: |_, options| Call::solve_any(options),
        can_do: |task| task.is_among(KINDS),
        write_task: |task| to_allocvec(task).ok(),
        begin_task: |bytes| {
            let task: Task = from_bytes(bytes).ok()?;
            Some((task.begin_among::<KINDS>()?, task.wants_worker()))
        },
        write_report: |report| to_allocvec(report).ok(),
        read_report: |bytes| from_bytes(bytes).ok(),
        read_snapshot: |bytes| from_bytes(bytes).ok(),
    }
}
