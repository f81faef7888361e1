//! The counts in what a program prints at its end: `Expanded: 26, generated: 46`.

use serde::{Deserialize, Serialize};

use super::tally::Tally;
use crate::read;

const MOST_LINES: usize = 10_000;
/// A text with more is a log that numbers its nodes.
const MOST_COUNTS: usize = 6;
const EXPANDED_WORDS: [&str; 4] = ["expan", "扩展", "拓展", "展开"];
const GENERATED_WORDS: [&str; 3] = ["generat", "生成", "产生"];
const OTHER_WORDS: [&str; 7] = ["count", "node", "visit", "explor", "节点", "结点", "访问"];
/// These count something else, whatever other words they have.
const NOT_COUNTS: &str = "max depth length cost path move step time second order left remain unexpan unvisit \
    最大 深度 长度 代价 路径 步 时 顺序 方式 待 未 剩";

/// What a count's label says that it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Label {
    Expanded,
    Generated,
    /// "Nodes" or "visited" may be either.
    Unclear,
}

impl Label {
    pub fn of(text: &str) -> Option<Self> {
        Self::mentioned(text).filter(|_| !counts_something_else(text))
    }

    /// For the only number of a text, which is the count whatever else is said of it.
    pub fn mentioned(text: &str) -> Option<Self> {
        let text = text.to_lowercase();
        let has = |words: &[&str]| words.iter().any(|word| text.contains(word));
        match (has(&EXPANDED_WORDS), has(&GENERATED_WORDS)) {
            (true, false) => Some(Self::Expanded),
            (false, true) => Some(Self::Generated),
            (has_both, _) => (has_both || has(&OTHER_WORDS)).then_some(Self::Unclear),
        }
    }

    pub fn allows(self, tally: Tally) -> bool {
        use Tally::{Expanded, ExpandedAndGoal, ExpandedLast, Fertile, Removed};
        let is_expanded =
            matches!(tally, Expanded | ExpandedAndGoal | ExpandedLast | Fertile | Removed);
        self == Self::Unclear || is_expanded == (self == Self::Expanded)
    }
}

fn counts_something_else(label: &str) -> bool {
    let label = label.to_lowercase();
    NOT_COUNTS.split(' ').any(|it| label.contains(it))
}

/// The count of expansions first, if there is one.
pub fn counts(text: &str) -> Vec<(Label, u64)> {
    let in_line = |line| {
        let line = asides_apart(&without_grouping(line));
        line.split([',', '，', '；', ';', '|']).flat_map(in_clause).collect::<Vec<_>>()
    };
    let lines = text.lines().take(MOST_LINES);
    let mut counts: Vec<_> = lines.flat_map(in_line).take(MOST_COUNTS + 1).collect();
    if counts.len() > MOST_COUNTS {
        counts.clear();
    }
    counts.sort_by_key(|it| it.0);
    counts
}

/// `1,234` and `1 234` become `1234`.
fn without_grouping(line: &str) -> String {
    let digits =
        |it: &mut dyn Iterator<Item = char>| it.take(4).take_while(|it| it.is_numeric()).count();
    let parts_thousands = |at: usize, mark: char| {
        [',', '，', ' ', '\u{a0}', '\u{202f}'].contains(&mark)
            && (1..=3).contains(&digits(&mut line[..at].chars().rev()))
            && digits(&mut line[at..].chars().skip(1)) == 3
    };
    line.char_indices().filter(|it| !parts_thousands(it.0, it.1)).map(|it| it.1).collect()
}

/// In `76 explored (130 generated)` the brackets hold a clause; in `Expanded (with the goal): 76` they do not.
fn asides_apart(line: &str) -> String {
    let piece = |it: &str| match it.split_once([')', '）']) {
        Some((aside, rest)) if !in_clause(aside).is_empty() => format!(";{aside};{rest}"),
        _ => format!(" {it}"),
    };
    line.split(['(', '（']).map(piece).collect()
}

/// Labels stand before their numbers, or all after them. That of an only number is on either side.
fn in_clause(clause: &str) -> Vec<(Label, u64)> {
    let (mut around, numbers) = split_at_numbers(clause);
    let labels = match &around[..] {
        [_, _] => vec![clause],
        [first, between @ .., last] if do_labels_follow(first, between, last) => {
            around.split_off(1)
        }
        _ => around,
    };
    let count = |(label, number): (&str, &str)| {
        let is_board = number.len() >= 9 && read::boards(number, None).is_ok();
        Some((Label::of(label)?, read::count(number).ok().filter(|_| !is_board)?))
    };
    labels.into_iter().zip(numbers).filter_map(count).collect()
}

/// As in `76 expanded 130 generated` or `A*: 76 nodes in 3 ms`.
fn do_labels_follow(first: &str, between: &[&str], last: &str) -> bool {
    let is_first_a_label = Label::mentioned(first).is_some() || counts_something_else(first);
    let is_last_a_label = Label::of(last).is_some_and(|it| it != Label::Unclear);
    !between.iter().any(|it| it.trim_end().ends_with([':', '：', '=']))
        && (is_last_a_label && Label::of(first).is_none()
            || !is_first_a_label && last.contains(char::is_alphabetic))
}

/// The texts round the numbers, and the numbers. Those in `h2` and `8-puzzle` are part of a name.
fn split_at_numbers(clause: &str) -> (Vec<&str>, Vec<&str>) {
    let (mut around, mut numbers, mut label_begin, mut end) = (Vec::new(), Vec::new(), 0, 0);
    while let Some(begin) = clause[end..].find(char::is_numeric).map(|it| end + it) {
        let length = clause[begin..].find(|it: char| !it.is_numeric() && it != '.');
        end = length.map_or(clause.len(), |it| begin + it);
        let letters_before = clause[..begin].bytes().rev().take_while(u8::is_ascii_alphabetic);
        let after = clause[end..].trim_start_matches(['-', ' ']);
        let is_name = letters_before.count() == 1
            || ["puzzle", "Puzzle", "PUZZLE", "数码"].iter().any(|it| after.starts_with(it));
        if !is_name {
            around.push(&clause[label_begin..begin]);
            numbers.push(clause[begin..end].trim_end_matches('.'));
            label_begin = end;
        }
    }
    around.push(&clause[label_begin..]);
    (around, numbers)
}
