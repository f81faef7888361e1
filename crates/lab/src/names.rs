//! The fixed names of option values, as links, attributes, requests and flags spell them.

use jiugong_solver::{Algorithm, GoalTest, Heuristic, Ties};

use crate::problem::{Expected, Problem};
use crate::text::Lang;

/// A value, its fixed name, and its label for people.
pub type Entry<T> = (T, &'static str, fn(Lang) -> &'static str);

pub trait Named: Copy + PartialEq + 'static {
    /// In the order in which they are offered.
    const ALL: &'static [Entry<Self>];

    fn all() -> impl Iterator<Item = Self> {
        Self::ALL.iter().map(|entry| entry.0)
    }

    fn name(self) -> &'static str {
        Self::ALL.iter().find(|entry| entry.0 == self).map_or("", |entry| entry.1)
    }

    fn label(self, lang: Lang) -> &'static str {
        Self::ALL.iter().find(|entry| entry.0 == self).map_or("", |entry| entry.2(lang))
    }

    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().find(|entry| is_spelled(entry.1, name)).map(|entry| entry.0)
    }

    /// Reads the value of `option`, or says which names there are.
    fn parse(option: &'static str, value: &str) -> Result<Self, Problem> {
        Self::from_name(value).ok_or_else(|| {
            let names = Self::ALL.iter().map(|entry| entry.1).collect();
            Problem::bad_option(option, value, Expected::OneOf(names))
        })
    }

    /// Names with commas between, each taken once. `None` if there are none.
    fn parse_list(option: &'static str, names: &str) -> Result<Option<Vec<Self>>, Problem> {
        let mut values = Vec::new();
        for name in names.split([',', ' ']).filter(|name| !name.is_empty()) {
            let value = Self::parse(option, name)?;
            values.extend((!values.contains(&value)).then_some(value));
        }
        Ok(Some(values).filter(|values| !values.is_empty()))
    }

    fn list(values: &[Self]) -> String {
        values.iter().map(|value| value.name()).collect::<Vec<_>>().join(",")
    }

    /// Adds this to `chosen` or takes it out, but never takes out the last.
    fn toggle_in(self, chosen: &mut Vec<Self>) {
        if chosen[..] != [self] {
            *chosen = Self::all().filter(|it| chosen.contains(it) != (*it == self)).collect();
        }
    }
}

/// Whether `text` is `name`, in any case and with `_` for `-`.
pub fn is_spelled(name: &str, text: &str) -> bool {
    let plain = |byte: u8| if byte == b'_' { b'-' } else { byte.to_ascii_lowercase() };
    name.bytes().eq(text.trim().bytes().map(plain))
}

impl Named for Algorithm {
    const ALL: &[Entry<Self>] = &[
        (Self::Auto, "auto", Lang::auto),
        (Self::Bfs, "bfs", Lang::bfs),
        (Self::Bidirectional, "bidirectional", Lang::bidirectional),
        (Self::AStar, "astar", Lang::astar),
        (Self::IdaStar, "idastar", Lang::idastar),
        (Self::Dfs, "dfs", Lang::dfs),
        (Self::Ids, "ids", Lang::ids),
        (Self::Ucs, "ucs", Lang::ucs),
        (Self::Greedy, "greedy", Lang::greedy),
    ];
}

impl Named for Heuristic {
    const ALL: &[Entry<Self>] = &[
        (Self::Manhattan, "manhattan", Lang::manhattan),
        (Self::Misplaced, "misplaced", Lang::misplaced),
        (Self::LinearConflict, "linear-conflict", Lang::linear_conflict),
        (Self::Pattern, "pattern", Lang::pattern),
        (Self::Exact, "exact", Lang::exact),
        (Self::Nilsson, "nilsson", Lang::nilsson_score),
        (Self::ManhattanWithBlank, "manhattan-with-blank", Lang::manhattan_with_blank),
        (Self::MisplacedWithBlank, "misplaced-with-blank", Lang::misplaced_with_blank),
    ];
}

/// With a warning, if it overestimates.
pub fn heuristic_label(heuristic: Heuristic, lang: Lang) -> String {
    let label = heuristic.label(lang);
    if heuristic.is_admissible() { label.into() } else { lang.overestimates(label) }
}

impl Named for GoalTest {
    const ALL: &[Entry<Self>] = &[
        (Self::Expansion, "expansion", Lang::on_expansion),
        (Self::Generation, "generation", Lang::on_generation),
    ];
}

impl Named for Ties {
    const ALL: &[Entry<Self>] = &[
        (Self::LowH, "low-h", Lang::low_h),
        (Self::Oldest, "oldest", Lang::oldest),
        (Self::Newest, "newest", Lang::newest),
    ];
}

impl Named for Lang {
    const ALL: &[Entry<Self>] =
        &[(Self::En, "en", |_| Self::En.own_name()), (Self::Zh, "zh", |_| Self::Zh.own_name())];
}
