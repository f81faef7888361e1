mod common;

use common::*;
use jiugong_lab::app::practice::game::Game;
use jiugong_lab::app::practice::quiz::{self, Quiz};
use jiugong_lab::app::practice::{Exercise, Msg};
use jiugong_lab::app::{self, lessons, page, solve};
use jiugong_lab::solver::Direction;
use jiugong_lab::study::Findings;
use jiugong_lab::text::Lang;
use serde_json::json;

const NILSSON: &str = "view=practice&start=283164705&preset=nilsson&heuristic=misplaced";

fn practise(msg: Msg) -> app::Msg {
    app::Msg::Lessons(lessons::Msg::Practice(msg))
}

fn game(driver: &Driver) -> Game {
    Game::new(&driver.app.setup).unwrap()
}

fn quiz(driver: &Driver) -> &Quiz {
    driver.app.lessons.practice.quiz.as_ref().unwrap()
}

fn slide(driver: &mut Driver, blank_goes: Direction) {
    driver.send(driver.app.arrow_key(blank_goes.opposite()).unwrap());
}

#[test]
fn hints_lead_home_from_any_distance() {
    let mut driver = Driver::open("view=practice");
    for distance in 1..=31 {
        driver.send(practise(Msg::Deal(distance)));
        while let Some(hint) = game(&driver).hint {
            slide(&mut driver, hint.direction);
        }
        assert_eq!((game(&driver).played, game(&driver).shortest), (distance as usize, distance));
    }
}

#[test]
fn the_moves_that_led_away_are_listed() {
    let mut driver = Driver::open(NILSSON);
    driver.send(practise(Msg::Hint));
    use Direction::*;
    [Up, Right, Left, Up, Left, Down, Right].into_iter().for_each(|it| slide(&mut driver, it));
    let detours: Vec<_> =
        game(&driver).detours.iter().map(|(number, slide)| (*number, slide.tile)).collect();
    assert_eq!((detours, driver.app.lessons.practice.hinted), (vec![(2, 4)], None));
    assert_eq!(game(&driver).headline(Lang::En), "Solved in 7 moves; 5 moves would do.");
}

#[test]
fn play_never_begins_in_the_middle_of_a_replay() {
    let mut driver = Driver::open("start=283164705&goal=123804765&step=2");
    driver.send(app::Msg::Page(page::Msg::Show(page::View::Practice)));
    driver.send(app::Msg::Solve(solve::Msg::Tap(4)));
    assert_eq!((driver.shown().as_str(), game(&driver).played), ("283104765", 1));
}

#[test]
fn picking_follows_nilssons_figure_and_ends_in_a_score() {
    let mut driver = Driver::open(&format!("{NILSSON}&task=pick"));
    for board in ["283104765", "283014765", "283164075", "023184765", "123084765"] {
        let choices = quiz(&driver).choices();
        let (at, _) = choices.iter().find(|(_, node)| node.board.to_string() == board).unwrap();
        driver.send(practise(Msg::Quiz(quiz::Msg::Pick(*at))));
        // A second try at one question does not count.
        driver.send(practise(Msg::Quiz(quiz::Msg::Pick(quiz(&driver).solution().unwrap()))));
        assert_eq!(quiz(&driver).reasons(Lang::En).len(), if board == "283164075" { 2 } else { 1 });
        driver.send(practise(Msg::Quiz(quiz::Msg::Next)));
    }
    let (start, goal) = ([2, 8, 3, 1, 6, 4, 7, 0, 5], [1, 2, 3, 8, 0, 4, 7, 6, 5]);
    assert!(quiz(&driver).is_over());
    assert_eq!(
        driver.events("score"),
        [json!({"task": "pick", "correct": 4, "total": 5, "start": start, "goal": goal})]
    );
}

#[test]
fn estimating_takes_numbers_and_keeps_other_text() {
    let mut driver = Driver::open(&format!("{NILSSON}&task=estimate"));
    let mut give = |text: &str| {
        for msg in [quiz::Msg::Type(text.into()), quiz::Msg::Submit, quiz::Msg::Next] {
            driver.send(practise(Msg::Quiz(msg)));
        }
        (quiz(&driver).number, quiz(&driver).correct, quiz(&driver).text.clone())
    };
    assert_eq!(give("four"), (0, 0, "four".into()));
    assert_eq!(["4", "３", "9"].map(give).map(|it| it.1), [1, 2, 2]);
}

#[test]
fn every_method_has_a_quiz_that_can_be_won() {
    for algorithm in
        ["auto", "bfs", "bidirectional", "astar", "idastar", "dfs", "ids", "ucs", "greedy"]
    {
        let mut driver =
            Driver::open(&format!("view=practice&task=pick&start=867254301&algorithm={algorithm}"));
        while !quiz(&driver).is_over() {
            let (answer, choices) = (quiz(&driver).solution().unwrap(), quiz(&driver).choices());
            let (_, node) = choices.iter().find(|choice| choice.0 == answer).unwrap();
            driver.send(practise(Msg::Quiz(quiz::Msg::Pick(answer))));
            assert!(
                quiz(&driver).reasons(Lang::En)[0].starts_with(&format!("Expanded {}", node.board))
            );
            driver.send(practise(Msg::Quiz(quiz::Msg::Next)));
        }
        assert_eq!(driver.events("score")[0]["correct"], 8);
    }
}

#[test]
fn a_verdict_follows_the_answer_and_the_link_restores_it() {
    let mut driver = Driver::open(&format!("{NILSSON}&task=moves"));
    let headline = |driver: &Driver| match &driver.app.lessons.practice.work.progress.findings {
        Findings::Moves(verdict) => verdict.headline(Lang::En),
        Findings::Class(marks) => marks.headline(Lang::En),
        _ => String::new(),
    };
    assert!(headline(driver.send(practise(Msg::Type("U U L D R".into())))).starts_with("Correct"));
    assert!(headline(&Driver::open(&driver.link())).starts_with("Correct"));
    assert_eq!(headline(driver.send(practise(Msg::Show(Exercise::Count)))), "");
    assert!(headline(driver.send(practise(Msg::Show(Exercise::Moves)))).starts_with("Correct"));

    driver.send(app::Msg::Dropped(Some("name,moves\nAda,UULDR\nBo,U".into())));
    assert_eq!(headline(&driver), "1 of 2 correct");
    assert!(!driver.link().contains("Ada"));
}
