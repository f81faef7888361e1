//! For the puzzle in the user's hand: entering it, following its solution, and its picture. Each
//! is a screen that covers Solve.

pub mod crop;
pub mod entry;
pub mod keypad;
pub mod pictures;
pub mod route;
pub mod swapping;

use entry::TypedBoard;
use jiugong_core::link::Pairs;
use jiugong_core::names::Named;
use jiugong_core::solver::{Board, Size};
use keypad::Keypad;
use pictures::{Pictures, Source, Step};
use route::Route;
use swapping::Swapping;

use crate::context::Context;
use crate::page::Screen;
use crate::position::Position;
use crate::replay::Replay;
use crate::setup::{self, Setup};
use crate::{Effect, Effects, solve};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Msg {
    /// Sets the menus of rows and columns. The puzzle stays as it is.
    Resize(Size),
    /// Leaves the guide for a new puzzle of that size.
    Deal,
    /// Begins to enter a board of this size.
    Enter(Size),
    Put(u8),
    /// A key of the keyboard, while tiles are entered.
    Type(char),
    /// Empties the board that is being entered.
    StartAgain,
    Goal(Board),
    OwnGoal,
    /// A cell of the board on screen.
    Tap(usize),
    /// The screen's main action: the next push, or the next question.
    GoOn,
    Back,
    Lost,
    UsePicture(Option<Source>),
    ToggleNumbers,
    /// The browser's Back or Forward has led here.
    Revisit(Place),
}

/// The steps within a screen that have entries of their own in the history.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    is_lost: bool,
    photo_step: Step,
}

impl Place {
    pub(crate) fn write(self, pairs: &mut Pairs) {
        pairs.push("lost", if self.is_lost { "1" } else { "" });
        pairs.push(Step::KEY, self.photo_step.name());
    }

    pub(crate) fn from_memo(pairs: &Pairs) -> Self {
        Self { is_lost: pairs.get("correction").is_some(), photo_step: Step::from_memo(pairs) }
    }
}

#[derive(Default)]
pub struct Model {
    size: Option<Size>,
    pub entry: TypedBoard,
    /// An entered start that cannot reach its goal, and that goal.
    pub unsolvable: Option<Swapping>,
    pub route: Option<Route>,
    /// While the user is lost: the board as they correct it, and the goal.
    pub correction: Option<Swapping>,
    pub pictures: Pictures,
    /// The entry has become the puzzle. It stays, for Back, until a screen is opened again.
    has_given_puzzle: bool,
}

impl Model {
    /// What the menus of rows and columns show.
    pub fn size(&self, setup: &Setup) -> Size {
        self.size.unwrap_or(setup.start().size())
    }

    /// What the photo in hand is cut to.
    pub fn photo_size(&self, setup: &Setup) -> Size {
        self.pictures.draft.and_then(|draft| draft.size).unwrap_or(setup.start().size())
    }

    pub(crate) fn place(&self) -> Place {
        Place { is_lost: self.correction.is_some(), photo_step: self.pictures.step }
    }

    pub(crate) fn update(&mut self, msg: Msg, context: Context) {
        let Context { page, setup, solve, random, effects } = context;
        let puzzle = match (msg, page.guide) {
            (Msg::Resize(size), Some(Screen::Picture)) if self.pictures.step == Step::Crop => {
                self.pictures.resize(size);
                None
            }
            (Msg::Resize(size), _) => {
                self.size = Some(size);
                None
            }
            (Msg::Deal, Some(_)) => {
                let resize = self.size.filter(|&it| it != setup.start().size());
                setup.update(resize.map_or(setup::Msg::Shuffle, setup::Msg::Resize), random);
                page.guide = None;
                effects.push(Effect::Reveal("board"));
                None
            }
            (Msg::Enter(size), _) => {
                self.entry = TypedBoard::of_size(size);
                (self.unsolvable, self.correction) = (None, None);
                self.has_given_puzzle = false;
                page.guide = Some(Screen::Enter);
                None
            }
            (_, Some(Screen::Enter)) => self.enter(msg),
            (_, Some(Screen::Follow)) => self.follow_along(msg, solve, effects),
            (_, Some(Screen::Picture)) => self.choose_picture(msg, setup),
            (_, None) => None,
        };
        if let Some((start, goal)) = puzzle {
            setup.set_physical_puzzle(start, goal);
            solve.stand_at(Position::at(start), setup);
            (self.route, self.correction) = (None, None);
            page.guide = Some(Screen::Follow);
        }
    }

    /// Each screen's handler returns a start and a goal once there is a puzzle to follow.
    fn enter(&mut self, msg: Msg) -> Option<(Board, Board)> {
        let mut goal = None;
        match (msg, &mut self.unsolvable, self.entry.pad_mut()) {
            (Msg::Goal(chosen), ..) => goal = Some(chosen),
            (Msg::Back, Some(_), _) => self.unsolvable = None,
            (Msg::Tap(cell), Some(entered), _) => entered.tap(cell),
            (Msg::GoOn, Some(entered), _) => goal = Some(entered.other),
            (Msg::StartAgain, Some(entered), _) => {
                (self.entry, self.unsolvable) = (TypedBoard::of_size(entered.board.size()), None);
            }
            (Msg::Put(tile), None, Some(pad)) => pad.press(tile),
            (Msg::Type(key), None, Some(pad)) => pad.type_key(key),
            (Msg::Tap(cell), None, Some(pad)) => pad.select(cell),
            (Msg::StartAgain, None, Some(pad)) => *pad = Keypad::new(pad.size),
            (Msg::OwnGoal, None, _) => self.entry.begin_own_goal(),
            (Msg::Back, None, _) => self.entry.back(),
            (Msg::GoOn, None, _) => goal = self.entry.own_goal(),
            _ => {}
        }
        let start = self.unsolvable.map(|entered| entered.board).or(self.entry.start());
        let entered = Swapping::new(start?, goal?);
        if !entered.is_solvable() {
            self.unsolvable = Some(entered);
            return None;
        }
        // The user's tiles have numbers.
        self.pictures.source = None;
        self.has_given_puzzle = true;
        Some((entered.board, entered.other))
    }

    fn follow_along(
        &mut self,
        msg: Msg,
        solve: &mut solve::Model,
        effects: &mut Effects,
    ) -> Option<(Board, Board)> {
        match (msg, &mut self.correction, &mut self.route) {
            (Msg::Tap(cell), Some(correction), _) => correction.tap(cell),
            (Msg::GoOn, Some(it), _) => return it.is_solvable().then_some((it.board, it.other)),
            (Msg::Back | Msg::Revisit(Place { is_lost: false, .. }), Some(_), _) => {
                self.correction = None;
            }
            (Msg::GoOn, _, Some(route)) => route.go(1),
            (Msg::Back, _, Some(route)) => route.go(-1),
            (Msg::Lost | Msg::Revisit(Place { is_lost: true, .. }), None, Some(route)) => {
                self.correction = Some(Swapping::new(route.board(), route.goal()));
            }
            (Msg::GoOn, _, None) => {
                self.route = route_of(solve);
                if self.route.is_some() {
                    solve.stop(effects);
                }
            }
            _ => {}
        }
        // Closing the guide then shows the board as it should be.
        if let (Some(route), Some(answer)) = (&self.route, &mut solve.kept)
            && answer.moves() == Some(route.moves())
        {
            answer.follow_by_hand(route.moves_done(), effects);
        }
        None
    }

    fn choose_picture(&mut self, msg: Msg, setup: &Setup) -> Option<(Board, Board)> {
        self.pictures.fault = None;
        match msg {
            Msg::UsePicture(source) => self.pictures.source = source,
            Msg::ToggleNumbers => self.pictures.has_numbers = !self.pictures.has_numbers,
            Msg::Tap(cell) => self.pictures.tap(cell, self.photo_size(setup)),
            Msg::Back => self.pictures.back(),
            Msg::Revisit(place) => self.pictures.go_to(place.photo_step),
            Msg::GoOn => return self.pictures.go_on(self.photo_size(setup)),
            _ => {}
        }
        None
    }

    pub(crate) fn receive_picture_news(&mut self, news: &str) {
        self.pictures.receive_news(news, self.size);
    }

    /// A screen is opened from Solve. An entry or a route that was finished is dropped, and one that
    /// was left halfway goes on.
    pub(crate) fn open(&mut self) {
        if std::mem::take(&mut self.has_given_puzzle) {
            (self.entry, self.unsolvable) = Default::default();
        }
        self.pictures.put_away_accepted_draft();
        if self.correction.is_none() {
            self.route.take_if(|route| route.done == 0 || route.next_push().is_none());
        }
        (self.size, self.pictures.fault) = (None, None);
    }

    /// After every message: drops a route that a new answer has replaced, and gets the one that
    /// Follow needs. One of another puzzle is kept until then, since a stray move may yet be undone.
    pub(crate) fn follow(&mut self, Context { page, setup, solve, effects, .. }: &mut Context) {
        // An answer that is only found again must not take the user's place away.
        let asked_for = solve.followed().filter(|answer| !answer.is_restored);
        if let (Some(answer), Some(route)) = (asked_for, &self.route)
            && *answer.from.board() == route.start
        {
            if answer.best_moves() != Some(route.moves()) {
                (self.route, self.correction) = (None, None);
            } else if page.guide == Some(Screen::Follow) {
                // Shorter moves would come in the middle of these.
                solve.stop(effects);
            }
        }
        if page.guide != Some(Screen::Follow) {
            return;
        }
        let puzzle = (*solve.position.board(), setup.goal());
        if self.route.take_if(|route| (route.start, route.goal()) != puzzle).is_some() {
            self.correction = None;
        }
        match (solve.followed(), &self.route) {
            (None, None) => solve.replay_from(Replay::paused_at(0), setup, effects),
            (Some(answer), None) if !answer.is_working() => self.route = route_of(solve),
            _ => {}
        }
    }

    pub(crate) fn write_memo(&self, pairs: &mut Pairs) {
        self.entry.write_memo(pairs);
        Swapping::write_memo(self.unsolvable, "slip", pairs);
        if let Some(route) = &self.route {
            route.write_memo(pairs);
        }
        Swapping::write_memo(self.correction, "correction", pairs);
        self.pictures.write_memo(pairs);
        pairs.push("has-given-puzzle", u8::from(self.has_given_puzzle).to_string());
    }

    /// Back or Forward has brought another puzzle, with its own route.
    pub(crate) fn read_route(&mut self, pairs: &Pairs) {
        self.route = Route::from_memo(pairs);
        self.correction = Swapping::from_memo("correction", pairs);
    }

    pub(crate) fn read_memo(&mut self, pairs: &Pairs) {
        self.entry = TypedBoard::from_memo(pairs);
        self.unsolvable = Swapping::from_memo("slip", pairs);
        self.pictures = Pictures::from_memo(pairs);
        self.has_given_puzzle = pairs.number("has-given-puzzle") == Some(1);
    }
}

fn route_of(solve: &solve::Model) -> Option<Route> {
    let answer = solve.followed()?;
    Some(Route::new(*answer.from.board(), answer.best_moves()?))
}
