//! The board that can be played.

use jiugong_app::position::{BoardAction, moves_to};
use jiugong_core::solver::Board;

use super::prelude::*;

pub struct Scene {
    pub board: Board,
    /// Tiles that stand as they do in it are tinted.
    pub goal: Option<Board>,
    /// Any cell can be picked, the blank too.
    pub is_editing: bool,
    pub picked: Option<usize>,
    /// A tile to point out.
    pub hinted: Option<u8>,
}

impl Scene {
    /// With no tile picked or pointed out.
    pub fn new(board: Board, goal: Board) -> Self {
        Self { board, goal: Some(goal), is_editing: false, picked: None, hinted: None }
    }
}

pub fn board(ui: &Ui, scene: &Scene) -> Html {
    let Scene { board, goal, is_editing, .. } = scene;
    let size = board.size();
    // In order of number, so that each tile keeps its element and the element slides.
    let mut cells = vec![0; size.cells()];
    for (cell, &tile) in board.cells().iter().enumerate() {
        cells[usize::from(tile)] = cell;
    }
    let tiles: Vec<Html> = cells.into_iter().map(|cell| tile(ui, scene, cell)).collect();

    let (gesture, send) = (ui.gesture.clone(), ui.send.clone());
    let follow = Callback::from(move |event: PointerEvent| {
        let has_lifted = event.type_() == "pointerup";
        if !has_lifted && event.buttons() == 0 {
            gesture.abandon();
        }
        if let Some(msg) = gesture.move_to((event.client_x(), event.client_y()), has_lifted) {
            send.emit(msg.into());
        }
    });
    let class = if *is_editing {
        "board editing"
    } else if Some(*board) == *goal {
        "board solved"
    } else {
        "board"
    };
    // The key gives each size its own tiles: sliding to another size, they would pass outside the page.
    let board = html! {
        <><div
            key={size.rows() * 100 + size.cols()}
            id="board"
            {class}
            role="group"
            tabindex="0"
            aria-label={ui.lang.board()}
            data-board={board.to_string()}
            style={format!("--rows:{};--cols:{}", size.rows(), size.cols())}
            onpointermove={follow.clone()}
            onpointerup={follow.clone()}
            onpointercancel={follow}
        >{ list(tiles) }</div></>
    };
    div("stage", vec![board])
}

fn tile(ui: &Ui, scene: &Scene, cell: usize) -> Html {
    let number = scene.board.cells()[cell];
    let (row, col) = scene.board.size().place(cell);
    let can_be_used = scene.is_editing || !moves_to(&scene.board, cell).is_empty();
    let class = match number {
        0 => "tile blank",
        _ if scene.hinted == Some(number) => "tile hinted",
        _ if scene.goal.is_some_and(|it| it.cells()[cell] == number) && !scene.is_editing => {
            "tile home"
        }
        _ => "tile",
    };
    let gesture = ui.gesture.clone();
    let onpointerdown = move |event: PointerEvent| {
        if event.button() == 0 {
            gesture.begin((event.client_x(), event.client_y()), cell);
        }
    };
    let (gesture, send) = (ui.gesture.clone(), ui.send.clone());
    let onclick = move |event: MouseEvent| {
        if gesture.is_fresh_click(event.detail()) {
            send.emit(BoardAction::Tap(cell).into());
        }
    };
    let face = match number {
        0 => nothing(),
        _ => (ui.views.face)(ui, number).unwrap_or_else(|| number.to_string().into()),
    };
    let picked = if scene.picked == Some(cell) { "true" } else { "false" };
    html! {
        <button
            type="button"
            {class}
            style={format!("--row:{row};--col:{col}")}
            tabindex={if can_be_used { "0" } else { "-1" }}
            aria-label={if number == 0 { ui.lang.blank().into() } else { ui.lang.tile(number) }}
            aria-description={ui.lang.say(texts::CellPlace { row: row + 1, column: col + 1 })}
            aria-pressed={scene.is_editing.then_some(picked)}
            {onpointerdown}
            {onclick}
        ><span>{ face }</span></button>
    }
}
