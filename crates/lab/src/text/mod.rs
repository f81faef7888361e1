//! Every word that a user reads, in each language. A text is a method of [`Lang`], so a missing
//! translation, or one that forgets a placeholder, does not compile.

mod number;

pub use number::{decimal, grouped};

use jiugong_solver::{Board, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    En,
    Zh,
}

impl Lang {
    /// From a tag such as `zh-CN` or `en_GB.UTF-8`, if it names a language that is on offer.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let language = tag.trim().split(['-', '_', '.']).next()?;
        crate::names::Named::from_name(language)
    }

    /// For HTML's `lang`.
    pub fn tag(self) -> &'static str {
        self.pick(["en", "zh-Hans"])
    }

    #[inline(never)]
    fn pick(self, translations: [&'static str; 2]) -> &'static str {
        translations[self as usize]
    }
}

/// Defines texts as `name: "English", "中文";` or, with placeholders, `name(n): "{n} move(s)", …`.
macro_rules! texts {
    ($($name:ident $(($($arg:ident),+))?: $($translation:literal),+;)*) => {
        impl $crate::text::Lang {
            $(texts!(@one $name ($($($arg)+)?) $($translation)+);)*
        }
    };
    (@one $name:ident () $($translation:literal)+) => {
        pub fn $name(self) -> &'static str {
            self.pick([$($translation),+])
        }
    };
    (@one $name:ident $args:tt $($translation:literal)+) => {
        texts!(@filled $name $args [$($translation),+] $(texts!(@check $translation $args);)+);
    };
    (@filled $name:ident ($($arg:ident)+) $translations:tt $($checks:tt)*) => {
        pub fn $name(self, $($arg: impl $crate::text::Value),+) -> String {
            $($checks)*
            $crate::text::fill(self.pick($translations), &[$((stringify!($arg), &$arg)),+])
        }
    };
    // Never run: it has the compiler match the placeholders with the arguments.
    (@check $translation:literal ($($arg:ident)+)) => {
        let _ = || format!($translation, $($arg = 0),+);
    };
}

mod check;
mod command;
mod compare;
mod methods;
mod page;
mod practice;
mod problems;
mod search;
mod share;
mod solve;

/// Whether it takes the room of two letters, as Chinese does.
pub fn is_wide(symbol: char) -> bool {
    symbol >= '\u{2e80}'
}

/// A text's width in letters.
pub fn columns(text: &str) -> usize {
    text.chars().map(|symbol| 1 + usize::from(is_wide(symbol))).sum()
}

/// What can stand in a placeholder. Whole numbers get thousands separators.
pub trait Value {
    fn text(&self) -> String;
}

macro_rules! values {
    ($($kind:ty),+ => |$value:ident| $text:expr) => {
        $(impl Value for $kind {
            fn text(&self) -> String {
                let $value = self;
                $text
            }
        })+
    };
}
values!(u64 => |number| grouped(*number));
values!(u8, u32, usize => |number| grouped(*number as u64));
values!(str, String, char, Board, Size => |value| value.to_string());

impl<T: Value + ?Sized> Value for &T {
    fn text(&self) -> String {
        T::text(self)
    }
}

/// Fills in each `{name}`. An English `(s)` agrees with the value before it.
#[inline(never)]
fn fill(template: &str, values: &[(&str, &dyn Value)]) -> String {
    let mut pieces = template.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for (name, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
        let value = values.iter().find(|(key, _)| *key == name).map(|(_, value)| value.text());
        let value = value.unwrap_or_default();
        text += &value;
        text += &rest.replace("(s)", if value == "1" { "" } else { "s" });
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plurals_and_separators() {
        assert_eq!(Lang::En.moves(1u32), "1 move");
        assert_eq!(Lang::En.moves(0u32), "0 moves");
        assert_eq!(Lang::En.moves(46_142u32), "46,142 moves");
        assert_eq!(Lang::Zh.moves(31u32), "31 步");
    }

    #[test]
    fn a_value_is_never_read_as_a_template() {
        assert_eq!(fill("{a} {b}", &[("a", &"{b}(s)"), ("b", &"x")]), "{b}(s) x");
    }

    #[test]
    fn language_tags() {
        let tags = ["zh-TW", "ZH_cn.UTF-8", "en-GB", "fr", ""].map(Lang::from_tag);
        assert_eq!(tags, [Some(Lang::Zh), Some(Lang::Zh), Some(Lang::En), None, None]);
    }
}
