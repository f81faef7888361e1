//! The bug of lowering a node's `g` while it lies in the heap, and not restoring the heap. No option of the
//! solver gives it, and it lengthens a path on about one board in a hundred.

use std::cell::Cell;
use std::cmp::Ordering;
use std::collections::{BinaryHeap, HashMap};
use std::rc::Rc;

use jiugong_solver::{Board, Direction, Estimator, Options, Prefer};

use super::test::Test;
use crate::letters::read_letter;
use crate::method::all_orders;

/// Walks of the blank from a goal that has it in a corner, on a side, and in the centre. With Manhattan distance, the bug
/// shows at the end of one of them under every order of moves, in Python's, C++'s and Java's heap, with ties to low h or not.
/// To find them, [`path`] was run on every board within 21 moves, and the board that showed the bug under most of the
/// remaining conventions was taken each time. That is too long a search to make for each program.
const WALKS: [&str; 3] = [
    "ULURDLDRULLDRULURDRDL ULDLURDRULURDLDLUURD ULURDLDRULURDLD ULULDRURDLULDRU",
    "LUURDRDLURULDLURDDRU RULDLURDRULURDLDLUURD UURDLLURDLDRULURDLD LURULDRRULDLURD",
    "ULDRDLURRDLUURDLLDRR ULDRDLURRDLURULDLDRR DLURULDRRULDRDLULURR URDDLLURRDLLURRULDDR DRUULDRULLDRDLURRUL",
];
/// What up, right, down and left become when the board is turned.
const TURNS: [&str; 4] = ["URDL", "RDLU", "DLUR", "LURD"];

/// The bug, under each convention that it may have.
pub fn conventions(own: &Options) -> impl Iterator<Item = Options> {
    let conventions = all_orders().flat_map(|it| [(it, Prefer::Nothing), (it, Prefer::LowH)]);
    conventions.map(|convention| {
        let mut options = *own;
        (options.order, options.prefer) = convention;
        options
    })
}

/// The starts on which the bug shows.
pub fn boards(goal: &Board) -> Vec<Board> {
    let ways_out = Direction::ALL.into_iter().filter_map(|it| goal.after(it)).count();
    let end_of = |walk: &str, turn: &str| {
        walk.chars().try_fold(*goal, |board, letter| {
            board.after(read_letter(turn.chars().nth(TURNS[0].find(letter)?)?)?)
        })
    };
    let ends = |turn| WALKS[ways_out - 2].split(' ').map(|walk| end_of(walk, turn)).collect();
    TURNS.into_iter().find_map(ends).unwrap_or_default()
}

struct Node {
    board: Board,
    /// The last move of the best path to it so far, and that path's length.
    reached_by: Cell<Option<Direction>>,
    g: Cell<u32>,
    h: u32,
    tie: u32,
    is_closed: Cell<bool>,
}

/// The path that the bug finds. Rust's heap moves its items as Python's does.
pub fn path(test: &Test, options: &Options) -> Option<Vec<Direction>> {
    let estimator = Estimator::new(options.heuristic, &test.goal).ok()?;
    let new_node = |board: Board, g, reached_by| {
        let h = estimator.exactly(&board) as u32;
        let tie = if options.prefer == Prefer::LowH { h } else { 0 };
        let (reached_by, g) = (Cell::new(reached_by), Cell::new(g));
        Rc::new(Node { board, reached_by, g, h, tie, is_closed: Cell::new(false) })
    };
    let start = new_node(test.start, 0, None);
    let mut nodes = HashMap::from([(test.start, start.clone())]);
    let mut open = BinaryHeap::from([start]);
    while let Some(node) = open.pop().filter(|it| it.board != test.goal) {
        node.is_closed.set(true);
        let g = node.g.get() + 1;
        for direction in options.order.directions() {
            let Some(board) = node.board.after(direction) else { continue };
            match nodes.get(&board) {
                Some(old) if old.is_closed.get() || old.g.get() <= g => {}
                Some(old) => {
                    old.g.set(g);
                    old.reached_by.set(Some(direction));
                }
                None => {
                    let child = new_node(board, g, Some(direction));
                    nodes.insert(board, child.clone());
                    open.push(child);
                }
            }
        }
    }
    let (mut path, mut board) = (Vec::new(), test.goal);
    while let Some(direction) = nodes.get(&board)?.reached_by.get() {
        path.insert(0, direction);
        board = board.after(direction.opposite())?;
    }
    Some(path)
}

/// The node of least `f` is the greatest, since that is the one which leaves the heap.
impl Ord for Node {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |it: &Self| (it.g.get() + it.h, it.tie);
        key(other).cmp(&key(self))
    }
}

impl PartialOrd for Node {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Node {}
