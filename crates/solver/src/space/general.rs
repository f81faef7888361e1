//! Boards of any size, numbered in the order in which a search meets them.

use super::{Move, Space, State};
use crate::memory::{array_bytes, vec_bytes};
use crate::{Board, Direction, Size};

/// Boards are kept in pages, so that growing never copies them or doubles their memory.
const BOARDS_PER_PAGE: usize = 64;
const EMPTY: State = State::MAX;

#[derive(Clone)]
pub(crate) struct General {
    size: Size,
    pages: Vec<Vec<u8>>,
    len: usize,
    /// A hash table of states with linear probing, at most half full.
    slots: Vec<State>,
}

impl General {
    pub fn new(size: Size) -> Self {
        Self { size, pages: Vec::new(), len: 0, slots: vec![EMPTY; 16] }
    }

    fn cells(&self, state: State) -> &[u8] {
        let (page, index) = (state as usize / BOARDS_PER_PAGE, state as usize % BOARDS_PER_PAGE);
        &self.pages[page][index * self.size.cells()..][..self.size.cells()]
    }

    /// The slot that holds these cells, or the empty one where they belong.
    fn slot(&self, cells: &[u8]) -> usize {
        let hash = cells.chunks(4).fold(0u64, |hash, chunk| {
            let word = chunk.iter().fold(0, |word, &tile| word << 8 | u64::from(tile));
            (hash.rotate_left(26) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        });
        let mask = self.slots.len() - 1;
        let mut slot = (hash >> 32) as usize & mask;
        while self.slots[slot] != EMPTY && self.cells(self.slots[slot]) != cells {
            slot = (slot + 1) & mask;
        }
        slot
    }

    fn grow_table(&mut self) {
        let slots = 2 * self.slots.len();
        self.slots.clear();
        self.slots.resize(slots, EMPTY);
        for state in 0..self.len as State {
            let slot = self.slot(self.cells(state));
            self.slots[slot] = state;
        }
    }
}

impl Space for General {
    const GROWS: bool = true;

    fn states(&self) -> usize {
        self.len
    }

    fn state(&mut self, board: &Board) -> State {
        let slot = self.slot(board.cells());
        if self.slots[slot] != EMPTY {
            return self.slots[slot];
        }
        if self.len.is_multiple_of(BOARDS_PER_PAGE) {
            self.pages.push(Vec::with_capacity(BOARDS_PER_PAGE * self.size.cells()));
        }
        self.pages[self.len / BOARDS_PER_PAGE].extend_from_slice(board.cells());
        let state = self.len as State;
        self.slots[slot] = state;
        self.len += 1;
        if 2 * self.len > self.slots.len() {
            self.grow_table();
        }
        state
    }

    fn board(&self, state: State) -> Board {
        let cells = self.cells(state);
        Board::from_fn(self.size, |cell| cells[cell])
    }

    fn blank(&self, state: State) -> usize {
        self.cells(state).iter().take_while(|&&tile| tile != 0).count()
    }

    fn tile_moved(&self, state: State, step: Move) -> u8 {
        self.cells(state)[step.to]
    }

    #[inline(never)]
    fn successor(&mut self, state: State, step: Move) -> State {
        let mut board = self.board(state);
        board.move_blank(step.to);
        self.state(&board)
    }

    #[inline(never)]
    fn predecessor(&mut self, state: State, direction: Direction) -> State {
        let board = self.board(state).after(direction.opposite());
        self.state(&board.expect("a move that was made can be taken back"))
    }

    fn bytes(&self, more: usize) -> usize {
        let pages = (self.len + more).div_ceil(BOARDS_PER_PAGE);
        pages * BOARDS_PER_PAGE * self.size.cells()
            + vec_bytes(&self.pages, pages - self.pages.len())
            + array_bytes::<State>(self.slots.capacity(), 2 * (self.len + more))
    }
}
