//! How the entries of a table are numbered.
//!
//! An entry is a *zone*, which is the set of cells that the group fills and the pocket of free cells
//! that holds the blank, and an *order*, which says which tile is in which of those cells.

use super::MOST_CELLS;
use crate::{Direction, Size};

/// A bit for each cell.
pub(super) type Cells = u16;

pub(super) fn each(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then_some(cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(cell)
    })
}

/// The place of an order among all orders of its tiles, sorted.
pub(super) fn rank(order: &[u8]) -> usize {
    let smaller_later = |at: usize| order[at..].iter().filter(|&&later| later < order[at]).count();
    (0..order.len()).fold(0, |rank, at| rank * (order.len() - at) + smaller_later(at))
}

pub(super) struct Layout {
    pub tiles: usize,
    orders: usize,
    /// Words of 64 bits that hold one zone's entries.
    pub words: usize,
    /// Each zone's filled cells and pocket.
    pub zones: Vec<(Cells, Cells)>,
    /// The cells of one colour, were the board chequered.
    pub dark: Cells,
    neighbours: [Cells; MOST_CELLS],
    /// One word for each set, so that finding a zone waits for memory only once. Each cell has 3
    /// bits for its pocket's number within the set. Above those is the set's first zone.
    zone_numbers: Vec<u64>,
    /// The order after one tile changes place within it: by old place, new place and order.
    reordered: Vec<u16>,
}

impl Layout {
    pub fn new(size: Size, tiles: usize) -> Self {
        let around =
            |cell| Direction::ALL.into_iter().filter_map(move |way| size.neighbour(cell, way));
        let orders = (1..=tiles).product();
        let mut layout = Self {
            tiles,
            orders,
            words: usize::div_ceil(orders, 64),
            zones: Vec::new(),
            dark: (0..size.cells()).map(|cell| (size.distance(0, cell) as Cells % 2) << cell).sum(),
            neighbours: std::array::from_fn(|cell| around(cell).map(|next| 1 << next).sum()),
            zone_numbers: vec![0; 1 << size.cells()],
            reordered: vec![0; tiles * tiles * orders],
        };
        let board = Cells::MAX >> (MOST_CELLS - size.cells());
        for set in (0..=board).filter(|set| set.count_ones() as usize == tiles) {
            layout.add_zones(set, board & !set);
        }
        layout.add_orders(&mut Vec::new());
        layout
    }

    fn add_zones(&mut self, set: Cells, mut free: Cells) {
        let first = self.zones.len();
        let mut numbers = (first as u64) << (3 * MOST_CELLS);
        while free != 0 {
            let (mut pocket, mut rim) = (0, free & free.wrapping_neg());
            while rim != 0 {
                pocket |= rim;
                rim = each(rim).fold(0, |next, cell| next | self.neighbours[cell]) & free & !pocket;
            }
            let number = (self.zones.len() - first) as u64;
            debug_assert!(number < 8, "six tiles cannot make so many pockets");
            each(pocket).for_each(|cell| numbers |= number << (3 * cell));
            self.zones.push((set, pocket));
            free &= !pocket;
        }
        self.zone_numbers[usize::from(set)] = numbers;
    }

    /// Fills `reordered` for every order that begins with `start`.
    fn add_orders(&mut self, start: &mut Vec<u8>) {
        for tile in 0..self.tiles as u8 {
            if !start.contains(&tile) {
                start.push(tile);
                self.add_orders(start);
                start.pop();
            }
        }
        if start.len() == self.tiles {
            for change in 0..self.tiles * self.tiles {
                let mut order = start.clone();
                let tile = order.remove(change / self.tiles);
                order.insert(change % self.tiles, tile);
                self.reordered[change * self.orders + rank(start)] = rank(&order) as u16;
            }
        }
    }

    #[inline]
    pub fn zone(&self, set: Cells, blank: usize) -> usize {
        let numbers = self.zone_numbers[usize::from(set)];
        ((numbers >> (3 * MOST_CELLS)) + (numbers >> (3 * blank) & 7)) as usize
    }

    /// The moves of the group's tiles into the blank's pocket, as cells from and to.
    pub fn moves(&self, zone: usize) -> impl Iterator<Item = (usize, usize)> {
        let (set, pocket) = self.zones[zone];
        each(set)
            .flat_map(move |from| each(self.neighbours[from] & pocket).map(move |to| (from, to)))
    }

    /// The cells after a move, and the moved tile's place in the order before and after it.
    #[inline]
    pub fn after(set: Cells, from: usize, to: usize) -> (Cells, usize, usize) {
        let others = set ^ 1 << from;
        let place = |cell: usize| (others & ((1 << cell) - 1)).count_ones() as usize;
        (others | 1 << to, place(from), place(to))
    }

    /// What each order becomes.
    #[inline]
    pub fn reordered(&self, old_place: usize, new_place: usize) -> &[u16] {
        &self.reordered[(old_place * self.tiles + new_place) * self.orders..]
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.zones[..])
            + size_of_val(&self.zone_numbers[..])
            + size_of_val(&self.reordered[..])
    }
}
