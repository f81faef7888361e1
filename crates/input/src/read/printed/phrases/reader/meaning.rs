//! When a token that looks like a move is none, and the other way round.

use super::Reader;
use crate::read::printed::TAKEN;
use crate::read::printed::tokens::{Kind, Token, tokens};

impl Reader {
    /// What a token is in its place. `d = 5`, `left: 3` and `U = up` name no move.
    pub(super) fn meaning(&self, token: &Token, next: &Token, then: &Token) -> Kind {
        let is_defined = |token: &Token| token.text.len() == 1 && then.text.len() > 1;
        match (token.kind, next.kind, then.kind) {
            (Kind::Moves, Kind::Colon, Kind::Number(_) | Kind::Figure) => Kind::Word,
            (Kind::Moves, Kind::Colon, Kind::Moves | Kind::Word) if is_defined(token) => Kind::Word,
            (Kind::Moves, ..) if self.is_defining => Kind::Word,
            // "5 moves left", "tiles left to place".
            (Kind::Moves, ..)
                if self.has_amount
                    && token.text.eq_ignore_ascii_case("left")
                    && next.kind != Kind::Moves =>
            {
                Kind::Word
            }
            (Kind::Moves, ..)
                if is_name(token.text) && self.has_words && self.context != Some(Kind::Colon) =>
            {
                Kind::Word
            }
            (Kind::Repeat(_), ..) if self.context == Some(Kind::Ordinal) => Kind::Filler,
            (Kind::Repeat(_), Kind::Moves | Kind::Verb | Kind::Times, _)
            | (Kind::Repeat(_), Kind::Unit, Kind::Moves) => token.kind,
            (Kind::Repeat(_), ..) if !self.is_open => Kind::Word,
            // "Up, Down, Left or Right" is one list.
            (Kind::Word, Kind::Moves, _)
                if ["or", "或"].contains(&token.text)
                    && self.open_steps() == 3
                    && next.directions().count() == 1 =>
            {
                Kind::Filler
            }
            (Kind::RightArrow, ..) if self.arrows_move => Kind::Moves,
            (kind, ..) => kind,
        }
    }
}

/// Whether `→` is a move here, as in `6→ 8→`, and not a separator, as in `U → L` and `6 → 8`.
pub(super) fn arrows_move(text: &str) -> bool {
    let is_alone = |line: &str| {
        let mut kinds = tokens(line, 0..line.len()).map(|token| token.kind);
        line.trim_end_matches(|it: char| it.is_ascii() && !it.is_ascii_alphanumeric())
            .ends_with('→')
            && !line.contains(TAKEN)
            && kinds.all(|kind| kind != Kind::Moves)
    };
    // `↓` may only lead from one board to the next, so it proves nothing alone.
    text.contains(['↑', '←'])
        || text.contains('→') && text.lines().any(|line| is_alone(line) || line.contains('↓'))
}

/// Two directions' letters that are likelier a person's name or title: "Dr", "Lu".
pub(super) fn is_name(word: &str) -> bool {
    word.len() == 2
        && word != "Up"
        && word.starts_with(char::is_uppercase)
        && word.ends_with(char::is_lowercase)
}
