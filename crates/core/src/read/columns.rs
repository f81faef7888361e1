//! The header and rows of a CSV file or a pasted table.

use csv_core::{ReadFieldResult, ReaderBuilder};
use jiugong_solver::Board;

use super::batch::Entry;
use super::characters::is_invisible;
use super::scan::Role;
use crate::refusal::Refusal;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Start,
    Goal,
    Moves,
}

/// Best first, where several columns could be the one.
const NAMES: [(Kind, &[&str]); 2] = [
    (
        Kind::Moves,
        &[
            "moves", "response", "answer", "solution", "path", "move", "作答", "答案", "移动",
            "解法", "路径", "步骤",
        ],
    ),
    (Kind::Start, &["board", "puzzle", "tiles", "state", "布局", "棋盘", "状态", "题目"]),
];
const ID_WORDS: [&str; 5] = ["name", "student", "id", "case", "email"];
const CHINESE_IDS: [&str; 5] = ["姓名", "学生", "学号", "编号", "序号"];
/// A quiz's export has columns such as "Started on" and "Right answer", which only look like ours.
const NEVER: [&str; 10] =
    ["time", "date", "started", "right", "correct", "时间", "日期", "正确", "参考", "标准"];

#[derive(PartialEq)]
pub struct Columns {
    delimiter: u8,
    width: usize,
    /// Each kind's column.
    places: [Option<usize>; 3],
    /// Those that say whose row it is.
    ids: Vec<usize>,
}

impl Columns {
    /// A header names a start or moves, and holds no board.
    pub fn from_header(line: &str) -> Option<Self> {
        let digits = |text: &str| text.bytes().filter(u8::is_ascii_digit).count();
        super::check_length(line).ok()?;
        let delimiter = [b'|', b';', b'\t', b',']
            .into_iter()
            .max_by_key(|&delimiter| cells(line, delimiter).0.len())?;
        let names: Vec<String> =
            cells(line, delimiter).0.iter().map(|name| name.trim().to_ascii_lowercase()).collect();
        // Among several columns, some may be numbered: "Grade/10.00", "Response 1".
        let is_label = |name: &String| {
            digits(name) == 0 || digits(name) <= 4 && name.contains(char::is_alphabetic)
        };
        if digits(line) > 3 && !(names.len() > 3 && names.iter().all(is_label)) {
            return None;
        }

        // A title is a sentence; a column's name is a few words.
        let is_short =
            |name: &str| name.split_whitespace().count() <= 3 && name.chars().count() <= 24;
        let is_id = |name: &str| {
            let mut words = name.split(|symbol: char| !symbol.is_ascii_alphabetic());
            words.any(|word| ID_WORDS.contains(&word) || word.ends_with("name"))
                || CHINESE_IDS.iter().any(|word| name.contains(word))
        };
        let has_ids = names.iter().any(|name| is_short(name) && is_id(name));
        let mut places = [None; 3];
        let mut assign = |kind: Kind, fits: &dyn Fn(&str) -> bool| {
            let free = |at: &usize| {
                let name = &names[*at];
                // A form heads the answers with its whole question.
                (is_short(name) || has_ids && kind == Kind::Moves)
                    && !(is_short(name) && NEVER.iter().any(|word| name.contains(word)))
                    && !places.contains(&Some(*at))
                    && fits(name)
            };
            places[kind as usize] = places[kind as usize].or((0..names.len()).find(free));
        };
        if names.len() > 1 || names.iter().all(|name| name.split_whitespace().count() <= 2) {
            assign(Kind::Start, &|name| Role::of(name) == Some(Role::Start));
            assign(Kind::Goal, &|name| {
                Role::of(name) == Some(Role::Goal) && !name.contains("path")
            });
        }
        for (kind, words) in NAMES {
            words.iter().for_each(|word| assign(kind, &|name| name == *word));
        }
        if names.iter().filter(|name| !name.is_empty()).count() > 1 {
            for (kind, words) in NAMES {
                words.iter().for_each(|word| assign(kind, &|name| name.contains(word)));
            }
        }
        let is_spare = |at: &usize| !places.contains(&Some(*at)) && is_short(&names[*at]);
        let ids = (0..names.len()).filter(|at| is_spare(at) && is_id(&names[*at])).collect();
        let has_subject = places[Kind::Start as usize].or(places[Kind::Moves as usize]).is_some();
        has_subject.then_some(Self { delimiter, width: names.len(), places, ids })
    }

    /// `moves` alone on a line, above a list, is only that list's label.
    pub fn has_answers(&self) -> bool {
        self.width > 1 && self.places[Kind::Moves as usize].is_some()
    }

    /// False while a quoted cell is still open.
    pub fn is_whole_row(&self, row: &str) -> bool {
        !row.contains('"') || cells(row, self.delimiter).1
    }

    pub fn entry(&self, line: usize, row: &str, shared_start: Option<Board>) -> Entry {
        let (cells, _) = cells(row, self.delimiter);
        let cell = |kind: Kind| {
            self.places[kind as usize].map(|at| cells.get(at).map_or("", String::as_str))
        };
        let found =
            cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1);
        let only_boards =
            [Kind::Start, Kind::Goal].map(cell).iter().flatten().count() == self.width;
        let goal = cell(Kind::Goal).filter(|text| !text.trim().is_empty());
        // A "State" of "Finished" is no board.
        let start = cell(Kind::Start)
            .filter(|text| shared_start.is_none() || text.contains(char::is_numeric));
        let boards = match (start, shared_start) {
            // The commas of a board that was not quoted.
            _ if found > self.width && only_boards => {
                super::boards(row, None).map(|boards| match boards {
                    (first, Some(second)) if self.places[Kind::Goal as usize] == Some(0) => {
                        (second, Some(first))
                    }
                    boards => boards,
                })
            }
            _ if found > self.width => Err(Refusal::TooManyCells { found, expected: self.width }),
            (None, Some(start)) => super::puzzle(&start.to_string(), goal),
            (start, _) => super::puzzle(start.unwrap_or_default(), goal),
        };
        let ids: Vec<&str> =
            self.ids.iter().map(|&at| cells.get(at).map_or("", |it| it.trim())).collect();
        let id = (!ids.is_empty()).then(|| ids.join(" ").trim().into());
        Entry { line, id, boards, moves: cell(Kind::Moves).map(String::from) }
    }
}

/// A row's cells, and whether its last quote is closed.
fn cells(row: &str, delimiter: u8) -> (Vec<String>, bool) {
    let row: String = row.chars().filter(|&symbol| !is_invisible(symbol)).chain(['\n']).collect();
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let (mut input, mut output) = (row.as_bytes(), vec![0; row.len()]);
    let mut cells = Vec::new();
    loop {
        let (result, read, written) = reader.read_field(input, &mut output);
        input = &input[read..];
        cells.push(String::from_utf8_lossy(&output[..written]).into());
        if !matches!(result, ReadFieldResult::Field { record_end: false }) {
            return (cells, matches!(result, ReadFieldResult::Field { .. }));
        }
    }
}
