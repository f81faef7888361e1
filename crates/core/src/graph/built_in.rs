//! The graphs that go by a name.

use crate::names::named;

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum BuiltIn {
        Romania = "romania",
        /// Its h is admissible and not consistent, so A* takes a node back from CLOSED.
        Reopening = "reopening",
        /// The first path that is found to its goal is not the cheapest.
        EarlyGoal = "early-goal",
    }
}

/// In the order of the English names, which is also the order of successors and ties in any language.
const ROMANIA_IN_CHINESE: [&str; 20] = [
    "阿拉德",
    "布加勒斯特",
    "克拉约瓦",
    "德罗贝塔",
    "埃福列",
    "弗格拉什",
    "久尔久",
    "赫尔绍瓦",
    "雅西",
    "卢戈日",
    "梅哈迪亚",
    "尼亚姆茨",
    "奥拉迪亚",
    "皮特什蒂",
    "勒姆尼库沃尔恰",
    "锡比乌",
    "蒂米什瓦拉",
    "乌尔济切尼",
    "瓦斯卢伊",
    "泽林德",
];

impl BuiltIn {
    pub(super) fn text(self) -> &'static str {
        match self {
            Self::Romania => include_str!("built_in/romania.txt"),
            Self::Reopening => include_str!("built_in/reopening.txt"),
            Self::EarlyGoal => include_str!("built_in/early-goal.txt"),
        }
    }

    /// Each language's tag, with its names for the vertices.
    pub(super) fn translations(self) -> &'static [(&'static str, &'static [&'static str])] {
        if self == Self::Romania { &[("zh", &ROMANIA_IN_CHINESE)] } else { &[] }
    }
}
