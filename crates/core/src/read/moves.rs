//! Move lists as people write them: letters, words, arrows, 上下左右, tile numbers, repeat counts.

use jiugong_solver::{Board, Direction};

use super::characters::{is_invisible, plain};
use crate::letters::{Letters, read_letter};
use crate::limits::check_file_length;
use crate::refusal::{Refusal, excerpt};

/// A move as written. It names the tile, the blank's direction, or both.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Written {
    pub tile: Option<u8>,
    pub direction: Option<Direction>,
}

impl Written {
    /// The blank's direction, if this is a legal move on `board`.
    pub fn on(self, board: &Board) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| {
            let tile =
                board.size().neighbour(board.blank(), direction).map(|cell| board.cells()[cell]);
            tile.is_some()
                && self.direction.is_none_or(|written| written == direction)
                && self.tile.is_none_or(|written| Some(written) == tile)
        })
    }
}

pub const ARROWS: [char; 4] = ['↑', '↓', '←', '→'];
pub const CHINESE: [char; 4] = ['上', '下', '左', '右'];
pub const WORDS: [&str; 4] = ["Up", "Down", "Left", "Right"];
const FILLERS: [&str; 10] =
    ["move", "moves", "slide", "to", "the", "then", "and", "step", "steps", "direction"];

/// No straight line on any board is longer.
const MOST_REPEATS: u32 = 9;

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    Direction(Direction),
    /// `→`: a move among arrows, but a separator among letters or numbers.
    RightArrow,
    /// Digits, and whether they touch what is before them.
    Number(&'a str, bool),
    /// "Tile" or "blank": it says whose direction follows.
    Subject(Letters),
    Unknown(&'a str),
}

/// `letters` says whose direction is meant, where the text does not. `cells` is the board's size:
/// up to 10 cells, tile numbers need nothing between them.
pub fn read(text: &str, letters: Letters, cells: usize) -> Result<Vec<Written>, Refusal> {
    check_file_length(text.len() as u64)?;
    // `1、` numbers a list, as `1.` does.
    let plain = |symbol| if symbol == '、' { '.' } else { plain(symbol) };
    let text: String = text.chars().filter(|&symbol| !is_invisible(symbol)).map(plain).collect();
    let mut tokens = tokens(&text);
    put_counts_last(&mut tokens);
    let count = |wanted: fn(&Token) -> bool| tokens.iter().filter(|token| wanted(token)).count();
    let directions = count(|token| matches!(token, Token::Direction(_)));
    let numbers = count(|token| matches!(token, Token::Number(..)));
    let arrow_moves = text.contains(&ARROWS[..3])
        || directions == 0 && (numbers == 0 || !is_chain_of_numbers(&tokens));
    // `6↓ 8↓` puts tiles before directions; `DL2` puts counts after them.
    let numbers_lead = tokens.iter().find(|token| !matches!(token, Token::Subject(_)));
    let numbers_lead = matches!(numbers_lead, Some(Token::Number(..)));

    let mut moves: Vec<Written> = Vec::new();
    let mut subject = None;
    for &token in &tokens {
        let refusal = |word| Refusal::NotAMove { word: excerpt(word), place: moves.len() + 1 };
        match token {
            Token::Unknown(word) => return Err(refusal(word)),
            Token::Subject(whose) => subject = Some(whose),
            Token::RightArrow if !arrow_moves => {}
            Token::Number(digits, _) if numbers_lead => {
                let width = if cells <= 10 { 1 } else { digits.len() };
                let tile = |digits| {
                    str::from_utf8(digits)
                        .ok()?
                        .parse()
                        .ok()
                        .filter(|tile| (1..cells as u8).contains(tile))
                };
                let tiles: Option<Vec<u8>> = digits.as_bytes().chunks(width).map(tile).collect();
                let tiles = tiles.ok_or_else(|| refusal(digits))?;
                moves.extend(
                    tiles.into_iter().map(|tile| Written { tile: Some(tile), direction: None }),
                );
                subject = Some(Letters::Tile);
            }
            Token::Number(digits, touches) => {
                let repeats =
                    digits.parse().ok().filter(|n| touches && (1..=MOST_REPEATS).contains(n));
                let (Some(repeats), Some(&last)) = (repeats, moves.last()) else {
                    return Err(refusal(digits));
                };
                moves.extend((1..repeats).map(|_| last));
            }
            Token::Direction(_) | Token::RightArrow => {
                let named =
                    if let Token::Direction(named) = token { named } else { Direction::Right };
                let direction = Some(subject.unwrap_or(letters).turn(named));
                match moves.last_mut().filter(|last| last.tile.is_some()) {
                    Some(last) if last.direction.is_none() => last.direction = direction,
                    // "Tile 6 down (blank up)" says one move twice.
                    Some(last)
                        if subject == Some(Letters::Blank) && last.direction == direction => {}
                    _ => moves.push(Written { tile: None, direction }),
                }
            }
        }
    }
    Ok(moves)
}

/// In `2U L D`, some directions have no number before them, so the numbers are counts and no tiles.
fn put_counts_last(tokens: &mut [Token]) {
    let is_bare = |pair: &[Token]| matches!(pair, [Token::Direction(_), Token::Direction(_)]);
    let is_plain = |token: &Token| matches!(token, Token::Direction(_) | Token::Number(..));
    if matches!(tokens, [Token::Number(..), .., Token::Direction(_)])
        && tokens.windows(2).any(is_bare)
        && tokens.iter().all(is_plain)
    {
        for at in (1..tokens.len()).rev() {
            if let [Token::Number(digits, _), direction @ Token::Direction(_)] = tokens[at - 1..=at]
            {
                (tokens[at - 1], tokens[at]) = (direction, Token::Number(digits, true));
            }
        }
    }
}

/// Whether a number counts the moves themselves: `3.` or `3)` before words, `Step 3`, `第3步`,
/// `(5 moves)`.
fn is_about_the_list(before: &str, after: &str) -> bool {
    let is_word =
        |word: Option<&str>, wanted: &str| word.is_some_and(|it| it.eq_ignore_ascii_case(wanted));
    let (before, next) = (before.trim_end(), after.trim_start());
    let is_numbering = after.starts_with(['.', ')'])
        && after[1..].trim_start().starts_with(|symbol: char| !symbol.is_ascii_digit());
    is_numbering
        || is_word(before.get(before.len().saturating_sub(4)..), "step")
        || next.starts_with('步')
        || ["moves", "steps"].into_iter().any(|unit| is_word(next.get(..5), unit))
}

/// `6 → 8 → 2`, as against `6→ 8→`.
fn is_chain_of_numbers(tokens: &[Token]) -> bool {
    matches!(tokens, [Token::Number(..), .., Token::Number(..)])
}

fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let (mut rest, mut touches) = (text, false);
    while let Some(symbol) = rest.chars().next() {
        let run = |belongs: fn(&char) -> bool| rest.chars().take_while(belongs).count();
        let among = |symbols: [char; 4]| {
            symbols.iter().position(|&it| it == symbol).map(|at| Direction::ALL[at])
        };
        let len = match symbol {
            '0'..='9' => run(char::is_ascii_digit),
            'a'..='z' | 'A'..='Z' => run(char::is_ascii_alphabetic),
            _ => symbol.len_utf8(),
        };
        let (piece, after) = rest.split_at(len);
        let before = tokens.len();
        match symbol {
            '0'..='9' if !touches && is_about_the_list(&text[..text.len() - rest.len()], after) => {
            }
            '0'..='9' => tokens.push(Token::Number(piece, touches)),
            'a'..='z' | 'A'..='Z' => push_word(piece, &mut tokens),
            ':' | '=' if !after.starts_with('>') => drop_label(&mut tokens),
            '→' => tokens.push(Token::RightArrow),
            '空' => tokens.push(Token::Subject(Letters::Blank)),
            '棋' => tokens.push(Token::Subject(Letters::Tile)),
            '格' | '子' | '向' | '往' | '移' | '动' | '第' | '步' => {}
            ' ' | '\t' | ',' | ';' | '.' | '\'' | '-' | '=' | '>' | '|' | '/' | '_' => {}
            '[' | ']' | '(' | ')' | '{' | '}' => {}
            _ => tokens.push(
                among(ARROWS).or(among(CHINESE)).map_or(Token::Unknown(piece), Token::Direction),
            ),
        }
        touches = tokens.len() > before
            && matches!(tokens.last(), Some(Token::Direction(_) | Token::RightArrow));
        rest = after;
    }
    tokens
}

/// What stands just before a colon is a label, such as `path_to_goal` or `Step 3`.
fn drop_label(tokens: &mut Vec<Token>) {
    tokens.pop_if(|token| matches!(token, Token::Number(_, false)));
    while tokens.pop_if(|token| matches!(token, Token::Unknown(_))).is_some() {}
}

fn push_word<'a>(word: &'a str, tokens: &mut Vec<Token<'a>>) {
    let is = |name: &str| word.eq_ignore_ascii_case(name);
    if is("blank") || is("tile") || is("tiles") {
        return tokens.push(Token::Subject(if is("blank") {
            Letters::Blank
        } else {
            Letters::Tile
        }));
    }
    if FILLERS.into_iter().any(is) {
        return;
    }
    let (before, mut rest) = (tokens.len(), word);
    while let Some(first) = rest.chars().next() {
        let Some(direction) = read_letter(first) else {
            tokens.truncate(before);
            return tokens.push(Token::Unknown(word));
        };
        let name = WORDS[direction as usize];
        let is_spelled_out =
            rest.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name));
        tokens.push(Token::Direction(direction));
        rest = &rest[if is_spelled_out { name.len() } else { 1 }..];
    }
}
