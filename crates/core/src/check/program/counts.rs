//! Which conventions give a program's counts, and how much that proves.

use std::collections::HashSet;

use jiugong_solver::{Board, Direction, Options, Puzzle};
use serde::{Deserialize, Serialize};

use super::summary::Label;
use super::table::{self, Row};
use super::tally::{Counted, Run, Tally};
use super::{candidates, intended, repeats_by_design, tells_of_a_path};
use crate::names::Named;
use crate::random::Random;
use crate::refusal::Refusal;
use crate::request::Request;
use crate::solving::Clock;
use crate::study::Study;
use crate::wire;

const MOST_MATCHES_KEPT: usize = 40;
const BOARDS_OFFERED: usize = 4;
/// After this many steps, about two seconds, one count that fits is not tried further if a match is
/// already this likely by chance. Other boards will say more than the remaining conventions would.
const PATIENCE: (u32, f64) = (60_000, LIKELY_BY_CHANCE);
const LIKELY_BY_CHANCE: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    pub request: Request,
    pub tally: Tally,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explained {
    /// What the program is meant to be, on its first board.
    pub request: Request,
    /// A count for each board.
    pub counts: Vec<u64>,
    /// The simplest of the conventions that give all the counts, and how many do.
    pub matches: Vec<Match>,
    pub fitting: usize,
    /// How many of those also agree with a summary's labels and its other counts. They come first.
    pub agreeing: usize,
    pub tried: usize,
    /// With one board: the share of the numbers near its count that some convention gives.
    pub chance: Option<f64>,
    /// Some conventions were not tried, so the chance may be higher, and more may fit.
    pub is_cut_short: bool,
    /// The algorithm should have a closed set, and no search that has one gives the counts.
    pub lacks_closed_set: bool,
    /// The text also gives a path or its length, which this does not judge.
    pub skips_path: bool,
    /// Boards whose counts would tell the matches apart.
    #[serde(with = "wire")]
    pub telling: Vec<Board>,
}

impl Explained {
    /// A made-up count would seldom have fitted.
    pub fn is_telling(&self) -> bool {
        self.chance.is_none_or(|it| it < LIKELY_BY_CHANCE) && !self.belies_labels()
    }

    pub fn is_explained(&self) -> bool {
        self.fitting > 0 && !self.belies_labels()
    }

    pub fn belies_labels(&self) -> bool {
        self.fitting > 0 && self.agreeing == 0 && !self.is_cut_short
    }

    /// The counts fit only a heuristic that counts the blank.
    pub fn needs_the_blank(&self) -> bool {
        let own = self.request.method().options();
        let is_other = |it: &Match| it.request.method().options().heuristic != own.heuristic;
        self.is_explained()
            && own.algorithm.uses_heuristic()
            && self.matches.first().is_some_and(is_other)
    }
}

/// Conventions, and what is counted under them.
type Way = (Options, Tally);

pub struct Counting {
    /// The least count is first, since it rules conventions out soonest.
    rows: Vec<(Puzzle, u64)>,
    /// Of a summary: what it calls the count, and the nodes that it says were generated besides.
    label: Label,
    generated: Vec<u64>,
    candidates: Vec<Options>,
    /// The run of the present candidate on a row, and the ways of counting that fit the rows before.
    current: Option<(usize, Run, Vec<Way>)>,
    /// Whether the blank is still to be tried in the heuristic.
    may_count_blank: bool,
    fits: Vec<Way>,
    reached: HashSet<u64>,
    steps: u32,
    explained: Explained,
}

impl Counting {
    /// `request` gives its goal to the rows that have none.
    pub fn new(request: &Request, text: &str) -> Result<Self, Refusal> {
        let rows = table::read(text, Some(request))?;
        let request =
            intended(&request.with_boards(rows.first().ok_or(Refusal::NotACount)?.boards)?);
        let row = |row: &Row| match *request.with_boards(row.boards)?.puzzle() {
            puzzle if puzzle.is_solvable() => Ok((puzzle, row.count)),
            _ => Err(Refusal::Unsolvable),
        };
        let (counts, labelled) = (rows.iter().map(|row| row.count).collect(), &rows[0].labelled);
        let label = labelled.first().map_or(Label::Unclear, |it| it.0);
        let generated = labelled.iter().filter(|it| it.0 == Label::Generated && it.0 != label);
        let generated = generated.map(|it| it.1).collect();
        let skips_path = !labelled.is_empty() && tells_of_a_path(text, &request);
        let mut rows = rows.iter().map(row).collect::<Result<Vec<_>, _>>()?;
        rows.sort_by_key(|&(_, count)| count);
        rows.dedup();
        let explained = Explained {
            request,
            counts,
            matches: Vec::new(),
            fitting: 0,
            agreeing: 0,
            tried: 0,
            chance: None,
            is_cut_short: false,
            lacks_closed_set: false,
            skips_path,
            telling: Vec::new(),
        };
        let candidates = candidates::all(&request.method().options());
        Ok(Self {
            rows,
            label,
            generated,
            candidates,
            current: None,
            may_count_blank: true,
            fits: Vec::new(),
            reached: HashSet::new(),
            steps: 0,
            explained,
        })
    }

    /// The numbers that a made-up count could as well have been.
    fn near(&self) -> std::ops::RangeInclusive<u64> {
        let count = self.rows[0].1;
        let reach = if self.rows.len() == 1 { (count / 5).max(3) } else { 0 };
        count.saturating_sub(reach)..=count.saturating_add(reach)
    }

    fn begin(&mut self, row: usize, fitting: Vec<Way>) {
        let most = if row == 0 { *self.near().end() } else { self.rows[row].1 };
        let run = Run::new(&self.rows[row].0, &self.candidates[self.explained.tried], most);
        self.explained.tried += usize::from(run.is_none());
        self.current = run.map(|run| (row, run, fitting));
    }

    fn agrees(&self, counted: &Counted, (options, tally): &Way) -> bool {
        let is_given = |it| counted.of(it, options).is_some_and(|it| self.generated.contains(&it));
        let mut of_generated = Tally::all().filter(|&it| Label::Generated.allows(it));
        self.label.allows(*tally) && (self.generated.is_empty() || of_generated.any(is_given))
    }

    fn end(&mut self, row: usize, run: &Run, before: &[Way]) {
        let (mut fitting, mut agrees) = (Vec::new(), Vec::new());
        for (stop, counted) in &run.ends {
            let mut options = self.candidates[self.explained.tried];
            options.stop = *stop;
            for (tally, count) in
                Tally::all().filter_map(|it| Some((it, counted.of(it, &options)?)))
            {
                if row == 0
                    && self.near().contains(&count)
                    && self.agrees(counted, &(options, tally))
                {
                    self.reached.insert(count);
                }
                if count == self.rows[row].1 && (row == 0 || before.contains(&(options, tally))) {
                    fitting.push((options, tally));
                    agrees.push(self.agrees(counted, &(options, tally)));
                }
            }
        }
        if row + 1 < self.rows.len() && !fitting.is_empty() {
            return self.begin(row + 1, fitting);
        }
        let Explained { request, matches, agreeing, .. } = &mut self.explained;
        for (&(options, tally), agrees) in fitting.iter().zip(agrees) {
            let at = if agrees { matches.len().min(*agreeing) } else { matches.len() };
            *agreeing += usize::from(agrees);
            if at < MOST_MATCHES_KEPT
                && let Ok(request) =
                    request.with_method(candidates::method(&options, request.method()))
            {
                matches.insert(at, Match { request, tally });
                matches.truncate(MOST_MATCHES_KEPT);
            }
        }
        self.explained.fitting += fitting.len();
        self.fits.extend(fitting);
        self.explained.tried += 1;
    }

    fn chance(&self) -> Option<f64> {
        let near = self.near();
        (self.rows.len() == 1)
            .then(|| self.reached.len() as f64 / (near.end() - near.start() + 1) as f64)
    }

    /// One label may be loosely meant, but expanded and generated nodes must fit together.
    fn is_unexplained(&self) -> bool {
        let is_done = self.explained.tried == self.candidates.len();
        self.fits.is_empty()
            || is_done && !self.generated.is_empty() && self.explained.agreeing == 0
    }

    fn has_seen_enough(&self) -> bool {
        self.steps > PATIENCE.0 && !self.fits.is_empty() && self.chance() >= Some(PATIENCE.1)
    }

    fn conclude(&mut self) {
        let Explained { request, .. } = self.explained;
        self.explained.chance = self.chance();
        self.explained.is_cut_short = self.explained.tried < self.candidates.len();
        self.explained.lacks_closed_set = self.rows.len() > 1
            && !self.fits.is_empty()
            && !repeats_by_design(&request.method().options())
            && self.fits.iter().all(|(it, _)| it.duplicates_in_effect().is_tree_search());
        if self.rows.len() < BOARDS_OFFERED {
            let sample: Vec<_> = self
                .fits
                .iter()
                .copied()
                .step_by(self.fits.len() / MOST_MATCHES_KEPT + 1)
                .collect();
            self.explained.telling = telling_boards(&request, &sample);
        }
    }
}

impl Study for Counting {
    type Findings = Box<Explained>;

    fn step(&mut self, _clock: Clock) -> Result<bool, Refusal> {
        self.steps = self.steps.saturating_add(1);
        if let Some((row, run, _)) = &mut self.current {
            let row = *row;
            if run.advance()
                && let Some((_, run, fitting)) = self.current.take()
            {
                self.end(row, &run, &fitting);
            }
        } else if self.explained.tried < self.candidates.len() && !self.has_seen_enough() {
            self.begin(0, Vec::new());
        } else if let Some(heuristic) = candidates::with_blank(&self.candidates[0])
            .filter(|_| self.is_unexplained() && std::mem::take(&mut self.may_count_blank))
        {
            let mut options = self.explained.request.method().options();
            options.heuristic = heuristic;
            self.candidates.extend(candidates::all(&options));
        } else {
            self.conclude();
            return Ok(true);
        }
        Ok(false)
    }

    fn part_done(&self) -> f64 {
        self.explained.tried as f64 / self.candidates.len() as f64
    }

    fn findings(&self, is_done: bool) -> Option<Self::Findings> {
        (is_done || !self.fits.is_empty()).then(|| Box::new(self.explained.clone()))
    }
}

/// Boards that any program solves at once, chosen one by one to split the conventions that fit.
fn telling_boards(request: &Request, fits: &[Way]) -> Vec<Board> {
    const POOL: usize = 12;
    const MOST_EXPANDED: u64 = 2000;
    let (goal, mut random) = (*request.puzzle().goal(), Random::new(1));
    let options = request.method().options();
    let moves = if options.algorithm.uses_heuristic() { 18 } else { 9 };
    // Every convention does much the same on a board that is beyond the depth limit.
    let limit = options.depth_limit.filter(|_| options.algorithm.uses_depth_limit());
    let moves = limit.map_or(moves, |limit| moves.min(limit.max(5) as usize - 2));
    let mut walk = |length| {
        let mut path = vec![goal];
        for _ in 0..length {
            let next = Direction::ALL.into_iter().filter_map(|way| path[path.len() - 1].after(way));
            let next: Vec<Board> = next.filter(|it| !path.contains(it)).collect();
            path.extend(next.get(random.below(next.len().max(1))));
        }
        path[path.len() - 1]
    };
    let counts = |board: Board| {
        let count = |&(mut options, tally): &Way| {
            let stop = std::mem::take(&mut options.stop);
            let mut run = Run::new(&Puzzle::new(board, goal).ok()?, &options, MOST_EXPANDED)?;
            while !run.advance() {}
            options.stop = stop;
            run.ends.iter().find(|end| end.0 == stop)?.1.of(tally, &options)
        };
        (board, fits.iter().map(count).collect::<Vec<_>>())
    };
    let mut pool: Vec<_> = (0..POOL).map(|at| walk(moves + at % 3)).map(counts).collect();
    let mut chosen: Vec<(Board, Vec<Option<u64>>)> = Vec::new();
    while chosen.len() < BOARDS_OFFERED {
        let groups = |at: &usize| {
            let counts = |fit: usize| {
                chosen.iter().chain([&pool[*at]]).map(|it| it.1[fit]).collect::<Vec<_>>()
            };
            (0..fits.len()).map(counts).collect::<HashSet<_>>().len()
        };
        let Some(best) = (0..pool.len()).max_by_key(groups) else { break };
        chosen.push(pool.remove(best));
        pool.retain(|it| chosen.iter().all(|other| other.0 != it.0));
    }
    chosen.into_iter().map(|(board, _)| board).collect()
}
