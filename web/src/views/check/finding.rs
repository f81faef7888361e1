//! The verdict on one part of an output: its answer, its log or its counts.

use crate::views::prelude::*;

#[derive(Default)]
pub struct Finding {
    /// `None` if it proves little either way.
    pub is_good: Option<bool>,
    pub headline: String,
    pub reasons: Vec<String>,
    pub boards: Vec<Html>,
    pub actions: Vec<Html>,
    pub details: Vec<Html>,
}

impl Finding {
    pub fn announced(&self) -> Vec<Html> {
        let headline = match self.is_good {
            Some(is_good) => verdict_line(is_good, &self.headline),
            None => text("p", "headline", &self.headline),
        };
        let reasons = self.reasons.iter().map(|it| reason_line(it));
        [headline].into_iter().chain(reasons).collect()
    }

    pub fn shown(&self) -> Vec<Html> {
        let unless_empty =
            |class, items: &[Html]| when(!items.is_empty(), || div(class, items.into()));
        vec![unless_empty("boards large", &self.boards), unless_empty("row", &self.actions)]
    }
}
