//! A search tree, drawn as a textbook would.

use jiugong_core::solver::{Board, Evaluation, Options};

use super::{CELL, Drawing, board_shapes};
use crate::language::Lang;
use jiugong_core::number::grouped;
use jiugong_core::trace::{Branch, Standing, figure};

const MARGIN: usize = 16;
/// Beneath a board: its figures, its folded count, and room for the edges.
const BELOW: usize = 50;

/// Each branch's column, in half slots, and its row. Leaves stand side by side, and a parent stands
/// over the middle of its children.
fn layout(tree: &[Branch]) -> Vec<(usize, usize)> {
    let mut widths = vec![0; tree.len()];
    for (at, branch) in tree.iter().enumerate().rev() {
        widths[at] = widths[at].max(1);
        if let Some(parent) = branch.parent {
            widths[parent] += widths[at];
        }
    }
    // The next free slot under each branch, and under none.
    let (mut free, mut next_root) = (vec![0; tree.len()], 0);
    let mut places: Vec<(usize, usize)> = Vec::new();
    for (at, branch) in tree.iter().enumerate() {
        let slot = branch.parent.map_or(&mut next_root, |parent| &mut free[parent]);
        let left = *slot;
        *slot += widths[at] + usize::from(branch.parent.is_none());
        free[at] = left;
        places
            .push((2 * left + widths[at], branch.parent.map_or(0, |parent| places[parent].1 + 1)));
    }
    for at in (0..tree.len()).rev() {
        let mut children = (at..tree.len()).filter(|&child| tree[child].parent == Some(at));
        if let Some(first) = children.next() {
            places[at].0 = (places[first].0 + places[children.next_back().unwrap_or(first)].0) / 2;
        }
    }
    places
}

pub fn tree(tree: &[Branch], options: &Options, selected: Option<&Board>, lang: Lang) -> Drawing {
    let Some(size) = tree.first().map(|root| root.node.board.size()) else {
        return Drawing::default();
    };
    let (width, height) = (size.cols() * CELL, size.rows() * CELL);
    let slot = (width + 14).max(if options.algorithm.uses_heuristic() { 70 } else { 0 });
    // The middle of each board's top edge.
    let point = |(column, row)| (MARGIN + column * slot / 2, MARGIN + row * (height + BELOW));
    let points: Vec<(usize, usize)> = layout(tree).into_iter().map(point).collect();

    let (mut edges, mut nodes) = (String::new(), String::new());
    for (branch, &(x, y)) in
        tree.iter().zip(&points).filter(|(it, _)| it.node.standing != Standing::Future)
    {
        let node = &branch.node;
        if let Some(parent) = branch.parent {
            let (from_x, from_y) = (
                points[parent].0,
                points[parent].1 + height + 18 + 13 * usize::from(tree[parent].folded > 0),
            );
            let is_path = node.is_on_path && tree[parent].node.is_on_path;
            let class = [
                "edge",
                if is_path { " path-edge" } else { "" },
                if branch.skipped > 0 { " broken" } else { "" },
            ]
            .concat();
            edges += &format!(r#"<path class="{class}" d="M{from_x} {from_y}L{x} {}"/>"#, y - 2);
            if branch.skipped > 0 {
                let words = lang.levels_left_out(branch.skipped);
                edges += &format!(
                    r#"<text class="note beside" x="{}" y="{}">{words}</text>"#,
                    x + 8,
                    y - 10
                );
            }
        }
        let other =
            branch.meets.and_then(|board| tree.iter().position(|it| it.node.board == board));
        if let Some((to_x, to_y)) = other.map(|other| points[other]) {
            let (from_y, to_y, low) =
                (y + height + 18, to_y + height + 18, y.max(to_y) + height + 2 * BELOW);
            edges += &format!(
                r#"<path class="edge path-edge broken" d="M{x} {from_y}C{x} {low} {to_x} {low} {to_x} {to_y}"/>"#
            );
            edges += &format!(
                r#"<text class="note" x="{}" y="{}">{}</text>"#,
                (x + to_x) / 2,
                low - 4,
                lang.they_meet()
            );
        }
        let is_selected = selected == Some(&node.board);
        nodes += &format!(
            r#"<g transform="translate({} {y})"{}</g>"#,
            x - width / 2,
            shapes(branch, options, is_selected)
        );
    }
    let meeting = if tree.iter().any(|branch| branch.meets.is_some()) { BELOW + 4 } else { 0 };
    let (right, bottom) =
        points.iter().fold((0, 0), |(right, bottom), &(x, y)| (x.max(right), y.max(bottom)));
    Drawing {
        width: right + slot / 2 + 6 * MARGIN,
        height: bottom + height + BELOW + meeting,
        shapes: edges + &nodes,
    }
}

/// The rest of a node's opening tag, and its content.
fn shapes(branch: &Branch, options: &Options, is_selected: bool) -> String {
    let (node, size) = (&branch.node, branch.node.board.size());
    let (width, height) = (size.cols() * CELL, size.rows() * CELL);
    let standing = ["open", "closed", "current", "dropped", ""][node.standing as usize];
    let flags = [
        (node.is_goal_side, " goal-side"),
        (node.is_on_path, " on-path"),
        (is_selected, " selected"),
    ];
    let flags: String =
        flags.into_iter().filter_map(|(is_set, class)| is_set.then_some(class)).collect();
    let mut svg = format!(r#" class="node {standing}{flags}" data-node="{}">"#, node.board);
    if is_selected {
        svg += &format!(
            r#"<rect class="halo" x="-6" y="-6" width="{}" height="{}" rx="8"/>"#,
            width + 12,
            height + 24
        );
    }
    svg +=
        &board_shapes(&node.board, node.parent().map(|parent| node.board.cells()[parent.blank()]));
    let figures = match options.algorithm {
        // There is room for only one number with decimals.
        algorithm if algorithm.uses_heuristic() && node.h.fract() != 0.0 => {
            format!("f {}", figure(node.f))
        }
        algorithm if algorithm.descriptor().evaluation == Evaluation::H => {
            format!("g {} h {}", node.g, figure(node.h))
        }
        _ if options.f_hundredths(0, 1) != 100 => {
            format!("{},{}→{}", node.g, figure(node.h), figure(node.f))
        }
        // RBFS raises an f above g + h.
        _ if node.f > f64::from(node.g) + node.h + 0.005 => {
            format!("{},{}→{}", node.g, figure(node.h), figure(node.f))
        }
        algorithm if algorithm.uses_heuristic() => {
            format!("{}+{}={}", node.g, figure(node.h), figure(node.f))
        }
        _ => format!("g {}", node.g),
    };
    svg += &format!(r#"<text class="note" x="{}" y="{}">{figures}</text>"#, width / 2, height + 14);
    if branch.folded > 0 {
        svg += &format!(
            r#"<text class="note folded" x="{}" y="{}">▾{}</text>"#,
            width / 2,
            height + 27,
            grouped(branch.folded)
        );
    }
    if let Some(order) = node.order.map(|order| order.to_string()) {
        let badge = 8 + 6 * order.len();
        svg += &format!(
            r#"<rect class="badge" x="-8" y="-11" width="{badge}" height="13" rx="6.5"/>"#
        );
        svg += &format!(r#"<text class="order" x="-4" y="-1">{order}</text>"#);
    }
    svg
}
