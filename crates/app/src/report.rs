//! The lab report. It covers the Search view while it is open.

use jiugong_core::check::output::Kind;
use jiugong_core::experiment::metric::Metric;
use jiugong_core::lab::{Brief, Lab, Pasted};
use jiugong_core::problem::AnyRequest;
use jiugong_core::question::{Findings, Question};
use jiugong_core::request::Request;
use jiugong_words::Lang;
use jiugong_words::compare::ranking;
use jiugong_words::document::{self, Block};
use jiugong_words::figure::ImageFormat;
use jiugong_words::report::{self, Part, Report};
use jiugong_words::search::step_table::{Naming, step_table};
use jiugong_words::table::TableFormat;

use crate::check::{Check, Content};
use crate::compare::Experiment;
use crate::context::Context;
use crate::effect::{Effect, Effects};
use crate::page::{Page, View};
use crate::query::Query;
use crate::{compare, search};

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Open(bool),
    TryAgain,
    /// As a Word file, as soon as it is written.
    Save,
    Copy(Part),
    SaveTree(ImageFormat),
    SaveSteps(TableFormat),
    Print,
}

/// What has become of the text in Practice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paste {
    Absent,
    Used,
    LeftOut,
}

#[derive(Default)]
pub struct Model {
    pub is_open: bool,
    /// The view that it was opened from, unless that is Search.
    pub opened_from: Option<View>,
    /// Save has been pressed, and the report is not written yet.
    pub is_save_waiting: bool,
    pub work: Query,
    report: Option<Report>,
    /// The language of `report`, and whether it has Compare's results. A change of either rewrites it.
    written_for: (Lang, bool),
}

impl Model {
    pub fn report(&self) -> Option<&Report> {
        self.report.as_ref()
    }

    fn lab(&self) -> Option<&Lab> {
        let Findings::Lab(lab) = &self.work.progress.findings else { return None };
        Some(lab)
    }

    /// `None` until the report is written, and for a graph.
    pub fn paste(&self) -> Option<Paste> {
        let Question::Lab(brief) = self.work.question()? else { return None };
        brief.request.puzzle()?;
        Some(match (&brief.pasted, &self.lab()?.program[..]) {
            (None, _) => Paste::Absent,
            (_, []) => Paste::LeftOut,
            _ => Paste::Used,
        })
    }

    pub(crate) fn update(&mut self, msg: Msg, lang: Lang, effects: &mut Effects) {
        match (msg, self.report().zip(self.lab())) {
            (Msg::Open(is_open), _) => {
                self.is_open = is_open;
                effects.push(Effect::Reveal("top"));
            }
            (Msg::TryAgain, _) => self.work.forget(effects),
            (Msg::Save, _) => self.is_save_waiting = true,
            (_, None) => {}
            (Msg::Copy(part), Some((report, _))) => {
                let sections = report.sections(Some(part));
                let json = document::as_json(None, &sections, lang);
                let text = document::as_text(&sections);
                effects.push(Effect::CopyDocument { json, text });
            }
            (Msg::SaveTree(format), Some((_, lab))) => {
                effects.save(report::in_one_picture(&lab.write_up, lang).file("tree", format));
            }
            (Msg::SaveSteps(format), Some((_, lab))) => {
                let table = step_table(&lab.write_up.sheet, Naming::Both, lang);
                effects.save(table.file("steps", format));
            }
            (Msg::Print, _) => effects.push(Effect::Print),
        }
    }

    pub(crate) fn follow(
        &mut self,
        search: &search::Model,
        compare: &compare::Model,
        check: &Check,
        context: &mut Context,
    ) {
        let Context { page, setup, effects, .. } = context;
        // Compare and Practice are about the fields, whatever example the stage was left on.
        let request = match self.opened_from {
            Some(View::Compare) if compare.experiment != Experiment::Many => {
                setup.any_request().ok().filter(AnyRequest::is_solvable)
            }
            Some(_) => setup.request().map(AnyRequest::Puzzle).ok().filter(AnyRequest::is_solvable),
            None => search.request_for(setup),
        };
        let request = if self.is_open { request } else { None };
        let Some(request) = request else {
            self.work.forget(effects);
            let opened_from = (page.view() != View::Search).then(|| page.view());
            *self = Self { opened_from, ..Self::default() };
            return;
        };
        let pasted = request.as_puzzle().and_then(|it| pasted(check, it));
        let brief = Brief { request: request.clone(), pasted };
        if self.work.ask_if_new(Question::Lab(Box::new(brief)), effects) {
            self.report = None;
        }
        // The report is to have the race's chart, so it waits for the race.
        if search.race.plots.work.is_running() {
            self.report = None;
            return;
        }
        let (lang, is_compared) = (page.lang(), compare.has_results_for(&request, setup));
        if self.report.is_none() || self.written_for != (lang, is_compared) {
            self.written_for = (lang, is_compared);
            self.report = self.lab().map(|lab| {
                let mut further = race_blocks(&search.race, &request, lang);
                if is_compared {
                    further.extend(compare.blocks(lang));
                }
                if !further.is_empty() {
                    further.insert(0, Block::Text(lang.lab_further_is_ours().into()));
                }
                Report::new(lab, further, link(&lab.write_up.sheet.request, page), lang)
            });
        }
        if let Some(report) = &self.report
            && std::mem::take(&mut self.is_save_waiting)
        {
            let is_of_graph = request.as_graph().is_some();
            let name = if is_of_graph { lang.graph_lab_file_name() } else { lang.lab_file_name() };
            effects.push(word_file(report, name, lang));
        }
    }
}

fn word_file(report: &Report, name: &str, lang: Lang) -> Effect {
    let sections = report.sections(None);
    Effect::SaveDocument {
        name: format!("{name}.docx"),
        json: document::as_json(Some(&report.head), &sections, lang),
        text: document::as_text(&sections),
    }
}

/// Practice checks its text only while it is shown, so its last question may be about another puzzle.
fn pasted(check: &Check, request: &Request) -> Option<Pasted> {
    let unchecked = |request, text, is_given_for_puzzle| Pasted {
        request,
        text,
        wanted: Kind::Answer,
        overrules: Vec::new(),
        is_given_for_puzzle,
    };
    if let Some((meant, text)) = check.program.own_output(check.text())
        && meant.puzzle() == request.puzzle()
    {
        return Some(unchecked(meant, text, true));
    }
    if check.content != Content::Answer || check.text().trim_start().is_empty() {
        return None;
    }
    Some(match check.work.question() {
        Some(Question::Program(asked, text, wanted, overrules))
            if asked.puzzle() == request.puzzle() && **text == *check.text() =>
        {
            let (wanted, overrules) = (*wanted, overrules.clone());
            Pasted { wanted, overrules, ..unchecked(*asked, text.clone(), true) }
        }
        _ => unchecked(*request, check.text.clone(), false),
    })
}

fn race_blocks(race: &search::race::Race, request: &AnyRequest, lang: Lang) -> Vec<Block> {
    let runs = race.runs();
    let is_of_problem = race.is_on && runs.iter().all(|it| it.request.is_same_problem(request));
    let conclusion = if is_of_problem { race.conclusion(lang) } else { None };
    let Some(conclusion) = conclusion else { return Vec::new() };
    let chart = ranking::bars(&runs, Metric::Expanded, lang);
    vec![Block::Text(conclusion), Block::Figure(chart, lang.lab_the_race().into())]
}

/// Empty where the page has no address.
fn link(request: &AnyRequest, page: &Page) -> String {
    let mut pairs = request.with_time_limit(None).pairs();
    pairs.push("view", "search");
    if page.home.page.is_empty() { String::new() } else { page.home.link(&pairs) }
}
