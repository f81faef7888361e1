//! The constant lists and dictionaries in a program's source. Python's, JSON's and C's are read alike.

use super::Line;
use super::tokens::quotation;

const DEEPEST: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    /// A number, or a name with no quotation marks.
    Bare(&'a str),
    Text(&'a str),
    Sign(char),
}

pub struct Value<'a> {
    pub line: usize,
    pub kind: Kind<'a>,
}

pub enum Kind<'a> {
    Bare(&'a str),
    Text(&'a str),
    /// A list, a tuple or a set.
    List(Vec<Value<'a>>),
    Map(Vec<[Value<'a>; 2]>),
}

pub struct Literal<'a> {
    pub value: Value<'a>,
    /// The names before it on its line, such as that of its variable, in small letters.
    pub lead: String,
}

impl<'a> Value<'a> {
    pub fn word(&self) -> Option<&'a str> {
        if let Kind::Bare(word) | Kind::Text(word) = self.kind { Some(word) } else { None }
    }

    pub fn items(&self) -> Option<&[Value<'a>]> {
        if let Kind::List(items) = &self.kind { Some(items) } else { None }
    }

    pub fn entries(&self) -> Option<&[[Value<'a>; 2]]> {
        if let Kind::Map(entries) = &self.kind { Some(entries) } else { None }
    }

    /// The items of a list that has only words and numbers.
    pub fn words(&self) -> Option<Vec<&'a str>> {
        self.items()?.iter().map(Value::word).collect()
    }
}

fn tokens<'a>(lines: &[Line<'a>]) -> Vec<(usize, Token<'a>)> {
    let is_sign = |symbol: char| "()[]{},:=;'\"".contains(symbol);
    let mut tokens = Vec::new();
    for &(number, mut rest) in lines {
        while let Some(symbol) = rest.trim_start().chars().next() {
            rest = rest.trim_start();
            let (token, after) = if let Some((text, after)) = quotation(rest) {
                (Token::Text(text), after)
            } else if is_sign(symbol) {
                (Token::Sign(symbol), &rest[1..])
            } else {
                let end = rest.find(|it: char| is_sign(it) || it.is_whitespace());
                let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
                (Token::Bare(word), after)
            };
            tokens.push((number, token));
            rest = after;
        }
    }
    tokens
}

struct Parser<'a> {
    tokens: Vec<(usize, Token<'a>)>,
    at: usize,
    /// The literal under way has a key whose value is a list or a dictionary, as a graph does.
    has_nested_entry: bool,
}

impl<'a> Parser<'a> {
    fn peek(&self, ahead: usize) -> Option<Token<'a>> {
        self.tokens.get(self.at + ahead).map(|it| it.1)
    }

    fn takes(&mut self, sign: char) -> bool {
        let is_next = self.peek(0) == Some(Token::Sign(sign));
        self.at += usize::from(is_next);
        is_next
    }

    fn value(&mut self, depth: usize) -> Option<Value<'a>> {
        if depth >= DEEPEST {
            return None;
        }
        let &(line, token) = self.tokens.get(self.at)?;
        self.at += 1;
        let kind = match token {
            Token::Bare("dict" | "set" | "list" | "tuple" | "float") if self.takes('(') => {
                match self.collection(')', depth)? {
                    Kind::List(mut only) if only.len() == 1 => only.remove(0).kind,
                    kind => kind,
                }
            }
            Token::Bare(word) => Kind::Bare(word),
            Token::Text(text) => Kind::Text(text),
            Token::Sign('(') => self.collection(')', depth)?,
            Token::Sign('[') => self.collection(']', depth)?,
            Token::Sign('{') => self.collection('}', depth)?,
            Token::Sign(_) => return None,
        };
        Some(Value { line, kind })
    }

    fn collection(&mut self, closing: char, depth: usize) -> Option<Kind<'a>> {
        let (mut items, mut entries) = (Vec::new(), Vec::new());
        while !self.takes(closing) {
            let item = self.value(depth + 1)?;
            if self.takes(':') || self.takes('=') {
                let value = self.value(depth + 1)?;
                self.has_nested_entry |= depth == 0 && value.word().is_none();
                entries.push([item, value]);
            } else {
                items.push(item);
            }
            if !self.takes(',') && self.peek(0) != Some(Token::Sign(closing)) {
                return None;
            }
        }
        if entries.is_empty() {
            Some(Kind::List(items))
        } else {
            items.is_empty().then_some(Kind::Map(entries))
        }
    }
}

/// Every list and dictionary; and the line at which something that began like a graph's dictionary first broke off.
pub fn all<'a>(lines: &[Line<'a>]) -> (Vec<Literal<'a>>, Option<usize>) {
    let mut parser = Parser { tokens: tokens(lines), at: 0, has_nested_entry: false };
    let (mut literals, mut broken, mut lead, mut lead_line) = (Vec::new(), None, String::new(), 0);
    while let Some(&(line, token)) = parser.tokens.get(parser.at) {
        if lead_line != line {
            lead_line = line;
            lead.clear();
        }
        let is_call = token == Token::Bare("dict") && parser.peek(1) == Some(Token::Sign('('));
        if !is_call && !matches!(token, Token::Sign('[' | '{')) {
            if let Token::Bare(word) = token {
                lead += &format!("{} ", word.to_lowercase());
            }
            parser.at += 1;
            continue;
        }
        parser.has_nested_entry = false;
        match parser.value(0) {
            Some(value) => literals.push(Literal { value, lead: std::mem::take(&mut lead) }),
            None if parser.has_nested_entry => {
                let (line, _) = parser.tokens[parser.at.min(parser.tokens.len() - 1)];
                broken = broken.or(Some(line));
            }
            None => {}
        }
    }
    (literals, broken)
}
