//! A step in words, and in pseudocode.

use jiugong_solver::{Algorithm, Fate, GoalTest, Options, Ties};

use super::{Node, Step, Trace, f_text};
use crate::method::Letters;
use crate::names::Named;
use crate::text::Lang;
use crate::write::direction_word;

/// "g=1, h=3, f=4", or only g where the search has no heuristic.
pub fn figures(node: &Node, options: &Options) -> String {
    if options.algorithm.uses_heuristic() {
        format!("g={}, h={}, f={}", node.g, node.h, f_text(node, options))
    } else {
        format!("g={}", node.g)
    }
}

pub fn fate_word(fate: Fate, lang: Lang) -> &'static str {
    match fate {
        Fate::Duplicate => lang.is_duplicate(),
        Fate::Improved => lang.is_improved(),
        Fate::Reopened => lang.is_reopened(),
        Fate::Met => lang.is_met(),
        Fate::CutOff => lang.is_cut_off(),
        _ => lang.is_new(),
    }
}

pub fn move_letter(node: &Node, letters: Letters) -> String {
    node.direction.map(|direction| letters.turn(direction).letter().into()).unwrap_or_default()
}

/// What happened in a step, and why.
pub fn sentence(trace: &Trace, step: &Step, lang: Lang) -> String {
    let (options, letters) = (trace.options(), trace.request().method().letters());
    let Some(node) = &step.expanded else {
        let start = trace.node(step, step.open[0]);
        return match (&step.dive, step.open.len()) {
            (Some(dive), _) => lang.dive_begins(start.board, dive.bound),
            (None, 1) => lang.search_begins(start.board, figures(&start, &options)),
            (None, _) => lang.both_sides_begin().into(),
        };
    };
    let list = |nodes: &[Node]| {
        let child = |child: &Node| {
            let direction = direction_word(letters.turn(child.direction?), lang);
            Some(lang.child(direction, fate_word(child.fresh?, lang)))
        };
        nodes.iter().filter_map(child).collect::<Vec<_>>().join(lang.comma())
    };
    let reason = match (options.algorithm, step.tie) {
        (Algorithm::Bfs, _) => lang.because_oldest().into(),
        (Algorithm::Dfs, _) => lang.because_newest().into(),
        (Algorithm::Bidirectional, _) if node.is_goal_side => lang.because_goal_side().into(),
        (Algorithm::Bidirectional, _) => lang.because_start_side().into(),
        (Algorithm::IdaStar | Algorithm::Ids, _) => lang.because_top().into(),
        (_, None) => lang.because_lowest_f().into(),
        (_, Some(tie)) => match (tie.rule, options.ties) {
            (Ties::LowH, _) => lang.because_tie(tie.among, lang.won_by_h()),
            (Ties::Oldest, _) => lang.because_tie(tie.among, lang.won_as_oldest()),
            (_, Ties::LowH) if options.algorithm == Algorithm::AStar => {
                lang.because_tie(tie.among, lang.won_by_h_and_age())
            }
            _ => lang.because_tie(tie.among, lang.won_as_newest()),
        },
    };
    let mut sentence = lang.took(node.board, figures(node, &options), reason, list(&step.children));
    if let Some((_, heuristic)) = trace.restart().filter(|&(first, _)| first == step.number) {
        sentence = lang.auto_begins_again(heuristic.label(lang)) + &sentence;
    }
    if let Some(dive) = &step.dive {
        if dive.backtracks > 0 {
            sentence += &lang.backtracked(dive.backtracks);
        }
        if !dive.siblings.is_empty() {
            sentence += &lang.tried_on_the_way(list(&dive.siblings));
        }
        sentence.extend(dive.next_bound.map(|bound| lang.bound_rises(bound)));
    }
    if step.is_last && trace.outcome().path.is_some() {
        sentence += match options.algorithm {
            Algorithm::Bidirectional => lang.sides_meet(),
            _ if step.dive.is_some() || tests_on_generation(&options) => lang.goal_produced(),
            _ => lang.goal_is_next(),
        };
    }
    sentence
}

fn tests_on_generation(options: &Options) -> bool {
    options.algorithm.uses_goal_test() && options.goal_test == GoalTest::Generation
}

/// Which node leaves OPEN.
pub fn taking_rule(options: &Options, lang: Lang) -> &'static str {
    match options.algorithm {
        Algorithm::Bfs => lang.code_take_oldest(),
        Algorithm::Dfs => lang.code_take_newest(),
        Algorithm::Bidirectional => lang.code_take_in_turn(),
        Algorithm::Greedy => lang.code_take_by_h(),
        Algorithm::Ucs => lang.code_take_by_g(),
        _ if options.weight != jiugong_solver::Weight::ONE => lang.code_take_by_weighted_f(),
        _ => lang.code_take_by_f(),
    }
}

/// The algorithm's lines, each with its indent and whether it acted in this step.
pub fn pseudocode(trace: &Trace, step: &Step, lang: Lang) -> Vec<(usize, &'static str, bool)> {
    let options = trace.options();
    let siblings = step.dive.iter().flat_map(|dive| &dive.siblings);
    let had =
        |fate| step.children.iter().chain(siblings.clone()).any(|child| child.fresh == Some(fate));
    let (is_first, is_done) = (step.number == 0, step.is_last && trace.outcome().path.is_some());
    if let Some(dive) = &step.dive {
        let is_blind = options.algorithm == Algorithm::Ids;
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
            (0, lang.code_backtrack(), dive.backtracks > 0),
            (
                0,
                if is_blind { lang.code_raise_limit() } else { lang.code_raise_bound() },
                dive.next_bound.is_some(),
            ),
        ];
    }
    let (is_two_sided, tests_children) =
        (options.algorithm == Algorithm::Bidirectional, tests_on_generation(&options));
    let lines = [
        Some((0, if is_two_sided { lang.code_begin_both() } else { lang.code_begin() }, is_first)),
        Some((0, taking_rule(&options, lang), !is_first)),
        (!is_two_sided && !tests_children).then_some((1, lang.code_node_is_goal(), is_done)),
        Some((1, lang.code_expand(), !is_first)),
        is_two_sided.then_some((2, lang.code_meet(), is_done)),
        Some((2, lang.code_new(), had(Fate::New))),
        tests_children.then_some((3, lang.code_child_is_goal(), is_done)),
        options.algorithm.uses_ties().then_some((
            2,
            lang.code_improve(),
            had(Fate::Improved) || had(Fate::Reopened),
        )),
        Some((2, lang.code_duplicate(), had(Fate::Duplicate))),
    ];
    lines.into_iter().flatten().collect()
}
