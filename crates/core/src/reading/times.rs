//! The running times that a program prints: `Time: 0.11 ms`, `耗时(秒): 0.02`.

use crate::read::has_any;

const TIME_WORDS: &str = "time elapsed took 时间 耗时 用时";
/// These are not how long one run took.
const OTHER_WORDS: &str = "limit timeout timed average mean per 限 超时 平均";
/// Each unit's symbol, and the ways to write it.
const UNITS: [(&str, &str); 4] = [
    ("ms", "ms msec millis millisecond milliseconds 毫秒"),
    ("µs", "µs μs us microsecond microseconds 微秒"),
    ("ns", "ns nanosecond nanoseconds 纳秒"),
    ("s", "s sec secs second seconds 秒"),
];
const LONGEST_LINE: usize = 300;
const LONGEST_FIGURE: usize = 24;

/// Each has its figure as it was printed, and its unit's symbol. A figure with no unit is none.
pub fn in_line(line: &str) -> Vec<String> {
    if line.len() > LONGEST_LINE {
        return Vec::new();
    }
    let line = line.to_lowercase();
    let (mut times, mut rest) = (Vec::new(), line.as_str());
    let mut follows_minutes = false;
    while let Some(begin) = rest.find(|it: char| it.is_ascii_digit()) {
        let (label, from_figure) = rest.split_at(begin);
        let (figure, after) = from_figure.split_at(figure_length(from_figure));
        let in_label = label.rsplit_once(['(', '[', '/']).filter(|it| has_any(it.0, TIME_WORDS));
        let unit = unit_at(after).or_else(|| unit_at(in_label?.1));
        let is_other = OTHER_WORDS.split(' ').any(|word| {
            if word.is_ascii() {
                label.split(|it: char| !it.is_alphabetic()).any(|it| it == word)
            } else {
                label.contains(word)
            }
        });
        // `1 min 30 s`, `0:30 s` and `.5 s` are more than their last figure.
        let is_whole = !follows_minutes && label != ":" && !label.ends_with('.');
        if let Some(unit) = unit
            && is_whole
            && !is_other
            && figure.len() <= LONGEST_FIGURE
        {
            times.push(format!("{figure} {unit}"));
        }
        follows_minutes = ["m", "min", "minute", "minutes", "分", "分钟"].contains(&word_at(after));
        rest = after;
    }
    times
}

/// Of `706.98`, `0,11` or `9.5e-05`.
fn figure_length(text: &str) -> usize {
    let mut end = 0;
    loop {
        end += text[end..].bytes().take_while(u8::is_ascii_digit).count();
        let goes_on = |mark: &&str| {
            let rest = text[end..].strip_prefix(mark);
            rest.is_some_and(|it| it.starts_with(|it: char| it.is_ascii_digit()))
        };
        match [".", ",", "e-", "e+"].into_iter().find(goes_on) {
            Some(mark) => end += mark.len(),
            None => return end,
        }
    }
}

fn word_at(text: &str) -> &str {
    text.trim_start().split(|it: char| !it.is_alphabetic()).next().unwrap_or_default()
}

fn unit_at(text: &str) -> Option<&'static str> {
    let word = word_at(text);
    // `S3` names a node.
    let is_name = text.trim_start()[word.len()..].starts_with(|it: char| it.is_ascii_digit());
    let unit = UNITS.iter().find(|(_, ways)| !is_name && ways.split(' ').any(|it| it == word));
    unit.map(|it| it.0)
}

#[cfg(test)]
mod tests {
    use super::in_line;

    #[test]
    fn a_time_is_read_whole_or_not_at_all() {
        for (line, time) in [
            ("运行时间: 706.98 ms", "706.98 ms"),
            ("耗时(秒): 0.02", "0.02 s"),
            ("Expanded 26 nodes in 9.5e-05 seconds", "9.5e-05 s"),
            ("Time [ms] = 0,11", "0,11 ms"),
            ("Elapsed: 1 min 30 s", ""),
            ("Elapsed: 1:30 s", ""),
            ("Time limit: 10 s", ""),
            ("Time: 0.002", ""),
            ("5 steps, 3 S4", ""),
        ] {
            assert_eq!(in_line(line).concat(), time, "{line}");
        }
    }
}
