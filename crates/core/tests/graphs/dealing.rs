use std::collections::{HashMap, HashSet};

use jiugong_core::graph::audit::GraphAudit;
use jiugong_core::homework::assignment::{Assignment, Rules, SIZES};
use jiugong_core::homework::code::{self, Answer, HandIn};
use jiugong_core::homework::paper::{
    Ask, Dealer, Question, Successor, hand_trace, successor_number,
};
use jiugong_core::homework::slip::{Score, Slip, slips};
use jiugong_core::solver::Fate;

use super::request;

fn right_answer(question: &Question) -> Answer {
    match &question.ask {
        Ask::Pick { right, .. } => vec![*right as u32],
        Ask::Make { children, .. } => children.iter().filter_map(successor_number).collect(),
        Ask::Fill { children, .. } => {
            Successor::write(children.iter().map(|it| Successor::of(it, question)))
        }
        _ => panic!("no graph is asked that"),
    }
}

#[test]
fn each_student_has_their_own_graph_with_equal_work_no_tie_and_a_cheaper_path() {
    for (algorithm, size) in
        Rules::algorithms(true).iter().flat_map(|it| SIZES.map(move |size| (it, size)))
    {
        let link = format!("g1.{}.{size}.trace10.048213", algorithm.name());
        let dealer = Dealer::new(&Assignment::read(&link).unwrap()).unwrap();
        let (mut texts, mut works) = (HashSet::new(), HashSet::new());
        for id in ["ann", "bo", "李雷"] {
            let paper = dealer.paper(id);
            let request = paper[0].request.as_graph().unwrap();
            assert!(texts.insert(request.graph().text().to_owned()), "{link}");
            assert!(GraphAudit::new(request.clone()).is_consistent());
            let (mut known, mut cheaper, mut successors) =
                (HashMap::from([(request.start(), 0.0)]), 0, 0);
            for question in &paper {
                match &question.ask {
                    Ask::Pick { open, right } if algorithm.uses_ties() => {
                        assert_eq!(
                            open.iter().filter(|it| it.f <= open[*right].f).count(),
                            1,
                            "{link}"
                        );
                    }
                    Ask::Fill { children, .. } => {
                        successors += children.len();
                        for child in children {
                            let vertex = child.name.vertex.unwrap();
                            assert_ne!(known.get(&vertex), Some(&child.g), "{link}");
                            cheaper +=
                                usize::from(known.get(&vertex).is_some_and(|&it| child.g < it));
                            if child.fresh.is_some_and(Fate::is_kept) {
                                known.insert(vertex, child.g);
                            }
                        }
                    }
                    _ => {}
                }
            }
            assert!(cheaper > 0 && paper.len() == 3 * size as usize, "{link}");
            works.insert((successors, cheaper));
        }
        assert_eq!(works.len(), 1, "{link}");
    }
}

#[test]
fn right_answers_earn_every_point_through_a_code() {
    let assignment = Assignment::read("g1.ucs.10.trace8-next2.000001.Week 3.1").unwrap();
    assert_eq!(assignment.to_string(), "g1.ucs.10.trace8-next2.000001.Week 3.1");
    let paper = Dealer::new(&assignment).unwrap().paper("ann");
    let answers = paper.iter().map(right_answer).collect();
    let code =
        HandIn { fingerprint: assignment.fingerprint(), id: "ann".into(), answers, edition: None }
            .code();
    let answers = code::all_in(&code).next().unwrap().answers;
    assert_eq!(Score::new(&assignment, &paper, &answers).points(), 10.0);
    assert!(Assignment::read("g1.ucs.6.moves1.000001").is_err());
}

#[test]
fn dropping_a_cheaper_path_is_a_slip_of_its_own() {
    let paper = hand_trace(&request("romania", "").into());
    let fill = paper.iter().rfind(|it| matches!(it.ask, Ask::Fill { .. })).unwrap();
    assert_eq!(right_answer(fill), [419, 0, 0, 0]);
    assert_eq!(slips(fill, Some(&vec![0, 0, 0])), [Some(Slip::MissedCheaper), None, None]);
    // Arad's neighbours are Sibiu, Timisoara and Zerind.
    let made = |answer: &[u32]| slips(&paper[0], Some(&answer.into()))[0];
    let slips = [&[15, 16, 19][..], &[16, 15, 19], &[15, 16], &[1, 15, 16, 19]].map(made);
    assert_eq!(
        slips,
        [None, Some(Slip::WrongOrder), Some(Slip::MissingSuccessor), Some(Slip::FalseSuccessor)]
    );
}

/// A class's graphs must stay what they were on the day that the link was handed out.
#[test]
fn a_link_always_deals_the_same_graphs() {
    let sums = Rules::algorithms(true).iter().map(|algorithm| {
        let texts = SIZES.map(|size| {
            let link = format!("g1.{}.{size}.trace8-next2.048213", algorithm.name());
            let paper = Dealer::new(&Assignment::read(&link).unwrap()).unwrap().paper("ann");
            assert!(paper.iter().rev().take(3).all(|it| it.choices().len() > 1), "{link}");
            String::from_iter(paper.iter().map(|it| it.request.as_graph().unwrap().graph().text()))
        });
        String::from_iter(texts)
            .bytes()
            .fold(0u32, |sum, it| sum.wrapping_mul(31).wrapping_add(it.into()))
    });
    assert_eq!(Vec::from_iter(sums), [2317568957, 3955851286, 1925051763, 3220486109, 1119521339]);
}
