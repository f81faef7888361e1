//! A search tree, drawn as a textbook would.

use std::rc::Rc;

use jiugong_core::number::grouped;
use jiugong_core::problem::{AnyRequest, State};
use jiugong_core::solver::{Guarantee, Options};
use jiugong_core::trace::{Branch, Node, Standing};

use super::node::{self, Frame, NOTE};
use super::{Drawing, escaped, svg, tidy};
use crate::language::Lang;

const MARGIN: usize = 10;
/// Between neighbours, and between levels.
const GAP: usize = 10;
const EDGE: usize = 15;
const FLAT_EDGE: usize = 20;
/// Beneath the two trees of a bidirectional search, for the line that joins them.
const MEETING: usize = 40;
/// For the words beside a broken edge.
const LEVELS_LEFT_OUT: usize = 120;

#[derive(Default)]
pub struct TreeOptions<'a> {
    pub selected: Option<State>,
    /// A figure for the screen may use markup that drawing programs do not read.
    pub is_for_screen: bool,
    /// Branches that go on in another figure, each with that figure's number.
    pub sequels: &'a [(usize, usize)],
    /// The nodes of a drawing with the same options. Those that are unchanged are used again.
    pub before: &'a [Rc<PlacedNode>],
}

/// The nodes stand apart, so that a page can redraw only those that a step has changed.
#[derive(Default)]
pub struct TreeFigure {
    pub width: usize,
    pub height: usize,
    /// How far a node's words reach to the right of its board.
    pub reach: usize,
    pub edges: String,
    /// One for each branch that has been produced.
    pub nodes: Vec<Rc<PlacedNode>>,
}

pub struct PlacedNode {
    source: Source,
    /// As a link has it.
    pub state: Rc<str>,
    pub transform: Rc<str>,
    pub class: Rc<str>,
    pub shapes: Rc<str>,
}

/// All that a node's markup is made from.
#[derive(PartialEq)]
struct Source {
    node: Node,
    point: (usize, usize),
    frame: Frame,
    note: Option<String>,
    is_selected: bool,
    lang: Lang,
}

impl PlacedNode {
    fn new(source: Source, request: &AnyRequest, is_for_screen: bool) -> Self {
        let Source { node, point: (x, y), frame, note, is_selected, lang } = &source;
        let mut shapes = if *is_selected { node::halo(frame) } else { String::new() };
        shapes += &node::shapes(node, frame, request, is_for_screen, *lang);
        shapes.extend(note.as_ref().map(|words| node::note(frame, words)));
        Self {
            state: request.spell(&node.state).into(),
            transform: format!("translate({x} {y})").into(),
            class: node::class(node, *is_selected).into(),
            shapes: shapes.into(),
            source,
        }
    }
}

impl TreeFigure {
    pub fn drawing(self) -> Drawing {
        let mut shapes = self.edges;
        for node in &self.nodes {
            let PlacedNode { state, transform, class, shapes: own, .. } = &**node;
            let state = escaped(state);
            shapes += &format!(
                r#"<g transform="{transform}" class="{class}" data-node="{state}">{own}</g>"#
            );
        }
        Drawing { width: self.width, height: self.height, shapes }
    }
}

/// Where the boards stand.
pub(super) struct Plan {
    frame: Frame,
    /// Each one's top left corner.
    points: Vec<(usize, usize)>,
    pub width: usize,
    pub height: usize,
}

impl Plan {
    pub fn new(tree: &[Branch], frame: Frame) -> Self {
        let Frame { width, height, above, below, left, right } = frame;
        let parents: Vec<_> = tree.iter().map(|branch| branch.parent).collect();
        let row = height + (above + below + EDGE).max(FLAT_EDGE);
        let point = |(x, level)| (MARGIN + left + x, MARGIN + above + level * row);
        let points: Vec<_> =
            tidy::places(&parents, left + width + right + GAP).into_iter().map(point).collect();
        let reach = |(it, point): (&Branch, &(usize, usize))| {
            point.0 + if it.skipped > 0 { LEVELS_LEFT_OUT } else { right }
        };
        let last_x = tree.iter().zip(&points).map(reach).max().unwrap_or(0);
        let last_y = points.iter().map(|point| point.1).max().unwrap_or(0);
        let meeting = if tree.iter().any(|branch| branch.meets.is_some()) { MEETING } else { 0 };
        Self {
            frame,
            points,
            width: last_x + width + MARGIN,
            height: last_y + height + below + NOTE + 3 + meeting,
        }
    }
}

/// Whether the algorithm's tree is broad and low.
fn spreads(options: &Options) -> bool {
    let is_led_by_h = options.algorithm.uses_heuristic() && !options.algorithm.uses_width();
    !is_led_by_h && options.algorithm.descriptor().guarantee != Guarantee::SomePath
}

pub fn tree(tree: &[Branch], request: &AnyRequest, look: &TreeOptions, lang: Lang) -> TreeFigure {
    let options = &request.method().options();
    let is_flat = look.is_for_screen && !spreads(options) && request.as_graph().is_none();
    let frame =
        if is_flat { Frame::flat(tree, options) } else { Frame::upright(tree, request, lang) };
    let plan = Plan::new(tree, frame);
    let is_produced = |&(_, branch): &(usize, &Branch)| branch.node.standing != Standing::Future;
    let place = |(at, Branch { node, folded, .. }): (usize, &Branch)| {
        let (is_selected, point) = (look.selected == Some(node.state), plan.points[at]);
        let note = match look.sequels.iter().find(|sequel| sequel.0 == at) {
            Some(&(_, figure)) => Some(lang.figure_number(figure)),
            None => (*folded > 0).then(|| grouped(*folded)),
        };
        let source = Source { node: *node, point, frame, note, is_selected, lang };
        let kept = look.before.get(at).filter(|it| it.source == source).cloned();
        kept.unwrap_or_else(|| Rc::new(PlacedNode::new(source, request, look.is_for_screen)))
    };
    TreeFigure {
        width: plan.width,
        height: plan.height,
        reach: frame.right,
        edges: edges(tree, &plan, lang),
        nodes: tree.iter().enumerate().filter(is_produced).map(place).collect(),
    }
}

fn edges(tree: &[Branch], Plan { frame, points, .. }: &Plan, lang: Lang) -> String {
    let head = |at: usize| (points[at].0 + frame.width / 2, points[at].1 - frame.above);
    let foot = |at: usize| {
        let note = if tree[at].folded > 0 { NOTE - 3 } else { 0 };
        (head(at).0, points[at].1 + frame.height + frame.below + note)
    };
    // The plain edges are one shape, and those of the solution another.
    let (mut plain, mut path, mut rest) = (String::new(), String::new(), String::new());
    for (at, branch) in tree.iter().enumerate().filter(|it| it.1.node.standing != Standing::Future)
    {
        if let Some(parent) = branch.parent {
            let ((from_x, from_y), (x, y)) = (foot(parent), head(at));
            let line = format!("M{from_x} {from_y}L{x} {y}");
            if branch.skipped > 0 {
                let words = lang.levels_left_out(branch.skipped);
                rest += &svg::path("edge broken", line);
                rest += &svg::text("note beside", x + frame.width / 2 + 16, y - 6, words);
            } else if branch.node.is_on_path && tree[parent].node.is_on_path {
                path += &line;
            } else {
                plain += &line;
            }
        }
        let is_other_end = |it: &Branch| Some(it.node.state) == branch.meets && it.node.is_on_path;
        if branch.meets.is_some()
            && let Some(other) = tree.iter().position(is_other_end)
        {
            let ((x, y), (to_x, to_y)) = (foot(at), foot(other));
            let low = y.max(to_y) + MEETING;
            let curve = format!("M{x} {y}C{x} {low} {to_x} {low} {to_x} {to_y}");
            rest += &svg::path("edge path-edge broken", curve);
            rest += &svg::text("note", (x + to_x) / 2, low + 6, lang.they_meet());
        }
    }
    svg::path("edge", plain) + &svg::path("edge path-edge", path) + &rest
}
