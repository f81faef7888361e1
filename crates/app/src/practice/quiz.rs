//! The quizzes. The questions follow from the puzzle and the method alone, so one link gives
//! a whole class the same ones.

use jiugong_core::experiment::boards::at_depth;
use jiugong_core::homework::assignment::Rules;
use jiugong_core::homework::graphs;
use jiugong_core::link::Pairs;
use jiugong_core::method::{Method, write_weight};
use jiugong_core::names::Named;
use jiugong_core::number::sort;
use jiugong_core::problem::{AnyRequest, State};
use jiugong_core::random::{Difficulty, Random};
use jiugong_core::read;
use jiugong_core::request::Request;
use jiugong_core::solver::{Algorithm, Board, DistanceTable, Guarantee, Heuristic, Ties, Weight};
use jiugong_core::trace::account::{Account, Estimate};
use jiugong_core::trace::{Node, NodeRef, Trace, spelled_out};
use jiugong_words::homework::clues;
use jiugong_words::labels::Labelled;
use jiugong_words::method::ties_label;
use jiugong_words::naming::state_name;
use jiugong_words::search::code::taking_rule;
use jiugong_words::search::narration::{by_board, figures};
use jiugong_words::{Lang, texts};

use super::Exercise;
use crate::setup::Setup;
use crate::{Effects, events};

const MOST_PICKS: usize = 8;
const DEALT_EXPANSIONS: u32 = 6;
const MOST_ESTIMATES: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Pick(NodeRef),
    Type(String),
    Submit,
    Next,
    /// New questions, on another board as far from the goal.
    NextRound,
}

pub struct Quiz {
    pub exercise: Exercise,
    /// The user's puzzle, which the first round asks about.
    setting: AnyRequest,
    round: usize,
    /// Of the round before: right answers, and questions.
    pub last_score: Option<(usize, usize)>,
    pub trace: Trace,
    /// From 0. It equals `total` when the quiz is over.
    pub number: usize,
    pub total: usize,
    pub correct: usize,
    /// The node picked or the h given, once this question is answered.
    pub given: Option<u32>,
    pub text: String,
    pub is_text_refused: bool,
}

/// The search that a quiz asks about. It must have the usual OPEN, and an h that can be worked out by hand.
pub(super) fn setting(exercise: Exercise, setup: &Setup) -> Option<AnyRequest> {
    let request =
        if exercise.takes_graph() { setup.any_request() } else { setup.request().map(Into::into) };
    let request =
        request.ok().filter(|it| Exercise::QUIZZES.contains(&exercise) && it.is_solvable())?;
    let request = spelled_out(&request);
    let options = request.method().options();
    let descriptor = options.algorithm.descriptor();
    let needs_astar = descriptor.forgets
        || descriptor.guarantee == Guarantee::Nothing
        || exercise == Exercise::Estimate && !options.algorithm.uses_heuristic();
    let is_by_hand = !options.heuristic.is_looked_up() && options.heuristic.is_whole();
    let simple_ties = [Ties::LowH, Ties::Oldest, Ties::Newest];
    let Method { preset, weight, order, goal_test, ties, move_cost, letters, is_for_graph, .. } =
        *request.method();
    let method = Method {
        algorithm: Some(if needs_astar { Algorithm::AStar } else { options.algorithm }),
        heuristic: Some(if is_by_hand { options.heuristic } else { Heuristic::Manhattan }),
        ties: ties.filter(|it| simple_ties.contains(it)),
        preset,
        weight,
        order,
        goal_test,
        move_cost,
        letters,
        is_for_graph,
        ..Method::default()
    };
    request.with_method(method).ok()
}

fn later_round(setting: &AnyRequest, round: usize) -> Option<AnyRequest> {
    match setting {
        AnyRequest::Puzzle(it) => {
            it.with_boards((start_of_round(it, round), None)).ok().map(Into::into)
        }
        AnyRequest::Graph(it) => {
            let (method, random) =
                (Rules::nearest(it.method()).method(), &mut Random::new(round as u64));
            Some(graphs::deal(&method, DEALT_EXPANSIONS, random).with_method(*it.method()).into())
        }
    }
}

/// Later rounds go through the other boards at the start's distance. Sizes that have no table of
/// distances get a short walk from the goal.
fn start_of_round(setting: &Request, round: usize) -> Board {
    let (start, goal) = (*setting.puzzle().start(), setting.puzzle().goal());
    let distance = DistanceTable::new(goal).and_then(|table| table.distance(&start));
    match distance.and_then(|depth| at_depth(goal, depth, round + 1, 0).ok()) {
        Some(mut boards) => {
            boards.retain(|board| *board != start);
            boards.insert(0, start);
            boards[round % boards.len()]
        }
        None => Random::new(round as u64).of_difficulty(goal, Difficulty::Easy),
    }
}

impl Quiz {
    pub fn new(exercise: Exercise, setting: AnyRequest, round: usize) -> Self {
        let later = (round > 0).then(|| later_round(&setting, round)).flatten();
        let mut trace = Trace::new(later.as_ref().unwrap_or(&setting));
        // One more than is asked about, to learn whether the search ends there.
        trace.record(MOST_PICKS + 2);
        let total = match exercise {
            // The first step offers no choice.
            Exercise::Pick => trace.last_step().saturating_sub(1).min(MOST_PICKS),
            _ => trace.last_step().min(MOST_ESTIMATES),
        };
        Self {
            exercise,
            setting,
            round,
            last_score: None,
            trace,
            number: 0,
            total,
            correct: 0,
            given: None,
            text: String::new(),
            is_text_refused: false,
        }
    }

    pub(crate) fn is_about(&self, exercise: Exercise, setting: &AnyRequest) -> bool {
        let same_limit = setting.with_time_limit(self.setting.method().time_limit);
        self.exercise == exercise && self.setting.is_same_search(&same_limit)
    }

    pub(crate) fn is_begun(&self) -> bool {
        self.round > 0 || self.number > 0 || !self.text.is_empty() || self.given.is_some()
    }

    pub(crate) fn memo(&self) -> Pairs {
        let mut pairs = Pairs::default();
        pairs.push("round", self.round.to_string());
        pairs.push("number", self.number.to_string());
        pairs.push("correct", self.correct.to_string());
        if let Some(given) = self.given {
            pairs.push("given", given.to_string());
        }
        pairs.push_if_short("text", &self.text);
        pairs
    }

    pub(crate) fn read_memo(&mut self, pairs: &Pairs) {
        let number = |key| pairs.number(key).unwrap_or(0);
        *self = Self::new(self.exercise, self.setting.clone(), number("round"));
        self.number = number("number").min(self.total);
        self.correct = number("correct");
        if !self.is_over() {
            self.given = pairs.number("given").map(|it| it as u32);
        }
        self.text = pairs.get("text").unwrap_or_default().into();
    }

    pub fn is_over(&self) -> bool {
        self.number == self.total
    }

    /// OPEN, oldest first, so that its order gives nothing away that the rule does not.
    pub fn choices(&self) -> Vec<(NodeRef, Node)> {
        let step = self.trace.step(self.number + 1);
        let mut open = step.open.clone();
        sort(&mut open);
        open.into_iter().map(|at| (at, self.trace.node(&step, at))).collect()
    }

    /// What a choice shows. Working out f is part of the exercise.
    pub fn clues(&self, node: &Node) -> String {
        clues(node, self.trace.options().algorithm.uses_heuristic())
    }

    /// The state whose h is asked for.
    pub fn subject(&self) -> State {
        let expanded = self.trace.step(self.number + 1).expanded;
        expanded.map_or(self.trace.request().ends()[0], |node| node.state)
    }

    /// That state and the goal, in a puzzle.
    pub fn boards(&self) -> Option<[Board; 2]> {
        Some([*self.subject().board()?, *self.trace.request().puzzle()?.goal()])
    }

    /// The node that leaves OPEN, or the h.
    pub fn solution(&self) -> Option<u32> {
        if self.exercise == Exercise::Pick {
            return self.trace.step(self.number + 1).open.first().copied();
        }
        self.estimate().map(|it| it.h as u32)
    }

    pub fn estimate(&self) -> Option<Estimate> {
        let ([board, goal], options) = (self.boards()?, self.trace.options());
        Some(Estimate::new(board, &goal, options.heuristic, options.move_cost))
    }

    pub fn is_right(&self) -> bool {
        self.given.is_some() && self.given == self.solution()
    }

    pub fn rule(&self, lang: Lang) -> String {
        let options = self.trace.options();
        if self.exercise == Exercise::Estimate {
            let first = lang.labelled(lang.heuristic(), options.heuristic.label(lang));
            if options.has_costs() {
                return [&first, lang.comma(), lang.with_tile_costs()].concat();
            }
            return first;
        }
        let mut rule = lang.labelled(options.algorithm.label(lang), taking_rule(&options, lang));
        if options.algorithm == Algorithm::AStar && options.weight != Weight::ONE {
            rule = lang.say(texts::WeightIs { rule, weight: write_weight(options.weight) });
        }
        if options.algorithm.uses_ties() {
            let ties = lang.labelled(lang.ties(), ties_label(self.trace.request().method(), lang));
            rule = lang.say(texts::TwoRules { first: rule, second: ties });
        }
        rule
    }

    /// Why the search took the node that it did.
    pub fn reasons(&self, lang: Lang) -> Vec<String> {
        let picked = self.choices().into_iter().find(|(at, _)| Some(*at) == self.given);
        let mut reasons =
            vec![by_board(&Account::new(&self.trace, &self.trace.step(self.number + 2)), lang)];
        if !self.is_right()
            && let Some((_, node)) = picked
        {
            let figures = figures(&node, &self.trace.options());
            let board = state_name(&node.state, self.trace.request(), lang);
            reasons.push(lang.say(texts::YouPicked { board, figures }));
        }
        reasons
    }

    pub(crate) fn update(&mut self, msg: Msg, effects: &mut Effects) {
        let is_open = self.given.is_none() && !self.is_over();
        match msg {
            Msg::Pick(node) if is_open => self.give(node, effects),
            Msg::Type(text) if is_open => (self.text, self.is_text_refused) = (text, false),
            Msg::Submit if is_open => match read::count(&self.text) {
                Ok(h) => self.give(h.try_into().unwrap_or(u32::MAX), effects),
                Err(_) => self.is_text_refused = true,
            },
            Msg::Next if self.given.is_some() => {
                self.number += 1;
                self.given = None;
                self.text.clear();
            }
            Msg::NextRound if self.is_over() => {
                let last_score = Some((self.correct, self.total));
                *self = Self::new(self.exercise, self.setting.clone(), self.round + 1);
                self.last_score = last_score;
            }
            _ => {}
        }
    }

    /// The score is sent with the last answer, since a student may never press Next after it.
    fn give(&mut self, answer: u32, effects: &mut Effects) {
        self.given = Some(answer);
        if self.is_right() {
            self.correct += 1;
        }
        if self.number + 1 == self.total {
            let (task, request) = (self.exercise.name(), self.trace.request());
            effects.push(events::score(task, self.correct, self.total, request));
        }
    }
}
