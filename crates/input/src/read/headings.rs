//! What the heading of a table's column says that it holds. Only its cells can prove it.

use super::scan::Role;

// Each list is of words with spaces between them.
const ID_WORDS: &str = "name student id case email 姓名 学生 学号 编号 邮箱 电子邮件";
/// They name the row only where no other column does.
const LESSER_IDS: &str = "roll login user who 账号 昵称 名字";
/// A quiz's export has columns that only look like a student's id.
const NOT_IDS: &str = "section course class group team partner quiz assignment points feedback answer \
    答案 作答 课程";
/// Unlike a name, no two students share one of these.
const UNIQUE_IDS: &str = "id email roll login user username number 学号 编号 账号";
const RUNNING_NUMBERS: &str = "序号 # no no. nr index row line";
/// What a quiz tool or a teacher notes beside an answer.
const DETAILS: &str = "time timestamp date started submitted completed duration attempt status state \
    score grade points section class group seat note comment feedback \
    时间 日期 来源 班级 专业 学院 成绩 得分 分数 总分 备注 状态";
const BOARD_WORDS: &str = "board puzzle tiles state 布局 棋盘 状态 题目";
const TIMES: &str = "time date started 时间 日期";
const ANSWER_WORDS: &str = "move response answer solution path 作答 答案 移动 解法 路径 步骤";
/// Words that are usual in a column's name, and say nothing of what it holds.
const OTHER_TITLE_WORDS: &str = "first last full your address sis code moves output question q nom \
    nombre start goal 提交码 题目 输出 序号";
/// They mark the teacher's own answer.
const KEY_WORDS: &str = "right correct expected model key reference optimal shortest feedback \
    正确 参考 标准 最优 最短";
/// They mark what a student handed in. "Answer" or "Solution" alone may as well be the teacher's.
const HANDED_IN_WORDS: &str = "response your student submission 作答 学生 你的 提交";
const ASKING_WORDS: &str = "give write enter paste type find 请 写出 给出 填写 什么 如何";

/// Each is a whole heading, as Moodle has it in other languages.
const NAME_TITLES: [&str; 8] =
    ["姓", "名", "姓氏", "名字", "nom", "nom de famille", "prénom", "adresse de courriel"];

/// A heading's text, trimmed and in lower case.
pub struct Heading(String);

impl Heading {
    pub fn new(text: &str) -> Self {
        Self(text.trim().chars().take(200).map(|it| it.to_ascii_lowercase()).collect())
    }

    /// A title or a question is a sentence, and a column's name is a few words.
    pub fn is_short(&self) -> bool {
        self.0.split_whitespace().count() <= 3 && self.0.chars().count() <= 24
    }

    /// Whether it is what the students were asked. Quiz tools put a number before that: `3、`, `12:`.
    fn is_question(&self) -> bool {
        let unnumbered = self.0.trim_start_matches(|it: char| it.is_ascii_digit());
        let is_numbered = unnumbered.len() < self.0.len() && unnumbered.starts_with(['、', ':']);
        let chinese = self.0.chars().filter(|&it| it > '\u{2e80}').count();
        !self.is_short()
            || chinese > 8
            || is_numbered
            || self.0.contains(['?', '？'])
            || self.has_word(ASKING_WORDS)
    }

    /// Whether it has only words that columns are named by, as "Last name" has and "Student A" has not.
    pub fn is_usual_title(&self) -> bool {
        let lists = [
            ID_WORDS,
            LESSER_IDS,
            UNIQUE_IDS,
            DETAILS,
            OTHER_TITLE_WORDS,
            ANSWER_WORDS,
            BOARD_WORDS,
        ];
        let is_known = |word: &str| {
            let mut known = lists.iter().flat_map(|list| list.split(' '));
            known.any(|it| if it.is_ascii() { word == it } else { word.contains(it) })
        };
        let mut words = self.0.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty());
        // "Student 1" and "学生甲" are students, where "Response 1" is a column.
        let is_student = self.0.contains('@')
            || self.has_word("student case user 学生")
                && (self.0.contains(char::is_numeric) || self.0.chars().count() == 3);
        !is_student && words.next().is_some_and(is_known) && words.all(is_known)
    }

    pub fn is(&self, word: &str) -> bool {
        self.0 == word
    }

    fn is_one_of(&self, list: &str) -> bool {
        list.split(' ').any(|word| self.is(word))
    }

    /// The first of the list that it holds, even inside a longer word.
    fn stem(&self, list: &'static str) -> Option<&'static str> {
        list.split(' ').find(|stem| self.0.contains(stem))
    }

    /// The first of the list that it has as a whole word. Chinese has no spaces to show that.
    fn word(&self, list: &'static str) -> Option<&'static str> {
        let words = || self.0.split(|symbol: char| !symbol.is_ascii_alphabetic());
        let is_word = |it| words().any(|word| word == it || it == "name" && word.ends_with(it));
        list.split(' ').find(|&it| if it.is_ascii() { is_word(it) } else { self.0.contains(it) })
    }

    fn has_word(&self, list: &'static str) -> bool {
        self.word(list).is_some()
    }

    /// The word by which it names a student or a case. A form may ask "What is your name?".
    pub fn id_word(&self) -> Option<&'static str> {
        let asks_for_answer = !self.is_short() && self.answer_word().is_some();
        if self.0.chars().count() > 40 || self.has_word(NOT_IDS) || asks_for_answer {
            return None;
        }
        self.word(ID_WORDS).or(NAME_TITLES.contains(&self.0.as_str()).then_some("name"))
    }

    pub fn lesser_id_word(&self) -> Option<&'static str> {
        if self.is_short() { self.word(LESSER_IDS) } else { None }
    }

    pub fn names_a_unique_id(&self) -> bool {
        self.has_word(UNIQUE_IDS)
    }

    pub fn is_running_number(&self) -> bool {
        self.is_one_of(RUNNING_NUMBERS)
    }

    pub fn is_attempt(&self) -> bool {
        self.is_short() && self.has_word("attempt 次数 尝试")
    }

    /// A time, a score, a class or the like.
    pub fn is_detail(&self) -> bool {
        self.is_short() && self.has_word(DETAILS) && self.answer_word().is_none()
    }

    pub fn answer_word(&self) -> Option<&'static str> {
        self.stem(ANSWER_WORDS)
    }

    pub fn says_handed_in(&self) -> bool {
        self.is_question() || self.has_word(HANDED_IN_WORDS)
    }

    pub fn is_bare_solution(&self) -> bool {
        self.is("solution") || self.is("答案")
    }

    pub fn is_key(&self) -> bool {
        self.has_word(KEY_WORDS) && !self.says_handed_in()
    }

    /// Moodle's "Question 1", which repeats the question's text in each row.
    pub fn is_question_text(&self) -> bool {
        self.is_short() && self.has_word("question 试题 题干")
    }

    /// Whether it names the start or the goal in so many words.
    pub fn role(&self) -> Option<Role> {
        let is_other = self.stem(TIMES).is_some() || self.0.contains("path") || self.is_key();
        if self.is_short() && !is_other { Role::of(&self.0) } else { None }
    }

    /// How well it names a board without saying which: 2 for "board", 1 for "my board".
    pub fn names_a_board(&self) -> u8 {
        if self.is_one_of(BOARD_WORDS) {
            2
        } else if self.is_short() && self.stem(BOARD_WORDS).is_some() && self.role().is_none() {
            1
        } else {
            0
        }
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
