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

use crate::effect::{Effect, Effects};
use crate::page::Page;
use crate::setup::Setup;
use crate::work::Work;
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
    pub work: Work,
    /// It is kept from one drawing of the page to the next, with its language and whether it has a chart.
    written: Option<(Report, (Lang, bool))>,
}

pub(crate) struct Sources<'a> {
    pub search: &'a search::Model,
    pub compare: &'a compare::Model,
    pub setup: &'a Setup,
    pub page: &'a Page,
}

impl Model {
    pub fn report(&self) -> Option<&Report> {
        self.written.as_ref().map(|it| &it.0)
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
                effects.save_document(
                    part.map_or("report", Part::name),
                    title,
                    &report.sections(part),
                    lang,
                );
            }
            (Msg::Copy(part), Some((report, _))) => {
                let sections = report.sections(Some(part));
                let (json, text) =
                    (document::as_json(None, &sections, lang), document::as_text(&sections));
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

    pub(crate) fn follow(&mut self, sources: Sources, effects: &mut Effects) {
        let Sources { search, compare, setup, page } = sources;
        let request = search.request_for(setup).filter(|_| self.is_open);
        let Some(request) = request else {
            self.work.forget(effects);
            (self.is_open, self.written) = (false, None);
            return;
        };
        if !self.work.answers(&Question::WriteUp(request)) {
            self.work.ask(Question::WriteUp(request), effects);
            self.written = None;
        }
        let (lang, is_compared) = (page.lang(), compare.bears_on(request.puzzle(), setup));
        // It waits for the race, whose chart it is to have.
        if search.race.plots.work.is_running() {
            self.written = None;
            return;
        }
        if self.written.as_ref().is_some_and(|it| it.1 == (lang, is_compared)) {
            return;
        }
        self.written = self.facts().map(|facts| {
            let mut chart = race_blocks(&search.race, lang);
            if is_compared {
                chart.extend(compare.blocks(lang));
            }
            (Report::new(facts, chart, link(&request, page), lang), (lang, is_compared))
        });
    }
}

fn race_blocks(race: &search::race::Race, lang: Lang) -> Vec<Block> {
    let runs = race.runs();
    let Some(conclusion) = race.conclusion(lang).filter(|_| race.is_on) else { return Vec::new() };
    let chart = ranking::bars(&runs, Metric::Expanded, lang);
    vec![Block::Text(conclusion), Block::Figure(chart, String::new())]
}

/// Empty where the page has no address.
fn link(request: &Request, page: &Page) -> String {
    let mut pairs = request.pairs();
    pairs.push("view", "search");
    if page.home.page.is_empty() { String::new() } else { page.home.link(&pairs) }
}
