//! A formula's text, cut into numbers, names and signs.

use jiugong_solver::Heuristic;

use super::tree::Operator;
use crate::names::Named;
use crate::read::narrow;
use crate::refusal::FormulaError;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    Number(f64),
    /// In lower case, with `_` for `-`.
    Name(String),
    Operator(Operator),
    /// A bracket, a comma or `²`.
    Sign(char),
    End,
}

/// The place of a character, and what is wrong there.
pub(super) type ParseError = (usize, FormulaError);

/// Each sign, after the ways in which it is written. A longer way comes before its own beginning.
static SIGNS: [(&[&str], Token); 17] = [
    (&["**", "^"], Token::Operator(Operator::Power)),
    (&["<=", "≤", "=<"], Token::Operator(Operator::AtMost)),
    (&[">=", "≥", "=>"], Token::Operator(Operator::AtLeast)),
    (&["!=", "≠", "<>"], Token::Operator(Operator::Unequal)),
    (&["==", "="], Token::Operator(Operator::Equal)),
    (&["&&"], Token::Operator(Operator::And)),
    (&["||"], Token::Operator(Operator::Or)),
    (&["<"], Token::Operator(Operator::Less)),
    (&[">"], Token::Operator(Operator::Greater)),
    (&["+"], Token::Operator(Operator::Plus)),
    (&["-", "−", "–", "—"], Token::Operator(Operator::Minus)),
    (&["*", "×", "·", "⋅"], Token::Operator(Operator::Times)),
    (&["/", "÷"], Token::Operator(Operator::Over)),
    (&["²"], Token::Sign('²')),
    (&["(", "["], Token::Sign('(')),
    (&[")", "]"], Token::Sign(')')),
    (&[",", "、"], Token::Sign(',')),
];

/// Each character becomes exactly one, so that errors keep their places. A Chinese keyboard gives wide forms.
fn plain(symbol: char) -> char {
    if symbol == '。' { '.' } else { narrow(symbol).to_ascii_lowercase() }
}

fn is_in_name(symbol: &char) -> bool {
    symbol.is_alphabetic() || symbol.is_ascii_digit() || *symbol == '_'
}

/// Each token with its place. The last is [`Token::End`].
pub(super) fn tokens(text: &str) -> Result<Vec<(usize, Token)>, ParseError> {
    let symbols: Vec<char> = text.chars().map(plain).collect();
    let mut tokens = Vec::new();
    let mut at = 0;
    while let Some(first) = symbols.get(at) {
        if first.is_whitespace() || matches!(first, '\u{200b}' | '\u{feff}') {
            at += 1;
            continue;
        }
        let rest = &symbols[at..];
        let found = number(rest).or_else(|| name(rest)).or_else(|| sign(rest));
        let (length, token) = found.ok_or((at, FormulaError::UnknownSymbol(*first)))?;
        tokens.push((at, token));
        at += length;
    }
    tokens.push((at, Token::End));
    Ok(tokens)
}

/// All its digits are divided by a power of ten at once, which rounds as other programs do.
fn number(symbols: &[char]) -> Option<(usize, Token)> {
    let digits = |from: usize| symbols[from..].iter().take_while(|it| it.is_ascii_digit()).count();
    let whole = digits(0);
    let has_point = symbols.get(whole) == Some(&'.');
    let places = if has_point { digits(whole + 1) } else { 0 };
    let length = whole + usize::from(has_point) + places;
    let all = symbols[..length].iter().filter_map(|it| it.to_digit(10));
    let value = all.fold(0.0, |value, digit| value * 10.0 + f64::from(digit));
    (whole + places > 0).then(|| (length, Token::Number(value / 10f64.powi(places as i32))))
}

/// A hyphen is a minus, except within a built-in heuristic's name.
fn name(symbols: &[char]) -> Option<(usize, Token)> {
    let begins_with = |name: &&&str| {
        let spelled = symbols.iter().map(|&it| if it == '_' { '-' } else { it });
        spelled.take(name.len()).eq(name.chars())
            && !symbols.get(name.len()).is_some_and(is_in_name)
    };
    let built_in = Heuristic::NAMES.iter().filter(begins_with).map(|name| name.len()).max();
    let length = built_in.unwrap_or_else(|| symbols.iter().take_while(|it| is_in_name(it)).count());
    let token = match symbols[..length].iter().collect::<String>().replace('-', "_") {
        word if word == "and" => Token::Operator(Operator::And),
        word if word == "or" => Token::Operator(Operator::Or),
        word => Token::Name(word),
    };
    (length > 0).then_some((length, token))
}

fn sign(symbols: &[char]) -> Option<(usize, Token)> {
    SIGNS.iter().find_map(|(ways, sign)| {
        let length = |way: &str| way.chars().count();
        let way =
            ways.iter().find(|way| symbols.iter().copied().take(length(way)).eq(way.chars()))?;
        Some((length(way), sign.clone()))
    })
}
