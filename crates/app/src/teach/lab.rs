//! Setting a programming lab.

use jiugong_core::grade::{Language, Part, ProgrammingLab};
use jiugong_core::homework::assignment::LONGEST_NAME;
use jiugong_core::link::Pairs;
use jiugong_core::names::Named;
use jiugong_words::Lang;
use jiugong_words::grade::exchange::Request;
use jiugong_words::grade::handout;

use super::points_in;
use crate::effect::{Effect, Effects};
use crate::page::Page;

/// The lab that was on screen last, as `v=1&lab=…`.
pub const KEY: &str = "jiugong-teach-lab";
const MEMO_KEY: &str = "taught-lab";

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// `algorithm`, `heuristic`, `move-cost`, `input` or `goal`, with the name of one of the choices.
    Choose(&'static str, String),
    TogglePart(Part),
    TypePoints(Part, String),
    TypeName(String),
    SaveHandout(Lang),
    SaveStarter(Language),
    SaveAutograder,
}

#[derive(Default)]
pub struct LabForm {
    pub lab: ProgrammingLab,
    /// The text of each part's field, once it has been typed in.
    pub points_typed: [Option<String>; Part::VALUES.len()],
    /// This copy of the site cannot make an autograder.
    pub lacks_source: bool,
    /// The lab came from a link, the user or the device, so the device must not replace it.
    is_chosen: bool,
    has_fetched: bool,
    stored: String,
}

impl LabForm {
    /// The options of the link that a class is given.
    pub fn class_link(&self) -> Pairs {
        let mut pairs = Pairs::of_any_length("view=practice&task=moves");
        self.write(&mut pairs);
        pairs
    }

    pub fn are_points_wrong(&self, part: Part) -> bool {
        let typed = &self.points_typed[part as usize];
        self.lab.lab(0).can_test(part) && typed.as_ref().is_some_and(|it| points_in(it).is_none())
    }

    pub(super) fn update(&mut self, msg: Msg, page: &Page, effects: &mut Effects) {
        self.is_chosen = true;
        let (link, lab, lang) = (self.class_link(), &mut self.lab, page.lang());
        match msg {
            Msg::Choose("algorithm", name) => {
                lab.algorithm = Named::from_name(&name).unwrap_or(lab.algorithm);
            }
            Msg::Choose("heuristic", name) => {
                lab.heuristic = Named::from_name(&name).unwrap_or(lab.heuristic);
            }
            Msg::Choose("move-cost", name) => {
                lab.move_cost = Named::from_name(&name).unwrap_or(lab.move_cost);
            }
            Msg::Choose("input", name) => lab.form = Named::from_name(&name).unwrap_or(lab.form),
            Msg::Choose(_, goal) => lab.goal = goal.parse().ok(),
            Msg::TogglePart(part) if ProgrammingLab::ALWAYS_TESTED.contains(&part) => {}
            Msg::TogglePart(part) => {
                let at = part as usize;
                let usual = ProgrammingLab::default().points[at];
                lab.points[at] = if lab.points[at] == 0 { usual } else { 0 };
                self.points_typed[at] = None;
            }
            Msg::TypePoints(part, text) => {
                let at = part as usize;
                lab.points[at] = points_in(&text).unwrap_or(lab.points[at]);
                self.points_typed[at] = Some(text);
            }
            Msg::TypeName(name) => lab.name = name.chars().take(LONGEST_NAME).collect(),
            Msg::SaveHandout(lang) => {
                let (link, printed) = (page.home.link(&link), handout::example_output(lab));
                effects.ask_files(&Request::SaveHandout(lab.clone(), link, printed), lang);
            }
            Msg::SaveStarter(language) => {
                effects.ask_files(&Request::SaveStarter(lab.clone(), language), lang);
            }
            Msg::SaveAutograder => effects.ask_files(&Request::SaveAutograder(lab.clone()), lang),
        }
    }

    pub(crate) fn set(&mut self, lab: ProgrammingLab) {
        (self.lab, self.is_chosen) = (lab, true);
        self.points_typed = Default::default();
    }

    /// Only the first answer counts: another tab must not change a link that may have been copied.
    pub(crate) fn recall(&mut self, stored: &str) {
        if !self.is_chosen
            && let Ok(lab) = ProgrammingLab::read(stored)
        {
            self.set(lab);
        }
        self.is_chosen = true;
    }

    /// A class may be dropped on any part of Teach, so the lab is fetched before it is shown.
    pub(super) fn follow(&mut self, is_shown: bool, effects: &mut Effects) {
        if !std::mem::replace(&mut self.has_fetched, true) && !self.is_chosen {
            effects.push(Effect::Fetch(KEY.into()));
        }
        let mut pairs = Pairs::of_any_length("v=1");
        self.write(&mut pairs);
        let text = pairs.to_string();
        if is_shown && self.is_chosen && text != self.stored {
            self.stored.clone_from(&text);
            effects.push(Effect::Store(KEY.into(), text));
        }
    }

    pub(super) fn write(&self, pairs: &mut Pairs) {
        pairs.push(ProgrammingLab::KEY, self.lab.to_string());
    }

    pub(super) fn write_memo(&self, pairs: &mut Pairs) {
        if self.is_chosen {
            pairs.push(MEMO_KEY, self.lab.to_string());
        }
    }

    pub(super) fn read_memo(&mut self, pairs: &Pairs) {
        if let Some(Ok(lab)) = pairs.get(MEMO_KEY).map(ProgrammingLab::read) {
            self.set(lab);
        }
    }
}
