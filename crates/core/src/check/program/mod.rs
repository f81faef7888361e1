//! Why a student's program prints what it does.
//!
//! A log is judged by its algorithm's own rule (`rule/`), whatever the program's conventions are. Then
//! the conventions (`candidates.rs`) are run, to find those that give the same log or the same counts.

mod blind_spots;
pub(crate) mod candidates;
pub mod counts;
pub mod following;
mod hypothesis;
pub mod mistakes;
pub mod rule;
pub mod run;
pub mod tally;
mod test_boards;

use jiugong_solver::{Options, Stop};

use crate::method::Method;
use crate::request::Request;

/// No student's program is `auto`. Unless another is named, it is A*.
pub fn intended(request: &Request) -> Request {
    let method = *request.method();
    let algorithm = Some(method.named_algorithm());
    request.with_method(Method { algorithm, ..method }).unwrap_or(*request)
}

/// The search that `auto` begins with.
pub fn as_auto_begins(request: &Request) -> Request {
    let options = request.method().options().spelled_out(request.puzzle().size());
    let (algorithm, heuristic) = (Some(options.algorithm), Some(options.heuristic));
    request.with_method(Method { algorithm, heuristic, ..*request.method() }).unwrap_or(*request)
}

/// Whether the search is meant to have no closed set. Under a depth limit, one would hide the boards
/// that a shorter path reaches later.
pub fn repeats_by_design(options: &Options) -> bool {
    options.algorithm.descriptor().forgets || options.depth_limit_in_effect().is_some()
}

/// Whether the search orders or bounds its nodes by what their paths cost. The others go by depth.
pub fn goes_by_cost(options: &Options) -> bool {
    let f = options.algorithm.descriptor().evaluation;
    options.algorithm.uses_ties() || f.has_g() && f.has_h()
}

/// Whether the search keeps the paths that it needs to be optimal. When it stops is another matter.
fn keeps_best_paths(options: &Options) -> bool {
    let mut options = *options;
    options.stop = Stop::Usual;
    options.is_optimal()
}
