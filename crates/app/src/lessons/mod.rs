//! The views beyond Solve, and the one seam between the two engines.
//!
//! A first solve does not need these views, so the small engine's `App` is given [`NoLessons`], and the
//! full engine's is given [`All`]. The app reaches either only through [`Lessons`], so the linker
//! leaves these views out of the small engine.

mod all;
mod messages;
mod routing;

pub use all::All;
use jiugong_core::link::Pairs;
use jiugong_core::method::Method;
use jiugong_core::refusal::Refusal;
use jiugong_core::solver::Direction;

use crate::context::Context;
use crate::effect::Effects;
use crate::msg::Msg;
use crate::page::{Page, View};
use crate::replay::Replay;
use crate::setup::Setup;
use crate::solve;

/// The keys of a link that only these views read.
pub const KEYS: [&str; 20] = [
    "line",
    "ask",
    "race",
    "task",
    "algorithms",
    "heuristics",
    "depths",
    "count",
    "seed",
    "metric",
    "boards",
    "answer",
    "column",
    "encoding",
    "chapter",
    "card",
    "assignment",
    "lab",
    "picture",
    "numbers",
];

/// The memo's key for the options that [`NoLessons`] holds.
pub(crate) const DEFERRED: &str = "deferred";

/// The default bodies are the small engine's.
pub trait Lessons {
    /// Whatever is called on the result is linked into the small engine too, so it must be short.
    fn all(&self) -> Option<&All> {
        None
    }

    /// Sees each message first, and gives it back unless the rest of the app must not act on it.
    fn intercept(&mut self, msg: Msg, _: Context) -> Option<Msg> {
        Some(msg)
    }

    /// After every message: brings the views into line with the puzzle and the method.
    fn follow(&mut self, context: Context);
    fn clear(&mut self, effects: &mut Effects);
    /// The user has gone elsewhere, so a text that was wiped out is no longer offered back.
    fn forget_cleared(&mut self) {}

    /// Only if this view is showing a graph.
    fn method_of_graph(&self, _: View, _: &Setup) -> Option<Method> {
        None
    }

    fn clicker(&self, _is_forward: bool, _: &Page, _: &solve::Model) -> Option<Msg> {
        None
    }

    fn arrow_key(&self, _: Direction, _: View) -> Option<Msg> {
        None
    }

    /// Takes the value of one of [`KEYS`].
    fn set(&mut self, _key: &str, _value: &str) -> Result<(), Refusal> {
        Ok(())
    }

    /// Keeps those of a link's options that only the full engine can act on.
    fn defer(&mut self, _link: &Pairs, _: View) {}
    /// Whether one of those changes what Solve shows.
    fn has_deferred_picture(&self) -> bool {
        false
    }

    /// Takes a link's `step` and `autoplay`.
    fn replay_from(&mut self, _: Replay, _: Context) {}
    fn write_link(&self, view: View, setup: &Setup, link: &mut Pairs);

    fn write_place(&self, _: &mut Pairs) {}
    /// Back or Forward has led to this memo's place.
    fn revisit(&mut self, _memo: &Pairs, _is_other_puzzle: bool, _: Context) {}
    fn write_memo(&self, setup: &Setup, memo: &mut Pairs);
    fn read_memo(&mut self, _: &Pairs, _: &Setup, _: &mut Effects) {}
}

/// The small engine's stand-in for the views. It only holds their options until the full engine
/// takes over.
#[derive(Default)]
pub struct NoLessons {
    deferred: Pairs,
}

impl Lessons for NoLessons {
    fn follow(&mut self, context: Context) {
        if context.page.view() == View::Solve {
            self.deferred.retain(&KEYS);
        }
    }

    fn clear(&mut self, _: &mut Effects) {
        *self = Self::default();
    }

    fn defer(&mut self, link: &Pairs, view: View) {
        let mut keys = KEYS.to_vec();
        if view != View::Solve {
            keys.extend_from_slice(&["step", "autoplay"]);
        }
        for key in keys {
            if let Some(value) = link.get(key) {
                self.deferred.set(key, value.into());
            }
        }
    }

    fn has_deferred_picture(&self) -> bool {
        self.deferred.get("picture").is_some_and(|name| !name.is_empty())
    }

    fn write_link(&self, view: View, _: &Setup, link: &mut Pairs) {
        if view != View::Solve || self.has_deferred_picture() {
            self.deferred.iter().for_each(|(key, value)| link.set(key, value.into()));
        }
    }

    fn write_memo(&self, _: &Setup, memo: &mut Pairs) {
        memo.push(DEFERRED, self.deferred.to_string());
    }
}
