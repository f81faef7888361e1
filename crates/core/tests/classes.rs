//! A class's table, as quiz tools export it and as teachers type it.

mod common;

use jiugong_core::check::class::{Class, Marked, Marker, MarkerStep, Marks};
use jiugong_core::class_table::Sheet;
use jiugong_core::question::{Findings, Question};
use jiugong_core::request::Request;
use jiugong_words::Lang;
use jiugong_words::check::class;
use jiugong_words::refusal::message;

use common::*;

fn class(table: &str, column: &str) -> Class {
    let request = Request::try_from("start=283164705&goal=123804765".to_owned()).unwrap();
    Class::new(table.into(), column, &request)
}

fn marks(class: &Class) -> Result<Marks, String> {
    match Question::Class(class.clone()).answer(&ticking(), &|_| {}) {
        Ok(Findings::Class(marks)) => Ok(marks),
        other => Err(message(&other.unwrap_err(), Lang::En)),
    }
}

/// The column that was marked and each row's id and verdict, or the message.
fn summary(table: &str, column: &str) -> String {
    marks(&class(table, column)).map_or_else(
        |message| message,
        |marks| {
            let row = |row: &Marked| {
                format!("{} {}", row.id.clone().unwrap_or_default(), class::standing(row, Lang::En))
            };
            format!(
                "{}: {}",
                marks.column.1,
                marks.rows.iter().map(row).collect::<Vec<_>>().join(", ")
            )
        },
    )
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let read = cases.iter().map(|(table, meant)| {
        (table, meant, summary(table, ""), Sheet::new((*table).into()).is_class())
    });
    let misread = read.filter(|(_, meant, read, is_class)| !read.contains(**meant) || !is_class);
    let misread: Vec<_> = misread.map(|it| format!("{it:?}\n")).collect();
    assert!(misread.is_empty(), "{}", misread.concat());
}

#[test]
fn the_cells_choose_the_column() {
    check(&[
        ("Roll No,moves,solution\nA1,5,UULDR\nA2,3,UUU", "solution: A1 correct, A2 wrong"),
        ("Roll No,moves,solution\nA1,5,6 8 2 1 8\nA2,3,6 8 2", "solution: A1 correct, A2 wrong"),
        (
            "Timestamp,Score,What is your name?,\"From 283164705 to the goal 123804765:\nhow? (e.g. UDLR)\"\n2026/10/01 2:02,0 / 1,Ann,UULDR\n2026/10/01 2:03,0 / 1,Lu,UUU",
            ": Ann correct, Lu wrong",
        ),
        (
            "Last name,First name,State,Started on,Grade/10.00,Question 1,Response 1,Right answer 1\nLee,Ann,Finished,3 May 2026,-,Solve 283164705,UUL,UULDR\nLu,Bo,Finished,3 May 2026,-,Solve 283164705,-,UULDR",
            "Response 1: Lee Ann wrong, Lu Bo not answered",
        ),
        (
            "ID,Start time,Completion time,Email,Name,Total points,Your path to the goal,Points - Your path to the goal,Feedback - Your path to the goal\n1,10/1/26 9:00:01,10/1/26 9:03:00,a@b,Ann,0,\"U,U,L,D,R\",0,\n2,10/1/26 9:00:01,10/1/26 9:03:00,c@d,Bo,0,,0,",
            "Your path to the goal: a@b Ann correct, c@d Bo not answered",
        ),
        (
            "学号,姓名,开始时间,结束时间,参考答案,学生答案\n7,甲,10:05,10:20,UULDR,UUL\n8,乙,10:05,10:20,UULDR,(空)",
            "学生答案: 7 甲 wrong, 8 乙 not answered",
        ),
        ("name,Q1,Q2\nAnn,RDLU,UULDR\nBo,RDLU,UUL", "It could be “Q1”, “Q2”"),
        (
            "name,output\nAnn,\"2 8 3\n1 6 4\n7 0 5\n\n2 8 3\n1 0 4\n7 6 5\"\nBo,\"Moves: UULDR\nTime: 0.2\"",
            "output: Ann wrong, Bo correct",
        ),
        ("name,moves\nAnn,dunno\nBo,", "moves: Ann unreadable, Bo not answered"),
        (
            "name,first try,second try\nAnn,UULDR,UUL\nBo,UU,UULDR",
            "It could be “first try”, “second try”",
        ),
    ]);
}

#[test]
fn the_teachers_key_is_never_marked_as_the_students_answers() {
    let wrong: [&[&str]; 5] = [
        &["UUU", "UD", "UUL"],
        &["no idea", "?", "sorry"],
        &["", "", ""],
        &["5", "7", "9"],
        &["U", "L", "R"],
    ];
    for key in ["Solution", "Optimal", "Reference", "答案", "最优解", "Right answer 1", "Best"]
    {
        for own in ["moves", "Response 1", "Q1", "学生作答", "Is this the correct path?"] {
            for answers in wrong.iter().filter(|it| own != "Q1" || it[0] != "5") {
                let rows = |row: &dyn Fn(usize, &str) -> String| -> String {
                    answers.iter().enumerate().map(|(at, it)| row(at, it)).collect()
                };
                for table in [
                    format!("id,{own},{key}\n{}", rows(&|at, it| format!("s{at},{it},UULDR\n"))),
                    format!("id,{key},{own}\n{}", rows(&|at, it| format!("s{at},UULDR,{it}\n"))),
                ] {
                    match marks(&class(&table, "")) {
                        Ok(marks) => assert_eq!(marks.column.1, own, "{table}"),
                        Err(message) => assert!(message.contains("“column”"), "{table}{message}"),
                    }
                }
            }
        }
    }
    check(&[
        ("id,moves,Optimal\ns1,UUU,UULDR\ns2,UULDR,UULDR", "moves: s1 wrong, s2 correct"),
        ("id,moves,Solution\ns1,UUU,UULDR\ns2,UULDR,UULDR", "moves: s1 wrong, s2 correct"),
        ("id,Answer,Solution\ns1,UUU,UULDR\ns2,UULDR,UULDR", "It could be “Answer”, “Solution”"),
        (
            "name,Solution,Student\nAda,UULDR,UULDD\nBo,UULDR,UULDR",
            "Student: Ada wrong, Bo correct",
        ),
        (
            "name,Moves,Student wrote\nAda,UULDR,I could not\nBo,UULDR,see photo",
            "“Moves”, “Student wrote”",
        ),
        ("id,Right answer\ns1,UULDR\ns2,UULDR", "looks like your own key"),
        ("id,time,Solution\ns1,3,UULDR\ns2,4,UULDR", "Solution: s1 correct, s2 correct"),
    ]);
}

#[test]
fn a_question_is_the_students_column_whatever_words_it_has() {
    for heading in [
        "Correct moves?",
        "Enter correct moves",
        "请写出正确的移动序列",
        "3、正确路径",
        "Shortest path",
    ] {
        check(&[(
            &format!("name,{heading}\nAnn,UULDR\nBo,UUU"),
            &format!("{heading}: Ann correct, Bo wrong"),
        )]);
    }
}

#[test]
fn each_student_has_one_mark_from_their_latest_answer() {
    let once = "moves: s1 correct, s2 wrong";
    for table in [
        "id,moves\ns1,UUU\ns1,UULDR\ns2,UU",
        "id,moves\ns1,UULDR\nS1,-\ns2,UU",
        "id,attempt,moves\ns1,2,UULDR\ns1,1,UUU\ns2,1,UU",
        "id,when,moves\ns1,10 May 2026 1:00 PM,UULDR\ns1,10 May 2026 9:00 AM,UUU\ns2,9 May 2026 9:00 AM,UU",
        "id,when,moves\ns1,13/5/2026 9:00,UULDR\ns1,9/5/2026 9:00,UUU\ns2,9/5/2026 9:00,UU",
        "序号,学号,moves\n1,s1,UUU\n2,s1,UULDR\n3,s2,UU",
        "name,moves\ns1,UULDR\ns1,\ns2,UU",
    ] {
        assert_eq!(summary(table, ""), once, "{table}");
    }
    check(&[
        ("id,start,moves\ns1,283164705,UULDR\ns1,123084765,R", "s1 correct, s1 correct"),
        (
            "Email,Name,moves\nanonymous,,UULDR\nanonymous,,UUU",
            "anonymous correct, anonymous wrong",
        ),
        ("Class,moves\nCS1010,UULDR\nCS1010,UUU", "CS1010 correct, CS1010 wrong"),
    ]);

    let reasons = |table: &str| -> Vec<String> {
        let class = class(table, "");
        let rows = class::marked_file(&class, &marks(&class).unwrap(), Lang::En).unwrap();
        rows[1..].iter().map(|row| row[3..].join("|")).collect()
    };
    assert_eq!(
        reasons("id,moves\ns1,UULDR\ns1,"),
        [
            "Correct: 5 moves, a shortest solution. (attempt 1 of 2 counted, because no later attempt has an answer)|1",
            "Not counted: this student’s mark is on line 2.|"
        ]
    );
    assert!(
        reasons("姓名,答案\n张伟,UULDR\n张伟,UU")[0].ends_with("(same id or name as line 3)|1")
    );
}

#[test]
fn a_list_with_no_header_keeps_its_first_student() {
    for first in ["dunno", "no answer", "-", "I do not know the moves", "no solution", "6 8 2"] {
        for ids in [
            ["Ann", "Bo"],
            ["Student 1", "Student 2"],
            ["2026001,Ann", "2026002,Bo"],
            ["学生甲", "学生乙"],
        ] {
            let table = format!("{},{first}\n{},UULDR", ids[0], ids[1]);
            assert_eq!(marks(&class(&table, "")).map(|it| it.rows.len()), Ok(2), "{table}");
        }
    }
}

#[test]
fn the_pages_limit_is_of_students() {
    let table = |count: usize| -> String {
        ["Week 3\nid,moves\ns0,\n".into()]
            .into_iter()
            .chain((0..count).map(|it| format!("s{it},UULDR\n")))
            .collect()
    };
    assert_eq!(marks(&class(&table(10_000), "")).unwrap().rows.len(), 10_000);
    assert!(summary(&table(10_001), "").contains("limit of 10,000 students"));
}

#[test]
fn a_column_is_named_by_heading_number_or_letter() {
    let table = "name,first try,second try\nAnn,UULDR,UUL";
    for column in ["second try", "Second Try", "second", "3", "C"] {
        assert_eq!(summary(table, column), "second try: Ann wrong");
    }
    assert!(summary(table, "try").contains("name, first try, second try"));
}

#[test]
fn no_row_vanishes() {
    check(&[
        (
            "id,moves\n#1001,UULDR\n%2,UUU\n// 3,\n012345678,UULDR",
            "#1001 correct, %2 wrong, // 3 not answered, 012345678 correct",
        ),
        ("Student A,UULDR\nStudent B,UUU", "2: Student A correct, Student B wrong"),
        ("Ann,\nBo,UUU\nCy,UULDR", "2: Ann not answered, Bo wrong, Cy correct"),
        ("Quiz 3\nAnn\tUULDR\nBo\tUUU", "2: Ann correct, Bo wrong"),
        ("name,moves\n\"Ann,UULDR\n\"Bo\",UUU\nCy", "\"Ann correct, Bo wrong, Cy not answered"),
        ("name,moves\nAnn,U,U,L,D,R\nBo,U,U", "moves: Ann correct, Bo wrong"),
        ("name,moves,note\nAnn,U,U,L,D,R,ok\nBo,UULDR,", "moves: Ann unreadable, Bo correct"),
        (
            "姓名,答案,start\n甲,上上左下右,\n丁,R,123084765\n戊,R,12308476",
            "甲 correct, 丁 correct, 戊 unreadable",
        ),
    ]);
}

#[test]
fn the_way_that_a_table_is_saved_does_not_matter() {
    let tables = [
        "\u{feff}name,moves\r\nAnn,UULDR\r\nBo,UUU\r\n",
        "name;moves\rAnn;U,U,L,D,R\rBo;U,U,U",
        "sep=;\nname;moves\nAnn;UULDR\nBo;UUU",
        "name\tmoves\nAnn\tU, U, L, D, R\nBo\tU, U, U",
        "Student answers, week 3\nExported,2026-12-01\n\n name , moves \n,\n Ann , UULDR \n\nname,moves\nBo,UUU\n,",
        "# marks\nLab 2,,\n,name,moves\n,Ann,UULDR\n,Bo,UUU",
        "| name | moves |\n|---|---|\n| Ann | UULDR |\n| Bo | UUU |",
        "moves,name\nUULDR,Ann\nUUU,Bo",
        "```csv\nname,time,moves\n,(min),\nAnn,3,<p>UULDR</p>\nBo,4,UUU\0\nTotal,7,\n```",
    ];
    check(&tables.map(|table| (table, "moves: Ann correct, Bo wrong")));
}

#[test]
fn one_answer_is_no_class() {
    for text in [
        "Solution: Up, Up, Left, Down, Right",
        "Solution found, 5 moves\nU,U,L,D,R",
        "Name: Ann, ID: 7\nMoves: U,U,L,D,R",
        "Student Ann, AI class\nU,U,L,D,R",
        "Case 1, solved\nUULDR",
        "moves,UULDR\nexpanded,34",
        "moves\nU\nU\nL\nD\nR",
        "step,move\n1,Up\n2,Up\n3,Left",
        "id,move,g\n1,Up,1\n2,Up,2\n3,Left,3",
        "path_to_goal: ['Up', 'Up', 'Left']\ncost_of_path: 5",
        "start, goal, path\n2,8,3,1,6,4,7,0,5\n2,8,3,1,0,4,7,6,5",
        "| 2 | 8 | 3 |\n| 1 | 6 | 4 |\n| 7 |   | 5 |",
        "{\"id\": 7, \"moves\": \"UULDR\",\n \"time\": 3, \"ok\": true}",
    ] {
        assert!(!Sheet::new(text.into()).is_class(), "{text}");
    }
}

#[test]
fn the_marked_file_is_the_teachers_own() {
    let long = "UD".repeat(40);
    let class = class(
        &format!("Lab 2\nid,Points,moves\n012345678,-,UULDR\n0045,,{long}\n7,,\n8,,what"),
        "",
    );
    let rows = class::marked_file(&class, &marks(&class).unwrap(), Lang::En).unwrap();
    let without_reasons: Vec<String> = rows
        .iter()
        .map(|row| [&row[..row.len().min(4)], row.get(5..).unwrap_or_default()].concat().join("|"))
        .collect();
    assert_eq!(
        without_reasons,
        [
            "Lab 2||",
            "id|Points|moves|Verdict|Points 2",
            "012345678|-|UULDR|correct|1",
            &format!("0045||{long}|wrong|0"),
            "7|||not answered|0",
            "8||what|unreadable|"
        ]
    );
    assert_eq!(rows[2][4], "Correct: 5 moves, a shortest solution.");
}

#[test]
fn a_shared_puzzle_is_solved_once() {
    let request =
        Request::try_from("start=1,2,3,4/5,6,7,8/9,0,10,11/13,14,15,12".to_owned()).unwrap();
    let table = format!("name,moves\n{}", "Ann,RRD\nBo,\nCy,DD\n".repeat(50));
    let (mut marker, clock) =
        (Marker::new(Class::new(table.into(), "", &request)).unwrap(), ticking());
    while !matches!(marker.step(&clock), MarkerStep::Done) {}
    // The other is from the board after Cy's first move.
    assert_eq!(marker.distances.searches, 2);
}
