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
    for (extra, is_remarked) in [(0, false), (1, true)] {
        let mut program = search_program(options(""), Style::TileMovesAlone);
        let graded = grade("", "goal=123456780", &mut |order| match program(order) {
            run if run.output.is_ascii() => Run {
                output: format!("{}\n最少移动{}步", run.output, run.output.len() + extra),
                ..run
            },
            run => run,
        });
        assert_eq!(
            (graded.status(), graded.misstated_length().is_some()),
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
