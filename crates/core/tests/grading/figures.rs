//! The counts and lengths that a program prints, under any words.

use super::*;

#[test]
fn a_count_is_read_among_numbered_lines_and_after_a_cut() {
    let endings = [
        ("Visiting #10\nVisiting #20\nThe loop ran {} times", false),
        ("第 3 个节点\n循环 {} 次", false),
        ("Expanded: {}", true),
    ];
    for (ending, is_cut) in endings {
        for (method, cause) in [("", None), ("algorithm=ucs", Some("no-h"))] {
            let mut program = search_program(options(method), Style::MovesAndCount);
            let graded = grade("", "goal=123456780", &mut |order| {
                let run = program(order);
                let Some((moves, count)) = run.output.split_once("Expanded: ") else { return run };
                Run { output: format!("{moves}{}", ending.replace("{}", count)), is_cut, ..run }
            });
            let mark = if cause.is_some() { PartMark::Failed } else { PartMark::Passed };
            assert_eq!(
                (graded.mark(Part::Heuristic), graded.bug().map(|it| it.name())),
                (mark, cause),
                "{ending}"
            );
        }
    }
}

#[test]
fn a_count_is_known_by_its_values_whatever_it_is_called() {
    let endings = [
        "Done! I had to look at {} boards.",
        "Aufwand 77777\nKnoten: {}\nSpeicher 4096",
        "Nodes in memory: 50\nVisited: {}",
        "算法\t步数\t扩展节点\t生成节点\nA*\t0\t{}\t0",
    ];
    for ending in endings {
        for (method, cause) in
            [("", None), ("heuristic=manhattan-with-blank", Some("blank-counted"))]
        {
            let mut program = search_program(options(method), Style::MovesAndCount);
            let graded = grade("", "goal=123456780", &mut |order| {
                let run = program(order);
                let Some((moves, count)) = run.output.split_once("Expanded: ") else { return run };
                Run { output: format!("{moves}{}", ending.replace("{}", count)), ..run }
            });
            let mark = if cause.is_some() { PartMark::Failed } else { PartMark::Passed };
            assert_eq!(
                (graded.mark(Part::Heuristic), graded.bug().map(|it| it.name())),
                (mark, cause),
                "{ending}"
            );
        }
    }
}

#[test]
fn an_unnamed_number_that_fits_nothing_is_no_fault() {
    let mut program = search_program(options(""), Style::MovesAndCount);
    let graded = grade("", "goal=123456780", &mut |order| {
        let run = program(order);
        let Some((moves, count)) = run.output.split_once("Expanded: ") else { return run };
        Run { output: format!("{moves}Dauer {}", 61 * count.parse::<u32>().unwrap()), ..run }
    });
    assert_eq!(
        (graded.status(), graded.mark(Part::Heuristic)),
        (Status::Passed, PartMark::NotJudged)
    );
}

#[test]
fn a_length_that_counts_boards_is_remarked_on() {
    for (times, extra, is_remarked) in [(1, 0, false), (1, 1, true), (3, 0, false)] {
        let mut program = search_program(options(""), Style::TileMovesAlone);
        let graded = grade("", "goal=123456780", &mut |order| match program(order) {
            run if run.output.is_ascii() => Run {
                output: format!("{}\n最少移动{}步", run.output, times * run.output.len() + extra),
                ..run
            },
            run => run,
        });
        assert_eq!(
            (graded.status(), graded.length_given_as_boards().is_some()),
            (Status::Passed, is_remarked)
        );
    }
}

#[test]
fn the_unnamed_count_of_another_method_is_no_fault() {
    let [mut own, mut other] =
        ["", "heuristic=misplaced"].map(|it| search_program(options(it), Style::MovesAndCount));
    let graded = grade("", "goal=123456780", &mut |order| {
        let (run, second) = (own(order), other(order).output);
        let Some((_, count)) = second.split_once("Expanded: ") else { return run };
        Run {
            output: format!(
                "{}\nZweite Suche: {count}",
                run.output.replace("Expanded", "Erste Suche")
            ),
            ..run
        }
    });
    assert_eq!((graded.status(), graded.mark(Part::Heuristic)), (Status::Passed, PartMark::Passed));
}

/// Grades a program whose output ends as `ending` says, given its own count and that of `other`.
fn ending_with(method: &str, other: &str, ending: impl Fn(u64, u64) -> String) -> Grade {
    let [mut own, mut other] =
        [method, other].map(|it| search_program(options(it), Style::MovesAndCount));
    grade("", "goal=123456780&seed=3", &mut |order| {
        let (run, second) = (own(order), other(order).output);
        let parts = run.output.split_once("Expanded: ").zip(second.split_once("Expanded: "));
        let Some(((moves, count), (_, second))) = parts else { return run };
        let ending = ending(count.parse().unwrap(), second.parse().unwrap());
        Run { output: format!("{moves}{ending}"), ..run }
    })
}

#[test]
fn a_count_shown_for_comparison_is_no_fault() {
    type Ending = fn(u64, u64) -> String;
    let endings: [Ending; 4] = [
        |own, other| format!("Nodes expanded: {own}\nNodes expanded before tuning: {other}"),
        |own, other| format!("Nodes expanded before tuning: {other}\nNodes expanded: {own}"),
        |own, other| format!("Visited before tuning: {other}\nVisited: {own}"),
        |own, other| format!("Expanded, new: {own}\nExpanded, old: {other}"),
    ];
    for (at, ending) in endings.into_iter().enumerate() {
        for other in ["algorithm=ucs", "heuristic=misplaced"] {
            let graded = ending_with("", other, ending);
            assert_eq!(graded.mark(Part::Heuristic), PartMark::Passed, "{at} {other}");
        }
    }
}

#[test]
fn progress_does_not_hide_a_bug() {
    let graded = ending_with("algorithm=ucs", "", |own, _| {
        let progress = (1..=own / 500).map(|it| format!("Expanded {} so far\n", it * 500));
        format!("{}Total expanded: {own}", String::from_iter(progress))
    });
    assert_eq!(graded.bug().map(|it| it.name()), Some("no-h"));
}

#[test]
fn another_figure_does_not_pass_by_its_size_alone() {
    // The second is nearly a sound search's count, and lies within its bounds.
    let graded = ending_with("", "ties=oldest", |own, other| {
        format!("Expanded: {}\nWaiting: {}", 7 * own + own % 5, (2 * own + other) / 3)
    });
    assert_eq!(graded.mark(Part::Heuristic), PartMark::NotJudged);
}

#[test]
fn a_number_that_never_changes_is_no_count() {
    for banner in ["学号 20231234", "Lab 2026", "Total states: 181440"] {
        assert!(ending_with("", "", |_, _| banner.into()).needs_a_count(), "{banner}");
        let graded = ending_with("algorithm=ucs", "", |own, _| format!("{banner}\nVisited: {own}"));
        assert_eq!(graded.bug().map(|it| it.name()), Some("no-h"), "{banner}");
    }
}

#[test]
fn a_table_of_one_row_names_its_count() {
    type Ending = fn(u64, u64) -> String;
    let endings: [Ending; 3] = [
        |own, _| format!("expanded,generated,ms\n{own},{},0.3", 100 + own % 900),
        |own, _| format!("| Expanded | Peak |\n+---+---+\n| {own} | {} |\n+---+---+", own / 2),
        |own, _| format!("Time complexity: {own}"),
    ];
    for (at, ending) in endings.into_iter().enumerate() {
        assert_eq!(ending_with("", "", ending).mark(Part::Heuristic), PartMark::Passed, "{at}");
        let cause = ending_with("heuristic=misplaced", "", ending).bug().map(|it| it.name());
        assert_eq!(cause, Some("other-heuristic"), "{at}");
    }
}

#[test]
fn a_count_that_no_convention_gives_must_keep_its_bounds_on_every_board() {
    // The mean of two sound counts is within the bounds, as one with random ties is.
    for (excess, mark) in [(1, PartMark::Passed), (5, PartMark::NotJudged)] {
        let graded = ending_with("", "ties=oldest", |own, other| {
            let count = (own + other) / 2;
            format!("Expanded: {}", if other > 400 { count * excess } else { count })
        });
        assert_eq!(graded.mark(Part::Heuristic), mark);
    }
}

#[test]
fn true_division_in_h_does_not_pass_by_its_count() {
    let mut program = |order: &Order| {
        let puzzle = puzzle_in(order);
        let goal = *puzzle.goal();
        let h = move |board: &Board| {
            let cell = |it: &Board, tile| it.cells().iter().position(|&it| it == tile).unwrap();
            let cells = (1..9).map(|tile| (cell(board, tile) as f64, cell(&goal, tile) as f64));
            cells.map(|(a, b)| (a / 3.0 - b / 3.0).abs() + (a % 3.0 - b % 3.0).abs()).sum()
        };
        let mut search = Search::with_heuristic(&puzzle, &options(""), h);
        let mut output = match search.advance(u64::MAX) {
            solver::Status::Solved(path) => moves::letters(path, Letters::Blank),
            _ => "No solution".into(),
        };
        output += &format!("\nExpanded: {}", search.stats().expanded);
        Run { output, has_read: true, ..Run::default() }
    };
    for (seed, goal) in (0..9).zip(["123456780", "123804765", "012345678"].repeat(3)) {
        let graded = grade("", &format!("goal={goal}&seed={seed}"), &mut program);
        assert_eq!(graded.mark(Part::OneMove), PartMark::Passed);
        assert_ne!(graded.mark(Part::Heuristic), PartMark::Passed, "{goal} {seed}");
    }
}

#[test]
fn only_expansions_pass_by_their_bounds() {
    for label in ["Frontier nodes", "Nodes in open list", "Duplicate nodes skipped"] {
        let graded =
            ending_with("", "ties=oldest", |own, other| format!("{label}: {}", (own + other) / 2));
        assert_eq!(graded.mark(Part::Heuristic), PartMark::NotJudged, "{label}");
    }
}
