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

#![warn(missing_docs)]

mod board;
mod direction;
mod distances;
mod error;
mod heuristic;
mod memory;
mod notation;
mod options;
mod puzzle;
mod quick;
mod search;
mod space;

pub use board::{Board, Size};
pub use direction::{Direction, MoveOrder};
pub use distances::DistanceTable;
pub use error::Error;
pub use heuristic::{Estimator, Heuristic, Term, TermKind};
pub use options::{Algorithm, GoalTest, Options, Ties, Weight};
pub use puzzle::Puzzle;
pub use quick::quick_solution;
pub use search::{Event, Fate, Node, Search, Stats, Status, solve};
