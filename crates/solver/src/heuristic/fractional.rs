//! The `h` of the searches that assume nothing of it.

use std::borrow::Borrow;
use std::sync::{Arc, Mutex};

use super::estimator::Extra;
use super::{CostEstimator, Estimator, HeuristicFunction, Quality};
use crate::Board;
use crate::board::Slide;

/// An `h` whose values keep their fractions.
#[derive(Clone)]
pub(crate) enum Fractional {
    BuiltIn(Box<Estimator>),
    Weighted(Box<CostEstimator>),
    Own(Arc<OwnFunction>),
}

/// A function of the caller's.
pub(crate) struct OwnFunction {
    h: Box<dyn Fn(&Board) -> f64 + Send + Sync>,
    quality: Quality,
    /// The first board on which it gave no number of moves, until the search has heard of that.
    fault: Mutex<Option<Board>>,
}

impl OwnFunction {
    pub fn new(h: impl Fn(&Board) -> f64 + Send + Sync + 'static, quality: Quality) -> Self {
        Self { h: Box::new(h), quality, fault: Mutex::new(None) }
    }

    /// A bad value counts as 0, so that the step under way can be finished.
    pub fn of(&self, board: &Board) -> f64 {
        let h = (self.h)(board);
        if (0.0..f64::INFINITY).contains(&h) {
            return h;
        }
        if let Ok(mut fault) = self.fault.lock() {
            fault.get_or_insert(*board);
        }
        0.0
    }

    pub fn take_fault(&self) -> Option<Board> {
        self.fault.lock().ok()?.take()
    }
}

impl From<Estimator> for Fractional {
    fn from(estimator: Estimator) -> Self {
        Self::BuiltIn(Box::new(estimator))
    }
}

impl HeuristicFunction for Fractional {
    type Value = f64;

    fn quality(&self) -> Quality {
        match self {
            Self::BuiltIn(estimator) => estimator.quality(),
            Self::Weighted(estimator) => estimator.quality(),
            Self::Own(function) => function.quality,
        }
    }

    fn of(&self, board: &Board) -> f64 {
        match self {
            Self::BuiltIn(estimator) => estimator.exactly(board),
            Self::Weighted(estimator) => estimator.exactly(board),
            Self::Own(function) => function.of(board),
        }
    }

    fn after<B: Borrow<Board>>(&self, h: f64, slide: Slide, before: impl FnOnce() -> B) -> f64 {
        match self {
            Self::BuiltIn(whole) if !matches!(whole.extra, Extra::StraightLines) => {
                whole.after(h as u32, slide, before).into()
            }
            _ => self.of(&before().borrow().after_slide(slide)),
        }
    }

    fn bytes(&self) -> usize {
        match self {
            Self::BuiltIn(estimator) => estimator.bytes(),
            Self::Weighted(estimator) => estimator.bytes(),
            Self::Own(_) => 0,
        }
    }
}
