//! An experiment's table, chart and downloads.

use jiugong_app::compare::Msg;
use jiugong_core::experiment::means::Means;
use jiugong_core::experiment::ranking::Run;
use jiugong_core::names::Named;
use jiugong_core::question::Findings;
use jiugong_words::labels::Labelled;
use jiugong_words::method::label;
use jiugong_words::metric::Audience;
use jiugong_words::refusal::message;
use jiugong_words::table::{Table, TableFormat};
use jiugong_words::{figure, texts};
use yew::prelude::*;

use super::msg;
use crate::views::controls::{Button, div, drawing, labelled, nothing, tag, text};
use crate::views::downloads::{image_buttons, table_buttons};
use crate::views::{Ui, audit, study};

pub fn view(ui: &Ui) -> Html {
    let (model, lang) = (&ui.lessons().compare, ui.lang);
    let findings: &Findings = &model.work().progress.findings;
    let Some(table) = model.table(Audience::People, lang) else {
        return if let Findings::Sweep(means) = findings { left_out(ui, means) } else { nothing() };
    };
    let numbers = || {
        div("card", vec![study::table(ui, "numbers", &table, &study::plain_cells), note(&table)])
    };
    let beside = |first: Html, second: Html| div("stack", vec![first, second, downloads(ui)]);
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
                downloads(ui),
            ];
            vec![div(class, verdicts), div(class, pictures), numbers()]
        }
        _ => {
            let runs = model.runs(lang);
            vec![beside(nothing(), chart(ui)), ranking(ui, &table, &runs), maps(ui, &runs)]
        }
    };
    let remark = match () {
        () if matches!(findings, Findings::Audit(_)) => nothing(),
        () if model.is_out_of_date(&ui.app.setup) => text("p", "out-of-date", lang.out_of_date()),
        () if model.shows_textbook() => text("p", "detail on-screen", lang.textbook_is_shown()),
        () => nothing(),
    };
    // The status has it on screen.
    let conclusion =
        model.conclusion(lang).map_or_else(nothing, |it| text("p", "conclusion on-paper", &it));
    div("stack", vec![remark, conclusion, div("results", parts)])
}

fn note(table: &Table) -> Html {
    text("p", "detail", table.note.as_deref().unwrap_or_default())
}

fn ranking(ui: &Ui, table: &Table, runs: &[Run]) -> Html {
    let cell = |row: Option<usize>, column: usize, words: &str| match row {
        None => {
            let sorted = ui.lessons().compare.sorted.filter(|sorted| sorted.0 == column);
            let way =
                sorted.map(|(_, is_falling)| if is_falling { "descending" } else { "ascending" });
            Some(
                html! { <th aria-sort={way}>{ ui.button("", words, msg(Msg::Sort(column))) }</th> },
            )
        }
        Some(row) if column == 0 && study::can_watch(ui) => {
            let button = ui.custom_button(Button {
                class: "link",
                content: vec![words.into()],
                label: Some(&ui.lang.watch(words)),
                pressed: None,
                msg: Some(study::watch(runs[row].request, 0)),
            });
            Some(tag("th", "", vec![button]))
        }
        Some(_) => None,
    };
    let notes = div(
        "",
        vec![
            note(table),
            text("p", "detail on-screen", ui.lang.sorting_note()),
            text("p", "detail", ui.lang.ranking_notes()),
        ],
    );
    div("card", vec![study::table(ui, "numbers ranking", table, &cell), notes])
}

fn chart(ui: &Ui) -> Html {
    let (model, lang) = (&ui.lessons().compare, ui.lang);
    let metrics = model.metrics().into_iter().map(|it| (it.name().into(), it.label(lang).into()));
    let choose = Box::new(|name| msg(Msg::Choose("metric", name)));
    let menu = ui.menu(lang.metric(), metrics.collect(), model.metric().name(), choose);
    let menu = div("on-screen", vec![labelled(lang.metric(), menu)]);
    div("card chart", vec![menu, drawing(model.chart(lang).inline(lang.chart_label()))])
}

fn maps(ui: &Ui, runs: &[Run]) -> Html {
    let lang = ui.lang;
    let map = |run: &Run| {
        let (shading, name) = (run.map.as_ref()?, label(&run.request, lang));
        let picture = drawing(
            figure::map(shading, &[], lang)
                .inline(&lang.say(texts::Labelled { label: lang.map(), value: &name })),
        );
        let partial =
            if shading.is_partial { text("p", "detail", lang.map_partial()) } else { nothing() };
        let reached = text("p", "detail", &lang.boards_reached(shading.reached()));
        Some(div("", vec![picture, text("p", "", &name), reached, partial]))
    };
    let maps: Vec<Html> = runs.iter().filter_map(map).collect();
    if maps.is_empty() {
        return nothing();
    }
    let note = text("p", "detail", lang.maps_note());
    div("card whole-row", vec![text("h2", "", lang.maps()), note, div("maps", maps)])
}

fn left_out(ui: &Ui, means: &Means) -> Html {
    if means.left_out == 0 {
        return nothing();
    }
    let reasons: Vec<String> = means.refusals.iter().map(|it| message(it, ui.lang)).collect();
    div(
        "card",
        vec![
            text("p", "problem", &ui.lang.rows_left_out(means.left_out)),
            study::bullets(&reasons),
        ],
    )
}

fn downloads(ui: &Ui) -> Html {
    let (lang, formats) = (ui.lang, [TableFormat::Csv, TableFormat::Markdown, TableFormat::Latex]);
    div(
        "downloads on-screen",
        vec![
            table_buttons(ui, lang.table(), &formats, &|format| msg(Msg::SaveTable(format))),
            image_buttons(ui, lang.chart(), &|format| msg(Msg::SaveChart(format))),
            ui.button("chip", lang.word_file(), msg(Msg::SaveDocument)),
            ui.button("chip", lang.print(), msg(Msg::Print)),
        ],
    )
}
