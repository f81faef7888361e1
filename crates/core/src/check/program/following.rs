//! A log's verdict: sound, with the conventions that give it; or faulty, with the cause.

use jiugong_solver::{Board, Event, Fate, Options, Puzzle, Search, Status, Stop};
use serde::{Deserialize, Serialize};

use super::mistakes::{self, Cause};
use super::rule::{Fault, Rule};
use super::run::LoggedRun;
use super::{blind_spots, candidates, keeps_best_paths};
use crate::reading::log::Log;
use crate::refusal::Refusal;
use crate::request::Request;
use crate::solving::Clock;
use crate::study::Study;
use crate::wire;

/// A log of no more different boards may fit several mistakes by chance.
const FEW_BOARDS: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diagnosis {
    /// What the program is meant to be.
    pub request: Request,
    pub entries: usize,
    pub repeats: usize,
    /// The log's first few boards.
    #[serde(with = "wire")]
    pub opening: Vec<Board>,
    pub ends_at_goal: bool,
    /// Nothing shows that the boards are not just the program's path.
    pub may_be_path: bool,
    pub fault: Option<Fault>,
    pub cause: Option<Cause>,
    /// The usual mistakes that would give this log too. Of a faulty one, they stand in for a cause.
    pub not_ruled_out: Vec<Cause>,
    /// A start on which those mistakes show.
    #[serde(with = "wire")]
    pub board_to_try: Option<Board>,
    /// A search that gives the same log.
    pub conventions: Option<Request>,
    /// To give it, that search must also list the nodes that it takes and does not expand.
    pub lists_skipped: bool,
    /// DFS never goes deeper, although no limit was named.
    pub limit_shown: Option<u32>,
}

impl Diagnosis {
    /// The log's first board, if that is not the start.
    pub fn other_start(&self) -> Option<Board> {
        self.fault.filter(|fault| fault.step == 1).map(|fault| fault.taken.board)
    }

    /// The algorithm promises a shortest path, and the program's conventions break that promise.
    pub fn may_miss_the_shortest(&self) -> bool {
        let is_optimal = |request: &Request| keeps_best_paths(&request.method().options());
        self.fault.is_none()
            && is_optimal(&self.request)
            && self.conventions.is_some_and(|it| !is_optimal(&it))
    }
}

/// Judges a log by its rule, then tries each mistake's rule on it, and last looks for conventions that give it.
pub struct LogJudge {
    log: Log,
    diagnosis: Diagnosis,
    /// Still to be tried, the next one last.
    mistakes: Vec<(Cause, Rule)>,
    /// Whether a cause has been chosen among the mistakes that fit.
    has_weighed: bool,
    candidates: Vec<Options>,
    all_candidates: usize,
    /// The conventions found so far can miss the shortest path, which the algorithm should find.
    breaks_promise: bool,
}

impl Study for LogJudge {
    type Findings = Box<Diagnosis>;

    fn step(&mut self, _clock: Clock) -> Result<bool, Refusal> {
        if let Some((cause, rule)) = self.mistakes.pop() {
            self.try_mistake(cause, &rule);
        } else if !self.has_weighed {
            self.has_weighed = true;
            self.weigh_mistakes();
        } else if let Some(options) = self.candidates.pop() {
            self.try_conventions(options);
        } else {
            // Any chain of moves fits a stack, and only a fixed order of moves shows one.
            let diagnosis = &mut self.diagnosis;
            diagnosis.cause.take_if(|it| *it == Cause::Stack && diagnosis.conventions.is_none());
            return Ok(true);
        }
        Ok(false)
    }

    fn part_done(&self) -> f64 {
        match self.all_candidates {
            0 => 0.0,
            all => 1.0 - self.candidates.len() as f64 / all as f64,
        }
    }

    fn findings(&self, is_done: bool) -> Option<Self::Findings> {
        is_done.then(|| Box::new(self.diagnosis.clone()))
    }
}

/// Whether any of the `readings` of a log follows the rule.
pub fn is_sound(request: &Request, readings: &[Log]) -> bool {
    let rule = Rule::new(request.puzzle(), &request.method().options());
    readings.iter().any(|it| rule.judge(it).is_ok())
}

impl LogJudge {
    /// The program is faulty only if it is so in each of `readings`. There is at least one.
    pub fn new(request: Request, mut readings: Vec<Log>) -> Self {
        let puzzle = request.puzzle();
        let rule = Rule::new(puzzle, &request.method().options());
        let sound = readings.iter().position(|it| rule.judge(it).is_ok());
        let log = readings.swap_remove(sound.unwrap_or(0));
        let (fault, limit_shown) = match rule.judge(&log) {
            Ok(limit) => (None, limit),
            Err(fault) => (Some(*fault), None),
        };
        let diagnosis = Diagnosis {
            request,
            entries: log.len(),
            repeats: log.repeats(),
            opening: log.boards(0).take(3).map(|it| it.1).collect(),
            ends_at_goal: log.get(log.len() - 1) == Some(*puzzle.goal()),
            may_be_path: log.is_path && !log.is_sure,
            fault,
            cause: None,
            not_ruled_out: Vec::new(),
            board_to_try: None,
            conventions: None,
            lists_skipped: false,
            limit_shown,
        };
        let mut mistakes = mistakes::all(&rule, puzzle);
        mistakes.retain(|(cause, _)| fault.is_some() || cause.is_common());
        mistakes.reverse();
        Self {
            log,
            diagnosis,
            mistakes,
            has_weighed: false,
            candidates: Vec::new(),
            all_candidates: 0,
            breaks_promise: false,
        }
    }

    /// The reading that is judged, and its first fault.
    pub(super) fn into_run(self) -> LoggedRun {
        LoggedRun::new(self.diagnosis.request, self.log, self.diagnosis.fault)
    }

    fn is_short(&self) -> bool {
        self.diagnosis.entries - self.diagnosis.repeats <= FEW_BOARDS
    }

    /// A fault's cause is the commonest mistake that the whole log follows, unless another usual one fits
    /// a short log as well.
    fn weigh_mistakes(&mut self) {
        let diagnosis = &mut self.diagnosis;
        let own = diagnosis.request.method().options();
        if diagnosis.fault.is_none() {
            // The nodes at a limit may be printed or not.
            let limits = diagnosis
                .limit_shown
                .map_or(vec![own.depth_limit], |it| vec![Some(it + 1), Some(it)]);
            let with_limit = |limit| {
                let mut options = own;
                options.depth_limit = limit;
                options
            };
            self.look_among(limits.into_iter().map(with_limit));
        } else if diagnosis.not_ruled_out.iter().filter(|it| it.is_common()).count() > 1 {
            diagnosis.not_ruled_out.retain(|it| it.is_common());
        } else if let Some(&cause) = std::mem::take(&mut diagnosis.not_ruled_out).first() {
            diagnosis.cause = Some(cause);
            // Some mistakes make another search that can be run, and then watched.
            self.look_among(mistakes::as_options(cause, &own));
        }
        let diagnosis = &mut self.diagnosis;
        if !diagnosis.not_ruled_out.is_empty() {
            diagnosis.board_to_try =
                blind_spots::board_that_shows(&diagnosis.not_ruled_out, &diagnosis.request);
        }
    }

    fn look_among(&mut self, bases: impl IntoIterator<Item = Options>) {
        if self.diagnosis.request.puzzle().is_solvable() {
            self.candidates = bases.into_iter().flat_map(|it| candidates::all(&it)).collect();
            self.candidates.reverse();
            self.all_candidates = self.candidates.len();
        }
    }

    fn try_mistake(&mut self, cause: Cause, rule: &Rule) {
        if self.diagnosis.not_ruled_out.contains(&cause) || rule.judge(&self.log).is_err() {
            return;
        }
        self.diagnosis.not_ruled_out.push(cause);
        if self.diagnosis.fault.is_some() && !self.is_short() {
            self.mistakes.clear();
        }
    }

    fn try_conventions(&mut self, options: Options) {
        let request = self.diagnosis.request;
        // Of the conventions that give the log, prefer those that keep the promise of a shortest path, and
        // then those whose expansions alone are the log.
        let breaks_promise = request.method().options().is_optimal() && !options.is_optimal();
        let diagnosis = &mut self.diagnosis;
        let flaws = diagnosis.conventions.map(|_| (self.breaks_promise, diagnosis.lists_skipped));
        if flaws.is_some_and(|flaws| flaws <= (breaks_promise, false)) {
            return;
        }
        let Some((options, lists_skipped)) = reproduce(&self.log, request.puzzle(), options) else {
            return;
        };
        if flaws.is_none_or(|flaws| (breaks_promise, lists_skipped) < flaws) {
            diagnosis.conventions =
                request.with_method(candidates::method(&options, request.method())).ok();
            diagnosis.lists_skipped = lists_skipped;
            self.breaks_promise = breaks_promise;
        }
        if !lists_skipped && !diagnosis.may_miss_the_shortest() {
            self.candidates.clear();
        }
    }
}

/// The options, if they give the log, and whether the nodes that are not expanded must be listed too.
fn reproduce(log: &Log, puzzle: &Puzzle, mut options: Options) -> Option<(Options, bool)> {
    let mut search = Search::new(puzzle, &options).ok()?;
    let ends_at_goal = log.get(log.len() - 1).as_ref() == Some(puzzle.goal());
    let len = log.len() - usize::from(ends_at_goal);
    // For each way of listing, how many entries agree so far: expansions alone; skipped nodes too; and
    // those after a first round of IDS with a limit of 0, which prints only the start.
    let has_start_twice = log.get(1).as_ref() == Some(puzzle.start());
    let mut agreed = [Some(0), Some(0), has_start_twice.then_some(1)];
    let mut has_produced_goal = false;
    while *search.status() == Status::Running && agreed.iter().flatten().all(|&count| count < len) {
        if agreed == [None; 3] {
            return None;
        }
        search.observe(1, &mut |event| {
            let (board, ways) = match event {
                Event::Expanded { board, .. } => (board, 0..3),
                Event::Skipped { board, .. }
                | Event::Generated { board, fate: Fate::CutOff, .. } => (board, 1..3),
                Event::Generated { board, .. } => {
                    has_produced_goal |= board == *puzzle.goal();
                    return;
                }
                _ => return,
            };
            for count in &mut agreed[ways] {
                *count = count.and_then(|at| {
                    // Rounds that expand only the start may have been read as echoes of it.
                    let is_opening = at == 1 && board == *puzzle.start();
                    if at < len && log.get(at) == Some(board) {
                        Some(at + 1)
                    } else {
                        (at == len || is_opening).then_some(at)
                    }
                });
            }
        });
    }
    let way = agreed.iter().position(|&count| count == Some(len))?;
    if ends_at_goal && !matches!(search.advance(1), Status::Solved(_)) {
        if !has_produced_goal || !options.algorithm.uses_stop() {
            return None;
        }
        options.stop = Stop::Generation;
    }
    Some((options, way > 0))
}
