//! A program's run, as far as its log shows it: the boards in order, and the first that is wrong.

use std::rc::Rc;

use jiugong_solver::Board;
use serde::{Deserialize, Serialize};

use super::rule::{Fault, Rule};
use super::{intended, mistakes};
use crate::check::diagnosing::{Diagnosing, Kind};
use crate::reading::log::Log;
use crate::reading::{Overrule, Reading};
use crate::refusal::Refusal;
use crate::request::Request;

/// What a program printed, and the user's corrections to how that is read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Output {
    pub text: Rc<str>,
    pub overrules: Vec<Overrule>,
}

/// Stands for an output, which can be too large to keep in the history or to send with every step.
pub type Digest = u64;

impl Output {
    /// FNV-1a, which is the same on every visit.
    pub fn digest(&self) -> Digest {
        let overruled = |it: &Overrule| [*it.lines.start(), *it.lines.end(), it.role as usize];
        let numbers =
            self.text.bytes().map(usize::from).chain(self.overrules.iter().flat_map(overruled));
        numbers.fold(0xcbf2_9ce4_8422_2325, |digest, number| {
            (digest ^ number as Digest).wrapping_mul(0x0100_0000_01b3)
        })
    }
}

pub struct LoggedRun {
    /// What the program is meant to be.
    pub request: Request,
    pub log: Log,
    pub fault: Option<Fault>,
    rule: Rule,
}

impl LoggedRun {
    pub(super) fn new(request: Request, log: Log, fault: Option<Fault>) -> Self {
        Self { rule: Rule::new(request.puzzle(), &request.method().options()), request, log, fault }
    }

    /// By the same reading as the verdict on that output.
    pub fn read(request: &Request, Output { text, overrules }: &Output) -> Result<Self, Refusal> {
        let mut reading = Reading::new(text, &intended(request), overrules)?;
        match Diagnosing::new(request, &mut reading, text, Kind::Log)? {
            Diagnosing::Log(following) => Ok(following.into_run()),
            Diagnosing::Counts(_) => Err(Refusal::NoLog),
        }
    }

    /// `h` and `f`, as the intended method gives them.
    pub fn figures(&self, board: &Board, g: u32) -> (f64, f64) {
        let h = self.rule.h(board);
        (h, self.rule.f(g, h))
    }

    /// For a depth-first search: the depths of the entries. Those of a faulty log end at its fault,
    /// unless one mistake explains all of it, and reads its beginning as the verdict does.
    pub fn depths(&self) -> Vec<u32> {
        let Some(fault) = self.fault else {
            return self.rule.depths(&self.log).unwrap_or_default();
        };
        let known = self.depths_up_to(fault).unwrap_or_default();
        let mistakes = mistakes::all(&self.rule, self.request.puzzle());
        let mut readings = mistakes.iter().filter_map(|(_, rule)| rule.depths(&self.log));
        readings.find(|depths| depths.starts_with(&known)).unwrap_or(known)
    }

    fn depths_up_to(&self, fault: Fault) -> Option<Vec<u32>> {
        let sound: Vec<Board> = self.log.boards(0).take(fault.step - 1).map(|it| it.1).collect();
        if sound.is_empty() {
            return None;
        }
        let mut depths = self.rule.depths(&Log::of_boards(&sound, &self.request))?;
        if depths.len() == sound.len() {
            depths.extend(fault.taken.g);
        }
        Some(depths)
    }
}
