//! Many submissions at once, on every core.

use std::collections::BTreeMap;
use std::io;
use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc;

use jiugong_core::submissions::Submission;
use jiugong_words::Lang;
use jiugong_words::grade::{NotRun, Row, class};
use rayon::prelude::*;

use super::grading::Grading;
use crate::output::progress_bar;
use crate::rows::{self, Format};

const MOST_BUGS_NAMED: usize = 5;

/// The rows, in the submissions' order. As JSON, each is printed once those before it are known.
pub fn grade(
    grading: &Grading,
    submissions: &[Submission],
    jobs: Option<NonZeroUsize>,
    format: Format,
    lang: Lang,
) -> io::Result<Vec<Row>> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs.map_or(0, usize::from));
    let pool = pool.build().map_err(io::Error::other)?;
    let bar = progress_bar((submissions.len() > 1).then_some(submissions.len() as u64));
    bar.enable_steady_tick(std::time::Duration::from_millis(200));
    let row_of = |submission: &Submission| {
        // Not even a fault of ours may stop the class.
        catch_unwind(AssertUnwindSafe(|| grading.row(submission))).unwrap_or_else(|_| {
            let why = NotRun::RunnerFailed("panic".into());
            Some(Row::not_run(submission.owner.clone(), &why, &grading.lab))
        })
    };
    let (sender, finished) = mpsc::channel();
    let (mut rows, mut early, mut next) = (Vec::new(), BTreeMap::new(), 0);
    std::thread::scope(|scope| {
        scope.spawn(|| {
            let each = submissions.iter().enumerate().par_bridge();
            pool.install(|| {
                each.for_each_with(sender, |sender, (at, it)| drop(sender.send((at, row_of(it)))))
            });
        });
        for (at, row) in finished {
            early.insert(at, row);
            bar.inc(1);
            bar.set_message(format!("{} / {}", bar.position(), submissions.len()));
            while let Some(row) = early.remove(&next) {
                next += 1;
                if let (Format::Json, Some(row)) = (format, &row) {
                    // The rows are still wanted for the files, if a pipe has closed.
                    let _ = rows::print(&(row.reply(lang) + "\n"), &bar);
                }
                rows.extend(row);
            }
        }
    });
    bar.finish_and_clear();
    Ok(rows)
}

pub fn notes(rows: &[Row], lang: Lang) -> Vec<String> {
    let (mut notes, mut bugs) = (class::summary(rows, lang), class::common_bugs(rows));
    bugs.retain(|it| it.students > 1);
    notes.extend((!bugs.is_empty()).then(|| lang.labelled(lang.most_common_bugs(), "")));
    notes.extend(
        bugs.iter().take(MOST_BUGS_NAMED).map(|it| format!("  {}", class::bug_in_words(it, lang))),
    );
    notes
}
