//! How an order of expansion compares with a search's.

use jiugong_core::check::departure::{Cause, Comparison};
use jiugong_core::trace::is_deepening;

use crate::language::{Lang, texts};

pub fn headline(comparison: &Comparison, lang: Lang) -> String {
    match comparison.cause {
        Cause::Whole | Cause::Unfinished => lang.order_agrees(comparison.agreed),
        Cause::Tie | Cause::SameDepth => lang.departs_by_tie(comparison.agreed + 1),
        Cause::MarkedLater | Cause::Convention => lang.departs_by_convention(comparison.agreed + 1),
        _ => lang.departs_by_fault(comparison.agreed + 1),
    }
}

pub fn reason(comparison: &Comparison, lang: Lang) -> String {
    match &comparison.cause {
        Cause::Whole => lang.order_is_whole().into(),
        Cause::Unfinished => lang.order_is_unfinished().into(),
        Cause::Tie => lang.either_may_be_taken().into(),
        Cause::OutOfTurn(theirs, ours) if theirs == ours => lang.other_sides_turn().into(),
        Cause::OutOfTurn(theirs, ours) => lang.say(texts::OutOfTurn { theirs, ours }),
        Cause::SameDepth => lang.same_depth().into(),
        Cause::MarkedLater => lang.marked_later().into(),
        Cause::Convention => lang.whole_under_others().into(),
        Cause::Closed(step) => lang.expanded_before(step),
        Cause::NotOnOpen if is_deepening(&comparison.request.method().options()) => {
            lang.not_due_on_stack().into()
        }
        Cause::NotOnOpen => lang.not_on_open().into(),
        Cause::PastTheEnd => lang.past_the_end().into(),
    }
}
