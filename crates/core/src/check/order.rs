//! Where does the order in which a student's program expanded boards first depart from ours?

use std::rc::Rc;

use jiugong_solver::{Board, Direction, Event, OpenKind, Search, Status};

use super::conventions::variants;
use super::departure::{Cause, Comparison, Followed};
use crate::read::feed::LineFeed;
use crate::read::printed::Printed;
use crate::read::printed::boards::Boards;
use crate::refusal::Refusal;
use crate::request::Request;
use crate::solving::Clock;
use crate::study::Study;
use crate::trace::{Node, Standing, Trace, f_text, is_deepening};

/// Lines read, or expansions compared, at a time.
const BATCH: usize = 500;

pub struct Following {
    lines: Option<LineFeed>,
    theirs: Boards,
    variants: Vec<Request>,
    walk: Option<Walk>,
    comparisons: Vec<Comparison>,
}

/// A search, and how far it has agreed with the list.
struct Walk {
    search: Search,
    agreed: usize,
}

impl Walk {
    fn next_expansion(&mut self) -> Option<Board> {
        let mut expanded = None;
        while expanded.is_none() && *self.search.status() == Status::Running {
            self.search.observe(1, &mut |event| {
                if let Event::Expanded { board, .. } = event {
                    expanded = Some(board);
                }
            });
        }
        expanded
    }
}

impl Following {
    pub fn new(request: Request, text: Rc<str>) -> Self {
        Self {
            lines: Some(LineFeed::new(text)),
            theirs: Boards::new(request.puzzle().start()),
            variants: variants(&request),
            walk: None,
            comparisons: Vec::new(),
        }
    }

    fn check_reading(&self) -> Result<(), Refusal> {
        let places = &self.theirs.places;
        // A list may fill the first line. Further down, a second board could be the first one's parent.
        let is_list = places.len() > 2 && places[0].line == places[2].line;
        let shares_a_line = places.windows(2).find(|it| it[0].line == it[1].line && !is_list);
        match (self.theirs.faults.first(), shares_a_line) {
            (Some(fault), _) => Err(self.theirs.refusal(fault)),
            (_, Some(pair)) => Err(Refusal::SeveralOnALine.at_line(pair[0].line as usize)),
            _ if places.is_empty() => Err(Refusal::NoBoard),
            _ => Ok(()),
        }
    }

    fn compare(&mut self, request: Request) -> Option<Comparison> {
        let walk = self.walk.get_or_insert_with(|| Walk { search: request.search(), agreed: 0 });
        if walk.search.tables_progress().is_some() {
            walk.search.build_tables();
            return None;
        }
        for _ in 0..BATCH {
            let ours = walk.next_expansion();
            let (agreed, theirs) = (walk.agreed, self.theirs.get(walk.agreed));
            let is_last = || self.theirs.get(agreed + 1).is_none();
            let cause = match (theirs, ours) {
                (Some(theirs), Some(ours)) if theirs == ours => {
                    walk.agreed += 1;
                    continue;
                }
                (None, None) => Cause::Whole,
                (None, Some(_)) => Cause::Unfinished,
                (Some(theirs), None) if theirs == *request.puzzle().goal() && is_last() => {
                    Cause::Whole
                }
                (Some(_), None) => Cause::PastTheEnd,
                (Some(_), Some(_)) => Cause::NotOnOpen,
            };
            self.walk = None;
            let [theirs, ours] = [theirs, ours].map(|board| board.map(|it| it.to_string()));
            return Some(Comparison { request, agreed, theirs, ours, cause });
        }
        None
    }

    /// Finds out more about a departure. It takes a recording, so it is done only for those shown.
    fn explained(&self, comparison: &Comparison) -> Comparison {
        let options = comparison.request.method().options();
        let is_other_order = |other: &Comparison| {
            other.agreed > comparison.agreed
                && other.request.method().options().heuristic == options.heuristic
        };
        let cause = match (&comparison.cause, self.theirs.get(comparison.agreed)) {
            (Cause::NotOnOpen | Cause::PastTheEnd, Some(theirs)) if !is_deepening(&options) => {
                standing_of(&theirs, comparison)
            }
            (Cause::NotOnOpen, _) => {
                self.comparisons.iter().any(is_other_order).then_some(Cause::Tie)
            }
            _ => None,
        };
        Comparison { cause: cause.unwrap_or(comparison.cause.clone()), ..comparison.clone() }
    }
}

/// Where their board stood when the two parted. So far both have the same OPEN and CLOSED.
fn standing_of(theirs: &Board, comparison: &Comparison) -> Option<Cause> {
    let (mut trace, options) =
        (Trace::new(&comparison.request), comparison.request.method().options());
    while trace.is_recording() && trace.last_step() < comparison.agreed {
        trace.record(comparison.agreed - trace.last_step());
    }
    let step = trace.step(comparison.agreed);
    let theirs = trace.node(&step, trace.find(&step, theirs)?);
    let ours = trace.node(&step, *step.open.first()?);
    let rank = |node: &Node| match options.algorithm.uses_ties() {
        true => format!("f = {}", f_text(node, &options)),
        false => format!("g = {}", node.g),
    };
    let is_beside =
        |board: Board| Direction::ALL.iter().any(|&it| board.after(it) == Some(theirs.board));
    let is_produced_again =
        step.expanded.map(|node| node.board).into_iter().chain(ours.parent()).any(is_beside);
    let is_stack = options.algorithm.descriptor().open == OpenKind::Stack;
    let is_over = comparison.cause == Cause::PastTheEnd;
    match theirs.standing {
        Standing::Closed | Standing::Current => theirs.order.map(Cause::Closed),
        _ if is_over && !options.algorithm.uses_ties() => None,
        _ if rank(&theirs) == rank(&ours) && theirs.is_goal_side == ours.is_goal_side => {
            let is_tie = options.algorithm.uses_ties() || theirs.parent() == ours.parent();
            Some(if is_tie { Cause::Tie } else { Cause::SameDepth })
        }
        _ if is_stack && is_produced_again => Some(Cause::MarkedLater),
        _ if is_over => None,
        _ => Some(Cause::OutOfTurn(rank(&theirs), rank(&ours))),
    }
}

impl Study for Following {
    type Findings = Box<Followed>;

    fn step(&mut self, _clock: Clock) -> Result<bool, Refusal> {
        if let Some(lines) = &mut self.lines {
            for _ in 0..BATCH {
                let Some(line) = lines.next_line() else {
                    self.lines = None;
                    self.theirs.finish();
                    return self.check_reading().map(|()| false);
                };
                self.theirs.push(Printed::new(line).text());
            }
            return Ok(false);
        }
        let Some(&request) = self.variants.get(self.comparisons.len()) else { return Ok(true) };
        if !request.puzzle().is_solvable() {
            return Err(Refusal::Unsolvable);
        }
        let comparison = self.compare(request);
        let is_whole = comparison.as_ref().is_some_and(|it| it.cause == Cause::Whole);
        self.comparisons.extend(comparison);
        Ok(is_whole)
    }

    fn part_done(&self) -> f64 {
        self.comparisons.len() as f64 / self.variants.len() as f64
    }

    fn findings(&self, is_done: bool) -> Option<Self::Findings> {
        let own = self.comparisons.first().filter(|_| is_done)?;
        let merit = |it: &&Comparison| (it.cause == Cause::Whole, it.agrees(), it.agreed);
        let best = self
            .comparisons
            .iter()
            .rev()
            .max_by_key(merit)
            .filter(|best| merit(best) > merit(&own));
        let (mut own, best) = (self.explained(own), best.map(|best| self.explained(best)));
        if own.is_fault() && best.as_ref().is_some_and(|best| best.cause == Cause::Whole) {
            own.cause = Cause::Convention;
        }
        Some(Box::new(Followed { own, best }))
    }
}
