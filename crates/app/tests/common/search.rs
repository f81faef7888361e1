//! For tests of the Search view.

use jiugong_app::Lesson;
use jiugong_app::search::Msg;
use jiugong_core::link::Pairs;
use jiugong_core::method::Method;
use jiugong_core::names::Named;
use jiugong_core::random::Random;
use jiugong_core::request::Request;
use jiugong_core::solver::{Algorithm, Board, Direction, Duplicates, Ties};
use jiugong_core::trace::scene::Scene;
use proptest::prelude::*;
use proptest::sample::select;

use super::{Driver, board};

pub const NILSSON: &str = "start=283164705&preset=nilsson&heuristic=misplaced";

pub fn watch(link: &str) -> Driver {
    Driver::open(&format!("view=search&{link}"))
}

pub fn scene(driver: &Driver) -> &Scene {
    driver.lessons().search.scene().unwrap()
}

pub fn send(driver: &mut Driver, msg: Msg) -> &Scene {
    scene(driver.send(jiugong_app::Msg::from(Lesson::Search(msg))))
}

pub fn any_request() -> impl Strategy<Value = Request> {
    let names = |all: Vec<&'static str>| select(all);
    (
        select(&["123456780", "123804765", "1,2,3/4,5,0", "1,2,3,4/5,6,7,8/9,10,11,0"][..]),
        any::<u64>(),
        names(Algorithm::all().map(Named::name).collect()),
        select(&["manhattan", "misplaced", "linear-conflict", "manhattan-with-blank"][..]),
        names(Ties::all().map(Named::name).collect()),
        select(&["weight=1", "weight=2.5", "goal-test=generation", "order=RLDU"][..]),
    )
        .prop_map(|(goal, seed, algorithm, heuristic, ties, more)| {
            let start = Random::new(seed).solvable(&board(goal));
            let link = format!("start={start}&goal={goal}&algorithm={algorithm}&heuristic={heuristic}&ties={ties}&{more}");
            Request::from_pairs(&Pairs::parse(&link).unwrap(), &[]).unwrap()
        })
}

/// By any convention, and near enough to the goal for a search to end.
pub fn any_near_request() -> impl Strategy<Value = Request> {
    let duplicates = prop_oneof![Just(Duplicates::Usual), select(Duplicates::VALUES)];
    (any_request(), duplicates, prop::collection::vec(0..4usize, 0..16)).prop_map(
        |(request, duplicates, walk)| {
            let slide =
                |board: Board, way: &usize| board.after(Direction::ALL[*way]).unwrap_or(board);
            let start = walk.iter().fold(*request.puzzle().goal(), slide);
            let method = Method { duplicates: Some(duplicates), ..*request.method() };
            Request::new(start, Some(*request.puzzle().goal()), method).unwrap()
        },
    )
}
