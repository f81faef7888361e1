//! The conventions that give a number of nodes.

use jiugong_core::check::count::{Explained, Match, Tally};
use jiugong_core::method::write_order;
use jiugong_core::number::grouped;
use jiugong_core::outcome::Counts;
use jiugong_core::request::Request;

use crate::language::{Lang, texts};
use crate::method::conventions_but_order;

pub fn tally_label(tally: Tally, lang: Lang) -> &'static str {
    match tally {
        Tally::Expanded => lang.tally_expanded(),
        Tally::ExpandedAndGoal => lang.tally_expanded_and_goal(),
        Tally::Generated => lang.tally_generated(),
        Tally::GeneratedAndStart => lang.tally_generated_and_start(),
        Tally::Stored => lang.tally_stored(),
        Tally::StoredButStart => lang.tally_stored_but_start(),
    }
}

pub fn headline(explained: &Explained, lang: Lang) -> String {
    match explained.matches.len() {
        0 => lang.no_convention_gives(explained.count),
        _ => lang.conventions_give(explained.count),
    }
}

/// What was tried, and the range that correct programs fall in.
pub fn summary(explained: &Explained, lang: Lang) -> String {
    let range = |count: fn(&Counts) -> u64| {
        let counts = || explained.tried.iter().map(count);
        let (least, most) = (counts().min().unwrap_or(0), counts().max().unwrap_or(0));
        if least == most { grouped(least) } else { lang.say(texts::FromTo { least, most }) }
    };
    let mut sentences = Vec::new();
    if !explained.tried.is_empty() {
        let [expanded, generated] = [range(|it| it.expanded), range(|it| it.generated)];
        sentences.push(lang.say(texts::ConventionsTried {
            count: explained.tried.len(),
            expanded,
            generated,
        }));
    }
    sentences.extend(explained.is_partial.then(|| lang.not_all_tried().into()));
    sentences.join(lang.between_sentences())
}

pub fn conventions(found: &Match, lang: Lang) -> Vec<String> {
    let order = |request: &Request| write_order(request.method().options().order);
    let orders = match found.requests.len() {
        24 => lang.any_order().into(),
        _ => found.requests.iter().map(order).collect::<Vec<_>>().join(lang.comma()),
    };
    let mut words = conventions_but_order(&found.requests[0], lang);
    words.push(lang.say(texts::Labelled { label: lang.order(), value: orders }));
    words
}
