//! A step in words, and in pseudocode.

use jiugong_core::letters::Letters;
use jiugong_core::solver::{
    Descriptor, Duplicates, Evaluation, Fate, OpenKind, Options, Stop, Ties, Weight,
};
use jiugong_core::trace::account::Account;
use jiugong_core::trace::{Aside, Node, figure};

use crate::labels::Labelled;
use crate::language::{Lang, texts};
use crate::slides::direction_word;

/// "g=1, h=3, f=4", or only g where the search has no heuristic.
pub fn figures(node: &Node, options: &Options) -> String {
    if options.algorithm.uses_heuristic() {
        format!("g={}, h={}, f={}", node.g, figure(node.h), figure(node.f))
    } else {
        format!("g={}", node.g)
    }
}

pub fn fate_word(fate: Fate, lang: Lang) -> &'static str {
    match fate {
        Fate::Duplicate => lang.is_duplicate(),
        Fate::Improved => lang.is_improved(),
        Fate::Reopened => lang.is_reopened(),
        Fate::Copy => lang.is_copy(),
        Fate::Met => lang.is_met(),
        Fate::CutOff => lang.is_cut_off(),
        _ => lang.is_new(),
    }
}

pub fn move_letter(node: &Node, letters: Letters) -> String {
    node.direction.map(|direction| letters.turn(direction).letter().into()).unwrap_or_default()
}

/// What happened in a step, and why.
pub fn sentence(step: &Account, lang: Lang) -> String {
    let (options, letters) = (step.request.method().options(), step.request.method().letters());
    let Some(node) = &step.expanded else {
        let start = step.roots[0];
        return match (&step.iteration, step.roots.len()) {
            (Some(iteration), _) => {
                lang.say(texts::StackBegins { board: start.board, bound: figure(iteration.bound) })
            }
            (None, 1) => lang.say(texts::SearchBegins {
                board: start.board,
                figures: figures(&start, &options),
            }),
            (None, _) => lang.both_sides_begin().into(),
        };
    };
    let list = |nodes: &[Node]| {
        let child = |child: &Node| {
            let direction = direction_word(letters.turn(child.direction?), lang);
            let is_no_better = child.fresh == Some(Fate::CutOff)
                && options.algorithm.descriptor().open == OpenKind::Layers;
            let fate =
                if is_no_better { lang.is_no_better() } else { fate_word(child.fresh?, lang) };
            Some(lang.say(texts::Child { direction, fate }))
        };
        nodes.iter().filter_map(child).collect::<Vec<_>>().join(lang.comma())
    };
    let Descriptor { open, evaluation, .. } = *options.algorithm.descriptor();
    let is_climbing = open == OpenKind::Layers && !options.algorithm.uses_width();
    let reason = match (open, step.tie) {
        (OpenKind::Queue, _) => lang.because_oldest().into(),
        (OpenKind::Stack, _) => lang.because_newest().into(),
        (OpenKind::TwoQueues, _) if node.is_goal_side => lang.because_goal_side().into(),
        (OpenKind::TwoQueues, _) => lang.because_start_side().into(),
        (OpenKind::Path, _) => lang.because_top().into(),
        (OpenKind::Layers, _) if node.g == 0 => lang.because_start().into(),
        (OpenKind::Layers, _) if is_climbing => lang.because_best_neighbour().into(),
        (OpenKind::Layers, _) => lang.because_best_of_layer(options.width),
        (OpenKind::Siblings, _) => lang.because_best_sibling().into(),
        (_, None) => lang.because_lowest_f().into(),
        (_, Some(tie)) if !options.is_usual() => {
            lang.say(texts::BecauseTie { count: tie.among, rule: lang.won_by_tie_rule() })
        }
        (_, Some(tie)) => match (tie.rule, options.ties) {
            (Ties::LowH, _) => {
                lang.say(texts::BecauseTie { count: tie.among, rule: lang.won_by_h() })
            }
            (Ties::Oldest, _) => {
                lang.say(texts::BecauseTie { count: tie.among, rule: lang.won_as_oldest() })
            }
            (_, Ties::LowH) if !matches!(evaluation, Evaluation::G | Evaluation::H) => {
                lang.say(texts::BecauseTie { count: tie.among, rule: lang.won_by_h_and_age() })
            }
            _ => lang.say(texts::BecauseTie { count: tie.among, rule: lang.won_as_newest() }),
        },
    };
    let mut sentence = lang.say(texts::Took {
        board: node.board,
        figures: figures(node, &options),
        reason,
        children: list(&step.children),
    });
    sentence = with_aside(sentence, step.aside, open, lang);
    if let Some(heuristic) = step.restart {
        sentence = lang.auto_begins_again(heuristic.label(lang)) + &sentence;
    }
    if let Some(iteration) = &step.iteration {
        if iteration.backtracks > 0 {
            sentence += &lang.backtracked(iteration.backtracks);
        }
        if !iteration.siblings.is_empty() {
            sentence += &lang.tried_on_the_way(list(&iteration.siblings));
        }
        sentence.extend(iteration.next_bound.map(|bound| lang.bound_rises(figure(bound))));
    }
    if is_climbing && !step.is_solved && step.children.iter().all(|it| it.h >= node.h) {
        sentence = [&sentence, lang.local_minimum()].join(lang.between_sentences());
    }
    if step.is_solved {
        sentence += match open {
            OpenKind::TwoQueues => lang.sides_meet(),
            _ if step.iteration.is_some() || tests_on_generation(&options) => lang.goal_produced(),
            _ => lang.goal_is_next(),
        };
    }
    sentence
}

/// Adds what happened before the expansion, and after it.
fn with_aside(sentence: String, aside: Aside, open: OpenKind, lang: Lang) -> String {
    let parts = [
        aside.new_bound.map(|bound| lang.begins_again_with(figure(bound))),
        (aside.copies > 0).then(|| lang.copies_skipped(aside.copies)),
        (aside.cut_off > 0).then(|| lang.beyond_limit_skipped(aside.cut_off)),
        Some(sentence),
        (aside.dropped > 0 && open == OpenKind::Layers)
            .then(|| lang.outside_the_beam(aside.dropped)),
        aside.backed_up.map(|f| lang.backed_up(figure(f))),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(lang.between_sentences())
}

fn tests_on_generation(options: &Options) -> bool {
    options.stop_in_effect() != Stop::Usual
}

/// Which node leaves OPEN.
pub fn taking_rule(options: &Options, lang: Lang) -> &'static str {
    let Descriptor { open, evaluation, .. } = *options.algorithm.descriptor();
    match (open, evaluation) {
        (OpenKind::Queue, _) => lang.code_take_oldest(),
        (OpenKind::Stack | OpenKind::Path, _) => lang.code_take_newest(),
        (OpenKind::Layers, _) => lang.code_take_from_layer(),
        (OpenKind::Siblings, _) => lang.code_take_sibling(),
        (OpenKind::TwoQueues, _) => lang.code_take_in_turn(),
        (_, Evaluation::H) => lang.code_take_by_h(),
        (_, Evaluation::G) => lang.code_take_by_g(),
        (_, Evaluation::GPlusWeightedH) if options.weight != Weight::ONE => {
            lang.code_take_by_weighted_f()
        }
        _ => lang.code_take_by_f(),
    }
}

/// The algorithm's lines, each with its indent and whether it acted in this step.
pub fn pseudocode(step: &Account, lang: Lang) -> Vec<(usize, &'static str, bool)> {
    let options = step.request.method().options();
    let siblings = step.iteration.iter().flat_map(|iteration| &iteration.siblings);
    let had =
        |fate| step.children.iter().chain(siblings.clone()).any(|child| child.fresh == Some(fate));
    let (is_first, is_done) = (step.number == 0, step.is_solved);
    if let Some(iteration) = &step.iteration {
        let is_blind = !options.algorithm.uses_heuristic();
        return vec![
            (0, if is_blind { lang.code_first_limit() } else { lang.code_first_bound() }, is_first),
            (0, lang.code_top(), !is_first),
            (
                1,
                if is_blind { lang.code_at_limit() } else { lang.code_cut_off() },
                had(Fate::CutOff),
            ),
            (1, lang.code_child_is_goal(), is_done),
            (1, lang.code_push(), had(Fate::New)),
            (0, lang.code_backtrack(), iteration.backtracks > 0),
            (
                0,
                if is_blind { lang.code_raise_limit() } else { lang.code_raise_bound() },
                iteration.next_bound.is_some(),
            ),
        ];
    }
    let (open, aside) = (options.algorithm.descriptor().open, step.aside);
    if matches!(open, OpenKind::Layers | OpenKind::Siblings) {
        let (keeps, goes_on) = match open {
            OpenKind::Siblings => (lang.code_inherit(), lang.code_back_up()),
            _ if options.algorithm.uses_width() => (lang.code_gather(), lang.code_narrow()),
            _ => (lang.code_if_better(), lang.code_climb()),
        };
        return vec![
            (0, lang.code_begin(), is_first),
            (0, taking_rule(&options, lang), !is_first),
            (1, lang.code_node_is_goal(), is_done),
            (1, lang.code_expand(), !is_first),
            (2, keeps, had(Fate::New)),
            (1, goes_on, aside.dropped > 0),
        ];
    }
    let duplicates = options.duplicates_in_effect();
    let replaces = matches!(
        duplicates,
        Duplicates::Replace
            | Duplicates::ReplaceOpen
            | Duplicates::ReplaceKeep
            | Duplicates::ReplaceLast
    );
    let skips = matches!(
        duplicates,
        Duplicates::CheaperSkip | Duplicates::ClosedSkip | Duplicates::ClosedBoth
    );
    let has_limit = open == OpenKind::Path
        || options.algorithm.uses_depth_limit() && options.depth_limit.is_some();
    let (is_two_sided, tests_children) =
        (options.algorithm.descriptor().open == OpenKind::TwoQueues, tests_on_generation(&options));
    let lines = [
        Some((0, if is_two_sided { lang.code_begin_both() } else { lang.code_begin() }, is_first)),
        Some((0, taking_rule(&options, lang), !is_first)),
        (!is_two_sided && !tests_children).then_some((1, lang.code_node_is_goal(), is_done)),
        skips.then_some((1, lang.code_skip_copy(), aside.copies > 0)),
        has_limit.then_some((1, lang.code_skip_beyond(), aside.cut_off > 0)),
        Some((1, lang.code_expand(), !is_first)),
        is_two_sided.then_some((2, lang.code_meet(), is_done)),
        Some((2, lang.code_new(), had(Fate::New))),
        tests_children.then_some((3, lang.code_child_is_goal(), is_done)),
        (!replaces && duplicates != Duplicates::First).then_some((
            2,
            lang.code_copy(),
            had(Fate::Copy),
        )),
        replaces.then_some((2, lang.code_improve(), had(Fate::Improved) || had(Fate::Reopened))),
        (!duplicates.is_tree_search() && duplicates != Duplicates::ClosedSkip).then_some((
            2,
            lang.code_duplicate(),
            had(Fate::Duplicate),
        )),
        (open == OpenKind::Path).then_some((0, lang.code_begin_again(), aside.new_bound.is_some())),
    ];
    lines.into_iter().flatten().collect()
}
