//! What a teacher sets, and its form in a link: `v1.astar.manhattan.oldest.UDLR.6.trace6-h2.048213.Name`.
//! On graphs it is `g1.astar.6.trace6-next2.048213.Name`.

use std::fmt;
use std::ops::RangeInclusive;

use jiugong_solver::{Algorithm, GoalTest, Heuristic, MoveOrder, Ties};
use serde::{Deserialize, Serialize};

use super::code::EDITION_BITS;
use crate::link::Pairs;
use crate::method::{Method, write_order};
use crate::names::{Named, named};
use crate::number::crc32;
use crate::refusal::{Expected, Refusal};

pub const KEY: &str = "assignment";
const VERSION: &str = "v1";
const VERSION_ON_GRAPHS: &str = "g1";

/// Where each move costs 1, uniform-cost search is BFS over again, so it is left for graphs.
const ALGORITHMS: [Algorithm; 5] =
    [Algorithm::Bfs, Algorithm::Dfs, Algorithm::Greedy, Algorithm::AStar, Algorithm::Ucs];
pub const HEURISTICS: [Heuristic; 2] = [Heuristic::Misplaced, Heuristic::Manhattan];
pub const TIES: [Ties; 3] = [Ties::Oldest, Ties::Newest, Ties::LowH];
/// The shortest cycle of moves has 12. So with no more expansions than this, no search of a puzzle finds a
/// second path to a node, and every duplicate is simply dropped.
pub const SIZES: RangeInclusive<u32> = 3..=10;
pub const MOST_POINTS: u32 = 100;
pub const LONGEST_NAME: usize = 60;
pub const SEEDS: usize = 1_000_000;

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Task {
        Trace = "trace",
        Next = "next",
        Estimate = "h",
        Solvable = "solvable",
        Moves = "moves",
    }
}

/// A search that can be run by hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rules {
    pub algorithm: Algorithm,
    pub heuristic: Heuristic,
    pub ties: Ties,
    pub order: MoveOrder,
    pub is_on_graphs: bool,
}

impl Rules {
    /// With A*, Manhattan distance and the usual ties in place of what cannot be done by hand.
    pub fn nearest(method: &Method) -> Self {
        fn among<T: PartialEq>(offered: &[T], wanted: T, usual: T) -> T {
            if offered.contains(&wanted) { wanted } else { usual }
        }
        let (options, is_on_graphs) = (method.options(), method.is_for_graph);
        Self {
            algorithm: among(Self::algorithms(is_on_graphs), options.algorithm, Algorithm::AStar),
            heuristic: among(&HEURISTICS, options.heuristic, Heuristic::Manhattan),
            ties: among(&TIES, options.ties, if is_on_graphs { Ties::Board } else { Ties::Oldest }),
            order: options.order,
            is_on_graphs,
        }
    }

    pub fn algorithms(is_on_graphs: bool) -> &'static [Algorithm] {
        &ALGORITHMS[..if is_on_graphs { 5 } else { 4 }]
    }

    pub fn method(&self) -> Method {
        let method = Method {
            algorithm: Some(self.algorithm),
            heuristic: Some(self.heuristic),
            ties: Some(self.ties),
            order: Some(self.order),
            goal_test: Some(GoalTest::Expansion),
            ..Method::default()
        };
        if self.is_on_graphs { method.for_graph() } else { method }
    }

    /// A graph has no tiles to estimate by, to count the inversions of, or to slide.
    pub fn tasks(&self) -> &'static [Task] {
        if self.is_on_graphs { &[Task::Trace, Task::Next] } else { Task::VALUES }
    }

    /// Takes an option by its name, if the result can be done by hand.
    pub fn with(&self, key: &str, value: &str) -> Option<Self> {
        let mut method = self.method();
        method.set(key, value).ok()?;
        Some(Self::nearest(&method)).filter(|it| it.method() == method)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Assignment {
    pub rules: Rules,
    /// The nodes that each search expands, and the moves of a shortest solution.
    pub size: u32,
    /// For each [`Task`]. One with no points is not set; at least one is.
    pub points: [u32; Task::VALUES.len()],
    pub seed: u32,
    pub name: String,
}

impl Assignment {
    pub fn new(seed: u32) -> Self {
        let rules = Rules {
            algorithm: Algorithm::AStar,
            heuristic: Heuristic::Manhattan,
            ties: Ties::Oldest,
            order: MoveOrder::default(),
            is_on_graphs: false,
        };
        Self { rules, size: 6, points: [10, 0, 0, 0, 0], seed, name: String::new() }
    }

    /// The algorithm and the points stay, as far as the other kind of problem has them.
    pub fn set_on_graphs(&mut self, is_on_graphs: bool) {
        let usual = Self::new(0).rules;
        let ties = if is_on_graphs { Ties::Board } else { usual.ties };
        let wanted = Rules { algorithm: self.rules.algorithm, ties, is_on_graphs, ..usual };
        self.rules = Rules::nearest(&wanted.method());
        self.points[self.rules.tasks().len()..].fill(0);
        if self.total() == 0 {
            self.points = Self::new(0).points;
        }
    }

    pub fn tasks(&self) -> impl Iterator<Item = (Task, u32)> {
        Task::all().zip(self.points).filter(|it| it.1 > 0)
    }

    pub fn total(&self) -> u32 {
        self.points.iter().sum()
    }

    /// A hash of just what decides the questions, so that a teacher may change the name or the points afterwards.
    pub fn fingerprint(&self) -> u32 {
        let bare = Self { points: self.points.map(|it| it.min(1)), name: String::new(), ..*self };
        crc32(bare.to_string().as_bytes()) >> 12
    }

    /// Tells apart the names and points that one fingerprint has had.
    pub fn edition(&self) -> u32 {
        crc32(self.to_string().as_bytes()) >> (32 - EDITION_BITS)
    }

    /// The value of `assignment`, or a link or a snippet that holds one.
    pub fn read(text: &str) -> Result<Self, Refusal> {
        let text = text.trim();
        let linked = text.find("assignment=").map(|at| {
            let rest = text[at..].replacen("=\"", "=", 1);
            Pairs::of_any_length(rest.split(['"', '&']).next().unwrap_or_default())
        });
        let value = linked.as_ref().and_then(|it| it.get(KEY)).unwrap_or(text);
        Self::parse(value).ok_or_else(|| Refusal::bad_option(KEY, value, Expected::Assignment))
    }

    fn parse(text: &str) -> Option<Self> {
        let (version, rest) = text.split_once('.')?;
        let mut assignment = Self::new(0);
        let keys: &[&str] = match version {
            VERSION => &["algorithm", "heuristic", "ties", "order"],
            VERSION_ON_GRAPHS => &["algorithm"],
            _ => return None,
        };
        assignment.set_on_graphs(version == VERSION_ON_GRAPHS);
        let mut parts = rest.splitn(keys.len() + 4, '.');
        for key in keys {
            assignment.rules = assignment.rules.with(key, parts.next()?)?;
        }
        assignment.size = parts.next()?.parse().ok().filter(|it| SIZES.contains(it))?;
        assignment.points.fill(0);
        for task in parts.next()?.split('-') {
            let (name, points) = task.split_at(task.find(|it: char| it.is_ascii_digit())?);
            let points = points.parse().ok().filter(|it| (1..=MOST_POINTS).contains(it))?;
            let task = Task::from_name(name).filter(|it| assignment.rules.tasks().contains(it))?;
            assignment.points[task as usize] = points;
        }
        // A seed that was cut short must not pass for another.
        assignment.seed = parts.next().filter(|it| it.len() == 6)?.parse().ok()?;
        assignment.name = parts.next().unwrap_or_default().chars().take(LONGEST_NAME).collect();
        Some(assignment)
    }
}

impl fmt::Display for Assignment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { size, seed, name, .. } = self;
        let Rules { algorithm, heuristic, ties, order, is_on_graphs } = self.rules;
        let rules = if is_on_graphs {
            [VERSION_ON_GRAPHS, algorithm.name()].join(".")
        } else {
            [VERSION, algorithm.name(), heuristic.name(), ties.name(), &write_order(order)]
                .join(".")
        };
        let tasks: Vec<String> =
            self.tasks().map(|(task, points)| format!("{}{points}", task.name())).collect();
        let dot = if name.trim().is_empty() { "" } else { "." };
        write!(f, "{rules}.{size}.{}.{seed:06}{dot}{}", tasks.join("-"), name.trim())
    }
}

impl From<Assignment> for String {
    fn from(assignment: Assignment) -> Self {
        assignment.to_string()
    }
}

impl TryFrom<String> for Assignment {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("not an assignment")
    }
}
