//! A puzzle of any size. A hash table numbers the boards in the order in which a search meets them.

use super::{Action, Actions, Problem, State};
use crate::board::Slide;
use crate::memory::{array_bytes, vec_bytes};
use crate::{Board, Direction, MoveOrder, Puzzle, Size};

/// Boards are kept in pages, so that growing never copies them or doubles their memory.
const BOARDS_PER_PAGE: usize = 64;
const EMPTY: State = State::MAX;

#[derive(Clone)]
pub(crate) struct HashedPuzzle {
    size: Size,
    order: MoveOrder,
    goal: State,
    pages: Vec<Vec<u8>>,
    len: usize,
    /// A hash table of states with linear probing, at most half full.
    table: Vec<State>,
}

impl HashedPuzzle {
    #[inline(never)]
    pub fn new(puzzle: &Puzzle, order: MoveOrder) -> Self {
        let (size, pages, table) = (puzzle.size(), Vec::new(), vec![EMPTY; 16]);
        let mut problem = Self { size, order, goal: 0, pages, len: 0, table };
        problem.state(puzzle.start());
        problem.goal = problem.state(puzzle.goal());
        problem
    }

    /// A board's number. A board met for the first time gets the next one.
    pub fn state(&mut self, board: &Board) -> State {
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

    /// Forgets all but the first `len` boards. No later one was in the way when they were entered.
    pub fn truncate(&mut self, len: usize) {
        while self.len > len {
            let place = self.find(self.cells(self.len as State - 1));
            self.table[place] = EMPTY;
            self.len -= 1;
            self.pages[self.len / BOARDS_PER_PAGE]
                .truncate(self.len % BOARDS_PER_PAGE * self.size.cells());
        }
        self.pages.truncate(self.len.div_ceil(BOARDS_PER_PAGE));
    }

    fn blank(&self, state: State) -> usize {
        self.cells(state).iter().take_while(|&&tile| tile != 0).count()
    }

    pub fn cells(&self, state: State) -> &[u8] {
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

impl Problem for HashedPuzzle {
    const IS_RANKED: bool = false;

    fn start(&self) -> State {
        0
    }

    fn goal(&self) -> State {
        self.goal
    }

    #[inline(never)]
    fn actions(&self, state: State, not_undoing: Option<Direction>) -> Actions {
        Actions::new(self.size, self.blank(state), self.order, not_undoing)
    }

    #[inline(never)]
    fn result(&mut self, state: State, direction: Direction) -> State {
        let mut board = self.board(state);
        board.make_move(direction);
        self.state(&board)
    }

    fn slide(&self, state: State, action: Action) -> Slide {
        Slide { tile: self.cells(state)[action.to], from: action.to, to: self.blank(state) }
    }

    #[inline(never)]
    fn board(&self, state: State) -> Board {
        let cells = self.cells(state);
        Board::from_fn(self.size, |cell| cells[cell])
    }

    #[inline(never)]
    fn checked_board(&self, state: State) -> Option<Board> {
        (Self::slot(state) < self.len).then(|| self.board(state))
    }

    fn slots(&self) -> usize {
        self.len
    }

    fn slot(state: State) -> usize {
        state as usize
    }

    #[inline(never)]
    fn bytes(&self, more: usize) -> usize {
        let pages = (self.len + more).div_ceil(BOARDS_PER_PAGE);
        pages * BOARDS_PER_PAGE * self.size.cells()
            + vec_bytes(&self.pages, pages - self.pages.len())
            + array_bytes::<State>(self.table.capacity(), 2 * (self.len + more))
    }
}
