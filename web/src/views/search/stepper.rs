//! The controls that move through a search or a race.

use jiugong_app::search::{Msg, SPEEDS};
use jiugong_core::number::grouped;
use jiugong_core::trace::scene::Scene;

use crate::views::icons;
use crate::views::prelude::*;

pub fn view(ui: &Ui, scene: Option<&Scene>) -> Html {
    let (model, lang) = (ui.stage(), ui.lang);
    let (race, is_race) = (&model.race, model.race.is_on);
    let last = if is_race { race.last_step() } else { scene.map(|it| it.whole.last_step) };
    let (step, is_playing, has_more) = if is_race {
        (race.replay.step, race.replay.is_playing, Some(race.replay.step) < last)
    } else {
        (model.step(), model.replay.is_playing, last.is_some() && model.can_go(true))
    };
    let (step, last) = (step.min(last.unwrap_or(0)), last.unwrap_or(0));
    let back = |to| (step > 0).then_some(to);
    let onward = |to| has_more.then_some(to);
    let label = if is_race { lang.race_step() } else { lang.search_step() };
    let travel = vec![
        ui.icon_button(icons::FIRST, lang.first_step(), back(Msg::Seek(0))),
        ui.icon_button(icons::PREVIOUS, lang.previous_step(), back(Msg::Previous)),
        ui.play_button(is_playing, Msg::PlayOrPause),
        ui.icon_button(icons::NEXT, lang.next_step(), onward(Msg::Next)),
        ui.icon_button(icons::LAST, lang.last_step(), onward(Msg::Seek(usize::MAX))),
        ui.slider(label, step, last, |step| Msg::Seek(step).into()),
    ];
    let typed = model.step_text.clone().unwrap_or(step.to_string());
    let field =
        ui.line_field(lang.step(), "numeric", typed, model.is_step_text_wrong(), Msg::TypeStep);
    let style = format!("--digits:{}", last.to_string().len());
    let last = grouped(last as u64);
    let place =
        styled_div("place", style, vec![field, text("span", "detail", &format!("/ {last}"))]);
    let speeds = SPEEDS.map(|speed| (speed.to_string(), lang.steps_a_second(speed)));
    let set_speed = |speed: String| Msg::SetSpeed(speed.parse().unwrap_or(1));
    let speed = when(!is_race, || {
        ui.menu(lang.speed(), speeds.into(), &model.speed().to_string(), set_speed)
    });
    let toggle = Msg::ByLines(!model.is_by_lines);
    let has_lines = !is_race && model.program().is_none();
    let by_lines = when(has_lines, || ui.toggle(lang.line_by_line(), model.is_by_lines, toggle));
    div("stepper", vec![div("transport", travel), div("pace", vec![place, speed, by_lines])])
}
