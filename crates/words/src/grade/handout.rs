//! What students are given for a programming lab: the handout, and a starter file in each language.

use jiugong_core::grade::{Language, Part, ProgrammingLab};
use jiugong_core::letters::Letters;
use jiugong_core::moves;
use jiugong_core::names::Named;
use jiugong_core::solver::{Board, Size, Status, solve};

use crate::document::{Block, Head, Section};
use crate::groups::{INPUT_FORM_ASKED, PART_ASKS};
use crate::labels::Labelled;
use crate::language::{Lang, texts};
use crate::method;
use crate::slides::joined;
use crate::table::Table;

/// The teacher's name for it, or else ours.
pub fn title(lab: &ProgrammingLab, lang: Lang) -> String {
    if lab.name.trim().is_empty() { lang.handout_title().into() } else { lab.name.trim().into() }
}

/// "A*, Manhattan distance".
pub fn method_of(lab: &ProgrammingLab, lang: Lang) -> String {
    let any = Board::ordered(Size::THREE);
    method::label(lab.lab(0).request(any, any).method(), lang)
}

/// `link` is where students test their programs. `printed` is the [`example_output`]: to work that out here
/// would put the whole solver in the page's part that makes files.
pub fn handout(
    lab: &ProgrammingLab,
    link: &str,
    printed: &str,
    lang: Lang,
) -> (Head, Vec<Section>) {
    let (marked, text) = (lab.lab(0), |it: &str| Block::Text(it.into()));
    let mut output =
        vec![text(lang.handout_output()), lines(lang.handout_example_output(), printed)];
    if marked.points_for(Part::Heuristic) > 0 {
        output.push(text(lang.handout_count()));
    }
    let parts = [
        (lang.handout_task_title(), vec![text(&task(lab, lang)), text(lang.handout_languages())]),
        (
            lang.handout_input_title(),
            vec![text(&input(lab, lang)), lines(lang.handout_example_input(), &lab.example().1)],
        ),
        (lang.handout_output_title(), output),
        (
            lang.handout_points_title(),
            vec![Block::Table(points(lab, lang), String::new()), text(lang.handout_limits())],
        ),
        (lang.handout_test_title(), vec![text(lang.handout_test()), Block::Link(link.into())]),
    ];
    let sections =
        (1..).zip(parts).map(|(number, (title, blocks))| Section { number, title, blocks });
    (Head { title: title(lab, lang), byline: "" }, sections.collect())
}

/// What a program reads.
pub fn input(lab: &ProgrammingLab, lang: Lang) -> String {
    let goal = lab.goal.map_or(lang.handout_two_boards().into(), |it| {
        lang.handout_one_goal(joined(it.cells(), " "))
    });
    lang.paragraph(&[&goal, INPUT_FORM_ASKED.label(lab.form.name(), lang)])
}

/// Each test, what it asks, and its points.
pub fn points(lab: &ProgrammingLab, lang: Lang) -> Table {
    let marked = lab.lab(0);
    let mut points = Table::new(&[lang.tests(), lang.handout_must(), lang.points()]);
    for part in marked.parts() {
        let cells = [
            part.label(lang),
            PART_ASKS.label(part.name(), lang),
            &marked.points_for(part).to_string(),
        ];
        points.rows.push(cells.map(String::from).into());
    }
    points.note = Some(lang.labelled(lang.handout_total(), marked.total()));
    points
}

pub fn task(lab: &ProgrammingLab, lang: Lang) -> String {
    let method = method_of(lab, lang);
    let (marked, options) = (lab.lab(0), lab.method().options());
    let finds = if marked.asks_for_least_cost() {
        lang.path_of_least_cost()
    } else if marked.asks_for_fewest_moves() {
        lang.path_of_fewest_moves()
    } else {
        lang.any_path()
    };
    let mut sentences = vec![lang.say(texts::HandoutTask { method, finds })];
    if options.has_costs() {
        sentences.push(lang.handout_tile_costs().into());
        sentences
            .extend(options.algorithm.uses_heuristic().then(|| lang.handout_weighted_h().into()));
    }
    lang.paragraph(&sentences)
}

/// A box of lines that are typed or printed.
fn lines(title: &str, text: &str) -> Block {
    let rows = text.lines().map(|it| vec![it.into()]).collect();
    Block::Table(Table { rows, ..Table::new(&[title]) }, String::new())
}

pub fn example_output(lab: &ProgrammingLab) -> String {
    let Ok(search) = solve(&lab.example().0.puzzle(), &lab.method().options()) else {
        return String::new();
    };
    let Status::Solved(path) = search.status() else { return String::new() };
    let (letters, expanded) = (moves::letters(path, Letters::Blank), search.stats().expanded);
    format!("Moves: {letters}\nLength: {}\nNodes expanded: {expanded}", path.len())
}

/// A file's name and text. It reads the input and prints the answer, and leaves the search to be written.
pub fn starter(lab: &ProgrammingLab, language: Language, lang: Lang) -> (String, String) {
    let (name, template, [open, close]) = match language {
        Language::Python | Language::Other => {
            ("puzzle.py", include_str!("../../templates/puzzle.py"), ["(", ")"])
        }
        Language::C => ("puzzle.c", include_str!("../../templates/puzzle.c"), ["{{", "}}"]),
        Language::Cpp => ("puzzle.cpp", include_str!("../../templates/puzzle.cpp"), ["{", "}"]),
        Language::Java => ("Puzzle.java", include_str!("../../templates/Puzzle.java"), ["{", "}"]),
        Language::JavaScript => {
            ("puzzle.js", include_str!("../../templates/puzzle.js"), ["[", "]"])
        }
    };
    let mut text = template.replace("\r\n", "\n").replace("%TASK%", &task(lab, lang));
    text = text.replace("%BOARD%", lang.starter_board()).replace("%SOLVE%", lang.starter_solve());
    if let Some(goal) = &lab.goal {
        let written = format!("goal = {open}{}{close}", joined(goal.cells(), ", "));
        text =
            text.replace("goal = read_board()", &written).replace("goal = readBoard()", &written);
    }
    (name.into(), text)
}
