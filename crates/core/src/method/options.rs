//! The table of options. Links, attributes, requests, flags, their help, the page's menus and the
//! TypeScript types are all made from it.

use jiugong_solver::{
    Algorithm, Bound, Duplicates, GoalTest, Heuristic, MoveCost, Prefer, Stop, Ties, Weight,
};

use super::{Method, Preset, read_order, write_order, write_weight};
use crate::formula::FormulaText;
use crate::letters::Letters;
use crate::names::{Named, is_spelled};
use crate::number::decimal;
use crate::read;
use crate::refusal::{Expected, Refusal};

pub struct MethodOption {
    pub key: &'static str,
    pub values: Values,
    /// Whether it has any effect on an algorithm.
    pub applies_to: fn(Algorithm) -> bool,
    /// `None` if the text is no value. No text unsets the option.
    read: fn(&mut Method, Option<&str>) -> Option<()>,
    write: fn(&Method) -> Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Values {
    Names(&'static [&'static str]),
    Order,
    Weight,
    Seconds,
    Formula,
    /// A whole number from this up to [`MOST`].
    Count(u32),
}

const MOST: u32 = 1_000_000;
const FROM_0: Values = Values::Count(0);
const FROM_1: Values = Values::Count(1);
const TIES: Values = Values::Names(Ties::NAMES);

/// A row of the table: the key, the field of [`Method`], the algorithms that it applies to, and
/// either the type of its named values or its kind of value with a reader and a writer.
macro_rules! option {
    ($key:literal, $field:ident, $applies_to:expr, $kind:ty) => {
        option!(
            $key,
            $field,
            $applies_to,
            Values::Names(<$kind>::NAMES),
            <$kind>::from_name,
            write_name
        )
    };
    ($key:literal, $field:ident, $applies_to:expr, $values:expr, $read:expr, $write:expr) => {
        MethodOption {
            key: $key,
            values: $values,
            applies_to: $applies_to,
            read: |method, text| {
                method.$field = text.map_or(Some(None), |text| $read(text).map(Some))?;
                Some(())
            },
            write: |method| method.$field.map($write),
        }
    };
}

pub const OPTIONS: &[MethodOption] = &[
    option!("preset", preset, |_| true, Preset),
    option!("algorithm", algorithm, |_| true, Algorithm),
    option!("heuristic", heuristic, Algorithm::uses_heuristic, Heuristic),
    option!(
        "formula",
        formula,
        Algorithm::uses_heuristic,
        Values::Formula,
        FormulaText::new,
        write_formula
    ),
    option!("weight", weight, Algorithm::uses_weight, Values::Weight, read_weight, write_weight),
    option!(
        "depth-limit",
        depth_limit,
        Algorithm::uses_depth_limit,
        FROM_0,
        |text| read_count(text, 0),
        write_count
    ),
    option!("width", width, Algorithm::uses_width, FROM_1, |text| read_count(text, 1), write_count),
    option!("order", order, |_| true, Values::Order, read_order, write_order),
    option!("goal-test", goal_test, Algorithm::uses_goal_test, GoalTest),
    option!("stop", stop, Algorithm::uses_stop, Stop),
    option!("ties", ties, Algorithm::uses_ties, TIES, read_ties, write_name),
    option!("prefer", prefer, Algorithm::uses_ties, Prefer),
    option!("duplicates", duplicates, Algorithm::uses_duplicates, Duplicates),
    option!("bound", bound, Algorithm::uses_bound, Bound),
    option!("move-cost", move_cost, |_| true, MoveCost),
    option!("letters", letters, |_| true, Letters),
    option!("time-limit", time_limit, |_| true, Values::Seconds, read_millis, write_seconds),
];

impl MethodOption {
    pub(super) fn set(&self, method: &mut Method, value: &str) -> Result<(), Refusal> {
        let text = Some(value.trim()).filter(|text| !text.is_empty());
        if self.values == Values::Seconds && has_doubtful_comma(value) {
            return Err(Refusal::bad_option(self.key, value, Expected::NoComma));
        }
        (self.read)(method, text)
            .ok_or_else(|| Refusal::bad_option(self.key, value, self.expected()))
    }

    /// Its value in a method, if it is set there.
    pub fn text(&self, method: &Method) -> Option<String> {
        (self.write)(method)
    }

    pub fn expected(&self) -> Expected {
        match self.values {
            Values::Names(names) => Expected::one_of(names.iter().copied()),
            Values::Order => Expected::Order,
            Values::Weight => Expected::Weight,
            Values::Seconds => Expected::Seconds,
            Values::Formula => Expected::Formula,
            Values::Count(least) => Expected::Between(least, MOST),
        }
    }
}

/// What is a board's cells in a puzzle is a name in a graph.
fn read_ties(text: &str) -> Option<Ties> {
    if is_spelled("name", text) { Some(Ties::Board) } else { Ties::from_name(text) }
}

fn read_count(text: &str, least: u32) -> Option<u32> {
    read::digits(text)?.parse().ok().filter(|count| (least..=MOST).contains(count))
}

fn write_name(value: impl Named) -> String {
    value.name().into()
}

fn write_count(count: u32) -> String {
    count.to_string()
}

fn write_formula(formula: FormulaText) -> String {
    formula.as_str().into()
}

fn read_weight(text: &str) -> Option<Weight> {
    Weight::from_hundredths(fixed_point(text, 2)?)
}

fn read_millis(seconds: &str) -> Option<u32> {
    fixed_point(seconds, 3).filter(|&millis| millis > 0)
}

fn write_seconds(millis: u32) -> String {
    decimal(f64::from(millis) / 1e3, 3)
}

/// `1,000` is a thousand to some and one to others.
fn has_doubtful_comma(text: &str) -> bool {
    read::plain(text).split_once(',').is_some_and(|(whole, rest)| whole != "0" && rest.len() == 3)
}

/// A decimal such as `1.5` or `1,5`, in units of its last allowed place. More places are refused, not
/// rounded.
fn fixed_point(text: &str, places: usize) -> Option<u32> {
    let text = read::plain(text);
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((&text, ""));
    let fraction = fraction.trim_end_matches('0');
    if fraction.len() > places {
        return None;
    }
    format!("{whole}{fraction:0<places$}").parse().ok()
}
