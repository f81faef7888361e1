//! Times the `jiugong` command, whose path is the one argument: on one core, by Linux's `taskset`, and on all.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

use jiugong_core::homework::assignment::Assignment;
use jiugong_core::homework::code::HandIn;
use jiugong_core::random::Random;
use jiugong_core::solver::{Board, Size};
use serde_json::Value;

const ROUNDS: usize = 3;
const EASY_WITH_TABLES: &str = "solve 14,1,9,6/4,8,12,5/7,2,3,0/10,11,13,15 --preset korf --json";
const ASSIGNMENT: &str = "g1.astar.8.trace8-next2.000001";

#[derive(Clone, Copy)]
enum Cores {
    One,
    All,
}

/// The seconds, and the output.
fn run(program: &str, arguments: &str, input: &str, cores: Cores) -> (f64, Vec<u8>) {
    let began = Instant::now();
    let line = match cores {
        Cores::One => vec!["taskset", "--cpu-list", "0", program],
        Cores::All => vec![program],
    };
    let mut command = Command::new(line[0]);
    command.args(&line[1..]).args(arguments.split(' '));
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .expect("it starts");
    let mut stdin = child.stdin.take().expect("it is piped");
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output().expect("it ends").stdout
    });
    assert!(!output.is_empty(), "`{arguments}` printed nothing");
    (began.elapsed().as_secs_f64(), output)
}

fn boards(count: usize, size: Size) -> String {
    let (mut random, goal) = (Random::new(29), Board::ordered(size));
    (0..count).map(|_| format!("{}\n", random.solvable(&goal))).collect()
}

fn codes(count: usize) -> String {
    let fingerprint = Assignment::read(ASSIGNMENT).expect("it is an assignment").fingerprint();
    let code = |student| {
        HandIn { fingerprint, id: format!("s{student}"), ..HandIn::default() }.code() + "\n"
    };
    (0..count).map(code).collect()
}

fn main() {
    let program = std::env::args().nth(1).expect("give the command's path");
    on_all_cores(&program);
    short_answers(&program);
    counts(&program);
}

fn on_all_cores(program: &str) {
    let four = Size::new(4, 4).expect("it is a size");
    println!(
        "| Best of {ROUNDS} | One core | All cores | Times faster |\n| --- | ---: | ---: | ---: |"
    );
    for (name, arguments, input) in [
        ("`batch`, 300,000 8-puzzles", "batch --csv".into(), boards(300_000, Size::THREE)),
        (
            "`batch`, 30,000 by A*",
            "batch --csv --algorithm astar".into(),
            boards(30_000, Size::THREE),
        ),
        (
            "`solve`, a 15-puzzle that needs little but its tables",
            EASY_WITH_TABLES.into(),
            String::new(),
        ),
        ("`batch`, 100 15-puzzles", "batch --csv".into(), boards(100, four)),
        ("`batch`, 1,000 15-puzzles", "batch --csv".into(), boards(1000, four)),
        (
            "`compare`, 500 boards at each depth",
            "compare --csv --depths 2-24/2 --count 500".into(),
            String::new(),
        ),
        ("`mark`, 300 codes on graphs", format!("mark --csv {ASSIGNMENT}"), codes(300)),
    ] {
        let rounds = [(); ROUNDS].map(|()| {
            [Cores::One, Cores::All].map(|cores| run(program, &arguments, &input, cores))
        });
        assert!(
            rounds.iter().all(|[one, all]| one.1 == all.1),
            "`{arguments}` depends on the cores"
        );
        let [one, all] = [0, 1].map(|at| rounds.iter().map(|it| it[at].0).fold(f64::MAX, f64::min));
        println!("| {name} | {one:.2} s | {all:.2} s | {:.2} |", one / all);
    }
}

/// Two cores are as fast as one is in the time that it needs for as short an answer.
fn short_answers(program: &str) {
    println!("\n| Mean length of 20 | One core, 0.5 s | 0.7 s | 0.85 s | 1 s | All cores, 0.5 s |");
    println!("| --- | ---: | ---: | ---: | ---: | ---: |");
    for side in [6, 10] {
        let boards = boards(20, Size::new(side, side).expect("it is a size"));
        let mean = |(seconds, cores)| {
            let arguments = format!("solve --json --time-limit {seconds}");
            let length = |board| {
                let reply: Value =
                    serde_json::from_slice(&run(program, &arguments, board, cores).1)
                        .expect("it is JSON");
                reply["length"].as_f64().expect("it has an answer")
            };
            format!("{:.1}", boards.lines().map(length).sum::<f64>() / 20.0)
        };
        let one = [0.5, 0.7, 0.85, 1.0].map(|seconds| mean((seconds, Cores::One)));
        println!("| {side}×{side} | {} | {} |", one.join(" | "), mean((0.5, Cores::All)));
    }
}

fn counts(program: &str) {
    println!("\n| `diagnose --counts`, best of {ROUNDS} | Time |\n| --- | ---: |");
    for counts in [
        "618402735,696",
        "618402735,696\n864213570,1585",
        "618402735,190\n864213570,1234\n724506831,2345\n142305678,411",
        "806547231,6728",
        "806547231,20000",
        "806547231,30000",
    ] {
        let (arguments, input) =
            ("diagnose --counts - --goal 012345678", format!("start,count\n{counts}\n"));
        let times = [(); ROUNDS].map(|()| run(program, arguments, &input, Cores::All).0);
        println!(
            "| {} | {:.2} s |",
            counts.replace('\n', "; "),
            times.into_iter().fold(f64::MAX, f64::min)
        );
    }
}
