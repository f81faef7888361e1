//! The lines that name an algorithm. They part the output of a program that runs several.

use std::ops::RangeInclusive;

use jiugong_solver::{Algorithm, Heuristic};

use crate::read::only;
use crate::refusal::excerpt;
use crate::request::Request;

/// The first that fits is taken, so a name that holds another comes before it.
const ALGORITHMS: [(Algorithm, &[&str]); 11] = [
    (Algorithm::IdaStar, &["ida", "idastar", "deepening a"]),
    (Algorithm::Ids, &["ids", "iddfs", "deepening", "迭代加深"]),
    (Algorithm::Bidirectional, &["bidirectional", "双向"]),
    (Algorithm::Rbfs, &["rbfs", "recursive best"]),
    (Algorithm::Bfs, &["bfs", "breadth", "宽度优先", "广度优先"]),
    (Algorithm::Dfs, &["dfs", "dls", "depth first", "depth limited", "深度优先"]),
    (Algorithm::Ucs, &["ucs", "uniform", "dijkstra", "一致代价"]),
    (Algorithm::AStar, &["a*", "astar", "a star"]),
    (Algorithm::Greedy, &["greedy", "gbfs", "best first", "贪婪", "贪心"]),
    (Algorithm::HillClimbing, &["hill", "爬山"]),
    (Algorithm::Beam, &["beam"]),
];
const HEURISTICS: [(Heuristic, &[&str]); 3] = [
    (Heuristic::Manhattan, &["manhattan", "曼哈顿"]),
    (Heuristic::Misplaced, &["misplaced", "hamming", "不在位", "错位"]),
    (Heuristic::Euclidean, &["euclidean", "欧氏"]),
];
const LONGEST_HEADING: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Heading {
    pub line: usize,
    pub algorithm: Algorithm,
    heuristic: Option<Heuristic>,
}

pub struct Headings {
    /// In order, and each of another method than the one before.
    all: Vec<Heading>,
    /// Each line that names a method, with the name as it is written there.
    names: Vec<(usize, String)>,
}

impl Heading {
    /// "A*" alone may be a title, above the runs of any heuristics.
    fn is_whole(&self) -> bool {
        self.heuristic.is_some() || !self.algorithm.uses_heuristic()
    }

    pub fn is_of(&self, request: &Request) -> bool {
        let own = request.method().options();
        let is_other_h =
            own.algorithm.uses_heuristic() && self.heuristic.is_some_and(|it| it != own.heuristic);
        self.algorithm == own.algorithm && !is_other_h
    }
}

impl Headings {
    pub fn read(text: &str) -> Self {
        let (mut all, mut names) = (Vec::<Heading>::new(), Vec::new());
        // Where h has other values too, `h = 0` is said of a node.
        let gives_values =
            text.split('\n').flat_map(variables).any(|it| it.0 == 'h' && it.1 != '0');
        for (line, text) in (1..).zip(text.split('\n')) {
            let is_wordy = text.len() < LONGEST_HEADING && text.contains(char::is_alphabetic);
            // "2. A* search" is an item of a menu.
            let item = text.trim_start_matches([' ', '\t', '(', '[']);
            let item = item.trim_start_matches(|it: char| it.is_ascii_digit());
            if !is_wordy || item.len() < text.len() && item.starts_with(['.', ')', ']', '、']) {
                continue;
            }
            let is_mark = |it: char| it.is_ascii() && !it.is_ascii_alphabetic() && it != '*';
            let words = text.to_lowercase().replace(is_mark, " ");
            let (algorithm, heuristic) = (named(&words, &ALGORITHMS), named(&words, &HEURISTICS));
            let is_zero = variables(text).eq([('h', '0')]);
            let algorithm = match (algorithm, heuristic, all.last()) {
                (Some(Algorithm::AStar), None, _) if is_zero => Algorithm::Ucs,
                (None, None, _) if is_zero && !gives_values => Algorithm::Ucs,
                (Some(algorithm), ..) => algorithm,
                (None, None, _) => continue,
                (.., Some(last)) if last.algorithm.uses_heuristic() => last.algorithm,
                _ => Algorithm::AStar,
            };
            let is_same = |last: &Heading| {
                last.algorithm == algorithm && (heuristic.is_none() || heuristic == last.heuristic)
            };
            if !all.last().is_some_and(is_same) {
                all.push(Heading { line, algorithm, heuristic });
            }
            let mut fields = text.split([':', '|', '\t']).flat_map(|it| it.split("  "));
            let name = fields.find(|it| named(&it.to_lowercase(), &ALGORITHMS).is_some());
            let is_padding = |it: char| !it.is_alphanumeric() && !"*()".contains(it);
            names.push((line, excerpt(name.unwrap_or(text).trim_matches(is_padding))));
        }
        Self { all, names }
    }

    pub fn name_above(&self, line: usize) -> Option<String> {
        self.names[..self.names.partition_point(|it| it.0 <= line)].last().map(|it| it.1.clone())
    }

    /// The last heading on or above a line.
    pub fn above(&self, line: usize) -> Option<&Heading> {
        self.all[..self.all.partition_point(|it| it.line <= line)].last()
    }

    /// Whether a heading names the method, and its heuristic if it has one.
    pub fn name(&self, request: &Request) -> bool {
        self.all.iter().any(|it| it.is_of(request) && it.is_whole())
    }

    /// The lines under each heading of the intended method, or all the lines if headings do not say which.
    pub fn lines_of(&self, request: &Request) -> Vec<RangeInclusive<usize>> {
        let own =
            self.all.iter().enumerate().filter(|it| self.all.len() > 1 && it.1.is_of(request));
        let section = |(at, it): (usize, &Heading)| {
            it.line..=self.all.get(at + 1).map_or(usize::MAX, |next| next.line - 1)
        };
        let (whole, partial): (Vec<_>, Vec<_>) = own.partition(|it| it.1.is_whole());
        let sections: Vec<_> = whole.into_iter().chain(partial).map(section).take(8).collect();
        if sections.is_empty() { vec![1..=usize::MAX] } else { sections }
    }
}

/// The letter and the first digit of each `g=5` or `h(n) = 0`.
fn variables(line: &str) -> impl Iterator<Item = (char, char)> {
    line.match_indices('=').filter_map(|(at, _)| {
        let name = line[..at].trim_end().trim_end_matches("(n)").trim_end_matches("(x)");
        let letter = only(name.chars().rev().take_while(char::is_ascii_alphabetic))?;
        let digit = line[at + 1..].trim_start().chars().next().filter(char::is_ascii_digit)?;
        Some((letter.to_ascii_lowercase(), digit))
    })
}

fn named<T: Copy>(words: &str, table: &[(T, &[&str])]) -> Option<T> {
    let stands_apart = |(at, name): (usize, &str)| {
        let is_letter = |it: char| it.is_ascii_alphabetic();
        !name.is_ascii()
            || !words[..at].ends_with(is_letter) && !words[at + name.len()..].starts_with(is_letter)
    };
    let is_named = |name: &&str| words.match_indices(name).any(stands_apart);
    table.iter().find(|(_, names)| names.iter().any(is_named)).map(|&(value, _)| value)
}
