//! The names of the usual mistakes, and what to do about each.

use jiugong_core::check::program::mistakes::Cause;
use jiugong_core::request::Request;

use crate::groups::MISTAKE;
use crate::labels::Labelled;
use crate::language::{Lang, texts};
use crate::slides::direction_word;

/// As the end of a sentence: "an h that counts the blank".
pub fn name(cause: Cause, request: &Request, lang: Lang) -> String {
    match cause {
        Cause::OtherGoal(found) => {
            lang.say(texts::MistakeOtherGoal { found, goal: request.puzzle().goal() })
        }
        Cause::OtherHeuristic(heuristic) => lang.mistake_other_heuristic(heuristic.label(lang)),
        Cause::MissingMove(way) => lang.mistake_missing_move(direction_word(way, lang)),
        _ => MISTAKE.label(cause.name(), lang).into(),
    }
}

pub fn names(causes: &[Cause], request: &Request, lang: Lang) -> String {
    let names: Vec<String> = causes.iter().map(|&cause| name(cause, request, lang)).collect();
    names.join(lang.semicolon())
}

pub fn remedy(cause: Cause, lang: Lang) -> String {
    crate::groups::REMEDY.label(cause.name(), lang).into()
}

/// What comes of dropping a better path to a board.
pub fn risk(request: &Request, lang: Lang) -> &'static str {
    if request.method().has_costs() {
        lang.may_miss_the_cheapest()
    } else {
        lang.may_miss_the_shortest()
    }
}
