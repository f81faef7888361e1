//! Small boards, and the vertices that stand in their place.

use jiugong_core::problem::{AnyRequest, State};
use jiugong_core::solver::Board;
use jiugong_core::trace::Node;
use jiugong_words::figure::small_board;
use jiugong_words::naming::state_name;

use super::prelude::*;

pub fn small(board: &Board) -> Html {
    drawing(small_board(board, None))
}

/// A small board above a caption. The tile `moved` is marked.
pub fn captioned(board: &Board, moved: Option<u8>, caption: &str) -> Html {
    div("captioned", vec![drawing(small_board(board, moved)), text("span", "label", caption)])
}

/// Each above its caption.
pub fn start_and_goal(ui: &Ui, class: &'static str, start: &Board, goal: &Board) -> Html {
    div(class, vec![captioned(start, None, ui.lang.start()), captioned(goal, None, ui.lang.goal())])
}

/// The problem in the fields: two boards, or the ends of a graph.
pub fn of_setup(ui: &Ui) -> Html {
    let setup = &ui.app.setup;
    if ui.app.shows_graph() {
        return text("b", "journey", &super::graph::journey_of(ui, setup));
    }
    start_and_goal(ui, "boards", setup.start(), &setup.goal())
}

/// A small board, or a vertex's name.
pub fn state(ui: &Ui, state: &State, request: &AnyRequest) -> Html {
    match state {
        State::Board(board) => drawing(small_board(board, None)),
        vertex => text("b", "vertex", &state_name(vertex, request, ui.lang)),
    }
}

/// A node as an answer to choose: its name, its board, and the figures to judge it by.
pub fn named_node(ui: &Ui, node: &Node, request: &AnyRequest, clues: &str) -> Vec<Html> {
    let name = when(node.name.vertex.is_none(), || text("b", "", &node.name.to_string()));
    vec![name, state(ui, &node.state, request), text("span", "", clues)]
}
