//! The 181,440 boards that can reach a 3×3 goal, numbered without hashing.
//!
//! A board is the blank's cell and the order of the eight tiles. Tiles are renamed so that the
//! goal reads 0 to 7; a move never changes the order's parity, so only the 20,160 even orders
//! occur. A sideways move keeps the order. A vertical move rotates three neighbours in it, which
//! changes three digits of its rank, and a small table says by how much.

use std::sync::LazyLock;

use crate::{Board, Direction, Size};

/// A board's number: `RANKS × blank + rank`, where the rank is the place of its tiles' order in the
/// dictionary of all orders.
type State = u32;

const ORDERS: usize = 20_160;
/// The odd orders have ranks too.
const RANKS: State = 2 * ORDERS as State;
/// The windows take 1,516 of these.
const JUMPS: usize = 2048;

/// Shared by all goals, and small enough to stay in the processor's cache.
struct Tables {
    /// The even orders, by half their rank: four bits a tile, the first tile lowest.
    orders: Box<[u32; ORDERS]>,
    /// What a move adds to a state, by [`Window::jump`].
    jumps: Box<[i32; JUMPS]>,
}

static TABLES: LazyLock<Tables> = LazyLock::new(build_tables);

/// The three digits of the rank that one move changes.
#[derive(Clone, Copy)]
struct Window {
    /// 2³² over the number of orders that the tiles from the window on can take, rounded up.
    reciprocal: u32,
    /// The values that the three digits can take together.
    values: u16,
    /// Where this move's jumps begin.
    first: u16,
}

/// By blank and direction. A sideways move reads no digits, and has one jump.
const WINDOWS: [[Window; 4]; 9] = {
    let mut sideways = [Window { reciprocal: 0, values: 1, first: 0 }; 4];
    sideways[Direction::Right as usize].first = 1;
    let mut windows = [sideways; 9];
    let (mut cell, mut later_orders, mut first) = (0, RANKS, 2);
    while cell < 6 {
        let left = 8 - cell as u16;
        let (reciprocal, values) = (u32::MAX / later_orders + 1, left * (left - 1) * (left - 2));
        windows[cell][Direction::Down as usize] = Window { reciprocal, values, first };
        windows[cell + 3][Direction::Up as usize] =
            Window { reciprocal, values, first: first + values };
        (cell, later_orders, first) = (cell + 1, later_orders / left as u32, first + 2 * values);
    }
    windows
};

impl Window {
    fn of(blank: usize, direction: Direction) -> Self {
        WINDOWS[blank][direction as usize]
    }

    /// The two multiplications stand for a remainder and a division.
    #[inline]
    fn jump(self, state: State) -> usize {
        let fraction = (state % RANKS).wrapping_mul(self.reciprocal);
        let digits = (u64::from(fraction) * u64::from(self.values)) >> 32;
        (usize::from(self.first) + digits as usize) % JUMPS
    }
}

#[inline(never)]
fn state_of(tiles: u32, blank: usize) -> State {
    // Four bits per tile: how many unused tiles are smaller than it.
    let mut smaller = 0x7654_3210u32;
    let mut rank = 0;
    for place in 0..7 {
        let shift = 4 * (tiles >> (4 * place) & 7);
        rank = rank * (8 - place) + (smaller >> shift & 7);
        smaller -= 0x1111_1110 << shift;
    }
    RANKS * blank as State + rank
}

/// The even order with this half of a rank. Neighbours in the dictionary differ by a swap of the
/// last two tiles, so just one of each pair is even.
fn unrank(half: usize) -> u32 {
    let mut unused = 0x7654_3210u64;
    let mut tiles = 0;
    let mut inversions = 0;
    for (place, weight) in [2520, 360, 60, 12, 3, 1, 0, 0].into_iter().enumerate() {
        let skipped = match place {
            0..6 => half / weight % (8 - place),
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
    let mut jumps = Box::new([0; JUMPS]);
    let mut note = |from: State, direction: Direction, to: State| {
        jumps[Window::of((from / RANKS) as usize, direction).jump(from)] = to as i32 - from as i32;
    };
    note(RANKS, Direction::Left, 0);
    note(0, Direction::Right, RANKS);
    for &tiles in &orders {
        let order = state_of(tiles, 0);
        for blank in 0..6 {
            // The tile below the blank rises past the two tiles between them.
            let three = tiles >> (4 * blank) & 0xfff;
            let rotated = (three << 4 | three >> 8) & 0xfff;
            let above = order + RANKS * blank as State;
            let below = state_of(tiles ^ (three ^ rotated) << (4 * blank), blank + 3);
            note(above, Direction::Down, below);
            note(below, Direction::Up, above);
        }
    }
    Tables { orders: orders.try_into().unwrap_or_else(|_| unreachable!()), jumps }
}

/// The numbering for one goal.
#[derive(Clone, Copy)]
pub(crate) struct Ranking {
    orders: &'static [u32; ORDERS],
    jumps: &'static [i32; JUMPS],
    /// The goal's tiles in reading order: the real tile behind each new name.
    tiles: [u8; 8],
    /// Each real tile's new name.
    names: [u8; 9],
}

impl Ranking {
    pub const STATES: usize = 9 * ORDERS;

    pub fn new(goal: &Board) -> Self {
        let mut ranking =
            Self { orders: &TABLES.orders, jumps: &TABLES.jumps, tiles: [0; 8], names: [0; 9] };
        for name in 0..8 {
            let tile = goal.tile(name + usize::from(name >= goal.blank()));
            ranking.tiles[name] = tile;
            ranking.names[usize::from(tile)] = name as u8;
        }
        ranking
    }

    /// The state of a 3×3 board, unless it has the wrong parity.
    pub fn find(&self, board: &Board) -> Option<State> {
        let tiles = (0..8).fold(0, |tiles, place| {
            let tile = board.tile(place + usize::from(place >= board.blank()));
            tiles | u32::from(self.names[usize::from(tile)]) << (4 * place)
        });
        let state = state_of(tiles, board.blank());
        (self.order(state) == tiles).then_some(state)
    }

    pub fn state_in(&self, slot: usize) -> State {
        state_of(self.orders[slot % ORDERS], slot / ORDERS)
    }

    #[inline]
    fn order(&self, state: State) -> u32 {
        self.orders[(state % RANKS / 2) as usize]
    }

    /// The state of the goal, whose tiles are in the first order of all.
    pub fn goal_state(goal: &Board) -> State {
        RANKS * goal.blank() as State
    }

    /// A state's place in an array of [`Ranking::STATES`] items. Halving leaves out the odd orders.
    #[inline]
    pub fn slot(state: State) -> usize {
        state as usize / 2
    }

    #[inline]
    pub fn blank(state: State) -> usize {
        (state / RANKS) as usize
    }

    /// The tile in a cell that is not the blank's.
    #[inline]
    pub fn tile_in(&self, state: State, cell: usize) -> u8 {
        // A gap is opened for the blank, so that little is left to do once the cell is known.
        let order = u64::from(self.order(state));
        let after_blank = order & u64::MAX << (4 * Self::blank(state));
        let name = (order + 15 * after_blank) >> (4 * cell) & 7;
        (u64::from_le_bytes(self.tiles) >> (8 * name)) as u8
    }

    /// The real tile behind each new name.
    pub fn tiles(&self) -> [u8; 8] {
        self.tiles
    }

    /// The new name of the tile that a legal move slides.
    #[inline]
    pub fn name_moved(&self, state: State, direction: Direction) -> usize {
        /// Where it stands in the order, counted from the blank's cell.
        const PLACES: &[isize; 4] = &[-3, 2, -1, 0];
        let place = Self::blank(state).wrapping_add_signed(PLACES[direction as usize]);
        (self.order(state) >> (4 * place) & 7) as usize
    }

    #[inline(never)]
    pub fn board(&self, state: State) -> Board {
        let tile_in = |cell| if cell == Self::blank(state) { 0 } else { self.tile_in(state, cell) };
        Board::from_fn(Size::THREE, tile_in)
    }

    /// The state after a legal move.
    #[inline]
    pub fn after(&self, state: State, direction: Direction) -> State {
        let window = Window::of(Self::blank(state), direction);
        state.wrapping_add_signed(self.jumps[window.jump(state)])
    }
}
