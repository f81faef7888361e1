//! Which conventions give a student's number of nodes?

use serde::{Deserialize, Serialize};

use super::conventions::{apart_from_order, variants};
use crate::job::{Clock, Solving};
use crate::method::write_order;
use crate::outcome::{Counts, Ending};
use crate::problem::Problem;
use crate::request::Request;
use crate::study::{Findings, Study};
use crate::text::{Lang, grouped};
use crate::trace::is_deepening;

/// What a program may mean by "nodes".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tally {
    Expanded,
    ExpandedAndGoal,
    Generated,
    GeneratedAndStart,
    Stored,
    StoredButStart,
}

impl Tally {
    fn all(counts: Counts) -> [(Self, u64); 6] {
        [
            (Self::Expanded, counts.expanded),
            (Self::ExpandedAndGoal, counts.expanded + 1),
            (Self::Generated, counts.generated),
            (Self::GeneratedAndStart, counts.generated + 1),
            (Self::Stored, counts.stored),
            (Self::StoredButStart, counts.stored - 1),
        ]
    }

    pub fn label(self, lang: Lang) -> &'static str {
        match self {
            Self::Expanded => lang.tally_expanded(),
            Self::ExpandedAndGoal => lang.tally_expanded_and_goal(),
            Self::Generated => lang.tally_generated(),
            Self::GeneratedAndStart => lang.tally_generated_and_start(),
            Self::Stored => lang.tally_stored(),
            Self::StoredButStart => lang.tally_stored_but_start(),
        }
    }
}

/// Searches that give the number, and differ only in their order of moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    pub tally: Tally,
    pub requests: Vec<Request>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Explained {
    pub count: u64,
    pub matches: Vec<Match>,
    /// The counts of each search that ended.
    tried: Vec<Counts>,
    /// Whether one reached a limit, and the rest were not tried.
    pub is_partial: bool,
}

pub struct Counting {
    variants: Vec<Request>,
    solving: Option<Solving>,
    explained: Explained,
}

impl Counting {
    pub fn new(request: Request, count: u64) -> Self {
        let explained = Explained { count, ..Explained::default() };
        Self { variants: variants(&request), solving: None, explained }
    }
}

impl Study for Counting {
    fn step(&mut self, clock: Clock) -> Result<bool, Problem> {
        let Some(&request) = self.variants.get(self.explained.tried.len()) else { return Ok(true) };
        let solving = self.solving.get_or_insert_with(|| Solving::new(request));
        let Some(outcome) = solving.step(clock) else { return Ok(false) };
        self.solving = None;
        match outcome.ending {
            Ending::Solved => self.explained.add(request, outcome.counts),
            Ending::Unsolvable => return Err(Problem::Unsolvable),
            _ => self.explained.is_partial = true,
        }
        Ok(self.explained.is_partial)
    }

    fn part_done(&self) -> f64 {
        self.explained.tried.len() as f64 / self.variants.len() as f64
    }

    fn findings(&self, is_done: bool) -> Findings {
        if is_done { Findings::Count(self.explained.clone()) } else { Findings::NoneYet }
    }
}

impl Explained {
    fn add(&mut self, request: Request, counts: Counts) {
        self.tried.push(counts);
        // IDA* and IDS store no boards.
        let kinds = if is_deepening(&request.method().options()) { 4 } else { 6 };
        for (tally, count) in Tally::all(counts).into_iter().take(kinds) {
            let rest = |request: &Request| apart_from_order(request, Lang::En);
            let is_alike =
                |it: &&mut Match| it.tally == tally && rest(&it.requests[0]) == rest(&request);
            if count != self.count {
                continue;
            }
            match self.matches.iter_mut().find(is_alike) {
                Some(found) => found.requests.push(request),
                None => self.matches.push(Match { tally, requests: vec![request] }),
            }
        }
    }

    pub fn headline(&self, lang: Lang) -> String {
        match self.matches.len() {
            0 => lang.no_convention_gives(self.count),
            _ => lang.conventions_give(self.count),
        }
    }

    /// What was tried, and the range that correct programs fall in.
    pub fn summary(&self, lang: Lang) -> String {
        let range = |count: fn(&Counts) -> u64| {
            let counts = || self.tried.iter().map(count);
            let (least, most) = (counts().min().unwrap_or(0), counts().max().unwrap_or(0));
            if least == most { grouped(least) } else { lang.from_to(least, most) }
        };
        let mut sentences = Vec::new();
        if !self.tried.is_empty() {
            let [expanded, generated] = [range(|it| it.expanded), range(|it| it.generated)];
            sentences.push(lang.conventions_tried(self.tried.len(), expanded, generated));
        }
        sentences.extend(self.is_partial.then(|| lang.not_all_tried().into()));
        sentences.join(lang.between_sentences())
    }
}

impl Match {
    pub fn conventions(&self, lang: Lang) -> Vec<String> {
        let order = |request: &Request| write_order(request.method().options().order);
        let orders = match self.requests.len() {
            24 => lang.any_order().into(),
            _ => self.requests.iter().map(order).collect::<Vec<_>>().join(lang.comma()),
        };
        let mut words = apart_from_order(&self.requests[0], lang);
        words.push(lang.labelled(lang.order(), orders));
        words
    }
}
