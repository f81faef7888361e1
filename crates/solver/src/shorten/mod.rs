//! Ever shorter solutions, for boards whose shortest one is out of reach.
//!
//! ```text
//! the best path is the quick solution
//! for ever:
//!     choose a stretch of the best path, and a width, which grows as far as memory allows
//!     run a beam search from one end of the stretch to the other
//!     if it arrives sooner, put its moves in place of the stretch
//! ```
//!
//! A beam is at its best near its target, where the score says most. So each width gets the whole
//! path, and then each end of it once more, from the inside out.

mod beam;
mod score;

use std::ops::Range;

use beam::{Beam, Progress};

use crate::{Board, Direction, Puzzle, Stats, quick_solution};

const FIRST_WIDTH: usize = 48;
/// Wider beams gain little, and a phone may not have the memory.
const MOST_BYTES: usize = 48_000_000;

/// A valid solution that gets shorter as it is advanced, with no claim to be shortest. The same
/// number of calls always gives the same moves.
///
/// ```
/// use jiugong_solver::{Puzzle, Shortener};
///
/// let puzzle = Puzzle::ordering("0,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1".parse()?);
/// let mut shortener = Shortener::new(&puzzle).expect("it is solvable");
/// let at_first = shortener.moves().len();
/// while shortener.stats().expanded < 100_000 {
///     shortener.advance();
/// }
/// assert!(shortener.moves().len() < at_first);
/// # Ok::<(), jiugong_solver::Error>(())
/// ```
pub struct Shortener {
    puzzle: Puzzle,
    best: Vec<Direction>,
    variant: usize,
    rounds_begun: usize,
    /// Of a beam over the whole path. It doubles after three rounds, if any of them was full.
    width: usize,
    was_full: bool,
    round: Option<Round>,
    stats: Stats,
}

struct Round {
    stretch: Range<usize>,
    is_backward: bool,
    beam: Beam,
}

impl Shortener {
    /// `None` if the puzzle has no solution.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        Self::variant(puzzle, 0)
    }

    /// Each variant has beams of other widths and directions, and so other luck. Give one to each
    /// core, and take the shortest of their solutions.
    pub fn variant(puzzle: &Puzzle, variant: u8) -> Option<Self> {
        let variant = usize::from(variant);
        let best = quick_solution(puzzle)?;
        Some(Self {
            puzzle: *puzzle,
            best,
            variant,
            rounds_begun: 0,
            // The step has no factor in common with the width, so the variants fill the gaps between doublings.
            width: FIRST_WIDTH + variant * 19 % FIRST_WIDTH,
            was_full: false,
            round: None,
            stats: Stats::default(),
        })
    }

    /// The shortest solution so far.
    pub fn moves(&self) -> &[Direction] {
        &self.best
    }

    /// Only `expanded`, `generated` and `peak_bytes` are counted. The last stays under 48 MB.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// Does up to a millisecond of work.
    pub fn advance(&mut self) {
        let mut round = self.round.take().unwrap_or_else(|| self.next_round());
        let progress = round.beam.advance(&mut self.stats);
        self.was_full |= round.beam.was_full;
        match progress {
            Progress::Searching => self.round = Some(round),
            Progress::GaveUp => {}
            Progress::Arrived(mut moves) => {
                if round.is_backward {
                    moves = moves.iter().rev().map(|step| step.opposite()).collect();
                }
                let Range { start, end } = round.stretch;
                let path = [&self.best[..start], &moves, &self.best[end..]].concat();
                if self.board_after(&path) == Some(*self.puzzle.goal()) {
                    self.best = path;
                }
            }
        }
    }

    #[inline(never)]
    fn next_round(&mut self) -> Round {
        let (level, turn) = (self.rounds_begun / 3, self.rounds_begun % 3);
        self.rounds_begun += 1;
        let length = self.best.len();
        let bytes_per_width = Beam::bytes_per_width(self.puzzle.size(), length);
        let most = MOST_BYTES / bytes_per_width;
        if turn == 0 && std::mem::take(&mut self.was_full) && self.width <= most {
            self.width *= 2;
        }
        let wanted = self.width;
        // An end is 70% of the path, and gets half the width, so that both cost less than the whole.
        // Once the width can grow no more, other stretches are all that is new: an end's share then
        // hops about between 40% and 98%.
        let part = length * if wanted > most { 40 + self.rounds_begun * 37 % 59 } else { 70 } / 100;
        let is_backward = (level + turn + self.variant) % 2 == 1;
        let stretch = match turn {
            0 if wanted <= most => 0..length,
            _ if is_backward => 0..part,
            _ => length - part..length,
        };
        let width = most.min(if turn == 0 { wanted } else { wanted / 2 });
        self.stats.peak_bytes = self.stats.peak_bytes.max(width * bytes_per_width);

        let board = |step| self.board_after(&self.best[..step]).expect("the best path is valid");
        let (near, far) = (board(stretch.start), board(stretch.end));
        let (from, to) = if is_backward { (&far, &near) } else { (&near, &far) };
        Round { beam: Beam::new(from, to, width, stretch.len()), stretch, is_backward }
    }

    #[inline(never)]
    fn board_after(&self, moves: &[Direction]) -> Option<Board> {
        moves.iter().try_fold(*self.puzzle.start(), |board, &step| board.after(step))
    }
}
