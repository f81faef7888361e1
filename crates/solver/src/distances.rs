use std::sync::OnceLock;

use crate::search::flood;
use crate::space::{Ranked, Space, State};
use crate::{Board, Size};

/// Renaming the tiles makes all goals with the blank in one cell the same goal, so nine tables
/// serve every goal. Each is built when first needed.
static TABLES: [OnceLock<Vec<u8>>; 9] = [const { OnceLock::new() }; 9];

/// The true distance to one 3×3 goal from each of the 181,440 boards that can reach it.
///
/// ```
/// use jiugong_solver::{Board, DistanceTable, Size};
///
/// let table = DistanceTable::new(&Board::ordered(Size::THREE)).expect("a 3×3 goal");
/// assert_eq!(table.distance(&"867254301".parse()?), Some(31));
/// assert_eq!(table.boards_at(31).count(), 2);
/// # Ok::<(), jiugong_solver::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct DistanceTable {
    pub(crate) space: Ranked,
    distances: &'static [u8],
}

impl DistanceTable {
    /// `None` unless the goal is 3×3.
    pub fn new(goal: &Board) -> Option<Self> {
        (goal.size() == Size::THREE).then(|| Self {
            space: Ranked::new(goal),
            distances: TABLES[goal.blank()].get_or_init(|| flood(goal)),
        })
    }

    /// The length of a shortest path to the goal, if there is one.
    pub fn distance(&self, board: &Board) -> Option<u32> {
        if board.size() != Size::THREE {
            return None;
        }
        self.space.find(board).map(|state| self.of_state(state))
    }

    /// Every board at exactly this distance, in no promised order.
    pub fn boards_at(&self, distance: u32) -> impl Iterator<Item = Board> + use<> {
        let table = *self;
        (0..Ranked::STATES)
            .filter(move |&slot| u32::from(table.distances[slot]) == distance)
            .map(move |slot| table.space.board(table.space.state_in(slot)))
    }

    pub(crate) fn of_state(&self, state: State) -> u32 {
        self.distances[Ranked::slot(state)].into()
    }
}
