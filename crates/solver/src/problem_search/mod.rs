//! A search of a problem of the caller's own: at once, or a little at a time with events.

mod checked;

use std::hash::Hash;

use crate::node::{Nobody, Observer};
use crate::numbering::HashedStates;
use crate::search::{General, Progress, Stepper};
use crate::watcher::{self, Watcher};
use crate::{Algorithm, Error, Event, Node, Options, Problem, Stats};
use checked::Checked;

/// A path to a goal.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solution<A> {
    /// From the start.
    pub actions: Vec<A>,
    /// What they cost together. Costs are added up as `f64`, so whole ones cannot overflow.
    pub cost: f64,
    /// What the search took.
    pub stats: Stats,
}

/// Searches a [`Problem`] of your own. The crate's first page has an example.
///
/// Under the default options, uniform-cost search finds a cheapest path, and so do A*, IDA* and RBFS if `h`
/// never overestimates. BFS, bidirectional BFS and IDS find one with the fewest actions.
/// [`Options::finds_cheapest`] tells of any other options.
///
/// - `h` is the problem's, and [`Algorithm::Auto`] is A*. [`Options::heuristic`], [`Options::order`],
///   [`Options::move_cost`] and [`crate::Prefer::Move`] do nothing. [`crate::Ties::Board`] goes by the order of states.
/// - As in the textbook, IDA* and IDS can go round a cycle without end, if it costs nothing or no goal can be
///   reached. [`crate::Duplicates::Path`] keeps them from that. RBFS never returns to a state of its path.
/// - The limit on memory does not count what a state holds on the heap.
///
/// It fails if the search ends without a goal or passes that limit, if a cost or an estimate is negative or
/// NaN, and if [`Algorithm::Bidirectional`] lacks [`Problem::goal`] or [`Problem::predecessors`].
pub fn find_path<P: Problem<State: Hash + Ord>>(
    problem: P,
    options: &Options,
) -> Result<Solution<P::Action>, Error> {
    let mut search = ProblemSearch::new(problem, options)?;
    loop {
        if let Some(outcome) = search.step(&mut Nobody) {
            return outcome;
        }
    }
}

type Outcome<A> = Result<Solution<A>, Error>;
type EventOf<P> = Event<<P as Problem>::State, <P as Problem>::Action>;

/// [`find_path`] a few steps at a time, with the [`Event`]s that [`crate::Search`] gives for a puzzle.
/// However the work is sliced, the events and the counts are the same.
///
/// A cheaper path to a state is a node of its own, with a new [`Node::serial`], so [`Event::Dropped`] tells
/// of the node that it replaces.
///
/// ```
/// use jiugong_solver::{Algorithm, Event, Fate, Options, Problem, ProblemSearch};
///
/// struct Roads(Vec<(char, char, f64)>);
///
/// impl Problem for Roads {
///     type State = char;
///     type Action = char;
///     type Cost = f64;
///
///     fn start(&self) -> char { 'A' }
///     fn is_goal(&self, town: &char) -> bool { *town == 'C' }
///     fn successors(&self, town: &char) -> impl Iterator<Item = (char, char, f64)> {
///         let leaving = self.0.iter().filter(move |(from, _, _)| from == town);
///         leaving.map(|&(_, to, length)| (to, to, length))
///     }
/// }
///
/// let roads = Roads(vec![('A', 'B', 1.5), ('A', 'C', 9.0), ('B', 'C', 2.0)]);
/// let mut search = ProblemSearch::new(roads, &Options::new(Algorithm::Ucs))?;
/// let mut produced = Vec::new();
/// search.observe(2, &mut |event| {
///     if let Event::Generated { board: town, node, fate, .. } = event {
///         produced.push((town, node.exact_g, fate));
///     }
/// });
/// assert_eq!(produced, [('B', 1.5, Fate::New), ('C', 9.0, Fate::New), ('C', 3.5, Fate::Improved)]);
/// assert!(matches!(search.observe(1, &mut |_| {}), Some(Ok(found)) if found.cost == 3.5));
/// # Ok::<(), jiugong_solver::Error>(())
/// ```
#[derive(Clone)]
pub struct ProblemSearch<P: Problem<State: Hash + Ord>> {
    stepper: General<Checked<P>, HashedStates<P::State>>,
    options: Options,
    roots: Vec<Node>,
    outcome: Option<Outcome<P::Action>>,
}

impl<P: Problem<State: Hash + Ord>> ProblemSearch<P> {
    /// A search at step 0. Fails if it is to grow from the goal too, and the problem does not tell how.
    pub fn new(problem: P, options: &Options) -> Result<Self, Error> {
        let algorithm = match options.algorithm {
            Algorithm::Auto => Algorithm::AStar,
            algorithm => algorithm,
        };
        let options = Options { algorithm, ..*options };
        let is_reversible = || problem.goal().is_some_and(|it| problem.predecessors(&it).is_some());
        if algorithm.descriptor().is_two_sided && !is_reversible() {
            return Err(Error::NotReversible);
        }

        let problem = Checked::new(problem, options);
        let h = problem.heuristic(&problem.start());
        let stepper = General::new(problem, HashedStates::new(), &options, |_, _| 0);
        // States are numbered as they are met, and only the roots are stored yet.
        let roots = watcher::roots(0..stepper.counts().stored as u32, h, options.factors());
        Ok(Self { stepper, options, roots, outcome: None })
    }

    /// The nodes on OPEN at step 0: the start, and the goal too if the search grows from both.
    pub fn roots(&self) -> &[Node] {
        &self.roots
    }

    /// Makes at most `steps` expansions, and tells `observer` all that happens in them. It gives `None`
    /// while there is more to do, and from then on what [`find_path`] would.
    ///
    /// A negative or NaN number ends the search after the step that meets it, whose events have 0 in its place.
    pub fn observe(
        &mut self,
        steps: u64,
        observer: &mut dyn FnMut(EventOf<P>),
    ) -> Option<&Outcome<P::Action>> {
        let mut watcher = Watcher {
            hear: observer,
            factors: self.options.factors(),
            show_state: P::State::clone,
        };
        for _ in 0..steps {
            if self.outcome.is_some() {
                break;
            }
            self.outcome = self.step(&mut watcher);
        }
        self.outcome.as_ref()
    }

    /// The counts so far.
    pub fn stats(&self) -> Stats {
        Stats { peak_bytes: self.stepper.bytes(0), ..self.stepper.counts() }
    }

    /// The state behind a [`Node::id`] that this search reported, if the search keeps it.
    pub fn state(&self, id: u32) -> Option<P::State> {
        self.stepper.state(id)
    }

    fn step(
        &mut self,
        observer: &mut impl Observer<P::State, P::Action>,
    ) -> Option<Outcome<P::Action>> {
        // The next node may have many successors.
        if self.stepper.bytes(self.stepper.counts().max_open.clamp(8, 1024) as usize)
            > self.options.memory_limit
        {
            return Some(Err(Error::OutOfMemory));
        }
        match self.stepper.step(observer) {
            _ if self.stepper.problem().has_bad_cost() => Some(Err(Error::BadCost)),
            Progress::Running => None,
            Progress::Exhausted => Some(Err(Error::NoPathFound)),
            Progress::Solved(actions, cost) => {
                Some(Ok(Solution { actions, cost, stats: self.stats() }))
            }
        }
    }
}
