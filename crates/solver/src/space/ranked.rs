//! The 181,440 boards that can reach a 3×3 goal, numbered without hashing.
//!
//! A board is the blank's cell and the order of the eight tiles. Tiles are renamed so that the
//! goal reads 0 to 7; a move never changes the order's parity, so only the 20,160 even orders
//! occur. A sideways move keeps the order. A vertical move changes it, and one table, shared by
//! all goals, says how.

use std::sync::LazyLock;

use super::{Move, Space, State};
use crate::{Board, Direction, Size};

const ORDERS: usize = 20_160;

/// One order of the tiles. Two fit a cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Order {
    /// Four bits a tile, the first tile lowest.
    tiles: u32,
    /// The order's rank after each kind of move; see [`move_kind`].
    after: [u16; 13],
}

static ALL_ORDERS: LazyLock<Vec<Order>> = LazyLock::new(build_orders);

/// Down from cells 0 to 5, up from cells 3 to 8, or sideways from anywhere.
const fn move_kind(blank: usize, direction: Direction) -> usize {
    match direction {
        Direction::Down => blank,
        Direction::Up => blank + 3,
        Direction::Left | Direction::Right => 12,
    }
}

/// [`move_kind`] by blank and direction. Looking it up spares the processor a guess.
const MOVE_KINDS: [[u8; 4]; 9] = {
    let mut kinds = [[0; 4]; 9];
    let mut index = 0;
    while index < 36 {
        kinds[index / 4][index % 4] = move_kind(index / 4, Direction::ALL[index % 4]) as u8;
        index += 1;
    }
    kinds
};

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

fn build_orders() -> Vec<Order> {
    let mut orders = vec![Order::default(); ORDERS];
    for this in 0..ORDERS {
        let tiles = unrank(this);
        orders[this].tiles = tiles;
        orders[this].after[move_kind(0, Direction::Left)] = this as u16;
        for blank in 0..6 {
            // The tile below the blank rises past the two tiles between them.
            let three = tiles >> (4 * blank) & 0xfff;
            let rotated = (three << 4 | three >> 8) & 0xfff;
            let next = rank(tiles ^ (three ^ rotated) << (4 * blank));
            orders[this].after[move_kind(blank, Direction::Down)] = next as u16;
            orders[next].after[move_kind(blank + 3, Direction::Up)] = this as u16;
        }
    }
    orders
}

/// A state is `9 × rank + blank`.
#[derive(Clone, Copy)]
pub(crate) struct Ranked {
    orders: &'static [Order],
    /// The goal's tiles in reading order: the real tile behind each new name.
    tiles: [u8; 8],
    /// Each real tile's new name.
    names: [u8; 9],
}

impl Ranked {
    pub fn new(goal: &Board) -> Self {
        let mut space = Self { orders: &ALL_ORDERS, tiles: [0; 8], names: [0; 9] };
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
        (self.orders[rank].tiles == tiles).then_some((9 * rank + board.blank()) as State)
    }

    fn tile_in(&self, state: State, cell: usize) -> u8 {
        let place = cell - usize::from(cell > self.blank(state));
        self.tiles[(self.orders[state as usize / 9].tiles >> (4 * place) & 7) as usize]
    }
}

impl Space for Ranked {
    const KNOWN_STATES: usize = 9 * ORDERS;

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
        let kind = MOVE_KINDS[self.blank(state)][step.direction as usize];
        9 * State::from(self.orders[state as usize / 9].after[usize::from(kind)]) + step.to as State
    }

    fn predecessor(&mut self, state: State, direction: Direction) -> State {
        let to = self.blank(state).wrapping_add_signed([3, -3, 1, -1][direction as usize]);
        self.successor(state, Move { direction: direction.opposite(), to })
    }

    fn bytes(&self, _more: usize) -> usize {
        0
    }
}
