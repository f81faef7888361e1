//! The engine with only the Solve view.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    jiugong_web::engines::SMALL.install();
}
