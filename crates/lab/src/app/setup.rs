//! The puzzle and the method, which all views share, and the fields that set them.

use jiugong_solver::{Algorithm, Board, Direction, Size};

use crate::link::{LONGEST_VALUE, Pairs};
use crate::method::{Method, read_letter};
use crate::problem::{Expected, Problem};
use crate::random::{Difficulty, Random};
use crate::read;
use crate::request::Request;
use crate::write::{self, Slide};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Start,
    Goal,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Type(Field, String),
    Use(Field, Board),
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
    boards: Result<(Board, Option<Board>), Problem>,
}

/// An option's text as the user left it, and what is wrong with it.
#[derive(Clone, Debug)]
pub struct OptionDraft {
    pub key: &'static str,
    pub text: String,
    pub problem: Option<Problem>,
}

#[derive(Clone, Debug)]
pub struct Setup {
    /// The position that a search starts from. It follows the user's own moves.
    start: Board,
    /// The moves that led to `start`.
    played: Vec<Direction>,
    /// It applies while the start has its size.
    chosen_goal: Option<Board>,
    drafts: [Option<Draft>; 2],
    method: Method,
    option_drafts: Vec<OptionDraft>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            start: Board::new(Size::THREE, &[4, 1, 3, 7, 2, 6, 5, 8, 0]).expect("a valid board"),
            played: Vec::new(),
            chosen_goal: None,
            drafts: [None, None],
            method: Method::default(),
            option_drafts: Vec::new(),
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

    pub fn board(&self, field: Field) -> Board {
        if field == Field::Start { self.start } else { self.goal() }
    }

    pub fn played(&self) -> &[Direction] {
        &self.played
    }

    /// The board before the user's own moves.
    pub fn origin(&self) -> Board {
        let back: Vec<Direction> = self.played.iter().rev().map(|step| step.opposite()).collect();
        write::board_after(&self.start, &back)
    }

    /// The page teaches A* on 3×3, where it is quick enough for any board.
    pub fn method(&self) -> Method {
        let usual =
            if self.start.size() == Size::THREE { Algorithm::AStar } else { Algorithm::Auto };
        Method { algorithm: self.method.algorithm.or(Some(usual)), ..self.method }
    }

    /// What the fields ask for, unless one of them has a problem.
    pub fn request(&self) -> Result<Request, Problem> {
        let problem =
            self.problem(Field::Start).or_else(|| self.problem(Field::Goal).map(Problem::in_goal));
        match problem.or_else(|| self.option_drafts.iter().find_map(|draft| draft.problem.clone()))
        {
            Some(problem) => Err(problem),
            None => Request::new(self.start, Some(self.goal()), self.method()),
        }
    }

    pub fn text(&self, field: Field) -> String {
        let draft = self.drafts[field as usize].as_ref();
        draft.map_or_else(|| self.board(field).to_string(), |draft| draft.text.clone())
    }

    pub fn problem(&self, field: Field) -> Option<Problem> {
        match &self.drafts[field as usize].as_ref()?.boards {
            // An empty goal means the usual one.
            Err(Problem::NoBoard) if field == Field::Goal && self.text(field).trim().is_empty() => {
                None
            }
            Err(problem) => Some(problem.clone()),
            Ok((goal, None)) if goal.size() != self.start.size() => {
                Some(Problem::SizesDiffer(self.start.size(), goal.size()))
            }
            Ok(_) => None,
        }
    }

    /// How a field's text was understood, if that is not plain to see.
    pub fn reading(&self, field: Field) -> Option<(Board, Option<Board>)> {
        let draft = self.drafts[field as usize].as_ref()?;
        let boards = draft.boards.clone().ok()?;
        (boards.1.is_some() || draft.text.trim() != boards.0.to_string()).then_some(boards)
    }

    pub fn option_draft(&self, key: &str) -> Option<&OptionDraft> {
        self.option_drafts.iter().find(|draft| draft.key == key)
    }

    pub(super) fn update(&mut self, msg: Msg, random: &mut Random) {
        match msg {
            Msg::Type(field, text) => self.type_in(field, text),
            Msg::Use(field, board) => self.set(field, board),
            Msg::KeepBoardShown => {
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
            Msg::Choose(key, text) => {
                let problem = self.set_option(key, &text).err();
                self.option_drafts.push(OptionDraft { key, text, problem });
                if key == "preset" {
                    // Picking a course from the menu means all of its conventions, goal included.
                    (self.method.order, self.method.goal_test, self.method.ties) =
                        (None, None, None);
                    if self.method.preset.is_some() {
                        self.set(Field::Goal, self.method.default_goal(self.start.size()));
                    }
                }
            }
        }
    }

    pub(super) fn set_option(&mut self, key: &str, text: &str) -> Result<(), Problem> {
        self.option_drafts.retain(|draft| draft.key != key);
        self.method.set(key, text)
    }

    pub(super) fn set(&mut self, field: Field, board: Board) {
        self.drafts[field as usize] = None;
        match field {
            Field::Start => {
                self.start = board;
                self.played.clear();
            }
            Field::Goal => self.chosen_goal = Some(board),
        }
        self.drop_outdated_drafts();
    }

    /// Takes a request's boards and method. The time limit stays the user's own.
    pub(super) fn adopt(&mut self, request: &Request) {
        let method = Method { time_limit: self.method.time_limit, ..*request.method() };
        let (start, chosen_goal) = (*request.puzzle().start(), Some(*request.puzzle().goal()));
        *self = Self { start, chosen_goal, method, ..Self::default() };
    }

    pub(super) fn reset(&mut self, field: Field) {
        self.set(field, Self::default().board(field));
        if field == Field::Goal {
            self.chosen_goal = None;
        }
    }

    /// Takes a link's or an attribute's text. The user did not type it, so a goal that fits need
    /// not stay when they bring a start of another size.
    pub(super) fn take_text(&mut self, field: Field, text: &str) {
        self.type_in(field, text.into());
        if self.problem(field).is_none() && self.reading(field).is_none() {
            self.drafts[field as usize] = None;
        }
    }

    fn type_in(&mut self, field: Field, text: String) {
        // A start's shape is never guessed from the start that it replaces.
        let hint = if field == Field::Goal {
            Some(self.start.size())
        } else {
            self.chosen_goal.map(|goal| goal.size())
        };
        let boards = read::boards(&text, hint);
        match boards {
            Ok((start, Some(goal))) => {
                self.set(Field::Start, start);
                self.set(Field::Goal, goal);
            }
            Ok((board, None)) => self.set(field, board),
            Err(_) if field == Field::Goal && text.trim().is_empty() => self.reset(field),
            Err(_) => {}
        }
        self.drafts[field as usize] = Some(Draft { text, boards });
    }

    /// Text that was read gives way when its board changes. Text with a problem stays.
    fn drop_outdated_drafts(&mut self) {
        for field in [Field::Start, Field::Goal] {
            let is_outdated = match self.drafts[field as usize].as_ref().map(|draft| &draft.boards)
            {
                Some(Ok((start, Some(goal)))) => (*start, *goal) != (self.start, self.goal()),
                Some(Ok((start, None))) => field == Field::Start && *start != self.start,
                _ => false,
            };
            if is_outdated {
                self.drafts[field as usize] = None;
            }
        }
    }

    pub(super) fn slide(&mut self, direction: Direction) -> Option<Slide> {
        let slide = Slide::new(&self.start, direction)?;
        self.start = slide.board;
        self.played.push(direction);
        self.drop_outdated_drafts();
        Some(slide)
    }

    pub(super) fn undo(&mut self) -> Option<Slide> {
        let last = self.played.pop()?;
        let slide = self.slide(last.opposite());
        self.played.pop();
        slide
    }

    /// Takes the moves that led to the start, as a link gives them.
    pub(super) fn set_played(&mut self, letters: &str) -> Result<(), Problem> {
        let moves: Option<Vec<Direction>> = letters.chars().map(read_letter).collect();
        let leads_here = |moves: &Vec<Direction>| {
            moves
                .iter()
                .rev()
                .try_fold(self.start, |board, step| board.after(step.opposite()))
                .is_some()
        };
        let problem = || Problem::bad_option("played", letters, Expected::Moves);
        self.played = moves.filter(leads_here).ok_or_else(problem)?;
        Ok(())
    }

    pub(super) fn write(&self, pairs: &mut Pairs) {
        for (key, field) in [("start", Field::Start), ("goal", Field::Goal)] {
            let text = self.text(field);
            let keep_text =
                self.problem(field).is_some() && (1..=LONGEST_VALUE).contains(&text.len());
            pairs.push(key, if keep_text { text } else { self.board(field).to_string() });
        }
        self.method.write(pairs);
        let recent = &self.played[self.played.len().saturating_sub(LONGEST_VALUE)..];
        if !recent.is_empty() && self.problem(Field::Start).is_none() {
            pairs.push("played", write::letters(recent, Default::default()));
        }
    }
}
