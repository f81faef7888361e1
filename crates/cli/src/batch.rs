//! `jiugong batch`.

use jiugong_core::moves::Notation;
use jiugong_core::outcome::{Ending, Outcome};
use jiugong_core::reply::Reply;
use jiugong_core::request::Request;
use jiugong_words::Lang;
use jiugong_words::outcome::headline;

use crate::context::Context;
use crate::context::Exit;
use crate::context::Failure;
use crate::flags::{MethodFlags, NotationFlag};
use crate::input::Lines;
use crate::output;
use crate::rows::{FormatFlags, Layout, Row, Rows};

#[derive(clap::Args)]
pub struct Arguments {
    /// One puzzle a line, a CSV with a header, or a judge's file [default: standard input]
    file: Option<String>,
    #[command(flatten)]
    format: FormatFlags,
    #[command(flatten)]
    notation: NotationFlag,
    #[command(flatten)]
    method: MethodFlags,
}

const FIELDS: [&str; 13] = [
    "start",
    "goal",
    "status",
    "length",
    "moves",
    "optimal",
    "lower_bound",
    "expanded",
    "generated",
    "stored",
    "max_open",
    "max_depth",
    "peak_bytes",
];

pub fn run(arguments: Arguments, context: Context) -> Result<Exit, Failure> {
    let (method, goal) = (arguments.method.method()?, arguments.method.goal()?);
    let (notation, lang) = (arguments.notation.get()?, context.lang);
    let (file, format) = (arguments.file.as_deref().unwrap_or("-"), arguments.format.get(context)?);
    let layout = Layout {
        fields: &FIELDS,
        lists_errors: false,
        titles: vec![
            (lang.start(), 9),
            (lang.goal(), 9),
            (lang.length(), 6),
            (lang.expanded(), 9),
            (lang.result(), 0),
        ],
    };
    let rows = Rows::new(Lines::open(file)?, None, layout, format, lang);
    rows.answer(|entry, bar| {
        let (start, own_goal) = entry.boards.clone()?;
        let request = Request::new(start, own_goal.or(goal), method)?;
        Ok(Solved { outcome: output::solve(&request, bar, lang), request, notation })
    })
}

struct Solved {
    request: Request,
    outcome: Outcome,
    notation: Notation,
}

impl Solved {
    fn moves(&self) -> String {
        let (start, whose) = (self.request.puzzle().start(), self.request.method().letters());
        self.outcome
            .moves()
            .map(|moves| self.notation.write(start, moves, whose))
            .unwrap_or_default()
    }

    fn length(&self) -> String {
        self.outcome.moves().map(|moves| moves.len().to_string()).unwrap_or_default()
    }
}

impl Row for Solved {
    /// In a batch, "unsolvable" is an answer like any other.
    fn exit(&self) -> Exit {
        Some(output::exit_for(&self.outcome)).filter(|&exit| exit != Exit::No).unwrap_or(Exit::Yes)
    }

    fn reply(&self) -> impl serde::Serialize {
        Reply::new(&self.request, &self.outcome)
    }

    fn fields(&self) -> Vec<String> {
        let (puzzle, outcome, counts) = (self.request.puzzle(), &self.outcome, self.outcome.counts);
        let status = Reply::new(&self.request, outcome).status;
        let mut fields = vec![puzzle.start().to_string(), puzzle.goal().to_string(), status.into()];
        if outcome.ending != Ending::Unsolvable {
            fields.extend([
                self.length(),
                self.moves(),
                outcome.optimal.to_string(),
                outcome.lower_bound.to_string(),
            ]);
            let counts = [
                counts.expanded,
                counts.generated,
                counts.stored,
                counts.max_open,
                counts.max_depth,
                counts.peak_bytes,
            ];
            fields.extend(counts.map(|count| count.to_string()));
        }
        fields
    }

    fn cells(&self, lang: Lang) -> Vec<String> {
        let (puzzle, outcome) = (self.request.puzzle(), &self.outcome);
        let result = if outcome.optimal {
            self.moves()
        } else {
            format!("{} {}", headline(outcome, lang), self.moves())
        };
        vec![
            puzzle.start().to_string(),
            puzzle.goal().to_string(),
            self.length(),
            outcome.counts.expanded.to_string(),
            result,
        ]
    }
}
