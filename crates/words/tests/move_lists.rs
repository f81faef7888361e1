mod common;

use jiugong_core::letters::Letters;
use jiugong_core::moves::{self, Notation};
use jiugong_core::names::Named;
use jiugong_core::read;
use jiugong_core::solver::{Board, Direction, Size};
use jiugong_words::refusal::message;
use jiugong_words::{Lang, slides};
use proptest::prelude::*;
use proptest::sample::select;

use common::*;

/// The blank's letters, with `!` for an illegal move, or the message.
fn reading(start: Board, text: &str, letters: Letters) -> String {
    let play = |board: &mut Board, written: read::moves::Written| {
        let Some(direction) = written.on(board) else { return Some('!') };
        *board = board.after(direction)?;
        Some(direction.letter())
    };
    match read::moves::read(text, letters, start.size().cells()) {
        Ok(list) => list.into_iter().scan(start, play).collect(),
        Err(refusal) => message(&refusal, Lang::En),
    }
}

#[test]
fn notations() {
    let start = board("283164705");
    for text in [
        "uuldr",
        "U2LDR",
        "U U L D R\n",
        "path_to_goal: ['Up', 'Up', 'Left', 'Down', 'Right']",
        "UpUpLeftDownRight",
        "U -> U -> L -> D -> R",
        "上→上→左→下→右",
        "↑↑←↓→",
        "向上，向上，向左，向下，向右。",
        "6 8 2 1 8",
        "68218",
        "6 → 8 → 2 → 1 → 8",
        "6↓ 8↓ 2→ 1↑ 8←",
        "1. up\n2. up\n3. left\n4. down\n5. right",
        "Step 1: U Step 2: U Step 3: L Step 4: D Step 5: R",
        "The tiles move: DDRUL",
    ] {
        assert_eq!(reading(start, text, Letters::Blank), "UULDR", "{text}");
    }
    assert_eq!(reading(start, "D2RUL", Letters::Tile), "UULDR");
    assert_eq!(reading(start, " ", Letters::Blank), "");
}

#[test]
fn mistakes_are_not_passed_over() {
    let read = |text| reading(board("283164705"), text, Letters::Blank);
    assert_eq!((read("D"), read("3"), read("6↑")), ("!".into(), "!".into(), "!".into()));
    assert!(read("U U north").starts_with("“north”, at move 3,"));
    for text in ["UUXL", "U99999999999999999999", "U 2", "U0", "6 9"] {
        assert!(read(text).contains("cannot be read as a move"), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_list_reads_back(
        (rows, cols) in (2..=10usize, 2..=10usize),
        mut moves in prop::collection::vec(select(&Direction::ALL[..]), 0..60),
        letters in select(&[Letters::Blank, Letters::Tile][..]),
    ) {
        let start = Board::ordered(Size::new(rows, cols).unwrap());
        let mut board = start;
        moves.retain(|&direction| board.after(direction).map(|next| board = next).is_some());
        let lists = Lang::all().map(|lang| slides::list(&start, &moves, lang));
        for text in Notation::all().map(|notation| notation.write(&start, &moves, letters)).chain(lists) {
            prop_assert_eq!(reading(start, &text, letters), moves::letters(&moves, Letters::Blank), "{}", text);
        }
    }

    #[test]
    fn any_text_gives_a_bounded_list_or_a_message(text in "([0-9]{1,3}|[UDLRx ,:.)→↑上]|tile|blank|\\PC){0,30}") {
        if let Ok(list) = read::moves::read(&text, Letters::Blank, 9) {
            prop_assert!(list.len() <= 9 * text.len());
        }
    }
}
