mod common;

use jiugong_app::position::BoardAction;
use jiugong_app::practice::game::Standing;
use jiugong_app::practice::quiz::{self, Quiz};
use jiugong_app::practice::{Exercise, Msg};
use jiugong_app::setup::Field;
use jiugong_app::share::Shared;
use jiugong_app::{Lesson, page};
use jiugong_core::question::Findings;
use jiugong_core::solver::Direction;
use jiugong_words::Lang;
use jiugong_words::check::{class, verdict};
use serde_json::json;

use common::*;

const NILSSON: &str = "view=practice&start=283164705&preset=nilsson&heuristic=misplaced";

fn type_answer(text: &str) -> jiugong_app::Msg {
    jiugong_app::Msg::from(Lesson::Check(jiugong_app::check::Msg::Type(text.into())))
}

fn practise(msg: Msg) -> jiugong_app::Msg {
    jiugong_app::Msg::from(Lesson::Practice(msg))
}

fn game(driver: &Driver) -> Standing {
    driver.lessons().practice.game.standing().unwrap()
}

fn quiz(driver: &Driver) -> &Quiz {
    driver.lessons().practice.quiz(&driver.app.setup).unwrap()
}

fn slide(driver: &mut Driver, blank_goes: Direction) {
    driver.send(driver.app.arrow_key(blank_goes.opposite()).unwrap());
}

#[test]
fn hints_lead_home_from_any_distance() {
    let mut driver = Driver::open("task=play");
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
    let mut driver = Driver::open(&format!("{NILSSON}&task=play"));
    driver.send(practise(Msg::Hint));
    use Direction::*;
    [Up, Right, Left, Up, Left, Down, Right].into_iter().for_each(|it| slide(&mut driver, it));
    let detours: Vec<_> =
        game(&driver).detours.iter().map(|(number, slide)| (*number, slide.tile)).collect();
    assert_eq!((detours, driver.lessons().practice.game.is_hint_shown), (vec![(2, 4)], false));
    assert_eq!(
        game(&driver).headline(Lang::En),
        "Solved in 7 moves; the shortest solution has 5 moves."
    );
}

#[test]
fn hints_go_on_from_the_users_moves_and_not_from_a_replay() {
    let hints = |is_on| jiugong_app::Msg::Page(page::Msg::Hints(is_on));
    let mut driver = Driver::open("start=283164705&goal=123804765");
    driver.send(jiugong_app::Msg::BoardAction(BoardAction::Tap(4))).send(hints(true));
    assert!(driver.link().starts_with("start=283104765&goal=123804765&played=U&task=play"));
    assert_eq!((game(&driver).played, game(&driver.reloaded()).left), (1, 4));
    slide(&mut driver, Direction::Up);
    assert_eq!(driver.send(hints(false)).shown(), "203184765");

    let mut driver = Driver::open("start=283164705&goal=123804765&step=5");
    assert_eq!(game(driver.send(hints(true))).headline(Lang::En), "It can be done in 5 moves.");
    driver.send(practise(Msg::Deal(20)));
    assert_eq!((game(&driver).shortest, game(&driver.reloaded()).shortest), (20, 20));
}

#[test]
fn a_game_that_version_1_left_in_practice_goes_on_in_solve() {
    let memo =
        "start=123456708&view=practice&exercise=play&dealt=123456078&game=123456708%20R&hints=1";
    let mut driver = Driver::open("");
    driver.send(jiugong_app::Msg::Resume(memo.into()));
    assert_eq!(driver.app.page.view(), page::View::Solve);
    slide(&mut driver, Direction::Right);
    assert_eq!(
        game(&driver).headline(Lang::En),
        "Solved in 2 moves, the fewest possible, with 1 hint."
    );
}

#[test]
fn only_a_flawless_game_is_perfect() {
    let finish = |first: &[jiugong_app::Msg]| {
        let mut driver = Driver::open("view=practice&task=play&start=123456708");
        first.iter().for_each(|msg| _ = driver.send(msg.clone()));
        let mut driver = driver.reloaded();
        slide(&mut driver, Direction::Right);
        game(&driver).headline(Lang::En)
    };
    let [waste, undo] = [BoardAction::Tap(6), BoardAction::Undo].map(jiugong_app::Msg::BoardAction);
    assert_eq!(finish(&[]), "Perfect: 1 move, the fewest possible.");
    assert_eq!(
        finish(&[waste, undo]),
        "Solved in 1 move, the fewest possible, after undoing 1 wasted move."
    );
    assert_eq!(
        finish(&[practise(Msg::Hint)]),
        "Solved in 1 move, the fewest possible, with 1 hint."
    );
}

fn answer_rightly(driver: &mut Driver) {
    let solution = quiz(driver).solution().unwrap();
    for msg in [quiz::Msg::Pick(solution), quiz::Msg::Next] {
        driver.send(practise(Msg::Quiz(msg)));
    }
}

#[test]
fn a_quiz_survives_other_tabs_other_exercises_typing_and_a_reload() {
    let mut driver = Driver::open(&format!("{NILSSON}&task=pick"));
    (0..2).for_each(|_| answer_rightly(&mut driver));
    driver
        .show(page::View::Solve)
        .send(jiugong_app::Msg::BoardAction(BoardAction::Tap(4)))
        .show(page::View::Practice);
    for exercise in [Exercise::Estimate, Exercise::Trace, Exercise::Pick] {
        driver.send(practise(Msg::Show(exercise)));
    }
    for text in ["28316470", "283104765", "283164705"] {
        driver.type_in(Field::Start, text);
    }
    for driver in [&driver, &driver.reloaded()] {
        assert_eq!((quiz(driver).number, quiz(driver).correct), (2, 2));
    }
}

#[test]
fn another_round_has_other_questions_and_its_link_gives_them() {
    let mut driver = Driver::open(&format!("{NILSSON}&task=pick"));
    let mut starts = std::collections::HashSet::new();
    for _ in 0..6 {
        let start = *quiz(&driver).trace.request().puzzle().unwrap().start();
        assert!(starts.insert(start));
        assert_eq!(quiz(&Driver::open(&driver.link())).choices(), quiz(&driver).choices());
        while !quiz(&driver).is_over() {
            answer_rightly(&mut driver);
        }
        driver.send(practise(Msg::Quiz(quiz::Msg::NextRound)));
    }
    assert_eq!(driver.puzzle(), ["283164705", "123804765"]);
}

#[test]
fn a_quiz_states_its_weight() {
    let rule = quiz(&Driver::open(&format!("{NILSSON}&task=pick&weight=2.5"))).rule(Lang::En);
    assert!(rule.contains("g + weight × h, where the weight is 2.5"), "{rule}");
}

#[test]
fn a_shared_link_lacks_the_users_work_unless_they_add_it() {
    for (work, key) in
        [("task=moves&answer=UULDR", "answer="), ("start=283104765&played=U", "played=")]
    {
        let mut driver = Driver::open(&format!("{NILSSON}&{work}"));
        let shared = |driver: &Driver| Shared::new(&driver.app, driver.app.page.views());
        let Shared { link, iframe, script, .. } = shared(&driver);
        assert!(
            link.contains("start=283164705")
                && ![link, iframe, script.unwrap()].concat().contains(key)
        );
        assert!(
            shared(driver.send(jiugong_app::Msg::Page(page::Msg::ToggleOwnWork)))
                .link
                .contains(key)
        );
    }
}

#[test]
fn a_paste_too_long_for_the_link_is_owned_up_to_and_survives_a_reload() {
    let mut driver = Driver::open(&format!("{NILSSON}&task=moves"));
    for (length, is_missing) in [(2000, false), (2001, true)] {
        driver.send(type_answer(&"U".repeat(length)));
        assert_eq!(
            (driver.app.link_lacks_text(), !driver.link().contains("answer")),
            (is_missing, is_missing)
        );
        assert_eq!(driver.reloaded().lessons().practice.check.text().len(), length);
    }
}

#[test]
fn picking_follows_nilssons_figure_and_ends_in_a_score() {
    let mut driver = Driver::open(&format!("{NILSSON}&task=pick"));
    for board in ["283104765", "283014765", "283164075", "023184765", "123084765"] {
        let choices = quiz(&driver).choices();
        let (at, _) = choices.iter().find(|(_, node)| node.state.to_string() == board).unwrap();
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
                quiz(&driver).reasons(Lang::En)[0].starts_with(&format!("Expanded {}", node.state))
            );
            driver.send(practise(Msg::Quiz(quiz::Msg::Next)));
        }
        assert_eq!(driver.events("score")[0]["correct"], 8);
    }
}

#[test]
fn a_verdict_follows_the_answer_and_the_link_restores_it() {
    let mut driver = Driver::open(&format!("{NILSSON}&task=moves"));
    let headline = |driver: &Driver| match &driver.lessons().practice.check.work.progress.findings {
        Findings::Program(it) => verdict::headline(it.answer.as_ref().unwrap(), Lang::En),
        Findings::Class(marks) => class::headline(marks.tally(), Lang::En),
        _ => String::new(),
    };
    assert!(headline(driver.send(type_answer("U U L D R"))).starts_with("Correct"));
    assert!(headline(&Driver::open(&driver.link())).starts_with("Correct"));
    driver.send(practise(Msg::Show(Exercise::Trace)));
    assert!(headline(driver.send(practise(Msg::Show(Exercise::Moves)))).starts_with("Correct"));

    driver.send(jiugong_app::Msg::Dropped("name,moves\nAda,UULDR\nBo,U".into()));
    assert_eq!(headline(&driver), "1 of 2 correct");
    assert!(!driver.link().contains("Ada"));
}

#[test]
fn under_tile_costs_hints_take_the_cheapest_way_though_it_is_longer() {
    let mut driver = Driver::open("task=play&start=253410786&move-cost=tile");
    while let Some(hint) = game(&driver).hint {
        slide(&mut driver, hint.direction);
    }
    let won = game(&driver);
    assert_eq!((won.played, won.shortest, won.costs), (15, 11, Some((45, 45))));
    assert!(won.detours.is_empty());
}

#[test]
fn under_tile_costs_h_is_weighted_in_the_quiz_and_in_the_audit() {
    let driver = Driver::open("view=practice&task=estimate&start=413726580&move-cost=tile");
    assert_eq!(
        driver.lessons().practice.quiz(&driver.app.setup).unwrap().solution(),
        Some(4 + 1 + 7 + 2 + 2 * 5)
    );

    let driver = Driver::open(
        "view=compare&task=heuristics&autoplay=1&move-cost=tile&formula=sum(tile*(dx+dy))",
    );
    let findings = &driver.lessons().compare.work().progress.findings;
    let jiugong_core::question::Findings::Audit(audited) = findings else { panic!("{findings:?}") };
    assert_eq!(audited.inadmissible.boards, 0);
}
