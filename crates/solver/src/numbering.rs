//! Numbers for states, so that what a search knows about them fits in flat arrays.
//!
//! | Type | Numbers | By |
//! | --- | --- | --- |
//! | [`HashedStates`] | any states | a `HashMap` |
//! | [`HashedBoards`] | boards, in a byte a cell | a hash table of its own |
//! | [`MetRanks`] | the ranks that a search meets | an array |
//! | [`Ranking`] | 3×3 boards, with nothing stored | their rank |

use std::cell::Cell;
use std::cmp::Ordering;
use std::collections::HashMap;
use std::hash::Hash;

use crate::memory::{array_bytes, vec_bytes};
use crate::ranking::Ranking;
use crate::{Board, Size};

pub(crate) trait Numbering<S> {
    /// Whether every state has its number from the outset, rather than from when it is first met.
    const IS_FIXED: bool = false;

    /// A state that is met for the first time gets the next number.
    fn number(&mut self, state: &S) -> u32;

    fn state(&self, number: u32) -> S;

    /// For a number that came from outside the crate.
    fn checked_state(&self, number: u32) -> Option<S> {
        (Self::slot(number) < self.slots()).then(|| self.state(number))
    }

    /// How many states have numbers.
    fn slots(&self) -> usize;

    /// A number's place in an array of [`Numbering::slots`] items.
    #[inline]
    fn slot(number: u32) -> usize {
        number as usize
    }

    /// The order of two states in a dictionary.
    fn compare(&self, a: u32, b: u32) -> Ordering;

    /// A short cut to that order: a state with a lesser key comes first. Equal keys say nothing.
    fn sort_key(&self, _number: u32) -> u64 {
        0
    }

    /// The same among the successors of one state, from 0 to 3.
    fn place_among_siblings(&self, _parent: u32, _child: u32) -> u32 {
        0
    }

    /// The bytes held once `more` further states are numbered. Shared tables are not counted.
    fn bytes(&self, more: usize) -> usize;
}

#[derive(Clone)]
pub(crate) struct HashedStates<S> {
    numbers: HashMap<S, u32>,
    states: Vec<S>,
}

impl<S> HashedStates<S> {
    pub fn new() -> Self {
        Self { numbers: HashMap::new(), states: Vec::new() }
    }
}

impl<S: Clone + Hash + Ord> Numbering<S> for HashedStates<S> {
    fn number(&mut self, state: &S) -> u32 {
        *self.numbers.entry(state.clone()).or_insert_with(|| {
            self.states.push(state.clone());
            self.states.len() as u32 - 1
        })
    }

    fn state(&self, number: u32) -> S {
        self.states[number as usize].clone()
    }

    fn slots(&self) -> usize {
        self.states.len()
    }

    fn compare(&self, a: u32, b: u32) -> Ordering {
        self.states[a as usize].cmp(&self.states[b as usize])
    }

    fn bytes(&self, more: usize) -> usize {
        vec_bytes(&self.states, more)
            + array_bytes::<(S, u32)>(self.numbers.capacity(), self.numbers.len() + more)
    }
}

/// Boards are kept in pages, so that growing never copies them or doubles their memory.
const BOARDS_PER_PAGE: usize = 64;
const EMPTY: u32 = u32::MAX;

#[derive(Clone)]
pub(crate) struct HashedBoards {
    size: Size,
    pages: Vec<Vec<u8>>,
    len: usize,
    /// A hash table of numbers with linear probing, at most half full.
    table: Vec<u32>,
}

impl HashedBoards {
    pub fn new(size: Size) -> Self {
        Self { size, pages: Vec::new(), len: 0, table: vec![EMPTY; 16] }
    }

    fn cells(&self, number: u32) -> &[u8] {
        let (page, index) = (number as usize / BOARDS_PER_PAGE, number as usize % BOARDS_PER_PAGE);
        &self.pages[page][index * self.size.cells()..][..self.size.cells()]
    }

    /// The place that holds these cells, or the empty one where they belong.
    fn find(&self, cells: &[u8]) -> usize {
        let hash = cells.chunks(4).fold(0u64, |hash, chunk| {
            let word = chunk.iter().fold(0, |word, &tile| word << 8 | u64::from(tile));
            (hash.rotate_left(26) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        });
        let mask = self.table.len() - 1;
        let mut place = (hash >> 32) as usize & mask;
        while self.table[place] != EMPTY && self.cells(self.table[place]) != cells {
            place = (place + 1) & mask;
        }
        place
    }

    fn grow_table(&mut self) {
        let places = 2 * self.table.len();
        self.table.clear();
        self.table.resize(places, EMPTY);
        for number in 0..self.len as u32 {
            let place = self.find(self.cells(number));
            self.table[place] = number;
        }
    }
}

impl Numbering<Board> for HashedBoards {
    fn number(&mut self, board: &Board) -> u32 {
        let place = self.find(board.cells());
        if self.table[place] != EMPTY {
            return self.table[place];
        }
        if self.len.is_multiple_of(BOARDS_PER_PAGE) {
            self.pages.push(Vec::with_capacity(BOARDS_PER_PAGE * self.size.cells()));
        }
        self.pages[self.len / BOARDS_PER_PAGE].extend_from_slice(board.cells());
        let number = self.len as u32;
        self.table[place] = number;
        self.len += 1;
        if 2 * self.len > self.table.len() {
            self.grow_table();
        }
        number
    }

    #[inline(never)]
    fn state(&self, number: u32) -> Board {
        let cells = self.cells(number);
        Board::from_fn(self.size, |cell| cells[cell])
    }

    fn slots(&self) -> usize {
        self.len
    }

    fn compare(&self, a: u32, b: u32) -> Ordering {
        self.cells(a).cmp(self.cells(b))
    }

    fn bytes(&self, more: usize) -> usize {
        let pages = (self.len + more).div_ceil(BOARDS_PER_PAGE);
        pages * BOARDS_PER_PAGE * self.size.cells()
            + vec_bytes(&self.pages, pages - self.pages.len())
            + array_bytes::<u32>(self.table.capacity(), 2 * (self.len + more))
    }
}

/// Numbers that run on from 0, so that a short search has short arrays.
#[derive(Clone)]
pub(crate) struct MetRanks {
    ranking: Ranking,
    /// By [`Ranking::slot`]. An entry counts only if `ranks` bears it out, so none has to be cleared.
    numbers: Vec<u32>,
    ranks: Vec<u32>,
}

thread_local! {
    /// The array of the last that was dropped. Making one takes longer than a short search does.
    static SPARE: Cell<Vec<u32>> = Cell::default();
}

impl MetRanks {
    pub fn new(ranking: Ranking) -> Self {
        let mut numbers = SPARE.take();
        numbers.resize(Ranking::STATES, 0);
        Self { ranking, numbers, ranks: Vec::new() }
    }
}

impl Drop for MetRanks {
    fn drop(&mut self) {
        SPARE.set(std::mem::take(&mut self.numbers));
    }
}

impl Numbering<u32> for MetRanks {
    #[inline]
    fn number(&mut self, rank: &u32) -> u32 {
        let number = &mut self.numbers[Ranking::slot(*rank)];
        if self.ranks.get(*number as usize) != Some(rank) {
            *number = self.ranks.len() as u32;
            self.ranks.push(*rank);
        }
        *number
    }

    #[inline]
    fn state(&self, number: u32) -> u32 {
        self.ranks[number as usize]
    }

    #[inline]
    fn slots(&self) -> usize {
        self.ranks.len()
    }

    fn compare(&self, a: u32, b: u32) -> Ordering {
        if a == b { Ordering::Equal } else { self.sort_key(a).cmp(&self.sort_key(b)) }
    }

    fn sort_key(&self, number: u32) -> u64 {
        let rank = self.state(number);
        let tile =
            |cell| if cell == Ranking::blank(rank) { 0 } else { self.ranking.tile_in(rank, cell) };
        (0..9).fold(0, |key, cell| key << 4 | u64::from(tile(cell)))
    }

    /// A board comes first if its blank has gone up, and then if left. The other two moves first change
    /// the cell that the blank leaves, so they go by their tiles.
    fn place_among_siblings(&self, parent: u32, child: u32) -> u32 {
        let rank = self.state(parent);
        let (from, to) = (Ranking::blank(rank), Ranking::blank(self.state(child)));
        if to < from {
            return u32::from(to + 1 == from);
        }
        let other = 2 * from + 4 - to;
        2 + u32::from(
            other < 9 && self.ranking.tile_in(rank, other) < self.ranking.tile_in(rank, to),
        )
    }

    fn bytes(&self, more: usize) -> usize {
        vec_bytes(&self.numbers, 0) + vec_bytes(&self.ranks, more)
    }
}

/// A rank is a number already.
impl Numbering<u32> for Ranking {
    const IS_FIXED: bool = true;

    #[inline]
    fn number(&mut self, rank: &u32) -> u32 {
        *rank
    }

    #[inline]
    fn state(&self, number: u32) -> u32 {
        number
    }

    fn checked_state(&self, number: u32) -> Option<u32> {
        let slot = Self::slot(number);
        (slot < Self::STATES && self.state_in(slot) == number).then_some(number)
    }

    fn slots(&self) -> usize {
        Self::STATES
    }

    #[inline]
    fn slot(number: u32) -> usize {
        Self::slot(number)
    }

    fn compare(&self, a: u32, b: u32) -> Ordering {
        self.board(a).cells().cmp(self.board(b).cells())
    }

    fn bytes(&self, _more: usize) -> usize {
        0
    }
}
