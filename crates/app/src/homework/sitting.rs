//! A student doing an assignment. Their work is kept as hand-in codes, which have a version of their own.

use jiugong_core::homework::assignment::Assignment;
use jiugong_core::homework::code::{self, HandIn, plain_id};
use jiugong_core::homework::paper::Dealer;
use jiugong_core::homework::slip::Score;
use jiugong_core::link::Pairs;
use jiugong_core::number::decimal;

use super::desk::{self, Desk};
use crate::effect::{Effect, Effects};
use crate::events;

/// In a SCORM package, `web/scripts/engine/course.js` stands in for the device's storage. It gives the
/// first of these unasked, empty if the course does not answer, and takes the second: a percentage, and then `completed` or `incomplete`.
pub const COURSE_ID: &str = "course-id";
const COURSE_SCORE: &str = "course-score";
/// On a computer that is shared.
const MOST_STUDENTS_KEPT: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    TypeId(String),
    Begin,
    ChangeId,
}

pub struct Sitting {
    pub assignment: Assignment,
    pub id_text: String,
    pub lacks_id: bool,
    /// The id, and the work under it.
    pub student: Option<(String, Desk)>,
    /// Each student's who has worked here, the latest last.
    kept: Vec<HandIn>,
    has_fetched: bool,
    /// Until the id is touched, whoever worked here last goes on.
    may_resume: bool,
    pub is_in_course: bool,
    pub is_course_closed: bool,
}

impl Sitting {
    pub(crate) fn new(assignment: Assignment) -> Self {
        let (id_text, kept) = Default::default();
        Self {
            assignment,
            id_text,
            lacks_id: false,
            student: None,
            kept,
            has_fetched: false,
            may_resume: true,
            is_in_course: false,
            is_course_closed: false,
        }
    }

    fn key(&self) -> String {
        format!("jiugong-work-{}", self.assignment.fingerprint())
    }

    pub fn hand_in(&self) -> Option<HandIn> {
        let (id, desk) = self.student.as_ref()?;
        Some(HandIn {
            fingerprint: self.assignment.fingerprint(),
            id: id.clone(),
            answers: desk.answers.clone(),
        })
    }

    pub(crate) fn follow(&mut self, effects: &mut Effects) {
        if !std::mem::replace(&mut self.has_fetched, true) {
            effects.push(Effect::Fetch(self.key()));
        }
    }

    pub(crate) fn update(&mut self, msg: Msg, effects: &mut Effects) {
        (self.may_resume, self.lacks_id) = (false, false);
        match msg {
            Msg::TypeId(text) => self.id_text = text,
            Msg::Begin if plain_id(&self.id_text).is_empty() => self.lacks_id = true,
            Msg::Begin => {
                self.sit(plain_id(&self.id_text));
                self.keep(effects);
            }
            Msg::ChangeId if self.is_in_course => {}
            Msg::ChangeId => self.id_text = self.student.take().map(|it| it.0).unwrap_or_default(),
        }
    }

    fn sit(&mut self, id: String) {
        let answers = self.kept.iter().find(|it| it.id == id).map(|it| it.answers.clone());
        let paper = Dealer::new(&self.assignment).map(|it| it.paper(&id));
        self.student =
            Some((id, Desk::new(paper.unwrap_or_default(), answers.unwrap_or_default(), false)));
    }

    pub(crate) fn answer(&mut self, msg: desk::Msg, effects: &mut Effects) {
        if !self.student.as_mut().is_some_and(|it| it.1.update(msg, effects)) {
            return;
        }
        self.keep(effects);
        let (Some((_, desk)), Some(hand_in)) = (&self.student, self.hand_in()) else { return };
        let (score, total) =
            (Score::new(&self.assignment, &desk.paper, &desk.answers), self.assignment.total());
        if self.is_in_course {
            let status = if desk.question().is_some() { "incomplete" } else { "completed" };
            let percent = decimal(100.0 * score.points() / f64::from(total), 2);
            effects.push(Effect::Store(COURSE_SCORE.into(), format!("{percent} {status}")));
        }
        if desk.question().is_none() {
            effects.push(events::handed_in(&hand_in, score.points(), total));
        }
    }

    fn keep(&mut self, effects: &mut Effects) {
        let Some(own) = self.hand_in() else { return };
        self.kept.retain(|it| it.id != own.id);
        self.kept.drain(..self.kept.len().saturating_sub(MOST_STUDENTS_KEPT));
        self.kept.push(own);
        effects.push(Effect::Store(
            self.key(),
            self.kept.iter().map(HandIn::code).collect::<Vec<_>>().join(" "),
        ));
    }

    pub(crate) fn recall(&mut self, key: &str, text: &str) {
        if key == COURSE_ID && text.is_empty() {
            self.is_course_closed = true;
        } else if key == COURSE_ID {
            (self.is_in_course, self.may_resume) = (true, false);
            if self.student.as_ref().is_none_or(|it| it.0 != plain_id(text)) {
                self.kept.clear();
                self.sit(plain_id(text));
            }
        } else if key == self.key() {
            self.merge(text);
        }
    }

    /// Of two codes for one id, the one with more answers counts. So no tab can take an answer back.
    fn merge(&mut self, codes: &str) {
        let fingerprint = self.assignment.fingerprint();
        for other in code::all_in(codes).filter(|it| it.fingerprint == fingerprint) {
            match self.kept.iter_mut().find(|it| it.id == other.id) {
                Some(own) if own.answers.len() >= other.answers.len() => {}
                Some(own) => *own = other,
                None => self.kept.push(other),
            }
        }
        let is_ahead = |it: &&HandIn| {
            self.hand_in()
                .is_some_and(|own| own.id == it.id && own.answers.len() < it.answers.len())
        };
        let last = self.kept.last().filter(|_| self.may_resume && self.student.is_none());
        if let Some(id) = self.kept.iter().find(is_ahead).or(last).map(|it| it.id.clone()) {
            self.sit(id);
        }
    }

    pub(crate) fn memo(&self) -> Pairs {
        let mut pairs = Pairs::default();
        if let (Some((_, desk)), Some(hand_in)) = (&self.student, self.hand_in()) {
            pairs.push("code", hand_in.code());
            desk.write_memo(&mut pairs);
        }
        pairs
    }

    pub(crate) fn read_memo(&mut self, pairs: &Pairs) {
        self.merge(pairs.get("code").unwrap_or_default());
        self.student.iter_mut().for_each(|it| it.1.read_memo(pairs));
    }
}
