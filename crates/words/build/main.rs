//! Compiles `languages/*.ftl` into Rust, so that no parser is shipped. It fails unless every language
//! has the same messages as English, each with the same arguments.

mod chapters;
mod language;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use language::{Language, Template};

fn main() {
    println!("cargo::rerun-if-changed=languages");
    println!("cargo::rerun-if-changed=chapters");
    let mut languages: Vec<Language> =
        files("languages", "ftl").iter().map(|file| Language::read(file)).collect();
    languages.sort_by_key(|language| (language.code != "en", language.code.clone()));
    for language in &languages[1..] {
        check(&languages[0], language);
    }
    let file = Path::new(&env::var_os("OUT_DIR").expect("cargo sets it")).join("languages.rs");
    let code = [lang(&languages), texts(&languages), groups(&languages)].concat();
    fs::write(&file, code).expect("OUT_DIR can be written");
    let codes: Vec<&str> = languages.iter().map(|it| it.code.as_str()).collect();
    let chapters = chapters::code(&codes);
    fs::write(file.with_file_name("chapters.rs"), chapters).expect("OUT_DIR can be written");
}

/// A folder's files with this ending, in order of name.
fn files(folder: &str, ending: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).expect("the folder can be read");
    let mut files: Vec<PathBuf> = entries.map(|entry| entry.expect("a file").path()).collect();
    files.retain(|file| file.extension().is_some_and(|it| it == ending));
    files.sort();
    files
}

/// With the same line ends on every system.
fn read(file: &Path) -> String {
    fs::read_to_string(file).expect("the file is UTF-8").replace("\r\n", "\n")
}

fn check(english: &Language, other: &Language) {
    let shapes = |language: &Language| -> BTreeSet<(String, Vec<String>)> {
        language.texts.iter().map(|(id, template)| (id.clone(), template.arguments())).collect()
    };
    let [ours, theirs] = [english, other].map(shapes);
    let differences: Vec<_> = ours.symmetric_difference(&theirs).collect();
    let code = &other.code;
    assert!(differences.is_empty(), "only one of en.ftl and {code}.ftl has these: {differences:?}");
}

fn snake(id: &str) -> String {
    id.replace('-', "_")
}

fn camel(id: &str) -> String {
    id.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

fn joined<T>(items: impl IntoIterator<Item = T>, code: impl FnMut(T) -> String) -> String {
    items.into_iter().map(code).collect::<Vec<_>>().join(", ")
}

/// The `Translations` of a message.
fn translations(languages: &[Language], id: &str) -> String {
    let text = |it: &Language| it.texts.get(id).map_or(String::new(), Template::encoded);
    literal(languages.iter().map(text).collect())
}

/// One text in each language, as `Lang::pick` reads them.
fn literal(texts: Vec<String>) -> String {
    assert!(texts.iter().all(|it| !it.contains('\u{2}')), "a text holds U+0002: {texts:?}");
    format!("{:?}", texts.join("\u{2}"))
}

fn lang(languages: &[Language]) -> String {
    format!(
        "#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub enum Lang {{ #[default] {} }}
        jiugong_core::names::named!(Lang {{ {} }});
        static PLURALS: [[u8; 200]; {}] = [{}];\n",
        joined(languages, |it| camel(&it.code)),
        joined(languages, |it| format!("{}: {:?}", camel(&it.code), it.code)),
        languages.len(),
        joined(languages, |it| format!("{:?}", it.plurals())),
    )
}

fn texts(languages: &[Language]) -> String {
    let (mut methods, mut structs) = (String::new(), String::new());
    for (id, template) in languages[0].texts.iter().filter(|(id, _)| !id.contains('.')) {
        let (name, all) = (snake(id.trim_start_matches("option-")), translations(languages, id));
        let arguments: Vec<String> = template.arguments().iter().map(|it| snake(it)).collect();
        match &arguments[..] {
            [] => {
                methods += &format!("pub fn {name}(self) -> &'static str {{ self.pick({all}) }}\n")
            }
            [one] => {
                methods += &format!(
                    "pub fn {name}(self, {one}: impl Value) -> String {{ self.fill({all}, &[&{one}]) }}\n"
                );
            }
            _ => {
                let types = joined(0..arguments.len(), |at| format!("T{at}"));
                structs += &format!(
                    "pub struct {name}<{types}> {{ {} }}
                    impl<{}> Text for {name}<{types}> {{
                        #[inline(always)]
                        fn said_in(&self, lang: Lang) -> String {{ lang.fill({all}, &[{}]) }}
                    }}\n",
                    joined(arguments.iter().enumerate(), |(at, it)| format!("pub {it}: T{at}")),
                    joined(0..arguments.len(), |at| format!("T{at}: Value")),
                    joined(&arguments, |it| format!("&self.{it}")),
                    name = camel(id),
                );
            }
        }
    }
    format!(
        "impl Lang {{ {methods} }}\npub mod texts {{ use super::{{Lang, Text, Value}}; {structs} }}\n"
    )
}

/// One for each option, and for each other message that has attributes.
fn groups(languages: &[Language]) -> String {
    let ids = || languages[0].texts.keys();
    let options = || ids().filter(|id| id.starts_with("option-") && !id.contains('.'));
    let with_labels = ids().filter_map(|id| Some(id.split_once('.')?.0));
    let constant = |id: &str| snake(id).to_uppercase();
    let group = |id: &str| {
        let labels = ids().filter_map(|it| Some((it.strip_prefix(id)?.strip_prefix('.')?, it)));
        format!(
            "pub static {}: Group = Group {{ key: {:?}, title: {}, labels: &[{}] }};\n",
            constant(id),
            id.trim_start_matches("option-"),
            translations(languages, id),
            joined(labels, |(name, id)| format!("({name:?}, {})", translations(languages, id))),
        )
    };
    let all: BTreeSet<&str> = with_labels.chain(options().map(String::as_str)).collect();
    format!(
        "pub mod groups {{ use super::Group; {} pub static OPTIONS: &[&Group] = &[{}]; }}\n",
        all.into_iter().map(group).collect::<String>(),
        joined(options(), |id| format!("&{}", constant(id))),
    )
}
