//! `jiugong audit`.

use std::io::{self, Write};

use jiugong_core::question::{Findings, Question};
use jiugong_core::reply::json;
use jiugong_core::request::Request;
use jiugong_core::solver::Size;
use jiugong_words::compare::audit;

use crate::context::{Context, Exit, Failure};
use crate::flags::MethodFlags;
use crate::output;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  jiugong audit --formula 'max(manhattan, 2 * misplaced)'")]
pub struct Arguments {
    #[command(flatten)]
    method: MethodFlags,
}

pub fn run(arguments: Arguments, context: Context) -> Result<Exit, Failure> {
    let method = arguments.method.method()?;
    let goal = arguments.method.goal()?.unwrap_or(method.default_goal(Size::THREE));
    let question = Question::Audit(Request::new(goal, Some(goal), method)?);
    if let Findings::Audit(audited) = question.answer(&output::clock(), &|_| {})? {
        let text = match context.json {
            true => json(&audit::reply(&audited, context.lang)),
            false => audit::lines(&audited, context.lang).join("\n"),
        };
        writeln!(io::stdout(), "{text}")?;
    }
    Ok(Exit::Yes)
}
