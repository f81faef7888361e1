//! The usual lab: A* with two heuristics and with h = 0, on the 8-puzzle and the 15-puzzle, beside what a
//! student's own program printed.

mod matching;
pub mod methods;
mod output;

use serde::{Deserialize, Serialize};

use crate::check::program::intended;
use crate::experiment::ranking::{Ranking, Run};
use crate::problem::AnyRequest;
use crate::refusal::Refusal;
use crate::request::Request;
use crate::solving::Clock;
use crate::study::Study;
use crate::trace::write_up::{WriteUp, Writing};
use matching::Matching;
pub use matching::{Evidence, Reproduction};
use output::OutputSorter;
pub use output::{Pasted, ProgramRun};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Brief {
    /// The user's puzzle or graph, which is solvable, and the search to show step by step.
    pub request: AnyRequest,
    pub pasted: Option<Pasted>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lab {
    /// As in the brief, but `auto` has become A*.
    pub request: AnyRequest,
    /// Jiugong's own, puzzle by puzzle. The user's puzzle is first.
    pub runs: Vec<Run>,
    /// The student's, all on the user's puzzle.
    pub program: Vec<ProgramRun>,
    /// The student's on the lab's other puzzles, which are then theirs too.
    pub program_elsewhere: Vec<ProgramRun>,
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

    /// The least that a solution of one of the lab's puzzles costs, if that is known. Where each move costs 1,
    /// it is a length.
    pub fn least_cost(&self, request: &Request) -> Option<u32> {
        let is_proof =
            |it: &&Run| it.request.puzzle() == Some(request.puzzle()) && it.outcome.optimal;
        request.least_cost().or(self.runs.iter().find(is_proof).map(|it| it.outcome.bound()))
    }

    pub fn program_on(&self, request: &AnyRequest) -> Vec<&ProgramRun> {
        let all = self.program.iter().chain(&self.program_elsewhere);
        all.filter(|it| Some(it.request.puzzle()) == request.puzzle()).collect()
    }

    /// The program's run by the method that is shown step by step.
    pub fn shown_run(&self) -> Option<&ProgramRun> {
        shown_run(&self.program, &self.request)
    }
}

fn shown_run<'a>(program: &'a [ProgramRun], request: &AnyRequest) -> Option<&'a ProgramRun> {
    program.iter().find(|it| methods::is_same(it.request.method(), request.method()))
}

/// The lab, as a job.
pub struct LabJob {
    request: AnyRequest,
    stage: Stage,
    program: Vec<ProgramRun>,
    program_elsewhere: Vec<ProgramRun>,
    /// The output, for each other puzzle whose runs are yet to be sorted.
    unsorted: Vec<Pasted>,
    reproduction: Option<Reproduction>,
    runs: Vec<Run>,
}

/// In order.
enum Stage {
    Sorting(Box<OutputSorter>),
    Matching(Box<Matching>),
    Ranking(Ranking),
    Writing(Box<Writing>),
}

impl LabJob {
    pub fn new(Brief { request, pasted }: Brief) -> Self {
        let request = request.as_puzzle().map_or(request.clone(), |it| intended(it).into());
        let unsorted = pasted.as_ref().map_or(Vec::new(), Pasted::for_other_sizes);
        let stage = match pasted {
            Some(pasted) => Stage::Sorting(Box::new(OutputSorter::new(pasted))),
            None => Stage::Ranking(Ranking::new(methods::entrants(&request, &[]), false)),
        };
        Self {
            request,
            stage,
            program: Vec::new(),
            program_elsewhere: Vec::new(),
            unsorted,
            reproduction: None,
            runs: Vec::new(),
        }
    }

    /// An output with nothing on the user's puzzle is left out whole.
    fn after_sorting(&mut self) -> Stage {
        if !self.program.is_empty()
            && let Some(pasted) = self.unsorted.pop()
        {
            return Stage::Sorting(Box::new(OutputSorter::new(pasted)));
        }
        let shown = shown_run(&self.program, &self.request);
        match shown.and_then(|it| Matching::new(it, &self.program)) {
            Some(matching) => Stage::Matching(Box::new(matching)),
            None => self.ranking(),
        }
    }

    fn ranking(&self) -> Stage {
        let runs = self.program.iter().chain(&self.program_elsewhere);
        let of_program: Vec<Request> = runs.map(|it| it.request).collect();
        Stage::Ranking(Ranking::new(methods::entrants(&self.request, &of_program), false))
    }
}

impl Study for LabJob {
    type Findings = Box<Lab>;

    fn step(&mut self, clock: Clock) -> Result<bool, Refusal> {
        match &mut self.stage {
            Stage::Sorting(sorting) => {
                if sorting.step(clock)? {
                    let runs = sorting.findings(true).unwrap_or_default();
                    if self.program.is_empty() {
                        self.program = runs;
                    } else {
                        self.program_elsewhere.extend(runs);
                    }
                    self.stage = self.after_sorting();
                }
            }
            Stage::Matching(matching) => {
                if matching.step(clock)? {
                    self.reproduction = matching.findings(true);
                    self.stage = self.ranking();
                }
            }
            Stage::Ranking(ranking) => {
                if ranking.step(clock)? {
                    self.runs = ranking.findings(true).unwrap_or_default();
                    let shown =
                        self.reproduction.map_or(self.request.clone(), |it| it.request.into());
                    self.stage = Stage::Writing(Box::new(Writing::new(shown)));
                }
            }
            Stage::Writing(writing) => return writing.step(clock),
        }
        Ok(false)
    }

    fn part_done(&self) -> f64 {
        match &self.stage {
            Stage::Sorting(sorting) if self.program.is_empty() => 0.3 * sorting.part_done(),
            Stage::Sorting(_) | Stage::Matching(_) => 0.3,
            Stage::Ranking(ranking) => 0.3 + 0.6 * ranking.part_done(),
            Stage::Writing(_) => 0.9,
        }
    }

    fn findings(&self, is_done: bool) -> Option<Self::Findings> {
        let Stage::Writing(writing) = &self.stage else { return None };
        let write_up = *writing.findings(is_done)?;
        Some(Box::new(Lab {
            request: self.request.clone(),
            runs: self.runs.clone(),
            program: self.program.clone(),
            program_elsewhere: self.program_elsewhere.clone(),
            reproduction: self.reproduction,
            write_up,
        }))
    }
}
