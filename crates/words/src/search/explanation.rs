//! Why a board has the h that it has.

use jiugong_core::formula::Workings;
use jiugong_core::names::Named;
use jiugong_core::number::figure;
use jiugong_core::solver::{Board, Heuristic, MoveCost, TermKind};
use jiugong_core::trace::account::{Estimate, Term};

use super::narration::listed;
use crate::labels::Labelled;
use crate::language::{Lang, groups, texts};

const _: () = groups::HEURISTIC_RULE.must_have(Heuristic::NAMES);

pub struct Explanation {
    /// For each cell: what its tile costs by itself, or the letter of its group. Often empty.
    pub notes: Vec<String>,
    /// The tiles that cost more together than apart.
    pub marked: Vec<u8>,
    pub lines: Vec<String>,
}

impl Explanation {
    pub fn new(estimate: &Estimate, lang: Lang) -> Self {
        let Estimate { board, h, terms, distance, workings, .. } = estimate;
        let notes = vec![String::new(); board.cells().len()];
        let mut it = Self { notes, marked: Vec::new(), lines: Vec::new() };
        let Some(terms) = terms else {
            it.lines.push(lang.cannot_reach().into());
            return it;
        };
        match workings {
            Some(workings) => it.add_workings(workings, *h, lang),
            None => it.add_terms(terms, estimate, lang),
        }
        if let Some(distance) = *distance {
            it.lines.push(truth(distance, estimate, lang));
            it.lines.extend((*h > f64::from(distance)).then(|| lang.too_high().into()));
        }
        it
    }

    fn add_workings(&mut self, Workings { parts, cells }: &Workings, h: f64, lang: Lang) {
        self.lines
            .push(lang.say(texts::EstimateIs { heuristic: lang.your_formula(), h: figure(h) }));
        self.lines.extend(parts.iter().map(|(part, value)| format!("{part} = {}", figure(*value))));
        for (note, value) in self.notes.iter_mut().zip(cells).filter(|it| *it.1 != 0.0) {
            *note = figure(*value);
        }
    }

    fn add_terms(&mut self, terms: &[Term], estimate: &Estimate, lang: Lang) {
        let Estimate { heuristic, h, .. } = estimate;
        let of_tiles: u32 =
            terms.iter().filter(|it| it.kind == TermKind::Tile).map(|it| it.cost).sum();
        let others = terms.iter().filter(|it| it.kind != TermKind::Tile);
        let parts = (of_tiles > 0).then_some(of_tiles).into_iter().chain(others.map(|it| it.cost));
        let parts: Vec<String> = parts.map(|cost| cost.to_string()).collect();
        let sum = if parts.len() > 1 { parts.join(" + ") + " = " } else { String::new() };
        self.lines.extend([
            lang.say(texts::EstimateIs { heuristic: heuristic.label(lang), h: sum + &figure(*h) }),
            groups::HEURISTIC_RULE.label(heuristic.name(), lang).into(),
        ]);
        match (estimate.move_cost, heuristic) {
            (MoveCost::Unit, _) => {}
            (_, Heuristic::Exact) => self.lines.push(lang.table_holds_costs().into()),
            (_, Heuristic::Pattern) => self.lines.push(lang.tiles_add_their_cost().into()),
            _ => self.lines.push(lang.tiles_are_weighted().into()),
        }
        self.lines.extend((of_tiles > 0 && parts.len() > 1).then(|| lang.tiles_cost(of_tiles)));
        for (at, term) in terms.iter().enumerate() {
            let tables_before = terms[..at].iter().filter(|it| it.kind == TermKind::Table).count();
            let group = ('A'..='Z').nth(tables_before).unwrap_or('Z');
            self.add(term, group, estimate, lang);
        }
    }

    /// For a search that uses no heuristic.
    pub fn without_h(estimate: &Estimate, lang: Lang) -> Self {
        let Estimate { board, distance, .. } = estimate;
        let lines = distance.iter().map(|&it| truth(it, estimate, lang)).collect();
        Self { notes: vec![String::new(); board.cells().len()], marked: Vec::new(), lines }
    }

    fn add(&mut self, term: &Term, group: char, estimate: &Estimate, lang: Lang) {
        let Estimate { board, goal, .. } = estimate;
        let (tiles, cost) = (in_words(&term.tiles, lang), term.cost);
        let mut note = |note: &dyn Fn(u8) -> String| {
            term.tiles.iter().for_each(|&tile| self.notes[cell_of(board, tile)] = note(tile));
        };
        match term.kind {
            TermKind::Tile => note(&|_| cost.to_string()),
            TermKind::StraightLines => {
                let weight = |tile| f64::from(estimate.move_cost.of_tile(tile));
                note(&|tile| figure(weight(tile) * straight_line(board, goal, tile)));
                self.lines.push(lang.tiles_cost(figure(estimate.h)));
            }
            TermKind::Conflict => self.lines.push(lang.say(texts::ConflictCosts { tiles, cost })),
            TermKind::Cycle => self.lines.push(lang.say(texts::CycleCosts { tiles, cost })),
            TermKind::Sequence => {
                let centre = board.cells()[board.cells().len() / 2];
                let edge: Vec<u8> = term.tiles.iter().copied().filter(|&it| it != centre).collect();
                if !edge.is_empty() {
                    self.lines.push(lang.out_of_sequence(in_words(&edge, lang)));
                }
                self.lines.extend(term.tiles.contains(&centre).then(|| lang.in_the_centre(centre)));
                self.lines.push(lang.say(texts::SequenceCosts { score: cost / 3, cost }));
            }
            _ if estimate.heuristic == Heuristic::Exact => {}
            _ => {
                // With costs, the tiles' corners hold what they add, and the line names the group's tiles.
                if estimate.move_cost == MoveCost::Unit {
                    note(&|_| group.into());
                }
                self.lines.push(lang.say(texts::TableCosts { group, tiles, cost }));
            }
        }
        if matches!(term.kind, TermKind::Conflict | TermKind::Cycle | TermKind::Sequence) {
            self.marked.extend(&term.tiles);
        }
    }
}

fn truth(least: u32, estimate: &Estimate, lang: Lang) -> String {
    match estimate.move_cost {
        MoveCost::Unit => lang.true_distance(lang.moves(least)),
        _ => lang.true_cost(least),
    }
}

fn in_words(tiles: &[u8], lang: Lang) -> String {
    listed(&tiles.iter().map(u8::to_string).collect::<Vec<_>>(), lang)
}

fn cell_of(board: &Board, tile: u8) -> usize {
    board.cells().iter().position(|&it| it == tile).unwrap_or_default()
}

fn straight_line(board: &Board, goal: &Board, tile: u8) -> f64 {
    let [from, to] = [board, goal].map(|it| it.size().place(cell_of(it, tile)));
    ((from.0.abs_diff(to.0).pow(2) + from.1.abs_diff(to.1).pow(2)) as f64).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The compiler cannot ask for a new kind's sentence, since `TermKind` may grow.
    #[test]
    fn each_kind_of_term_has_a_sentence_of_its_own() {
        let sentence = |&kind: &TermKind| {
            let terms = Some(vec![Term { kind, tiles: vec![1, 2], cost: 1 }]);
            let (board, heuristic) = ("283164705".parse().unwrap(), Default::default());
            Explanation::new(
                &Estimate {
                    board,
                    goal: board,
                    heuristic,
                    move_cost: MoveCost::Unit,
                    h: 1.5,
                    terms,
                    workings: None,
                    distance: None,
                },
                Lang::En,
            )
            .lines
        };
        let sentences: std::collections::HashSet<_> = TermKind::ALL.iter().map(sentence).collect();
        assert_eq!(sentences.len(), TermKind::ALL.len());
    }
}
