//! The fixed names of option values, as links, attributes, requests and flags spell them.

use jiugong_solver::{
    Algorithm, Bound, Duplicates, GoalTest, Heuristic, MoveCost, Prefer, Stop, Ties,
};

use crate::refusal::{Expected, Refusal};

pub trait Named: Copy + PartialEq + 'static {
    /// In the order in which they are offered.
    const VALUES: &'static [Self];
    /// One for each value.
    const NAMES: &'static [&'static str];

    fn all() -> impl Iterator<Item = Self> {
        Self::VALUES.iter().copied()
    }

    fn name(self) -> &'static str {
        Self::all().position(|value| value == self).map_or("", |place| Self::NAMES[place])
    }

    fn from_name(name: &str) -> Option<Self> {
        Self::NAMES.iter().position(|it| is_spelled(it, name)).map(|place| Self::VALUES[place])
    }

    /// Reads the value of `option`, or says which names there are.
    fn parse(option: &'static str, value: &str) -> Result<Self, Refusal> {
        let expected = || Expected::one_of(Self::NAMES.iter().copied());
        Self::from_name(value).ok_or_else(|| Refusal::bad_option(option, value, expected()))
    }

    /// Names with commas between, each taken once. `None` if there are none.
    fn parse_list(option: &'static str, names: &str) -> Result<Option<Vec<Self>>, Refusal> {
        let mut values = Vec::new();
        for name in names.split([',', ' ']).filter(|name| !name.is_empty()) {
            let value = Self::parse(option, name)?;
            if !values.contains(&value) {
                values.push(value);
            }
        }
        Ok((!values.is_empty()).then_some(values))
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

/// Declares an enum with its fixed names: `named! { enum Letters { Blank = "blank", Tile = "tile" } }`.
/// Or gives them to one that is declared apart: `named!(Letters { Blank: "blank", Tile: "tile" })`.
#[macro_export]
macro_rules! named {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $kind:ident {
            $($(#[$of_variant:meta])* $variant:ident = $name:literal),+ $(,)?
        }
    ) => {
        $(#[$attribute])*
        $visibility enum $kind { $($(#[$of_variant])* $variant),+ }
        $crate::named!($kind { $($variant: $name),+ });
    };
    ($kind:ty { $($variant:ident: $name:literal),+ $(,)? }) => {
        impl $crate::names::Named for $kind {
            const VALUES: &[Self] = &[$(Self::$variant),+];
            const NAMES: &[&str] = &[$($name),+];
        }
    };
}
pub use named;

/// The solver's tables have the names already.
macro_rules! named_by_solver {
    ($($kind:ty),+) => {
        $(impl Named for $kind {
            const VALUES: &[Self] = Self::ALL;
            const NAMES: &[&str] = &{
                let (mut names, mut place) = ([""; Self::ALL.len()], 0);
                while place < names.len() {
                    names[place] = Self::ALL[place].name();
                    place += 1;
                }
                names
            };
        })+
    };
}
named_by_solver!(Algorithm, Heuristic, GoalTest, Ties, Prefer, Duplicates, Stop, Bound, MoveCost);

pub fn optional<T: Named>(key: &'static str, text: Option<&str>) -> Result<Option<T>, Refusal> {
    text.map(|text| T::parse(key, text)).transpose()
}

pub fn switch(key: &'static str, value: Option<&str>) -> Result<bool, Refusal> {
    match value {
        None | Some("0" | "false") => Ok(false),
        Some("1" | "true") => Ok(true),
        Some(text) => Err(Refusal::bad_option(key, text, Expected::one_of(["1", "0"]))),
    }
}
