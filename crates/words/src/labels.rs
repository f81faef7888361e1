//! What people are shown in place of a value's fixed name. A name that has no label fails the build.

use jiugong_core::check::program::tally::Tally;
use jiugong_core::experiment::challenge::Challenge;
use jiugong_core::experiment::metric::Metric;
use jiugong_core::homework::assignment::Task;
use jiugong_core::homework::marking::Standing;
use jiugong_core::homework::slip::Slip;
use jiugong_core::letters::Letters;
use jiugong_core::method::{MethodOption, OPTIONS, Preset, Values};
use jiugong_core::moves::Notation;
use jiugong_core::names::Named;
use jiugong_core::random::Difficulty;
use jiugong_core::solver::{Algorithm, GoalTest, Heuristic, MoveCost, Ties};

pub use crate::language::Group;
use crate::language::{Lang, groups};

pub trait Labelled: Named {
    const GROUP: &'static Group;

    fn label(self, lang: Lang) -> &'static str {
        Self::GROUP.label(self.name(), lang)
    }
}

/// Gives types the labels in their messages: `labelled!(Metric: METRIC)`.
#[macro_export]
macro_rules! labelled {
    ($($kind:ty: $group:ident),+ $(,)?) => {
        $(impl $crate::labels::Labelled for $kind {
            const GROUP: &$crate::labels::Group = &$crate::groups::$group;
        }
        const _: () = $crate::groups::$group.must_have(<$kind as jiugong_core::names::Named>::NAMES);)+
    };
}

labelled! {
    Algorithm: OPTION_ALGORITHM,
    Heuristic: OPTION_HEURISTIC,
    GoalTest: OPTION_GOAL_TEST,
    Ties: OPTION_TIES,
    MoveCost: OPTION_MOVE_COST,
    Letters: OPTION_LETTERS,
    Preset: OPTION_PRESET,
    Metric: METRIC,
    Challenge: CHALLENGE,
    Task: HOMEWORK_TASK,
    Slip: SLIP_KIND,
    Standing: HAND_IN,
    Tally: TALLY,
    Notation: NOTATION,
    Difficulty: DIFFICULTY,
}

/// An option's title and the labels of its values: the message `option-` and its key.
pub const fn of_option(option: &MethodOption) -> &'static Group {
    let mut at = 0;
    while !is_same(groups::OPTIONS[at].key, option.key) {
        at += 1;
        assert!(at < groups::OPTIONS.len(), "an option has no message in languages/");
    }
    groups::OPTIONS[at]
}

const _: () = {
    let mut at = 0;
    while at < OPTIONS.len() {
        let names = if let Values::Names(names) = OPTIONS[at].values { names } else { &[] };
        of_option(&OPTIONS[at]).must_have(names);
        at += 1;
    }
};

impl Group {
    pub fn title(&self, lang: Lang) -> &'static str {
        lang.pick(self.title)
    }

    #[inline(never)]
    pub fn label(&self, name: &str, lang: Lang) -> &'static str {
        self.labels.iter().find(|label| label.0 == name).map_or("", |label| lang.pick(label.1))
    }

    pub const fn must_have(&self, names: &[&str]) {
        let mut name = 0;
        while name < names.len() {
            let mut label = 0;
            while label < self.labels.len() && !is_same(self.labels[label].0, names[name]) {
                label += 1;
            }
            assert!(label < self.labels.len(), "a name has no label in languages/");
            name += 1;
        }
    }
}

/// `==`, for use while compiling.
const fn is_same(a: &str, b: &str) -> bool {
    let (a, b, mut at) = (a.as_bytes(), b.as_bytes(), 0);
    while at < a.len() && at < b.len() && a[at] == b[at] {
        at += 1;
    }
    at == a.len() && at == b.len()
}
