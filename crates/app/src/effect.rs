//! What the page's state asks of the browser.

use std::rc::Rc;

use jiugong_core::job::Task;
use jiugong_words::Lang;
use jiugong_words::grade::exchange::Request;

/// Reports carry it, so that those of an abandoned job can be told from the present one's.
pub type JobId = u32;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Run(JobId, Box<Task>),
    Cancel(JobId),
    /// Put text on the clipboard, and answer with `page::Msg::Copied` or `CopyFailed`.
    Copy(String),
    /// Keep these settings for the next visit.
    Remember(String),
    /// Keep this text on the device, under this key.
    Store(String, String),
    /// Answer with `Lesson::Stored`, now and whenever another tab changes it.
    Fetch(String),
    /// Hold this pasted text, and add it under its key to any memo that is resumed. A private text
    /// must not be stored on the device.
    Keep {
        key: &'static str,
        text: Rc<str>,
        is_private: bool,
    },
    /// The state is now one that Back should leave.
    NewHistoryEntry,
    /// Fire an event on the element, with this JSON as its detail.
    Emit(&'static str, String),
    /// Download a file with this name and text. The text of a `.png` is the SVG to draw. Answer
    /// with `page::Msg::Saved`.
    Save(String, String),
    /// Download a workbook of these rows, given as JSON. Where that may fail, offer the CSV.
    SaveWorkbook {
        name: &'static str,
        rows: String,
        csv: String,
    },
    /// Download a Word file of this document, given as JSON. Where that may fail, offer the text.
    SaveDocument {
        name: String,
        json: String,
        text: String,
    },
    /// Put a document on the clipboard, with its tables and pictures if that can be done. Answer as
    /// to `Copy`.
    CopyDocument {
        json: String,
        text: String,
    },
    /// Download the single file, made to open on this fragment.
    SavePage(String),
    /// The same, as a SCORM package.
    SaveCourse {
        fragment: String,
        title: String,
    },
    /// Give the part that handles files this request of a programming lab's, and answer with `Lesson::LabReply`.
    AskFiles(Vec<u8>),
    /// Keep these numbers of `Dots`, for the canvas that names this slot.
    Dots(usize, Rc<[u32]>),
    /// Answer with `Msg::Dropped` for the last file, read in this encoding.
    ReadFileAgain(String),
    /// Scroll the list with this id down by so many pixels from its top.
    Scroll(&'static str, usize),
    /// Scroll the element with this id into view.
    Reveal(&'static str),
    Print,
    /// Answer with `solve::Msg::Drawn` once the screen shows the present state.
    AwaitFrame,
}

#[derive(Default)]
pub struct Effects {
    pending: Vec<Effect>,
    pub(crate) last_job: JobId,
}

impl Effects {
    pub fn push(&mut self, effect: Effect) {
        self.pending.push(effect);
    }

    pub fn run(&mut self, task: Task) -> JobId {
        self.last_job += 1;
        self.push(Effect::Run(self.last_job, Box::new(task)));
        self.last_job
    }

    pub fn save(&mut self, (name, text): (String, String)) {
        self.push(Effect::Save(name, text));
    }

    pub fn ask_files(&mut self, request: &Request, lang: Lang) {
        self.push(Effect::AskFiles(request.bytes(lang)));
    }

    pub fn cancel(&mut self, job: Option<JobId>) {
        self.pending.extend(job.map(Effect::Cancel));
    }

    pub fn take(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.pending)
    }
}
