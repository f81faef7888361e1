//! A student doing an assignment. Their work is kept as hand-in codes, which have a version of their own.

use jiugong_core::homework::assignment::Assignment;
use jiugong_core::homework::code::{self, HandIn, deciding_part, plain_id};
use jiugong_core::homework::paper::Dealer;
use jiugong_core::homework::slip::Score;
use jiugong_core::link::Pairs;
use jiugong_core::names::{Named, named};
use jiugong_core::number::decimal;

use super::worksheet::{self, Worksheet};
use crate::effect::{Effect, Effects};
use crate::events;

/// In a SCORM package, `web/scripts/engine/course.js` stands in for the device's storage. It gives the
/// first two of these unasked, and takes the third: a percentage, and then `completed` or `incomplete`.
pub const COURSE_ID: &str = "course-id";
pub const COURSE_STATE: &str = "course-state";
const COURSE_SCORE: &str = "course-score";
/// Given unasked where the device keeps nothing.
const STORAGE_BARRED: &str = "storage-barred";
/// A computer may be shared by a class.
const MOST_STUDENTS_KEPT: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    TypeId(String),
    Begin,
    ChangeId,
    /// A code from before, to carry on from.
    TypeCode(String),
    SendAgain,
}

/// What has become of the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    Sending,
    Sent,
    Failed,
    /// A preview or a review, which must leave the real attempt as it is.
    Preview,
    /// The course has not even said who the student is.
    Closed,
}

named!(Course {
    Sending: "sending",
    Sent: "sent",
    Failed: "failed",
    Preview: "preview",
    Closed: "closed"
});

pub struct Session {
    pub assignment: Assignment,
    pub id_text: String,
    pub lacks_id: bool,
    /// The id, and the work under it.
    pub student: Option<(String, Worksheet)>,
    /// The work of each student who has used this device, the latest last.
    kept: Vec<HandIn>,
    has_fetched: bool,
    is_score_due: bool,
    /// Until the id is touched, whoever worked here last goes on.
    may_resume: bool,
    /// `None` outside a course.
    pub course: Option<Course>,
    pub is_storage_barred: bool,
    /// What was typed as a code, while it holds no code for this assignment.
    pub code_text: String,
}

impl Session {
    pub(crate) fn new(assignment: Assignment) -> Self {
        Self {
            assignment,
            id_text: String::new(),
            lacks_id: false,
            student: None,
            kept: Vec::new(),
            has_fetched: false,
            is_score_due: false,
            may_resume: true,
            course: None,
            is_storage_barred: false,
            code_text: String::new(),
        }
    }

    /// Whether the course has named the student.
    pub fn is_in_course(&self) -> bool {
        self.course.is_some_and(|it| it != Course::Closed)
    }

    fn key(&self) -> String {
        format!("jiugong-work-{}", self.assignment.fingerprint())
    }

    pub fn hand_in(&self) -> Option<HandIn> {
        let (id, worksheet) = self.student.as_ref()?;
        Some(HandIn {
            fingerprint: self.assignment.fingerprint(),
            id: id.clone(),
            answers: worksheet.answers.clone(),
            edition: Some(self.assignment.edition()),
        })
    }

    pub(crate) fn follow(&mut self, effects: &mut Effects) {
        if !std::mem::replace(&mut self.has_fetched, true) {
            effects.push(Effect::Fetch(self.key()));
        }
        // The score is sent at each visit too, since the last one's may not have arrived.
        if std::mem::take(&mut self.is_score_due) {
            self.send_score(effects);
        }
    }

    pub(crate) fn update(&mut self, msg: Msg, effects: &mut Effects) {
        (self.may_resume, self.lacks_id) = (false, false);
        match msg {
            Msg::TypeId(text) => self.id_text = text,
            Msg::Begin if plain_id(&self.id_text).is_empty() => self.lacks_id = true,
            Msg::Begin => {
                self.open_worksheet(plain_id(&self.id_text));
                self.keep(effects);
            }
            Msg::ChangeId if self.is_in_course() => {}
            Msg::ChangeId => self.id_text = self.student.take().map(|it| it.0).unwrap_or_default(),
            Msg::TypeCode(text) => {
                let own =
                    code::all_in(&text).find(|it| it.fingerprint == self.assignment.fingerprint());
                self.merge(&text);
                self.code_text = if own.is_some() { String::new() } else { text };
                if let Some(own) = own {
                    self.open_worksheet(own.id);
                    self.keep(effects);
                }
            }
            Msg::SendAgain => self.send_score(effects),
        }
    }

    fn open_worksheet(&mut self, id: String) {
        let own = self.kept.iter().filter(|it| belongs_to(it, &id));
        let answers = own.map(|it| it.answers.clone()).max_by_key(Vec::len).unwrap_or_default();
        let paper = Dealer::new(&self.assignment).map(|it| it.paper(&id)).unwrap_or_default();
        self.student = Some((id, Worksheet::new(paper, answers, false)));
    }

    pub(crate) fn answer(&mut self, msg: worksheet::Msg, effects: &mut Effects) {
        if !self.student.as_mut().is_some_and(|it| it.1.update(msg, effects)) {
            return;
        }
        self.keep(effects);
        self.send_score(effects);
        if let (Some((points, true)), Some(hand_in)) = (self.points(), self.hand_in()) {
            effects.push(events::handed_in(&hand_in, points, self.assignment.total()));
        }
    }

    /// Those earned so far, and whether the work is finished.
    fn points(&self) -> Option<(f64, bool)> {
        let (_, worksheet) = self.student.as_ref()?;
        let score = Score::new(&self.assignment, &worksheet.paper, &worksheet.answers);
        Some((score.points(), worksheet.question().is_none()))
    }

    fn send_score(&mut self, effects: &mut Effects) {
        if !self.is_in_course() {
            return;
        }
        let Some((points, is_finished)) = self.points() else { return };
        self.keep(effects);
        let percent = decimal(100.0 * points / f64::from(self.assignment.total()), 2);
        let status = if is_finished { "completed" } else { "incomplete" };
        effects.push(Effect::Store(COURSE_SCORE.into(), format!("{percent} {status}")));
        if self.course == Some(Course::Sent) {
            self.course = Some(Course::Sending);
        }
    }

    fn keep(&mut self, effects: &mut Effects) {
        let Some(own) = self.hand_in() else { return };
        let is_shared = !self.is_in_course();
        self.kept.retain(|it| is_shared && it.id != own.id);
        self.kept.drain(..self.kept.len().saturating_sub(MOST_STUDENTS_KEPT));
        self.kept.push(own);
        let codes: Vec<_> = self.kept.iter().map(HandIn::code).collect();
        effects.push(Effect::Store(self.key(), codes.join(" ")));
    }

    pub(crate) fn recall(&mut self, key: &str, text: &str) {
        match key {
            STORAGE_BARRED => self.is_storage_barred = true,
            COURSE_STATE => self.course = Course::from_name(text),
            COURSE_ID => {
                (self.course, self.may_resume) = (Some(Course::Sending), false);
                if self.student.as_ref().is_none_or(|it| it.0 != plain_id(text)) {
                    self.open_worksheet(plain_id(text));
                }
            }
            // In a course, what the device holds has the student's id after the key.
            _ if key.split(' ').next() == Some(&self.key()) => {
                self.merge(text);
                let has_begun = self.student.as_ref().is_some_and(|it| !it.1.answers.is_empty());
                self.is_score_due = has_begun && self.is_in_course();
            }
            _ => {}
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
        let id = match self.hand_in() {
            Some(own) => {
                let is_ahead =
                    |it: &HandIn| belongs_to(it, &own.id) && it.answers.len() > own.answers.len();
                self.kept.iter().any(is_ahead).then_some(own.id)
            }
            None if self.may_resume => self.kept.last().map(|it| it.id.clone()),
            None => None,
        };
        if let Some(id) = id {
            self.open_worksheet(id);
        }
    }

    pub(crate) fn memo(&self) -> Pairs {
        let mut pairs = Pairs::default();
        if let (Some((_, worksheet)), Some(hand_in)) = (&self.student, self.hand_in()) {
            pairs.push("code", hand_in.code());
            worksheet.write_memo(&mut pairs);
        }
        pairs
    }

    pub(crate) fn read_memo(&mut self, pairs: &Pairs) {
        self.merge(pairs.get("code").unwrap_or_default());
        if let Some((_, worksheet)) = &mut self.student {
            worksheet.read_memo(pairs);
        }
    }
}

/// An older code holds only the first part of a long id.
fn belongs_to(hand_in: &HandIn, id: &str) -> bool {
    hand_in.id == id || hand_in.id == deciding_part(id)
}
