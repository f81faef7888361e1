//! IDS and IDA* as some courses write them: a depth-first search with a stack and a set of visited
//! states, begun afresh for each bound.

use super::best_first::BestFirst;
use super::stepper::{Progress, Stepper};
use crate::frontier::Deque;
use crate::node::{Observer, start_node};
use crate::numbering::Numbering;
use crate::reached::{AnyRule, Limit, Serial};
use crate::{Options, Problem, Stats};

pub(crate) type DequeSearch<P, N> = BestFirst<P, Deque<Serial>, AnyRule<P, N>>;

#[derive(Clone)]
pub(crate) struct Restarting<P: Problem, N> {
    pub search: DequeSearch<P, N>,
    /// Otherwise it rises to the least measure that was cut off.
    rises_by_two: bool,
}

impl<P: Problem, N: Numbering<P::State>> Restarting<P, N> {
    pub fn new(mut search: DequeSearch<P, N>, options: &Options) -> Self {
        let (h, rises_by_two) = (start_node(&search.problem).h.into(), options.bounds_only_depth());
        let measures_f = options.algorithm.uses_heuristic() && !rises_by_two;
        search.reached.limit = Limit::new(if measures_f { h } else { h.max(1.0) }, measures_f);
        Self { search, rises_by_two }
    }
}

impl<P: Problem, N: Numbering<P::State>> Stepper for Restarting<P, N> {
    type State = P::State;
    type Action = P::Action;
    type Cost = P::Cost;

    fn step<O: Observer<P::State, P::Action>>(
        &mut self,
        observer: &mut O,
    ) -> Progress<P::Action, P::Cost> {
        loop {
            let progress = self.search.step(observer);
            let Limit { measures_f, bound, least_cut_off } = self.search.reached.limit;
            if !matches!(progress, Progress::Exhausted) || least_cut_off.is_infinite() {
                return progress;
            }
            let bound = if self.rises_by_two { bound + 2.0 } else { least_cut_off };
            self.search.reached.clear();
            self.search.reached.limit = Limit::new(bound, measures_f);
            self.search.put_start_on_open();
            observer.deepened(bound);
        }
    }

    fn counts(&self) -> Stats {
        self.search.counts()
    }

    fn bytes(&self, more: usize) -> usize {
        self.search.bytes(more)
    }

    fn state(&self, id: u32) -> Option<P::State> {
        self.search.state(id)
    }
}
