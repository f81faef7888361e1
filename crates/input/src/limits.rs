//! How much text is taken.

use crate::refusal::Refusal;

pub const MAX_TEXT_BYTES: usize = 64 * 1024;
pub const TEXT_TOO_LONG: Refusal = Refusal::TooLong { kibibytes: 64 };

pub const MAX_FILE_BYTES: u64 = 16 * 1024 * 1024;
pub const FILE_TOO_LONG: Refusal = Refusal::TooLong { kibibytes: 16 * 1024 };

/// For a batch, a move list or a trace.
pub fn check_file_length(bytes: u64) -> Result<(), Refusal> {
    if bytes > MAX_FILE_BYTES { Err(FILE_TOO_LONG) } else { Ok(()) }
}

/// For one puzzle, or a link.
pub fn check_length(text: &str) -> Result<(), Refusal> {
    if text.len() > MAX_TEXT_BYTES { Err(TEXT_TOO_LONG) } else { Ok(()) }
}
