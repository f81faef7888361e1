//! Which of a text's phrases are the path. Beside it there may be prose, a legend of the four
//! directions, the same path in other words, or another algorithm's.

use std::ops::Range;

use jiugong_solver::Puzzle;

use super::numbers::List;
use super::walk::{Walk, Written};
use crate::letters::Letters;
use crate::number::sort;
use crate::read::printed::Printed;
use crate::read::printed::phrases::{Gap, Phrase, Phrases};
use crate::refusal::Refusal;

pub struct Directions {
    pub walk: Walk,
    pub spans: Vec<Range<usize>>,
}

struct Reader<'a> {
    printed: &'a Printed,
    phrases: &'a Phrases,
    puzzle: &'a Puzzle,
    letters: Letters,
}

/// Phrases that continue one another.
struct Group<'a> {
    phrases: Vec<&'a Phrase>,
    /// What stands before it.
    gap: Gap,
}

/// Each list of directions, played. There is none if the text names directions only in passing.
pub fn read(
    printed: &Printed,
    phrases: &Phrases,
    puzzle: &Puzzle,
    letters: Letters,
) -> Result<Vec<Directions>, Refusal> {
    let reader = Reader { printed, phrases, puzzle, letters };
    let solves = |it: &Directions| it.walk.reaches(puzzle.goal());
    let all: Vec<&Phrase> = phrases.all.iter().collect();
    let sure: Vec<&Phrase> = phrases.all.iter().filter(|it| !it.is_prose).collect();
    let (Some(first), Some(last)) = (sure.first(), sure.last()) else {
        let has_words = Gap::of(printed.text(), 0..printed.text().len()).has_words;
        let path = (!all.is_empty()).then(|| reader.play(&all));
        let is_meant = |it: &Directions| {
            solves(it) || !has_words || all.len() > 2 && it.walk.illegal.is_none()
        };
        return Ok(path.into_iter().filter(is_meant).collect());
    };
    let lists = reader.choose(&sure)?;
    if lists.iter().any(solves) || sure.len() == all.len() {
        return Ok(lists);
    }
    // Prose between two moves may be a move. After the last, it may be "that's right".
    let inside = first.span.start..last.span.end;
    let with_prose: Vec<&Phrase> =
        all.into_iter().filter(|it| inside.contains(&it.span.start)).collect();
    let whole = reader.play(&with_prose);
    Ok(if solves(&whole) { vec![whole] } else { lists })
}

impl<'a> Reader<'a> {
    fn play(&self, phrases: &[&Phrase]) -> Directions {
        let Self { puzzle, letters, .. } = *self;
        let steps = phrases.iter().map(|phrase| phrase.steps.clone()).collect();
        Directions {
            walk: List { phrases: self.phrases, steps, puzzle, letters }.walk(),
            spans: phrases.iter().map(|phrase| phrase.span.clone()).collect(),
        }
    }

    fn choose(&self, phrases: &[&'a Phrase]) -> Result<Vec<Directions>, Refusal> {
        let mut groups = self.with_overruns_joined(self.groups(phrases));
        groups.retain(|group| !group.gap.names_the_key);
        if groups.is_empty() {
            return Err(Refusal::NoPath);
        }
        if groups.iter().any(|group| !self.is_legend(group)) {
            groups.retain(|group| !self.is_legend(group));
        }
        let whole: Vec<&Phrase> = groups.iter().flat_map(|it| it.phrases.iter().copied()).collect();
        let whole = self.play(&whole);
        let solves = |it: &Directions| it.walk.reaches(self.puzzle.goal());
        if groups.len() == 1 {
            return Ok(vec![whole]);
        }
        let mut lists: Vec<_> = groups.iter().map(|it| (it, self.play(&it.phrases))).collect();
        let solving = lists.iter().filter(|(_, list)| solves(list)).count();
        let has_label = lists.iter().any(|(group, _)| group.gap.names_the_path);
        if solving == 0 && (solves(&whole) || whole.walk.illegal.is_none() && !has_label) {
            return Ok(vec![whole]);
        }
        lists.retain(|(group, list)| {
            group.gap.names_the_path || group.gap.names_a_run || !has_label || solves(list)
        });
        Ok(lists.into_iter().map(|(_, list)| list).collect())
    }

    /// Words end a list that is written along a line. One that goes down the page has words between
    /// all its moves, so it ends only at the goal.
    fn groups(&self, phrases: &[&'a Phrase]) -> Vec<Group<'a>> {
        let mut groups: Vec<Group> = Vec::new();
        let (start, mut end) = (self.puzzle.start(), 0);
        let mut walk = Walk::new(start, []);
        for &phrase in phrases {
            let gap = Gap::of(self.printed.text(), end.min(phrase.span.start)..phrase.span.start);
            let goes_on = groups.last().and_then(|it| it.phrases.last()).is_some_and(|last| {
                let ends_legend =
                    phrase.is_list && groups.last().is_some_and(|it| self.is_legend(it));
                let is_along = last.is_list || phrase.is_list;
                let is_done = walk.reaches(self.puzzle.goal());
                let is_repeat = phrase.is_list && phrase.steps.len() == walk.length;
                !(ends_legend
                    || is_along && (gap.has_words || gap.has_label)
                    || is_done && (gap.has_words || is_repeat))
            });
            match groups.last_mut() {
                Some(group) if goes_on => group.phrases.push(phrase),
                _ => {
                    groups.push(Group { phrases: vec![phrase], gap });
                    walk = Walk::new(start, []);
                }
            }
            for step in &self.phrases.steps[phrase.steps.clone()] {
                walk.push(Written::Direction(step.whose.unwrap_or(self.letters).turn(step.named)));
            }
            end = phrase.span.end;
        }
        groups
    }

    /// Down the page, moves after the goal are too many, unless they are plainly another answer.
    fn with_overruns_joined(&self, groups: Vec<Group<'a>>) -> Vec<Group<'a>> {
        let mut joined: Vec<Group> = Vec::new();
        for group in groups {
            let is_own = group.gap.names_the_path || group.gap.names_a_run || self.solves(&group);
            match joined.last_mut() {
                Some(last) if !is_own && !last.phrases[0].is_list && !group.phrases[0].is_list => {
                    last.phrases.extend(group.phrases);
                }
                _ => joined.push(group),
            }
        }
        joined
    }

    fn solves(&self, group: &Group) -> bool {
        self.play(&group.phrases).walk.reaches(self.puzzle.goal())
    }

    /// Each direction once, as in "Order: UDLR".
    fn is_legend(&self, group: &Group) -> bool {
        let steps = group.phrases.iter().flat_map(|it| &self.phrases.steps[it.steps.clone()]);
        let mut named: Vec<usize> = steps.take(5).map(|step| step.named as usize).collect();
        sort(&mut named);
        let is_titled =
            group.gap.has_words && !group.gap.names_the_path && group.phrases[0].is_list;
        named == [0, 1, 2, 3] && is_titled && !self.solves(group)
    }
}
