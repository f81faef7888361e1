//! A line for each edge: `A B 3`, or `A -> B 3`.

use std::collections::{HashMap, HashSet};

use super::listing::{Builder, LONGEST_NAME, loosely, twin_key};
use super::tokens::{Token, tokens};
use super::{Amount, Line};
use crate::read::only;
use crate::refusal::{GraphFault, Refusal};

/// A header is looked for in so many first lines. All above it is a title.
const LINES_OF_HEADING: usize = 5;
/// A larger graph was written by a program, which means each name as it spells it.
const MOST_TYPED_VERTICES: usize = 100;
const NAMES_OF_COST: [&str; 9] =
    ["cost", "weight", "dist", "length", "代价", "权", "距离", "长度", "费用"];

const NAMES_OF_ENDS: [[&str; 4]; 2] =
    [["from", "source", "start", "起"], ["to", "target", "end", "终"]];

fn begins(word: &str, names: &[&str]) -> bool {
    names.iter().any(|it| loosely(word).starts_with(it))
}

/// How many columns a table has, and which hold an edge's start, end and cost.
struct Columns {
    count: usize,
    wanted: [usize; 3],
}

struct Row<'a> {
    number: usize,
    text: &'a str,
    /// The words between separators or arrows, less the cost.
    fields: Vec<Vec<&'a str>>,
    arrow: Option<Token<'a>>,
    cost: Option<&'a str>,
    has_quotation: bool,
}

impl<'a> Row<'a> {
    fn new((number, text): Line<'a>, columns: Option<&Columns>) -> Self {
        let (mut fields, mut arrow, mut is_parted) = (Vec::<Vec<&str>>::new(), None, true);
        let mut has_quotation = false;
        for token in tokens(text) {
            has_quotation |= matches!(token, Token::Quoted(_));
            match token {
                Token::Word(word) | Token::Quoted(word) => match fields.last_mut() {
                    Some(field) if !is_parted && matches!(token, Token::Word(_)) => {
                        field.push(word)
                    }
                    _ => fields.push(vec![word]),
                },
                Token::Separator => {}
                _ => arrow = arrow.or(Some(token)),
            }
            is_parted = !matches!(token, Token::Word(_));
        }
        if let Some(columns) = columns.filter(|it| it.count == fields.len() && arrow.is_none()) {
            fields = columns.wanted.map(|at| fields[at].clone()).into();
        }
        let mut row = Self { number, text, fields, arrow, cost: None, has_quotation };
        row.take_cost();
        row
    }

    fn words(&self) -> Vec<&'a str> {
        self.fields.concat()
    }

    fn take_cost(&mut self) {
        if let [pair, cost] = self.words()[..]
            && let Some((from, to)) = pair.split_once('-').filter(|it| !it.0.is_empty())
            && Amount::is_meant(cost)
            && self.arrow.is_none()
        {
            self.fields = vec![vec![from], vec![to], vec![cost]];
        }
        let words = self.words();
        if words.len() > 2 && Amount::is_meant(words[words.len() - 1]) {
            self.cost = self.fields.last_mut().and_then(Vec::pop);
            self.fields.pop_if(|field| field.is_empty());
        }
    }

    /// The two names, if the line by itself shows where the first ends.
    fn names(&self) -> Option<[String; 2]> {
        match &self.fields[..] {
            [from, to] => Some([from.join(" "), to.join(" ")]),
            [words] if words.len() == 2 => Some([words[0].into(), words[1].into()]),
            _ => None,
        }
    }

    /// Otherwise the names that other lines have may tell.
    fn names_among(&self, is_known: &dyn Fn(&str) -> bool) -> Option<[String; 2]> {
        let [words] = &self.fields[..] else { return None };
        if words.len() > LONGEST_NAME {
            return None;
        }
        let splits: Vec<_> = (1..words.len()).map(|at| [&words[..at], &words[at..]]).collect();
        let is_name = |half: &&[&str]| is_known(&half.join(" "));
        // `A B 3 4` is a slip, and names no vertex "B 3".
        let may_be_new = |half: &&[&str]| {
            half.len() == 1 || half.iter().all(|it| !is_known(it) && !Amount::is_meant(it))
        };
        let mut best: Vec<_> = splits.iter().filter(|it| it.iter().all(is_name)).collect();
        if best.is_empty() {
            best.extend(splits.iter().filter(|halves| {
                halves.iter().any(is_name) && halves.iter().all(|it| is_name(it) || may_be_new(it))
            }));
        }
        Some(only(best.into_iter())?.map(|half| half.join(" ")))
    }

    fn is_header(&self) -> bool {
        let words = self.words();
        let skipped = if self.fields.len() > 2 { 0 } else { 2 };
        !words.iter().any(|it| Amount::is_meant(it))
            && words.iter().skip(skipped).any(|it| begins(it, &NAMES_OF_COST))
    }

    /// The columns that this header row names. Ends that it does not name are the first two of the other columns.
    fn columns(&self) -> Option<Columns> {
        let count = self.fields.len();
        let named = |names: &[&str]| self.fields.iter().position(|it| begins(&it.concat(), names));
        let cost = named(&NAMES_OF_COST)?;
        let mut others = (0..count).filter(|&it| it != cost);
        let [from, to] = match NAMES_OF_ENDS.map(|it| named(&it)) {
            [Some(from), Some(to)] => [from, to],
            _ if count == 3 => [others.next()?, others.next()?],
            _ => return None,
        };
        Some(Columns { count, wanted: [from, to, cost] })
    }

    /// Whether the row gives the numbers of vertices and edges, as `6 9` does above nine edges.
    fn gives_counts(&self, edges: usize) -> bool {
        let is_count = |word: &str| word.parse::<usize>().is_ok();
        matches!(self.words()[..], [nodes, last] if is_count(nodes) && last.parse() == Ok(edges))
    }

    fn refuse(&self, fault: GraphFault) -> Refusal {
        Refusal::graph(fault, self.text.trim()).at_line(self.number)
    }

    fn add(&self, [from, to]: &[String; 2], graph: &mut Builder) -> Result<(), Refusal> {
        let cost = self.cost.map_or(Ok(Amount::ONE), Amount::read)?;
        match self.arrow {
            Some(Token::Backward) => graph.edge([to, from], cost, true),
            arrow => graph.edge([from, to], cost, arrow == Some(Token::Forward)),
        }
    }
}

/// `stated` are the names in lines such as `h(A) = 5`.
pub fn read(lines: &[Line], stated: HashSet<&str>, graph: &mut Builder) -> Result<(), Refusal> {
    let lines = match lines {
        [edges @ .., (_, last)] if loosely(last) == "endofinput" => edges,
        _ => lines,
    };
    let header = lines.iter().take(LINES_OF_HEADING).position(|&it| Row::new(it, None).is_header());
    let columns = header.and_then(|at| Row::new(lines[at], None).columns());
    let rows = || lines.iter().map(|&line| Row::new(line, columns.as_ref()));
    let first_with_cost = rows().position(|row| row.cost.is_some());
    let first_edge = header.map_or(usize::from(begins_with_counts(rows())), |it| it + 1);
    let (mut unsettled, mut edges) = (Vec::new(), 0);
    for (place, row) in rows().enumerate() {
        match row.names() {
            _ if place < first_edge => graph.listing.notes.push(row.text.trim().into()),
            Some(names) if row.cost.is_some() || first_with_cost.is_none() => {
                row.add(&names, graph).map_err(|it| it.at_line(row.number))?;
                edges += 1;
            }
            _ => unsettled.push((place, row)),
        }
    }
    // If an edge stands above it, the header is a faulty edge.
    let is_edge = |row: Row| {
        row.cost.is_some() && row.names().is_some_and(|it| it.iter().any(|name| graph.has(name)))
    };
    if let Some(header) = header.filter(|&it| rows().take(it).any(is_edge)) {
        return Err(Row::new(lines[header], None).refuse(GraphFault::NotAnEdge));
    }
    for (place, row) in unsettled {
        let (words, is_known) =
            (row.words(), |name: &str| graph.has(name) || stated.contains(name));
        let is_above_edges = first_with_cost.is_some_and(|first| place < first);
        let is_lone_name = words.len() == 1 && row.arrow.is_none();
        let is_a_name = |word: &&str| is_known(word) || word.len() == 1;
        let looks_like_edge = row.arrow.is_some()
            || words.len() <= 4 && words.get(2).is_some_and(|it| it.starts_with(char::is_numeric))
            || words.len() <= 3 && words.iter().take(2).any(is_a_name) && !row.gives_counts(edges);
        let result = if is_above_edges && !looks_like_edge {
            graph.listing.notes.push(row.text.trim().into());
            Ok(())
        } else if is_lone_name {
            graph.vertex(words[0]).map(drop)
        } else if let Some(names) = row.cost.and_then(|_| row.names_among(&is_known)) {
            row.add(&names, graph)
        } else {
            return Err(row.refuse(match (row.cost, &row.fields[..]) {
                (Some(_), [_]) => GraphFault::NamesRunTogether,
                (None, _) if words.len() == 2 && !Amount::is_meant(words[1]) => GraphFault::NoCost,
                _ => GraphFault::NotAnEdge,
            }));
        };
        result.map_err(|it| it.at_line(row.number))?;
    }
    if graph.listing.vertices.len() <= MOST_TYPED_VERTICES {
        check_spellings(rows().skip(first_edge), graph)?;
    }
    Ok(())
}

/// `5 6`, above six edges among five vertices. Where edges have no costs, it looks like one of them.
fn begins_with_counts<'a>(mut rows: impl Iterator<Item = Row<'a>> + Clone) -> bool {
    let Some(first) = rows.next().filter(|it| it.words().len() == 2) else { return false };
    if !first.gives_counts(rows.clone().count()) {
        return false;
    }
    let names: HashSet<String> = rows.flat_map(|it| it.names()).flatten().collect();
    !names.is_empty() && first.words()[0].parse() == Ok(names.len())
}

/// `arad` beside `Arad` may be a slip or another vertex. Quotation marks say that it is meant.
fn check_spellings<'a>(
    rows: impl Iterator<Item = Row<'a>>,
    graph: &Builder,
) -> Result<(), Refusal> {
    let mut spellings = HashMap::new();
    for row in rows {
        for name in row.names().into_iter().flatten().filter(|it| graph.has(it)) {
            let first = spellings.entry(twin_key(&name)).or_insert_with(|| name.clone());
            if *first != name && !row.has_quotation {
                return Err(Refusal::graph(GraphFault::OtherSpelling, &name).at_line(row.number));
            }
        }
    }
    Ok(())
}
