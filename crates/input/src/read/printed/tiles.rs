//! Moves given as the numbers of the tiles that slide: `6 8 2 1 8`, `68218`, or one a line.

use std::ops::Range;

use super::tokens::{Kind, Token, with_lookahead};
use crate::letters::Letters;
use crate::refusal::Refusal;

/// Past this many, runs are joined to the last one.
const MOST_RUNS: usize = 20_000;

/// Numbers on one line with no word between them.
struct Run {
    /// Places in [`Tiles::numbers`].
    numbers: Range<usize>,
    span: Range<usize>,
    /// It is a single number, read as a tile for each digit.
    is_packed: bool,
}

pub struct Tiles {
    /// Those too large for any board are 255.
    numbers: Vec<u8>,
    runs: Vec<Run>,
    cells: usize,
}

/// One way to tell the tiles from the figures round them.
pub struct List<'a> {
    tiles: &'a Tiles,
    runs: Vec<&'a Run>,
    /// Places in the runs' numbers, taken together.
    kept: Range<usize>,
}

impl Tiles {
    pub fn read(text: &str, cells: usize) -> Self {
        let mut tiles = Self { numbers: Vec::new(), runs: Vec::new(), cells };
        // Whether the line's label is that of a figure, and whether a run is under way.
        let (mut is_figure, mut is_open, mut previous) = (false, false, Kind::LineEnd);
        for [token, next, then] in with_lookahead(text) {
            let is_number = |token: &Token| matches!(token.kind, Kind::Number(_));
            match token.kind {
                Kind::Number(value) => {
                    let is_item = previous == Kind::Ordinal
                        || next.kind == Kind::Colon
                        || next.kind == Kind::Stop
                            && then.kind != Kind::LineEnd
                            && value as usize == tiles.numbers.len() + 1;
                    let has_unit = next.kind == Kind::Unit
                        || next.kind == Kind::Word && !is_open && !is_number(&then);
                    let is_alone = !is_open && !is_number(&next) && next.kind != Kind::RightArrow;
                    let may_be_packed = cells <= 10 && token.text.len() > 1;
                    // "Swap 0 with 2".
                    let is_wording = |kind| matches!(kind, Kind::Verb | Kind::Filler);
                    let is_blank = value == 0 && (is_wording(previous) || is_wording(next.kind));
                    if !(is_item || has_unit || is_blank || is_alone && is_figure) {
                        tiles.push(&token, value, is_open, is_alone && may_be_packed);
                        is_open = true;
                    }
                }
                // The 步 of 第1步 labels nothing.
                Kind::Unit if matches!(previous, Kind::Number(_)) => is_open = false,
                Kind::Word | Kind::Unit => {
                    let heads_list = token.names_the_path() || token.kind == Kind::Unit;
                    // "Moves: 5" is a length, and "Moves: 68218" a list.
                    is_figure = !(heads_list && is_number(&then) && then.text.len() > 2);
                    is_open = false;
                }
                Kind::Verb | Kind::Subject(Letters::Tile) => is_figure = false,
                Kind::LineEnd => (is_figure, is_open) = (false, false),
                Kind::Figure | Kind::Taken => is_open = false,
                _ => {}
            }
            previous = token.kind;
        }
        tiles
    }

    fn push(&mut self, token: &Token, value: u32, is_open: bool, is_packed: bool) {
        let first = self.numbers.len();
        if is_packed {
            self.numbers.extend(token.text.bytes().map(|digit| digit - b'0'));
        } else {
            self.numbers.push(u8::try_from(value).unwrap_or(u8::MAX));
        }
        let (numbers, span) = (first..self.numbers.len(), token.span());
        let is_many = self.runs.len() >= MOST_RUNS;
        match self.runs.last_mut() {
            Some(run) if is_open || is_many => {
                (run.numbers.end, run.span.end) = (numbers.end, span.end)
            }
            _ => self.runs.push(Run { numbers, span, is_packed }),
        }
    }

    /// The ways to read the numbers as tiles, the likeliest first. Each of the others is right only if it solves the puzzle.
    pub fn lists(&self) -> Vec<List<'_>> {
        let those = |wanted: fn(&&Run) -> bool| self.runs.iter().filter(wanted).collect::<Vec<_>>();
        let spaced: Vec<&Run> = those(|run| !run.is_packed && run.numbers.len() > 1);
        let single: Vec<&Run> = those(|run| run.numbers.len() == 1);
        let packed = self.runs.iter().filter(|it| it.is_packed).max_by_key(|it| it.numbers.len());
        let is_tiles =
            |run: &&Run| self.numbers[run.numbers.clone()][1..].iter().all(|&it| self.is_tile(it));
        let sound: Vec<&Run> = spaced.iter().copied().filter(is_tiles).collect();
        let likeliest = match packed {
            _ if !sound.is_empty() => sound,
            _ if !spaced.is_empty() => spaced,
            Some(packed) if packed.numbers.len() > single.len() => vec![packed],
            _ => single,
        };
        let mut lists = Vec::new();
        for runs in [likeliest, those(|run| !run.is_packed)] {
            let list = |kept: Range<usize>| List { tiles: self, runs: runs.clone(), kept };
            let len: usize = runs.iter().map(|run| run.numbers.len()).sum();
            // The length may stand first or last, like a tile.
            let is_length = |at| list(at..at + 1).numbers().eq([(len - 1).min(255) as u8]);
            if len > 2 && is_length(0) {
                lists.push(list(1..len));
            }
            if len > 0 {
                lists.push(list(0..len));
            }
            if len > 2 && is_length(len - 1) {
                lists.push(list(0..len - 1));
            }
        }
        lists
    }

    fn is_tile(&self, number: u8) -> bool {
        (1..self.cells).contains(&number.into())
    }
}

impl List<'_> {
    pub fn numbers(&self) -> impl Iterator<Item = u8> {
        let all = self.runs.iter().flat_map(|run| &self.tiles.numbers[run.numbers.clone()]);
        all.copied().skip(self.kept.start).take(self.kept.len())
    }

    pub fn spans(&self) -> impl Iterator<Item = Range<usize>> {
        self.runs.iter().map(|run| run.span.clone())
    }

    /// Names the first number that is no tile.
    pub fn check(&self) -> Result<(), Refusal> {
        let stray = (1..).zip(self.numbers()).find(|&(_, number)| !self.tiles.is_tile(number));
        let Some((place, number)) = stray else { return Ok(()) };
        let word = if number == u8::MAX { "255+".into() } else { number.to_string() };
        Err(Refusal::NotAMove { word, place })
    }
}
