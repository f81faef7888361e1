//! The ways in which a program may take its boards, and the search for the one that it uses.

use jiugong_solver::{Board, Size};
use serde::{Deserialize, Serialize};

use super::lab::Lab;
use super::program::{Language, Program};
use super::result::{Fault, Mark, TestResult};
use super::run::{Call, Choice, END_OF_INPUT, Ending, Order, Run};
use super::source::{self, Side, WrittenBoard};
use super::test::Test;
use crate::method::common_goals;
use crate::names::Named;
use crate::wire;

/// How a board is typed, the commonest first. But a program for commas may read bare digits rightly by luck.
/// Each `n` is a cell, and the second text is the blank.
const LAYOUTS: [(&str, &str); 14] = [
    ("n n n n n n n n n", "0"),
    ("n n n\nn n n\nn n n", "0"),
    ("n,n,n,n,n,n,n,n,n", "0"),
    ("nnnnnnnnn", "0"),
    ("n,n,n\nn,n,n\nn,n,n", "0"),
    ("nnn\nnnn\nnnn", "0"),
    ("n\nn\nn\nn\nn\nn\nn\nn\nn", "0"),
    ("[n,n,n,n,n,n,n,n,n]", "0"),
    ("[[n,n,n],[n,n,n],[n,n,n]]", "0"),
    ("n n n n n n n n n", "x"),
    ("n n n\nn n n\nn n n", "x"),
    ("n n n n n n n n n", "_"),
    ("n n n\nn n n\nn n n", "_"),
    ("nnnnnnnnn", "x"),
];
const TYPES: [&str; 6] = ["tuple", "list", "rows", "tuple-rows", "text", "array"];
const USUAL_INPUT: &str = "{start}\n{goal}";
const GOAL_FIRST: &str = "{goal}\n{start}";
/// The size first, or the number of puzzles. A program with a menu would take either for a choice.
const WITH_NUMBER: [&str; 2] = ["3\n{start}\n{goal}", "1\n{start}\n{goal}"];
const MENU_WORDS: [&str; 7] = ["choose", "choice", "select", "option", "menu", "default", "选"];
/// A program that hangs whatever it is given must not be waited for in every way.
const MOST_TIMEOUTS: usize = 4;
const PROBE_DEPTH: u32 = 5;

/// How a program is given its start and its goal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Feed {
    /// On standard input, as `input` says, in one of the `LAYOUTS`.
    Typed { input: String, layout: usize },
    /// As a function's arguments.
    Called { board_type: String, needs_goal: bool },
    /// In place of the boards in the source.
    Written,
}

impl Feed {
    pub fn stdin(&self, test: &Test) -> String {
        let (input, (pattern, blank)) = match self {
            Self::Typed { input, layout } => (input.as_str(), LAYOUTS[*layout]),
            Self::Called { .. } => return String::new(),
            // It may read its boards, and then overwrite them.
            Self::Written => (USUAL_INPUT, LAYOUTS[0]),
        };
        let typed = |board: &Board| {
            board.cells().iter().fold(pattern.to_owned(), |text, &tile| {
                text.replacen('n', &if tile == 0 { blank.into() } else { tile.to_string() }, 1)
            })
        };
        input.replace("{start}", &typed(&test.start)).replace("{goal}", &typed(&test.goal)) + "\n"
    }

    pub(super) fn order(&self, test: &Test, program: &Program, lab: &Lab, seconds: u32) -> Order {
        let source = &program.entry.text;
        let options = lab.options();
        let heuristic =
            if options.algorithm.uses_heuristic() { Named::name(options.heuristic) } else { "" };
        let choice = Choice {
            algorithm: Named::name(options.algorithm).into(),
            heuristic: heuristic.into(),
        };
        let choose = lab.input.trim().is_empty().then(|| choice.clone());
        let mut order = Order {
            source: source.clone(),
            name: program.entry.name.clone(),
            others: program.others.clone(),
            stdin: self.stdin(test),
            call: None,
            choose,
            seconds,
            counts_lines: false,
        };
        match self {
            Self::Typed { .. } => {}
            Self::Called { board_type, needs_goal } => {
                order.call = Some(Call {
                    start: test.start.cells().into(),
                    goal: test.goal.cells().into(),
                    board_type: board_type.clone(),
                    needs_goal: *needs_goal,
                    choice,
                });
            }
            Self::Written => {
                let written = source::boards_in(source);
                order.source = source::with_boards(source, &written, &test.start, &test.goal);
            }
        }
        order
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub feed: Feed,
    /// Most tests are for the goal that the program was first seen to reach.
    #[serde(with = "wire")]
    pub goal: Board,
    depth: u32,
}

impl Attempt {
    pub fn test(&self) -> Test {
        Test::probe(self.goal, self.depth)
    }
}

/// How far an attempt got. An answer of any kind beats any number of lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
struct Reach {
    has_answer: bool,
    /// It prints the right length, though under a label that is not understood.
    may_have_answer: bool,
    lines_run: u32,
}

/// Tries each [`Feed`] on an easy puzzle, until the program solves it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Probing {
    /// The next is last.
    waiting: Vec<Attempt>,
    /// The goals to try in the best way, if no way works with the first.
    #[serde(with = "wire")]
    other_goals: Vec<Board>,
    /// The attempt that got furthest, how far, and its result.
    best: Option<(Attempt, Reach, TestResult)>,
    timeouts: usize,
    has_menu: bool,
    is_first: bool,
    is_optimal: bool,
    /// Its source reads input, so a failure before that is no reason to call a function instead.
    would_read: bool,
    /// Replacing the boards in its source would vary the goal, which a call with the start alone cannot.
    prefers_feeding: bool,
}

pub enum Found {
    Feed(Attempt),
    /// It reads nothing, and no function of it takes the boards.
    NoWayIn,
    /// No way gives anything that looks like an answer.
    NoAnswer(Attempt, Box<TestResult>),
}

impl Probing {
    pub fn new(lab: &Lab, program: &Program, written: &[WrittenBoard]) -> Self {
        let mut goals = Vec::from_iter(lab.goal);
        if goals.is_empty() {
            goals.extend(written.iter().find(|it| it.side == Side::Goal).map(|it| it.board));
            let own = goals.first().copied();
            goals.extend(common_goals(Size::THREE).into_iter().filter(|&it| Some(it) != own));
        }
        let goal = goals.remove(0);
        let (mut feeds, would_read) = (Vec::new(), program.reads_input());
        if lab.feeds_source && written.iter().any(|it| it.side == Side::Start) {
            feeds.push(Feed::Written);
        }
        // The board in the source of a program that reads may be only an example.
        if feeds.is_empty() || would_read {
            feeds.extend(typed(lab, &program.entry.text));
        }
        // Its example may print less than its function returns.
        if feeds == [Feed::Written] {
            feeds.extend(calls(lab.goal.is_none()));
        }
        // It may echo each line, and solve at the end. Python's harness ends the input by itself.
        if program.language() != Language::Python && lab.input.is_empty() {
            feeds.push(Feed::Typed { input: format!("{USUAL_INPUT}\n{END_OF_INPUT}"), layout: 0 });
        }
        let mut probing = Self {
            waiting: Vec::new(),
            other_goals: goals,
            best: None,
            timeouts: 0,
            has_menu: false,
            is_first: true,
            is_optimal: lab.options().is_optimal(),
            prefers_feeding: lab.goal.is_none() && written.iter().any(|it| it.side == Side::Start),
            would_read,
        };
        probing.try_next(feeds, goal);
        probing
    }

    pub fn next(&self) -> &Attempt {
        self.waiting.last().expect("`learn` ends the probing before they run out")
    }

    /// Takes what came of the next attempt. Gives what was found, once there is no more to try.
    pub fn learn(
        &mut self,
        run: &Run,
        result: TestResult,
        written: &[WrittenBoard],
    ) -> Option<Found> {
        let attempt = self.waiting.pop()?;
        let is_first = std::mem::take(&mut self.is_first) && attempt.feed != Feed::Written;
        if is_first && !run.has_read {
            if self.would_read && run.ending.is_failure() {
                return Some(Found::Feed(attempt));
            }
            self.try_calls(attempt, result);
            return None;
        }
        if is_first && self.adapt_to_prompts(&run.output.to_lowercase(), &attempt) {
            return None;
        }
        // A search that prints so much for so easy a puzzle has misread it, though its log may pass by the goal.
        if result.solves() && !(self.is_optimal && run.is_cut) {
            return Some(Found::Feed(attempt));
        }
        let has_fed = self.best.as_ref().is_some_and(|it| it.0.feed == Feed::Written);
        if run.ending == Ending::NoFunction && has_fed {
            self.waiting.clear();
            return self.settle_for_the_best();
        }
        if run.ending == Ending::NoFunction {
            return Some(match self.best.take() {
                Some((failed, ..)) if written.is_empty() => Found::Feed(failed),
                _ => Found::NoWayIn,
            });
        }
        self.note_failure(attempt, result);
        if self.waiting.is_empty() { self.settle_for_the_best() } else { None }
    }

    /// For a program that reads nothing. If it failed, that stands until a call does better.
    fn try_calls(&mut self, attempt: Attempt, result: TestResult) {
        self.waiting.clear();
        self.try_next(calls(self.prefers_feeding), attempt.goal);
        if result.run.ending.is_failure() {
            self.best = Some((attempt, Reach::default(), result));
        }
    }

    fn note_failure(&mut self, attempt: Attempt, result: TestResult) {
        // A wrong test of parity refuses half of all boards, though it has read them rightly.
        if result.fault() == Some(Fault::SaysUnsolvable) && attempt.depth == PROBE_DEPTH {
            self.waiting.push(Attempt { depth: PROBE_DEPTH - 1, ..attempt.clone() });
        }
        if matches!(
            result.run.ending,
            Ending::Timeout | Ending::TooMuchOutput | Ending::OutOfMemory
        ) {
            self.timeouts += 1;
            if self.timeouts == MOST_TIMEOUTS {
                self.waiting.clear();
            }
        }
        let reach = Reach {
            has_answer: result.figure() > Some(0),
            may_have_answer: result.may_have_unread_answer(),
            lines_run: result.run.lines_run,
        };
        if self.best.as_ref().is_none_or(|it| reach > it.1) {
            self.best = Some((attempt, reach, result));
        }
    }

    /// No way has worked. `None` while the best of them is still to be tried with other goals.
    fn settle_for_the_best(&mut self) -> Option<Found> {
        let (best, _, result) = self.best.clone()?;
        if !self.other_goals.is_empty() && result.run.ending != Ending::Crash {
            let again = |goal| Attempt { goal, ..best.clone() };
            self.waiting.extend(self.other_goals.drain(..).rev().map(again));
            return None;
        }
        // A menu that was not answered has taken part of the board, and so the answer is to some other puzzle.
        use Fault::{IllegalMove, MissesGoal, SaysUnsolvable, TooShort};
        let is_of_another =
            matches!(result.fault(), Some(SaysUnsolvable | TooShort | MissesGoal | IllegalMove));
        let may_be_misfed =
            self.has_menu && is_of_another && !result.wraps || result.mark == Mark::NotJudged;
        let is_call = matches!(best.feed, Feed::Called { .. });
        Some(if is_call && self.prefers_feeding && result.figure().is_none() {
            Found::NoWayIn
        } else if result.fault() == Some(Fault::NoAnswer) && !result.wraps || may_be_misfed {
            Found::NoAnswer(best, Box::new(result))
        } else {
            Found::Feed(best)
        })
    }

    /// Returns whether the attempt must be made again, with the goal first.
    fn adapt_to_prompts(&mut self, said: &str, attempt: &Attempt) -> bool {
        let input_of = |it: &Attempt| match &it.feed {
            Feed::Typed { input, .. } => input.clone(),
            _ => String::new(),
        };
        if input_of(attempt) != USUAL_INPUT {
            return false;
        }
        self.has_menu = MENU_WORDS.iter().any(|it| said.contains(it));
        if self.has_menu {
            self.waiting.retain(|it| input_of(it) == USUAL_INPUT);
        }
        let is_prompt = |line: &&str| ["enter", "input", "输入"].iter().any(|it| line.contains(it));
        let prompt = said.split(['\n', ':', '：']).find(is_prompt).unwrap_or_default();
        let mentions = |side: Side| side.mentions(prompt).next().is_some();
        if !mentions(Side::Goal) || mentions(Side::Start) {
            return false;
        }
        self.waiting.push(attempt.clone());
        let goal_first = self.waiting.iter().rev().filter_map(|it| match &it.feed {
            Feed::Typed { input, layout } if input == USUAL_INPUT => {
                Some(Feed::Typed { input: GOAL_FIRST.into(), layout: *layout })
            }
            _ => None,
        });
        self.try_next(goal_first.collect(), attempt.goal);
        true
    }

    fn try_next(&mut self, feeds: Vec<Feed>, goal: Board) {
        self.waiting.extend(feeds.into_iter().rev().map(|feed| Attempt {
            feed,
            goal,
            depth: PROBE_DEPTH,
        }));
    }
}

fn calls(needs_goal: bool) -> Vec<Feed> {
    TYPES.map(|it| Feed::Called { board_type: it.into(), needs_goal }).into()
}

/// Another symbol for the blank is tried only if the source has it in a string.
fn typed(lab: &Lab, source: &str) -> Vec<Feed> {
    let may_be_used = |layout: &usize| {
        let blank = LAYOUTS[*layout].1;
        blank == "0" || ["'", "\""].iter().any(|quote| source.contains(&format!("{blank}{quote}")))
    };
    let each = |input: &str, layouts| {
        let input = input.to_owned();
        (0..layouts)
            .filter(may_be_used)
            .map(move |layout| Feed::Typed { input: input.clone(), layout })
    };
    if !lab.input.trim().is_empty() {
        return each(lab.input.trim_end(), LAYOUTS.len()).collect();
    }
    let rare = WITH_NUMBER.into_iter().chain(["{start}", GOAL_FIRST]).flat_map(|it| each(it, 4));
    each(USUAL_INPUT, LAYOUTS.len()).chain(rare).collect()
}
