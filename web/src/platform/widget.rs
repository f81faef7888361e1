//! One running page or element, as the scripts see it.

use std::rc::Rc;

use jiugong_app::App;
use jiugong_app::page::{self, Home, Saved, Theme};
use jiugong_app::{Lesson, Msg, check, practice, search, solve, teach};
use jiugong_core::solver::Direction;
use jiugong_words::Lang;
use wasm_bindgen::prelude::*;
use yew::{AppHandle, Renderer};

use super::host::Host;
use super::pairs;
use super::root::{Mailbox, Mount, Root, RootMsg, RootProperties};
use crate::engine::engine;

/// A [`Root`] that lasts as long as the engine, and has one widget at a time.
#[wasm_bindgen]
#[derive(Clone)]
pub struct RootHandle {
    root: Rc<AppHandle<Root>>,
    mailbox: Mailbox,
}

#[wasm_bindgen]
impl RootHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(element: web_sys::Element) -> Self {
        let mailbox = Mailbox::default();
        let properties = RootProperties { mailbox: mailbox.clone() };
        Self { root: Rc::new(Renderer::with_root_and_props(element, properties).render()), mailbox }
    }

    fn post(&self, message: RootMsg) {
        self.mailbox.post(&self.root, message);
    }
}

#[wasm_bindgen]
pub struct Widget(RootHandle);

#[wasm_bindgen]
impl Widget {
    /// `languages` are the reader's, best first, with commas between.
    #[wasm_bindgen(constructor)]
    pub fn new(
        root: &RootHandle,
        host: Host,
        languages: &str,
        seed: f64,
        page: String,
        script: String,
    ) -> Self {
        let lang = languages.split(',').find_map(Lang::from_tag).unwrap_or_default();
        let app = App::new(lang, seed.to_bits(), Home { page, script }, (engine().lessons)());
        root.post(RootMsg::Mount(Mount::new(app, host)));
        Self(root.clone())
    }

    pub fn open(&self, fragment: String) {
        self.send(Msg::Open(fragment));
    }

    pub fn resume(&self, memo: String) {
        self.send(Msg::Resume(memo));
    }

    pub fn recover(&self, memo: String) {
        self.send(Msg::Recover(memo));
    }

    pub fn revisit(&self, memo: String) {
        self.send(Msg::Revisit(memo));
    }

    pub fn snapshot(&self) -> Option<Vec<u8>> {
        postcard::to_allocvec(&self.0.root.get_component()?.mount.as_ref()?.app.snapshot()).ok()
    }

    #[wasm_bindgen(js_name = takeOver)]
    pub fn take_over(&self, snapshot: &[u8], texts: &str) {
        if let Some(mut snapshot) = (engine().read_snapshot)(snapshot) {
            snapshot.memo += texts;
            self.send(Msg::TakeOver(snapshot.into()));
        }
    }

    pub fn configure(&self, options: Vec<String>) {
        self.send(Msg::Configure(pairs(&options)));
    }

    pub fn dropped(&self, text: String) {
        self.send(Msg::Dropped(text));
    }

    #[wasm_bindgen(js_name = fileFailed)]
    pub fn file_failed(&self, cause: String) {
        self.send(Msg::FileFailed(cause));
    }

    #[wasm_bindgen(js_name = labReply)]
    pub fn lab_reply(&self, reply: Vec<u8>) {
        self.send(Msg::from(Lesson::LabReply(reply)));
    }

    #[wasm_bindgen(js_name = openPictures)]
    pub fn open_pictures(&self) {
        self.send(Msg::Page(page::Msg::Guide(Some(page::Screen::Picture))));
    }

    pub fn picture(&self, news: String) {
        self.send(Msg::from(Lesson::Picture(news)));
    }

    pub fn drawn(&self) {
        self.send(Msg::Solve(solve::Msg::Drawn));
    }

    pub fn printed(&self) {
        self.send(Msg::from(Lesson::Teach(teach::Msg::Printed)));
    }

    #[wasm_bindgen(js_name = saveFailed)]
    pub fn save_failed(&self) {
        self.send(Msg::Page(page::Msg::SaveFailed(true)));
    }

    pub fn pause(&self) {
        self.send(Msg::Pause);
    }

    pub fn recall(&self, settings: String) {
        self.send(Msg::Page(page::Msg::Recall(settings)));
    }

    pub fn stored(&self, key: String, text: String) {
        self.send(Msg::from(Lesson::Stored(key, text)));
    }

    #[wasm_bindgen(js_name = preferDark)]
    pub fn prefer_dark(&self, dark: bool) {
        self.send(Msg::Page(page::Msg::SystemTheme(if dark { Theme::Dark } else { Theme::Light })));
    }

    /// Returns whether the key means anything.
    #[wasm_bindgen(js_name = pressKey)]
    pub fn press_key(&self, key: &str) -> bool {
        const ARROWS: [&str; 4] = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
        let arrow = ARROWS.iter().position(|&name| name == key);
        self.send_if_any(&|app| app.arrow_key(Direction::ALL[arrow?]))
    }

    /// Returns whether there was a step to take.
    #[wasm_bindgen(js_name = pressClicker)]
    pub fn press_clicker(&self, is_forward: bool) -> bool {
        self.send_if_any(&|app| app.clicker(is_forward))
    }

    fn send_if_any(&self, meaning: &dyn Fn(&App) -> Option<Msg>) -> bool {
        let msg = self.0.root.get_component().and_then(|root| meaning(&root.mount.as_ref()?.app));
        let Some(msg) = msg else { return false };
        self.send(msg);
        true
    }

    #[wasm_bindgen(js_name = stopPresenting)]
    pub fn stop_presenting(&self) {
        self.send(Msg::Page(page::Msg::Present(false)));
    }

    #[wasm_bindgen(js_name = showOverview)]
    pub fn show_overview(&self, is_on: bool) {
        self.send(Msg::from(Lesson::Search(search::Msg::Overview(is_on))));
    }

    #[wasm_bindgen(js_name = selectDot)]
    pub fn select_dot(&self, dot: usize) {
        self.send(Msg::from(Lesson::Search(search::Msg::SelectDot(dot))));
    }

    #[wasm_bindgen(js_name = loadFailed)]
    pub fn load_failed(&self) {
        self.send(Msg::Page(page::Msg::LoadFailed));
    }

    pub fn tick(&self, millis: u32) {
        self.send(Msg::Tick(millis));
    }

    pub fn report(&self, job: u32, report: &[u8]) {
        if let Some(report) = (engine().read_report)(report) {
            self.send(Msg::Reported(job, report.into()));
        }
    }

    pub fn fail(&self, job: u32) {
        self.send(Msg::Failed(job));
    }

    #[wasm_bindgen(js_name = loadingPython)]
    pub fn loading_python(&self, percent: Option<u8>) {
        let msg = practice::Msg::Program(check::program::Msg::Loading(percent));
        self.send(Msg::from(Lesson::Practice(msg)));
    }

    /// `is_doubtful` where downloads are often dropped.
    pub fn saved(&self, name: String, text: String, is_doubtful: bool) {
        self.send(Msg::Page(page::Msg::Saved(Saved { name, text, is_shown: is_doubtful })));
    }

    #[wasm_bindgen(js_name = forgetSaved)]
    pub fn forget_saved(&self) {
        self.send(Msg::Page(page::Msg::ShowSaved(false)));
    }

    /// `refused` is the text, if the clipboard would not take it.
    pub fn copied(&self, refused: Option<String>) {
        self.send(Msg::Page(refused.map_or(page::Msg::Copied, page::Msg::CopyFailed)));
    }

    #[wasm_bindgen(js_name = forgetCopy)]
    pub fn forget_copy(&self) {
        self.send(Msg::Page(page::Msg::CloseCopy));
    }

    pub fn destroy(self) {
        self.0.post(RootMsg::Unmount);
    }

    fn send(&self, msg: Msg) {
        self.0.post(RootMsg::Update(Box::new(msg)));
    }
}
