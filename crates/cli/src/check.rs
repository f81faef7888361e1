//! `jiugong check`.

use std::io::{self, Write};

use jiugong_core::check::verdict::{Mark, Verdict};
use jiugong_core::question::{Findings, Question};
use jiugong_core::read::batch::{Entry, has_answers};
use jiugong_core::refusal::Refusal;
use jiugong_core::reply::json;
use jiugong_core::request::Request;
use jiugong_words::Lang;
use jiugong_words::check::class::tally;
use jiugong_words::check::verdict;
use jiugong_words::table::csv_line;

use crate::context::{Context, Exit, Failure};
use crate::flags::{MethodFlags, board_text, is_file};
use crate::input::{self, Lines};
use crate::output;
use crate::rows::{Format, FormatFlags, Layout, Row, Rows};

#[derive(clap::Args)]
pub struct Arguments {
    /// The start board, or a CSV of a class's answers that has a column of starts
    #[arg(allow_hyphen_values = true)]
    start: String,
    /// The moves, a file of them, or a CSV of a class's answers [default: standard input]
    moves: Option<String>,
    #[command(flatten)]
    format: FormatFlags,
    #[command(flatten)]
    method: MethodFlags,
}

const FIELDS: [&str; 11] = [
    "start",
    "goal",
    "status",
    "legal",
    "reaches_goal",
    "length",
    "shortest_length",
    "first_illegal_move",
    "first_wasted_move",
    "works_exchanged",
    "message",
];

pub fn run(arguments: Arguments, context: Context) -> Result<Exit, Failure> {
    let Arguments { start, moves, format, method } = arguments;
    let format = format.get(context)?;
    method.method()?;

    let start = match moves {
        None if is_file(&start) || start.ends_with(".csv") => input::file_text(&start)?,
        _ => board_text(&start, context)?,
    };
    if moves.is_none() && has_answers(&start) {
        return class(start, None, &method, format, context.lang);
    }
    let request = method.request(&start, None)?;
    let moves = moves.unwrap_or("-".into());
    let is_named = [".csv", ".tsv", ".txt"].iter().any(|end| moves.ends_with(end));
    let moves = if is_named || is_file(&moves) { input::file_text(&moves)? } else { moves };
    if has_answers(&moves) {
        return class(moves, Some(request), &method, format, context.lang);
    }

    let checked = check(request, &moves, context.lang).map_err(|refusal| match refusal {
        // Several lines that fail at their first word are likelier a table than a list.
        Refusal::NotAMove { place: 1, .. } if moves.trim().lines().count() > 1 => {
            Refusal::NoAnswers
        }
        refusal => refusal,
    })?;
    let text = match format {
        Format::Json => json(&checked.reply()) + "\n",
        Format::Csv => FIELDS.join(",") + "\n" + &csv_line(&checked.fields()),
        Format::Table => {
            let (verdict, lang) = (&checked.verdict, context.lang);
            let lines = [verdict::headline(verdict, lang)]
                .into_iter()
                .chain(verdict::reasons(verdict, lang));
            lines.chain(verdict::paths_in_words(verdict, lang)).map(|line| line + "\n").collect()
        }
    };
    // A grader may read only the exit code, so a closed pipe must not turn it into "correct".
    let _ = io::stdout().write_all(text.as_bytes());
    Ok(checked.exit())
}

/// `shared` gives its boards to the rows that have none.
fn class(
    table: String,
    shared: Option<Request>,
    flags: &MethodFlags,
    format: Format,
    lang: Lang,
) -> Result<Exit, Failure> {
    let (method, goal) = (flags.method()?, flags.goal()?);
    let layout = Layout {
        fields: &FIELDS,
        titles: vec![(lang.correct(), 0), (lang.result(), 0)],
        lists_errors: true,
    };
    let start = shared.map(|shared| *shared.puzzle().start());
    let rows = Rows::new(Lines::of_text(table), start, layout, format, lang);
    let answer = |entry: &Entry| {
        let (start, own_goal) = entry.boards.clone()?;
        let request = match shared {
            Some(shared) => shared.with_boards((start, own_goal))?,
            None => Request::new(start, own_goal.or(goal), method)?,
        };
        check(request, entry.moves.as_deref().ok_or(Refusal::NoAnswers)?, lang)
    };
    let [mut correct, mut unread, mut total] = [0; 3];
    let result = rows.answer(|entry, _| {
        let row = answer(entry);
        correct += usize::from(row.as_ref().is_ok_and(|row| row.exit() == Exit::Yes));
        unread += usize::from(row.is_err());
        total += 1;
        row
    });
    if result.is_ok() && format == Format::Table {
        let _ = writeln!(io::stdout(), "{}", tally(correct, unread, total, lang));
    }
    match result {
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => Ok(Exit::Error),
        Err(Failure::Input(Refusal::NoBoard)) => Err(Refusal::NoAnswers.into()),
        result => result,
    }
}

struct Checked {
    verdict: Verdict,
    lang: Lang,
}

fn check(request: Request, moves: &str, lang: Lang) -> Result<Checked, Refusal> {
    match Question::Moves(request, moves.into()).answer(&output::clock(), &|_| {})? {
        Findings::Moves(verdict) => Ok(Checked { verdict: *verdict, lang }),
        _ => unreachable!("a question about moves ends in a verdict"),
    }
}

impl Row for Checked {
    fn exit(&self) -> Exit {
        match self.verdict.mark() {
            Mark::Correct => Exit::Yes,
            Mark::Wrong => Exit::No,
            Mark::Limit => Exit::Limit,
        }
    }

    fn reply(&self) -> impl serde::Serialize {
        verdict::reply(&self.verdict, self.lang)
    }

    fn fields(&self) -> Vec<String> {
        let (puzzle, reply) =
            (self.verdict.request.puzzle(), verdict::reply(&self.verdict, self.lang));
        let number = |number: Option<usize>| number.map(|it| it.to_string()).unwrap_or_default();
        vec![
            puzzle.start().to_string(),
            puzzle.goal().to_string(),
            json(&reply.status).replace('"', ""),
            reply.legal.to_string(),
            reply.reaches_goal.to_string(),
            reply.length.to_string(),
            number(reply.shortest_length),
            number(reply.first_illegal_move),
            number(reply.first_wasted_move),
            reply.works_exchanged.to_string(),
            reply.message,
        ]
    }

    fn cells(&self, lang: Lang) -> Vec<String> {
        vec![
            verdict::mark_in_words(self.verdict.mark(), lang).into(),
            verdict::reply(&self.verdict, lang).message,
        ]
    }
}
