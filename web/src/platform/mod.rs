//! The border with JavaScript. `web/scripts/bindings.d.ts` describes the same border from the
//! other side.

mod call;
pub(crate) mod grading;
mod helpers;
mod host;
mod job;
mod root;
pub(crate) mod shares;
mod widget;

use jiugong_core::link::Pairs;

/// From keys and values in turn.
fn pairs(options: &[String]) -> Pairs {
    let mut pairs = Pairs::default();
    for [key, value] in options.as_chunks().0 {
        pairs.push(key, value);
    }
    pairs
}
