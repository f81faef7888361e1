//! The tree that is inferred from a log, beside what the program that printed it really did.

mod student;

use jiugong_core::check::program::rule::Breach;
use jiugong_core::check::program::run::Output;
use jiugong_core::names::Named;
use jiugong_core::question::{Findings, Question};
use jiugong_core::random::Random;
use jiugong_core::request::Request;
use jiugong_core::solver::{Algorithm, Board, Direction, Event};
use jiugong_core::trace::logged::Arrival;
use jiugong_core::trace::scene::{Scene, SceneReply, SceneRequest, Selection};
use jiugong_core::trace::showing::Showing;
use jiugong_core::trace::{Node, Standing};

use student::random::{any_program, any_start, intended, pick};
use student::{Cells, Program, text};

struct Stage {
    request: Request,
    output: Output,
}

impl Stage {
    fn new(link: &str, boards: impl IntoIterator<Item = String>) -> Self {
        let lines: String = boards.into_iter().map(|it| format!("expanding {it}\n")).collect();
        let output = Output { text: lines.into(), overrules: Vec::new() };
        Self { request: Request::try_from(link.to_owned()).unwrap(), output }
    }

    fn of(program: &Program, start: Cells, most: usize) -> (Self, student::Run) {
        let run = program.run(start, most);
        (Self::new(&intended(program, &start), run.log.iter().map(|it| text(&it.0))), run)
    }

    fn at(&self, step: usize) -> Scene {
        let mut showing = Showing::new(SceneRequest {
            request: self.request.into(),
            program: Some(self.output.digest()),
            output: Some(self.output.clone()),
            step,
            substep: None,
            selection: Selection::None,
            top_rows: None,
            keeps_recording: true,
            wants_map: false,
        });
        loop {
            match showing.run(&|| 0.0, 1.0) {
                SceneReply::Scene(scene) if scene.is_final => return *scene,
                SceneReply::Refused(refusal) => panic!("{refusal:?}"),
                _ => {}
            }
        }
    }

    fn taken(&self, step: usize) -> Node {
        self.at(step).account.expanded.unwrap()
    }
}

/// What the solver expands, each board with its g.
fn expansions(link: &str, most: u64) -> Vec<(String, u32)> {
    let mut expanded = Vec::new();
    Request::try_from(link.to_owned()).unwrap().search().observe(most, &mut |event| {
        if let Event::Expanded { node, board, .. } = event {
            expanded.push((board.to_string(), node.g));
        }
    });
    expanded
}

/// Each drawn edge is a legal move, and no node is drawn twice.
fn check_tree(scene: &Scene) {
    for (at, branch) in scene.tree.iter().enumerate() {
        assert!(scene.tree[..at].iter().all(|it| it.node.name != branch.node.name));
        let Some(parent) = branch.parent.map(|it| scene.tree[it].node) else { continue };
        assert_eq!(branch.node.g, parent.g + f64::from(1 + branch.skipped));
        assert!(branch.skipped > 0 || branch.node.parent() == parent.state.board().copied());
    }
    let current = scene.tree.iter().filter(|it| it.node.standing == Standing::Current);
    assert_eq!(Vec::from_iter(current.map(|it| it.node)), Vec::from_iter(scene.account.expanded));
}

#[test]
fn a_sound_log_is_drawn_in_its_order_with_the_programs_own_figures() {
    let mut random = Random::new(11);
    for _ in 0..150 {
        let algorithms = ["astar", "greedy", "bfs", "dfs", "ids", "idastar"];
        let program = any_program(&mut random, &algorithms);
        let (stage, run) = Stage::of(&program, any_start(&mut random, 8, 20), 120);
        // Other programs may go on by a longer path than the one that is drawn.
        let has_same_g = program.algorithm.starts_with("id") && program.duplicates != "none"
            || program.algorithm == "bfs" && program.duplicates == "first"
            || program.algorithm == "astar" && program.duplicates == "replace";
        // Rounds that print only the start may be read as echoes of it.
        let echoes = run.log.len() - stage.at(0).program.unwrap().entries;
        for (step, (cells, g, h)) in (1..).zip(&run.log[echoes..]) {
            let scene = stage.at(step);
            let node = scene.account.expanded.unwrap();
            assert_eq!(
                (node.state.board().unwrap().cells(), node.h),
                (&cells[..], *h as f64),
                "{program:?}"
            );
            assert!(!node.is_stray && scene.fault().is_none() && scene.account.tie.is_none());
            assert!(
                node.g == f64::from(*g) || !has_same_g,
                "{program:?} at {step}: {} for {g}",
                node.g
            );
            check_tree(&scene);
        }
    }
}

#[test]
fn the_wrong_step_has_the_boards_and_the_figures_of_the_verdict() {
    let (mut random, mut faults) = (Random::new(12), 0);
    for (mistake, algorithms) in [
        ("no-g", &["astar"][..]),
        ("blank-counted", &["astar", "greedy", "idastar"]),
        ("other-goal", &["astar", "greedy", "idastar"]),
        ("other-heuristic", &["astar", "greedy", "idastar"]),
        ("largest-first", &["astar"]),
        ("wraps", &["astar", "bfs", "dfs", "ids"]),
        ("visited-set", &["ids"]),
        ("h-accumulates", &["astar"]),
    ] {
        for _ in 0..30 {
            let program = Program { mistake, ..any_program(&mut random, algorithms) };
            let most = if mistake == "visited-set" { 3000 } else { 150 };
            let (stage, run) = Stage::of(&program, any_start(&mut random, 14, 22), most);
            let question = Question::Log(stage.request, stage.output.text.clone());
            let Ok(Findings::Log(verdict)) = question.answer(&|| 0.0, &|_| {}) else { panic!() };
            assert_eq!(stage.at(0).program.unwrap().fault, verdict.fault);
            let Some(fault) = verdict.fault else { continue };
            faults += 1;

            let scene = stage.at(fault.step);
            let (taken, due) =
                (scene.account.expanded.unwrap(), scene.program.as_ref().unwrap().due);
            let case = format!("{program:?} {:?}", stage.request.pairs().to_string());
            assert_eq!(taken.state, fault.taken.board.into());
            assert_eq!(due.map(|it| it.state), fault.due.map(|it| it.board.into()), "{case}");
            if fault.breach == Breach::OutOfTurn {
                assert_eq!(
                    (Some(taken.g), Some(taken.f)),
                    (fault.taken.g.map(f64::from), fault.taken.f),
                    "{case}"
                );
            }
            assert_eq!(due.map(|it| it.g), fault.due.and_then(|it| it.g).map(f64::from), "{case}");
            assert!(due.is_none_or(|due| scene.tree.iter().any(|it| it.node.name == due.name)));
            check_tree(&scene);
            check_tree(&stage.at(run.log.len()));
        }
    }
    assert!(faults > 150, "{faults}");
}

#[test]
fn every_search_of_the_solver_can_be_drawn_from_its_log() {
    for algorithm in ["bidirectional", "ucs", "rbfs", "beam", "hill-climbing", "idastar", "ids"] {
        let link = format!("start=724506831&goal=012345678&algorithm={algorithm}");
        let mut expanded = expansions(&link, 400);
        // A round that has only the start is read as an echo.
        expanded.dedup();
        let stage = Stage::new(&link, expanded.iter().map(|it| it.0.clone()));
        for (step, expected) in (1..).zip(expanded) {
            let scene = stage.at(step);
            let node = scene.account.expanded.unwrap();
            assert_eq!((node.state.to_string(), node.g as u32), expected, "{algorithm} at {step}");
            assert_eq!(scene.program.unwrap().fault, None);
        }
    }
}

#[test]
fn a_path_that_circles_back_to_the_start_is_no_new_round() {
    let link = "start=867254301&algorithm=ids";
    let expanded = expansions(link, 5000).split_off(1);
    let circle = expanded.iter().position(|it| *it == ("867254301".into(), 12)).unwrap();
    let scene = Stage::new(link, expanded.into_iter().map(|it| it.0)).at(circle + 1);
    assert_eq!((scene.program.unwrap().fault, scene.account.expanded.unwrap().g), (None, 12.0));
}

#[test]
fn a_board_from_nowhere_begins_a_tree_of_its_own() {
    // The blank goes from the end of the first row to the beginning of the second.
    let boards = ["120453786", "124053786", "124503786"].map(String::from);
    let stage = Stage::new("start=120453786&algorithm=bfs", boards);
    assert_eq!(stage.at(2).program.unwrap().arrival, Some(Arrival::FromNowhere));
    let [stray, child] = [2, 3].map(|step| stage.taken(step));
    assert!(stray.is_stray && stray.parent_name.is_none());
    assert!(child.is_stray && child.parent_name == Some(stray.name));

    let question = Question::ProgramDots(stage.request, stage.output.clone());
    let Ok(Findings::Dots(dots)) = question.answer(&|| 0.0, &|_| {}) else { panic!() };
    let tree = stage.at(3).tree;
    assert_eq!(dots[0].count(), tree.len());
    for (dot, branch) in tree.iter().enumerate() {
        assert_eq!(dots[0].state(dot), Some(branch.node.state));
    }
}

#[test]
fn a_log_of_200_000_boards_is_drawn_to_its_end() {
    let link = "start=867254301&algorithm=ids";
    // The first round is left out: it has only the start, and would be read as an echo.
    let mut boards = Vec::from_iter(expansions(link, 200_100).into_iter().skip(1).map(|it| it.0));
    boards.swap(199_000, 199_010);
    let stage = Stage::new(link, boards.clone());
    let last = stage.at(usize::MAX);
    assert_eq!(last.account.number, 200_000);
    assert_eq!(last.account.expanded.unwrap().state.to_string(), boards[199_999]);
    let wrong = stage.at(last.program.unwrap().fault.unwrap().step);
    assert_eq!(wrong.account.number, 199_001);
    check_tree(&wrong);
    assert!(wrong.tree.len() < 40);
}

#[test]
fn the_board_that_was_due_is_drawn_however_far_away_it_is() {
    let link = "start=867254301&algorithm=bfs";
    let mut boards = Vec::from_iter(expansions(link, 600).into_iter().map(|it| it.0));
    // A board of the next layer is taken before this layer is done.
    let deepest = Stage::new(link, boards.clone()).at(550).account.children[0];
    boards.push(deepest.state.to_string());
    let scene = Stage::new(link, boards).at(601);
    let due = scene.program.as_ref().unwrap().due.unwrap();
    assert!(scene.tree.iter().any(|it| it.node == due && it.skipped > 0));
    check_tree(&scene);
    let drawn: u64 = scene.tree.iter().map(|it| 1 + it.folded).sum();
    assert_eq!(drawn as usize, scene.lists[0].len + scene.lists[1].len);
}

#[test]
fn a_log_that_follows_no_rule_is_still_a_tree() {
    let (mut random, algorithms) = (Random::new(13), Vec::from_iter(Algorithm::all()));
    for round in 0..120 {
        let goal: Board = ["123456780", "1,2,3,4/5,6,7,8/9,10,11,0"][round % 2].parse().unwrap();
        let mut boards = vec![random.solvable(&goal)];
        while boards.len() < 120 {
            let from = match random.below(30) {
                0 => random.solvable(&goal),
                1..10 => pick(&mut random, &boards),
                _ => boards[boards.len() - 1],
            };
            boards.extend(from.after(pick(&mut random, &Direction::ALL)));
        }
        let algorithm = pick(&mut random, &algorithms).name();
        let link = format!("start={}&goal={goal}&algorithm={algorithm}", boards[0]);
        let stage = Stage::new(&link, boards.iter().map(Board::to_string));
        for step in 1..=stage.at(0).program.unwrap().entries {
            let scene = stage.at(step);
            check_tree(&scene);
            if let Some(fault) = scene.fault() {
                assert_eq!(
                    scene.account.expanded.unwrap().state,
                    fault.taken.board.into(),
                    "{link}"
                );
            }
        }
    }
}
