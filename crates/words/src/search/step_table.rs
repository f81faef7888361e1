//! The table that lab reports ask for: each step's node, OPEN and CLOSED.

use jiugong_core::number::figure;
use jiugong_core::outcome::Outcome;
use jiugong_core::problem::AnyRequest;
use jiugong_core::trace::sheet::{ListedNode, Listing, Row, Sheet, has_f};

use crate::graph;
use crate::language::{Lang, texts};
use crate::method::search_in_words;
use crate::naming::{node_name, state_name};
use crate::outcome::result_in_words;
use crate::table::Table;

/// What stands for a node.
#[derive(Clone, Copy, PartialEq)]
pub enum Naming {
    Boards,
    Names,
    /// Columns of boards, and then the same by name.
    Both,
}

impl Naming {
    /// A graph's nodes go by their vertices either way.
    fn has_both(self, request: &AnyRequest) -> bool {
        self == Self::Both && request.as_graph().is_none()
    }
}

/// `S2(4)`: with its f, where the search has one.
pub fn listed(entry: &ListedNode, request: &AnyRequest, naming: Naming, lang: Lang) -> String {
    let word = called(entry, request, naming, lang);
    if has_f(&request.method().options()) { format!("{word}({})", figure(entry.f)) } else { word }
}

fn called(entry: &ListedNode, request: &AnyRequest, naming: Naming, lang: Lang) -> String {
    if naming == Naming::Names {
        node_name(entry.name, request, lang)
    } else {
        state_name(&entry.state, request, lang)
    }
}

pub fn step_table(Sheet { request, rows, ending }: &Sheet, naming: Naming, lang: Lang) -> Table {
    let note = Some(note(request, rows.len() - 1, ending.as_ref(), lang));
    let rows =
        (0..).zip(rows).map(|(number, row)| cells(number, row, request, naming, lang)).collect();
    Table { rows, note, ..head(request, naming, lang) }
}

pub fn head(request: &AnyRequest, naming: Naming, lang: Lang) -> Table {
    let is_deepening = request.method().options().keeps_only_a_path();
    let lists = if is_deepening { [lang.stack(), lang.bound_column()] } else { ["OPEN", "CLOSED"] };
    let mut table = Table::new(&[lang.step(), lang.node(), lists[0], lists[1]]);
    if naming.has_both(request) {
        table.header.extend([lang.name_column().into(), lang.by_name(lists[0])]);
        if !is_deepening {
            table.header.push(lang.by_name(lists[1]));
        }
    }
    table
}

pub fn cells(
    number: usize,
    row: &Row,
    request: &AnyRequest,
    naming: Naming,
    lang: Lang,
) -> Vec<String> {
    // A vertex's name may hold spaces.
    let gap = if request.as_graph().is_some() { ", " } else { " " };
    let columns = |naming: Naming| {
        let list = |Listing { first, len, .. }: &Listing| {
            let nodes: Vec<String> =
                first.iter().map(|it| listed(it, request, naming, lang)).collect();
            match len - first.len() {
                0 => nodes.join(gap),
                more => format!("{} {}", nodes.join(gap), lang.and_more(more)),
            }
        };
        let closed = row.bound.map_or_else(|| list(&row.closed), figure);
        [
            row.node.map(|it| called(&it, request, naming, lang)).unwrap_or_default(),
            list(&row.open),
            closed,
        ]
    };
    let mut cells = vec![number.to_string()];
    cells.extend(columns(naming));
    if naming.has_both(request) {
        // A bound has no name, so its column is not repeated.
        let count = if row.bound.is_some() { 2 } else { 3 };
        cells.extend(columns(Naming::Names).into_iter().take(count));
    }
    cells
}

/// Which search it is, and how that ends.
pub fn note(request: &AnyRequest, steps: usize, ending: Option<&Outcome>, lang: Lang) -> String {
    let mut note = vec![search_in_words(request, lang)];
    note.extend(has_f(&request.method().options()).then(|| lang.brackets_hold_f().into()));
    note.extend(request.as_graph().and_then(|it| graph::note(it, lang)));
    note.push(match ending.and_then(|outcome| result_in_words(outcome, lang)) {
        Some(result) => lang.sentence(lang.say(texts::EndsAfter { steps, result })),
        None => lang.steps_left_out(steps),
    });
    lang.paragraph(&note)
}
