//! What is said of a step's tests.

use jiugong_core::grade::{Ending, Run};
use jiugong_core::names::Named;
use jiugong_core::writing::{Case, Failure, Flaw, Function, Step, Trial, Value};

use crate::labels::Labelled;
use crate::language::Lang;

crate::labelled!(Flaw: WRITTEN_FLAW);

/// The verdict, and then what to do about it. Backticks mark code.
pub fn verdict(trial: &Trial, lang: Lang) -> Vec<String> {
    let mut said = match (trial.broken_run(), trial.failure()) {
        (Some(run), _) => of_broken_run(run, lang),
        (None, Some(failure)) => of_failure(&failure, trial.step, lang),
        (None, None) => {
            vec![lang.step_passes(trial.cases.iter().filter(|it| !it.is_of_helper).count())]
        }
    };
    let is_about_lists = match trial.broken_run() {
        Some(run) => run.error.contains("unhashable"),
        None => trial.step == Step::Successors && trial.has_passed(),
    };
    if is_about_lists && trial.has_lists_for_successors() {
        said.push(lang.successors_are_lists().into());
    }
    said
}

fn of_broken_run(run: &Run, lang: Lang) -> Vec<String> {
    let mut said = vec![match run.ending {
        Ending::NoRunner => lang.no_python_for_chapter().into(),
        Ending::NoConnection => lang.python_needs_connection().into(),
        Ending::MissingModule => lang.module_is_missing(&run.error),
        Ending::NotBuilt => lang.does_not_compile().into(),
        Ending::Timeout | Ending::OutOfMemory | Ending::TooMuchOutput => lang.never_ends().into(),
        Ending::Crash => lang.stops_with_error().into(),
        _ => Flaw::Unfinished.label(lang).into(),
    }];
    said.extend(crate::grade::about_error(run, lang));
    if run.error.contains("'tuple' object does not support item assignment") {
        said.push(lang.tuple_cannot_change().into());
    }
    said
}

fn of_failure(Failure { case, flaw, .. }: &Failure, step: Step, lang: Lang) -> Vec<String> {
    let name = case.function.name();
    let headline = match flaw {
        Flaw::Missing => lang.function_is_missing(name),
        _ if case.is_of_helper => lang.earlier_function_fails(name),
        _ => lang.function_fails(name),
    };
    let remedy = match (flaw, case.function) {
        (Flaw::Longer | Flaw::TooMuchWork, Function::Bfs) => Some(lang.mend_the_queue()),
        (Flaw::TooMuchWork, _) if case.expected == Value::None => Some(lang.check_parity_first()),
        (Flaw::Longer, Function::Astar) if step != Step::Heap => Some(lang.take_cheaper_path()),
        (Flaw::Longer | Flaw::TooMuchWork, Function::Astar) => Some(lang.mend_the_heap()),
        _ => None,
    };
    let reason = (*flaw != Flaw::Wrong).then(|| flaw.label(lang));
    [headline].into_iter().chain(reason.into_iter().chain(remedy).map(String::from)).collect()
}

/// What is said beside the boards that a call should return, since others may do as well.
pub fn expected_label(case: &Case, lang: Lang) -> String {
    match (&case.expected, case.function) {
        (Value::Boards(_), Function::Successors) => lang.should_return_any_order().into(),
        (Value::Boards(path), Function::Bfs | Function::Astar) => {
            lang.should_return_path(lang.moves(path.len() - 1))
        }
        _ => lang.should_return().into(),
    }
}

pub fn returned_label(case: &Case, value: &Value, flaw: Flaw, lang: Lang) -> String {
    match value {
        Value::Boards(path) if flaw == Flaw::Longer && case.function != Function::Successors => {
            lang.returned_path(lang.moves(path.len() - 1))
        }
        _ => lang.it_returned().into(),
    }
}
