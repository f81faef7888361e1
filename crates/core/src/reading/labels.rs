//! What the words beside each board call it. They are hints: a label alone makes no log and no path.

use super::summary;
use crate::read::has_any;
use crate::read::printed::boards::Boards;

/// In order of weight: "child of the expanded node" is a child, and "popped from OPEN" is expanded.
const WORDS: [(Label, &str); 6] = [
    (Label::Listed, "child successor neighbo skip already 子节点 子结点 子状态 后继 跳过"),
    (Label::Expanded, "expand pop dequeu poll 扩展 拓展 取出 出队"),
    (Label::Path, "path solution 路径 走法 解法"),
    (Label::Current, "current visiting explor select process taking 当前 访问 选择"),
    (
        Label::Listed,
        "push generat add enqueu frontier fringe open closed queue stack 生成 加入 入队 队列",
    ),
    (Label::Current, "visit"),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Label {
    None,
    /// There are words beside the board, but none of `WORDS`.
    Unknown,
    Expanded,
    /// An expanded node, or a step of the path.
    Current,
    /// A child, or an entry of OPEN or CLOSED.
    Listed,
    Path,
}

#[derive(Clone, Copy)]
pub struct Labelled {
    pub label: Label,
    /// False if the label is inherited from an earlier board, which began a list.
    pub is_own: bool,
    pub is_first_on_line: bool,
}

impl Labelled {
    pub fn is_taken(&self) -> bool {
        matches!(self.label, Label::Expanded | Label::Current)
    }
}

pub fn read(text: &str, boards: &Boards) -> Vec<Labelled> {
    let mut labels: Vec<Labelled> = Vec::with_capacity(boards.count());
    for (at, place) in boards.places.iter().enumerate() {
        let before = at.checked_sub(1).map(|it| boards.places[it]);
        let gap = before.map_or(0, |it| it.end as usize)..place.begin as usize;
        let gap = text.get(gap).unwrap_or_default();
        let is_first_on_line = before.is_none_or(|it| it.last_line < place.line);
        let mut lines = gap.rsplit('\n');
        let own_line = label_of(lines.next().unwrap_or_default());
        let mut lead_in = None;
        if before.is_some() {
            // The rest of the last board's line is about that board, unless it ends in a colon.
            lead_in = lines.next_back().filter(|it| it.trim_end().ends_with(':'));
        }
        let above = lines.take(4).chain(lead_in).map(label_of_line);
        let is_last_on_line =
            boards.places.get(at + 1).is_none_or(|next| next.line > place.last_line);
        let after = is_last_on_line.then(|| text[place.end as usize..].split_once('\n')).flatten();
        let after = after.map(|it| it.0).filter(|it| !it.contains(char::is_numeric));
        let found = [own_line].into_iter().chain(above).chain(after.map(label_of));
        let mut found = found.filter(|&it| it != Label::None).peekable();
        let first = found.peek().copied();
        let own = found.find(|&it| it != Label::Unknown).or(first);
        let inherited = match labels.last() {
            Some(last) if !is_first_on_line || !last.is_taken() => last.label,
            _ => Label::None,
        };
        // "Step 2" goes on under "Solution".
        let own = own.filter(|&it| it != Label::Unknown || inherited != Label::Path);
        let label = own.unwrap_or(inherited);
        labels.push(Labelled { label, is_own: own.is_some(), is_first_on_line });
    }
    labels
}

/// "Nodes expanded: 76" says nothing of the board below it.
fn label_of_line(line: &str) -> Label {
    match label_of(line) {
        Label::Expanded | Label::Current | Label::Listed if summary::is_count(line) => {
            Label::Unknown
        }
        label => label,
    }
}

fn label_of(text: &str) -> Label {
    let letters = text.chars().take(200).filter(|it| it.is_alphabetic());
    let words: String = letters.flat_map(char::to_lowercase).collect();
    if words.is_empty() {
        return Label::None;
    }
    if words.len() > 1 && words.chars().all(|it| "fghn".contains(it)) {
        return Label::Current;
    }
    let words = words.replace("pathcost", "").replace("pathlength", "");
    let found = WORDS.iter().find(|(_, stems)| has_any(&words, stems));
    found.map_or(Label::Unknown, |&(label, _)| label)
}
