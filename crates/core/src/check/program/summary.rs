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
const NOT_COUNTS: &str = "max depth path move step time second order left remain unexpan unvisit \
    最大 深度 路径 步 时 顺序 方式 待 未 剩";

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
        let text = text.to_lowercase();
        Self::mentioned(&text).filter(|_| !NOT_COUNTS.split(' ').any(|it| text.contains(it)))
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
    let (mut rest, mut labels, mut numbers) = (clause, Vec::new(), Vec::new());
    while let Some(begin) = rest.find(char::is_numeric) {
        let (label, from) = rest.split_at(begin);
        let end = from.find(|it: char| !it.is_numeric() && it != '.');
        let (number, after) = from.split_at(end.unwrap_or(from.len()));
        labels.push(label);
        numbers.push(number.trim_end_matches('.'));
        rest = after;
    }
    labels.push(rest);
    let has_words = |it: &str| it.contains(char::is_alphabetic);
    if numbers.len() == 1 {
        labels[0] = clause;
    } else if !has_words(labels[0]) && has_words(rest) && !clause.contains([':', '：', '=']) {
        labels.remove(0);
    }
    let count = |(label, number): (&str, &str)| {
        let is_board = number.len() >= 9 && read::boards(number, None).is_ok();
        Some((Label::of(label)?, read::count(number).ok().filter(|_| !is_board)?))
    };
    labels.into_iter().zip(numbers).filter_map(count).collect()
}
