//! One group's table, and the breadth-first search that fills it.
//!
//! A move changes an entry's value by exactly one, so one bit tells whether it rose or fell: the
//! second lowest bit of the value. The value itself is found by following falls to the goal.

use std::sync::Arc;

use super::layout::{Cells, Layout, rank};

/// Where a group's tiles are, and the moves that they still need. It fills 64 bits exactly, which
/// makes it quick to copy.
#[derive(Clone, Copy, Default)]
pub(crate) struct Placing {
    set: Cells,
    order: u16,
    pub moves: u32,
}

pub(super) struct Table {
    /// Groups of one size share it, which leaves more of the processor's cache for the bits.
    layout: Arc<Layout>,
    goal_zone: usize,
    bits: Vec<u64>,
}

impl Table {
    #[inline]
    fn bit(&self, zone: usize, order: usize) -> u32 {
        (self.bits[zone * self.layout.words + order / 64] >> (order % 64) & 1) as u32
    }

    #[inline]
    pub fn after(&self, before: Placing, from: usize, to: usize) -> Placing {
        let (set, old_place, new_place) = Layout::after(before.set, from, to);
        let order = self.layout.reordered(old_place, new_place)[usize::from(before.order)];
        let risen = before.moves + 1;
        let has_fallen = (risen >> 1 & 1) ^ self.bit(self.layout.zone(set, from), order.into());
        Placing { set, order, moves: risen - 2 * has_fallen }
    }

    /// `homes` has the goal cell of the group's tile in each cell that holds one.
    pub fn look_up(&self, homes: &[Option<u8>], blank: usize) -> Placing {
        let set =
            homes.iter().rev().fold(0, |set: Cells, home| set << 1 | Cells::from(home.is_some()));
        let order = rank(&homes.iter().flatten().copied().collect::<Vec<u8>>());
        let mut zone = self.layout.zone(set, blank);
        // Each move takes a tile to the other colour, which gives the lowest bit. The rest of this
        // stand-in is only large enough to fall from.
        let parity =
            ((set ^ self.layout.zones[self.goal_zone].0) & self.layout.dark).count_ones() % 2;
        let start =
            Placing { set, order: order as u16, moves: 128 + 2 * self.bit(zone, order) + parity };
        let mut here = start;
        while (zone, here.order) != (self.goal_zone, 0) {
            let moves =
                self.layout.moves(zone).map(|(from, to)| (from, self.after(here, from, to)));
            let (blank, lower) = { moves }
                .find(|(_, next)| next.moves < here.moves)
                .expect("the goal can be reached");
            (zone, here) = (self.layout.zone(lower.set, blank), lower);
        }
        Placing { moves: start.moves - here.moves, ..start }
    }

    /// A layout that it shares with the table before it is counted there.
    pub fn bytes(&self, before: Option<&Self>) -> usize {
        let is_shared = before.is_some_and(|it| Arc::ptr_eq(&it.layout, &self.layout));
        size_of_val(&self.bits[..]) + if is_shared { 0 } else { self.layout.bytes() }
    }
}

/// A breadth-first search from the goal in which each layer is a set of bits, so that most moves
/// carry a zone's 720 orders along in twelve words.
pub(super) struct Builder {
    pub table: Table,
    seen: Vec<u64>,
    layer: Vec<u64>,
    next: Vec<u64>,
    depth: u32,
    /// The next zone of this layer to expand.
    zone: usize,
    entries_seen: usize,
}

impl Builder {
    pub fn new(layout: Arc<Layout>, homes: &[u8], blank: usize) -> Self {
        let goal_zone = layout.zone(homes.iter().map(|home| 1 << home).sum(), blank);
        let empty = vec![0; layout.zones.len() * layout.words];
        let mut layer = empty.clone();
        layer[goal_zone * layout.words] = 1;
        let table = Table { layout, goal_zone, bits: empty.clone() };
        Self { table, seen: layer.clone(), layer, next: empty, depth: 0, zone: 0, entries_seen: 1 }
    }

    /// Does about a millisecond of the work. Returns the percentage done, which is 100 only at the end.
    pub fn work(&mut self) -> u8 {
        let end = (self.zone + 512).min(self.table.layout.zones.len());
        let mut room = vec![0; 64 * self.table.layout.words];
        for zone in self.zone..end {
            self.expand(zone, &mut room);
        }
        self.zone = end % self.table.layout.zones.len();
        if self.zone == 0 && self.close_layer() == 0 {
            (self.seen, self.layer, self.next) = Default::default();
            return 100;
        }
        (99 * (self.entries_seen / 64) / self.seen.len()) as u8
    }

    /// `room` is where it lists the zone's orders that are in this layer.
    #[inline(never)]
    fn expand(&mut self, zone: usize, room: &mut [u16]) {
        let layout = &self.table.layout;
        let here = &self.layer[zone * layout.words..][..layout.words];
        let mut count = 0;
        for (index, mut word) in here.iter().copied().enumerate() {
            while word != 0 {
                room[count] = 64 * index as u16 + word.trailing_zeros() as u16;
                count += 1;
                word &= word - 1;
            }
        }
        let orders = &room[..count];
        for (from, to) in layout.moves(zone).take_while(|_| !orders.is_empty()) {
            let (set, old_place, new_place) = Layout::after(layout.zones[zone].0, from, to);
            let there = &mut self.next[layout.zone(set, from) * layout.words..][..layout.words];
            if old_place == new_place {
                there.iter_mut().zip(here).for_each(|(there, here)| *there |= here);
                continue;
            }
            let reordered = layout.reordered(old_place, new_place);
            for &order in orders {
                let order = usize::from(reordered[usize::from(order)]);
                there[order / 64] |= 1 << (order % 64);
            }
        }
    }

    /// Keeps what is new in the next layer, and returns how much that is.
    fn close_layer(&mut self) -> usize {
        self.depth += 1;
        let bit = if self.depth & 2 == 0 { 0 } else { u64::MAX };
        let before = self.entries_seen;
        for at in 0..self.next.len() {
            let new = std::mem::take(&mut self.next[at]) & !self.seen[at];
            self.layer[at] = new;
            self.seen[at] |= new;
            self.table.bits[at] |= new & bit;
            self.entries_seen += new.count_ones() as usize;
        }
        self.entries_seen - before
    }
}
