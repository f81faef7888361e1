//! Work on every core.

use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use jiugong_core::question::{Findings, Progress, Question};
use jiugong_core::refusal::Refusal;
use jiugong_core::share::Room;
use rayon::prelude::*;

use crate::output::{clock, progress_bar};

/// `RAYON_NUM_THREADS` sets the number of cores.
pub fn room() -> Room {
    Room { cores: rayon::current_num_threads(), bytes: 2_000_000_000 }
}

/// Answers a question under a progress bar.
pub fn answer(question: &Question) -> Result<Findings, Refusal> {
    let (bar, shares) = (progress_bar(Some(100)), question.shares(room()));
    if shares.is_empty() {
        return question.answer(&clock(), &|percent| bar.set_position(percent.into()));
    }
    // As in the page, the cores pass only bytes.
    let shares: Vec<Vec<u8>> = shares.iter().map(pack).collect();
    let percents: Vec<AtomicU8> = shares.iter().map(|_| AtomicU8::new(0)).collect();
    let answer = |(share, own): (&Vec<u8>, &AtomicU8)| {
        let show = |percent| {
            if own.swap(percent, Ordering::Relaxed) != percent {
                let least = percents.iter().map(|it| it.load(Ordering::Relaxed)).min();
                bar.set_position(least.unwrap_or(0).into());
            }
        };
        let findings =
            unpack::<Question>(share).answer(&clock(), &show).unwrap_or_else(Findings::Refusal);
        pack(&Progress { is_done: true, percent: 100, findings })
    };
    let answers: Vec<Vec<u8>> =
        shares.par_iter().zip(&percents).with_max_len(1).map(answer).collect();
    match Progress::joined(answers.iter().map(|it| unpack(it)).collect()).findings {
        Findings::Refusal(refusal) => Err(refusal),
        findings => Ok(findings),
    }
}

fn pack(value: &impl serde::Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("it is plain data")
}

fn unpack<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).expect("this program packed it")
}

/// Does pieces of work at once, and gives their results in the order in which they were begun.
pub struct Queue<T> {
    pool: rayon::ThreadPool,
    results: SyncSender<Receiver<T>>,
}

impl<T: Send + 'static> Queue<T> {
    /// One slow piece holds up no core until so many wait behind it.
    const MOST_WAITING: usize = 256;

    pub fn new(cores: usize) -> (Self, impl Iterator<Item = T>) {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(cores)
            .build()
            .expect("threads can be started");
        let (results, in_order) = sync_channel::<Receiver<T>>(Self::MOST_WAITING);
        (Self { pool, results }, in_order.into_iter().map_while(|it| it.recv().ok()))
    }

    /// Returns whether the results are still being read.
    pub fn begin(&self, work: impl FnOnce() -> T + Send + 'static) -> bool {
        let (give, result) = sync_channel(1);
        let is_read = self.results.send(result).is_ok();
        if is_read {
            self.pool.spawn_fifo(move || drop(give.send(work())));
        }
        is_read
    }
}
