//! The text in the start and goal fields, and what it is read as.

use jiugong_core::read;
use jiugong_core::refusal::Refusal;
use jiugong_core::solver::{Board, Size};

use super::{Draft, Field, Setup};

impl Setup {
    pub fn text(&self, field: Field) -> String {
        let draft = self.drafts[field as usize].as_ref();
        draft.map_or_else(|| self.board(field).to_string(), |draft| draft.text.clone())
    }

    pub fn refusal(&self, field: Field) -> Option<Refusal> {
        match &self.drafts[field as usize].as_ref()?.boards {
            // An empty goal means the usual one.
            Err(Refusal::NoBoard) if field == Field::Goal && self.text(field).trim().is_empty() => {
                None
            }
            Err(refusal) => Some(refusal.clone()),
            Ok((goal, None)) if goal.size() != self.start.size() => {
                Some(Refusal::SizesDiffer(self.start.size(), goal.size()))
            }
            Ok(_) => None,
        }
    }

    /// How a field's text was understood, if that is not plain to see.
    pub fn reading(&self, field: Field) -> Option<(Board, Option<Board>)> {
        let draft = self.drafts[field as usize].as_ref()?;
        let boards = *draft.boards.as_ref().ok()?;
        (boards.1.is_some() || draft.text.trim() != boards.0.to_string()).then_some(boards)
    }

    /// Whether the text is a board that no further row is expected for. `1 2 3` above `4 0 5` is a
    /// 2×3 board, and `1 2 3 0` a 2×2 one, but each is more likely the top of a larger square.
    pub fn is_whole(&self, field: Field) -> bool {
        let Some(Draft { text, boards }) = &self.drafts[field as usize] else { return true };
        let Ok((board, other)) = boards else { return self.refusal(field).is_none() };
        let (rows, cols) = (board.size().rows(), board.size().cols());
        let lines = text.lines().filter(|line| !line.trim().is_empty()).count();
        let is_closed = text.ends_with('\n') || text.contains(['/', ';', ']', '}']);
        if other.is_some() || is_closed || self.size_expected(field) == Some(board.size()) {
            return true;
        }
        field == Field::Start && rows >= cols && (rows > 2 || lines > 1)
    }

    /// A start's shape is never guessed from the start that it replaces.
    pub(super) fn size_expected(&self, field: Field) -> Option<Size> {
        let other = if field == Field::Goal { Some(self.start) } else { self.chosen_goal };
        other.map(|board| board.size())
    }

    /// Takes a link's or an attribute's text. The user did not type it, so a goal that fits need
    /// not stay when they bring a start of another size.
    pub(crate) fn take_text(&mut self, field: Field, text: &str) {
        self.type_in(field, text.into());
        if self.refusal(field).is_none() && self.reading(field).is_none() {
            self.drafts[field as usize] = None;
        }
    }

    pub(crate) fn type_in(&mut self, field: Field, text: String) {
        let boards = read::boards(&text, self.size_expected(field));
        match boards {
            Ok((start, Some(goal))) => self.set_both(start, goal),
            Ok((board, None)) => self.set(field, board),
            Err(_) if field == Field::Goal && text.trim().is_empty() => self.reset(field),
            Err(_) => {}
        }
        self.drafts[field as usize] = Some(Draft { text, boards });
    }

    /// Text that was read gives way when its board changes. Text with a problem stays.
    pub(super) fn drop_outdated_drafts(&mut self) {
        for field in [Field::Start, Field::Goal] {
            let Some(draft) = &self.drafts[field as usize] else { continue };
            let is_outdated = match draft.boards {
                Ok((start, Some(goal))) => (start, goal) != self.boards(),
                Ok((start, None)) => field == Field::Start && start != self.start,
                Err(_) => false,
            };
            if is_outdated {
                self.drafts[field as usize] = None;
            }
        }
    }
}
