//! The words, numbers and marks of a text, each with what it may mean in a list of moves.

use std::ops::Range;

use jiugong_solver::Direction;

use super::TAKEN;
use crate::letters::{ARROWS, CHINESE, Letters, WORDS, read_letter};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// One direction, or several with nothing between them.
    Moves,
    /// `→`: a move among arrows, but a separator among other things.
    RightArrow,
    Number(u32),
    /// A number with a sign or a decimal point.
    Figure,
    /// "Tile" or "blank": it says whose direction follows.
    Subject(Letters),
    /// "Slide", 向: what follows is a move.
    Verb,
    /// "Step", 第, `#`: a number that follows counts the list.
    Ordinal,
    /// "Moves", 步: a number before it is a length.
    Unit,
    /// "Times", 次: a number before it repeats a move.
    Times,
    /// "Twice", "two", 两步: so many of the move beside it.
    Repeat(u8),
    /// "The", "then".
    Filler,
    Word,
    /// `:` or `=`.
    Colon,
    /// `.` or `)`, which may close the number of an item.
    Stop,
    /// What another reader has taken.
    Taken,
    LineEnd,
}

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub at: usize,
}

const COMPASS: [&str; 4] = ["north", "south", "west", "east"];
const BLANK: Kind = Kind::Subject(Letters::Blank);
const TILE: Kind = Kind::Subject(Letters::Tile);

/// In Chinese, which has no spaces, the first that fits is taken.
#[rustfmt::skip]
const VOCABULARY: [(Kind, &[&str]); 12] = [
    (Kind::Repeat(1), &["once", "one", "一步", "一次", "一格"]),
    (Kind::Repeat(2), &["twice", "two", "两步", "两次", "两格", "两下", "二步", "二次", "二格"]),
    (Kind::Repeat(3), &["thrice", "three", "三步", "三次", "三格", "三下"]),
    (Kind::Repeat(4), &["four", "四步", "四次", "四格"]),
    // Ordinary words that hold a direction or one of the words below.
    (Kind::Word, &[
        "如下", "以下", "以上", "步数", "步长", "数码问题", "八数码", "上限", "下界", "每一步", "一步步",
    ]),
    (BLANK, &["blank", "empty", "space", "hole", "gap", "zero", "空格", "空白", "空位", "空"]),
    (TILE, &["tile", "tiles", "piece", "block", "棋子", "数字", "数码", "方块", "滑块"]),
    (Kind::Ordinal, &["step", "第", "步骤", "#"]),
    (Kind::Unit, &["moves", "steps", "步"]),
    (Kind::Times, &["times", "squares", "cells", "places", "次", "格"]),
    (Kind::Verb, &[
        "move", "moved", "moving", "slide", "slides", "go", "goes", "swap", "shift", "push",
        "action", "direction",
        "交换", "操作", "方向", "动作", "移动", "移", "滑动", "滑", "走", "向", "往", "朝", "将", "把",
    ]),
    (Kind::Filler, &[
        "to", "the", "then", "and", "first", "next", "again", "finally", "with",
        "与", "下一步", "然后", "最后", "先", "再",
    ]),
];

impl Token<'_> {
    pub fn span(&self) -> Range<usize> {
        self.at..self.at + self.text.len()
    }

    pub fn touches(&self, next: &Self) -> bool {
        self.span().end == next.at
    }

    /// Whether its word is, or holds, one of these.
    pub fn has(&self, stems: &[&str]) -> bool {
        if self.text.len() >= 64 {
            return false;
        }
        let word = self.text.to_ascii_lowercase();
        stems.iter().any(|stem| word.contains(stem))
    }

    /// Whether it may head the answer, as "Solution" does.
    pub fn names_the_path(&self) -> bool {
        self.has(&["path", "solution", "answer", "result", "sequence", "路径", "解", "答", "序列"])
    }

    /// Whether it is a direction's name with one slip of the finger.
    pub fn is_mistyped_move(&self) -> bool {
        let word = self.text.to_ascii_lowercase().into_bytes();
        [&b"down"[..], b"left", b"right"].iter().any(|name| {
            let same = word.iter().zip(*name).take_while(|(a, b)| a == b).count();
            let (word, name) = (&word[same..], &name[same..]);
            let is_swap =
                word.len() > 1 && name.starts_with(&[word[1], word[0]]) && word[2..] == name[2..];
            // One letter is wrong, extra or missing.
            let agree_from =
                |(a, b): (usize, usize)| a <= word.len() && word.get(a..) == name.get(b..);
            is_swap || [(1, 1), (1, 0), (0, 1)].into_iter().any(agree_from)
        })
    }

    /// Whether it may head one of several answers.
    pub fn names_a_run(&self) -> bool {
        self.text == "A"
            || self.has(&["fs", "ids", "ida", "ucs", "star", "greedy", "case", "算法", "搜索"])
    }

    /// The directions as written, for [`Kind::Moves`] and [`Kind::RightArrow`].
    pub fn directions(&self) -> impl Iterator<Item = Direction> {
        let mut rest = self.text;
        std::iter::from_fn(move || {
            let (direction, len) = direction_at(rest)?;
            rest = &rest[len..];
            Some(direction)
        })
    }
}

/// The direction that a text begins with, and its length.
fn direction_at(text: &str) -> Option<(Direction, usize)> {
    let first = text.chars().next()?;
    if let Some(at) = ARROWS.iter().chain(&CHINESE).position(|&symbol| symbol == first) {
        return Some((Direction::ALL[at % 4], first.len_utf8()));
    }
    let begins_with =
        |name: &str| text.get(..name.len()).is_some_and(|it| it.eq_ignore_ascii_case(name));
    if let Some(at) = COMPASS.iter().position(|name| begins_with(name)) {
        return Some((Direction::ALL[at], COMPASS[at].len()));
    }
    let direction = read_letter(first)?;
    let name = WORDS[direction as usize];
    Some((direction, if begins_with(name) { name.len() } else { 1 }))
}

/// The tokens of a part of a text. Marks that only separate are left out.
pub fn tokens(text: &str, part: Range<usize>) -> impl Iterator<Item = Token<'_>> + Clone {
    let (text, mut at) = (&text[..part.end], part.start);
    std::iter::from_fn(move || {
        loop {
            let (kind, len) = token_at(&text[..at], &text[at..])?;
            at += len;
            if let Some(kind) = kind {
                return Some(Token { kind, text: &text[at - len..at], at: at - len });
            }
        }
    })
}

fn token_at(before: &str, text: &str) -> Option<(Option<Kind>, usize)> {
    let first = text.chars().next()?;
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let run = |text: &str, belongs: fn(char) -> bool| {
        text.find(|symbol| !belongs(symbol)).unwrap_or(text.len())
    };
    let (kind, len) = match first {
        '0'..='9' => {
            let whole = run(text, is_digit);
            match text[whole..].strip_prefix('.').map(|rest| run(rest, is_digit)) {
                Some(fraction @ 1..) => (Kind::Figure, whole + 1 + fraction),
                _ => (Kind::Number(text[..whole].parse().unwrap_or(u32::MAX)), whole),
            }
        }
        '-' if text[1..].starts_with(is_digit) && !before.ends_with(char::is_alphanumeric) => {
            (Kind::Figure, 1 + run(&text[1..], is_digit))
        }
        '(' if coordinates(text).is_some() => (Kind::Figure, coordinates(text)?),
        // `U x2`, `U*2`.
        'x' | '*' if text[1..].trim_start_matches(' ').starts_with(is_digit) => (Kind::Times, 1),
        'a'..='z' | 'A'..='Z' => {
            let word = &text[..run(text, |symbol| symbol.is_ascii_alphabetic())];
            // `moveLeft()`.
            let is_call = word
                .strip_prefix("move")
                .is_some_and(|it| it.len() > 1 && kind_of_word(it) == Kind::Moves);
            let word = if is_call { &word[..4] } else { word };
            let is_suffix = word == "rd" && before.ends_with('3') || before.ends_with("I'");
            (if is_suffix { Kind::Word } else { kind_of_word(word) }, word.len())
        }
        '\n' => (Kind::LineEnd, 1),
        TAKEN => (Kind::Taken, run(text, |symbol| symbol == TAKEN)),
        ':' | '=' if !text[1..].starts_with(['>', '=']) && !before.ends_with('=') => {
            (Kind::Colon, 1)
        }
        '.' | ')' => (Kind::Stop, 1),
        '→' => (Kind::RightArrow, first.len_utf8()),
        _ if first.is_ascii() && first != '#' => return Some((None, 1)),
        '下' if expects_a_direction(before) => (Kind::Moves, first.len_utf8()),
        _ => match known_word_at(text) {
            Some(known) => known,
            None if !first.is_alphabetic() => return Some((None, first.len_utf8())),
            None => {
                let ends = |&(at, symbol): &(usize, char)| {
                    symbol.is_ascii()
                        || !symbol.is_alphabetic()
                        || known_word_at(&text[at..]).is_some()
                };
                (Kind::Word, text.char_indices().skip(1).find(ends).map_or(text.len(), |it| it.0))
            }
        },
    };
    Some((Some(kind), len))
}

/// After 向 or 左一步, 下一步 is one step down, and not "next".
fn expects_a_direction(before: &str) -> bool {
    if before.ends_with(['向', '往', '朝']) {
        return true;
    }
    let before_step = before.trim_end_matches([',', ' ', '、', '再']).strip_suffix("一步");
    before_step.is_some_and(|it| !it.ends_with('第'))
}

/// The length of a cell's place or a step's offset: `(1, 0)`, `(-1, 0)`.
fn coordinates(text: &str) -> Option<usize> {
    let end = text.bytes().take(10).position(|byte| byte == b')')?;
    let (row, col) = text[1..end].split_once(',')?;
    [row, col].iter().all(|it| it.trim().parse::<i8>().is_ok()).then_some(end + 1)
}

fn kind_of_word(word: &str) -> Kind {
    let mut rest = word;
    while let Some((_, len)) = direction_at(rest) {
        rest = &rest[len..];
    }
    if rest.is_empty() {
        return Kind::Moves;
    }
    let is_it = |known: &&str| known.eq_ignore_ascii_case(word);
    VOCABULARY.iter().find(|(_, words)| words.iter().any(is_it)).map_or(Kind::Word, |it| it.0)
}

/// A Chinese word or an arrow, and its length.
fn known_word_at(text: &str) -> Option<(Kind, usize)> {
    let mut words = VOCABULARY.iter().flat_map(|(kind, words)| words.iter().map(|it| (*kind, it)));
    let known = words.find(|(_, word)| text.starts_with(**word));
    let known = known.map(|(kind, word)| (kind, word.len()));
    known.or(direction_at(text).map(|(_, len)| (Kind::Moves, len)))
}

/// Each token with the two that follow it, which are line ends past the end of the text.
pub fn with_lookahead(text: &str) -> impl Iterator<Item = [Token<'_>; 3]> {
    let end = Token { kind: Kind::LineEnd, text: "", at: text.len() };
    let mut all = tokens(text, 0..text.len()).chain(std::iter::repeat_n(end, 3));
    let first_two = all.next().zip(all.next());
    all.scan(first_two, |ahead, third| {
        let (first, second) = ahead.take()?;
        *ahead = Some((second.clone(), third.clone()));
        Some([first, second, third])
    })
}
