//! Formulas, against audits and searches that share no code with the product.

mod common;

use std::collections::HashMap;

use common::run;
use serde_json::{Value, json};

type Cells = [u8; 9];
const GOALS: [Cells; 2] = [[1, 2, 3, 4, 5, 6, 7, 8, 0], [1, 2, 3, 8, 0, 4, 7, 6, 5]];

fn place(cells: &Cells, tile: u8) -> (i32, i32) {
    let at = cells.iter().position(|&it| it == tile).unwrap() as i32;
    (at % 3, at / 3)
}

fn neighbours(cells: Cells) -> impl Iterator<Item = Cells> {
    let (x, y) = place(&cells, 0);
    let around = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].into_iter();
    around.filter(|(x, y)| (0..3).contains(x) && (0..3).contains(y)).map(move |(to_x, to_y)| {
        let mut next = cells;
        next.swap((y * 3 + x) as usize, (to_y * 3 + to_x) as usize);
        next
    })
}

fn distances(goal: Cells) -> HashMap<Cells, u32> {
    let (mut distances, mut queue) =
        (HashMap::from([(goal, 0)]), std::collections::VecDeque::from([goal]));
    while let Some(cells) = queue.pop_front() {
        let further = distances[&cells] + 1;
        for next in neighbours(cells) {
            distances.entry(next).or_insert_with(|| {
                queue.push_back(next);
                further
            });
        }
    }
    distances
}

fn sum(cells: &Cells, goal: &Cells, term: impl Fn(f64, f64) -> f64) -> f64 {
    let of_tile = |tile| {
        let ((x, y), (home_x, home_y)) = (place(cells, tile), place(goal, tile));
        term((x - home_x).abs().into(), (y - home_y).abs().into())
    };
    (1..9).map(of_tile).sum()
}

fn manhattan(cells: &Cells, goal: &Cells) -> f64 {
    sum(cells, goal, |dx, dy| dx + dy)
}

/// Pairs that are both in their home row, or both in their home column, in the wrong order.
fn conflicts(cells: &Cells, goal: &Cells) -> f64 {
    let is_conflict = |&(a, b): &(u8, u8)| {
        let [(ax, ay), (bx, by), (hax, hay), (hbx, hby)] =
            [place(cells, a), place(cells, b), place(goal, a), place(goal, b)];
        [by, hay, hby] == [ay; 3] && (ax < bx) != (hax < hbx)
            || [bx, hax, hbx] == [ax; 3] && (ay < by) != (hay < hby)
    };
    (1..9).flat_map(|a| (1..a).map(move |b| (a, b))).filter(is_conflict).count() as f64
}

fn cells_of(value: &Value) -> Cells {
    serde_json::from_value(value.clone()).unwrap()
}

#[test]
fn audits_match_an_independent_one_on_every_board() {
    type Plain = fn(&Cells, &Cells) -> f64;
    let formulas: [(&str, Plain); 8] = [
        ("0", |_, _| 0.0),
        ("sum(dx+dy)", manhattan),
        ("1.1*manhattan", |cells, goal| 1.1 * manhattan(cells, goal)),
        ("sum(sqrt(dx^2+dy^2))", |cells, goal| sum(cells, goal, f64::hypot)),
        ("sum(dx^2+dy^2)/2", |cells, goal| sum(cells, goal, |dx, dy| dx * dx + dy * dy) / 2.0),
        ("max(manhattan,2*misplaced)", |cells, goal| {
            manhattan(cells, goal).max(sum(cells, goal, |dx, dy| 2.0 * (dx + dy).min(1.0)))
        }),
        ("manhattan+sum(conflicts)", |cells, goal| {
            manhattan(cells, goal) + 2.0 * conflicts(cells, goal)
        }),
        ("if(blank=0,manhattan,0)", |cells, goal| {
            f64::from(place(cells, 0) == place(goal, 0)) * manhattan(cells, goal)
        }),
    ];
    for goal in GOALS {
        let (distances, written) = (distances(goal), goal.map(|it| it.to_string()).concat());
        for (formula, plain) in formulas {
            let h: HashMap<Cells, f64> =
                distances.keys().map(|it| (*it, plain(it, &goal))).collect();
            let over: Vec<u32> = distances
                .iter()
                .filter(|(it, d)| h[*it] > f64::from(**d) + 1e-9)
                .map(|it| *it.1)
                .collect();
            let is_consistent =
                h.iter().all(|(it, own)| neighbours(*it).all(|next| own - h[&next] <= 1.0 + 1e-9));
            let reply = &run(&format!("audit --json --goal {written} --formula {formula}"), "")
                .replies()[0];
            let told = json!([reply["admissible"], reply["consistent"], reply["overestimated"]]);
            assert_eq!(told, json!([over.is_empty(), is_consistent, over.len()]), "{formula}");
            assert!(
                (reply["mean"].as_f64().unwrap() - h.values().sum::<f64>() / 181_440.0).abs()
                    < 1e-6
            );
            let example = &reply["counterexample"];
            assert_eq!(example["distance"], json!(over.iter().min()), "{formula}");
            if !over.is_empty() {
                let board = cells_of(&example["start"]);
                assert!((example["h"].as_f64().unwrap() - h[&board]).abs() < 1e-9);
                assert_eq!(example["moves"].as_str().unwrap().len(), distances[&board] as usize);
            }
        }
    }
}

fn solved(start: &str, options: &str) -> Value {
    let mut reply = run(&format!("solve {start} --json {options}"), "").replies().remove(0);
    reply["stats"].as_object_mut().into_iter().for_each(|it| drop(it.remove("peak_bytes")));
    reply
}

#[test]
fn a_formula_for_a_built_in_heuristic_gives_its_counts() {
    let pairs = [
        ("manhattan", "sum(dx+dy)"),
        ("misplaced", "sum(dx+dy>0)"),
        ("euclidean", "sum(sqrt(dx^2+dy^2))"),
    ];
    for ((heuristic, formula), start) in
        pairs.into_iter().flat_map(|it| [(it, "862157043"), (it, "713526048")])
    {
        for method in [
            "astar",
            "idastar",
            "rbfs",
            "greedy",
            "astar --ties oldest",
            "astar --ties python-heap",
        ] {
            let by = |option: String| solved(start, &format!("--algorithm {method} {option}"));
            assert_eq!(
                by(format!("--formula {formula}")),
                by(format!("--heuristic {heuristic}")),
                "{method}"
            );
        }
    }
}

#[test]
fn an_answer_is_shortest_exactly_when_the_formula_is_proven_admissible() {
    let distances = distances(GOALS[0]);
    let mut boards: Vec<_> = distances.iter().filter(|it| *it.1 == 13).map(|it| it.0).collect();
    boards.sort();
    for board in boards.into_iter().step_by(400) {
        let start = board.map(|it| it.to_string()).concat();
        for algorithm in ["astar", "idastar", "rbfs"] {
            let by =
                |formula| solved(&start, &format!("--algorithm {algorithm} --formula {formula}"));
            for formula in ["0", "if(blank=0,manhattan,0)", "if(blank=1,exact,manhattan/3)"] {
                let reply = by(formula);
                assert_eq!(
                    [&reply["length"], &reply["optimal"]],
                    [&json!(13), &json!(true)],
                    "{formula}"
                );
            }
            assert_eq!(by("manhattan+sum(conflicts)")["optimal"], false);
        }
    }
    // Only the 8-puzzle's boards can all be tried.
    assert_eq!(
        solved("1,2,3,4/5,6,7,8/9,10,11,12/13,0,14,15", "--formula 2*manhattan")["optimal"],
        false
    );
}

#[test]
fn a_bad_formula_is_refused_with_its_cause() {
    let (deep, long) = ("(".repeat(30) + "1" + &")".repeat(30), "1+".repeat(200) + "1");
    let cases = [
        ("sum(dx+", "At the end"),
        ("2*manhatan", "character 3"),
        ("manhatan", "Did you mean manhattan?"),
        ("alert(1)", "“alert” is unknown"),
        ("dx", "inside sum"),
        ("sum(1/dx)", "divides by zero on the board 123456780"),
        ("manhattan-3", "negative on the board 123456780"),
        ("9^9^9", "on the board"),
        (&deep, "20"),
        (&long, "255"),
    ];
    for (formula, cause) in cases {
        let reply = &run(&format!("audit --json --formula {formula}"), "").replies()[0];
        assert!(reply["error"]["message"].as_str().unwrap().contains(cause), "{reply}");
    }
}

#[test]
fn rounding_does_not_move_h_off_a_whole_number() {
    let audited = |formula: &str| run(&format!("audit --json --formula {formula}"), "").replies();
    let (plain_audit, methods) = (audited("manhattan"), ["astar", "idastar", "greedy", "beam"]);
    let searched = |formula: &str| {
        methods.map(|it| solved("713526048", &format!("--algorithm {it} --formula {formula}")))
    };
    let plain_searches = searched("manhattan");
    for formula in [
        "manhattan*0.1*10",
        "manhattan/49*49",
        "sum((dx+dy)/10)*10",
        "sqrt(manhattan)^2",
        "(manhattan^(1/3))^3",
        "ceil(manhattan*0.1*10)",
        "floor(sqrt(manhattan)^2)",
        "manhattan+1000000.1-1000000-0.1",
        "manhattan+(0.1+0.2!=0.3)+(manhattan*0.1>manhattan/10)",
        "if(0.1+0.2-0.3,99,manhattan)+sqrt(0.3-0.1-0.2)",
    ] {
        assert_eq!(audited(formula), plain_audit, "{formula}");
        assert_eq!(searched(formula), plain_searches, "{formula}");
    }
}

#[test]
fn a_small_true_excess_is_not_rounded_away() {
    for (formula, h) in [
        ("manhattan+0.0001", "h = 0.0001,"),
        ("manhattan*1.00001", "h = 1.00001,"),
        ("manhattan*1.000000000001", "h = 1.000000000001,"),
        ("ceil(manhattan+0.000000000001)", "h = 1,"),
    ] {
        let reply = &run(&format!("audit --json --formula {formula}"), "").replies()[0];
        assert_eq!([&reply["admissible"], &reply["consistent"]], [false, false], "{formula}");
        assert_eq!(solved("713526048", &format!("--formula {formula}"))["optimal"], false);
        assert!(run(&format!("audit --formula {formula}"), "").out.contains(h), "{formula}");
    }
    let shown =
        [5.0, 5.0001, 4.999, 2f64.sqrt(), 0.1 * 3.0 * 10.0].map(jiugong_core::number::figure);
    assert_eq!(shown, ["5", "5.0001", "4.999", "1.41", "3"]);
}
