//! A program's own log on the stage: what is said of it, and the ways there and back.

mod common;

use std::rc::Rc;

use common::Driver;
use common::search::{scene, send};
use jiugong_app::page::View;
use jiugong_app::search::{self, WatchProgram};
use jiugong_app::{Effect, Lesson, Msg, check};
use jiugong_core::check::program::run::Output;
use jiugong_core::job::Task;
use jiugong_core::refusal::Refusal;
use jiugong_core::request::Request;
use jiugong_words::Lang;
use jiugong_words::search::program::{rivals, sentence};

const NILSSON: &str = "start=283164705&goal=123804765&heuristic=misplaced";
const FAULTY: &str = "283164705 283104765 283014765 083214765 803214765";
const SOUND: &str = "283164705 283104765 283014765 203184765 023184765 123084765 123804765";

fn printed(boards: &str) -> String {
    boards.split(' ').map(|board| format!("expanding {board}\n")).collect()
}

fn watch(link: &str, text: &str) -> Msg {
    let output = Output { text: text.into(), overrules: Vec::new() };
    let request = Request::try_from(link.to_owned()).unwrap();
    Msg::from(Lesson::WatchProgram(Rc::new(WatchProgram { request, output })))
}

fn watching(link: &str, boards: &str) -> Driver {
    let mut driver = Driver::open(&format!("view=practice&task=order&{link}"));
    driver.send(Msg::from(Lesson::Check(check::Msg::Type(printed(boards)))));
    driver.send(watch(link, &printed(boards)));
    driver
}

fn said(driver: &Driver) -> String {
    let scene = scene(driver);
    sentence(scene, scene.program.as_ref().unwrap(), Lang::En)
}

fn said_at(driver: &mut Driver, step: usize) -> String {
    send(driver, search::Msg::Seek(step));
    said(driver)
}

#[test]
fn a_faulty_log_opens_at_its_first_wrong_step() {
    let mut driver = watching(NILSSON, FAULTY);
    assert_eq!(driver.app.page.view(), View::Search);
    assert_eq!(
        said(&driver),
        "Step 4 is wrong: your program expands S7 (f = 3 + 3 = 6), but S4 (f = 2 + 3 = 5) must come before it."
    );
    let (taken, due) = rivals(scene(&driver), Lang::En).unwrap();
    let captions = [taken, due.unwrap()]
        .map(|it| format!("{} {}: {} {}", it.board, it.label, it.name, it.figures));
    assert_eq!(
        captions,
        ["083214765 Taken: S7 g=3, h=3, f=6", "203184765 Should be: S4 g=2, h=3, f=5"]
    );
    assert!(rivals(send(&mut driver, search::Msg::Next), Lang::En).is_none());

    driver.show(View::Practice).send(watch(NILSSON, &printed(FAULTY)));
    assert_eq!(scene(&driver).account.number, 4);
}

#[test]
fn a_sound_log_opens_at_its_beginning_and_is_told_without_reasons() {
    let mut driver = watching(NILSSON, SOUND);
    assert_eq!(scene(&driver).account.number, 0);
    // Two boards have this f, and the solver would tell its rule for ties.
    assert_eq!(
        said_at(&mut driver, 3),
        "Your program expands S5 (f = 2 + 3 = 5). It leads to S7 and S8."
    );
    assert!(said_at(&mut driver, 7).starts_with("Your program reaches the goal"));
    assert!(scene(&driver).tree.iter().all(|it| !it.node.is_on_path));
}

#[test]
fn each_kind_of_step_has_its_sentence() {
    let bfs = "start=120453786&algorithm=bfs";
    let ids = "start=283164705&goal=123804765&algorithm=ids";
    for (link, boards, step, words) in [
        (bfs, "120453786 124053786 124503786", 2, "S3, which no legal move has put on OPEN"),
        (bfs, "120453786 124053786 124503786", 3, "(g is unknown)"),
        (bfs, "120453786 102453786 123450786 120453786", 4, "(g = 0) again, as it did at step 1"),
        (bfs, "120453786 123450786 102453786 123450786", 4, "again, but it left OPEN at step 2"),
        (bfs, "120453786 102453786 123450786 123456780 123405786", 5, "the search goes on"),
        (ids, "283164705 283104765 283164075 283164750 283164705 283104765", 5, "at the start"),
        (NILSSON, "123405786 123450786 123456780", 1, "which is not the start"),
    ] {
        let said = said_at(&mut watching(link, boards), step);
        assert!(said.contains(words), "{boards}: {said}");
    }
}

#[test]
fn a_puzzle_with_no_solution_has_a_log_too() {
    let mut driver = watching("start=213456780&algorithm=bfs", "213456780 213450786 213456708");
    assert_eq!(send(&mut driver, search::Msg::Seek(9)).account.number, 3);
}

#[test]
fn an_output_with_no_log_is_refused_and_no_search_stands_in_for_it() {
    let mut driver = Driver::open(&format!("view=search&{NILSSON}"));
    driver.show(View::Practice).send(watch(NILSSON, "Moves: UULDR"));
    let viewer = &driver.lessons().search.viewer;
    assert_eq!((&viewer.refusal, &viewer.scene), (&Some(Refusal::PathWithoutLog), &None));
    driver.show(View::Practice).show(View::Search);
    assert!(scene(&driver).program.is_none() && driver.lessons().search.viewer.refusal.is_none());
}

#[test]
fn neither_scene_stands_in_for_the_other_while_a_job_runs() {
    let link = format!("{NILSSON}&algorithm=astar");
    let mut driver = Driver::open(&format!("view=search&{link}&step=2"));
    driver.hold_jobs = true;
    driver.show(View::Practice).send(watch(&link, &printed(FAULTY)));
    assert!(driver.lessons().search.scene().is_none());

    let mut driver = watching(&link, FAULTY);
    driver.hold_jobs = true;
    driver.show(View::Practice).show(View::Search);
    assert!(driver.lessons().search.scene().is_none());
}

#[test]
fn the_output_is_sent_once_and_not_with_each_step() {
    let mut driver = watching(NILSSON, FAULTY);
    driver.hold_jobs = true;
    send(&mut driver, search::Msg::Previous);
    let [(_, Task::Show(wanted))] = &driver.held[..] else { panic!() };
    assert!(wanted.program.is_some() && wanted.output.is_none());
}

#[test]
fn back_and_forward_keep_the_two_searches_apart() {
    let mut driver = Driver::open(&format!("view=search&{NILSSON}&step=2"));
    let own = driver.memo();
    let practice = driver.show(View::Practice).memo();
    driver.effects.clear();
    driver.send(watch(NILSSON, &printed(FAULTY)));
    assert!(driver.effects.contains(&Effect::NewHistoryEntry));
    send(&mut driver, search::Msg::Previous);
    let watched = driver.memo();

    let shown = |it: &Driver| (scene(it).program.is_some(), scene(it).account.number);
    assert_eq!(driver.send(Msg::Revisit(practice)).app.page.view(), View::Practice);
    assert_eq!(shown(driver.send(Msg::Revisit(watched.clone()))), (true, 3));
    assert_eq!(shown(driver.send(Msg::Revisit(own))), (false, 2));
    assert_eq!(shown(driver.send(Msg::Revisit(watched))), (true, 3));
    assert_eq!(shown(driver.show(View::Practice).show(View::Search)), (false, 2));
}

#[test]
fn a_reload_brings_back_the_log_or_else_leads_to_the_program() {
    let mut driver = watching(NILSSON, FAULTY);
    send(&mut driver, search::Msg::Previous);
    assert_eq!(scene(&driver.reloaded()), scene(&driver));

    // This output is not the one in Practice's box, so it is not kept.
    driver.show(View::Practice).send(watch(NILSSON, &printed(SOUND)));
    let reloaded = driver.reloaded();
    assert_eq!(reloaded.app.page.view(), View::Practice);
    assert!(reloaded.lessons().search.program().is_none());
}

#[test]
fn a_link_opens_the_solvers_search_as_the_solvers() {
    let linked = Driver::open(&watching(NILSSON, FAULTY).link());
    assert!(linked.lessons().search.program().is_none());
    assert_eq!((&scene(&linked).program, scene(&linked).account.number), (&None, 0));
}
