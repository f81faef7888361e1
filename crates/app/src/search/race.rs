//! Two to four methods on one puzzle, all advancing by the same number of expansions.

use std::fmt;

use jiugong_core::experiment::ranking::Run;
use jiugong_core::method::Method;
use jiugong_core::names::Named;
use jiugong_core::problem::AnyRequest;
use jiugong_core::question::Question;
use jiugong_core::refusal::{Expected, Refusal};
use jiugong_core::solver::{Algorithm, Heuristic};
use jiugong_core::trace::dots::Dots;
use jiugong_words::Lang;
use jiugong_words::compare::conclusion;

use super::plots::Plots;
use crate::effect::Effects;
use crate::replay::Replay;

pub const FEWEST: usize = 2;
pub const MOST: usize = 4;
/// The overview of a single search has the slot before it.
pub const FIRST_SLOT: usize = 1;
/// As many as can be told apart in a lane on a phone.
const MOST_SQUARES: usize = 600;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entrant {
    pub algorithm: Algorithm,
    /// Without one of its own, it has the page's, which may be a formula.
    pub heuristic: Option<Heuristic>,
}

/// `bfs`, or `astar/manhattan`.
impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.heuristic {
            Some(heuristic) if self.algorithm.uses_heuristic() => {
                write!(f, "{}/{}", self.algorithm.name(), heuristic.name())
            }
            _ => f.write_str(self.algorithm.name()),
        }
    }
}

impl Entrant {
    fn of(algorithm: Algorithm) -> Self {
        Self { algorithm, heuristic: None }
    }

    fn parse(text: &str) -> Result<Self, Refusal> {
        let mut names = text.splitn(2, ['/', ':']);
        let algorithm = Algorithm::parse("race", names.next().unwrap_or_default())?;
        let heuristic = names.next().map(|name| Heuristic::parse("race", name)).transpose()?;
        Ok(Self { algorithm, heuristic })
    }

    pub fn method(&self, base: &Method) -> Method {
        Method { algorithm: Some(self.algorithm), ..base.with_heuristic(self.heuristic) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Choose(usize, Entrant),
    Add,
    Remove(usize),
    Cancel,
    TryAgain,
}

#[derive(Default)]
pub struct Race {
    pub is_on: bool,
    pub entrants: Vec<Entrant>,
    /// Why one of them cannot run on this puzzle.
    pub refusal: Option<Refusal>,
    pub plots: Plots,
    /// Its step is the number of nodes that each has expanded, or would have.
    pub replay: Replay,
}

impl Race {
    pub fn lanes(&self) -> &[Dots] {
        self.plots.dots()
    }

    /// `None` until the searches have been run.
    pub fn last_step(&self) -> Option<usize> {
        self.finishes().max()
    }

    /// How many nodes a lane has expanded by now.
    pub fn expanded(&self, lane: &Dots) -> usize {
        self.replay.step.min(lane.outcome.counts.expanded as usize)
    }

    /// Each tree is fitted to its lane, so its size says nothing. The work is counted beneath it in
    /// squares, which stand for the same round number of nodes in every lane.
    pub fn nodes_per_square(&self) -> usize {
        let least = self.last_step().unwrap_or(0).div_ceil(MOST_SQUARES);
        let mut round = (0..9).flat_map(|zeros| [1, 2, 5].map(|it| it * 10usize.pow(zeros)));
        round.find(|&it| it >= least).unwrap_or(least)
    }

    /// Rounded up, so that no work goes unseen.
    pub fn squares(&self, expanded: usize) -> usize {
        expanded.div_ceil(self.nodes_per_square())
    }

    fn finishes(&self) -> impl Iterator<Item = usize> {
        self.lanes().iter().map(|lane| lane.outcome.counts.expanded as usize)
    }

    pub(crate) fn runs(&self) -> Vec<Run> {
        let run = |it: &Dots| Run {
            request: it.request.clone(),
            outcome: it.outcome.clone(),
            repeats: 0,
            map: None,
        };
        self.lanes().iter().map(run).collect()
    }

    pub fn conclusion(&self, lang: Lang) -> Option<String> {
        let runs: Vec<_> =
            self.lanes().iter().map(|it| (*it.request.method(), &it.outcome)).collect();
        (!runs.is_empty()).then(|| conclusion::of_one_problem(&runs, lang))
    }

    /// A lone entrant is raced against BFS or, if it is BFS, against A*.
    pub(super) fn begin(&mut self, mut entrants: Vec<Entrant>) {
        entrants.truncate(MOST);
        if let [only] = entrants[..] {
            match only.algorithm {
                Algorithm::Bfs => entrants.push(Entrant::of(Algorithm::AStar)),
                _ => entrants.insert(0, Entrant::of(Algorithm::Bfs)),
            }
        }
        self.entrants = entrants;
        self.is_on = true;
        self.replay = Replay::FROM_THE_TOP;
    }

    pub(super) fn update(&mut self, msg: Msg, effects: &mut Effects) {
        let count = self.entrants.len();
        match msg {
            Msg::Choose(at, entrant) if at < count => self.entrants[at] = entrant,
            Msg::Add if count < MOST => {
                let offers =
                    [Algorithm::Bidirectional, Algorithm::Greedy, Algorithm::AStar, Algorithm::Bfs];
                let is_new =
                    |it: &Algorithm| self.entrants.iter().all(|other| other.algorithm != *it);
                self.entrants.extend(offers.into_iter().find(is_new).map(Entrant::of));
            }
            Msg::Remove(at) if at < count && count > FEWEST => drop(self.entrants.remove(at)),
            Msg::Cancel => self.plots.work.cancel(effects),
            Msg::TryAgain => self.plots.work.forget(effects),
            _ => {}
        }
    }

    /// The link's `race`. Empty is no race.
    pub(super) fn set(&mut self, value: &str) -> Result<(), Refusal> {
        let value = if matches!(value.trim(), "1" | "true") { "bfs,astar" } else { value };
        let names = value.split([',', ' ']).filter(|name| !name.is_empty());
        let entrants = names.map(Entrant::parse).collect::<Result<Vec<_>, _>>()?;
        self.is_on = (FEWEST..=MOST).contains(&entrants.len());
        match entrants.len() {
            0 => {}
            FEWEST..=MOST => self.entrants = entrants,
            _ => return Err(Refusal::bad_option("race", value, Expected::Entrants)),
        }
        Ok(())
    }

    pub(super) fn text(&self) -> String {
        let entrants = if self.is_on { &self.entrants[..] } else { &[] };
        entrants.iter().map(Entrant::to_string).collect::<Vec<_>>().join(",")
    }

    pub(super) fn follow(&mut self, base: Option<AnyRequest>, effects: &mut Effects) {
        let requests: Option<Result<Vec<AnyRequest>, Refusal>> = base.map(|base| {
            self.entrants.iter().map(|it| base.with_method(it.method(base.method()))).collect()
        });
        self.refusal = requests.clone().and_then(Result::err);
        let Some(Ok(requests)) = requests else { return self.plots.work.forget(effects) };
        let question = Question::Dots { requests, to_the_end: true };
        if self.plots.work.has_begun() && !self.plots.work.answers(&question) {
            self.replay = Replay::FROM_THE_TOP;
        }
        self.plots.follow(question, FIRST_SLOT, effects);
        self.replay = self.replay.within(self.last_step().unwrap_or(usize::MAX));
    }

    /// A clicker's stride: one node in a short race. In a long one it doubles, and stops at each finish.
    pub(super) fn stride(&self, is_forward: bool) -> Option<usize> {
        let (step, last) = (self.replay.step, self.last_step()?);
        let doubled = (0..usize::BITS).map(|power| 1 << power).take_while(|&it| it < last);
        let single = if last <= 50 { 1..last } else { 0..0 };
        let stops = [0].into_iter().chain(single).chain(doubled).chain(self.finishes());
        if is_forward {
            stops.filter(|&it| it > step).min()
        } else {
            stops.filter(|&it| it < step).max()
        }
    }

    /// Nodes a second. It grows with the count, so that 10 nodes can be followed and 100,000 take seconds.
    fn pace(&self) -> u64 {
        3 + self.replay.step as u64
    }

    pub(super) fn tick_interval(&self) -> Option<u32> {
        // A few fixed intervals, since each change restarts the timer.
        let millis = [250, 125].into_iter().find(|it| it * self.pace() < 2000).unwrap_or(33);
        (self.replay.is_playing && self.last_step().is_some()).then_some(millis as u32)
    }

    pub(super) fn tick(&mut self, millis: u32) {
        if self.replay.is_playing {
            self.replay.step += (self.pace() * u64::from(millis.min(250)) / 1000).max(1) as usize;
        }
    }
}
