//! One student's questions.

use jiugong_solver::{Algorithm, Board, Direction, MoveCost, Size};
use serde::{Deserialize, Serialize};

use super::assignment::{Assignment, Rules, Task};
use super::code::{Answer, deciding_part};
use super::graphs;
use super::puzzles::{self, Shapes};
use crate::number::{crc32, sort_by_key};
use crate::problem::AnyRequest;
use crate::random::Random;
use crate::refusal::Refusal;
use crate::request::Request;
use crate::trace::account::Estimate;
use crate::trace::{Node, Trace};

/// How many questions a task has, where it has several puzzles.
const PUZZLES_OF_A_TASK: usize = 3;
/// A longer answer is no shortest one, and would make a long code.
pub const MOST_MOVES: usize = 60;
/// Of a graph of the user's own that is traced by hand. Uniform-cost search of Romania is within it.
pub const MOST_STEPS: usize = 15;
/// Of one node of such a graph.
pub const MOST_SUCCESSORS: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub task: Task,
    pub request: AnyRequest,
    /// The step of the search that does what is asked, as the stage counts steps.
    pub step: usize,
    pub ask: Ask,
}

/// Each says what the numbers of its [`Answer`] are. A move is its place in `Direction::ALL`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ask {
    /// Which node leaves OPEN: its place among these, which are in order of name.
    Pick { open: Vec<Node>, right: usize },
    /// The moves that make its successors, or their vertices, in order.
    Make { node: Node, children: Vec<Node> },
    /// For each successor, 0 if it is a duplicate; or else g + 1 and, if the search has one, h. A graph's
    /// are in its units.
    Fill { node: Node, children: Vec<Node> },
    /// The start's h.
    Estimate(u32),
    /// 1 if the start can reach the goal, or 0.
    Solvable,
    /// The moves of a solution, of which the shortest has so many.
    Moves(usize),
}

/// What is said of one successor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Successor {
    Duplicate,
    New { g: u32, h: Option<u32> },
}

impl Successor {
    pub fn of(node: &Node, question: &Question) -> Self {
        let [g, h] = [node.g, node.h].map(|it| question.in_units(it).round() as u32);
        match node.fresh {
            Some(fate) if fate.is_kept() => Self::New { g, h: question.has_h().then_some(h) },
            _ => Self::Duplicate,
        }
    }

    pub fn write(entries: impl Iterator<Item = Self>) -> Answer {
        let numbers = |entry| match entry {
            Self::Duplicate => vec![0],
            Self::New { g, h } => [g.saturating_add(1)].into_iter().chain(h).collect(),
        };
        entries.flat_map(numbers).collect()
    }

    pub fn read(answer: &[u32], has_h: bool) -> impl Iterator<Item = Self> {
        let mut numbers = answer.iter().copied();
        std::iter::from_fn(move || match numbers.next()? {
            0 => Some(Self::Duplicate),
            g => Some(Self::New { g: g - 1, h: if has_h { Some(numbers.next()?) } else { None } }),
        })
    }
}

pub fn write_moves(moves: impl IntoIterator<Item = Direction>) -> Answer {
    moves.into_iter().map(|it| it as u32).collect()
}

pub fn read_moves(answer: &[u32]) -> Vec<Direction> {
    answer.iter().filter_map(|&it| Direction::ALL.get(it as usize).copied()).collect()
}

/// What an answer has for a successor: its move, or its vertex.
pub fn successor_number(child: &Node) -> Option<u32> {
    child.direction.map(|it| it as u32).or(child.name.vertex)
}

impl Question {
    pub fn in_units(&self, amount: f64) -> f64 {
        self.request.as_graph().map_or(amount, |it| it.graph().in_units(amount))
    }

    pub fn has_h(&self) -> bool {
        self.request.method().options().algorithm.uses_heuristic()
    }

    /// The nodes to pick from, each with its answer. Outside a trace, the places of boards tell nothing.
    /// Vertices have no numbers to show their age by, so they stay in that order.
    pub fn choices(&self) -> Vec<(usize, &Node)> {
        let Ask::Pick { open, .. } = &self.ask else { return Vec::new() };
        let mut choices: Vec<_> = open.iter().enumerate().collect();
        if self.task == Task::Next && self.request.puzzle().is_some() {
            sort_by_key(&mut choices, |it| crc32(&it.1.state.key()));
        }
        choices
    }
}

/// The whole of a search that is short enough to do by hand.
pub fn recorded(request: &AnyRequest) -> Trace {
    let mut trace = Trace::new(request);
    trace.record(MOST_STEPS + 2);
    trace
}

fn pick(task: Task, trace: &Trace, step: usize) -> Question {
    let before = trace.step(step - 1);
    let mut open: Vec<Node> = before.open.iter().map(|&at| trace.node(&before, at)).collect();
    let right = open.iter().filter(|it| it.name < open[0].name).count();
    sort_by_key(&mut open, |it| it.name);
    Question { task, request: trace.request().clone(), step, ask: Ask::Pick { open, right } }
}

/// The whole of a short search, until the goal is picked. The first step offers no choice.
pub fn hand_trace(request: &AnyRequest) -> Vec<Question> {
    let trace = recorded(request);
    let task = Task::Trace;
    let mut questions = Vec::new();
    for step in 1..=trace.last_step() {
        let taken = trace.step(step);
        let Some(node) = taken.expanded else { break };
        let question = |ask| Question { task, request: request.clone(), step, ask };
        if !taken.children.is_empty() {
            questions.push(question(Ask::Make { node, children: taken.children.clone() }));
            questions.push(question(Ask::Fill { node, children: taken.children }));
        }
        questions.push(pick(task, &trace, step + 1));
    }
    questions
}

/// Deals an assignment's papers.
pub struct Dealer {
    pub assignment: Assignment,
    /// An assignment on graphs has none.
    shapes: Option<Shapes>,
}

impl Dealer {
    pub fn new(assignment: &Assignment) -> Result<Self, Refusal> {
        let Assignment { rules, size, .. } = assignment;
        let shapes = (!rules.is_on_graphs).then(|| Shapes::new(&rules.method(), *size, None));
        let shapes = shapes.transpose()?.map(Shapes::with_detours);
        Ok(Self { assignment: assignment.clone(), shapes })
    }

    /// `id` is as `code::plain_id` gives it.
    pub fn paper(&self, id: &str) -> Vec<Question> {
        let of_task = |(task, _): (Task, u32)| {
            let high = u64::from(self.assignment.seed) << 3 | task as u64;
            let low = crc32(deciding_part(id).as_bytes());
            self.task(task, &mut Random::new(high << 32 | u64::from(low)))
        };
        self.assignment.tasks().filter_map(of_task).flatten().collect()
    }

    fn problem(&self, random: &mut Random) -> Option<AnyRequest> {
        let Assignment { rules, size, .. } = self.assignment;
        match &self.shapes {
            Some(shapes) => shapes.any(random).map(AnyRequest::Puzzle),
            None => Some(graphs::deal(&rules.method(), size, random).into()),
        }
    }

    fn task(&self, task: Task, random: &mut Random) -> Option<Vec<Question>> {
        let Assignment { size, rules, .. } = self.assignment;
        let ordered = Board::ordered(Size::THREE);
        // On the stage, these are shown by A*, which has an h and finds a shortest path.
        let method = Rules { algorithm: Algorithm::AStar, ..rules }.method();
        let about = |start, goal, ask| {
            let request = Request::new(start, Some(goal), method).ok()?.into();
            Some(Question { task, request, step: 0, ask })
        };
        let several = 0..PUZZLES_OF_A_TASK;
        match task {
            Task::Trace => Some(hand_trace(&self.problem(random)?)),
            Task::Next => {
                // Over the later steps, where OPEN offers the most choice.
                let step =
                    |at: usize| (size as usize + at).saturating_sub(PUZZLES_OF_A_TASK - 1).max(2);
                let mut with_a_choice = |at| loop {
                    let question = pick(task, &recorded(&self.problem(random)?), step(at));
                    if !rules.is_on_graphs || question.choices().len() > 1 {
                        return Some(question);
                    }
                };
                several.map(&mut with_a_choice).collect()
            }
            Task::Estimate => {
                let h = |start| Estimate::new(start, &ordered, rules.heuristic, MoveCost::Unit).h;
                let starts = several.map(|_| random.solvable(&ordered));
                starts.map(|it| about(it, ordered, Ask::Estimate(h(it) as u32))).collect()
            }
            Task::Solvable => {
                let mut any_board =
                    || puzzles::renamed([puzzles::goal_with_blank_at(random.below(9))], random)[0];
                several.map(|_| about(any_board(), ordered, Ask::Solvable)).collect()
            }
            Task::Moves => {
                let goal = puzzles::goal_with_blank_at(random.below(9));
                let starts = puzzles::layers(goal, size).pop()?;
                let [start, goal] =
                    puzzles::renamed([starts[random.below(starts.len())], goal], random);
                Some(vec![about(start, goal, Ask::Moves(size as usize))?])
            }
        }
    }
}
