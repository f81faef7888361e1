use crate::Direction;

pub(crate) const MAX_CELLS: usize = Size::MAX_SIDE * Size::MAX_SIDE;

/// A board's rows and columns, 2 to 10 of each. Cells are numbered row by row from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u8,
    cols: u8,
}

impl Size {
    /// The 8-puzzle.
    pub const THREE: Self = Self { rows: 3, cols: 3 };
    pub(crate) const MAX_SIDE: usize = 10;

    /// For sides that are known to be in range. [`Size::new`] checks them.
    pub(crate) fn of(rows: u8, cols: u8) -> Self {
        Self { rows, cols }
    }

    /// The height.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The width.
    pub fn cols(self) -> usize {
        self.cols.into()
    }

    /// Rows times columns.
    pub fn cells(self) -> usize {
        self.rows() * self.cols()
    }

    /// A cell's row and column.
    pub fn place(self, cell: usize) -> (usize, usize) {
        (cell / self.cols(), cell % self.cols())
    }

    /// The cell next to `cell`, unless that is off the board.
    #[inline(never)]
    pub fn neighbour(self, cell: usize, direction: Direction) -> Option<usize> {
        self.next_to(self.place(cell), direction)
    }

    /// The same, from a row and column. A caller that tries all four ways then divides only once.
    #[inline]
    pub(crate) fn next_to(self, (row, col): (usize, usize), direction: Direction) -> Option<usize> {
        let cell = row * self.cols() + col;
        match direction {
            _ if row >= self.rows() => None,
            Direction::Up => (row > 0).then(|| cell - self.cols()),
            Direction::Down => (row + 1 < self.rows()).then(|| cell + self.cols()),
            Direction::Left => (col > 0).then(|| cell - 1),
            Direction::Right => (col + 1 < self.cols()).then(|| cell + 1),
        }
    }

    /// Rows plus columns between two cells.
    pub(crate) fn distance(self, a: usize, b: usize) -> usize {
        let (a, b) = (self.place(a), self.place(b));
        a.0.abs_diff(b.0) + a.1.abs_diff(b.1)
    }
}

/// One move as the tile sees it: it goes from one cell into the blank's.
#[derive(Clone, Copy)]
pub(crate) struct Slide {
    pub tile: u8,
    pub from: usize,
    pub to: usize,
}

/// A position: every tile from 1 up, and the blank, each in one cell.
///
/// ```
/// use jiugong_solver::{Board, Direction};
///
/// let board: Board = "283104765".parse()?;
/// assert_eq!(board.after(Direction::Up), Some("203184765".parse()?));
/// assert_eq!("4,1,2/5,0,3".parse::<Board>()?.cells(), [4, 1, 2, 5, 0, 3]);
/// # Ok::<(), jiugong_solver::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    /// It is compared first, and settles most comparisons of boards.
    blank: u8,
    size: Size,
    /// Zero past the last cell, so that equal boards are equal bytes.
    cells: [u8; MAX_CELLS],
}

impl Board {
    /// The usual goal: tiles in rising order, with the blank last.
    pub fn ordered(size: Size) -> Self {
        Self::from_fn(size, |cell| ((cell + 1) % size.cells()) as u8)
    }

    /// For callers that already know each tile appears once. [`Board::new`] checks that.
    pub(crate) fn from_fn(size: Size, mut tile_in: impl FnMut(usize) -> u8) -> Self {
        let mut board = Self { size, blank: 0, cells: [0; MAX_CELLS] };
        for cell in 0..size.cells() {
            board.cells[cell] = tile_in(cell);
            if board.cells[cell] == 0 {
                board.blank = cell as u8;
            }
        }
        board
    }

    /// Rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tiles row by row, with 0 for the blank.
    pub fn cells(&self) -> &[u8] {
        &self.cells[..self.size.cells()]
    }

    /// The blank's cell.
    pub fn blank(&self) -> usize {
        self.blank.into()
    }

    /// The board after one move, unless the blank would leave it.
    pub fn after(&self, direction: Direction) -> Option<Self> {
        let mut board = *self;
        board.move_blank(self.size.neighbour(self.blank(), direction)?);
        Some(board)
    }

    /// Pairs of tiles in which the larger comes first, read row by row. The blank is left out.
    pub fn inversions(&self) -> usize {
        let mut earlier = 0u128;
        let mut count = 0;
        for &tile in self.cells().iter().filter(|&&tile| tile != 0) {
            count += (earlier >> tile).count_ones() as usize;
            earlier |= 1 << tile;
        }
        count
    }

    /// For each tile, the cell that it is in.
    pub(crate) fn homes(&self) -> [u8; MAX_CELLS] {
        let mut homes = [0; MAX_CELLS];
        for (cell, &tile) in self.cells().iter().enumerate() {
            homes[usize::from(tile)] = cell as u8;
        }
        homes
    }

    pub(crate) fn tile(&self, cell: usize) -> u8 {
        self.cells[cell]
    }

    /// Makes a move that is known to be legal.
    pub(crate) fn make_move(&mut self, direction: Direction) {
        let cols = self.size.cols() as isize;
        self.move_blank(self.blank().wrapping_add_signed([-cols, cols, -1, 1][direction as usize]));
    }

    pub(crate) fn after_slide(mut self, slide: Slide) -> Self {
        self.move_blank(slide.from);
        self
    }

    /// Exchanges the blank with the tile in `cell`.
    pub(crate) fn move_blank(&mut self, cell: usize) {
        self.cells[self.blank()] = self.cells[cell];
        self.cells[cell] = 0;
        self.blank = cell as u8;
    }
}
