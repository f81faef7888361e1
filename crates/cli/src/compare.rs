//! `jiugong compare`.

use std::io::{self, Write};

use jiugong_core::experiment::boards::Sample;
use jiugong_core::experiment::entrants::Entrants;
use jiugong_core::experiment::means::{self, Means};
use jiugong_core::experiment::metric::Metric;
use jiugong_core::experiment::ranking::Run;
use jiugong_core::experiment::sweep::Source;
use jiugong_core::graph;
use jiugong_core::method::Method;
use jiugong_core::names::Named;
use jiugong_core::problem::AnyRequest;
use jiugong_core::question::{Findings, Question};
use jiugong_core::refusal::{Expected, Refusal};
use jiugong_core::reply::{Reply, json};
use jiugong_core::solver::{Algorithm, Heuristic};
use jiugong_words::compare::{caption, ranking};
use jiugong_words::metric::Audience;
use jiugong_words::refusal::message;
use jiugong_words::table::Table;
use jiugong_words::{Lang, graph::note};
use serde::Serialize;

use crate::context::{Context, Exit, Failure};
use crate::cores;
use crate::flags::ProblemArguments;
use crate::rows::{Format, FormatFlags};
use crate::{input, output};

#[derive(clap::Args)]
pub struct Arguments {
    /// With commas between [default: bfs,bidirectional,astar; on a graph, bfs,ucs,greedy,astar]
    #[arg(long, conflicts_with = "algorithm")]
    algorithms: Option<String>,
    /// With commas between [default: misplaced,manhattan]
    #[arg(long, conflicts_with_all = ["heuristic", "graph"])]
    heuristics: Option<String>,
    /// Compare on seeded boards at these depths: 12, 6-28, or 6-28/2 for every second one
    #[arg(long, group = "many", conflicts_with_all = ["start", "graph"])]
    depths: Option<String>,
    /// Boards at each depth [default: 20]
    #[arg(long, requires = "depths")]
    count: Option<String>,
    /// As in `generate` [default: 1]
    #[arg(long, requires = "depths")]
    seed: Option<String>,
    /// Compare on the puzzles in this file, as `batch` reads it
    #[arg(long, group = "many", conflicts_with_all = ["start", "graph"], value_name = "FILE")]
    boards: Option<String>,
    /// The cost in a table of many boards: expanded, generated, max-open, stored, memory, length, branching
    #[arg(long, requires = "many")]
    metric: Option<String>,
    /// Print LaTeX
    #[arg(long, conflicts_with_all = ["csv", "json"])]
    latex: bool,
    #[command(flatten)]
    format: FormatFlags,
    #[command(flatten)]
    problem: ProblemArguments,
}

impl Arguments {
    fn entrants(&self, is_on_graph: bool) -> Result<Entrants, Refusal> {
        let mut entrants = if is_on_graph { Entrants::for_graph() } else { Entrants::default() };
        let method = self.problem.puzzle.method.method()?;
        let algorithms = self.algorithms.as_deref().or(method.algorithm.map(Algorithm::name));
        let heuristics = self.heuristics.as_deref().or(method.heuristic.map(Heuristic::name));
        algorithms.map(|names| entrants.set("algorithms", names)).transpose()?;
        entrants.set("heuristics", heuristics.unwrap_or_default())?;
        Ok(entrants)
    }

    fn source(&self, context: Context) -> Result<Option<Source>, Refusal> {
        if let Some(file) = &self.boards {
            return Ok(Some(Source::File(input::file_text(file, context)?.into())));
        }
        let mut sample = Sample::default();
        for (key, value) in Sample::KEYS.into_iter().zip([&self.depths, &self.count, &self.seed]) {
            sample.set(key, value.as_deref().unwrap_or_default())?;
        }
        Ok(self.depths.as_ref().map(|_| Source::Seeded(sample)))
    }

    fn metric(&self) -> Result<Metric, Refusal> {
        let Some(name) = &self.metric else { return Ok(Metric::default()) };
        let offered = || Expected::one_of(means::metrics().map(Metric::name));
        let metric =
            Metric::from_name(name).filter(|&it| means::metrics().any(|other| other == it));
        metric.ok_or_else(|| Refusal::bad_option("metric", name, offered()))
    }
}

pub fn run(arguments: Arguments, context: Context) -> Result<Exit, Failure> {
    let (format, lang) = (arguments.format.get(context)?, context.lang);
    let metric = arguments.metric()?;
    let question = match arguments.source(context)? {
        Some(source) => {
            let base = arguments.problem.puzzle.method.request_for_goal()?;
            Question::Sweep(arguments.entrants(false)?.requests_of_puzzle(&base)?, source)
        }
        None => {
            let request = arguments.problem.request(context)?;
            if !request.is_solvable() && format != Format::Json {
                writeln!(io::stdout(), "{}", output::unsolvable(&request, lang))?;
                return Ok(Exit::No);
            }
            Question::Ranking {
                entrants: arguments.entrants(request.as_graph().is_some())?.requests(&request)?,
                with_maps: false,
            }
        }
    };
    let findings = cores::answer(&question)?;

    let audience = if format == Format::Csv { Audience::Spreadsheet } else { Audience::People };
    let (table, lines, exit): (Table, Vec<String>, _) = match &findings {
        Findings::Ranking(runs) => (
            ranking::table(runs, audience, lang),
            runs.iter().map(|run| run_line(run, lang)).collect(),
            runs.iter().map(|run| output::exit_for(&run.outcome)).max(),
        ),
        Findings::Sweep(means) => {
            if means.left_out > 0 {
                let reasons: Vec<String> =
                    means.refusals.iter().map(|it| message(it, lang)).collect();
                let heading = lang.rows_left_out(means.left_out);
                writeln!(io::stderr(), "{heading}\n{}", reasons.join("\n"))?;
            }
            let limit = (!means.is_all_solved()).then_some(Exit::Limit);
            let exit = limit.max((means.left_out > 0).then_some(Exit::Error));
            let table = jiugong_words::compare::means::table(means, metric, audience, lang);
            (table, mean_lines(means), exit)
        }
        _ => unreachable!("neither question has other findings"),
    };
    let note = caption::of(&findings, true, metric, audience, lang);
    let text = match format {
        Format::Json => lines.into_iter().map(|line| line + "\n").collect(),
        // Programs read every line of CSV as a row, so the note goes elsewhere.
        Format::Csv => {
            writeln!(io::stderr(), "{note}")?;
            table.csv()
        }
        Format::Table if arguments.latex => Table { note: Some(note), ..table }.latex(),
        Format::Table => Table { note: Some(note), ..table }.markdown(),
    };
    io::stdout().write_all(text.as_bytes())?;
    Ok(exit.unwrap_or(Exit::Yes))
}

#[derive(Serialize)]
struct Line<T> {
    algorithm: &'static str,
    heuristic: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    formula: Option<String>,
    #[serde(flatten)]
    rest: T,
}

fn line(method: &Method, rest: impl Serialize) -> String {
    let algorithm = method.options().algorithm.name();
    let heuristic = method.heuristic.map(Heuristic::name);
    let formula = method.formula_in_effect().map(|it| it.as_str().into());
    json(&Line { algorithm, heuristic, formula, rest })
}

fn run_line(Run { request, outcome, .. }: &Run, lang: Lang) -> String {
    #[derive(Serialize)]
    struct Timed<R> {
        #[serde(flatten)]
        reply: R,
        milliseconds: f64,
        branching: Option<f64>,
    }
    let (milliseconds, branching) = (outcome.millis, Metric::Branching.of(outcome));
    match request {
        AnyRequest::Puzzle(it) => {
            line(it.method(), Timed { reply: Reply::new(it, outcome), milliseconds, branching })
        }
        AnyRequest::Graph(it) => {
            let reply = graph::Reply::new(it, outcome, note(it, lang));
            line(it.method(), Timed { reply, milliseconds, branching })
        }
    }
}

fn mean_lines(means: &Means) -> Vec<String> {
    #[derive(Serialize)]
    struct Mean {
        depth: u32,
        boards: u32,
        length: Option<f64>,
        expanded: Option<f64>,
        generated: Option<f64>,
        max_open: Option<f64>,
        stored: Option<f64>,
        peak_bytes: Option<f64>,
        branching: Option<f64>,
        limited: bool,
        failures: u32,
    }
    let mut lines = Vec::new();
    for level in &means.levels {
        for (entrant, request) in means.entrants.iter().enumerate() {
            let mean = |metric| level.mean(entrant, metric);
            let mean = Mean {
                depth: level.depth,
                boards: level.boards,
                length: mean(Metric::Length),
                expanded: mean(Metric::Expanded),
                generated: mean(Metric::Generated),
                max_open: mean(Metric::MaxOpen),
                stored: mean(Metric::Stored),
                peak_bytes: mean(Metric::Memory),
                branching: mean(Metric::Branching),
                limited: level.sums[entrant].is_limited,
                failures: level.sums[entrant].failures,
            };
            lines.push(line(request.method(), mean));
        }
    }
    lines
}
