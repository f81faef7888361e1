//! The lab report, as it is printed, beneath the button that saves it.

use jiugong_app::page::{self, View};
use jiugong_app::report::{Msg, Paste};
use jiugong_app::{Lesson, search};
use jiugong_words::document::{Block, Head, Section};
use jiugong_words::figure::ImageFormat;
use jiugong_words::report::Part;
use jiugong_words::table::TableFormat;

use super::downloads::{self, Item};
use super::prelude::*;
use super::{tables, watch, work};

/// Whether a view other than Search can lead to it.
pub fn can_open(ui: &Ui) -> bool {
    let setup = &ui.app.setup;
    let request =
        if ui.app.shows_graph() { setup.any_request() } else { setup.request().map(Into::into) };
    watch::is_offered(ui) && request.is_ok_and(|it| it.is_solvable())
}

/// The way to it from such a view.
pub fn button(ui: &Ui) -> Html {
    let open = Lesson::LabReport;
    when(can_open(ui), || ui.button("", ui.lang.lab_report(), open))
}

pub fn view(ui: &Ui) -> Html {
    let (model, lang) = (&ui.lessons().report, ui.lang);
    let back = match model.opened_from {
        Some(view) => ui.button("quiet", lang.back(), page::Msg::Show(view)),
        None => ui.button("quiet", lang.back(), Msg::Open(false)),
    };
    let can_be_written = model.report().is_some() || !model.work.was_stopped();
    let actions = vec![
        back,
        ui.optional_button("", lang.print_report(), model.report().map(|_| Msg::Print)),
        ui.optional_button("primary", lang.word_file(), can_be_written.then_some(Msg::Save)),
    ];
    let content = match (model.report(), work::unfinished(ui, &model.work)) {
        (Some(report), _) => {
            let Head { title, byline } = &report.head;
            let parts = report.parts.iter().map(|(part, section)| self::part(ui, *part, section));
            [heading(title), text("p", "byline", byline)].into_iter().chain(parts).collect()
        }
        (None, Some(mut status)) => {
            let again = || ui.chip(lang.try_again(), Msg::TryAgain);
            status.beneath.extend(model.work.has_failed.then(again));
            vec![status.draw()]
        }
        (None, None) => vec![text("p", "hint", lang.working())],
    };
    let sheet = list(vec![about_paste(ui), div("paper", content)]);
    let sheet = scroll_box("report-sheet", lang.report(), sheet);
    div("report", vec![div("report-actions on-screen", actions), making_file(ui), sheet])
}

/// Once the report is written, the style sheet shows this for as long as the host is making a file.
fn making_file(ui: &Ui) -> Html {
    let model = &ui.lessons().report;
    let is_waiting = model.is_save_waiting && model.work.is_running();
    let class = if is_waiting { "making-file is-due on-screen" } else { "making-file on-screen" };
    let words = ui.lang.lab_making_file();
    html! { <div {class} role="status">{ text("span", "", words) }<progress aria-label={words} /></div> }
}

fn about_paste(ui: &Ui) -> Html {
    let lang = ui.lang;
    let Some(paste) = ui.lessons().report.paste() else { return nothing() };
    if !ui.app.page.views().contains(&View::Practice) {
        return nothing();
    }
    let words = match paste {
        Paste::Absent => lang.lab_paste_invitation(),
        Paste::Used => lang.lab_paste_is_used(),
        Paste::LeftOut => lang.lab_paste_is_left_out(),
    };
    let to_practice = Lesson::ExplainCount;
    let way = when(paste != Paste::Used, || ui.chip(lang.lab_open_practice(), to_practice));
    div("about-paste on-screen", vec![detail(words), way])
}

fn part(ui: &Ui, part: Part, section: &Section) -> Html {
    let mut items = Vec::new();
    match part {
        Part::Tree => {
            items.extend(ImageFormat::ALL.map(|it| (it.label().into(), Msg::SaveTree(it).into())));
            items.extend(tree_at_step(ui).into_iter().flatten());
        }
        Part::Steps => {
            let formats = [TableFormat::Csv, TableFormat::Markdown];
            items.extend(formats.map(|it| (it.label().into(), Msg::SaveSteps(it).into())));
        }
        _ => {}
    }
    let menu = when(!items.is_empty(), || {
        let copy = (ui.lang.copy().into(), Msg::Copy(part).into());
        downloads::menu(ui, Some(section.title), [vec![copy], items].concat())
    });
    let head = div("part-head", vec![text("h3", "", &section.heading()), menu]);
    let blocks = section.blocks.iter().map(|it| block(it, section.title));
    div("part", [head].into_iter().chain(blocks).collect())
}

/// For a slide that shows the search half way.
fn tree_at_step(ui: &Ui) -> Option<[Item; 2]> {
    let model = &ui.lessons().search;
    let is_midway = model.scene().is_some_and(|it| it.account.number > 0 && !it.account.is_last);
    let is_offered = is_midway && !model.is_behind() && !model.race.is_on;
    is_offered.then(|| downloads::images(ui, ui.lang.this_tree(), search::Msg::SaveTree))
}

fn block(block: &Block, title: &'static str) -> Html {
    match block {
        Block::Text(words) => paragraph(words),
        Block::Note(words) => detail(words),
        Block::Question(words) => text("p", "to-answer", words),
        Block::Link(link) => tag("p", "detail", vec![link_to_new_tab("", link, link)]),
        Block::Table(table, caption) => tables::captioned(table, caption),
        Block::Figure(figure, caption) => {
            let picture = drawing(figure.inline(if caption.is_empty() { title } else { caption }));
            let caption = when(!caption.is_empty(), || text("figcaption", "", caption));
            tag("figure", "", vec![picture, caption])
        }
    }
}
