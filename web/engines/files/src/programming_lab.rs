//! A programming lab's files and classes, as `web/scripts/files/programming-lab.js` sees them.

use jiugong_core::refusal::Refusal;
use jiugong_core::submissions;
use jiugong_files::Reader;
use jiugong_files::page::{self, DroppedClass};
use jiugong_words::grade::exchange::Request;
use jiugong_words::grade::gradescope;
use jiugong_words::{Lang, refusal};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type Browser;

    #[wasm_bindgen(method)]
    fn stored(this: &Browser) -> String;
    #[wasm_bindgen(method)]
    fn store(this: &Browser, text: &str) -> bool;
    #[wasm_bindgen(method, getter)]
    fn source(this: &Browser) -> Vec<u8>;
    #[wasm_bindgen(method)]
    fn save(this: &Browser, name: &str, content: Vec<u8>, text: &str);
    #[wasm_bindgen(method, js_name = saveDocument)]
    fn save_document(this: &Browser, name: &str, json: &str, text: &str);
}

struct Scripts(Browser);

impl page::Browser for Scripts {
    fn stored(&self) -> String {
        self.0.stored()
    }

    fn store(&mut self, text: &str) -> bool {
        self.0.store(text)
    }

    fn source(&self) -> Vec<u8> {
        self.0.source()
    }

    fn save(&mut self, name: &str, content: &[u8], text: &str) {
        self.0.save(name, content.into(), text);
    }

    fn save_document(&mut self, name: &str, json: &str, text: &str) {
        self.0.save_document(name, json, text);
    }
}

/// The file of the site that must be fetched before this request is answered.
#[wasm_bindgen(js_name = sourceFor)]
pub fn source_for(request: &[u8]) -> Option<String> {
    matches!(Request::read(request)?.0, Request::SaveAutograder(_))
        .then(|| gradescope::SOURCE.into())
}

#[wasm_bindgen]
pub fn answer(request: &[u8], browser: Browser) -> Result<Option<Vec<u8>>, String> {
    let (request, lang) = Request::read(request).ok_or("unreadable request")?;
    let reply = page::answer(request, lang, &mut Scripts(browser)).map_err(|it| it.to_string())?;
    Ok(reply.map(|it| it.bytes()))
}

#[wasm_bindgen(js_name = isWanted)]
pub fn is_wanted(path: &str) -> bool {
    submissions::is_wanted(path)
}

/// Its methods throw a refusal's words.
#[wasm_bindgen]
pub struct ClassReader {
    class: DroppedClass,
    lang: Lang,
}

#[wasm_bindgen]
impl ClassReader {
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str, encoding: &str, lang: &str) -> Result<Self, String> {
        let lang = Lang::from_tag(lang).unwrap_or_default();
        let reader = Reader::new(encoding, lang).map_err(in_words(lang))?;
        Ok(Self { class: DroppedClass::new(name, reader), lang })
    }

    #[wasm_bindgen(js_name = checkSize)]
    pub fn check_size(&self, file: &str, bytes: f64) -> Result<(), String> {
        self.class.check_size(file, bytes as u64).map_err(in_words(self.lang))
    }

    #[wasm_bindgen(js_name = addZip)]
    pub fn add_zip(&mut self, bytes: &[u8]) -> Result<(), String> {
        self.class.add_zip(bytes).map_err(in_words(self.lang))
    }

    /// `None` stands for a file that was not read.
    pub fn add(&mut self, path: &str, content: Option<Vec<u8>>) -> Result<(), String> {
        let Some(content) = content else {
            self.class.files.add_unread(path);
            return Ok(());
        };
        self.class
            .files
            .add(path, content.len() as u64, &mut &content[..])
            .map_err(in_words(self.lang))
    }

    pub fn finish(
        self,
        is_expected: bool,
        cores: usize,
        browser: Browser,
    ) -> Result<Option<Vec<u8>>, String> {
        let reply = self.class.finish(is_expected, cores, &Scripts(browser));
        Ok(reply.map_err(in_words(self.lang))?.map(|it| it.bytes()))
    }
}

fn in_words(lang: Lang) -> impl Fn(Refusal) -> String {
    move |it| refusal::message(&it, lang)
}
