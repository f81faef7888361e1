//! "Check my answer". Each check runs as the answer is typed.

use jiugong_app::practice::{Check, Exercise, Msg};
use jiugong_app::setup;
use jiugong_core::check::count::{Explained, Match};
use jiugong_core::check::departure::{Comparison, Followed};
use jiugong_core::check::verdict::{Mark, Verdict};
use jiugong_core::names::Named;
use jiugong_core::question::Findings;
use jiugong_words::check::{count, order, verdict};
use jiugong_words::labels::Labelled;
use jiugong_words::method;
use jiugong_words::refusal::message;
use yew::prelude::*;

use super::{class, msg};
use crate::views::controls::{disclosure, div, labelled, list, nothing, text};
use crate::views::outcome::{self, Status};
use crate::views::{Ui, options, study};

pub fn view(ui: &Ui) -> Html {
    let (model, lang) = (&ui.lessons().practice, ui.lang);
    let Some(check) = model.check() else { return nothing() };
    let type_in = |text| msg(Msg::Type(text));
    let sheet = |label, placeholder| study::sheet(ui, label, placeholder, check.text(), type_in);
    let method = || div("stack tight", options::main_menus(ui, false));
    let (setting, field, help) = match model.exercise {
        Exercise::Count => {
            let value = check.text().to_string();
            let field =
                ui.line_field(lang.your_count(), "numeric", value, false, Box::new(type_in));
            (method(), labelled(lang.your_count(), field), lang.count_help())
        }
        Exercise::Order => (method(), sheet(lang.your_order(), ""), lang.order_help()),
        Exercise::Class => (
            options::letters(ui),
            sheet(lang.class_answers(), lang.class_example()),
            lang.class_help(),
        ),
        _ => (options::letters(ui), sheet(lang.your_moves(), ""), lang.moves_help()),
    };
    let Status { said, rest } = status(ui, check, help);
    let said = html! { <div class="stack tight" role="status">{ list(said) }</div> };
    div(
        "card",
        [
            vec![
                div("lead", vec![study::start_and_goal(ui), setting]),
                field,
                class::menus(ui, check),
                said,
            ],
            rest,
        ]
        .concat(),
    )
}

fn status(ui: &Ui, check: &Check, help: &str) -> Status {
    let lang = ui.lang;
    // A class's rows may bring boards of their own.
    let matters = !check.is_class || ui.app.setup.request().is_err();
    if let Some(obstacle) = outcome::obstacle(ui).filter(|_| matters) {
        return obstacle;
    }
    if let Some(mut status) = study::unfinished(ui, &check.work) {
        // What is known already does not wait for the search.
        if let Findings::Moves(verdict) = &check.work.progress.findings {
            let known = moves(ui, verdict);
            status = Status { said: known.said, rest: [known.rest, status.rest].concat() };
        }
        let action = match &check.work {
            work if work.is_running() => Some((lang.cancel(), Msg::Cancel)),
            work => work.was_stopped().then_some((lang.check_again(), Msg::CheckAgain)),
        };
        status.rest.extend(action.map(|(label, action)| ui.button("chip", label, msg(action))));
        return status;
    }
    match (
        &check.work.progress.findings,
        check.question(&ui.app.setup, &ui.lessons().practice.column),
    ) {
        (Findings::Moves(verdict), _) => moves(ui, verdict),
        (Findings::Class(marks), _) => class::marks(ui, marks),
        (Findings::Count(explained), _) => count(ui, explained),
        (Findings::Order(followed), _) => order(ui, followed),
        (_, Some(Err(refusal))) => Status::saying("problem", &message(&refusal, lang)),
        _ => Status::saying("hint", help),
    }
}

fn headline(is_good: bool, words: &str) -> Html {
    text("p", if is_good { "headline good" } else { "headline bad" }, words)
}

fn moves(ui: &Ui, verdict: &Verdict) -> Status {
    let lang = ui.lang;
    let mut said = vec![headline(verdict.mark() != Mark::Wrong, &verdict::headline(verdict, lang))];
    said.extend(verdict::reasons(verdict, lang).iter().map(|reason| text("p", "reason", reason)));
    said.extend(verdict::paths_in_words(verdict, lang).map(|words| text("p", "detail", &words)));
    let reading = verdict::reading(verdict, lang);
    let boards = verdict::pictures(verdict, lang).into_iter();
    let boards: Vec<Html> =
        boards.map(|(board, tile, caption)| study::captioned(&board, tile, &caption)).collect();
    let mut rest = vec![if boards.is_empty() { nothing() } else { div("boards large", boards) }];
    rest.push(div("reading", reading.iter().map(|line| text("p", "detail", line)).collect()));
    if verdict.works_exchanged {
        let other = verdict.request.method().letters().other().name().into();
        let exchange = jiugong_app::Msg::Setup(setup::Msg::Choose("letters", other));
        rest.insert(0, ui.button("chip", lang.read_that_way(), exchange));
    }
    Status { said, rest }
}

fn count(ui: &Ui, explained: &Explained) -> Status {
    let (lang, is_found) = (ui.lang, !explained.matches.is_empty());
    let found = |it: &Match| {
        let parts = vec![
            text("h2", "", count::tally_label(it.tally, lang)),
            study::bullets(&count::conventions(it, lang)),
            study::watch_button(ui, it.requests[0], usize::MAX),
        ];
        div("finding", parts)
    };
    let mut rest: Vec<Html> = explained.matches.iter().map(found).collect();
    // The first is the nearest to the conventions in the fields.
    if rest.len() > 1 {
        let others = rest.split_off(1);
        rest.push(disclosure(&lang.more_ways(others.len()), others));
    }
    rest.push(text("p", "detail", &count::summary(explained, lang)));
    if !is_found {
        let has_ties = ui.app.setup.method().options().algorithm.uses_ties();
        rest.extend(has_ties.then(|| text("p", "reason", lang.heap_advice())));
        rest.push(text("p", "reason", lang.no_convention_advice()));
    }
    Status { said: vec![headline(is_found, &count::headline(explained, lang))], rest }
}

fn order(ui: &Ui, Followed { own, best }: &Followed) -> Status {
    let lang = ui.lang;
    let verdict = |it: &Comparison| {
        let is_good = !it.is_fault();
        vec![
            headline(is_good, &order::headline(it, lang)),
            text("p", "reason", &order::reason(it, lang)),
        ]
    };
    let evidence = |it: &Comparison| {
        let boards = [(&it.theirs, lang.yours()), (&it.ours, lang.expected())].into_iter();
        let boards = boards.filter(|_| !it.agrees()).filter_map(|(board, caption)| {
            Some(study::captioned(&board.as_ref()?.parse().ok()?, None, caption))
        });
        let settings = [
            vec![it.request.method().options().algorithm.label(lang).into()],
            method::conventions(&it.request, lang),
        ]
        .concat();
        let watch = study::watch_button(ui, it.request, it.agreed);
        vec![div("boards", boards.collect()), study::bullets(&settings), watch]
    };
    let mut rest = vec![div("finding", evidence(own))];
    if let Some(best) = best {
        let title = vec![text("h2", "", lang.under_other_conventions())];
        rest.push(div("finding", [title, verdict(best), evidence(best)].concat()));
    }
    Status { said: verdict(own), rest }
}
