//! Several methods on one puzzle, as a table and as bars.

use jiugong_core::experiment::metric::Metric;
use jiugong_core::experiment::ranking::Run;
use jiugong_core::names::Named;
use jiugong_core::outcome::Ending;

use crate::figure::{Drawing, chart, map};
use crate::language::{Lang, texts};
use crate::method::{label, short_label};
use crate::metric::Audience;
use crate::outcome;
use crate::table::Table;

pub(crate) fn cell(run: &Run, metric: Metric, audience: Audience) -> String {
    audience.cell(metric, metric.of(&run.outcome), run.is_cut_short())
}

fn shortest_in_words(run: &Run, runs: &[Run], lang: Lang) -> String {
    match run.is_shortest(runs) {
        _ if run.outcome.ending != Ending::Solved => return outcome::headline(&run.outcome, lang),
        Some(true) if run.outcome.optimal => lang.yes(),
        Some(true) => lang.yes_by_luck(),
        Some(false) => lang.no(),
        None => lang.not_proven(),
    }
    .into()
}

pub fn are_weighted(runs: &[Run]) -> bool {
    runs.iter().any(|run| run.request.is_weighted())
}

/// The metric in each of the table's columns. The others hold words.
pub fn columns(runs: &[Run], audience: Audience) -> Vec<Option<Metric>> {
    use Metric::{Branching, Cost, Expanded, Generated, Length, MaxOpen, Memory, Stored, Time};
    let mut metrics: Vec<Metric> = match audience {
        Audience::People => Metric::all().filter(|it| it.compares_methods()).collect(),
        // Scripts may read these by their places, so a new one goes last.
        Audience::Spreadsheet => {
            vec![Length, Expanded, Generated, MaxOpen, Memory, Time, Branching, Stored, Cost]
        }
    };
    metrics.retain(|&it| it != Cost || are_weighted(runs));
    let mut columns: Vec<_> = metrics.into_iter().map(Some).collect();
    columns.insert(0, None);
    columns.insert(2, None);
    columns
}

pub fn table(runs: &[Run], audience: Audience, lang: Lang) -> Table {
    let line = |words: [String; 2], cell: &dyn Fn(Metric) -> String| {
        let mut words = words.into_iter();
        let cell = |metric: Option<Metric>| metric.map(cell).or_else(|| words.next());
        columns(runs, audience).into_iter().filter_map(cell).collect()
    };
    let row = |run: &Run| {
        let words = [label(run.request.method(), lang), shortest_in_words(run, runs, lang)];
        line(words, &|metric| cell(run, metric, audience))
    };
    let titles = [
        lang.method().into(),
        if are_weighted(runs) { lang.is_it_cheapest() } else { lang.is_it_shortest() }.into(),
    ];
    Table {
        header: line(titles, &|metric| audience.title(metric, lang)),
        rows: runs.iter().map(row).collect(),
        note: None,
    }
}

pub(crate) fn bar(label: String, run: &Run, metric: Metric) -> chart::Bar {
    chart::Bar {
        label,
        value: metric.of(&run.outcome).unwrap_or(0.0),
        text: cell(run, metric, Audience::People),
        is_at_least: run.is_cut_short(),
    }
}

pub fn bars(runs: &[Run], metric: Metric, lang: Lang) -> Drawing {
    let bars = runs.iter().map(|run| bar(label(run.request.method(), lang), run, metric));
    chart::bars(&bars.collect::<Vec<_>>(), metric, lang)
}

/// The maps of the widest search and the narrowest, each with its method's name.
pub struct Contrast {
    pub finding: String,
    pub maps: [(String, Drawing); 2],
}

/// A search that reaches fewer boards, a twentieth of them all, leaves its map nearly blank.
const FEWEST_BOARDS_TO_SEE: usize = 9_072;

/// `None` unless the two maps differ at a glance.
pub fn contrast(runs: &[Run], lang: Lang) -> Option<Contrast> {
    let mapped = runs.iter().filter_map(|run| Some((*run.request.method(), run.map.as_ref()?)));
    let whole = mapped.filter(|(_, shading)| !shading.is_partial);
    let widest = whole.clone().max_by_key(|(_, shading)| shading.reached())?;
    let narrowest = whole.min_by_key(|(_, shading)| shading.reached())?;
    let [many, few] = [widest, narrowest].map(|(_, shading)| shading.reached() as usize);
    if many < FEWEST_BOARDS_TO_SEE || many < 2 * few {
        return None;
    }
    let methods: Vec<_> = runs.iter().map(|run| *run.request.method()).collect();
    let [most, least] = [widest, narrowest].map(|it| short_label(&it.0, &methods, lang));
    Some(Contrast {
        finding: lang.say(texts::MapsShow { most, many, least, few }),
        maps: [widest, narrowest].map(|it| (label(&it.0, lang), map(it.1, &[], lang))),
    })
}
