//! What the scripts and their types take from the table of options and from the languages.

use anyhow::{Result, ensure};
use jiugong_core::method::{Method, MethodOption, OPTIONS, Values};
use jiugong_core::names::Named;
use jiugong_words::labels::of_option;
use jiugong_words::refusal::expectation;
use jiugong_words::{Lang, groups};

/// The element's attributes, with spaces between.
pub fn keys() -> String {
    jiugong_app::keys().collect::<Vec<_>>().join(" ")
}

/// As JSON: each of the loader's texts, in every language.
pub fn loader_words() -> String {
    let text =
        |(name, translations): &(&str, _)| (name.to_string(), serde_json::json!(translations));
    serde_json::Value::Object(groups::LOADER.labels.iter().map(text).collect()).to_string()
}

/// `jiugong.d.ts`, from its source.
pub fn types(source: &str) -> Result<String> {
    const MARK: &str = "    // The build puts the options here.\n";
    ensure!(source.contains(MARK), "jiugong.d.ts has no place for the options");
    let lang = field("The language of messages.", "lang", &union(Lang::NAMES));
    Ok(source.replace(MARK, &(OPTIONS.iter().map(option).collect::<String>() + &lang)))
}

fn option(option: &MethodOption) -> String {
    let mut about = of_option(option).title(Lang::En).to_owned();
    let kind = match option.values {
        Values::Names(names) => union(names),
        values => {
            about += &format!(": {}", expectation(&option.expected(), Lang::En));
            if matches!(values, Values::Order | Values::Formula) { "string" } else { "number" }
                .into()
        }
    };
    let default = option.text(&Method::default().in_effect());
    about.extend(default.map(|default| format!(". By default `{default}`")));
    field(&(about + "."), &option.key.replace('-', "_"), &kind)
}

fn field(about: &str, name: &str, kind: &str) -> String {
    format!("    /** {about} */\n    {name}?: {kind};\n")
}

fn union(names: &[&str]) -> String {
    names.iter().map(|name| format!("{name:?}")).collect::<Vec<_>>().join(" | ")
}
