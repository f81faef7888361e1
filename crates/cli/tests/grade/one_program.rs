use jiugong_core::grade::{Language, ProgrammingLab};
use jiugong_words::Lang;
use jiugong_words::grade::handout::starter;

use super::*;

#[test]
fn a_failure_is_shown_with_its_evidence() {
    let folder = Folder::new();
    let source = changed(
        PYTHON,
        &[("row < 2", "row < 3"), ("import heapq", "import heapq; print('\\x1b[2J')")],
    );
    let ran = grade(QUICK_LAB, &folder.write("mine.py", source), &[]);
    for due in [
        "Failed  0 / 2",
        "The error is on line 15.",
        "IndexError",
        "A right answer:",
        "✗ One move: failed",
    ] {
        assert!(ran.out.contains(due), "{due} in {}", ran.out);
    }
    assert!(!ran.out.contains('\x1b') && ran.code == 1);
}

#[test]
fn a_file_takes_with_it_only_the_files_that_it_uses() {
    let folder = Folder::new();
    let (library, main) = PYTHON.split_once("start = tuple(").unwrap();
    folder.write("menus.py", library);
    folder.write("answers.py", "");
    let main = format!(
        "import os\nfrom menus import *\nassert len(os.listdir()) == 2\nstart = tuple({main}"
    );
    assert_eq!(grade(QUICK_LAB, &folder.write("main.py", main), &[]).code, 0);
}

#[test]
fn a_menu_in_a_sentence_is_answered() {
    let menu = "if input('Type 1 to use a default puzzle, or 2 to enter your own.') != '2': exit()\nstart = tuple(";
    let folder = Folder::new();
    let source = folder.write("menu.py", changed(PYTHON, &[("start = tuple(", menu)]));
    assert_eq!(grade(QUICK_LAB, &source, &[]).code, 0);
}

#[test]
fn the_teachers_commands_and_input_run_anything() {
    let folder = Folder::new();
    let menu = changed(C, &[("int tile,", "if (getchar() != '7') return 0;\n    int tile,")]);
    let source = folder.write("my solver.src", menu);
    let flags = format!("{QUICK_LAB} --json --input=7\\n{{start}}\\n{{goal}}");
    let with =
        |commands: &[&dyn AsRef<OsStr>]| outcome(&grade(&flags, &source, commands).replies()[0]);
    assert_eq!(with(&[&"--build", &"gcc -x c {file} -o solver", &"--run", &"./solver"]), "passed");
    assert_eq!(with(&[&"--run", &"no-such-tool {file}"]), "not-built no-compiler, no points");
    assert_eq!(with(&[]), "not-built not-run, no points");
}

#[test]
fn boards_in_a_c_source_are_replaced_on_request() {
    let folder = Folder::new();
    let boards = "int first[3][3] = {{4, 1, 3}, {7, 2, 6}, {5, 8, 0}};\n\
        int target[3][3] = {{1, 2, 3}, {4, 5, 6}, {7, 8, 0}};\nint main";
    let reads = "scanf(\"%d\", &tile)";
    let source = changed(
        C,
        &[
            ("int main", boards),
            (reads, "tile = first[at / 3][at % 3]"),
            (reads, "tile = target[at / 3][at % 3]"),
        ],
    );
    let file = folder.write("a.c", source);
    let with = |flag: &str| {
        outcome(&grade(&format!("{QUICK_LAB} --json {flag}"), &file, &[]).replies()[0])
    };
    assert_eq!([with(""), with("--feed-source")], ["failed ignores-input", "passed"]);
}

/// Each is completed with a search that knows only the puzzles of one move.
#[test]
fn each_starter_reads_its_input_and_prints_an_answer_that_is_understood() {
    let lab =
        ProgrammingLab::read("v1.bidirectional.manhattan.rows.123804765.0-1-0-0-1-0-0-0").unwrap();
    let letter = "\"?D?R?L?U?\"";
    let written = [
        ("raise NotImplementedError", format!("return {letter}[start.index(0)], goal[4]")),
        (
            "abort();",
            format!(
                "Result it = {{1}}; for (int at = 0; at < 9; at++) if (start.cells[at] == goal.cells[4]) it.moves[0] = {letter}[at]; return it;"
            ),
        ),
        (
            "throw std::logic_error",
            format!(
                "for (int at = 0; at < 9; at++) if (start[at] == goal[4]) return {{true, {{{letter}[at]}}, 1}}; throw "
            ),
        ),
        (
            "throw new Unsupported",
            format!(
                "Result it = new Result(); it.isSolved = true; for (int at = 0; at < 9; at++) if (start[at] == goal[4]) it.moves += {letter}.charAt(at); if (true) return it; throw new Unsupported"
            ),
        ),
        (
            "throw new Error",
            format!(
                "return {{ moves: {letter}[start.indexOf(goal[4])], expanded: 1 }}; throw new Error"
            ),
        ),
    ];
    let folder = Folder::new();
    for (language, (gap, code)) in Language::KNOWN.into_iter().zip(written) {
        let (name, text) = starter(&lab, language, Lang::Zh);
        let file = folder.write(&name, changed(&text, &[(gap, &code)]));
        let (test, typed) = (format!("--lab={lab} --json"), lab.example().1);
        assert_eq!(typed.lines().count(), 3);
        let reply = &grade(&test, &file, &[]).replies()[0];
        assert!(reply["counterexample"]["shortest_length"].as_u64() > Some(1), "{name}: {reply}");
        assert!(
            reply["counterexample"]["output"].as_str().unwrap().contains("Length: 1\n"),
            "{name}: {reply}"
        );
    }
}

#[test]
fn a_method_is_called_and_so_is_a_function_with_more_parameters() {
    let library =
        PYTHON.split_once("start = tuple(").unwrap().0.replace("def astar", "def explore");
    let callers = [
        "class Solution:\n    def solve(self, board, target):\n        return explore(board, target)",
        "class Puzzle:\n    def __init__(self, goal, start):\n        self.boards = start, goal\n    \
         def search(self):\n        self.path = explore(*self.boards)[0]",
        "def solve(start, goal, n, max_nodes):\n    assert n == 3\n    return explore(start, goal)",
    ];
    let folder = Folder::new();
    for caller in callers {
        let ran = grade(QUICK_LAB, &folder.write("a.py", format!("{library}\n{caller}\n")), &[]);
        assert_eq!(ran.code, 0, "{caller}\n{}", ran.out);
    }
}

#[test]
fn programs_that_were_written_for_a_terminal_pass() {
    let once = changed(
        C,
        &[
            ("int main()", "int once()"),
            ("Node start", "count = size = 0; memset(keys, 0, sizeof keys); Node start"),
        ],
    );
    let in_c = |main: &str| {
        format!("#include <windows.h>\n#include <conio.h>\n{once}\nint main() {{ {main} }}")
    };
    let lines = "const lines = require('node:readline').createInterface({ input: process.stdin, output: process.stdout });";
    let search = JAVASCRIPT.split_once("const apart").unwrap().1;
    let in_js = |reading: &str| {
        format!(
            "{lines}\n(async () => {{ {reading}\nconst [start, goal] = typed.map((it) => it.replaceAll(' ', ''));\nconst apart{search} }})();"
        )
    };
    let folder = Folder::new();
    let class = [
        ("again.c", in_c("for (;;) once();")),
        (
            "asks.c",
            in_c(
                "char c = 'y'; while (c != 'n') { once(); printf(\"Again? (y/n) \"); scanf_s(\" %c\", &c, 1); } Sleep(99999); system(\"pause\"); getch();",
            ),
        ),
        (
            "menu.c",
            in_c(
                "for (int c = 0;; ) { printf(\"1. Run the demo\\n2. Enter a puzzle\\nChoice: \"); scanf(\"%d\", &c); if (c == 2) once(); }",
            ),
        ),
        (
            "echo.js",
            in_js(
                "const typed = []; for await (const it of lines) console.log('Read line', typed.push(it));",
            ),
        ),
        (
            "prompts.js",
            in_js(
                "const ask = (it) => new Promise((reply) => lines.question(it, reply));\nconst typed = [await ask('Start (e.g. 1 2 3 4 0 5 6 7 8): '), await ask('Goal: ')];",
            ),
        ),
    ];
    for (name, source) in &class {
        folder.write(&format!("class/{name}"), source);
    }
    folder.write("class/with a library.cpp", "#include <graphics.h>\nint main() {}");
    let ran = grade(&format!("{QUICK_LAB} --json --class"), &folder.path("class"), &[]);
    let outcomes: Vec<String> = ran.replies().iter().map(outcome).collect();
    assert_eq!(outcomes[..class.len()], ["passed"; 5], "{}", ran.out);
    assert_eq!(outcomes[class.len()], "not-built missing-module, no points");
}

#[test]
fn a_count_is_known_by_its_usual_names() {
    let folder = Folder::new();
    for name in ["close表长度:", "Length of the closed list:", "cnt ="] {
        let file = folder.write("a.py", changed(PYTHON, &[("Nodes expanded:", name)]));
        let ran = grade("--json --lab=v1.astar.manhattan.line.any.0-1-0-5-1-0-0-0", &file, &[]);
        assert_eq!(ran.replies()[0]["points"], 7, "{name} {}", ran.out);
    }
}

#[test]
fn feeding_the_source_does_not_fail_a_function_whose_example_prints_little() {
    let function = include_str!("../../../../web/tests/programs/function.py");
    let folder = Folder::new();
    let ran = grade(&format!("{QUICK_LAB} --feed-source"), &folder.write("a.py", function), &[]);
    assert_eq!(ran.code, 0, "{}", ran.out);
}

#[test]
fn a_lab_with_tile_costs_asks_for_weighted_g_and_h() {
    let link = "v2.astar.manhattan.tile.line.any.0-1-0-1-1-0-0-0.The v1. lab";
    let lab = ProgrammingLab::read(link).unwrap();
    assert_eq!(lab.to_string(), link);
    assert!(
        starter(&lab, Language::Python, Lang::En).1.contains("A move costs the number of the tile")
    );

    let step = "g + child[board.index(0)]";
    let weighted_g = changed(PYTHON, &[("g + 1", step); 4]);
    let weigh_h = |source: &str| {
        changed(source, &[("total += abs", "total += tile * (abs"), ("home % 3)", "home % 3))")])
    };
    let in_lab = "--lab=v2.astar.manhattan.tile.line.any.0-1-0-1-1-0-0-0";
    let folder = Folder::new();
    for (flags, source, expected) in [
        (in_lab, weigh_h(&weighted_g), "passed"),
        (in_lab, PYTHON.into(), "failed ignores-costs"),
        (in_lab, weigh_h(PYTHON), "failed ignores-costs"),
        (in_lab, weighted_g.clone(), "failed h-unweighted"),
        ("--move-cost=tile --goal=123456780", weighted_g, "passed"),
    ] {
        let ran = grade(&format!("{flags} --json"), &folder.write("mine.py", source), &[]);
        assert_eq!(outcome(&ran.replies()[0]), expected, "{}", ran.out);
    }
}
