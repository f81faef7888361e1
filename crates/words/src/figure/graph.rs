//! A weighted graph: its vertices, its edges, and where their words go.

use jiugong_core::graph::{Edge, Graph, GraphRequest, Point, Vertex};
use jiugong_core::names::Named;
use jiugong_core::number::figure;

pub use super::graph_look::Look;
use super::svg::{path, rect, text};
use super::{Drawing, escaped};
use crate::language::Lang;
use crate::naming::vertex_name;
use crate::width::columns;

const HEIGHT: i32 = 28;
/// Wide enough for a letter in any common font: of a name, and of the smaller type.
const LETTER: i32 = 8;
const SMALL_LETTER: i32 = 7;
/// The line beneath a vertex.
const NOTE: i32 = 16;
const NOTE_MIDDLE: i32 = HEIGHT / 2 + 11;
/// The height of a note or a cost.
const LABEL: i32 = 14;
/// It leaves room for the start's arrow, and for a loop.
const MARGIN: i32 = 20;
/// How far beyond its frame a vertex can be tapped.
const REACH: i32 = 8;
/// How far each of two opposite one-way edges bows.
const BOW: f64 = 24.0;

/// The parts stand apart, so that a page can make each one a control.
pub struct GraphFigure {
    /// The top left corner, among the graph's own places.
    pub corner: Point,
    pub width: i32,
    pub height: i32,
    pub edges: Vec<(Edge, Shape)>,
    pub vertices: Vec<Shape>,
}

pub struct Shape {
    pub class: String,
    pub markup: String,
    /// Its middle: for an edge, that of its cost.
    pub at: Point,
    /// For a vertex, as a link has it.
    pub name: String,
}

impl GraphFigure {
    pub fn drawing(&self) -> Drawing {
        let mut shapes = format!(
            r#"<g class="graph" transform="translate({} {})">"#,
            -self.corner.0, -self.corner.1
        );
        for (_, Shape { class, markup, .. }) in &self.edges {
            shapes += &format!(r#"<g class="{class}">{markup}</g>"#);
        }
        for Shape { class, markup, at: (x, y), name } in &self.vertices {
            let name = escaped(name);
            shapes += &format!(
                r#"<g class="{class}" transform="translate({x} {y})" data-vertex="{name}">{markup}</g>"#
            );
        }
        Drawing {
            width: self.width as usize,
            height: self.height as usize,
            shapes: shapes + "</g>",
        }
    }
}

pub fn graph(request: &GraphRequest, look: &Look, lang: Lang) -> GraphFigure {
    let (graph, places) = (request.graph(), request.graph().places());
    let names: Vec<String> = graph.vertices().map(|it| vertex_name(it, request, lang)).collect();
    let widths: Vec<i32> = names.iter().map(|it| width(it)).collect();
    let vertex = |vertex: Vertex| {
        let (at, (class, note)) = (vertex as usize, &look.vertices[vertex as usize]);
        let ends = [request.start(), request.goal()].map(|it| it == vertex);
        let markup = vertex_markup(&names[at], widths[at], note, ends);
        let class = if ends[0] { format!("{class} start") } else { class.clone() };
        Shape { class, markup, at: places[at], name: graph.name(vertex).into() }
    };
    // What a cost keeps clear of. A note counts as the longest that it may be, so that no cost moves in a search.
    let mut taken = Vec::new();
    for ((&(x, y), &width), vertex) in places.iter().zip(&widths).zip(0..) {
        let letters = 4 + figure(request.h(vertex)).len() as i32;
        taken.push(Patch { middle: (x, y), size: (width, HEIGHT) });
        taken.push(Patch { middle: (x, y + NOTE_MIDDLE), size: (SMALL_LETTER * letters, LABEL) });
    }
    let edge = |edge: Edge| {
        let ends = [edge.from, edge.to].map(|it| (places[it as usize], widths[it as usize]));
        let has_opposite = edge.is_one_way && graph.cost(edge.to, edge.from).is_some();
        let (markup, at) = edge_markup(&edge, ends, has_opposite, &mut taken);
        let class = format!("road {}", look.class_of(&edge));
        (edge, Shape { class, markup, at, name: String::new() })
    };
    // The frame allows for the longest figures that a search is likely to write, so that it holds still.
    let reach = |at: usize| {
        (widths[at] / 2 + MARGIN)
            .max(2 * SMALL_LETTER * figure(request.h(at as u32)).len() as i32 + 6)
    };
    let all = || places.iter().enumerate();
    let left = all().map(|(at, it)| it.0 - reach(at)).min().unwrap_or(0);
    let right = all().map(|(at, it)| it.0 + reach(at)).max().unwrap_or(0);
    let top = all().map(|(_, it)| it.1).min().unwrap_or(0) - HEIGHT / 2 - MARGIN;
    let bottom = all().map(|(_, it)| it.1).max().unwrap_or(0) + HEIGHT / 2 + NOTE + 6;
    GraphFigure {
        corner: (left, top),
        width: right - left,
        height: bottom - top,
        edges: graph.edges().map(edge).collect(),
        vertices: graph.vertices().map(vertex).collect(),
    }
}

fn width(name: &str) -> i32 {
    (LETTER * columns(name) as i32 + 18).max(HEIGHT)
}

/// The vertex that a finger at this point means.
pub fn vertex_at(graph: &Graph, (x, y): Point, lang: Lang) -> Option<Vertex> {
    let distance = |vertex: Vertex| {
        let (place, width) =
            (graph.places()[vertex as usize], width(graph.name_in(vertex, lang.name())));
        ((place.0 - x).abs() - width / 2).max((place.1 - y).abs() - HEIGHT / 2)
    };
    graph.vertices().min_by_key(|&it| distance(it)).filter(|&it| distance(it) <= REACH)
}

/// About the origin. As in a state diagram, an arrow points at the start, and the goal has two rings.
fn vertex_markup(name: &str, width: i32, note: &str, [is_start, is_goal]: [bool; 2]) -> String {
    let pill = |class: &str, more: i32| {
        let (width, height) = (width + 2 * more, HEIGHT + 2 * more);
        rect(class, [-width / 2, -height / 2, width, height, height / 2])
    };
    let mut svg = pill("reach", REACH);
    svg.extend(is_goal.then(|| pill("goal-ring", 4)));
    svg.extend(is_start.then(|| path("arrowhead", format!("M{} 0l-11-7v14z", -width / 2 - 3))));
    svg += &pill("frame", 0);
    svg += &format!(r#"<text class="vertex-name" y="5">{}</text> "#, escaped(name));
    svg.extend((!note.is_empty()).then(|| label("vertex-note", (0, NOTE_MIDDLE), note)));
    svg
}

#[derive(Clone, Copy)]
struct Patch {
    middle: Point,
    size: Point,
}

impl Patch {
    fn of(middle: Point, words: &str) -> Self {
        Self { middle, size: (SMALL_LETTER * columns(words) as i32 + 4, LABEL) }
    }

    /// As an area.
    fn overlap(&self, other: &Self) -> i64 {
        let along = |axis: fn(Point) -> i32| {
            let gap = (axis(self.middle) - axis(other.middle)).abs();
            i64::from(((axis(self.size) + axis(other.size)) / 2 - gap).max(0))
        };
        along(|it| it.0) * along(|it| it.1)
    }
}

/// Words on a patch that hides the lines beneath them.
fn label(class: &str, (x, y): Point, words: &str) -> String {
    let (width, _) = Patch::of((x, y), words).size;
    rect("patch", [x - width / 2, y - LABEL / 2, width, LABEL, 4])
        + &text(class, x, y + 5, escaped(words))
}

/// With the place of its cost, which is as near the middle as `taken` allows.
fn edge_markup(
    edge: &Edge,
    [from, to]: [(Point, i32); 2],
    has_opposite: bool,
    taken: &mut Vec<Patch>,
) -> (String, Point) {
    let cost = figure(edge.cost);
    let line =
        |d: String, at: Point| path("reach", &d) + &path("edge", &d) + &label("cost", at, &cost);
    let ((x, y), (to_x, to_y)) = (from.0, to.0);
    if edge.from == edge.to {
        let at = (x, y - HEIGHT / 2 - 12);
        return (line(format!("M{} {}c-14-24 30-24 16 0", x - 8, y - HEIGHT / 2 + 2), at), at);
    }
    let (dx, dy) = (f64::from(to_x - x), f64::from(to_y - y));
    let bow = if has_opposite { BOW / (dx * dx + dy * dy).sqrt().max(1.0) } else { 0.0 };
    let bend = ((x + to_x) / 2 + (dy * bow) as i32, (y + to_y) / 2 - (dx * bow) as i32);
    let [(first, _), (last, (ux, uy))] = [from, to].map(|it| rim(it, bend));
    let at_tenths = |t: i32| {
        let along = |axis: fn(Point) -> i32| {
            ((10 - t) * (10 - t) * axis(first) + 2 * t * (10 - t) * axis(bend) + t * t * axis(last))
                / 100
        };
        Patch::of((along(|it| it.0), along(|it| it.1)), &cost)
    };
    let covered = |patch: &Patch| taken.iter().map(|it| it.overlap(patch)).sum::<i64>();
    let patch =
        [5, 4, 6, 3, 7, 2].map(at_tenths).into_iter().min_by_key(covered).expect("there are six");
    taken.push(patch);
    let at = patch.middle;
    let mut svg =
        line(format!("M{} {}Q{} {} {} {}", first.0, first.1, bend.0, bend.1, last.0, last.1), at);
    if edge.is_one_way {
        let barb = |side: f64| {
            ((12.0 * ux + side * uy).round() as i32, (12.0 * uy - side * ux).round() as i32)
        };
        let ((ax, ay), (bx, by)) = (barb(5.0), barb(-5.0));
        let (x, y) = last;
        svg += &path("arrowhead", format!("M{x} {y}l{ax} {ay}l{} {}z", bx - ax, by - ay));
    }
    (svg, at)
}

/// Where a line from a vertex's middle to `other` leaves the vertex, and the line's direction.
fn rim(((x, y), width): (Point, i32), other: Point) -> (Point, (f64, f64)) {
    let (dx, dy) = (f64::from(other.0 - x), f64::from(other.1 - y));
    let length = (dx * dx + dy * dy).sqrt().max(1.0);
    let (ux, uy) = (dx / length, dy / length);
    // A vertex is all that lies within `radius` of a level line through its middle.
    let (half_line, radius) = (f64::from(width - HEIGHT) / 2.0, f64::from(HEIGHT / 2 + 1));
    let along = if radius * ux.abs() < half_line * uy.abs() {
        radius / uy.abs()
    } else {
        half_line * ux.abs() + (radius * radius - (half_line * uy).powi(2)).max(0.0).sqrt()
    };
    ((x + (ux * along) as i32, y + (uy * along) as i32), (ux, uy))
}
