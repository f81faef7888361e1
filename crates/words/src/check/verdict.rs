//! What is said about a list of moves.

use jiugong_core::check::verdict::{CheckReply, Mark, Verdict};
use jiugong_core::letters::Letters;
use jiugong_core::solver::{Board, Direction};

use crate::language::{Lang, texts};
use crate::slides::{self, direction_word};

/// The answer to "correct?".
pub fn mark_in_words(mark: Mark, lang: Lang) -> &'static str {
    match mark {
        Mark::Correct => lang.yes(),
        Mark::Wrong => lang.no(),
        Mark::Limit => "?",
    }
}

/// The boards that show what went wrong, each with a tile to mark and a caption.
pub fn pictures(verdict: &Verdict, lang: Lang) -> Vec<(Board, Option<u8>, String)> {
    let mut pictures = Vec::new();
    if let Some(number) = verdict.first_wasted
        && let (board, Some(slide)) = verdict.before(number)
    {
        pictures.push((board, Some(slide.tile), lang.before_move(number)));
        pictures.push((slide.board, Some(slide.tile), lang.after_move(number)));
    }
    let played = verdict.legal_moves.0.len();
    let end = verdict.before(played + 1).0;
    if let Some((tile, _)) = verdict.illegal {
        pictures.push((end, tile, lang.before_move(played + 1)));
    } else if !verdict.reaches_goal && verdict.first_wasted != Some(played) {
        pictures.push((end, None, lang.after_move(played)));
    }
    pictures
}

pub fn headline(verdict: &Verdict, lang: Lang) -> String {
    let moves = lang.moves(verdict.length);
    match (verdict.first_illegal(), verdict.mark(), verdict.shortest_length) {
        (Some(number), ..) => lang.move_is_illegal(number),
        _ if !verdict.reaches_goal && verdict.length == 0 => lang.no_moves_given().into(),
        _ if !verdict.reaches_goal => {
            lang.say(texts::MissesTheGoal { moves, goal: verdict.request.puzzle().goal() })
        }
        (_, Mark::Correct, _) => lang.is_correct(moves),
        (_, _, Some(shortest)) => {
            lang.say(texts::IsTooLong { moves, shortest: lang.moves(shortest) })
        }
        (_, _, None) => lang.is_not_judged(moves),
    }
}

/// The sentences that follow the headline.
pub fn reasons(verdict: &Verdict, lang: Lang) -> Vec<String> {
    let whose = verdict.request.method().letters();
    let mut reasons = Vec::new();
    let word = |index: u8, whose: Letters| {
        direction_word(whose.turn(Direction::ALL[usize::from(index) % 4]), lang)
    };
    reasons.extend(match (verdict.illegal, whose) {
        (Some((Some(tile), None)), _) => Some(lang.tile_not_beside(tile)),
        (Some((Some(tile), Some(way))), _) => {
            Some(lang.say(texts::TileCannotGo { tile, direction: word(way, Letters::Tile) }))
        }
        (Some((_, Some(way))), Letters::Blank) => Some(lang.blank_cannot_go(word(way, whose))),
        (Some((_, Some(way))), Letters::Tile) => Some(lang.no_tile_can_go(word(way, whose))),
        _ => None,
    });
    if verdict.works_exchanged {
        reasons.push(match whose {
            Letters::Blank => lang.works_as_tile().into(),
            Letters::Tile => lang.works_as_blank().into(),
        });
    }
    if !verdict.request.puzzle().is_solvable() {
        reasons.push(lang.say(texts::NoMovesLead {
            start: verdict.request.puzzle().start(),
            goal: verdict.request.puzzle().goal(),
        }));
    }
    if let Some(number) = verdict.first_wasted
        && let (_, Some(slide)) = verdict.before(number)
    {
        reasons
            .push(lang.say(texts::FirstWasted { number, slide: slides::in_words(&slide, lang) }));
    } else if let (Some(shortest), None, false) =
        (verdict.shortest_length, verdict.illegal, verdict.reaches_goal)
        && verdict.wastes_none
        && verdict.length > 0
    {
        reasons.push(lang.stops_short(lang.moves(shortest - verdict.length)));
    }
    reasons
}

pub fn reply(verdict: &Verdict, lang: Lang) -> CheckReply {
    let sentences = [vec![headline(verdict, lang)], reasons(verdict, lang)].concat();
    CheckReply {
        status: verdict.mark(),
        legal: verdict.illegal.is_none(),
        reaches_goal: verdict.reaches_goal,
        length: verdict.length,
        shortest_length: verdict.shortest_length,
        first_illegal_move: verdict.first_illegal(),
        first_wasted_move: verdict.first_wasted,
        works_exchanged: verdict.works_exchanged,
        shortest_paths: verdict.shortest_paths,
        message: sentences.join(lang.between_sentences()),
    }
}

/// "The shortest has 5 moves, and there is 1 such path."
pub fn paths_in_words(verdict: &Verdict, lang: Lang) -> Option<String> {
    let moves = lang.moves(verdict.shortest_length?);
    Some(lang.say(texts::ShortestPaths { count: verdict.shortest_paths?, moves }))
}
