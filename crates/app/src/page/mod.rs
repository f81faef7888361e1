//! What surrounds the views: tabs, language, theme, notices, sharing and the clipboard.

mod appearance;
mod parts;

use jiugong_core::link::Pairs;
use jiugong_core::names::{Named, optional, switch};
use jiugong_core::refusal::Refusal;
use jiugong_words::Lang;

use crate::{Effect, Effects};
use appearance::Appearance;
pub use appearance::Theme;
pub use parts::{Entrance, Panel, Screen, View};
pub(crate) use parts::{PLAY, write_panels, write_views};

/// Where this copy of Jiugong lives.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Home {
    /// Empty in a bundler's output, which has no page of its own.
    pub page: String,
    /// Empty in the single file, which has no script to point at.
    pub script: String,
}

impl Home {
    /// Whether its addresses mean nothing on another device.
    pub fn is_local(&self) -> bool {
        let host = self.page.split_once("://").map_or("", |(_, rest)| rest);
        ["localhost", "127.", "[::1]", "/"].iter().any(|local| host.starts_with(local))
            || host.is_empty()
    }

    pub fn link(&self, pairs: &Pairs) -> String {
        format!("{}#{pairs}", self.page)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    ChooseLang(Lang),
    ChooseTheme(Theme),
    /// The device prefers this theme.
    SystemTheme(Theme),
    /// What [`Effect::Remember`] was given on an earlier visit.
    Recall(String),
    DismissNotices,
    Show(View),
    Guide(Option<Screen>),
    /// Whether Solve offers hints in place of a whole answer.
    Hints(bool),
    /// The engine that has the view on screen could not be fetched.
    LoadFailed,
    /// Opens or closes the Share dialog.
    Share(bool),
    ToggleShared(View),
    ToggleSharedPanel(Panel),
    /// Downloads the single file, made to open on this fragment.
    SavePage(String),
    Present(bool),
    /// Whether the shared link has what the user typed or played in Practice.
    ToggleOwnWork,
    Copy(String),
    Copied,
    CopyFailed(String),
    CloseCopy,
    /// A download was begun. No browser says whether it came.
    Saved(Saved),
    /// Shows its content, or forgets it.
    ShowSaved(bool),
    /// What a download is made from could not be fetched. `false` closes the message.
    SaveFailed(bool),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Clipboard {
    #[default]
    Idle,
    Copied,
    /// The text is shown, for the user to copy.
    Refused(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Saved {
    pub name: String,
    pub text: String,
    /// True from the start in browsers that often drop downloads.
    pub is_shown: bool,
}

pub struct Page {
    /// From the link or the attributes, which win over `saved`, which wins over the browser.
    chosen: Appearance,
    saved: Appearance,
    browser_lang: Lang,
    system_theme: Theme,
    /// What was wrong in the link or the attributes.
    pub notices: Vec<Refusal>,
    pub clipboard: Clipboard,
    pub home: Home,
    pub has_load_failed: bool,
    chosen_view: Option<View>,
    /// The tabs on offer. Never empty.
    views: Vec<View>,
    /// Never empty.
    pub panels: Vec<Panel>,
    wants_to_present: bool,
    pub guide: Option<Screen>,
    pub(crate) wants_hints: bool,
    /// The compact form, for a frame.
    pub is_embedded: bool,
    /// While the Share dialog is open, the views that it will offer.
    pub sharing: Option<Vec<View>>,
    pub shared_panels: Vec<Panel>,
    pub shares_own_work: bool,
    pub saved_file: Option<Saved>,
    pub has_save_failed: bool,
}

impl Page {
    pub const KEYS: [&str; 7] = ["view", "views", "panels", "present", "embed", "lang", "theme"];

    pub fn new(browser_lang: Lang, home: Home) -> Self {
        Self {
            chosen: Appearance::default(),
            saved: Appearance::default(),
            browser_lang,
            system_theme: Theme::Light,
            notices: Vec::new(),
            clipboard: Clipboard::Idle,
            home,
            has_load_failed: false,
            chosen_view: None,
            views: View::all().collect(),
            panels: Panel::VALUES.into(),
            wants_to_present: false,
            guide: None,
            wants_hints: false,
            is_embedded: false,
            sharing: None,
            shared_panels: Vec::new(),
            shares_own_work: false,
            saved_file: None,
            has_save_failed: false,
        }
    }

    pub fn view(&self) -> View {
        self.chosen_view.filter(|view| self.views.contains(view)).unwrap_or(self.views[0])
    }

    pub fn views(&self) -> &[View] {
        &self.views
    }

    pub fn offers(&self, entrance: Entrance) -> bool {
        self.views.contains(&entrance.view()) && !self.is_embedded && !self.is_presenting()
    }

    /// Links and history entries of version 1 have two tasks in Practice that are now elsewhere.
    pub(crate) fn leave_practice_for(&mut self, view: View) {
        if self.view() != View::Practice {
            return;
        }
        if self.views == [View::Practice] {
            self.views.clear();
        }
        if !self.views.contains(&view) {
            self.views.push(view);
        }
        self.chosen_view = Some(view);
    }

    pub fn shows(&self, panel: Panel) -> bool {
        self.panels.contains(&panel)
    }

    pub fn is_presenting(&self) -> bool {
        self.wants_to_present && matches!(self.view(), View::Solve | View::Search)
    }

    pub fn is_playing_with_hints(&self) -> bool {
        self.wants_hints && self.view() == View::Solve && !self.wants_to_present
    }

    pub fn lang(&self) -> Lang {
        self.chosen.lang.or(self.saved.lang).unwrap_or(self.browser_lang)
    }

    pub fn theme(&self) -> Theme {
        self.chosen.theme.or(self.saved.theme).unwrap_or(self.system_theme)
    }

    pub(crate) fn close_dialogs(&mut self) {
        self.sharing = None;
        self.clipboard = Clipboard::Idle;
        self.saved_file = None;
        self.guide = None;
        self.wants_to_present = false;
        self.has_save_failed = false;
    }

    pub(crate) fn set(&mut self, key: &str, value: Option<&str>) -> Result<(), Refusal> {
        match key {
            "view" => self.chosen_view = optional("view", value)?,
            "views" => {
                let views = View::parse_list("views", value.unwrap_or_default())?;
                self.views = views.unwrap_or_else(|| View::all().collect());
            }
            "panels" => {
                let panels = Panel::parse_list("panels", value.unwrap_or_default())?;
                self.panels = panels.unwrap_or_else(|| Panel::VALUES.into());
            }
            "present" => self.wants_to_present = switch("present", value)?,
            "embed" => self.is_embedded = switch("embed", value)?,
            _ => self.chosen.set(key, value)?,
        }
        Ok(())
    }

    pub(crate) fn write(&self, pairs: &mut Pairs) {
        if self.view() != View::Solve || self.views[0] != View::Solve {
            pairs.push("view", self.view().name());
        }
        write_views(&self.views, pairs);
        write_panels(&self.panels, pairs);
        if self.is_presenting() {
            pairs.push("present", "1");
        }
        if self.is_embedded {
            pairs.push("embed", "1");
        }
        self.chosen.write(pairs);
    }

    pub(crate) fn update(&mut self, msg: Msg, effects: &mut Effects) {
        match msg {
            Msg::ChooseLang(lang) => {
                (self.chosen.lang, self.saved.lang) = (Some(lang), Some(lang));
                self.remember(effects);
            }
            Msg::ChooseTheme(theme) => {
                // Going back to the device's theme means following the device again.
                let theme = (theme != self.system_theme).then_some(theme);
                (self.chosen.theme, self.saved.theme) = (theme, theme);
                self.remember(effects);
            }
            Msg::SystemTheme(theme) => self.system_theme = theme,
            Msg::Recall(settings) => {
                let pairs = Pairs::parse(&settings).unwrap_or_default();
                for key in ["lang", "theme"] {
                    // A damaged setting is as good as none.
                    let _ = self.saved.set(key, pairs.get(key));
                }
            }
            Msg::DismissNotices => self.notices.clear(),
            Msg::Show(view) => {
                self.wants_to_present &= view == self.view();
                (self.chosen_view, self.has_load_failed) = (Some(view), false);
            }
            Msg::Guide(screen) => (self.guide, self.has_load_failed) = (screen, false),
            Msg::Hints(is_on) => (self.wants_hints, self.has_load_failed) = (is_on, false),
            Msg::LoadFailed => self.has_load_failed = true,
            Msg::Share(is_open) => {
                self.sharing = is_open.then(|| self.views.clone());
                self.shares_own_work = false;
                self.shared_panels.clone_from(&self.panels);
                self.has_load_failed &= self.view() != View::Solve;
            }
            Msg::ToggleSharedPanel(panel) => panel.toggle_in(&mut self.shared_panels),
            Msg::SavePage(fragment) => effects.push(Effect::SavePage(fragment)),
            Msg::Present(is_on) => (self.wants_to_present, self.has_load_failed) = (is_on, false),
            Msg::ToggleOwnWork => self.shares_own_work = !self.shares_own_work,
            Msg::Saved(file) => self.saved_file = Some(file),
            Msg::ShowSaved(true) => {
                if let Some(file) = &mut self.saved_file {
                    file.is_shown = true;
                }
            }
            Msg::ShowSaved(false) => self.saved_file = None,
            Msg::SaveFailed(has_failed) => self.has_save_failed = has_failed,
            Msg::ToggleShared(view) => {
                if let Some(views) = &mut self.sharing {
                    view.toggle_in(views);
                }
            }
            Msg::Copy(text) => effects.push(Effect::Copy(text)),
            Msg::Copied => self.clipboard = Clipboard::Copied,
            Msg::CopyFailed(text) => self.clipboard = Clipboard::Refused(text),
            Msg::CloseCopy => self.clipboard = Clipboard::Idle,
        }
    }

    fn remember(&self, effects: &mut Effects) {
        let mut pairs = Pairs::default();
        self.saved.write(&mut pairs);
        effects.push(Effect::Remember(pairs.to_string()));
    }
}
