//! Why a board has the h that it has.

use jiugong_core::solver::TermKind;
use jiugong_core::trace::account::Estimate;
use jiugong_core::trace::figure;

use crate::labels::Labelled;
use crate::language::{Lang, texts};

pub struct Explanation {
    /// What the tile in each cell costs by itself.
    pub costs: Vec<u32>,
    /// The tiles that cost more together than apart.
    pub marked: Vec<u8>,
    pub lines: Vec<String>,
}

impl Explanation {
    pub fn new(Estimate { board, heuristic, h, terms, distance }: &Estimate, lang: Lang) -> Self {
        let mut it =
            Self { costs: vec![0; board.cells().len()], marked: Vec::new(), lines: Vec::new() };
        let Some(terms) = terms else {
            it.lines.push(lang.cannot_reach().into());
            return it;
        };
        it.lines
            .push(lang.say(texts::EstimateIs { heuristic: heuristic.label(lang), h: figure(*h) }));
        for term in terms {
            let tiles = term.tiles.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
            match term.kind {
                TermKind::Tile => {
                    let cell = board.cells().iter().position(|&tile| tile == term.tiles[0]);
                    it.costs[cell.unwrap_or_default()] = term.cost;
                }
                TermKind::Conflict => {
                    it.lines.push(lang.say(texts::ConflictCosts { tiles, cost: term.cost }))
                }
                TermKind::Sequence => {
                    it.lines.push(lang.say(texts::SequenceCosts { tiles, cost: term.cost }))
                }
                TermKind::StraightLines => {
                    it.lines.push(lang.say(texts::LinesCost { tiles, cost: figure(*h) }))
                }
                TermKind::Cycle => {
                    it.lines.push(lang.say(texts::CycleCosts { tiles, cost: term.cost }))
                }
                _ => it.lines.push(lang.say(texts::TableCosts { tiles, cost: term.cost })),
            }
            if !matches!(term.kind, TermKind::Tile | TermKind::Table) {
                it.marked.extend(&term.tiles);
            }
        }
        let of_tiles: u32 = it.costs.iter().sum();
        if of_tiles > 0 {
            it.lines.insert(1, lang.tiles_cost(of_tiles));
        }
        if let Some(distance) = *distance {
            it.lines.push(lang.true_distance(lang.moves(distance)));
            it.lines.extend((*h > f64::from(distance)).then(|| lang.too_high().into()));
        }
        it
    }
}

#[cfg(test)]
mod tests {
    use jiugong_core::trace::account::Term;

    use super::*;

    /// The compiler cannot ask for a new kind's sentence, since `TermKind` may grow.
    #[test]
    fn each_kind_of_term_has_a_sentence_of_its_own() {
        let sentence = |&kind: &TermKind| {
            let terms = Some(vec![Term { kind, tiles: vec![1, 2], cost: 1 }]);
            let (board, heuristic) = ("283164705".parse().unwrap(), Default::default());
            Explanation::new(
                &Estimate { board, heuristic, h: 1.0, terms, distance: None },
                Lang::En,
            )
            .lines
        };
        let sentences: std::collections::HashSet<_> = TermKind::ALL.iter().map(sentence).collect();
        assert_eq!(sentences.len(), TermKind::ALL.len());
    }
}
