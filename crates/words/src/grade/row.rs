//! All that is kept of one program's grading: its points, its evidence, and its verdict in each language.

use jiugong_core::grade::{
    Bug, Ending, Grade, Lab, Language, Obstacle, Part, PartMark, Status, TestResult,
};
use jiugong_core::names::Named;
use jiugong_core::refusal::{Refusal, excerpt};
use jiugong_core::reply::json;
use jiugong_core::submissions::{NoProgram, Owner};
use serde::{Deserialize, Serialize};

use super::{LINE_TO_ADD, headline, is_python, reasons, right_answer};
use crate::labels::Labelled;
use crate::language::{Lang, texts};
use crate::refusal::message;

/// Of what a program printed, in characters.
const KEPT_AT_EACH_END: usize = 1500;
const LONGEST_LOG: usize = 16 * 1024;
const MOST_FILES_NAMED: usize = 6;
const WAITING: &str = "not-marked";

/// Why a submission was not run. It then has no points, and the teacher decides.
pub enum NotRun {
    NoProgram(NoProgram),
    Refused(Refusal),
    /// The page runs only Python. The name is the entry's.
    NeedsTheCommand(Language, String),
    /// It is in none of the usual languages.
    NeedsRun(String),
    /// Through no fault of the program's.
    RunnerFailed(String),
    /// The page has not come to it.
    Waiting,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub owner: Owner,
    /// The entry's name, or empty.
    pub file: String,
    pub status: Status,
    /// `None` where nothing shows what the program is worth.
    pub points: Option<u32>,
    pub total: u32,
    pub cause: Option<String>,
    pub parts: Vec<(Part, PartMark)>,
    /// The parts that do not count in `total`.
    #[serde(default)]
    left_out: Vec<Part>,
    pub failure: Option<Failure>,
    /// A traceback, or what the compiler said.
    pub error: String,
    pub line: Option<u32>,
    /// By language's name.
    said: Vec<(String, Said)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Said {
    /// For the teacher's table.
    reason: String,
    /// For the student: the verdict, the evidence, and what to do.
    sentences: Vec<String>,
    right_answer: String,
}

/// The smallest test that failed or, of an unreadable program, the puzzle that it was tried on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Failure {
    pub start: Vec<u8>,
    pub goal: Vec<u8>,
    pub shortest: Option<usize>,
    /// Only where moves differ in cost.
    #[serde(default)]
    pub least_cost: Option<usize>,
    pub input: String,
    pub output: String,
    /// The options of a link to our own search of it, with the same bug where an option gives that.
    pub search: String,
    /// The options of the search that it was meant to be, and its log of a puzzle where it goes wrong.
    pub log: Option<(String, String)>,
}

impl Row {
    /// `grade` is over.
    pub fn graded(owner: Owner, grade: &Grade) -> Self {
        let run = grade.run_to_show();
        let own_cause = match (&grade.obstacle, run.map(|it| it.ending)) {
            (_, Some(Ending::NoRunner | Ending::NoConnection)) => Some("no-compiler"),
            (_, Some(Ending::MissingModule)) => Some("missing-module"),
            _ => None,
        };
        let has_points = own_cause.is_none() && grade.status() != Status::Unreadable;
        let broken = run.filter(|it| matches!(it.ending, Ending::Crash | Ending::NotBuilt));
        let shown = match &grade.obstacle {
            Some(Obstacle::NoAnswer(result)) => Some(&**result),
            _ => grade.failure(),
        };
        let (points, total) = grade.points();
        Self {
            owner,
            file: grade.program.entry.name.clone(),
            status: grade.status(),
            points: has_points.then_some(points),
            total,
            cause: own_cause.or(grade.bug().map(Bug::name)).map(String::from),
            parts: grade.marks(),
            left_out: grade.left_out(),
            failure: shown.map(|it| Failure::new(it, grade)),
            error: broken.map_or(String::new(), |it| it.error.clone()),
            line: broken.and_then(|it| it.line),
            said: in_each_language(&|lang| said_of(grade, shown, lang)),
        }
    }

    pub fn not_run(owner: Owner, why: &NotRun, lab: &Lab) -> Self {
        let (cause, file) = match why {
            NotRun::NoProgram(NoProgram::InDoubt(_)) => ("entry-in-doubt", ""),
            NotRun::NoProgram(NoProgram::TooManyFiles(_)) | NotRun::Refused(_) => {
                ("over-limit", "")
            }
            NotRun::NoProgram(_) => ("no-program", ""),
            NotRun::NeedsTheCommand(_, file) | NotRun::NeedsRun(file) => ("not-run", file.as_str()),
            NotRun::RunnerFailed(_) => ("runner-failed", ""),
            NotRun::Waiting => (WAITING, ""),
        };
        let said = |lang| {
            let reason = why.in_words(lang);
            Said { sentences: vec![reason.clone()], reason, ..Said::default() }
        };
        Self {
            owner,
            file: file.into(),
            status: Status::NotBuilt,
            points: None,
            total: lab.total(),
            cause: Some(cause.into()),
            parts: Vec::new(),
            left_out: Vec::new(),
            failure: None,
            error: String::new(),
            line: None,
            said: in_each_language(&said),
        }
    }

    /// Counts its points afresh, for a lab with the same tests.
    pub fn count_points(&mut self, lab: &Lab) {
        let (points, total) = lab.score(&self.parts, &self.left_out);
        (self.points, self.total) = (self.points.and(Some(points)), total);
    }

    pub fn is_waiting(&self) -> bool {
        self.cause.as_deref() == Some(WAITING)
    }

    /// It passed, but some part could not be judged and is left out of its total, which a wrong program may gain by.
    pub fn is_partly_judged(&self) -> bool {
        let has_unjudged = self.parts.iter().any(|it| it.1 == PartMark::NotJudged);
        self.status == Status::Passed && has_unjudged && self.points == Some(self.total)
    }

    fn said(&self, lang: Lang) -> &Said {
        &self.said.iter().find(|it| it.0 == lang.name()).unwrap_or(&self.said[0]).1
    }

    pub fn reason(&self, lang: Lang) -> &str {
        &self.said(lang).reason
    }

    pub fn sentences(&self, lang: Lang) -> &[String] {
        &self.said(lang).sentences
    }

    pub fn right_answer(&self, lang: Lang) -> &str {
        &self.said(lang).right_answer
    }

    pub fn message(&self, lang: Lang) -> String {
        self.sentences(lang).join(lang.between_sentences())
    }

    pub fn verdict(&self, lang: Lang) -> &'static str {
        match (self.status, self.points) {
            _ if self.is_partly_judged() => lang.program_partly_judged(),
            (Status::Passed, _) => lang.program_passed(),
            (Status::Failed, _) => lang.program_failed(),
            (Status::Unreadable, _) => lang.program_unreadable(),
            (Status::NotBuilt, Some(_)) => lang.program_not_built(),
            (Status::NotBuilt, None) => lang.program_not_run(),
        }
    }

    /// "7 / 8", or nothing.
    pub fn score(&self) -> String {
        self.points.map_or(String::new(), |it| format!("{it} / {}", self.total))
    }

    /// A part that could not be judged is out of `total`, so this is the same share of the whole lab's points.
    pub fn points_out_of(&self, total: u32) -> Option<f64> {
        Some(f64::from(self.points?) * f64::from(total) / f64::from(self.total.max(1)))
    }

    pub fn counterexample(&self) -> Option<&Failure> {
        if self.status == Status::Failed { self.failure.as_ref() } else { None }
    }

    /// Its fields are a promise to users.
    pub fn reply(&self, lang: Lang) -> String {
        let Owner { id, name, is_late } = &self.owner;
        let student = Student { id, name, late: *is_late, file: &self.file };
        let part = |&(part, status): &(Part, PartMark)| PartReply { name: part.name(), status };
        json(&Reply {
            student: (!id.is_empty()).then_some(student),
            status: self.status,
            points: self.points,
            total: self.total,
            cause: self.cause.as_deref(),
            counterexample: self.counterexample().map(|it| Counterexample {
                start: &it.start,
                goal: &it.goal,
                shortest_length: it.shortest,
                least_cost: it.least_cost,
                output: &it.output,
            }),
            message: self.message(lang),
            parts: self.parts.iter().map(part).collect(),
            traceback: (!self.error.is_empty()).then_some(&self.error),
            line: self.line,
        })
    }
}

fn in_each_language(said: &dyn Fn(Lang) -> Said) -> Vec<(String, Said)> {
    Lang::all().map(|lang| (lang.name().into(), said(lang))).collect()
}

fn said_of(grade: &Grade, shown: Option<&TestResult>, lang: Lang) -> Said {
    let headline = headline(grade, lang).unwrap_or_default();
    let verdict = match grade.status() {
        Status::Passed if grade.lacks_the_count() => lang.passes_without_count(),
        Status::Passed if grade.left_out().is_empty() => lang.passes_every_test(),
        Status::Passed => lang.passes_judged_tests(),
        _ => &headline,
    };
    let left_out: Vec<&str> = grade.left_out().iter().map(|it| it.label(lang)).collect();
    let note = (!left_out.is_empty()).then(|| lang.left_out_of_total(left_out.join(lang.comma())));
    let reason =
        Vec::from_iter([verdict.to_owned()].into_iter().chain(note)).join(lang.between_sentences());
    // The page's own advice for these two is to press a button.
    let advice = match grade.obstacle {
        Some(Obstacle::NoAnswer(_)) => vec![lang.may_need_other_input().into()],
        Some(Obstacle::NoWayIn) => vec![lang.read_standard_input().into()],
        _ => reasons(grade, lang),
    };
    let mut sentences = [vec![headline], advice].concat();
    if grade.needs_a_count() && is_python(grade) {
        sentences.push(LINE_TO_ADD.into());
    }
    let right_answer = shown.map_or(String::new(), |it| right_answer(&it.test, &grade.lab, lang));
    Said { reason, sentences, right_answer }
}

impl Failure {
    fn new(result: &TestResult, grade: &Grade) -> Self {
        let (TestResult { test, run, .. }, options) = (result, grade.lab.options());
        let own = |it: &TestResult| grade.lab.request(it.test.start, it.test.goal);
        let logged =
            grade.logged().filter(|it| it.has_faulty_log() && it.run.output.len() <= LONGEST_LOG);
        Self {
            start: test.start.cells().into(),
            goal: test.goal.cells().into(),
            shortest: test.shortest,
            least_cost: if options.has_costs() { test.least_cost(options.move_cost) } else { None },
            input: grade.feed.as_ref().map(|it| it.stdin(test)).unwrap_or_default(),
            output: both_ends(&run.output),
            search: grade.search_like_it().unwrap_or(own(result)).pairs().to_string(),
            log: logged.map(|it| (own(it).pairs().to_string(), it.run.output.clone())),
        }
    }
}

fn both_ends(text: &str) -> String {
    let head = text.char_indices().nth(KEPT_AT_EACH_END).map_or(text.len(), |it| it.0);
    let tail = text.char_indices().nth_back(KEPT_AT_EACH_END).map_or(0, |it| it.0);
    if tail <= head { text.into() } else { format!("{}\n…\n{}", &text[..head], &text[tail..]) }
}

impl NotRun {
    fn in_words(&self, lang: Lang) -> String {
        let listed = |names: &[String]| {
            let mut shown: Vec<String> =
                names.iter().take(MOST_FILES_NAMED).map(|it| excerpt(it)).collect();
            shown.extend((names.len() > MOST_FILES_NAMED).then(|| "…".into()));
            shown.join(lang.comma())
        };
        match self {
            Self::NoProgram(NoProgram::NoCode(files)) if files.is_empty() => {
                lang.no_files_handed_in().into()
            }
            Self::NoProgram(NoProgram::NoCode(files)) => lang.no_code_among(listed(files)),
            Self::NoProgram(NoProgram::Unopened(file)) => lang.cannot_be_opened(excerpt(file)),
            Self::NoProgram(NoProgram::InDoubt(files)) => lang.entry_in_doubt(listed(files)),
            Self::NoProgram(NoProgram::TooManyFiles(most)) => lang.too_many_source_files(most),
            Self::Refused(refusal) => message(refusal, lang),
            Self::NeedsTheCommand(language, file) => lang.say(texts::NeedsTheCommand {
                file: excerpt(file),
                language: language.label(lang),
            }),
            Self::NeedsRun(file) => lang.needs_run_flag(excerpt(file)),
            Self::RunnerFailed(cause) => lang.runner_failed(cause),
            Self::Waiting => lang.not_marked_yet().into(),
        }
    }
}

#[derive(Serialize)]
struct Reply<'a> {
    #[serde(flatten)]
    student: Option<Student<'a>>,
    status: Status,
    points: Option<u32>,
    total: u32,
    cause: Option<&'a str>,
    counterexample: Option<Counterexample<'a>>,
    message: String,
    parts: Vec<PartReply>,
    traceback: Option<&'a String>,
    line: Option<u32>,
}

/// Only for one of a class.
#[derive(Serialize)]
struct Student<'a> {
    id: &'a str,
    name: &'a str,
    late: bool,
    file: &'a str,
}

#[derive(Serialize)]
struct Counterexample<'a> {
    start: &'a [u8],
    goal: &'a [u8],
    shortest_length: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    least_cost: Option<usize>,
    output: &'a str,
}

#[derive(Serialize)]
struct PartReply {
    name: &'static str,
    status: PartMark,
}
