//! A call of the reader's function and what it returns, written as Python with each board drawn.

use jiugong_core::solver::Board;
use jiugong_core::writing::{Case, Failure, Function, Value};
use jiugong_words::learn::writing::{expected_label, returned_label};

use crate::views::boards;
use crate::views::prelude::*;

/// A longer list has its middle left out.
const MOST_BOARDS: usize = 16;
const MOST_BOARDS_OF_EXAMPLE: usize = 4;

pub fn example(ui: &Ui, case: &Case) -> Html {
    let mut returned = vec![code("→")];
    returned.extend(value(ui, &case.expected, MOST_BOARDS_OF_EXAMPLE));
    if let Value::Boards(path) = &case.expected
        && path.len() > MOST_BOARDS_OF_EXAMPLE
    {
        returned.push(text("span", "detail", &ui.lang.moves(path.len() - 1)));
    }
    group(
        "sample-call",
        ui.lang.for_example(),
        vec![div("call", call(case)), div("call", returned)],
    )
}

pub fn failed(ui: &Ui, Failure { case, answer, flaw }: &Failure) -> Vec<Html> {
    let lang = ui.lang;
    let row = |label: &str, parts| div("", vec![text("span", "label", label), div("call", parts)]);
    let mut rows = vec![
        row(lang.the_call(), call(case)),
        row(&expected_label(case, lang), value(ui, &case.expected, MOST_BOARDS)),
    ];
    if let Some(returned) = &answer.value {
        let label = returned_label(case, returned, *flaw, lang);
        rows.push(row(&label, value(ui, returned, MOST_BOARDS)));
    }
    rows
}

fn code(words: &str) -> Html {
    text("code", "", words)
}

fn call(case: &Case) -> Vec<Html> {
    let mut parts = vec![code(&format!("{}(", case.function.name()))];
    match case.function {
        Function::Successors => parts.push(boards::small(&case.board)),
        Function::PathTo => {
            let entry = |(child, parent): (Board, Option<Board>)| {
                let parent = parent.as_ref().map_or_else(|| code("None"), boards::small);
                div("call with-parent", vec![boards::small(&child), code(":"), parent])
            };
            parts.extend([boards::small(&case.goal), code(", {")]);
            parts.extend(case.parents().into_iter().map(entry));
            parts.push(code("}"));
        }
        _ => parts.extend([boards::small(&case.board), code(","), boards::small(&case.goal)]),
    }
    parts.push(code(")"));
    parts
}

fn value(ui: &Ui, value: &Value, most_boards: usize) -> Vec<Html> {
    let words = match value {
        Value::None => "None".into(),
        Value::Truth(truth) => if *truth { "True" } else { "False" }.into(),
        Value::Number(number) => number.to_string(),
        Value::Many(count) => ui.lang.list_of_boards(*count),
        Value::Other(written) => written.clone(),
        Value::Boards(boards) => {
            let mut parts: Vec<Html> = boards.iter().map(boards::small).collect();
            if boards.len() > most_boards {
                parts.splice(most_boards - 2..boards.len() - 1, [code("…")]);
            }
            return [vec![code("[")], parts, vec![code("]")]].concat();
        }
    };
    vec![code(&words)]
}
