//! Compiles `chapters/*.toml` into the statics of `learn`. `docs/chapters.md` describes the files.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::{camel, joined, literal};

/// By language.
type Text = BTreeMap<String, String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Chapter {
    title: Text,
    about: Text,
    #[serde(default)]
    terms: BTreeMap<String, Term>,
    cards: Vec<Card>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Term {
    words: BTreeMap<String, Vec<String>>,
    means: Text,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Card {
    say: Text,
    figure: Option<String>,
    reveal: Option<String>,
    #[serde(default)]
    link: String,
    ask: String,
    count: Option<usize>,
    challenge: Option<String>,
    step: Option<String>,
    answer: Option<String>,
    hint: Option<Text>,
    then: Text,
    #[serde(default)]
    facts: BTreeMap<String, Fact>,
    #[serde(default)]
    choices: Vec<Choice>,
}

/// Its other keys say how `tests/chapters.rs` works it out.
#[derive(Deserialize)]
struct Fact {
    is: u64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Choice {
    say: Option<Text>,
    #[serde(default)]
    board: String,
    #[serde(default)]
    right: bool,
    reply: Option<Text>,
}

/// In the order of the files' names. `languages` are the codes, English first.
pub fn code(languages: &[&str]) -> String {
    let paths = crate::files("chapters", "toml");
    let chapter = |(at, path): (usize, &PathBuf)| Writer { path, languages }.chapter(at);
    let (chapters, cards): (Vec<_>, Vec<_>) = paths.iter().enumerate().map(chapter).unzip();
    format!(
        "pub static CHAPTERS: &[Chapter] = &[{}]; static CARDS: &[&[Card]] = &[{}];",
        chapters.join(", "),
        cards.join(", ")
    )
}

struct Writer<'a> {
    path: &'a Path,
    languages: &'a [&'a str],
}

impl Writer<'_> {
    fn fail(&self, problem: &str) -> ! {
        panic!("{}: {problem}", self.path.display())
    }

    /// And its cards.
    fn chapter(&self, place: usize) -> (String, String) {
        let text = crate::read(self.path);
        let Chapter { title, about, terms, cards } =
            toml::from_str(&text).unwrap_or_else(|it| self.fail(&it.to_string()));
        let stem = self.path.file_stem().and_then(|it| it.to_str()?.split_once('-'));
        let (_, name) = stem.unwrap_or_else(|| self.fail("name it like 01-states.toml"));
        if cards.is_empty() {
            self.fail("it needs a card");
        }
        let [title, about] = [title, about].map(|it| self.text(Some(&it), &BTreeMap::new()));
        let (terms, length) = (joined(terms.values(), |it| self.term(it)), cards.len());
        (
            format!(
                "Chapter {{ name: {name:?}, title: {title}, about: {about}, terms: &[{terms}], length: {length}, place: {place} }}"
            ),
            format!("&[{}]", joined(&cards, |it| self.card(it))),
        )
    }

    /// A language that a chapter lacks reads it in English.
    fn in_each<'a, T>(&self, by_language: &'a BTreeMap<String, T>) -> Vec<&'a T> {
        let english = by_language.get("en").unwrap_or_else(|| self.fail("a text lacks `en`"));
        self.languages.iter().map(|&code| by_language.get(code).unwrap_or(english)).collect()
    }

    fn text(&self, text: Option<&Text>, facts: &BTreeMap<String, Fact>) -> String {
        let Some(text) = text else { return "Text::NONE".into() };
        let fill = |text: &String| {
            let filled = facts.iter().fold(text.clone(), |text, (name, fact)| {
                text.replace(&format!("{{{name}}}"), &grouped(fact.is))
            });
            if filled.contains('{') {
                self.fail(&format!("this names a fact that its card lacks: {filled}"));
            }
            filled
        };
        format!("Text({})", literal(self.in_each(text).into_iter().map(fill).collect()))
    }

    fn term(&self, term: &Term) -> String {
        let words = joined(self.in_each(&term.words), |words| format!("&{words:?}"));
        let means = self.text(Some(&term.means), &BTreeMap::new());
        format!("Term {{ words: [{words}], means: {means} }}")
    }

    fn card(&self, card: &Card) -> String {
        let [say, hint, then] = [Some(&card.say), card.hint.as_ref(), Some(&card.then)]
            .map(|it| self.text(it, &card.facts));
        let [figure, reveal] =
            [card.figure.as_ref(), card.reveal.as_ref().or(card.figure.as_ref())]
                .map(|it| it.map_or("None".into(), |it| format!("Some(Figure::{})", camel(it))));
        let (link, ask) = (&card.link, self.ask(card));
        format!(
            "Card {{ say: {say}, figure: {figure}, reveal: {reveal}, link: {link:?}, ask: Ask::{ask}, hint: {hint}, then: {then} }}"
        )
    }

    fn ask(&self, card: &Card) -> String {
        let lacks = |key: &str| -> ! { self.fail(&format!("`{}` needs `{key}`", card.ask)) };
        let must_be_right = matches!(card.ask.as_str(), "choose" | "number");
        match card.ask.as_str() {
            "play" | "pick" | "watch" => camel(&card.ask),
            "steps" => format!("Steps({:?})", card.count),
            "moves" | "slide" => {
                format!("{}({})", camel(&card.ask), card.count.unwrap_or_else(|| lacks("count")))
            }
            "guess" | "number" => {
                let answer = card.facts.get("answer").unwrap_or_else(|| lacks("facts.answer")).is;
                format!("Number {{ answer: {answer}, must_be_right: {must_be_right} }}")
            }
            "predict" | "choose" if card.choices.iter().all(|it| !it.right) => lacks("right"),
            "predict" | "choose" => {
                let choices = joined(&card.choices, |it| self.choice(it, card));
                format!("Choose {{ choices: &[{choices}], must_be_right: {must_be_right} }}")
            }
            "challenge" => format!(
                "Challenge {{ challenge: Challenge::{}, answer: {:?} }}",
                camel(card.challenge.as_ref().unwrap_or_else(|| lacks("challenge"))),
                card.answer.as_ref().unwrap_or_else(|| lacks("answer")),
            ),
            "write" if card.hint.is_none() => lacks("hint"),
            "write" => format!(
                "Write {{ step: Step::{}, answer: {:?} }}",
                camel(card.step.as_ref().unwrap_or_else(|| lacks("step"))),
                card.answer.as_ref().unwrap_or_else(|| lacks("answer")),
            ),
            other => self.fail(&format!("no card can ask `{other}`")),
        }
    }

    fn choice(&self, Choice { say, board, right, reply }: &Choice, card: &Card) -> String {
        let [say, reply] = [say, reply].map(|it| self.text(it.as_ref(), &card.facts));
        format!("Choice {{ say: {say}, board: {board:?}, is_right: {right}, reply: {reply} }}")
    }
}

fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
