//! The Compare view: one board, many boards, or a heuristic on all boards.

mod results;

use std::rc::Rc;

use jiugong_core::experiment::boards::Sample;
use jiugong_core::experiment::entrants::Entrants;
use jiugong_core::experiment::metric::Metric;
use jiugong_core::experiment::sweep::Source;
use jiugong_core::experiment::{means, published};
use jiugong_core::link::Pairs;
use jiugong_core::method::{Method, MethodOption};
use jiugong_core::names::Named;
use jiugong_core::question::{Findings, Question};
use jiugong_core::refusal::Refusal;
use jiugong_core::solver::{Algorithm, Heuristic};
use jiugong_words::Lang;
use jiugong_words::compare::ranking::are_weighted;
use jiugong_words::figure::ImageFormat;
use jiugong_words::metric::Audience;
use jiugong_words::table::TableFormat;

use crate::query::Query;
use crate::setup::{FORMULA, OptionDraft, Setup};
use crate::{Effect, Effects};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Experiment {
    #[default]
    Board,
    Many,
    Heuristics,
}

jiugong_core::names::named!(Experiment { Board: "board", Many: "many", Heuristics: "heuristics" });
jiugong_words::labelled!(Experiment: EXPERIMENT);

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Show(Experiment),
    ToggleAlgorithm(Algorithm),
    ToggleHeuristic(Heuristic),
    /// An option's name and its new value.
    Choose(&'static str, String),
    Run,
    /// Russell and Norvig's experiment, whatever the fields say.
    RunTextbook,
    /// `None` is the user's formula.
    Audit(Option<Heuristic>),
    Cancel,
    /// By this column; a second time, the other way.
    Sort(usize),
    SaveTable(TableFormat),
    SaveChart(ImageFormat),
    Print,
}

#[derive(Default)]
pub struct Model {
    pub experiment: Experiment,
    pub entrants: Entrants,
    /// Until then they are the usual ones for the kind of problem.
    has_chosen_algorithms: bool,
    pub sample: Sample,
    /// The user's own boards. They stand in for the sample.
    pub boards: Rc<str>,
    pub drafts: Vec<OptionDraft>,
    metric: Metric,
    /// Until one is chosen here, the audit is of the user's own heuristic.
    audited: Option<Heuristic>,
    /// A column, and whether the order is descending.
    pub sorted: Option<(usize, bool)>,
    pub(crate) works: [Query; 3],
}

impl Model {
    pub fn work(&self) -> &Query {
        &self.works[self.experiment as usize]
    }

    fn work_mut(&mut self) -> &mut Query {
        &mut self.works[self.experiment as usize]
    }

    /// The costs on offer for the chart. Bytes are among them only when a link has asked for them.
    pub fn metrics(&self) -> Vec<Metric> {
        let mut metrics: Vec<_> = match self.experiment {
            Experiment::Many => means::metrics().collect(),
            _ => Metric::all().collect(),
        };
        metrics.retain(|&it| it.compares_methods() || it == self.metric);
        let has_costs =
            matches!(&self.work().progress.findings, Findings::Ranking(runs) if are_weighted(runs));
        metrics.retain(|&it| it != Metric::Cost || has_costs);
        metrics
    }

    pub fn metric(&self) -> Metric {
        if self.metrics().contains(&self.metric) { self.metric } else { Metric::default() }
    }

    /// Whether an option changes the costs of any of the chosen methods.
    pub fn uses(&self, option: &MethodOption) -> bool {
        option.key != "letters"
            && self.entrants.algorithms.iter().any(|&it| (option.applies_to)(it))
    }

    pub fn has_own_boards(&self) -> bool {
        !self.boards.trim_start().is_empty()
    }

    /// `None` for the user's formula.
    pub fn audited(&self, setup: &Setup) -> Option<Heuristic> {
        self.audited.or((!setup.has_formula()).then(|| setup.method().options().heuristic))
    }

    pub fn shows_textbook(&self) -> bool {
        self.work().answers(&Question::textbook())
    }

    /// Whether the results on show were found for other boards or settings than the fields now hold.
    pub fn is_out_of_date(&self, setup: &Setup) -> bool {
        let is_current = self.question(setup).is_ok_and(|question| self.work().answers(&question));
        self.work().has_begun() && !is_current && !self.shows_textbook()
    }

    /// What the experiment on screen would ask, as the fields now stand.
    pub fn question(&self, setup: &Setup) -> Result<Question, Refusal> {
        // How moves are written changes no cost.
        let method = Method { letters: None, ..setup.method() };
        let any_start = || setup.request_for_any_start()?.with_method(method);
        Ok(match self.experiment {
            Experiment::Board => {
                let request = setup.any_request()?.with_method(method)?;
                if !request.is_solvable() {
                    return Err(Refusal::Unsolvable);
                }
                Question::Ranking { entrants: self.entrants.requests(&request)?, with_maps: true }
            }
            Experiment::Heuristics if setup.graph.is_on => {
                Question::GraphAudit(setup.graph.request(Method::default())?)
            }
            Experiment::Many => {
                let requests = self.entrants.requests_of_puzzle(&any_start()?)?;
                if self.has_own_boards() {
                    Question::Sweep(requests, Source::File(self.boards.clone()))
                } else {
                    OptionDraft::check_all(&self.drafts)?;
                    Question::Sweep(requests, Source::Seeded(self.sample))
                }
            }
            Experiment::Heuristics => {
                let own = Method {
                    algorithm: Some(Algorithm::AStar),
                    formula: method.formula,
                    move_cost: method.move_cost,
                    ..Method::default()
                };
                let method = own.with_heuristic(self.audited(setup));
                Question::Audit(any_start()?.with_method(method)?)
            }
        })
    }

    pub(crate) fn update(&mut self, msg: Msg, setup: &Setup, lang: Lang, effects: &mut Effects) {
        let stem = ["comparison", "depths", "heuristic"][self.experiment as usize];
        match msg {
            Msg::Show(experiment) => self.experiment = experiment,
            Msg::ToggleAlgorithm(algorithm) => {
                algorithm.toggle_in(&mut self.entrants.algorithms);
                self.has_chosen_algorithms = true;
            }
            Msg::ToggleHeuristic(heuristic) => heuristic.toggle_in(&mut self.entrants.heuristics),
            Msg::Choose(key, text) => {
                let refusal = self.set(key, &text).err();
                if Sample::KEYS.contains(&key) {
                    self.drafts.push(OptionDraft { key, text, refusal });
                }
            }
            Msg::Run => self.run(setup, effects),
            Msg::RunTextbook => {
                self.metric = Metric::Generated;
                self.works[Experiment::Many as usize].ask(Question::textbook(), effects);
            }
            Msg::Audit(heuristic) => self.audited = heuristic,
            Msg::Cancel => self.work_mut().cancel(effects),
            Msg::Sort(column) => self.sorted = Some((column, self.sorted == Some((column, false)))),
            Msg::SaveTable(format) => {
                let is_csv = format == TableFormat::Csv;
                let audience = if is_csv { Audience::Spreadsheet } else { Audience::People };
                if let Some(table) = self.table(audience, lang) {
                    effects.save(table.file(stem, format));
                }
            }
            Msg::SaveChart(format) => {
                let chart = self.chart(lang).with_caption(&self.caption(Audience::People, lang));
                effects.save(chart.file(stem, format));
            }
            Msg::Print => effects.push(Effect::Print),
        }
    }

    pub(crate) fn run(&mut self, setup: &Setup, effects: &mut Effects) {
        if let Ok(question) = self.question(setup)
            && !(self.work().is_running() && self.work().answers(&question))
        {
            self.work_mut().ask(question, effects);
        }
    }

    pub(crate) fn follow(&mut self, setup: &Setup, is_shown: bool, effects: &mut Effects) {
        if !self.has_chosen_algorithms {
            let is_of_graph = setup.graph.is_on && self.experiment != Experiment::Many;
            let usual = if is_of_graph { Entrants::for_graph() } else { Entrants::default() };
            self.entrants.algorithms = usual.algorithms;
        }
        // An audit has nothing to set up, so it needs no button.
        let is_wanted = is_shown && self.experiment == Experiment::Heuristics;
        if is_wanted && (!self.work().has_begun() || self.is_out_of_date(setup)) {
            self.run(setup, effects);
        }
    }

    /// An empty value restores the default.
    pub(crate) fn set(&mut self, key: &str, value: &str) -> Result<(), Refusal> {
        self.drafts.retain(|draft| draft.key != key);
        if key == "algorithms" {
            self.has_chosen_algorithms = !value.is_empty();
        }
        match key {
            "algorithms" | "heuristics" => self.entrants.set(key, value)?,
            "metric" if value.is_empty() => self.metric = Metric::default(),
            "metric" => self.metric = Metric::parse("metric", value)?,
            "boards" => self.boards = value.into(),
            _ => self.sample.set(key, value)?,
        }
        Ok(())
    }

    pub(crate) fn write(&self, setup: &Setup, pairs: &mut Pairs) {
        if self.shows_textbook() {
            *pairs = Pairs::of_any_length(published::EXPERIMENT);
            pairs.set("metric", self.metric().name().into());
            pairs.push("task", self.experiment.name());
            return pairs.push("autoplay", "1");
        }
        pairs.push("task", self.experiment.name());
        if self.experiment == Experiment::Heuristics {
            if !setup.graph.is_on
                && let Some(heuristic) = self.audited(setup)
            {
                pairs.set("heuristic", heuristic.name().into());
                pairs.remove(FORMULA);
            }
            return;
        }
        self.write_entrants(pairs);
        if setup.graph.is_on && self.experiment == Experiment::Board {
            pairs.remove("heuristics");
        }
        if self.experiment == Experiment::Many {
            if !self.has_own_boards() {
                self.write_sample(pairs);
            } else if !pairs.push_if_short("boards", &self.boards) {
                // Without the boards, the link would run another experiment.
                return;
            }
        }
        if self.has_run(setup) {
            pairs.push("autoplay", "1");
        }
    }

    fn has_run(&self, setup: &Setup) -> bool {
        self.work().has_begun() && !self.work().was_stopped() && !self.is_out_of_date(setup)
    }

    fn write_entrants(&self, pairs: &mut Pairs) {
        pairs.push("algorithms", Algorithm::list(&self.entrants.algorithms));
        pairs.push("heuristics", Heuristic::list(&self.entrants.heuristics));
        pairs.push("metric", self.metric().name());
    }

    fn write_sample(&self, pairs: &mut Pairs) {
        Sample::KEYS.into_iter().for_each(|key| pairs.push(key, self.sample.text(key)));
    }

    pub(crate) fn write_memo(&self, setup: &Setup, pairs: &mut Pairs) {
        self.write_entrants(pairs);
        pairs.push("usual-algorithms", if self.has_chosen_algorithms { "" } else { "1" });
        self.write_sample(pairs);
        if let Some(heuristic) = self.audited {
            pairs.push("audited", heuristic.name());
        }
        if self.has_run(setup) {
            pairs.push("has-run", if self.shows_textbook() { "textbook" } else { "own" });
        }
    }

    pub(crate) fn audit_formula(&mut self) {
        (self.experiment, self.audited) = (Experiment::Heuristics, None);
    }

    pub(crate) fn read_memo(&mut self, pairs: &Pairs, setup: &Setup, effects: &mut Effects) {
        for key in ["algorithms", "heuristics", "metric"].into_iter().chain(Sample::KEYS) {
            let _ = self.set(key, pairs.get(key).unwrap_or_default());
        }
        self.has_chosen_algorithms &= pairs.get("usual-algorithms") != Some("1");
        self.audited = pairs.get("audited").and_then(Heuristic::from_name);
        match pairs.get("has-run") {
            Some("textbook") => {
                self.works[Experiment::Many as usize].ask(Question::textbook(), effects);
            }
            Some(_) => self.run(setup, effects),
            None => {}
        }
    }
}
