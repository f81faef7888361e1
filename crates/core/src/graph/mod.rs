//! A weighted graph, the second kind of problem.
//!
//! Vertices are numbered in the order of their names, so that is the order of successors and of ties. Costs and
//! estimates are whole numbers of one small unit, so sums are exact: 0.1 + 0.2 ties with 0.3.

pub mod audit;
mod built_in;
pub mod editing;
mod layout;
mod reply;
mod request;
mod search;

use std::cell::RefCell;
use std::fmt;
use std::sync::{Arc, OnceLock};

pub use built_in::BuiltIn;
pub use layout::Point;
pub use reply::{AuditReply, Reply};
pub use request::{Estimates, GraphRequest};
pub use search::GraphSearch;

use crate::names::Named;
use crate::number::{sort_by, sort_by_key};
use crate::read::graph::{Amount, Listing, graph, loosely};
use crate::read::only;
use crate::refusal::{GraphFault, Refusal};

/// The name of the option.
pub const KEY: &str = "graph";
/// The page takes no more than it can draw, and put in a link.
pub const MOST_VERTICES_ON_PAGE: usize = 100;
pub const MOST_EDGES_ON_PAGE: usize = 500;
pub const MOST_BYTES_ON_PAGE: usize = 20 * 1024;
/// A float holds every whole number up to twice this.
const MOST_UNITS: f64 = (1u64 << 52) as f64;

pub type Vertex = u32;

/// One way of an edge: the vertex at its other end, and its cost in units.
type Neighbour = (Vertex, f64);

pub struct Graph {
    /// As it was given. For a built-in graph, that is its name.
    text: Box<str>,
    pub built_in: Option<BuiltIn>,
    names: Vec<String>,
    leaving: Vec<Vec<Neighbour>>,
    arriving: Vec<Vec<Neighbour>>,
    /// In units. Empty if the text gives none; one that it leaves out is 0.
    h: Vec<f64>,
    /// How many units make a cost of 1.
    units: f64,
    /// The start and the goal where none are given.
    pub usual_ends: [Vertex; 2],
    /// Whether the text names each of those.
    pub names_ends: [bool; 2],
    pinned: Vec<Option<Point>>,
    places: OnceLock<Vec<Point>>,
}

/// As it is drawn. Of two that join the same vertices the same way, only the cheaper counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    pub from: Vertex,
    pub to: Vertex,
    pub cost: f64,
    pub is_one_way: bool,
}

impl Graph {
    /// From a graph's text, or a built-in graph's name.
    pub fn read(text: &str) -> Result<Arc<Self>, Refusal> {
        let built_in = BuiltIn::from_name(text);
        let listing = graph(built_in.map_or(text, |it| it.text()))?;
        let text = built_in.map_or(text, |it| it.name()).into();
        Ok(Arc::new(Self { text, built_in, ..Self::of(&listing) }))
    }

    /// The same, within the page's limits.
    pub fn read_for_page(text: &str) -> Result<Arc<Self>, Refusal> {
        let too_large = Refusal::graph(GraphFault::TooLargeForThePage, "");
        if text.len() > MOST_BYTES_ON_PAGE {
            return Err(too_large);
        }
        let graph = Self::read_again(text)?;
        let fits = graph.names.len() <= MOST_VERTICES_ON_PAGE
            && graph.edges().count() <= MOST_EDGES_ON_PAGE;
        if fits { Ok(graph) } else { Err(too_large) }
    }

    /// The page names one graph for each thing that it draws and with each step of the stage. The last few are
    /// kept, so that none is read and laid out again.
    fn read_again(text: &str) -> Result<Arc<Self>, Refusal> {
        const MOST_KEPT: usize = 6;
        thread_local!(static KEPT: RefCell<Vec<Arc<Graph>>> = RefCell::default());
        KEPT.with_borrow_mut(|kept| {
            let known = kept.iter().position(|it| it.text() == text).map(|at| kept.remove(at));
            let graph = known.map_or_else(|| Self::read(text), Ok)?;
            if text.len() <= MOST_BYTES_ON_PAGE {
                kept.truncate(MOST_KEPT);
                kept.insert(0, graph.clone());
            }
            Ok(graph)
        })
    }

    /// It has no text, so it cannot be sent to another thread of the page.
    pub(crate) fn of(listing: &Listing) -> Self {
        let mut sorted: Vec<_> = listing.vertices.iter().enumerate().collect();
        sort_by(&mut sorted, |a, b| a.1.name.cmp(&b.1.name));
        let mut numbers = vec![0; sorted.len()];
        for (number, (listed, _)) in (0..).zip(&sorted) {
            numbers[*listed] = number;
        }
        let units = units(listing);
        let in_units = |amount: Amount| (amount.value() * units).round();
        let [mut leaving, mut arriving] = [(); 2].map(|()| vec![Vec::new(); sorted.len()]);
        for edge in &listing.edges {
            let (from, to, cost) = (numbers[edge.from], numbers[edge.to], in_units(edge.cost));
            let mut add = |from: Vertex, to: Vertex| {
                leaving[from as usize].push((to, cost));
                arriving[to as usize].push((from, cost));
            };
            add(from, to);
            if !edge.is_one_way {
                add(to, from);
            }
        }
        for neighbours in leaving.iter_mut().chain(&mut arriving) {
            sort_by_key(neighbours, |&(vertex, cost): &Neighbour| (vertex, cost.to_bits()));
            neighbours.dedup_by_key(|neighbour| neighbour.0);
        }
        let has_h = listing.vertices.iter().any(|it| it.h.is_some());
        let h = sorted.iter().map(|it| it.1.h.map_or(0.0, in_units));
        Self {
            text: "".into(),
            built_in: None,
            names: sorted.iter().map(|it| it.1.name.clone()).collect(),
            leaving,
            arriving,
            h: if has_h { h.collect() } else { Vec::new() },
            units,
            usual_ends: usual_ends(listing).map(|listed| numbers[listed]),
            names_ends: listing.ends.map(|it| it.is_some()),
            pinned: sorted.iter().map(|it| it.1.place).collect(),
            places: OnceLock::new(),
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn vertices(&self) -> std::ops::Range<Vertex> {
        0..self.names.len() as Vertex
    }

    /// As in links and replies.
    pub fn name(&self, vertex: Vertex) -> &str {
        &self.names[vertex as usize]
    }

    /// As people see it. Only a built-in graph has other names in the language with this tag.
    pub fn name_in(&self, vertex: Vertex, tag: &str) -> &str {
        let translation = self.translations().iter().find(|it| it.0 == tag);
        translation.map_or(self.name(vertex), |(_, names)| names[vertex as usize])
    }

    fn translations(&self) -> &'static [(&'static str, &'static [&'static str])] {
        self.built_in.map_or(&[], BuiltIn::translations)
    }

    /// By its name in any language, or by any spelling of it that no other vertex has.
    pub fn find(&self, name: &str) -> Result<Vertex, Refusal> {
        if let Ok(at) = self.names.binary_search_by(|it| it.as_str().cmp(name)) {
            return Ok(at as Vertex);
        }
        let wanted = loosely(name);
        let is_called = |&vertex: &Vertex| {
            let others = self.translations().iter().map(|(_, names)| names[vertex as usize]);
            others.chain([self.name(vertex)]).any(|it| loosely(it) == wanted)
        };
        only(self.vertices().filter(is_called))
            .ok_or_else(|| Refusal::graph(GraphFault::UnknownName, name))
    }

    /// What the edge from one to the other costs, if there is one.
    pub fn cost(&self, from: Vertex, to: Vertex) -> Option<f64> {
        let neighbours = &self.leaving[from as usize];
        let at = neighbours.binary_search_by_key(&to, |neighbour| neighbour.0).ok()?;
        Some(neighbours[at].1 / self.units)
    }

    /// Whether the way back costs the same.
    pub fn is_two_way(&self, [from, to]: [Vertex; 2]) -> bool {
        self.cost(from, to) == self.cost(to, from)
    }

    pub fn edges(&self) -> impl Iterator<Item = Edge> {
        self.vertices().flat_map(move |from| {
            self.leaving[from as usize].iter().filter_map(move |&(to, units)| {
                let cost = units / self.units;
                let is_one_way = !self.is_two_way([from, to]);
                (is_one_way || from <= to).then_some(Edge { from, to, cost, is_one_way })
            })
        })
    }

    /// A cost or an estimate as the whole number that the search works with.
    pub fn in_units(&self, amount: f64) -> f64 {
        amount * self.units
    }

    /// Where each vertex is drawn. Its time grows with the square of their number.
    pub fn places(&self) -> &[Point] {
        self.places.get_or_init(|| layout::places(self))
    }
}

impl fmt::Debug for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}

/// How many units make 1: the fewest with which every cost and estimate is a whole number of them. If sums
/// would then be too large for a float to hold exactly, it is a power of ten, and amounts are rounded at about
/// the fifteenth digit of their total.
fn units(listing: &Listing) -> f64 {
    let estimates = listing.vertices.iter().filter_map(|it| it.h);
    let mut amounts = listing.edges.iter().map(|it| it.cost).chain(estimates);
    let most = MOST_UNITS / amounts.clone().map(Amount::value).sum::<f64>().max(1.0);
    let exact = amounts.try_fold(1, |units, amount| amount.common_denominator(units));
    let powers = std::iter::successors(Some(1.0), |power| Some(power * 10.0));
    let rounded = || powers.take_while(|&it| it <= most).last().unwrap_or(1.0);
    exact.map(|it| it as f64).filter(|&it| it <= most).unwrap_or_else(rounded)
}

/// Those that the text names. Otherwise S, or the first vertex; and the one whose h is 0, G, or the last.
fn usual_ends(Listing { vertices, ends: [start, goal], .. }: &Listing) -> [usize; 2] {
    let called = |names: [&str; 2]| {
        vertices.iter().position(|it| names.iter().any(|name| it.name.eq_ignore_ascii_case(name)))
    };
    let start = start.or(called(["s", "start"])).unwrap_or(0);
    let with_zero = |&at: &usize| at != start && vertices[at].h == Some(Amount::ZERO);
    let last = (0..vertices.len()).rfind(|&at| at != start).unwrap_or(0);
    let named_goal = called(["g", "goal"]);
    let by_h = named_goal.filter(with_zero).or((0..vertices.len()).find(with_zero));
    [start, goal.or(by_h).or(named_goal).unwrap_or(last)]
}
