//! `jiugong audit`.

use std::io::{self, Write};

use jiugong_core::graph::audit::GraphAudit;
use jiugong_core::question::{Findings, Question};
use jiugong_core::reply::json;
use jiugong_words::compare::audit;
use jiugong_words::graph;

use crate::context::{Context, Exit, Failure};
use crate::flags::{GraphFlag, MethodFlags};
use crate::output;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  jiugong audit --formula 'max(manhattan, 2 * misplaced)'")]
pub struct Arguments {
    /// With --graph: the goal, or a start and the goal
    #[arg(num_args = 0..=2, requires = "graph", value_name = "NODE")]
    ends: Vec<String>,
    #[command(flatten)]
    graph: GraphFlag,
    #[command(flatten)]
    method: MethodFlags,
}

pub fn run(arguments: Arguments, context: Context) -> Result<Exit, Failure> {
    let (mut ends, lang) = (arguments.ends.iter().rev().map(String::as_str), context.lang);
    let (goal, start) = (ends.next(), ends.next());
    if let Some(request) = arguments.graph.request(&arguments.method, [start, goal], context)? {
        let audit = GraphAudit::new(request);
        let text = if context.json {
            graph::audit_reply(&audit, lang)
        } else {
            graph::audit_lines(&audit, lang).join("\n")
        };
        writeln!(io::stdout(), "{text}")?;
        return Ok(Exit::Yes);
    }
    let question = Question::Audit(arguments.method.request_for_goal()?);
    if let Findings::Audit(audited) = question.answer(&output::clock(), &|_| {})? {
        let text = if context.json {
            json(&audit::reply(&audited, context.lang))
        } else {
            audit::lines(&audited, context.lang).join("\n")
        };
        writeln!(io::stdout(), "{text}")?;
    }
    Ok(Exit::Yes)
}
