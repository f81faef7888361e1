//! Whose each file of a class is, and where each program begins.

use std::io::{Cursor, Write};

use jiugong_core::refusal::Refusal;
use jiugong_core::submissions::{NoProgram, Submission};
use jiugong_files::{ClassFiles, Reader, zip};

const READS: &str = "start = input()";
const MAIN: &str = "int main() { scanf(); }";

fn read(zip: Vec<u8>) -> Result<Vec<Submission>, Refusal> {
    let mut files = ClassFiles::new(Reader::default());
    files.add_zip("class.zip", Cursor::new(zip))?;
    files.submissions()
}

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    zip(&files.iter().map(|it| (it.0, it.1.as_bytes())).collect::<Vec<_>>()).unwrap()
}

/// Each as "id: entry + the others", or with why there is no program.
fn described(submissions: &[Submission]) -> Vec<String> {
    let describe = |it: &Submission| match it.program("") {
        Ok(program) => program.files().map(|it| it.name.clone()).collect::<Vec<_>>().join(" + "),
        Err(why) => format!("{why:?}").replace('"', ""),
    };
    submissions.iter().map(|it| format!("{}: {}", it.owner.id, describe(it))).collect()
}

fn check(files: &[(&str, &str)], due: &[&str]) {
    assert_eq!(described(&read(zipped(files)).unwrap()), due);
}

#[test]
fn each_file_is_its_students() {
    let canvas = [
        ("leeann_LATE_11_901_my_lab.py", "old = input()"),
        ("leeann_LATE_11_1005_my_lab-2.py", READS),
        ("o_neil_12_902_a.c", MAIN),
        ("张三_13_text.html", "<p>"),
    ];
    check(&canvas, &["11: my_lab.py", "12: a.c", "13: NoCode([text.html])"]);
    assert_eq!(read(zipped(&canvas)).unwrap()[0].files[0].text, READS);
    check(
        &[
            ("Lab 1/Ann Lee_5_assignsubmission_file_/src/a b.py", READS),
            ("Lab 1/Ann Lee_5_assignsubmission_onlinetext_/onlinetext.html", "<p>"),
            ("Lab 1/Ann Lee_6_assignsubmission_file/a.py", READS),
            ("Lab 1/Bo_7_assignsubmission_file_a.c", MAIN),
            ("__MACOSX/Lab 1/._a.py", ""),
        ],
        &["5: src/a b.py", "6: a.py", "7: a.c"],
    );
    check(
        &[
            ("ann.py", READS),
            ("ann.pdf", ""),
            ("bo.c", MAIN),
            ("bo.py", READS),
            ("cy v1.2/a.py", READS),
            ("di.docx", ""),
            ("marks.csv", "a"),
        ],
        &["ann: ann.py", "bo.c: bo.c", "bo.py: bo.py", "cy v1.2: a.py", "di: NoCode([di.docx])"],
    );
}

#[test]
fn names_that_only_look_like_canvass_stay_apart() {
    for names in [
        ["lab_1_2024_ann.py", "lab_1_2024_bo.py"],
        ["hw_1_2021001_ann.py", "hw_1_2021002_bo.py"],
        ["ann_2024_1_a.py", "bo_2024_2_a.py"],
    ] {
        assert_eq!(read(zipped(&names.map(|it| (it, READS)))).unwrap().len(), 2, "{names:?}");
    }
}

#[test]
fn two_labs_names_are_not_two_students_and_no_student_can_name_another() {
    let names = ["lab_1_2001_a.py", "lab_1_2002_a.py", "lab_1_2003_a.py", "Lab_2_2004_a.py"];
    assert_eq!(read(zipped(&names.map(|it| (it, READS)))).unwrap().len(), 4);
    check(
        &[("ann_111_901_a.py", READS), ("bo_222_902_x_111_assignsubmission_file_b.py", "import a")],
        &["111: a.py", "222: x_111_assignsubmission_file_b.py"],
    );
}

#[test]
fn the_entry_is_found_or_left_in_doubt() {
    let one = |files: &[(&str, &str)], due: &str| {
        let names: Vec<String> =
            files.iter().map(|it| format!("A_1_assignsubmission_file_/{}", it.0)).collect();
        check(
            &names.iter().zip(files).map(|(name, it)| (&name[..], it.1)).collect::<Vec<_>>(),
            &[&format!("1: {due}")],
        );
    };
    one(&[("main.py", "print('Hi')"), ("astar.py", READS)], "astar.py + main.py");
    one(
        &[("a.py", "import ui"), ("ui.py", READS), ("test_a.py", "import a")],
        "a.py + test_a.py + ui.py",
    );
    one(&[("a (1).py", READS), ("a.py", READS), (".venv/b.py", "input()")], "a (1).py + a.py");
    one(&[("astar.py", READS), ("main.py", "input()")], "InDoubt([astar.py, main.py])");
    one(&[("a.py", READS), ("a.c", MAIN)], "InDoubt([a.c, a.py])");
    one(
        &[("a.c", MAIN), ("heap.c", "// int main()"), ("heap.h", "x"), ("old.c", "int main() {}")],
        "a.c + heap.c + heap.h",
    );
    one(
        &[("Node.java", "class Node {}"), ("Run.java", "static void main (String[] a)")],
        "Run.java + Node.java",
    );
    one(&[("astar.py", "while todo: pass"), ("bfs.py", READS)], "InDoubt([astar.py, bfs.py])");
    one(&[("main.py", "import unittest, ui"), ("ui.py", READS)], "main.py + ui.py");
    one(&[("a.go", "package main"), ("README.md", "x")], "a.go");
    one(&[("a.7z", "7z\0\0\0\0\0\0"), ("report.txt", "x")], "Unopened(a.7z)");
    one(&[("a.zip", "damaged")], "Unopened(a.zip)");
}

#[test]
fn a_notebook_is_its_code() {
    let cells = r#"{"cells":[{"cell_type":"markdown","source":["Hi"]},{"cell_type":"code","source":["%time\n","x = 1"]}]}"#;
    let class = read(zipped(&[("ann.ipynb", cells), ("bo.py", READS)])).unwrap();
    assert_eq!(class[0].program("").unwrap().entry.text, "# %time\nx = 1\n");
}

#[test]
fn names_and_text_from_a_chinese_windows_are_read() {
    let (name, text) = ("2021001张三/八数码.py", "print('请输入初始状态')");
    let (gbk, stand_in) =
        (encoding_rs::GBK.encode(name).0, "x".repeat(encoding_rs::GBK.encode(name).0.len()));
    let mut bytes =
        zip(&[(&stand_in, &encoding_rs::GBK.encode(text).0), ("José\\..\\a.py", b"1")]).unwrap();
    while let Some(at) = bytes.windows(gbk.len()).position(|it| it == stand_in.as_bytes()) {
        bytes[at..at + gbk.len()].copy_from_slice(&gbk);
    }
    let class = read(bytes).unwrap();
    assert_eq!(described(&class), ["2021001张三: 八数码.py", "José: a.py"]);
    assert_eq!(class[0].files[0].text, text);
    assert_eq!(class[0].owner.student().ids[0], "2021001");
}

#[test]
fn a_large_class_is_refused_and_one_students_large_zip_stops_nobody() {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    writer.start_file("0.py", zip::write::SimpleFileOptions::default()).unwrap();
    writer.write_all(&[b'#'; 200_000]).unwrap();
    let mut bytes = writer.finish().unwrap().into_inner();
    // Its directory now says 2 GiB.
    let entry = bytes.windows(4).rposition(|it| it == b"PK\x01\x02").unwrap();
    bytes[entry + 24..entry + 28].copy_from_slice(&(1u32 << 31).to_le_bytes());
    assert_eq!(read(bytes.clone()), Err(Refusal::UnpacksTooLarge { mebibytes: 1024 }));
    let class = read(zip(&[("ann.zip", &bytes), ("bo.py", READS.as_bytes())]).unwrap()).unwrap();
    assert_eq!(class[0].program(""), Err(NoProgram::Unopened("0.py".into())));
    assert!(class[1].program("").is_ok());
    assert!(matches!(read(b"no zip".into()), Err(Refusal::Unreadable { .. })));
}
