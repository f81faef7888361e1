//! A box whose text is checked as it comes, and what is found.

mod answer;
mod class;
mod finding;
mod hand_ins;
mod other_puzzles;
mod output;
mod program;

use jiugong_app::check::{Check, Content, Msg};
use jiugong_core::question::Findings;
use jiugong_core::refusal::Refusal;
use jiugong_words::refusal::message;

pub use self::class::file_menus;
use super::outcome::{self, Status};
use super::prelude::*;
use super::{boards, grade, paste, report, work};

/// Beneath a verdict: after the progress bar and the pictures, and before the details.
const PLACE_OF_REPORT: usize = 2;

/// Practice's box, for a student's program or for what it printed. The field keeps its place in both.
pub fn of_a_program(ui: &Ui) -> Html {
    let is_code = ui.check().content == Content::Program;
    let lead = div("lead", vec![when(!is_code, || boards::of_setup(ui)), program::menus(ui)]);
    let label = if is_code { ui.lang.your_code() } else { ui.lang.your_moves() };
    let mut parts = vec![lead, field(ui, label, "")];
    if is_code {
        parts.extend(grade::controls(ui));
    } else {
        parts.push(file_menus(ui));
        parts.extend(findings(ui, ui.lang.moves_help()));
    }
    div("card", parts)
}

/// The box of the view on screen. An editor stands over it once its text is a program.
pub fn field(ui: &Ui, label: &'static str, placeholder: &'static str) -> Html {
    let editor = when(ui.check().content == Content::Program, || grade::editor(ui));
    paste::field(ui, label, placeholder, ui.check().text(), |it| Msg::Type(it).into(), editor)
}

/// `help` is said until there is a text.
pub fn findings(ui: &Ui, help: &str) -> Vec<Html> {
    let Status { announced, beneath } = verdict(ui, ui.check(), help);
    [vec![status("stack tight", announced)], beneath].concat()
}

fn verdict(ui: &Ui, check: &Check, help: &str) -> Status {
    let lang = ui.lang;
    let needs_puzzle = match check.content {
        Content::Answer => true,
        // Its rows may bring boards of their own.
        Content::Class => ui.app.setup.request().is_err(),
        Content::HandIns | Content::Program | Content::Unknown => false,
    };
    if needs_puzzle && let Some(obstacle) = outcome::obstacle(ui) {
        return obstacle;
    }
    if let Findings::Refusal(Refusal::ColumnInDoubt(keys)) = &check.work.progress.findings {
        return class::which_column(ui, keys);
    }
    let again = (lang.check_again(), Msg::CheckAgain.into());
    if let Some(status) = work::unfinished_with_buttons(ui, &check.work, Msg::Cancel.into(), again)
    {
        // What is known already does not wait for the search.
        if let Findings::Program(judged) = &check.work.progress.findings {
            let known = output::view(ui, judged);
            let announced =
                if known.announced.is_empty() { status.announced } else { known.announced };
            let mut beneath = [vec![div("stack tight", status.beneath)], known.beneath].concat();
            beneath.insert(PLACE_OF_REPORT, nothing());
            return Status { announced, beneath };
        }
        return status;
    }
    match (&check.work.progress.findings, &check.refusal) {
        (Findings::Program(judged), _) => {
            // The first place is the progress bar's, so the rest keep their elements when it goes.
            let Status { announced, beneath } = output::view(ui, judged);
            let mut beneath = [vec![nothing()], beneath].concat();
            let has_verdict = !judged.in_order().is_empty() && report::can_open(ui);
            let report = when(has_verdict, || div("row", vec![report::button(ui)]));
            beneath.insert(PLACE_OF_REPORT, report);
            Status { announced, beneath }
        }
        (Findings::Class(marks), _) => class::marks(ui, marks),
        (Findings::HandIns(results), _) => hand_ins::view(ui, results),
        (_, Some(refusal)) => Status::saying("problem", &message(refusal, lang)),
        _ => Status::saying("hint", help).above(class::gradebook(ui)),
    }
}
