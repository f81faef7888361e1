//! No text makes a reader panic, and what is read is written and read back the same.
#![no_main]

use jiugong_lab::link::Pairs;
use jiugong_lab::method::Letters;
use jiugong_lab::read::feed::EntryFeed;
use jiugong_lab::request::Request;
use jiugong_lab::text::Lang;
use jiugong_lab::{read, write};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read::encoding::sniff(bytes);
    let text = String::from_utf8_lossy(bytes);
    match read::boards(&text, None) {
        Ok((board, _)) => assert_eq!(read::boards(&write::grid(&board), None), Ok((board, None))),
        Err(problem) => assert!(!problem.message(Lang::Zh).is_empty()),
    }
    for cells in [9, 100] {
        let _ = read::moves::read(&text, Letters::Blank, cells);
    }
    EntryFeed::new(text.as_ref().into(), None).for_each(drop);
    let _ = read::count(&text);
    let mut sequence = read::sequence::Sequence::new(jiugong_lab::solver::Size::THREE);
    let _ = text.lines().try_for_each(|line| sequence.push(line)).and_then(|()| sequence.finish());
    if let Ok(request) = Pairs::parse(&text).and_then(|pairs| Request::from_pairs(&pairs, &[])) {
        assert_eq!(Request::try_from(String::from(request)), Ok(request));
    }
});
