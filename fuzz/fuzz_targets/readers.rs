//! No text makes a reader panic, and what is read is written and read back the same.
#![no_main]

use jiugong_core::letters::Letters;
use jiugong_core::link::Pairs;
use jiugong_core::read::feed::EntryFeed;
use jiugong_core::request::Request;
use jiugong_core::{moves, read};
use jiugong_words::Lang;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read::encoding::sniff(bytes);
    let text = String::from_utf8_lossy(bytes);
    match read::boards(&text, None) {
        Ok((board, _)) => assert_eq!(read::boards(&moves::grid(&board), None), Ok((board, None))),
        Err(refusal) => assert!(!jiugong_words::refusal::message(&refusal, Lang::Zh).is_empty()),
    }
    for cells in [9, 100] {
        let _ = read::moves::read(&text, Letters::Blank, cells);
    }
    EntryFeed::new(text.as_ref().into(), None).for_each(drop);
    let _ = read::count(&text);
    let mut sequence = read::sequence::Sequence::new(jiugong_core::solver::Size::THREE);
    let _ = text.lines().try_for_each(|line| sequence.push(line)).and_then(|()| sequence.finish());
    if let Ok(request) = Pairs::parse(&text).and_then(|pairs| Request::from_pairs(&pairs, &[])) {
        assert_eq!(Request::try_from(String::from(request)), Ok(request));
    }
});
