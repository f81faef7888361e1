//! Whole numbers as people write them.

use super::plain;
use crate::limits::check_length;
use crate::refusal::{Expected, Refusal};

/// One whole number, in any width of digits, with or without separators between its thousands.
pub fn count(text: &str) -> Result<u64, Refusal> {
    check_length(text)?;
    digits(text).and_then(|digits| digits.parse().ok()).ok_or(Refusal::NotACount)
}

/// The plain digits of such a number, however large.
pub fn digits(text: &str) -> Option<String> {
    let text = plain(text);
    let groups: Vec<&str> = text.split([',', ' ']).collect();
    let is_grouped = groups[1..].iter().all(|group| group.len() == 3 && groups[0].len() <= 3);
    let digits = String::from_iter(groups.iter().copied());
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    (is_grouped && is_number).then_some(digits)
}

/// A number too large to hold means "as far as it goes".
pub fn whole_number(key: &'static str, text: &str) -> Result<usize, Refusal> {
    let digits = digits(text).ok_or(Refusal::bad_option(key, text, Expected::WholeNumber))?;
    Ok(digits.parse().unwrap_or(usize::MAX))
}

/// Each stretch of digits in a text.
pub fn digit_runs(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty())
}
