//! A solvable 3×3 puzzle. A board's number is its rank, so nothing is hashed and no board is stored.

use std::sync::OnceLock;

use super::{Action, Actions, Problem, State};
use crate::board::Slide;
use crate::ranking::Ranking;
use crate::{Board, Direction, MoveOrder, Puzzle, Size};

/// By the blank's cell, and then by the move not to undo, with "none" last.
type ActionTable = [[Actions; 5]; 9];

#[derive(Clone, Copy)]
pub(crate) struct RankedPuzzle {
    ranking: Ranking,
    actions: &'static ActionTable,
    start: State,
    goal: State,
}

impl RankedPuzzle {
    pub fn can_serve(puzzle: &Puzzle) -> bool {
        puzzle.size() == Size::THREE
    }

    #[inline(never)]
    pub fn new(puzzle: &Puzzle, order: MoveOrder) -> Self {
        Self::with_ranking(Ranking::new(puzzle.goal()), puzzle, order)
    }

    /// For a caller that has the goal's ranking already.
    #[inline(never)]
    pub fn with_ranking(ranking: Ranking, puzzle: &Puzzle, order: MoveOrder) -> Self {
        let start = ranking.find(puzzle.start()).expect("only solvable puzzles are searched");
        let goal = Ranking::goal_state(puzzle.goal());
        Self { ranking, actions: action_table(order), start, goal }
    }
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

impl Problem for RankedPuzzle {
    const IS_RANKED: bool = true;

    fn start(&self) -> State {
        self.start
    }

    fn goal(&self) -> State {
        self.goal
    }

    #[inline]
    fn actions(&self, state: State, not_undoing: Option<Direction>) -> Actions {
        self.actions[Ranking::blank(state)][not_undoing.map_or(4, |last| last as usize)]
    }

    #[inline]
    fn result(&mut self, state: State, direction: Direction) -> State {
        self.ranking.after(state, direction)
    }

    #[inline]
    fn slide(&self, state: State, action: Action) -> Slide {
        let tile = self.ranking.tile_in(state, action.to);
        Slide { tile, from: action.to, to: Ranking::blank(state) }
    }

    fn board(&self, state: State) -> Board {
        self.ranking.board(state)
    }

    #[inline(never)]
    fn checked_board(&self, state: State) -> Option<Board> {
        let slot = Self::slot(state);
        (slot < Ranking::STATES && self.ranking.state_in(slot) == state).then(|| self.board(state))
    }

    fn slots(&self) -> usize {
        Ranking::STATES
    }

    #[inline]
    fn slot(state: State) -> usize {
        Ranking::slot(state)
    }

    fn bytes(&self, _more: usize) -> usize {
        0
    }
}
