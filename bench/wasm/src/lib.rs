//! The benchmark's entry in a browser.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[wasm_bindgen]
pub fn run(korf: &str, felner: &str) -> String {
    jiugong_bench::run(&now, korf, felner)
}
