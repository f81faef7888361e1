//! The job that turns a cue into a scene, and the scene that it gave last.

use jiugong_core::job::Task;
use jiugong_core::trace::scene::{Cue, Scene, Sighting};

use crate::effect::{Effects, JobId};

#[derive(Default)]
pub struct Viewer {
    pub scene: Option<Box<Scene>>,
    /// The percentage built of the pattern tables that the search is waiting for.
    pub tables: Option<u8>,
    /// By the user.
    pub is_stopped: bool,
    pub has_failed: bool,
    asked: Option<Cue>,
    job: Option<JobId>,
    has_answered: bool,
}

impl Viewer {
    /// Whether another scene is coming.
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// A job gets to give one scene of a search before the next cue replaces it, or else a slider that
    /// is being dragged would show none.
    pub(super) fn ask(&mut self, cue: Cue, effects: &mut Effects) {
        let is_same_search = self.asked.as_ref().is_some_and(|it| it.request == cue.request);
        let is_asked = self.asked.as_ref() == Some(&cue);
        let is_on_show = self.scene.as_ref().is_some_and(|it| it.request == cue.request);
        let must_wait = is_on_show && self.is_busy() && !self.has_answered;
        let cannot_begin = self.has_failed || self.is_stopped && self.tables.is_some();
        if is_same_search && (is_asked || must_wait || cannot_begin) {
            return;
        }
        effects.cancel(self.job.take());
        self.job = Some(effects.run(Task::Show(cue.clone())));
        self.asked = Some(cue);
        (self.has_answered, self.has_failed) = (false, false);
    }

    /// What a scene has settled, such as the lists' top rows, is no reason to ask again.
    pub(super) fn count_as_answer_to(&mut self, cue: Option<Cue>) {
        self.asked = cue;
    }

    /// Returns the cue that was answered, if there is a new scene.
    pub(super) fn receive(&mut self, job: JobId, sighting: Sighting) -> Option<Cue> {
        match sighting {
            _ if self.job != Some(job) => None,
            Sighting::Working => None,
            Sighting::Tables(percent) => {
                (self.scene, self.tables) = (None, Some(percent));
                None
            }
            Sighting::Scene(scene) => {
                self.job.take_if(|_| scene.is_final);
                (self.scene, self.tables, self.has_answered) = (Some(scene), None, true);
                self.asked.clone()
            }
        }
    }

    pub(super) fn record(&mut self, goes_on: bool, effects: &mut Effects) {
        self.is_stopped = !goes_on;
        effects.cancel(self.job.take());
        self.asked.take_if(|_| goes_on);
    }

    /// The work is taken up again by the next cue.
    pub(super) fn rest(&mut self, effects: &mut Effects) {
        if self.is_busy() {
            effects.cancel(self.job.take());
            self.asked = None;
        }
    }

    pub(super) fn fail(&mut self, job: JobId) {
        self.has_failed |= self.job.take_if(|it| *it == job).is_some();
    }
}
