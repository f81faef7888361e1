//! Assignments: their puzzles, their codes, and marking them.

mod common;

use std::collections::HashSet;

use jiugong_core::homework::assignment::{Assignment, HEURISTICS, Rules, SIZES, TIES, Task};
use jiugong_core::homework::code::{self, Answer, HandIn, plain_id};
use jiugong_core::homework::marking::{Results, Standing};
use jiugong_core::homework::paper::{Ask, Dealer, Question, Successor, write_moves};
use jiugong_core::homework::puzzles::generate;
use jiugong_core::homework::slip::{Score, Slip};
use jiugong_core::question::{self, Findings};
use jiugong_core::refusal::Refusal;
use jiugong_core::solver::{Algorithm, Board, Direction, Heuristic, Status, Ties};
use jiugong_words::Lang;
use jiugong_words::homework::marks;
use proptest::prelude::*;

const EVERY_TASK: &str =
    "v1.astar.manhattan.oldest.UDLR.6.trace6-next1-h1-solvable1-moves1.048213.Week 3";

fn assignment() -> Assignment {
    Assignment::read(EVERY_TASK).unwrap()
}

/// A student who follows the stated rules, and uses nothing of the product but its boards.
fn by_the_rules(rules: Rules, start: Board, goal: Board) -> Vec<Answer> {
    let h = |board: &Board| {
        let place = |board: &Board, tile| board.cells().iter().position(|&it| it == tile).unwrap();
        let away = |tile| {
            let (at, home) = (place(board, tile), place(&goal, tile));
            let steps = (at / 3).abs_diff(home / 3) + (at % 3).abs_diff(home % 3);
            if rules.heuristic == Heuristic::Misplaced { steps.min(1) } else { steps }
        };
        (1..9).map(away).sum::<usize>() as i32
    };
    let mut order = rules.order.directions();
    if rules.algorithm == Algorithm::Dfs {
        order.reverse();
    }
    let (mut open, mut seen, mut answers) = (Vec::<(Board, i32)>::new(), vec![start], Vec::new());
    let (mut board, mut g) = (start, 0);
    while board != goal {
        answers.push(write_moves(order.into_iter().filter(|&it| board.after(it).is_some())));
        let mut entries = Vec::new();
        for child in order.into_iter().filter_map(|it| board.after(it)) {
            if seen.contains(&child) {
                entries.push(0);
                continue;
            }
            entries.extend(
                [g as u32 + 2]
                    .into_iter()
                    .chain(rules.algorithm.uses_heuristic().then(|| h(&child) as u32)),
            );
            seen.push(child);
            open.push((child, g + 1));
        }
        let key = |&at: &usize| {
            let (age, h) = (at as i32, h(&open[at].0));
            let f = if rules.algorithm == Algorithm::Greedy { h } else { open[at].1 + h };
            match (rules.algorithm, rules.ties) {
                (Algorithm::Bfs, _) => (0, 0, age),
                (Algorithm::Dfs, _) => (0, 0, -age),
                (_, Ties::Oldest) => (f, 0, age),
                (_, Ties::Newest) => (f, 0, -age),
                _ => (f, h, -age),
            }
        };
        let next = (0..open.len()).min_by_key(key).unwrap();
        answers.extend([entries, vec![next as u32]]);
        (board, g) = open.remove(next);
    }
    answers
}

#[test]
fn a_student_who_follows_the_rules_gets_every_mark_in_exactly_so_many_expansions() {
    for (at, (algorithm, size)) in Rules::algorithms(false)
        .iter()
        .copied()
        .flat_map(|it| SIZES.map(move |size| (it, size)))
        .enumerate()
    {
        for (heuristic, ties) in HEURISTICS.into_iter().flat_map(|it| TIES.map(|ties| (it, ties))) {
            let order = jiugong_core::method::all_orders().nth(at % 24).unwrap();
            let rules = Rules { algorithm, heuristic, ties, order, is_on_graphs: false };
            let assignment = Assignment { rules, size, ..Assignment::new(7) };
            let dealer = Dealer::new(&assignment).unwrap();
            for id in 0..10 {
                let paper = dealer.paper(&id.to_string());
                let puzzle = paper[0].request.puzzle().unwrap();
                let answers = by_the_rules(rules, *puzzle.start(), *puzzle.goal());
                assert_eq!([answers.len(), paper.len()], [3 * size as usize; 2], "{assignment}");
                assert_eq!(Score::new(&assignment, &paper, &answers).slips, [], "{assignment}");
            }
        }
    }
}

fn right_answer(question: &Question) -> Answer {
    match &question.ask {
        Ask::Pick { right, .. } => vec![*right as u32],
        Ask::Make { children, .. } => write_moves(children.iter().filter_map(|it| it.direction)),
        Ask::Fill { children, .. } => {
            Successor::write(children.iter().map(|it| Successor::of(it, question)))
        }
        Ask::Estimate(h) => vec![*h],
        Ask::Solvable => {
            vec![u32::from(
                question.request.puzzle().unwrap().start().inversions().is_multiple_of(2),
            )]
        }
        Ask::Moves(_) => match question.request.as_puzzle().unwrap().search().advance(u64::MAX) {
            Status::Solved(moves) => write_moves(moves.iter().copied()),
            _ => panic!("no path"),
        },
    }
}

fn hand_in(dealer: &Dealer, id: &str) -> HandIn {
    let (id, fingerprint) = (plain_id(id), dealer.assignment.fingerprint());
    HandIn {
        answers: dealer.paper(&id).iter().map(right_answer).collect(),
        id,
        fingerprint,
        edition: None,
    }
}

/// If this fails, a released link has other puzzles than it had. Mend the code, never these values.
#[test]
fn version_1_gives_the_same_papers_and_codes_for_ever() {
    let released = include_str!("released-homework.txt");
    let line_of = |link: &str| {
        let dealer = Dealer::new(&Assignment::read(link).unwrap()).unwrap();
        let puzzles = dealer.paper("s2026001").into_iter().map(|it| {
            format!(
                "{}>{}",
                it.request.puzzle().unwrap().start(),
                it.request.puzzle().unwrap().goal()
            )
        });
        let mut puzzles: Vec<String> = puzzles.collect();
        puzzles.dedup();
        format!("{link} {} {}", hand_in(&dealer, "s2026001").code(), puzzles.join(" "))
    };
    let made: Vec<String> =
        released.lines().map(|it| line_of(it.split(' ').next().unwrap())).collect();
    assert_eq!(made.join("\n"), released.trim());
}

#[test]
fn a_class_gets_different_puzzles_of_many_shapes() {
    for (algorithm, size) in
        Rules::algorithms(false).iter().copied().flat_map(|it| (5..=8).map(move |size| (it, size)))
    {
        let method = Rules { algorithm, ..assignment().rules }.method();
        let puzzles = generate(&method, size, None, 200, 1).unwrap();
        let different: HashSet<_> =
            puzzles.iter().map(|it| (*it.puzzle().start(), *it.puzzle().goal())).collect();
        // Where each tile must go does not change when tiles are renamed.
        let shape = |(start, goal): &(Board, Board)| -> Vec<_> {
            start
                .cells()
                .iter()
                .map(|&tile| (tile == 0, goal.cells().iter().position(|&it| it == tile)))
                .collect()
        };
        let shapes = different.iter().map(shape).collect::<HashSet<_>>().len();
        assert!(
            different.len() == 200 && shapes >= if algorithm.uses_heuristic() { 50 } else { 9 },
            "{algorithm:?} {size}: {shapes}"
        );
    }
    let refusal =
        generate(&assignment().rules.method(), 2, Some(common::board("123456780")), 200, 1);
    assert!(
        matches!(refusal, Err(Refusal::TooFewPuzzles { puzzles: 4, possible, .. }) if possible.contains(&9))
    );
}

#[test]
fn each_slip_costs_one_mark_and_is_named() {
    let dealer = Dealer::new(&assignment()).unwrap();
    let (paper, right) = (dealer.paper("ada"), hand_in(&dealer, "ada").answers);
    let last = paper.len() - 1;
    let score = |at: usize, change: &dyn Fn(&mut Answer)| {
        let mut answers = right.clone();
        change(&mut answers[at]);
        Score::new(&dealer.assignment, &paper, &answers)
    };
    let slips = |at, change: &dyn Fn(&mut Answer)| {
        score(at, change).slips.into_iter().map(|it| it.1).collect::<Vec<_>>()
    };
    assert_eq!(score(0, &|_| {}).points(), 10.0);
    assert_eq!(slips(0, &|it| it.reverse()), [Slip::WrongOrder]);
    assert_eq!(slips(0, &|it| it.truncate(1)), [Slip::MissingSuccessor]);
    assert_eq!(slips(1, &|it| it[0] += 1), [Slip::WrongG]);
    assert_eq!(slips(1, &|it| it[1] = 77), [Slip::WrongH]);
    assert_eq!(slips(1, &|it| drop(it.splice(..2, [0]))), [Slip::FalseDuplicate]);
    assert_eq!(slips(last - 1, &|it| it[0] ^= 1), [Slip::Parity]);
    let back = |it: &Answer| write_moves([Direction::ALL[it[0] as usize].opposite()])[0];
    let longer = |it: &mut Answer| *it = [vec![it[0], back(it)], it.clone()].concat();
    assert_eq!(
        (slips(last, &longer), score(last, &longer).points()),
        (vec![Slip::NotShortest], 9.5)
    );
    assert_eq!(Score::new(&dealer.assignment, &paper, &[]).points(), 0.0);
}

fn marked(text: &str) -> Result<Box<Results>, Refusal> {
    let findings = question::Question::HandIns(assignment(), Vec::new(), text.into())
        .answer(&|| 0.0, &|_| {})?;
    let Findings::HandIns(results) = findings else { panic!("no marks") };
    Ok(results)
}

fn standings(text: &str) -> Vec<(Standing, Option<f64>, bool)> {
    marked(text)
        .unwrap()
        .students()
        .map(|(_, it)| (it.standing, it.points(), it.counted.look_alike.is_some()))
        .collect()
}

const RIGHT: (Standing, Option<f64>, bool) = (Standing::Marked, Some(10.0), false);

#[test]
fn codes_are_found_however_they_are_handed_in() {
    let dealer = Dealer::new(&assignment()).unwrap();
    let [a, b] = ["0045", "李 Wei"].map(|id| hand_in(&dealer, id).code());
    let broken = |code: &str, with: &str| {
        format!("{}{with}{}{with}{}", &code[..15], &code[15..60], &code[60..])
    };
    let wide: String =
        b.chars().map(|it| char::from_u32(u32::from(it) + 0xfee0).unwrap()).collect();
    let texts = [
        format!("{a}\n{b}"),
        format!("{a} {b}"),
        format!("{}\r\n\r\n{}\r\n", broken(&a, "\r\n"), broken(&b, " \n ").to_lowercase()),
        format!("Hello, here is mine\n[10:02] 0045: {a} thanks!\n[10:03] 李 wei: {wide}"),
        format!(
            "Week 3\n\nStudent id;Code\n45;\"{}\"\n李wei;{}\n;\nAverage;3",
            broken(&a, "\n"),
            b.replace('0', "O").replace('-', "–")
        ),
        format!(
            "name,sis_id,\"7: Paste your code (JG1-…)\",score\nAda,0045,<p>{}</p>,0\n李 Wei,9,{b},0",
            broken(&a, "<br>&nbsp;")
        ),
        format!(
            "Last name\tFirst name\tEmail address\tResponse 1\nL\tAda\t0045@example.org\t{a}\n李\tWei\tw@example.org\t{b}"
        ),
        format!("0045,{}\n李 Wei,{b}", broken(&a, "\n")),
        format!("id,code\n45,{}\n李 wei,{}", a.replace("JG1", "jgl"), &b[4..]),
        format!("1. Ada {a} 0045\n2. 李 Wei {b}"),
        format!("[01/03/2026, 10:00:01] 0045: {a}\n[01/03/2026, 10:00:09] 李 Wei: {b}"),
        format!("0045\n{a}\n\n李 Wei 10:02\n老师，我的 {b}"),
    ];
    for text in texts {
        assert_eq!(standings(&text), [RIGHT; 2], "{text}");
    }
    assert_eq!(marked("id,answer\n1,UULDR"), Err(Refusal::NoCodes));
}

#[test]
fn what_needs_the_teacher_is_flagged() {
    let dealer = Dealer::new(&assignment()).unwrap();
    let [a, b] = ["s1", "s2"].map(|id| hand_in(&dealer, id).code());
    let other =
        hand_in(&Dealer::new(&Assignment { seed: 1, ..assignment() }).unwrap(), "s5").code();
    let text = format!(
        "id,code\ns1,{a}\ns2,{b}\ns3,{a}\ns4,{}\ns5,{other}\ns6,\n=1+1,{}",
        &b[..50],
        b.replacen('-', "-7", 2)
    );
    let expected = [
        (Standing::Marked, Some(10.0), true),
        RIGHT,
        (Standing::OtherId, None, true),
        (Standing::Damaged, None, false),
        (Standing::OtherAssignment, None, false),
        (Standing::Missing, Some(0.0), false),
        (Standing::Damaged, None, false),
    ];
    assert_eq!(standings(&text), expected);
    let file = marks::marked_file(&marked(&text).unwrap(), Lang::En);
    assert_eq!(file[0], ["id", "code", "Id in code", "Points", "Flag", "Reason"]);
    assert_eq!(
        file[3][2..5],
        ["s1", "", "code of another id; line 2 has a code with the same id in it"]
    );
    let by_name = marked(&format!("name,code\nAda,{a}\nBo,{b}")).unwrap();
    assert!(!by_name.are_ids_checked && by_name.students().all(|it| !it.1.is_flagged()));
}

#[test]
fn no_student_and_no_second_code_is_passed_over() {
    let dealer = Dealer::new(&assignment()).unwrap();
    let [a, b, c] = ["s1", "s2", "s3"].map(|id| hand_in(&dealer, id).code());
    let missing = (Standing::Missing, Some(0.0), false);
    assert_eq!(standings(&format!("s0,\ns1,{a}\ns2,{b}\ns4")), [missing, RIGHT, RIGHT, missing]);
    let unfinished = HandIn { answers: Vec::new(), ..hand_in(&dealer, "s1") }.code();
    let results =
        marked(&format!("id,code\ns1,{unfinished} or rather {a}\ns2,{b} and my friend's {c}"))
            .unwrap();
    assert!(results.students().all(|(_, it)| it.has_several && it.points() == Some(10.0)));
    let text = format!("id,Partner id,code\ns1,,{a}\ns2,,{b}\ns3,,{c}\ns4,s2,{b}");
    assert_eq!(standings(&text)[3].0, Standing::OtherId);
    let kinds = |text: String| standings(&text).into_iter().map(|it| it.0).collect::<Vec<_>>();
    assert_eq!(
        kinds(format!("codes: {a} {} {c}", &b[..40])),
        [Standing::Marked, Standing::Marked, Standing::Damaged]
    );
    assert_eq!(
        kinds(format!("Al,s1,{a}\nBo,s2,\nCy,s3,{c}")),
        [Standing::Marked, Standing::Missing, Standing::Marked]
    );
    assert_eq!(
        kinds(format!("{a} S 1\n{b} s2\n{a} 20230004"))[..],
        [Standing::Marked, Standing::Marked, Standing::OtherId]
    );
    assert!(
        marked(&format!("id,code\ns1,{a} {}", &b[..40]))
            .unwrap()
            .students()
            .all(|it| it.1.is_flagged())
    );
    assert_eq!(kinds(format!("id,code\ns1,{a}\ns2,my code is JG1-"))[1], Standing::Damaged);
    let quick = marked(&format!("[10:00] Dr Lee: post them\n[10:02] Bo: mine\n{b}")).unwrap();
    assert_eq!(quick.students().next().unwrap().1.name, "Bo");
    let chat = marked(&format!("[01/03/2026, 10:00:01] Ada: {a}\nBo 10:02\n{b}\n{c} s3")).unwrap();
    assert_eq!(
        chat.students().map(|it| it.1.name.as_str()).collect::<Vec<_>>(),
        ["Ada", "Bo", "s3"]
    );
}

#[test]
fn the_usual_assignment_makes_each_student_turn_back() {
    let dealer = Dealer::new(&Assignment::new(1)).unwrap();
    for id in 0..50 {
        let mut search = dealer.paper(&id.to_string())[0].request.as_puzzle().unwrap().search();
        assert!(matches!(search.advance(u64::MAX), Status::Solved(moves) if moves.len() < 6));
    }
}

#[test]
fn any_one_wrong_missing_or_exchanged_symbol_is_noticed() {
    let right = hand_in(&Dealer::new(&assignment()).unwrap(), "s2026001");
    let code = right.code().into_bytes();
    for at in (4..code.len() - 1).filter(|&at| code[at] != b'-') {
        let mut changes = [code.clone(), code.clone(), code.clone()];
        changes[0][at] = if code[at] == b'A' { b'B' } else { b'A' };
        changes[1].remove(at);
        changes[2].swap(at, at + 1);
        for changed in changes {
            assert!(code::all_in(str::from_utf8(&changed).unwrap()).all(|it| it == right));
        }
    }
}

#[test]
fn an_assignment_is_read_from_its_link_and_refused_if_cut() {
    let link = format!(
        "https://example.org/#views=practice&assignment={}&lang=zh",
        EVERY_TASK.replace(' ', "%20")
    );
    assert_eq!(Assignment::read(&link).unwrap().to_string(), EVERY_TASK);
    assert_eq!(assignment().tasks().next(), Some((Task::Trace, 6)));
    assert_eq!(
        Assignment { points: [9; 5], name: String::new(), ..assignment() }.fingerprint(),
        assignment().fingerprint()
    );
    for length in 0..EVERY_TASK.len() - ".Week 3".len() {
        assert!(Assignment::read(&EVERY_TASK[..length]).is_err());
    }
    assert!(Assignment::read(&EVERY_TASK.replace("v1", "v2")).is_err());
}

proptest! {
    #![proptest_config(common::seeded(200))]

    #[test]
    fn any_answers_come_back_from_their_code_and_are_marked(
        id in "\\PC{1,80}",
        edition in prop::option::of(0..1u32 << 15),
        answers in prop::collection::vec(prop::collection::vec(prop_oneof![9 => 0..256u32, 1 => 0..=code::LARGEST_NUMBER], 0..6), 0..40),
    ) {
        let hand_in = HandIn { fingerprint: assignment().fingerprint(), id: plain_id(&id), answers, edition };
        prop_assert_eq!(code::all_in(&hand_in.code()).next(), Some(hand_in.clone()));
        prop_assert!(standings(&hand_in.code())[0].1.unwrap() < 10.0);
    }
}

#[test]
fn a_chat_names_its_senders_wherever_it_puts_the_time() {
    let dealer = Dealer::new(&assignment()).unwrap();
    let [a, b] = ["2024101", "2024102"].map(|id| hand_in(&dealer, id).code());
    let layouts = [
        "WHO\n2026年10月12日 09:13\nCODE\n",
        "WHO\n2026/10/12 下午9:13\n老师好\nCODE",
        "WHO\nYesterday at 9:13 PM\nhere: CODE",
        "Mon, Oct 12th 09:13\nWHO\nCODE",
        "WHO:\nsorry, late\nCODE\n",
        "WHO:\n老师，我的 CODE\n",
        "WHO:\n老师好\n我的提交码：\nCODE",
        "WHO\n2026/10/12 09:13\nsorry, I missed the deadline at 10:00\nCODE",
        "WHO:\nhello\nI began at 10:00\nCODE",
        "2024101 张伟:\n[图片]\nWHO:\nCODE",
        "2024101 张伟:\n[图片]\nWHO: CODE",
        "2024101 张伟: hello\nWHO: CODE",
        "2026-03-03 10:01:12 WHO\n老师，这是我的\nCODE\n",
        "WHO 2026/3/3 10:01:12\nCS1010 homework: CODE",
        "WHO 2026/3/3 10:01:12\ncode for CS1010:\nCODE",
        "WHO 2026/3/3 下午 3:01:12\nCODE\n",
        "03/03/2026, 10:07 - WHO: here you go\nCODE",
        "[10:00] Dr Lee: they begin JG1-\n[10:07] WHO: here you go\nCODE",
        "[10:02] 2024101 张伟: hello\n[10:03] WHO: CODE",
    ];
    let students = [("2024101 张伟", &a), ("2024102 May", &b), ("2024104 刘洋", &a)];
    for layout in layouts {
        let text = students.map(|it| layout.replace("WHO", it.0).replace("CODE", it.1)).join("\n");
        let results = marked(&text).unwrap();
        let found: Vec<_> = results.students().map(|it| (&*it.1.name, it.1.standing)).collect();
        let standings = [Standing::Marked, Standing::Marked, Standing::OtherId];
        assert_eq!(
            found,
            Vec::from_iter(students.map(|it| it.0).into_iter().zip(standings)),
            "{text}"
        );
    }
}

#[test]
fn a_marked_file_is_marked_the_same_again() {
    let dealer = Dealer::new(&assignment()).unwrap();
    let [a, b] = ["1", "2"].map(|id| hand_in(&dealer, id).code());
    for header in ["序号,学号,code\n", "No,Seat,Paste it\n"] {
        let first = if header.contains("序号") { ["2,", "3,", "1,"] } else { ["x,"; 3] };
        let text = format!("{header}{}1,{a}\n{}2,{b}\n{}3,{a}", first[0], first[1], first[2]);
        assert_eq!(standings(&text)[2].0, Standing::OtherId);
        for lang in [Lang::En, Lang::Zh] {
            let rows = marks::marked_file(&marked(&text).unwrap(), lang);
            let again: String = rows.iter().map(|it| jiugong_words::table::csv_line(it)).collect();
            assert_eq!(standings(&again), standings(&text), "{again}");
        }
    }
}

#[test]
fn a_reason_is_in_points_and_a_mistake_opens_where_it_was_made() {
    let dealer = Dealer::new(&assignment()).unwrap();
    let (paper, mut code) = (dealer.paper("s1"), hand_in(&dealer, "s1"));
    let find = |is: fn(&Ask) -> bool| paper.iter().position(|it| is(&it.ask)).unwrap();
    let (fill, pick) =
        (find(|it| matches!(it, Ask::Fill { .. })), find(|it| matches!(it, Ask::Pick { .. })));
    *code.answers[fill].last_mut().unwrap() = 99;
    code.answers[pick][0] = u32::from(code.answers[pick][0] == 0);
    code.answers[find(|it| *it == Ask::Solvable)][0] ^= 1;
    let results = marked(&code.code()).unwrap();
    let row = marks::table(results.students(), Lang::En).rows.remove(0);
    assert!(
        row[5].contains("; Solvable or not 0.67/1; ") && !row[5].contains("Next node"),
        "{row:?}"
    );

    let of = |at: usize| results.mistakes.iter().find(|it| it.question == paper[at]).unwrap();
    let Ask::Fill { children, .. } = &paper[fill].ask else { unreachable!() };
    assert_eq!((of(fill).state(), of(fill).step()), (children.last().unwrap().state, 1));
    assert_eq!(of(pick).step(), 1);
}

#[test]
fn the_next_node_has_no_usual_place() {
    for algorithm in [Algorithm::Bfs, Algorithm::Dfs] {
        let rules = Rules { algorithm, ..assignment().rules };
        let dealer = Dealer::new(&Assignment { rules, ..assignment() }).unwrap();
        let questions = (0..20).flat_map(|id| dealer.paper(&id.to_string()));
        let place = |question: Question| {
            let right = right_answer(&question)[0] as usize;
            question.choices().iter().position(|it| it.0 == right).unwrap()
        };
        let places: Vec<usize> = questions.filter(|it| it.task == Task::Next).map(place).collect();
        assert!(places.iter().filter(|&&it| it == 0).count() < places.len() / 2);
        assert!(HashSet::<usize>::from_iter(places).len() >= 4);
    }
}

#[test]
fn ids_may_stand_in_a_column_of_running_numbers() {
    let dealer = Dealer::new(&assignment()).unwrap();
    let [a, b] = ["2024101", "2024102"].map(|id| hand_in(&dealer, id).code());
    let text = format!("序号,姓名,提交码\n2024101,张伟,{a}\n2024102,王芳,{b}\n2024104,刘洋,{a}");
    assert_eq!(standings(&text)[1..], [RIGHT, (Standing::OtherId, None, true)]);
}

#[test]
fn one_stray_code_does_not_choose_the_assignment() {
    let on_screen = Assignment { seed: 1, ..assignment() };
    let code = |it: &Assignment, id| hand_in(&Dealer::new(it).unwrap(), id).code();
    let text = [code(&on_screen, "s1"), code(&assignment(), "s2"), code(&assignment(), "s3")];
    let asked = question::Question::HandIns(on_screen, vec![assignment()], text.join("\n").into());
    let Ok(Findings::HandIns(results)) = asked.answer(&|| 0.0, &|_| {}) else { panic!("no marks") };
    assert_eq!(results.assignment, assignment());
}

#[test]
fn an_id_may_stand_right_against_a_name() {
    let dealer = Dealer::new(&assignment()).unwrap();
    let [a, b] = ["20230045", "20230047"].map(|id| hand_in(&dealer, id).code());
    for layout in ["ID张三", "张三ID(123456789)", "ZhangSanID"] {
        let line =
            |(id, code)| format!("2026-03-03 10:01:12 {}\n{code}\n\n", layout.replace("ID", id));
        let text = [("20230045", &a), ("20230047", &b), ("20230048", &a)].map(line).concat();
        assert_eq!(standings(&text)[1..], [RIGHT, (Standing::OtherId, None, true)], "{text}");

        let file = marks::marked_file(&marked(&text).unwrap(), Lang::En);
        assert_eq!((file.len(), &file[2][1]), (4, &layout.replace("ID", "20230047")));
        let again: String = file.iter().map(|it| jiugong_words::table::csv_line(it)).collect();
        assert_eq!(standings(&again), standings(&text), "{again}");
    }
}

#[test]
fn each_student_has_one_mark_and_is_told_which_attempt_gave_it() {
    let dealer = Dealer::new(&assignment()).unwrap();
    let [a, b] = ["s1", "s2"].map(|id| hand_in(&dealer, id).code());
    let early = HandIn { answers: Vec::new(), ..hand_in(&dealer, "s1") }.code();
    let teachers = hand_in(&dealer, "teacher").code();
    let question = "Paste your code. It begins with JG1- and is long.";
    for (text, said) in [
        (format!("ID number,Response 1\ns1,{a}\ns1,-\ns2,{b}"), "attempt 1 of 2 counted"),
        (
            format!("sis_id,attempt,code\ns1,2,{a}\ns1,1,{early}\ns2,1,{b}"),
            "attempt 2 of 2 counted",
        ),
        (
            format!(
                "name,time,code\nAnn,2026/10/2 9:00,{a}\nAnn,2026/10/1 9:00,{early}\nAnn,2026/10/1 9:00,{b}"
            ),
            "attempt 2 of 2",
        ),
        (format!("s1 {early}\ns1 {a}\ns2 {b}"), "2 attempts; the file does not show"),
        (
            format!(
                "id,Beendet,code\ns1,2. Januar 2027 9:00,{a}\ns1,30. Dezember 2026 9:00,{early}\ns2,1. Mai 2026 9:00,{b}"
            ),
            "attempt 2 of 2",
        ),
        (
            format!(
                "id,time,code\ns1,01/02/2027 9:00,{a}\ns1,12/01/2027 9:00,{early}\ns2,13/01/2027 9:00,{b}"
            ),
            "attempt 2 of 2",
        ),
        (
            format!("email,name,code\na@x.edu,Ann Lee,{early}\na@x.edu,Ann,{a}\nb@x.edu,Bo,{b}"),
            "2 attempts; the file does not show",
        ),
        (
            format!(
                "id,Question 1,Response 1,Right answer 1\ns1,{question},{a},JG1-*\ns2,{question},{b},JG1-*"
            ),
            "",
        ),
        (format!("id,Solution,Code\ns1,{teachers},{a}\ns2,{teachers},{b}"), ""),
        (format!("Student 1,s1,{a}\nStudent 2,s2,{b}"), ""),
    ] {
        for text in [text.to_uppercase(), format!("Week 3\n\n{}", text.replace(',', ";")), text] {
            let results = marked(&text).unwrap();
            let found: Vec<_> =
                results.students().map(|it| (it.1.points(), it.1.is_flagged())).collect();
            assert_eq!(found, [(Some(10.0), false); 2], "{text}");
            assert!(
                marks::table(results.students(), Lang::En).rows[0][5].starts_with(said),
                "{text}"
            );
        }
    }
    let copied =
        standings(&format!("Email,Who are you?,code\nanonymous,Ann,{a}\nanonymous,Cy,{a}"));
    assert_eq!(Vec::from_iter(copied.iter().map(|it| it.2)), [true, true]);
    for first in ["Student 0,s0,-", "Ann,s0,sorry", "Ann,s0,JG1-2YESX657"] {
        assert_eq!(standings(&format!("{first}\nBo,s1,{a}\nCy,s2,{b}")).len(), 3, "{first}");
    }
}

#[test]
fn a_running_number_is_no_id() {
    let dealer = Dealer::new(&assignment()).unwrap();
    let [a, b, c] = ["1", "2", "7"].map(|id| hand_in(&dealer, id).code());
    assert_eq!(standings(&format!("序号,姓名,提交码\n1,甲,{a}\n2,乙,{b}\n3,丙,{c}")), [RIGHT; 3]);
}

#[test]
fn a_long_id_is_kept_whole_and_has_the_puzzles_that_it_always_had() {
    let dealer = Dealer::new(&assignment()).unwrap();
    let [ann, bo] = ["one", "two"]
        .map(|it| format!("a.very.long.family.name.indeed@students.{it}.example.org"));
    assert_eq!(dealer.paper(&ann), dealer.paper(&ann[..40]));
    let [a, b, cut] = [&ann[..], &bo, &ann[..40]].map(|id| hand_in(&dealer, id).code());
    let results = marked(&format!("Email,code\n{ann},{a}\n{bo},{b}")).unwrap();
    let found: Vec<_> =
        results.students().map(|it| (&it.1.name, &it.1.id, it.1.is_flagged())).collect();
    assert_eq!(found, [(&ann, &ann, false), (&bo, &bo, false)]);
    let short = hand_in(&dealer, "c@d").code();
    assert_eq!(standings(&format!("Email,code\n{ann},{cut}\nc@d,{short}")), [RIGHT; 2]);
}

#[test]
fn the_limit_is_of_students_and_a_refusal_names_it() {
    let code = hand_in(&Dealer::new(&assignment()).unwrap(), "s0").code();
    let table = |count: usize| {
        format!("Week 3\nid,code\ns0,{code}\n")
            + &(0..count).map(|it| format!("s{it},\n")).collect::<String>()
    };
    assert_eq!(standings(&table(10_000)).len(), 10_000);
    assert_eq!(marked(&table(10_001)), Err(Refusal::TooManyStudents(10_000)));
    assert_eq!(marked(&table(100_000)), Err(Refusal::TooManyRows(100_000)));
}
