//! Mean costs by depth, as a table and as a chart.

use jiugong_core::experiment::boards::Sample;
use jiugong_core::experiment::means::Means;
use jiugong_core::experiment::metric::Metric;
use jiugong_core::experiment::published;

use crate::figure::{Drawing, chart};
use crate::language::{Lang, texts};
use crate::method::label;
use crate::metric::Audience;
use crate::table::Table;

pub fn sample_in_words(sample: &Sample, lang: Lang) -> String {
    let depths: Vec<String> = sample.depths.all().iter().map(u32::to_string).collect();
    let depths = match &depths[..] {
        [first, second, _, .., last] => format!("{first}, {second} … {last}"),
        few => few.join(", "),
    };
    lang.say(texts::SampleIs { count: sample.count, depths, seed: sample.seed.to_string() })
}

/// A column of the table, and a line of the chart.
struct Column {
    title: String,
    entrant: usize,
    is_published: bool,
    values: Vec<Option<f64>>,
}

pub(super) fn has_published(means: &Means, metric: Metric) -> bool {
    columns(means, metric, Lang::default()).iter().any(|column| column.is_published)
}

fn columns(means: &Means, metric: Metric, lang: Lang) -> Vec<Column> {
    let mut columns = Vec::new();
    for (entrant, request) in means.entrants.iter().enumerate() {
        let title = label(request.method(), lang);
        let values = means.levels.iter().map(|level| level.mean(entrant, metric)).collect();
        columns.push(Column { title: title.clone(), entrant, is_published: false, values });

        let values: Vec<_> =
            means.levels.iter().map(|level| published::generated(request, level.depth)).collect();
        // Other boards are not those that the published figures are about.
        if means.sample.is_some()
            && metric == Metric::Generated
            && values.iter().any(Option::is_some)
        {
            let title = lang.published(title);
            columns.push(Column { title, entrant, is_published: true, values });
        }
    }
    columns
}

pub fn table(means: &Means, metric: Metric, audience: Audience, lang: Lang) -> Table {
    let columns = columns(means, metric, lang);
    let mut table = Table::new(&[lang.depth(), lang.boards()]);
    table.header.extend(columns.iter().map(|column| match audience {
        Audience::People if column.is_published => lang.published_column().into(),
        _ => column.title.clone(),
    }));
    for (at, level) in means.levels.iter().enumerate() {
        let cell = |column: &Column| {
            if column.is_published {
                return audience.cell(metric, column.values[at], false);
            }
            let sums = &level.sums[column.entrant];
            let mean = audience.cell(metric, column.values[at], sums.is_cut_short);
            match (audience, sums.failures) {
                (Audience::People, count @ 1..) => {
                    lang.say(texts::MeanWithFailures { mean, count })
                }
                _ => mean,
            }
        };
        let row = [level.depth, level.boards].map(|number| number.to_string());
        table.rows.push(row.into_iter().chain(columns.iter().map(cell)).collect());
    }
    table
}

pub fn chart(means: &Means, metric: Metric, lang: Lang) -> Drawing {
    let line = |column: Column| {
        // Searches that ended with no solution would bend the curve.
        let points = means.levels.iter().zip(column.values);
        let points = points
            .filter(|(level, _)| column.is_published || level.sums[column.entrant].is_all_solved());
        chart::Line {
            label: column.title,
            style: column.entrant,
            is_dashed: column.is_published,
            points: points.filter_map(|(level, value)| Some((level.depth, value?))).collect(),
        }
    };
    let lines: Vec<_> = columns(means, metric, lang).into_iter().map(line).collect();
    chart::lines(&lines, metric, lang)
}
