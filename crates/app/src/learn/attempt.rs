//! The reader at one card: its figure's state, and what they have answered.

use jiugong_core::link::Pairs;
use jiugong_core::number::sort_by_key;
use jiugong_core::question::Question;
use jiugong_core::read;
use jiugong_core::trace::{Name, Node};
use jiugong_core::writing::{Case, Step};
use jiugong_words::learn::{Ask, Card, Figure};

use crate::effect::Effects;
use crate::position::{BoardAction, Position};
use crate::query::Query;
use crate::replay::Replay;
use crate::search;
use crate::setup::{FORMULA, Setup};

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Choose(usize),
    Pick(Name),
    Type(String),
    Submit,
    Slide(usize),
    Hint,
    /// Types a challenge's answer.
    ShowMe,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Given {
    Choice(usize),
    Number(u64),
    NoNumber,
    Node {
        picked: Name,
        right: Name,
    },
    /// The goal was reached in so many moves.
    Moves(usize),
}

pub struct Attempt {
    pub card: &'static Card,
    pub setup: Setup,
    pub position: Position,
    pub stage: search::Model,
    pub audit: Query,
    /// A call of the function that is to be written.
    pub example: Option<Case>,
    /// The layers' slider.
    pub distance: usize,
    pub text: String,
    pub given: Option<Given>,
    pub shows_hint: bool,
    /// Once set it stays, while the reader plays on.
    pub is_done: bool,
}

impl Attempt {
    pub(super) fn new(card: &'static Card) -> Self {
        let link = Pairs::of_any_length(card.link);
        let setup = Setup::from_memo(&link);
        let mut stage = search::Model::default();
        let _ = stage.set("race", link.get("race").unwrap_or_default());
        stage.replay_from(Replay::paused_at(link.number("step").unwrap_or(0)));
        let example = match card.ask {
            Ask::Write { step, .. } if step != Step::Race => {
                Some(step.example(*setup.start(), setup.goal()))
            }
            _ => None,
        };
        Self {
            card,
            example,
            position: Position::at(*setup.start()),
            setup,
            stage,
            audit: Query::default(),
            distance: 0,
            text: String::new(),
            given: None,
            shows_hint: false,
            is_done: false,
        }
    }

    pub fn figure(&self) -> Option<Figure> {
        if self.is_done { self.card.reveal } else { self.card.figure }
    }

    /// The nodes to pick from, in an order that gives nothing away.
    pub fn candidates(&self) -> Vec<&Node> {
        let mut nodes: Vec<&Node> = self.stage.scene().iter().flat_map(|it| &it.next).collect();
        sort_by_key(&mut nodes, |node| node.name);
        nodes
    }

    pub(super) fn update(&mut self, msg: Msg) {
        match (msg, self.card.ask) {
            (Msg::Slide(distance), _) => self.distance = distance,
            (Msg::Hint, _) => self.shows_hint = true,
            (Msg::ShowMe, Ask::Challenge { answer, .. }) => {
                self.setup.choose(FORMULA, answer.into())
            }
            _ if self.is_done => {}
            (Msg::Type(text), _) => self.text = text,
            (Msg::Submit, Ask::Number { answer, must_be_right }) => {
                let number = number_in(&self.text);
                self.given = Some(number.map_or(Given::NoNumber, Given::Number));
                self.is_done = number.is_some_and(|it| it == answer || !must_be_right);
                self.shows_hint |= number.is_some();
            }
            (Msg::Choose(at), Ask::Choose { choices, must_be_right }) if at < choices.len() => {
                self.given = Some(Given::Choice(at));
                self.is_done = choices[at].is_right || !must_be_right;
            }
            (Msg::Pick(picked), Ask::Pick) => {
                let Some(right) = self.stage.scene().and_then(|it| it.next.first()) else { return };
                self.given = Some(Given::Node { picked, right: right.name });
                self.is_done = true;
                self.stage.replay_from(Replay::paused_at(self.stage.step() + 1));
            }
            _ => {}
        }
    }

    pub(crate) fn act_on_board(&mut self, action: BoardAction, effects: &mut Effects) {
        match action {
            BoardAction::Restart => self.position = Position::at(*self.setup.start()),
            _ => drop(self.position.play(action, &self.setup, effects)),
        }
    }

    /// Asks for what the figure needs, and sees whether the card's task is done.
    pub(super) fn follow(&mut self, is_shown: bool, effects: &mut Effects) {
        let figure = if is_shown { self.figure() } else { None };
        self.setup.read_formula();
        let has_stage = matches!(figure, Some(Figure::Stage | Figure::Race));
        self.stage.follow(&self.setup, has_stage, effects);
        if matches!(figure, Some(Figure::Layers | Figure::Formula))
            && let Ok(request) = self.setup.request_for_any_start()
        {
            self.audit.ask_if_new(Question::Audit(request), effects);
        }
        if !self.is_done && self.has_done_task() {
            self.is_done = true;
            self.given = matches!(self.card.ask, Ask::Play)
                .then(|| Given::Moves(self.position.moves().len()));
        }
    }

    /// A formula that has won may be changed into one that does not.
    pub fn holds(&self) -> bool {
        self.is_done && (self.has_done_task() || !matches!(self.card.ask, Ask::Challenge { .. }))
    }

    fn has_done_task(&self) -> bool {
        let (scene, race) = (self.stage.scene(), &self.stage.race);
        match self.card.ask {
            Ask::Play => *self.position.board() == self.setup.goal(),
            Ask::Moves(count) => self.position.moves().len() >= count,
            Ask::Steps(last) => scene.is_some_and(|it| {
                it.account.is_last || last.is_some_and(|last| it.account.number >= last)
            }),
            Ask::Watch => race.last_step().is_some_and(|last| race.replay.step >= last),
            Ask::Slide(distance) => self.distance >= distance,
            Ask::Challenge { challenge, .. } => {
                let Some((audited, true)) = self.audit.audited() else { return false };
                self.setup.request().is_ok() && challenge.judge(audited) == Some(Ok(()))
            }
            Ask::Pick | Ask::Number { .. } | Ask::Choose { .. } | Ask::Write { .. } => false,
        }
    }

    pub(super) fn suspend(&mut self, effects: &mut Effects) {
        self.stage.follow(&self.setup, false, effects);
        if self.audit.is_running() {
            self.audit.forget(effects);
        }
    }
}

/// In Chinese, a large guess is so many 万, or ten thousands.
fn number_in(text: &str) -> Option<u64> {
    let (digits, unit) = text.trim().strip_suffix('万').map_or((text, 1), |it| (it, 10_000));
    read::count(digits).ok()?.checked_mul(unit)
}
