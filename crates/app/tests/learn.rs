//! Learn: every card can be done, and the reader's place and progress are kept.

mod common;

use common::Driver;
use jiugong_app::learn::attempt::{self, Attempt, Given};
use jiugong_app::learn::{self, Place, writing};
use jiugong_app::page::View;
use jiugong_app::position::BoardAction;
use jiugong_app::{Effect, Lesson, Msg, search};
use jiugong_core::names::Named;
use jiugong_core::solver::{Algorithm, Options, Status, solve};
use jiugong_words::Lang;
use jiugong_words::learn::terms::{Kind, found_in, pieces, term_at};
use jiugong_words::learn::{Ask, CHAPTERS, Chapter};
use jiugong_words::search::narration::sentence;

fn attempt(driver: &Driver) -> &Attempt {
    driver.lessons().learn.attempt().unwrap()
}

fn answer(driver: &mut Driver, msg: attempt::Msg) -> &mut Driver {
    driver.send(Msg::from(Lesson::Learn(learn::Msg::Attempt(msg))))
}

fn type_number(driver: &mut Driver, text: &str) {
    answer(answer(driver, attempt::Msg::Type(text.into())), attempt::Msg::Submit);
}

fn stored(driver: &Driver) -> Option<&str> {
    driver
        .effects
        .iter()
        .rev()
        .find_map(|it| if let Effect::Store(_, text) = it { Some(text.as_str()) } else { None })
}

fn has_code(chapter: &Chapter) -> bool {
    chapter.cards().iter().any(|it| matches!(it.ask, Ask::Write { .. }))
}

/// Returns what the stage said meanwhile, in each language.
fn do_card(driver: &mut Driver) -> Vec<(Lang, String)> {
    let mut said = Vec::new();
    let mut listen = |driver: &Driver| {
        if let Some(scene) = attempt(driver).stage.scene() {
            said.extend(Lang::all().map(|lang| (lang, sentence(&scene.account, lang))));
        }
    };
    match attempt(driver).card.ask {
        Ask::Play => {
            let request = attempt(driver).setup.request().unwrap();
            let search = solve(request.puzzle(), &Options::new(Algorithm::Bfs)).unwrap();
            let Status::Solved(moves) = search.status() else { panic!("no path") };
            for direction in moves {
                driver.send(driver.app.arrow_key(direction.opposite()).unwrap());
            }
        }
        Ask::Moves(count) => (0..count)
            .for_each(|it| _ = driver.send(Msg::BoardAction(BoardAction::Tap(7 + it % 2)))),
        Ask::Steps(_) => {
            for _ in 0..40 {
                listen(driver);
                driver.send(Msg::from(Lesson::Search(search::Msg::Next)));
            }
        }
        Ask::Pick => {
            let next = attempt(driver).stage.scene().unwrap().next[0].name;
            answer(driver, attempt::Msg::Pick(next));
            let account = &attempt(driver).stage.scene().unwrap().account;
            assert_eq!(account.expanded.unwrap().name, next);
            assert!(account.tie.is_none(), "a tie makes a right answer wrong: {:?}", account.tie);
            listen(driver);
        }
        Ask::Watch => {
            driver.send(Msg::from(Lesson::Search(search::Msg::PlayOrPause)));
            while let Some(millis) = driver.app.tick_interval() {
                driver.send(Msg::Tick(millis));
            }
        }
        Ask::Slide(distance) => _ = answer(driver, attempt::Msg::Slide(distance)),
        Ask::Number { answer, .. } => type_number(driver, &answer.to_string()),
        Ask::Choose { choices, .. } => drop(answer(
            driver,
            attempt::Msg::Choose(choices.iter().position(|it| it.is_right).unwrap()),
        )),
        Ask::Challenge { .. } => _ = answer(driver, attempt::Msg::ShowMe),
        Ask::Write { .. } => unreachable!("only the browser tests have Python"),
    }
    said
}

#[test]
fn every_card_can_be_done_and_the_stage_says_no_term_too_soon() {
    let (mut driver, mut known) = (Driver::open("view=learn"), Vec::new());
    let mut next = Some(Place { chapter: 0, card: 0 });
    while let Some(place) = next.filter(|it| !has_code(it.chapter())) {
        driver.send(Msg::from(Lesson::Learn(learn::Msg::Go(next))));
        assert!(!attempt(&driver).is_done, "{place:?} asks nothing");
        let card = attempt(&driver).card;
        let introduced = |text, lang| {
            pieces(text, lang)
                .into_iter()
                .filter(|it| it.0 == Kind::New)
                .map(move |it| (lang, term_at(it.1, lang).unwrap().0))
        };
        known.extend(Lang::all().flat_map(|lang| introduced(card.say.said_in(lang), lang)));
        for (lang, said) in do_card(&mut driver) {
            for (kind, words) in found_in(&said, lang) {
                assert!(
                    !matches!(kind, Kind::Term(it) if !known.contains(&(lang, it))),
                    "{words} in {said}"
                );
            }
        }
        known.extend(Lang::all().flat_map(|lang| introduced(card.then.said_in(lang), lang)));
        assert!(attempt(&driver).is_done, "{place:?}");
        next = place.next();
    }
    let progress = &driver.lessons().learn.progress;
    assert!(CHAPTERS.iter().all(|it| progress.is_done(it) || has_code(it)));
}

#[test]
fn a_question_waits_for_the_right_answer_and_a_guess_takes_any() {
    let mut driver = Driver::open("view=learn&chapter=states&card=2");
    type_number(&mut driver, "three");
    assert_eq!(attempt(&driver).given, Some(Given::NoNumber));
    type_number(&mut driver, "3");
    assert!(!attempt(&driver).is_done && attempt(&driver).shows_hint && stored(&driver).is_none());
    type_number(&mut driver, " ４ ");
    assert_eq!(stored(&driver), Some("v=1&states=2"));
    driver.send(Msg::Open("view=learn&chapter=1&card=5".into()));
    type_number(&mut driver, "1,000");
    assert!(attempt(&driver).is_done && attempt(&driver).given == Some(Given::Number(1000)));
}

#[test]
fn progress_of_version_1_is_read_and_merged() {
    let mut driver = Driver::open("view=learn&chapter=parity&card=99");
    assert!(driver.effects.contains(&Effect::Fetch("jiugong-learn".into())));
    driver.send(Msg::from(Lesson::Stored(
        learn::KEY.into(),
        "v=1&states=done&bfs=3&deep=x&later=2".into(),
    )));
    let model = &driver.lessons().learn;
    assert_eq!([0, 2, 4].map(|it| model.place_in(it).card), [0, 3, 0]);
    do_card(&mut driver);
    assert_eq!(stored(&driver), Some("v=1&states=done&bfs=3&deep=x&later=2&parity=done"));
}

#[test]
fn a_chapter_leaves_the_readers_own_puzzle_and_search_alone() {
    let mut driver = Driver::open("start=867254301&view=search&step=7");
    driver.send(Msg::OpenChapter("own")).choose("formula", "sum(dx +");
    assert_eq!(driver.link(), "chapter=own&view=learn");
    for driver in [&mut driver.reloaded(), &mut driver] {
        assert_eq!(attempt(driver).setup.option_draft("formula").unwrap().text, "sum(dx +");
        driver.show(View::Search);
        assert_eq!(driver.link(), "start=867254301&goal=123456780&step=7&view=search");
    }
    assert_eq!(Driver::open("view=learn&chapter=nine").app.page.notices.len(), 1);
}

#[test]
fn a_challenge_is_not_won_by_a_stronger_name_or_an_overestimate() {
    let mut driver = Driver::open("view=learn&chapter=own&card=2");
    for formula in [
        "linear-conflict",
        "exact",
        "max(manhattan, pattern)",
        "manhattan + sum(conflicts)",
        "sum(dx + dy)",
    ] {
        assert!(!attempt(driver.choose("formula", formula)).is_done, "{formula}");
    }
    assert!(attempt(driver.choose("formula", "sum(dx + dy + min(1, conflicts))")).is_done);
}

#[test]
fn a_races_squares_count_every_lane_on_one_scale() {
    for (card, expected) in [
        ("chapter=4&card=5", &[(51_649, 517), (743, 8)][..]),
        ("chapter=7&card=4", &[(51_649, 517), (743, 8), (86, 1)]),
    ] {
        let mut driver = Driver::open(&format!("view=learn&{card}"));
        driver.send(Msg::from(Lesson::Search(search::Msg::Seek(51_649))));
        let race = &attempt(&driver).stage.race;
        let counts = race.lanes().iter().map(|lane| race.expanded(lane));
        let drawn: Vec<_> = counts.map(|it| (it, race.squares(it))).collect();
        assert_eq!((race.nodes_per_square(), &drawn[..]), (100, expected));
    }
}

fn write(driver: &mut Driver, msg: writing::Msg) -> String {
    driver.send(Msg::from(Lesson::Learn(learn::Msg::Write(msg))));
    driver.lessons().learn.writing.code.clone()
}

#[test]
fn our_code_brings_the_steps_that_were_skipped_and_can_be_undone() {
    let mut driver = Driver::open("view=learn&chapter=write&card=6");
    let theirs = "def h(b, goal):\n    return 0\n\ndef astar(start, goal):\n    pass";
    write(&mut driver, writing::Msg::Type(theirs.into()));
    write(&mut driver, writing::Msg::TakeOurs);
    let code = write(&mut driver, writing::Msg::TakeOurs);
    for name in ["successors", "is_goal", "path_to", "bfs", "h", "astar"] {
        assert_eq!(code.matches(&format!("def {name}(")).count(), 1, "{name}");
    }
    assert!(code.contains("def h(b, goal)") && !code.contains("pass"));
    assert_eq!(write(&mut driver, writing::Msg::Undo), theirs);
}

#[test]
fn a_program_of_version_1_is_read_and_goes_to_practice() {
    let mut driver = Driver::open("view=learn&chapter=write&card=2");
    assert!(driver.effects.contains(&Effect::Fetch("jiugong-learn-program".into())));
    for text in ["version=1&code=import%20heapq", "version=2&code=other"] {
        driver.send(Msg::from(Lesson::Stored(writing::KEY.into(), text.into())));
    }
    let code = write(&mut driver, writing::Msg::InsertDef);
    assert_eq!(code, "import heapq\n\n\ndef is_goal(board, goal):\n    ");
    assert!(stored(&driver).unwrap().starts_with("version=1&code=import"));
    driver.send(Msg::from(Lesson::Learn(learn::Msg::TakeToPractice)));
    assert_eq!(driver.app.page.view(), View::Practice);
    assert_eq!(driver.lessons().practice.check.text(), code);
}
