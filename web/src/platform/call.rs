//! One call of the JavaScript API.

use jiugong_lab::api;
use wasm_bindgen::prelude::*;

use super::pairs;

#[wasm_bindgen]
pub struct Call(Result<api::Call, String>);

#[wasm_bindgen]
impl Call {
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str, options: Vec<String>) -> Self {
        Self(api::Call::new(name, &pairs(&options)))
    }

    /// `None` if the options were refused.
    pub fn task(&self) -> Option<Vec<u8>> {
        postcard::to_allocvec(&self.0.as_ref().ok()?.task).ok()
    }

    /// The reply as JSON, given the task's last report if there was a task.
    pub fn reply(&self, report: &[u8]) -> Option<String> {
        match &self.0 {
            Ok(call) => call.reply(&postcard::from_bytes(report).ok()?),
            Err(refusal) => Some(refusal.clone()),
        }
    }
}
