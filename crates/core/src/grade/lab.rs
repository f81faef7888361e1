//! What a program is meant to be.

use jiugong_solver::{Algorithm, Board, Guarantee, Options, Size};
use serde::{Deserialize, Serialize};

use super::test::{Part, PartMark};
use crate::link::Pairs;
use crate::method::Method;
use crate::names::{Named, switch};
use crate::refusal::{Expected, Refusal};
use crate::request::Request;
use crate::{read, wire};

/// In bytes. With its boards it fits in any pipe.
const LONGEST_INPUT: usize = 500;

/// For each [`Part`].
pub type Points = [u32; Part::VALUES.len()];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lab {
    /// Only its algorithm, its heuristic and what moves cost.
    #[serde(with = "wire")]
    method: Method,
    /// The one goal that the program is written for. Otherwise goals vary.
    #[serde(with = "wire")]
    pub goal: Option<Board>,
    /// What the program reads, with `{start}` and `{goal}`. If it is empty, the usual forms are tried.
    pub input: String,
    /// The boards that are written in the source are replaced by each test's.
    pub feeds_source: bool,
    /// The student's own puzzle. It is run after the tests and not marked, for the stage and the report.
    pub own: Option<Request>,
    /// It picks the fresh boards.
    pub seed: u32,
    /// A part with none is not tested.
    pub points: Points,
    /// The handout asks for a count, so a program that prints none loses the points that are judged by it.
    pub asks_for_count: bool,
}

impl Lab {
    pub const KEYS: [&str; 7] =
        ["algorithm", "heuristic", "move-cost", "goal", "input", "feed-source", "seed"];

    pub fn new(method: &Method, seed: u32) -> Result<Self, Refusal> {
        let algorithm = method.named_algorithm();
        // No run of a search that may rightly fail can be called wrong.
        let is_gradable = |it: &Algorithm| {
            *it != Algorithm::Auto && it.descriptor().guarantee != Guarantee::Nothing
        };
        if !is_gradable(&algorithm) {
            let expected = Expected::one_of(Algorithm::all().filter(is_gradable).map(Named::name));
            return Err(Refusal::bad_option("algorithm", algorithm.name(), expected));
        }
        if method.formula_in_effect().is_some() {
            return Err(Refusal::NeedsBuiltIn);
        }
        let heuristic = if algorithm.uses_heuristic() { method.heuristic } else { None };
        let move_cost = if method.has_costs() { method.move_cost } else { None };
        let method =
            Method { algorithm: Some(algorithm), heuristic, move_cost, ..Method::default() };
        Request::new(Board::ordered(Size::THREE), None, method)?;
        Ok(Self {
            method,
            goal: None,
            input: String::new(),
            feeds_source: false,
            own: None,
            seed,
            points: [1; Part::VALUES.len()],
            asks_for_count: false,
        })
    }

    /// From named options.
    pub fn from_pairs(pairs: &Pairs) -> Result<Self, Refusal> {
        let given = |key| pairs.get(key).filter(|it| !it.trim().is_empty());
        let mut method = Method::default();
        for key in ["algorithm", "heuristic", "move-cost"] {
            method.set(key, given(key).unwrap_or_default())?;
        }
        let mut lab = Self::new(&method, 0)?;
        if let Some(text) = given("goal") {
            lab.goal = Some(read::boards(text, None)?.0);
        }
        if lab.goal.is_some_and(|it| it.size() != Size::THREE) {
            return Err(Refusal::NeedsThree);
        }
        if let Some(text) = given("seed") {
            let seed = read::whole_number("seed", text)?;
            lab.seed = seed
                .try_into()
                .map_err(|_| Refusal::bad_option("seed", text, Expected::Between(0, u32::MAX)))?;
        }
        // A shell leaves these two characters as they are.
        lab.input = given("input").unwrap_or_default().replace("\\n", "\n");
        if !lab.input.is_empty() && !lab.input.contains("{start}")
            || lab.input.len() > LONGEST_INPUT
        {
            return Err(Refusal::bad_option("input", &lab.input, Expected::Input));
        }
        lab.feeds_source = switch("feed-source", given("feed-source"))?;
        Ok(lab)
    }

    /// Whether the two differ only in their fresh boards, and in the run that is not marked.
    pub fn asks_the_same_as(&self, other: &Self) -> bool {
        *self == Self { seed: self.seed, own: self.own, ..other.clone() }
    }

    /// Whether the part means anything for this search and these goals.
    pub fn can_test(&self, part: Part) -> bool {
        let options = self.options();
        match part {
            Part::Heuristic => options.algorithm.uses_heuristic() && options.is_optimal(),
            Part::OtherGoals => self.goal.is_none(),
            _ => true,
        }
    }

    pub fn points_for(&self, part: Part) -> u32 {
        if self.can_test(part) { self.points[part as usize] } else { 0 }
    }

    pub fn parts(&self) -> impl Iterator<Item = Part> {
        Part::all().filter(|&it| self.points_for(it) > 0)
    }

    pub fn total(&self) -> u32 {
        Part::all().map(|it| self.points_for(it)).sum()
    }

    /// The points of the parts that are passed, and of all but those that are `left_out`.
    pub fn score(&self, marks: &[(Part, PartMark)], left_out: &[Part]) -> (u32, u32) {
        let passed = marks.iter().filter(|it| it.1 == PartMark::Passed);
        let not_counted: u32 = left_out.iter().map(|&it| self.points_for(it)).sum();
        (passed.map(|it| self.points_for(it.0)).sum(), self.total() - not_counted)
    }

    /// Whether the two run the same tests, whatever each part is worth.
    pub fn tests_the_same_as(&self, other: &Self) -> bool {
        self.parts().eq(other.parts()) && *self == Self { points: self.points, ..other.clone() }
    }

    pub fn options(&self) -> Options {
        self.method.options()
    }

    /// Whether a path with more moves than it needs is wrong. BFS promises the fewest, whatever they cost.
    pub fn asks_for_fewest_moves(&self) -> bool {
        let counting_moves = Method { move_cost: None, ..self.method }.options();
        counting_moves.is_optimal() && !self.asks_for_least_cost()
    }

    /// Whether moves differ in cost, and a path that costs more than it need is wrong.
    pub fn asks_for_least_cost(&self) -> bool {
        self.method.has_costs() && self.options().is_optimal()
    }

    pub fn request(&self, start: Board, goal: Board) -> Request {
        Request::new(start, Some(goal), self.method).expect("`new` checked the method on 3×3")
    }
}
