//! Where to draw the vertices that the user has not placed: so that the distance between any two is near
//! the number of edges between them (stress majorization, after Gansner, Koren and North). The libraries
//! that draw graphs lay them out in layers, which suits no map, and cannot leave a vertex where it was put.

use super::{Graph, Vertex};
use crate::random::Random;

pub type Point = (i32, i32);

const ROUNDS: usize = 60;
/// The rounds of all the tries together visit about so many pairs.
const PAIRS_IN_ALL: usize = 1_500_000;
const MOST_TRIES: usize = 24;

#[derive(Clone, Copy, Default)]
struct Spot {
    x: f64,
    y: f64,
}

impl Spot {
    fn distance(self, other: Self) -> f64 {
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2)).sqrt()
    }

    /// Positive if this lies to the left of the line from `a` to `b`. It is the distance times the line's length.
    fn side(self, a: Self, b: Self) -> f64 {
        (b.x - a.x) * (self.y - a.y) - (b.y - a.y) * (self.x - a.x)
    }
}

pub(super) fn places(graph: &Graph) -> Vec<Point> {
    if let Some(all) = graph.pinned.iter().copied().collect() {
        return all;
    }
    let longest = graph.names.iter().map(|it| it.len()).max().unwrap_or(0).min(20);
    let edge_length = 95.0 + 4.0 * longest as f64;
    let (hops, count) = (hops(graph), graph.names.len());
    let mut random = Random::new(1);
    let attempt = |_| {
        let mut anywhere = || edge_length * random.below(1000) as f64 / 250.0;
        let begin = |pin: &Option<Point>| match *pin {
            Some((x, y)) => Spot { x: x.into(), y: y.into() },
            None => Spot { x: anywhere(), y: anywhere() },
        };
        let mut spots: Vec<Spot> = graph.pinned.iter().map(begin).collect();
        (0..ROUNDS).for_each(|_| relax(&mut spots, graph, &hops, edge_length));
        (clutter(&spots, graph, &hops, edge_length), spots)
    };
    let tries = (PAIRS_IN_ALL / (ROUNDS * count * count)).clamp(1, MOST_TRIES);
    let (_, mut spots) =
        (0..tries).map(attempt).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
    if graph.pinned.iter().all(Option::is_none) {
        turn(&mut spots, graph.usual_ends[0], &hops);
    }
    spots.iter().map(|it| (it.x.round() as i32, it.y.round() as i32)).collect()
}

/// The fewest edges between each two vertices, whichever way they point. Parts that no edge joins stand a
/// little apart.
fn hops(graph: &Graph) -> Vec<Vec<f64>> {
    let from = |first: Vertex| {
        let (mut hops, mut queue, mut next) = (vec![None; graph.names.len()], vec![first], 0);
        hops[first as usize] = Some(0.0);
        while let Some(&vertex) = queue.get(next) {
            let at = vertex as usize;
            for &(other, _) in graph.leaving[at].iter().chain(&graph.arriving[at]) {
                if hops[other as usize].is_none() {
                    hops[other as usize] = hops[at].map(|it| it + 1.0);
                    queue.push(other);
                }
            }
            next += 1;
        }
        let apart = 1.0 + (graph.names.len() as f64).sqrt() / 2.0;
        hops.into_iter().map(|it| it.unwrap_or(apart)).collect()
    };
    graph.vertices().map(from).collect()
}

/// Moves each free vertex to the mean of where the others would have it. Near ones count most.
fn relax(spots: &mut [Spot], graph: &Graph, hops: &[Vec<f64>], edge_length: f64) {
    for at in (0..spots.len()).filter(|&at| graph.pinned[at].is_none()) {
        let (mut sum, mut weights) = (Spot::default(), 0.0);
        for (other, &hop) in spots.iter().zip(&hops[at]).filter(|it| *it.1 > 0.0) {
            let weight = 1.0 / (hop * hop);
            let stretch = hop * edge_length / spots[at].distance(*other).max(0.01);
            sum.x += weight * (other.x + stretch * (spots[at].x - other.x));
            sum.y += weight * (other.y + stretch * (spots[at].y - other.y));
            weights += weight;
        }
        if weights > 0.0 {
            spots[at] = Spot { x: sum.x / weights, y: sum.y / weights };
        }
    }
}

/// Crossings, and edges that pass through a vertex; among equals, the stress.
fn clutter(spots: &[Spot], graph: &Graph, hops: &[Vec<f64>], edge_length: f64) -> f64 {
    let lines: Vec<_> =
        graph.edges().map(|it| (spots[it.from as usize], spots[it.to as usize])).collect();
    let mut faults = 0;
    for (at, &(a, b)) in lines.iter().enumerate() {
        let crosses = |&&(c, d): &&(Spot, Spot)| {
            c.side(a, b) * d.side(a, b) < 0.0 && a.side(c, d) * b.side(c, d) < 0.0
        };
        let length = a.distance(b);
        let is_on_it = |it: &&Spot| {
            it.distance(a).max(it.distance(b)) < 0.9 * length && it.side(a, b).abs() < 20.0 * length
        };
        faults +=
            lines[..at].iter().filter(crosses).count() + 3 * spots.iter().filter(is_on_it).count();
    }
    let pairs =
        spots.iter().zip(hops).flat_map(|(a, row)| spots.iter().zip(row).map(move |it| (a, it)));
    let strain = |(a, (b, &hop)): (&Spot, (&Spot, &f64))| {
        (a.distance(*b) / edge_length - hop).powi(2) / hop.max(1.0).powi(2)
    };
    faults as f64 + pairs.map(strain).sum::<f64>() / spots.len() as f64
}

/// Puts the start on the left, and the vertex farthest from it on the right.
fn turn(spots: &mut [Spot], start: Vertex, hops: &[Vec<f64>]) {
    let from_start = spots.iter().zip(&hops[start as usize]);
    let far = from_start.max_by(|a, b| a.1.total_cmp(b.1)).map(|it| *it.0).unwrap_or_default();
    let origin = spots[start as usize];
    let length = origin.distance(far).max(0.01);
    let (cos, sin) = ((far.x - origin.x) / length, (far.y - origin.y) / length);
    for spot in spots {
        let (x, y) = (spot.x - origin.x, spot.y - origin.y);
        *spot = Spot { x: x * cos + y * sin, y: y * cos - x * sin };
    }
}
