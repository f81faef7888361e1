//! What the page asks of the browser. `web/scripts/engine/host.js` does it.

use jiugong_app::{App, Effect};
use jiugong_core::names::Named;
use wasm_bindgen::prelude::*;

use crate::engine::engine;

#[wasm_bindgen]
extern "C" {
    pub type Host;

    #[wasm_bindgen(method, js_name = willRender)]
    pub fn will_render(this: &Host);
    #[wasm_bindgen(method)]
    fn rendered(this: &Host, title: &str, lang: &str, theme: &str, tick_millis: u32);
    #[wasm_bindgen(method)]
    fn record(this: &Host, link: &str, memo: &str, is_new_entry: bool);
    #[wasm_bindgen(method)]
    fn keep(this: &Host, key: &str, text: &str, is_private: bool);
    #[wasm_bindgen(method)]
    fn run(this: &Host, job: u32, task: Vec<u8>, can_do: bool);
    #[wasm_bindgen(method)]
    fn cancel(this: &Host, job: u32);
    #[wasm_bindgen(method)]
    fn copy(this: &Host, text: &str);
    #[wasm_bindgen(method)]
    fn remember(this: &Host, settings: &str);
    #[wasm_bindgen(method)]
    fn store(this: &Host, key: &str, text: &str);
    #[wasm_bindgen(method)]
    fn fetch(this: &Host, key: &str);
    #[wasm_bindgen(method)]
    fn emit(this: &Host, name: &str, json: &str);
    #[wasm_bindgen(method)]
    fn reveal(this: &Host, id: &str);
    #[wasm_bindgen(method)]
    fn scroll(this: &Host, id: &str, pixels: usize);
    #[wasm_bindgen(method)]
    fn save(this: &Host, name: &str, text: &str);
    #[wasm_bindgen(method, js_name = saveWorkbook)]
    fn save_workbook(this: &Host, name: &str, rows: &str, csv: &str);
    #[wasm_bindgen(method, js_name = saveDocument)]
    fn save_document(this: &Host, name: &str, json: &str, text: &str);
    #[wasm_bindgen(method, js_name = copyDocument)]
    fn copy_document(this: &Host, json: &str, text: &str);
    #[wasm_bindgen(method, js_name = savePage)]
    fn save_page(this: &Host, fragment: &str);
    #[wasm_bindgen(method, js_name = saveCourse)]
    fn save_course(this: &Host, fragment: &str, title: &str);
    #[wasm_bindgen(method, js_name = askFiles)]
    fn ask_files(this: &Host, request: Vec<u8>);
    #[wasm_bindgen(method, js_name = keepDots)]
    fn keep_dots(this: &Host, slot: usize, numbers: &[u32]);
    #[wasm_bindgen(method, js_name = readFilesAs)]
    fn read_files_as(this: &Host, encoding: &str, lang: &str);
    #[wasm_bindgen(method, js_name = readFileAgain)]
    fn read_file_again(this: &Host, encoding: &str);
    #[wasm_bindgen(method)]
    fn print(this: &Host);
    #[wasm_bindgen(method, js_name = awaitFrame)]
    fn await_frame(this: &Host);
    #[wasm_bindgen(method, js_name = wantFullEngine)]
    fn want_full_engine(this: &Host, is_wanted: bool);
}

impl Host {
    /// Brings the browser into line with a state that has just been drawn.
    pub fn follow(&self, app: &App, effects: Vec<Effect>) {
        let lang = app.lang();
        let tick = app.tick_interval().unwrap_or(0);
        self.rendered(lang.title(), lang.html_tag(), app.page.theme().name(), tick);
        self.read_files_as(app.encoding(), lang.name());
        let is_new_entry = effects.iter().any(|effect| matches!(effect, Effect::NewHistoryEntry));
        effects.into_iter().for_each(|effect| self.perform(effect));
        self.record(&app.link().to_string(), &app.memo().to_string(), is_new_entry);
        self.want_full_engine(app.needs_full_engine() && !app.page.has_load_failed);
    }

    pub fn perform(&self, effect: Effect) {
        match effect {
            Effect::Run(job, task) => {
                let bytes = (engine().write_task)(&task).unwrap_or_default();
                self.run(job, bytes, (engine().can_do)(&task));
            }
            Effect::Cancel(job) => self.cancel(job),
            Effect::Copy(text) => self.copy(&text),
            Effect::Remember(settings) => self.remember(&settings),
            Effect::Store(key, text) => self.store(&key, &text),
            Effect::Fetch(key) => self.fetch(&key),
            Effect::Keep { key, text, is_private } => self.keep(key, &text, is_private),
            Effect::NewHistoryEntry => {}
            Effect::Emit(name, json) => self.emit(name, &json),
            Effect::Save(name, text) => self.save(&name, &text),
            Effect::SaveWorkbook { name, rows, csv } => self.save_workbook(name, &rows, &csv),
            Effect::SaveDocument { name, json, text } => self.save_document(&name, &json, &text),
            Effect::CopyDocument { json, text } => self.copy_document(&json, &text),
            Effect::SavePage(fragment) => self.save_page(&fragment),
            Effect::SaveCourse { fragment, title } => self.save_course(&fragment, &title),
            Effect::AskFiles(request) => self.ask_files(request),
            Effect::Dots(slot, numbers) => self.keep_dots(slot, &numbers),
            Effect::ReadFileAgain(encoding) => self.read_file_again(&encoding),
            Effect::Scroll(id, pixels) => self.scroll(id, pixels),
            Effect::Reveal(id) => self.reveal(id),
            Effect::Print => self.print(),
            Effect::AwaitFrame => self.await_frame(),
        }
    }
}
