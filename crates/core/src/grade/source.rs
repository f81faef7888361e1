//! The boards that are written in a program's source, and the same source with others in their place.

use std::ops::{Range, RangeInclusive};

use jiugong_solver::{Board, Size};
use serde::{Deserialize, Serialize};

use crate::method::common_goals;
use crate::wire;

const START_WORDS: [&str; 8] =
    ["start", "init", "begin", "src", "source", "origin", "初始", "起始"];
const GOAL_WORDS: [&str; 7] = ["goal", "target", "end", "final", "dest", "solved", "目标"];
/// What stands for the blank in a string.
const BLANKS: [char; 6] = ['x', 'X', '_', '*', '#', '-'];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    Start,
    Goal,
}

impl Side {
    /// Where each of its words is in a text of small letters.
    pub(super) fn mentions(self, text: &str) -> impl Iterator<Item = usize> {
        let words: &[&str] = if self == Self::Start { &START_WORDS } else { &GOAL_WORDS };
        let places = words.iter().flat_map(move |word| text.match_indices(word).map(|it| it.0));
        // "append" has no end in it.
        places.filter(|&at| !text[..at].ends_with("app"))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WrittenBoard {
    #[serde(with = "wire")]
    pub board: Board,
    pub side: Side,
    /// Counted from 1.
    pub lines: RangeInclusive<usize>,
    cells: Vec<Range<usize>>,
}

struct Cell {
    tile: u8,
    span: Range<usize>,
}

/// Cells with only punctuation between them, and the words of their statement that came before.
#[derive(Default)]
struct Sequence {
    name: String,
    cells: Vec<Cell>,
}

pub fn boards_in(source: &str) -> Vec<WrittenBoard> {
    let mut found: Vec<(Option<Side>, WrittenBoard)> = Vec::new();
    let (mut line, mut counted) = (1, 0);
    let mut line_of = |at: usize| {
        line += source[counted..at].matches('\n').count();
        counted = at;
        line
    };
    for Sequence { name, cells } in sequences(source) {
        let last = |side: Side| side.mentions(&name).max();
        let named = [Side::Start, Side::Goal].into_iter().max_by_key(|&it| last(it));
        let named = named.filter(|&it| last(it).is_some());
        if !cells.len().is_multiple_of(9) {
            continue;
        }
        for cells in cells.chunks(9) {
            let tiles: Vec<u8> = cells.iter().map(|it| it.tile).collect();
            if let Ok(board) = Board::new(Size::THREE, &tiles) {
                let lines = line_of(cells[0].span.start)..=line_of(cells[8].span.start);
                let cells = cells.iter().map(|it| it.span.clone()).collect();
                found.push((named, WrittenBoard { board, side: Side::Start, lines, cells }));
            }
        }
    }
    with_sides(found)
}

/// Where no board is called the goal, it is a usual goal, or the second of two. Where none is called the
/// start, all the rest are.
fn with_sides(found: Vec<(Option<Side>, WrittenBoard)>) -> Vec<WrittenBoard> {
    let has = |side| found.iter().any(|it| it.0 == Some(side));
    let (has_start, has_goal) = (has(Side::Start), has(Side::Goal));
    let unnamed = || found.iter().filter(|it| it.0.is_none()).map(|it| it.1.board);
    let usual = unnamed().rfind(|it| common_goals(Size::THREE).contains(it));
    let second =
        if found.len() == 2 && found[1].0.is_none() { Some(found[1].1.board) } else { None };
    let goal = if has_goal { None } else { usual.or(second) };
    let sided = found.iter().filter_map(|(named, it)| {
        let side = match named {
            Some(side) => *side,
            None if goal == Some(it.board) => Side::Goal,
            None if has_start => return None,
            None => Side::Start,
        };
        Some(WrittenBoard { side, ..it.clone() })
    });
    sided.collect()
}

/// Each tile is written as the source writes it, so quotes and the blank's symbol stay.
pub fn with_boards(source: &str, written: &[WrittenBoard], start: &Board, goal: &Board) -> String {
    let (mut text, mut done) = (String::new(), 0);
    for old in written {
        let new = if old.side == Side::Start { start } else { goal };
        for (span, tile) in old.cells.iter().zip(new.cells()) {
            let at = old.board.cells().iter().position(|it| it == tile).unwrap_or_default();
            text += &source[done..span.start];
            text += &source[old.cells[at].clone()];
            done = span.end;
        }
    }
    text + &source[done..]
}

fn sequences(source: &str) -> Vec<Sequence> {
    let (mut all, mut name) = (vec![Sequence::default()], String::new());
    let (mut at, mut depth) = (0, 0);
    while at < source.len() {
        let token = first_token(&source[at..]);
        let cells = cells_of(token, at);
        at += token.len();
        match token {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        let ends_statement = token == ";" || token == "\n" && depth <= 0;
        let is_word = token.starts_with(|it: char| it.is_alphanumeric() || "_\"'=:".contains(it));
        if let Some(cells) = cells {
            let current = all.last_mut().expect("there is always one");
            if current.cells.is_empty() {
                current.name = name.to_lowercase();
            }
            current.cells.extend(cells);
        } else if ends_statement || is_word {
            let count = all.last().map_or(0, |it| it.cells.len());
            if count > 0 {
                all.push(Sequence::default());
            }
            // In `int start[3][3] = …` the name is still to be used.
            if count >= 9 {
                name.clear();
            }
            name =
                if ends_statement || name.len() > 200 { String::new() } else { name + " " + token };
        }
    }
    all
}

/// A comment, a string, a word, a number or one symbol.
fn first_token(text: &str) -> &str {
    let through = |end: &str, from: usize| {
        text[from..].find(end).map_or(text, |at| &text[..from + at + end.len()])
    };
    let line = text.find('\n').map_or(text, |at| &text[..at]);
    let is_in_word = |it: char| it.is_alphanumeric() || it == '_';
    match text.chars().next() {
        Some('#') => line,
        Some('"' | '\'') if text.starts_with("\"\"\"") || text.starts_with("'''") => {
            through(&text[..3], 3)
        }
        Some('"' | '\'') if line[1..].contains(&text[..1]) => through(&text[..1], 1),
        Some('-') if text.starts_with("-1") => &text[..2],
        Some(first) if is_in_word(first) => text.split(|it| !is_in_word(it)).next().unwrap_or(text),
        first => &text[..first.map_or(0, char::len_utf8)],
    }
}

/// `None` unless the token is one cell, or a string of nothing but cells.
fn cells_of(token: &str, at: usize) -> Option<Vec<Cell>> {
    let tile = |symbol: char| {
        if BLANKS.contains(&symbol) { Some(0) } else { symbol.to_digit(9).map(|it| it as u8) }
    };
    let whole = |tile| Some(vec![Cell { tile, span: at..at + token.len() }]);
    let quotes = ['"', '\''];
    if token.len() < 2 || !token.starts_with(quotes) {
        return if matches!(token, "None" | "-1") { whole(0) } else { whole(token.parse().ok()?) };
    }
    let inside = token.trim_matches(quotes).trim();
    if inside.len() <= 1 {
        return whole(inside.chars().next().map_or(Some(0), tile)?);
    }
    let symbols = token.char_indices().filter(|it| !" ,\n\"'".contains(it.1));
    symbols.map(|(i, it)| Some(Cell { tile: tile(it)?, span: at + i..at + i + 1 })).collect()
}
