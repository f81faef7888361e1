//! What is said of the step, and of the search as a whole.

use jiugong_app::search::Msg;
use jiugong_core::trace::scene::Scene;
use jiugong_core::trace::substep::Substep;
use jiugong_words::refusal::message;
use jiugong_words::search::narration::{of_substep, sentence, spoken};
use jiugong_words::search::program;
use jiugong_words::search::summary::summary;

use crate::views::prelude::*;
use crate::views::terms;

/// Whether the audience is to say which node is next.
pub fn is_asking(ui: &Ui, scene: &Scene) -> bool {
    ui.stage().is_asking && ui.app.page.is_presenting() && !scene.account.is_last
}

pub fn view(ui: &Ui, scene: &Scene, is_current: bool) -> Html {
    let (model, lang, account) = (ui.stage(), ui.lang, &scene.account);
    if !is_current {
        return text("p", "out-of-date", lang.out_of_date());
    }
    let substep = scene.substep.map(|at| account.substeps[at]);
    let said = match (&scene.program, substep) {
        (Some(it), _) => program::sentence(scene, it, lang),
        (None, Some(substep)) => of_substep(account, substep, lang),
        (None, None) => sentence(account, lang),
    };
    let subject = match substep {
        Some(Substep::Child(at)) => account.produced().nth(at),
        Some(Substep::Take) | None => account.expanded.as_ref().or(account.roots.first()),
        Some(_) => None,
    };
    let is_step_over = substep.is_none() || substep == account.substeps.last().copied();
    let question =
        when(is_step_over && is_asking(ui, scene), || text("b", "question", lang.which_is_next()));
    // An audience is not told how the search ends until its last step.
    let is_news = account.is_last && is_step_over || scene.whole.is_recording;
    let ending = vec![
        terms::paragraph(ui, "detail", &summary(scene, lang)),
        when(scene.whole.is_recording, || recording_switch(ui)),
    ];
    let about_h = scene.request.as_graph().and_then(|it| jiugong_words::graph::note(it, lang));
    // Steps that are playing would outrun a screen reader.
    let is_rushing = model.replay.is_playing || scene.whole.is_recording && model.viewer.is_busy();
    html! {
        <div
            class="narration" role="status" aria-live={if is_rushing { "off" } else { "polite" }}
            aria-busy={model.viewer.is_busy().then_some("true")}
        >
            <p class="sentence">{ terms::within(ui, &said) }{ " " }{ question }</p>
            { text("p", "unseen", &subject.map(|it| spoken(it, lang)).unwrap_or_default()) }
            { about_h.map_or_else(nothing, |it| text("p", "about-h", &it)) }
            { div(if is_news { "ending is-news" } else { "ending" }, ending) }
        </div>
    }
}

/// The progress of the tables that the scene waits for, or why no scene is coming.
pub fn waiting(ui: &Ui) -> Html {
    let (viewer, lang) = (&ui.stage().viewer, ui.lang);
    if ui.stage().race.is_on {
        return nothing();
    }
    if viewer.has_failed {
        let retry = ui.chip(lang.try_again(), Msg::Record(true));
        return div("row", vec![paragraph(lang.job_failed()), retry]);
    }
    if let Some(refusal) = &viewer.refusal {
        return status_line("outcome", &message(refusal, lang));
    }
    if ui.stage().program().is_some() && viewer.scene.is_none() && viewer.tables.is_none() {
        return status_line("outcome", lang.reading_the_log());
    }
    let Some(percent) = viewer.tables else { return nothing() };
    div("row", vec![paragraph(&lang.building_tables(percent)), recording_switch(ui)])
}

fn recording_switch(ui: &Ui) -> Html {
    let (viewer, lang) = (&ui.stage().viewer, ui.lang);
    let label = if viewer.is_stopped { lang.go_on() } else { lang.cancel() };
    ui.chip(label, Msg::Record(viewer.is_stopped))
}
