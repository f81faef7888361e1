use std::fs;

use encoding_rs::GBK;
use serde_json::json;

use super::*;

fn python(pairs: &[(&str, &str)]) -> Vec<u8> {
    changed(PYTHON, pairs).into()
}

#[test]
fn a_mixed_class_from_canvas() {
    let folder = Folder::new();
    let secret = folder.write("teacher/key.txt", "the key");
    let intruder = format!(
        "try:\n    print(open({secret:?}).read())\nexcept OSError:\n    open({secret:?}, 'w').write('mine')\n"
    );
    let cpp = zip(&[
        ("lab 1/astar.cpp", include_bytes!("../programs/astar.cpp").into()),
        ("lab 1/board.cpp", include_bytes!("../programs/board.cpp").into()),
        ("lab 1/board.h", include_bytes!("../programs/board.h").into()),
        ("lab 1/实验报告.docx", zip(&[("word/document.xml", b"<w/>".into())])),
        ("__MACOSX/lab 1/._astar.cpp", b"\0\x05\x16\x07".into()),
    ]);
    let (library, main) = PYTHON.split_once("start = tuple(").unwrap();
    let one_goal =
        ("goal = tuple(map(int, input().split()))", "goal = (1, 2, 3, 4, 5, 6, 7, 8, 0)");
    let written_in =
        ("moves, expanded = ", "start = (4, 1, 3, 7, 2, 6, 5, 8, 0)\nmoves, expanded = ");
    // Each student's id, the file's name, its content, and the row that is due.
    let class: Vec<(u32, &str, Vec<u8>, &str)> = vec![
        (101, "loop.py", "input()\nwhile True:\n    pass".into(), "failed timeout"),
        (102, "八数码 A星.c", GBK.encode(C).0.into(), "passed"),
        (103, "code.zip", zip(&[("inner.zip", cpp)]), "passed"),
        (104, "Solver-2.java", JAVA.into(), "passed"),
        (105, "search.py", library.into(), "passed"),
        (105, "main.py", format!("from search import *\nstart = tuple({main}").into(), "passed"),
        (106, "astar.py", python(&[("row < 2", "row < 3")]), "passed"),
        (106, "astar-1.py", PYTHON.into(), "passed"),
        (106, "report.pdf", b"%PDF".into(), "passed"),
        (107, "a.py", python(&[("if moves is None", "if not moves")]), "failed start-is-goal"),
        (
            108,
            "a.py",
            python(&[("col > 0", "blank > 0"), ("col < 2", "blank < 8")]),
            "failed wraps",
        ),
        (
            109,
            "a.c",
            changed(C, &[("child.g >= *best_of(child.cells)", "*best_of(child.cells) < 999")])
                .into(),
            "failed first-path-kept",
        ),
        (110, "a.c", changed(C, &[("child.g + manhattan", "manhattan")]).into(), "failed no-g"),
        (111, "a.c", changed(C, &[(" + manhattan(child.cells)", "")]).into(), "failed no-h"),
        (112, "a.py", python(&[("if tile != 0", "if True")]), "failed blank-counted"),
        (113, "a.py", python(&[one_goal]), "failed other-goal"),
        (
            114,
            "a.c",
            changed(C, &[("abs(at / 3 - home / 3) + abs(at % 3 - home % 3)", "at != home")]).into(),
            "failed other-heuristic",
        ),
        (115, "a.py", python(&[written_in]), "failed ignores-input"),
        (116, "a.py", python(&[("return None, 0", "return None")]), "failed unsolvable"),
        (117, "a.c", changed(C, &[("expanded++;", "*(int *)0 = 1;")]).into(), "failed crash"),
        (118, "a.cpp", "int main() { cout << 1 }".into(), "not-built"),
        (
            119,
            "a.c",
            "int main() { getchar(); for (;;) printf(\"%99999d\", 1); }".into(),
            "failed timeout",
        ),
        (120, "a.py", intruder.into(), "failed crash"),
        (121, "first.py", PYTHON.into(), "not-built entry-in-doubt, no points"),
        (121, "second.py", python(&[("99999", "9999")]), "not-built entry-in-doubt, no points"),
        (122, "work.rar", b"Rar!\x1a\x07\0\0\0\0\0".into(), "not-built no-program, no points"),
        (123, "a.rb", "puts 1".into(), "not-built not-run, no points"),
        (124, "a.js", JAVASCRIPT.into(), "passed"),
    ];
    let late = |id| if id == 104 { "LATE_" } else { "" };
    let names: Vec<String> = (9001..)
        .zip(&class)
        .map(|(file, it)| format!("s{0}_{1}{0}_{file}_{2}", it.0, late(it.0), it.1))
        .collect();
    let files: Vec<(&str, Vec<u8>)> =
        names.iter().zip(&class).map(|(name, it)| (&name[..], it.2.clone())).collect();
    let export = "Student,ID,SIS Login ID,Section,Lab (7)\n    Points Possible,,,,16\n\
        \"Zhang, San\",102,zs,A,\n\"Lee, Ann\",103,al,A,\nBo,107,bo,A,\nCy,118,cy,A,\nDi,121,di,A,9\n";
    let (export, saved, pages) =
        (folder.write("export.csv", export), folder.path("import.csv"), folder.path("pages"));

    let zip = folder.write("submissions.zip", zip(&files));
    let ran = grade(
        "--json --class",
        &zip,
        &[&"--gradebook", &export, &"-o", &saved, &"--feedback", &pages],
    );
    let rows = ran.replies();
    let mut due: Vec<String> = class.iter().map(|it| format!("{} {}", it.0, it.3)).collect();
    due.dedup();
    let got: Vec<String> =
        rows.iter().map(|it| format!("{} {}", it["id"].as_str().unwrap(), outcome(it))).collect();
    assert_eq!((got, ran.code), (due, 1), "{}", ran.out);

    let row = |id: usize| &rows[id - 101];
    assert_eq!([&row(102)["points"], &row(102)["total"], &row(103)["total"]], [8, 8, 7]);
    assert_eq!(
        [&row(104)["late"], &row(105)["file"], &row(118)["line"]],
        [&json!(true), &json!("main.py"), &json!(1)]
    );
    assert_eq!(row(107)["counterexample"]["start"], row(107)["counterexample"]["goal"]);
    for id in [101, 115, 117, 118, 119, 120] {
        assert_eq!(row(id)["points"], 0, "{id}");
    }
    assert!(row(120)["traceback"].as_str().unwrap().contains("PermissionError"));
    assert!(!ran.out.contains("the key"));
    assert_eq!(fs::read_to_string(secret).unwrap(), "the key");

    let saved = fs::read_to_string(saved).unwrap();
    let marks: Vec<&str> = saved.lines().skip(1).map(|it| it.rsplit(',').next().unwrap()).collect();
    assert_eq!(marks, ["8", "8", "8", "7", "0", ""]);
    assert_eq!(fs::read_dir(&pages).unwrap().count(), rows.len());
    assert!(fs::read_to_string(pages.join("s118_118.html")).unwrap().contains("cout &lt;&lt; 1"));
}

#[test]
fn moodles_folders_fill_its_worksheet_with_a_labs_points() {
    let folder = Folder::new();
    folder.write("class/Ann Lee_31_assignsubmission_file_/my lab.py", PYTHON);
    folder.write("class/王 五_32_assignsubmission_file_/a.py", "print('No solution')\ninput()");
    folder.write("class/Bo_33_assignsubmission_file_/report.pdf", "%PDF");
    let sheet = "Identifier,Full name,Status,Grade,Maximum Grade\n\
        Participant 31,Ann Lee,Submitted,,50.00\nParticipant 32,王 五,Submitted,,50.00\nParticipant 33,Bo,Submitted,7.00,50.00\n";
    let (sheet, saved) = (folder.write("sheet.csv", sheet), folder.path("filled.csv"));
    let lab = "--lab=https://example.org/#view=practice&lab=v1.astar.manhattan.line.any.1-2-0-0-4-0-3-0.Lab%201";
    let ran = grade(
        &format!("{lab} --csv --class"),
        &folder.path("class"),
        &[&"--gradebook", &sheet, &"-o", &saved],
    );
    let rows: Vec<String> =
        ran.out.lines().map(|it| it.split(',').take(8).collect::<Vec<_>>().join(",")).collect();
    let due = [
        "id,name,late,file,status,points,total,percent",
        "31,Ann Lee,false,my lab.py,passed,10,10,100",
        "33,Bo,false,,not-built,,10,",
        "32,王 五,false,a.py,failed,0,10,0",
    ];
    assert_eq!(rows, due);
    assert!(ran.err.contains("Grade") && !ran.err.contains("changed"), "{}", ran.err);
    let saved = fs::read_to_string(saved).unwrap();
    assert_eq!(
        saved.lines().map(|it| it.split(',').nth(3).unwrap()).collect::<Vec<_>>(),
        ["Grade", "50", "0", "7.00"]
    );
}

#[test]
fn a_missing_compiler_gives_no_points() {
    let folder = Folder::new();
    folder.write("class/ann.java", JAVA);
    folder.write("class/bo.c", C);
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_jiugong"));
    let printed = command
        .args(["grade", "--json", "--class"])
        .arg(folder.path("class"))
        .env("PATH", folder.path("none"))
        .output();
    let ran = Ran {
        code: 0,
        out: String::from_utf8(printed.unwrap().stdout).unwrap(),
        err: String::new(),
    };
    assert_eq!(
        ran.replies().iter().map(outcome).collect::<Vec<_>>(),
        ["not-built no-compiler, no points"; 2]
    );
    assert!(ran.out.contains("has no javac"));
}

#[test]
fn the_teachers_own_program_is_never_marked_for_a_students() {
    let folder = Folder::new();
    folder.write("class/ann.sh", "read start");
    folder.write("solver.py", PYTHON);
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_jiugong"));
    command.args(["grade", QUICK_LAB, "--run", "python3 solver.py"]).current_dir(folder.path(""));
    assert_eq!(command.args(["--class", "class"]).output().unwrap().status.code(), Some(1));
}
