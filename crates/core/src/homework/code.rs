//! The hand-in code: `JG1-` and then Crockford's base 32, in which case and look-alikes do not matter.
//!
//! Two symbols give the number of those that follow, and the last six are a CRC-32 of the rest. Between
//! them stand the assignment's fingerprint in 20 bits, the id's bytes, and the answers. Each list has
//! its length before it. Numbers but the id's are in Exp-Golomb code, which is short for small ones.
//! Last may come the assignment's edition, in 15 bits; a code without it has fewer than 5 left over.

use crate::number::crc32;
use crate::read::{narrow, single_spaced};

const MARKER: &str = "JG1";
const SYMBOLS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
pub(super) const EDITION_BITS: u32 = 15;
const CHECK_SYMBOLS: usize = 6;
/// In bytes, as for an email address.
const LONGEST_ID: usize = 254;
/// The most characters that a code is looked for in, with all that has got between its symbols.
pub(super) const LONGEST_TEXT: usize = 4096;
/// So many of an id's characters decide the puzzles. Older codes hold no more than these.
const DECIDING_CHARACTERS: usize = 40;

/// The numbers that answer one question. [`super::paper::Question`] says what they mean.
pub type Answer = Vec<u32>;
/// No number of an answer is larger.
pub const LARGEST_NUMBER: u32 = 10_000_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct HandIn {
    pub fingerprint: u32,
    /// As [`plain_id`] gives it.
    pub id: String,
    pub answers: Vec<Answer>,
    /// The edition of the link that the student had.
    pub edition: Option<u32>,
}

/// The same however it is typed: in small, narrow letters, with single spaces.
pub fn plain_id(typed: &str) -> String {
    let words = single_spaced(typed);
    let symbols =
        words.chars().filter(|it| !it.is_control()).map(narrow).flat_map(char::to_lowercase);
    let mut id = String::new();
    for symbol in symbols {
        if id.len() + symbol.len_utf8() > LONGEST_ID {
            break;
        }
        id.push(symbol);
    }
    id.trim().into()
}

/// The part of a plain id that decides the puzzles.
pub fn deciding_part(id: &str) -> &str {
    id.char_indices().nth(DECIDING_CHARACTERS).map_or(id, |(end, _)| id[..end].trim_end())
}

#[derive(Default)]
struct Bits(Vec<bool>);

impl Bits {
    fn put(&mut self, value: u32, width: u32) {
        self.0.extend((0..width).rev().map(|bit| value >> bit & 1 == 1));
    }

    fn put_small(&mut self, value: usize) {
        let value = value as u32 + 2;
        self.put(0, value.ilog2() - 1);
        self.put(value, value.ilog2() + 1);
    }
}

fn take(bits: &mut impl Iterator<Item = bool>, width: usize) -> Option<u32> {
    (0..width).try_fold(0, |value, _| Some(value << 1 | u32::from(bits.next()?)))
}

fn take_small(bits: &mut impl Iterator<Item = bool>) -> Option<usize> {
    let width = bits.take(24).position(|bit| bit)? + 1;
    Some((1 << width | take(bits, width)?) as usize - 2)
}

fn check_of(symbols: &[u8]) -> impl Iterator<Item = u8> + use<> {
    let sum = crc32(symbols);
    (0..CHECK_SYMBOLS).map(move |at| (sum >> (5 * at) & 31) as u8)
}

impl HandIn {
    pub fn code(&self) -> String {
        let mut bits = Bits::default();
        bits.put(self.fingerprint, 20);
        bits.put_small(self.id.len());
        self.id.bytes().for_each(|byte| bits.put(byte.into(), 8));
        bits.put_small(self.answers.len());
        for answer in &self.answers {
            bits.put_small(answer.len());
            answer.iter().for_each(|&it| bits.put_small(it as usize));
        }
        if let Some(edition) = self.edition {
            bits.put(edition, EDITION_BITS);
        }
        bits.0.resize(bits.0.len().next_multiple_of(5), false);
        let length = bits.0.len() / 5 + CHECK_SYMBOLS;
        let mut symbols = vec![(length >> 5 & 31) as u8, (length & 31) as u8];
        symbols.extend(
            bits.0.chunks(5).map(|it| it.iter().fold(0, |sum, &bit| sum << 1 | u8::from(bit))),
        );
        symbols.extend(check_of(&symbols));
        let mut code = String::from(MARKER);
        for group in symbols.chunks(8) {
            code.push('-');
            code.extend(group.iter().map(|&it| char::from(SYMBOLS[usize::from(it)])));
        }
        code
    }

    /// How many symbols follow its marker.
    pub(super) fn symbols(&self) -> usize {
        self.code().matches(char::is_alphanumeric).count() - MARKER.len()
    }

    /// From the text after a marker, which may go on past the code. `None` if it is damaged.
    pub fn read(text: impl Iterator<Item = char>) -> Option<Self> {
        let value = |letter| SYMBOLS.iter().position(|&it| char::from(it) == letter);
        let mut values = letters(text).map(|it| Some(value(fold_look_alike(it))? as u8));
        let mut symbols = vec![values.next()??, values.next()??];
        for _ in 0..usize::from(symbols[0]) << 5 | usize::from(symbols[1]) {
            symbols.push(values.next()??);
        }
        let (body, check) = symbols.split_at(symbols.len().checked_sub(CHECK_SYMBOLS)?);
        if !check_of(body).eq(check.iter().copied()) {
            return None;
        }
        let bits_of = |&symbol: &u8| (0..5).rev().map(move |bit| symbol >> bit & 1 == 1);
        let bits = &mut body.get(2..)?.iter().flat_map(bits_of);
        let fingerprint = take(bits, 20)?;
        let id =
            (0..take_small(bits)?).map(|_| Some(take(bits, 8)? as u8)).collect::<Option<_>>()?;
        let mut answers = Vec::new();
        for _ in 0..take_small(bits)? {
            let numbers = (0..take_small(bits)?).map(|_| take_small(bits)?.try_into().ok());
            answers.push(numbers.collect::<Option<_>>()?);
        }
        let edition = take(bits, EDITION_BITS as usize);
        Some(Self { fingerprint, id: plain_id(&String::from_utf8(id).ok()?), answers, edition })
    }
}

/// Crockford's base 32 reads these letters as the digits that they look like.
fn fold_look_alike(capital: char) -> char {
    match capital {
        'O' => '0',
        'I' | 'L' => '1',
        _ => capital,
    }
}

/// Whether a word begins here that looks like three of a code's groups.
pub(super) fn begins_groups(text: &str, at: usize) -> bool {
    let fits = |(at, byte): (usize, &u8)| {
        if at % 9 == 8 { *byte == b'-' } else { byte.is_ascii_alphanumeric() }
    };
    let is_first = !text[..at].ends_with(|it: char| it.is_ascii_alphanumeric());
    is_first && text.as_bytes().get(at..at + 26).is_some_and(|it| it.iter().enumerate().all(fits))
}

/// Letters and digits, in capitals. A quiz tool may add markup as well as spaces: `<br>`, `&nbsp;`.
fn letters(text: impl Iterator<Item = char>) -> impl Iterator<Item = char> {
    let mut markup_ends_at = None;
    text.map(narrow).filter_map(move |symbol| {
        match (markup_ends_at, symbol) {
            (Some(end), _) if symbol == end => markup_ends_at = None,
            (None, '<') => markup_ends_at = Some('>'),
            (None, '&') => markup_ends_at = Some(';'),
            (None, _) if symbol.is_ascii_alphanumeric() => {
                return Some(symbol.to_ascii_uppercase());
            }
            _ => {}
        }
        None
    })
}

/// Where each marker in a text begins and ends, in bytes. Spaces may have got into it.
pub fn markers(text: &str) -> impl Iterator<Item = (usize, usize)> {
    let capital = |symbol: char| fold_look_alike(narrow(symbol).to_ascii_uppercase());
    let end_of = move |at: usize| {
        let mut symbols = text[at..].char_indices().take(40).filter(|it| !it.1.is_whitespace());
        let is_marker =
            MARKER.chars().all(|wanted| symbols.next().is_some_and(|it| capital(it.1) == wanted));
        if !is_marker {
            return None;
        }
        let (length, dash) = symbols.next()?;
        matches!(narrow(dash), '-' | '‐'..='―' | '−').then_some(at + length)
    };
    text.char_indices()
        .filter(move |it| capital(it.1) == 'J')
        .filter_map(move |(at, _)| Some((at, end_of(at)?)))
}

/// The code whose symbols begin `text`, if it is whole.
pub(super) fn at_start_of(text: &str) -> Option<HandIn> {
    HandIn::read(text.chars().take(LONGEST_TEXT))
}

/// Each code in a text that is whole.
pub fn all_in(text: &str) -> impl Iterator<Item = HandIn> {
    markers(text).filter_map(|(_, end)| at_start_of(&text[end..]))
}
