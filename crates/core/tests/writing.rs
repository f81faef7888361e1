//! The tests of Learn's code cards: their boards show what they are meant to, and answers are judged fairly.

use jiugong_core::grade::Run;
use jiugong_core::method::all_orders;
use jiugong_core::solver::{Algorithm, Board, Duplicates, Options, Puzzle, Status, Ties, solve};
use jiugong_core::writing::{Answer, Case, Flaw, Function, Step, Trial, Value};

/// For each board of a step's A*: its shortest length, and what this search finds in how many expansions.
fn searched(step: Step, options: &Options) -> Vec<(usize, usize, u64)> {
    let search = |case: Case| {
        let (Function::Astar, Value::Boards(path)) = (case.function, case.expected) else {
            return None;
        };
        let search = solve(&Puzzle::new(case.board, case.goal).unwrap(), options).unwrap();
        let Status::Solved(moves) = search.status() else { panic!("no path") };
        Some((path.len() - 1, moves.len(), search.stats().expanded))
    };
    step.cases().into_iter().filter_map(search).collect()
}

#[test]
fn keeping_the_first_path_passes_the_heap_and_fails_the_next_step() {
    for ties in [Ties::LowH, Ties::Oldest, Ties::Newest, Ties::Board, Ties::PythonHeap] {
        for order in all_orders() {
            let mut options = Options::new(Algorithm::AStar);
            (options.ties, options.order) = (ties, order);
            for step in [Step::Heap, Step::Cheaper, Step::Parity] {
                assert!(
                    searched(step, &options).iter().all(|it| it.2 < 500),
                    "far below the limit"
                );
            }
            options.duplicates = Duplicates::First;
            let is_longer = |step| searched(step, &options).iter().any(|it| it.1 > it.0);
            assert!(!is_longer(Step::Heap) && is_longer(Step::Cheaper), "{ties:?} {order:?}");
        }
    }
}

/// What is said to be amiss, where each function but this one is right.
fn flaw(step: Step, function: Function, returns: impl Fn(&Case) -> Value) -> Option<Flaw> {
    let cases = step.cases();
    let answer = |case: &Case| {
        let value = if case.function == function { returns(case) } else { case.expected.clone() };
        Answer { value: Some(value), ..Answer::default() }
    };
    let answers = cases.iter().map(answer).collect();
    let trial = Trial { cases, answers, run: Some(Run::default()), ..Trial::new(step, "") };
    assert_eq!(trial.has_passed(), trial.failure().is_none());
    trial.failure().map(|it| it.flaw)
}

#[test]
fn a_list_of_boards_is_judged_by_what_matters() {
    type Change = fn(&mut Vec<Board>);
    let table: [(Step, Change, Option<Flaw>); 8] = [
        (Step::Successors, |it| it.reverse(), None),
        (Step::Successors, |it| it.push(it[0]), Some(Flaw::Wrong)),
        (Step::Successors, |it| it[0] = it[1], Some(Flaw::Wrong)),
        (Step::Heap, |_| {}, None),
        (Step::Heap, |it| it.reverse(), Some(Flaw::Backwards)),
        (Step::Heap, |it| _ = it.remove(0), Some(Flaw::WrongEnds)),
        (Step::Heap, |it| it.insert(0, it[0]), Some(Flaw::NotAMove)),
        (Step::Heap, |it| *it = [&it[..2.min(it.len())], &it[..]].concat(), Some(Flaw::Longer)),
    ];
    for (at, (step, change, expected)) in table.into_iter().enumerate() {
        let changed = |case: &Case| {
            let Value::Boards(mut boards) = case.expected.clone() else { panic!("no boards") };
            change(&mut boards);
            Value::Boards(boards)
        };
        assert_eq!(flaw(step, step.function(), changed), expected, "row {at}");
    }
}

#[test]
fn a_bug_is_named_only_if_it_gives_every_answer() {
    let more = |extra: fn(i64) -> i64| {
        flaw(Step::Queue, Function::Bfs, move |case| match case.expected {
            Value::Number(moves) => Value::Number(moves + extra(moves)),
            _ => panic!("no number"),
        })
    };
    assert_eq!(more(|_| 1), Some(Flaw::OneTooMany));
    assert_eq!(more(|moves| moves % 2), Some(Flaw::Wrong));
    let is_even = |case: &Case| Value::Truth(case.board.inversions().is_multiple_of(2));
    assert_eq!(flaw(Step::Parity, Function::Solvable, is_even), Some(Flaw::OneGoal));
    assert_eq!(flaw(Step::Parity, Function::Solvable, |_| Value::Truth(true)), Some(Flaw::Wrong));
}
