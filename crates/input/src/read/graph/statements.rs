//! What a line may say of one vertex: `h(A) = 5`, `at(A) = 120 40`, `start = A` or `goal = G`.

use super::Amount;
use super::listing::{Builder, loosely};
use super::tokens::{Token, is_gap, is_separator, quotation, tokens};
use crate::read::characters::plain;
use crate::refusal::{GraphFault, Refusal};

/// How far from the origin a vertex may be drawn, along each axis.
const FARTHEST: i32 = 100_000;
const NAMES_OF_ENDS: [[&str; 2]; 2] = [["start", "起点"], ["goal", "终点"]];

const NAMES_OF_VERTICES: [&str; 9] =
    ["node", "vertex", "state", "city", "name", "节点", "结点", "顶点", "城市"];

pub enum Statement<'a> {
    Estimate(&'a str, Amount),
    Place(&'a str, (i32, i32)),
    /// 0 for the start, and 1 for the goal.
    End(&'a str, usize),
}

impl<'a> Statement<'a> {
    pub fn name(&self) -> &'a str {
        let (Self::Estimate(name, _) | Self::Place(name, _) | Self::End(name, _)) = self;
        name
    }
}

/// `None` if the line is of another kind.
pub fn read(line: &str) -> Result<Option<Vec<Statement<'_>>>, Refusal> {
    let line = line.trim_matches(is_gap);
    // A spreadsheet may have put its cell in quotation marks.
    let line = quotation(line).filter(|(_, after)| after.is_empty()).map_or(line, |it| it.0);
    if let Some((name, rest)) = split_call("at", line) {
        let number =
            |word: &str| word.parse().ok().filter(|it| (-FARTHEST..=FARTHEST).contains(it));
        let words = rest.split(is_gap).filter(|it| !it.is_empty());
        return match words.map(number).collect::<Vec<_>>()[..] {
            [Some(x), Some(y)] => Ok(Some(vec![Statement::Place(name, (x, y))])),
            _ => Err(Refusal::graph(GraphFault::NotANumber, rest)),
        };
    }
    let (mut estimates, mut rest) = (Vec::new(), line);
    while let Some((name, after)) = split_call("h", rest) {
        let is_next = |&(at, symbol): &(usize, char)| {
            is_gap(symbol)
                && split_call("h", after[at + symbol.len_utf8()..].trim_start()).is_some()
        };
        let (number, others) = after
            .split_at(after.char_indices().take(60).find(is_next).map_or(after.len(), |it| it.0));
        // In a program, `h[node] = distance(node, goal)` is no statement.
        if !Amount::is_meant(number) && number.contains(['(', '[']) {
            return Ok(None);
        }
        estimates.push(Statement::Estimate(name, Amount::read(number)?));
        rest = others.trim_start_matches(is_gap);
    }
    Ok(if estimates.is_empty() { start_or_goal(line).map(|it| vec![it]) } else { Some(estimates) })
}

/// Such as `Node, h`, above a spreadsheet's column of estimates.
pub fn is_header_of_h(line: &str) -> bool {
    let Some((nodes, h)) = line.trim_matches(is_gap).split_once(is_gap) else { return false };
    if line.len() >= 60 {
        return false;
    }
    let [nodes, h] = [nodes, h.trim_matches(is_gap)].map(loosely);
    NAMES_OF_VERTICES.contains(&&nodes[..])
        && (h == "h" || ["h(", "heur", "启发"].iter().any(|it| h.starts_with(it)))
}

/// `A, 5`, beneath that header.
pub fn row_of_h(line: &str) -> Option<Result<Statement<'_>, Refusal>> {
    let line = line.trim_matches(is_gap);
    let (name, h) = line.rsplit_once(['\t', ';']).or_else(|| line.rsplit_once(is_gap))?;
    let name = name.trim_matches(is_gap);
    let name = quotation(name).map_or(name, |(inside, _)| inside);
    let is_row = Amount::is_meant(h.trim())
        && !name.contains(is_separator)
        && start_or_goal(line).is_none()
        && split_call("h", line).or(split_call("at", line)).is_none();
    is_row.then(|| Ok(Statement::Estimate(name, Amount::read(h.trim())?)))
}

/// The argument and what follows it: `h(A) = 5` gives `A` and `5`.
fn split_call<'a>(function: &str, text: &'a str) -> Option<(&'a str, &'a str)> {
    let (head, rest) = text.split_at_checked(function.len())?;
    if !head.eq_ignore_ascii_case(function) {
        return None;
    }
    let inside = rest.trim_start().strip_prefix(|it| matches!(plain(it), '(' | '['))?.trim_start();
    let is_closing = |symbol| matches!(plain(symbol), ')' | ']');
    let (name, after) = quotation(inside).or_else(|| {
        let ends_it = |&(at, symbol): &(usize, char)| {
            is_closing(symbol) && !inside[at + symbol.len_utf8()..].starts_with(is_closing)
        };
        Some(inside.split_at(inside.char_indices().take(200).find(ends_it)?.0))
    })?;
    let after = after.trim_start().strip_prefix(is_closing)?;
    Some((name.trim(), after.trim_start_matches(is_gap)))
}

fn start_or_goal(line: &str) -> Option<Statement<'_>> {
    let (key, name) = line.split_once(|it| matches!(plain(it), '=' | ':'))?;
    let is_named = |names: &[&str; 2]| names.iter().any(|it| it.eq_ignore_ascii_case(key.trim()));
    let end = NAMES_OF_ENDS.iter().position(is_named)?;
    match tokens(name)[..] {
        [Token::Quoted(name) | Token::Word(name)] => Some(Statement::End(name, end)),
        [.., Token::Word(last)] if last.chars().all(char::is_alphabetic) => {
            Some(Statement::End(name.trim(), end))
        }
        _ => None,
    }
}

/// A place adds its vertex, since that is how a drawing holds one that has no edge yet.
pub fn apply(statements: Vec<(usize, Statement)>, graph: &mut Builder) -> Result<(), Refusal> {
    for (line, statement) in &statements {
        if let Statement::Place(name, place) = *statement {
            let at = graph.vertex(name).map_err(|it| it.at_line(*line))?;
            graph.listing.vertices[at].place = Some(place);
        }
    }
    for (line, statement) in statements {
        match statement {
            Statement::Estimate(name, h) => {
                graph.estimate(name, h).map_err(|it| it.at_line(line))?
            }
            Statement::End(name, end) => match graph.known(name) {
                Ok(vertex) => graph.listing.ends[end] = Some(vertex),
                // A program may take its start from a variable.
                Err(_) if graph.is_from_program => {}
                Err(refusal) => return Err(refusal.at_line(line)),
            },
            Statement::Place(..) => {}
        }
    }
    Ok(())
}
