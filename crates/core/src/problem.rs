//! A sliding puzzle or a graph, for the parts that take either: the stage, the race, Compare, the report and
//! the exercises. What is about boards alone takes a [`Request`].

use std::fmt;

use jiugong_solver::{Board, Direction, DistanceTable, Event, Node, Puzzle, Search, Stats, Status};
use serde::{Deserialize, Serialize};

use crate::graph::{self, GraphRequest, GraphSearch, Vertex};
use crate::link::Pairs;
use crate::method::Method;
use crate::outcome::Outcome;
use crate::refusal::Refusal;
use crate::request::{Request, USUAL_TIME_LIMIT};
use crate::wire;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum State {
    Board(#[serde(with = "wire")] Board),
    Vertex(Vertex),
}

impl State {
    pub fn board(&self) -> Option<&Board> {
        if let Self::Board(board) = self { Some(board) } else { None }
    }

    pub fn vertex(&self) -> Option<Vertex> {
        if let Self::Vertex(vertex) = self { Some(*vertex) } else { None }
    }

    /// States are in the order of these: that of their cells, or of their names.
    pub fn key(&self) -> Vec<u8> {
        match self {
            Self::Board(board) => board.cells().into(),
            Self::Vertex(vertex) => vertex.to_be_bytes().into(),
        }
    }
}

/// A vertex has only its number here. [`AnyRequest::spell`] knows its name.
impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board(board) => board.fmt(f),
            Self::Vertex(vertex) => vertex.fmt(f),
        }
    }
}

impl From<Board> for State {
    fn from(board: Board) -> Self {
        Self::Board(board)
    }
}

/// An edge has no direction of the blank.
pub type AnyEvent = Event<State, Option<Direction>>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(clippy::large_enum_variant, reason = "most requests are of the larger kind")]
pub enum AnyRequest {
    Puzzle(Request),
    Graph(GraphRequest),
}

impl From<Request> for AnyRequest {
    fn from(request: Request) -> Self {
        Self::Puzzle(request)
    }
}

impl From<GraphRequest> for AnyRequest {
    fn from(request: GraphRequest) -> Self {
        Self::Graph(request)
    }
}

impl AnyRequest {
    /// From named options: of a graph, if they have one. A name that is neither an option nor in `others` is refused.
    pub fn from_pairs(pairs: &Pairs, others: &[&str]) -> Result<Self, Refusal> {
        match pairs.get(graph::KEY) {
            Some(_) => GraphRequest::from_pairs(pairs, others).map(Self::Graph),
            None => Request::from_pairs(pairs, others).map(Self::Puzzle),
        }
    }

    pub fn pairs(&self) -> Pairs {
        match self {
            Self::Puzzle(request) => request.pairs(),
            Self::Graph(request) => request.pairs(),
        }
    }

    pub fn as_puzzle(&self) -> Option<&Request> {
        if let Self::Puzzle(request) = self { Some(request) } else { None }
    }

    pub fn as_graph(&self) -> Option<&GraphRequest> {
        if let Self::Graph(request) = self { Some(request) } else { None }
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.as_puzzle().map(Request::puzzle)
    }

    /// The start and the goal.
    pub fn ends(&self) -> [State; 2] {
        match self {
            Self::Puzzle(it) => [*it.puzzle().start(), *it.puzzle().goal()].map(State::Board),
            Self::Graph(it) => [it.start(), it.goal()].map(State::Vertex),
        }
    }

    /// A board's digits or a vertex's name, as links and replies have them.
    pub fn spell(&self, state: &State) -> String {
        let vertex = state
            .vertex()
            .zip(self.as_graph())
            .filter(|(it, request)| request.graph().vertices().contains(it));
        vertex.map_or_else(|| state.to_string(), |(it, request)| request.graph().name(it).into())
    }

    /// A state of this problem, as the user writes one.
    pub fn read_state(&self, text: &str) -> Result<State, Refusal> {
        let size = match self {
            Self::Puzzle(request) => request.puzzle().size(),
            Self::Graph(request) => return request.graph().find(text).map(State::Vertex),
        };
        match crate::read::boards(text, Some(size))? {
            (board, _) if board.size() == size => Ok(board.into()),
            (board, _) => Err(Refusal::OtherSize(board.size(), size)),
        }
    }

    pub fn method(&self) -> &Method {
        match self {
            Self::Puzzle(request) => request.method(),
            Self::Graph(request) => request.method(),
        }
    }

    pub fn with_method(&self, method: Method) -> Result<Self, Refusal> {
        match self {
            Self::Puzzle(request) => request.with_method(method).map(Self::Puzzle),
            Self::Graph(request) => Ok(request.with_method(method).into()),
        }
    }

    /// In milliseconds.
    pub fn with_time_limit(&self, time_limit: Option<u32>) -> Self {
        self.with_method(Method { time_limit, ..*self.method() }).expect("it changes no search")
    }

    pub fn with_usual_time_limit(&self) -> Self {
        self.with_time_limit(self.method().time_limit.or(Some(USUAL_TIME_LIMIT)))
    }

    pub fn is_solvable(&self) -> bool {
        match self {
            Self::Puzzle(request) => request.puzzle().is_solvable(),
            Self::Graph(request) => request.is_solvable(),
        }
    }

    /// Whether its moves can differ in cost.
    pub fn is_weighted(&self) -> bool {
        self.as_graph().is_some() || self.method().has_costs()
    }

    /// Only of a 3×3 puzzle.
    pub fn fewest_moves(&self) -> Option<u32> {
        let puzzle = self.puzzle()?;
        DistanceTable::new(puzzle.goal())?.distance(puzzle.start())
    }

    /// Whether the two differ at most in their methods.
    pub fn is_same_problem(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Graph(one), Self::Graph(other)) => one.is_same_problem(other),
            _ => self.puzzle() == other.puzzle(),
        }
    }

    /// Whether the two differ at most in how the answer is written.
    pub fn is_same_search(&self, other: &Self) -> bool {
        self.is_same_problem(other) && self.method().is_same_search(other.method())
    }

    pub fn search(&self) -> AnySearch {
        match self {
            Self::Puzzle(request) => AnySearch::Puzzle(Box::new((request.search(), *request))),
            Self::Graph(request) => AnySearch::Graph(Box::new(request.search())),
        }
    }

    /// The outcome, unless the search ended at a fault of its formula.
    pub fn checked<'a>(&self, outcome: &'a Outcome) -> Result<&'a Outcome, Refusal> {
        self.as_puzzle().map_or(Ok(outcome), |request| outcome.checked(request))
    }
}

#[derive(Clone)]
pub enum AnySearch {
    Puzzle(Box<(Search, Request)>),
    Graph(Box<GraphSearch>),
}

impl AnySearch {
    fn of_puzzle(&self) -> Option<&Search> {
        if let Self::Puzzle(puzzle) = self { Some(&puzzle.0) } else { None }
    }

    pub fn roots(&self) -> Vec<Node> {
        match self {
            Self::Puzzle(puzzle) => puzzle.0.roots(),
            Self::Graph(search) => search.roots(),
        }
    }

    /// Makes at most `steps` expansions.
    pub fn advance(&mut self, steps: u64) {
        match self {
            Self::Puzzle(puzzle) => _ = puzzle.0.advance(steps),
            Self::Graph(search) => search.observe(steps, &mut |_| {}),
        }
    }

    /// The same, and tells `observer` all that happens in them.
    pub fn observe(&mut self, steps: u64, mut observer: impl FnMut(AnyEvent)) {
        match self {
            Self::Puzzle(puzzle) => {
                puzzle.0.observe(steps, &mut |it| observer(it.map(State::Board, Some)));
            }
            Self::Graph(search) => {
                search.observe(steps, &mut |it| observer(it.map(State::Vertex, |_| None)));
            }
        }
    }

    pub fn is_running(&self) -> bool {
        match self {
            Self::Puzzle(puzzle) => *puzzle.0.status() == Status::Running,
            Self::Graph(search) => search.is_running(),
        }
    }

    pub fn is_solved(&self) -> bool {
        match self {
            Self::Puzzle(puzzle) => matches!(puzzle.0.status(), Status::Solved(_)),
            Self::Graph(search) => search.is_solved(),
        }
    }

    pub fn stats(&self) -> Stats {
        match self {
            Self::Puzzle(puzzle) => puzzle.0.stats(),
            Self::Graph(search) => search.stats(),
        }
    }

    pub fn outcome(&self) -> Outcome {
        match self {
            Self::Puzzle(puzzle) => Outcome::of(&puzzle.0, &puzzle.1, 0.0),
            Self::Graph(search) => search.outcome(0.0),
        }
    }

    /// As [`Search::board`].
    pub fn board(&self, id: u32) -> Option<Board> {
        self.of_puzzle()?.board(id)
    }

    /// As [`Search::tables_progress`].
    pub fn tables_progress(&self) -> Option<u8> {
        self.of_puzzle()?.tables_progress()
    }

    pub fn build_tables(&mut self) {
        if let Self::Puzzle(puzzle) = self {
            puzzle.0.build_tables();
        }
    }
}
