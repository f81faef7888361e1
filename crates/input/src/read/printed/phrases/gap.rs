//! What stands between two phrases.

use std::ops::Range;

use crate::read::printed::tokens::{Kind, tokens};

/// What stands between two phrases, or before the first.
#[derive(Default)]
pub struct Gap {
    pub has_words: bool,
    pub has_label: bool,
    /// Its last words, such as "Solution", say that the answer follows.
    pub names_the_path: bool,
    /// It has the name of an algorithm or of a case.
    pub names_a_run: bool,
    /// Its last line says that what follows is a test's own answer.
    pub names_the_key: bool,
}

impl Gap {
    pub fn of(text: &str, part: Range<usize>) -> Self {
        let (mut gap, mut is_new_line) = (Self::default(), true);
        for token in tokens(text, part) {
            match token.kind {
                Kind::LineEnd => is_new_line = true,
                Kind::Colon => gap.has_label = true,
                Kind::Word => {
                    gap.has_words = true;
                    gap.names_a_run |= token.names_a_run();
                    if std::mem::take(&mut is_new_line) {
                        (gap.names_the_path, gap.names_the_key) = (false, false);
                    }
                    gap.names_the_key |= token.has(&["expected", "期望", "参考"]);
                    gap.names_the_path |= token.names_the_path();
                }
                _ => {}
            }
        }
        gap
    }
}
