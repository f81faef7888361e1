//! The report on the search that is on show. It covers the Search view while it is open.

use jiugong_core::experiment::metric::Metric;
use jiugong_core::names::Named;
use jiugong_core::question::{Findings, Question};
use jiugong_core::request::Request;
use jiugong_core::trace::write_up::WriteUp;
use jiugong_words::Lang;
use jiugong_words::compare::ranking;
use jiugong_words::document::{self, Block};
use jiugong_words::figure::ImageFormat;
use jiugong_words::report::{self, Part, Report};
use jiugong_words::search::step_table::{Naming, step_table};
use jiugong_words::table::TableFormat;

use crate::context::Context;
use crate::effect::{Effect, Effects};
use crate::page::Page;
use crate::query::Query;
use crate::{compare, search};

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Open(bool),
    TryAgain,
    /// As a Word file: one part, or all.
    Save(Option<Part>),
    Copy(Part),
    SaveTree(ImageFormat),
    SaveSteps(TableFormat),
    Print,
}

#[derive(Default)]
pub struct Model {
    pub is_open: bool,
    pub work: Query,
    report: Option<Report>,
    /// The language of `report`, and whether it has Compare's results. A change of either rewrites it.
    written_for: (Lang, bool),
}

impl Model {
    pub fn report(&self) -> Option<&Report> {
        self.report.as_ref()
    }

    fn facts(&self) -> Option<&WriteUp> {
        let Findings::WriteUp(facts) = &self.work.progress.findings else { return None };
        Some(facts)
    }

    pub(crate) fn update(&mut self, msg: Msg, lang: Lang, effects: &mut Effects) {
        match (msg, self.report().zip(self.facts())) {
            (Msg::Open(is_open), _) => {
                self.is_open = is_open;
                effects.push(Effect::Reveal("top"));
            }
            (Msg::TryAgain, _) => self.work.forget(effects),
            (_, None) => {}
            (Msg::Save(part), Some((report, _))) => {
                let title = part.is_none().then_some(report.title.as_str());
                let stem = part.map_or("report", Part::name);
                effects.save_document(stem, title, &report.sections(part), lang);
            }
            (Msg::Copy(part), Some((report, _))) => {
                let sections = report.sections(Some(part));
                let json = document::as_json(None, &sections, lang);
                let text = document::as_text(&sections);
                effects.push(Effect::CopyDocument { json, text });
            }
            (Msg::SaveTree(format), Some((_, facts))) => {
                effects.save(report::in_one_picture(facts, lang).file("tree", format));
            }
            (Msg::SaveSteps(format), Some((_, facts))) => {
                effects.save(step_table(&facts.sheet, Naming::Both, lang).file("steps", format));
            }
            (Msg::Print, _) => effects.push(Effect::Print),
        }
    }

    pub(crate) fn follow(
        &mut self,
        search: &search::Model,
        compare: &compare::Model,
        _pasted: &crate::check::Check,
        context: &mut Context,
    ) {
        let Context { page, setup, effects, .. } = context;
        let (true, Some(request)) = (self.is_open, search.request_for(setup)) else {
            self.work.forget(effects);
            *self = Self::default();
            return;
        };
        if self.work.ask_if_new(Question::WriteUp(request), effects) {
            self.report = None;
        }
        // The report is to have the race's chart, so it waits for the race.
        if search.race.plots.work.is_running() {
            self.report = None;
            return;
        }
        let (lang, is_compared) = (page.lang(), compare.bears_on(request.puzzle(), setup));
        if self.report.is_some() && self.written_for == (lang, is_compared) {
            return;
        }
        self.written_for = (lang, is_compared);
        self.report = self.facts().map(|facts| {
            let mut chart = race_blocks(&search.race, lang);
            if is_compared {
                chart.extend(compare.blocks(lang));
            }
            Report::new(facts, chart, link(&request, page), lang)
        });
    }
}

fn race_blocks(race: &search::race::Race, lang: Lang) -> Vec<Block> {
    let (true, Some(conclusion)) = (race.is_on, race.conclusion(lang)) else { return Vec::new() };
    let chart = ranking::bars(&race.runs(), Metric::Expanded, lang);
    vec![Block::Text(conclusion), Block::Figure(chart, String::new())]
}

/// Empty where the page has no address.
fn link(request: &Request, page: &Page) -> String {
    let mut pairs = request.pairs();
    pairs.push("view", "search");
    if page.home.page.is_empty() { String::new() } else { page.home.link(&pairs) }
}
