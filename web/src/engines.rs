//! The two engines. Each program in `web/engines/views` installs one.
//!
//! A visit to Solve downloads only [`SOLVE`]. For anything else, [`LESSONS`] takes over.

use jiugong_app::call::Call;
use jiugong_app::lessons::{All, NoLessons};
use jiugong_core::helping::Helper;
use jiugong_core::job::{Report, Task};
use jiugong_core::request::Request;
use jiugong_core::solving::Solving;
use postcard::{from_bytes, take_from_bytes, to_allocvec};

use crate::description::description;
use crate::engine::{Engine, HELP_TAG, SOLVE_TAG};
use crate::platform::grading::GRADING;
use crate::platform::shares::SHARING;
use crate::views::LessonViews;

pub static SOLVE: Engine = Engine {
    lessons: || Box::new(NoLessons::default()),
    views: LessonViews::ABSENT,
    call: |_, options| Call::solve(options),
    can_do: |task| matches!(task, Task::Solve(request) if request.is_basic()),
    write_task: |task| match task {
        Task::Solve(request) => to_allocvec(&(SOLVE_TAG, request)).ok(),
        _ => None,
    },
    begin_task: |bytes| match take_from_bytes::<(u8, Request)>(bytes).ok()? {
        ((SOLVE_TAG, request), _) => Some((Box::new(Solving::basic(request)?), false)),
        ((HELP_TAG, request), &[place]) => {
            Some((Box::new(Helper::new(*request.puzzle(), place)), true))
        }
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
    grading: None,
    sharing: None,
    describe: String::new,
    read_snapshot: |_| None,
};

pub static LESSONS: Engine = Engine {
    lessons: || Box::new(All::default()),
    views: LessonViews::ALL,
    call: |name, options| match name {
        "check" => Call::check(options),
        "diagnose" => Call::diagnose(options),
        "grade" => Call::grade(options),
        "audit" => Call::audit(options),
        _ => Call::solve_any(options),
    },
    can_do: |_| true,
    write_task: |task| to_allocvec(task).ok(),
    begin_task: |bytes| {
        let task: Task = from_bytes(bytes).ok()?;
        Some((task.begin(), task.wants_worker()))
    },
    write_report: |report| to_allocvec(report).ok(),
    read_report: |bytes| from_bytes(bytes).ok(),
    grading: Some(&GRADING),
    sharing: Some(&SHARING),
    describe: description,
    read_snapshot: |bytes| from_bytes(bytes).ok(),
};
