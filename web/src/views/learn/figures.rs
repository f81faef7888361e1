//! A card's figure. Each is made of the other views' parts.

use jiugong_app::learn::attempt::{Attempt, Msg};
use jiugong_core::experiment::challenge::Challenge;
use jiugong_core::moves::Slide;
use jiugong_core::number::figure;
use jiugong_core::solver::{Board, Direction};
use jiugong_core::trace::account::Estimate;
use jiugong_words::figure::graph::Look;
use jiugong_words::figure::ring;
use jiugong_words::learn::{self, Ask, Figure};

use crate::views::board::{Scene, board};
use crate::views::outcome::Status;
use crate::views::prelude::*;
use crate::views::{audit, boards, graph, search, solve, work};

pub fn view(ui: &Ui, attempt: &Attempt, figure: Figure) -> Html {
    let (at, goal) = (attempt.position.board(), attempt.setup.goal());
    let with_board = |beneath: Html| {
        let scene = Scene::new(*at, goal);
        let under = solve::under_board(ui, &attempt.position, &goal, None);
        let class = match figure {
            Figure::Board => "playing",
            Figure::Ring => "playing with-more with-ring",
            _ => "playing with-more",
        };
        div(class, vec![board(ui, &scene), under, div("more", vec![beneath])])
    };
    match figure {
        Figure::Puzzle if attempt.setup.graph.is_on => {
            let Ok(request) = attempt.setup.graph.request(attempt.setup.method()) else {
                return nothing();
            };
            graph::picture(ui, &request, &Look::before_search(&request))
        }
        Figure::Puzzle => {
            let start = boards::captioned(attempt.setup.start(), None, ui.lang.board());
            div("puzzle", vec![start, boards::captioned(&goal, None, ui.lang.goal())])
        }
        Figure::Board => with_board(nothing()),
        Figure::Ring => with_board(rings(ui, attempt)),
        Figure::Neighbours => with_board(neighbours(attempt)),
        Figure::Inversions => with_board(inversions(ui, at)),
        Figure::Estimate => with_board(search::explained(ui, &estimate(attempt, *at))),
        Figure::Layers => layers(ui, attempt),
        Figure::Stage | Figure::Race => {
            search::figure(ui, matches!(attempt.card.ask, Ask::Pick) && !attempt.is_done)
        }
        Figure::Formula => audited(ui, attempt),
    }
}

fn estimate(attempt: &Attempt, board: Board) -> Estimate {
    let options = attempt.setup.method().options();
    Estimate::new(board, &attempt.setup.goal(), options.heuristic, options.move_cost)
}

/// The ring of states that the goal is on, and the start's ring if that is another.
fn rings(ui: &Ui, attempt: &Attempt) -> Html {
    let (start, goal) = (attempt.setup.start(), attempt.setup.goal());
    let mut rings = vec![ring::states(&goal)];
    if !rings[0].contains(start) {
        rings.insert(0, ring::states(start));
    }
    let draw = |states: &Vec<Board>| {
        let label = ui.lang.ring_of(states.len());
        drawing(ring::ring(states, attempt.position.board(), &goal).inline(&label))
    };
    div("rings", rings.iter().map(draw).collect())
}

fn neighbours(attempt: &Attempt) -> Html {
    let has_h = attempt.setup.method().heuristic.is_some();
    let draw = |slide: Slide| {
        let h = has_h.then(|| format!("h = {}", figure(estimate(attempt, slide.board).h)));
        boards::captioned(&slide.board, Some(slide.tile), &h.unwrap_or_default())
    };
    let slides =
        Direction::ALL.into_iter().filter_map(|it| Slide::new(attempt.position.board(), it));
    div("neighbours", slides.map(draw).collect())
}

fn inversions(ui: &Ui, board: &Board) -> Html {
    let tiles =
        board.cells().iter().filter(|&&it| it != 0).map(|it| text("code", "", &it.to_string()));
    let pairs = learn::inversions(board);
    let written: Vec<_> = pairs.iter().map(|(first, second)| format!("{first}>{second}")).collect();
    let count = polite_text("b", "", &ui.lang.inversions_are(pairs.len()));
    let written = detail(&written.join("\u{2002}"));
    div("inversions", vec![div("in-a-row", tiles.collect()), count, written])
}

fn layers(ui: &Ui, attempt: &Attempt) -> Html {
    let Some((audited, _)) = attempt.audit.audited() else {
        return div("layers", vec![unfinished(ui, attempt)]);
    };
    let layers: Vec<u32> = audited.layers.iter().map(|it| it.boards).collect();
    let most = layers.iter().max().copied().unwrap_or(1);
    let bar = |(at, &boards): (usize, &u32)| {
        let class = if at <= attempt.distance { "reached" } else { "" };
        styled_div(class, format!("height:{}%", 100 * boards / most), Vec::new())
    };
    let bars = html! { <div class="bars" aria-hidden="true">{ list(layers.iter().enumerate().map(bar).collect()) }</div> };
    let slider =
        ui.slider(ui.lang.exact(), attempt.distance, layers.len() - 1, |it| Msg::Slide(it).into());
    let caption = polite_text("p", "", &learn::of_layer(&layers, attempt.distance, ui.lang));
    let last = text("span", "", &ui.lang.moves(layers.len() - 1));
    let scale = div("row spread detail", vec![text("span", "", "0"), last]);
    div("layers", vec![bars, slider, scale, caption])
}

fn unfinished(ui: &Ui, attempt: &Attempt) -> Html {
    work::unfinished(ui, &attempt.audit).map_or_else(nothing, Status::draw)
}

fn audited(ui: &Ui, attempt: &Attempt) -> Html {
    let Some((audited, is_current)) = attempt.audit.audited() else {
        return unfinished(ui, attempt);
    };
    let parts = match attempt.card.ask {
        Ask::Challenge { challenge: Challenge::Inconsistent, .. } => {
            vec![audit::verdicts(ui, audited, true)]
        }
        _ => vec![audit::verdicts(ui, audited, false), audit::trial(ui, audited)],
    };
    div(if is_current && attempt.setup.request().is_ok() { "stack" } else { "stack stale" }, parts)
}

/// Why a challenge is not yet won.
pub fn shortfall(ui: &Ui, attempt: &Attempt) -> Html {
    match (attempt.card.ask, attempt.audit.audited()) {
        (Ask::Challenge { challenge, .. }, Some((audited, true)))
            if !attempt.holds() && attempt.setup.request().is_ok() =>
        {
            audit::judgement(ui, challenge, audited)
        }
        _ => nothing(),
    }
}
