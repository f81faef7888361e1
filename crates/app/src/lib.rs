//! The page as plain data. [`App::update`] takes a [`Msg`] and returns the [`Effect`]s that the
//! browser should carry out; time, seeds and the results of jobs all arrive as messages.

mod app;
pub mod call;
pub mod check;
pub mod compare;
mod context;
mod effect;
mod events;
pub mod graph_editor;
pub mod graph_fields;
pub mod guide;
pub mod homework;
pub mod learn;
pub mod lessons;
mod msg;
pub mod page;
pub mod position;
pub mod practice;
pub mod query;
pub mod remedies;
pub mod replay;
pub mod report;
pub mod search;
pub mod setup;
pub mod solve;
pub mod teach;

pub use app::{App, keys, share};
use effect::Effects;
pub use effect::{Effect, JobId};
pub use msg::{Lesson, Msg, Snapshot};
