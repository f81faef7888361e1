//! The options that say how to solve, as the user gave them. What is left unset comes from the
//! preset, and failing that from the defaults.

use jiugong_solver::{
    Algorithm, Board, Direction, GoalTest, Heuristic, MoveOrder, Options, Size, Ties, Weight,
};

use crate::link::Pairs;
use crate::names::{Entry, Named, is_spelled};
use crate::problem::{Expected, Problem, excerpt};
use crate::read;
use crate::text::{Lang, decimal};

/// Whose direction U, D, L and R name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Letters {
    #[default]
    Blank,
    Tile,
}

impl Letters {
    pub fn other(self) -> Self {
        if self == Self::Blank { Self::Tile } else { Self::Blank }
    }

    /// Turns the blank's direction into the named one, or back.
    pub fn turn(self, direction: Direction) -> Direction {
        match self {
            Self::Blank => direction,
            Self::Tile => direction.opposite(),
        }
    }
}

impl Named for Letters {
    const ALL: &[Entry<Self>] =
        &[(Self::Blank, "blank", Lang::blank_letters), (Self::Tile, "tile", Lang::tile_letters)];
}

/// The conventions of a well-known course or paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Nilsson,
    Aima,
    Columbia,
    Korf,
}

impl Named for Preset {
    const ALL: &[Entry<Self>] = &[
        (Self::Nilsson, "nilsson", Lang::nilsson_preset),
        (Self::Aima, "aima", Lang::aima_preset),
        (Self::Columbia, "columbia", Lang::columbia_preset),
        (Self::Korf, "korf", Lang::korf_preset),
    ];
}

impl Preset {
    fn conventions(self) -> (&'static str, GoalTest, Ties) {
        match self {
            Self::Nilsson => ("LURD", GoalTest::Generation, Ties::Oldest),
            Self::Aima => ("UDLR", GoalTest::Generation, Ties::Oldest),
            Self::Columbia => ("UDLR", GoalTest::Expansion, Ties::LowH),
            Self::Korf => ("ULRD", GoalTest::Expansion, Ties::LowH),
        }
    }
}

/// The goals that courses use: blank last, blank first and, on 3×3, the ring round the blank.
pub fn common_goals(size: Size) -> Vec<Board> {
    let mut goals = vec![Board::ordered(size)];
    goals.extend(ring(size));
    goals.push(blank_first(size));
    goals
}

fn ring(size: Size) -> Option<Board> {
    Board::new(size, &[1, 2, 3, 8, 0, 4, 7, 6, 5]).ok()
}

fn blank_first(size: Size) -> Board {
    let cells: Vec<u8> = (0..size.cells() as u8).collect();
    Board::new(size, &cells).expect("each number appears once")
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Method {
    pub preset: Option<Preset>,
    pub algorithm: Option<Algorithm>,
    pub heuristic: Option<Heuristic>,
    pub weight: Option<Weight>,
    pub order: Option<MoveOrder>,
    pub goal_test: Option<GoalTest>,
    pub ties: Option<Ties>,
    pub letters: Option<Letters>,
    /// In milliseconds.
    pub time_limit: Option<u32>,
}

impl Method {
    pub const KEYS: [&str; 9] = [
        "preset",
        "algorithm",
        "heuristic",
        "weight",
        "order",
        "goal-test",
        "ties",
        "letters",
        "time-limit",
    ];

    /// Sets one option by its name. An empty value unsets it.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), Problem> {
        let Some(key) = Self::KEYS.into_iter().find(|name| is_spelled(name, key)) else {
            return Err(Problem::UnknownOption(excerpt(key)));
        };
        let bad = |expected| Problem::bad_option(key, value, expected);
        let text = Some(value.trim()).filter(|text| !text.is_empty());
        match key {
            "preset" => self.preset = named(key, text)?,
            "algorithm" => self.algorithm = named(key, text)?,
            "heuristic" => self.heuristic = named(key, text)?,
            "goal-test" => self.goal_test = named(key, text)?,
            "ties" => self.ties = named(key, text)?,
            "letters" => self.letters = named(key, text)?,
            "order" => {
                self.order = text.map(|t| read_order(t).ok_or(bad(Expected::Order))).transpose()?;
            }
            "weight" => {
                let weight = |text| Weight::from_hundredths(fixed_point(text, 2)?);
                self.weight = text.map(|t| weight(t).ok_or(bad(Expected::Weight))).transpose()?;
            }
            _ if text.is_some_and(has_doubtful_comma) => return Err(bad(Expected::NoComma)),
            _ => {
                let millis = |text| fixed_point(text, 3).filter(|&millis| millis > 0);
                self.time_limit =
                    text.map(|t| millis(t).ok_or(bad(Expected::Seconds))).transpose()?;
            }
        }
        Ok(())
    }

    /// The options that are set, as [`Method::set`] reads them.
    pub fn write(&self, pairs: &mut Pairs) {
        let values = [
            self.preset.map(|value| value.name().into()),
            self.algorithm.map(|value| value.name().into()),
            self.heuristic.map(|value| value.name().into()),
            self.weight.map(write_weight),
            self.order.map(write_order),
            self.goal_test.map(|value| value.name().into()),
            self.ties.map(|value| value.name().into()),
            self.letters.map(|value| value.name().into()),
            self.time_limit.map(|millis| decimal(f64::from(millis) / 1e3, 3)),
        ];
        for (key, value) in Self::KEYS.into_iter().zip(values) {
            if let Some(value) = value {
                pairs.push(key, value);
            }
        }
    }

    pub fn options(&self) -> Options {
        let mut options = Options::new(self.algorithm.unwrap_or_default());
        if let Some((order, goal_test, ties)) = self.preset.map(Preset::conventions) {
            options.order = read_order(order).unwrap_or_default();
            (options.goal_test, options.ties) = (goal_test, ties);
        }
        options.heuristic = self.heuristic.unwrap_or(options.heuristic);
        options.weight = self.weight.unwrap_or(options.weight);
        options.order = self.order.unwrap_or(options.order);
        options.goal_test = self.goal_test.unwrap_or(options.goal_test);
        options.ties = self.ties.unwrap_or(options.ties);
        options
    }

    pub fn letters(&self) -> Letters {
        self.letters.unwrap_or_default()
    }

    /// The goal when none is given.
    pub fn default_goal(&self, size: Size) -> Board {
        match self.preset {
            None => Board::ordered(size),
            Some(Preset::Nilsson) => ring(size).unwrap_or(Board::ordered(size)),
            Some(_) => blank_first(size),
        }
    }

    /// Whether boards of this size can be solved this way.
    pub fn check(&self, size: Size) -> Result<(), Problem> {
        let Options { algorithm, heuristic, .. } = self.options();
        if algorithm.uses_heuristic() && !heuristic.supports(size) {
            return Err(Problem::HeuristicUnavailable(heuristic, size));
        }
        Ok(())
    }
}

pub fn named<T: Named>(key: &'static str, text: Option<&str>) -> Result<Option<T>, Problem> {
    text.map(|text| T::parse(key, text)).transpose()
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
    (fraction.len() <= places).then(|| format!("{whole}{fraction:0<places$}").parse().ok())?
}

pub fn read_letter(letter: char) -> Option<Direction> {
    Direction::ALL.into_iter().find(|direction| direction.letter() == letter.to_ascii_uppercase())
}

fn read_order(text: &str) -> Option<MoveOrder> {
    let directions: Option<Vec<Direction>> = text.chars().map(read_letter).collect();
    MoveOrder::new(directions?.try_into().ok()?)
}

pub fn write_order(order: MoveOrder) -> String {
    order.directions().into_iter().map(Direction::letter).collect()
}

pub fn write_weight(weight: Weight) -> String {
    decimal(f64::from(weight.hundredths()) / 100.0, 2)
}

/// All 24, with the default first.
pub fn all_orders() -> impl Iterator<Item = MoveOrder> {
    let direction = |code: usize, place: usize| Direction::ALL[code >> (2 * (3 - place)) & 3];
    (0..256)
        .filter_map(move |code| MoveOrder::new([0, 1, 2, 3].map(|place| direction(code, place))))
}

pub fn switch(key: &'static str, value: Option<&str>) -> Result<bool, Problem> {
    match value {
        None | Some("0" | "false") => Ok(false),
        Some("1" | "true") => Ok(true),
        Some(text) => Err(Problem::bad_option(key, text, Expected::OneOf(vec!["1", "0"]))),
    }
}
