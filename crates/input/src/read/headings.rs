//! What the heading of a table's column says that it holds. Only its cells can prove it.

use super::scan::Role;

const ID_WORDS: [&str; 5] = ["name", "student", "id", "case", "email"];
const CHINESE_IDS: [&str; 5] = ["姓名", "学生", "学号", "编号", "序号"];
/// They name the row only where no other column does.
const LESSER_IDS: [&str; 7] = ["roll", "login", "user", "who", "账号", "昵称", "名字"];
/// A quiz's export has columns that only look like a student's id.
const NOT_IDS: [&str; 7] = ["section", "course", "quiz", "points", "feedback", "答案", "作答"];

const BOARD_WORDS: [&str; 8] =
    ["board", "puzzle", "tiles", "state", "布局", "棋盘", "状态", "题目"];
const TIMES: [&str; 5] = ["time", "date", "started", "时间", "日期"];

const ANSWER_WORDS: [&str; 11] = [
    "move", "response", "answer", "solution", "path", "作答", "答案", "移动", "解法", "路径",
    "步骤",
];
/// The teacher's own answer, which every row repeats.
const KEY_WORDS: [&str; 9] =
    ["right", "correct", "expected", "model", "key", "正确", "参考", "标准", "feedback"];

/// In lower case.
pub struct Heading(String);

impl Heading {
    pub fn new(text: &str) -> Self {
        Self(text.trim().chars().take(200).map(|it| it.to_ascii_lowercase()).collect())
    }

    /// A title or a question is a sentence, and a column's name is a few words.
    pub fn is_short(&self) -> bool {
        self.0.split_whitespace().count() <= 3 && self.0.chars().count() <= 24
    }

    pub fn is(&self, word: &str) -> bool {
        self.0 == word
    }

    fn has(&self, words: &[&'static str]) -> Option<&'static str> {
        words.iter().copied().find(|word| self.0.contains(word))
    }

    fn has_whole(&self, wanted: &[&'static str]) -> Option<&'static str> {
        let words = || self.0.split(|symbol: char| !symbol.is_ascii_alphabetic());
        wanted.iter().copied().find(|&it| match it.is_ascii() {
            true => words().any(|word| word == it || it == "name" && word.ends_with(it)),
            false => self.0.contains(it),
        })
    }

    /// The word by which it names a student or a case. A form may ask "What is your name?".
    pub fn id_word(&self) -> Option<&'static str> {
        let word = self.has_whole(&ID_WORDS).or(self.has_whole(&CHINESE_IDS));
        word.filter(|_| self.0.chars().count() <= 40 && self.has(&NOT_IDS).is_none())
            .filter(|_| self.is_short() || self.answer_word().is_none())
    }

    pub fn lesser_id_word(&self) -> Option<&'static str> {
        self.has_whole(&LESSER_IDS).filter(|_| self.is_short())
    }

    pub fn answer_word(&self) -> Option<&'static str> {
        self.has(&ANSWER_WORDS)
    }

    pub fn is_key(&self) -> bool {
        self.is_short() && self.has_whole(&KEY_WORDS).is_some()
    }

    /// Whether it names the start or the goal in so many words.
    pub fn role(&self) -> Option<Role> {
        let is_other = self.has(&TIMES).is_some() || self.0.contains("path") || self.is_key();
        Role::of(&self.0).filter(|_| self.is_short() && !is_other)
    }

    /// How well it names a board without saying which: 2 for "board", 1 for "my board".
    pub fn names_a_board(&self) -> u8 {
        let is_near = self.is_short() && self.has(&BOARD_WORDS).is_some() && self.role().is_none();
        u8::from(is_near) + u8::from(BOARD_WORDS.contains(&self.0.as_str()))
    }
}

/// The columns of the start and the goal, among those that `may_be` one.
pub fn board_columns(headings: &[Heading], may_be: &dyn Fn(usize) -> bool) -> [Option<usize>; 2] {
    let columns = || (0..headings.len()).filter(|&at| may_be(at));
    let with_role = |role| columns().find(|&at| headings[at].role() == Some(role));
    let unnamed = columns().rev().max_by_key(|&at| headings[at].names_a_board());
    let unnamed = unnamed.filter(|&at| headings[at].names_a_board() > 0);
    [with_role(Role::Start).or(unnamed), with_role(Role::Goal)]
}

/// A row's id, from the cells of these columns.
pub fn id_of(cells: &[String], columns: &[usize]) -> Option<String> {
    let parts = columns.iter().filter_map(|&at| cells.get(at)).map(|cell| cell.trim());
    let parts: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
    (!columns.is_empty()).then(|| parts.join(" "))
}
