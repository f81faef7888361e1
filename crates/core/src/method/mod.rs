//! The options that say how to solve, as the user gave them. What is left unset comes from the
//! preset, and failing that from the defaults.

mod goals;
mod options;

pub use goals::{common_goals, toy_goals};
use jiugong_solver::{
    Algorithm, Board, Bound, Direction, Duplicates, GoalTest, Heuristic, MoveCost, MoveOrder,
    Options, Prefer, Quality, Size, Stop, Ties, Weight,
};
pub use options::{MethodOption, OPTIONS, Values};

use crate::formula::FormulaText;
use crate::letters::{Letters, read_letter};
use crate::link::Pairs;
use crate::names::{is_spelled, named};
use crate::number::decimal;
use crate::refusal::{GraphFault, Refusal, excerpt};
use crate::wire::Wire;

named! {
    /// The conventions of a well-known course or paper.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Preset {
        Nilsson = "nilsson",
        Aima = "aima",
        Columbia = "columbia",
        Korf = "korf",
    }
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

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Method {
    pub preset: Option<Preset>,
    pub algorithm: Option<Algorithm>,
    pub heuristic: Option<Heuristic>,
    /// It wins over `heuristic`.
    pub formula: Option<FormulaText>,
    pub move_cost: Option<MoveCost>,
    pub weight: Option<Weight>,
    pub order: Option<MoveOrder>,
    pub goal_test: Option<GoalTest>,
    pub ties: Option<Ties>,
    pub prefer: Option<Prefer>,
    pub duplicates: Option<Duplicates>,
    pub stop: Option<Stop>,
    pub bound: Option<Bound>,
    pub depth_limit: Option<u32>,
    pub width: Option<u32>,
    pub letters: Option<Letters>,
    /// In milliseconds.
    pub time_limit: Option<u32>,
    /// No option, but a graph's defaults differ from a puzzle's. See [`Method::for_graph`].
    pub is_for_graph: bool,
}

const PUZZLE_OPTIONS: [&str; 6] =
    ["heuristic", "formula", "order", "bound", "letters", "move-cost"];

/// The fields that a [`Method`] shares with the solver's [`Options`], where they always have a value.
macro_rules! shared_fields {
    ($($field:ident),+) => {
        impl Method {
            fn write_over(&self, options: &mut Options) {
                $(options.$field = self.$field.unwrap_or(options.$field);)+
            }

            /// With the preset's conventions and the defaults filled in.
            pub fn in_effect(&self) -> Self {
                let options = self.options();
                Self { $($field: Some(options.$field),)+ letters: Some(self.letters()), ..*self }
            }
        }
    };
}

shared_fields!(
    heuristic, weight, order, goal_test, ties, prefer, duplicates, stop, bound, width, algorithm,
    move_cost
);

impl Wire for Method {
    type Form = String;

    fn pack(&self) -> Self::Form {
        let mut pairs = Pairs::default();
        self.write(&mut pairs);
        pairs.to_string()
    }

    fn unpack(link: Self::Form) -> Option<Self> {
        Self::from_pairs(&Pairs::parse(&link).ok()?, &[]).ok()
    }
}

impl Method {
    /// From named options. A name that is neither an option, `start`, `goal` nor in `others` is refused.
    pub(crate) fn from_pairs(pairs: &Pairs, others: &[&str]) -> Result<Self, Refusal> {
        let mut method = Self::default();
        for (key, value) in pairs.iter() {
            if !["start", "goal"].iter().chain(others).any(|name| is_spelled(name, key)) {
                method.set(key, value)?;
            }
        }
        Ok(method)
    }

    pub fn keys() -> impl Iterator<Item = &'static str> {
        OPTIONS.iter().map(|option| option.key)
    }

    /// Sets one option by its name. An empty value unsets it.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), Refusal> {
        let option = OPTIONS.iter().find(|option| is_spelled(option.key, key));
        option.ok_or_else(|| Refusal::UnknownOption(excerpt(key)))?.set(self, value)
    }

    /// The options that are set, as [`Method::set`] reads them.
    pub fn write(&self, pairs: &mut Pairs) {
        for option in OPTIONS {
            if let Some(value) = option.text(self) {
                pairs.push(option.key, value);
            }
        }
    }

    pub fn options(&self) -> Options {
        // `auto` would have no use for a formula.
        let algorithm = self.algorithm.or(self.formula.as_ref().map(|_| Algorithm::AStar));
        let mut options = Options::new(algorithm.unwrap_or_default());
        options.own_heuristic = self.formula.as_ref().map(|_| Quality::Inadmissible);
        if self.is_for_graph {
            // A graph's vertices are numbered in the order of their names.
            options.ties = Ties::Board;
        }
        if let Some((order, goal_test, ties)) = self.preset.map(Preset::conventions) {
            options.order = read_order(order).unwrap_or_default();
            (options.goal_test, options.ties) = (goal_test, ties);
        }
        self.write_over(&mut options);
        options.depth_limit = self.depth_limit;
        if self.is_for_graph
            && options.duplicates == Duplicates::Usual
            && options.keeps_only_a_path()
        {
            // Or else a cycle that costs nothing would never be left.
            options.duplicates = Duplicates::Path;
        }
        options
    }

    /// Without the options that only a puzzle has. `auto` is A*.
    pub fn for_graph(mut self) -> Self {
        for key in PUZZLE_OPTIONS {
            let _ = self.set(key, "");
        }
        Self { algorithm: Some(self.named_algorithm()), is_for_graph: true, ..self }
    }

    /// For where there is no `auto`: the algorithm that is named, or else A*.
    pub(crate) fn named_algorithm(&self) -> Algorithm {
        self.algorithm.filter(|&it| it != Algorithm::Auto).unwrap_or(Algorithm::AStar)
    }

    /// Refuses what [`Method::for_graph`] would drop.
    pub fn check_for_graph(&self) -> Result<(), Refusal> {
        let is_dropped = |it: &&MethodOption| PUZZLE_OPTIONS.contains(&it.key);
        let set = OPTIONS.iter().filter(is_dropped).find(|it| it.text(self).is_some());
        set.map_or(Ok(()), |it| Err(Refusal::graph(GraphFault::ForPuzzlesOnly, it.key)))
    }

    /// False only for the key of an option that [`Method::for_graph`] drops.
    pub fn graphs_have(key: &str) -> bool {
        !PUZZLE_OPTIONS.contains(&key)
    }

    /// Whether an option means anything for this kind of problem.
    pub fn offers(&self, option: &MethodOption) -> bool {
        !self.is_for_graph || Self::graphs_have(option.key)
    }

    /// Whether the two differ at most in how the answer is written.
    pub fn is_same_search(&self, other: &Self) -> bool {
        let search = |it: &Self| (it.options(), it.formula, it.time_limit);
        search(self) == search(other)
    }

    /// The formula, if the algorithm has a use for it.
    pub fn formula_in_effect(&self) -> Option<&FormulaText> {
        if self.options().algorithm.uses_heuristic() { self.formula.as_ref() } else { None }
    }

    /// With this built-in heuristic in place of any formula. `None` changes nothing.
    pub fn with_heuristic(self, heuristic: Option<Heuristic>) -> Self {
        if heuristic.is_some() { Self { heuristic, formula: None, ..self } } else { self }
    }

    pub fn move_cost(&self) -> MoveCost {
        self.move_cost.unwrap_or_default()
    }

    /// Whether a puzzle's moves differ in cost. A graph has weights instead: see `AnyRequest::is_weighted`.
    pub fn has_costs(&self) -> bool {
        self.move_cost() != MoveCost::Unit
    }

    pub fn letters(&self) -> Letters {
        self.letters.unwrap_or_default()
    }

    /// The goal when none is given.
    pub fn default_goal(&self, size: Size) -> Board {
        match self.preset {
            None => Board::ordered(size),
            Some(Preset::Nilsson) => goals::ring(size).unwrap_or(Board::ordered(size)),
            Some(_) => goals::blank_first(size),
        }
    }

    /// Whether boards of this size can be solved this way.
    pub fn check(&self, size: Size) -> Result<(), Refusal> {
        let Options { algorithm, heuristic, .. } = self.options();
        if algorithm.uses_heuristic() && self.formula.is_none() && !heuristic.supports(size) {
            return Err(Refusal::HeuristicUnavailable(heuristic, size));
        }
        Ok(())
    }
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
