use std::sync::OnceLock;

use crate::ranking::Ranking;
use crate::{Board, Direction, Size};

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
    pub(crate) ranking: Ranking,
    pub(crate) distances: &'static [u8],
}

impl DistanceTable {
    /// `None` unless the goal is 3×3.
    pub fn new(goal: &Board) -> Option<Self> {
        (goal.size() == Size::THREE).then(|| Self {
            ranking: Ranking::new(goal),
            distances: TABLES[goal.blank()].get_or_init(|| distances_from(goal)),
        })
    }

    /// The length of a shortest path to the goal, if there is one.
    pub fn distance(&self, board: &Board) -> Option<u32> {
        if board.size() != Size::THREE {
            return None;
        }
        self.ranking.find(board).map(|state| self.of_state(state))
    }

    /// A number below 181,440 that no other board has, if this one can reach the goal.
    #[doc(hidden)]
    pub fn place(&self, board: &Board) -> Option<usize> {
        (board.size() == Size::THREE).then(|| self.ranking.find(board).map(Ranking::slot))?
    }

    /// Every board at exactly this distance, in no promised order.
    pub fn boards_at(&self, distance: u32) -> impl Iterator<Item = Board> + use<> {
        let table = *self;
        (0..Ranking::STATES)
            .filter(move |&slot| u32::from(table.distances[slot]) == distance)
            .map(move |slot| table.ranking.board(table.ranking.state_in(slot)))
    }

    pub(crate) fn of_state(&self, state: u32) -> u32 {
        self.distances[Ranking::slot(state)].into()
    }
}

/// Every state's distance, by slot. It is breadth-first search with nothing to count and no goal to
/// stop at.
#[inline(never)]
fn distances_from(source: &Board) -> Vec<u8> {
    const UNREACHED: u8 = u8::MAX;
    let (ranking, start) = (Ranking::new(source), Ranking::goal_state(source));
    let legal_moves: [Vec<Direction>; 9] = std::array::from_fn(|blank| {
        Direction::ALL
            .into_iter()
            .filter(|&it| Size::THREE.neighbour(blank, it).is_some())
            .collect()
    });
    let mut distances = vec![UNREACHED; Ranking::STATES];
    distances[Ranking::slot(start)] = 0;
    let (mut layer, mut next_layer, mut distance) = (vec![start], Vec::new(), 0);
    while !layer.is_empty() {
        distance += 1;
        for state in layer.drain(..) {
            for &direction in &legal_moves[Ranking::blank(state)] {
                let child = ranking.after(state, direction);
                if distances[Ranking::slot(child)] == UNREACHED {
                    distances[Ranking::slot(child)] = distance;
                    next_layer.push(child);
                }
            }
        }
        std::mem::swap(&mut layer, &mut next_layer);
    }
    distances
}
