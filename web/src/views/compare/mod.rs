//! The Compare view. When it is printed, what has the class `on-screen` is left out.

mod plan;
mod results;

use jiugong_app::compare::{self, Experiment};
use jiugong_core::problem::AnyRequest;
use jiugong_core::question::Findings;
use jiugong_core::refusal::Refusal;
use jiugong_core::solver::Size;
use jiugong_words::method::heuristic_of;
use jiugong_words::refusal::message;

use super::outcome::Status;
use super::prelude::*;
use super::{boards, fields, graph, options, terms, work};

pub fn view(ui: &Ui) -> Html {
    let model = &ui.lessons().compare;
    let is_of_graph = |it| it == Experiment::Board && ui.app.setup.graph.is_on;
    let tab = |it: Experiment| {
        let label = if is_of_graph(it) { ui.lang.this_graph() } else { it.label(ui.lang) };
        (label, it == model.experiment, compare::Msg::Show(it).into())
    };
    let tabs =
        ui.tabs("tabs on-screen", ui.lang.experiments(), Experiment::all().map(tab).collect());
    let folded = |offers_starts| options::folded(ui, offers_starts, &|it| model.uses(it));
    let setup = ui.setup_card(match model.experiment {
        Experiment::Board => vec![graph::fields(ui), folded(true)],
        Experiment::Many => vec![fields::goal_alone(ui), folded(false)],
        Experiment::Heuristics => {
            let move_cost = when(!ui.app.shows_graph(), || options::alone(ui, "move-cost"));
            vec![graph::or_puzzle(ui, fields::goal_alone), move_cost, options::only_refused(ui)]
        }
    });
    let plan = div("plan on-screen", vec![plan::view(ui), plan_status(ui).draw()]);
    let setup = div("on-screen", vec![setup]);
    div("lesson", vec![tabs, printed_head(ui), plan, results::view(ui), setup])
}

fn plan_status(ui: &Ui) -> Status {
    let (model, setup) = (&ui.lessons().compare, &ui.app.setup);
    let needs_table = match model.experiment {
        Experiment::Board => false,
        Experiment::Many => !model.has_own_boards(),
        Experiment::Heuristics => !ui.app.shows_graph(),
    };
    if model.shows_textbook() {
        return work_status(ui);
    }
    if needs_table && setup.start().size() != Size::THREE {
        return work::needs_three(ui);
    }
    match model.question(setup) {
        // The formula's field shows this refusal itself.
        Err(Refusal::Formula { .. }) if model.audited(setup).is_none() => Status::default(),
        Err(refusal) => match work::obstacle(ui) {
            Some(obstacle) if refusal == Refusal::Unsolvable || setup.any_request().is_err() => {
                obstacle
            }
            _ => Status::saying("problem", &message(&refusal, ui.lang)),
        },
        Ok(_) if model.is_out_of_date(setup) && !model.work().is_running() => invitation(ui),
        Ok(_) => work_status(ui),
    }
}

fn invitation(ui: &Ui) -> Status {
    let words = match ui.lessons().compare.experiment {
        Experiment::Board if ui.app.shows_graph() => ui.lang.graph_invitation(),
        Experiment::Board => ui.lang.ranking_invitation(),
        _ => ui.lang.sweep_invitation(),
    };
    Status::saying("hint", words)
}

fn work_status(ui: &Ui) -> Status {
    let (model, lang) = (&ui.lessons().compare, ui.lang);
    let again = if model.shows_textbook() { compare::Msg::RunTextbook } else { compare::Msg::Run };
    let (cancel, again) = (compare::Msg::Cancel.into(), (lang.try_again(), again.into()));
    if let Some(status) = work::unfinished_with_buttons(ui, model.work(), cancel, again) {
        return status;
    }
    let words = match &model.work().progress.findings {
        Findings::Ranking(runs) => match runs.iter().filter(|run| run.is_cut_short()).count() {
            0 => lang.methods_compared(runs.len()),
            stopped => lang.say(texts::MethodsStopped { count: runs.len(), stopped }),
        },
        Findings::Sweep(means) if !means.is_all_solved() => lang.boards_tried(means.boards()),
        Findings::Sweep(means) => lang.boards_solved(means.boards()),
        Findings::Audit(audited) => {
            lang.audited(heuristic_of(&audited.request.method().options(), lang))
        }
        Findings::GraphAudit(_) => return Status::default(),
        _ => return invitation(ui),
    };
    let mut status = Status::saying("hint", &words);
    if let Some(conclusion) = model.conclusion(lang) {
        status.announced.insert(0, terms::paragraph(ui, "conclusion", &conclusion));
    }
    status
}

/// The boards and the link, which only a printed page needs. The table's note has the settings.
fn printed_head(ui: &Ui) -> Html {
    let (model, lang) = (&ui.lessons().compare, ui.lang);
    let (request, has_start): (AnyRequest, _) = match &model.work().progress.findings {
        Findings::Ranking(runs) if !runs.is_empty() => (runs[0].request.clone(), true),
        Findings::Sweep(means) => (means.entrants[0].into(), false),
        Findings::Audit(audited) => (audited.request.into(), false),
        _ => return nothing(),
    };
    let boards = request.puzzle().map_or(Vec::new(), |puzzle| {
        let start = when(has_start, || boards::captioned(puzzle.start(), None, lang.start()));
        vec![start, boards::captioned(puzzle.goal(), None, lang.goal())]
    });
    let title = lang.labelled(lang.compare(), model.experiment.label(lang));
    let mut parts = vec![heading(&title), div("boards", boards)];
    // The link follows the fields, so it would not give these results again.
    if !model.is_out_of_date(&ui.app.setup) {
        parts.push(detail(&ui.app.full_page()));
        parts.extend(ui.app.link_lacks_text().then(|| detail(lang.link_lacks_paste())));
    }
    div("in-print", parts)
}
