//! The start and goal fields.

use jiugong_app::page::{self, Screen, View};
use jiugong_app::setup::{self, Field};
use jiugong_app::solve;
use jiugong_core::method::common_goals;
use jiugong_core::random::Difficulty;
use jiugong_core::solver::Size;
use jiugong_words::refusal;

use super::boards;
use super::controls::is_enter;
use super::icons::{EDIT, icon};
use super::prelude::*;

pub fn view(ui: &Ui) -> Html {
    let start = field(ui, Field::Start, Vec::new());
    div("fields", vec![start, field(ui, Field::Goal, goals(ui))])
}

/// For a task that brings its own starts.
pub fn goal_alone(ui: &Ui) -> Html {
    div("fields", vec![field(ui, Field::Goal, goals(ui))])
}

fn field(ui: &Ui, field: Field, shortcuts: Vec<Html>) -> Html {
    let (setup, lang) = (ui.app.shown_setup(), ui.lang);
    let (id, note_id, label, edit_label) = match field {
        Field::Start => ("start", "start-note", lang.start_board(), lang.edit_start()),
        Field::Goal => ("goal", "goal-note", lang.goal_board(), lang.edit_goal()),
    };
    let (value, refusal) = (setup.text(field), setup.refusal(field));
    let note_class = match (&refusal, setup.reading(field)) {
        (Some(_), _) => "problem",
        (None, Some(_)) => "detail",
        (None, None) => "detail typing-help",
    };
    let note = match (&refusal, setup.reading(field)) {
        (Some(refusal), _) => refusal::of_request(refusal, lang),
        (None, Some((start, Some(goal)))) => lang.say(texts::ReadAsPair { start, goal }),
        (None, Some((board, None))) => lang.say(texts::ReadAs { size: board.size(), board }),
        (None, None) if field == Field::Start => lang.how_boards_are_written().into(),
        (None, None) => String::new(),
    };
    // Enter adds a row while the board is unfinished, and solves once it is whole.
    let send = ui.send.clone();
    let is_solve_view = ui.app.page.view() == View::Solve && !ui.app.page.is_playing_with_hints();
    let is_whole = setup.is_whole(field);
    let onkeydown = move |event: KeyboardEvent| {
        if is_whole && is_enter(&event) && !event.shift_key() {
            event.prevent_default();
            if is_solve_view {
                send.emit(solve::Msg::Solve.into());
            }
        }
    };
    let is_editing = ui.app.solve.editing.is_some_and(|editing| editing.field == field);
    let toggle = solve::Msg::Edit((!is_editing).then_some(field));
    let edit = Button::new("", vec![icon(EDIT), lang.edit().into()], Some(toggle));
    let edit = when(is_solve_view, || edit.label(edit_label).pressed(is_editing).draw(ui));
    let rows = value.split('\n').count().max(value.len() / 30 + 1).min(7);
    let input = html! {
        <textarea
            {id}
            rows={rows.to_string()}
            spellcheck="false"
            autocapitalize="off"
            autocomplete="off"
            aria-invalid={refusal.is_some().then_some("true")}
            aria-describedby={note_id}
            oninput={ui.input(move |text| setup::Msg::Type(field, text))}
            {onkeydown}
            {value}
        />
    };
    html! {
        <div class="field">
            <label class="label" for={id}>{ label }</label>
            { div("entry", vec![input, edit]) }
            <p id={note_id} class={note_class}>{ note }</p>
            { div("row", shortcuts) }
        </div>
    }
}

pub fn new_starts(ui: &Ui) -> Html {
    // Only 3×3 has a table of true distances to grade boards by.
    let offered = if ui.app.shown_setup().start().size() == Size::THREE { 3 } else { 1 };
    let deal = |level: Difficulty| {
        let deal = ui.app.solve.editing.is_none().then_some(setup::Msg::Deal(level));
        ui.optional_button("chip", level.label(ui.lang), deal)
    };
    let mut buttons: Vec<Html> = Difficulty::all().take(offered).map(deal).collect();
    if ui.app.page.view() == View::Solve {
        buttons.extend([hints_button(ui), guide_button(ui, "chip", Screen::Picture)]);
    }
    div("row", buttons)
}

pub fn guide_button(ui: &Ui, class: &'static str, screen: Screen) -> Html {
    ui.button(class, screen.label(ui.lang), page::Msg::Guide(Some(screen)))
}

/// Hints need the true distances, which only 3×3 has.
pub fn hints_button(ui: &Ui) -> Html {
    let play = page::Msg::Hints(true);
    when(ui.app.setup.start().size() == Size::THREE, || ui.chip(ui.lang.play_with_hints(), play))
}

fn goals(ui: &Ui) -> Vec<Html> {
    let present = ui.app.shown_setup().goal();
    let offer = |goal| {
        let content = vec![text("span", "unseen", ui.lang.common_goal()), boards::small(&goal)];
        let choose = setup::Msg::Use(Field::Goal, goal);
        Button::new("board-button", content, Some(choose)).pressed(goal == present).draw(ui)
    };
    common_goals(present.size()).into_iter().map(offer).collect()
}
