//! Reading a file, and writing a workbook. `web/scripts/bindings.d.ts` describes the other side.

mod programming_lab;

use jiugong_core::reply::json;
use jiugong_files::Reader;
use jiugong_words::{Lang, refusal};
use wasm_bindgen::prelude::*;

/// It throws the JSON of an error reply.
#[wasm_bindgen(js_name = textOf)]
pub fn text_of(name: &str, bytes: &[u8], encoding: &str, lang: &str) -> Result<String, String> {
    let lang = Lang::from_tag(lang).unwrap_or_default();
    let text = Reader::new(encoding, lang).and_then(|reader| reader.text(name, bytes));
    text.map_err(|refusal| json(&refusal::reply(&refusal, lang)))
}

/// `rows` is JSON.
#[wasm_bindgen]
pub fn workbook(rows: &str) -> Result<Vec<u8>, String> {
    let rows: Vec<Vec<String>> = serde_json::from_str(rows).map_err(|it| it.to_string())?;
    jiugong_files::workbook(&rows).map_err(|error| error.to_string())
}
