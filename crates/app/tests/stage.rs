//! Lines, the clicker, dots and the race.

mod common;

use jiugong_app::search::{Msg, race};
use jiugong_app::{Effect, Lesson, page};
use jiugong_core::question::{Findings, Question};
use jiugong_core::request::Request;
use jiugong_core::solver::Fate;
use jiugong_core::trace::account::Account;
use jiugong_core::trace::dots::Dots;
use jiugong_core::trace::substep::Substep;
use jiugong_core::trace::{Name, Standing, Step, Trace};
use jiugong_words::Lang;
use jiugong_words::search::code::pseudocode;
use jiugong_words::search::narration::of_substep;
use proptest::prelude::*;

use common::search::*;
use common::*;

/// Returns whether the key was used.
fn click(driver: &mut Driver, is_forward: bool) -> bool {
    driver.app.clicker(is_forward).map(|msg| driver.send(msg)).is_some()
}

#[test]
fn one_expansion_line_by_line() {
    let mut driver = watch(&format!("{NILSSON}&step=2"));
    send(&mut driver, Msg::ByLines(true));
    let mut told = Vec::new();
    while scene(&driver).account.number == 2 {
        let shown = scene(&driver);
        let open: Vec<String> = shown.next.iter().map(|it| it.name.to_string()).collect();
        let said =
            of_substep(&shown.account, shown.account.substeps[shown.substep.unwrap()], Lang::En);
        told.push(format!("{said} [{}] {}", open.join(" "), shown.lists[1].len));
        send(&mut driver, Msg::Next);
    }
    assert_eq!(
        told,
        [
            "Take S2 (f = 1 + 3 = 4), the lowest f on OPEN. [S1 S3] 1",
            "S2 is not the goal. [S1 S3] 1",
            "S2 goes on CLOSED. [S1 S3] 2",
            "Tile 1 right (f = 2 + 3 = 5): S4 joins OPEN. [S4 S1 S3] 2",
            "Tile 8 down (f = 2 + 3 = 5): S5 joins OPEN. [S4 S5 S1 S3] 2",
            "Tile 4 left (f = 2 + 4 = 6): S6 joins OPEN. [S4 S5 S1 S3 S6] 2",
            "Tile 6 up (f = 2 + 4 = 6): a duplicate of S0 is dropped. [S4 S5 S1 S3 S6] 2",
        ]
    );
    assert_eq!(send(&mut driver, Msg::Previous).substep, Some(6));
    assert!(driver.link().contains("step=2&line=7"));
    assert_eq!(scene(&Driver::open(&driver.link())).substep, Some(6));
    assert_eq!(scene(&driver.reloaded()).substep, Some(6));
}

#[test]
fn a_clicker_is_let_go_at_both_ends() {
    for (link, presses) in [
        (format!("view=search&{NILSSON}"), 6),
        // Three lines for each of six nodes, one for each of 18 children, and the goal.
        (format!("view=search&{NILSSON}&line=0"), 37),
        (format!("view=search&{NILSSON}&race=bfs,astar"), 26),
        (format!("{NILSSON}&present=1"), 5),
        (NILSSON.into(), 0),
        ("view=search&start=213456780".into(), 0),
    ] {
        let mut driver = Driver::open(&link);
        for is_forward in [true, false] {
            let used = (0..100).take_while(|_| click(&mut driver, is_forward)).count();
            assert_eq!(used, presses, "{link}");
        }
    }
}

#[test]
fn a_clicker_waits_for_work_that_is_under_way() {
    for link in [format!("view=search&{NILSSON}&race=bfs,astar"), format!("{NILSSON}&present=1")] {
        let mut driver = Driver::open("");
        driver.hold_jobs = true;
        assert!(click(driver.send(jiugong_app::Msg::Open(link)), true));
    }
}

fn conclusion(driver: &Driver) -> String {
    driver.lessons().search.race.conclusion(Lang::En).unwrap()
}

#[test]
fn a_race_ends_in_one_sentence() {
    for (entrants, sentence) in [
        ("bfs,astar", "Both found 5 moves; A* expanded 23% as many nodes as BFS."),
        (
            "astar,astar/manhattan,bfs",
            "All found 5 moves; A* (Manhattan distance) expanded 19% as many nodes as BFS.",
        ),
        ("astar/exact,astar/manhattan", "Both found 5 moves; each expanded 5 nodes."),
        ("astar,dfs&depth-limit=3", "A* found 5 moves; DFS found no solution."),
    ] {
        assert_eq!(conclusion(&watch(&format!("{NILSSON}&race={entrants}"))), sentence);
    }
    for entrants in ["bfs", "bfs,bfs,bfs,bfs,bfs", "bfs,astar/none", "<b>,bfs"] {
        let driver = watch(&format!("{NILSSON}&race={entrants}"));
        assert!(driver.app.page.notices.len() == 1 && !driver.lessons().search.race.is_on);
    }
    let driver = watch("start=1,2,3/4,0,5&race=bfs,astar/exact");
    assert!(driver.lessons().search.race.refusal.is_some());
}

#[test]
fn a_race_plays_to_its_end_and_leaves_the_search_where_it_was() {
    let mut driver = watch("start=867254301&step=7");
    send(&mut driver, Msg::ToggleRace);
    send(&mut driver, Msg::Race(race::Msg::Add));
    let mut millis = 0;
    while let Some(interval) = driver.app.tick_interval() {
        millis += interval;
        driver.send(jiugong_app::Msg::Tick(interval));
    }
    assert!((5_000..20_000).contains(&millis), "{millis}");
    assert!(driver.link().contains("race=bfs,astar/manhattan,bidirectional&step=181438"));
    assert_eq!(driver.reloaded().link(), driver.link());
    assert!(driver.effects.iter().any(|it| matches!(it, Effect::Dots(3, _))));
    assert_eq!(send(&mut driver, Msg::ToggleRace).account.number, 7);
}

#[test]
fn compare_leads_with_the_sentence_of_its_race() {
    let mut driver = Driver::open(&format!("{NILSSON}&view=compare&autoplay=1"));
    let compared = driver.lessons().compare.conclusion(Lang::En).unwrap();
    driver.send(jiugong_app::Msg::from(Lesson::RaceCompared));
    assert_eq!((driver.app.page.view(), conclusion(&driver)), (page::View::Search, compared));
}

#[test]
fn share_gives_the_panels_that_are_chosen() {
    let mut driver = watch(NILSSON);
    driver.send(jiugong_app::Msg::Page(page::Msg::Share(true)));
    driver.send(jiugong_app::Msg::Page(page::Msg::ToggleSharedPanel(page::Panel::Pseudocode)));
    let shared = jiugong_app::share::Shared::new(&driver.app, driver.app.page.views());
    assert_eq!(shared.attributes.get("panels"), Some("board,tree,open,controls"));
    assert!(!driver.link().contains("panels"));
}

fn dots(request: Request) -> Dots {
    let question = Question::Dots { requests: vec![request.into()], to_the_end: false };
    let Ok(Findings::Dots(mut dots)) = question.answer(&|| 0.0, &|_| {}) else { panic!() };
    dots.remove(0)
}

#[test]
fn the_dots_are_the_whole_tree() {
    let all = dots(Request::try_from("start=867254301&algorithm=bfs".to_owned()).unwrap());
    assert_eq!((all.count(), all.cut_at), (181_440, None));
    let cut = dots(Request::try_from("start=867254301&algorithm=ids".to_owned()).unwrap());
    assert!(cut.cut_at.is_some() && cut.outcome.path.is_none());
}

fn names(trace: &Trace, step: &Step) -> Vec<Name> {
    step.open.iter().map(|&at| trace.node(step, at).name).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn each_substep_lights_one_line_and_changes_what_it_says(request in any_near_request(), seek in 0..60usize) {
        let mut trace = Trace::new(&request.into());
        trace.record(60);
        prop_assume!(trace.last_step() > 0);
        let whole = trace.step(1 + seek % trace.last_step());
        let account = Account::new(&trace, &whole);
        let mut before = names(&trace, &trace.step(whole.number - 1));
        for (at, &substep) in whole.substeps.iter().enumerate() {
            let lit = pseudocode(&account, Some(at), Lang::En).iter().filter(|it| it.is_lit).count();
            prop_assert_eq!(lit, 1, "{:?}", substep);
            let part = trace.part_of(&whole, at).unwrap_or(whole.clone());
            let now = names(&trace, &part);
            let joined: Vec<Name> = now.iter().copied().filter(|it| !before.contains(it)).collect();
            match substep {
                Substep::Child(child) => {
                    let child = account.produced().nth(child).unwrap();
                    let is_kept = child.fresh.is_some_and(Fate::is_kept);
                    prop_assert_eq!(joined, Vec::from_iter(is_kept.then_some(child.name)));
                }
                Substep::Take if whole.iteration.is_none() => {
                    before.retain(|&it| it != whole.expanded.unwrap().name);
                    prop_assert_eq!(&now, &before);
                }
                Substep::Test | Substep::Close => prop_assert_eq!(&now, &before),
                _ => {}
            }
            prop_assert!(!trace.tree(&part, None).is_empty());
            before = now;
        }
        prop_assert_eq!(account.counts_after(usize::MAX - 1), (whole.counts.expanded, whole.counts.generated));
    }

    #[test]
    fn a_dot_is_the_node_of_its_number(request in any_near_request()) {
        let mut trace = Trace::new(&request.into());
        trace.record(300);
        prop_assume!(!trace.is_recording());
        let (dots, last) = (dots(request), trace.step(trace.last_step()));
        prop_assert_eq!(&dots.outcome, &trace.outcome());
        let on_path = dots.numbers.as_chunks::<5>().0.iter().filter(|dot| dot[4] & 8 > 0).count();
        let moves = dots.outcome.solution().map(<[_]>::len);
        prop_assert_eq!(on_path, moves.map_or(0, |moves| moves + 1));
        // Each iteration has a dot of its own for the start.
        for branch in trace.tree(&last, None).iter().filter(|it| last.iteration.is_none() && it.node.standing != Standing::Future) {
            prop_assert_eq!(dots.state(branch.node.name.number as usize), Some(branch.node.state));
        }
    }
}
