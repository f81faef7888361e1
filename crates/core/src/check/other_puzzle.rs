//! Output that is right for the puzzle that it prints, where that is not the one asked about.

use super::answer::Answer;
use crate::read::printed::Printed;
use crate::read::printed::boards::Boards;
use crate::request::Request;

/// Its start is the text's first board. Its goal is the usual one, the second board or the last.
pub fn solved_by(text: &str, request: &Request) -> Option<Request> {
    let own = request.puzzle();
    let boards = Boards::all_in(Printed::new(text).text(), own.start());
    let start = boards.get(0).filter(|it| it != own.goal())?;
    let is_own = start == *own.start();
    // From the right start, boards that end elsewhere are a path that stops short.
    let last = boards.get(boards.count() - 1).filter(|_| !is_own);
    let goals = [Some(*own.goal()).filter(|_| !is_own), boards.get(1), last];
    let others =
        goals.into_iter().flatten().filter_map(|it| request.with_boards((start, Some(it))).ok());
    others.filter(|it| it.puzzle() != own).find(|other| {
        let answer = Answer::read(text, other.puzzle(), other.method().letters());
        answer.is_ok_and(|it| it.walk.length > 1 && it.walk.reaches(other.puzzle().goal()))
    })
}
