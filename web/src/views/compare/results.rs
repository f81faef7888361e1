//! An experiment's table, chart and downloads.

use jiugong_app::compare::Msg;
use jiugong_core::experiment::means::Means;
use jiugong_core::experiment::ranking::Run;
use jiugong_core::number::figure;
use jiugong_core::question::Findings;
use jiugong_words::compare::ranking::{Contrast, contrast};
use jiugong_words::figure::graph::Look;
use jiugong_words::method::short_label;
use jiugong_words::metric::Audience;
use jiugong_words::refusal::message;
use jiugong_words::search::narration::listed;
use jiugong_words::table::{Table, TableFormat};

use crate::views::prelude::*;
use crate::views::{audit, downloads, graph, report, tables, watch};

pub fn view(ui: &Ui) -> Html {
    let (model, lang) = (&ui.lessons().compare, ui.lang);
    let findings: &Findings = &model.work().progress.findings;
    let Some(table) = model.table(Audience::People, lang) else {
        return if let Findings::Sweep(means) = findings { left_out(ui, means) } else { nothing() };
    };
    let numbers = || {
        let numbers = tables::of_results(ui, "numbers", &table, &|_, _, _| None);
        div("card", vec![table_head(ui), numbers, note(&table)])
    };
    let beside = |first: Html, second: Html| div("stack", vec![first, second]);
    let parts = match findings {
        Findings::Sweep(means) => vec![beside(left_out(ui, means), chart(ui)), numbers()],
        Findings::Audit(audited) => {
            let is_current = model.work().audited().is_some_and(|it| it.1)
                && !model.is_out_of_date(&ui.app.setup);
            let class = if is_current { "stack" } else { "stack stale" };
            let verdicts = vec![audit::verdicts(ui, audited, true), audit::standing(ui, audited)];
            let pictures = vec![
                audit::challenges(ui, audited),
                audit::trial(ui, audited),
                audit::scatter(ui, audited),
            ];
            vec![div(class, verdicts), div(class, pictures), numbers()]
        }
        Findings::GraphAudit(audit) => {
            graph::audit(ui, audit).into_iter().chain([numbers()]).collect()
        }
        _ => {
            let runs = model.runs(lang);
            let chart = beside(nothing(), chart(ui));
            vec![chart, ranking(ui, &table, &runs), maps(ui, &runs), routes(ui, &runs)]
        }
    };
    let remark = if matches!(findings, Findings::Audit(_) | Findings::GraphAudit(_)) {
        nothing()
    } else if model.is_out_of_date(&ui.app.setup) {
        text("p", "out-of-date", lang.out_of_date())
    } else {
        when(model.shows_textbook(), || text("p", "detail on-screen", lang.textbook_is_shown()))
    };
    // On screen, the conclusion is in the status line.
    let conclusion =
        model.conclusion(lang).map_or_else(nothing, |it| text("p", "conclusion on-paper", &it));
    div("stack", vec![remark, conclusion, div("results", parts)])
}

fn note(table: &Table) -> Html {
    detail(table.note.as_deref().unwrap_or_default())
}

fn ranking(ui: &Ui, table: &Table, runs: &[Run]) -> Html {
    let cell = |row: Option<usize>, column: usize, words: &str| match row {
        None => {
            let sorted = ui.lessons().compare.sorted.filter(|sorted| sorted.0 == column);
            let order =
                sorted.map(|(_, is_falling)| if is_falling { "descending" } else { "ascending" });
            let button = ui.button("", words, Msg::Sort(column));
            Some(html! { <th aria-sort={order}>{ button }</th> })
        }
        Some(row) if column == 0 && watch::is_offered(ui) => {
            let watch = watch::search(runs[row].request.clone(), 0);
            let watch = Button::new("link", vec![words.into()], Some(watch));
            Some(tag("th", "", vec![watch.label(&ui.lang.watch(words)).draw(ui)]))
        }
        Some(_) => None,
    };
    let sorting = text("p", "detail on-screen", ui.lang.sorting_note());
    let notes = div("", vec![note(table), sorting, detail(ui.lang.ranking_notes())]);
    div(
        "card",
        vec![table_head(ui), tables::of_results(ui, "numbers ranking", table, &cell), notes],
    )
}

fn chart(ui: &Ui) -> Html {
    let (model, lang) = (&ui.lessons().compare, ui.lang);
    let choose = |name| Msg::Choose("metric", name);
    let menu = ui.labelled_menu(
        lang.metric(),
        choices(ui, &model.metrics()),
        model.metric().name(),
        choose,
    );
    let menu = div("on-screen", vec![menu]);
    div("card chart", vec![menu, drawing(model.chart(lang).inline(lang.chart_label()))])
}

fn maps(ui: &Ui, runs: &[Run]) -> Html {
    let lang = ui.lang;
    let Some(Contrast { finding, maps }) = contrast(runs, lang) else { return nothing() };
    let maps = maps.map(|(name, map)| {
        let picture = drawing(map.inline(&lang.labelled(lang.map(), &name)));
        div("", vec![picture, paragraph(&name)])
    });
    let words = vec![heading(lang.maps()), paragraph(&finding), detail(lang.maps_note())];
    div("card whole-row contrast", vec![div("stack", words), div("maps", maps.into())])
}

/// Each different path through a graph, with the methods that found it.
fn routes(ui: &Ui, runs: &[Run]) -> Html {
    let is_first = |&(at, run): &(usize, &Run)| {
        runs[..at].iter().all(|it| it.outcome.route != run.outcome.route)
    };
    let picture = |(_, run): (usize, &Run)| {
        let (request, route) = (run.request.as_graph()?, run.outcome.route.as_deref()?);
        let finders = runs.iter().filter(|it| it.outcome.route == run.outcome.route);
        let finders: Vec<_> =
            finders.map(|it| short_label(it.request.method(), &[], ui.lang)).collect();
        let words = ui.lang.labelled(listed(&finders, ui.lang), figure(run.outcome.cost?));
        let picture =
            graph::picture(ui, request, &Look::plain(request, false).with_route(Some(route)));
        Some(div("", vec![heading(&words), picture]))
    };
    let pictures: Vec<Html> =
        runs.iter().enumerate().filter(is_first).filter_map(picture).collect();
    when(!pictures.is_empty(), || div("card whole-row routes", pictures))
}

fn left_out(ui: &Ui, means: &Means) -> Html {
    if means.left_out == 0 {
        return nothing();
    }
    let reasons: Vec<String> = means.refusals.iter().map(|it| message(it, ui.lang)).collect();
    let problem = problem_line(&ui.lang.rows_left_out(means.left_out));
    div("card", vec![problem, bullets(&reasons)])
}

fn table_head(ui: &Ui) -> Html {
    let lang = ui.lang;
    let mut items = Vec::new();
    for format in [TableFormat::Csv, TableFormat::Markdown, TableFormat::Latex] {
        items.push(downloads::item(ui, lang.table(), format.label(), Msg::SaveTable(format)));
    }
    items.extend(downloads::images(ui, lang.chart(), Msg::SaveChart));
    // Where there can be no lab report, the results can still be put on paper.
    if !report::can_open(ui) {
        items.push((lang.print_report().into(), Msg::Print.into()));
    }
    let (title, menu) = (heading(lang.results()), downloads::menu(ui, None, items));
    div("results-head on-screen", vec![title, report::button(ui), menu])
}
