//! Numbers as text. The standard library's code for printing floats is large in wasm, so these go
//! through integers.

use super::Lang;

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

/// About three significant digits.
fn brief(number: f64) -> String {
    decimal(number, u32::from(number < 100.0))
}

impl Lang {
    pub fn bytes(self, bytes: u64) -> String {
        match bytes {
            0..1000 => format!("{bytes} B"),
            1000..999_500 => brief(bytes as f64 / 1e3) + " kB",
            _ => brief(bytes as f64 / 1e6) + " MB",
        }
    }

    /// A browser's clock may tick only once a millisecond, so a reading of 0 says no more than that.
    pub fn duration(self, millis: f64) -> String {
        match millis {
            ..=0.0 => "< 1 ms".to_owned(),
            ..0.095 => brief(millis * 1e3) + " µs",
            ..999.5 => brief(millis) + " ms",
            _ => brief(millis / 1e3) + " s",
        }
    }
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
        assert_eq!([512, 181_504, 999_999].map(|n| Lang::En.bytes(n)), ["512 B", "182 kB", "1 MB"]);
        let durations = [0.0, 0.021, 0.1, 12.34, 2500.0].map(|n| Lang::En.duration(n));
        assert_eq!(durations, ["< 1 ms", "21 µs", "0.1 ms", "12.3 ms", "2.5 s"]);
    }
}
