//! A board that is being filled in, with a cursor that can be put on any cell.

use jiugong_core::link::Pairs;
use jiugong_core::solver::{Board, Size};

#[derive(Clone, Debug, PartialEq)]
pub struct Keypad {
    pub size: Size,
    /// In reading order. No tile is there twice.
    pub cells: Vec<Option<u8>>,
    /// The cell that takes the next tile. Only a full pad has none.
    pub cursor: Option<usize>,
    pub typing: Typing,
}

/// What the latest key has left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Typing {
    Nothing,
    /// A digit that is a tile's number, or the first half of one.
    FirstDigit(u8),
    WholeNumber,
}

impl Keypad {
    pub(super) fn new(size: Size) -> Self {
        Self { size, cells: vec![None; size.cells()], cursor: Some(0), typing: Typing::Nothing }
    }

    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(Option::is_none) && !matches!(self.typing, Typing::FirstDigit(_))
    }

    pub fn has(&self, tile: u8) -> bool {
        self.cells.contains(&Some(tile))
    }

    pub fn has_two_digit_tiles(&self) -> bool {
        self.is_tile(10)
    }

    fn is_tile(&self, number: u8) -> bool {
        usize::from(number) < self.size.cells()
    }

    /// The board, once the pad is full and no cell is being changed.
    pub fn board(&self) -> Option<Board> {
        if self.cursor.is_some() {
            return None;
        }
        let tiles: Vec<u8> = self.cells.iter().flatten().copied().collect();
        Board::new(self.size, &tiles).ok()
    }

    pub(super) fn select(&mut self, cell: usize) {
        self.end_number();
        if cell < self.cells.len() {
            self.cursor = Some(cell);
        }
    }

    pub(super) fn press(&mut self, tile: u8) {
        self.end_number();
        self.put(tile);
    }

    /// A tile that was entered elsewhere comes here, since the earlier cell was the mistake.
    fn put(&mut self, tile: u8) {
        let Some(cursor) = self.cursor else { return };
        match self.cells.iter().position(|it| *it == Some(tile)) {
            Some(earlier) => self.cells.swap(earlier, cursor),
            None if self.is_tile(tile) => self.cells[cursor] = Some(tile),
            None => return,
        }
        self.advance();
    }

    /// Goes on to the next empty cell. The last one fills itself.
    fn advance(&mut self) {
        let (count, from) = (self.cells.len(), self.cursor.unwrap_or(0));
        let in_turn = (from..count).chain(0..from);
        let empty: Vec<usize> = in_turn.filter(|&cell| self.cells[cell].is_none()).collect();
        self.cursor = empty.first().copied();
        if let [last] = empty[..] {
            self.cells[last] = (0..count as u8).find(|&tile| !self.has(tile));
            self.cursor = None;
        }
    }

    /// Any key but a digit ends a number. A space is the gap, unless it is needed for that.
    pub(super) fn type_key(&mut self, key: char) {
        if let Some(digit) = key.to_digit(10) {
            return self.type_digit(digit as u8);
        }
        let ends_number = self.has_two_digit_tiles() && self.typing != Typing::Nothing;
        self.end_number();
        if key == ' ' && !ends_number {
            self.put(0);
        }
    }

    fn type_digit(&mut self, digit: u8) {
        let number = match self.typing {
            Typing::FirstDigit(first) if self.is_tile(10 * first + digit) => 10 * first + digit,
            _ => {
                self.end_number();
                digit
            }
        };
        let may_go_on = (1..10).contains(&number) && self.is_tile(10 * number);
        if may_go_on && self.cursor.is_some() {
            self.typing = Typing::FirstDigit(number);
        } else {
            self.put(number);
            self.typing = Typing::WholeNumber;
        }
    }

    fn end_number(&mut self) {
        if let Typing::FirstDigit(tile) = std::mem::replace(&mut self.typing, Typing::Nothing) {
            self.put(tile);
        }
    }

    /// Takes back a first digit, or the tile at the cursor, or else the nearest before it.
    pub(super) fn erase(&mut self) {
        if let Typing::FirstDigit(_) = std::mem::replace(&mut self.typing, Typing::Nothing) {
            return;
        }
        let count = self.cells.len();
        let after = self.cursor.map_or(count, |cursor| cursor + 1);
        let mut backwards = (after..count).chain(0..after).rev();
        if let Some(cell) = backwards.find(|&cell| self.cells[cell].is_some()) {
            (self.cells[cell], self.cursor) = (None, Some(cell));
        }
    }

    /// The rows, the columns and then the cells, with nothing between the commas for an empty one.
    pub(super) fn write_memo(&self, key: &str, pairs: &mut Pairs) {
        let cell = |cell: &Option<u8>| cell.map_or(",".into(), |tile| format!(",{tile}"));
        let cells: String = self.cells.iter().map(cell).collect();
        pairs.push(key, format!("{},{}{cells}", self.size.rows(), self.size.cols()));
        if let Some(cursor) = self.cursor {
            pairs.push(&format!("{key}-cursor"), cursor.to_string());
        }
    }

    pub(super) fn from_memo(key: &str, pairs: &Pairs) -> Option<Self> {
        let mut numbers = pairs.get(key)?.split(',').map(|it| it.parse::<u8>().ok());
        let mut pad = Self::new(Size::new(numbers.next()??.into(), numbers.next()??.into()).ok()?);
        for (cell, tile) in numbers.take(pad.cells.len()).enumerate() {
            pad.cells[cell] = tile.filter(|&tile| pad.is_tile(tile) && !pad.has(tile));
        }
        match pairs.number(&format!("{key}-cursor")) {
            Some(cursor) if cursor < pad.cells.len() => pad.cursor = Some(cursor),
            _ => pad.advance(),
        }
        Some(pad)
    }
}
