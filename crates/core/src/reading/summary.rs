//! The counts in what a program prints at its end: `Expanded: 26, generated: 46`.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::number::sort_by_key;
use crate::read::{self, has_any};

const LONGEST_LINE: usize = 1000;
/// A text with more counts is a log that numbers its nodes.
const MOST_COUNTS: usize = 6;
/// A summary may have the whole path after it.
const LINES_OF_AN_ENDING: usize = 150;
/// A table's row lies within so many lines of its header.
const LINES_OF_A_TABLE: usize = 20;
const EXPANDED_WORDS: &str = "expan 扩展 拓展 展开";
const GENERATED_WORDS: &str = "generat 生成 产生";
const OTHER_WORDS: &str = "count cnt node state visit explor closed close表 iterations loop dequeu enqueu popped examin \
    节点 结点 访问 个状态 状态数 迭代次数 循环 搜索次数 搜索步数 查找次数 遍历次数";
/// These count something else, whatever other words they have.
const NOT_COUNTS: &str = "max depth length cost path move step time second order left remain unexpan unvisit peak largest longest row \
    最大 深度 长度 代价 路径 步 时 顺序 方式 待 未 剩";

/// A number before one of these is no count of nodes.
const UNITS: [&str; 5] = ["move", "step", "ms", "sec", "步"];
/// A line with one of these tells of one round of a search that deepens.
const ROUND_WORDS: [&str; 5] = ["limit", "bound", "threshold", "阈值", "界限"];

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
        let label = Self::mentioned(text)?;
        (!counts_something_else(text)).then_some(label)
    }

    /// For the only number of a text, which is the count whatever else is said of it.
    pub fn mentioned(text: &str) -> Option<Self> {
        let text = text.to_lowercase();
        let has = |stems| has_any(&text, stems);
        match (has(EXPANDED_WORDS), has(GENERATED_WORDS)) {
            (true, false) => Some(Self::Expanded),
            (false, true) => Some(Self::Generated),
            (has_both, _) => (has_both || has(OTHER_WORDS)).then_some(Self::Unclear),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Count {
    pub label: Label,
    pub value: u64,
    pub line: usize,
}

fn counts_something_else(label: &str) -> bool {
    // The search's steps and cost are not the path's, "40 times" is no time, and textbooks measure complexity in nodes.
    let mut label =
        ["搜索步数", "search step", "search cost", "times", "time complexity", "时间复杂度"]
            .iter()
            .fold(label.to_lowercase(), |it, word| it.replace(word, ""));
    // The length of CLOSED is the number of expansions.
    if label.contains("close") {
        label = label.replace("length", "").replace("长度", "");
    }
    let names_a_board =
        ["start state", "initial state", "goal state"].iter().any(|it| label.contains(it));
    names_a_board || has_any(&label, NOT_COUNTS)
}

/// The counts in the first of `sections` that has any. The count of expansions comes first.
pub(super) fn counts(text: &str, sections: &[RangeInclusive<usize>]) -> Vec<Count> {
    let of_line = |(line, text)| {
        in_line(text).into_iter().map(move |(label, value)| Count { label, value, line })
    };
    let of_lines = |lines, are_rounds: bool| {
        let lines = numbered(text, lines).filter(|it| is_of_round(it.1) == are_rounds);
        lines.flat_map(of_line).take(MOST_COUNTS + 1).collect::<Vec<_>>()
    };
    let of_section = |lines| {
        if let Some(count) = in_table(text, lines) {
            return vec![count];
        }
        let counts = of_lines(lines, false);
        if !counts.is_empty() {
            return counts;
        }
        // The count of a round is the search's only if there is no other round.
        let rounds = of_lines(lines, true);
        if rounds.is_empty() {
            return Vec::from_iter(in_only_row(text, lines));
        }
        if rounds.iter().all(|it| it.line == rounds[0].line) { rounds } else { Vec::new() }
    };
    let mut counts = sections.iter().map(of_section).find(|it| !it.is_empty()).unwrap_or_default();
    if counts.len() > MOST_COUNTS {
        counts = sections.iter().flat_map(|it| said_once(text, it)).flat_map(of_line).collect();
        counts.truncate(if counts.len() > MOST_COUNTS { 0 } else { MOST_COUNTS });
    }
    sort_by_key(&mut counts, |it| it.label);
    counts
}

/// The numbers in a text's last lines that may be counts under words which are not known.
pub(super) fn unnamed(text: &str) -> Vec<Count> {
    let of_line = |(line, text): (usize, &str)| {
        let text = without_grouping(text);
        let (around, numbers) = split_at_numbers(&text);
        let may_count = |at: &usize| {
            let next_word = around[at + 1].split_whitespace().next().unwrap_or_default();
            !counts_something_else(&format!("{} {next_word}", around[*at]))
        };
        let values =
            (0..numbers.len()).filter(may_count).filter_map(|at| whole_number(numbers[at]));
        Vec::from_iter(values.map(|value| Count { label: Label::Unclear, value, line }))
    };
    said_once(text, &(1..=usize::MAX))
        .into_iter()
        .rev()
        .flat_map(of_line)
        .take(MOST_COUNTS)
        .collect()
}

/// The last lines of a section, less those that open like another, as the lines of a log do.
fn said_once<'a>(text: &'a str, lines: &RangeInclusive<usize>) -> Vec<(usize, &'a str)> {
    let all: Vec<(usize, &str)> = numbered(text, lines).collect();
    let opening = |line: &'a str| line.split(char::is_numeric).next();
    let is_alone = |line: &(usize, &'a str)| {
        all.iter().filter(|it| opening(it.1) == opening(line.1)).nth(1).is_none()
    };
    all[all.len().saturating_sub(LINES_OF_AN_ENDING)..].iter().copied().filter(is_alone).collect()
}

fn is_of_round(line: &str) -> bool {
    ROUND_WORDS.iter().any(|it| line.to_lowercase().contains(it))
}

/// Whether another line has a count of the same kind, or this one is among the rows of a table.
pub(super) fn has_rival(text: &str, count: &Count) -> bool {
    let is_rival = |(line, text): (usize, &str)| {
        line != count.line
            && !is_of_round(text)
            && in_line(text).iter().any(|it| it.0 == count.label)
    };
    let is_row = |line: usize| in_table(text, &(line..=line)).is_some();
    numbered(text, &(1..=usize::MAX)).any(is_rival)
        || is_row(count.line)
            && (is_row(count.line - 1)
                || count.line < text.lines().count() && is_row(count.line + 1))
}

/// The count in a table of one row, at the end of these lines.
fn in_only_row(text: &str, lines: &RangeInclusive<usize>) -> Option<Count> {
    let all: Vec<(usize, &str)> = numbered(text, lines).collect();
    let last = all.iter().rev().take(LINES_OF_A_TABLE);
    read::only(last.filter_map(|&(line, _)| in_table(text, &(line..=line))))
}

/// Where an algorithm's section is one row of a table, its cell under a heading such as "Expanded".
pub(super) fn in_table(text: &str, lines: &RangeInclusive<usize>) -> Option<Count> {
    fn cells<'a>(line: &'a str, gap: &str) -> Vec<&'a str> {
        let cells = line.split(['|', '\t']).flat_map(|it| it.split(gap));
        cells.map(str::trim).filter(|it| !it.is_empty()).collect()
    }
    let line = *lines.start();
    let above: Vec<&str> =
        text.split('\n').take(line).skip(line.saturating_sub(LINES_OF_A_TABLE)).collect();
    // A heading may have a space in it, unless one space is all that parts the cells.
    let (header, row) = [",", "  ", " "].into_iter().find_map(|gap| {
        let row = cells(above.last()?, gap);
        let mut headers =
            above.iter().rev().filter(|it| !it.contains(char::is_numeric)).map(|it| cells(it, gap));
        let fits =
            |it: &Vec<&str>| it.len() == row.len() && it.iter().any(|it| Label::of(it).is_some());
        // Any sentence has such gaps, but few numbers.
        let numbers = row.iter().filter(|it| it.starts_with(char::is_numeric)).count();
        let may_be_row = gap == "  " || row.len() > 2 && 2 * numbers > row.len();
        Some((headers.find(fits).filter(|_| may_be_row)?, row))
    })?;
    let count = |(title, cell): (&&str, &str)| {
        Some(Count { label: Label::of(title)?, value: whole_number(cell)?, line })
    };
    header.iter().zip(row).filter_map(count).min_by_key(|it| it.label)
}

/// Whether a line only gives a count. "Expanding node 5:" heads a board.
pub(super) fn is_count(line: &str) -> bool {
    !line.trim_end().ends_with(':')
        && !["expanding", "current", "当前"].iter().any(|it| line.to_lowercase().contains(it))
        && !in_line(line).is_empty()
}

/// The one whole number on these lines, whatever it is called.
pub(super) fn only_number(text: &str, lines: &RangeInclusive<usize>) -> Option<Count> {
    read::only(numbered(text, lines).flat_map(|(line, text)| {
        let label = Label::mentioned(text).unwrap_or(Label::Unclear);
        let text = without_grouping(text);
        let values = split_at_numbers(&text).1.into_iter().filter_map(whole_number);
        values.map(|value| Count { label, value, line }).collect::<Vec<_>>()
    }))
}

fn numbered<'a>(
    text: &'a str,
    lines: &RangeInclusive<usize>,
) -> impl Iterator<Item = (usize, &'a str)> {
    let all = (1..).zip(text.split('\n')).take(*lines.end()).skip(lines.start().saturating_sub(1));
    all.filter(|(_, line)| line.len() < LONGEST_LINE && line.contains(char::is_numeric))
}

fn in_line(line: &str) -> Vec<(Label, u64)> {
    if Label::mentioned(line).is_none() {
        return Vec::new();
    }
    let line = asides_apart(&without_grouping(line));
    line.split([',', '，', '；', ';', '|']).flat_map(in_clause).collect()
}

/// `2269`, or `2269.0` from a program that counts in floats.
fn whole_number(text: &str) -> Option<u64> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    if fraction.bytes().all(|it| it == b'0') { read::count(whole).ok() } else { None }
}

/// `1,234` and `1 234` become `1234`.
fn without_grouping(line: &str) -> String {
    let digits =
        |it: &mut dyn Iterator<Item = char>| it.take(4).take_while(|it| it.is_numeric()).count();
    // In `Run 1 120 nodes` the first number belongs to the word before it.
    let follows_word = |at: usize| {
        line[..at].trim_end_matches(char::is_numeric).trim_end().ends_with(char::is_alphabetic)
    };
    let parts_thousands = |at: usize, mark: char| {
        [',', '，', ' ', '\u{a0}', '\u{202f}'].contains(&mark)
            && (1..=3).contains(&digits(&mut line[..at].chars().rev()))
            && digits(&mut line[at..].chars().skip(1)) == 3
            && (mark != ' ' || !follows_word(at))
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
    let (around, numbers) = split_at_numbers(clause);
    let labels = match &around[..] {
        [_, _] => &[clause],
        [first, between @ .., last] if do_labels_follow(first, between, last) => &around[1..],
        _ => &around[..],
    };
    let has_unit = |at: usize| UNITS.iter().any(|it| around[at + 1].trim_start().starts_with(it));
    // In `5 moves after expanding 38 nodes` the unit ends the first label, so the verb is the second's.
    let verb = |at: usize| {
        let word = around[at].split_whitespace().last().filter(|_| at > 0 && has_unit(at - 1));
        Label::of(word?)
    };
    let count = |at: usize| {
        let label = Label::of(labels[at])?;
        let label = if label == Label::Unclear { verb(at).unwrap_or(label) } else { label };
        Some((label, whole_number(numbers[at])?))
    };
    (0..numbers.len()).filter(|&at| !has_unit(at)).filter_map(count).collect()
}

/// As in `76 expanded 130 generated` or `A*: 76 nodes in 3 ms`.
fn do_labels_follow(first: &str, between: &[&str], last: &str) -> bool {
    let is_first_a_label = Label::mentioned(first).is_some() || counts_something_else(first);
    let is_last_a_label = Label::of(last).is_some_and(|it| it != Label::Unclear);
    !between.iter().any(|it| it.trim_end().ends_with([':', '：', '=']))
        && (is_last_a_label && Label::of(first).is_none()
            || !is_first_a_label && last.contains(char::is_alphabetic))
}

/// The texts round the numbers, and the numbers. Those in `h2`, `#10`, `第3` and `8-puzzle` are part of a name, and
/// those in `f=4` and `g(n) = 1` are a node's own.
fn split_at_numbers(clause: &str) -> (Vec<&str>, Vec<&str>) {
    let (mut around, mut numbers, mut label_begin, mut end) = (Vec::new(), Vec::new(), 0, 0);
    while let Some(begin) = clause[end..].find(char::is_numeric).map(|it| end + it) {
        let length = clause[begin..].find(|it: char| !it.is_numeric() && it != '.');
        end = length.map_or(clause.len(), |it| begin + it);
        let letters_before = clause[..begin].bytes().rev().take_while(u8::is_ascii_alphabetic);
        let after = clause[end..].trim_start_matches(['-', ' ']);
        let variable = clause[..begin].trim_end().strip_suffix('=').unwrap_or_default().trim_end();
        let variable = variable.trim_end_matches("(n)").trim_end_matches(" n)");
        let is_name = letters_before.count() == 1
            || clause[..begin].ends_with('#')
            || clause[..begin].trim_end().ends_with('第')
            || variable.bytes().rev().take_while(u8::is_ascii_alphabetic).count() == 1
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_verb_after_a_unit_labels_the_next_number() {
        assert_eq!(in_line("Solved in 5 moves after expanding 38 nodes."), [(Label::Expanded, 38)]);
    }

    #[test]
    fn single_spaces_part_a_row_of_numbers_but_no_sentence() {
        let count = |text| in_table(text, &(2..=2)).map(|it| it.value);
        assert_eq!(count("Algorithm Steps Expanded Time\nA* 14 85 0.01"), Some(85));
        assert_eq!(count("Enter the goal state:\nA* solution length: 14"), None);
    }
}
