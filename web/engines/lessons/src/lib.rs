//! The engine with every view.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    jiugong_web::engines::LARGE.install();
}
