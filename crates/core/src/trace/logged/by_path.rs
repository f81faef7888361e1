//! The depth-first searches: a board has a node for each path by which the program reaches it.

use std::collections::{HashMap, HashSet};

use jiugong_solver::{Board, Direction, Fate, OpenKind};

use super::{Found, Frontier, Successor, next_serial};
use crate::boards::neighbours;
use crate::check::program::run::LoggedRun;
use crate::read::printed::boards::move_between;
use crate::reading::log::{Key, key};
use crate::trace::recorder::{NEVER, Recorder};

/// Where an entry of the log stands in the tree.
struct Place {
    /// The entry that it is a child of, and the move from there.
    parent: Option<(usize, Direction)>,
    /// How many entries stay on the path when the search goes to it.
    kept: usize,
    /// By move: whether a later entry is that child.
    takes: [bool; 4],
    /// By move: the child's serial number, once it has been produced.
    children: [Option<u32>; 4],
}

pub struct ByPath {
    start: Board,
    places: Vec<Place>,
    /// The entries on the way to the one that was taken last.
    path: Vec<usize>,
    /// The boards expanded so far, if the search is meant to keep CLOSED.
    closed: Option<HashSet<Key>>,
}

impl ByPath {
    pub fn new(run: &LoggedRun) -> Self {
        let open = run.request.method().options().algorithm.descriptor().open;
        Self {
            start: *run.request.puzzle().start(),
            places: places(run),
            path: Vec::new(),
            closed: (open == OpenKind::Stack).then(HashSet::new),
        }
    }
}

/// An entry's depth says which board of the path is its parent. Past a fault that leaves the depth unknown,
/// the parent is the neighbour that was expanded last: one on the path, if there is any.
fn places(run: &LoggedRun) -> Vec<Place> {
    let (depths, start) = (run.depths(), run.request.puzzle().start());
    let deepens = run.request.method().options().algorithm.descriptor().deepens;
    let (mut places, mut path) = (Vec::<Place>::new(), Vec::<usize>::new());
    // In this round: the last entry that names each board.
    let mut latest = HashMap::new();
    for (entry, board) in run.log.boards(0) {
        let level = |entry: usize| {
            let level = places[entry].kept;
            (path.get(level) == Some(&entry)).then_some(level)
        };
        let parent = match depths.get(entry) {
            Some(&depth) => (depth as usize).checked_sub(1).and_then(|it| path.get(it).copied()),
            None if deepens && board == *start => None,
            None => neighbours(&board)
                .filter_map(|it| latest.get(&key(&it)).copied())
                .max_by_key(|&it| (level(it), it)),
        };
        let is_root = parent.is_none() && board == *start;
        let kept = if is_root { 0 } else { parent.and_then(level).map_or(path.len(), |it| it + 1) };
        let parent =
            parent.and_then(|parent| Some((parent, move_between(&run.log.get(parent)?, &board)?)));
        if let Some((parent, way)) = parent {
            places[parent].takes[way as usize] = true;
        }
        if is_root {
            latest = HashMap::new();
        }
        latest.insert(key(&board), entry);
        path.truncate(kept);
        path.push(entry);
        places.push(Place { parent, kept, takes: [false; 4], children: [None; 4] });
    }
    places
}

impl Frontier for ByPath {
    fn find(&mut self, entry: usize, board: &Board, tree: &mut Recorder) -> Found {
        let Place { parent, kept, .. } = self.places[entry];
        for left in self.path.drain(kept..) {
            let Place { takes, children, .. } = self.places[left];
            let untaken = children.into_iter().zip(takes).filter(|&(_, is_taken)| !is_taken);
            for serial in untaken.filter_map(|(child, _)| child) {
                let node = tree.newest(serial).node;
                tree.pass_over(&node);
            }
        }
        self.path.push(entry);
        if let Some(closed) = &mut self.closed {
            closed.insert(key(board));
        }
        match parent.and_then(|(parent, way)| self.places[parent].children[way as usize]) {
            Some(serial) => Found::Node(serial),
            None if *board != self.start || kept > 0 => Found::Nowhere,
            None if tree.newest(0).expanded.step == NEVER => Found::Node(0),
            None => Found::NewRound,
        }
    }

    fn admit(&mut self, successor: &Successor, tree: &Recorder) -> Option<(u32, Fate)> {
        let (place, way) = (&mut self.places[successor.entry], successor.direction);
        let goes_back = place.parent.is_some_and(|(_, came)| way == came.opposite());
        let is_closed = self.closed.as_ref().is_some_and(|it| it.contains(&key(&successor.board)));
        if (goes_back || is_closed) && !place.takes[way as usize] {
            return None;
        }
        place.children[way as usize] = Some(next_serial(tree));
        Some((next_serial(tree), Fate::New))
    }
}
