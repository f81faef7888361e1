//! The usual lab: A* with two heuristics and with h = 0, on the 8-puzzle and the 15-puzzle, beside what a
//! student's own program printed.

mod matching;
pub mod methods;
mod output;

use serde::{Deserialize, Serialize};

use crate::check::program::intended;
use crate::experiment::ranking::{Ranking, Run};
use crate::refusal::Refusal;
use crate::request::Request;
use crate::solving::Clock;
use crate::study::Study;
use crate::trace::write_up::{WriteUp, Writing};
use matching::Matching;
pub use matching::{Evidence, Reproduction};
use output::Sorting;
pub use output::{Pasted, ProgramRun};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Brief {
    /// The user's puzzle, which is solvable, and the search to show step by step.
    pub request: Request,
    pub pasted: Option<Pasted>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lab {
    /// As in the brief, but `auto` has become A*.
    pub request: Request,
    /// Jiugong's own, puzzle by puzzle. The user's puzzle is first.
    pub runs: Vec<Run>,
    /// The student's, all on the user's puzzle.
    pub program: Vec<ProgramRun>,
    /// A search by the method of `request` that does as the program did.
    pub reproduction: Option<Reproduction>,
    /// Of `reproduction`, or else of `request`.
    pub write_up: WriteUp,
}

impl Lab {
    pub fn runs_by_puzzle(&self) -> impl Iterator<Item = &[Run]> {
        self.runs.chunk_by(|a, b| a.request.puzzle() == b.request.puzzle())
    }

    pub fn runs_on_own_puzzle(&self) -> &[Run] {
        self.runs_by_puzzle().next().unwrap_or_default()
    }

    /// The length of a shortest solution of the user's puzzle, if it is known.
    pub fn shortest(&self) -> Option<u32> {
        let proven = self.runs_on_own_puzzle().iter().find(|it| it.outcome.optimal);
        self.write_up.shortest.or(proven.map(|it| it.outcome.lower_bound))
    }

    /// The program's run by the method that is shown step by step.
    pub fn shown_run(&self) -> Option<&ProgramRun> {
        shown_run(&self.program, &self.request)
    }
}

fn shown_run<'a>(program: &'a [ProgramRun], request: &Request) -> Option<&'a ProgramRun> {
    program.iter().find(|it| methods::is_same(&it.request, request))
}

/// The lab, as a job.
pub struct Conducting {
    request: Request,
    stage: Stage,
    program: Vec<ProgramRun>,
    reproduction: Option<Reproduction>,
    runs: Vec<Run>,
}

/// In order.
enum Stage {
    Sorting(Box<Sorting>),
    Matching(Box<Matching>),
    Ranking(Ranking),
    Writing(Box<Writing>),
}

impl Conducting {
    pub fn new(Brief { request, pasted }: Brief) -> Self {
        let request = intended(&request);
        let stage = match pasted {
            Some(pasted) => Stage::Sorting(Box::new(Sorting::new(pasted))),
            None => ranking(&request, &[]),
        };
        Self { request, stage, program: Vec::new(), reproduction: None, runs: Vec::new() }
    }
}

fn ranking(request: &Request, program: &[ProgramRun]) -> Stage {
    let of_program = program.iter().map(|it| &it.request);
    Stage::Ranking(Ranking::new(methods::entrants(request, of_program), false))
}

impl Study for Conducting {
    type Findings = Box<Lab>;

    fn step(&mut self, clock: Clock) -> Result<bool, Refusal> {
        match &mut self.stage {
            Stage::Sorting(sorting) => {
                if sorting.step(clock)? {
                    self.program = sorting.findings(true).unwrap_or_default();
                    self.stage = shown_run(&self.program, &self.request)
                        .and_then(|it| Matching::new(it, &self.program))
                        .map_or(ranking(&self.request, &self.program), |it| {
                            Stage::Matching(Box::new(it))
                        });
                }
            }
            Stage::Matching(matching) => {
                if matching.step(clock)? {
                    self.reproduction = matching.findings(true);
                    self.stage = ranking(&self.request, &self.program);
                }
            }
            Stage::Ranking(ranking) => {
                if ranking.step(clock)? {
                    self.runs = ranking.findings(true).unwrap_or_default();
                    let shown = self.reproduction.map_or(self.request, |it| it.request);
                    self.stage = Stage::Writing(Box::new(Writing::new(shown)));
                }
            }
            Stage::Writing(writing) => return writing.step(clock),
        }
        Ok(false)
    }

    fn part_done(&self) -> f64 {
        match &self.stage {
            Stage::Sorting(sorting) => 0.3 * sorting.part_done(),
            Stage::Matching(_) => 0.3,
            Stage::Ranking(ranking) => 0.3 + 0.6 * ranking.part_done(),
            Stage::Writing(_) => 0.9,
        }
    }

    fn findings(&self, is_done: bool) -> Option<Self::Findings> {
        let Stage::Writing(writing) = &self.stage else { return None };
        let write_up = *writing.findings(is_done)?;
        Some(Box::new(Lab {
            request: self.request,
            runs: self.runs.clone(),
            program: self.program.clone(),
            reproduction: self.reproduction,
            write_up,
        }))
    }
}
