//! The reader's A* beside ours, on one board.

use jiugong_core::number::grouped;
use jiugong_core::writing::Trial;
use jiugong_words::units::duration;

use crate::views::boards;
use crate::views::prelude::*;

pub fn view(ui: &Ui, trial: &Trial) -> Html {
    let (Some(ours), [case], [yours]) = (&trial.ours, &trial.cases[..], &trial.answers[..]) else {
        return nothing();
    };
    let (lang, ours) = (ui.lang, &ours.outcome);
    let moves = lang.moves(ours.path.as_ref().map_or(0, |it| it.0.len()));
    let count = |nodes: u64| match nodes {
        0 => (0.0, lang.race_not_counted().into()),
        _ => (nodes as f64, grouped(nodes)),
    };
    let time = |millis: f64| (millis, duration(millis));
    let parts = vec![
        text("h3", "", &lang.race_of_programs(moves)),
        boards::start_and_goal(ui, "boards large", &case.board, &case.goal),
        bars(ui, lang.expanded(), [count(yours.expanded.into()), count(ours.counts.expanded)]),
        bars(ui, lang.race_time(), [time(f64::from(yours.micros) / 1000.0), time(ours.millis)]),
        detail(lang.race_is_unequal()),
    ];
    div("card against-ours", parts)
}

/// Yours and ours, each with its figure in words. The scale is linear, from 0.
fn bars(ui: &Ui, title: &str, figures: [(f64, String); 2]) -> Html {
    let most = figures[0].0.max(figures[1].0);
    let mut cells = vec![text("b", "", title)];
    for (name, (figure, words)) in [ui.lang.your_astar(), ui.lang.our_astar()].iter().zip(figures) {
        let style = format!("width:calc({}% / 10)", (1000.0 * figure / most) as u32);
        let bar = styled_div("race-bar", style, Vec::new());
        cells.extend([text("span", "", name), bar, text("span", "race-figure", &words)]);
    }
    div("race-bars", cells)
}
