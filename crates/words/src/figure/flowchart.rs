//! The flowchart of a loop: steps in one column, with its ends to the right and the way back on the left.

use super::{Drawing, svg, wrapped};
use crate::language::Lang;

const WIDTH: usize = 470;
/// The middles of the two columns, and the line that leads back.
const MAIN: usize = 175;
const SIDE: usize = 405;
const BACK: usize = 8;
/// Half the widths of the shapes.
const BOX: usize = 140;
const DIAMOND: usize = 110;
const END: usize = 62;
const DIAMOND_HEIGHT: usize = 46;
const GAP: usize = 22;
const LINE: usize = 16;
/// Wider than the mean letter of the common sans-serif fonts at this size.
const LETTER: f64 = 6.7;

/// No text comes from a user.
pub enum Step {
    Do(&'static str),
    /// A question, and how the loop ends if the answer is yes.
    EndIf(&'static str, &'static str),
    /// If the answer is yes, the loop begins again.
    RepeatIf(&'static str),
}

/// Shapes that are stacked from the top down.
#[derive(Default)]
struct Column {
    shapes: String,
    y: usize,
}

impl Column {
    fn line(&mut self, path: &str) {
        self.shapes += &svg::path("edge", path);
    }

    fn words(&mut self, lines: &[String], x: usize, middle: usize) {
        for (at, line) in lines.iter().enumerate() {
            let y = middle + at * LINE + 12 - lines.len() * LINE / 2;
            self.shapes += &svg::text("axis", x, y, line.trim());
        }
    }

    fn answer(&mut self, word: &str, x: usize, y: usize) {
        self.shapes += &svg::text("note", x, y, word);
    }

    fn frame(&mut self, lines: &[String], (x, middle): (usize, usize), half: usize, radius: usize) {
        let height = height_of(lines);
        self.shapes +=
            &svg::rect("frame", [x - half, middle - height / 2, 2 * half, height, radius]);
        self.words(lines, x, middle);
    }

    fn arrow_down(&mut self) {
        self.line(&format!("M{MAIN} {}v{GAP}m-4-6l4 6 4-6", self.y));
        self.y += GAP;
    }

    fn action(&mut self, text: &str, half: usize, radius: usize) {
        let lines = lines_of(text, half);
        self.frame(&lines, (MAIN, self.y + height_of(&lines) / 2), half, radius);
        self.y += height_of(&lines);
    }

    /// With "no" beneath it. Returns the height of its side corners.
    fn decision(&mut self, question: &str, lang: Lang) -> usize {
        let (top, half) = (self.y, DIAMOND_HEIGHT / 2);
        let outline = format!("M{MAIN} {top}l{DIAMOND} {half}-{DIAMOND} {half}-{DIAMOND}-{half}z");
        self.shapes += &svg::path("frame", outline);
        self.words(&[question.into()], MAIN, top + half);
        self.y += DIAMOND_HEIGHT;
        self.answer(lang.flow_no(), MAIN + 16, self.y + 13);
        top + half
    }
}

fn lines_of(text: &str, half_width: usize) -> Vec<String> {
    let letters = ((2 * half_width - 12) as f64 / LETTER) as usize;
    text.lines().flat_map(|line| wrapped(line, letters)).collect()
}

fn height_of(lines: &[String]) -> usize {
    lines.len() * LINE + 14
}

/// `first` is done once, and `repeated` until one of its steps ends the loop.
pub fn flowchart(first: &str, repeated: &[Step], lang: Lang) -> Drawing {
    let mut column = Column { y: 2, ..Column::default() };
    column.action(lang.flow_start(), 40, 15);
    column.arrow_down();
    column.action(first, BOX, 0);
    let top_of_loop = column.y + GAP / 2;
    column.line(&format!("M{MAIN} {}v6", column.y));
    column.y += 6;
    for step in repeated {
        column.arrow_down();
        match *step {
            Step::Do(text) => column.action(text, BOX, 0),
            Step::EndIf(question, end) => {
                let y = column.decision(question, lang);
                column.line(&format!("M{} {y}H{}m-6-4l6 4-6 4", MAIN + DIAMOND, SIDE - END));
                column.answer(lang.flow_yes(), MAIN + DIAMOND + 20, y - 5);
                column.frame(&lines_of(end, END), (SIDE, y), END, 15);
            }
            Step::RepeatIf(question) => {
                let y = column.decision(question, lang);
                column.line(&format!("M{} {y}H{BACK}m6-4l-6 4 6 4", MAIN - DIAMOND));
                column.answer(lang.flow_yes(), MAIN - DIAMOND - 20, y - 5);
            }
        }
    }
    column.line(&format!("M{MAIN} {}v{GAP}H{BACK}V{top_of_loop}H{MAIN}m-6-4l6 4-6 4", column.y));
    Drawing { width: WIDTH, height: column.y + GAP + 4, shapes: column.shapes }
}
