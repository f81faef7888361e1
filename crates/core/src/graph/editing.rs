//! Changes that are made on the drawing. Each gives a new text, so the text is the only truth.

use super::{Graph, Point, Vertex};
use crate::read::graph::{Amount, Edge, Listing, Vertex as Listed, graph};
use crate::refusal::{GraphFault, Refusal};

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Add(String, Point),
    Move(Vertex, Point),
    Rename(Vertex, String),
    Estimate(Vertex, Option<Amount>),
    Remove(Vertex),
    /// It takes the place of any edge that leads the same way, and for a two-way edge of any that leads back.
    Join {
        ends: [Vertex; 2],
        cost: Amount,
        is_one_way: bool,
    },
    /// Leaves only a one-way edge, the other way.
    Reverse([Vertex; 2]),
    /// Both ways, unless the edge is one-way.
    RemoveEdge([Vertex; 2]),
    /// Leaves every place to the layout again.
    Arrange,
}

impl Graph {
    /// With the names of the language that has this tag. Each vertex's index in it comes second.
    fn listing(&self, tag: &str) -> (Listing, Vec<usize>) {
        let mut listing =
            graph(self.built_in.map_or(self.text(), |it| it.text())).unwrap_or_default();
        let mut indices = vec![0; listing.vertices.len()];
        for (index, listed) in listing.vertices.iter_mut().enumerate() {
            if let Ok(vertex) = self.find(&listed.name) {
                (indices[vertex as usize], listed.name) = (index, self.name_in(vertex, tag).into());
            }
        }
        (listing, indices)
    }

    /// The text to edit: a built-in graph is spelled out.
    pub fn source(&self, tag: &str) -> String {
        if self.built_in.is_some() { self.listing(tag).0.to_string() } else { self.text().into() }
    }

    /// As the text has them: an edge's cost, and a vertex's h. Neither has been rounded.
    pub fn written_cost(&self, ends: [Vertex; 2]) -> Option<Amount> {
        let (listing, indices) = self.listing("");
        let [from, to] = ends.map(|it| indices[it as usize]);
        let edges = listing.edges.iter().filter(|it| leads(it, from, to));
        edges.map(|it| it.cost).min_by(|a, b| a.value().total_cmp(&b.value()))
    }

    pub fn written_h(&self, vertex: Vertex) -> Option<Amount> {
        let (listing, indices) = self.listing("");
        listing.vertices[indices[vertex as usize]].h
    }

    /// Every vertex is pinned where it is drawn, so that an edit moves no other.
    pub fn edited(&self, edit: Edit, tag: &str) -> Result<String, Refusal> {
        let (mut listing, indices) = self.listing(tag);
        listing.join_opposites();
        let at = |vertex: Vertex| indices[vertex as usize];
        for (&index, &point) in indices.iter().zip(self.places()) {
            listing.vertices[index].place = (edit != Edit::Arrange).then_some(point);
        }
        match edit {
            Edit::Add(name, point) => {
                listing.vertices.push(Listed { name, h: None, place: Some(point) })
            }
            Edit::Move(vertex, point) => listing.vertices[at(vertex)].place = Some(point),
            Edit::Rename(vertex, name) => return renamed(listing, at(vertex), name.trim()),
            Edit::Estimate(vertex, h) => listing.vertices[at(vertex)].h = h,
            Edit::Remove(vertex) => remove(&mut listing, at(vertex)),
            Edit::Join { ends, cost, is_one_way } => {
                join(&mut listing, ends.map(at), cost, is_one_way)
            }
            Edit::Reverse(ends @ [from, to]) => {
                let cost = self.written_cost(ends).unwrap_or(Amount::ONE);
                listing.edges.retain(|it| !leads(it, at(from), at(to)));
                join(&mut listing, [at(to), at(from)], cost, true);
            }
            Edit::RemoveEdge(ends) => {
                listing.edges.retain(|it| !is_along(it, ends.map(at), !self.is_two_way(ends)));
            }
            Edit::Arrange => {}
        }
        Ok(listing.to_string())
    }
}

fn leads(edge: &Edge, from: usize, to: usize) -> bool {
    (edge.from, edge.to) == (from, to) || !edge.is_one_way && (edge.to, edge.from) == (from, to)
}

/// Whether it leads from the first vertex to the second or, unless `is_one_way`, back.
fn is_along(edge: &Edge, [from, to]: [usize; 2], is_one_way: bool) -> bool {
    leads(edge, from, to) || !is_one_way && leads(edge, to, from)
}

fn join(listing: &mut Listing, [from, to]: [usize; 2], cost: Amount, is_one_way: bool) {
    let is_replaced = |it: &Edge| is_along(it, [from, to], is_one_way);
    let index = listing.edges.iter().position(is_replaced).unwrap_or(listing.edges.len());
    listing.edges.retain(|it| !is_replaced(it));
    listing.edges.insert(index, Edge { from, to, cost, is_one_way });
}

fn renamed(mut listing: Listing, index: usize, name: &str) -> Result<String, Refusal> {
    listing.vertices[index].name.clear();
    if listing.vertices.iter().any(|it| it.name == name) {
        return Err(Refusal::graph(GraphFault::NameTaken, name));
    }
    listing.vertices[index].name = name.into();
    let text = listing.to_string();
    match graph(&text) {
        Ok(read) if read.vertices.iter().any(|it| it.name == name) => Ok(text),
        Err(Refusal::AtLine(_, cause)) => Err(*cause),
        _ => Err(Refusal::graph(GraphFault::NameTaken, name)),
    }
}

fn remove(listing: &mut Listing, index: usize) {
    let moved = |other: usize| other - usize::from(other > index);
    listing.vertices.remove(index);
    listing.edges.retain(|it| it.from != index && it.to != index);
    for edge in &mut listing.edges {
        (edge.from, edge.to) = (moved(edge.from), moved(edge.to));
    }
    listing.ends = listing.ends.map(|end| end.filter(|&it| it != index).map(moved));
}
