//! What a formula can set out to do. Its audit is the judge.

use jiugong_solver::Heuristic;

use super::audit::Audited;
use crate::formula::Formula;
use crate::names::named;

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Challenge {
        BeatMisplaced = "beat-misplaced",
        BeatManhattan = "beat-manhattan",
        Inconsistent = "inconsistent",
    }
}

/// Why a challenge is not won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortfall {
    Overestimates,
    TooManyNodes,
    NamesStronger,
    IsConsistent,
}

impl Challenge {
    /// `None` until the audit has got far enough.
    pub fn judge(self, audited: &Audited) -> Option<Result<(), Shortfall>> {
        let formula = Formula::parse(audited.request.method().formula.as_ref()?).ok()?;
        let is_stronger = |it: &Heuristic| *it == Heuristic::LinearConflict || it.is_looked_up();
        let beats = |rival| Some(audited.tried.as_ref()?.beats(rival));
        Some(match self {
            _ if !audited.is_admissible() => Err(Shortfall::Overestimates),
            Self::Inconsistent if audited.is_consistent() => Err(Shortfall::IsConsistent),
            Self::BeatManhattan if formula.heuristics.iter().any(is_stronger) => {
                Err(Shortfall::NamesStronger)
            }
            Self::BeatManhattan if !beats(Heuristic::Manhattan)? => Err(Shortfall::TooManyNodes),
            Self::BeatMisplaced if !beats(Heuristic::Misplaced)? => Err(Shortfall::TooManyNodes),
            _ => Ok(()),
        })
    }
}
