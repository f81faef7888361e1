//! The boards that a program printed as it went: one a line, or a grid each.

use jiugong_solver::{Board, Size};

use crate::refusal::Refusal;

pub struct Sequence {
    size: Size,
    line: usize,
    /// Lines that make no board yet, and the number of the first.
    pending: String,
    pending_from: usize,
    /// A `Board` has room for 100 cells, and a sequence can have a million boards.
    cells: Vec<u8>,
}

impl Sequence {
    pub fn new(size: Size) -> Self {
        Self { size, line: 0, pending: String::new(), pending_from: 0, cells: Vec::new() }
    }

    pub fn get(&self, index: usize) -> Option<Board> {
        Board::new(self.size, self.cells.chunks(self.size.cells()).nth(index)?).ok()
    }

    pub fn push(&mut self, line: &str) -> Result<(), Refusal> {
        self.line += 1;
        if let Some(boards) = self.on_one_line(line)? {
            self.finish_pending()?;
            boards.iter().for_each(|board| self.cells.extend(board.cells()));
            return Ok(());
        }
        if self.pending.is_empty() {
            self.pending_from = self.line;
        }
        if !line.trim().is_empty() {
            self.pending += &format!("{line}\n");
        }
        match self.read(&self.pending) {
            Ok(board) => {
                self.cells.extend(board.cells());
                self.pending.clear();
            }
            Err(_) if self.pending.lines().count() > 2 * self.size.rows() + 4 => {
                self.finish_pending()?;
            }
            Err(_) => {}
        }
        Ok(())
    }

    pub fn finish(&mut self) -> Result<(), Refusal> {
        self.finish_pending()?;
        if self.cells.is_empty() { Err(Refusal::NoBoard) } else { Ok(()) }
    }

    /// `None` if the line may be part of a grid, or holds no board.
    fn on_one_line(&self, line: &str) -> Result<Option<Vec<Board>>, Refusal> {
        // The digits after a decimal point are no board.
        let words = line.split(|symbol: char| !symbol.is_ascii_digit() && symbol != '.');
        let words = words.map(|word| word.trim_end_matches('.')).filter(|word| !word.contains('.'));
        let compact: Vec<&str> =
            words.filter(|word| word.len() == 9 && self.size == Size::THREE).collect();
        // Further down, a second board on a line could as well be the first one's parent.
        let is_list = self.cells.is_empty() && compact.len() > 2;
        if compact.len() > 1 && !is_list {
            return Err(Refusal::SeveralOnALine.at_line(self.line));
        }
        if compact.is_empty() {
            return Ok(self.read(line).ok().map(|board| vec![board]));
        }
        let boards: Result<_, _> = compact.into_iter().map(|word| self.read(word)).collect();
        boards.map(Some).map_err(|refusal| refusal.at_line(self.line))
    }

    /// What is left over may be a title or a total, but nothing like a board or a row of one.
    fn finish_pending(&mut self) -> Result<(), Refusal> {
        let pending = std::mem::take(&mut self.pending);
        let is_like_tiles = |line: &str| {
            let variety = ('0'..='9').filter(|&digit| line.contains(digit)).count();
            let has_words = line.chars().any(char::is_alphabetic);
            variety
                >= if has_words { (self.size.cells() - 2).min(7) } else { self.size.cols().min(3) }
        };
        match self.read(&pending) {
            Err(refusal) if pending.lines().any(is_like_tiles) => {
                Err(refusal.at_line(self.pending_from))
            }
            _ => Ok(()),
        }
    }

    fn read(&self, text: &str) -> Result<Board, Refusal> {
        match super::boards(text, Some(self.size))? {
            (board, _) if board.size() != self.size => {
                Err(Refusal::OtherSize(board.size(), self.size))
            }
            (board, None) => Ok(board),
            _ => Err(Refusal::SeveralOnALine),
        }
    }
}
