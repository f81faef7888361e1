//! An adjacency matrix: a row for each vertex that edges leave, perhaps with names above it or beside it.

use super::listing::{Builder, loosely};
use super::tokens::quotation;
use super::{Amount, Line};
use crate::read::characters::plain;
use crate::refusal::{GraphFault, Refusal};

/// A title, the size and the names.
const MOST_LINES_ABOVE: usize = 3;

/// A line's number, and its entries.
pub type Row<'a> = (usize, Vec<&'a str>);

pub fn is_infinite(entry: &str) -> bool {
    let entry = loosely(entry);
    let word = entry.rsplit('.').next().unwrap_or_default();
    ["inf", "infinity", "∞", "oo", "none", "null", "maxsize", "maxvalue", "intmax"].contains(&word)
}

fn is_no_edge(entry: &str) -> bool {
    is_infinite(entry) || ["", "-", "x", "."].contains(&&loosely(entry)[..])
}

pub fn is_entry(entry: &str) -> bool {
    Amount::is_meant(entry) || is_no_edge(entry)
}

/// Vertices that are given no names are numbered from 0, as a program's indices are.
pub fn names(given: Option<Vec<&str>>, count: usize) -> Vec<String> {
    let name = |at: usize| given.as_ref().map_or_else(|| at.to_string(), |names| names[at].into());
    (0..count).map(name).collect()
}

pub fn add(rows: &[Row], names: &[String], graph: &mut Builder) -> Result<(), Refusal> {
    // Where infinity stands for "no edge", 0 is a cost like any other.
    let is_zero_an_edge = rows.iter().flat_map(|(_, row)| row).any(|it| is_infinite(it));
    for (from, (line, row)) in rows.iter().enumerate() {
        let mut add_row = || {
            if row.len() != rows.len() {
                return Err(Refusal::graph(GraphFault::NotSquare, ""));
            }
            graph.vertex(&names[from])?;
            for (to, entry) in row.iter().enumerate().filter(|it| !is_no_edge(it.1)) {
                let cost = Amount::read(entry)?;
                if cost != Amount::ZERO || is_zero_an_edge && from != to {
                    graph.edge([&names[from], &names[to]], cost, true)?;
                }
            }
            Ok(())
        };
        add_row().map_err(|it| it.at_line(*line))?;
    }
    graph.listing.join_opposites();
    Ok(())
}

fn cells(line: &str) -> Vec<&str> {
    let line = line.trim_matches([' ', '|', '[', ']']);
    let has = |separator: &char| line.chars().any(|it| plain(it) == *separator);
    let cells: Vec<&str> = match ['\t', ';', '|', ','].into_iter().find(has) {
        Some(separator) => line.split(|it| plain(it) == separator).map(str::trim).collect(),
        None => line.split_whitespace().collect(),
    };
    let unquoted = |cell| quotation(cell).map_or(cell, |(inside, _)| inside);
    cells.into_iter().map(unquoted).map(|it| it.trim_end_matches(':')).collect()
}

/// Whether a row only numbers the columns, from 0 or from 1. A cost is never in its corner.
fn is_numbering(row: &[&str], labels: usize) -> bool {
    let (corner, numbers) = row.split_at(labels);
    let counts_from = |first: usize| numbers.iter().zip(first..).all(|(it, n)| it.parse() == Ok(n));
    let could_be_an_edge = labels == 0 && row.len() == 3;
    !could_be_an_edge
        && !corner.iter().any(|it| Amount::is_meant(it) || is_infinite(it))
        && (counts_from(0) || counts_from(1))
}

fn is_header_of(header: &[&str], name: &str, size: usize) -> bool {
    (size..=size + 1).contains(&header.len())
        && !is_entry(name)
        && header.contains(&name)
        && !header.iter().any(|it| Amount::is_meant(it))
}

/// Returns whether the lines are a matrix.
pub fn read<'a>(lines: &[Line<'a>], graph: &mut Builder) -> Result<bool, Refusal> {
    if lines.last().is_none_or(|(_, text)| lines.len() > cells(text).len() + MOST_LINES_ABOVE) {
        return Ok(false);
    }
    let mut all: Vec<Row> = lines.iter().map(|&(number, text)| (number, cells(text))).collect();
    // A separator may end every line. In a square, though, that empty column is a vertex that no edge leads to.
    let width = all[all.len() - 1].1.len();
    if width > all.len() && all.iter().all(|(_, row)| row.last() == Some(&"")) {
        all.iter_mut().for_each(|(_, row)| _ = row.pop());
    }
    let last = &all[all.len() - 1].1;
    let is_empty = |it: &str| is_no_edge(it) || Amount::read(it) == Ok(Amount::ZERO);
    for labels in [1, 0] {
        let size = last.len().saturating_sub(labels);
        let Some((above, rows)) = all.split_at_checked(all.len().wrapping_sub(size)) else {
            continue;
        };
        let fits = |(place, (_, row)): (usize, &Row)| {
            // Three rows of three numbers are three edges, unless their diagonal is empty.
            row.len() == last.len()
                && row[labels..].iter().all(|it| is_entry(it))
                && (is_empty(row[labels + place])
                    || labels == 1
                        && above
                            .last()
                            .is_some_and(|(_, header)| is_header_of(header, row[0], size))
                    || size > 3 && labels == 0 && !row[size - 1].is_empty())
        };
        let is_data = |(_, row): &Row| match row[..] {
            [_, _, cost] if last.len() == 3 && Amount::is_meant(cost) => !is_numbering(row, labels),
            _ => {
                row.len() == last.len()
                    && row.iter().all(|it| is_entry(it))
                    && !is_numbering(row, labels)
            }
        };
        // `A 0 2` above `B 2 0` is two edges, unless a header says otherwise.
        let least_size = if labels == 1 && above.is_empty() { 3 } else { 2 };
        if size < least_size || above.iter().any(is_data) || !rows.iter().enumerate().all(fits) {
            continue;
        }
        let given = match above.last() {
            _ if labels == 1 => Some(rows.iter().map(|(_, row)| row[0]).collect()),
            Some((_, header)) if header.len() == size => Some(header.clone()),
            _ => None,
        };
        // The columns may stand in another order than the rows.
        let header = above.last().and_then(|(_, it)| it.get(it.len().checked_sub(size)?..));
        let column = |(_, row): &Row| header?.iter().position(|it| labels == 1 && *it == row[0]);
        let columns: Vec<usize> =
            rows.iter().map(column).collect::<Option<_>>().unwrap_or((0..size).collect());
        let in_order =
            |(line, row): &Row<'a>| (*line, columns.iter().map(|it| row[labels + it]).collect());
        let entries: Vec<Row> = rows.iter().map(in_order).collect();
        return add(&entries, &names(given, size), graph).map(|()| true);
    }
    let is_numbers =
        |(_, row): &&Row| row.len() > 3 && row[1..].iter().all(|it| Amount::is_meant(it));
    match all.iter().filter(is_numbers).collect::<Vec<_>>()[..] {
        [(line, _), _, ..] => Err(Refusal::graph(GraphFault::NotSquare, "").at_line(*line)),
        _ => Ok(false),
    }
}
