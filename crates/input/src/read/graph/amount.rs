//! A cost or an estimate. It is kept as a fraction, so that 0.1 + 0.2 can be exactly 0.3.

use std::fmt;

use crate::read::plain;
use crate::refusal::{GraphFault, Refusal};

const LARGEST: u64 = 1_000_000_000;
/// Later digits are dropped. A program's float has fewer.
const MOST_PLACES: i64 = 18;

/// In lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Amount {
    pub numerator: u64,
    pub denominator: u64,
}

impl Amount {
    pub const ZERO: Self = Self::whole(0);
    pub const ONE: Self = Self::whole(1);

    pub const fn whole(numerator: u64) -> Self {
        Self { numerator, denominator: 1 }
    }

    /// `3`, `0.25`, `0,25`, `1/3` or `1e-3`.
    pub fn read(text: &str) -> Result<Self, Refusal> {
        let refuse = |fault| Refusal::graph(fault, text.trim());
        let (is_negative, top, bottom) =
            parts(text).ok_or_else(|| refuse(GraphFault::NotANumber))?;
        if is_negative && top > 0 {
            return Err(refuse(GraphFault::Negative));
        }
        if top > bottom.saturating_mul(LARGEST.into()) {
            return Err(refuse(GraphFault::NumberTooLarge));
        }
        let (mut top, mut bottom) = (top, bottom);
        while top.max(bottom) > u64::MAX.into() {
            (top, bottom) = (top / 10, bottom / 10);
        }
        let common = gcd(top as u64, bottom as u64);
        Ok(Self { numerator: top as u64 / common, denominator: bottom as u64 / common })
    }

    /// Whether the text is meant as a number, even if it is one that is refused.
    pub(super) fn is_meant(text: &str) -> bool {
        parts(text).is_some()
    }

    pub fn value(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }

    /// The least multiple of `denominator` that would also make this whole.
    pub fn common_denominator(self, denominator: u64) -> Option<u64> {
        (denominator / gcd(denominator, self.denominator)).checked_mul(self.denominator)
    }
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// The sign, the numerator and the denominator.
fn parts(text: &str) -> Option<(bool, u128, u128)> {
    let text = plain(text).to_ascii_lowercase();
    let digits = text.strip_prefix(['-', '+']).unwrap_or(&text);
    let (top, bottom) = match digits.split_once('/') {
        Some((top, bottom)) => {
            (top.parse::<u64>().ok()?.into(), bottom.parse::<u64>().ok()?.into())
        }
        None => decimal(digits)?,
    };
    (bottom > 0).then_some((text.starts_with('-'), top, bottom))
}

fn decimal(text: &str) -> Option<(u128, u128)> {
    let (digits, exponent) = text.split_once('e').unwrap_or((text, "0"));
    let (whole, fraction) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    // `1,000` is a thousand to some and one to others.
    let is_doubtful = digits.contains(',') && fraction.len() == 3 && whole != "0";
    let all = || whole.bytes().chain(fraction.bytes());
    if is_doubtful || all().next().is_none() || !all().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let places = fraction.len() as i64 - i64::from(exponent.parse::<i16>().ok()?);
    let dropped = (places - MOST_PLACES).max(0) as usize;
    let kept = all().take((whole.len() + fraction.len()).saturating_sub(dropped));
    let top = kept.fold(0u128, |sum, it| sum.saturating_mul(10).saturating_add((it - b'0').into()));
    let power = |places: i64| 10u128.saturating_pow(places.max(0) as u32);
    Some((top.saturating_mul(power(-places)), power(places.min(MOST_PLACES))))
}

/// As a decimal if that is exact, and otherwise as `1/3`.
impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { numerator, denominator } = *self;
        let is_exact = |&places: &u32| 10u64.pow(places).is_multiple_of(denominator);
        match (0..=MOST_PLACES as u32).find(is_exact) {
            Some(0) => write!(f, "{numerator}"),
            Some(places) => {
                let fraction = numerator % denominator * (10u64.pow(places) / denominator);
                write!(f, "{}.{fraction:01$}", numerator / denominator, places as usize)
            }
            None => write!(f, "{numerator}/{denominator}"),
        }
    }
}
