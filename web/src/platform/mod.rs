//! The border with JavaScript. `web/scripts/bindings.d.ts` describes the same border from the
//! other side.

mod call;
mod host;
mod job;
mod widget;

pub use host::Host;
use jiugong_lab::link::Pairs;
use wasm_bindgen::prelude::*;

/// From keys and values in turn.
fn pairs(options: &[String]) -> Pairs {
    let mut pairs = Pairs::default();
    for [key, value] in options.as_chunks().0 {
        pairs.push(key, value);
    }
    pairs
}

#[wasm_bindgen(js_name = encodingOf)]
pub fn encoding_of(bytes: &[u8]) -> String {
    jiugong_lab::read::encoding::sniff(bytes).into()
}
