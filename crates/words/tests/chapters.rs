//! The chapters: every number is worked out again, and no term comes before its introduction.

use std::collections::HashSet;
use std::fs;

use jiugong_core::graph::GraphRequest;
use jiugong_core::link::Pairs;
use jiugong_core::names::Named;
use jiugong_core::request::Request;
use jiugong_core::solver::{Algorithm, Board, Direction, Options, Search, Status, solve};
use jiugong_core::trace::account::Estimate;
use jiugong_words::Lang;
use jiugong_words::learn::terms::{Kind, TermId, found_in, pieces, term_at};
use jiugong_words::learn::{Ask, CHAPTERS, Card, Text, inversions, of_guess};
use toml::{Table, Value};

fn neighbours(board: &Board) -> Vec<Board> {
    Direction::ALL.into_iter().filter_map(|it| board.after(it)).collect()
}

/// How many states lie at each distance, by a plain flood.
fn layers(start: Board) -> Vec<usize> {
    let (mut seen, mut layer, mut sizes) = (HashSet::from([start]), vec![start], Vec::new());
    while !layer.is_empty() {
        sizes.push(layer.len());
        layer = layer.iter().flat_map(neighbours).filter(|it| seen.insert(*it)).collect();
    }
    sizes
}

fn length(search: &Search) -> usize {
    let Status::Solved(moves) = search.status() else { panic!("no path") };
    moves.len()
}

fn work_out_on_graph(kind: &str, request: &GraphRequest) -> usize {
    let mut search = request.search();
    search.observe(u64::MAX, &mut |_| {});
    let outcome = search.outcome(0.0);
    match kind {
        "expanded" => outcome.counts.expanded as usize,
        "moves" => outcome.length().unwrap(),
        "cost" => outcome.cost.unwrap() as usize,
        "least-cost" => outcome.least_cost.unwrap() as usize,
        _ => panic!("no fact of a graph is of the kind {kind}"),
    }
}

fn work_out(kind: &str, link: &str) -> usize {
    let pairs = Pairs::of_any_length(link);
    if pairs.get("graph").is_some() {
        return work_out_on_graph(
            kind,
            &GraphRequest::from_pairs(&pairs, &["step", "race"]).unwrap(),
        );
    }
    let request = Request::from_pairs(&pairs, &["step", "race", "at"]).unwrap();
    let (puzzle, options) = (request.puzzle(), request.method().options());
    let (start, at) = (*puzzle.start(), pairs.number("at").unwrap_or(0));
    let search = || {
        let mut search = request.search();
        search.advance(u64::MAX);
        search
    };
    match kind {
        "expanded" => search().stats().expanded as usize,
        "stored" => search().stats().stored as usize,
        "moves" => length(&search()),
        "distance" => length(&solve(puzzle, &Options::new(Algorithm::IdaStar)).unwrap()),
        "h" => Estimate::new(start, puzzle.goal(), options.heuristic, options.move_cost).h as usize,
        "inversions" => start.inversions(),
        "neighbours" => neighbours(&start).len(),
        "arrangements" => (1..=start.cells().len()).product(),
        "reachable" => layers(start).iter().sum(),
        "layer" => layers(start)[at],
        "within" => layers(start)[..=at].iter().sum(),
        _ => panic!("no fact is of the kind {kind}"),
    }
}

/// Each card as it is written, with its file's name.
fn written_cards() -> Vec<(String, Value)> {
    let files = fs::read_dir("chapters").unwrap().map(|it| it.unwrap().path());
    let files = files.filter(|it| it.extension().is_some_and(|it| it == "toml"));
    let cards = |path: std::path::PathBuf| {
        let chapter: Table = fs::read_to_string(&path).unwrap().parse().unwrap();
        let cards = chapter["cards"].as_array().unwrap().clone();
        cards
            .into_iter()
            .zip(1..)
            .map(move |(card, at)| (format!("{} card {at}", path.display()), card))
    };
    files.flat_map(cards).collect()
}

#[test]
fn every_fact_is_true() {
    let (mut count, mut wrong) = (0, Vec::new());
    for (place, card) in written_cards() {
        let text =
            |table: &Value, key| table.get(key).and_then(Value::as_str).unwrap_or("").to_owned();
        for (name, fact) in card.get("facts").and_then(Value::as_table).into_iter().flatten() {
            let truth = work_out(
                &text(fact, "of"),
                &format!("{}&{}", text(&card, "link"), text(fact, "with")),
            );
            if fact["is"].as_integer() != Some(truth as i64) {
                wrong.push(format!("{place}: {name} is {truth}"));
            }
            count += 1;
        }
    }
    assert!(count > 0 && wrong.is_empty(), "{wrong:#?}");
}

fn texts_of(value: &Value) -> Vec<String> {
    match value {
        Value::Table(table) if table.contains_key("en") => {
            table.values().filter_map(|it| Some(it.as_str()?.into())).collect()
        }
        Value::Table(table) => table.values().flat_map(texts_of).collect(),
        Value::Array(values) => values.iter().flat_map(texts_of).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn a_number_in_a_text_is_a_fact_or_is_code() {
    for (place, card) in written_cards() {
        for text in texts_of(&card) {
            let prose: String = text.split('`').step_by(2).collect();
            let prose = prose.replace("15-puzzle", "").replace("8-puzzle", "");
            assert!(!prose.contains(|it: char| it.is_ascii_digit()), "{place}: {text}");
        }
    }
}

/// In the order in which they can be met.
fn texts(card: &Card) -> Vec<&Text> {
    let choices = if let Ask::Choose { choices, .. } = card.ask { choices } else { &[] };
    let of_choices = choices.iter().flat_map(|it| [&it.say, &it.reply]);
    [&card.say, &card.hint].into_iter().chain(of_choices).chain([&card.then]).collect()
}

#[test]
fn no_term_is_used_before_it_is_introduced() {
    for lang in Lang::all() {
        let mut known = Vec::new();
        for (at, chapter) in CHAPTERS.iter().enumerate() {
            for text in chapter.cards().iter().flat_map(texts).map(|it| it.said_in(lang)) {
                let pieces = pieces(text, lang);
                for (_, words) in pieces.iter().filter(|it| it.0 == Kind::New) {
                    let (term, _) =
                        term_at(words, lang).unwrap_or_else(|| panic!("{words} is no term"));
                    assert!(term.chapter == at && !known.contains(&term), "{words} in {text}");
                    known.push(term);
                }
                for (kind, words) in pieces {
                    assert!(
                        !matches!(kind, Kind::Term(it) if !known.contains(&it)),
                        "{words} in {text}"
                    );
                }
            }
        }
        assert_eq!(known.len(), TermId::all().count(), "each term is introduced");
    }
}

#[test]
fn little_stands_between_two_things_to_touch() {
    for card in CHAPTERS.iter().flat_map(|it| it.cards()) {
        for text in texts(card) {
            assert!(text.said_in(Lang::En).split(' ').count() <= 60, "{text:?}");
            assert!(text.said_in(Lang::Zh).chars().count() <= 130, "{text:?}");
        }
    }
}

#[test]
fn each_chapter_ends_with_a_check() {
    for chapter in CHAPTERS {
        let last = chapter.cards().last().unwrap().ask;
        assert!(matches!(
            last,
            Ask::Choose { must_be_right: true, .. }
                | Ask::Number { must_be_right: true, .. }
                | Ask::Write { .. }
        ));
    }
}

#[test]
fn terms_are_found_as_whole_words_and_once() {
    let terms = |text, lang| {
        let pieces = found_in(text, lang);
        assert_eq!(pieces.iter().map(|it| it.1).collect::<String>(), text);
        pieces.into_iter().filter(|it| it.0 != Kind::Plain).map(|it| it.1).collect::<Vec<_>>()
    };
    assert_eq!(
        terms("Expanded by IDA*, open to a statement: h, h and OPEN.", Lang::En),
        ["Expanded", "IDA*", "h", "OPEN"]
    );
    assert_eq!(
        terms("双向宽度优先搜索扩展了子节点", Lang::Zh),
        ["双向宽度优先搜索", "扩展", "子节点"]
    );
}

#[test]
fn a_guess_is_answered_as_it_stands_to_the_truth() {
    let replies = [0, 85, 100, 126, u64::MAX].map(|guess| of_guess(guess, 100, Lang::En));
    assert_eq!(replies[..4], ["More than 0.", "85 is close.", "Right.", "Fewer than 126."]);
    assert!(replies[4].starts_with("Fewer"));
    assert_eq!(inversions(&"123645780".parse().unwrap()), [(6, 4), (6, 5)]);
}
