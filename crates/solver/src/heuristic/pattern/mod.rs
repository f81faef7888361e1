//! Additive pattern tables, for boards of up to 16 cells.
//!
//! The tiles are split into groups. A table gives the moves that one group's own tiles must make,
//! with all other tiles alike and free to move. No move is counted twice, so the groups add up to
//! an admissible estimate (Felner, Korf and Hanan 2004). Each table also knows which pocket of free
//! cells the blank is in, and keeps one bit per entry (Clausecker and Reinefeld 2019).

mod layout;
mod store;
mod table;

use std::sync::Arc;

pub(crate) use store::{build_some, progress};
use table::{Placing, Table};

use super::IncrementalHeuristic;
use crate::board::Slide;
use crate::{Board, Size};

pub(super) const MOST_CELLS: usize = 16;
const MOST_GROUPS: usize = 3;

/// The ways to turn or mirror a board onto itself, as maps of cells.
fn symmetries(size: Size) -> impl Iterator<Item = [u8; MOST_CELLS]> {
    (0..if size.rows() == size.cols() { 8 } else { 4 }).map(move |kind| {
        std::array::from_fn(|cell| {
            let (row, col) = size.place(cell % size.cells());
            let row = if kind & 1 == 0 { row } else { size.rows() - 1 - row };
            let col = if kind & 2 == 0 { col } else { size.cols() - 1 - col };
            (if kind & 4 == 0 { row * size.cols() + col } else { col * size.cols() + row }) as u8
        })
    })
}

/// Tables are made for the goal turned so that its blank is as near the first cell as can be. On
/// 4×4 that leaves three sets: for a corner, an edge and a centre blank.
fn turned_blank(goal: &Board) -> usize {
    symmetries(goal.size()).map(|turn| turn[goal.blank()].into()).min().unwrap_or_default()
}

/// Each group's goal cells.
fn groups(size: Size, blank: usize) -> Vec<Vec<u8>> {
    let mut cells: Vec<u8> = (0..size.cells() as u8).collect();
    if (size.rows(), size.cols()) == (4, 4) {
        // The best of several that were tried on Korf's instances, for all three places of the blank.
        cells = vec![0, 1, 2, 3, 4, 5, 6, 8, 9, 10, 12, 13, 14, 7, 11, 15];
    } else if size.cols() > size.rows() {
        // Groups that are compact blocks get in each other's way least.
        let column_by_column = |at: usize| at % size.rows() * size.cols() + at / size.rows();
        cells = (0..size.cells()).map(|at| column_by_column(at) as u8).collect();
    }
    cells.retain(|&cell| usize::from(cell) != blank);
    cells.chunks(if size.cells() <= 9 { 4 } else { 6 }).map(<[u8]>::to_vec).collect()
}

/// One way to look a board up: turned, and with its tiles sorted into groups.
#[derive(Clone, Copy)]
struct View {
    turn: [u8; MOST_CELLS],
    /// Each tile's group, and its goal cell once turned.
    group: [u8; MOST_CELLS],
    home: [u8; MOST_CELLS],
}

/// The tables for one goal.
#[derive(Clone)]
pub(crate) struct Patterns {
    tables: Arc<[Table]>,
    /// Two if the goal's blank lies on a line of symmetry: the mirrored board is just as far from
    /// the goal, so the larger estimate holds.
    views: Vec<View>,
}

impl Patterns {
    /// Builds whatever part of the tables is still missing.
    pub fn new(goal: &Board) -> Self {
        let (blank, homes) = (turned_blank(goal), goal.homes());
        let groups = groups(goal.size(), blank);
        let view = |turn: [u8; MOST_CELLS]| {
            let home: [u8; MOST_CELLS] = std::array::from_fn(|tile| turn[usize::from(homes[tile])]);
            let group =
                home.map(|home| groups.iter().position(|it| it.contains(&home)).unwrap_or(0) as u8);
            View { turn, group, home }
        };
        let turns = symmetries(goal.size()).filter(|turn| usize::from(turn[goal.blank()]) == blank);
        Self { tables: store::finished(goal), views: turns.take(2).map(view).collect() }
    }

    fn placings(&self, view: &View, board: &Board) -> [Placing; MOST_GROUPS] {
        let mut placings = [Placing::default(); MOST_GROUPS];
        for (group, table) in self.tables.iter().enumerate() {
            let mut homes = [None; MOST_CELLS];
            for (cell, &tile) in board.cells().iter().enumerate() {
                let is_member = tile != 0 && usize::from(view.group[usize::from(tile)]) == group;
                homes[usize::from(view.turn[cell])] =
                    is_member.then_some(view.home[usize::from(tile)]);
            }
            placings[group] = table.look_up(&homes, view.turn[board.blank()].into());
        }
        placings
    }

    #[inline(never)]
    pub fn of(&self, board: &Board) -> u32 {
        self.views.iter().map(|view| sum(&self.placings(view, board))).max().unwrap_or(0)
    }

    /// Each group's tiles and moves, in the view that gives the most.
    pub fn parts(&self, board: &Board) -> impl Iterator<Item = (impl Iterator<Item = u8>, u32)> {
        let views = self.views.iter().map(|view| (view, self.placings(view, board)));
        let (tiles, best) =
            (1..board.size().cells() as u8, views.max_by_key(|(_, placings)| sum(placings)));
        best.into_iter().flat_map(move |(view, placings)| {
            let tiles = tiles.clone();
            (0..).zip(placings).map(move |(group, placing)| {
                (
                    tiles.clone().filter(move |&tile| view.group[usize::from(tile)] == group),
                    placing.moves,
                )
            })
        })
    }

    pub fn bytes(&self) -> usize {
        let before = |at: usize| self.tables[..at].last();
        self.tables.iter().enumerate().map(|(at, table)| table.bytes(before(at))).sum()
    }
}

fn sum(placings: &[Placing; MOST_GROUPS]) -> u32 {
    placings.iter().map(|placing| placing.moves).sum()
}

/// Follows one board through its moves, so that each costs one look-up a view.
#[derive(Clone)]
pub(crate) struct IncrementalPatterns {
    patterns: Patterns,
    placings: [[Placing; MOST_GROUPS]; 2],
}

/// For each view: the group that moved, and its placing.
pub(crate) type Change = [(u8, Placing); 2];

impl IncrementalPatterns {
    pub fn new(patterns: Patterns, board: &Board) -> Self {
        let placings = |view| patterns.views.get(view).map(|view| patterns.placings(view, board));
        let placings = [0, 1].map(|view| placings(view).unwrap_or_default());
        Self { placings, patterns }
    }
}

impl IncrementalHeuristic for IncrementalPatterns {
    type Change = Change;

    fn of(&self, board: &Board) -> u32 {
        self.patterns.of(board)
    }

    #[inline(always)]
    fn look_ahead(&self, _h: u32, slide: Slide, _board: &Board, enough: u32) -> (u32, Change) {
        let (mut h, mut change) = (0, Change::default());
        for (at, view) in self.patterns.views.iter().take(2).enumerate() {
            let group = view.group[usize::from(slide.tile) % MOST_CELLS];
            let (from, to) = (view.turn[slide.from % MOST_CELLS], view.turn[slide.to % MOST_CELLS]);
            let before = self.placings[at][usize::from(group)];
            let after =
                self.patterns.tables[usize::from(group)].after(before, from.into(), to.into());
            change[at] = (group, after);
            h = h.max(sum(&self.placings[at]) + after.moves - before.moves);
            // A sum changes by one, so a sum that rises past the bound is the larger of the two.
            if h > enough {
                break;
            }
        }
        (h, change)
    }

    #[inline]
    fn exchange(&mut self, change: &mut Change) {
        for (placings, (group, placing)) in self.placings.iter_mut().zip(change) {
            std::mem::swap(&mut placings[usize::from(*group)], placing);
        }
    }

    fn bytes(&self) -> usize {
        self.patterns.bytes()
    }
}
