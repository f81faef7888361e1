//! What a table or a figure shows, in words that let it stand alone in a report.

use super::entrants::{label, settings};
use super::means::Means;
use super::metric::{Audience, Metric};
use super::race::Lap;
use crate::names::Named;
use crate::request::Request;
use crate::study::Findings;
use crate::text::Lang;

/// "A*, Manhattan distance; start 283164705, goal 123804765."
pub fn search_in_words(request: &Request, lang: Lang) -> String {
    lang.search_for(label(request, lang), request.puzzle().start(), request.puzzle().goal())
}

/// The rows or lines name the methods. This names the boards, the conventions and the cost, and says
/// if anything was cut short.
pub fn of(
    findings: &Findings,
    is_done: bool,
    metric: Metric,
    audience: Audience,
    lang: Lang,
) -> String {
    let mut sentences = match findings {
        Findings::Race(laps) => of_race(laps, lang),
        Findings::Sweep(means) => of_sweep(means, metric, audience, lang),
        Findings::Audit(audited) => {
            vec![lang.audit_of(audited.heuristic().label(lang), audited.request.puzzle().goal())]
        }
        _ => Vec::new(),
    };
    sentences.extend((!is_done).then(|| lang.run_is_unfinished().into()));
    sentences.join(lang.between_sentences())
}

fn of_race(laps: &[Lap], lang: Lang) -> Vec<String> {
    let Some(Lap { request, .. }) = laps.first() else { return Vec::new() };
    let mut sentences = vec![
        lang.start_and_goal_are(request.puzzle().start(), request.puzzle().goal()),
        conventions(request, lang),
    ];
    sentences.extend(laps.iter().any(Lap::is_cut_short).then(|| lang.at_least_means().into()));
    sentences
}

fn of_sweep(means: &Means, metric: Metric, audience: Audience, lang: Lang) -> Vec<String> {
    let request = &means.entrants[0];
    let goal = request.puzzle().goal();
    let mut sentences = vec![
        lang.means_of(audience.title(metric, lang)),
        match means.sample {
            Some(sample) => lang.sample_and_goal(sample.in_words(lang), goal),
            None => lang.own_boards_and_goal(means.boards(), goal),
        },
        conventions(request, lang),
    ];
    sentences.extend((means.left_out > 0).then(|| lang.rows_not_counted(means.left_out)));
    if means.is_cut_short() {
        sentences.extend([lang.at_least_means().into(), lang.bounds_not_charted().into()]);
    }
    sentences.extend(means.has_published(metric).then(|| lang.published_source().into()));
    sentences
}

fn conventions(request: &Request, lang: Lang) -> String {
    lang.sentence(settings(request.method(), lang).join(lang.semicolon()))
}
