//! From rows of cells to boards: the size line, the shape, and the check of the tiles.

use jiugong_solver::{Board, Size};

use super::row::{Cell, Chunk, Content, Row};
use crate::refusal::{Refusal, excerpt};

/// The boards in one section, with or without a size line.
pub fn boards(rows: &[&Row], hint: Option<Size>) -> Result<Vec<Board>, Refusal> {
    let plain = match one_or_two(rows, hint) {
        Ok(boards) => return Ok(boards),
        Err(refusal) => refusal,
    };
    if let Some(board) = under_counts(rows, hint).or_else(|| under_indices(rows)) {
        return Ok(board);
    }
    let [first, second, ..] = rows else { return Err(plain) };
    let Some(said) = first.as_size() else { return Err(plain) };
    // A first row as wide as the second is more likely a row with a mistake in it.
    let is_surely_size = first.filled().count() != second.filled().count();
    match one_or_two(&rows[1..], Size::new(said.0, said.1).ok()) {
        Ok(boards) if (boards[0].size().rows(), boards[0].size().cols()) == said => Ok(boards),
        Ok(boards) if is_surely_size => {
            let says = match first.chunks.iter().flat_map(|chunk| &chunk.text).count() {
                1 => said.0.to_string(),
                _ => format!("{}×{}", said.0, said.1),
            };
            Err(Refusal::SizeLineDisagrees { says, size: boards[0].size() })
        }
        Err(refusal) if is_surely_size && first.cells.len() != 2 => Err(refusal),
        _ => Err(plain),
    }
}

/// Above a grid may stand a number of cases or of tiles, and the index of a blank: `8`, `-1`.
fn under_counts(rows: &[&Row], hint: Option<Size>) -> Option<Vec<Board>> {
    (1..rows.len().min(4)).find_map(|above| {
        let boards = one_or_two(&rows[above..], hint).ok()?;
        let size = boards[0].size();
        let values = || {
            rows[..above].iter().flat_map(|row| row.written()).map(|it| number(&it.as_one_cell()))
        };
        let counts = [1, size.cells() - 1, size.cells()];
        let is_count = |value: Option<usize>| value.is_some_and(|it| counts.contains(&it));
        let is_small = |value: Option<usize>| value.is_some_and(|it| it <= size.cells());
        // As many numbers as a row has are likelier a row with a mistake in it.
        let are_few = rows[..above].iter().all(|row| row.written().count() < size.cols());
        (are_few && values().any(is_count) && values().all(is_small)).then_some(boards)
    })
}

/// The columns may be numbered, and the rows too, as a data frame's are.
fn under_indices(rows: &[&Row]) -> Option<Vec<Board>> {
    let counts_up = |cells: Vec<&Cell>| {
        (0..2).any(|from| cells.iter().zip(from..).all(|(cell, at)| number(cell) == Some(at)))
    };
    let (top, rest) = rows.split_first().filter(|(top, _)| counts_up(top.filled().collect()))?;
    let mut rest = without_margins(rest);
    let cols = top.filled().count();
    if rest.iter().all(|row| row.cells.len() == cols + 1)
        && counts_up(rest.iter().map(|row| &row.cells[0]).collect())
    {
        rest.iter_mut().for_each(|row| drop(row.cells.remove(0)));
    }
    let board = grid(rest).ok().filter(|it| (it.size().rows(), it.size().cols()) == (cols, cols));
    Some(vec![board?])
}

/// Two boards show themselves by having most tiles twice.
fn one_or_two(rows: &[&Row], hint: Option<Size>) -> Result<Vec<Board>, Refusal> {
    let single = match one_board(rows, hint) {
        Ok(board) => return Ok(vec![board]),
        Err(refusal) => refusal,
    };
    let mut times = [0usize; 101];
    for cell in rows.iter().flat_map(|row| row.filled()) {
        times[number(cell).unwrap_or_default().min(100)] += 1;
    }
    let (total, variety) = (times.iter().sum::<usize>(), times.iter().filter(|&&n| n > 0).count());
    let is_oversize = times[100] > 2;
    if variety < 4 || 2 * total < 3 * variety || is_oversize {
        return Err(single);
    }
    if 2 * total >= 5 * variety {
        return Err(Refusal::TooManyBoards);
    }
    let mut first_refusal = None;
    for [first, second] in halves(rows) {
        let read = |rows: &[Row], hint| one_sized_board(&rows.iter().collect::<Vec<_>>(), hint);
        match read(&first, hint).and_then(|a| Ok(vec![a, read(&second, Some(a.size()))?])) {
            Ok(boards) => return Ok(boards),
            Err(refusal) => first_refusal.get_or_insert(refusal),
        };
    }
    Err(first_refusal.unwrap_or(single))
}

/// One board, which may have a size line that agrees with it.
fn one_sized_board(rows: &[&Row], hint: Option<Size>) -> Result<Board, Refusal> {
    one_board(rows, hint).or_else(|refusal| {
        let below_size_line = || {
            let (height, width) = rows.first()?.as_size()?;
            let size = Size::new(height, width).ok()?;
            one_board(&rows[1..], Some(size)).ok().filter(|board| board.size() == size)
        };
        below_size_line().ok_or(refusal)
    })
}

/// The ways to cut rows in two: across the middle, at an empty line, or down the middle.
fn halves(rows: &[&Row]) -> Vec<[Vec<Row>; 2]> {
    let owned = |rows: &[&Row]| rows.iter().map(|&row| row.clone()).collect::<Vec<Row>>();
    let middle = rows.len().is_multiple_of(2).then_some(rows.len() / 2);
    let gap = (1..rows.len()).find(|&at| rows[at].line > rows[at - 1].line + 1);
    let mut ways: Vec<_> =
        middle.into_iter().chain(gap).map(|at| [owned(&rows[..at]), owned(&rows[at..])]).collect();

    let rows = without_margins(rows);
    if rows.iter().all(|row| row.cells.len() == rows[0].cells.len() && row.cells.len() % 2 == 0) {
        let (mut left, mut right) = (Vec::new(), Vec::new());
        for mut row in rows {
            let part = |cells| Row { cells, line: row.line, ..Row::default() };
            right.push(part(row.cells.split_off(row.cells.len() / 2)));
            left.push(part(row.cells));
        }
        ways.push([left, right]);
    }
    ways
}

/// Drops the columns that are empty in every row: borders, and delimiters that end a line.
fn without_margins(rows: &[&Row]) -> Vec<Row> {
    let mut is_used = Vec::new();
    for (col, cell) in rows.iter().flat_map(|row| row.cells.iter().enumerate()) {
        is_used.resize(is_used.len().max(col + 1), false);
        is_used[col] |= cell.content != Content::Empty;
    }
    let trim = |&row: &&Row| {
        let mut row = row.clone();
        let mut is_used = is_used.iter();
        row.cells.retain(|_| is_used.next() == Some(&true));
        row
    };
    rows.iter().map(trim).collect()
}

fn one_board(rows: &[&Row], hint: Option<Size>) -> Result<Board, Refusal> {
    for row in rows {
        for cell in &row.cells {
            if let Content::Stray(symbol, at) = cell.content {
                return Err(Refusal::UnknownSymbol { symbol, line: row.line, column: at + 1 });
            }
        }
    }
    let is_column = rows.iter().all(|row| row.written().count() == 1 && row.cells.len() <= 2)
        && rows.iter().filter(|row| row.filled().count() == 1).count() > 3;
    match rows {
        [] => Err(Refusal::NoBoard),
        [row] => flat(&row.cells, hint),
        _ if is_column => {
            let chunks = rows.iter().flat_map(|row| row.written());
            flat(&chunks.map(Chunk::as_one_cell).collect::<Vec<_>>(), hint)
        }
        _ => grid(without_margins(rows)),
    }
}

/// A board with no rows marked.
fn flat(cells: &[Cell], hint: Option<Size>) -> Result<Board, Refusal> {
    let empties = cells.iter().filter(|cell| cell.content == Content::Empty).count();
    let has_blank =
        cells.iter().any(|cell| number(cell) == Some(0) && cell.content != Content::Empty);
    let has_highest = cells.iter().any(|cell| number(cell) == Some(cells.len() - empties));
    let keep_empty = empties == 1 && !has_blank && !(has_highest && is_square(cells.len() - 1));
    let cells: Vec<&Cell> =
        cells.iter().filter(|cell| keep_empty || cell.content != Content::Empty).collect();

    let count = cells.len();
    let side = count.isqrt();
    if let Some(size) = hint.filter(|size| size.cells() == count && !is_square(count)) {
        return checked(size, &cells);
    }
    if count > 1 && is_square(count) {
        return checked(size(side, side)?, &cells);
    }
    // Lines may have been joined, and the size line with them.
    if count > 2
        && is_square(count - 1)
        && number(cells[0]) == Some(side)
        && let Ok(board) = checked(size(side, side)?, &cells[1..])
    {
        return Ok(board);
    }
    if !has_blank && count > 3 && is_square(count + 1) {
        return Err(Refusal::BlankMissing);
    }
    let shapes = (2..=10).filter_map(|rows| Size::new(rows, count / rows).ok());
    let shapes: Vec<Size> = shapes.filter(|size| checked(*size, &cells).is_ok()).collect();
    Err(if shapes.is_empty() { Refusal::WrongCount(count) } else { Refusal::ShapeUnknown(shapes) })
}

fn grid(mut rows: Vec<Row>) -> Result<Board, Refusal> {
    let share = |width: usize| rows.iter().take(12).filter(|row| row.cells.len() == width).count();
    let widths = rows.iter().take(12).map(|row| row.cells.len());
    let cols = widths.max_by_key(|&width| (share(width), width)).unwrap_or_default();
    if let Some(uneven) = rows.iter().position(|row| row.cells.len() != cols) {
        let found = rows[uneven].cells.len();
        let col = unwritten_blank(&rows, uneven, cols);
        let col = col.ok_or(Refusal::UnevenRow { row: uneven + 1, found, expected: cols })?;
        rows[uneven].cells.insert(col, Cell { content: Content::Blank, span: 0..0 });
    }
    let cells: Vec<&Cell> = rows.iter().flat_map(|row| &row.cells).collect();
    checked(size(rows.len(), cols)?, &cells)
}

/// The column in which the short row has only spaces, if its tiles line up with the others.
fn unwritten_blank(rows: &[Row], short: usize, cols: usize) -> Option<usize> {
    let others = || rows[..short].iter().chain(&rows[short + 1..]);
    let cells = &rows[short].cells;
    let has_blank = rows.iter().flat_map(|row| &row.cells).any(|cell| number(cell) == Some(0));
    if has_blank
        || cols > 10
        || cells.len() + 1 != cols
        || others().any(|row| row.cells.len() != cols)
    {
        return None;
    }
    let lines_up = |cell: &Cell, col: usize| {
        let overlaps =
            |other: &Cell| cell.span.start < other.span.end && other.span.start < cell.span.end;
        others().any(|row| overlaps(&row.cells[col]))
    };
    let fits = |&gap: &usize| {
        (0..cols).filter(|&col| col != gap).zip(cells).all(|(col, cell)| lines_up(cell, col))
    };
    let gap = super::only((0..cols).filter(fits))?;
    // `7 8` may be `7 8 _`, or `_ 7 8` after a web page or an editor took its spaces away.
    (gap + 1 < cols || rows.iter().any(|row| row.keeps_spacing)).then_some(gap)
}

fn is_square(count: usize) -> bool {
    count.isqrt().pow(2) == count
}

fn size(rows: usize, cols: usize) -> Result<Size, Refusal> {
    Size::new(rows, cols).map_err(|_| Refusal::SizeOutOfRange { rows, cols })
}

/// 0 for the blank. `None` if it is no number, or too large a one.
fn number(cell: &Cell) -> Option<usize> {
    match &cell.content {
        Content::Tile(digits) => digits.parse().ok(),
        Content::Blank | Content::Empty => Some(0),
        Content::Stray(..) => None,
    }
}

/// The board, or what is wrong with its tiles.
fn checked(size: Size, cells: &[&Cell]) -> Result<Board, Refusal> {
    // With no other blank, the highest number is the blank.
    let has_blank = cells.iter().any(|cell| number(cell) == Some(0));
    let mut tiles = Vec::new();
    for cell in cells {
        tiles.push(match (number(cell), &cell.content) {
            (Some(tile), _) if tile < size.cells() => tile as u8,
            (Some(tile), _) if tile == size.cells() && !has_blank => 0,
            (_, Content::Tile(digits)) => {
                return Err(Refusal::NotATile { number: excerpt(digits), size });
            }
            _ => return Err(Refusal::NoBoard),
        });
    }
    Board::new(size, &tiles).map_err(|_| {
        let times = |tile: u8| tiles.iter().filter(|&&other| other == tile).count();
        let all = || 0..size.cells() as u8;
        match (all().find(|&tile| times(tile) > 1), all().find(|&tile| times(tile) == 0)) {
            (Some(tile), Some(missing)) => Refusal::Repeated { tile, times: times(tile), missing },
            _ => Refusal::WrongCount(tiles.len()),
        }
    })
}
