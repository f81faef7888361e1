//! A student's pasted output, sorted into one run for each method that it reports.

use std::rc::Rc;

use jiugong_solver::{Board, Direction};
use serde::{Deserialize, Serialize};

use super::methods::{HEURISTICS, astar, companions};
use crate::check::output::{Examining, Judged, Kind};
use crate::check::program::counts::CountsDiagnosis;
use crate::check::program::following::Diagnosis;
use crate::check::program::intended;
use crate::read::printed::Printed;
use crate::reading::counts::Row;
use crate::reading::puzzles::Sections;
use crate::reading::summary::Label;
use crate::reading::{Answer, Form, Overrule, Reading, Role};
use crate::refusal::Refusal;
use crate::request::Request;
use crate::solving::Clock;
use crate::study::Study;

/// For each run but that of the method which the student named. That one has as long as in Practice.
const MILLIS_FOR_A_FURTHER_RUN: u32 = 2000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pasted {
    /// The puzzle, and what the program is meant to be.
    pub request: Request,
    pub text: Rc<str>,
    pub wanted: Kind,
    pub overrules: Vec<Overrule>,
    /// The student gave it as this puzzle's. Otherwise it is used only if it shows that it is.
    pub is_given_for_puzzle: bool,
}

impl Pasted {
    fn sections(&self) -> Sections {
        Sections::of(&self.text, &intended(&self.request), &self.overrules)
    }

    /// The same text as that of its first solvable puzzle of each other size that the lab has.
    pub(super) fn for_other_sizes(&self) -> Vec<Self> {
        let others = self.sections().others();
        let of_size = |[stock, _]: [Board; 2]| {
            let mut requests = others.iter().map(|it| it.request);
            let request = requests
                .find(|it| it.puzzle().size() == stock.size() && it.puzzle().is_solvable())?;
            // What the user claimed for their own puzzle is not this one's.
            let overrules = self.overrules.iter().filter(|it| it.role != Role::Echo);
            Some(Self {
                request: request.with_time_limit(Some(MILLIS_FOR_A_FURTHER_RUN)),
                overrules: overrules.cloned().collect(),
                is_given_for_puzzle: true,
                ..self.clone()
            })
        };
        companions(self.request.puzzle().size()).filter_map(of_size).collect()
    }
}

/// What a program printed for one method, and what the checker makes of that.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProgramRun {
    pub request: Request,
    pub answer: Option<Answer>,
    pub expanded: Option<u64>,
    pub generated: Option<u64>,
    /// A count whose label says neither.
    pub nodes: Option<u64>,
    /// As it was printed, with its unit.
    pub time: Option<String>,
    pub log: Option<Diagnosis>,
    pub counts: Option<CountsDiagnosis>,
    /// Its log begins at another board.
    is_of_other_puzzle: bool,
}

impl ProgramRun {
    /// Its answer, if that is a path to the goal.
    pub fn solution(&self) -> Option<&Answer> {
        self.answer.as_ref().filter(|it| it.is_path_to(self.request.puzzle().goal()))
    }

    /// Of a very long solution, only the first.
    pub fn moves(&self) -> Option<&[Direction]> {
        self.solution().map(|it| &it.walk.opening.0[..])
    }

    /// The one that the checker explains.
    pub fn count(&self) -> Option<u64> {
        self.expanded.or(self.generated).or(self.nodes)
    }

    fn is_empty(&self) -> bool {
        self.answer.is_none() && self.log.is_none() && self.count().is_none()
    }

    fn shows_its_puzzle(&self) -> bool {
        let leads_to_goal = |log: &Diagnosis| log.ends_at_goal && log.other_start().is_none();
        self.solution().is_some() || self.log.as_ref().is_some_and(leads_to_goal)
    }
}

/// Finds the methods that a pasted output reports, and judges the run of each.
pub struct OutputSorter {
    pasted: Pasted,
    /// The lab's heuristics that have been looked for.
    looked_for: usize,
    /// The methods whose runs are to be examined.
    methods: Vec<Request>,
    examining: Option<Examining>,
    runs: Vec<ProgramRun>,
}

impl OutputSorter {
    /// Of the parts that are about the puzzle of `pasted`.
    pub fn new(mut pasted: Pasted) -> Self {
        let sections = pasted.sections();
        pasted.text = sections.own_text(&pasted.text).into();
        Self { pasted, looked_for: 0, methods: Vec::new(), examining: None, runs: Vec::new() }
    }

    fn read(&self, text: &str, request: &Request) -> Option<Reading> {
        Reading::new(text, request, &self.pasted.overrules).ok()
    }

    /// Notes the next of the lab's methods, if it has a heading with counts beneath.
    fn look_for_next_method(&mut self) {
        let stated = intended(&self.pasted.request).with_usual_time_limit();
        let method = astar(stated.method(), HEURISTICS[self.looked_for]);
        let method = stated.with_method(method).expect("these heuristics suit every size");
        if let Some(mut reading) = self.read(&self.pasted.text, &method)
            && reading.names_method()
            && let Ok(rows) = reading.counts(&self.pasted.text, false)
            && rows.iter().any(|it| !it.labelled.is_empty())
        {
            let is_stated = super::methods::is_same(method.method(), stated.method());
            let hurried = method.with_time_limit(Some(MILLIS_FOR_A_FURTHER_RUN));
            self.methods.push(if is_stated { stated } else { hurried });
        }
        self.looked_for += 1;
        // One name may be an item of a menu. The student has said what the program is.
        if self.looked_for == HEURISTICS.len() && self.methods.len() < 2 {
            self.methods = vec![stated];
        }
    }

    fn run(&self, request: Request, judged: Judged) -> ProgramRun {
        let text = &*self.pasted.text;
        let log = judged.log.map(|it| *it).filter(|it| !it.may_be_path);
        let mut run = ProgramRun {
            request,
            answer: None,
            expanded: None,
            generated: None,
            nodes: None,
            time: None,
            is_of_other_puzzle: log.as_ref().is_some_and(|it| it.other_start().is_some()),
            log,
            counts: judged.counts.map(|it| *it),
        };
        let Some(mut reading) = self.read(text, &request) else { return run };
        if judged.answer.is_some() {
            run.answer = self.answer(&reading, &request);
        }
        let puzzle = request.puzzle();
        let is_of_puzzle = |Row { boards: (start, goal), .. }: &&Row| {
            start == puzzle.start() && goal.is_none_or(|it| it == *puzzle.goal())
        };
        let rows = reading.counts(text, run.counts.is_some()).unwrap_or_default();
        let row = rows.iter().find(is_of_puzzle);
        let line_of_count = row.and_then(|it| it.labelled.first()).map(|it| it.line);
        let line = line_of_count.or(run.answer.as_ref().map(|it| it.line));
        run.time = line.and_then(|it| reading.time_of_run(it));
        match row {
            Some(row) if row.labelled.is_empty() => run.nodes = Some(row.count),
            Some(row) => {
                let count = |label| row.labelled.iter().find(|it| it.label == label);
                [run.expanded, run.generated, run.nodes] =
                    [Label::Expanded, Label::Generated, Label::Unclear]
                        .map(|label| count(label).map(|it| it.value));
                // Beside a count of expansions, "Nodes updated" is some other figure.
                run.nodes.take_if(|_| run.expanded.is_some());
            }
            None => run.counts = None,
        }
        run
    }

    /// The reader takes answers of one length for one, so the other methods' lines are blanked first.
    fn answer(&self, whole: &Reading, request: &Request) -> Option<Answer> {
        let plain = Printed::new(&self.pasted.text);
        whole.lines_of_method().into_iter().find_map(|section| {
            let lines = (1..).zip(plain.text().split('\n'));
            let lines =
                lines.map(|(number, line)| if section.contains(&number) { line } else { "" });
            let reading = self.read(&lines.collect::<Vec<_>>().join("\n"), request)?;
            let [only] = <[Answer; 1]>::try_from(reading.answers.ok()?).ok()?;
            (only.form != Form::Nothing).then_some(only)
        })
    }
}

impl Study for OutputSorter {
    type Findings = Vec<ProgramRun>;

    fn step(&mut self, clock: Clock) -> Result<bool, Refusal> {
        if self.looked_for < HEURISTICS.len() {
            self.look_for_next_method();
            return Ok(false);
        }
        let Some(&request) = self.methods.get(self.runs.len()) else { return Ok(true) };
        let Some(examining) = &mut self.examining else {
            let Pasted { text, wanted, overrules, .. } = &self.pasted;
            self.examining = Examining::new(request, text, *wanted, overrules).ok();
            // A text that cannot be read must not cost the student the report.
            return Ok(self.examining.is_none());
        };
        if examining.step(clock).unwrap_or(true) {
            let Some(judged) = self.examining.take().and_then(|it| it.findings(true)) else {
                return Ok(true);
            };
            self.runs.push(self.run(request, *judged));
        }
        Ok(false)
    }

    fn part_done(&self) -> f64 {
        let of_next = self.examining.as_ref().map_or(0.0, Study::part_done);
        (self.runs.len() as f64 + of_next) / self.methods.len().max(1) as f64
    }

    /// Empty if the output may be another puzzle's.
    fn findings(&self, _is_done: bool) -> Option<Self::Findings> {
        let is_of_puzzle = self.runs.iter().any(ProgramRun::shows_its_puzzle)
            || self.pasted.is_given_for_puzzle && !self.runs.iter().any(|it| it.is_of_other_puzzle);
        Some(self.runs.iter().filter(|it| is_of_puzzle && !it.is_empty()).cloned().collect())
    }
}
