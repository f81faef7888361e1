//! Why input was refused.

use jiugong_core::graph::{MOST_BYTES_ON_PAGE, MOST_EDGES_ON_PAGE, MOST_VERTICES_ON_PAGE};
use jiugong_core::read::graph::{LONGEST_NAME, MOST_EDGES};
use jiugong_core::refusal::{Expected, GraphFault, Refusal, printable};
use jiugong_core::reply::ErrorReply;
use jiugong_core::solver::Size;

use crate::formula;
use crate::language::{Lang, texts};

pub fn message(refusal: &Refusal, lang: Lang) -> String {
    match refusal {
        Refusal::NotAMove { word, place } => lang.say(texts::NotAMove { word, place }),
        Refusal::CaseCount { expected, found } => lang.say(texts::CaseCount { expected, found }),
        Refusal::TooManyCells { found, expected } => {
            lang.say(texts::TooManyCells { found, expected })
        }
        Refusal::Unreadable { file, cause } => lang.say(texts::Unreadable { file, cause }),
        Refusal::AtLine(line, refusal) => {
            lang.say(texts::AtLine { line, problem: message(refusal, lang) })
        }
        Refusal::NeedsThree => lang.needs_three().into(),
        Refusal::TooFewBoards { depth, boards } => lang.say(texts::TooFewBoards { boards, depth }),
        Refusal::DepthUnknown => lang.depth_unknown().into(),
        Refusal::NoAnswers => lang.no_answers().into(),
        Refusal::TooManyRows(most) => lang.too_many_rows(most),
        Refusal::TooManyStudents(most) => lang.too_many_students(most),
        Refusal::TooManyForThePage(most) => lang.too_many_for_the_page(most),
        Refusal::UnpacksTooLarge { mebibytes } => lang.unpacks_too_large(mebibytes),
        Refusal::NoGradebook => lang.no_gradebook().into(),
        Refusal::Unconfined(words) => words.clone(),
        Refusal::NotACount => lang.not_a_count().into(),
        Refusal::TooManyCounts(most) => lang.too_many_counts(most),
        Refusal::NotABoard(size) => lang.not_a_board(size),
        Refusal::BlankUnclear => lang.blank_unclear().into(),
        Refusal::OtherSize(found, size) => lang.say(texts::OtherSize { found, size }),
        Refusal::OnlyANumber => lang.only_a_number().into(),
        Refusal::SourceCode => lang.is_source_code().into(),
        Refusal::LogWithoutPath => lang.log_without_path().into(),
        Refusal::PathWithoutLog => lang.path_without_log().into(),
        Refusal::NoLog => lang.no_log().into(),
        Refusal::NoPath => lang.no_path().into(),
        Refusal::SeveralAnswers(first, second) => lang.say(texts::SeveralAnswers { first, second }),
        Refusal::BoardsAndMovesDiffer => lang.boards_and_moves_differ().into(),
        Refusal::PathAndUnsolvable => lang.path_and_unsolvable().into(),
        Refusal::ColumnInDoubt(names) if names.len() == 1 => lang.only_a_key(&names[0]),
        Refusal::ColumnInDoubt(names) => lang.columns_alike(format!("“{}”", names.join("”, “"))),
        Refusal::WorkbookTooLarge(most) => lang.workbook_too_large(most),
        Refusal::NoStarts => lang.no_starts().into(),
        Refusal::Formula { at, near, error } => formula::error_in_words(*at, near, error, lang),
        Refusal::BadValue(cause, board) => formula::bad_value(*cause, board, lang),
        Refusal::NoCodes => lang.no_codes().into(),
        Refusal::TooFewPuzzles { expansions, puzzles, possible } => {
            let possible = possible.iter().map(u32::to_string).collect::<Vec<_>>().join(", ");
            lang.say(texts::TooFewPuzzles { expansions, puzzles, possible })
        }
        Refusal::Graph(fault, text) => of_graph(*fault, text, lang),
        Refusal::OnlyALength => lang.only_a_length().into(),
        Refusal::NeedsUnitCost => lang.needs_unit_cost().into(),
        Refusal::NeedsBuiltIn => lang.needs_built_in().into(),
        _ => of_request(refusal, lang),
    }
}

fn of_graph(fault: GraphFault, text: &str, lang: Lang) -> String {
    match fault {
        GraphFault::Empty => lang.graph_is_empty().into(),
        GraphFault::NotAnEdge => lang.not_an_edge(text),
        GraphFault::NoCost => lang.edge_has_no_cost(text),
        GraphFault::NamesRunTogether => lang.names_run_together(text),
        GraphFault::NotANumber => lang.not_an_amount(text),
        GraphFault::Negative => lang.amount_is_negative(text),
        GraphFault::NumberTooLarge => lang.amount_is_too_large(text),
        GraphFault::NameTooLong => lang.name_is_too_long(LONGEST_NAME),
        GraphFault::OtherSpelling => lang.name_spelled_otherwise(text),
        GraphFault::UnknownName => lang.unknown_vertex(text),
        GraphFault::TwoEstimates => lang.two_estimates(text),
        GraphFault::BrokenLiteral => lang.broken_dictionary().into(),
        GraphFault::TwoGraphs => lang.two_graphs().into(),
        GraphFault::NotSquare => lang.matrix_is_not_square().into(),
        GraphFault::TooManyEdges => lang.too_many_edges(MOST_EDGES),
        GraphFault::TooLargeForThePage => lang.say(texts::GraphIsTooLarge {
            vertices: MOST_VERTICES_ON_PAGE,
            edges: MOST_EDGES_ON_PAGE,
            kibibytes: MOST_BYTES_ON_PAGE / 1024,
        }),
        GraphFault::NameTaken => lang.name_is_taken().into(),
        GraphFault::ForPuzzlesOnly => lang.for_puzzles_only(text),
    }
}

/// For what can be wrong with a puzzle or an option. The views of a first solve need no more, and
/// so their download lacks the other texts.
pub fn of_request(refusal: &Refusal, lang: Lang) -> String {
    match refusal {
        Refusal::NoBoard => lang.no_board().into(),
        Refusal::TooLong { kibibytes: limit @ ..1024 } => lang.too_long(format!("{limit} KiB")),
        Refusal::TooLong { kibibytes } => lang.too_long(format!("{} MiB", kibibytes / 1024)),
        Refusal::UnknownSymbol { symbol, line, column } => {
            lang.say(texts::UnknownSymbol { symbol: printable(*symbol), line, column })
        }
        Refusal::NotATile { number, size } => {
            lang.say(texts::NotATile { number, size, last: size.cells() - 1 })
        }
        Refusal::Repeated { tile: 0, times: 2, missing } => lang.two_blanks(missing),
        Refusal::Repeated { tile: 0, times, .. } => lang.many_blanks(times),
        Refusal::Repeated { tile, times, missing } => {
            let missing = if *missing == 0 { lang.the_blank().into() } else { missing.to_string() };
            match times {
                2 => lang.say(texts::TileTwice { tile, missing }),
                _ => lang.say(texts::TileOften { tile, times, missing }),
            }
        }
        Refusal::BlankMissing => lang.blank_missing().into(),
        Refusal::UnevenRow { row, found, expected } if found < expected => {
            lang.say(texts::ShortRow { row, found, expected })
        }
        Refusal::UnevenRow { row, found, expected } => {
            lang.say(texts::LongRow { row, found, expected })
        }
        Refusal::WrongCount(1) => lang.one_cell().into(),
        Refusal::WrongCount(count) => lang.wrong_count(count),
        Refusal::ShapeUnknown(sizes) => {
            let shapes: Vec<String> = sizes.iter().map(Size::to_string).collect();
            let count = sizes.first().map_or(0, |size| size.cells());
            lang.say(texts::ShapeUnknown { count, shapes: shapes.join(lang.or()) })
        }
        Refusal::SizeOutOfRange { rows, cols } => lang.say(texts::SizeOutOfRange { rows, cols }),
        Refusal::SizeLineDisagrees { says, size } => {
            lang.say(texts::SizeLineDisagrees { says, size })
        }
        Refusal::SizesDiffer(start, goal) => lang.say(texts::SizesDiffer { start, goal }),
        Refusal::TooManyBoards => lang.too_many_boards().into(),
        Refusal::TwoGoals => lang.two_goals().into(),
        Refusal::InGoal(refusal) => lang.in_goal(of_request(refusal, lang)),
        Refusal::BadOption { option, value, expected } => {
            let expected = expectation(expected, lang);
            lang.say(texts::BadOption { name: option, value, expected })
        }
        Refusal::UnknownOption(name) => lang.unknown_option(name),
        Refusal::Unsolvable => lang.cannot_reach().into(),
        Refusal::NotARow(line) => lang.not_a_row(line),
        Refusal::File(words) if words.is_empty() => lang.files_not_loaded().into(),
        Refusal::File(words) => words.clone(),
        Refusal::HeuristicUnavailable(heuristic, size) => {
            lang.say(texts::HeuristicUnavailable { heuristic: heuristic.name(), size })
        }
        _ => refusal.code().into(),
    }
}

/// What an option takes.
pub fn expectation(expected: &Expected, lang: Lang) -> String {
    let words = match expected {
        Expected::OneOf(names) => &names.join(", "),
        Expected::Weight => lang.expect_weight(),
        Expected::Order => lang.expect_order(),
        Expected::Seconds => lang.expect_seconds(),
        Expected::NoComma => lang.expect_no_comma(),
        Expected::WholeNumber => lang.expect_whole_number(),
        Expected::Moves => lang.expect_moves(),
        Expected::Encoding => lang.expect_encoding(),
        Expected::Entrants => lang.expect_entrants(),
        Expected::OtherFile => lang.would_overwrite(),
        Expected::Assignment => lang.expect_assignment(),
        Expected::Lab => lang.expect_lab(),
        Expected::Input => lang.expect_input(),
        Expected::Program => lang.expect_program(),
        Expected::Log => lang.expect_log(),
        Expected::Formula => &lang.expect_formula(jiugong_core::formula::LONGEST),
        Expected::Depths => lang.expect_depths(),
        Expected::Between(least, most) => &lang.say(texts::ExpectBetween { least, most }),
    };
    words.into()
}

pub fn reply(refusal: &Refusal, lang: Lang) -> ErrorReply {
    ErrorReply::new(refusal.code(), message(refusal, lang))
}
