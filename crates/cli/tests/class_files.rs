//! A class's file, from its bytes to the marked copy.

mod common;

use std::fs;
use std::io::{Cursor, Write};
use std::path::PathBuf;

use common::*;
use jiugong_files::Reader;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};
use serde_json::json;

const CHECK: &str = "check 283164705 --goal 123804765";

fn scratch(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name)
}

fn workbook(sheets: &[&[[&str; 2]]]) -> Vec<u8> {
    let mut book = Workbook::new();
    for rows in sheets {
        book.add_worksheet().write_row_matrix(0, 0, rows.iter().copied()).unwrap();
    }
    book.save_to_buffer().unwrap()
}

#[test]
fn the_encoding_is_guessed_or_named() {
    let western =
        encoding_rs::WINDOWS_1252.encode("name,moves\nZoé Lefèvre,UULDR\nJürgen Müller,UUU\n").0;
    assert_eq!(
        run(&format!("{CHECK} --json"), western).field("id"),
        json!(["Zoé Lefèvre", "Jürgen Müller"])
    );
    let chinese = encoding_rs::GBK.encode("姓名,答案\n小明,上上左下右\n").0;
    assert_eq!(run(&format!("{CHECK} --json"), chinese).field("id"), json!(["小明"]));
    let russian = encoding_rs::KOI8_R.encode("name,moves\nЯн,UULDR\n").0;
    assert_eq!(
        run(&format!("{CHECK} --json --encoding koi8-r"), russian).field("id"),
        json!(["Ян"])
    );
}

#[test]
fn a_workbook_is_read_from_its_sheet_of_answers() {
    let (notes, answers) =
        ([["Lab 2", "week 3"]], [["name", "moves"], ["Ann", "U,U\nL,D,R"], ["Bo", "UUU"]]);
    let ran = run(&format!("{CHECK} --json"), workbook(&[&notes, &answers]));
    assert_eq!(
        (ran.field("status"), ran.field("points")),
        (json!(["correct", "wrong"]), json!([1, 0]))
    );

    assert_eq!(ran.field("line"), json!([2, 3]));
    assert!(
        run(CHECK, workbook(&[&answers, &answers])).err.contains("“Sheet1”, “Sheet2” each hold")
    );
    assert!(run(CHECK, &workbook(&[&answers])[..900]).err.contains("not a valid .xlsx"));
}

#[test]
fn a_workbooks_numbers_and_dates_read_as_they_show() {
    let mut book = Workbook::new();
    let (sheet, format) = (book.add_worksheet(), Format::new().set_num_format("yyyy-mm-dd hh:mm"));
    let when = ExcelDateTime::parse_from_str("2026-10-01 14:02:11").unwrap();
    sheet.write(1, 1, 2_026_000_123_456.0).unwrap().write_with_format(1, 2, when, &format).unwrap();
    let text = Reader::default().text("", &book.save_to_buffer().unwrap());
    assert_eq!(text.unwrap(), "\n,2026000123456,2026-10-01 14:02:11\n");
}

#[test]
fn a_stray_cell_in_the_far_corner_costs_nothing() {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    sheet.write_row_matrix(0, 0, [["name", "moves"], ["Ann", "UULDR"]]).unwrap();
    sheet.write(1_048_575, 16_383, "x").unwrap();
    let bytes = book.save_to_buffer().unwrap();
    assert!(Reader::default().text("", &bytes).unwrap().len() < 1000);
    assert_eq!(run(&format!("{CHECK} --json"), bytes).field("id"), json!(["Ann"]));
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_zip_is_read_as_its_one_table_and_a_file_that_is_no_table_is_refused() {
    let table = b"name,moves\nAnn,UULDR\n";
    let forms = zip(&[("Quiz.csv", table), ("__MACOSX/._Quiz.csv", b"\0")]);
    assert_eq!(run(&format!("{CHECK} --json"), forms).field("points"), json!([1]));

    let picture =
        fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/static/icon-192.png")).unwrap();
    for (file, cause) in [
        (picture, "neither a table nor text"),
        (zip(&[("a.csv", table), ("b.csv", table)]), "“a.csv”, “b.csv”"),
        (zip(&[("a.pdf", table)]), "no CSV or .xlsx"),
        (zip(&[("a.csv", &vec![b' '; 17 << 20])]), "limit of 16 MiB"),
        (zip(&[("[Content_Types].xml", &vec![b' '; 65 << 20])]), "limit of 64 MiB"),
        (include_bytes!("../../../LICENSE").to_vec(), "No column of answers"),
    ] {
        let ran = run_with(CHECK, &["--output".as_ref(), scratch("none.csv").as_ref()], file);
        assert!(ran.code == 2 && ran.err.contains(cause), "{cause}: {}{}", ran.out, ran.err);
    }
}

#[test]
fn the_marks_go_into_canvass_gradebook() {
    let (export, saved) = (scratch("gradebook.csv"), scratch("import.csv"));
    let filled = |last_title: &str| {
        let gradebook = format!(
            "Student,ID,SIS User ID,SIS Login ID,Section,Essay (7),{last_title},Current Score\n\
             ,,,,,Manual Posting,,\n    Points Possible,,,,,20.00,4.00,(read only)\n\
             \"Lee, Ann\",401,0045,alee,AI,9,,45\n\"Lu, Bo\",402,0046,blu,AI,9,,45\n\
             \"Wu, Cy\",403,0047,cwu,AI,9,3,45\n\"Ho, Di\",404,0048,dho,AI,9,,45\n"
        );
        fs::write(&export, gradebook).unwrap();
        let answers = "name,id,moves\nAnn Lee,45,UULDR\nB.,blu@example.org,UUU\nEve,99,UULDR\nDi Ho,47,UULDR\n";
        let flags = ["--gradebook".as_ref(), export.as_ref(), "--output".as_ref(), saved.as_ref()];
        (run_with(CHECK, &flags, answers).out, fs::read_to_string(&saved).unwrap())
    };
    let (said, file) = filled("Quiz (8)");
    assert!(said.contains("“Jiugong”: 2.") && said.contains("(lines 4, 5)"), "{said}");
    assert_eq!(
        file,
        "\u{feff}Student,ID,SIS User ID,SIS Login ID,Section,Jiugong\nPoints Possible,,,,,1\n\
         \"Lee, Ann\",401,0045,alee,AI,1\n\"Lu, Bo\",402,0046,blu,AI,0\n\
         \"Wu, Cy\",403,0047,cwu,AI,\n\"Ho, Di\",404,0048,dho,AI,\n"
    );
    let file = filled("Jiugong (8)").1;
    let last_cells: Vec<_> = file.lines().map(|it| it.rsplit(',').next().unwrap()).collect();
    assert_eq!(last_cells, ["Jiugong (8)", "4", "4", "0", "3", ""]);
}

#[test]
fn a_blank_answer_wipes_out_no_grade_and_a_changed_grade_is_named() {
    let (export, saved) = (scratch("graded.csv"), scratch("regraded.csv"));
    let gradebook = "Student,ID,Section,Jiugong (8)\nPoints Possible,,,4\n\
        \"Lee, Ann\",45,AI,2\n\"Lu, Bo\",46,AI,3\n\"Wu, Cy\",47,AI,\n";
    fs::write(&export, gradebook).unwrap();
    let flags = ["--gradebook".as_ref(), export.as_ref(), "--output".as_ref(), saved.as_ref()];
    let said =
        run_with(CHECK, &flags, "name,id,moves\nAnn Lee,45,UULDR\nBo Lu,46,\nCy Wu,47,\n").out;
    assert!(said.contains("1 (Lee, Ann had 2).") && said.contains("nothing: 1."), "{said}");
    let file = fs::read_to_string(saved).unwrap();
    let grades: Vec<_> = file.lines().skip(2).map(|it| it.rsplit(',').next().unwrap()).collect();
    assert_eq!(grades, ["4", "3", "0"]);
}

#[test]
fn the_column_is_said_and_can_be_chosen() {
    let table = "name,first,second\nAnn,UULDR,UUL\nBo,UU,UULDR\n";
    let asked = run(&format!("{CHECK} --json"), table);
    assert_eq!((asked.code, &asked.replies()[0]["error"]["code"]), (2, &json!("bad-file")));
    assert!(
        run(&format!("{CHECK} --column second"), table)
            .out
            .starts_with("Marked the column “second”.")
    );
    let ran = run(&format!("{CHECK} --column B --json"), table);
    assert_eq!(
        (ran.field("column"), ran.field("points")),
        (json!(["first", "first"]), json!([1, 0]))
    );
}

#[test]
fn the_marked_file_keeps_every_cell() {
    let table = "学号;note;答案\n012345678;=1+1;UULDR\n0045;-;\n";
    let [csv, xlsx] = ["marks.csv", "marks.xlsx"].map(|name| {
        assert_eq!(run_with(CHECK, &["--output".as_ref(), scratch(name).as_ref()], table).code, 1);
        fs::read(scratch(name)).unwrap()
    });
    let marked = "学号,note,答案,Verdict,Reason,Points\n\
        012345678,=1+1,UULDR,correct,\"Correct: 5 moves, a shortest solution.\",1\n\
        0045,-,,not answered,Not answered. No moves were given.,0\n";
    assert_eq!(Reader::default().text("", &xlsx).unwrap(), marked);
    assert_eq!(String::from_utf8(csv).unwrap(), format!("\u{feff}{}", marked.replace('=', "'=")));

    let printed = run(&format!("{CHECK} --csv"), table).out;
    let lines: Vec<&str> = printed.lines().collect();
    assert!(lines[0].ends_with(",error,verdict,points,学号,note,答案"), "{printed}");
    assert!(
        lines[1].starts_with("2,012345678,")
            && lines[1].ends_with(",correct,1,012345678,'=1+1,UULDR")
    );

    let own = scratch("marks.csv");
    let refused = run_with(CHECK, &[own.as_ref(), "--output".as_ref(), own.as_ref()], "");
    assert!(refused.err.contains("a file other than"), "{}", refused.err);
}
