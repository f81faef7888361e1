//! What is said of an output that is not about the puzzle asked about.

use jiugong_core::reading::puzzles::OtherPuzzle;

use crate::language::{Lang, texts};

pub fn headline(others: &[OtherPuzzle], lang: Lang) -> String {
    let [only] = others else { return lang.about_other_puzzles().into() };
    let (start, goal) = (only.request.puzzle().start(), only.request.puzzle().goal());
    if only.is_solved {
        lang.say(texts::SolvesAnother { start, goal })
    } else {
        lang.say(texts::AboutAnother { start, goal })
    }
}
