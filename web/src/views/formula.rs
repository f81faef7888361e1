//! The field of a formula, with any mistake marked in place.

use jiugong_app::Lesson;
use jiugong_app::page::View;
use jiugong_app::setup::{FORMULA, Setup};
use jiugong_core::refusal::Refusal;
use jiugong_words::refusal::message;
use jiugong_words::{formula, groups};

use super::options;
use super::prelude::*;

/// Beneath the menus of Solve and Search.
pub fn beside_method(ui: &Ui) -> Html {
    let setup = ui.app.shown_setup();
    let is_refused = setup.option_draft(FORMULA).is_some_and(|it| it.refusal.is_some());
    if !is_refused && setup.method().formula_in_effect().is_none() {
        return nothing();
    }
    let can_audit = ui.app.page.views().contains(&View::Compare);
    let audit = when(can_audit, || ui.chip(ui.lang.audit_it(), Lesson::AuditFormula));
    let aids = div("row", vec![examples(ui, setup), audit]);
    div("stack tight", vec![field(ui, setup), aids, help(ui)])
}

pub fn field(ui: &Ui, setup: &Setup) -> Html {
    let Some(draft) = setup.option_draft(FORMULA) else { return nothing() };
    let input = html! {
        <input
            type="text" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"
            aria-invalid={draft.refusal.is_some().then_some("true")} aria-describedby="formula-note"
            oninput={ui.input(options::choose(FORMULA))} value={draft.text.clone()}
        />
    };
    let (marked, problem) = match &draft.refusal {
        _ if draft.text.trim().is_empty() => (nothing(), ui.lang.type_a_formula().into()),
        Some(it @ Refusal::Formula { at, .. }) => {
            (marked(draft.text.trim(), *at), message(it, ui.lang))
        }
        other => (nothing(), other.as_ref().map(|it| message(it, ui.lang)).unwrap_or_default()),
    };
    let note = html! { <div id="formula-note" aria-live="polite">{ marked }{ problem_line(&problem) }</div> };
    div("formula", vec![labelled(ui.lang.formula(), input), note])
}

/// The formula, with a mark on the word or sign that begins at character `at`.
fn marked(formula: &str, at: usize) -> Html {
    let symbols: Vec<char> = formula.chars().chain([' ']).collect();
    let (before, rest) = symbols.split_at(at.min(symbols.len() - 1));
    let (mistake, after) =
        rest.split_at(rest.iter().take_while(|it| it.is_alphanumeric()).count().max(1));
    let piece = |name, symbols: &[char]| text(name, "", &symbols.iter().collect::<String>());
    let pieces = vec![piece("span", before), piece("mark", mistake), piece("span", after)];
    html! { <div aria-hidden="true">{ tag("code", "misread", pieces) }</div> }
}

pub fn examples(ui: &Ui, setup: &Setup) -> Html {
    let title = ui.lang.formula_example();
    let typed = setup.option_draft(FORMULA).map_or("", |it| &it.text);
    let chosen = formula::examples(ui.lang).find(|it| it.0 == typed).map_or("", |it| it.0);
    let examples = formula::examples(ui.lang).map(|(text, name)| (text.into(), name.into()));
    let choices = [(String::new(), title.into())].into_iter().chain(examples).collect();
    let (typed, choose) = (typed.to_owned(), options::choose(FORMULA));
    let choose = move |text: String| choose(if text.is_empty() { typed.clone() } else { text });
    ui.menu(title, choices, chosen, choose)
}

pub fn help(ui: &Ui) -> Html {
    let help = &groups::FORMULA_HELP;
    let lines = help.labels.iter().map(|it| detail(help.label(it.0, ui.lang)));
    disclosure(help.title(ui.lang), lines.collect())
}
