//! What an experiment has found, as a table, a chart and a conclusion.

use jiugong_core::experiment::ranking::Run;
use jiugong_core::number::sort_by_cached_key;
use jiugong_core::problem::AnyRequest;
use jiugong_core::question::Findings;
use jiugong_words::compare::{audit, caption, conclusion, means, ranking};
use jiugong_words::document::Block;
use jiugong_words::figure::Drawing;
use jiugong_words::method::label;
use jiugong_words::metric::Audience;
use jiugong_words::table::Table;
use jiugong_words::{Lang, graph};

use super::Model;
use crate::setup::Setup;

impl Model {
    /// In the order of the table.
    pub fn runs(&self, lang: Lang) -> Vec<Run> {
        let Findings::Ranking(runs) = &self.work().progress.findings else { return Vec::new() };
        let mut sorted = runs.clone();
        if let Some((column, is_descending)) = self.sorted {
            // Floats that are not negative sort as their bits do.
            sort_by_cached_key(&mut sorted, |run| {
                match ranking::columns(runs, Audience::People).get(column).copied().flatten() {
                    Some(metric) => {
                        (metric.of(&run.outcome).map_or(u64::MAX, f64::to_bits), String::new())
                    }
                    None if column == 0 => (0, label(run.request.method(), lang)),
                    None => (u64::from(run.is_shortest(runs) != Some(true)), String::new()),
                }
            });
            if is_descending {
                sorted.reverse();
            }
        }
        sorted
    }

    pub fn table(&self, audience: Audience, lang: Lang) -> Option<Table> {
        let table = match &self.work().progress.findings {
            Findings::Ranking(_) => ranking::table(&self.runs(lang), audience, lang),
            Findings::Sweep(sweep) => means::table(sweep, self.metric(), audience, lang),
            Findings::Audit(audited) => audit::table(audited, lang),
            Findings::GraphAudit(audit) => graph::table_of_h(&audit.request, lang),
            _ => return None,
        };
        let note = Some(self.caption(audience, lang));
        (!table.rows.is_empty()).then_some(Table { note, ..table })
    }

    pub(super) fn caption(&self, audience: Audience, lang: Lang) -> String {
        let progress = &self.work().progress;
        caption::of(&progress.findings, progress.is_done, self.metric(), audience, lang)
    }

    pub fn chart(&self, lang: Lang) -> Drawing {
        match &self.work().progress.findings {
            Findings::Ranking(_) => ranking::bars(&self.runs(lang), self.metric(), lang),
            Findings::Sweep(sweep) => means::chart(sweep, self.metric(), lang),
            Findings::Audit(audited) => audit::chart(audited, lang),
            Findings::GraphAudit(audit) => graph::audit_picture(audit, lang),
            _ => Drawing::default(),
        }
    }

    /// What the results come to, once they are all in.
    pub fn conclusion(&self, lang: Lang) -> Option<String> {
        match &self.work().progress.findings {
            _ if !self.work().progress.is_done => None,
            Findings::Ranking(runs) => {
                let runs: Vec<_> =
                    runs.iter().map(|run| (*run.request.method(), &run.outcome)).collect();
                Some(conclusion::of_one_problem(&runs, lang))
            }
            Findings::Sweep(sweep) => conclusion::of_many_puzzles(sweep, lang),
            _ => None,
        }
    }

    /// The results, for the lab report.
    pub(crate) fn blocks(&self, lang: Lang) -> Vec<Block> {
        let Some(table) = self.table(Audience::People, lang) else { return Vec::new() };
        let mut blocks = match &self.work().progress.findings {
            Findings::Audit(audited) => audit::blocks(audited, lang),
            Findings::GraphAudit(audit) => graph::audit_blocks(audit, lang),
            _ => self.conclusion(lang).map(Block::Text).into_iter().collect(),
        };
        blocks.push(Block::Figure(self.chart(lang), lang.lab_further_chart().into()));
        blocks.push(Block::Table(table, lang.lab_further_table().into()));
        blocks
    }

    /// Whether there are finished results that a report on this puzzle should have.
    pub(crate) fn has_results_for(&self, request: &AnyRequest, setup: &Setup) -> bool {
        match &self.work().progress.findings {
            _ if !self.work().progress.is_done => false,
            Findings::Ranking(runs) => runs.iter().all(|run| run.request.is_same_problem(request)),
            Findings::Sweep(_) | Findings::Audit(_) => {
                request.puzzle().is_some() && !self.is_out_of_date(setup)
            }
            Findings::GraphAudit(audit) => {
                request.as_graph().is_some_and(|it| it.is_same_problem(&audit.request))
            }
            _ => false,
        }
    }
}
