//! The places in a text where a run on a new puzzle may begin.

use std::collections::HashSet;

use jiugong_solver::Board;

use super::headings::Headings;
use super::log::key;
use super::statements::{Called, Statements};
use super::{summary, times};
use crate::boards::neighbours;
use crate::read::has_any;
use crate::read::printed::claims::Claims;
use crate::read::printed::phrases::Phrases;

const TITLE_WORDS: &str = "puzzle case test problem instance 数码 题 例 测试";
/// Each that no word announces is tried by reading what follows it.
const MOST_UNANNOUNCED: usize = 64;
const MOST_TITLE_LINES: usize = 8;

#[derive(Clone, Copy)]
pub struct Opening {
    /// The start's place among the text's boards.
    pub at: usize,
    pub start: Board,
    /// The board that words call its goal, here or for an earlier start.
    pub goal: Option<Board>,
    /// Words call it the start.
    pub is_announced: bool,
    /// That of its title, if it has one.
    pub line: usize,
}

/// `lines` are those of the text that `boards` are in.
pub fn find(boards: &Statements, lines: &[&str], own_goal: &Board) -> Vec<Opening> {
    let mut openings: Vec<Opening> = Vec::new();
    let mut seen = HashSet::new();
    let mut goals: Vec<Board> = Vec::new();
    let mut unannounced = 0;
    let is_goal = |at: usize| at < boards.count() && boards.called(at) == Called::Goal;
    let mut do_goals_lead = false;
    for at in 0..boards.count() {
        let (start, called) = (boards.board(at), boards.called(at));
        do_goals_lead |= called == Called::Goal && openings.is_empty();
        if matches!(called, Called::Goal | Called::Example) {
            continue;
        }
        let is_announced = called == Called::Start;
        let may_open = |last: &Opening| {
            let is_fresh = neighbours(&start).chain([start]).all(|it| !seen.contains(&key(&it)));
            let follows_goal = at > last.at + 2 && boards.board(at - 1) == *own_goal;
            let has_break = || boards.gap(at).lines().any(|it| is_result(it) || is_title(it));
            is_fresh && (start.size() != last.start.size() || follows_goal || has_break())
        };
        let opens =
            is_announced || unannounced < MOST_UNANNOUNCED && openings.last().is_none_or(may_open);
        seen.insert(key(&start));
        if !opens {
            continue;
        }
        unannounced += usize::from(!is_announced);
        let beside = if do_goals_lead { at.checked_sub(1) } else { Some(at + 1) };
        let stated = beside.filter(|&it| is_goal(it));
        goals.extend(stated.map(|it| boards.board(it)));
        let goal = goals.iter().rfind(|it| it.size() == start.size()).copied();
        let line = first_line(boards, stated.map_or(at, |it| it.min(at)), lines);
        match openings.last_mut() {
            Some(last) if last.start == start && (last.goal == goal || last.goal.is_none()) => {
                (last.goal, last.is_announced) = (goal, last.is_announced || is_announced);
            }
            // Two puzzles on one line cannot be parted.
            Some(last) if line <= last.line => {}
            _ => openings.push(Opening { at, start, goal, is_announced, line }),
        }
    }
    openings
}

/// Above a board stand its label and its titles, and above those the last run's results.
fn first_line(boards: &Statements, at: usize, lines: &[&str]) -> usize {
    let line = boards.place(at).line as usize;
    let floor = at.checked_sub(1).map_or(0, |it| boards.place(it).last_line as usize);
    let leads_in = |text: &str| {
        let is_worded = !text.contains(char::is_numeric) || is_title(text) || names_method(text);
        is_worded && !is_result(text)
    };
    let above = (floor + 1..line).rev().take(MOST_TITLE_LINES);
    above.take_while(|it| leads_in(lines[it - 1])).last().unwrap_or(line)
}

fn is_title(line: &str) -> bool {
    has_any(&line.to_lowercase(), TITLE_WORDS)
}

pub fn names_method(line: &str) -> bool {
    Headings::read(line).above(1).is_some()
}

/// It gives moves, a length, "no solution", a count or a time.
pub fn is_result(line: &str) -> bool {
    let claims = Claims::read(line);
    Phrases::read(line).is_ok_and(|it| !it.steps.is_empty())
        || claims.lengths.iter().any(|it| it.is_labelled)
        || !claims.denials.is_empty()
        || summary::is_count(line)
        || !times::in_line(line).is_empty()
}
