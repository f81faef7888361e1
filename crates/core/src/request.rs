//! A puzzle and a method: all that is needed to solve.

use jiugong_solver::{Algorithm, Board, CostTable, Direction, Puzzle, Search};
use serde::{Deserialize, Serialize};

use crate::formula::{self, Formula};
use crate::link::Pairs;
use crate::method::Method;
use crate::read;
use crate::refusal::Refusal;

/// In milliseconds, for one search among many.
pub(crate) const USUAL_TIME_LIMIT: u32 = 10_000;

/// Between threads it travels in the form of a link.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Request {
    puzzle: Puzzle,
    method: Method,
}

impl Request {
    pub fn new(start: Board, goal: Option<Board>, method: Method) -> Result<Self, Refusal> {
        let goal = goal.unwrap_or_else(|| method.default_goal(start.size()));
        let puzzle = Puzzle::new(start, goal)
            .map_err(|_| Refusal::SizesDiffer(start.size(), goal.size()))?;
        method.check(puzzle.size())?;
        Ok(Self { puzzle, method })
    }

    /// From text as the user wrote it. `start` may hold the goal as well.
    pub fn read(start: &str, goal: Option<&str>, method: Method) -> Result<Self, Refusal> {
        let (start, goal) = read::puzzle(start, goal.filter(|text| !text.trim().is_empty()))?;
        Self::new(start, goal, method)
    }

    /// From named options. A name that is neither an option nor in `others` is refused.
    pub fn from_pairs(pairs: &Pairs, others: &[&str]) -> Result<Self, Refusal> {
        let method = Method::from_pairs(pairs, others)?;
        Self::read(pairs.get("start").unwrap_or_default(), pairs.get("goal"), method)
    }

    pub fn with_method(&self, method: Method) -> Result<Self, Refusal> {
        Self::new(*self.puzzle.start(), Some(*self.puzzle.goal()), method)
    }

    /// Another start. The goal stays, unless another is given or the size differs.
    pub fn with_boards(&self, (start, goal): (Board, Option<Board>)) -> Result<Self, Refusal> {
        let kept = Some(*self.puzzle.goal()).filter(|kept| kept.size() == start.size());
        Self::new(start, goal.or(kept), self.method)
    }

    /// By the fastest way to a shortest path, or to a cheapest one.
    pub fn automatic(&self) -> Self {
        Self { method: Method { algorithm: Some(Algorithm::Auto), ..self.method }, ..*self }
    }

    /// With every move costing 1, for finding how many moves a puzzle needs.
    pub fn counting_moves(&self) -> Self {
        Self { method: Method { move_cost: None, ..self.method }, ..*self }
    }

    /// What these moves from the start cost, if moves differ in cost.
    pub fn cost_of(&self, moves: &[Direction]) -> Option<u32> {
        self.method.has_costs().then(|| self.method.move_cost().of_path(self.puzzle.start(), moves))
    }

    /// The least that a solution costs, which is its length where each move costs 1. Only on 3×3.
    pub fn least_cost(&self) -> Option<u32> {
        CostTable::new(self.puzzle.goal(), self.method.move_cost())?.cost(self.puzzle.start())
    }

    /// Among many searches, one that would never end must not hold up the rest.
    pub fn with_usual_time_limit(&self) -> Self {
        self.with_time_limit(self.method.time_limit.or(Some(USUAL_TIME_LIMIT)))
    }

    /// In milliseconds.
    pub fn with_time_limit(&self, time_limit: Option<u32>) -> Self {
        Self { method: Method { time_limit, ..self.method }, ..*self }
    }

    /// Beyond 4×4, a search that outlasts a frame is unlikely to end at all.
    pub fn may_end_soon(&self) -> bool {
        self.puzzle.size().cells() <= 16
    }

    pub fn is_automatic(&self) -> bool {
        self.method.options().algorithm == Algorithm::Auto
    }

    /// Whether ever shorter solutions are sought beside its proof.
    pub fn is_shortened(&self) -> bool {
        self.is_automatic() && !self.method.has_costs() && self.puzzle().is_solvable()
    }

    /// Whether its answer will likely go on getting shorter, and never be proven.
    pub fn is_open_ended(&self) -> bool {
        self.is_automatic() && !self.may_end_soon()
    }

    /// Whether the page's small engine has its search.
    pub fn is_basic(&self) -> bool {
        self.method.formula.is_none() && Search::is_basic(&self.puzzle, &self.method.options())
    }

    pub fn pairs(&self) -> Pairs {
        let mut pairs = Pairs::default();
        pairs.push("start", self.puzzle.start().to_string());
        pairs.push("goal", self.puzzle.goal().to_string());
        self.method.write(&mut pairs);
        pairs
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn method(&self) -> &Method {
        &self.method
    }

    /// Whether the two differ at most in how the answer is written.
    pub fn is_same_search(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle && self.method.is_same_search(&other.method)
    }

    pub fn search(&self) -> Search {
        let options = self.method.options();
        match self.method.formula_in_effect() {
            Some(text) => formula::search(text, &self.puzzle, &options),
            None => Search::new(&self.puzzle, &options).expect("`new` checked the heuristic"),
        }
    }

    /// Refuses a formula that cannot be read. `new` does not, which keeps the reader out of the page's
    /// small engine; the search would fail on its start.
    pub fn checked(self) -> Result<Self, Refusal> {
        if let Some(text) = &self.method.formula {
            Formula::check(text, self.puzzle.size())?;
        }
        Ok(self)
    }

    /// For work that knows only the built-in heuristics.
    pub fn check_built_in(&self) -> Result<(), Refusal> {
        if self.method.formula_in_effect().is_some() { Err(Refusal::NeedsBuiltIn) } else { Ok(()) }
    }
}

impl From<Request> for String {
    fn from(request: Request) -> Self {
        request.pairs().to_string()
    }
}

impl TryFrom<String> for Request {
    type Error = &'static str;

    fn try_from(link: String) -> Result<Self, Self::Error> {
        let request = Pairs::parse(&link).and_then(|pairs| Self::from_pairs(&pairs, &[]));
        request.map_err(|refusal| refusal.code())
    }
}
