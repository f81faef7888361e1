//! The parts of one step. Each is the work of one line of pseudocode.

use jiugong_solver::{Options, Stop};
use serde::{Deserialize, Serialize};

use super::SideEffects;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Substep {
    /// The search begins again, with a higher bound.
    Raise,
    /// Copies leave OPEN unexpanded.
    SkipCopies,
    /// So do nodes beyond a limit.
    SkipBeyond,
    Take,
    /// The node is not the goal.
    Test,
    Close,
    /// Counted from 0 in the order produced. In IDA* and IDS, the siblings follow the children.
    Child(usize),
    Backtrack,
    /// Nodes fall outside the beam, or are forgotten.
    Release,
    /// The goal is found.
    Finish,
}

/// Whether the search knows the goal as soon as it produces it, and so not on its leaving OPEN.
pub fn tests_children(options: &Options) -> bool {
    options.stop_in_effect() != Stop::Usual
        || options.algorithm.descriptor().is_two_sided
        || options.keeps_only_a_path()
}

/// Of a search that keeps OPEN and CLOSED.
pub(super) fn of_open_closed(
    options: &Options,
    side_effects: SideEffects,
    children: usize,
    is_solved: bool,
) -> Vec<Substep> {
    let before = [
        side_effects.new_bound.map(|_| Substep::Raise),
        (side_effects.copies > 0).then_some(Substep::SkipCopies),
        (side_effects.cut_off > 0).then_some(Substep::SkipBeyond),
        Some(Substep::Take),
        (!tests_children(options)).then_some(Substep::Test),
        Some(Substep::Close),
    ];
    let after = [
        (side_effects.dropped > 0 || side_effects.backed_up.is_some()).then_some(Substep::Release),
        is_solved.then_some(Substep::Finish),
    ];
    let children = (0..children).map(Substep::Child);
    before.into_iter().flatten().chain(children).chain(after.into_iter().flatten()).collect()
}
