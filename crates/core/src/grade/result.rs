//! One run of a program, judged by itself.

use jiugong_solver::{Board, MoveCost, Options};
use serde::{Deserialize, Serialize};

use super::lab::Lab;
use super::run::{Ending, Run};
use super::test::{Part, Test};
use super::wrapping;
use crate::check::program::following::{LogJudge, is_sound};
use crate::check::program::mistakes::Cause;
use crate::check::program::rule::Breach;
use crate::names::named;
use crate::outcome::Path;
use crate::read::printed::Printed;
use crate::read::printed::boards::Boards;
use crate::reading::EXAMPLE_WORDS;
use crate::reading::summary::{Count, Label};
use crate::reading::{Answer, Form, Reading, Written};
use crate::request::Request;
use crate::study::Study;
use crate::{moves, read};

/// Of a longer output, only the two ends are kept to be shown.
const MOST_BYTES_KEPT: usize = 128 * 1024;
const MOST_PROMPT_LINES: usize = 30;
const BYTES_AT_EACH_END: usize = 1500;

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Fault {
        Crash = "crash",
        Timeout = "timeout",
        OutOfMemory = "out-of-memory",
        TooMuchOutput = "too-much-output",
        NoAnswer = "no-answer",
        SaysUnsolvable = "says-unsolvable",
        SolvesUnsolvable = "solves-unsolvable",
        /// A solution, but not a shortest one.
        Longer = "longer",
        /// It gives only a length, and no solution is so short.
        TooShort = "too-short",
        IllegalMove = "illegal-move",
        MissesGoal = "misses-goal",
        /// The path is right, but the log or the count shows a bug.
        WrongSearch = "wrong-search",
        /// A solution, but not a cheapest one.
        Dearer = "dearer",
        /// It gives only a cost, and no solution is so cheap.
        TooCheap = "too-cheap",
        /// Its path is right, but it prints another cost for it.
        WrongCost = "wrong-cost",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    Passed,
    Failed(Fault),
    /// It printed more than can be read, as a sound program may on a hard board.
    NotJudged,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum LogMark {
    Sound,
    Faulty(Option<Cause>),
    /// It is plainly a list of expansions, and takes a board out of turn for no cause that is known.
    OutOfTurn,
    /// The same, but it may be a path, or a list of children.
    Unclear,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TestResult {
    pub test: Test,
    pub mark: Mark,
    /// The number of moves that it gives.
    pub length: Option<usize>,
    /// What its solution costs, or the cost that it states. Where each move costs 1, it is the length.
    pub cost: Option<usize>,
    /// Its moves, if it gives any and they are legal.
    pub path: Option<Path>,
    /// Counted from 1.
    pub illegal_move: Option<usize>,
    /// Its blank has gone round an edge.
    pub wraps: bool,
    /// The numbers that may count nodes, likeliest first.
    pub counts: Vec<Count>,
    /// So many of the first have a word for nodes.
    pub named_counts: usize,
    /// The length that it prints beside its path is that of the boards, and not of the moves.
    pub states_its_boards: bool,
    pub log: Option<LogMark>,
    pub run: Run,
}

impl TestResult {
    pub(super) fn new(test: Test, run: &Run, lab: &Lab) -> Self {
        let mut result = Self {
            test,
            mark: Mark::Passed,
            length: None,
            cost: None,
            path: None,
            illegal_move: None,
            wraps: false,
            counts: Vec::new(),
            named_counts: 0,
            states_its_boards: false,
            log: None,
            run: shortened(run),
        };
        let output = &without_examples(&run.output);
        let reading = match run.ending {
            Ending::Finished | Ending::OutOfInput | Ending::Crash => {
                Reading::new(output, &lab.request(test.start, test.goal), &[]).ok()
            }
            _ => None,
        };
        let answers = reading.as_ref().map_or(Vec::new(), |it| own_answers(it, &lab.options()));
        // Of several answers, the first that is wrong decides.
        let judged = answers.iter().map(|it| (fault_of(it, &test, lab), it));
        let (fault, answer) = match judged.rev().max_by_key(|it| it.0.is_some()) {
            Some((fault, answer)) => (fault, Some(answer)),
            // These two need no moves, and there are countless ways to say so.
            None if matches!(test.part, Part::StartIsGoal | Part::Unsolvable) => (None, None),
            None => (Some(Fault::NoAnswer), None),
        };
        let is_unclear =
            test.shortest == Some(1) && may_be_the_one_move(answer, &run.output, &test);
        let fault = if is_unclear { None } else { fault };
        result.illegal_move = answer.and_then(|it| Some(it.walk.illegal?.0));
        if let Some(answer) = answer.filter(|it| it.form != Form::Unsolvable) {
            result.length = if answer.form == Form::Cost {
                answer.stated_length
            } else {
                Some(answer.length())
            };
            result.states_its_boards = answer.stated_length == Some(answer.length() + 1);
            result.cost = cost_of(answer, &test, lab.options().move_cost);
            result.path = (answer.walk.illegal.is_none() && answer.walk.length > 0)
                .then(|| answer.walk.opening.clone());
        }
        if fault.is_some() && reading.is_some() && !run.is_cut {
            result.wraps = answer.is_some_and(|it| is_wrapped(it, &test))
                || wrapping::is_drawn(&run.output, &test.start, &test.goal);
        }
        result.mark = match (run.ending, fault) {
            (Ending::Crash, _)
                if test.shortest.is_none() && is_raised_as_answer(run, &test, lab) =>
            {
                Mark::Passed
            }
            (Ending::Crash, _) => Mark::Failed(Fault::Crash),
            (Ending::Timeout, _) => Mark::Failed(Fault::Timeout),
            (Ending::OutOfMemory, _) => Mark::Failed(Fault::OutOfMemory),
            (Ending::TooMuchOutput, _) if test.shortest.is_none_or(|it| it > 9) => Mark::NotJudged,
            (Ending::TooMuchOutput, _) => Mark::Failed(Fault::TooMuchOutput),
            (_, Some(_)) if run.is_cut => Mark::NotJudged,
            (_, fault) => fault.map_or(Mark::Passed, Mark::Failed),
        };
        if let Some(mut reading) = reading
            && (matches!(test.part, Part::Heuristic | Part::Shortest | Part::OtherGoals)
                || fault.is_some() && !test.part.is_slow())
        {
            result.read_counts(&mut reading, output);
            // A log that has lost its middle would seem to break every rule.
            if !run.is_cut {
                result.judge_log(reading, lab.request(test.start, test.goal));
            }
        }
        result
    }

    fn read_counts(&mut self, reading: &mut Reading, output: &str) {
        if let Ok([row]) = reading.counts(output, false).as_deref() {
            self.counts.clone_from(&row.labelled);
        }
        // An earlier count of expansions may only tell of its progress.
        let last = self.counts.iter().rposition(|it| it.label == Label::Expanded);
        self.counts.rotate_left(last.unwrap_or(0));
        self.named_counts = self.counts.len();
        let mut unnamed = reading.unnamed_counts();
        unnamed.retain(|new| {
            self.counts.iter().all(|it| (it.line, it.value) != (new.line, new.value))
        });
        self.counts.extend(unnamed);
    }

    /// A number that is the path's length, or its cost, may be that, whatever it is called.
    pub(super) fn may_count_nodes(&self, count: &Count) -> bool {
        count.value > self.length.unwrap_or(0) as u64 + 1 && Some(count.value as usize) != self.cost
    }

    fn judge_log(&mut self, reading: Reading, request: Request) {
        let mut logs = reading.logs.unwrap_or_default();
        logs.retain(|it| it.is_sure);
        if is_sound(&request, &logs) {
            self.log = Some(LogMark::Sound);
        } else if !logs.is_empty() {
            let may_be_other = logs.iter().any(|it| it.is_path || it.may_list_children());
            let mut following = LogJudge::new(request, logs);
            // A cause takes long to find, and the heuristic's own tests will show any that leaves paths right.
            let needs_cause = self.test.part != Part::Shortest || self.fault().is_some();
            while needs_cause && following.step(&|| 0.0) == Ok(false) {}
            self.log = following.findings(true).map(|it| match it.fault.map(|it| it.breach) {
                Some(Breach::OutOfTurn) if it.cause.is_none() => {
                    if may_be_other {
                        LogMark::Unclear
                    } else {
                        LogMark::OutOfTurn
                    }
                }

                _ => LogMark::Faulty(it.cause),
            });
        }
    }

    /// Whether it has understood the puzzle, and found some solution.
    pub(super) fn solves(&self) -> bool {
        self.mark == Mark::Passed || self.has_wrong_cost() && self.path.is_some()
    }

    /// The same, even if it has searched wrongly, or gives only a length that is too great.
    pub(super) fn has_any_solution(&self) -> bool {
        self.has_wrong_cost()
            || matches!(self.mark, Mark::Passed | Mark::Failed(Fault::WrongSearch))
    }

    /// Its answer is too long or too dear, or its cost is misstated.
    fn has_wrong_cost(&self) -> bool {
        matches!(self.fault(), Some(Fault::Longer | Fault::Dearer | Fault::WrongCost))
    }

    /// No answer was read, but some line's only number is the shortest length, or the boards on a path of it.
    pub(super) fn may_have_unread_answer(&self) -> bool {
        let lengths = self.test.shortest.map_or(0..0, |it| it..it + 2);
        self.fault() == Some(Fault::NoAnswer)
            && lone_numbers(&self.run.output).any(|it| lengths.contains(&it))
    }

    /// The length or, for want of one, the cost.
    pub(super) fn figure(&self) -> Option<usize> {
        self.length.or(self.cost)
    }

    /// Where its moves lead.
    pub(super) fn end(&self) -> Option<Board> {
        Some(moves::board_after(&self.test.start, &self.path.as_ref()?.0))
    }

    pub fn has_faulty_log(&self) -> bool {
        self.log.is_some_and(|it| it != LogMark::Sound)
    }

    pub fn fault(&self) -> Option<Fault> {
        if let Mark::Failed(fault) = self.mark { Some(fault) } else { None }
    }
}

/// A prompt's "e.g. 1 2 3 4 0 5 6 7 8" could pass for a puzzle, and here the puzzle is known.
fn without_examples(output: &str) -> String {
    let is_example = |line: &str| {
        let line = line.to_lowercase();
        EXAMPLE_WORDS.iter().any(|it| line.contains(it))
            && line.trim_end().ends_with([':', '：', '>'])
    };
    let lines = output.split_inclusive('\n').enumerate();
    lines.map(|(at, it)| if at < MOST_PROMPT_LINES && is_example(it) { "\n" } else { it }).collect()
}

/// Where a program runs several algorithms, only the answers of the one that is tested.
fn own_answers(reading: &Reading, options: &Options) -> Vec<Answer> {
    let mut answers = reading.answers.clone().unwrap_or_default();
    answers.retain(|it| it.form != Form::Nothing);
    if answers.iter().any(|it| it.algorithm == Some(options.algorithm)) {
        answers.retain(|it| it.algorithm == Some(options.algorithm));
    }
    answers
}

fn cost_of(answer: &Answer, test: &Test, move_cost: MoveCost) -> Option<usize> {
    match answer.form {
        _ if move_cost == MoveCost::Unit => Some(answer.length()),
        // The number that a function returns is written as a length, whatever it is.
        Form::Length => test.least_cost(move_cost).filter(|&it| it == answer.length()),
        _ if answer.works_exchanged => Some(answer.exchanged_tile_sum),
        _ => Some(answer.cost(move_cost)),
    }
}

fn fault_of(answer: &Answer, test: &Test, lab: &Lab) -> Option<Fault> {
    let (length, move_cost) = (answer.length(), lab.options().move_cost);
    let (cost, least) = (cost_of(answer, test, move_cost), test.least_cost(move_cost));
    let Some(shortest) = test.shortest else {
        // A program that finds no path may well print a length of 0.
        let has_moves = length > 0 || cost > Some(0);
        return (answer.form != Form::Unsolvable && has_moves).then_some(Fault::SolvesUnsolvable);
    };
    let excess = if lab.asks_for_least_cost() {
        (cost > least).then_some(Fault::Dearer)
    } else {
        (length > shortest && lab.asks_for_fewest_moves()).then_some(Fault::Longer)
    };
    // The words may name the tile's direction or the blank's.
    let solves = answer.walk.reaches(&test.goal) || answer.works_exchanged;
    match answer.form {
        Form::Unsolvable => Some(Fault::SaysUnsolvable),
        // Beside a path, a program may count its boards. An empty path shows only that count.
        Form::Length if shortest == 0 && length == 1 => None,
        Form::Length if cost.is_none() && lab.asks_for_least_cost() => Some(Fault::NoAnswer),
        Form::Length if length < shortest => Some(Fault::TooShort),
        Form::Cost if cost < least => Some(Fault::TooCheap),
        _ if solves && answer.stated_cost.is_some_and(|it| Some(it) != cost) => {
            excess.or(Some(Fault::WrongCost))
        }
        _ if solves || answer.is_only_a_figure() => excess,
        // With no moves to print, whatever looks like one is some other word or number.
        _ if shortest == 0 => None,
        _ if answer.walk.illegal.is_some() => Some(Fault::IllegalMove),
        _ => Some(Fault::MissesGoal),
    }
}

/// Whether the error is the program's own way to say that there is no solution.
fn is_raised_as_answer(run: &Run, test: &Test, lab: &Lab) -> bool {
    let message = run.error.lines().last().unwrap_or_default();
    let reading = Reading::new(message, &lab.request(test.start, test.goal), &[]);
    reading.and_then(|it| it.answers).is_ok_and(|it| it[0].form == Form::Unsolvable)
}

/// A path of one move looks like an echo of the puzzle, and one tile like a length.
fn may_be_the_one_move(answer: Option<&Answer>, output: &str, test: &Test) -> bool {
    let tile = usize::from(test.start.cells()[test.goal.blank()]);
    match answer {
        Some(it) if matches!(it.form, Form::Unsolvable | Form::Cost) => false,
        Some(it) if it.form == Form::Length && it.length() == tile => true,
        Some(it) if it.walk.reaches(&test.goal) => false,
        Some(it) if it.stated_length == Some(1) => true,
        Some(it) if it.form == Form::Length => false,
        _ => {
            let boards = Boards::all_in(Printed::new(output).text(), &test.start);
            boards.iter().any(|it| it == test.goal) || lone_numbers(output).any(|it| it == tile)
        }
    }
}

/// The number on each line that has just one, unless that is in the puzzle's name.
fn lone_numbers(output: &str) -> impl Iterator<Item = usize> {
    let has_name = |line: &str| read::has_any(&line.to_lowercase(), "8-puzzle 8puzzle 8数码");
    output
        .lines()
        .filter(move |it| !has_name(it))
        .filter_map(|line| read::only(read::digit_runs(line))?.parse().ok())
}

/// Directions that are only misnamed may leave the board too, but they are no fewer than the shortest.
fn is_wrapped(answer: &Answer, test: &Test) -> bool {
    let leaves_board = matches!(answer.walk.illegal, Some((_, Written::Direction(_))));
    let is_too_short = test.shortest.is_none_or(|it| answer.length() + 2 <= it);
    test.wrapped_length == Some(answer.length()) || leaves_board && is_too_short
}

fn shortened(run: &Run) -> Run {
    let output = &run.output;
    if output.len() <= MOST_BYTES_KEPT {
        return run.clone();
    }
    let is_whole = |at: &usize| output.is_char_boundary(*at);
    let head = (BYTES_AT_EACH_END..).find(is_whole).unwrap_or_default();
    let tail = (output.len() - BYTES_AT_EACH_END..).find(is_whole).unwrap_or_default();
    let output = format!("{}\n…\n{}", &output[..head], &output[tail..]);
    Run { output, is_cut: true, error: run.error.clone(), function: run.function.clone(), ..*run }
}
