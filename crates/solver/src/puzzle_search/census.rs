//! A search that only counts its nodes, in each way that a program may. To explain one printed count,
//! thousands are run, so on 3×3 it works on ranks and makes no events.

use super::{Search, Status, choose};
use crate::frontier::{AnyTies, Deque};
use crate::node::{Observer, SearchNode};
use crate::numbering::MetRanks;
use crate::ranking::Ranking;
use crate::reached::{AnyRule, Serial};
use crate::search::{BestFirst, Progress, Stepper};
use crate::tiles::Ranks;
use crate::{
    Board, Cost, Direction, Estimator, Event, Fate, OpenKind, Options, Puzzle, Size, Stop,
};

/// Numbers of nodes. None of them counts the start as produced.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sums {
    pub expanded: u64,
    pub skipped: u64,
    pub generated: u64,
    pub pushed: u64,
    pub stored: u64,
    /// Expanded, with at least one child kept.
    pub fertile: u64,
}

/// The sums at one moment of a search.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Totals {
    pub all: Sums,
    /// The sums when the present iteration began.
    pub before: Sums,
    pub restarts: u64,
    /// The search has ended without a goal to count.
    pub is_exhausted: bool,
}

/// One run serves every [`Stop`].
pub struct Census {
    search: Counted,
    counter: Counter,
    memory_limit: usize,
}

type OnRanks<F> = BestFirst<Ranks<Estimator>, F, AnyRule<Ranks<Estimator>, MetRanks>, false>;

enum Counted {
    InOrder(Box<OnRanks<Deque<Serial>>>),
    BestFirst(Box<OnRanks<AnyTies<Ranks<Estimator>>>>),
    ByEvents(Box<Search>, Board),
}

#[derive(Default)]
struct Counter {
    totals: Totals,
    ends: Vec<(Stop, Totals)>,
    may_stop_early: bool,
    is_out_of_memory: bool,
    /// The node being expanded has had a child that was kept.
    is_fertile: bool,
    /// Only for a search on ranks.
    goal: u32,
}

impl Census {
    /// `options` must test for the goal only as it leaves OPEN. `None` if its heuristic does not suit the size.
    pub fn new(puzzle: &Puzzle, options: &Options) -> Option<Self> {
        let has_whole_h = !options.algorithm.uses_heuristic() || options.heuristic.is_whole();
        let suits_ranks = puzzle.size() == Size::THREE
            && puzzle.is_solvable()
            && has_whole_h
            && !options.has_costs();
        let parts = || {
            let problem = choose::ranks(puzzle, choose::estimator(puzzle, options), options);
            (problem, AnyRule::new(MetRanks::new(Ranking::new(puzzle.goal())), options))
        };
        let search = match options.algorithm.descriptor().open {
            OpenKind::Queue | OpenKind::Stack if suits_ranks => {
                let ((problem, reached), open) = (parts(), Deque::new(options.pushes_on_a_stack()));
                Counted::InOrder(Box::new(BestFirst::new(problem, open, reached, options)))
            }
            OpenKind::Priority if suits_ranks => {
                let (problem, reached) = parts();
                let open = AnyTies::new(options, |direction, order| order.place(direction));
                Counted::BestFirst(Box::new(BestFirst::new(problem, open, reached, options)))
            }
            _ => return Self::by_events(puzzle, options),
        };
        let goal = Ranking::goal_state(puzzle.goal());
        Some(Self {
            search,
            counter: Counter { goal, ..Counter::new(options) },
            memory_limit: options.memory_limit,
        })
    }

    /// The same, by listening to a [`Search`].
    pub fn by_events(puzzle: &Puzzle, options: &Options) -> Option<Self> {
        let search =
            Counted::ByEvents(Box::new(Search::new(puzzle, options).ok()?), *puzzle.goal());
        Some(Self { search, counter: Counter::new(options), memory_limit: options.memory_limit })
    }

    pub fn totals(&self) -> &Totals {
        &self.counter.totals
    }

    /// The counts at each way of stopping that has been reached.
    pub fn ends(&self) -> &[(Stop, Totals)] {
        &self.counter.ends
    }

    /// If so, the ends that it has not reached are unknown.
    pub fn is_out_of_memory(&self) -> bool {
        self.counter.is_out_of_memory
    }

    /// Makes at most `steps` expansions, and returns whether the search has ended.
    pub fn advance(&mut self, steps: u64) -> bool {
        let Self { search, counter, memory_limit } = self;
        let status = match search {
            Counted::InOrder(search) => repeat(&mut **search, steps, *memory_limit, counter),
            Counted::BestFirst(search) => repeat(&mut **search, steps, *memory_limit, counter),
            Counted::ByEvents(search, goal) => {
                search.observe(steps, &mut |it| counter.hear(&it, goal)).clone()
            }
        };
        if status != Status::Running {
            counter.finish(&status);
        }
        status != Status::Running
    }

    /// For a search that is given up between two expansions.
    pub fn give_up(&mut self) {
        self.counter.end_expansion();
    }
}

fn repeat<S>(search: &mut S, steps: u64, memory_limit: usize, counter: &mut Counter) -> Status
where
    S: Stepper<State = u32, Action = Direction>,
{
    // Each step adds at most four nodes, and a full vector doubles.
    if search.bytes(steps.min(1 << 16) as usize * 4) > memory_limit {
        return Status::OutOfMemory;
    }
    for _ in 0..steps {
        match search.step(counter) {
            Progress::Running => {}
            Progress::Solved(moves, _) => return Status::Solved(moves),
            Progress::Exhausted => return Status::Exhausted,
        }
    }
    Status::Running
}

impl Counter {
    fn new(options: &Options) -> Self {
        Self { may_stop_early: options.algorithm.uses_stop(), ..Self::default() }
    }

    #[inline]
    fn end_expansion(&mut self) {
        if matches!(self.ends[..], [(Stop::Generation, _)]) {
            self.ends.push((Stop::AfterExpansion, self.totals));
        }
    }

    #[inline]
    fn count_expanded(&mut self) {
        self.end_expansion();
        self.totals.all.expanded += 1;
        self.is_fertile = false;
    }

    #[inline]
    fn count_skipped(&mut self) {
        self.end_expansion();
        self.totals.all.skipped += 1;
    }

    #[inline]
    fn count_generated(&mut self, fate: Fate, is_goal: bool) {
        let all = &mut self.totals.all;
        all.generated += 1;
        all.skipped += u64::from(fate == Fate::CutOff);
        all.pushed += u64::from(fate.is_kept() && fate != Fate::Improved);
        all.stored += u64::from(fate == Fate::New);
        all.fertile += u64::from(fate.is_kept() && !self.is_fertile);
        self.is_fertile |= fate.is_kept();
        if is_goal && self.may_stop_early && self.ends.is_empty() {
            self.ends.push((Stop::Generation, self.totals));
        }
    }

    fn hear(&mut self, event: &Event, goal: &Board) {
        match event {
            Event::Expanded { .. } => self.count_expanded(),
            Event::Skipped { .. } => self.count_skipped(),
            Event::Generated { fate, board, .. } => self.count_generated(*fate, board == goal),
            Event::Dropped { .. } => {}
            Event::Deepened { .. } => {
                self.end_expansion();
                self.totals.before = self.totals.all;
                self.totals.restarts += 1;
            }
            _ => self.end_expansion(),
        }
    }

    fn finish(&mut self, status: &Status) {
        self.end_expansion();
        self.is_out_of_memory = *status == Status::OutOfMemory;
        self.totals.is_exhausted = *status == Status::Exhausted;
        if self.totals.is_exhausted && self.ends.is_empty() && self.may_stop_early {
            self.ends
                .extend([Stop::Generation, Stop::AfterExpansion].map(|stop| (stop, self.totals)));
        }
        if matches!(status, Status::Solved(_) | Status::Exhausted) {
            self.ends.insert(0, (Stop::Usual, self.totals));
        }
    }
}

impl Observer<u32, Direction> for Counter {
    #[inline]
    fn expanded<C: Cost>(&mut self, _node: &SearchNode<u32, Direction, C>) {
        self.count_expanded();
    }

    #[inline]
    fn generated<C: Cost>(
        &mut self,
        _: &SearchNode<u32, Direction, C>,
        child: &SearchNode<u32, Direction, C>,
        fate: Fate,
    ) {
        self.count_generated(fate, child.state == self.goal);
    }

    #[inline]
    fn skipped<C: Cost>(&mut self, _node: &SearchNode<u32, Direction, C>, _fate: Fate) {
        self.count_skipped();
    }
}
