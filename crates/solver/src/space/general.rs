//! Boards of any size, numbered in the order in which a search meets them.

use super::{Move, Moves, Space, State};
use crate::memory::{array_bytes, vec_bytes};
use crate::{Board, Direction, MoveOrder, Size};

/// Boards are kept in pages, so that growing never copies them or doubles their memory.
const BOARDS_PER_PAGE: usize = 64;
const EMPTY: State = State::MAX;

#[derive(Clone)]
pub(crate) struct General {
    size: Size,
    pages: Vec<Vec<u8>>,
    len: usize,
    /// A hash table of states with linear probing, at most half full.
    table: Vec<State>,
}

impl General {
    pub fn new(size: Size) -> Self {
        Self { size, pages: Vec::new(), len: 0, table: vec![EMPTY; 16] }
    }

    fn cells(&self, state: State) -> &[u8] {
        let (page, index) = (state as usize / BOARDS_PER_PAGE, state as usize % BOARDS_PER_PAGE);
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
        for state in 0..self.len as State {
            let place = self.find(self.cells(state));
            self.table[place] = state;
        }
    }
}

impl Space for General {
    const GROWS: bool = true;

    type Recipe = ();

    fn moves(&self, order: MoveOrder) -> Moves<()> {
        Moves::new(self.size, order, |_, _| ())
    }

    fn slot(state: State) -> usize {
        state as usize
    }

    fn checked_board(&self, state: State) -> Option<Board> {
        (Self::slot(state) < self.len).then(|| self.board(state))
    }

    fn states(&self) -> usize {
        self.len
    }

    fn state(&mut self, board: &Board) -> State {
        let place = self.find(board.cells());
        if self.table[place] != EMPTY {
            return self.table[place];
        }
        if self.len.is_multiple_of(BOARDS_PER_PAGE) {
            self.pages.push(Vec::with_capacity(BOARDS_PER_PAGE * self.size.cells()));
        }
        self.pages[self.len / BOARDS_PER_PAGE].extend_from_slice(board.cells());
        let state = self.len as State;
        self.table[place] = state;
        self.len += 1;
        if 2 * self.len > self.table.len() {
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

    fn tile_moved(&self, state: State, step: &Move<()>) -> u8 {
        self.cells(state)[usize::from(step.to)]
    }

    #[inline(never)]
    fn successor(&mut self, state: State, step: &Move<()>) -> State {
        let mut board = self.board(state);
        board.move_blank(step.to.into());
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
            + array_bytes::<State>(self.table.capacity(), 2 * (self.len + more))
    }
}
