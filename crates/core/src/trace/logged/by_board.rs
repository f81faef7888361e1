//! BFS and the best-first searches: a board has one node, on its shortest path through the boards that
//! have been expanded.

use std::collections::HashMap;

use jiugong_solver::{Board, Fate, OpenKind, Side};

use super::{Found, Frontier, Successor, next_serial};
use crate::check::program::goes_by_cost;
use crate::check::program::run::LoggedRun;
use crate::reading::log::{Key, key};
use crate::trace::recorder::{NEVER, Recorder};

pub struct ByBoard {
    /// Each board's serial number, on the start's side and on the goal's.
    serials: [HashMap<Key, u32>; 2],
    /// The last entry that names each board.
    last_entries: HashMap<Key, usize>,
    /// For hill climbing and beam search: the first visit of the layers that are still kept.
    first_kept: Option<usize>,
    goes_by_cost: bool,
}

impl ByBoard {
    pub fn new(run: &LoggedRun, roots: &[(Board, Side)]) -> Self {
        let mut serials = [HashMap::new(), HashMap::new()];
        for (serial, (board, side)) in (0..).zip(roots) {
            serials[*side as usize].insert(key(board), serial);
        }
        let last_entries = run.log.boards(0).map(|(entry, board)| (key(&board), entry)).collect();
        let options = run.request.method().options();
        let first_kept = (options.algorithm.descriptor().open == OpenKind::Layers).then_some(0);
        Self { serials, last_entries, first_kept, goes_by_cost: goes_by_cost(&options) }
    }

    /// What is left of the layers above this depth is forgotten.
    fn go_down_to(&mut self, depth: u32, tree: &mut Recorder) {
        let Some(first) = &mut self.first_kept else { return };
        while let Some(&visit) = tree.visits.get(*first).filter(|it| it.node.depth < depth) {
            if visit.is_waiting() {
                tree.pass_over(&visit.node);
            }
            *first += 1;
        }
    }
}

impl Frontier for ByBoard {
    fn find(&mut self, _entry: usize, board: &Board, tree: &mut Recorder) -> Found {
        let held = self.serials.iter().filter_map(|side| side.get(&key(board)).copied());
        if let Some(serial) = held.min_by_key(|&it| tree.newest(it).expanded.step != NEVER) {
            self.go_down_to(tree.newest(serial).node.depth, tree);
            return Found::Node(serial);
        }
        self.serials[Side::Start as usize].insert(key(board), next_serial(tree));
        Found::Nowhere
    }

    fn admit(&mut self, successor: &Successor, tree: &Recorder) -> Option<(u32, Fate)> {
        let (parent, key) = (&successor.parent, key(&successor.board));
        let serials = &mut self.serials[parent.node.side as usize];
        let Some(&serial) = serials.get(&key) else {
            serials.insert(key, next_serial(tree));
            return Some((next_serial(tree), Fate::New));
        };
        let held = tree.newest(serial);
        if held.expanded.step == NEVER && !held.is_waiting() {
            return Some((serial, Fate::New));
        }
        // Any path from the start is better than none.
        let is_better = if self.goes_by_cost {
            successor.g < held.node.g
        } else {
            parent.node.depth + 1 < held.node.depth
        };
        let is_shorter = !parent.is_stray && (held.is_stray || is_better);
        if !is_shorter {
            return None;
        }
        if held.expanded.step == NEVER {
            return Some((serial, Fate::Improved));
        }
        // Only the log can tell whether the program reopens a board.
        let comes_again = self.last_entries.get(&key).is_some_and(|&it| it > successor.entry);
        comes_again.then_some((serial, Fate::Reopened))
    }
}
