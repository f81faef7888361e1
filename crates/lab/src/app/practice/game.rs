//! The user's own moves, measured against the true distances.

use jiugong_solver::{Direction, DistanceTable};

use crate::app::setup::Setup;
use crate::random::greatest_distance;
use crate::text::Lang;
use crate::write::{self, Slide};

pub struct Game {
    pub shortest: u32,
    pub played: usize,
    /// From the present board.
    pub left: u32,
    /// The distance of the hardest boards.
    pub greatest: u32,
    /// A move on a shortest path from the present board.
    pub hint: Option<Slide>,
    /// The moves that led away from the goal, each with its number.
    pub detours: Vec<(usize, Slide)>,
}

impl Game {
    /// `None` unless the puzzle is 3×3 and solvable.
    pub fn new(setup: &Setup) -> Option<Self> {
        let (table, origin) = (DistanceTable::new(&setup.goal())?, setup.origin());
        let (shortest, mut detours) = (table.distance(&origin)?, Vec::new());
        let mut left = shortest;
        for (number, slide) in (1..).zip(write::slides(&origin, setup.played())) {
            let distance = table.distance(&slide.board)?;
            detours.extend((distance > left).then_some((number, slide)));
            left = distance;
        }
        let mut moves = Direction::ALL.into_iter().filter_map(|way| Slide::new(setup.start(), way));
        let hint = moves.find(|slide| table.distance(&slide.board) < Some(left));
        let (played, greatest) = (setup.played().len(), greatest_distance(&table));
        Some(Self { shortest, played, left, greatest, hint, detours })
    }

    pub fn is_won(&self) -> bool {
        self.left == 0 && self.played > 0
    }

    pub fn headline(&self, lang: Lang) -> String {
        let (shortest, played) = (lang.moves(self.shortest), lang.moves(self.played));
        match self.is_won() {
            true if self.detours.is_empty() => lang.won_perfectly(played),
            true => lang.won_with_detours(played, shortest),
            false if self.left == 0 => lang.pick_a_distance().into(),
            false => lang.can_be_done_in(shortest),
        }
    }
}
