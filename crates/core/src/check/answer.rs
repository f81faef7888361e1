//! What a student's answer means on one board. The board settles what the text alone leaves open.

use jiugong_solver::{Board, Direction};

use crate::letters::Letters;
use crate::moves::Slide;
use crate::read::moves::{self, Written};
use crate::read::sequence::Sequence;
use crate::refusal::Refusal;

/// A list of moves in any notation, or of the boards along the way.
pub fn read(text: &str, start: &Board, letters: Letters) -> Result<Vec<Written>, Refusal> {
    let written = match moves::read(text, letters, start.size().cells()) {
        Ok(written) => written,
        Err(refusal) => return between_boards(text, start).ok_or(refusal),
    };
    // `1 R 2 R` names tiles if those can move so, and otherwise numbers its lines.
    let counts_up = (1..)
        .zip(&written)
        .all(|(at, it)| it.tile.map(usize::from) == Some(at) && it.direction.is_some());
    if counts_up && written.len() > 1 && play(start, &written).0.len() < written.len() {
        let named = written.iter().map(|it| it.direction.map(Direction::opposite));
        return Ok(named
            .map(|it| Written { tile: None, direction: it.map(|it| letters.turn(it)) })
            .collect());
    }
    Ok(written)
}

/// `None` unless each board is one move from the one before.
fn between_boards(text: &str, start: &Board) -> Option<Vec<Written>> {
    let mut boards = Sequence::new(start.size());
    text.lines().try_for_each(|line| boards.push(line)).and_then(|()| boards.finish()).ok()?;
    let (mut here, mut written) = (*start, Vec::new());
    for next in (usize::from(boards.get(0)? == *start)..).map_while(|at| boards.get(at)) {
        let direction = Direction::ALL.into_iter().find(|&it| here.after(it) == Some(next))?;
        written.push(Written { tile: None, direction: Some(direction) });
        here = next;
    }
    Some(written)
}

/// The moves as far as they are legal, and the board that they lead to.
pub fn play(start: &Board, written: &[Written]) -> (Vec<Direction>, Board) {
    let (mut board, mut moves) = (*start, Vec::new());
    for slide in written {
        let Some(slide) = slide.on(&board).and_then(|way| Slide::new(&board, way)) else { break };
        moves.push(slide.direction);
        board = slide.board;
    }
    (moves, board)
}
