//! What links and the history hold of the Search view.

use jiugong_core::link::Pairs;
use jiugong_core::names::switch;
use jiugong_core::problem::AnyRequest;
use jiugong_core::read::whole_number;
use jiugong_core::refusal::Refusal;

use super::Model;
use super::program::Recalled;
use crate::replay::Replay;
use crate::setup::Setup;

impl Model {
    /// Takes a link's `race`, `ask` or `line`. An empty value restores the default.
    pub(crate) fn set(&mut self, key: &str, value: &str) -> Result<(), Refusal> {
        let given = Some(value).filter(|it| !it.is_empty());
        match key {
            "race" => self.race.set(value)?,
            "ask" => self.is_asking = switch("ask", given)?,
            _ => {
                let substep = given.map(|text| whole_number("line", text)).transpose()?;
                self.is_by_lines = substep.is_some();
                self.substep = substep.and_then(|it| it.checked_sub(1));
            }
        }
        Ok(())
    }

    pub(crate) fn write(&self, pairs: &mut Pairs) {
        // The link opens the solver's search, where a step of the program's would mean nothing.
        if self.program().is_some() {
            return;
        }
        if self.race.is_on {
            pairs.push("race", self.race.text());
            return pairs.push("step", self.race.replay.step.to_string());
        }
        // While the record is being made, the step wanted may lie beyond it.
        pairs.push("step", self.replay.step.to_string());
        self.write_presentation(pairs);
    }

    /// Lines are counted from 1, and 0 is the whole step.
    fn write_presentation(&self, pairs: &mut Pairs) {
        if self.is_by_lines {
            pairs.push("line", self.substep().map_or(0, |substep| substep + 1).to_string());
        }
        if self.is_asking {
            pairs.push("ask", "1");
        }
    }

    pub(crate) fn write_place(&self, pairs: &mut Pairs) {
        pairs.push("race", self.race.text());
        if let Some(request) = self.visit().and_then(|visit| visit.any_request().ok()) {
            pairs.push("visit", request.pairs().to_string());
        }
        if let Some(digest) = self.digest() {
            pairs.push("program", digest.to_string());
        }
    }

    pub(crate) fn read_place(&mut self, pairs: &Pairs, own: &Setup, is_other_puzzle: bool) {
        let _ = self.race.set(pairs.get("race").unwrap_or_default());
        let visit = pairs
            .get("visit")
            .and_then(|link| AnyRequest::from_pairs(&Pairs::of_any_length(link), &[]).ok());
        let digest = pairs.get("program").and_then(|digits| digits.parse().ok());
        let shown = (self.visit().and_then(|it| it.any_request().ok()), self.digest());
        if !is_other_puzzle && (visit.clone(), digest) == shown {
            return;
        }
        let step = pairs.number("search-step");
        if let Some((request, digest)) = visit.clone().zip(digest) {
            self.end_visit();
            self.recalled = Some(Recalled { request, digest, step: step.unwrap_or(0) });
            return;
        }
        self.visit = None;
        if let Some(request) = visit {
            self.begin_visit(&request, None, own);
        }
        self.opening_step = step;
    }

    pub(crate) fn write_memo(&self, pairs: &mut Pairs) {
        pairs.push_if_short("find", &self.find_text);
        if self.was_shown || self.opening_step.is_some() || self.replay.step > 0 {
            pairs.push("search-step", self.opening_step.unwrap_or(self.replay.step).to_string());
        }
        pairs.push("race-step", self.race.replay.step.to_string());
        self.write_presentation(pairs);
    }

    pub(crate) fn read_memo(&mut self, pairs: &Pairs) {
        self.find_text = pairs.get("find").unwrap_or_default().into();
        self.race.replay = Replay::paused_at(pairs.number("race-step").unwrap_or(0));
        for key in ["line", "ask"] {
            let _ = self.set(key, pairs.get(key).unwrap_or_default());
        }
    }
}
