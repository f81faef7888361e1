//! Practice's box, when it holds Python. Running it is the browser tests' part.

mod common;

use jiugong_app::check::program::{self, KEY, Setting};
use jiugong_app::check::{self, Content};
use jiugong_app::report::Paste;
use jiugong_app::{Effect, Lesson, Msg, practice};

use common::*;

const LINK: &str = "view=practice&task=moves";
const CODE: &str = "import heapq\nboard = input()";
/// Version 1, as devices hold it.
const STORED: &str = "version=1&code=import%20heapq%0Aboard%20%3D%20input()&goal=123804765&input=2%0A%7Bstart%7D&feed-source=1";

fn typed(text: &str) -> Msg {
    Msg::from(Lesson::Check(check::Msg::Type(text.into())))
}

fn pressed(msg: program::Msg) -> Msg {
    Msg::from(Lesson::Practice(practice::Msg::Program(msg)))
}

fn recalled(text: &str) -> Msg {
    Msg::from(Lesson::Stored(KEY.into(), text.into()))
}

fn stored(driver: &Driver) -> Option<&str> {
    driver.effects.iter().rev().find_map(|effect| match effect {
        Effect::Store(key, text) if key == KEY => Some(text.as_str()),
        _ => None,
    })
}

#[test]
fn code_stays_code_while_it_is_edited_and_not_when_it_is_replaced() {
    let mut driver = Driver::open(LINK);
    for (text, content) in [
        ("impor", Content::Answer),
        ("import h", Content::Program),
        ("mport h", Content::Program),
        ("U", Content::Answer),
    ] {
        assert_eq!(driver.send(typed(text)).lessons().practice.check.content, content, "{text}");
    }
}

#[test]
fn what_was_stored_opens_whole_and_is_stored_again() {
    let mut driver = Driver::open(LINK);
    driver.send(recalled(STORED)).send(pressed(program::Msg::Set(Setting::FeedsSource(true))));
    let mut next_visit = Driver::open(LINK);
    next_visit.send(recalled(stored(&driver).unwrap()));
    let check = &next_visit.lessons().practice.check;
    assert_eq!((check.text(), check.content), (CODE, Content::Program));
    let program = &check.program;
    assert_eq!(
        (program.goal, &*program.input, program.feeds_source),
        (Some(board("123804765")), "2\n{start}", true)
    );
}

#[test]
fn code_in_a_link_neither_runs_by_itself_nor_replaces_the_readers_own() {
    let mut driver = Driver::open(&format!("{LINK}&autoplay=1&answer=print(1)"));
    for driver in [&mut driver.reloaded(), &mut driver] {
        driver.hold_jobs = true;
        driver.send(recalled(STORED));
        assert!(driver.lessons().practice.check.program.work.question().is_none());
        driver.send(pressed(program::Msg::Run));
        assert_eq!((driver.held.len(), stored(driver)), (1, None));
        assert_eq!(driver.lessons().practice.check.text(), "print(1)");
        assert_eq!(stored(driver.send(typed("print(12)")).send(typed(""))), None);
        assert!(stored(driver.send(typed(CODE))).is_some());
    }
}

#[test]
fn the_report_has_the_programs_own_run_after_a_reload() {
    let own = "&own-search=start%3D413726580%26algorithm%3Dastar&own-output=Moves%3A%20LLUURDDR%0AExpanded%3A%208";
    let mut driver = Driver::open(LINK);
    driver.send(recalled(&format!("{STORED}{own}"))).send(Msg::from(Lesson::LabReport));
    assert_eq!(driver.lessons().report.paste(), Some(Paste::Used));

    driver.send(pressed(program::Msg::Set(Setting::FeedsSource(true))));
    let kept = stored(&driver).unwrap().to_owned();
    let mut reloaded = driver.reloaded();
    assert_eq!(reloaded.lessons().report.opened_from, Some(jiugong_app::page::View::Practice));
    assert!(reloaded.effects.contains(&Effect::Fetch(KEY.into())));
    assert_eq!(reloaded.send(recalled(&kept)).lessons().report.paste(), Some(Paste::Used));
    assert_eq!(
        reloaded.send(typed(&format!("{CODE}#"))).lessons().report.paste(),
        Some(Paste::Absent)
    );
}
