//! The options that say how to solve, as the user gave them. What is left unset comes from the
//! preset, and failing that from the defaults.

mod options;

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

/// The conventions of a well-known course or paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Nilsson,
    Aima,
    Columbia,
    Korf,
}

named!(Preset { Nilsson: "nilsson", Aima: "aima", Columbia: "columbia", Korf: "korf" });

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

/// The goals that toys and games have: blank last, blank first, and the spiral.
pub fn toy_goals(size: Size) -> [Board; 3] {
    [Board::ordered(size), blank_first(size), spiral(size)]
}

/// Clockwise from the top left corner, to the blank in the middle.
fn spiral(size: Size) -> Board {
    use Direction::{Down, Left, Right, Up};
    let (mut cells, mut cell, mut tile) = (vec![0; size.cells()], 0, 1);
    for direction in [Right, Down, Left, Up].into_iter().cycle().take(2 * size.cells()) {
        while let Some(next) = size.neighbour(cell, direction).filter(|&next| cells[next] == 0) {
            (cells[cell], cell, tile) = (tile, next, tile + 1);
        }
    }
    known_board(size, &cells)
}

fn ring(size: Size) -> Option<Board> {
    Board::new(size, &[1, 2, 3, 8, 0, 4, 7, 6, 5]).ok()
}

fn blank_first(size: Size) -> Board {
    let cells: Vec<u8> = (0..size.cells() as u8).collect();
    known_board(size, &cells)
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
        let mut method = Self::default();
        Pairs::parse(&link).ok()?.iter().try_for_each(|(key, it)| method.set(key, it)).ok()?;
        Some(method)
    }
}

impl Method {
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
        let algorithm = self.algorithm.filter(|&it| it != Algorithm::Auto);
        Self { algorithm: algorithm.or(Some(Algorithm::AStar)), is_for_graph: true, ..self }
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

    /// Whether moves differ in cost.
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
            Some(Preset::Nilsson) => ring(size).unwrap_or(Board::ordered(size)),
            Some(_) => blank_first(size),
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

/// For cells that are known to make a board. `expect` would put the error's `Debug` in the first download.
pub fn known_board(size: Size, cells: &[u8]) -> Board {
    Board::new(size, cells).unwrap_or_else(|_| unreachable!())
}
