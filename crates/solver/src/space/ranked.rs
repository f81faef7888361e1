//! The 181,440 boards that can reach a 3×3 goal, numbered without hashing.
//!
//! A board is the blank's cell and the order of the eight tiles. Tiles are renamed so that the
//! goal reads 0 to 7; a move never changes the order's parity, so only the 20,160 even orders
//! occur. A sideways move keeps the order. A vertical move rotates three neighbours in it, which
//! changes three digits of its rank, and a small table says by how much.

use std::sync::LazyLock;

use super::{Move, Space, State};
use crate::{Board, Direction, Size};

const ORDERS: usize = 20_160;

/// Shared by all goals, and small enough to stay in the processor's cache.
struct Tables {
    /// Each rank's order: four bits a tile, the first tile lowest.
    orders: Vec<u32>,
    /// What a move adds to the rank, by [`Window::kind`] and [`digits_changed`].
    jumps: Box<[[i16; 512]; 16]>,
}

static TABLES: LazyLock<Tables> = LazyLock::new(build_tables);

/// How a move reads the rank. Looking it up spares the processor a guess.
#[derive(Clone, Copy)]
struct Window {
    /// Down from cells 0 to 5, up from cells 3 to 8, or sideways.
    kind: usize,
    /// 2³² over the number of orders that the tiles from the window on can take, rounded up.
    reciprocal: u32,
    /// The values that the window's three digits can take together.
    values: u64,
}

/// By blank and direction.
const WINDOWS: [[Window; 4]; 9] = {
    let mut windows = [[Window { kind: 12, reciprocal: 0, values: 1 }; 4]; 9];
    let (mut first, mut later_orders) = (0, 40_320);
    while first < 6 {
        let left = 8 - first as u64;
        let (reciprocal, values) = (u32::MAX / later_orders + 1, left * (left - 1) * (left - 2));
        windows[first][Direction::Down as usize] = Window { kind: first, reciprocal, values };
        windows[first + 3][Direction::Up as usize] = Window { kind: first + 6, reciprocal, values };
        later_orders /= left as u32;
        first += 1;
    }
    windows
};

/// The window's three digits of the unhalved rank, as one number. The two multiplications stand for
/// a remainder and a division.
#[inline]
fn digits_changed(rank: usize, tiles: u32, window: Window) -> usize {
    let unhalved = 2 * rank as u32 + u32::from(tiles >> 24 & 7 > tiles >> 28);
    ((u64::from(unhalved.wrapping_mul(window.reciprocal)) * window.values) >> 32) as usize % 512
}

/// An order's place in the dictionary of all orders, halved. Neighbours in that dictionary differ
/// by a swap of the last two tiles, so just one of each pair is even.
fn rank(tiles: u32) -> usize {
    // Four bits per tile: how many unused tiles are smaller than it.
    let mut smaller = 0x7654_3210u32;
    let mut rank = 0;
    for place in 0..6 {
        let shift = 4 * (tiles >> (4 * place) & 7);
        rank = rank * (8 - place) + (smaller >> shift & 7) as usize;
        smaller -= 0x1111_1110 << shift;
    }
    rank
}

/// The even order with this rank.
fn unrank(rank: usize) -> u32 {
    let mut unused = 0x7654_3210u64;
    let mut tiles = 0;
    let mut inversions = 0;
    for (place, weight) in [2520, 360, 60, 12, 3, 1, 0, 0].into_iter().enumerate() {
        let skipped = match place {
            0..6 => rank / weight % (8 - place),
            6 => inversions % 2,
            _ => 0,
        };
        inversions += skipped;
        let below = (1 << (4 * skipped)) - 1;
        tiles |= ((unused >> (4 * skipped) & 7) as u32) << (4 * place);
        unused = unused & below | unused >> 4 & !below;
    }
    tiles
}

fn build_tables() -> Tables {
    let orders: Vec<u32> = (0..ORDERS).map(unrank).collect();
    let mut jumps = Box::new([[0; 512]; 16]);
    for (this, &tiles) in orders.iter().enumerate() {
        for blank in 0..6 {
            // The tile below the blank rises past the two tiles between them.
            let three = tiles >> (4 * blank) & 0xfff;
            let rotated = (three << 4 | three >> 8) & 0xfff;
            let next = rank(tiles ^ (three ^ rotated) << (4 * blank));
            let (down, up) = (
                WINDOWS[blank][Direction::Down as usize],
                WINDOWS[blank + 3][Direction::Up as usize],
            );
            jumps[down.kind][digits_changed(this, tiles, down)] = next as i16 - this as i16;
            jumps[up.kind][digits_changed(next, orders[next], up)] = this as i16 - next as i16;
        }
    }
    Tables { orders, jumps }
}

/// A state is `9 × rank + blank`.
#[derive(Clone, Copy)]
pub(crate) struct Ranked {
    orders: &'static [u32],
    jumps: &'static [[i16; 512]; 16],
    /// The goal's tiles in reading order: the real tile behind each new name.
    tiles: [u8; 8],
    /// Each real tile's new name.
    names: [u8; 9],
}

impl Ranked {
    pub const STATES: usize = 9 * ORDERS;

    pub fn new(goal: &Board) -> Self {
        let mut space =
            Self { orders: &TABLES.orders, jumps: &TABLES.jumps, tiles: [0; 8], names: [0; 9] };
        for name in 0..8 {
            let tile = goal.tile(name + usize::from(name >= goal.blank()));
            space.tiles[name] = tile;
            space.names[usize::from(tile)] = name as u8;
        }
        space
    }

    /// The state of a 3×3 board, unless it has the wrong parity.
    pub fn find(&self, board: &Board) -> Option<State> {
        let tiles = (0..8).fold(0, |tiles, place| {
            let tile = board.tile(place + usize::from(place >= board.blank()));
            tiles | u32::from(self.names[usize::from(tile)]) << (4 * place)
        });
        let rank = rank(tiles);
        (self.orders[rank] == tiles).then_some((9 * rank + board.blank()) as State)
    }

    fn tile_in(&self, state: State, cell: usize) -> u8 {
        let place = cell - usize::from(cell > self.blank(state));
        self.tiles[(self.orders[state as usize / 9] >> (4 * place) & 7) as usize]
    }
}

impl Space for Ranked {
    const GROWS: bool = false;

    fn states(&self) -> usize {
        Self::STATES
    }

    fn state(&mut self, board: &Board) -> State {
        self.find(board).expect("searches begin only on solvable puzzles")
    }

    fn board(&self, state: State) -> Board {
        let blank = self.blank(state);
        Board::from_fn(
            Size::THREE,
            |cell| if cell == blank { 0 } else { self.tile_in(state, cell) },
        )
    }

    #[inline]
    fn blank(&self, state: State) -> usize {
        (state % 9) as usize
    }

    #[inline]
    fn tile_moved(&self, state: State, step: Move) -> u8 {
        self.tile_in(state, step.to)
    }

    #[inline]
    fn successor(&mut self, state: State, step: Move) -> State {
        let (rank, window) =
            (state as usize / 9, WINDOWS[self.blank(state)][step.direction as usize]);
        let jump = self.jumps[window.kind % 16][digits_changed(rank, self.orders[rank], window)];
        9 * (rank as State).wrapping_add_signed(jump.into()) + step.to as State
    }

    fn predecessor(&mut self, state: State, direction: Direction) -> State {
        let to = self.blank(state).wrapping_add_signed([3, -3, 1, -1][direction as usize]);
        self.successor(state, Move { direction: direction.opposite(), to })
    }

    fn bytes(&self, _more: usize) -> usize {
        0
    }
}
