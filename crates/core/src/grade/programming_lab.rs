//! A programming lab as a teacher sets it, and its form in a link:
//! `v1.astar.manhattan.line.any.1-1-1-2-3-1-1-1.Name`. It has no seed, so it gives no test away.
//! One whose moves differ in cost says so: `v2.astar.manhattan.tile.line.…`.

use std::fmt;

use jiugong_solver::{Algorithm, Board, Heuristic, MoveCost, Size};
use serde::{Deserialize, Serialize};

use super::feed::Feed;
use super::lab::{Lab, Points};
use super::test::{Part, Test};
use crate::homework::assignment::{LONGEST_NAME, MOST_POINTS};
use crate::link::Pairs;
use crate::method::Method;
use crate::names::{Named, named};
use crate::refusal::{Expected, Refusal};

const VERSION: &str = "v1";
const VERSION_WITH_COSTS: &str = "v2";
const ANY_GOAL: &str = "any";

named! {
    /// How the handout and the starter files have a board typed.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum InputForm {
        Line = "line",
        Rows = "rows",
        Digits = "digits",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct ProgrammingLab {
    /// One of [`Self::ALGORITHMS`].
    pub algorithm: Algorithm,
    /// One of [`Self::HEURISTICS`].
    pub heuristic: Heuristic,
    pub move_cost: MoveCost,
    pub form: InputForm,
    /// With one, only the start is typed.
    pub goal: Option<Board>,
    /// A part with no points is not tested. Those of [`Self::ALWAYS_TESTED`] have some.
    pub points: Points,
    pub name: String,
}

impl Default for ProgrammingLab {
    fn default() -> Self {
        Self {
            algorithm: Algorithm::AStar,
            heuristic: Heuristic::Manhattan,
            move_cost: MoveCost::Unit,
            form: InputForm::Line,
            goal: None,
            points: [1, 1, 1, 2, 2, 1, 1, 1],
            name: String::new(),
        }
    }
}

impl ProgrammingLab {
    pub const KEY: &str = "lab";
    pub const ALGORITHMS: [Algorithm; 7] = [
        Algorithm::AStar,
        Algorithm::IdaStar,
        Algorithm::Bfs,
        Algorithm::Bidirectional,
        Algorithm::Ucs,
        Algorithm::Ids,
        Algorithm::Greedy,
    ];
    pub const HEURISTICS: [Heuristic; 2] = [Heuristic::Manhattan, Heuristic::Misplaced];
    /// The causes of other failures are judged against these.
    pub const ALWAYS_TESTED: [Part; 2] = [Part::OneMove, Part::Shortest];

    pub fn method(&self) -> Method {
        let heuristic = self.algorithm.uses_heuristic().then_some(self.heuristic);
        let move_cost = (self.move_cost != MoveCost::Unit).then_some(self.move_cost);
        Method { algorithm: Some(self.algorithm), heuristic, move_cost, ..Method::default() }
    }

    /// Any usual form of input is taken, and not only the one that was asked for.
    pub fn lab(&self, seed: u32) -> Lab {
        let mut lab = Lab::new(&self.method(), seed).expect("its algorithms can all be graded");
        (lab.goal, lab.points, lab.asks_for_count) = (self.goal, self.points, true);
        lab
    }

    /// A puzzle to show in the handout, and what is typed for it.
    pub fn example(&self) -> (Test, String) {
        let test = Test::probe(self.goal.unwrap_or(Board::ordered(Size::THREE)), 4);
        let input = if self.goal.is_some() { "{start}" } else { "{start}\n{goal}" };
        let layout = match self.form {
            InputForm::Line => 0,
            InputForm::Rows => 1,
            InputForm::Digits => 3,
        };
        (test, Feed::Typed { input: input.into(), layout }.stdin(&test))
    }

    /// The value of `lab`, or a link that holds one.
    pub fn read(text: &str) -> Result<Self, Refusal> {
        let text = text.trim();
        let linked = Pairs::of_any_length(text.split_once('#').map_or(text, |it| it.1));
        // A name may look like a link: "C# lab".
        let is_value = Self::parse(text).is_some();
        let value = if is_value { text } else { linked.get(Self::KEY).unwrap_or(text) };
        Self::parse(value).ok_or_else(|| Refusal::bad_option(Self::KEY, value, Expected::Lab))
    }

    fn parse(text: &str) -> Option<Self> {
        let (has_costs, rest) = match text.split_once('.')? {
            (VERSION, rest) => (false, rest),
            (VERSION_WITH_COSTS, rest) => (true, rest),
            _ => return None,
        };
        let mut parts = rest.splitn(6 + usize::from(has_costs), '.');
        let algorithm =
            Named::from_name(parts.next()?).filter(|it| Self::ALGORITHMS.contains(it))?;
        let heuristic =
            Named::from_name(parts.next()?).filter(|it| Self::HEURISTICS.contains(it))?;
        let move_cost = if has_costs { Named::from_name(parts.next()?)? } else { MoveCost::Unit };
        let form = InputForm::from_name(parts.next()?)?;
        let goal = match parts.next()? {
            ANY_GOAL => None,
            goal => Some(goal.parse().ok().filter(|it: &Board| it.size() == Size::THREE)?),
        };
        let points =
            parts.next()?.split('-').map(|it| it.parse().ok().filter(|&it| it <= MOST_POINTS));
        let points: Points = points.collect::<Option<Vec<u32>>>()?.try_into().ok()?;
        let name = parts.next().unwrap_or_default().chars().take(LONGEST_NAME).collect();
        let has_points = Self::ALWAYS_TESTED.iter().all(|&it| points[it as usize] > 0);
        has_points.then_some(Self { algorithm, heuristic, move_cost, form, goal, points, name })
    }
}

impl fmt::Display for ProgrammingLab {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (algorithm, heuristic, form) =
            (self.algorithm.name(), self.heuristic.name(), self.form.name());
        let method = match self.move_cost {
            MoveCost::Unit => [VERSION, algorithm, heuristic, form].join("."),
            costs => [VERSION_WITH_COSTS, algorithm, heuristic, costs.name(), form].join("."),
        };
        let goal = self.goal.map_or(ANY_GOAL.into(), |it| it.to_string());
        let points = self.points.map(|it| it.to_string()).join("-");
        let dot = if self.name.trim().is_empty() { "" } else { "." };
        write!(f, "{method}.{goal}.{points}{dot}{}", self.name.trim())
    }
}

impl From<ProgrammingLab> for String {
    fn from(lab: ProgrammingLab) -> Self {
        lab.to_string()
    }
}

impl TryFrom<String> for ProgrammingLab {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("not a programming lab")
    }
}
