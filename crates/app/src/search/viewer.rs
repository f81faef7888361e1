//! The job that turns a request into a scene, and the scene that it gave last.

use jiugong_core::check::program::run::Output;
use jiugong_core::job::Task;
use jiugong_core::refusal::Refusal;
use jiugong_core::trace::scene::{Scene, SceneReply, SceneRequest};

use crate::effect::{Effects, JobId};

#[derive(Default)]
pub struct Viewer {
    pub scene: Option<Box<Scene>>,
    /// The percentage built of the pattern tables that the search is waiting for.
    pub tables: Option<u8>,
    /// The user has stopped the recording.
    pub is_stopped: bool,
    pub has_failed: bool,
    /// Why a program's output has no log to show.
    pub refusal: Option<Refusal>,
    /// The next job is to be sent the program's output.
    must_send_output: bool,
    asked: Option<SceneRequest>,
    job: Option<JobId>,
    has_answered: bool,
}

impl Viewer {
    /// Whether another scene is coming.
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// A job gets to give one scene of a search before the next request replaces it, or else a slider that
    /// is being dragged would show none.
    pub(super) fn ask(
        &mut self,
        wanted: SceneRequest,
        output: Option<Output>,
        effects: &mut Effects,
    ) {
        let is_same_search = self.asked.as_ref().is_some_and(|it| it.subject() == wanted.subject());
        let is_asked = self.asked.as_ref() == Some(&wanted);
        let is_on_show = self.scene.as_ref().is_some_and(|it| it.subject() == wanted.subject());
        let must_wait = is_on_show && self.is_busy() && !self.has_answered;
        let cannot_begin =
            self.has_failed || self.refusal.is_some() || self.is_stopped && self.tables.is_some();
        if is_same_search && (is_asked || must_wait || cannot_begin) {
            return;
        }
        effects.cancel(self.job.take());
        let output = if std::mem::take(&mut self.must_send_output) { output } else { None };
        self.job = Some(effects.run(Task::Show(SceneRequest { output, ..wanted.clone() })));
        self.asked = Some(wanted);
        (self.has_answered, self.has_failed, self.refusal) = (false, false, None);
    }

    /// Nothing is on show until the next request is answered.
    pub(super) fn forget(&mut self) {
        (self.scene, self.asked, self.refusal) = (None, None, None);
    }

    /// What a scene has settled, such as the lists' top rows, is no reason to ask again.
    pub(super) fn count_as_answer_to(&mut self, wanted: Option<SceneRequest>) {
        self.asked = wanted;
    }

    /// Returns the request that was answered, if there is a new scene.
    pub(super) fn receive(&mut self, job: JobId, scene_reply: SceneReply) -> Option<SceneRequest> {
        match scene_reply {
            _ if self.job != Some(job) => None,
            SceneReply::Working => None,
            SceneReply::Tables(percent) => {
                (self.scene, self.tables) = (None, Some(percent));
                None
            }
            SceneReply::NeedsOutput => {
                (self.job, self.asked, self.must_send_output) = (None, None, true);
                None
            }
            SceneReply::Refused(refusal) => {
                (self.job, self.refusal) = (None, Some(refusal));
                None
            }
            SceneReply::Scene(scene) => {
                self.job = (!scene.is_final).then_some(job);
                self.scene = Some(scene);
                self.tables = None;
                self.has_answered = true;
                self.asked.clone()
            }
        }
    }

    pub(super) fn record(&mut self, goes_on: bool, effects: &mut Effects) {
        self.is_stopped = !goes_on;
        effects.cancel(self.job.take());
        if goes_on {
            self.asked = None;
        }
    }

    /// The work is taken up again by the next request.
    pub(super) fn suspend(&mut self, effects: &mut Effects) {
        if self.is_busy() {
            effects.cancel(self.job.take());
            self.asked = None;
        }
    }

    pub(crate) fn fail(&mut self, job: JobId) {
        self.has_failed |= self.job.take_if(|it| *it == job).is_some();
    }
}
