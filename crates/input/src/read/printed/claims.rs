//! What a text says about its answer: how long it is, or that there is none.

use super::tokens::{Kind, Token, with_lookahead};

const NO_SOLUTION: [&str; 28] = [
    "unsolvable",
    "insolvable",
    "unsolveable",
    "not solvable",
    "isn t solvable",
    "not be solved",
    "can t be solved",
    "no solution",
    "no path",
    "solution not found",
    "not find a solution",
    "impossible",
    "not possible",
    "unreachable",
    "not reachable",
    "solvable false",
    "solvable no",
    "solvable 0",
    "未找到解",
    "没有找到解",
    "找不到解",
    "无解",
    "没有解",
    "不可解",
    "不可达",
    "无法到达",
    "不能到达",
    "无法求解",
];
/// A line that has one of these takes the claim back, only asks, or has given up.
const DENIALS: [&str; 14] = [
    "unsolvable false",
    "unsolvable no",
    "not unsolvable",
    "not impossible",
    "无解 否",
    "无解 false",
    "if unsolvable",
    "checking",
    "whether",
    "是否",
    "limit",
    "timeout",
    "within",
    "超时",
];

const LENGTH_WORDS: [&str; 8] =
    ["length", "cost", "moves", "steps", "步数", "步长", "长度", "代价"];
const OTHER_FIGURES: [&str; 10] =
    ["node", "time", "max", "search", "list", "queue", "open", "搜索", "时间", "最大"];

#[derive(Default)]
pub struct Claims {
    /// It says that there is no solution. A line with a figure may only mean "none so far".
    pub denies_outright: bool,
    pub denies: bool,
    /// `-1` stands as the answer or as its length.
    pub has_minus_one: bool,
    /// It gives each direction a number: `1=up 2=down 3=left 4=right`.
    pub has_codes: bool,
    /// Numbers that are labelled as lengths.
    lengths: Vec<u32>,
    /// The first number that stands alone, as a judge's format has the length.
    bare: Option<u32>,
}

impl Claims {
    pub fn read(text: &str) -> Self {
        let mut claims = Self::default();
        for line in text.lines().filter(|line| (6..1000).contains(&line.len())) {
            let words = line.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
            let words = words.collect::<Vec<_>>().join(" ").to_lowercase() + " ";
            let has = |phrase: &&str| {
                words.match_indices(*phrase).any(|(at, _)| {
                    !phrase.ends_with(" no") || words[at + phrase.len()..].starts_with(' ')
                })
            };
            if NO_SOLUTION.iter().any(has) && !DENIALS.iter().any(has) {
                claims.denies = true;
                claims.denies_outright |= !line.contains(|it: char| it.is_ascii_digit());
            }
        }
        claims.read_figures(text);
        claims
    }

    fn read_figures(&mut self, text: &str) {
        // Of the words since the last number: whether there are any, and whether they mean a length.
        let (mut has_label, mut is_length, mut is_other) = (false, false, false);
        let (mut previous, mut has_moved) = (Kind::LineEnd, false);
        let mut codes = 0;
        for [token, next, then] in with_lookahead(text) {
            let stands_first = matches!(previous, Kind::LineEnd | Kind::Colon) && !has_label;
            let is_labelled = is_length && !is_other && previous != Kind::Ordinal;
            let pair = [token.kind, then.kind];
            codes += usize::from(
                next.text == "="
                    && matches!(
                        pair,
                        [Kind::Moves, Kind::Number(_)] | [Kind::Number(_), Kind::Moves]
                    ),
            );
            self.has_codes = codes == 4;
            match token.kind {
                Kind::Word | Kind::Unit => {
                    is_length |= token.has(&LENGTH_WORDS);
                    is_other |= token.has(&OTHER_FIGURES);
                    has_label |= !token.names_the_path();
                }
                Kind::Figure => {
                    self.has_minus_one |= token.text == "-1" && (stands_first || is_labelled);
                }
                Kind::Number(value) => {
                    let has_unit =
                        next.kind == Kind::Unit && !is_other && previous != Kind::Ordinal;
                    let has_unit = has_unit && !then.has(&["left", "remain", "away"]);
                    let is_last = !matches!(next.kind, Kind::Number(_) | Kind::RightArrow);
                    if has_unit
                        || is_labelled && is_last && !token.touches(&next)
                        || is_labelled && next.kind == Kind::LineEnd
                    {
                        self.lengths.push(value);
                    } else if stands_first && !has_moved && is_before_the_path(&next) {
                        self.bare.get_or_insert(value);
                    }
                }
                Kind::Moves => has_moved = true,
                _ => {}
            }
            if matches!(token.kind, Kind::Number(_) | Kind::Figure | Kind::LineEnd | Kind::Moves) {
                (has_label, is_length, is_other) = (false, false, false);
            }
            previous = token.kind;
        }
    }

    pub fn has_length(&self) -> bool {
        !self.lengths.is_empty()
    }

    /// The length that is stated, which is `length` if any statement agrees with that.
    pub fn stated_length(&self, length: usize) -> Option<usize> {
        // A far larger bare number counts something else.
        let bare = self.bare.filter(|&bare| bare as usize <= 2 * length + 10);
        let mut stated = bare.iter().chain(&self.lengths).map(|&number| number as usize);
        stated.clone().find(|&number| number == length).or(stated.next_back())
    }
}

fn is_before_the_path(next: &Token) -> bool {
    next.kind == Kind::LineEnd || next.kind == Kind::Moves && next.directions().nth(1).is_some()
}
