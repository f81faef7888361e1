//! The boards that a program says it expanded, out of all that it printed.

use jiugong_solver::{Board, Puzzle, Size};

use crate::read::printed::Printed;
use crate::read::printed::boards::{Boards, move_between};
use crate::refusal::Refusal;

/// Of a longer log, only this many boards are judged. No search of a 3×3 board needs more.
const MOST_BOARDS: usize = 200_000;

const TAKEN_WORDS: [&str; 15] = [
    "expand", "pop", "current", "visit", "explor", "select", "dequeu", "process", "poll", "扩展",
    "当前", "取出", "访问", "选择", "出队",
];
/// They mark boards that were only produced or listed, and say more than the words above.
const OTHER_WORDS: [&str; 19] = [
    "child",
    "successor",
    "neighbo",
    "push",
    "generat",
    "add",
    "enqueu",
    "skip",
    "already",
    "initial",
    "target",
    "frontier",
    "子",
    "生成",
    "加入",
    "入队",
    "跳过",
    "初始",
    "目标",
];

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
    /// The program says in words that it takes these boards.
    pub is_labelled: bool,
}

impl Log {
    pub fn read(text: &str, puzzle: &Puzzle) -> Result<Self, Refusal> {
        let printed = Printed::new(text);
        let boards = Boards::all_in(printed.text(), puzzle.start());
        let count = boards.count().min(MOST_BOARDS + 1000);
        let is_inside = |&before: &usize| (1..count).contains(&before) || count < 2;
        if let Some(fault) = boards.faults.iter().find(|it| is_inside(&it.boards_before)) {
            return Err(boards.refusal(fault));
        }
        let labels = labels(printed.text(), &boards, count);
        let is_labelled = labels.iter().filter(|&&it| it == Some(true)).count() > 1;
        let is_taken = |&at: &usize| match labels[at] {
            Some(is_taken) => is_taken,
            None => {
                !is_labelled || at + 1 == count && boards.get(at).as_ref() == Some(puzzle.goal())
            }
        };
        // Unless a line is the whole list, its first board is the node, and any other is a parent or a child.
        let line = |at: usize| boards.places[at].line;
        let is_list = count > 2 && line(0) == line(2) && !is_labelled;
        let taken = (0..count)
            .filter(|&at| is_list || at == 0 || line(at) != line(at - 1))
            .filter(is_taken);
        let mut log = Self { size: puzzle.size(), cells: Vec::new(), is_labelled };
        taken.filter_map(|at| boards.get(at)).for_each(|board| log.cells.extend(board.cells()));
        log.trim(puzzle);
        if log.cells.is_empty() { Err(Refusal::NoBoard) } else { Ok(log) }
    }

    /// Drops an echo of the start and the goal before it, and the path after it. Adds a missing start.
    fn trim(&mut self, puzzle: &Puzzle) {
        let (start, goal, cells) = (Some(*puzzle.start()), Some(*puzzle.goal()), self.size.cells());
        let first = [0, 1, 2].map(|at| self.get(at));
        let echoed = match first {
            _ if first == [start, goal, start] => 2,
            _ if first[..2] == [goal, start] && start != goal => 1,
            _ => 0,
        };
        self.cells.drain(..echoed * cells);
        if self.get(0).is_some_and(|first| move_between(puzzle.start(), &first).is_some()) {
            self.cells.splice(..0, puzzle.start().cells().iter().copied());
        }
        let len = self.len();
        let is_step = |at: usize| {
            self.get(at - 1).zip(self.get(at)).is_some_and(|(a, b)| move_between(&a, &b).is_some())
        };
        let walk = (1..len).rev().take_while(|&at| is_step(at)).last().map_or(len, |at| at - 1);
        let from = |end| (walk.max(1)..len).rev().find(|&at| self.get(at) == end);
        let end = match self.get(len.saturating_sub(1)) {
            // The last iteration of IDA* or IDS is followed by nothing, and is a walk only by chance.
            last if last == goal => from(start).filter(|&at| {
                (1..at).all(|it| self.get(it) != start) && at > 1 || self.get(at - 1) == goal
            }),
            last if last == start => {
                from(goal).map(|at| at + usize::from(self.get(at - 1) != goal))
            }
            _ => None,
        };
        self.cells.truncate(end.unwrap_or(len).min(MOST_BOARDS) * cells);
    }

    pub fn len(&self) -> usize {
        self.cells.len() / self.size.cells()
    }

    pub fn get(&self, index: usize) -> Option<Board> {
        Board::new(self.size, self.cells.chunks(self.size.cells()).nth(index)?).ok()
    }

    pub fn boards(&self, from: usize) -> impl Iterator<Item = (usize, Board)> {
        (from..).map_while(|index| Some((index, self.get(index)?)))
    }

    /// How many entries name a board that came earlier.
    pub fn repeats(&self) -> usize {
        let keys: std::collections::HashSet<Key> = self.boards(0).map(|(_, it)| key(&it)).collect();
        self.len() - keys.len()
    }

    pub fn is_walk(&self) -> bool {
        self.boards(0)
            .zip(self.boards(1))
            .all(|((_, a), (_, b))| a == b || move_between(&a, &b).is_some())
    }

    /// Whether most of its first boards are one move from an earlier one, and a jump goes back to one.
    pub fn grows_like_a_search(&self) -> bool {
        let first: Vec<Board> = self.boards(0).take(30).map(|(_, board)| board).collect();
        let is_beside = |at: usize| {
            first[..at].iter().any(|it| *it == first[at] || move_between(it, &first[at]).is_some())
        };
        let apart = (1..first.len()).filter(|&at| !is_beside(at)).count();
        let is_step = |at: usize| move_between(&first[at - 1], &first[at]).is_some();
        let goes_back = (1..first.len()).any(|at| is_beside(at) && !is_step(at));
        first.len() > 1 && (self.is_labelled || goes_back && 2 * apart < first.len() || apart == 0)
    }
}

/// For each board, whether the words before it say that it was taken, or that it was something else.
fn labels(text: &str, boards: &Boards, count: usize) -> Vec<Option<bool>> {
    let label = |line: &str| {
        let words = line
            .chars()
            .take(200)
            .filter(|it| it.is_alphabetic())
            .collect::<String>()
            .to_lowercase();
        let first = |stems: &[&str]| stems.iter().filter_map(|stem| words.find(stem)).min();
        match (first(&TAKEN_WORDS), first(&OTHER_WORDS)) {
            (None, None) => None,
            (taken, other) => Some(taken.is_some_and(|taken| {
                other.is_none_or(|other| taken < other) && !words.contains("already")
            })),
        }
    };
    let (mut lines, mut read) = (text.split('\n'), 0);
    let mut last = None;
    let of_board = |at: usize| {
        let line = boards.places[at].line as usize;
        let since = lines
            .by_ref()
            .take(line.saturating_sub(read))
            .filter(|it| it.contains(char::is_alphabetic))
            .last();
        read = read.max(line);
        // A list of children goes on until there are other words.
        last = since.map_or(
            last.filter(|&is_taken: &bool| {
                !is_taken
                    || at > 0 && boards.places[at - 1].line as usize + 2 * boards.rows() + 2 > line
            }),
            label,
        );
        last
    };
    (0..count).map(of_board).collect()
}
