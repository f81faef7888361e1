//! What links and the history hold of the puzzle and the method.

use jiugong_core::link::{LONGEST_VALUE, Pairs};
use jiugong_core::method::Method;
use jiugong_core::{limits, read};

use super::{Draft, Field, Setup};
use crate::graph_fields::GraphFields;

impl Setup {
    pub(crate) fn write(&self, pairs: &mut Pairs) {
        for (key, field) in Field::KEYS {
            let text = self.text(field);
            let keep_text =
                self.refusal(field).is_some() && (1..=LONGEST_VALUE).contains(&text.len());
            pairs.push(key, if keep_text { text } else { self.board(field).to_string() });
        }
        self.method.write(pairs);
    }

    /// Unlike a link, this keeps each field's text as typed, and a goal that was never chosen stays so.
    pub(crate) fn write_memo(&self, pairs: &mut Pairs) {
        pairs.push("start", self.start.to_string());
        if let Some(goal) = self.chosen_goal {
            pairs.push("goal", goal.to_string());
        }
        self.method.write(pairs);
        self.graph.write_memo(pairs);
        for ((key, _), draft) in Field::KEYS.into_iter().zip(&self.drafts) {
            if let Some(draft) = draft
                && limits::check_length(&draft.text).is_ok()
            {
                pairs.push(&typed(key), &draft.text);
            }
        }
        for draft in self.option_drafts.iter().filter(|draft| draft.refusal.is_some()) {
            pairs.push(&typed(draft.key), &draft.text);
        }
    }

    /// It also reads a link whose boards are spelled out.
    pub(crate) fn from_memo(pairs: &Pairs) -> Self {
        let board = |key| pairs.get(key).and_then(|text| text.parse().ok());
        let mut setup = Self {
            chosen_goal: board("goal"),
            graph: GraphFields::from_memo(pairs),
            ..Self::default()
        };
        setup.start = board("start").unwrap_or(setup.start);
        for key in Method::keys() {
            let _ = setup.method.set(key, pairs.get(key).unwrap_or_default());
            if let Some(text) = pairs.get(&typed(key)) {
                setup.choose(key, text.into());
            }
        }
        for (key, field) in Field::KEYS {
            if let Some(text) = pairs.get(&typed(key)) {
                let boards = read::boards(text, setup.size_expected(field));
                setup.drafts[field as usize] = Some(Draft { text: text.into(), boards });
            }
        }
        setup
    }
}

fn typed(key: &str) -> String {
    format!("typed-{key}")
}
