//! Graphs to trace by hand. All that are dealt for one method and size take the same work: as many expansions,
//! as many successors, and as many cheaper paths found later. No two nodes ever tie, and nor do two paths.
//!
//! A graph is drawn on a grid whose lines do not cross. It begins at random, and takes any small change that
//! leaves it no further from those figures. A released assignment's graphs depend on every draw made here.

use std::sync::Arc;

use jiugong_solver::{Event, Fate};

use super::paper::{MOST_STEPS, MOST_SUCCESSORS};
use crate::graph::{Graph, GraphRequest};
use crate::method::Method;
use crate::random::Random;
use crate::read::graph::{Amount, Edge, Listing, Vertex};

const DEAREST: usize = 9;
const CHANGES_BEFORE_BEGINNING_AGAIN: usize = 600;
/// Less S and G, and those that look like a digit.
const LETTERS: &str = "ABCDEFHJKLMN";

#[derive(Clone, Copy)]
struct DraftEdge {
    ends: [usize; 2],
    /// With none, the graph lacks this edge.
    cost: Option<u64>,
    /// No more than the cost. A vertex's h is its least cost by these, which makes h consistent. An edge that
    /// the graph lacks has one too, so h can lead into a dead end, as a straight line can.
    optimistic_cost: u64,
}

pub fn deal(method: &Method, expansions: u32, random: &mut Random) -> GraphRequest {
    // In so few steps, a search that ignores costs may not be able to cross two columns.
    let is_short = expansions <= 4 && !method.options().algorithm.uses_ties();
    loop {
        let between = if is_short && random.below(2) == 0 { 3 } else { expansions as usize + 1 };
        let (vertices, lines) = grid(between, random);
        let mut roads: Vec<DraftEdge> = lines.iter().map(|&ends| road(ends, random)).collect();
        let mut best = u32::MAX;
        for _ in 0..CHANGES_BEFORE_BEGINNING_AGAIN {
            let at = random.below(roads.len());
            let before = std::mem::replace(&mut roads[at], road(lines[at], random));
            let listing = listing(&vertices, &roads, method);
            match penalty(&request(Graph::of(&listing).into(), method), expansions) {
                0 => {
                    return request(
                        Graph::read(&listing.to_string()).expect("it wrote this"),
                        method,
                    );
                }
                worse if worse > best => roads[at] = before,
                penalty => best = penalty,
            }
        }
    }
}

/// Whether a search of the user's own graph has something to find, and is short enough to do by hand.
pub fn can_be_traced(request: &GraphRequest) -> bool {
    const MOST_GENERATED: u64 = 50;
    const MOST_UNITS: f64 = 1e5;
    // A third is shown rounded, so the sums of what is shown would be marked wrong.
    let is_shown_exactly = 1e6 % request.graph().in_units(1.0) == 0.0;
    let (mut search, mut successors, mut fits) = (request.search(), 0, is_shown_exactly);
    search.observe(MOST_STEPS as u64 + 1, &mut |event| match event {
        Event::Generated { node, .. } => {
            successors += 1;
            let units = request.graph().in_units(node.exact_g.max(node.exact_h));
            fits &= successors <= MOST_SUCCESSORS && units <= MOST_UNITS;
        }
        Event::Expanded { .. } => successors = 0,
        _ => {}
    });
    fits && search.is_solved() && (1..=MOST_GENERATED).contains(&search.stats().generated)
}

fn request(graph: Arc<Graph>, method: &Method) -> GraphRequest {
    let ends = graph.usual_ends;
    GraphRequest::new(graph, ends, *method)
}

fn road(ends: [usize; 2], random: &mut Random) -> DraftEdge {
    let cost = 1 + random.below(DEAREST);
    let optimistic_cost = 1 + random.below(cost) as u64;
    DraftEdge { ends, cost: (random.below(4) > 0).then_some(cost as u64), optimistic_cost }
}

/// S, columns of two or three vertices, and G; and the lines that may join them.
fn grid(between: usize, random: &mut Random) -> (Vec<Vertex>, Vec<[usize; 2]>) {
    let columns = between.div_ceil(3);
    let mut heights = vec![1];
    heights.extend((0..columns).map(|it| (between + it) / columns));
    heights.push(1);
    let mut letters: Vec<char> = LETTERS.chars().take(between).collect();
    random.shuffle(&mut letters);
    let mut names = ['S'].into_iter().chain(letters).chain(['G']);
    let (mut vertices, mut lines, mut left) = (Vec::new(), Vec::new(), 0..0);
    // The whole graph fits a phone, unless its columns would be too close for the costs between them.
    let spacing = (350 / (columns + 1)).clamp(70, 110);
    for (x, height) in (0..).step_by(spacing).zip(heights) {
        let right = vertices.len()..vertices.len() + height;
        for (row, name) in (0..height as i32).zip(&mut names) {
            let place = Some((x, 100 * row - 50 * height as i32 + 150));
            vertices.push(Vertex { name: name.into(), h: None, place });
        }
        lines.extend(right.clone().skip(1).map(|below| [below - 1, below]));
        // Down the two columns, one step at a time on whichever is behind.
        let (mut a, mut b) = (0, 0);
        while a < left.len() && b < height {
            lines.push([left.start + a, right.start + b]);
            if (a + 1) * height <= (b + 1) * left.len() && a + 1 < left.len() || b + 1 == height {
                a += 1;
            } else {
                b += 1;
            }
        }
        left = right;
    }
    (vertices, lines)
}

fn listing(vertices: &[Vertex], roads: &[DraftEdge], method: &Method) -> Listing {
    let with_costs = |cost: fn(&DraftEdge) -> Option<u64>| {
        let edge = |road: &DraftEdge| {
            let ([from, to], cost) = (road.ends, Amount::whole(cost(road)?));
            Some(Edge { from, to, cost, is_one_way: false })
        };
        let edges = roads.iter().filter_map(edge).collect();
        Listing { vertices: vertices.into(), edges, ..Listing::default() }
    };
    let mut listing = with_costs(|road| road.cost);
    if method.options().algorithm.uses_heuristic() {
        let optimistic =
            request(Graph::of(&with_costs(|it| Some(it.optimistic_cost))).into(), method);
        for vertex in &mut listing.vertices {
            let cost =
                optimistic.graph().find(&vertex.name).ok().and_then(|it| optimistic.least_cost(it));
            vertex.h = cost.map(|it| Amount::whole(it as u64));
        }
    }
    listing
}

#[derive(Clone, Copy, Default)]
struct Seen {
    g: Option<f64>,
    f_on_open: Option<f64>,
}

/// How far a search is from the work that is wanted.
fn penalty(request: &GraphRequest, expansions: u32) -> u32 {
    let mut vertices = request.graph().vertices();
    if vertices.any(|it| request.least_cost(it).is_none()) {
        return u32::MAX;
    }
    let (mut search, has_ties) =
        (request.search(), request.method().options().algorithm.uses_ties());
    let mut seen = vec![Seen::default(); request.graph().vertices().len()];
    seen[request.start() as usize].g = Some(0.0);
    let (mut flaws, mut cheaper) = (0, 0u32);
    let ties = |seen: &[Seen], vertex: u32| {
        let f = seen[vertex as usize].f_on_open;
        u32::from(has_ties && f.is_some() && seen.iter().filter(|it| it.f_on_open == f).count() > 1)
    };
    search.observe(u64::MAX, &mut |event| match event {
        Event::Expanded { board: vertex, .. } => {
            flaws += ties(&seen, vertex);
            seen[vertex as usize].f_on_open = None;
        }
        Event::Generated { node, board: vertex, fate, .. } => {
            let known = &mut seen[vertex as usize];
            flaws += u32::from(known.g == Some(node.exact_g) || fate == Fate::Reopened);
            cheaper += u32::from(known.g.is_some_and(|it| node.exact_g < it));
            if fate.is_kept() {
                *known = Seen { g: Some(node.exact_g), f_on_open: Some(node.f) };
            }
        }
        _ => {}
    });
    let stats = search.stats();
    let [expanded, generated] = [stats.expanded, stats.generated].map(|it| it as u32);
    3 * expanded.abs_diff(expansions)
        + generated.abs_diff(3 * expansions)
        + 2 * cheaper.abs_diff(1 + expansions / 7)
        + flaws
        + ties(&seen, request.goal())
}
