mod common;

use std::collections::BTreeSet;

use jiugong_app::page::View;
use jiugong_app::report::Msg;
use jiugong_app::{Effect, Lesson, compare};
use jiugong_words::document::{Block, as_text};
use jiugong_words::figure::pages;
use jiugong_words::report::{Part, Report};
use proptest::prelude::*;

use common::search::{NILSSON, any_near_request, watch};
use common::*;

fn send(driver: &mut Driver, msg: Msg) -> &Report {
    driver.send(jiugong_app::Msg::Lesson(Lesson::Report(msg))).lessons().report.report().unwrap()
}

fn text(link: &str, part: Part) -> String {
    as_text(&send(&mut watch(link), Msg::Open(true)).sections(Some(part)))
}

fn figures(report: &Report, part: Part) -> Vec<&jiugong_words::figure::Drawing> {
    let blocks = report.sections(Some(part)).into_iter().flat_map(|it| &it.blocks);
    blocks
        .filter_map(|it| if let Block::Figure(drawing, _) = it { Some(drawing) } else { None })
        .collect()
}

/// Each S and its digits.
fn names(text: &str) -> BTreeSet<&str> {
    let is_name = |word: &&str| word.strip_prefix('S').is_some_and(|it| it.parse::<u32>().is_ok());
    text.split(|it: char| !it.is_ascii_alphanumeric()).filter(is_name).collect()
}

#[test]
fn nilssons_example() {
    let mut driver = watch(&format!("{NILSSON}&lang=zh"));
    let report = send(&mut driver, Msg::Open(true));
    let all = as_text(&report.sections(None));
    for wanted in [
        "目标布局\t123804765",
        "空格的移动顺序\tLURD",
        "UULDR",
        "整棵搜索树共 14 个节点",
        "2\tS2\tS4(5) S5(5) S1(6) S3(6) S6(6)\tS0(4) S2(4)",
        "生成节点\t18",
        "https://example.org/a&b/#start=283164705",
    ] {
        assert!(all.contains(wanted), "{wanted} in {all}");
    }
    assert_eq!(
        Vec::from_iter(names(&figures(report, Part::Path)[0].shapes)),
        ["S0", "S11", "S12", "S2", "S5", "S9"]
    );
    assert!(report.sections(Some(Part::Chart)).is_empty());
    assert!(driver.reloaded().lessons().report.report().is_some());

    send(&mut driver, Msg::Save(Some(Part::Counts)));
    let Some(Effect::SaveDocument { name, json, .. }) = driver.effects.pop() else { panic!() };
    assert!(name == "counts.docx" && json.contains("生成节点") && !json.contains("UULDR"));
}

#[test]
fn it_has_the_chart_of_a_race_or_a_comparison_of_this_puzzle() {
    assert!(text(&format!("{NILSSON}&race=bfs,astar"), Part::Chart).contains("23% of what BFS"));
    let mut raced = watch(&format!("{NILSSON}&race=bfs,astar"));
    send(&mut raced, Msg::Open(true));
    raced.type_in(jiugong_app::setup::Field::Start, "283104765");
    for driver in [raced.reloaded(), raced] {
        let report = driver.lessons().report.report().unwrap();
        assert!(as_text(&report.sections(Some(Part::Chart))).contains("Both found 4 moves"));
    }

    let mut driver = Driver::open(&format!("{NILSSON}&view=compare"));
    driver.send(jiugong_app::Msg::Lesson(Lesson::Compare(compare::Msg::Run))).show(View::Search);
    assert_eq!(figures(send(&mut driver, Msg::Open(true)), Part::Chart).len(), 1);
    driver.type_in(jiugong_app::setup::Field::Start, "283104765");
    assert!(figures(driver.lessons().report.report().unwrap(), Part::Chart).is_empty());
}

#[test]
fn whatever_is_left_out_is_said() {
    let deep = "start=618402735&preset=columbia&algorithm=dfs";
    assert!(text(deep, Part::Path).contains("The first 120 of the 46,142 moves are drawn."));
    assert!(text(deep, Part::Path).contains("The first 2,000 moves are listed"));
    assert!(text(deep, Part::Tree).contains("too many to draw, so it is summarised"));
    assert!(text(deep, Part::Steps).contains("The search goes on after step 30."));
    let broad = "start=136502478&algorithm=bfs";
    assert!(text(broad, Part::Tree).contains("The whole tree has 500 nodes. It is split"));
    assert!(text(broad, Part::Steps).contains("A list shows its first 100 nodes"));
    assert!(text(broad, Part::Steps).contains("\t… S30\n"));
    let endless = "start=14,13,15,7/11,12,9,5/6,0,2,1/4,8,10,3&preset=korf&algorithm=bfs";
    assert!(text(endless, Part::Path).contains("The search is too long to record"));
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn every_figure_fits_a_page_and_every_name_is_drawn(request in any_near_request()) {
        let mut driver = watch(&String::from(request));
        let report = send(&mut driver, Msg::Open(true));
        let figures = figures(report, Part::Tree);
        prop_assert!(figures.iter().all(|it| it.width <= pages::WIDTH && it.height <= pages::HEIGHT));
        let drawn: String = figures.iter().map(|it| it.shapes.as_str()).collect();
        let [steps, said] = [Part::Steps, Part::Tree].map(|it| as_text(&report.sections(Some(it))));
        prop_assert!(names(&steps).is_subset(&names(&drawn)));
        let whole = format!("The whole tree has {} node", names(&drawn).len());
        prop_assert!(said.contains(&whole) || said.contains("summarised"), "{}", said);
    }
}
