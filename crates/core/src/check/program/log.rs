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
        self.cells.truncate(self.path_after_goal(puzzle).unwrap_or(self.len()) * cells);
        let end = self.path_at_end(puzzle).unwrap_or(self.len());
        self.cells.truncate(end.min(MOST_BOARDS) * cells);
    }

    /// Where the last boards begin to follow one another move by move.
    fn last_walk(&self) -> usize {
        let is_step =
            |&at: &usize| self.get(at - 1).zip(self.get(at)).is_some_and(|(a, b)| is_near(&a, &b));
        (1..self.len()).rev().find(|at| !is_step(at)).unwrap_or(0)
    }

    /// Where the search ends, if the goal is followed only by itself or by the path, in either direction.
    fn path_after_goal(&self, puzzle: &Puzzle) -> Option<usize> {
        let (start, goal) = (puzzle.start(), puzzle.goal());
        let end = self.boards(0).find(|(_, board)| board == goal)?.0 + 1;
        let Some((from, first)) = self.boards(end).find(|(_, board)| board != goal) else {
            return Some(end);
        };
        let last = self.get(self.len() - 1)?;
        let joins = |a, b| is_near(a, start) && is_near(b, goal);
        (self.last_walk() <= from && (joins(&first, &last) || joins(&last, &first))).then_some(end)
    }

    /// Where the path begins, after a search that does not list the goal.
    fn path_at_end(&self, puzzle: &Puzzle) -> Option<usize> {
        let (start, len) = (puzzle.start(), self.len());
        self.get(len.checked_sub(1)?).filter(|last| last == puzzle.goal())?;
        let mut walk = (self.last_walk().max(1)..len - 1).rev();
        let first_mention = |at| (1..len).find(|&it| self.get(it) == self.get(at));
        if let Some(at) = walk.clone().find(|&at| self.get(at).as_ref() == Some(start)) {
            // The last iteration of IDA* or IDS is followed by nothing, and is a walk only by chance.
            return first_mention(at).filter(|&first| first == at && at > 1);
        }
        // A path may leave out the start. A search would have gone to the goal from a new board.
        let at = walk.find(|&at| self.get(at).is_some_and(|it| is_near(&it, start)))?;
        (first_mention(len - 2)? < at).then_some(at)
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
        self.last_walk() == 0
    }

    /// Whether most of its first boards are one move from an earlier one, and a jump goes back to one.
    pub fn grows_like_a_search(&self) -> bool {
        let first: Vec<Board> = self.boards(0).take(30).map(|(_, board)| board).collect();
        let is_beside = |at: usize| first[..at].iter().any(|it| is_near(it, &first[at]));
        let apart = (1..first.len()).filter(|&at| !is_beside(at)).count();
        let is_step = |at: usize| move_between(&first[at - 1], &first[at]).is_some();
        let goes_back = (1..first.len()).any(|at| is_beside(at) && !is_step(at));
        first.len() > 1 && (self.is_labelled || goes_back && 2 * apart < first.len() || apart == 0)
    }
}

/// The same, or one move apart.
fn is_near(a: &Board, b: &Board) -> bool {
    a == b || move_between(a, b).is_some()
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
