//! The graph that Search, Compare and the hand trace work on in place of the puzzle.
//!
//! It is held as text, so the small engine can carry it without the code that reads it.

use std::sync::Arc;

use jiugong_core::graph::{Graph, GraphRequest, KEY};
use jiugong_core::link::Pairs;
use jiugong_core::method::Method;
use jiugong_core::refusal::Refusal;

const FIRST: &str = "romania";
/// In a memo: the text of a graph that is not in use, and the ends.
const UNUSED: &str = "unused-graph";
const ENDS: [&str; 2] = ["graph-start", "graph-goal"];

#[derive(Clone, Debug, PartialEq)]
pub struct GraphFields {
    pub is_on: bool,
    /// As typed, or a built-in graph's name.
    pub text: String,
    /// The names of the start and the goal. One that is empty is the graph's usual one.
    pub ends: [String; 2],
}

impl Default for GraphFields {
    fn default() -> Self {
        Self { is_on: false, text: FIRST.into(), ends: Default::default() }
    }
}

impl GraphFields {
    pub(crate) fn of(request: &GraphRequest) -> Self {
        let ends = [request.start(), request.goal()].map(|it| request.graph().name(it).into());
        Self { is_on: true, text: request.graph().text().into(), ends }
    }

    pub fn graph(&self) -> Result<Arc<Graph>, Refusal> {
        Graph::read_for_page(&self.text)
    }

    pub fn request(&self, method: Method) -> Result<GraphRequest, Refusal> {
        GraphRequest::between(self.graph()?, [&self.ends[0], &self.ends[1]], method)
    }

    /// Takes a link's `graph`. Returns whether its `start` and `goal` are names, and so have been taken too.
    pub(crate) fn configure(&mut self, pairs: &Pairs) -> bool {
        if let Some(text) = pairs.get(KEY) {
            self.is_on = !text.is_empty();
            if self.is_on {
                self.text = text.into();
            }
        }
        for (key, end) in ["start", "goal"].into_iter().zip(&mut self.ends) {
            if self.is_on
                && let Some(name) = pairs.get(key)
            {
                *end = name.into();
            }
        }
        self.is_on
    }

    /// Turns a puzzle's link into this graph's.
    pub(crate) fn write(&self, pairs: &mut Pairs) {
        let request = self.request(Method::default()).ok();
        let ends = request.map_or(self.ends.clone(), |it| Self::of(&it).ends);
        let rest = std::mem::take(pairs);
        // A link that is too long would not open at all.
        if self.text.len() <= jiugong_core::graph::MOST_BYTES_ON_PAGE {
            pairs.push(KEY, if self.text.is_empty() { " " } else { &self.text });
            ["start", "goal"].into_iter().zip(ends).for_each(|(key, name)| pairs.push(key, name));
        }
        let is_kept =
            |key: &str| ![KEY, "start", "goal"].contains(&key) && Method::graphs_have(key);
        rest.iter().filter(|it| is_kept(it.0)).for_each(|(key, value)| pairs.push(key, value));
    }

    pub(crate) fn write_memo(&self, pairs: &mut Pairs) {
        if *self != Self::default() {
            pairs.push(if self.is_on { KEY } else { UNUSED }, &self.text);
            pairs.push(ENDS[0], &self.ends[0]);
            pairs.push(ENDS[1], &self.ends[1]);
        }
    }

    pub(crate) fn from_memo(pairs: &Pairs) -> Self {
        Self {
            is_on: pairs.get(KEY).is_some(),
            text: pairs.get(KEY).or(pairs.get(UNUSED)).unwrap_or(FIRST).into(),
            ends: ENDS.map(|key| pairs.get(key).unwrap_or_default().into()),
        }
    }
}
