//! A formula as it was typed. It is held in place, so that a method can be copied, and it is not read
//! here, so that a first solve need not download the reader.

use std::fmt;

/// In bytes of UTF-8.
pub const LONGEST: usize = 255;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct FormulaText {
    length: u8,
    bytes: [u8; LONGEST],
}

impl FormulaText {
    /// What a new formula begins as.
    pub const FIRST: &str = "sum(dy)";

    /// `None` if it is too long. Line breaks and other control characters become spaces.
    pub fn new(text: &str) -> Option<Self> {
        let mut bytes = [0; LONGEST];
        for (place, byte) in bytes.get_mut(..text.len())?.iter_mut().zip(text.bytes()) {
            *place = if byte.is_ascii_control() { b' ' } else { byte };
        }
        Some(Self { length: text.len() as u8, bytes })
    }

    pub fn as_str(&self) -> &str {
        std::str::from_utf8(&self.bytes[..self.length.into()]).unwrap_or_default()
    }
}

impl fmt::Debug for FormulaText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}
