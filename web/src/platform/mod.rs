//! The border with JavaScript. `web/scripts/bindings.d.ts` describes the same border from the
//! other side.

mod host;
mod job;
mod widget;

pub use host::Host;
