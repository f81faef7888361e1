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
//! # Reading the source
//!
//! Begin with `search/best_first.rs`, which is A*. It is written over four traits:
//!
//! | Trait | In | For any case | Faster, where its assumption holds |
//! | --- | --- | --- | --- |
//! | `Problem` | `problem/` | boards in a hash table | ranks, on 3×3 |
//! | `HeuristicFunction` | `heuristic/` | `h` from the whole board | `h` by difference |
//! | `Frontier` (OPEN) | `frontier/` | a binary heap | buckets, for a whole, consistent `h` |
//! | `Reached` | `reached.rs` | a word for each board | a byte, while `g` is small |
//!
//! `search/choose.rs` checks the assumptions and puts the parts together. `search/general/` has the
//! searches that follow other courses' conventions, with beam search and RBFS. `shorten/` is for
//! boards whose shortest path is out of reach.

#![warn(missing_docs)]

mod algorithm;
mod board;
mod checked;
mod conventions;
mod direction;
mod distances;
mod error;
mod frontier;
mod heuristic;
mod memory;
mod notation;
mod options;
mod problem;
mod puzzle;
mod quick;
mod ranking;
mod reached;
mod search;
mod shorten;
mod table;

pub use algorithm::{Algorithm, Descriptor, Evaluation, Guarantee, OpenKind};
pub use board::{Board, Size};
pub use conventions::{Bound, Duplicates, GoalTest, Prefer, Stop, Ties};
pub use direction::{Direction, MoveOrder};
pub use distances::DistanceTable;
pub use error::Error;
pub use heuristic::{Estimator, Heuristic, Quality, Term, TermKind};
pub use options::{Options, Weight};
pub use puzzle::Puzzle;
pub use quick::quick_solution;
pub use reached::Side;
pub use search::{Event, Fate, Node, Search, Stats, Status, solve};
pub use shorten::Shortener;
