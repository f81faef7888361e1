//! No text makes a reader panic, and what is read is written and read back the same.
#![no_main]

use jiugong_core::check::class::{Class, Layout};
use jiugong_core::check::output::{Examining, Kind};
use jiugong_core::class_table::Sheet;
use jiugong_core::formula::{self, FormulaText};
use jiugong_core::graph::editing::Edit;
use jiugong_core::graph::{Graph, GraphRequest};
use jiugong_core::homework::assignment::Assignment;
use jiugong_core::homework::marking::Marking;
use jiugong_core::link::Pairs;
use jiugong_core::read::feed::EntryFeed;
use jiugong_core::request::Request;
use jiugong_core::study::{Share, Study};
use jiugong_core::{moves, read};
use jiugong_words::Lang;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    match read::boards(&text, None) {
        Ok((board, _)) => assert_eq!(read::boards(&moves::grid(&board), None), Ok((board, None))),
        Err(refusal) => assert!(!jiugong_words::refusal::message(&refusal, Lang::Zh).is_empty()),
    }
    for start in ["123456708", "1,2/0,3", "1,2,3,4/5,6,7,8/9,10,0,11"] {
        let request = Request::read(start, None, Default::default()).unwrap();
        let _ = Layout::new(&Class::new(text.as_ref().into(), "", &request));
        if let Ok(mut examining) = Examining::new(request, &text, Kind::Log, &[]) {
            (0..3).for_each(|_| drop(examining.step(&|| 0.0)));
        }
    }
    Sheet::new(text.as_ref().into()).is_class();
    EntryFeed::new(text.as_ref().into()).for_each(drop);
    let _ = read::count(&text);
    let assignment =
        Assignment::read(&text).unwrap_or(Assignment { size: 3, ..Assignment::new(0) });
    if let Ok(mut marking) = Marking::new(&assignment, &[], text.as_ref().into(), Share::ALL) {
        while marking.step(&|| 0.0) == Ok(false) {}
    }
    if let Some(formula) = FormulaText::new(&text) {
        let [goal, board] = ["123456780", "867254301"].map(|it| it.parse().unwrap());
        match formula::evaluator(&formula, &goal, Default::default()).map(|it| it.of(&board)) {
            Ok(h) => assert!(h.ok().is_none_or(|h| (0.0..=formula::GREATEST.into()).contains(&h))),
            Err(refusal) => {
                assert!(!jiugong_words::refusal::message(&refusal, Lang::Zh).is_empty())
            }
        }
    }
    if let Ok(graph) = Graph::read_for_page(&text) {
        let written = graph.edited(Edit::Move(0, (0, 0)), "en").unwrap();
        assert!(Graph::read(&written).unwrap().edges().eq(graph.edges()), "{written}");
        let request = GraphRequest::between(graph, ["", ""], Default::default()).unwrap();
        request.search().observe(1000, &mut |_| {});
    }
    if let Ok(request) = Pairs::parse(&text).and_then(|pairs| Request::from_pairs(&pairs, &[])) {
        assert_eq!(Request::try_from(String::from(request)), Ok(request));
    }
});
