//! What a text says about its answer: how long it is, or that there is none.

use super::tokens::{Kind, Token, with_lookahead};

/// Each says "no solution" by itself.
const NO_SOLUTION: &str = "unsolv insolv insolub unreach impossib infeasib 无解";
/// So does one of `NEGATIONS` shortly before one of `SOLVING`.
const NEGATIONS: &str =
    "no not cannot t unable fail failed without 没有 无法 不能 不可 未能 未找到 找不到 不存在";
const SOLVING: &str = "solution solv path way route reach possible 解 路径 达 还原 复原";
/// "Solution not found", "solvable: false".
const NEGATIONS_AFTER: [&str; 8] =
    ["not found", "not exist", "t exist", "false", "no", "不存在", "失败", "否"];
/// A line that has one of these takes the claim back, only asks, or has given up.
const DOUBTS: &str = "if whether checking limit timeout depth cutoff within yet shorter shortest better optimal valid \
    深度 界限 是否 如果 若 超时 更短 最短 最优 还未 还没";

/// Each says "no solution" as a text's last line or, if it is short, as all of it.
const BARE_DENIALS: &str =
    "failure|failed|search failed|no|none|false|失败|搜索失败|是否有解:否|否";

const LENGTH_WORDS: [&str; 11] =
    ["length", "cost", "answer", "答案", "moves", "steps", "步数", "步长", "长度", "代价", "次数"];
const COST_WORDS: [&str; 7] = ["cost", "expense", "代价", "花费", "开销", "费用", "耗散"];
/// A depth is a length if it is the solution's, or if the text has no other answer.
const DEPTH_WORDS: [&str; 4] = ["depth", "深度", "level", "层"];
const OTHER_DEPTHS: [&str; 10] =
    ["max", "limit", "bound", "current", "averag", "最大", "界", "限", "当前", "平均"];
const SOLUTION_WORDS: [&str; 7] = ["solution", "solved", "goal", "success", "解", "成功", "目标"];
const OTHER_FIGURES: [&str; 17] = [
    "expan", "time", "max", "search", "list", "queue", "open", "limit", "bound", "explor", "搜索",
    "时间", "最大", "扩展", "迭代", "循环", "访问",
];

/// With one of these, a cost is not that of the path.
const OTHER_COSTS: [&str; 10] =
    ["memory", "space", "heuristic", "estimat", "initial", "内存", "空间", "启发", "估", "初始"];

/// A number that may be the answer's length.
#[derive(Clone, Copy)]
pub struct Length {
    pub value: usize,
    /// In bytes.
    pub at: usize,
    /// False for a number that stands alone, as in an online judge's format.
    pub is_labelled: bool,
}

#[derive(Default)]
pub struct Claims {
    /// Where each line begins that says that there is no solution.
    pub denials: Vec<usize>,
    /// Some denial has no figure on its line. A line with a figure may only mean "none so far".
    pub denies_outright: bool,
    /// Where `-1` stands as the answer or as its length.
    pub minus_one: Option<usize>,
    /// The text gives each direction a number: `1=up 2=down 3=left 4=right`.
    pub has_codes: bool,
    pub lengths: Vec<Length>,
    /// The numbers that are called a cost. Where each move costs 1, that is a length, so they may be
    /// among those too.
    pub costs: Vec<Length>,
    /// The numbers that are called a depth, with no word to say of what.
    pub depths: Vec<Length>,
}

impl Claims {
    pub fn read(text: &str) -> Self {
        let (mut claims, mut at) = (Self::default(), 0);
        for line in text.split('\n') {
            if line.len() < 1000 && line.contains(char::is_alphabetic) && denies(line) {
                claims.denials.push(at);
                claims.denies_outright |= !line.contains(|it: char| it.is_ascii_digit());
            }
            at += line.len() + 1;
        }
        let last_line = text.trim_end().rsplit('\n').next().unwrap_or_default();
        let last_words = last_line.trim_matches(|it: char| !it.is_alphanumeric());
        let is_all = text.trim() == last_line.trim() || last_words.chars().count() > 5;
        if is_all && BARE_DENIALS.split('|').any(|it| it.eq_ignore_ascii_case(last_words)) {
            claims.denials.push(text.trim_end().len() - last_line.len());
        }
        claims.read_figures(text);
        claims
    }

    fn read_figures(&mut self, text: &str) {
        let (mut label, mut previous) = (Label::default(), Kind::LineEnd);
        let (mut codes, mut may_be_bare) = (0, true);
        for [token, next, then] in with_lookahead(text) {
            let stands_first = matches!(previous, Kind::LineEnd | Kind::Colon) && !label.has_words;
            let is_labelled = label.is_length() && previous != Kind::Ordinal;
            let pair = [token.kind, then.kind];
            if next.text == "="
                && let [Kind::Moves, Kind::Number(_)] | [Kind::Number(_), Kind::Moves] = pair
            {
                codes += 1;
            }
            self.has_codes = codes == 4;
            let whole = token.text.strip_suffix(".0").unwrap_or(token.text).parse::<usize>();
            match (token.kind, whole) {
                (Kind::Word | Kind::Unit | Kind::Ordinal | Kind::Times | Kind::Verb, _) => {
                    label.add(&token, previous)
                }
                (Kind::Number(_) | Kind::Figure, Ok(value)) => {
                    let has_unit = (next.kind == Kind::Unit
                        || previous == Kind::Verb && next.text == "次")
                        && !label.is_other
                        && previous != Kind::Ordinal
                        && !then.has(&["left", "remain", "away"]);
                    let is_last = !matches!(next.kind, Kind::Number(_) | Kind::RightArrow)
                        && !token.touches(&next)
                        || matches!(next.kind, Kind::LineEnd | Kind::Stop);
                    if label.is_cost() && is_last && previous != Kind::Ordinal {
                        self.costs.push(Length { value, at: token.at, is_labelled: true });
                    }
                    if label.is_depth() && is_last && previous != Kind::Ordinal {
                        self.depths.push(Length { value, at: token.at, is_labelled: true });
                    }
                    let is_labelled = has_unit || is_labelled && is_last;
                    let is_bare = may_be_bare && stands_first && is_before_the_path(&next);
                    if is_labelled || is_bare {
                        self.lengths.push(Length { value, at: token.at, is_labelled });
                        may_be_bare &= is_labelled;
                    }
                }
                (Kind::Figure, _) if token.text == "-1" && (stands_first || is_labelled) => {
                    self.minus_one = Some(token.at);
                }
                (Kind::Moves, _) => may_be_bare = false,
                _ => {}
            }
            if matches!(token.kind, Kind::Number(_) | Kind::Figure | Kind::LineEnd | Kind::Moves) {
                label = Label::default();
            }
            previous = token.kind;
        }
    }
}

/// The words since the last number.
#[derive(Default)]
struct Label {
    has_words: bool,
    names_length: bool,
    names_cost: bool,
    names_other_cost: bool,
    names_depth: bool,
    names_other_depth: bool,
    names_solution: bool,
    names_nodes: bool,
    is_other: bool,
}

impl Label {
    fn add(&mut self, token: &Token, previous: Kind) {
        self.has_words |= token.kind != Kind::Verb && !token.names_the_path();
        // 移动次数 comes as a verb, 次 and 数.
        self.names_length |=
            token.has(&LENGTH_WORDS) || previous == Kind::Verb && token.text == "次";
        self.names_cost |= token.has(&COST_WORDS);
        self.names_other_cost |= token.has(&OTHER_COSTS);
        self.names_depth |= token.has(&DEPTH_WORDS);
        self.names_other_depth |= token.has(&OTHER_DEPTHS);
        self.names_solution |= token.has(&SOLUTION_WORDS);
        self.names_nodes |= token.has(&["node", "节点", "结点"]);
        self.is_other |= token.has(&OTHER_FIGURES);
    }

    fn is_cost(&self) -> bool {
        self.names_cost && !self.names_other_cost && !self.names_nodes && !self.is_other
    }

    fn is_depth(&self) -> bool {
        self.names_depth && !self.names_other_depth && !self.names_nodes
    }

    fn is_length(&self) -> bool {
        let is_solution_depth = self.names_depth && self.names_solution;
        !self.is_other && (self.names_length && !self.names_nodes || is_solution_depth)
    }
}

fn is_before_the_path(next: &Token) -> bool {
    next.kind == Kind::LineEnd || next.kind == Kind::Moves && next.directions().nth(1).is_some()
}

/// Whether a line says that there is no solution.
fn denies(line: &str) -> bool {
    let words = line.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    let words = format!(" {} ", words.collect::<Vec<_>>().join(" ").to_lowercase());
    // Where each of a list ends. An English one must begin a word, and perhaps be all of it.
    let ends = |list: &str, is_whole: bool| -> Vec<usize> {
        let found = list.split_whitespace().flat_map(|it| words.match_indices(it));
        let stands_apart = |&(at, it): &(usize, &str)| {
            !it.is_ascii()
                || words[..at].ends_with(' ')
                    && (!is_whole || words[at + it.len()..].starts_with(' '))
        };
        found.filter(stands_apart).map(|(at, it)| at + it.len()).collect()
    };
    let is_negated_after = |end: usize| {
        let rest = words[end..].trim_start_matches(|it: char| it.is_ascii_alphabetic());
        let rest = ["was ", "is ", "does ", "doesn ", "found "]
            .iter()
            .fold(rest.trim_start(), |rest, it| rest.trim_start_matches(it));
        NEGATIONS_AFTER.contains(&rest.trim_end())
    };
    if line.trim_end().ends_with('?') || !ends(DOUBTS, true).is_empty() {
        return false;
    }
    let negations = ends(NEGATIONS, true);
    let is_negated = |end: usize, reach: usize| {
        is_negated_after(end) || negations.iter().any(|&it| it < end && end - it <= reach)
    };
    match ends(NO_SOLUTION, false)[..] {
        [] => ends(SOLVING, false).into_iter().any(|end| is_negated(end, 22)),
        ref found => found.iter().any(|&end| !is_negated(end, 9)),
    }
}
