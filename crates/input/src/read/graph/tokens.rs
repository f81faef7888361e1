//! One line, cut into words and what stands between them.

use crate::read::characters::plain;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    Word(&'a str),
    /// It is a name, whatever it holds, unless it stands where a cost does.
    Quoted(&'a str),
    /// A comma, a tab or the like.
    Separator,
    Forward,
    Backward,
    TwoWay,
}

/// The longer come before those that they begin with.
const ARROWS: [(&str, Token); 11] = [
    ("<-->", Token::TwoWay),
    ("<->", Token::TwoWay),
    ("↔", Token::TwoWay),
    ("-->", Token::Forward),
    ("->", Token::Forward),
    ("－＞", Token::Forward),
    ("=>", Token::Forward),
    ("→", Token::Forward),
    ("<-", Token::Backward),
    ("←", Token::Backward),
    ("--", Token::TwoWay),
];

fn arrow(text: &str) -> Option<(&'static str, Token<'static>)> {
    if !text.starts_with(['<', '-', '=', '↔', '→', '←', '－']) {
        return None;
    }
    ARROWS.into_iter().find(|(arrow, _)| text.starts_with(arrow))
}

pub fn is_separator(symbol: char) -> bool {
    matches!(plain(symbol), ',' | ';' | '\t' | '|' | ':' | '=')
}

pub fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || is_separator(symbol)
}

/// An empty row of a spreadsheet is blank too, and so are the rule beneath a table's header and a Markdown fence.
pub fn is_blank(line: &str) -> bool {
    line.starts_with("```") || line.chars().all(|it| is_gap(it) || it == '-')
}

/// The text between the quotation marks that `text` begins with, and what follows them.
pub fn quotation(text: &str) -> Option<(&str, &str)> {
    let (opening, closing) = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')]
        .into_iter()
        .find(|(opening, _)| text.starts_with(*opening))?;
    let inside = &text[opening.len_utf8()..];
    // A mark that is never closed must not cost a search of the whole line.
    let (end, _) = inside.char_indices().take(200).find(|(_, it)| *it == closing)?;
    Some((&inside[..end], &inside[end + closing.len_utf8()..]))
}

/// A comment begins at a `#` or `//` that is not within a word or a quotation.
pub fn without_comment(line: &str) -> (&str, Option<&str>) {
    let mut rest = if line.contains(['#', '/']) { line } else { "" };
    let mut is_between_words = true;
    while let Some(symbol) = rest.chars().next() {
        if is_between_words {
            if let Some(comment) = rest.strip_prefix('#').or(rest.strip_prefix("//")) {
                return (&line[..line.len() - rest.len()], Some(comment.trim()));
            }
            if let Some((_, after)) = quotation(rest) {
                rest = after;
                continue;
            }
        }
        is_between_words = is_gap(symbol) || "([{".contains(symbol);
        rest = &rest[symbol.len_utf8()..];
    }
    (line, None)
}

/// A comma between digits is part of a number if something else parts the fields: `A;B;1,5`, or `A B 1,5`.
fn has_decimal_commas(line: &str) -> bool {
    let line = line.trim().trim_end_matches(';');
    let follows_two_names = |(before, last): (&str, &str)| {
        let is_name = |it: &&Token| matches!(it, Token::Word(_) | Token::Quoted(_));
        last.matches(',').count() == 1
            && !before.contains(',')
            && tokens(before).iter().filter(is_name).count() >= 2
    };
    line.contains([';', '\t']) || line.rsplit_once(' ').is_some_and(follows_two_names)
}

pub fn tokens(line: &str) -> Vec<Token<'_>> {
    let has_decimal_commas = has_decimal_commas(line);
    let mut rest = line.trim_matches(is_gap);
    rest = rest.strip_prefix('(').and_then(|it| it.strip_suffix(')')).unwrap_or(rest);
    let mut tokens = Vec::new();
    while let Some(symbol) = rest.chars().next() {
        let (token, after) = if let Some((arrow, token)) = arrow(rest) {
            (Some(token), &rest[arrow.len()..])
        } else if is_gap(symbol) {
            (is_separator(symbol).then_some(Token::Separator), &rest[symbol.len_utf8()..])
        } else if let Some((inside, after)) = quotation(rest) {
            (Some(Token::Quoted(inside)), after)
        } else {
            let (word, after) = rest.split_at(word_length(rest, has_decimal_commas));
            let is_dash = word.chars().all(|it| plain(it) == '-');
            (Some(if is_dash { Token::TwoWay } else { Token::Word(word) }), after)
        };
        tokens.extend(token);
        rest = after;
    }
    tokens
}

fn word_length(text: &str, has_decimal_commas: bool) -> usize {
    let is_decimal_comma = |at: usize| {
        let is_digit = |it: char| it.is_ascii_digit();
        let after = text[at..].strip_prefix(',');
        text[..at].ends_with(is_digit) && after.is_some_and(|it| it.starts_with(is_digit))
    };
    let ends_it = |&(at, symbol): &(usize, char)| {
        is_gap(symbol) && !(has_decimal_commas && is_decimal_comma(at))
            || arrow(&text[at..]).is_some()
    };
    text.char_indices().find(ends_it).map_or(text.len(), |(at, _)| at)
}

/// A name as a line must have it to be read back.
pub fn quoted(name: &str, has_twin: bool) -> String {
    if !has_twin && name.chars().all(|it| it.is_alphanumeric() || it == '_') {
        name.into()
    } else if name.contains('"') {
        format!("‘{name}’")
    } else {
        format!("\"{name}\"")
    }
}
