//! A step of a program's log in words. A log gives no reasons, so none is told.

use jiugong_core::check::program::rule::{Breach, Fault, Scored};
use jiugong_core::number::figure;
use jiugong_core::reading::log::MOST_BOARDS;
use jiugong_core::solver::{Board, Options};
use jiugong_core::trace::Node;
use jiugong_core::trace::logged::Arrival;
use jiugong_core::trace::scene::{ProgramScene, Scene};

use super::narration::{figures, listed};
use crate::evaluation::Priority;
use crate::language::{Lang, texts};

/// What the program did in this step or, at its first fault, what is wrong with that.
pub fn sentence(scene: &Scene, program: &ProgramScene, lang: Lang) -> String {
    let (account, options) = (&scene.account, scene.options());
    let Some((node, arrival)) = account.expanded.zip(program.arrival) else {
        let start = &account.roots[0];
        let figures = Priority::of(&options).worked(start);
        return lang.say(texts::LogBegins { name: start.name, figures });
    };
    if let Some(fault) = scene.fault() {
        return what_is_wrong(fault, &node, program, &options, lang);
    }
    let name = node.name;
    let figures =
        if node.is_stray { lang.g_unknown().into() } else { Priority::of(&options).worked(&node) };
    let is_goal = node.state == scene.request.ends()[1] && !node.is_goal_side;
    let taking = match arrival {
        Arrival::FromNowhere => lang.log_expands_stray(name),
        Arrival::Again(step) => lang.say(texts::LogExpandsAgain { name, figures, step }),
        Arrival::NewRound => lang.say(texts::LogBeginsAgain { name, figures }),
        Arrival::FromOpen if is_goal => lang.say(texts::LogTakesGoal { name, figures }),
        Arrival::FromOpen => lang.say(texts::LogExpands { name, figures }),
    };
    let names: Vec<String> = account.children.iter().map(|it| it.name.to_string()).collect();
    if names.is_empty() {
        return taking;
    }
    lang.paragraph(&[taking, lang.log_leads_to(listed(&names, lang))])
}

fn what_is_wrong(
    Fault { step, breach, .. }: Fault,
    taken: &Node,
    program: &ProgramScene,
    options: &Options,
    lang: Lang,
) -> String {
    let name = taken.name;
    match (breach, program.arrival, program.due) {
        _ if step == 1 => lang.wrong_start(name),
        (Breach::PastTheGoal, ..) => lang.taken_past_the_goal(step),
        (_, Some(Arrival::FromNowhere), _) => lang.say(texts::WrongFromNowhere { step, name }),
        (Breach::NotOnOpen, Some(Arrival::Again(earlier)), _) => {
            lang.say(texts::WrongAgain { step, name, earlier })
        }
        (Breach::OutOfTurn, _, Some(due)) => lang.say(texts::WrongOutOfTurn {
            step,
            taken: name,
            taken_figures: Priority::of(options).worked(taken),
            due: due.name,
            due_figures: Priority::of(options).worked(&due),
        }),
        _ => lang.say(texts::WrongHere { step, name }),
    }
}

/// Of the whole log.
pub fn summary(scene: &Scene, program: &ProgramScene, lang: Lang) -> String {
    let count = program.entries;
    let mut sentences = vec![match program.fault {
        Some(Fault { step, .. }) => lang.say(texts::LogHasFault { step, count }),
        None => lang.log_has_no_fault(count),
    }];
    if count == MOST_BOARDS {
        sentences.push(lang.log_is_cut(count));
    }
    if scene.whole.is_recording {
        sentences.push(lang.say(texts::LogIsDrawnTo { step: scene.whole.last_step, count }));
    }
    lang.paragraph(&sentences)
}

/// One of the two boards that a wrong step is about.
pub struct Rival {
    pub board: Board,
    /// "Taken", or "Should be".
    pub label: &'static str,
    /// Empty, like the figures, if the tree has no node for it.
    pub name: String,
    pub figures: String,
}

/// At a program's first wrong step: the board that it took, and the one that was due if there is one.
/// Their figures are those in the tree.
pub fn rivals(scene: &Scene, lang: Lang) -> Option<(Rival, Option<Rival>)> {
    let (program, fault, options) = (scene.program.as_ref()?, scene.fault()?, scene.options());
    let rival = |label, Scored { board, .. }: Scored, node: Option<Node>| Rival {
        board,
        label,
        name: node.map(|node| node.name.to_string()).unwrap_or_default(),
        figures: match node {
            Some(node) if node.is_stray && options.algorithm.uses_heuristic() => {
                format!("{}{}h={}", lang.g_unknown(), lang.comma(), figure(node.h))
            }
            Some(node) if node.is_stray => lang.g_unknown().into(),
            Some(node) => figures(&node, &options),
            None => String::new(),
        },
    };
    let due = fault.due.map(|due| rival(lang.board_due(), due, program.due));
    Some((rival(lang.board_taken(), fault.taken, scene.account.expanded), due))
}
