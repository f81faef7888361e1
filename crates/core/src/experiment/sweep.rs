//! Several methods on many puzzles.

use std::rc::Rc;

use jiugong_solver::{Board, Size};
use serde::{Deserialize, Serialize};

use super::boards::{Sample, at_depth};
use super::means::Means;
use crate::outcome::{Ending, Outcome};
use crate::read::feed::EntryFeed;
use crate::refusal::Refusal;
use crate::request::Request;
use crate::solving::{Clock, Solving};
use crate::study::{Share, Study};

const MOST_ROWS_PEEKED: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Seeded(Sample),
    File(Rc<str>),
}

/// One puzzle: `auto`, which finds its depth, and then each entrant.
struct Round {
    line: usize,
    requests: Vec<Request>,
    outcomes: Vec<Outcome>,
    solving: Solving,
}

enum Supply {
    Seeded { sample: Sample, depths_begun: usize, boards: Vec<Board> },
    File(Box<EntryFeed>),
}

pub struct Sweep {
    means: Means,
    supply: Supply,
    round: Option<Round>,
    /// The first puzzle's size. A mean over several sizes would mean nothing.
    size: Option<Size>,
    share: Share,
    /// Puzzles and bad rows, of every share.
    met: usize,
}

/// Each entrant on a file's first puzzle, whose size all the rest must have.
pub fn first_requests(entrants: &[Request], file: &Rc<str>) -> Option<Vec<Request>> {
    let boards =
        EntryFeed::new(file.clone()).take(MOST_ROWS_PEEKED).find_map(|it| it.boards.ok())?;
    entrants.iter().map(|it| it.with_boards(boards).ok()).collect()
}

impl Sweep {
    pub fn new(entrants: Vec<Request>, source: Source, share: Share) -> Self {
        let mut means = Means { entrants, ..Means::default() };
        let supply = match source {
            Source::Seeded(sample) => {
                means.sample = Some(sample);
                Supply::Seeded { sample, depths_begun: 0, boards: Vec::new() }
            }
            Source::File(text) => Supply::File(Box::new(EntryFeed::new(text))),
        };
        Self { means, supply, round: None, size: None, share, met: 0 }
    }

    /// Each entrant on these boards.
    fn requests(&mut self, boards: (Board, Option<Board>)) -> Result<Vec<Request>, Refusal> {
        let found = boards.0.size();
        let size = *self.size.get_or_insert(found);
        if found != size {
            return Err(Refusal::OtherSize(found, size));
        }
        self.means.entrants.iter().map(|entrant| entrant.with_boards(boards)).collect()
    }

    /// Returns whether there was another puzzle.
    fn begin_round(&mut self) -> Result<bool, Refusal> {
        let goal = *self.means.entrants[0].puzzle().goal();
        let (line, boards) = match &mut self.supply {
            Supply::File(entries) => match entries.next() {
                Some(entry) => (entry.line, entry.boards),
                None => return Ok(false),
            },
            Supply::Seeded { sample, depths_begun, boards } => {
                let Some(start) = boards.pop() else {
                    let Some(&depth) = sample.depths.all().get(*depths_begun) else {
                        return Ok(false);
                    };
                    *boards = at_depth(&goal, depth, sample.count as usize, sample.seed)?;
                    *depths_begun += 1;
                    return Ok(true);
                };
                (0, Ok((start, None)))
            }
        };
        self.met += 1;
        match boards.and_then(|boards| self.requests(boards)) {
            _ if !self.share.has(self.met) => {}
            Ok(requests) => {
                let solving = Solving::new(requests[0].automatic().counting_moves());
                self.round = Some(Round { line, requests, outcomes: Vec::new(), solving });
            }
            Err(refusal) => self.means.leave_out(refusal.at_line(line)),
        }
        Ok(true)
    }
}

impl Study for Sweep {
    type Findings = Means;

    fn step(&mut self, clock: Clock) -> Result<bool, Refusal> {
        let Some(round) = &mut self.round else {
            let is_done = !self.begin_round()?;
            let is_empty = self.met == 0;
            return match self.supply {
                Supply::File(_) if is_done && is_empty => Err(Refusal::NoBoard),
                Supply::Seeded { sample, .. } if is_done && is_empty => {
                    Err(Refusal::TooFewBoards { depth: sample.depths.first, boards: 0 })
                }
                _ => Ok(is_done),
            };
        };
        let Some(outcome) = round.solving.step(clock) else { return Ok(false) };
        outcome.checked(&round.requests[round.outcomes.len().saturating_sub(1)])?;
        round.outcomes.push(outcome);
        match (round.outcomes[0].ending, round.requests.get(round.outcomes.len() - 1)) {
            (Ending::Solved, Some(&next)) => {
                round.solving = Solving::new(next);
                return Ok(false);
            }
            (Ending::Solved, None) => {
                self.means.add(round.outcomes[0].lower_bound, &round.outcomes[1..])
            }
            (Ending::Unsolvable, _) => {
                self.means.leave_out(Refusal::Unsolvable.at_line(round.line))
            }
            _ => self.means.leave_out(Refusal::DepthUnknown.at_line(round.line)),
        }
        self.round = None;
        Ok(false)
    }

    fn part_done(&self) -> f64 {
        match &self.supply {
            Supply::File(entries) => entries.lines.part_done(),
            Supply::Seeded { sample, depths_begun, boards } => {
                let left = boards.len() as f64 / f64::from(sample.count);
                (*depths_begun as f64 - left) / sample.depths.all().len() as f64
            }
        }
    }

    fn findings(&self, _is_done: bool) -> Option<Self::Findings> {
        Some(self.means.clone())
    }
}
