//! The engine that has only Solve, and its hand-over to the one with every view.

mod common;

use common::*;
use jiugong_app::lessons::{All, NoLessons};
use jiugong_app::page::View;
use jiugong_app::{Msg, solve};

fn small(link: &str) -> Driver {
    let mut driver = Driver::new(Box::new(NoLessons::default()));
    driver.send(Msg::Open(link.into()));
    driver
}

fn taken_over(small: &Driver) -> Driver {
    let mut large = Driver::new(Box::new(All::default()));
    let mut snapshot = small.app.snapshot();
    // As the page does, add the pasted texts.
    snapshot.memo += &small.memo()[small.app.memo().to_string().len()..];
    large.send(Msg::TakeOver(snapshot.into()));
    large
}

#[test]
fn every_released_link_opens_alike_through_either_engine() {
    let links = include_str!("released-links.txt").lines().filter(|line| line.contains('='));
    let mut lacking = 0;
    for link in links.filter_map(|line| line.split_whitespace().next()) {
        let (first, direct) = (small(link), Driver::open(link));
        if first.app.needs_full_engine() {
            lacking += 1;
            assert_eq!(taken_over(&first).link(), direct.link(), "{link}");
        } else {
            assert_eq!((first.link(), first.shown()), (direct.link(), direct.shown()), "{link}");
        }
    }
    assert!(lacking > 3);
}

#[test]
fn a_reload_before_the_large_engine_comes_keeps_the_link() {
    let link = "view=search&start=867254301&algorithm=bfs&step=12";
    let mut reloaded = small("");
    reloaded.send(Msg::Resume(small(link).memo()));
    assert_eq!(taken_over(&reloaded).lessons().search.scene().unwrap().account.number, 12);
}

#[test]
fn a_running_solve_ends_in_the_large_engine() {
    let mut first = small("start=867254301");
    first.hold_jobs = true;
    first.send(Msg::Solve(solve::Msg::Solve)).show(View::Compare);
    assert!(first.app.needs_full_engine());
    let mut large = taken_over(&first);
    let (id, task) = &first.held[0];
    large.finish(*id, task);
    let outcome = large.show(View::Solve).app.solve.answer().unwrap().outcome.as_ref();
    assert_eq!(outcome.unwrap().moves().unwrap().len(), 31);
}

#[test]
fn a_links_picture_waits_for_the_large_engine() {
    let link = "start=867254301&goal=123456780&picture=built-in&numbers=1";
    let first = small(link);
    assert!(first.app.needs_full_engine());
    assert_eq!([first.link(), taken_over(&first).link()], [link, link]);
    assert!(!small("picture=&numbers=1").app.needs_full_engine());
}
