//! A graph as a program holds it: a dictionary of neighbours, a list of edges or a matrix, and perhaps a
//! dictionary of estimates. The rest of the program is passed over.

use super::listing::Builder;
use super::literal::{self, Kind, Literal, Value};
use super::matrix::{self, Row};
use super::{Amount, Line};
use crate::refusal::{GraphFault, Refusal};

const NAMES_OF_H: [&str; 5] = ["heur", "sld", "straight", "estim", "启发"];

enum Form<'a> {
    /// With the vertices that are keys, which may have no edge.
    Edges {
        keys: Vec<&'a str>,
        edges: Vec<Listed<'a>>,
        are_one_way: bool,
    },
    Matrix(Vec<Row<'a>>),
}

struct Listed<'a> {
    line: usize,
    ends: [&'a str; 2],
    cost: Option<&'a str>,
}

/// Returns whether the lines hold such a graph.
pub fn read(lines: &[Line], graph: &mut Builder) -> Result<bool, Refusal> {
    if !lines.iter().any(|(_, text)| text.contains(['{', '[']) || text.contains("dict(")) {
        return Ok(false);
    }
    let (literals, broken) = literal::all(lines);
    let mut graphs = literals.iter().filter_map(|it| Some((it, form(it)?)));
    let first = graphs.next();
    if let Some(line) =
        broken.filter(|&line| first.as_ref().is_none_or(|it| line <= it.0.value.line))
    {
        return Err(Refusal::graph(GraphFault::BrokenLiteral, "").at_line(line));
    }
    let Some((_, form)) = first else { return Ok(false) };
    if let Some((second, _)) = graphs.find(|(_, form)| has_costs_and_names(form)) {
        return Err(Refusal::graph(GraphFault::TwoGraphs, "").at_line(second.value.line));
    }
    graph.is_from_program = true;
    match form {
        Form::Edges { keys, edges, are_one_way } => {
            keys.into_iter().try_for_each(|key| graph.vertex(key).map(drop))?;
            for Listed { line, ends, cost } in edges {
                let cost = cost.map_or(Ok(Amount::ONE), Amount::read);
                cost.and_then(|it| graph.edge(ends, it, are_one_way))
                    .map_err(|it| it.at_line(line))?;
            }
            if are_one_way {
                graph.listing.join_opposites();
            }
        }
        Form::Matrix(rows) => {
            let is_names = |list: &&Value| {
                let is_text = |it: &Value| matches!(it.kind, Kind::Text(_));
                list.items().is_some_and(|it| it.len() == rows.len() && it.iter().all(is_text))
            };
            let names = literals.iter().map(|it| &it.value).find(is_names).and_then(Value::words);
            let names = matrix::names(names, rows.len());
            matrix::add(&rows, &names, graph)?;
            let list =
                literals.iter().filter(|it| is_named_as_h(it)).find_map(|it| it.value.items());
            for (name, h) in names.iter().zip(list.unwrap_or_default()) {
                add_estimate(name, h, graph)?;
            }
        }
    }
    for [name, h] in estimates(&literals).unwrap_or_default() {
        add_estimate(name.word().unwrap_or_default(), h, graph)?;
    }
    Ok(true)
}

fn add_estimate(name: &str, h: &Value, graph: &mut Builder) -> Result<(), Refusal> {
    let amount = Amount::read(h.word().unwrap_or_default());
    amount.and_then(|it| graph.estimate(name, it)).map_err(|it| it.at_line(h.line))
}

fn is_named_as_h(Literal { lead, .. }: &Literal) -> bool {
    let is_h = |part: &str| part.trim_end_matches(|it: char| it.is_ascii_digit()) == "h";
    lead.split([' ', '_', '.']).any(is_h) || NAMES_OF_H.iter().any(|it| lead.contains(it))
}

/// A dictionary of numbers: one that is named as an h is, or else the first that has several.
fn estimates<'a, 'b>(literals: &'b [Literal<'a>]) -> Option<&'b [[Value<'a>; 2]]> {
    let is_estimate = |[key, value]: &[Value; 2]| key.word().and(value.word()).is_some();
    let has_number = |[_, value]: &[Value; 2]| value.word().is_some_and(Amount::is_meant);
    let all = literals.iter().filter_map(|it| Some((is_named_as_h(it), it.value.entries()?)));
    let mut all = all.filter(|(_, it)| it.iter().all(is_estimate) && it.iter().any(has_number));
    let named = all.clone().find(|(is_named, _)| *is_named);
    named.or_else(|| all.find(|(_, it)| it.len() > 1 && it.iter().all(has_number))).map(|it| it.1)
}

/// A table of places or of moves can look like a graph too, but not like this.
fn has_costs_and_names(form: &Form) -> bool {
    let is_weighted = |it: &Listed| it.cost.is_some() && !Amount::is_meant(it.ends[1]);
    matches!(form, Form::Edges { edges, .. } if edges.len() > 1 && edges.iter().all(is_weighted))
}

fn form<'a>(Literal { value, lead }: &Literal<'a>) -> Option<Form<'a>> {
    let Some(entries) = value.entries() else { return of_rows(value.items()?) };
    let (mut keys, mut edges) = (Vec::new(), Vec::new());
    for [key, value] in entries {
        if let (Some(&[from, to]), Some(cost)) = (key.words().as_deref(), value.word()) {
            edges.push(Listed { line: value.line, ends: [from, to], cost: Some(cost) });
            continue;
        }
        let from = key.word()?;
        keys.push(from);
        let edge = |line, (to, cost)| Listed { line, ends: [from, to], cost };
        match &value.kind {
            Kind::Map(neighbours) => {
                for [to, cost] in neighbours {
                    let amount = cost.word().or_else(|| weight(cost))?;
                    edges.push(edge(cost.line, (to.word()?, Some(amount))));
                }
            }
            Kind::List(neighbours) => {
                for item in neighbours {
                    edges.push(edge(item.line, neighbour(item)?));
                }
            }
            Kind::Bare("None" | "null") => {}
            _ => return None,
        }
    }
    let are_one_way = !lead.contains("undirected");
    (!edges.is_empty()).then_some(Form::Edges { keys, edges, are_one_way })
}

/// Of `{'weight': 3}`, as NetworkX has it.
fn weight<'a>(attributes: &Value<'a>) -> Option<&'a str> {
    let is_weight = |[key, _]: &&[Value; 2]| matches!(key.word(), Some("weight" | "cost"));
    attributes.entries()?.iter().find(is_weight)?[1].word()
}

/// `'B'`, `('B', 3)`, `(3, 'B')` or `{'B': 3}`.
fn neighbour<'a>(item: &Value<'a>) -> Option<(&'a str, Option<&'a str>)> {
    let pair = item.items().or(item.entries().map(<[_]>::as_flattened));
    match pair {
        Some([Value { kind: Kind::Bare(cost), .. }, Value { kind: Kind::Text(to), .. }])
            if Amount::is_meant(cost) =>
        {
            Some((to, Some(cost)))
        }
        Some([to, cost]) => Some((to.word()?, Some(cost.word()?))),
        _ => Some((item.word()?, None)),
    }
}

/// A matrix, or edges that are each `(from, to, cost)`.
fn of_rows<'a>(items: &[Value<'a>]) -> Option<Form<'a>> {
    let rows: Vec<Row> =
        items.iter().map(|it| Some((it.line, it.words()?))).collect::<Option<_>>()?;
    let is_zero = |(at, (_, row)): (usize, &Row)| {
        row.get(at)
            .is_some_and(|it| matrix::is_infinite(it) || Amount::read(it) == Ok(Amount::ZERO))
    };
    let are_triples = rows.iter().all(|(_, row)| row.len() == 3 && Amount::is_meant(row[2]));
    let are_numbers = rows.iter().flat_map(|(_, row)| row).all(|it| matrix::is_entry(it));
    let has_empty_diagonal = rows.iter().enumerate().all(is_zero);
    if rows.len() > 1 && are_numbers && (has_empty_diagonal || rows[0].1.len() > 3) {
        return Some(Form::Matrix(rows));
    }
    if rows.is_empty() || !are_triples {
        return None;
    }
    let edge =
        |(line, row): &Row<'a>| Listed { line: *line, ends: [row[0], row[1]], cost: Some(row[2]) };
    Some(Form::Edges {
        keys: Vec::new(),
        edges: rows.iter().map(edge).collect(),
        are_one_way: false,
    })
}
