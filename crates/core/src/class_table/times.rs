//! When an attempt was made, from a date and a time as course sites write them.

use crate::read::{digit_runs, has_any};

/// How each month begins in English, German, French, Spanish, Italian, Portuguese and Dutch.
const MONTHS: [&str; 12] = [
    "jan jän ene gen",
    "feb fév fev",
    "mar mär maa mrt",
    "apr avr abr",
    "may mai mag mei",
    "jun juin giu",
    "jul juil lug",
    "aug aoû ago",
    "sep set",
    "oct okt ott out",
    "nov",
    "dec dez déc dic",
];

/// Year, month, day and second of the day.
pub type Time = [u32; 4];

/// Read with the day before the month, and with it after. The two differ only for a date such as
/// `3/5/26`, and one is `None` for such as `13/5/26`.
pub fn readings(cell: &str) -> [Option<Time>; 2] {
    let Some((numbers, month, second)) = parts(cell) else { return [None; 2] };
    let dates = match (&numbers[..], month) {
        (&[year @ 1000..=9999, day] | &[day, year], Some(month)) => [[year, month, day]; 2],
        (&[year @ 1000..=9999, month, day], None) => [[year, month, day]; 2],
        (&[first, second, year], None) => [[year, second, first], [year, first, second]],
        _ => return [None; 2],
    };
    dates.map(|[year, month, day]| {
        ((1..=12).contains(&month) && (1..=31).contains(&day)).then_some([year, month, day, second])
    })
}

/// The date's numbers, its month if that is a word, and the second of the day.
fn parts(cell: &str) -> Option<(Vec<u32>, Option<u32>, u32)> {
    if cell.len() > 60 {
        return None;
    }
    let text = cell.to_lowercase();
    let colon = text.find(':')?;
    let date = text[..colon].trim_end_matches(|it: char| it.is_ascii_digit());
    let clock = text[date.len()..].split(|it: char| !it.is_ascii_digit() && it != ':').next()?;
    let [hour, minute, second] = match numbers_in(clock)?[..] {
        [hour, minute] => [hour, minute, 0],
        [hour, minute, second] => [hour, minute, second],
        _ => return None,
    }
    .map(|it| it.min(60));
    // The "am" of "Samstag" is not the morning.
    let has = |english, chinese| has_any(&text[colon..], english) || has_any(&text, chinese);
    let hour = if has("pm p.m.", "下午 晚上") {
        hour % 12 + 12
    } else if has("am a.m.", "上午") {
        hour % 12
    } else {
        hour
    };
    // A day's name, such as "mardi", may look like a month, but stands before it.
    let month_of = |word: &str| {
        (1..).zip(MONTHS).find(|(_, stems)| stems.split(' ').any(|it| word.starts_with(it)))
    };
    let month = date.rsplit(|it: char| !it.is_alphabetic()).find_map(month_of).map(|it| it.0);
    Some((numbers_in(date)?, month, (hour * 60 + minute) * 60 + second))
}

fn numbers_in(text: &str) -> Option<Vec<u32>> {
    digit_runs(text).map(|it| it.parse().ok()).collect()
}

#[test]
fn each_sites_way_of_writing_a_time() {
    let time = Some([2026, 5, 3, 14 * 3600 + 120]);
    for cell in [
        "2026-05-03 14:02:00 UTC",
        "2026-05-03T14:02:00+08:00",
        "2026/05/03 2:02:00 PM GMT+1",
        "3 May 2026 2:02 PM",
        "Sunday, May 3, 2026, 14:02",
        "2026年5月3日 下午2:02",
        "Sonntag, 3. Mai 2026, 14:02",
        "martes, 3 de mayo de 2026, 14:02",
    ] {
        assert_eq!(readings(cell), [time; 2], "{cell}");
    }
    assert_eq!(readings("3.5.2026 14:02"), [time, Some([2026, 3, 5, 14 * 3600 + 120])]);
    assert_eq!(readings("5/13/26 0:01"), [None, Some([26, 5, 13, 60])]);
    assert_eq!(["0:03:10", "5 mins", "Q: 1 2 3", "-"].map(readings), [[None; 2]; 4]);
}
