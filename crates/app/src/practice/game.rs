//! Playing with hints: the moves that the user makes on Solve's board, measured against the true distances.

use jiugong_core::link::Pairs;
use jiugong_core::moves::{self, Slide};
use jiugong_core::random::greatest_distance;
use jiugong_core::solver::{Board, CostTable, Direction, DistanceTable, MoveCost};
use jiugong_words::{Lang, slides, texts};

use crate::position::Position;
use crate::setup::Setup;

pub struct Game {
    goal: Board,
    move_cost: MoveCost,
    /// Solve's position when it was last seen. The counts below are of the play that led to it.
    pub position: Position,
    /// Moves that led away from the goal and were undone.
    taken_back: usize,
    hints: usize,
    pub is_hint_shown: bool,
}

/// How a game stands.
pub struct Standing {
    pub shortest: u32,
    pub played: usize,
    /// The least cost from the present board, which is its distance where each move costs 1.
    pub left: u32,
    /// Only where moves differ in cost: what has been spent, and the least that the puzzle needs.
    pub costs: Option<(u32, u32)>,
    /// The distance of the hardest boards.
    pub greatest: u32,
    /// A move on a cheapest path from the present board.
    pub hint: Option<Slide>,
    /// The moves that were on no cheapest path, each with its number.
    pub detours: Vec<(usize, Slide)>,
    taken_back: usize,
    hints: usize,
}

impl Default for Game {
    fn default() -> Self {
        let setup = Setup::default();
        Self::new(Position::at(*setup.start()), setup.goal(), MoveCost::Unit)
    }
}

impl Game {
    fn new(position: Position, goal: Board, move_cost: MoveCost) -> Self {
        Self { goal, move_cost, position, taken_back: 0, hints: 0, is_hint_shown: false }
    }

    /// `None` unless the puzzle is 3×3 and solvable.
    pub fn standing(&self) -> Option<Standing> {
        let table = DistanceTable::new(&self.goal)?;
        let origin = self.position.origin();
        let shortest = table.distance(&origin)?;
        let costs = CostTable::new(&self.goal, self.move_cost)?;
        let is_on_the_way = |slide: &Slide, left: u32| {
            costs.cost(&slide.board).map(|it| it + self.move_cost.of_tile(slide.tile)) == Some(left)
        };
        let least = costs.cost(&origin)?;
        let (mut detours, mut left) = (Vec::new(), least);
        for (number, slide) in (1..).zip(moves::slides(&origin, self.position.moves())) {
            if !is_on_the_way(&slide, left) {
                detours.push((number, slide));
            }
            left = costs.cost(&slide.board)?;
        }
        let spent = self.move_cost.of_path(&origin, self.position.moves());
        let board = self.position.board();
        let mut moves = Direction::ALL.into_iter().filter_map(|way| Slide::new(board, way));
        Some(Standing {
            shortest,
            played: self.position.moves().len(),
            left,
            costs: (self.move_cost != MoveCost::Unit).then_some((spent, least)),
            greatest: greatest_distance(&table),
            hint: moves.find(|slide| is_on_the_way(slide, left)),
            detours,
            taken_back: self.taken_back,
            hints: self.hints,
        })
    }

    pub(crate) fn show_hint(&mut self) {
        if !self.is_hint_shown {
            self.is_hint_shown = true;
            self.hints += 1;
        }
    }

    pub(crate) fn restart(&mut self) {
        *self = Self::new(Position::at(self.position.origin()), self.goal, self.move_cost);
    }

    pub(crate) fn follow(&mut self, position: &Position, setup: &Setup) {
        let (goal, move_cost) = (setup.goal(), setup.method().move_cost());
        if (position.origin(), goal, move_cost)
            != (self.position.origin(), self.goal, self.move_cost)
        {
            *self = Self::new(position.clone(), goal, move_cost);
        } else if *position != self.position {
            let detours = |game: &Self| game.standing().map_or(0, |it| it.detours.len());
            let before = detours(self);
            self.position = position.clone();
            self.taken_back += before.saturating_sub(detours(self));
            self.is_hint_shown = false;
        }
    }

    pub(crate) fn write_memo(&self, pairs: &mut Pairs) {
        pairs.push("game", self.position.clone());
        pairs.push("taken-back", self.taken_back.to_string());
        pairs.push("hints", self.hints.to_string());
        pairs.push("hint-shown", u8::from(self.is_hint_shown).to_string());
    }

    pub(crate) fn read_memo(&mut self, pairs: &Pairs, setup: &Setup) {
        let Some(position) = pairs.get("game").and_then(Position::parse) else { return };
        *self = Self {
            taken_back: pairs.number("taken-back").unwrap_or(0),
            hints: pairs.number("hints").unwrap_or(0),
            is_hint_shown: pairs.get("hint-shown") == Some("1"),
            ..Self::new(position, setup.goal(), setup.method().move_cost())
        };
    }
}

impl Standing {
    pub fn is_won(&self) -> bool {
        self.left == 0 && self.played > 0
    }

    pub fn hint_in_words(&self, slide: &Slide, is_by_picture: bool, lang: Lang) -> String {
        let slide = if is_by_picture {
            lang.push_piece(slides::tiles_direction(slide, lang))
        } else {
            slides::in_words(slide, lang)
        };
        match self.costs {
            Some(_) => lang.say(texts::HintAtCost { slide, cost: self.left }),
            None => lang.say(texts::HintIs { slide, moves: lang.moves(self.left) }),
        }
    }

    pub fn headline(&self, lang: Lang) -> String {
        match self.costs {
            Some((_, least)) if self.left > 0 => lang.can_be_done_for(least),
            Some((spent, least)) if spent > least => lang.say(texts::WonTooDear { spent, least }),
            Some((spent @ 1.., _)) => lang.won_at_least_cost(spent),
            _ => self.headline_of_moves(lang),
        }
    }

    fn headline_of_moves(&self, lang: Lang) -> String {
        let (shortest, played) = (lang.moves(self.shortest), lang.moves(self.played));
        if self.left > 0 && self.played > 0 {
            lang.could_be_done_in(shortest)
        } else if self.left > 0 {
            lang.can_be_done_in(shortest)
        } else if self.played == 0 {
            lang.pick_a_distance().into()
        } else if !self.detours.is_empty() {
            lang.say(texts::WonWithDetours { played, shortest })
        } else if self.taken_back > 0 {
            lang.say(texts::WonAfterUndoing { moves: played, count: self.taken_back })
        } else if self.hints > 0 {
            lang.say(texts::WonWithHints { moves: played, count: self.hints })
        } else {
            lang.won_perfectly(played)
        }
    }
}
