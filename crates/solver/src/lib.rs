//! Shortest solutions to sliding-tile puzzles, by searches that can be paused and watched.
//!
//! ```
//! use jiugong_solver::{Algorithm, Options, Puzzle, Status, solve};
//!
//! let puzzle = Puzzle::new("283164705".parse()?, "123804765".parse()?)?;
//! let search = solve(&puzzle, &Options::new(Algorithm::AStar))?;
//!
//! let Status::Solved(moves) = search.status() else { panic!("this pair has a solution") };
//! let letters: String = moves.iter().map(|direction| direction.letter()).collect();
//! assert_eq!(letters, "UULDR");
//! assert_eq!(search.stats().expanded, 5);
//! # Ok::<(), jiugong_solver::Error>(())
//! ```
//!
//! A move is always the [`Direction`] in which the *blank* goes. [`Search`] runs any algorithm a
//! few steps at a time and can report each [`Event`].
//!
//! # A problem of your own
//!
//! The same searches solve any [`Problem`]. Here a walk to the next house costs 1, and a tram to the house
//! with twice the number costs 2.
//!
//! ```
//! use jiugong_solver::{Algorithm, Options, Problem, find_path};
//!
//! struct Street { home: u32 }
//!
//! impl Problem for Street {
//!     type State = u32;
//!     type Action = &'static str;
//!     type Cost = u32;
//!
//!     fn start(&self) -> u32 { 1 }
//!     fn is_goal(&self, house: &u32) -> bool { *house == self.home }
//!     fn successors(&self, house: &u32) -> impl Iterator<Item = (&'static str, u32, u32)> {
//!         [("walk", house + 1, 1), ("tram", house * 2, 2)].into_iter()
//!     }
//! }
//!
//! let found = find_path(Street { home: 13 }, &Options::new(Algorithm::Ucs))?;
//! assert_eq!(found.actions, ["walk", "walk", "tram", "tram", "walk"]);
//! assert_eq!(found.cost, 7.0);
//! # Ok::<(), jiugong_solver::Error>(())
//! ```
//!
//! [`ProblemSearch`] runs such a search a few steps at a time, and reports the same [`Event`]s as for a
//! puzzle. Bidirectional search also needs [`Problem::goal`] and [`Problem::predecessors`].
//!
//! # Reading the source
//!
//! Begin with `search/best_first.rs`, which is A*. Each search in that folder is one loop over a `Problem`,
//! and is given the rest as parts:
//!
//! | Part | In | For any case | Faster, where its assumption holds |
//! | --- | --- | --- | --- |
//! | the puzzle | `tiles/` | boards | ranks, on 3×3 |
//! | OPEN, and ties | `frontier/` | a heap under any rule | a plain heap; buckets, for a consistent `h` |
//! | CLOSED, and duplicates | `reached/` | a tree of nodes | a word or a byte for each board |
//! | the path of IDA* | `path/` | a list of nodes | moves made in place |
//!
//! `puzzle_search/choose.rs` checks the assumptions and puts the parts together. `shorten/` is for
//! boards whose shortest path is out of reach.

#![warn(missing_docs)]

mod algorithm;
mod board;
mod checked;
mod conventions;
mod cost_table;
mod direction;
mod distances;
mod error;
mod event;
mod frontier;
mod heuristic;
mod memory;
mod move_cost;
mod node;
mod notation;
mod numbering;
mod options;
mod path;
mod problem;
mod problem_search;
mod puzzle;
mod puzzle_search;
mod quick;
mod ranking;
mod reached;
mod search;
mod shorten;
mod side;
mod stats;
mod table;
mod tiles;
mod watcher;

pub use algorithm::{Algorithm, Descriptor, Evaluation, Guarantee, OpenKind};
pub use board::{Board, Size};
pub use conventions::{Bound, Duplicates, GoalTest, Prefer, Stop, Ties};
pub use cost_table::CostTable;
pub use direction::{Direction, MoveOrder};
pub use distances::DistanceTable;
pub use error::Error;
pub use event::{Event, Fate, Node};
pub use heuristic::{CostEstimator, Estimator, Heuristic, Quality, Term, TermKind};
pub use move_cost::MoveCost;
pub use options::{Options, Weight};
pub use problem::{Cost, Problem};
pub use problem_search::{ProblemSearch, Solution, find_path};
pub use puzzle::Puzzle;
#[doc(hidden)]
pub use puzzle_search::census;
pub use puzzle_search::{Search, Status, solve};
pub use quick::quick_solution;
pub use shorten::Shortener;
pub use side::Side;
pub use stats::Stats;
