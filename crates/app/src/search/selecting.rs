//! Selecting a state, by a click or by typing it, and keeping its row in sight in the lists.

use jiugong_core::problem::State;
use jiugong_core::trace::scene::Selection;

use super::{LIST_IDS, Model, ROW_HEIGHT};
use crate::effect::{Effect, Effects};

impl Model {
    pub(super) fn find(&mut self, text: String) {
        let Some(state) = self.request.as_ref().map(|it| it.read_state(&text)) else { return };
        self.select(state.clone().ok());
        self.find_refusal = if text.trim().is_empty() { None } else { state.err() };
        self.find_text = text;
    }

    pub(super) fn set_selection(&mut self, state: Option<State>) {
        self.selection = state.map_or(Selection::None, Selection::State);
        let spelled = state.zip(self.request.as_ref()).map(|(it, request)| request.spell(&it));
        self.find_text = spelled.unwrap_or_default();
        self.find_refusal = None;
    }

    pub(super) fn pick(&mut self, state: Option<State>) {
        self.is_selection_typed = false;
        self.select(state);
    }

    fn select(&mut self, state: Option<State>) {
        const ROWS_IN_SIGHT: usize = 4;
        self.set_selection(state);
        // A row that is in sight already stays under the finger that picked it.
        let lists = self.scene().into_iter().flat_map(|scene| &scene.lists);
        let mut in_sight =
            lists.zip(self.top_rows.into_iter().flatten()).flat_map(|(list, top)| {
                list.rows.iter().skip(top.saturating_sub(list.first)).take(ROWS_IN_SIGHT)
            });
        if state.is_some_and(|state| !in_sight.any(|node| node.state == state)) {
            self.top_rows = None;
        }
    }

    /// If the step on show is being asked for again, the user's scroll wins over that answer's.
    pub(super) fn scrolled(&mut self, list: usize, row: usize, effects: &mut Effects) {
        let scene = self.current_scene().filter(|it| it.account.number == self.replay.step);
        if self.top_rows.is_none()
            && let Some(tops) = scene.map(|it| it.lists.each_ref().map(|list| list.top))
            && tops[list] != row
        {
            let other = 1 - list;
            effects.push(Effect::Scroll(LIST_IDS[other], tops[other] * ROW_HEIGHT));
            self.top_rows = Some(tops);
        }
        if let Some(rows) = &mut self.top_rows {
            rows[list] = row;
        }
    }
}
