//! One question, divided among cores that share nothing. Each takes its part of the boards, methods or students, and the
//! findings are joined again, to be just what one core would have found.

use crate::experiment::sweep::{Source, first_requests};
use crate::question::{Findings, Progress, Question};
use crate::request::Request;
use crate::study::Share;

/// What the searches that run at one time may hold together.
#[derive(Clone, Copy)]
pub struct Room {
    pub cores: usize,
    pub bytes: usize,
}

/// Pattern tables and a beam at its widest, which `auto` may need beyond 3×3.
const BYTES_OF_AUTO: usize = 64_000_000;
/// Enough for any search that keeps each 3×3 board once.
const BYTES_ON_THREE: usize = 32_000_000;
/// Only the shortest answer is kept, so each further one adds less.
const MOST_SHORTENERS: usize = 8;

impl Room {
    /// How many searches like these may run at once.
    pub fn for_searches<'a>(self, requests: impl IntoIterator<Item = &'a Request>) -> usize {
        let most_bytes = |request: &Request| {
            let options = request.method().options();
            let has_few_nodes =
                options.keeps_only_a_path() || !options.duplicates_in_effect().is_tree_search();
            if request.puzzle().size().cells() <= 9 && (has_few_nodes || request.is_automatic()) {
                BYTES_ON_THREE
            } else if request.is_automatic() || options.keeps_only_a_path() {
                BYTES_OF_AUTO
            } else {
                options.memory_limit
            }
        };
        let each = requests.into_iter().map(most_bytes).fold(BYTES_ON_THREE, usize::max);
        self.how_many_fit(each)
    }

    /// How many helpers may work beside this search.
    pub fn for_helpers(self, request: &Request) -> u8 {
        let may_help = request.is_shortened() && request.puzzle().size().cells() > 9;
        if may_help { self.how_many_fit(BYTES_OF_AUTO).min(MOST_SHORTENERS) as u8 - 1 } else { 0 }
    }

    fn how_many_fit(self, bytes: usize) -> usize {
        (self.bytes / bytes).clamp(1, self.cores.max(1))
    }
}

impl Question {
    /// Questions that answer this one between them. One that cannot be divided gives none.
    pub fn shares(&self, room: Room) -> Vec<Self> {
        let count = match self {
            Self::Sweep(requests, Source::File(text)) => {
                first_requests(requests, text).map_or(1, |it| room.for_searches(&it))
            }
            Self::Sweep(requests, Source::Seeded(_)) => room.for_searches(requests),
            Self::Ranking { entrants, .. } if entrants.iter().all(|it| it.puzzle().is_some()) => {
                room.for_searches(entrants.iter().filter_map(|it| it.as_puzzle()))
                    .min(entrants.len())
            }
            Self::HandIns(..) => room.for_searches([]),
            _ => 1,
        };
        let share = |remainder| Self::Share(Box::new(self.clone()), Share { remainder, of: count });
        if count > 1 { (0..count).map(share).collect() } else { Vec::new() }
    }
}

impl Progress {
    /// From the latest of each share, in their order.
    pub fn joined(shares: Vec<Self>) -> Self {
        let is_refused = |it: &&Self| matches!(it.findings, Findings::Refusal(_));
        let is_done = shares.iter().all(|it| it.is_done);
        if is_done && let Some(refused) = shares.iter().find(is_refused) {
            return refused.clone();
        }
        let percent =
            shares.iter().map(|it| if it.is_done { 100 } else { usize::from(it.percent) });
        let percent = (percent.sum::<usize>() / shares.len().max(1)) as u8;
        Self {
            is_done,
            percent,
            findings: Findings::joined(shares.into_iter().map(|it| it.findings).collect()),
        }
    }
}

impl Findings {
    fn joined(shares: Vec<Self>) -> Self {
        let count = shares.len();
        let (mut means, mut rankings, mut marks) = (Vec::new(), Vec::new(), Vec::new());
        for share in shares {
            match share {
                Self::Sweep(it) => means.push(it),
                Self::Ranking(it) => rankings.push(it),
                Self::HandIns(it) => marks.push(*it),
                _ => rankings.push(Vec::new()),
            }
        }
        if let Some(means) = means.into_iter().reduce(|all, it| all.joined(it)) {
            Self::Sweep(means)
        } else if marks.len() == count {
            marks
                .into_iter()
                .reduce(|all, it| all.joined(it))
                .map_or(Self::NoneYet, |it| Self::HandIns(Box::new(it)))
        } else if rankings.iter().any(|it| !it.is_empty()) {
            // Up to the first that is not there yet.
            Self::Ranking(
                (0..)
                    .map_while(|place| rankings[place % count].get(place / count).cloned())
                    .collect(),
            )
        } else {
            Self::NoneYet
        }
    }
}
