//! The language and the theme.

use jiugong_core::link::Pairs;
use jiugong_core::names::{Named, optional};
use jiugong_core::refusal::Refusal;
use jiugong_words::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Light,
    Dark,
}

jiugong_core::names::named!(Theme { Light: "light", Dark: "dark" });
jiugong_words::labelled!(Theme: THEME);

/// Language and theme, where they are known.
#[derive(Default)]
pub(super) struct Appearance {
    pub lang: Option<Lang>,
    pub theme: Option<Theme>,
}

impl Appearance {
    pub fn set(&mut self, key: &str, value: Option<&str>) -> Result<(), Refusal> {
        if key == "theme" {
            self.theme = optional("theme", value.filter(|&value| value != "auto"))?;
        } else if let Some(lang) = value.and_then(Lang::from_tag) {
            self.lang = Some(lang);
        } else {
            self.lang = optional("lang", value)?;
        }
        Ok(())
    }

    pub fn write(&self, pairs: &mut Pairs) {
        if let Some(lang) = self.lang {
            pairs.push("lang", lang.name());
        }
        if let Some(theme) = self.theme {
            pairs.push("theme", theme.name());
        }
    }
}
