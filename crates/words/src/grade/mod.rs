//! What is said of a program that has been tested.

pub mod class;
pub mod exchange;
pub mod feedback;
pub mod gradescope;
pub mod handout;
mod row;

use jiugong_core::boards::solution;
use jiugong_core::grade::{
    Bug, Effort, Ending, Fault, Grade, InputForm, Lab, Language, Obstacle, Part, PartMark, Run,
    Status, Test, TestResult,
};
use jiugong_core::letters::Letters;
use jiugong_core::moves;
use jiugong_core::reply::{ErrorReply, json};
use jiugong_core::solver::{Algorithm, Options};
use jiugong_core::submissions::Owner;
pub use row::{Failure, NotRun, Row};

use crate::check::causes;
use crate::groups::{BUG, BUG_REMEDY};
use crate::labels::Labelled;
use crate::language::{Lang, texts};
use crate::method;

crate::labelled!(Part: TEST_PART, Fault: TEST_FAULT, InputForm: INPUT_FORM, Language: PROGRAM_LANGUAGE);

/// What makes a program print its log.
pub const LINE_TO_ADD: &str = "print(\"expand\", board)";

/// The verdict in one sentence. `None` while there is none yet.
pub fn headline(grade: &Grade, lang: Lang) -> Option<String> {
    let is_all_judged = grade.parts.iter().all(|&it| grade.mark(it) == PartMark::Passed);
    Some(match (&grade.obstacle, grade.failure(), grade.bug()) {
        (Some(Obstacle::NotBuilt(run)), ..) => match run.ending {
            Ending::MissingModule if is_python(grade) && run.error != "numpy" => {
                lang.module_is_missing(&run.error)
            }
            Ending::NoRunner if run.error.is_empty() => lang.no_python_here().into(),
            Ending::NoRunner | Ending::MissingModule => lang.compiler_is_missing(&run.error),
            Ending::NoConnection => lang.python_needs_connection().into(),
            _ if is_python(grade) => lang.does_not_compile().into(),
            _ => lang.does_not_build().into(),
        },
        (Some(Obstacle::NoAnswer(_)), ..) if grade.lab.asks_for_least_cost() => {
            lang.prints_no_cost().into()
        }
        (Some(Obstacle::NoAnswer(_)), ..) => lang.prints_no_answer().into(),
        (Some(Obstacle::NoWayIn), ..) if grade.can_feed_source() => {
            lang.boards_are_written().into()
        }
        (_, Some(failure), Some(Bug::Search(cause))) => {
            let request = grade.lab.request(failure.test.start, failure.test.goal);
            lang.bug_found(causes::name(cause, &request, lang))
        }
        (_, Some(failure), Some(Bug::OneGoal)) if failure.fault() == Some(Fault::WrongSearch) => {
            lang.h_is_for_one_goal().into()
        }
        (.., Some(bug)) => BUG.label(bug.name(), lang).into(),
        (_, Some(failure), None)
            if failure.fault() == Some(Fault::NoAnswer) && grade.lab.asks_for_least_cost() =>
        {
            lang.prints_no_cost().into()
        }
        (_, Some(failure), None) if failure.fault() == Some(Fault::WrongSearch) => {
            let request = grade.lab.request(failure.test.start, failure.test.goal);
            lang.expands_out_of_turn(method::label(request.method(), lang))
        }
        (_, Some(failure), None) => failure.fault()?.label(lang).into(),
        _ if !grade.is_over() => return None,
        _ if grade.lacks_the_count() => lang.passes_without_count().into(),
        _ if is_all_judged => lang.all_tests_pass().into(),
        _ => lang.judged_tests_pass().into(),
    })
}

/// What goes under the headline: the evidence, and then what to do.
pub fn reasons(grade: &Grade, lang: Lang) -> Vec<String> {
    let mut reasons: Vec<String> = Vec::new();
    match &grade.obstacle {
        Some(Obstacle::NotBuilt(run)) => reasons.extend(about_error(run, lang)),
        Some(Obstacle::NoAnswer(_)) => reasons.push(lang.needs_other_input().into()),
        Some(Obstacle::NoWayIn) if grade.can_feed_source() => {
            return vec![lang.can_feed_boards().into()];
        }
        _ => {}
    }
    if let Some(failure) = grade.failure() {
        reasons.extend(evidence(failure, grade, lang));
    }
    reasons.extend(grade.bug().and_then(|bug| match bug {
        Bug::Search(cause) => Some(causes::remedy(cause, lang)),
        Bug::Crash => {
            grade.failure()?.run.error.contains("SIGSEGV").then(|| lang.check_array_bounds().into())
        }
        Bug::IgnoresInput if !is_python(grade) => Some(lang.read_standard_input().into()),
        _ => Some(BUG_REMEDY.label(bug.name(), lang).into()),
    }));
    match (grade.bug(), grade.failure().and_then(TestResult::fault)) {
        (None, Some(Fault::WrongSearch)) => reasons.push(lang.check_h_and_f().into()),
        (None, Some(Fault::IllegalMove | Fault::MissesGoal)) => {
            reasons.push(lang.check_the_path().into());
        }
        (None, Some(Fault::Longer | Fault::Dearer))
            if grade.lab.options().algorithm == Algorithm::AStar =>
        {
            reasons.push(lang.check_cheaper_paths().into());
        }
        _ => {}
    }
    if grade.is_over() && grade.status() == Status::Passed {
        if grade.effort == Some(Effort::Unexplained) {
            let test = grade.results[0].test;
            let any_test = grade.lab.request(test.start, test.goal);
            reasons.push(lang.effort_unexplained(method::label(any_test.method(), lang)));
        }
        if grade.effort == Some(Effort::Unweighted) {
            reasons.push(lang.effort_unweighted().into());
        }
        if let Some(length) = grade.length_given_as_boards() {
            let stated = length + 1;
            reasons.push(lang.say(texts::LengthIsMisstated { stated, moves: lang.moves(length) }));
        }
        if grade.has_printed_too_much() {
            reasons.push(lang.printed_too_much().into());
        }
        if grade.needs_a_count() {
            let asked =
                if is_python(grade) { lang.print_a_count() } else { lang.print_the_count() };
            reasons.push(asked.into());
        }
    }
    reasons
}

/// Where the error is, and what Python's own words for it would not tell a beginner.
pub(crate) fn about_error(run: &Run, lang: Lang) -> impl Iterator<Item = String> {
    let is_full_width = ["U+FF", "U+30", "U+201"].iter().any(|it| run.error.contains(it));
    let line = run.line.map(|it| lang.error_on_line(it));
    line.into_iter().chain(is_full_width.then(|| lang.full_width_mark().into()))
}

fn is_python(grade: &Grade) -> bool {
    grade.program.language() == Language::Python
}

/// Without a cause, the fault is the headline already.
fn evidence(failure: &TestResult, grade: &Grade, lang: Lang) -> Vec<String> {
    let lengths = failure.length.zip(failure.test.shortest);
    let lengths = match (failure.fault(), lengths) {
        (Some(Fault::Longer | Fault::TooShort), Some((yours, shortest))) => {
            let (yours, shortest) = (lang.moves(yours), lang.moves(shortest));
            Some(lang.say(texts::YoursAndShortest { yours, shortest }))
        }
        (Some(Fault::Dearer | Fault::TooCheap), _) => {
            let costs = failure.cost.zip(failure.test.least_cost(grade.lab.options().move_cost));
            costs.map(|(yours, least)| lang.say(texts::YoursAndCheapest { yours, least }))
        }
        _ => None,
    };
    let line = match failure.fault() {
        Some(Fault::Crash) => failure.run.line.map(|it| lang.error_on_line(it)),
        Some(Fault::Timeout) => failure.run.line.map(|it| lang.stopped_on_line(it)),
        Some(Fault::IllegalMove) => failure.illegal_move.map(|it| lang.move_is_not_allowed(it)),
        _ => None,
    };
    let fault = grade.bug().and(failure.fault()).map(|it| it.label(lang).to_owned());
    lengths.or(line).or(fault).into_iter().collect()
}

pub fn right_answer(test: &Test, lab: &Lab, lang: Lang) -> String {
    let mut options = Options::new(Algorithm::AStar);
    if lab.asks_for_least_cost() {
        options.move_cost = lab.options().move_cost;
    }
    let Some(path) = solution(&test.puzzle(), &options) else {
        return lang.no_solution_exists().into();
    };
    let mut count = lang.moves(path.len());
    if path.is_empty() {
        return count;
    }
    if options.has_costs() {
        let cost = options.move_cost.of_path(&test.start, &path);
        count = lang.say(texts::MovesAtCost { moves: count, cost });
    }
    lang.say(texts::ShortestMoves { count, moves: moves::letters(&path, Letters::Blank) })
}

pub fn mark_label(mark: PartMark, lang: Lang) -> &'static str {
    match mark {
        PartMark::Passed => lang.part_passed(),
        PartMark::Failed => lang.part_failed(),
        PartMark::NotJudged => lang.part_not_judged(),
        PartMark::NotRun => lang.part_not_run(),
    }
}

/// The JSON of `Jiugong.grade`.
pub fn reply(grade: &Grade, lang: Lang) -> String {
    let row = Row::graded(Owner::default(), grade);
    match grade.run_to_show().map(|it| it.ending) {
        Some(Ending::NoRunner | Ending::NoConnection) => {
            json(&ErrorReply::new("no-python", row.message(lang)))
        }
        _ => row.reply(lang),
    }
}
