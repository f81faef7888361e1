//! For the puzzle in the user's hand: entering it, following its solution, and its picture. Each
//! is a screen that covers Solve.

pub mod entry;
pub mod pictures;
pub mod route;
pub mod swapping;

use entry::Entry;
use jiugong_core::link::Pairs;
use jiugong_core::solver::{Board, Size};
use pictures::{Pictures, Source, Step};
use route::Route;
use swapping::Swapping;

use crate::page::{Page, Screen};
use crate::position::Position;
use crate::replay::Replay;
use crate::setup::Setup;
use crate::{Effects, solve};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Msg {
    /// Sets the menus of rows and columns.
    Resize(Size),
    /// Begins to enter a board of this size.
    Enter(Size),
    Put(u8),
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
}

/// What the guide acts on.
pub(crate) struct Surroundings<'a> {
    pub page: &'a mut Page,
    pub setup: &'a mut Setup,
    pub solve: &'a mut solve::Model,
    pub effects: &'a mut Effects,
}

#[derive(Default)]
pub struct Model {
    size: Option<Size>,
    pub entry: Entry,
    /// An entered start that cannot reach its goal, and that goal.
    pub slip: Option<Swapping>,
    pub route: Option<Route>,
    /// While the user is lost: the board as they correct it, and the goal.
    pub correction: Option<Swapping>,
    pub pictures: Pictures,
    /// By the entry or the photo. They stay, for Back, until a screen is opened again.
    has_given_puzzle: bool,
}

impl Model {
    /// What the menus of rows and columns show.
    pub fn size(&self, setup: &Setup) -> Size {
        self.size.unwrap_or(setup.start().size())
    }

    pub(crate) fn update(&mut self, msg: Msg, around: Surroundings) {
        let puzzle = match (msg, around.page.guide) {
            (Msg::Resize(size), _) => return self.size = Some(size),
            (Msg::Enter(size), _) => {
                (self.entry, self.slip, self.correction) = (Entry::of_size(size), None, None);
                self.has_given_puzzle = false;
                return around.page.guide = Some(Screen::Enter);
            }
            (_, Some(Screen::Enter)) => self.enter(msg),
            (_, Some(Screen::Follow)) => self.follow_along(msg, around.solve, around.effects),
            (_, Some(Screen::Picture)) => self.choose_picture(msg, around.setup),
            (_, None) => None,
        };
        if let Some((start, goal)) = puzzle {
            around.setup.bring(start, goal);
            around.solve.stand_at(Position::at(start), around.setup);
            (self.route, self.correction, self.has_given_puzzle) = (None, None, true);
            around.page.guide = Some(Screen::Follow);
        }
    }

    /// Like the next two, it gives a start and a goal once there is a puzzle to follow.
    fn enter(&mut self, msg: Msg) -> Option<(Board, Board)> {
        let mut goal = None;
        match (msg, &mut self.slip) {
            (Msg::Goal(chosen), _) => goal = Some(chosen),
            (Msg::Put(tile), None) => goal = self.entry.put(tile),
            (Msg::OwnGoal, None) => self.entry.begin_own_goal(),
            (Msg::Back, None) => self.entry.undo(),
            (Msg::Back, Some(_)) => self.slip = None,
            (Msg::Tap(cell), Some(slip)) => slip.tap(cell),
            (Msg::GoOn, Some(slip)) => goal = Some(slip.other),
            _ => {}
        }
        let start = self.slip.map(|slip| slip.board).or(self.entry.start());
        let entered = Swapping::new(start?, goal?);
        if !entered.is_solvable() {
            self.slip = Some(entered);
            return None;
        }
        // The user's tiles have numbers.
        self.pictures.source = None;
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
            (Msg::Back, Some(_), _) => self.correction = None,
            (Msg::GoOn, _, Some(route)) => route.go(1),
            (Msg::Back, _, Some(route)) => route.go(-1),
            (Msg::Lost, _, Some(route)) => {
                self.correction = Some(Swapping::new(route.board(), route.goal()));
            }
            (Msg::GoOn, _, None) => {
                self.route = route_of(solve);
                self.route.iter().for_each(|_| solve.stop(effects));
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
            Msg::ToggleNumbers => self.pictures.has_numbers ^= true,
            Msg::Tap(cell) => self.pictures.tap(cell, self.size(setup)),
            Msg::Back => self.pictures.back(),
            Msg::GoOn => return self.pictures.go_on(),
            _ => {}
        }
        None
    }

    pub(crate) fn hear_of_picture(&mut self, news: &str) {
        self.pictures.hear(news);
    }

    /// A screen is opened from Solve. Work that has given a puzzle is done with, and work
    /// that was left halfway goes on.
    pub(crate) fn open(&mut self) {
        if std::mem::take(&mut self.has_given_puzzle) {
            (self.entry, self.slip, self.pictures.step) = Default::default();
        }
        if self.correction.is_none() {
            self.route.take_if(|route| route.done == 0 || route.next_push().is_none());
        }
        self.pictures.fault = None;
    }

    /// After every message: gets the route that Follow needs. One of another puzzle is kept until
    /// then, since a stray move may yet be undone.
    pub(crate) fn follow(&mut self, Surroundings { page, setup, solve, effects }: Surroundings) {
        if page.guide != Some(Screen::Follow) {
            return;
        }
        let puzzle = (*solve.position.board(), setup.goal());
        if self.route.take_if(|route| (route.start, route.goal()) != puzzle).is_some() {
            self.correction = None;
        }
        match (solve.followed(), &self.route) {
            (None, None) => solve.cue(Replay::paused_at(0), setup, effects),
            (Some(answer), None) if !answer.is_working() => self.route = route_of(solve),
            _ => {}
        }
    }

    pub(crate) fn write_memo(&self, pairs: &mut Pairs) {
        self.entry.write_memo(pairs);
        self.slip.iter().for_each(|it| it.write_memo("slip", pairs));
        self.route.iter().for_each(|it| it.write_memo(pairs));
        self.correction.iter().for_each(|it| it.write_memo("correction", pairs));
        self.pictures.write_memo(pairs);
        pairs.push("has-given-puzzle", u8::from(self.has_given_puzzle).to_string());
    }

    /// Back or Forward has brought another puzzle, with its own route.
    pub(crate) fn read_route(&mut self, pairs: &Pairs) {
        self.route = Route::from_memo(pairs);
        self.correction = Swapping::from_memo("correction", pairs);
    }

    pub(crate) fn read_memo(&mut self, pairs: &Pairs) {
        self.entry = Entry::from_memo(pairs);
        self.slip = Swapping::from_memo("slip", pairs);
        self.pictures = Pictures::from_memo(pairs);
        self.has_given_puzzle = pairs.number("has-given-puzzle") == Some(1);
        if let Step::Assemble(pieces) = self.pictures.step {
            self.size = Some(pieces.board.size());
        }
    }
}

fn route_of(solve: &solve::Model) -> Option<Route> {
    let answer = solve.followed()?;
    let moves = answer.better.as_ref().or(answer.outcome.as_ref())?.moves()?;
    Some(Route::new(*answer.from.board(), moves))
}
