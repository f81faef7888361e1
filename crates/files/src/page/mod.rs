//! What the page asks for a programming lab: its files, a class's programs, and marks on the device.

mod class;
mod marks;

use std::error::Error;

pub use class::DroppedClass;
use jiugong_core::grade::{Language, ProgrammingLab};
use jiugong_core::names::Named;
use jiugong_words::grade::exchange::{Reply, Request};
use jiugong_words::grade::{gradescope, handout};
use jiugong_words::{Lang, document};

use crate::archive;

/// What only the page's scripts can do. Where a download is dropped, its `text` is offered instead.
pub trait Browser {
    /// The marks on the device, or nothing.
    fn stored(&self) -> String;
    /// Returns whether the device took it. An empty text removes what it had.
    fn store(&mut self, text: &str) -> bool;
    /// The site's [`gradescope::SOURCE`], or nothing.
    fn source(&self) -> Vec<u8>;
    fn save(&mut self, name: &str, content: &[u8], text: &str);
    fn save_document(&mut self, name: &str, json: &str, text: &str);
}

pub fn answer(
    request: Request,
    lang: Lang,
    browser: &mut dyn Browser,
) -> Result<Option<Reply>, Box<dyn Error>> {
    Ok(match request {
        Request::Starter(lab) => {
            Some(Reply::Starter(handout::starter(&lab, Language::Python, lang).1))
        }
        Request::SaveStarter(lab, language) => {
            let (name, text) = handout::starter(&lab, language, lang);
            browser.save(&name, text.as_bytes(), &text);
            None
        }
        Request::SaveHandout(lab, link, printed) => {
            let (head, sections) = handout::handout(&lab, &link, &printed, lang);
            let sections: Vec<_> = sections.iter().collect();
            let json = document::as_json(Some(&head), &sections, lang);
            let name = format!("handout-{}.docx", lang.name());
            browser.save_document(&name, &json, &document::as_text(&sections));
            None
        }
        Request::SaveAutograder(lab) => save_autograder(&lab, lang, browser)?,
        Request::RecallMarks => marks::recall(browser).map(Reply::Recalled),
        Request::KeepMarks(marks) => Some(Reply::Kept(marks::keep(marks, browser))),
        Request::SaveMarks(marks, format) => {
            marks::save(&marks, format, lang, browser)?;
            None
        }
        Request::FillGradebook(marks, text) => {
            Some(Reply::Gradebook(marks::fill_gradebook(&marks, &text, lang, browser)))
        }
    })
}

fn save_autograder(
    lab: &ProgrammingLab,
    lang: Lang,
    browser: &mut dyn Browser,
) -> std::io::Result<Option<Reply>> {
    // Some servers give a page in place of a file that they lack.
    let source = browser.source();
    if !archive::is_zip(&source) {
        return Ok(Some(Reply::NoSource));
    }
    let arguments = ["--lab", &lab.to_string(), "--lang", lang.name()].map(String::from);
    let [setup, run] = gradescope::scripts(&arguments);
    let files =
        [(setup.0, setup.1.as_bytes()), (run.0, run.1.as_bytes()), (gradescope::SOURCE, &source)];
    browser.save("autograder.zip", &archive::write(&files)?, &run.1);
    Ok(None)
}
