//! The least cost from every 3×3 board to a goal.

use std::sync::{Arc, Mutex, PoisonError};

use crate::ranking::Ranking;
use crate::{Board, Direction, DistanceTable, MoveCost, Size};

/// Tile costs depend on the tiles' numbers, so each goal has a table of its own. The latest are kept.
static KEPT: Mutex<Vec<(Board, Arc<[u8]>)>> = Mutex::new(Vec::new());
const MOST_KEPT: usize = 8;

/// The least cost to one 3×3 goal from each of the 181,440 boards that can reach it.
///
/// ```
/// use jiugong_solver::{Board, CostTable, MoveCost, Size};
///
/// let table = CostTable::new(&Board::ordered(Size::THREE), MoveCost::Tile).expect("a 3×3 goal");
/// assert_eq!(table.cost(&"236107485".parse()?), Some(63));
/// # Ok::<(), jiugong_solver::Error>(())
/// ```
#[derive(Clone)]
pub struct CostTable {
    ranking: Ranking,
    /// By slot. No path needs more than 31 moves of at most 8 each, so a byte has room.
    costs: Costs,
}

#[derive(Clone)]
enum Costs {
    Unit(&'static [u8]),
    Tile(Arc<[u8]>),
}

impl CostTable {
    /// `None` unless the goal is 3×3.
    pub fn new(goal: &Board, move_cost: MoveCost) -> Option<Self> {
        if goal.size() != Size::THREE {
            return None;
        }
        let costs = match move_cost {
            MoveCost::Unit => Costs::Unit(DistanceTable::new(goal)?.distances),
            MoveCost::Tile => Costs::Tile(kept_or_new(goal)),
        };
        Some(Self { ranking: Ranking::new(goal), costs })
    }

    /// The cost of a cheapest path to the goal, if there is one.
    pub fn cost(&self, board: &Board) -> Option<u32> {
        self.place(board).map(|slot| self.costs()[slot].into())
    }

    /// A number below 181,440 that no other board has, if this one can reach the goal.
    #[doc(hidden)]
    pub fn place(&self, board: &Board) -> Option<usize> {
        (board.size() == Size::THREE).then(|| self.ranking.find(board).map(Ranking::slot))?
    }

    /// Every board whose least cost is exactly this, in no promised order.
    pub fn boards_at(&self, cost: u32) -> impl Iterator<Item = Board> {
        let slots = self.costs().iter().enumerate().filter(move |it| u32::from(*it.1) == cost);
        slots.map(|(slot, _)| self.ranking.board(self.ranking.state_in(slot)))
    }

    fn costs(&self) -> &[u8] {
        match &self.costs {
            Costs::Unit(costs) => costs,
            Costs::Tile(costs) => costs,
        }
    }
}

fn kept_or_new(goal: &Board) -> Arc<[u8]> {
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    let costs = match kept.iter().position(|it| it.0 == *goal) {
        Some(at) => kept.remove(at).1,
        None => costs_from(goal).into(),
    };
    kept.insert(0, (*goal, Arc::clone(&costs)));
    kept.truncate(MOST_KEPT);
    costs
}

/// Dijkstra's algorithm, with a bucket for each cost. A move costs the same in both directions, so the
/// costs from the goal are those to it.
fn costs_from(goal: &Board) -> Vec<u8> {
    const UNREACHED: u8 = u8::MAX;
    let (ranking, root) = (Ranking::new(goal), Ranking::goal_state(goal));
    let mut costs = vec![UNREACHED; Ranking::STATES];
    let mut buckets = vec![Vec::new(); UNREACHED.into()];
    costs[Ranking::slot(root)] = 0;
    buckets[0].push(root);
    for cost in 0..UNREACHED {
        for state in std::mem::take(&mut buckets[usize::from(cost)]) {
            if costs[Ranking::slot(state)] < cost {
                continue;
            }
            for direction in Direction::ALL {
                let Some(cell) = Size::THREE.neighbour(Ranking::blank(state), direction) else {
                    continue;
                };
                let child = ranking.after(state, direction);
                let child_cost = cost.saturating_add(ranking.tile_in(state, cell));
                if child_cost < costs[Ranking::slot(child)] {
                    costs[Ranking::slot(child)] = child_cost;
                    buckets[usize::from(child_cost)].push(child);
                }
            }
        }
    }
    costs
}
