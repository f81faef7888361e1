//! What the scripts and their types take from the table of options and from the languages. The build
//! asks the full engine for it, so that it need not compile these crates for its own machine too.

use jiugong_core::method::{Method, MethodOption, OPTIONS, Values};
use jiugong_core::names::Named;
use jiugong_core::reply::json;
use jiugong_words::labels::of_option;
use jiugong_words::refusal::expectation;
use jiugong_words::{Lang, groups};

/// As JSON: the element's attributes, each of the loader's texts in every language, and the options
/// as TypeScript fields. `crates/xtask/src/description.rs` reads it.
pub fn description() -> String {
    let keys = jiugong_app::keys().collect::<Vec<_>>().join(" ");
    let lang = field("The language of messages.", "lang", &union(Lang::NAMES));
    let fields = OPTIONS.iter().map(option).collect::<String>() + &lang;
    let in_each = |name| Lang::all().map(|lang| groups::LOADER.label(name, lang)).collect();
    let words: Vec<(_, Vec<_>)> =
        groups::LOADER.labels.iter().map(|&(name, _)| (name, in_each(name))).collect();
    json(&(keys, words, fields))
}

fn option(option: &MethodOption) -> String {
    let mut about = of_option(option).title(Lang::En).to_owned();
    let kind = match option.values {
        Values::Names(names) => union(names),
        values => {
            about += &format!(": {}", expectation(&option.expected(), Lang::En));
            let is_text = matches!(values, Values::Order | Values::Formula);
            String::from(if is_text { "string" } else { "number" })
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
