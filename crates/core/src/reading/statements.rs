//! The boards of every size in a text, and whether words call each a start or a goal.

use jiugong_solver::{Board, Size};

use crate::number::sort_by_key;
use crate::read::printed::boards::{Boards, Place};
use crate::read::{digit_runs, has_any};

const START_WORDS: &str = "start initial 初始 起始 初态";
const GOAL_WORDS: &str = "goal target 目标";
pub(crate) const EXAMPLE_WORDS: [&str; 7] =
    ["example", "such as", "e.g", "format", "例如", "示例", "格式"];
/// "Starting the search" and "Goal reached" state no puzzle.
const EVENT_WORDS: &str = "search initiali restart reach found 搜索 初始化 到达 达到 找到";
/// Fewer tiles stand together by chance, as in `1230`.
pub const LEAST_TELLING_CELLS: usize = 9;
/// Each size costs a pass over the text, so a longer one is searched only for square boards.
const LONGEST_SEARCHED_FULLY: usize = 256 << 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Called {
    Start,
    Goal,
    Example,
    Nothing,
}

/// A text's boards of every size, in the order in which they stand.
pub struct Statements<'a> {
    text: &'a str,
    of_sizes: Vec<Boards>,
    /// Which of `of_sizes`, and which board of those.
    order: Vec<(usize, usize)>,
}

impl<'a> Statements<'a> {
    /// `start` is that of the puzzle asked about.
    pub fn read(text: &'a str, start: &Board) -> Self {
        let mut found = Self { text, of_sizes: Vec::new(), order: Vec::new() };
        for size in likely_sizes(text, start.size()) {
            let near = if size == start.size() { *start } else { Board::ordered(size) };
            let without = found.order.clone();
            found.add(Boards::all_in(text, &near));
            let is_stated =
                |at| found.board(at).size() == size && found.called(at) == Called::Start;
            if size != start.size()
                && size.cells() < LEAST_TELLING_CELLS
                && !(0..found.count()).any(is_stated)
            {
                found.order = without;
            }
        }
        found
    }

    /// Leaves out those that lie in a board found before: `1 2 3 4 5 6 7 8 9` is in the 15-puzzle's goal.
    fn add(&mut self, boards: Boards) {
        let is_apart = |new: &Place| {
            let next = self.order.partition_point(|&it| self.place_of(it).end <= new.begin);
            self.order.get(next).is_none_or(|&it| self.place_of(it).begin >= new.end)
        };
        let apart = (0..boards.count()).filter(|&at| is_apart(&boards.places[at]));
        let mut order: Vec<_> = apart.map(|at| (self.of_sizes.len(), at)).collect();
        self.of_sizes.push(boards);
        order.append(&mut self.order);
        sort_by_key(&mut order, |&it| self.place_of(it).begin);
        self.order = order;
    }

    fn place_of(&self, (size, at): (usize, usize)) -> Place {
        self.of_sizes[size].places[at]
    }

    pub fn count(&self) -> usize {
        self.order.len()
    }

    pub fn place(&self, at: usize) -> Place {
        self.place_of(self.order[at])
    }

    pub fn board(&self, at: usize) -> Board {
        let (size, at) = self.order[at];
        self.of_sizes[size].get(at).expect("it was found as a board")
    }

    /// The text between a board and the one before.
    pub fn gap(&self, at: usize) -> &'a str {
        let from = at.checked_sub(1).map_or(0, |it| self.place(it).end);
        self.text.get(from as usize..self.place(at).begin as usize).unwrap_or_default()
    }

    pub fn called(&self, at: usize) -> Called {
        let words = self.words_before(at);
        let is_beside_next =
            |at: usize| at + 1 < self.count() && self.place(at).line == self.place(at + 1).line;
        if EXAMPLE_WORDS.iter().any(|it| words.contains(it)) {
            return Called::Example;
        }
        match (has_any(&words, START_WORDS), has_any(&words, GOAL_WORDS)) {
            // One line may head two boards that stand side by side.
            (false, false) if at > 0 && is_beside_next(at - 1) => {
                let above = self.words_before(at - 1);
                let names_both = has_any(&above, START_WORDS) && has_any(&above, GOAL_WORDS);
                if names_both { Called::Goal } else { Called::Nothing }
            }
            _ if has_any(&words, EVENT_WORDS) => Called::Nothing,
            (true, true) if is_beside_next(at) => Called::Start,
            (true, false) => Called::Start,
            (false, true) => Called::Goal,
            _ => Called::Nothing,
        }
    }

    /// The last words before a board, unless they are of a figure, as in `Start time: 12:00`.
    fn words_before(&self, at: usize) -> String {
        let gap = self.gap(at);
        let Some(line) = gap.rsplit('\n').take(4).find(|it| it.contains(char::is_alphabetic))
        else {
            return String::new();
        };
        // What follows a board on its line is said of that board.
        let is_of_last = at > 0 && gap.contains('\n') && gap.split('\n').next() == Some(line);
        let value = line.rsplit_once([':', '=']).map_or("", |it| it.1);
        if is_of_last || line.len() > 200 || value.contains(char::is_numeric) {
            return String::new();
        }
        line.to_lowercase()
    }
}

pub fn all_sizes() -> impl Iterator<Item = Size> {
    (2..=10).flat_map(|rows| (2..=10).flat_map(move |cols| Size::new(rows, cols)))
}

/// Where boards of two sizes overlap, the earlier size is the true one.
fn likely_sizes(text: &str, own: Size) -> Vec<Size> {
    let numbers = small_numbers(text);
    let together = numbers_of_tiles(&numbers);
    let has_tiles = |count: usize| together & 1 << count != 0;
    // The rows of boards that stand side by side are mixed, so only their highest tile shows.
    let present = numbers.iter().fold(1u128, |seen, number| seen | 1 << number);
    let highest = present.trailing_ones() as usize - 1;
    let is_short = text.len() <= LONGEST_SEARCHED_FULLY;
    let is_square = |size: Size| size.rows() == size.cols();
    let is_likely = |&size: &Size| match size.cells() - 1 {
        _ if size == own || size == Size::THREE => true,
        // The blank may be written as the number after the last tile.
        tiles if is_square(size) => {
            has_tiles(tiles) || has_tiles(tiles + 1) || is_short && tiles <= highest
        }
        tiles => is_short && (has_tiles(tiles) || tiles == highest),
    };
    let mut sizes: Vec<Size> = all_sizes().filter(is_likely).collect();
    sort_by_key(&mut sizes, |&size| {
        // A board with a figure beside it is no oblong of one more cell.
        let weight = size.cells() + usize::from(size == own || is_square(size));
        (usize::MAX - weight, size != own, size.rows().abs_diff(size.cols()))
    });
    sizes
}

/// Those from 1 to 99. A longer number may be a packed board, and gives its digits.
fn small_numbers(text: &str) -> Vec<u8> {
    let mut numbers: Vec<u8> = Vec::new();
    for digits in digit_runs(text) {
        match digits.len() {
            ..=2 => numbers.extend(digits.parse::<u8>()),
            _ => numbers.extend(digits.bytes().map(|it| it - b'0')),
        }
    }
    numbers.retain(|&it| it != 0);
    numbers
}

/// As bits, each n for which the numbers from 1 to n stand together, in any order.
fn numbers_of_tiles(numbers: &[u8]) -> u128 {
    let mut found = 0;
    for from in 0..numbers.len() {
        let (mut seen, mut longest) = (1u128, 0);
        for (count, &number) in (1..).zip(&numbers[from..]) {
            if seen & 1 << number != 0 {
                break;
            }
            seen |= 1 << number;
            if seen == (2 << count) - 1 {
                // The next figure may happen to be the next number.
                longest = 1 << count | longest & 1 << (count - 1);
            }
        }
        found |= longest;
    }
    found
}
