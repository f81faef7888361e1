//! The languages and their texts. `build/` makes them from `languages/*.ftl`: a text with at most one
//! argument is a method of [`Lang`], and one with more is a struct in [`texts`], whose fields name them.

use std::borrow::Borrow;

use jiugong_core::names::Named;
use jiugong_core::number::grouped;
use jiugong_core::solver::{Board, Size};
use jiugong_core::trace::Name;

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// One text in each language, with U+0002 between. An array of texts would put an address and a
/// length for each in the download, and those do not compress.
pub type Translations = &'static str;

/// A text whose arguments are filled in.
pub trait Text {
    fn said_in(&self, lang: Lang) -> String;
}

/// A message's attributes: the labels of values that have fixed names.
pub struct Group {
    pub key: &'static str,
    pub title: Translations,
    pub labels: &'static [(&'static str, Translations)],
}

impl Lang {
    /// From a tag such as `zh-CN` or `en_GB.UTF-8`, if it names a language that is on offer.
    pub fn from_tag(tag: &str) -> Option<Self> {
        Self::from_name(tag.trim().split(['-', '_', '.']).next()?)
    }

    #[inline(always)]
    pub fn say(self, text: impl Text) -> String {
        text.said_in(self)
    }

    /// Sentences, one after another.
    pub fn paragraph(self, sentences: &[impl Borrow<str>]) -> String {
        sentences.join(self.between_sentences())
    }

    /// "Label: value".
    pub fn labelled(self, label: impl Value, value: impl Value) -> String {
        self.say(texts::Labelled { label, value })
    }

    #[inline(never)]
    pub(crate) fn pick(self, translations: Translations) -> &'static str {
        translations.split('\u{2}').nth(self as usize).unwrap_or_default()
    }

    /// A template is pieces, each after a U+0001. A piece begins with three letters: the plural
    /// categories that it is for, as bits; the argument that decides that; and the argument that
    /// stands before its text. An argument is a digit, or `-` for none.
    #[inline(never)]
    fn fill(self, templates: Translations, values: &[&dyn Value]) -> String {
        let mut pieces = self.pick(templates).split('\u{1}');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let head = piece.as_bytes();
            let value = |at: usize| values.get(usize::from(head[at].wrapping_sub(b'0')));
            if value(1).is_none_or(|count| head[0] >> self.category(count.number()) & 1 == 1) {
                join(&mut text, &value(2).map(|value| value.text()).unwrap_or_default());
                join(&mut text, &piece[3..]);
            }
        }
        text
    }

    /// What is no number counts as "other". Above 200, the categories repeat every hundred.
    fn category(self, number: Option<u64>) -> u8 {
        const OTHER: u8 = 5;
        let place = |number| if number < 100 { number } else { 100 + number % 100 } as usize;
        number.map_or(OTHER, |number| PLURALS[self as usize][place(number)])
    }
}

/// A Chinese text sets an argument off by spaces, which are wrong where the argument is Chinese too.
fn join(text: &mut String, next: &str) {
    let is_chinese = |it: char| it >= '\u{3000}';
    let (left, right) = (text.trim_end_matches(' '), next.trim_start_matches(' '));
    if left.ends_with(is_chinese) && right.starts_with(is_chinese) {
        text.truncate(left.len());
        *text += right;
    } else {
        *text += next;
    }
}

/// What can be an argument. Whole numbers get thousands separators, and choose a plural form.
pub trait Value {
    fn text(&self) -> String;

    fn number(&self) -> Option<u64> {
        None
    }
}

macro_rules! numbers {
    ($($kind:ty),+) => {
        $(impl Value for $kind {
            fn text(&self) -> String {
                grouped(*self as u64)
            }

            fn number(&self) -> Option<u64> {
                Some(*self as u64)
            }
        })+
    };
}
numbers!(u8, u32, u64, usize);

macro_rules! displayed {
    ($($kind:ty),+) => {
        $(impl Value for $kind {
            fn text(&self) -> String {
                self.to_string()
            }
        })+
    };
}
displayed!(str, String, char, Board, Size, Name);

impl<T: Value + ?Sized> Value for &T {
    fn text(&self) -> String {
        T::text(self)
    }

    fn number(&self) -> Option<u64> {
        T::number(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plurals_and_separators() {
        let moves = [0u32, 1, 2, 101, 46_142].map(|count| Lang::En.moves(count));
        assert_eq!(moves, ["0 moves", "1 move", "2 moves", "101 moves", "46,142 moves"]);
        assert_eq!(Lang::Zh.moves(1u32), "1 步");
        let cost = texts::Cost { expanded: 1u32, time: "2 ms", memory: "3 B" };
        assert_eq!(Lang::En.say(cost), "1 node expanded · 2 ms · 3 B");
    }

    #[test]
    fn a_value_is_never_read_as_a_template() {
        let text = texts::Labelled { label: "\u{1}@-1{ $value }", value: "x" };
        assert_eq!(Lang::En.say(text), "\u{1}@-1{ $value }: x");
    }

    #[test]
    fn spaces_part_chinese_only_from_other_scripts() {
        let found = ["8 步", "代价为 418"].map(|it| Lang::Zh.both_found(it));
        assert_eq!(found, ["两者都找到 8 步的解", "两者都找到代价为 418 的解"]);
    }

    #[test]
    fn language_tags() {
        let tags = ["zh-TW", "ZH_cn.UTF-8", "en-GB", "xx", ""].map(Lang::from_tag);
        assert_eq!(tags, [Some(Lang::Zh), Some(Lang::Zh), Some(Lang::En), None, None]);
    }
}
