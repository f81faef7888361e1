//! The guide's boards, and the pieces of pictures. The host paints each canvas from its attributes.

use jiugong_app::guide::Msg;
use jiugong_app::guide::pictures::{Picture, cell_of};
use jiugong_app::guide::swapping::Swapping;
use jiugong_app::page::View;
use jiugong_core::number::sort_by_key;
use jiugong_core::solver::{Board, Size};

use crate::views::prelude::*;

pub struct Square {
    pub cell: usize,
    pub class: &'static str,
    pub label: String,
    pub face: Html,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Taps {
    Ignored,
    /// With the cell that is picked.
    Taken(Option<usize>),
}

/// A square keeps its element while it keeps its place in `squares`, and slides to a new cell.
pub fn grid(ui: &Ui, size: Size, squares: Vec<Square>, taps: Taps) -> Html {
    let square = |Square { cell, class, label, face }| {
        let (row, col) = size.place(cell);
        let (class, style) = (format!("tile {class}"), format!("--row:{row};--col:{col}"));
        let Taps::Taken(picked) = taps else {
            return html! { <div {class} {style}><span>{ face }</span></div> };
        };
        html! {
            <button
                type="button" {class} {style} aria-label={label}
                aria-description={ui.lang.say(texts::CellPlace { row: row + 1, column: col + 1 })}
                aria-pressed={(picked == Some(cell)).to_string()}
                onclick={ui.click(Msg::Tap(cell))}
            ><span>{ face }</span></button>
        }
    };
    let mut in_order: Vec<&Square> = squares.iter().collect();
    sort_by_key(&mut in_order, |square| square.cell);
    let read_out = in_order.iter().map(|it| it.label.as_str()).collect::<Vec<_>>().join(", ");
    let (class, role, label) = match taps {
        Taps::Ignored => ("board", "img", format!("{}: {read_out}", ui.lang.board())),
        Taps::Taken(_) => ("board editing", "group", ui.lang.board().into()),
    };
    let style = format!("--rows:{};--cols:{}", size.rows(), size.cols());
    let squares = list(squares.into_iter().map(square).collect());
    div("stage", vec![html! { <div {class} {role} {style} aria-label={label}>{ squares }</div> }])
}

/// A square that shows its number, and no picture.
pub fn square(ui: &Ui, cell: usize, tile: u8) -> Square {
    match tile {
        0 => Square { cell, class: "blank", label: ui.lang.blank().into(), face: nothing() },
        _ => Square { cell, class: "", label: ui.lang.tile(tile), face: tile.to_string().into() },
    }
}

/// In order of number.
pub fn squares(ui: &Ui, board: &Board) -> Vec<Square> {
    (0..board.size().cells() as u8).map(|tile| square(ui, cell_of(board, tile), tile)).collect()
}

/// In order of number, each with its piece of the picture in use.
pub fn pictured_squares(ui: &Ui, board: &Board) -> Vec<Square> {
    let mut squares = squares(ui, board);
    for (tile, square) in squares.iter_mut().enumerate().skip(1) {
        if let Some(face) = face(ui, tile as u8) {
            square.face = face;
        }
    }
    squares
}

pub fn swappable(ui: &Ui, swapping: &Swapping, squares: Vec<Square>) -> Html {
    grid(ui, swapping.board.size(), squares, Taps::Taken(swapping.picked))
}

/// A tile's piece of the picture in use, or the whole goal's for the blank.
pub fn face(ui: &Ui, tile: u8) -> Option<Html> {
    let view = ui.app.page.view();
    if view != View::Solve {
        return None;
    }
    let (pictures, goal) = (&ui.lessons().guide.pictures, ui.app.setup.goal());
    let (picture, layout) = pictures.faces(&goal)?;
    let piece = |&tile: &u8| (tile > 0).then(|| cell_of(&layout, tile));
    if tile == 0 {
        let pieces: Vec<_> = goal.cells().iter().map(piece).collect();
        return Some(canvas(picture, goal.size(), &pieces));
    }
    let number = when(pictures.has_numbers, || text("b", "", &tile.to_string()));
    Some(list(vec![canvas(picture, goal.size(), &[piece(&tile)]), number]))
}

/// One cell of a picture that is cut to this size, or one for each cell of a board.
pub fn canvas(picture: Picture, size: Size, pieces: &[Option<usize>]) -> Html {
    let pieces: String =
        pieces.iter().map(|it| it.map_or(" -1".into(), |it| format!(" {it}"))).collect();
    let cut = format!("{} {}{pieces}", size.rows(), size.cols());
    html! { <canvas data-picture={picture.to_string()} data-cut={cut} /> }
}
