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
const NOT_COUNTS: [&str; 12] =
    ["max", "depth", "path", "move", "step", "time", "second", "最大", "深度", "路径", "步", "时"];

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
    let clauses = text.lines().take(MOST_LINES).flat_map(|it| it.split(['，', '；', ';', '|']));
    let mut counts: Vec<_> =
        clauses.flat_map(|it| it.split(", ")).flat_map(in_clause).take(MOST_COUNTS + 1).collect();
    if counts.len() > MOST_COUNTS {
        counts.clear();
    }
    counts.sort_by_key(|it| it.0);
    counts
}

/// A number's label stands before it or, if it is the only one, on either side.
fn in_clause(clause: &str) -> Vec<(Label, u64)> {
    let (mut rest, mut numbers) = (clause, Vec::new());
    while let Some(begin) = rest.find(char::is_numeric) {
        let (label, from) = rest.split_at(begin);
        let end = from.find(|it: char| !it.is_numeric() && it != ',' && it != '.');
        let (number, after) = from.split_at(end.unwrap_or(from.len()));
        numbers.push((label, number.trim_end_matches([',', '.'])));
        rest = after;
    }
    if let [only] = &mut numbers[..] {
        only.0 = clause;
    }
    let count = |(label, number): (&str, &str)| {
        let (kind, label) = (Label::of(label)?, label.to_lowercase());
        // Nine digits are a board.
        let is_other = NOT_COUNTS.iter().any(|it| label.contains(it))
            || read::boards(number, None).is_ok() && number.len() >= 9;
        Some((kind, read::count(number).ok().filter(|_| !is_other)?))
    };
    numbers.into_iter().filter_map(count).collect()
}
