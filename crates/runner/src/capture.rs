//! What a program prints. Of a long output the two ends are kept, as `harness/streams.py` keeps them.

use std::io::Read;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

const MOST_BYTES: usize = 64 << 20;
const HEAD_BYTES: usize = 1 << 20;
const TAIL_BYTES: usize = 1 << 17;
/// Unconfined, a program can leave a process behind that keeps the stream open.
const LONGEST_WAIT: Duration = Duration::from_secs(10);

#[derive(Default)]
struct Kept {
    bytes: Vec<u8>,
    written: usize,
}

pub struct Capture {
    kept: Arc<Mutex<Kept>>,
    /// Its sender is dropped at the end of the stream.
    ended: Receiver<()>,
}

fn lock(kept: &Mutex<Kept>) -> MutexGuard<'_, Kept> {
    kept.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Capture {
    pub fn new(mut stream: impl Read + Send + 'static) -> Self {
        let kept = Arc::new(Mutex::new(Kept::default()));
        let shared = kept.clone();
        let (sender, ended) = mpsc::channel();
        thread::spawn(move || {
            let _reading = sender;
            let mut buffer = vec![0; 1 << 16];
            while let Ok(count @ 1..) = stream.read(&mut buffer) {
                let mut kept = lock(&shared);
                kept.written += count;
                kept.bytes.extend(&buffer[..count]);
                if kept.bytes.len() > HEAD_BYTES + 2 * TAIL_BYTES {
                    let tail = kept.bytes.len() - TAIL_BYTES;
                    kept.bytes.splice(HEAD_BYTES..tail, *b"\n\n...\n\n");
                }
            }
        });
        Self { kept, ended }
    }

    pub fn is_too_much(&self) -> bool {
        lock(&self.kept).written > MOST_BYTES
    }

    /// The text, and whether its middle is left out. Call it once the program has been ended.
    pub fn finish(self) -> (String, bool) {
        let _ = self.ended.recv_timeout(LONGEST_WAIT);
        let kept = lock(&self.kept);
        (String::from_utf8_lossy(&kept.bytes).into(), kept.written > kept.bytes.len())
    }
}
