//! However many cores share a question, the findings are those of one.

use jiugong_core::experiment::boards::Sample;
use jiugong_core::experiment::entrants::Entrants;
use jiugong_core::experiment::sweep::Source;
use jiugong_core::homework::assignment::Assignment;
use jiugong_core::homework::code::HandIn;
use jiugong_core::link::Pairs;
use jiugong_core::question::{Findings, Progress, Question};
use jiugong_core::random::Random;
use jiugong_core::request::Request;
use jiugong_core::share::Room;

fn request(link: &str) -> Request {
    Request::from_pairs(&Pairs::of_any_length(link), &[]).unwrap()
}

/// Each reading of its clock is a millisecond after the last. Times are left out.
fn findings(question: &Question, cores: usize) -> Findings {
    let answer = |question: &Question| {
        let now = std::cell::Cell::new(0.0);
        question.begin().run(&|| now.replace(now.get() + 1.0), f64::INFINITY)
    };
    let shares = question.shares(Room { cores, bytes: usize::MAX });
    assert_eq!(shares.is_empty(), cores == 1);
    let progress = if cores == 1 {
        answer(question)
    } else {
        Progress::joined(shares.iter().map(answer).collect())
    };
    assert!(progress.is_done);
    progress.findings
}

#[track_caller]
fn assert_same_on_any_cores(question: &Question) -> Findings {
    let alone = findings(question, 1);
    for cores in [2, 3, 7] {
        assert_eq!(findings(question, cores), alone, "{cores} cores");
    }
    alone
}

#[test]
fn many_boards() {
    let entrants = Entrants::default().requests_of_puzzle(&request("start=123456708")).unwrap();
    let mut sample = Sample::default();
    sample.set("depths", "1-12").unwrap();
    assert_same_on_any_cores(&Question::Sweep(entrants.clone(), Source::Seeded(sample)));

    let file = "123456708\n213456780\n12345\n413726580\n".repeat(4) + "1,2/0,3";
    let found =
        assert_same_on_any_cores(&Question::Sweep(entrants.clone(), Source::File(file.into())));
    assert!(matches!(found, Findings::Sweep(it) if (it.boards(), it.left_out) == (8, 9)));
    assert_same_on_any_cores(&Question::Sweep(entrants, Source::File("413726580".into())));
}

#[test]
fn a_formula_that_fails_is_refused_on_the_same_board() {
    let entrant = request("start=123456708&algorithm=greedy&formula=1/(manhattan-2)");
    let file = "413726580\n123405786\n283164705\n123456078\n152403786";
    let found =
        assert_same_on_any_cores(&Question::Sweep(vec![entrant], Source::File(file.into())));
    assert!(matches!(found, Findings::Refusal(_)));
}

#[test]
fn several_methods() {
    let entrants = Entrants::default().requests(&request("start=413726580").into()).unwrap();
    let found = assert_same_on_any_cores(&Question::Ranking { entrants, with_maps: false });
    assert!(matches!(found, Findings::Ranking(runs) if runs.len() == 4));
}

#[test]
fn a_class() {
    let assignment = Assignment::read("g1.astar.4.trace8-next2.000001").unwrap();
    let mut random = Random::new(1);
    let row = |student: usize| {
        let answers = (0..15).map(|_| vec![random.below(3) as u32; 1 + random.below(3)]).collect();
        let id = format!("s{}", student % 20);
        let code =
            HandIn { fingerprint: assignment.fingerprint(), id, answers, edition: None }.code();
        format!("s{student},{code}\n")
    };
    let table = "id,code\n".to_owned() + &String::from_iter((0..24).map(row)) + "s99,\n";
    let found = assert_same_on_any_cores(&Question::HandIns(assignment, Vec::new(), table.into()));
    assert!(
        matches!(found, Findings::HandIns(it) if it.mistakes.len() > 2 && it.students().count() == 25)
    );
}

#[test]
fn the_cores_together_keep_within_the_memory() {
    let room = Room { cores: 16, bytes: 128_000_000 };
    let at_once = |link| room.for_searches([&request(link)]);
    assert_eq!(at_once("start=413726580&algorithm=bfs"), 4);
    assert_eq!(at_once("start=413726580&algorithm=bfs&duplicates=none"), 1);
    assert_eq!(at_once("start=1,2,3,4/5,6,7,8/9,10,11,12/13,14,0,15&algorithm=astar"), 1);
    assert_eq!(at_once("start=1,2,3,4/5,6,7,8/9,10,11,12/13,14,0,15&algorithm=auto"), 2);
}
