//! One Fluent file. Of Fluent, it takes text, string literals, variables, attributes, and a choice
//! by a number's plural category.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::unicode::unescape_unicode_to_string;
use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

/// In the order of `intl_pluralrules::PluralCategory`.
const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
const ALL_CATEGORIES: u8 = 0b11_1111;

pub struct Language {
    /// The file's name: `en`.
    pub code: String,
    /// By a message's id or, for an attribute, `message.attribute`.
    pub texts: BTreeMap<String, Template>,
}

#[derive(Default)]
pub struct Template(Vec<Piece>);

struct Piece {
    condition: Condition,
    /// It stands before the text.
    variable: Option<String>,
    text: String,
}

/// The variable that must be in one of these plural categories, given as bits.
type Condition = Option<(String, u8)>;

impl Language {
    pub fn read(file: &Path) -> Self {
        let source = crate::read(file);
        let resource = fluent_syntax::parser::parse(source.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", file.display()));
        let mut texts = BTreeMap::new();
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let labels =
                message.attributes.iter().map(|it| (format!("{id}.{}", it.id.name), &it.value));
            for (id, pattern) in message.value.iter().map(|it| (id.to_owned(), it)).chain(labels) {
                let mut template = Template::default();
                template.add(pattern, &None);
                assert!(texts.insert(id.clone(), template).is_none(), "{id} stands twice");
            }
        }
        Self { code: file.file_stem().unwrap_or_default().to_string_lossy().into(), texts }
    }

    /// The category of each number below 200, by Unicode's rules.
    pub fn plurals(&self) -> Vec<u8> {
        let id: LanguageIdentifier = self.code.parse().expect("a file is named for its language");
        let rules = PluralRules::create(id, PluralRuleType::CARDINAL).expect("a known language");
        (0..200u32).map(|number| rules.select(number).expect("a number") as u8).collect()
    }
}

impl Template {
    fn add(&mut self, pattern: &Pattern<&str>, condition: &Condition) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.add_text(value, condition),
                PatternElement::Placeable { expression } => {
                    self.add_expression(expression, condition)
                }
            }
        }
    }

    fn add_text(&mut self, text: &str, condition: &Condition) {
        match self.0.last_mut() {
            Some(last) if last.condition == *condition => last.text += text,
            _ => self.0.push(Piece {
                condition: condition.clone(),
                variable: None,
                text: text.into(),
            }),
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>, condition: &Condition) {
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                self.add_text(&unescape_unicode_to_string(value), condition);
            }
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                let (condition, variable) = (condition.clone(), Some(id.name.into()));
                self.0.push(Piece { condition, variable, text: String::new() });
            }
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } if condition.is_none() => {
                let bit = |key: &VariantKey<&str>| {
                    let is_named =
                        |it| matches!(key, VariantKey::Identifier { name } if name == it);
                    1 << CATEGORIES.iter().position(is_named).expect("a plural category")
                };
                let named: u8 =
                    variants.iter().filter(|it| !it.default).map(|it| bit(&it.key)).sum();
                for variant in variants {
                    let bits =
                        if variant.default { ALL_CATEGORIES & !named } else { bit(&variant.key) };
                    self.add(&variant.value, &Some((id.name.into(), bits)));
                }
            }
            other => panic!("this part of Fluent is not supported: {other:?}"),
        }
    }

    /// In the order of the alphabet, which is the same in every language.
    pub fn arguments(&self) -> Vec<String> {
        let of_piece = |it: &Piece| [it.variable.clone(), it.condition.clone().map(|it| it.0)];
        self.0.iter().flat_map(of_piece).flatten().collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// As `Lang::fill` reads it.
    pub fn encoded(&self) -> String {
        let arguments = self.arguments();
        let digit = |name: Option<&String>| match arguments.iter().position(|it| Some(it) == name) {
            Some(place) => char::from(b'0' + place as u8),
            None => '-',
        };
        let piece = |(place, Piece { condition, variable, text }): (usize, &Piece)| {
            if place == 0 && condition.is_none() && variable.is_none() {
                return text.clone();
            }
            let bits = char::from(b'@' | condition.as_ref().map_or(0, |it| it.1));
            let count = digit(condition.as_ref().map(|it| &it.0));
            format!("\u{1}{bits}{count}{}{text}", digit(variable.as_ref()))
        };
        self.0.iter().enumerate().map(piece).collect()
    }
}
