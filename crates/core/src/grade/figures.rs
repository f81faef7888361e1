//! Which of the numbers that a program prints may be its count of nodes.

use super::result::TestResult;
use super::test::Part;
use crate::reading::summary::{Count, Label};

/// One number that a program prints on every test, known by its place among the others.
#[derive(Clone, Copy, PartialEq)]
pub struct Figure {
    place: usize,
    /// How many numbers a test has, where this one is at that place.
    among: usize,
    /// What its words say that it counts, if they speak of nodes.
    pub label: Option<Label>,
    /// It has a label, and is the likeliest. Any other shows nothing, unless some search gives it exactly.
    pub is_sure: bool,
    pub is_alone: bool,
}

impl Figure {
    /// The figures on the heuristic's tests, likeliest first. A student's number is the same on each, and is none.
    pub fn all(tests: &[&TestResult]) -> Vec<Self> {
        let among = tests.iter().map(|it| it.counts.len()).min().unwrap_or(0);
        let may_count = |&place: &usize| {
            tests.iter().any(|it| it.counts[place].value != tests[0].counts[place].value)
                && tests.iter().any(|it| it.may_count_nodes(&it.counts[place]))
        };
        let places: Vec<usize> = (0..among).filter(may_count).collect();
        let figure = |&place: &usize| {
            let is_named = tests.iter().all(|it| place < it.named_counts);
            Self {
                place,
                among,
                label: is_named.then(|| tests[0].counts[place].label),
                is_sure: is_named && place == places[0],
                is_alone: places.len() == 1,
            }
        };
        places.iter().map(figure).collect()
    }

    /// On one of the heuristic's tests.
    pub fn on(self, test: &TestResult) -> Count {
        test.counts[self.place]
    }

    /// On any test. One that prints other numbers may have another at this place.
    pub fn on_any(self, test: &TestResult) -> Option<Count> {
        let count = *test.counts.get(self.place)?;
        let is_same = test.test.part == Part::Heuristic
            || test.counts.len() == self.among
            || self.place < test.named_counts && self.label == Some(count.label);
        is_same.then_some(count)
    }
}
