//! The table that lab reports ask for: each step's node, OPEN and CLOSED.

use jiugong_solver::Options;

use super::{NodeRef, Step, Trace, f_text, is_deepening};
use crate::experiment::caption::search_in_words;
use crate::table::Table;
use crate::text::Lang;

pub const DEFAULT_STEPS: usize = 200;
pub const BOARDS_PER_LIST: usize = 100;

/// Steps 0 to `most_steps`. The table's note says which search it is, and how that ends.
pub fn step_table(trace: &Trace, most_steps: usize, lang: Lang) -> Table {
    let lists = if is_deepening(&trace.options()) {
        [lang.stack(), lang.bound()]
    } else {
        ["OPEN", "CLOSED"]
    };
    let mut table = Table::new(&[lang.step(), lang.node(), lists[0], lists[1]]);
    let last = trace.last_step().min(most_steps);
    for step in (0..=last).map(|number| trace.step(number)) {
        let node = step.expanded.map(|node| node.board.to_string()).unwrap_or_default();
        let closed = step
            .dive
            .as_ref()
            .map_or_else(|| list(trace, &step, &step.closed, lang), |dive| dive.bound.to_string());
        table.rows.push(vec![
            step.number.to_string(),
            node,
            list(trace, &step, &step.open, lang),
            closed,
        ]);
    }
    let (request, options) = (trace.request(), trace.options());
    let mut note = vec![search_in_words(request, lang)];
    note.extend(has_f(&options).then(|| lang.brackets_hold_f().into()));
    note.push(match trace.outcome().length_in_words(lang) {
        Some(result) if trace.step(last).is_last => lang.ends_after(last, result),
        _ => lang.steps_left_out(last),
    });
    Table { note: Some(note.join(lang.between_sentences())), ..table }
}

fn has_f(options: &Options) -> bool {
    options.algorithm.uses_ties() || options.algorithm.uses_heuristic()
}

/// Boards with their `f`, where the search has one.
fn list(trace: &Trace, step: &Step, nodes: &[NodeRef], lang: Lang) -> String {
    let options = trace.options();
    let entry = |&at: &NodeRef| {
        let node = trace.node(step, at);
        node.board.to_string()
            + &if has_f(&options) {
                format!("({})", f_text(&node, &options))
            } else {
                String::new()
            }
    };
    let mut entries: Vec<String> = nodes.iter().take(BOARDS_PER_LIST).map(entry).collect();
    if nodes.len() > BOARDS_PER_LIST {
        entries.push(lang.and_more(nodes.len() - BOARDS_PER_LIST));
    }
    entries.join(" ")
}
