//! The order of a tree's paths in a dictionary, for the rules that break ties by it.

use std::cmp::Ordering;

use crate::memory::vec_bytes;
use crate::reached::Serial;

/// By serial.
#[derive(Clone, Default)]
pub(super) struct PathOrder(Vec<PathEnd>);

#[derive(Clone, Copy, Default)]
struct PathEnd {
    /// The first 32 steps, two bits each, from the highest bit down.
    opening: u64,
    depth: u32,
    parent: Serial,
    /// An ancestor, so chosen that any other is reached in a logarithmic number of hops (Myers 1983).
    jump: Serial,
}

impl PathOrder {
    fn at(&self, serial: Serial) -> PathEnd {
        self.0[serial as usize]
    }

    /// Adds the next node, whose last `step` is from 0 to 3. The first is the root. Returns its first 32 steps
    /// as a key to sort by. Paths with equal keys need `compare`.
    pub fn add(&mut self, parent: Serial, step: u32) -> u64 {
        let Some(&above) = self.0.get(parent as usize) else {
            self.0.push(PathEnd::default());
            return 0;
        };
        let (depth, far) = (above.depth + 1, self.at(above.jump));
        let are_hops_equal = above.depth - far.depth == far.depth - self.at(far.jump).depth;
        let jump = if are_hops_equal { far.jump } else { parent };
        let opening =
            above.opening | if depth <= 32 { u64::from(step) << (64 - 2 * depth) } else { 0 };
        self.0.push(PathEnd { opening, depth, parent, jump });
        opening
    }

    fn ancestor(&self, mut serial: Serial, depth: u32) -> Serial {
        while self.at(serial).depth > depth {
            let PathEnd { parent, jump, .. } = self.at(serial);
            serial = if self.at(jump).depth >= depth { jump } else { parent };
        }
        serial
    }

    /// By the first nodes in which two paths differ, or else by length. Those nodes are siblings, and
    /// `compare` orders them.
    pub fn compare(
        &self,
        a: Serial,
        b: Serial,
        compare: impl Fn(Serial, Serial) -> Ordering,
    ) -> Ordering {
        let depths = (self.at(a).depth, self.at(b).depth);
        let [mut a, mut b] = [a, b].map(|it| self.ancestor(it, depths.0.min(depths.1)));
        if a == b {
            return depths.0.cmp(&depths.1);
        }
        while self.at(a).parent != self.at(b).parent {
            let (first, second) = (self.at(a), self.at(b));
            (a, b) = if first.jump == second.jump {
                (first.parent, second.parent)
            } else {
                (first.jump, second.jump)
            };
        }
        compare(a, b)
    }

    pub fn bytes(&self, more: usize) -> usize {
        if self.0.is_empty() { 0 } else { vec_bytes(&self.0, more) }
    }
}
