//! A box whose text is checked as it comes: a student's answer in Practice, or a class's in Teach.

mod marks;
pub mod program;

use std::ops::RangeInclusive;
use std::rc::Rc;

use jiugong_core::check::class::Class;
use jiugong_core::check::output::Kind;
use jiugong_core::class_table::Sheet;
use jiugong_core::class_table::gradebook::Gradebook;
use jiugong_core::grade::ProgrammingLab;
use jiugong_core::homework::assignment::Assignment;
use jiugong_core::homework::code;
use jiugong_core::limits;
use jiugong_core::link::Pairs;
use jiugong_core::question::Question;
use jiugong_core::reading::{Overrule, Role, python};
use jiugong_core::refusal::Refusal;
use jiugong_words::Lang;
pub use marks::{MarksFormat, filled_gradebook};
use program::Program;

use crate::query::Query;
use crate::setup::Setup;
use crate::{Effect, Effects};

const MOST_COLUMNS_OFFERED: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Type(String),
    Cancel,
    CheckAgain,
    /// Empty leaves the choice to the cells.
    ChooseColumn(String),
    /// Empty leaves it to a guess.
    ChooseEncoding(String),
    SaveMarks(MarksFormat),
    /// What these lines of a program's output are. `None` leaves that to the reader again.
    ReadAs(RangeInclusive<usize>, Option<Role>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Content {
    /// Until `classify_text`.
    #[default]
    Unknown,
    Answer,
    /// Python source.
    Program,
    /// A class's lists of moves.
    Class,
    HandIns,
}

/// What a view expects in its box, where the text does not say.
#[derive(Clone, Copy)]
pub(crate) enum Expecting<'a> {
    Program(Kind),
    /// Codes for this assignment or, failing that, for one of the others.
    Class(Option<&'a Assignment>, &'a [Assignment]),
}

#[derive(Default)]
pub struct Check {
    is_for_class: bool,
    pub(crate) text: Rc<str>,
    /// A class's table that is pasted where one list belongs is still a class's table.
    pub content: Content,
    /// Of a class's table: what to give as `column` for each, and its name.
    pub columns: Vec<(String, String)>,
    /// The options `column` and `encoding`, which a link or an element gives for any table.
    pub column: String,
    pub encoding: String,
    /// What the user chose for the table on screen. The next table is not bound by it.
    pub chosen_column: Option<String>,
    pub chosen_encoding: Option<String>,
    /// The user's corrections to how this text is read.
    overrules: Vec<Overrule>,
    /// The next text is the same file's, in the chosen encoding.
    is_reading_again: bool,
    /// An export from Canvas, to put the marks into.
    pub gradebook: Option<Gradebook>,
    /// The text is a file's, which could be read in another encoding.
    pub is_from_file: bool,
    /// Why the text is not even looked at.
    pub refusal: Option<Refusal>,
    pub work: Query,
    pub program: Program,
}

impl Check {
    pub(crate) fn for_class() -> Self {
        Self { is_for_class: true, ..Self::default() }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The text, and whether it is private, as students' names and marks are.
    pub(crate) fn text_to_keep(&self) -> (&Rc<str>, bool) {
        (&self.text, !self.is_own_work())
    }

    fn is_own_work(&self) -> bool {
        matches!(self.content, Content::Answer | Content::Program)
    }

    /// A program, and students' names and marks, stay out of the address, and so out of the browser's history.
    pub(crate) fn text_for_link(&self) -> &str {
        if self.content == Content::Answer { &self.text } else { "" }
    }

    /// A gradebook's export is kept beside the answers, unless it holds them.
    pub(crate) fn set_text(&mut self, text: &str) {
        let is_again = std::mem::take(&mut self.is_reading_again);
        if self.is_for_class
            && let Some(gradebook) = Gradebook::read(text.into())
            && !self.gradebook.insert(gradebook).has_answers()
        {
            return;
        }
        self.chosen_column = None;
        self.overrules.clear();
        if !is_again {
            self.chosen_encoding = None;
        }
        self.text = text.into();
        self.content = Content::Unknown;
        self.is_from_file = false;
    }

    pub(crate) fn set_from_link(&mut self, text: &str) {
        self.set_text(text);
        self.program.is_someone_elses = true;
    }

    pub(crate) fn set_file(&mut self, text: &str) {
        self.program.is_someone_elses = false;
        self.program.forget_offers();
        self.set_text(text);
        self.is_from_file = true;
    }

    pub(crate) fn classify_text(&mut self) {
        if self.content != Content::Unknown {
            return;
        }
        let text = &*self.text;
        self.refusal = limits::check_file_length(text.len() as u64).err();
        let sheet = Sheet::new(self.text.clone());
        self.content = if self.is_for_class && code::markers(text).next().is_some() {
            Content::HandIns
        } else if !self.is_for_class && python::is_program(text) {
            Content::Program
        } else if self.is_for_class || sheet.is_class() {
            Content::Class
        } else {
            Content::Answer
        };
        let offered =
            if self.content == Content::Class { sheet.width.min(MOST_COLUMNS_OFFERED) } else { 0 };
        self.columns = (0..offered).map(|at| (sheet.key(at), sheet.name(at))).collect();
    }

    pub(crate) fn update(&mut self, msg: Msg, lang: Lang, effects: &mut Effects) {
        match msg {
            Msg::Type(text) => self.type_in(&text, effects),
            Msg::Cancel => self.work.cancel(effects),
            Msg::CheckAgain => self.work.forget(effects),
            Msg::ChooseColumn(column) => self.chosen_column = Some(column),
            Msg::ChooseEncoding(encoding) => {
                self.chosen_encoding = Some(encoding.clone());
                self.is_reading_again = true;
                effects.push(Effect::ReadFileAgain(encoding));
            }
            Msg::ReadAs(lines, role) => {
                self.overrules.retain(|it| !it.lines.contains(lines.start()));
                self.overrules.extend(role.map(|role| Overrule { lines, role }));
            }
            Msg::SaveMarks(format) => marks::save(self, format, lang, effects),
        }
    }

    fn type_in(&mut self, text: &str, effects: &mut Effects) {
        let column = self.chosen_column.clone();
        let keeps_column = column.is_some() && is_small_edit(&self.text, text);
        let was_program = self.content == Content::Program;
        // Code that is being written may not look like code after every key.
        let stays_program = was_program && !text.is_empty() && is_edited(&self.text, text);
        self.set_text(text);
        if keeps_column {
            self.chosen_column = column;
        }
        if stays_program {
            self.content = Content::Program;
        } else {
            self.program.forget_offers();
        }
        self.classify_text();
        // Code from a link stays someone else's while it is edited or cleared, until other code replaces it.
        if self.content == Content::Program && !stays_program {
            self.program.is_someone_elses = false;
        }
        if self.content == Content::Program || was_program && text.is_empty() {
            self.program.store(text, effects);
        }
    }

    pub(crate) fn recall_program(&mut self, stored: &str) {
        if let Some(code) = self.program.recall(stored, &self.text) {
            self.set_text(&code);
            self.content = Content::Program;
        }
    }

    /// While a field cannot be read, its problem is shown and the findings wait behind it.
    pub(crate) fn follow(&mut self, setup: &Setup, expecting: Expecting, effects: &mut Effects) {
        if !self.is_for_class {
            self.program.fetch(effects);
        }
        if self.content == Content::Program {
            self.program.follow_own_puzzle(&self.text, setup, effects);
        } else {
            self.program.work.forget(effects);
        }
        if self.text.trim_start().is_empty() || self.refusal.is_some() {
            return self.work.forget(effects);
        }
        let text = self.text.clone();
        let request = setup.request().map(|it| it.with_usual_time_limit());
        let question = match (self.content, expecting, request) {
            (Content::HandIns, Expecting::Class(Some(assignment), others), _) => {
                Question::HandIns(assignment.clone(), others.to_vec(), text)
            }
            (Content::HandIns | Content::Program | Content::Unknown, ..) => {
                return self.work.forget(effects);
            }
            (.., Err(_)) => return,
            (Content::Class, _, Ok(request)) => {
                let column = self.chosen_column.as_ref().unwrap_or(&self.column);
                Question::Class(Class::new(text, column, &request))
            }
            (Content::Answer, Expecting::Program(kind), Ok(request)) => {
                Question::Program(request, text, kind, self.overrules.clone())
            }
            (Content::Answer, Expecting::Class(..), _) => return,
        };
        self.work.ask_if_new(question, effects);
    }

    pub(crate) fn memo(&self) -> Pairs {
        let mut pairs = Pairs::default();
        pairs.push_if_short("column", &self.column);
        pairs.push_if_short("encoding", &self.encoding);
        if let Some(lab) = &self.program.assigned {
            pairs.push(ProgrammingLab::KEY, lab.to_string());
        }
        pairs
    }

    pub(crate) fn read_memo(&mut self, pairs: &Pairs) {
        self.column = pairs.get("column").unwrap_or_default().into();
        self.encoding = pairs.get("encoding").unwrap_or_default().into();
        self.program.assigned =
            pairs.get(ProgrammingLab::KEY).and_then(|it| ProgrammingLab::read(it).ok());
    }

    pub(crate) fn write(&self, pairs: &mut Pairs) {
        self.memo().iter().for_each(|(key, value)| pairs.push(key, value));
        pairs.push_if_short("answer", self.text_for_link());
    }
}

/// Whether `new` is the same table as `old`, with one row below the first mended, added or removed.
fn is_small_edit(old: &str, new: &str) -> bool {
    let front = old.lines().zip(new.lines()).take_while(|(old, new)| old == new).count();
    let back = old.lines().rev().zip(new.lines().rev()).take_while(|(old, new)| old == new).count();
    front > 0 && front + back + 1 >= old.lines().count().max(new.lines().count())
}

/// Whether most of `new` is what `old` had, so that it was edited and not replaced.
fn is_edited(old: &str, new: &str) -> bool {
    let front = old.bytes().zip(new.bytes()).take_while(|(old, new)| old == new).count();
    let back = old.bytes().rev().zip(new.bytes().rev()).take_while(|(old, new)| old == new).count();
    2 * (front + back) > new.len()
}
