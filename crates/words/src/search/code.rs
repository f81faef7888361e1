//! Each algorithm's pseudocode, and the line that does each part of a step.

use jiugong_core::solver::{Descriptor, Duplicates, Fate, Options};
use jiugong_core::trace::account::Account;
use jiugong_core::trace::substep::{Substep, tests_children};

use super::wording::Wording;
use crate::language::Lang;

pub struct Line {
    pub indent: usize,
    pub text: &'static str,
    /// It acted in this step, or in the one substep that is shown.
    pub is_lit: bool,
}

/// The part of a step that a line of pseudocode does.
#[derive(Clone, Copy, PartialEq)]
enum Action {
    Begin,
    Does(Substep),
    Child(Fate),
}

use Action::{Begin, Child, Does};

/// A line's indent, its text and what it does.
type Source = (usize, &'static str, &'static [Action]);

const GOAL_TEST: &[Action] = &[Does(Substep::Test), Does(Substep::Finish)];

/// Which node leaves OPEN.
pub fn taking_rule(options: &Options, lang: Lang) -> &'static str {
    Wording::of(options, lang).takes
}

fn of_path(options: &Options, lang: Lang) -> Vec<Source> {
    let [first, cut, raise] = if options.algorithm.uses_heuristic() {
        [lang.code_first_bound(), lang.code_cut_off(), lang.code_raise_bound()]
    } else {
        [lang.code_first_limit(), lang.code_at_limit(), lang.code_raise_limit()]
    };
    vec![
        (0, first, &[Begin]),
        (0, lang.code_top(), &[Does(Substep::Take)]),
        (1, cut, &[Child(Fate::CutOff)]),
        (1, lang.code_child_is_goal(), GOAL_TEST),
        (1, lang.code_push(), &[Child(Fate::New)]),
        (0, lang.code_backtrack(), &[Does(Substep::Backtrack)]),
        (0, raise, &[Does(Substep::Raise)]),
    ]
}

/// Hill climbing, beam search and RBFS.
fn of_forgetful(options: &Options, [keeps, goes_on]: [&'static str; 2], lang: Lang) -> Vec<Source> {
    const ANY_CHILD: &[Action] =
        &[Child(Fate::New), Child(Fate::Duplicate), Child(Fate::CutOff), Child(Fate::Copy)];
    vec![
        (0, lang.code_begin(), &[Begin]),
        (0, taking_rule(options, lang), &[Does(Substep::Take)]),
        (1, lang.code_node_is_goal(), GOAL_TEST),
        (1, lang.code_expand(), &[Does(Substep::Close)]),
        (2, keeps, ANY_CHILD),
        (1, goes_on, &[Does(Substep::Release)]),
    ]
}

fn of_open_and_closed(options: &Options, lang: Lang) -> Vec<Source> {
    use Duplicates as D;
    let duplicates = options.duplicates_in_effect();
    let replaces =
        matches!(duplicates, D::Replace | D::ReplaceOpen | D::ReplaceKeep | D::ReplaceLast);
    let skips = matches!(duplicates, D::CheaperSkip | D::ClosedSkip | D::ClosedBoth);
    let drops = !duplicates.is_tree_search() && duplicates != D::ClosedSkip;
    let Descriptor { is_two_sided, deepens, .. } = *options.algorithm.descriptor();
    let has_limit = deepens || options.depth_limit_in_effect().is_some();
    let begin = if is_two_sided { lang.code_begin_both() } else { lang.code_begin() };
    let lines: [(bool, Source); 13] = [
        (true, (0, begin, &[Begin])),
        (true, (0, taking_rule(options, lang), &[Does(Substep::Take)])),
        (!tests_children(options), (1, lang.code_node_is_goal(), GOAL_TEST)),
        (skips, (1, lang.code_skip_copy(), &[Does(Substep::SkipCopies)])),
        (has_limit, (1, lang.code_skip_beyond(), &[Does(Substep::SkipBeyond)])),
        (true, (1, lang.code_expand(), &[Does(Substep::Close)])),
        (is_two_sided, (2, lang.code_meet(), &[Child(Fate::Met), Does(Substep::Finish)])),
        (true, (2, lang.code_new(), &[Child(Fate::New)])),
        (tests_children(options) && !is_two_sided, (3, lang.code_child_is_goal(), GOAL_TEST)),
        (!replaces && duplicates != D::First, (2, lang.code_copy(), &[Child(Fate::Copy)])),
        (replaces, (2, lang.code_improve(), &[Child(Fate::Improved), Child(Fate::Reopened)])),
        (drops, (2, lang.code_duplicate(), &[Child(Fate::Duplicate)])),
        (deepens, (0, lang.code_begin_again(), &[Does(Substep::Raise)])),
    ];
    lines.into_iter().filter_map(|(is_used, line)| is_used.then_some(line)).collect()
}

/// With `substep`, only the line that does that part of the step is lit.
pub fn pseudocode(step: &Account, substep: Option<usize>, lang: Lang) -> Vec<Line> {
    let options = step.options();
    let lines = match Wording::of(&options, lang).keeps_and_goes_on {
        Some(lines) => of_forgetful(&options, lines, lang),
        None if options.keeps_only_a_path() => of_path(&options, lang),
        None => of_open_and_closed(&options, lang),
    };
    let action = |substep: &Substep| match *substep {
        Substep::Child(at) => {
            Child(step.produced().nth(at).and_then(|it| it.fresh).unwrap_or(Fate::New))
        }
        substep => Does(substep),
    };
    let done: Vec<Action> = match substep.and_then(|at| step.substeps.get(at)) {
        Some(substep) => vec![action(substep)],
        None if step.substeps.is_empty() => vec![Begin],
        // A test that fails changes nothing.
        None => {
            step.substeps.iter().filter(|&&substep| substep != Substep::Test).map(action).collect()
        }
    };
    let line = |(indent, text, actions): Source| Line {
        indent,
        text,
        is_lit: actions.iter().any(|it| done.contains(it)),
    };
    lines.into_iter().map(line).collect()
}
