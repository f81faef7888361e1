//! Which conventions give a program's counts, and how much that proves.
//!
//! One count fits some convention by chance as often as not. So each hypothesis, the sound program and
//! each usual mistake, is weighed by the share of its conventions that give the count.

use jiugong_solver::census::Totals;
use jiugong_solver::{Board, Heuristic, Options, Puzzle};
use serde::{Deserialize, Serialize};

use super::hypothesis::{FAR, Hypothesis};
use super::mistakes::{self, Cause};
use super::tally::{CountedSearch, Tally};
use super::test_boards::{BOARDS_OFFERED, Way, telling_apart};
use super::{candidates, keeps_best_paths, repeats_by_design};
use crate::names::Named;
use crate::number::sort_by_key;
use crate::reading::counts::{Row, RunName};
use crate::reading::puzzles::OtherPuzzle;
use crate::reading::summary::Label;
use crate::refusal::Refusal;
use crate::request::Request;
use crate::solving::Clock;
use crate::study::Study;
use crate::wire;

/// If a made-up count would fit this often, a fit proves little. Trying more conventions cannot mend that, and
/// counts on other boards can.
const LIKELY_BY_CHANCE: f64 = 0.05;
/// A mistake is named only if it gives the counts so many times as often as a sound program does.
const ODDS: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    pub request: Request,
    pub tally: Tally,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountsDiagnosis {
    /// What the program is meant to be, on its first board.
    pub request: Request,
    /// A count for each board.
    pub counts: Vec<u64>,
    /// The run that the count is of, if the text has several.
    pub run: Option<RunName>,
    /// The text is about this puzzle instead, so nothing was tried.
    pub other_puzzle: Option<OtherPuzzle>,
    /// The simplest conventions that give all the counts, as they are labelled: the cause's, if there is one.
    pub found: Option<Match>,
    /// How many conventions give all the counts.
    pub fitting: usize,
    pub cause: Option<Cause>,
    /// The mistakes that give the counts too, and are not shown to be the cause.
    pub not_ruled_out: Vec<Cause>,
    /// Some sound conventions give the first count, but only against its label or the summary's others.
    pub fits_only_against_label: bool,
    /// With one board: the share of the numbers near its count that some sound convention gives.
    pub chance: Option<f64>,
    /// Some conventions were not tried, so the chance may be higher, and more may fit.
    pub is_cut_short: bool,
    pub is_out_of_time: bool,
    /// The algorithm should have a closed set, and no search that has one gives the counts.
    pub lacks_closed_set: bool,
    /// The algorithm promises a shortest path, and every convention that gives the counts breaks that promise.
    pub may_miss_shortest: bool,
    /// The text also gives a path, which this does not judge.
    pub skips_path: bool,
    /// Boards whose counts would tell the matches apart. The first settles whether there is a mistake.
    #[serde(with = "wire")]
    pub telling: Vec<Board>,
}

impl CountsDiagnosis {
    /// A made-up count would seldom have fitted, and no mistake does.
    pub fn is_conclusive(&self) -> bool {
        !self.may_fit_by_chance() && self.not_ruled_out.is_empty() && !self.may_miss_shortest
    }

    pub fn may_fit_by_chance(&self) -> bool {
        self.chance >= Some(LIKELY_BY_CHANCE)
    }

    /// By the intended algorithm, though perhaps with the blank counted.
    pub fn is_explained(&self) -> bool {
        self.found.is_some() && matches!(self.cause, None | Some(Cause::BlankCounted))
    }
}

/// Those that would change this search's counts. The commonest is last.
fn mistakes_to_try(own: &Options) -> Vec<Cause> {
    let mut causes = Vec::new();
    if own.algorithm.uses_heuristic() {
        let other = match own.heuristic {
            Heuristic::Manhattan => Heuristic::Misplaced,
            _ => Heuristic::Manhattan,
        };
        causes = vec![Cause::OtherHeuristic(other), Cause::NoG, Cause::NoH, Cause::BlankCounted];
        causes.retain(|&it| mistakes::as_options(it, own).is_some_and(|it| it != *own));
    }
    if own.has_costs() && own.is_optimal() {
        causes.push(Cause::IgnoresCosts);
    }
    causes
}

fn is_commonest(mistake: Cause) -> bool {
    matches!(mistake, Cause::BlankCounted | Cause::IgnoresCosts)
}

/// Whether a program may print this tally under this label.
fn label_suits(label: Label, tally: Tally) -> bool {
    use Tally::{Expanded, ExpandedAndGoal, ExpandedLast, Fertile, Removed};
    let is_expanded =
        matches!(tally, Expanded | ExpandedAndGoal | ExpandedLast | Fertile | Removed);
    let is_either = matches!(tally, Tally::Calls | Tally::CallsButGoal);
    label == Label::Unclear || is_either || is_expanded == (label == Label::Expanded)
}

/// A candidate's search on the board of one row.
struct Attempt {
    row: usize,
    search: CountedSearch,
    /// The ways of counting that fit the rows before.
    fitting: Vec<Way>,
}

/// Tries each hypothesis in turn, each of its candidates in turn, and each of those on the rows in turn.
pub struct CountsJudge {
    /// The least count is first, since it rules conventions out soonest.
    rows: Vec<(Puzzle, u64)>,
    /// What a summary calls the count.
    label: Label,
    /// The numbers that the summary gives besides, as nodes generated.
    generated: Vec<u64>,
    /// The sound one is first, and the one being tried is last.
    hypotheses: Vec<Hypothesis>,
    /// Still to be tried, the next one last.
    mistakes: Vec<Cause>,
    running: Option<Attempt>,
    /// The simplest way that gives the count, whatever its label says.
    against_label: Option<Way>,
    deadline: Option<f64>,
    pub(in crate::check) diagnosis: CountsDiagnosis,
}

impl CountsJudge {
    /// There is at least one row. Those without a goal take that of `request`.
    pub fn new(request: &Request, rows: Vec<Row>, skips_path: bool) -> Result<Self, Refusal> {
        let request = request.with_boards(rows[0].boards)?;
        let row = |row: &Row| match *request.with_boards(row.boards)?.puzzle() {
            puzzle if puzzle.is_solvable() => Ok((puzzle, row.count)),
            _ => Err(Refusal::Unsolvable),
        };
        let counts = rows.iter().map(|row| row.count).collect();
        let labelled = &rows[0].labelled;
        let label = labelled.first().map_or(Label::Unclear, |it| it.label);
        let generated =
            labelled.iter().filter(|it| it.label == Label::Generated && it.label != label);
        let generated = generated.map(|it| it.value).collect();
        let mut rows = rows.iter().map(row).collect::<Result<Vec<_>, _>>()?;
        sort_by_key(&mut rows, |&(_, count)| count);
        rows.dedup();
        let diagnosis = CountsDiagnosis {
            request,
            counts,
            run: None,
            other_puzzle: None,
            found: None,
            fitting: 0,
            cause: None,
            not_ruled_out: Vec::new(),
            fits_only_against_label: false,
            chance: None,
            is_cut_short: false,
            is_out_of_time: false,
            lacks_closed_set: false,
            may_miss_shortest: false,
            skips_path,
            telling: Vec::new(),
        };
        let own = request.method().options();
        Ok(Self {
            rows,
            label,
            generated,
            hypotheses: vec![Hypothesis::new(None, &own)],
            mistakes: mistakes_to_try(&own),
            running: None,
            against_label: None,
            deadline: None,
            diagnosis,
        })
    }

    fn current(&self) -> &Hypothesis {
        &self.hypotheses[self.hypotheses.len() - 1]
    }

    fn current_mut(&mut self) -> &mut Hypothesis {
        self.hypotheses.last_mut().expect("the sound one is always there")
    }

    fn has_one_board(&self) -> bool {
        self.rows.len() == 1
    }

    /// The numbers that a made-up count could as well have been.
    fn near(&self) -> std::ops::RangeInclusive<u64> {
        let count = self.rows[0].1;
        let reach = if self.has_one_board() { (count / 5).max(3) } else { 0 };
        count.saturating_sub(reach)..=count.saturating_add(reach)
    }

    /// Begins the present candidate's search on the board of this row.
    fn begin_row(&mut self, row: usize, fitting: Vec<Way>) {
        let most = if row == 0 { *self.near().end() } else { self.rows[row].1 };
        match CountedSearch::new(&self.rows[row].0, self.current().candidate(), most) {
            Some(search) => self.running = Some(Attempt { row, search, fitting }),
            None => self.current_mut().end_turn(FAR),
        }
    }

    /// Whether a way of counting suits the count's label, and the summary's other counts.
    fn agrees(&self, counted: &Totals, (options, tally): &Way) -> bool {
        let is_given =
            |it: Tally| it.of(counted, options).is_some_and(|it| self.generated.contains(&it));
        let mut of_generated = Tally::all().filter(|&it| label_suits(Label::Generated, it));
        label_suits(self.label, *tally) && (self.generated.is_empty() || of_generated.any(is_given))
    }

    /// Keeps the ways of counting that give this row's count. While any is left, the next row is tried.
    fn end_row(&mut self, Attempt { row, search, fitting: before }: Attempt) {
        let (mut fitting, mut miss) = (Vec::new(), FAR);
        self.current_mut().has_unfinished |= search.is_out_of_memory();
        for (stop, counted) in search.ends() {
            let mut options = *self.current().candidate();
            options.stop = *stop;
            for tally in Tally::all() {
                let Some(count) = tally.of(counted, &options) else { continue };
                let (way, wanted) = ((options, tally), self.rows[row].1);
                let may_fit = match row {
                    0 => self.near().contains(&count) && self.agrees(counted, &way),
                    _ => count == wanted && before.contains(&way),
                };
                if may_fit && count == wanted {
                    fitting.push(way);
                }
                // Labels and near misses matter only on the first row.
                if row == 0 && may_fit {
                    self.current_mut().nearby_counts.insert(count);
                    miss = miss.min(count.abs_diff(wanted));
                } else if row == 0 && count == wanted && self.current().mistake.is_none() {
                    self.against_label.get_or_insert(way);
                }
            }
        }
        if row + 1 < self.rows.len() && !fitting.is_empty() {
            return self.begin_row(row + 1, fitting);
        }
        // The summed weight of one candidate's ways of counting. A clear label suits half of them.
        let tried_weight = if self.label == Label::Unclear { 5.0 } else { 2.5 };
        self.current_mut().add_fits(fitting, tried_weight);
        self.current_mut().end_turn(miss);
    }

    /// With one board: the share of the numbers near its count that the hypothesis gives.
    fn chance(&self, hypothesis: &Hypothesis) -> Option<f64> {
        let near = self.near();
        self.has_one_board()
            .then(|| hypothesis.nearby_counts.len() as f64 / (near.end() - near.start() + 1) as f64)
    }

    /// Whether the present hypothesis needs no more tries. With several boards, every candidate has one.
    fn has_seen_enough(&self) -> bool {
        let hypothesis = self.current();
        if !self.has_one_board() || !hypothesis.is_out_of_patience() {
            return hypothesis.is_all_tried();
        }
        let fits_by_chance =
            !hypothesis.fits.is_empty() && self.chance(hypothesis) >= Some(LIKELY_BY_CHANCE);
        fits_by_chance
            || hypothesis.is_all_tried()
            || hypothesis.mistake.is_some()
            || hypothesis.has_tried_the_likeliest()
            || hypothesis.are_the_rest_far()
    }

    /// Whether it explains the counts far better than the sound program does, and better than chance.
    fn is_cause(&self, hypothesis: &Hypothesis) -> bool {
        let sound = self.hypotheses[0].likelihood();
        // Any unknown bug gives a count of n about one time in n. The commonest mistakes are as common as
        // all of those together, and the others are far rarer.
        let rarity = if hypothesis.mistake.is_some_and(is_commonest) { 1.0 } else { 15.0 };
        let by_chance = if self.has_one_board() { rarity / self.rows[0].1 as f64 } else { 0.0 };
        hypothesis.likelihood() > (ODDS * sound).max(by_chance)
    }

    /// The commonest mistakes are tried for any one count. The others change a count so much that they
    /// are tried only where nothing else explains it.
    fn next_hypothesis(&mut self) -> Option<Hypothesis> {
        let is_settled = !self.hypotheses[0].fits.is_empty()
            || self.hypotheses.iter().any(|it| self.is_cause(it));
        let mistake = self.mistakes.pop()?;
        if is_settled && !(is_commonest(mistake) && self.has_one_board()) {
            return None;
        }
        let options = mistakes::as_options(mistake, &self.diagnosis.request.method().options())?;
        Some(Hypothesis::new(Some(mistake), &options))
    }

    /// Goes on with the search, or begins the next candidate or the next hypothesis. False if none is left.
    fn advance(&mut self) -> bool {
        if self.running.is_some() {
            if let Some(ended) = self.running.take_if(|it| it.search.advance()) {
                self.end_row(ended);
            }
        } else if !self.has_seen_enough() {
            let current = self.current();
            if self.has_one_board() && current.is_out_of_patience() && current.fits.is_empty() {
                self.current_mut().move_likeliest_to_front();
            }
            self.begin_row(0, Vec::new());
        } else {
            let Some(next) = self.next_hypothesis() else { return false };
            self.hypotheses.push(next);
        }
        true
    }

    fn conclude(&mut self) {
        let request = self.diagnosis.request;
        let own = request.method().options();
        let sound = &self.hypotheses[0];
        let rivals: Vec<&Hypothesis> =
            self.hypotheses[1..].iter().filter(|it| !it.fits.is_empty()).collect();
        let has_tried_enough =
            sound.is_all_tried() || self.has_one_board() && sound.are_the_rest_far();
        let is_sure = has_tried_enough && !sound.has_unfinished || !sound.fits.is_empty();
        let cause = rivals.iter().copied().find(|it| is_sure && self.is_cause(it));
        let fits = &cause.unwrap_or(sound).fits;
        let has_several_rows = !self.has_one_board();
        // One label may be loosely meant, but expanded and generated nodes must fit together.
        let may_be_loose = self.generated.is_empty() && !has_several_rows && rivals.is_empty();
        let loosely = if may_be_loose { self.against_label } else { None };
        let as_match = |(options, tally): Way| {
            let method = candidates::method(&options, request.method());
            Some(Match { request: request.with_method(method).ok()?, tally })
        };
        let rival_fits = cause.or(rivals.first().copied()).map_or(&[][..], |it| &it.fits);
        self.diagnosis = CountsDiagnosis {
            found: fits.first().copied().or(loosely).and_then(as_match),
            fitting: fits.len().max(usize::from(loosely.is_some())),
            cause: cause.and_then(|it| it.mistake),
            not_ruled_out: match cause {
                Some(_) => Vec::new(),
                None => rivals.iter().filter_map(|it| it.mistake).collect(),
            },
            fits_only_against_label: fits.is_empty() && self.against_label.is_some(),
            chance: self.chance(sound),
            is_cut_short: !sound.is_all_tried() || sound.has_unfinished,
            may_miss_shortest: has_several_rows
                && cause.is_none()
                && own.is_optimal()
                && !fits.is_empty()
                && fits.iter().all(|it| !keeps_best_paths(&it.0)),
            lacks_closed_set: has_several_rows
                && !fits.is_empty()
                && !repeats_by_design(&own)
                && fits.iter().all(|(it, _)| it.duplicates_in_effect().is_tree_search()),
            telling: if self.rows.len() < BOARDS_OFFERED {
                telling_apart(&request, &sound.fits, rival_fits)
            } else {
                Vec::new()
            },
            is_out_of_time: self.diagnosis.is_out_of_time && !is_sure,
            ..self.diagnosis.clone()
        };
    }
}

impl Study for CountsJudge {
    type Findings = Box<CountsDiagnosis>;

    fn step(&mut self, clock: Clock) -> Result<bool, Refusal> {
        if self.diagnosis.other_puzzle.is_some() {
            return Ok(true);
        }
        if let Some(limit) = self.diagnosis.request.method().time_limit {
            let now = clock();
            self.diagnosis.is_out_of_time =
                now > *self.deadline.get_or_insert(now + f64::from(limit));
        }
        self.current_mut().steps = self.current().steps.saturating_add(1);
        let is_done = self.diagnosis.is_out_of_time || !self.advance();
        if is_done {
            self.conclude();
        }
        Ok(is_done)
    }

    /// How many hypotheses will be tried is unknown, so the first fills half of the bar, the next a quarter, and so on.
    fn part_done(&self) -> f64 {
        let left = 0.5f64.powi(self.hypotheses.len() as i32 - 1);
        1.0 - left + left / 2.0 * self.current().part_tried()
    }

    fn findings(&self, is_done: bool) -> Option<Self::Findings> {
        is_done.then(|| Box::new(self.diagnosis.clone()))
    }
}
