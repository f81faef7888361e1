//! Weighted graphs as people write them: a line for each edge, a program's dictionary or list, or an
//! adjacency matrix. Lines such as `h(A) = 5` may stand beside any of them.

mod amount;
mod edges;
mod listing;
mod literal;
mod matrix;
mod program;
mod statements;
mod tokens;

pub use amount::Amount;
pub use listing::{Edge, LONGEST_NAME, Listing, MOST_EDGES, Vertex, loosely};

use super::characters::{is_invisible, lines};
use crate::limits::check_file_length;
use crate::refusal::{GraphFault, Refusal};
use listing::Builder;

/// A line's number, and its text with no comment.
type Line<'a> = (usize, &'a str);

pub fn graph(text: &str) -> Result<Listing, Refusal> {
    check_file_length(text.len() as u64)?;
    let text = text.replace(is_invisible, "");
    let (mut graph, mut statements, mut others) = (Builder::default(), Vec::new(), Vec::new());
    let mut is_in_table_of_h = false;
    for (number, line) in (1..).zip(lines(&text)) {
        let (line, comment) = tokens::without_comment(line);
        graph.listing.notes.extend(comment.map(String::from));
        if statements::is_header_of_h(line) {
            is_in_table_of_h = true;
            continue;
        }
        if is_in_table_of_h && let Some(estimate) = statements::row_of_h(line) {
            statements.push((number, estimate.map_err(|it| it.at_line(number))?));
            continue;
        }
        is_in_table_of_h &= tokens::is_blank(line);
        match statements::read(line).map_err(|it| it.at_line(number))? {
            Some(found) => statements.extend(found.into_iter().map(|it| (number, it))),
            None if tokens::is_blank(line) => {}
            None => others.push((number, line)),
        }
    }
    if !program::read(&others, &mut graph)? && !matrix::read(&others, &mut graph)? {
        let stated = statements.iter().map(|(_, it)| it.name());
        edges::read(&others, stated.collect(), &mut graph)?;
    }
    statements::apply(statements, &mut graph)?;
    // One word alone is more likely a built-in graph's name, misspelled.
    if graph.listing.edges.is_empty()
        && matches!(graph.listing.vertices[..], [] | [Vertex { place: None, .. }])
    {
        return Err(Refusal::graph(GraphFault::Empty, ""));
    }
    Ok(graph.listing)
}
