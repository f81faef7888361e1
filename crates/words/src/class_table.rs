//! What is said of any class's table: which attempt counted, and what went into the gradebook.

use jiugong_core::class_table::attempts::Counted;
use jiugong_core::class_table::gradebook::Filled;
use jiugong_core::number::decimal;

use crate::language::{Lang, texts};

const MOST_NAMED: usize = 20;

/// `None` for a student's only attempt.
pub fn attempt(counted: &Counted, lang: Lang) -> Option<String> {
    let &Counted { attempt, attempts, is_by_row, .. } = counted;
    match attempts {
        1 => None,
        _ if is_by_row => Some(lang.lowest_attempt_counted(attempts)),
        _ if attempt < attempts => {
            Some(lang.say(texts::EarlierAttemptCounted { attempt, attempts }))
        }
        _ => Some(lang.say(texts::AttemptCounted { attempt, attempts })),
    }
}

/// The gradebook's column: the assignment's name, if it has one.
pub fn gradebook_title(name: &str) -> &str {
    if name.trim().is_empty() { "Jiugong" } else { name.trim() }
}

pub fn gradebook_notes(filled: &Filled, lang: Lang) -> Vec<String> {
    let mut notes =
        vec![lang.say(texts::MarksEntered { count: filled.entered, column: &filled.column })];
    notes.extend(filled.scaled_to.map(|points| lang.marks_scaled(decimal(points, 2))));
    if let count @ 1.. = filled.replaced.len() {
        let had = |(name, grade): &(String, String)| lang.say(texts::StudentHad { name, grade });
        let students = first_few(filled.replaced.iter().map(had)).join(lang.between_students());
        notes.push(lang.say(texts::GradesReplaced { count, students }));
    }
    notes.extend((filled.kept > 0).then(|| lang.grades_kept(filled.kept)));
    if let count @ 1.. = filled.unmatched.len() {
        let lines = first_few(filled.unmatched.iter().map(usize::to_string)).join(", ");
        notes.push(lang.say(texts::MarksUnmatched { count, lines }));
    }
    notes
}

fn first_few(mut items: impl Iterator<Item = String>) -> Vec<String> {
    let mut few: Vec<String> = items.by_ref().take(MOST_NAMED).collect();
    few.extend(items.next().map(|_| "…".into()));
    few
}

/// The title, with a number after it if it is taken.
pub fn unlike(title: &str, taken: &[String]) -> String {
    let is_free = |title: &String| !taken.iter().any(|it| it.trim().eq_ignore_ascii_case(title));
    let numbered = (2..).map(|number| format!("{title} {number}"));
    [title.into()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
}
