//! A solvable 3×3 puzzle. A state is a board's rank, so nothing is hashed and no board is stored.

use std::sync::OnceLock;

use super::{Action, Actions, Tiles};
use crate::board::Slide;
use crate::heuristic::HeuristicFunction;
use crate::ranking::Ranking;
use crate::{Direction, Estimator, MoveOrder, Problem, Puzzle, Side, Size};

/// By the blank's cell, and then by the move not to undo, with "none" last.
type ActionTable = [[Actions; 5]; 9];

#[derive(Clone)]
pub(crate) struct Ranks<H> {
    ranking: Ranking,
    actions: &'static ActionTable,
    start: u32,
    goal: u32,
    heuristic: H,
    /// What a move adds to an `h` that is a sum over the tiles: by the blank's cell, the direction, and
    /// [`Ranking::name_moved`].
    changes: Vec<[[i8; 8]; 4]>,
}

impl<H: HeuristicFunction> Ranks<H> {
    /// `ranking` is that of the puzzle's goal.
    #[inline(never)]
    pub fn new(puzzle: &Puzzle, ranking: Ranking, order: MoveOrder, heuristic: H) -> Self {
        let start = ranking.find(puzzle.start()).expect("only solvable puzzles are searched");
        let goal = Ranking::goal_state(puzzle.goal());
        let actions = action_table(order);
        let changes = heuristic.as_sum().map(|sum| changes(sum, &ranking, actions));
        Self { ranking, actions, start, goal, changes: changes.unwrap_or_default(), heuristic }
    }
}

fn changes(sum: &Estimator, ranking: &Ranking, actions: &ActionTable) -> Vec<[[i8; 8]; 4]> {
    let mut changes = vec![[[0; 8]; 4]; 9];
    for (to, [.., all]) in actions.iter().enumerate() {
        for Action { direction, to: from } in *all {
            for (change, tile) in changes[to][direction as usize].iter_mut().zip(ranking.tiles()) {
                *change = sum.with_tile_moved(0, Slide { tile, from, to }) as i8;
            }
        }
    }
    changes
}

/// Searches share these: making one would take longer than some searches do.
fn action_table(order: MoveOrder) -> &'static ActionTable {
    static TABLES: [OnceLock<Box<ActionTable>>; 64] = [const { OnceLock::new() }; 64];
    let code = order.directions()[..3].iter().fold(0, |code, &next| 4 * code + next as usize);
    TABLES[code].get_or_init(|| {
        let mut table = Box::<ActionTable>::default();
        for (at, actions) in table.as_flattened_mut().iter_mut().enumerate() {
            *actions =
                Actions::new(Size::THREE, at / 5, order, Direction::ALL.get(at % 5).copied());
        }
        table
    })
}

impl<H: HeuristicFunction<Value = u32>> Problem for Ranks<H> {
    type State = u32;
    type Action = Direction;
    type Cost = u32;

    fn start(&self) -> u32 {
        self.start
    }

    #[inline]
    fn is_goal(&self, rank: &u32) -> bool {
        *rank == self.goal
    }

    #[inline]
    fn successors(&self, rank: &u32) -> impl Iterator<Item = (Direction, u32, u32)> {
        self.successors_not_undoing(rank, None)
    }

    #[inline]
    fn successors_not_undoing(
        &self,
        &rank: &u32,
        last: Option<Direction>,
    ) -> impl Iterator<Item = (Direction, u32, u32)> {
        let actions = self.actions[Ranking::blank(rank)][last.map_or(4, |last| last as usize)];
        actions.map(move |it| (it.direction, self.ranking.after(rank, it.direction), 1))
    }

    fn goal(&self) -> Option<u32> {
        Some(self.goal)
    }

    #[inline]
    fn neighbours(
        &self,
        rank: &u32,
        _side: Side,
        last: Option<Direction>,
    ) -> impl Iterator<Item = (Direction, u32, u32)> {
        self.successors_not_undoing(rank, last)
    }

    fn towards_goal(&self, direction: Direction) -> Direction {
        direction.opposite()
    }

    fn heuristic(&self, rank: &u32) -> u32 {
        self.heuristic.of(&self.ranking.board(*rank))
    }

    /// The next node is chosen by `h`, so the whole search waits for it. A sum need not wait for the rank.
    #[inline(always)]
    fn heuristic_after(&self, &parent: &u32, h: u32, action: Direction, &rank: &u32) -> u32 {
        let to = Ranking::blank(parent);
        if self.heuristic.as_sum().is_some() {
            let change = self.changes[to][action as usize][self.ranking.name_moved(parent, action)];
            return h.wrapping_add_signed(change.into());
        }
        let from = Ranking::blank(rank);
        let slide = Slide { tile: self.ranking.tile_in(parent, from), from, to };
        self.heuristic.after(h, slide, || self.ranking.board(parent))
    }
}

impl<H: HeuristicFunction<Value = u32>> Tiles for Ranks<H> {
    type Numbering = Ranking;

    fn numbering(&self) -> Ranking {
        self.ranking
    }

    #[inline]
    fn after(&self, rank: &u32, direction: Direction) -> u32 {
        self.ranking.after(*rank, direction)
    }
}
