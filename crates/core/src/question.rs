//! What the views ask, and the command too: each question and its findings.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::check::class::{Class, ClassMarking, Marks};
use crate::check::diagnosing::Diagnosing;
use crate::check::moves::Checking;
use crate::check::output::{Examining, Judged, Kind};
use crate::check::program::counts::CountsDiagnosis;
use crate::check::program::following::Diagnosis;
use crate::check::program::intended;
use crate::check::program::run::Output;
use crate::check::verdict::Verdict;
use crate::experiment::audit::{Audit, Audited};
use crate::experiment::means::Means;
use crate::experiment::published;
use crate::experiment::ranking::{Ranking, Run};
use crate::experiment::sweep::{Source, Sweep};
use crate::grade::{self, Grade, Grader};
use crate::graph::GraphRequest;
use crate::graph::audit::GraphAudit;
use crate::homework::assignment::Assignment;
use crate::homework::marking::{self, Results};
use crate::lab::{Brief, Lab, LabJob};
use crate::outcome::Outcome;
use crate::problem::AnyRequest;
use crate::reading::{Overrule, Reading};
use crate::refusal::Refusal;
use crate::request::Request;
use crate::solving::{AnySolving, Clock};
use crate::study::{Awaiting, Share, Study};
use crate::trace::dots::{Dots, LogPlotting, Plotting};
use crate::writing::{Trial, TrialJob};

/// What to find out. Texts are shared, because they can be large and are compared often.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Ranking {
        entrants: Vec<AnyRequest>,
        with_maps: bool,
    },
    Sweep(Vec<Request>, Source),
    Audit(Request),
    GraphAudit(GraphRequest),
    /// What `Task::Solve` is to a puzzle.
    Route(GraphRequest),
    Moves(Request, Rc<str>),
    /// Each of these two is answered by a diagnosis of the log or of the counts, whichever the text has.
    Log(Request, Rc<str>),
    Counts(Request, Rc<str>),
    /// Whichever of moves, a log and counts the text has, with the kind that is asked about.
    Program(Request, Rc<str>, Kind, Vec<Overrule>),
    Class(Class),
    /// The codes in the text, marked against the assignment or, if more are for it, one of the others.
    HandIns(Assignment, Vec<Assignment>, Rc<str>),
    /// Unless `to_the_end`, a search is stopped when no more of it can be drawn.
    Dots {
        requests: Vec<AnyRequest>,
        to_the_end: bool,
    },
    ProgramDots(Request, Output),
    /// A step of a learner's program, asked before its run and again after it.
    Trial(Box<Trial>),
    Lab(Box<Brief>),
    /// A grading, taken past the run that it ordered. Whoever runs programs asks again after each.
    Grade(Box<Grade>, Option<grade::Run>),
    /// One core's part of another question.
    Share(Box<Question>, Share),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Findings {
    #[default]
    NoneYet,
    Refusal(Refusal),
    Ranking(Vec<Run>),
    Sweep(Means),
    Audit(Box<Audited>),
    GraphAudit(Box<GraphAudit>),
    Route(Box<Outcome>),
    Moves(Box<Verdict>),
    Program(Box<Judged>),
    Class(Marks),
    HandIns(Box<Results>),
    Counts(Box<CountsDiagnosis>),
    Log(Box<Diagnosis>),
    Dots(Vec<Dots>),
    Grade(Box<Grade>),
    Lab(Box<Lab>),
    Trial(Box<Trial>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub is_done: bool,
    pub percent: u8,
    pub findings: Findings,
}

impl Question {
    /// Russell and Norvig's experiment.
    pub fn textbook() -> Self {
        Self::Sweep(published::entrants(), Source::Seeded(published::SAMPLE))
    }

    pub fn begin(&self) -> Answering {
        Answering(self.study(Share::ALL))
    }

    fn study(&self, share: Share) -> Result<AnyStudy, Refusal> {
        Ok(match self.clone() {
            Self::Share(whole, share) => {
                Box::new(Sharing { study: whole.study(share)?, whole: *whole, refusal: None })
            }
            Self::Ranking { entrants, with_maps } => {
                let entrants =
                    entrants.into_iter().skip(share.remainder).step_by(share.of).collect();
                boxed(Ranking::new(entrants, with_maps), Findings::Ranking)
            }
            Self::Sweep(entrants, source) => {
                boxed(Sweep::new(entrants, source, share), Findings::Sweep)
            }
            Self::Audit(request) => boxed(Audit::new(request)?, Findings::Audit),
            Self::GraphAudit(request) => boxed(
                Awaiting::new(move |_| Some(GraphAudit::new(request.clone()).into())),
                Findings::GraphAudit,
            ),
            Self::Route(request) => {
                let mut solving = AnySolving::new(&request.into());
                boxed(
                    Awaiting::new(move |clock| solving.step(clock).map(Box::new)),
                    Findings::Route,
                )
            }
            Self::Moves(request, text) => {
                let reading = Reading::new(&text, &request, &[])?;
                boxed(Checking::new(request, &reading, &text)?, Findings::Moves)
            }
            Self::Log(request, text) => diagnosis(&request, &text, Kind::Log)?,
            Self::Counts(request, text) => diagnosis(&request, &text, Kind::Counts)?,
            Self::Program(request, text, wanted, overrules) => {
                boxed(Examining::new(request, &text, wanted, &overrules)?, Findings::Program)
            }
            Self::Grade(grade, run) => boxed(Grader::new(*grade, run), Findings::Grade),
            Self::Trial(trial) => boxed(TrialJob::new(*trial), Findings::Trial),
            Self::Class(class) => boxed(ClassMarking::new(class), Findings::Class),
            Self::HandIns(assignment, others, text) => {
                boxed(marking::Marking::new(&assignment, &others, text, share)?, Findings::HandIns)
            }
            Self::ProgramDots(request, output) => {
                boxed(LogPlotting::new(&request, &output)?, Findings::Dots)
            }
            Self::Dots { requests, to_the_end } => {
                boxed(Plotting::new(requests, to_the_end), Findings::Dots)
            }
            Self::Lab(brief) => boxed(LabJob::new(*brief), Findings::Lab),
        })
    }

    /// Works to the end, and tells `watcher` the percentage done as it goes.
    pub fn answer(&self, clock: Clock, watcher: &dyn Fn(u8)) -> Result<Findings, Refusal> {
        let mut study = self.study(Share::ALL)?;
        while !study.step(clock)? {
            watcher(percent(&study));
        }
        Ok(study.findings(true).unwrap_or_default())
    }
}

type AnyStudy = Box<dyn Study<Findings = Findings>>;

/// A share of a question. If it is refused on the way, it begins the whole, so as to give the refusal that one core meets first.
struct Sharing {
    study: AnyStudy,
    whole: Question,
    refusal: Option<Refusal>,
}

impl Study for Sharing {
    type Findings = Findings;

    fn step(&mut self, clock: Clock) -> Result<bool, Refusal> {
        match (self.study.step(clock), &self.refusal) {
            (Err(refusal), None) => {
                (self.study, self.refusal) = (self.whole.study(Share::ALL)?, Some(refusal));
                Ok(false)
            }
            (Ok(true), Some(refusal)) => Err(refusal.clone()),
            (step, _) => step,
        }
    }

    fn part_done(&self) -> f64 {
        self.study.part_done()
    }

    fn findings(&self, is_done: bool) -> Option<Findings> {
        // What the whole finds before its refusal is no share's.
        if self.refusal.is_none() { self.study.findings(is_done) } else { None }
    }
}

fn percent(study: &AnyStudy) -> u8 {
    (100.0 * study.part_done()) as u8
}

fn diagnosis(request: &Request, text: &str, wanted: Kind) -> Result<AnyStudy, Refusal> {
    let mut reading = Reading::new(text, &intended(request), &[])?;
    Ok(match Diagnosing::new(request, &mut reading, text, wanted)? {
        Diagnosing::Counts(counting) => boxed(*counting, Findings::Counts),
        Diagnosing::Log(following) => boxed(*following, Findings::Log),
    })
}

/// The study of any question, or why it could not begin.
pub struct Answering(Result<AnyStudy, Refusal>);

impl Answering {
    pub fn run(&mut self, clock: Clock, millis: f64) -> Progress {
        let deadline = clock() + millis;
        let (is_done, findings) = loop {
            let study = match &mut self.0 {
                Ok(study) => study,
                Err(refusal) => break (true, Findings::Refusal(refusal.clone())),
            };
            match study.step(clock) {
                Ok(false) if clock() < deadline => {}
                Ok(is_done) => break (is_done, study.findings(is_done).unwrap_or_default()),
                Err(refusal) => break (true, Findings::Refusal(refusal)),
            }
        };
        Progress { is_done, percent: self.0.as_ref().map_or(0, percent), findings }
    }
}

/// `kind` says which kind of findings the study has.
fn boxed<S: Study + 'static>(study: S, kind: fn(S::Findings) -> Findings) -> AnyStudy {
    struct Wrapped<S: Study>(S, fn(S::Findings) -> Findings);

    impl<S: Study> Study for Wrapped<S> {
        type Findings = Findings;

        fn step(&mut self, clock: Clock) -> Result<bool, Refusal> {
            self.0.step(clock)
        }

        fn part_done(&self) -> f64 {
            self.0.part_done()
        }

        fn findings(&self, is_done: bool) -> Option<Findings> {
            self.0.findings(is_done).map(self.1)
        }
    }
    Box::new(Wrapped(study, kind))
}
