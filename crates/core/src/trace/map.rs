//! All 181,440 boards of a 3×3 puzzle, grouped by their distances from the start and to the goal,
//! and the step at which a search first reached each.

use jiugong_solver::{Board, DistanceTable, Event, Fate, Search, Size, Status};
use serde::{Deserialize, Serialize};

use super::{is_deepening, spelled_out};
use crate::request::Request;

/// Distances run from 0 to 31.
pub const SIDE: usize = 32;
/// Only IDA* and IDS go on for longer, mostly over boards that they have seen.
pub const MOST_STEPS: u32 = 1_000_000;

/// How many boards each place has, and how many the start's side and the goal's have reached.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Shading {
    pub places: Vec<[u32; 3]>,
    /// Whether the search went on past [`MOST_STEPS`].
    pub is_partial: bool,
}

impl Shading {
    pub fn reached(&self) -> u32 {
        self.places.iter().map(|[_, forward, backward]| forward + backward).sum()
    }
}

pub struct Map {
    search: Search,
    tables: [DistanceTable; 2],
    /// The distances from the start that have been counted into `totals`.
    counted: u32,
    totals: Vec<u32>,
    /// For each place and side: the steps at which boards were reached, and their codes.
    reached: Vec<[Vec<(u32, u32)>; 2]>,
    /// For each board: 0 if not reached, or 1 + its side.
    sides: Vec<u8>,
    /// The board whose successors come next is on top. Only IDA* and IDS keep more than it.
    stack: Vec<Board>,
    is_deepening: bool,
    step: u32,
}

impl Map {
    /// `None` unless the puzzle is 3×3 and solvable.
    pub fn new(request: &Request) -> Option<Self> {
        let (request, puzzle) = (spelled_out(request), request.puzzle());
        let options = request.method().options();
        let mut map = Self {
            tables: [DistanceTable::new(puzzle.start())?, DistanceTable::new(puzzle.goal())?],
            search: puzzle.is_solvable().then(|| request.search())?,
            counted: 0,
            totals: vec![0; SIDE * SIDE],
            reached: vec![Default::default(); SIDE * SIDE],
            sides: vec![0; 362_880],
            stack: vec![*puzzle.start()],
            is_deepening: is_deepening(&options),
            step: 0,
        };
        map.reach(puzzle.start(), 0);
        if options.algorithm == jiugong_solver::Algorithm::Bidirectional {
            map.reach(puzzle.goal(), 1);
        }
        Some(map)
    }

    /// The distance from the start times [`SIDE`], plus the distance to the goal.
    pub fn place(&self, board: &Board) -> Option<usize> {
        Some(
            self.tables[0].distance(board)? as usize * SIDE
                + self.tables[1].distance(board)? as usize,
        )
    }

    pub fn is_recording(&self) -> bool {
        self.counted < SIDE as u32
            || *self.search.status() == Status::Running && self.step < MOST_STEPS
    }

    /// Does a few milliseconds of the work.
    pub fn record(&mut self) {
        for distance in self.counted..(self.counted + 8).min(SIDE as u32) {
            for board in self.tables[0].boards_at(distance) {
                self.totals[distance as usize * SIDE
                    + self.tables[1].distance(&board).unwrap_or(0) as usize] += 1;
            }
            self.counted += 1;
        }
        let mut events = Vec::new();
        self.search
            .observe((MOST_STEPS - self.step).min(20_000).into(), &mut |event| events.push(event));
        let mut side = 0;
        for event in events {
            let top = self.stack.len() - 1;
            match event {
                Event::Expanded { node, .. } => {
                    self.step += 1;
                    self.stack[top] = self.search.board(node.id).unwrap_or(self.stack[top]);
                    side = self.sides[index(&self.stack[top])] - 1;
                }
                Event::Generated { direction, fate: fate @ (Fate::New | Fate::CutOff), .. } => {
                    let Some(board) = self.stack[top].after(direction) else { continue };
                    self.reach(&board, side);
                    self.stack.extend((self.is_deepening && fate == Fate::New).then_some(board));
                }
                Event::Backtracked => self.stack.truncate(top),
                _ => {}
            }
        }
    }

    fn reach(&mut self, board: &Board, side: u8) {
        if self.sides[index(board)] == 0
            && let Some(place) = self.place(board)
        {
            self.sides[index(board)] = 1 + side;
            let code = board.cells().iter().fold(0, |code, &tile| code * 9 + u32::from(tile));
            self.reached[place][usize::from(side)].push((self.step, code));
        }
    }

    fn reached_by(&self, place: usize, step: usize) -> [&[(u32, u32)]; 2] {
        self.reached[place]
            .each_ref()
            .map(|all| &all[..all.partition_point(|&(at, _)| at as usize <= step)])
    }

    pub fn shading(&self, step: usize) -> Shading {
        let counts = |place| {
            let [forward, backward] =
                self.reached_by(place, step).map(|boards| boards.len() as u32);
            [self.totals[place], forward, backward]
        };
        let is_partial = self.step == MOST_STEPS && step > MOST_STEPS as usize;
        Shading { places: (0..SIDE * SIDE).map(counts).collect(), is_partial }
    }

    /// The board that the search reached last in a place.
    pub fn latest(&self, place: usize, step: usize) -> Option<Board> {
        self.reached.get(place)?;
        let &(_, code) = self.reached_by(place, step).into_iter().filter_map(<[_]>::last).max()?;
        let cells: Vec<u8> = (0..9).rev().map(|power| (code / 9u32.pow(power) % 9) as u8).collect();
        Board::new(Size::THREE, &cells).ok()
    }
}

/// A 3×3 board's place among all 9! orders of its cells.
fn index(board: &Board) -> usize {
    let (mut index, mut used) = (0, 0u32);
    for (cell, &tile) in board.cells().iter().enumerate() {
        index = index * (9 - cell) + usize::from(tile)
            - (used & ((1 << tile) - 1)).count_ones() as usize;
        used |= 1 << tile;
    }
    index
}
