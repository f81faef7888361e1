//! Numbers as text, sorting and checksums, where the usual code is large in wasm. Floats are
//! printed through integers.

mod checksum;
mod sorting;

pub use checksum::crc32;
pub use sorting::{sort, sort_by, sort_by_cached_key, sort_by_key};

/// `181,440`.
pub fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// A number that is not negative, rounded to at most `places` decimals: `1.5`, `2`.
pub fn decimal(number: f64, places: u32) -> String {
    let scale = 10u64.pow(places);
    let scaled = (number * scale as f64 + 0.5) as u64;
    let text = format!("{}.{:02$}", scaled / scale, scaled % scale, places as usize);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// A cost, an `h`, an `f` or a formula's term: in full if six places are enough. Otherwise to two places, or
/// to as many as show that it is not whole.
pub fn figure(value: f64) -> String {
    if value.is_infinite() {
        return "∞".into();
    }
    let size = value.abs();
    // Digits after the thirteenth may be errors of rounding.
    let (mut places, mut scale) = (0, 1.0);
    while size.max(1.0) * scale < 1e12 {
        (places, scale) = (places + 1, scale * 10.0);
    }
    let full = decimal(size, places);
    let digits = match full.split_once('.') {
        Some((_, fraction)) if fraction.len() > 6 => {
            (2..places).map(|it| decimal(size, it)).find(|it| it.contains('.')).unwrap_or(full)
        }
        _ => full,
    };
    if value < 0.0 && digits != "0" { format!("−{digits}") } else { digits }
}

/// Two figures that differ, to as many places as show that they do.
pub fn figures_apart(values: [f64; 2]) -> [String; 2] {
    let mut texts = values.map(figure);
    for places in 3..10 {
        if texts[0] != texts[1] {
            break;
        }
        texts = values.map(|it| decimal(it, places));
    }
    texts
}

pub(crate) fn has_digits(text: &str, in_a_row: usize) -> bool {
    text.as_bytes().windows(in_a_row).any(|it| it.iter().all(u8::is_ascii_digit))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers() {
        assert_eq!([0, 999, 1000, 1_002_003].map(grouped), ["0", "999", "1,000", "1,002,003"]);
        assert_eq!(
            [0.0, 1.5, 2.004, 19.999, 100.0].map(|n| decimal(n, 2)),
            ["0", "1.5", "2", "20", "100"]
        );
        assert_eq!(decimal(120.0, 0), "120");
        assert_eq!(figures_apart([2f64.sqrt(), 1.41]), ["1.414", "1.41"]);
        assert_eq!(
            [0.1 + 0.2, 1.125, 1.0 / 3.0, 2.000_000_01, -4.0, f64::INFINITY].map(figure),
            ["0.3", "1.125", "0.33", "2.00000001", "−4", "∞"]
        );
    }
}
