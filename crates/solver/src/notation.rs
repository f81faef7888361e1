//! The one exact way to write a board: `283104765` on 3×3, and `4,1,2/5,0,3` otherwise.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::{Board, Error, Size};

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows(), self.cols())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, tile) in self.cells().iter().enumerate() {
            if cell > 0 && self.size() != Size::THREE {
                f.write_char(if cell % self.size().cols() == 0 { '/' } else { ',' })?;
            }
            write!(f, "{tile}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if text.len() == 9 && text.bytes().all(|byte| byte.is_ascii_digit()) {
            let cells: Vec<u8> = text.bytes().map(|digit| digit - b'0').collect();
            return Self::new(Size::THREE, &cells);
        }
        let mut cells = Vec::new();
        let mut cols = None;
        for row in text.split('/') {
            let before = cells.len();
            for tile in row.split(',') {
                cells.push(tile.parse().map_err(|_| Error::Notation)?);
            }
            let width = cells.len() - before;
            if *cols.get_or_insert(width) != width {
                return Err(Error::Notation);
            }
        }
        let cols = cols.ok_or(Error::Notation)?;
        Self::new(Size::new(cells.len() / cols, cols)?, &cells)
    }
}
