//! One node of a drawn tree: its board or its vertex, with its name, its figures and its turn around it.

use jiugong_core::problem::{AnyRequest, State};
use jiugong_core::solver::Options;
use jiugong_core::trace::{Branch, Node, Standing};

use super::svg::{rect, text};
use super::{CELL, board_shapes, escaped, quick_board_shapes};
use crate::evaluation::Priority;
use crate::language::Lang;
use crate::naming::state_name;
use crate::width::columns;

/// Wide enough for a digit in any common font: of a name, and of the smaller type.
const BOLD_DIGIT: usize = 8;
const DIGIT: usize = 7;
const VERTEX_HEIGHT: usize = 22;
/// The height of the line that says what is folded away.
pub const NOTE: usize = 13;

/// The room that every node of a tree is given.
#[derive(Clone, Copy, PartialEq)]
pub struct Frame {
    /// The board's own width and height.
    pub width: usize,
    pub height: usize,
    /// How far the words reach beyond each side of it.
    pub above: usize,
    pub below: usize,
    pub left: usize,
    pub right: usize,
}

impl Frame {
    /// With words above and beneath the board, which suits a wide tree, and paper.
    pub fn upright(tree: &[Branch], request: &AnyRequest, lang: Lang) -> Self {
        let (nodes, options) = (|| tree.iter().map(|it| &it.node), request.method().options());
        let (width, height, longest) = if request.as_graph().is_some() {
            let name = nodes().map(|it| columns(&state_name(&it.state, request, lang))).max();
            let figures =
                nodes().map(|it| Priority::of(&options).tree_caption(it).chars().count()).max();
            (DIGIT * name.unwrap_or(0).max(2) + 12, VERTEX_HEIGHT, DIGIT * figures.unwrap_or(0) + 2)
        } else {
            let (width, height) = sides(tree);
            (width, height, nodes().map(head_width).fold(58, usize::max))
        };
        let beyond = longest.saturating_sub(width).div_ceil(2);
        Self { width, height, above: 15, below: 17, left: beyond, right: beyond }
    }

    /// With the words beside it, so that more levels fit a screen.
    pub fn flat(tree: &[Branch], options: &Options) -> Self {
        let (width, height) = sides(tree);
        let nodes = || tree.iter().map(|branch| &branch.node);
        let by_length = |node: &&Node| [node.g, node.h, node.f].map(length).iter().sum::<usize>();
        let figures = nodes()
            .max_by_key(by_length)
            .map_or(0, |it| Priority::of(options).tree_caption(it).chars().count());
        let right = 3 + nodes().map(name_width).fold(DIGIT * figures, usize::max);
        Self { width, height: height.max(3 * CELL), above: 0, below: 0, left: 0, right }
    }

    fn is_flat(&self) -> bool {
        self.above == 0
    }
}

fn sides(tree: &[Branch]) -> (usize, usize) {
    let size = tree.first().and_then(|root| Some(root.node.state.board()?.size()));
    size.map_or((0, 0), |it| (it.cols() * CELL, it.rows() * CELL))
}

/// In characters, at most.
fn length(figure: f64) -> usize {
    (figure as u32).max(1).ilog10() as usize + if figure.fract() == 0.0 { 1 } else { 4 }
}

/// A vertex has its name within it.
fn name_width(node: &Node) -> usize {
    if node.name.vertex.is_some() {
        return 0;
    }
    BOLD_DIGIT * (node.name.number.max(1).ilog10() as usize + 2)
}

fn badge_width(order: usize) -> usize {
    DIGIT * (order.max(1).ilog10() as usize + 1) + 6
}

fn head_width(node: &Node) -> usize {
    name_width(node) + node.order.map_or(0, badge_width)
}

pub fn class(node: &Node, is_selected: bool) -> String {
    let standing = match node.standing {
        Standing::Open => "node open",
        Standing::Closed => "node closed",
        Standing::Current => "node current",
        Standing::Dropped => "node dropped",
        Standing::Future => "",
    };
    let flags = [
        (node.fresh.is_some(), " fresh"),
        (node.is_goal_side, " goal-side"),
        (node.is_on_path, " on-path"),
        (is_selected, " selected"),
    ];
    let flags = flags.into_iter().filter_map(|(is_set, class)| is_set.then_some(class));
    [standing].into_iter().chain(flags).collect()
}

/// With the board's top left corner at the origin.
pub fn shapes(
    node: &Node,
    frame: &Frame,
    request: &AnyRequest,
    is_for_screen: bool,
    lang: Lang,
) -> String {
    let (width, height) = (frame.width as isize, frame.height as isize);
    let mut svg = match &node.state {
        State::Board(board) => {
            let moved = node.parent().map(|parent| board.cells()[parent.blank()]);
            (if is_for_screen { quick_board_shapes } else { board_shapes })(board, moved)
        }
        vertex => {
            let name = escaped(&state_name(vertex, request, lang));
            format!(r#"<rect class="frame" width="{width}" height="{height}" rx="11"/>"#)
                + &text("digits named", width / 2, 15, name)
        }
    };
    let (head, badge) = (width.max(head_width(node) as isize), node.order.map_or(0, badge_width));
    let (class, [name_at, figures_at, (x, y)]) = if frame.is_flat() {
        ("note beside", [(width + 4, 11), (width + 4, 26), (width + 4, 33)])
    } else {
        let badge_at = ((width + head) / 2 - badge as isize, -14);
        ("note", [((width - head) / 2, -4), (width / 2, height + 13), badge_at])
    };
    svg.extend(node.state.board().map(|_| text("node-name", name_at.0, name_at.1, node.name)));
    svg += &text(
        class,
        figures_at.0,
        figures_at.1,
        Priority::of(&request.method().options()).tree_caption(node),
    );
    if let Some(order) = node.order {
        svg += &rect("badge", [x, y, badge as isize, 12, 6]);
        svg += &text("order", x + 3, y + 10, order);
    }
    svg
}

/// Behind a selected node.
pub fn halo(Frame { width, height, above, below, left, right }: &Frame) -> String {
    let (width, height) = (left + width + right + 8, above + height + below + 8);
    let (x, y) = (left + 4, above + 4);
    format!(r#"<rect class="halo" x="-{x}" y="-{y}" width="{width}" height="{height}" rx="8"/>"#)
}

/// What goes on beneath a node, and is not drawn there.
pub fn note(frame: &Frame, words: &str) -> String {
    let (x, y) = (frame.width / 2, frame.height + frame.below.max(5) + NOTE - 5);
    text("note folded", x, y, format!("▾{words}"))
}
