//! One heuristic on all 181,440 boards, nearest to the goal first.

use jiugong_solver::{Board, Direction, DistanceTable, Estimator, Heuristic};
use serde::{Deserialize, Serialize};

use crate::names::Named;
use crate::refusal::Refusal;
use crate::request::Request;
use crate::solving::Clock;
use crate::study::Study;

const BOARDS: u32 = 181_440;
const BOARDS_PER_STEP: usize = 256;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Audited {
    /// Only its goal and its heuristic matter.
    pub request: Request,
    /// The number of boards, by true distance and then by h, rounded down.
    pub boards: Vec<Vec<u32>>,
    /// By true distance: the least h, the sum of all and the greatest, with their fractions.
    pub exact: Vec<[f64; 3]>,
    /// h is above the true distance.
    pub inadmissible: Faults,
    /// h falls by more than 1 in one move.
    pub inconsistent: Faults,
    /// For each heuristic: whether the audited one is ever lower, and whether it is ever higher.
    others: Vec<[bool; 2]>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Faults {
    pub boards: u32,
    pub smallest: Option<Counterexample>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Counterexample {
    /// It starts from the board at fault.
    pub request: Request,
    pub h: u32,
    /// The true distance, or the neighbour's h.
    pub against: u32,
}

pub struct Audit {
    audited: Audited,
    estimators: Vec<Estimator>,
    /// What is left of the greatest distance so far.
    waiting: Vec<Board>,
}

impl Audit {
    pub fn new(request: Request) -> Self {
        let audited = Audited {
            request,
            boards: Vec::new(),
            exact: Vec::new(),
            inadmissible: Faults::default(),
            inconsistent: Faults::default(),
            others: vec![[false; 2]; Heuristic::ALL.len()],
        };
        Self { audited, estimators: Vec::new(), waiting: Vec::new() }
    }

    fn examine(&mut self, board: &Board) -> Result<(), Refusal> {
        let Self { audited, estimators, .. } = self;
        let (request, distance) = (audited.request, audited.boards.len() - 1);
        let own = Heuristic::all().position(|it| it == audited.heuristic()).unwrap_or_default();
        let estimate = |which: usize, board: &Board| estimators[which].estimate(board).unwrap_or(0);
        let h = estimate(own, board);

        let by_h = &mut audited.boards[distance];
        by_h.resize(by_h.len().max(h as usize + 1), 0);
        by_h[h as usize] += 1;
        let exact = estimators[own].exactly(board);
        let [least, sum, most] = audited.exact[distance];
        audited.exact[distance] = [least.min(exact), sum + exact, most.max(exact)];

        for (which, [is_lower, is_higher]) in audited.others.iter_mut().enumerate() {
            if !(*is_lower && *is_higher) {
                let other = estimators[which].exactly(board);
                (*is_lower, *is_higher) = (*is_lower || exact < other, *is_higher || exact > other);
            }
        }

        let neighbours = Direction::ALL.into_iter().filter_map(|direction| board.after(direction));
        let lowest = neighbours.map(|next| estimate(own, &next)).min().unwrap_or(h);
        for (faults, against, slack) in [
            (&mut audited.inadmissible, distance as u32, 0),
            (&mut audited.inconsistent, lowest, 1),
        ] {
            faults.boards += u32::from(h > against + slack);
            if faults.boards == 1 && faults.smallest.is_none() {
                let request = request.with_boards((*board, None))?;
                faults.smallest = Some(Counterexample { request, h, against });
            }
        }
        Ok(())
    }
}

impl Study for Audit {
    type Findings = Box<Audited>;

    fn step(&mut self, _clock: Clock) -> Result<bool, Refusal> {
        let goal = *self.audited.request.puzzle().goal();
        let table = DistanceTable::new(&goal).ok_or(Refusal::NeedsThree)?;
        if let Some(heuristic) = Heuristic::all().nth(self.estimators.len()) {
            self.estimators.push(Estimator::new(heuristic, &goal).or(Err(Refusal::NeedsThree))?);
        } else if self.waiting.is_empty() {
            self.waiting = table.boards_at(self.audited.boards.len() as u32).collect();
            if self.waiting.is_empty() {
                return Ok(true);
            }
            self.audited.boards.push(Vec::new());
            self.audited.exact.push([f64::INFINITY, 0.0, 0.0]);
        } else {
            for board in self.waiting.split_off(self.waiting.len().saturating_sub(BOARDS_PER_STEP))
            {
                self.examine(&board)?;
            }
        }
        Ok(false)
    }

    fn part_done(&self) -> f64 {
        f64::from(self.audited.boards.iter().flatten().sum::<u32>()) / f64::from(BOARDS)
    }

    fn findings(&self, is_done: bool) -> Option<Self::Findings> {
        is_done.then(|| Box::new(self.audited.clone()))
    }
}

/// The sum of h over boards that are counted by h.
fn sum_of_h(by_h: &[u32]) -> f64 {
    (0..).zip(by_h).map(|(h, &boards)| f64::from(h * boards)).sum()
}

impl Audited {
    pub fn heuristic(&self) -> Heuristic {
        self.request.method().options().heuristic
    }

    pub fn mean_h(&self) -> f64 {
        self.exact.iter().map(|[_, sum, _]| sum).sum::<f64>() / f64::from(BOARDS)
    }

    pub fn mean_distance(&self) -> f64 {
        let by_distance: Vec<u32> = self.boards.iter().map(|by_h| by_h.iter().sum()).collect();
        sum_of_h(&by_distance) / f64::from(BOARDS)
    }

    /// The heuristics that it is never below.
    pub fn dominates(&self) -> Vec<Heuristic> {
        self.others_where([false, true])
    }

    pub fn dominated_by(&self) -> Vec<Heuristic> {
        self.others_where([true, false])
    }

    fn others_where(&self, wanted: [bool; 2]) -> Vec<Heuristic> {
        let found = Heuristic::all().zip(&self.others).filter(|(_, it)| **it == wanted);
        found.map(|(heuristic, _)| heuristic).collect()
    }
}
