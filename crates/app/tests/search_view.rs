mod common;

use jiugong_app::Effect;
use jiugong_app::search::examples::Example;
use jiugong_app::search::{LIST_IDS, Msg, Pane};
use jiugong_core::names::Named;
use jiugong_core::outcome::Counts;
use jiugong_core::solver::{Algorithm, Estimator, Event, Heuristic};
use jiugong_core::trace::account::Estimate;
use jiugong_core::trace::sheet::Sheet;
use jiugong_core::trace::{Trace, spelled_out};
use jiugong_words::Lang;
use jiugong_words::search::explanation::Explanation;
use jiugong_words::search::narration::sentence;
use jiugong_words::search::step_table::{Naming, step_table};
use jiugong_words::search::summary;
use proptest::prelude::*;

use common::search::*;
use common::*;

#[test]
fn presets_reproduce_their_sources() {
    let end = |link: &str| scene(&watch(link)).whole.outcome.clone();
    let counts = |link| (end(link).counts.expanded, end(link).counts.stored);
    assert_eq!(counts("start=283164705&preset=nilsson&algorithm=bfs"), (26, 46));
    assert_eq!(counts("start=283164705&preset=nilsson&heuristic=misplaced"), (6, 14));
    let [bfs, dfs] = ["bfs", "dfs"]
        .map(|name| end(&format!("start=618402735&preset=columbia&algorithm={name}")));
    assert_eq!((bfs.counts.expanded, bfs.counts.max_depth), (54_094, 21));
    assert_eq!((dfs.counts.expanded, dfs.moves().unwrap().len()), (51_015, 46_142));
    // Instance 12 of Korf (1985), who counts the start too.
    let korf = end("start=14,1,9,6/4,8,12,5/7,2,3,0/10,11,13,15&preset=korf&algorithm=idastar");
    assert_eq!((korf.counts.generated + 1, korf.moves().unwrap().len()), (546_344, 45));
}

#[test]
fn nilssons_example_step_by_step() {
    let driver = watch(&format!("{}&step=3", Example::Nilsson.link()));
    let shown = scene(&driver);
    assert_eq!(
        sentence(&shown.account, Lang::En),
        "Expanded S4 (f = 2 + 3 = 5), the oldest among 2 nodes tied for the lowest f: S7 and S8 join OPEN; a duplicate of S2 is dropped."
    );
    let mut trace = Trace::new(&shown.request);
    trace.record(2);
    let table = step_table(&Sheet::new(&trace, 1), Naming::Both, Lang::En);
    assert_eq!(
        table.rows[1],
        [
            "1",
            "283164705",
            "283104765(4) 283164075(6) 283164750(6)",
            "283164705(4)",
            "S0",
            "S2(4) S1(6) S3(6)",
            "S0(4)"
        ]
    );
    assert_eq!(
        table.note.unwrap(),
        "A*, Misplaced tiles; start 283164705, goal 123804765. The number in brackets is f. The search goes on after step 1."
    );
    assert!(driver.link().contains("step=3&view=search"));
}

#[test]
fn the_examples_show_what_they_promise() {
    let summary = |example: Example| summary::summary(scene(&watch(example.link())), Lang::En);
    assert!(summary(Example::Hardest).ends_with("31 moves, shortest possible"));
    for (example, shortest) in [(Example::Greedy, 11), (Example::Overestimate, 9)] {
        let outcome = scene(&watch(example.link())).whole.outcome.clone();
        assert!(outcome.moves().unwrap().len() > shortest, "{}", summary(example));
        assert!(
            summary(example)
                .ends_with(&format!("not proven shortest (the shortest has {shortest} moves)"))
        );
    }
}

#[test]
fn the_map_holds_every_board_and_follows_the_step() {
    let mut driver = watch("start=867254301&algorithm=bidirectional&step=500");
    let shown = send(&mut driver, Msg::Show(Pane::Map));
    let shading = &shown.map.as_ref().unwrap().shading;
    assert_eq!(shading.places.iter().map(|place| place[0]).sum::<u32>(), 181_440);
    assert_eq!(u64::from(shading.reached()), shown.account.counts.stored);
    assert_eq!((shading.places[31], shading.places[31 * 32]), ([1, 1, 0], [1, 0, 1]));
    let shown = send(&mut driver, Msg::SelectPlace(31 * 32));
    assert_eq!(
        (shown.selected, shown.selected_row),
        (Some(board("123456780").into()), Some((1, 1)))
    );
}

#[test]
fn the_map_says_how_many_of_the_boards_reached_are_on_a_shortest_path() {
    // Nilsson's puzzle has one shortest solution, of 5 moves.
    let mut driver = watch(&format!("{NILSSON}&step=99"));
    let shown = send(&mut driver, Msg::Show(Pane::Map));
    let (conclusion, ..) = jiugong_words::search::summary::map(shown, Lang::En).unwrap();
    let reached = shown.account.counts.stored;
    assert!(conclusion.starts_with(&format!("{reached} of 181,440")), "{conclusion}");
    assert!(conclusion.contains("(the line): 6 of them"), "{conclusion}");
}

#[test]
fn h_is_explained_beside_the_true_distance() {
    let explanation = Explanation::new(
        &Estimate::new(
            board("321456780"),
            &board("231456780"),
            Heuristic::Manhattan,
            Default::default(),
        ),
        Lang::En,
    );
    assert_eq!(explanation.lines, ["This board cannot reach the goal."]);
    let explanation = Explanation::new(
        &Estimate::new(
            board("213546780"),
            &board("123456780"),
            Heuristic::LinearConflict,
            Default::default(),
        ),
        Lang::En,
    );
    assert_eq!(
        (explanation.notes.join(","), explanation.marked),
        ("1,1,,1,1,,,,".into(), vec![2, 1, 5, 4])
    );
    assert_eq!(explanation.lines[0], "Linear conflict: h = 4 + 2 + 2 = 8");
}

/// The board of Nilsson's own figure: P is 5, and S is 9.
#[test]
fn nilssons_score_is_taken_apart() {
    let estimate = Estimate::new(
        board("283164705"),
        &board("123804765"),
        Heuristic::Nilsson,
        Default::default(),
    );
    let lines = Explanation::new(&estimate, Lang::En).lines;
    assert_eq!(lines[0], "Nilsson’s sequence score: h = 5 + 27 = 32");
    assert!(lines[3].contains("as in the goal: 2, 5, 7 and 8."), "{lines:?}");
    assert!(lines[4].starts_with("Tile 6 is in the centre") && lines[5].starts_with("S = 9,"));
}

#[test]
fn each_heuristic_states_its_rule_and_shows_its_parts_on_the_board() {
    for heuristic in Heuristic::all().filter(|&it| it != Heuristic::Exact) {
        let estimate =
            Estimate::new(board("724506831"), &board("012345678"), heuristic, Default::default());
        let Explanation { notes, lines, .. } = Explanation::new(&estimate, Lang::Zh);
        assert!(lines[1].ends_with('。') && notes.iter().any(|it| !it.is_empty()), "{heuristic:?}");
    }
    let estimate = Estimate::new(
        board("283164705"),
        &board("123804765"),
        Heuristic::Euclidean,
        Default::default(),
    );
    assert_eq!(Explanation::new(&estimate, Lang::En).notes.join(","), "1,1.41,,1,1,,,,");
}

#[test]
fn nodes_that_are_skipped_before_the_goal_are_told_of() {
    let driver = watch("start=283104765&goal=123804765&algorithm=dfs&depth-limit=5&step=5");
    let said = sentence(&scene(&driver).account, Lang::En);
    assert!(
        said.ends_with("The next 1 on OPEN is skipped, and then comes the goal: done."),
        "{said}"
    );
}

#[test]
fn rbfs_names_the_node_that_it_backs_up_to() {
    let driver = watch("start=182043765&heuristic=misplaced&algorithm=rbfs&step=5");
    assert!(sentence(&scene(&driver).account, Lang::En).contains("the nodes below S4 are dropped"));
}

#[test]
fn a_long_deepening_is_reached_from_its_copies() {
    let mut driver = watch("start=135246780&goal=467581230&algorithm=ids");
    assert!(scene(&driver).whole.last_step > 600_000);
    let shown = send(&mut driver, Msg::Seek(usize::MAX));
    assert_eq!(shown.account.counts, Counts { peak_bytes: 0, ..shown.whole.outcome.counts });
    assert_eq!(shown.lists[0].rows[0].state, board("467581230").into());
}

#[test]
fn automatic_is_the_very_search_that_solve_runs() {
    let link = "start=14,13,15,7/11,12,9,5/6,0,2,1/4,8,10,3&preset=korf";
    let solved = Driver::open(&format!("{link}&step=0"));
    let solved = solved.app.solve.answer().unwrap().outcome.as_ref().unwrap();
    let mut driver = watch(link);
    let shown = send(&mut driver, Msg::Seek(usize::MAX));
    assert_eq!(shown.account.counts, Counts { peak_bytes: 0, ..solved.counts });
    assert_eq!(shown.whole.outcome.path, solved.path);
    assert_eq!(shown.lists[0].rows[0].state, shown.request.ends()[1]);

    let start = *shown.request.puzzle().unwrap().start();
    for (step, heuristic) in [(1, Heuristic::LinearConflict), (1_001, Heuristic::Pattern)] {
        let shown = send(&mut driver, Msg::Seek(step));
        let h = Estimator::new(heuristic, shown.request.puzzle().unwrap().goal())
            .unwrap()
            .estimate(&start);
        let node = shown.account.expanded.unwrap();
        assert_eq!(
            (
                *node.state.board().unwrap(),
                Some(node.h),
                shown.estimate.parts.as_ref().unwrap().heuristic
            ),
            (start, h.map(f64::from), heuristic)
        );
    }
}

#[test]
fn the_step_field_keeps_what_is_typed() {
    let mut driver = watch("start=867254301&algorithm=bfs");
    for (text, step, is_wrong) in
        [("１２", 12, false), ("1,", 12, true), ("1,000", 1000, false), ("007", 7, false)]
    {
        assert_eq!(send(&mut driver, Msg::TypeStep(text.into())).account.number, step);
        let model = &driver.lessons().search;
        assert_eq!(
            (model.step_text.as_deref(), model.is_step_text_wrong()),
            (Some(text), is_wrong)
        );
    }
}

fn hold(driver: &mut Driver, msgs: impl IntoIterator<Item = Msg>) {
    driver.hold_jobs = true;
    for msg in msgs {
        send(driver, msg);
    }
}

#[test]
fn presses_that_outrun_the_worker_all_count_and_make_one_more_job() {
    let mut driver = watch("start=867254301&algorithm=bfs");
    hold(&mut driver, vec![Msg::Next; 5]);
    assert_eq!((driver.held.len(), scene(&driver).account.number), (1, 0));
    assert!(driver.link().contains("step=5"));
    for shown in [1, 5] {
        let (id, task) = driver.held.remove(0);
        driver.finish(id, &task);
        assert_eq!(scene(&driver).account.number, shown);
    }
    assert_eq!(driver.held, []);
}

#[test]
fn a_late_scene_of_another_search_is_never_shown() {
    let mut driver = watch("start=867254301&algorithm=bfs");
    hold(&mut driver, [Msg::Seek(9)]);
    driver.choose("algorithm", "astar");
    for (id, task) in std::mem::take(&mut driver.held).into_iter().rev() {
        driver.finish(id, &task);
    }
    let shown = scene(&driver);
    assert_eq!((shown.options().algorithm, shown.account.number), (Algorithm::AStar, 0));
}

#[test]
fn recording_can_be_stopped_and_taken_up_again() {
    let mut driver = Driver::open("");
    driver.hold_jobs = true;
    driver.send(jiugong_app::Msg::Open("view=search&start=867254301&algorithm=dfs".into()));
    driver.hold_jobs = false;
    let stopped = summary::summary(send(&mut driver, Msg::Record(false)), Lang::En);
    assert_eq!(stopped, "Recording was stopped after 201 steps.");
    assert!(driver.effects.contains(&Effect::Cancel(driver.held[0].0)));
    assert_eq!(send(&mut driver, Msg::Seek(5000)).account.number, 201);
    assert!(send(&mut driver, Msg::Record(true)).whole.outcome.path.is_some());
}

#[test]
fn a_job_that_dies_is_run_again_only_when_asked() {
    let mut driver = watch("start=867254301&algorithm=bfs");
    hold(&mut driver, [Msg::Next]);
    let (id, _) = driver.held.remove(0);
    driver.send(jiugong_app::Msg::Failed(id));
    assert!(driver.lessons().search.viewer.has_failed && driver.held.is_empty());
    driver.hold_jobs = false;
    assert_eq!(send(&mut driver, Msg::Record(true)).account.number, 1);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn seeking_shows_what_a_fresh_search_does(
        request in any_request(),
        slice in 1..700usize,
        seeks in prop::collection::vec(0..1500usize, 6),
    ) {
        let (mut whole, mut sliced) = (Trace::new(&request.into()), Trace::new(&request.into()));
        whole.record(1600);
        (0..1600).step_by(slice).for_each(|done| sliced.record(slice.min(1600 - done)));
        for number in seeks.into_iter().map(|seek| seek % (whole.last_step() + 1)) {
            let step = whole.step(number);
            prop_assert_eq!(&sliced.step(number), &step);

            let mut fresh = spelled_out(&request.into()).search();
            fresh.advance(number.saturating_sub(1) as u64);
            let mut heard = Vec::new();
            fresh.observe(number.min(1) as u64, &mut |event| {
                if let Event::Generated { node, direction, fate, .. } = event {
                    heard.push((node.exact_g, node.exact_h, direction, Some(fate)));
                }
            });
            let shown = step.children.iter().chain(step.iteration.iter().flat_map(|iteration| &iteration.siblings));
            prop_assert_eq!(shown.map(|it| (it.g, it.h, it.direction, it.fresh)).collect::<Vec<_>>(), heard);
            prop_assert_eq!(step.counts, Counts { peak_bytes: 0, ..fresh.stats().into() });

            // What remains of OPEN leaves it in the order shown.
            let next = if step.is_last { None } else { whole.step(number + 1).expanded };
            let head = step.open.first().map(|&first| whole.node(&step, first).state);
            prop_assert_eq!(next.map(|node| node.state).or(head), head);
            if step.iteration.is_none() && whole.options().is_usual() {
                prop_assert_eq!((step.open.len() + step.closed.len()) as u64, step.counts.stored);
            }
        }
    }

    #[test]
    fn a_tree_is_readable_and_accounts_for_every_node(request in any_request(), number in 0..3000usize) {
        let mut trace = Trace::new(&request.into());
        trace.record(3000);
        let step = trace.step(number);
        let tree = trace.tree(&step, None);
        prop_assert!(tree.len() <= 400);
        let names: std::collections::BTreeSet<_> = tree.iter().map(|it| it.node.name).collect();
        prop_assert_eq!(names.len(), tree.len());
        prop_assert!(tree.iter().all(|it| it.skipped > 0 || it.parent.map(|at| tree[at].node.name) == it.node.parent_name));
        if matches!(trace.options().algorithm, Algorithm::Bfs | Algorithm::Dfs | Algorithm::Bidirectional) {
            let drawn = tree.iter().filter(|it| it.node.standing != jiugong_core::trace::Standing::Future);
            prop_assert_eq!(drawn.map(|it| 1 + it.folded).sum::<u64>(), step.counts.stored);
        }
    }
}

#[test]
fn a_scroll_is_kept_while_the_lists_are_asked_for_again() {
    let mut driver = watch("start=867254301&algorithm=bfs&step=500");
    driver.hold_jobs = true;
    send(&mut driver, Msg::Show(Pane::Tables));
    driver.effects.clear();
    send(&mut driver, Msg::Scrolled(0, 200));
    while let Some((id, task)) = driver.held.pop() {
        driver.finish(id, &task);
    }
    assert_eq!(scene(&driver).lists[0].top, 200);
    let was_scrolled =
        |id| driver.effects.iter().any(|it| matches!(it, Effect::Scroll(list, _) if *list == id));
    assert_eq!(LIST_IDS.map(was_scrolled), [false, true]);
}

#[test]
fn an_edit_goes_on_from_the_example_that_the_fields_show() {
    use jiugong_app::setup::Field;
    let mut driver = watch("start=867254301");
    driver.send(visit(Example::Overestimate.request().unwrap()));
    assert_eq!(driver.puzzle(), ["867254301", "123456780"]);
    driver.type_in(Field::Start, "28316470").type_in(Field::Start, "283164705");
    assert_eq!(driver.puzzle(), ["283164705", "123804765"]);
    assert_eq!(Ok(scene(&driver).request.clone()), driver.app.shown_setup().any_request());
    assert_eq!(scene(&driver).request.method().heuristic, Some(Heuristic::Nilsson));
}

#[test]
fn a_step_lets_go_of_a_clicked_board_and_keeps_a_typed_one() {
    let (mut driver, start) =
        (watch(&format!("{NILSSON}&step=2")), Some(board("283164705").into()));
    assert_eq!(send(&mut driver, Msg::Select(start)).selected, start);
    assert_eq!(send(&mut driver, Msg::Next).selected, None);
    assert_eq!(send(&mut driver, Msg::Find("283164705".into())).selected, start);
    assert_eq!(send(&mut driver, Msg::Next).selected, start);
}

#[test]
fn under_tile_costs_h_is_explained_by_weighted_terms() {
    let tile = jiugong_core::solver::MoveCost::Tile;
    let estimate =
        Estimate::new(board("123456078"), &board("123456780"), Heuristic::Manhattan, tile);
    let explanation = Explanation::new(&estimate, Lang::En);
    assert_eq!(explanation.notes[7..], ["7", "8"]);
    assert_eq!(explanation.lines.last().unwrap(), "Least cost to the goal: 15");
}
