//! The puzzle and the method, which all views share, and the fields that set them.

mod links;
mod typing;

use jiugong_core::formula::{Formula, FormulaText};
use jiugong_core::method::Method;
use jiugong_core::problem::AnyRequest;
use jiugong_core::random::{Difficulty, Random};
use jiugong_core::refusal::{Expected, Refusal};
use jiugong_core::request::Request;
use jiugong_core::solver::{Algorithm, Board, Size};

use crate::graph_fields::GraphFields;

pub const FORMULA: &str = "formula";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Start,
    Goal,
}

impl Field {
    pub const KEYS: [(&str, Self); 2] = [("start", Self::Start), ("goal", Self::Goal)];
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Type(Field, String),
    Use(Field, Board),
    UseBoth(Board, Board),
    /// Give up any text that could not be read, and go on with the board on screen.
    KeepBoardShown,
    Shuffle,
    Resize(Size),
    Deal(Difficulty),
    /// An option's name and its new value.
    Choose(&'static str, String),
}

/// A field's text as the user left it, and what it was read as.
#[derive(Clone, Debug)]
struct Draft {
    text: String,
    boards: Result<(Board, Option<Board>), Refusal>,
}

/// An option's text as the user left it, and what is wrong with it.
#[derive(Clone, Debug)]
pub struct OptionDraft {
    pub key: &'static str,
    pub text: String,
    pub refusal: Option<Refusal>,
}

impl OptionDraft {
    pub(crate) fn check_all(drafts: &[Self]) -> Result<(), Refusal> {
        drafts.iter().find_map(|draft| draft.refusal.clone()).map_or(Ok(()), Err)
    }
}

#[derive(Clone, Debug)]
pub struct Setup {
    pub graph: GraphFields,
    start: Board,
    /// It applies while the start has its size.
    chosen_goal: Option<Board>,
    drafts: [Option<Draft>; 2],
    method: Method,
    option_drafts: Vec<OptionDraft>,
    /// What comes back when a formula is chosen again.
    last_formula: Option<FormulaText>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            graph: GraphFields::default(),
            start: jiugong_core::boards::from_cells(Size::THREE, &[4, 1, 3, 7, 2, 6, 5, 8, 0]),
            chosen_goal: None,
            drafts: [None, None],
            method: Method::default(),
            option_drafts: Vec::new(),
            last_formula: FormulaText::new(FormulaText::FIRST),
        }
    }
}

impl Setup {
    pub fn start(&self) -> &Board {
        &self.start
    }

    pub fn goal(&self) -> Board {
        let chosen = self.chosen_goal.filter(|goal| goal.size() == self.start.size());
        chosen.unwrap_or_else(|| self.method.default_goal(self.start.size()))
    }

    /// The start and the goal.
    pub(crate) fn boards(&self) -> (Board, Board) {
        (self.start, self.goal())
    }

    pub fn board(&self, field: Field) -> Board {
        if field == Field::Start { self.start } else { self.goal() }
    }

    /// The page teaches A* on 3×3, where it is quick enough for any board.
    pub fn method(&self) -> Method {
        let is_taught = self.start.size() == Size::THREE || self.method.formula.is_some();
        let usual = if is_taught { Algorithm::AStar } else { Algorithm::Auto };
        Method { algorithm: self.method.algorithm.or(Some(usual)), ..self.method }
    }

    /// What the fields ask for, unless one of them has a problem.
    pub fn request(&self) -> Result<Request, Refusal> {
        match self.refusal(Field::Start) {
            Some(refusal) => Err(refusal),
            None => self.request_for_any_start()?.with_boards((self.start, None)),
        }
    }

    /// For a view that takes a graph: that, if one is in use.
    pub fn any_request(&self) -> Result<AnyRequest, Refusal> {
        if !self.graph.is_on {
            return self.request().map(AnyRequest::Puzzle);
        }
        let drafts = self.option_drafts.iter().filter(|it| Method::graphs_have(it.key));
        OptionDraft::check_all(&drafts.cloned().collect::<Vec<_>>())?;
        self.graph.request(self.method()).map(AnyRequest::Graph)
    }

    pub fn any_method(&self) -> Method {
        if self.graph.is_on { self.method().for_graph() } else { self.method() }
    }

    /// The goal and the method, for work that brings its own starts.
    pub(crate) fn request_for_any_start(&self) -> Result<Request, Refusal> {
        if let Some(refusal) = self.refusal(Field::Goal) {
            return Err(refusal.in_goal());
        }
        OptionDraft::check_all(&self.option_drafts)?;
        Request::new(self.goal(), Some(self.goal()), self.method())
    }

    /// The goal of the chosen course, if the user has a different one.
    pub fn goal_of_preset(&self) -> Option<Board> {
        let goal = self.method.default_goal(self.start.size());
        (self.method.preset.is_some() && goal != self.goal()).then_some(goal)
    }

    pub fn option_draft(&self, key: &str) -> Option<&OptionDraft> {
        self.option_drafts.iter().find(|draft| draft.key == key)
    }

    /// Whether the formula's field is in use, though it may be empty.
    pub fn has_formula(&self) -> bool {
        self.method.formula.is_some() || self.option_draft(FORMULA).is_some()
    }

    /// Notes what is wrong with the formula. Only the full engine can read one.
    pub(crate) fn read_formula(&mut self) {
        let draft = self.option_drafts.iter().position(|draft| draft.key == FORMULA);
        let text = match (draft.map(|at| self.option_drafts.remove(at)), &self.method.formula) {
            (Some(draft), _) => draft.text,
            (None, Some(formula)) => formula.as_str().into(),
            (None, None) => return,
        };
        let refusal = match FormulaText::new(text.trim()).filter(|it| !it.as_str().is_empty()) {
            Some(formula) => Formula::check(&formula, self.start.size()).err(),
            None => Some(Refusal::bad_option(FORMULA, &text, Expected::Formula)),
        };
        self.option_drafts.push(OptionDraft { key: FORMULA, text, refusal });
    }

    pub(crate) fn update(&mut self, msg: Msg, random: &mut Random) {
        match msg {
            Msg::Type(field, text) => self.type_in(field, text),
            Msg::Use(field, board) => self.set(field, board),
            Msg::UseBoth(start, goal) => self.set_both(start, goal),
            Msg::KeepBoardShown => {
                if self.option_draft(FORMULA).is_some_and(|draft| draft.refusal.is_some()) {
                    self.method.formula = None;
                }
                self.drafts = [None, None];
                self.option_drafts.clear();
                if self.method().check(self.start.size()).is_err() {
                    self.method.heuristic = None;
                }
            }
            Msg::Resize(size) => {
                self.reset(Field::Goal);
                let goal = self.method.default_goal(size);
                self.set(Field::Start, random.of_difficulty(&goal, Difficulty::Easy));
            }
            Msg::Shuffle => self.set(Field::Start, random.solvable(&self.goal())),
            Msg::Deal(level) => self.set(Field::Start, random.of_difficulty(&self.goal(), level)),
            // The menu of heuristics has the formula as its last choice.
            Msg::Choose("heuristic", name) if name == FORMULA => {
                self.method.formula = self.method.formula.or(self.last_formula);
            }
            Msg::Choose(key, text) => {
                if key == "heuristic" {
                    self.last_formula = self.method.formula.or(self.last_formula);
                    let _ = self.set_option(FORMULA, "");
                }
                self.choose(key, text);
                if key == "preset" {
                    // A course brings all of its conventions, but its goal only where none is chosen.
                    self.method =
                        Method { order: None, goal_test: None, ties: None, ..self.method };
                }
            }
        }
    }

    pub(crate) fn choose(&mut self, key: &'static str, text: String) {
        let refusal = self.set_option(key, &text).err();
        self.option_drafts.push(OptionDraft { key, text, refusal });
    }

    pub(crate) fn set_option(&mut self, key: &str, text: &str) -> Result<(), Refusal> {
        self.option_drafts.retain(|draft| draft.key != key);
        self.method.set(key, text)
    }

    pub(crate) fn set(&mut self, field: Field, board: Board) {
        self.drafts[field as usize] = None;
        match field {
            Field::Start => self.start = board,
            Field::Goal => self.chosen_goal = Some(board),
        }
        self.drop_outdated_drafts();
    }

    fn set_both(&mut self, start: Board, goal: Board) {
        self.set(Field::Start, start);
        self.set(Field::Goal, goal);
    }

    /// A physical puzzle wants a short answer, whatever method was being studied.
    pub(crate) fn set_physical_puzzle(&mut self, start: Board, goal: Board) {
        let Method { letters, time_limit, .. } = self.method;
        let method = Method { letters, time_limit, ..Method::default() };
        let graph = std::mem::take(&mut self.graph);
        *self = Self { start, chosen_goal: Some(goal), method, graph, ..Self::default() };
    }

    /// With this problem and method in place of its own. A problem of the other kind stays as it is.
    pub(crate) fn with(&self, request: &AnyRequest) -> Self {
        let method = Method { is_for_graph: false, ..*request.method() };
        match request {
            AnyRequest::Puzzle(it) => {
                let (start, chosen_goal) = (*it.puzzle().start(), Some(*it.puzzle().goal()));
                let graph = GraphFields { is_on: false, ..self.graph.clone() };
                Self { start, chosen_goal, method, graph, ..Self::default() }
            }
            AnyRequest::Graph(it) => Self {
                method,
                graph: GraphFields::of(it),
                option_drafts: Vec::new(),
                ..self.clone()
            },
        }
    }

    pub(crate) fn reset(&mut self, field: Field) {
        self.set(field, Self::default().board(field));
        if field == Field::Goal {
            self.chosen_goal = None;
        }
    }
}
