//! Every algorithm on the parts that assume nothing. They take any problem and any course's
//! conventions, and are several times slower than those that `puzzle_search/choose.rs` picks for the usual ones.

use super::beam::Beam;
use super::best_first::BestFirst;
use super::bidirectional::Bidirectional;
use super::deepening::Deepening;
use super::recursive::RecursiveBestFirst;
use super::restarting::Restarting;
use super::stepper::{Progress, Stepper};
use crate::frontier::{AnyTies, Deque};
use crate::node::Observer;
use crate::numbering::Numbering;
use crate::path::StatePath;
use crate::reached::{AnyRule, Serial};
use crate::{MoveOrder, OpenKind, Options, Problem, Stats};

#[derive(Clone)]
pub(crate) enum General<P: Problem, N: Numbering<P::State>> {
    Uninformed(BestFirst<P, Deque<Serial>, AnyRule<P, N>>),
    BestFirst(BestFirst<P, AnyTies<P>, AnyRule<P, N>>),
    Deepening(Deepening<StatePath<P>>),
    Restarting(Restarting<P, N>),
    Recursive(RecursiveBestFirst<P>),
    Beam(Beam<P, N>),
    Bidirectional(Bidirectional<P, AnyRule<P, N>>),
}

impl<P: Problem, N: Numbering<P::State>> General<P, N> {
    /// `place` says where an action stands in the order of moves.
    pub fn new(
        problem: P,
        states: N,
        options: &Options,
        place: fn(P::Action, MoveOrder) -> usize,
    ) -> Self {
        let uninformed = |problem, states| {
            let open = Deque::new(options.pushes_on_a_stack());
            BestFirst::new(problem, open, AnyRule::new(states, options), options)
        };
        match options.algorithm.descriptor().open {
            OpenKind::Queue | OpenKind::Stack => Self::Uninformed(uninformed(problem, states)),
            OpenKind::Priority => {
                let (open, reached) = (AnyTies::new(options, place), AnyRule::new(states, options));
                Self::BestFirst(BestFirst::new(problem, open, reached, options))
            }
            OpenKind::Path if options.keeps_only_a_path() => {
                let path = StatePath::new(problem, options.duplicates_in_effect());
                Self::Deepening(Deepening::new(path, options, 0))
            }
            OpenKind::Path => {
                Self::Restarting(Restarting::new(uninformed(problem, states), options))
            }
            OpenKind::Siblings => {
                Self::Recursive(RecursiveBestFirst::new(problem, !P::MAY_REPEAT_STATES))
            }
            OpenKind::Layers => Self::Beam(Beam::new(problem, states, options)),
            OpenKind::TwoQueues => {
                Self::Bidirectional(Bidirectional::new(problem, AnyRule::new(states, options)))
            }
            OpenKind::Varies => unreachable!("the options are spelled out"),
        }
    }

    pub fn problem(&self) -> &P {
        match self {
            Self::Uninformed(search) => &search.problem,
            Self::BestFirst(search) => &search.problem,
            Self::Deepening(search) => &search.path.problem,
            Self::Restarting(restarting) => &restarting.search.problem,
            Self::Recursive(search) => &search.problem,
            Self::Beam(search) => &search.problem,
            Self::Bidirectional(search) => &search.problem,
        }
    }
}

/// Does the same with whichever search it is.
macro_rules! whichever {
    ($general:expr, $search:ident => $call:expr) => {
        match $general {
            General::Uninformed($search) => $call,
            General::BestFirst($search) => $call,
            General::Deepening($search) => $call,
            General::Restarting($search) => $call,
            General::Recursive($search) => $call,
            General::Beam($search) => $call,
            General::Bidirectional($search) => $call,
        }
    };
}

impl<P: Problem, N: Numbering<P::State>> Stepper for General<P, N> {
    type State = P::State;
    type Action = P::Action;
    type Cost = P::Cost;

    fn step<O: Observer<P::State, P::Action>>(
        &mut self,
        observer: &mut O,
    ) -> Progress<P::Action, P::Cost> {
        whichever!(self, search => search.step(observer))
    }

    fn counts(&self) -> Stats {
        whichever!(self, search => search.counts())
    }

    fn bytes(&self, more: usize) -> usize {
        whichever!(self, search => search.bytes(more))
    }

    fn lower_bound(&self) -> u32 {
        whichever!(self, search => search.lower_bound())
    }

    fn state(&self, id: u32) -> Option<P::State> {
        whichever!(self, search => search.state(id))
    }
}
