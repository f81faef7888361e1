//! A student's way through a paper: the answers given, and the one that is being made.

use jiugong_core::graph::Vertex;
use jiugong_core::homework::code::{Answer, LARGEST_NUMBER};
use jiugong_core::homework::paper::{
    Ask, MOST_MOVES, MOST_SUCCESSORS, Question, Successor, read_moves, write_moves,
};
use jiugong_core::homework::slip::slips;
use jiugong_core::link::Pairs;
use jiugong_core::read;
use jiugong_core::read::graph::Amount;
use jiugong_core::solver::{Board, Direction};

use crate::effect::{Effect, Effects};
use crate::position::{BoardAction, Position, moves_to};
use crate::setup::Setup;

/// The element ids of the question, and of what is said beneath it.
pub const QUESTION_ID: &str = "question";
pub const REPLY_ID: &str = "question-end";
const LONGEST_NUMBER: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Pick(u8),
    /// Names a vertex as the next successor, or takes it back.
    Name(Vertex),
    /// A successor's place, and whether the text is its h and not its g.
    Type(usize, bool, String),
    ToggleDuplicate(usize),
    Confirm,
    /// Confirms moves that do not reach the goal.
    GiveUp,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub is_duplicate: bool,
    pub g: String,
    pub h: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    pub picked: Option<u8>,
    /// Those that make successors, or those that were played.
    pub moves: Vec<Direction>,
    /// In a graph, the successors.
    pub named: Vec<Vertex>,
    /// One for each successor. A question of h alone uses the first.
    pub rows: [Row; MOST_SUCCESSORS],
}

/// Why a draft is no answer yet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Missing {
    Answer,
    Numbers,
    FewerMoves,
    /// Giving up takes a second press.
    Certainty,
}

pub struct Worksheet {
    pub paper: Vec<Question>,
    pub answers: Vec<Answer>,
    pub draft: Draft,
    pub missing: Option<Missing>,
    /// Whether a slip is explained before going on.
    pub is_practice: bool,
    /// The last answer stays on screen, with its explanation.
    pub is_explaining: bool,
}

impl Worksheet {
    pub(super) fn new(paper: Vec<Question>, mut answers: Vec<Answer>, is_practice: bool) -> Self {
        answers.truncate(paper.len());
        let draft = Draft::default();
        Self { paper, answers, draft, missing: None, is_practice, is_explaining: false }
    }

    /// The place of the question on screen.
    pub fn at(&self) -> usize {
        if self.is_explaining { self.answers.len() - 1 } else { self.answers.len() }
    }

    /// `None` once all are answered.
    pub fn question(&self) -> Option<&Question> {
        self.paper.get(self.at())
    }

    pub fn last_answered(&self) -> Option<(&Question, &Answer)> {
        self.paper.iter().zip(&self.answers).next_back()
    }

    pub fn was_last_right(&self) -> bool {
        self.last_answered().is_some_and(|(question, answer)| {
            slips(question, Some(answer)).iter().all(Option::is_none)
        })
    }

    pub fn has_board(&self) -> bool {
        let question = self.question().filter(|it| it.request.puzzle().is_some());
        question.is_some_and(|it| matches!(it.ask, Ask::Make { .. } | Ask::Moves(_)))
    }

    /// Where the draft's moves lead, in a question of moves.
    pub fn position(&self, question: &Question) -> Option<Position> {
        Some(Position::at(*question.request.puzzle()?.start()).after(&self.draft.moves))
    }

    pub(crate) fn act_on_board(&mut self, action: BoardAction) {
        if self.is_explaining {
            return;
        }
        let Some(question) = self.question() else { return };
        let Some(mut position) = self.position(question) else { return };
        let mut moves = self.draft.moves.clone();
        match (&question.ask, action) {
            (_, BoardAction::Restart) => moves.clear(),
            (_, BoardAction::Undo) => moves.truncate(moves.len().saturating_sub(1)),
            (Ask::Make { node, .. }, _) => {
                moves.extend(node.state.board().and_then(|it| single_move(it, action)))
            }
            (Ask::Moves(_), _) => {
                // These moves are an answer, so the element's events for them are thrown away.
                position.play(action, &Setup::default(), &mut Effects::default());
                moves = without_returns(position.moves());
            }
            _ => {}
        }
        let is_made_twice = matches!(question.ask, Ask::Make { .. })
            && moves.split_last().is_some_and(|(last, rest)| rest.contains(last));
        if !is_made_twice {
            (self.draft.moves, self.missing) = (moves, None);
        }
    }

    /// Returns whether an answer was given.
    pub(crate) fn update(&mut self, msg: Msg, effects: &mut Effects) -> bool {
        let is_sure = self.missing.take() == Some(Missing::Certainty);
        match msg {
            Msg::Confirm if self.is_explaining => self.go_on(effects),
            _ if self.is_explaining => {}
            Msg::Pick(at) => self.draft.picked = Some(at),
            Msg::Name(vertex) if self.draft.named.contains(&vertex) => {
                self.draft.named.retain(|&it| it != vertex)
            }
            Msg::Name(vertex) => self.draft.named.push(vertex),
            Msg::Type(row, is_h, text) => {
                let row = &mut self.draft.rows[row];
                let field = if is_h { &mut row.h } else { &mut row.g };
                *field = text.chars().take(LONGEST_NUMBER).collect();
            }
            Msg::ToggleDuplicate(row) => self.draft.rows[row].is_duplicate ^= true,
            Msg::GiveUp if self.question().is_some_and(|it| matches!(it.ask, Ask::Moves(_))) => {
                let answer = if is_sure { Ok(Vec::new()) } else { Err(Missing::Certainty) };
                return self.give(answer, effects);
            }
            Msg::GiveUp => {}
            Msg::Confirm => {
                let Some(question) = self.question() else { return false };
                return self.give(self.answer(question), effects);
            }
        }
        false
    }

    fn answer(&self, question: &Question) -> Result<Answer, Missing> {
        let Draft { picked, moves, named, rows } = &self.draft;
        let number = |text: &str| number(text, question).ok_or(Missing::Numbers);
        let entry = |row: &Row| {
            if row.is_duplicate {
                return Ok(Successor::Duplicate);
            }
            let h = question.has_h().then(|| number(&row.h)).transpose()?;
            Ok(Successor::New { g: number(&row.g)?, h })
        };
        let is_goal = |it: Position| question.request.ends()[1] == (*it.board()).into();
        match &question.ask {
            Ask::Pick { .. } | Ask::Solvable => {
                picked.map(|it| vec![it.into()]).ok_or(Missing::Answer)
            }
            Ask::Fill { children, .. } => {
                let entries: Result<Vec<Successor>, Missing> =
                    rows.iter().take(children.len()).map(entry).collect();
                Ok(Successor::write(entries?.into_iter()))
            }
            Ask::Estimate(_) => Ok(vec![number(&rows[0].h)?]),
            Ask::Moves(_) if moves.len() > MOST_MOVES => Err(Missing::FewerMoves),
            Ask::Moves(_) if !self.position(question).is_some_and(is_goal) => Err(Missing::Answer),
            Ask::Make { .. } if !named.is_empty() => Ok(named.clone()),
            _ if moves.is_empty() => Err(Missing::Answer),
            Ask::Make { .. } | Ask::Moves(_) => Ok(write_moves(moves.iter().copied())),
        }
    }

    fn give(&mut self, answer: Result<Answer, Missing>, effects: &mut Effects) -> bool {
        self.missing = answer.as_ref().err().copied();
        self.answers.extend(answer);
        if self.missing.is_some() || self.is_practice && !self.was_last_right() {
            self.is_explaining = self.missing.is_none();
            effects.push(Effect::Reveal(REPLY_ID));
        } else {
            self.go_on(effects);
        }
        self.missing.is_none()
    }

    fn go_on(&mut self, effects: &mut Effects) {
        (self.is_explaining, self.draft) = (false, Draft::default());
        effects.push(Effect::Reveal(QUESTION_ID));
    }

    /// The draft, for a reload.
    pub(super) fn write_memo(&self, pairs: &mut Pairs) {
        let Draft { picked, moves, named, rows } = &self.draft;
        pairs.push("at", self.at().to_string());
        pairs.push("picked", picked.map(|it| it.to_string()).unwrap_or_default());
        let digits = write_moves(moves.iter().copied());
        pairs.push("moves", digits.iter().map(u32::to_string).collect::<String>());
        pairs.push("named", named.iter().map(|it| format!("{it} ")).collect::<String>());
        for (at, row) in rows.iter().enumerate().filter(|it| *it.1 != Row::default()) {
            pairs.push(&format!("row{at}"), format!("{}\n{}\n{}", row.is_duplicate, row.g, row.h));
        }
    }

    pub(super) fn read_memo(&mut self, pairs: &Pairs) {
        self.is_explaining =
            self.is_practice && pairs.number("at").is_some_and(|it| it + 1 == self.answers.len());
        if pairs.number("at") != Some(self.at()) {
            return;
        }
        let [digits, named] = ["moves", "named"].map(|key| pairs.get(key).unwrap_or_default());
        let moves: Vec<u32> = digits.chars().filter_map(|it| it.to_digit(10)).collect();
        let row = |at| {
            let mut parts =
                pairs.get(&format!("row{at}")).unwrap_or_default().split('\n').map(String::from);
            let mut next = || parts.next().unwrap_or_default();
            Row { is_duplicate: next() == "true", g: next(), h: next() }
        };
        self.draft = Draft {
            picked: pairs.number("picked").map(|it| it as u8),
            moves: read_moves(&moves),
            named: named.split(' ').filter_map(|it| it.parse().ok()).collect(),
            rows: std::array::from_fn(row),
        };
    }
}

/// As an answer has it. A number that no right answer could be is as wrong as any other that is too large.
pub fn number(text: &str, question: &Question) -> Option<u32> {
    if question.request.puzzle().is_some() {
        return read::count(text).ok().map(|it| it.min(99) as u32);
    }
    let units = question.in_units(Amount::read(text).ok()?.value());
    let is_whole = (units - units.round()).abs() < 1e-6;
    Some(if is_whole { (units.round() as u32).min(LARGEST_NUMBER) } else { LARGEST_NUMBER })
}

/// The one move that a tap, a swipe or an arrow key points to.
fn single_move(board: &Board, action: BoardAction) -> Option<Direction> {
    match action {
        BoardAction::Tap(cell) | BoardAction::Push(_, Some(cell)) => {
            let [direction] = moves_to(board, cell)[..] else { return None };
            Some(direction)
        }
        BoardAction::Push(way, None) => board.after(way.opposite()).map(|_| way.opposite()),
        BoardAction::Undo | BoardAction::Restart => None,
    }
}

/// Leaves out each move that the next one takes back.
fn without_returns(moves: &[Direction]) -> Vec<Direction> {
    let mut kept = Vec::new();
    for &direction in moves {
        if kept.pop_if(|last| *last == direction.opposite()).is_none() {
            kept.push(direction);
        }
    }
    kept
}
