//! All 181,440 boards of a 3×3 puzzle, grouped by their distances from the start and to the goal,
//! and the step at which a search first reached each.

use jiugong_solver::{Board, DistanceTable, Event, Fate, Search, Side, Size, Status};
use serde::{Deserialize, Serialize};

use crate::boards::as_number;
use crate::request::Request;

/// Distances run from 0 to 31.
pub const SIDE: usize = 32;
/// Only IDA* and IDS go on for longer, mostly over boards that they have seen.
const MOST_STEPS: u32 = 1_000_000;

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

    /// Those of the reached boards that some shortest solution goes through.
    pub fn reached_on_shortest_paths(&self) -> u32 {
        // The start alone is 0 from the start, so its place is its distance to the goal.
        let length = self.places.iter().position(|[boards, ..]| *boards > 0).unwrap_or(0);
        let places = (0..=length).filter_map(|from| self.places.get(from * SIDE + length - from));
        places.map(|[_, forward, backward]| forward + backward).sum()
    }
}

pub struct Map {
    search: Search,
    tables: [DistanceTable; 2],
    /// The distances from the start that have been counted into `totals`.
    counted: u32,
    totals: Vec<u32>,
    /// For each place and side: the steps at which boards were reached, and each board [`as_number`].
    reached: Vec<[Vec<(u32, u32)>; 2]>,
    /// By [`index`].
    is_reached: Vec<bool>,
    step: u32,
}

impl Map {
    /// `None` unless the puzzle is 3×3 and solvable, and each move costs 1: a map is drawn round the
    /// shortest paths.
    pub fn new(request: &Request) -> Option<Self> {
        if request.method().has_costs() {
            return None;
        }
        let puzzle = request.puzzle();
        let mut map = Self {
            tables: [DistanceTable::new(puzzle.start())?, DistanceTable::new(puzzle.goal())?],
            search: puzzle.is_solvable().then(|| request.search())?,
            counted: 0,
            totals: vec![0; SIDE * SIDE],
            reached: vec![Default::default(); SIDE * SIDE],
            is_reached: vec![false; 362_880],
            step: 0,
        };
        for (root, board) in map.search.roots().iter().zip([puzzle.start(), puzzle.goal()]) {
            map.reach(0, board, root.side);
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
        let (mut step, mut produced) = (self.step, Vec::new());
        self.search.observe((MOST_STEPS - step).min(20_000).into(), &mut |event| match event {
            Event::Expanded { .. } => step += 1,
            Event::Generated { node, board, fate: Fate::New | Fate::CutOff, .. }
                if !self.is_reached[index(&board)] =>
            {
                produced.push((step, board, node.side));
            }
            _ => {}
        });
        for (step, board, side) in produced {
            self.reach(step, &board, side);
        }
        self.step = step;
    }

    fn reach(&mut self, step: u32, board: &Board, side: Side) {
        if !std::mem::replace(&mut self.is_reached[index(board)], true)
            && let Some(place) = self.place(board)
        {
            self.reached[place][side as usize].push((step, as_number(board)));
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
