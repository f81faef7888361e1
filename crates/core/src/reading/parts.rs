//! What each line of a text was read as, for the user to see and to overrule.

use std::ops::{Range, RangeInclusive};

use serde::{Deserialize, Serialize};

use crate::names::named;

/// Parts beyond this many are not shown.
const MOST_PARTS: usize = 60;
const MOST_LINES_SHOWN: usize = 7;
const LONGEST_LINE_SHOWN: usize = 160;

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Role {
        Noise = "noise",
        Code = "code",
        /// A board that is only an example, or a legend of the cells.
        Prompt = "prompt",
        /// The start or the goal.
        Echo = "echo",
        Log = "log",
        Path = "path",
        /// A length, or "no solution".
        Claim = "claim",
        Count = "count",
        OtherPuzzle = "other-puzzle",
    }
}

/// The user says what these lines are. They are counted from 1. `Echo` says that they are about the
/// puzzle that was asked about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Overrule {
    pub lines: RangeInclusive<usize>,
    pub role: Role,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Part {
    pub lines: RangeInclusive<usize>,
    pub role: Role,
    /// Its first lines, and how many more it has.
    pub text: String,
    pub more_lines: usize,
    /// What else it could be read as.
    pub others: Vec<Role>,
    pub is_overruled: bool,
}

pub struct Lines {
    /// Where each begins, in bytes, and then where the text ends.
    begins: Vec<u32>,
    roles: Vec<Role>,
    /// Which lines have had a board on them.
    boards: Vec<bool>,
}

impl Lines {
    pub fn of(text: &str) -> Self {
        let after_breaks = text.match_indices('\n').map(|it| it.0 + 1);
        let begins: Vec<u32> =
            [0].into_iter().chain(after_breaks).chain([text.len()]).map(|it| it as u32).collect();
        let count = begins.len() - 1;
        Self { begins, roles: vec![Role::Noise; count], boards: vec![false; count] }
    }

    /// The line that has this byte.
    pub fn at(&self, byte: usize) -> usize {
        self.begins[..self.roles.len()].partition_point(|&begin| begin as usize <= byte)
    }

    fn places(&self, lines: &RangeInclusive<usize>) -> Range<usize> {
        let end = self.roles.len().min(*lines.end());
        lines.start().saturating_sub(1).min(end)..end
    }

    pub fn bytes(&self, lines: &RangeInclusive<usize>) -> Range<usize> {
        let Range { start, end } = self.places(lines);
        self.begins[start] as usize..self.begins[end] as usize
    }

    pub fn role(&self, line: usize) -> Role {
        self.roles[line - 1]
    }

    pub fn mark(&mut self, lines: RangeInclusive<usize>, role: Role) {
        let places = self.places(&lines);
        if matches!(role, Role::Echo | Role::Prompt) {
            self.boards[places.clone()].fill(true);
        }
        self.roles[places].fill(role);
    }

    pub fn mark_all(&mut self, role: Role) {
        self.roles.fill(role);
    }

    pub fn parts(&self, text: &str, overrules: &[Overrule]) -> Vec<Part> {
        let mut parts: Vec<Part> = Vec::new();
        for (number, line) in (1..).zip(text.split('\n')).filter(|it| !it.1.trim().is_empty()) {
            let role = self.role(number);
            let overrule = overrules.iter().find(|it| it.lines.contains(&number));
            let is_overruled = overrule.is_some();
            let others = if is_overruled { Vec::new() } else { self.other_roles(number, line) };
            // Each line that has a figure stands alone, so that it can be called the count or the length.
            let is_single =
                |others: &[Role]| others.contains(&Role::Count) || others.contains(&Role::Claim);
            let goes_on = parts.last().is_some_and(|last| match overrule {
                Some(overrule) => overrule.lines.contains(last.lines.start()),
                None => {
                    last.role == role
                        && !last.is_overruled
                        && !is_single(&last.others)
                        && !is_single(&others)
                }
            });
            if !goes_on {
                if parts.len() == MOST_PARTS {
                    break;
                }
                let (lines, text) = (number..=number, String::new());
                parts.push(Part { lines, role, text, more_lines: 0, others, is_overruled });
            }
            if let Some(part) = parts.last_mut() {
                part.add(number, line);
            }
        }
        parts
    }

    /// What else the user may call a line.
    fn other_roles(&self, number: usize, line: &str) -> Vec<Role> {
        let has_board = self.boards[number - 1];
        let has_figure = !has_board && line.contains(char::is_numeric);
        match self.role(number) {
            Role::OtherPuzzle => vec![Role::Echo],
            Role::Log => vec![Role::Path, Role::Noise],
            Role::Path if has_board => vec![Role::Log, Role::Noise],
            Role::Noise if has_figure => vec![Role::Count, Role::Claim],
            Role::Claim if has_figure => vec![Role::Count, Role::Noise],
            Role::Count if has_figure => vec![Role::Claim, Role::Noise],
            Role::Path | Role::Claim | Role::Count => vec![Role::Noise],
            _ => Vec::new(),
        }
    }
}

impl Part {
    fn add(&mut self, number: usize, line: &str) {
        let follows_gap = number > self.lines.end() + 1;
        self.lines = *self.lines.start()..=number;
        if self.more_lines > 0 || self.text.lines().count() >= MOST_LINES_SHOWN {
            self.more_lines += 1;
            return;
        }
        self.text.extend(follows_gap.then_some('\n'));
        self.text.extend(line.trim_end().chars().take(LONGEST_LINE_SHOWN));
        self.text += if line.chars().nth(LONGEST_LINE_SHOWN).is_some() { "…\n" } else { "\n" };
    }
}
