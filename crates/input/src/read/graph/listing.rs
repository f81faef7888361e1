//! A graph as its text lists it, and that text written anew.

use std::collections::HashMap;
use std::fmt;

use super::Amount;
use super::tokens::quoted;
use crate::read::plain;
use crate::refusal::{GraphFault, Refusal, printable};

pub const MOST_EDGES: usize = 1_000_000;
/// In characters.
pub const LONGEST_NAME: usize = 60;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listing {
    /// Titles and comments.
    pub notes: Vec<String>,
    /// In order of first mention. Edges and ends go by places in this list.
    pub vertices: Vec<Vertex>,
    pub edges: Vec<Edge>,
    /// The start and the goal, if the text names them.
    pub ends: [Option<usize>; 2],
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Vertex {
    pub name: String,
    pub h: Option<Amount>,
    /// Where it is drawn, if that is not left to the layout.
    pub place: Option<(i32, i32)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    pub cost: Amount,
    pub is_one_way: bool,
}

/// A name with no regard to case, width, spaces or underscores.
pub fn loosely(name: &str) -> String {
    plain(name).replace([' ', '_'], "").to_lowercase()
}

/// Names that have the same key are twins: one may be a slip for the other.
pub(super) fn twin_key(name: &str) -> String {
    loosely(name).replace(['.', '。'], "")
}

impl Listing {
    /// Two one-way edges of the same cost, there and back, become one two-way edge.
    pub fn join_opposites(&mut self) {
        let mut unpaired: HashMap<(usize, usize), usize> = HashMap::new();
        let mut joined: Vec<Edge> = Vec::new();
        for edge in self.edges.drain(..) {
            match unpaired.get(&(edge.to, edge.from)) {
                Some(&back) if joined[back].cost == edge.cost => joined[back].is_one_way = false,
                _ => {
                    unpaired.insert((edge.from, edge.to), joined.len());
                    joined.push(edge);
                }
            }
        }
        self.edges = joined;
    }
}

/// A line for each edge, then for each h, and then for each place.
impl fmt::Display for Listing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut spellings = HashMap::<_, usize>::new();
        self.vertices.iter().for_each(|it| *spellings.entry(twin_key(&it.name)).or_default() += 1);
        let written = |name: &str| quoted(name, spellings[&twin_key(name)] > 1);
        let names: Vec<String> = self.vertices.iter().map(|it| written(&it.name)).collect();
        let mut is_joined = vec![false; names.len()];
        for note in &self.notes {
            writeln!(f, "# {note}")?;
        }
        for &Edge { from, to, cost, is_one_way } in &self.edges {
            let arrow = if is_one_way { " ->" } else { "" };
            writeln!(f, "{}{arrow} {} {cost}", names[from], names[to])?;
            (is_joined[from], is_joined[to]) = (true, true);
        }
        for ((name, vertex), is_joined) in names.iter().zip(&self.vertices).zip(is_joined) {
            if !is_joined && vertex.place.is_none() {
                writeln!(f, "{name}")?;
            }
            if let Some(h) = vertex.h {
                writeln!(f, "h({name}) = {h}")?;
            }
        }
        for (key, end) in ["start", "goal"].into_iter().zip(self.ends) {
            if let Some(end) = end {
                writeln!(f, "{key} = {}", names[end])?;
            }
        }
        for (name, vertex) in names.iter().zip(&self.vertices) {
            if let Some((x, y)) = vertex.place {
                writeln!(f, "at({name}) = {x} {y}")?;
            }
        }
        Ok(())
    }
}

/// A listing while it is read.
#[derive(Default)]
pub(super) struct Builder {
    pub listing: Listing,
    pub is_from_program: bool,
    places: HashMap<String, usize>,
    /// By [`loosely`], with `None` for several. It is made when a name is first not found as it is written.
    loose_places: Option<HashMap<String, Option<usize>>>,
}

impl Builder {
    pub fn has(&self, name: &str) -> bool {
        self.places.contains_key(name)
    }

    /// The vertex's place in the listing. It is added if it is new.
    pub fn vertex(&mut self, name: &str) -> Result<usize, Refusal> {
        if let Some(&known) = self.places.get(name) {
            return Ok(known);
        }
        if name.trim().is_empty() {
            return Err(Refusal::graph(GraphFault::NotAnEdge, name));
        }
        if name.chars().nth(LONGEST_NAME).is_some() {
            return Err(Refusal::graph(GraphFault::NameTooLong, name));
        }
        // Names that are shown alike are one vertex.
        let shown: String = name.trim().chars().map(printable).collect();
        if shown != name {
            return self.vertex(&shown);
        }
        let place = self.places.len();
        self.listing.vertices.push(Vertex { name: shown, ..Vertex::default() });
        self.places.insert(name.into(), place);
        Ok(place)
    }

    /// The place of a vertex that is listed already, by its name or a loose spelling of that.
    pub fn known(&mut self, name: &str) -> Result<usize, Refusal> {
        let loose = || {
            let all = self.loose_places.get_or_insert_with(|| {
                let mut all = HashMap::new();
                for (place, vertex) in self.listing.vertices.iter().enumerate() {
                    let entry = all.entry(loosely(&vertex.name));
                    entry.and_modify(|it| *it = None).or_insert(Some(place));
                }
                all
            });
            *all.get(&loosely(name))?
        };
        let found = self.places.get(name).copied().or_else(loose);
        found.ok_or_else(|| Refusal::graph(GraphFault::UnknownName, name))
    }

    pub fn edge(&mut self, ends: [&str; 2], cost: Amount, is_one_way: bool) -> Result<(), Refusal> {
        if self.listing.edges.len() == MOST_EDGES {
            return Err(Refusal::graph(GraphFault::TooManyEdges, ""));
        }
        let (from, to) = (self.vertex(ends[0])?, self.vertex(ends[1])?);
        self.listing.edges.push(Edge { from, to, cost, is_one_way });
        Ok(())
    }

    pub fn estimate(&mut self, name: &str, h: Amount) -> Result<(), Refusal> {
        let place = self.known(name)?;
        match self.listing.vertices[place].h.replace(h) {
            Some(earlier) if earlier != h => Err(Refusal::graph(GraphFault::TwoEstimates, name)),
            _ => Ok(()),
        }
    }
}
