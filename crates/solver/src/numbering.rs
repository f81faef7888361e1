//! Numbers for states, so that what a search knows about them fits in flat arrays.
//!
//! | Type | Numbers | By |
//! | --- | --- | --- |
//! | [`HashedStates`] | any states | a `HashMap` |
//! | [`HashedBoards`] | boards, in a byte a cell | a hash table of its own |
//! | [`Ranking`] | 3×3 boards, with nothing stored | their rank |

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
