//! The Teach view: making an assignment or a programming lab, marking a class, and printing exam sheets.

pub mod lab;
pub mod programs;
pub(crate) mod saved_assignments;

use jiugong_core::homework::assignment::{
    self, Assignment, LONGEST_NAME, MOST_POINTS, SEEDS, SIZES, Task,
};
use jiugong_core::link::Pairs;
use jiugong_core::names::Named;
use jiugong_core::question::Findings;
use jiugong_core::read::whole_number;
use jiugong_core::refusal::Refusal;
use jiugong_words::grade::exchange::Reply;

use crate::check::{Check, Expecting};
use crate::context::Context;
use crate::effect::Effect;
use crate::page::View;
use lab::LabForm;
use programs::Programs;
use saved_assignments::SavedAssignments;

/// The assignment that was on screen last, as `v=1&assignment=…`.
pub const KEY: &str = "jiugong-teach";
pub const MOST_VERSIONS: usize = 500;
const USUAL_POINTS: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Part {
    #[default]
    Make,
    Lab,
    Mark,
    /// Mark, for the programming lab.
    Programs,
    Sheets,
}

jiugong_core::names::named!(Part {
    Make: "make",
    Lab: "lab",
    Mark: "class",
    Programs: "programs",
    Sheets: "sheets"
});
jiugong_words::labelled!(Part: TEACH_PART);

impl Part {
    pub fn is_of_lab(self) -> bool {
        matches!(self, Self::Lab | Self::Programs)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Printout {
    Sheets,
    Key,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Show(Part),
    Lab(lab::Msg),
    Programs(programs::Msg),
    /// An option of the search, or `size`.
    Choose(&'static str, String),
    ToggleTask(Task),
    TypePoints(Task, String),
    TypeName(String),
    NewPuzzles,
    TypeLink(String),
    CopyLink(String),
    SaveCourse,
    TypeVersions(String),
    Print(Printout),
    /// The printing is over, whatever was printed.
    Printed,
}

pub struct Model {
    pub part: Part,
    pub assignment: Assignment,
    /// The assignment came from a link or from the user, so the one on the device must not replace it.
    is_chosen: bool,
    /// What was last stored under [`KEY`]. `None` until the view has been shown.
    stored: Option<String>,
    pub(crate) saved_assignments: SavedAssignments,
    /// The text of each task's field, once it has been typed in.
    pub points_typed: [Option<String>; Task::VALUES.len()],
    /// The text of Mark's field, and what is wrong with it.
    pub link_typed: Option<(String, Option<Refusal>)>,
    pub check: Check,
    pub lab: LabForm,
    pub programs: Programs,
    pub versions_text: String,
    /// What the page holds for the printer, in every version.
    pub printing: Option<Printout>,
}

impl Default for Model {
    fn default() -> Self {
        Self {
            part: Part::default(),
            assignment: Assignment::new(0),
            is_chosen: false,
            stored: None,
            saved_assignments: SavedAssignments::default(),
            points_typed: Default::default(),
            link_typed: None,
            check: Check::for_class(),
            lab: LabForm::default(),
            programs: Programs::default(),
            versions_text: "4".into(),
            printing: None,
        }
    }
}

fn points_in(text: &str) -> Option<u32> {
    let points = whole_number("points", text).ok()?.try_into().ok()?;
    (1..=MOST_POINTS).contains(&points).then_some(points)
}

/// The options of the link that a class is given.
pub fn class_link(assignment: &Assignment) -> Pairs {
    let mut pairs = Pairs::of_any_length("views=practice&task=assignment");
    pairs.push(assignment::KEY, assignment.to_string());
    pairs
}

impl Model {
    pub fn are_points_wrong(&self, task: Task) -> bool {
        self.points_typed[task as usize].as_ref().is_some_and(|it| points_in(it).is_none())
    }

    pub fn versions(&self) -> Option<usize> {
        let versions = whole_number("versions", &self.versions_text).ok()?;
        (1..=MOST_VERSIONS).contains(&versions).then_some(versions)
    }

    pub(crate) fn update(&mut self, msg: Msg, Context { page, random, effects, .. }: Context) {
        if msg == Msg::Printed {
            // The browser's own Print must never give the key.
            self.printing = self.printing.map(|_| Printout::Sheets);
            return;
        }
        self.link_typed = None;
        self.printing = None;
        self.is_chosen = true;
        let assignment = &mut self.assignment;
        match msg {
            Msg::Show(part) => self.part = part,
            Msg::Lab(msg) => self.lab.update(msg, page, effects),
            Msg::Programs(msg) => self.programs.update(msg, &mut self.lab, page.lang(), effects),
            Msg::Choose("size", text) => {
                let size = text.parse().ok().filter(|it| SIZES.contains(it));
                assignment.size = size.unwrap_or(assignment.size);
            }
            Msg::Choose("graph", value) => {
                assignment.set_on_graphs(!value.is_empty());
                self.points_typed = Default::default();
            }
            Msg::Choose(key, value) => {
                assignment.rules = assignment.rules.with(key, &value).unwrap_or(assignment.rules)
            }
            Msg::ToggleTask(task) => {
                self.points_typed[task as usize] = None;
                if assignment.points[task as usize] == 0 {
                    assignment.points[task as usize] = USUAL_POINTS;
                } else if assignment.tasks().count() > 1 {
                    assignment.points[task as usize] = 0;
                }
            }
            Msg::TypePoints(task, text) => {
                let points = &mut assignment.points[task as usize];
                *points = points_in(&text).unwrap_or(*points);
                self.points_typed[task as usize] = Some(text);
            }
            Msg::TypeName(name) => assignment.name = name.chars().take(LONGEST_NAME).collect(),
            Msg::NewPuzzles => assignment.seed = random.below(SEEDS) as u32,
            Msg::TypeLink(text) => {
                let refusal = Assignment::read(&text).map(|read| self.set_assignment(read)).err();
                self.link_typed = Some((text, refusal));
            }
            Msg::CopyLink(link) => {
                self.saved_assignments.note_given(assignment);
                effects.push(Effect::Copy(link));
            }
            Msg::SaveCourse => {
                self.saved_assignments.note_given(assignment);
                let fragment = class_link(assignment).to_string();
                effects.push(Effect::SaveCourse { fragment, title: assignment.name.trim().into() });
            }
            Msg::TypeVersions(text) => self.versions_text = text,
            Msg::Print(printout) if self.versions().is_some() => {
                self.printing = Some(printout);
                effects.push(Effect::Print);
            }
            Msg::Print(_) | Msg::Printed => {}
        }
    }

    pub(crate) fn receive(&mut self, reply: Reply, Context { page, effects, .. }: Context) {
        match reply {
            Reply::NoSource => self.lab.lacks_source = true,
            Reply::Class(class, kept, cores) => {
                page.notices.clear();
                self.part = Part::Programs;
                self.programs.take_class(class, kept, cores, &self.lab.lab, effects);
            }
            reply => self.programs.receive(reply),
        }
    }

    /// Whether a table that is dropped is for the programs' marks to go into.
    pub(crate) fn awaits_gradebook(&self) -> bool {
        self.part == Part::Programs && self.programs.marks_for(&self.lab.lab).is_some()
    }

    pub(crate) fn set_assignment(&mut self, assignment: Assignment) {
        self.saved_assignments.note_given(&assignment);
        self.assignment = assignment;
        self.is_chosen = true;
        self.link_typed = None;
        self.points_typed = Default::default();
    }

    /// Only the first answer counts: another tab must not change a link that may have been copied.
    pub(crate) fn recall(&mut self, stored: &str) {
        if !self.is_chosen
            && let Ok(assignment) = Assignment::read(stored)
        {
            self.set_assignment(assignment);
        }
        self.is_chosen = true;
    }

    pub(crate) fn follow(&mut self, Context { page, setup, random, effects, .. }: &mut Context) {
        let is_shown = page.view() == View::Teach;
        self.programs.follow(is_shown && self.part == Part::Programs, page.lang(), effects);
        if !is_shown {
            self.printing = None;
            return;
        }
        self.lab.follow(self.part.is_of_lab(), effects);
        if self.stored.is_none() {
            if !self.is_chosen {
                self.assignment.seed = random.below(SEEDS) as u32;
                effects.push(Effect::Fetch(KEY.into()));
            }
            effects.push(Effect::Fetch(saved_assignments::KEY.into()));
        }
        self.saved_assignments.note(&self.assignment, effects);
        let mut pairs = Pairs::of_any_length("v=1");
        pairs.push(assignment::KEY, self.assignment.to_string());
        let text = pairs.to_string();
        if self.stored.as_ref() != Some(&text) {
            self.stored = Some(text.clone());
            effects.push(Effect::Store(KEY.into(), text));
        }
        if self.part == Part::Mark {
            // A link that was typed is meant, whatever the codes are for.
            let expecting = match self.link_typed {
                Some((_, Some(_))) => Expecting::Class(None, &[]),
                Some(_) => Expecting::Class(Some(&self.assignment), &[]),
                None => {
                    Expecting::Class(Some(&self.assignment), &self.saved_assignments.assignments)
                }
            };
            self.check.follow(setup, expecting, effects);
            if let Findings::HandIns(results) = &self.check.work.progress.findings
                && results.assignment == self.assignment
                && !results.are_all_of_another()
            {
                self.saved_assignments.settle(&self.assignment, effects);
            }
        }
    }

    /// Only lists of moves are marked against the page's puzzle.
    pub(crate) fn write(&self, link: &mut Pairs) {
        match self.part {
            Part::Mark => self.check.write(link),
            _ => *link = Pairs::default(),
        }
        link.push("task", self.part.name());
        if self.part.is_of_lab() {
            self.lab.write(link);
        } else {
            link.push(assignment::KEY, self.assignment.to_string());
        }
    }

    pub(crate) fn write_memo(&self, pairs: &mut Pairs) {
        if self.is_chosen || self.stored.is_some() {
            pairs.push("taught", self.assignment.to_string());
        }
        pairs.push_if_short("versions", &self.versions_text);
        self.lab.write_memo(pairs);
    }

    pub(crate) fn read_memo(&mut self, pairs: &Pairs) {
        self.lab.read_memo(pairs);
        if let Some(Ok(assignment)) = pairs.get("taught").map(Assignment::read) {
            self.set_assignment(assignment);
        }
        if let Some(text) = pairs.get("versions") {
            self.versions_text = text.into();
        }
    }
}
