//! How each kind of OPEN is spoken of. No other file of words tells the kinds apart.

use jiugong_core::solver::{OpenKind, Options};
use jiugong_core::trace::Node;

use crate::evaluation::Priority;
use crate::language::Lang;

pub struct Wording {
    /// The line of pseudocode that says which node leaves OPEN.
    pub takes: &'static str,
    /// For a search that forgets nodes: the lines for what it does with a successor, and how it goes on.
    pub keeps_and_goes_on: Option<[&'static str; 2]>,
    /// What its counts `generated`, `stored` and `max_open` mean.
    pub counts: [&'static str; 3],
}

impl Wording {
    pub fn of(options: &Options, lang: Lang) -> Self {
        let counts = [lang.generated_means(), lang.stored_means(), lang.max_open_means()];
        let taking = |takes| Self { takes, keeps_and_goes_on: None, counts };
        match options.algorithm.descriptor().open {
            OpenKind::Queue => taking(lang.code_take_oldest()),
            OpenKind::TwoQueues => taking(lang.code_take_in_turn()),
            OpenKind::Stack => taking(lang.code_take_newest()),
            OpenKind::Path => Self {
                counts: [lang.generated_deepening(), lang.stored_at_once(), lang.max_open_means()],
                ..taking(lang.code_take_newest())
            },
            OpenKind::Siblings => Self {
                takes: lang.code_take_sibling(),
                keeps_and_goes_on: Some([lang.code_inherit(), lang.code_back_up()]),
                counts: [lang.generated_means(), lang.stored_at_once(), lang.max_open_with_path()],
            },
            OpenKind::Layers if is_climbing(options) => Self {
                keeps_and_goes_on: Some([lang.code_if_better(), lang.code_climb()]),
                ..taking(lang.code_take_current())
            },
            OpenKind::Layers => Self {
                keeps_and_goes_on: Some([lang.code_gather(), lang.code_narrow()]),
                ..taking(lang.code_take_from_layer())
            },
            _ => taking(Priority::of(options).pseudocode_line(lang)),
        }
    }
}

/// Why it was this node's turn. `None` where the reason is its `f`.
pub fn because(node: &Node, options: &Options, lang: Lang) -> Option<String> {
    let reason = match options.algorithm.descriptor().open {
        OpenKind::Queue => lang.because_oldest(),
        OpenKind::Stack => lang.because_newest(),
        OpenKind::TwoQueues if node.is_goal_side => lang.because_goal_side(),
        OpenKind::TwoQueues => lang.because_start_side(),
        OpenKind::Path => lang.because_top(),
        OpenKind::Siblings => lang.because_best_sibling(),
        OpenKind::Layers if node.depth == 0 => lang.because_start(),
        OpenKind::Layers if is_climbing(options) => lang.because_best_neighbour(),
        OpenKind::Layers => return Some(lang.because_best_of_layer(options.width)),
        _ => return None,
    };
    Some(reason.into())
}

pub fn is_climbing(options: &Options) -> bool {
    options.algorithm.descriptor().climbs
}
