//! Times the `jiugong` command, whose path is the one argument: on one core, and on all.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

use jiugong_core::homework::assignment::Assignment;
use jiugong_core::homework::code::HandIn;
use jiugong_core::random::Random;
use jiugong_core::solver::{Board, Size};

const ROUNDS: usize = 3;
const ASSIGNMENT: &str = "g1.astar.8.trace8-next2.000001";

/// The seconds, and the output. With 0 cores it takes all.
fn run(program: &str, arguments: &str, input: &str, cores: usize) -> (f64, Vec<u8>) {
    let began = Instant::now();
    let mut command = Command::new(program);
    command.args(arguments.split(' ')).env("RAYON_NUM_THREADS", cores.to_string());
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
    let four = Size::new(4, 4).expect("it is a size");
    println!(
        "| Best of {ROUNDS} | One solving thread | All cores | Times faster |\n| --- | ---: | ---: | ---: |"
    );
    for (name, arguments, input) in [
        ("`batch`, 300,000 8-puzzles", "batch --csv".into(), boards(300_000, Size::THREE)),
        (
            "`batch`, 30,000 by A*",
            "batch --csv --algorithm astar".into(),
            boards(30_000, Size::THREE),
        ),
        ("`batch`, 100 15-puzzles", "batch --csv".into(), boards(100, four)),
        (
            "`compare`, 500 boards at each depth",
            "compare --csv --depths 2-24/2 --count 500".into(),
            String::new(),
        ),
        ("`mark`, 300 codes on graphs", format!("mark --csv {ASSIGNMENT}"), codes(300)),
    ] {
        let rounds =
            [(); ROUNDS].map(|()| [1, 0].map(|cores| run(&program, &arguments, &input, cores)));
        assert!(
            rounds.iter().all(|[one, all]| one.1 == all.1),
            "`{arguments}` depends on the cores"
        );
        let [one, all] = [0, 1].map(|at| rounds.iter().map(|it| it[at].0).fold(f64::MAX, f64::min));
        println!("| {name} | {one:.2} s | {all:.2} s | {:.2} |", one / all);
    }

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
        let times = [(); ROUNDS].map(|()| run(&program, arguments, &input, 0).0);
        println!(
            "| {} | {:.2} s |",
            counts.replace('\n', "; "),
            times.into_iter().fold(f64::MAX, f64::min)
        );
    }
}
