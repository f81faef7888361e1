//! Homework in words: its rules, its questions, and why an answer was a slip.

pub mod marks;
pub mod sheet;

use jiugong_core::homework::assignment::{Assignment, Task};
use jiugong_core::homework::code::Answer;
use jiugong_core::homework::paper::{Ask, Question, Successor};
use jiugong_core::homework::slip::{Slip, slips};
use jiugong_core::number::figure;
use jiugong_core::problem::AnyRequest;
use jiugong_core::solver::{Algorithm, Direction, Fate, Heuristic, Ties};
use jiugong_core::trace::Node;

use crate::labels::Labelled;
use crate::language::{Lang, texts};
use crate::naming::{node_name, state_name};
use crate::search::narration::figures;
use crate::slides::direction_word;

/// An assignment in one line, so that a teacher can tell which it is.
pub fn described(assignment: &Assignment, lang: Lang) -> String {
    let tasks =
        assignment.tasks().map(|it| it.0.label(lang)).collect::<Vec<_>>().join(lang.comma());
    let parts = [
        assignment.name.trim(),
        assignment.rules.algorithm.label(lang),
        if assignment.rules.is_on_graphs { lang.graphs() } else { "" },
        &tasks,
        &lang.out_of_points(assignment.total()),
    ];
    parts.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" · ")
}

fn ways(directions: impl IntoIterator<Item = Direction>, lang: Lang) -> String {
    directions.into_iter().map(|it| direction_word(it, lang)).collect::<Vec<_>>().join(lang.comma())
}

/// The rules that are worded one way for a puzzle and another for a graph.
struct Wording {
    heuristic: &'static str,
    /// In which order successors are made.
    order: String,
    duplicates: &'static str,
    g: &'static str,
    /// How a node's age can be told.
    age: &'static str,
    how_to_make: &'static str,
}

impl Wording {
    fn of(request: &AnyRequest, lang: Lang) -> Self {
        let options = request.method().options();
        let is_reversed = options.algorithm == Algorithm::Dfs;
        if request.as_graph().is_some() {
            let order =
                if is_reversed { lang.rule_names_reversed() } else { lang.rule_names_in_order() };
            let by_cost = options.algorithm.uses_ties();
            return Self {
                heuristic: lang.rule_h_of_graph(),
                order: order.into(),
                duplicates: if by_cost {
                    lang.rule_cheaper_paths()
                } else {
                    lang.rule_first_paths()
                },
                g: lang.rule_g_of_graph(),
                age: lang.rule_oldest_first(),
                how_to_make: lang.how_to_name_successors(),
            };
        }
        let directions = options.order.directions().into_iter();
        Self {
            heuristic: match options.heuristic {
                Heuristic::Misplaced => lang.rule_misplaced(),
                _ => lang.rule_manhattan(),
            },
            order: if is_reversed {
                lang.rule_order_reversed(ways(directions.rev(), lang))
            } else {
                lang.rule_order(ways(directions, lang))
            },
            duplicates: lang.rule_duplicates(),
            g: lang.rule_g(),
            age: lang.rule_names(),
            how_to_make: lang.how_to_make(),
        }
    }
}

fn taking_rule(request: &AnyRequest, lang: Lang) -> String {
    let options = request.method().options();
    let rule = match options.algorithm {
        Algorithm::Bfs => return lang.rule_bfs().into(),
        Algorithm::Dfs => return lang.rule_dfs().into(),
        Algorithm::Greedy => lang.rule_greedy(),
        Algorithm::Ucs => lang.rule_ucs(),
        _ => lang.rule_astar(),
    };
    let ties = match options.ties {
        Ties::Board => lang.rule_ties_by_name(),
        ties => crate::groups::RULE_TIES.label(ties.name(), lang),
    };
    lang.paragraph(&[rule, ties])
}

/// All that is in force in a task.
pub fn rules(question: &Question, lang: Lang) -> Vec<String> {
    let Wording { heuristic, order, duplicates, g, age, .. } = Wording::of(&question.request, lang);
    let taking = taking_rule(&question.request, lang);
    let h: &[&str] = if question.has_h() { &[heuristic] } else { &[] };
    let rules = match question.task {
        Task::Trace => [&[&taking, &order, duplicates, g], h, &[lang.rule_goal()]].concat(),
        Task::Next => vec![&taking, age],
        Task::Estimate => h.to_vec(),
        Task::Solvable | Task::Moves => Vec::new(),
    };
    rules.into_iter().map(String::from).collect()
}

/// What is asked, and the rules that bear on it most.
pub fn asking(question: &Question, lang: Lang) -> (String, String) {
    let request = &question.request;
    let Wording { heuristic, order, duplicates, age, how_to_make, .. } = Wording::of(request, lang);
    match &question.ask {
        Ask::Pick { .. } => {
            (lang.which_leaves().into(), lang.paragraph(&[&taking_rule(request, lang), age]))
        }
        Ask::Make { node, .. } => {
            let asked = lang.ask_make(node_name(node.name, request, lang));
            (asked, lang.paragraph(&[how_to_make, &order]))
        }
        Ask::Fill { .. } => {
            let asked = if question.has_h() { lang.ask_g_and_h() } else { lang.ask_g() };
            // A graph's h is given, so there the duplicates are the hard part.
            let must_work_out_h = question.has_h() && request.as_graph().is_none();
            (asked.into(), if must_work_out_h { heuristic } else { duplicates }.into())
        }
        Ask::Estimate(_) => (lang.what_is_h().into(), heuristic.into()),
        Ask::Solvable => (lang.ask_solvable().into(), String::new()),
        Ask::Moves(_) => (lang.ask_moves().into(), lang.how_to_move().into()),
    }
}

pub fn how_to_make(question: &Question, lang: Lang) -> &'static str {
    Wording::of(&question.request, lang).how_to_make
}

/// What can be seen of a node on OPEN. Working out f is part of the exercise.
pub fn clues(node: &Node, has_h: bool) -> String {
    if has_h {
        format!("g={} h={}", figure(node.g), figure(node.h))
    } else {
        format!("g={}", figure(node.g))
    }
}

/// What would have earned the `mark` that this slip cost.
pub fn truth(question: &Question, mark: usize, slip: Slip, lang: Lang) -> String {
    match &question.ask {
        Ask::Pick { open, right } => {
            let (right, options) = (&open[*right], question.request.method().options());
            let truth = lang.say(texts::RightNode {
                name: node_name(right.name, &question.request, lang),
                figures: figures(right, &options),
            });
            lang.paragraph(&[truth, taking_rule(&question.request, lang)])
        }
        Ask::Make { children, .. } if question.request.as_graph().is_some() => {
            let names: Vec<_> =
                children.iter().map(|it| state_name(&it.state, &question.request, lang)).collect();
            lang.right_successors(names.join(lang.comma()))
        }
        Ask::Fill { node, children } if question.request.as_graph().is_some() => {
            of_vertex(node, &children[mark], slip, &question.request, lang)
        }
        Ask::Make { children, .. } => {
            lang.right_moves(ways(children.iter().filter_map(|it| it.direction), lang))
        }
        Ask::Fill { node, children } => {
            let (child, way) = (&children[mark], ways(children[mark].direction, lang));
            match (Successor::of(child, question), slip) {
                (Successor::Duplicate, _) => {
                    lang.say(texts::RightDuplicate { way, name: child.name })
                }
                (_, Slip::FalseDuplicate) => lang.right_new(way),
                (_, Slip::WrongG) => {
                    lang.say(texts::RightG { way, g: figure(child.g), parent: node.name })
                }
                _ => lang.say(texts::RightH { way, h: figure(child.h) }),
            }
        }
        _ => sheet::answer(question, lang),
    }
}

fn of_vertex(parent: &Node, child: &Node, slip: Slip, request: &AnyRequest, lang: Lang) -> String {
    let name = state_name(&child.state, request, lang);
    let g = format!("{} + {} = {}", figure(parent.g), figure(child.g - parent.g), figure(child.g));
    match (child.fresh, slip) {
        (Some(Fate::Duplicate), _) if request.method().options().algorithm.uses_ties() => {
            lang.say(texts::RightNoCheaper { name, g })
        }
        (Some(Fate::Duplicate), _) => lang.right_reached(name),
        (_, Slip::MissedCheaper) => lang.say(texts::RightCheaper { name, g }),
        (_, Slip::FalseDuplicate) => lang.right_unreached(name),
        (_, Slip::WrongG) => lang.say(texts::RightCost { name, g }),
        _ => format!("h({name}) = {}", figure(child.h)),
    }
}

/// A sentence for each slip in an answer.
pub fn explained(question: &Question, answer: &Answer, lang: Lang) -> Vec<String> {
    let explain = |(mark, slip): (usize, Option<Slip>)| {
        Some(lang.labelled(slip?.label(lang), truth(question, mark, slip?, lang)))
    };
    slips(question, Some(answer)).into_iter().enumerate().filter_map(explain).collect()
}
