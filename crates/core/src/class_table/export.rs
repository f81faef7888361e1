//! What a course site exports for its marks to be filled in.

use std::rc::Rc;

use super::gradebook::{Filled, Grade, Gradebook};
use super::worksheet::Worksheet;

pub enum Export {
    Canvas(Gradebook),
    Moodle(Worksheet),
}

impl Export {
    pub fn read(text: Rc<str>) -> Option<Self> {
        let canvas = Gradebook::read(text.clone()).map(Self::Canvas);
        canvas.or_else(|| Worksheet::read(text).map(Self::Moodle))
    }

    pub fn filled(&self, title: &str, total: u32, grades: &[Grade]) -> Filled {
        match self {
            Self::Canvas(gradebook) => gradebook.filled(title, total, grades),
            Self::Moodle(worksheet) => worksheet.filled(total, grades),
        }
    }
}
