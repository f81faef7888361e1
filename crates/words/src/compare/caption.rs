//! What a table or a figure shows, in words that let it stand alone in a report.

use jiugong_core::experiment::means::Means;
use jiugong_core::experiment::metric::Metric;
use jiugong_core::experiment::ranking::Run;
use jiugong_core::method::Method;
use jiugong_core::question::Findings;
use jiugong_core::request::Request;

use super::audit;
use super::means::{has_published, sample_in_words};
use crate::graph;
use crate::language::{Lang, texts};
use crate::method::{label, settings};
use crate::metric::Audience;
use crate::naming::{state_name, vertex_name};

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
        Findings::Ranking(runs) => of_ranking(runs, lang),
        Findings::Sweep(means) => of_sweep(means, metric, audience, lang),
        Findings::Audit(audited) => vec![audit::heading(audited, lang)],
        Findings::GraphAudit(it) => {
            vec![lang.audit_for_goal(vertex_name(it.request.goal(), &it.request, lang))]
        }
        _ => Vec::new(),
    };
    sentences.extend((!is_done).then(|| lang.run_is_unfinished().into()));
    lang.paragraph(&sentences)
}

fn of_ranking(runs: &[Run], lang: Lang) -> Vec<String> {
    let Some(Run { request, .. }) = typical(runs, |it| it.request.method()) else {
        return Vec::new();
    };
    let [start, goal] = request.ends().map(|it| state_name(&it, request, lang));
    let mut sentences =
        vec![lang.say(texts::StartAndGoalAre { start, goal }), conventions(request.method(), lang)];
    sentences.extend(runs.iter().find_map(|it| graph::note(it.request.as_graph()?, lang)));
    sentences.extend(runs.iter().any(Run::is_cut_short).then(|| lang.at_least_means().into()));
    sentences
}

fn of_sweep(means: &Means, metric: Metric, audience: Audience, lang: Lang) -> Vec<String> {
    let Some(request) = typical(&means.entrants, Request::method) else { return Vec::new() };
    let goal = request.puzzle().goal();
    let mut sentences = vec![
        lang.means_of(audience.title(metric, lang)),
        match means.sample {
            Some(sample) => {
                lang.say(texts::SampleAndGoal { sample: sample_in_words(&sample, lang), goal })
            }
            None => lang.say(texts::OwnBoardsAndGoal { count: means.boards(), goal }),
        },
        conventions(request.method(), lang),
    ];
    sentences.extend((means.left_out > 0).then(|| lang.rows_not_counted(means.left_out)));
    sentences.extend(means.is_cut_short().then(|| lang.at_least_means().into()));
    sentences.extend(failures(means, lang));
    sentences.extend((!means.is_all_solved()).then(|| lang.bounds_not_charted().into()));
    sentences.extend(has_published(means, metric).then(|| lang.published_source().into()));
    sentences
}

/// Which methods ran out of nodes, and how often.
fn failures(means: &Means, lang: Lang) -> Vec<String> {
    let mut sentences = Vec::new();
    for (entrant, request) in means.entrants.iter().enumerate() {
        if let count @ 1.. = means.failures(entrant) {
            sentences
                .push(lang.say(texts::FailedOn { method: label(request.method(), lang), count }));
        }
    }
    if !sentences.is_empty() {
        sentences.push(lang.failures_are_counted().into());
    }
    sentences
}

/// One that has all the settings: a formula is among them only for its own entrants.
fn typical<T>(entrants: &[T], method: fn(&T) -> &Method) -> Option<&T> {
    entrants.iter().min_by_key(|it| method(it).formula.is_none())
}

fn conventions(method: &Method, lang: Lang) -> String {
    lang.sentence(settings(method, lang).join(lang.semicolon()))
}
