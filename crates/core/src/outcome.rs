//! How a search stands or ended, as plain data that can cross threads.

use jiugong_solver::{Board, Direction, Options, Search, Stats, Status};
use serde::{Deserialize, Serialize};

use crate::formula;
use crate::refusal::Refusal;
use crate::request::Request;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    #[default]
    Running,
    Solved,
    Unsolvable,
    OutOfTime,
    OutOfMemory,
    /// An incomplete search has run out of nodes.
    Stuck,
    /// DFS has tried all that it may within its limit.
    TooDeep,
    /// The formula has no value on [`Outcome::faulty_board`].
    BadFormula,
}

impl Ending {
    /// Of a search that has nothing left to expand.
    pub fn exhausted(options: &Options) -> Self {
        let has_limit = options.depth_limit_in_effect().is_some();
        if has_limit { Self::TooDeep } else { Self::Stuck }
    }

    /// The reply's `status`, and its `limit` if it has one.
    pub fn status(self) -> (&'static str, Option<&'static str>) {
        match self {
            Self::Solved => ("solved", None),
            Self::Unsolvable => ("unsolvable", None),
            Self::OutOfMemory => ("limit", Some("memory")),
            Self::TooDeep => ("limit", Some("depth")),
            // A bad formula gets the error reply in place of this one.
            Self::Stuck | Self::BadFormula => ("limit", Some("stuck")),
            Self::OutOfTime | Self::Running => ("limit", Some("time")),
        }
    }
}

/// The reply's `stats`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    pub expanded: u64,
    pub generated: u64,
    pub stored: u64,
    pub max_open: u64,
    pub max_depth: u64,
    pub peak_bytes: u64,
}

impl From<Stats> for Counts {
    fn from(stats: Stats) -> Self {
        let Stats { expanded, generated, stored, max_open, max_depth, peak_bytes, .. } = stats;
        let (max_depth, peak_bytes) = (max_depth.into(), peak_bytes as u64);
        Self { expanded, generated, stored, max_open, max_depth, peak_bytes }
    }
}

/// The blank's moves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "Vec<u8>", from = "Vec<u8>")]
pub struct Path(pub Vec<Direction>);

impl From<Path> for Vec<u8> {
    fn from(path: Path) -> Self {
        path.0.into_iter().map(|direction| direction as u8).collect()
    }
}

impl From<Vec<u8>> for Path {
    fn from(codes: Vec<u8>) -> Self {
        Self(codes.into_iter().map(|code| Direction::ALL[usize::from(code) % 4]).collect())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub ending: Ending,
    /// Unless it is solved, the best that is known meanwhile.
    pub path: Option<Path>,
    /// In a graph, this stands for `path`: the numbers of the vertices from the start to the goal.
    pub route: Option<Vec<u32>>,
    /// Only where moves differ in cost: what the path costs, and the least that any does if that is known.
    pub cost: Option<f64>,
    pub least_cost: Option<f64>,
    /// Whether the method guarantees that the path is a shortest one or, where it has a cost, a cheapest.
    pub optimal: bool,
    /// A length that no solution can beat.
    pub lower_bound: u32,
    /// Only in a puzzle whose moves differ in cost: a cost that no solution can beat.
    pub cost_bound: Option<u32>,
    pub counts: Counts,
    pub millis: f64,
    /// The percentage built, while the search waits for pattern tables.
    pub tables: Option<u8>,
    /// The cells of the board on which a formula has no value. Empty if there is none.
    pub faulty_board: Vec<u8>,
}

impl Outcome {
    pub fn of(search: &Search, request: &Request, millis: f64) -> Self {
        let mut outcome = Self::without_costs(search, request, millis);
        outcome.add_costs(search, request);
        outcome
    }

    /// Apart from the rest, so that the page's small engine has no table of costs.
    pub(crate) fn add_costs(&mut self, search: &Search, request: &Request) {
        if request.method().has_costs() {
            self.cost = self.moves().and_then(|it| request.cost_of(it)).map(f64::from);
            self.least_cost = request.least_cost().map(f64::from);
            self.cost_bound = Some(search.cost_bound());
        }
    }

    pub(crate) fn without_costs(search: &Search, request: &Request, millis: f64) -> Self {
        let options = request.method().options();
        let (ending, path) = match search.status() {
            Status::Solved(moves) => (Ending::Solved, Some(Path(moves.clone()))),
            Status::Unsolvable => (Ending::Unsolvable, None),
            Status::OutOfMemory => (Ending::OutOfMemory, None),
            Status::BadEstimate(_) => (Ending::BadFormula, None),
            Status::Running => (Ending::Running, None),
            _ => (Ending::exhausted(&options), None),
        };
        let optimal = path.is_some() && search.is_optimal();
        let lower_bound = match &path {
            Some(path) if optimal && !options.has_costs() => path.0.len() as u32,
            _ => search.lower_bound(),
        };
        Self {
            ending,
            path,
            optimal,
            lower_bound,
            counts: search.stats().into(),
            millis,
            tables: search.tables_progress(),
            faulty_board: match search.status() {
                Status::BadEstimate(board) => board.cells().into(),
                _ => Vec::new(),
            },
            ..Self::default()
        }
    }

    pub fn from_moves(moves: &[Direction]) -> Self {
        Self { ending: Ending::Solved, path: Some(Path(moves.to_vec())), ..Self::default() }
    }

    /// Refuses an outcome whose search ended because its formula had no value on some board.
    pub fn checked(&self, request: &Request) -> Result<&Self, Refusal> {
        let goal = request.puzzle().goal();
        if let Some(text) = request.method().formula
            && let Ok(board) = Board::new(goal.size(), &self.faulty_board)
        {
            formula::evaluator(&text, goal, request.method().move_cost())?.checked(&board)?;
        }
        Ok(self)
    }

    pub fn moves(&self) -> Option<&[Direction]> {
        self.path.as_ref().map(|path| &path.0[..])
    }

    /// The reply's `lower_bound`: of the cost where moves differ in cost, and otherwise of the length.
    pub fn bound(&self) -> u32 {
        self.cost_bound.unwrap_or(self.lower_bound)
    }

    /// The moves or the edges of the path.
    pub fn length(&self) -> Option<usize> {
        self.moves().map(<[_]>::len).or(self.route.as_ref().map(|route| route.len() - 1))
    }

    /// The same, only of a search that has ended.
    pub fn solved_length(&self) -> Option<usize> {
        if self.ending == Ending::Solved { self.length() } else { None }
    }

    /// It has ended with no solution, and more time or memory would not help.
    pub fn has_failed(&self) -> bool {
        matches!(self.ending, Ending::Stuck | Ending::TooDeep | Ending::BadFormula)
    }

    /// It was stopped for want of time or memory, so its true costs are greater than its counts.
    pub fn is_cut_short(&self) -> bool {
        matches!(self.ending, Ending::OutOfTime | Ending::OutOfMemory)
    }

    /// The moves of a search that has ended, and not those that are offered meanwhile.
    pub fn solution(&self) -> Option<&[Direction]> {
        if self.ending == Ending::Solved { self.moves() } else { None }
    }
}
