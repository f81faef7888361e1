//! The grader, on programs that are searches of the solver's under other courses' conventions.

mod figures;
mod stale_heap;

use jiugong_core::grade::{
    Ending, Grade, Grader, Lab, Order, Part, PartMark, Run, Side, Status, grade_with,
};
use jiugong_core::letters::Letters;
use jiugong_core::link::Pairs;
use jiugong_core::method::{Method, all_orders};
use jiugong_core::moves;
use jiugong_core::random::Random;
use jiugong_core::reading::python::is_program;
use jiugong_core::solver::{self, Board, Event, Options, Puzzle, Search};
use jiugong_core::study::Study;

fn grade(source: &str, lab: &str, program: &mut dyn FnMut(&Order) -> Run) -> Grade {
    let mut grade =
        Grade::new(source, Lab::from_pairs(&Pairs::of_any_length(lab)).unwrap()).unwrap();
    while let Some(order) = grade.order() {
        let mut grader = Grader::new(grade, Some(program(&order)));
        while !grader.step(&|| 0.0).unwrap() {}
        grade = *grader.findings(true).unwrap();
    }
    grade
}

fn options(link: &str) -> Options {
    let mut method = Method::default();
    let pairs = Pairs::of_any_length(&format!("algorithm=astar&{link}"));
    pairs.iter().for_each(|(key, value)| method.set(key, value).unwrap());
    method.options()
}

#[derive(Clone, Copy, Debug)]
enum Style {
    MovesAndCount,
    BoardsAndLog,
    LengthAndGenerated,
    TileMovesAlone,
    CostAndCount,
}

fn printed(puzzle: &Puzzle, options: &Options, style: Style) -> String {
    let mut search = Search::new(puzzle, options).unwrap();
    let mut log = String::new();
    search.observe(u64::MAX, &mut |event| {
        if let (Event::Expanded { board, .. }, Style::BoardsAndLog) = (event, style) {
            log += &format!("expand {:?}\n", board.cells());
        }
    });
    let solver::Status::Solved(path) = search.status() else { return "无解".into() };
    let stats = search.stats();
    match style {
        Style::MovesAndCount => {
            format!("Moves: {}\nExpanded: {}", moves::letters(path, Letters::Blank), stats.expanded)
        }
        Style::BoardsAndLog => {
            let boards = moves::slides(puzzle.start(), path).map(|it| moves::grid(&it.board));
            format!(
                "{log}Path:\n{}\n\n{}",
                moves::grid(puzzle.start()),
                Vec::from_iter(boards).join("\n\n")
            )
        }
        Style::LengthAndGenerated => {
            format!("共 {} 步\n生成节点数：{}", path.len(), stats.generated)
        }
        Style::TileMovesAlone => moves::letters(path, Letters::Tile),
        Style::CostAndCount => {
            let cost = options.move_cost.of_path(puzzle.start(), path);
            format!("Total cost: {cost}\nNodes expanded: {}", stats.expanded)
        }
    }
}

fn search_program(options: Options, style: Style) -> impl FnMut(&Order) -> Run {
    move |order| {
        let mut boards = order.stdin.lines().map(|it| it.replace(' ', "").parse::<Board>());
        let (Some(Ok(start)), Some(Ok(goal))) = (boards.next(), boards.next()) else {
            return Run { ending: Ending::Crash, has_read: true, ..Run::default() };
        };
        let output = printed(&Puzzle::new(start, goal).unwrap(), &options, style);
        Run { output, has_read: true, lines_run: 9, ..Run::default() }
    }
}

const TIES: [&str; 6] = ["oldest", "newest", "low-h", "board", "python-heap", "java-heap"];
const STYLES: [Style; 4] =
    [Style::MovesAndCount, Style::BoardsAndLog, Style::LengthAndGenerated, Style::TileMovesAlone];

fn any_conventions(random: &mut Random, link: &str) -> Options {
    let mut options = options(&format!("ties={}&{link}", TIES[random.below(TIES.len())]));
    options.order = all_orders().nth(random.below(24)).unwrap();
    options
}

#[test]
fn no_sound_program_fails() {
    let labs = ["", "heuristic=misplaced", "goal=123804765", "goal=102345678", "algorithm=idastar"];
    let duplicates = ["replace", "cheaper", "closed", "closed-skip"];
    let mut random = Random::new(26);
    for seed in 0..10 {
        let (lab, style) = (labs[seed % labs.len()], STYLES[seed % STYLES.len()]);
        let rule = if lab.contains("ida") { "parent" } else { duplicates[random.below(4)] };
        let method = if lab.contains("goal") { "" } else { lab };
        let options = any_conventions(&mut random, &format!("duplicates={rule}&{method}"));
        let grade = grade("", &format!("{lab}&seed={seed}"), &mut search_program(options, style));
        assert_eq!((grade.status(), grade.bug()), (Status::Passed, None), "{options:?} {style:?}");
        let is_silent = matches!(style, Style::TileMovesAlone);
        let effort = if is_silent { PartMark::NotJudged } else { PartMark::Passed };
        assert_eq!(grade.mark(Part::Heuristic), effort, "{options:?} {style:?}");
    }
}

#[test]
fn each_bug_is_named_whatever_the_conventions() {
    let bugs = [
        ("duplicates=first", "first-path-kept"),
        ("algorithm=greedy", "no-g"),
        ("algorithm=ucs", "no-h"),
        ("heuristic=manhattan-with-blank", "blank-counted"),
        ("heuristic=misplaced", "other-heuristic"),
        ("weight=2", "h-too-high"),
        // It shows on so few boards that lengths alone do not prove it, so its style has the moves.
        ("weight=1.2", "h-too-high"),
        ("heuristic=manhattan-with-blank&duplicates=closed-both", "blank-counted"),
    ];
    let mut random = Random::new(27);
    for (seed, (link, cause)) in bugs.into_iter().enumerate() {
        let (options, style) = (any_conventions(&mut random, link), STYLES[seed % 3]);
        let grade = grade("", &format!("seed={seed}"), &mut search_program(options, style));
        assert_eq!(grade.bug().map(|it| it.name()), Some(cause), "{options:?} {style:?}");
    }
}

#[test]
fn the_chosen_boards_show_a_long_path_under_every_order_and_tie() {
    for goal in ["123456780", "123804765", "012345678"] {
        let mut sound = search_program(options(""), Style::TileMovesAlone);
        let tests: Vec<_> = grade("", &format!("goal={goal}"), &mut sound)
            .results
            .iter()
            .map(|it| it.test)
            .collect();
        for bug in ["duplicates=first", "weight=1.2", "algorithm=greedy"] {
            for (ties, order) in TIES.iter().flat_map(|ties| all_orders().map(move |it| (ties, it)))
            {
                let mut options = options(&format!("{bug}&ties={ties}"));
                options.order = order;
                let is_shown = tests.iter().filter(|it| it.part == Part::Shortest).any(|it| {
                    Some(printed(&it.puzzle(), &options, Style::TileMovesAlone).len()) > it.shortest
                });
                assert!(is_shown, "{goal} {options:?}");
            }
        }
    }
}

#[test]
fn under_tile_costs_sound_programs_pass_and_bugs_are_named() {
    use Style::*;
    let mut random = Random::new(63);
    let programs = [
        ("", "move-cost=tile&duplicates=closed", BoardsAndLog, None),
        ("", "move-cost=tile&duplicates=cheaper", CostAndCount, None),
        ("goal=123804765", "move-cost=tile&duplicates=closed-skip", TileMovesAlone, None),
        ("algorithm=idastar", "move-cost=tile&algorithm=idastar", MovesAndCount, None),
        ("algorithm=bidirectional", "algorithm=bidirectional", LengthAndGenerated, None),
        ("", "", TileMovesAlone, Some("ignores-costs")),
        ("", "", CostAndCount, Some("ignores-costs")),
        ("", "move-cost=tile&duplicates=first", MovesAndCount, Some("first-path-kept")),
        ("", "move-cost=tile&algorithm=greedy", CostAndCount, Some("no-g")),
        ("", "move-cost=tile&algorithm=ucs", MovesAndCount, Some("no-h")),
    ];
    for (seed, (lab, link, style, cause)) in programs.into_iter().enumerate() {
        let mut program = search_program(any_conventions(&mut random, link), style);
        let grade = grade("", &format!("move-cost=tile&seed={seed}&{lab}"), &mut program);
        let status = if cause.is_some() { Status::Failed } else { Status::Passed };
        assert_eq!(
            (grade.status(), grade.bug().map(|it| it.name())),
            (status, cause),
            "{link} {style:?}"
        );
        if cause.is_none() && lab.is_empty() {
            assert_eq!(grade.mark(Part::Heuristic), PartMark::Passed, "{link} {style:?}");
            assert!(
                grade.results.iter().filter(|it| it.length > it.test.shortest).count() >= 4
                    || matches!(style, CostAndCount)
            );
        }
    }
}

#[test]
fn under_tile_costs_a_wrong_cost_beside_the_right_path_fails() {
    let mut sound = search_program(options("move-cost=tile"), Style::MovesAndCount);
    for (line, is_wrong) in
        [("Total cost: 1", true), ("Heuristic cost: 1\nMemory cost: 31 MB", false)]
    {
        let grade = grade("", "move-cost=tile&seed=1", &mut |order| {
            let mut run = sound(order);
            run.output += &format!("\n{line}\n");
            run
        });
        let has_wrong_cost = grade
            .results
            .iter()
            .any(|it| it.fault() == Some(jiugong_core::grade::Fault::WrongCost));
        assert_eq!(
            (has_wrong_cost, grade.status() == Status::Failed),
            (is_wrong, is_wrong),
            "{line}"
        );
        assert!(grade.bug().is_none(), "{:?}", grade.bug());
    }
}

#[test]
fn one_move_is_not_misread() {
    let mut sound = search_program(options(""), Style::MovesAndCount);
    for printed in [
        "{tile}",
        "移动的数码依次为： {number}\n算法\t步数\t扩展节点\t生成节点\nA*\t1\t1\t3",
        "Move 1\n{goal}",
        "共移动 1 次\n{goal}\n ↑\n{start}\n ↑",
    ] {
        let grade = grade("", "goal=123456780", &mut |order| match order.stdin.lines().next() {
            Some(start @ ("1 2 3 4 5 6 7 0 8" | "1 2 3 4 5 0 7 8 6")) => {
                let output = printed.replace("{tile}", &format!("Moves: {}", &start[16..]));
                let output = output.replace("{number}", &start[16..]);
                let output =
                    output.replace("{start}", start).replace("{goal}", "1 2 3 4 5 6 7 8 0");
                Run { output, ..sound(order) }
            }
            _ => sound(order),
        });
        assert_eq!(grade.status(), Status::Passed, "{printed}");
    }
}

#[test]
fn answers_cannot_be_learned_by_heart() {
    let inputs = |seed| {
        let (mut inputs, mut sound) =
            (Vec::new(), search_program(options(""), Style::TileMovesAlone));
        grade("", seed, &mut |order| {
            inputs.push(order.stdin.clone());
            sound(order)
        });
        inputs
    };
    let (first, second) = (inputs("seed=1"), inputs("seed=2"));
    assert!(second.iter().filter(|it| !first.contains(it)).count() >= 8);
}

#[test]
fn an_endless_loop_costs_one_long_timeout() {
    let mut seconds = 0;
    let mut sound = search_program(options(""), Style::MovesAndCount);
    let grade = grade("", "", &mut |order| match sound(order) {
        run if run.output.len() < 27 => run,
        _ => {
            seconds += order.seconds;
            Run { ending: Ending::Timeout, has_read: true, ..Run::default() }
        }
    });
    assert_eq!((grade.bug().map(|it| it.name()), seconds), (Some("timeout"), 30));
}

#[test]
fn boards_are_found_in_source_and_replaced_as_they_are_written() {
    let cases = [
        (
            "start = [1,2,3,4,5,6,7,0,8]\ngoal = (1, 2, 3, 4, 5, 6, 7, 8, 0)",
            "123456708 S, 123456780 G",
        ),
        ("end='12345678x' # '1234567x8'\nbegin = \"1234567x8\"", "123456780 G, 123456708 S"),
        (
            "solve([[2,8,3],[1,6,4],[7,None,5]],\n [[1,2,3],[8,None,4],[7,6,5]])",
            "283164705 S, 123804765 G",
        ),
        ("a = [['1','2','3'],['4',' ','6'],['7','5','8']]", "123406758 S"),
        ("'''like 1 2 3 4 5 6 7 0 8'''\ninput('like 123456708')\nmoves = [1, 3, -1, -3]", ""),
        ("初始 = '１'\nx = '", ""),
    ];
    for (source, expected) in cases {
        let lab = Lab::from_pairs(&Pairs::of_any_length("feed-source=1&goal=012345678")).unwrap();
        let grade = Grade::new(source, lab.clone()).unwrap();
        let side = |side| if side == Side::Start { "S" } else { "G" };
        let found = grade.written.iter().map(|it| format!("{} {}", it.board, side(it.side)));
        assert_eq!(Vec::from_iter(found).join(", "), expected);

        let fed = grade.order().unwrap().source;
        let sorted = |text: &str| {
            let mut symbols = Vec::from_iter(text.chars());
            symbols.sort_unstable();
            symbols
        };
        assert_eq!(sorted(&fed), sorted(source));
        for (old, new) in grade.written.iter().zip(Grade::new(&fed, lab).unwrap().written) {
            assert_eq!(new.board.to_string() == "012345678", old.side == Side::Goal, "{fed}");
        }
    }
}

#[test]
fn python_is_told_from_output_and_from_other_languages() {
    for (text, is_python) in [
        ("import heapq", true),
        ("s = input()\nwhile s:\n    pass\n", true),
        ("def f(a):\n    return a\n\"\"\"\n1 2 3\n4 5 6\n7 8 0\n\"\"\"", true),
        ("def f(a):\n    return a\nf(1)\n1 2 3\n4 5 6\n7 8 0", false),
        ("import java.util.*;\nclass A {\n  void f() {\n  }\n}", false),
        ("Traceback (most recent call last):\n  File \"a.py\"\n    s = input()\nEOFError", false),
        ("Moves: U U L\nf(n) = 5", false),
    ] {
        assert_eq!(is_program(text), is_python, "{text}");
    }
}

proptest::proptest! {
    #[test]
    fn no_source_panics(source in "[0-8x,\\[\\]\"'# \n=a终-]{0,60}") {
        let lab = Lab::from_pairs(&Pairs::of_any_length("feed-source=1")).unwrap();
        proptest::prop_assert!(Grade::new(&source, lab).unwrap().order().is_some());
    }
}

/// It reads bare digits, and takes any other form for a puzzle that it cannot solve.
fn printing_a_length(label: &'static str) -> impl FnMut(&Order) -> Run {
    move |order| {
        let lines: Vec<&str> = order.stdin.lines().collect();
        let boards = lines.iter().filter(|it| it.len() == 9).filter_map(|it| it.parse().ok());
        let puzzle = <[Board; 2]>::try_from(Vec::from_iter(boards)).map(|[a, b]| Puzzle::new(a, b));
        let search = puzzle.map(|it| solver::solve(&it.unwrap(), &options("")).unwrap());
        let output = match search.as_ref().map(|it| (it.status(), it.stats().expanded)) {
            Ok((solver::Status::Solved(path), count)) => {
                format!("Solved!\n{label} {}\n循环次数：{count}", path.len())
            }
            _ => "Sorry, this puzzle can't be solved".into(),
        };
        Run { output, has_read: true, lines_run: 9, ..Run::default() }
    }
}

#[test]
fn a_depth_is_an_answer_and_an_unknown_label_is_no_fault() {
    for label in ["Depth:", "搜索深度：", "search_depth:", "Level:"] {
        let grade = grade("", "", &mut printing_a_length(label));
        assert_eq!((grade.status(), grade.points()), (Status::Passed, (8, 8)), "{label}");
    }
    assert_eq!(grade("", "", &mut printing_a_length("Tiefe:")).status(), Status::Unreadable);
}

/// The start and the goal, each on a line of the input.
fn puzzle_in(order: &Order) -> Puzzle {
    let mut boards = order.stdin.lines().map(|it| it.replace(' ', "").parse::<Board>().unwrap());
    Puzzle::new(boards.next().unwrap(), boards.next().unwrap()).unwrap()
}

/// A* with an h of its own. It logs each board that it expands or, if `logs_children`, that it generates.
fn logging(h: fn(usize, usize) -> usize, logs_children: bool) -> impl FnMut(&Order) -> Run {
    move |order| {
        let puzzle = puzzle_in(order);
        let goal = *puzzle.goal();
        let home = move |tile: u8| goal.cells().iter().position(|&it| it == tile).unwrap();
        let mut search = Search::with_heuristic(&puzzle, &options(""), move |board| {
            let tiles = board.cells().iter().enumerate().filter(|it| *it.1 != 0);
            tiles.map(|(at, &tile)| h(at, home(tile))).sum::<usize>() as f64
        });
        let mut output = String::new();
        search.observe(u64::MAX, &mut |event| match (event, logs_children) {
            (Event::Expanded { board, .. }, false) | (Event::Generated { board, .. }, true) => {
                output += &format!("expand {:?}\n", board.cells());
            }
            _ => {}
        });
        output += &match search.status() {
            solver::Status::Solved(path) => {
                format!("Moves: {}", moves::letters(path, Letters::Blank))
            }
            _ => "No solution".into(),
        };
        Run { output, has_read: true, ..Run::default() }
    }
}

#[test]
fn a_log_that_breaks_the_rule_fails_with_no_cause_unless_it_lists_children() {
    let manhattan = |a: usize, b: usize| (a / 3).abs_diff(b / 3) + (a % 3).abs_diff(b % 3);
    let by_index = |a: usize, b: usize| a.abs_diff(b) / 3 + a.abs_diff(b) % 3;
    for seed in 0..6 {
        let lab = format!("goal=123804765&seed={seed}");
        let wrong = grade("", &lab, &mut logging(by_index, false));
        assert_eq!((wrong.mark(Part::Heuristic), wrong.bug()), (PartMark::Failed, None));
        assert_eq!(grade("", &lab, &mut logging(manhattan, true)).status(), Status::Passed);
    }
}

#[test]
fn a_program_for_one_goal_is_offered_a_puzzle_of_its_own_and_run_on_it() {
    let mut program = search_program(options(""), Style::MovesAndCount);
    let mut graded = grade("", "goal=123804765", &mut program);
    let offer = graded.puzzle_to_offer().unwrap();
    assert_eq!((offer.goal().to_string(), graded.own.is_none()), ("123804765".into(), true));

    let own = graded.lab.request(*offer.start(), *offer.goal());
    let mut runs = 0;
    graded = grade_with(graded.with_own(own).unwrap(), &mut |order| {
        runs += 1;
        program(order)
    })
    .unwrap();
    assert_eq!((runs, graded.own.as_ref().unwrap().test.puzzle()), (1, offer));
    assert_eq!((graded.puzzle_to_offer(), graded.with_own(own)), (None, None));
}

#[test]
fn a_log_that_passes_for_a_path_on_easy_boards_does_not_fail_an_unread_answer() {
    let mut logging = search_program(options(""), Style::BoardsAndLog);
    let mut program = |order: &Order| {
        let run = logging(order);
        let Some((log, path)) = run.output.split_once("Path:\n") else { return run };
        let boards: Vec<&str> = path.split("\n\n").collect();
        let log = log.replace("expand ", "");
        let output = format!("{log}{}\nTiefe: {}", boards[boards.len() - 1], boards.len() - 1);
        Run { output, ..run }
    };
    assert_eq!(grade("", "", &mut program).status(), Status::Unreadable);
}
