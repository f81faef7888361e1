//! The lab report. Whatever a student's program printed is called theirs, and all else Jiugong's.

mod graph;
mod method;
mod path;
mod program;
mod results;
mod steps;
mod tree;

use jiugong_core::lab::{Lab, methods};
use jiugong_core::method::Method;
use jiugong_core::outcome::Counts;
use jiugong_core::problem::AnyRequest;
use jiugong_core::solver::{Algorithm, Options, Size};
pub use tree::in_one_picture;

use crate::document::{Block, Head, Section};
use crate::figure::Drawing;
use crate::figure::strip::{CaptionedBoard, pairs};
use crate::labels::Labelled;
use crate::language::{Lang, texts};
use crate::search::wording::Wording;
use crate::table::Table;

jiugong_core::names::named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Part {
        Task = "task",
        Method = "method",
        Path = "path",
        Tree = "tree",
        Steps = "steps",
        Results = "results",
        Further = "further",
        Discussion = "discussion",
    }
}
crate::labelled!(Part: LAB_PART);

pub struct Report {
    pub head: Head,
    pub parts: Vec<(Part, Section)>,
}

impl Report {
    /// `further` has any other comparison, with bare captions. `link` is empty if the page has no address.
    pub fn new(lab: &Lab, further: Vec<Block>, link: String, lang: Lang) -> Self {
        let captions = &mut Captions { lang, figures: 0, tables: 0 };
        let parts = [
            (Part::Task, task(lab, captions)),
            (Part::Method, method::blocks(lab, captions)),
            (Part::Path, path::blocks(lab, captions)),
            (Part::Tree, tree::blocks(lab, captions)),
            (Part::Steps, steps::blocks(lab, link, captions)),
            (Part::Results, results::blocks(lab, captions)),
            (Part::Further, further.into_iter().map(|it| captions.number(it)).collect()),
            (Part::Discussion, discussion(lab, lang)),
        ];
        let section = |(number, (part, blocks))| {
            let title = match part {
                Part::Steps if lab.write_up.sheet.rows[0].bound.is_some() => lang.stack_and_bound(),
                _ => Part::label(part, lang),
            };
            (part, Section { number, title, blocks })
        };
        let parts = parts.into_iter().filter(|part| !part.1.is_empty());
        let is_graph = lab.request.as_graph().is_some();
        let title = if is_graph { lang.lab_title_of_graph() } else { lang.lab_title() };
        let head = Head { title: title.into(), byline: lang.lab_byline() };
        Self { head, parts: (1..).zip(parts).map(section).collect() }
    }

    /// With no part, all of them.
    pub fn sections(&self, part: Option<Part>) -> Vec<&Section> {
        let wanted = self.parts.iter().filter(|it| part.is_none_or(|part| part == it.0));
        wanted.map(|it| &it.1).collect()
    }
}

/// Numbers the figures and the tables, in the order that they are made.
struct Captions {
    lang: Lang,
    figures: usize,
    tables: usize,
}

impl Captions {
    fn figure(&mut self, drawing: Drawing, what: &str) -> Block {
        self.figures += 1;
        let number = self.lang.figure_number(self.figures);
        Block::Figure(drawing, self.lang.say(texts::LabCaption { number, what }))
    }

    fn table(&mut self, table: Table, what: &str) -> Block {
        self.tables += 1;
        let number = self.lang.lab_table_number(self.tables);
        Block::Table(table, self.lang.say(texts::LabCaption { number, what }))
    }

    fn number(&mut self, block: Block) -> Block {
        match block {
            Block::Figure(drawing, what) if !what.is_empty() => self.figure(drawing, &what),
            Block::Table(table, what) => self.table(table, &what),
            other => other,
        }
    }
}

/// The lab knows uniform-cost search as A* with h = 0.
fn method_name(method: &Method, lang: Lang) -> String {
    if !method.is_for_graph && methods::is_same(method, &methods::astar(method, None)) {
        lang.lab_astar_with_zero().into()
    } else {
        crate::method::label(method, lang)
    }
}

fn puzzle_name(request: &AnyRequest, lang: Lang) -> String {
    let Some(puzzle) = request.puzzle() else { return lang.lab_graph().into() };
    match puzzle.size() {
        Size::THREE => lang.lab_eight_puzzle().into(),
        size if size.rows() == 4 && size.cols() == 4 => lang.lab_fifteen_puzzle().into(),
        size => lang.lab_other_puzzle(size),
    }
}

fn task(lab: &Lab, captions: &mut Captions) -> Vec<Block> {
    if let Some(request) = lab.request.as_graph() {
        return graph::task(request, captions);
    }
    let lang = captions.lang;
    let puzzles = lab.runs_by_puzzle().filter_map(|runs| {
        let ([start, goal], name) = (runs[0].request.ends(), puzzle_name(&runs[0].request, lang));
        let ends = [(start.board()?, lang.start_board()), (goal.board()?, lang.goal_board())];
        Some((name, ends.map(|(&board, caption)| CaptionedBoard::new(board, caption))))
    });
    let cost =
        if lab.request.is_weighted() { lang.lab_costs_its_tile() } else { lang.lab_costs_one() };
    let mut whose = vec![lang.lab_all_ours().to_owned()];
    if !lab.program.is_empty() {
        whose = vec![lang.lab_whose_is_whose().into()];
        let requests = lab.runs_by_puzzle().map(|runs| &runs[0].request);
        let stock = requests.filter(|it| lab.program_on(it).is_empty());
        whose.extend(stock.map(|it| lang.lab_stock_puzzle(puzzle_name(it, lang))));
    }
    vec![
        Block::Text(lang.say(texts::LabTask { puzzle: puzzle_name(&lab.request, lang), cost })),
        captions.figure(pairs(&puzzles.collect::<Vec<_>>()), lang.lab_the_puzzles()),
        Block::Text(lang.paragraph(&whose)),
    ]
}

/// Questions only: the answers are what the student is marked on.
fn discussion(lab: &Lab, lang: Lang) -> Vec<Block> {
    let is_any_stopped = lab.runs.iter().any(|run| run.is_cut_short());
    let of_graph = [
        lang.lab_ask_cheapest(),
        lang.lab_ask_fewest_on_graph(),
        lang.lab_ask_consistent(),
        lang.lab_ask_early_goal(),
    ];
    let of_puzzles = [
        lang.lab_ask_fewest(),
        if lab.request.is_weighted() { lang.lab_ask_same_cost() } else { lang.lab_ask_shortest() },
        lang.lab_ask_zero(),
        if is_any_stopped { lang.lab_ask_stopped() } else { lang.lab_ask_growth() },
        if lab.program.is_empty() { lang.lab_ask_ties() } else { lang.lab_ask_differences() },
    ];
    let numbered = |(number, question): (usize, &&str)| {
        Block::Question(lang.say(texts::LabQuestion { number, question }))
    };
    let questions: &[&str] = if lab.request.as_graph().is_some() { &of_graph } else { &of_puzzles };
    (1..).zip(questions).map(numbered).collect()
}

/// Each count's name, value and meaning.
pub fn counters(
    counts: &Counts,
    algorithm: Algorithm,
    lang: Lang,
) -> [(&'static str, u64, &'static str); 5] {
    let [generated, stored, max_open] = Wording::of(&Options::new(algorithm), lang).counts;
    [
        (lang.expanded(), counts.expanded, lang.expanded_means()),
        (lang.generated(), counts.generated, generated),
        (lang.stored(), counts.stored, stored),
        (lang.max_open(), counts.max_open, max_open),
        (lang.max_depth(), counts.max_depth, lang.max_depth_means()),
    ]
}
