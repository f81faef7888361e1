//! A table and a chart for each puzzle. A row of the program's stands above Jiugong's for the same method.

use jiugong_core::experiment::metric::Metric;
use jiugong_core::experiment::ranking::Run;
use jiugong_core::lab::{Lab, ProgramRun, methods};
use jiugong_core::number::grouped;
use jiugong_core::outcome::Ending;

use super::{Captions, method_name, program, puzzle_name};
use crate::compare::ranking::{are_weighted, bar, cell};
use crate::document::Block;
use crate::figure::chart::{self, Bar};
use crate::labels::Labelled;
use crate::language::{Lang, texts};
use crate::metric::Audience;
use crate::table::Table;

const NOT_GIVEN: &str = "–";

pub fn blocks(lab: &Lab, captions: &mut Captions) -> Vec<Block> {
    let lang = captions.lang;
    let mut blocks = vec![Block::Text(lang.lab_how_we_count().into())];
    for runs in lab.runs_by_puzzle() {
        let request = &runs[0].request;
        let program = &lab.program_on(request);
        let results = Results { runs, program, names_source: !lab.program.is_empty(), lang };
        let puzzle = puzzle_name(request, lang);
        blocks.push(captions.table(results.table(), &lang.lab_the_results(&puzzle)));
        blocks.extend(
            program.iter().filter_map(|it| program::remark(lab, it, lang)).map(Block::Text),
        );
        if request.is_same_problem(&lab.request) && !request.is_weighted() {
            blocks.push(Block::Text(lang.lab_zero_and_bfs().into()));
        }
        // Bars of searches that were all stopped would compare only their speeds.
        let bars = results.bars();
        if bars.iter().any(|it| !it.is_at_least) {
            let chart = chart::bars(&bars, Metric::Expanded, lang);
            blocks.push(captions.figure(chart, &lang.lab_the_chart(&puzzle)));
        }
    }
    blocks
}

/// On one puzzle.
struct Results<'a> {
    runs: &'a [Run],
    program: &'a [&'a ProgramRun],
    /// The report has figures from two sources, if not for this puzzle.
    names_source: bool,
    lang: Lang,
}

impl Results<'_> {
    fn theirs_beside(&self, ours: &Run) -> Option<&ProgramRun> {
        self.program
            .iter()
            .copied()
            .find(|it| methods::is_same(it.request.method(), ours.request.method()))
    }

    fn has_unlabelled_count(&self) -> bool {
        self.program.iter().any(|it| it.nodes.is_some())
    }

    /// From the cells of all the columns, those that this table has.
    fn row(&self, cells: [Option<String>; 9]) -> Vec<String> {
        let [source, cost, unlabelled] =
            [self.names_source, are_weighted(self.runs), self.has_unlabelled_count()];
        let are_kept = [true, source, cost, true, true, true, unlabelled, true, true];
        let kept = cells.into_iter().zip(are_kept).filter(|(_, is_kept)| *is_kept);
        kept.map(|(cell, _)| cell.unwrap_or(NOT_GIVEN.into())).collect()
    }

    fn table(&self) -> Table {
        let lang = self.lang;
        let titles = [
            lang.method(),
            lang.lab_source(),
            Metric::Cost.label(lang),
            Metric::Length.label(lang),
            Metric::Expanded.label(lang),
            Metric::Generated.label(lang),
            lang.lab_nodes_as_printed(),
            Metric::MaxOpen.label(lang),
            Metric::Time.label(lang),
        ];
        let mut rows = Vec::new();
        for run in self.runs {
            rows.extend(self.theirs_beside(run).map(|it| self.their_row(it)));
            rows.push(self.our_row(run));
        }
        let mut notes: Vec<String> = Vec::new();
        notes.extend(self.runs.iter().any(Run::is_cut_short).then(|| lang.at_least_means().into()));
        notes.extend((!self.program.is_empty()).then(|| lang.lab_dash_means().into()));
        let has_times = self.program.iter().any(|it| it.time.is_some());
        notes.extend(has_times.then(|| lang.lab_times_are_theirs().into()));
        let note = (!notes.is_empty()).then(|| lang.paragraph(&notes));
        Table { header: self.row(titles.map(|it| Some(it.into()))), rows, note }
    }

    fn their_row(&self, run: &ProgramRun) -> Vec<String> {
        let lang = self.lang;
        self.row([
            Some(method_name(run.request.method(), lang)),
            Some(lang.lab_theirs().into()),
            program::cost(run).map(|it| grouped(it as u64)),
            program::length(run, lang),
            run.expanded.map(grouped),
            run.generated.map(grouped),
            run.nodes.map(grouped),
            None,
            run.time.clone(),
        ])
    }

    fn our_row(&self, run: &Run) -> Vec<String> {
        let lang = self.lang;
        let cell = |metric| cell(run, metric, Audience::People);
        let length = match run.outcome.ending {
            Ending::Solved => cell(Metric::Length),
            Ending::OutOfTime => lang.lab_stopped_for_time().into(),
            Ending::OutOfMemory => lang.lab_stopped_for_memory().into(),
            _ => lang.lab_found_nothing().into(),
        };
        self.row([
            Some(method_name(run.request.method(), lang)),
            Some(lang.lab_ours().into()),
            Some(cell(Metric::Cost)),
            Some(length),
            Some(cell(Metric::Expanded)),
            Some(cell(Metric::Generated)),
            None,
            Some(cell(Metric::MaxOpen)),
            Some(cell(Metric::Time)),
        ])
    }

    fn bars(&self) -> Vec<Bar> {
        let lang = self.lang;
        let mut bars = Vec::new();
        for run in self.runs {
            let name = method_name(run.request.method(), lang);
            let label = |detail| lang.say(texts::Qualified { name: &name, detail });
            if let Some(count) = self.theirs_beside(run).and_then(|it| it.expanded) {
                let (label, text) = (label(lang.lab_theirs()), grouped(count));
                bars.push(Bar { label, value: count as f64, text, is_at_least: false });
            }
            let label = if self.names_source { label(lang.lab_ours()) } else { name };
            bars.push(bar(label, run, Metric::Expanded));
        }
        bars
    }
}
