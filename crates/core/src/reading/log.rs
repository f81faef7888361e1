//! The boards that a program expanded, in each way that its output can be read.

use jiugong_solver::{Board, Size};

use super::runs::{Run, is_complete};
use super::sequences::{SeenBoards, Shape, is_step};
use crate::boards::neighbours;
use crate::read::printed::boards::Boards;
use crate::refusal::Refusal;
use crate::request::Request;

/// Of a longer log, only this many boards are judged. A 3×3 search with a closed set needs no more.
pub const MOST_BOARDS: usize = 200_000;
/// Further logs in one text are not read.
const MOST_LOGS: usize = 8;
/// So many nodes, each with all its children, do not follow one another by chance.
const LEAST_NODES_INFERRED: usize = 3;

/// Tells boards apart, and takes far less room than one.
pub type Key = u64;

pub fn key(board: &Board) -> Key {
    let fold = |key: Key, &tile: &u8| match board.cells().len() {
        ..=16 => key << 4 | Key::from(tile),
        _ => (key.rotate_left(23) ^ Key::from(tile)).wrapping_mul(0x9e37_79b9_7f4a_7c15),
    };
    board.cells().iter().fold(0, fold)
}

pub struct Log {
    size: Size,
    cells: Vec<u8>,
    /// False if the boards may as well be a path.
    pub is_sure: bool,
    /// It is a chain of moves from the start to the goal.
    pub is_path: bool,
}

/// Of several logs, those of the intended algorithm, if headings say which they are.
pub(super) fn readings(
    runs: &[Run],
    boards: &Boards,
    request: &Request,
) -> Result<Vec<Log>, Refusal> {
    let is_start = |at: usize| boards.cells(at) == request.puzzle().start().cells();
    if runs.is_empty() {
        boards
            .check_faults(|before| (1..boards.count()).contains(&before) && is_start(before - 1))?;
        if boards.count() == 1 && is_start(0) {
            return Ok(vec![Log { is_sure: false, ..Log::new(&[boards.cells(0)], request) }]);
        }
    }
    let has_sure = runs.iter().any(|run| run.is_log);
    let could_be_log = |run: &Run| run.piece.shape != Shape::Reversed && !run.is_called_path;
    let may_be = |run: &Run| if has_sure { run.is_log } else { could_be_log(run) };
    let is_own = |run: &Run| may_be(run) && run.heading.is_some_and(|it| it.is_of(request));
    let has_own = runs.iter().any(is_own);
    let chosen =
        runs.iter().enumerate().filter(|it| if has_own { is_own(it.1) } else { may_be(it.1) });
    let deepens = request.method().options().algorithm.descriptor().deepens;
    let mut logs = Vec::new();
    for (place, run) in chosen.take(MOST_LOGS) {
        let mut own = &run.piece.boards[..];
        let (first, last) = run.piece.ends();
        if let Err(refusal) = boards.check_faults(|before| first < before && before <= last) {
            return if run.is_log { Err(refusal) } else { Ok(Vec::new()) };
        }
        let is_complete = is_complete(run, boards, request);
        let is_path = run.piece.shape == Shape::Chain && is_complete;
        // "Goal: …" under a log is no entry of it.
        if run.ends_apart && is_complete && own.len() > 1 {
            own = &own[..own.len() - 1];
        }
        let cells = |at: &usize| boards.cells(*at);
        let printed: Vec<&[u8]> = own.iter().take(4 * MOST_BOARDS).map(cells).collect();
        let log =
            |entries: &[&[u8]]| Log { is_sure: run.is_log, is_path, ..Log::new(entries, request) };
        let tail = runs.get(place + 1).filter(|it| it.piece.is_tail);
        let with_tail = tail.map(|it| {
            Vec::from_iter(printed.iter().copied().chain(it.piece.boards.iter().map(cells)))
        });
        if deepens {
            logs.extend(with_tail.as_deref().map(log));
        }
        if !run.is_labelled {
            logs.extend(without_children(&printed).map(|it| log(&it)));
        }
        let mut once = printed.clone();
        once.dedup();
        // A program that prints each board twice has twice as many.
        let is_doubled = 3 * once.len() <= 2 * printed.len();
        logs.extend(is_doubled.then(|| log(&once)));
        logs.push(log(&printed));
        logs.extend((!is_doubled && once.len() < printed.len()).then(|| log(&once)));
        if !deepens {
            logs.extend(with_tail.as_deref().map(log));
        }
        if let Some(parents) = parents(&printed, request) {
            logs.push(log(&Vec::from_iter(parents.iter().map(Board::cells))));
        }
    }
    Ok(logs)
}

/// The nodes, if each is followed by its children with no word to say so. Each was then printed as a child before.
fn without_children<'a>(printed: &[&'a [u8]]) -> Option<Vec<&'a [u8]>> {
    let mut nodes = vec![*printed.first()?];
    let (mut listed, mut children) = (SeenBoards::default(), Vec::new());
    listed.add(printed[0]);
    for &board in &printed[1..] {
        if is_step(nodes[nodes.len() - 1], board)
            && !children.contains(&board)
            && children.len() < 4
        {
            children.push(board);
            listed.add(board);
        } else if listed.has(board) {
            nodes.push(board);
            children.clear();
        } else {
            return None;
        }
    }
    (nodes.len() >= LEAST_NODES_INFERRED && printed.len() > 2 * nodes.len()).then_some(nodes)
}

/// The nodes, if only their children are printed: all the new ones of each node, one after another.
fn parents(printed: &[&[u8]], request: &Request) -> Option<Vec<Board>> {
    let (start, size) = (*request.puzzle().start(), request.puzzle().size());
    let mut rest = printed.strip_prefix(&[start.cells()]).unwrap_or(printed);
    let (mut known, mut nodes) = (SeenBoards::default(), Vec::new());
    known.add(request.puzzle().start().cells());
    while nodes.len() < MOST_BOARDS
        && let Some(first) = rest.first()
    {
        let family = |node: Board| {
            let is_child = |at: &usize| {
                neighbours(&node).any(|it| it.cells() == rest[*at])
                    && !rest[..*at].contains(&rest[*at])
            };
            let children = &rest[..(0..rest.len()).take_while(is_child).count()];
            let is_whole =
                neighbours(&node).all(|it| known.has(it.cells()) || children.contains(&it.cells()));
            (is_whole || children.len() == rest.len()).then_some((node, children))
        };
        let known_parents =
            neighbours(&Board::new(size, first).ok()?).filter(|it| known.has(it.cells()));
        let (node, children) = known_parents.filter_map(family).max_by_key(|it| it.1.len())?;
        nodes.push(node);
        children.iter().for_each(|child| known.add(child));
        rest = &rest[children.len()..];
    }
    (nodes.len() >= LEAST_NODES_INFERRED).then_some(nodes)
}

impl Log {
    /// A start that is left out is added.
    fn new(entries: &[&[u8]], request: &Request) -> Self {
        let start = request.puzzle().start();
        let missing = is_step(start.cells(), entries[0]).then_some(start.cells());
        let cells =
            missing.iter().chain(entries).take(MOST_BOARDS).copied().flatten().copied().collect();
        Self { size: start.size(), cells, is_sure: true, is_path: false }
    }

    /// Of boards that are known to be a search's expansions.
    pub fn of_boards(boards: &[Board], request: &Request) -> Self {
        Self::new(&Vec::from_iter(boards.iter().map(Board::cells)), request)
    }

    #[expect(clippy::len_without_is_empty, reason = "it always has a board")]
    pub fn len(&self) -> usize {
        self.cells.len() / self.size.cells()
    }

    pub fn get(&self, index: usize) -> Option<Board> {
        Board::new(self.size, self.cells.chunks(self.size.cells()).nth(index)?).ok()
    }

    pub fn boards(&self, from: usize) -> impl Iterator<Item = (usize, Board)> {
        (from..).map_while(|index| Some((index, self.get(index)?)))
    }

    /// Whether its first entries have all the start's children, as a list of the nodes generated would.
    pub fn may_list_children(&self) -> bool {
        let opening: Vec<Board> = self.boards(0).take(5).map(|it| it.1).collect();
        neighbours(&opening[0]).all(|it| opening.contains(&it))
    }

    /// How many entries name a board that came earlier.
    pub fn repeats(&self) -> usize {
        let keys: std::collections::HashSet<Key> = self.boards(0).map(|(_, it)| key(&it)).collect();
        self.len() - keys.len()
    }
}
