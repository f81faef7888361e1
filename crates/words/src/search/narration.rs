//! A step in words.

use jiugong_core::letters::Letters;
use jiugong_core::moves::Slide;
use jiugong_core::number::figure;
use jiugong_core::problem::AnyRequest;
use jiugong_core::solver::{Fate, Options, Prefer, Ties};
use jiugong_core::trace::account::Account;
use jiugong_core::trace::sheet::has_f;
use jiugong_core::trace::substep::{Substep, tests_children};
use jiugong_core::trace::{Name, Node};

use super::wording::{because, is_climbing};
use crate::evaluation::Priority;
use crate::labels::Labelled;
use crate::language::{Lang, texts};
use crate::naming::{node_name, state_name};
use crate::slides::{direction_word, in_words, joined};

/// "g=1, h=3, f=4", or only g where the search has no heuristic.
pub fn figures(node: &Node, options: &Options) -> String {
    if options.algorithm.uses_heuristic() {
        format!("g={}, h={}, f={}", figure(node.g), figure(node.h), figure(node.f))
    } else {
        format!("g={}", figure(node.g))
    }
}

pub fn fate_word(fate: Fate, options: &Options, lang: Lang) -> &'static str {
    match fate {
        Fate::Duplicate => lang.is_duplicate(),
        Fate::Improved => lang.is_improved(),
        Fate::Reopened => lang.is_reopened(),
        Fate::Copy => lang.is_copy(),
        Fate::Met => lang.is_met(),
        Fate::CutOff if is_climbing(options) => lang.is_no_better(),
        Fate::CutOff => lang.is_cut_off(),
        _ => lang.is_new(),
    }
}

pub fn move_letter(node: &Node, letters: Letters) -> String {
    node.direction.map(|direction| letters.turn(direction).letter().into()).unwrap_or_default()
}

/// "S4, S5 and S6".
pub fn listed(words: &[String], lang: Lang) -> String {
    match words {
        [others @ .., last] if !others.is_empty() => {
            lang.say(texts::LastOfList { others: others.join(lang.enumeration()), last })
        }
        _ => words.concat(),
    }
}

/// A vertex that is kept or cut off has its figure too, since a graph's tree is seldom all in sight.
fn told(node: &Node, fate: Fate, step: &Account, lang: Lang) -> String {
    let (name, options) = (node_name(node.name, &step.request, lang), step.options());
    if node.name.vertex.is_none() || !has_f(&options) || fate == Fate::Duplicate {
        return name;
    }
    lang.say(texts::Qualified { name, detail: figure(node.f) })
}

/// What became of some successors, each fate told once: "S4 and S5 join OPEN; a repeat of S0 is dropped".
fn fates(nodes: &[Node], step: &Account, lang: Lang) -> String {
    let is_climbing = is_climbing(&step.options());
    let clause = |fate: Fate| {
        let names =
            nodes.iter().filter(|it| it.fresh == Some(fate)).map(|it| told(it, fate, step, lang));
        let names: Vec<String> = names.collect();
        let (count, names) = (names.len(), listed(&names, lang));
        (count > 0).then(|| match fate {
            Fate::Duplicate => lang.say(texts::AreDuplicates { names, count }),
            Fate::Improved => lang.say(texts::AreImproved { names, count }),
            Fate::Reopened => lang.say(texts::AreReopened { names, count }),
            Fate::Copy => lang.say(texts::AreCopies { names, count }),
            Fate::Met => lang.are_met(names),
            Fate::CutOff if is_climbing => lang.say(texts::AreNoBetter { names, count }),
            Fate::CutOff => lang.say(texts::AreCutOff { names, count }),
            _ if step.iteration.is_some() => lang.are_pushed(names),
            _ => lang.say(texts::JoinOpen { names, count }),
        })
    };
    // A stack's step ends with the push.
    let mut order = Fate::ALL.to_vec();
    if step.iteration.is_some() {
        order.rotate_left(1);
    }
    let clauses: Vec<String> = order.into_iter().filter_map(clause).collect();
    if clauses.is_empty() { lang.no_children().into() } else { clauses.join(lang.semicolon()) }
}

/// Why this node, of all that were waiting.
fn reason(step: &Account, node: &Node, lang: Lang) -> String {
    let options = step.options();
    if let Some(reason) = because(node, &options, lang) {
        return reason;
    }
    let priority = Priority::of(&options);
    let key = priority.letter();
    let Some(tie) = step.tie else { return lang.because_lowest(key) };
    let rule = match (tie.rule, options.ties) {
        (Ties::Board, _) if node.name.vertex.is_some() && options.prefer == Prefer::Nothing => {
            lang.won_by_name()
        }
        _ if !options.is_usual() => lang.won_by_tie_rule(),
        (Ties::LowH, _) => lang.won_by_h(),
        (Ties::Oldest, _) => lang.won_as_oldest(),
        (_, Ties::LowH) if priority.has_g_and_h() => lang.won_by_h_and_age(),
        _ => lang.won_as_newest(),
    };
    lang.say(texts::BecauseTie { key, count: tie.among, rule })
}

fn beginning(step: &Account, lang: Lang) -> String {
    let (start, options) = (&step.roots[0], step.options());
    let name = node_name(start.name, &step.request, lang);
    match (&step.iteration, step.roots.len()) {
        (Some(it), _) => lang.say(texts::StackBegins { name, bound: figure(it.bound) }),
        (None, 1) => {
            lang.say(texts::SearchBegins { name, figures: Priority::of(&options).worked(start) })
        }
        (None, _) => {
            let goal = node_name(step.roots[1].name, &step.request, lang);
            lang.say(texts::BothSidesBegin { start: name, goal })
        }
    }
}

/// What happened in a step, and why, with nodes called by their names.
pub fn sentence(step: &Account, lang: Lang) -> String {
    let Some(node) = &step.expanded else { return beginning(step, lang) };
    let options = step.options();
    let mut sentence = lang.say(texts::StepTold {
        name: node_name(node.name, &step.request, lang),
        figures: Priority::of(&options).worked(node),
        reason: reason(step, node, lang),
        fates: fates(&step.children, step, lang),
    });
    sentence = with_side_effects(sentence, step, lang);
    if let Some(heuristic) = step.restart {
        sentence = lang.auto_begins_again(heuristic.label(lang)) + &sentence;
    }
    if let Some(iteration) = &step.iteration {
        if iteration.backtracks > 0 {
            sentence += &lang.backtracked(iteration.backtracks);
        }
        if !iteration.siblings.is_empty() {
            sentence += &lang.tried_on_the_way(fates(&iteration.siblings, step, lang));
        }
        sentence.extend(iteration.next_bound.map(|bound| lang.bound_rises(figure(bound))));
    }
    if is_climbing(&options) && !step.is_solved && step.children.iter().all(|it| it.h >= node.h) {
        sentence = lang.paragraph(&[&sentence, lang.local_minimum()]);
    }
    sentence.extend(step.is_solved.then(|| finish(step, lang)));
    sentence
}

/// The same for where no tree shows the names: only the expansion, by its board and its moves.
pub fn by_board(step: &Account, lang: Lang) -> String {
    let Some(node) = &step.expanded else { return beginning(step, lang) };
    let (options, letters) = (step.options(), step.request.method().letters());
    let child = |child: &Node| {
        let direction = child.direction.map(|it| direction_word(letters.turn(it), lang).into());
        let direction = direction.unwrap_or_else(|| state_name(&child.state, &step.request, lang));
        Some(lang.say(texts::Child { direction, fate: fate_word(child.fresh?, &options, lang) }))
    };
    let took = lang.say(texts::Took {
        board: state_name(&node.state, &step.request, lang),
        figures: figures(node, &options),
        reason: reason(step, node, lang),
        children: step.children.iter().filter_map(child).collect::<Vec<_>>().join(lang.comma()),
    });
    // What RBFS leaves on a node is told by that node's name.
    if step.side_effects.backed_up.is_some() { took } else { with_side_effects(took, step, lang) }
}

/// How the search reaches the goal. It is worded to follow another sentence.
fn finish(step: &Account, lang: Lang) -> String {
    let options = step.options();
    let goal = step.produced().find(|it| it.state == step.request.ends()[1]);
    match goal {
        _ if options.algorithm.descriptor().is_two_sided => lang.sides_meet().into(),
        Some(goal) if tests_children(&options) => {
            lang.goal_produced(node_name(goal.name, &step.request, lang))
        }
        _ if step.before_goal > 0 => lang.goal_comes_after(step.before_goal),
        _ => lang.goal_is_next().into(),
    }
}

/// What one line of the pseudocode did.
pub fn of_substep(step: &Account, substep: Substep, lang: Lang) -> String {
    let Some(node) = &step.expanded else { return beginning(step, lang) };
    let (options, side_effects) = (step.options(), step.side_effects);
    let name = node_name(node.name, &step.request, lang);
    let sentence = match substep {
        Substep::Raise => match step.iteration.as_ref().and_then(|it| it.next_bound) {
            Some(bound) => lang.bound_rises(figure(bound)),
            None => lang.begins_again_with(figure(side_effects.new_bound.unwrap_or_default())),
        },
        Substep::SkipCopies => lang.copies_skipped(side_effects.copies),
        Substep::SkipBeyond => lang.beyond_limit_skipped(side_effects.cut_off),
        Substep::Take => {
            let (figures, reason) = (Priority::of(&options).worked(node), reason(step, node, lang));
            lang.say(texts::SubstepTake { name, figures, reason })
        }
        Substep::Test => lang.substep_test(name),
        Substep::Close => lang.substep_close(name),
        Substep::Child(at) => step.produced().nth(at).map_or_else(String::new, |child| {
            let slide =
                child.parent().zip(child.direction).and_then(|(it, way)| Slide::new(&it, way));
            let by_state = || state_name(&child.state, &step.request, lang);
            lang.say(texts::SubstepChild {
                direction: slide.map_or_else(by_state, |it| in_words(&it, lang)),
                figures: Priority::of(&options).worked(child),
                fate: fates(&[*child], step, lang),
            })
        }),
        Substep::Backtrack => lang.substep_backtrack().into(),
        Substep::Release => match side_effects.backed_up {
            Some(it) => backed_up(it, &step.request, lang),
            None => lang.outside_the_beam(side_effects.dropped),
        },
        Substep::Finish => finish(step, lang),
    };
    sentence.trim_start().into()
}

/// For those who cannot see the tree: "S2 is 2 8 3, 1 0 4, 7 6 5."
pub fn spoken(node: &Node, lang: Lang) -> String {
    let Some(board) = node.state.board() else { return String::new() };
    let rows: Vec<String> =
        board.cells().chunks(board.size().cols()).map(|it| joined(it, " ")).collect();
    lang.say(texts::BoardSpoken { name: node.name, rows: rows.join(lang.comma()) })
}

/// Adds what happened before the expansion, and after it.
fn with_side_effects(sentence: String, step: &Account, lang: Lang) -> String {
    let (side_effects, request) = (step.side_effects, &step.request);
    let parts = [
        side_effects.new_bound.map(|bound| lang.begins_again_with(figure(bound))),
        (side_effects.copies > 0).then(|| lang.copies_skipped(side_effects.copies)),
        (side_effects.cut_off > 0).then(|| lang.beyond_limit_skipped(side_effects.cut_off)),
        Some(sentence),
        (side_effects.dropped > 0 && side_effects.backed_up.is_none())
            .then(|| lang.outside_the_beam(side_effects.dropped)),
        side_effects.backed_up.map(|it| backed_up(it, request, lang)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(lang.between_sentences())
}

fn backed_up((name, f): (Name, f64), request: &AnyRequest, lang: Lang) -> String {
    lang.say(texts::BackedUp { name: node_name(name, request, lang), f: figure(f) })
}
