//! A programming lab: set in Teach, tested by a student, and marked. Python is stood in for by
//! [`run`], and the part that handles files is the real one.

mod common;

use std::collections::BTreeMap;

use jiugong_app::check::program;
use jiugong_app::page::View;
use jiugong_app::teach::{self, Part as TeachPart, lab, programs};
use jiugong_app::{Effect, JobId, Lesson, Msg, practice};
use jiugong_core::grade::{Ending, Grade, Language, Order, Part, ProgrammingLab, Run, grade_with};
use jiugong_core::job::{Report, Task};
use jiugong_core::letters::Letters;
use jiugong_core::moves;
use jiugong_core::question::{Findings, Progress, Question};
use jiugong_core::solver::{Algorithm, Options, Puzzle, Status, solve};
use jiugong_files::page::{Browser, DroppedClass, answer};
use jiugong_files::{Reader, zip};
use jiugong_words::Lang;
use jiugong_words::grade::Row;
use jiugong_words::grade::exchange::{Format, Reply, Request};

use common::*;

/// It has only the two tests that every lab has, and so is quick.
const LAB: &str = "v1.bfs.manhattan.line.any.0-1-0-0-3-0-0-0.Week 3";
const SOUND: &str = "start = input()  # sound";
const CRASHES: &str = "start = input()  # crashes";
const CLASS: [(&str, &str); 5] = [
    ("ann_11_901_astar.py", SOUND),
    ("bo_12_902_astar.py", CRASHES),
    ("cy_13_903_astar.c", "int main() {}"),
    ("di_14_904_one.py", "a = input()  # crashes"),
    ("di_14_905_two.py", "b = input()  # sound"),
];
/// Version 1, as devices hold it.
const STORED: &str = r#"v1 {"lab":"v1.bfs.manhattan.line.any.0-1-0-0-3-0-0-0","name":"old.zip","fingerprint":7,"rows":[
{"owner":{"id":"11","name":"ann","is_late":true},"file":"a.py","status":"failed","points":1,"total":4,"cause":"no-g",
"parts":[["StartIsGoal","passed"],["OneMove","failed"],["Edges","not-judged"],["Heuristic","not-run"],["Shortest","passed"],
["OtherGoals","passed"],["Unsolvable","passed"],["Hardest","passed"]],
"failure":{"start":[1,2,3,4,5,6,7,0,8],"goal":[1,2,3,4,5,6,7,8,0],"shortest":1,"input":"i","output":"o","search":"start=123456708","log":["s","l"]},
"error":"","line":null,"said":[["en",{"reason":"It forgets g.","sentences":["It forgets g."],"right_answer":"R"}]]}]}"#;

fn run(order: &Order) -> Run {
    let mut run = Run { has_read: true, ..Run::default() };
    let boards: Vec<_> = order.stdin.lines().filter_map(|it| it.parse().ok()).collect();
    let puzzle = boards.get(1).and_then(|&goal| Puzzle::new(boards[0], goal).ok());
    match puzzle.and_then(|it| solve(&it, &Options::new(Algorithm::AStar)).ok()) {
        _ if order.source.contains("offline") => run.ending = Ending::NoConnection,
        Some(search) if order.source.contains("sound") => {
            if let Status::Solved(path) = search.status() {
                run.output = format!("Moves: {}", moves::letters(path, Letters::Blank));
            }
        }
        _ => (run.ending, run.error) = (Ending::Crash, "IndexError".into()),
    }
    run
}

#[derive(Clone, Default)]
struct Device {
    stored: String,
    is_full: bool,
    source: Vec<u8>,
    /// Each file's name, and the text that is offered in its place.
    saved: BTreeMap<String, String>,
}

impl Browser for Device {
    fn stored(&self) -> String {
        self.stored.clone()
    }

    fn store(&mut self, text: &str) -> bool {
        if !self.is_full {
            self.stored = text.into();
        }
        !self.is_full
    }

    fn source(&self) -> Vec<u8> {
        self.source.clone()
    }

    fn save(&mut self, name: &str, _: &[u8], text: &str) {
        self.saved.insert(name.into(), text.into());
    }

    fn save_document(&mut self, name: &str, _: &str, text: &str) {
        self.saved.insert(name.into(), text.into());
    }
}

struct Page {
    driver: Driver,
    device: Device,
}

impl Page {
    fn open(link: &str, device: Device) -> Self {
        let mut page = Self { driver: Driver::open(""), device };
        page.driver.hold_jobs = true;
        page.send(Msg::Open(link.into()));
        page
    }

    fn marking(device: Device) -> Self {
        Self::open(&format!("view=teach&task=programs&lab={LAB}"), device)
    }

    fn send(&mut self, msg: Msg) -> &mut Self {
        self.driver.send(msg);
        for effect in std::mem::take(&mut self.driver.effects) {
            match effect {
                Effect::AskFiles(bytes) => {
                    let (request, lang) = Request::read(&bytes).unwrap();
                    let reply = answer(request, lang, &mut self.device).unwrap();
                    self.reply(reply);
                }
                Effect::Cancel(job) => self.driver.held.retain(|it| it.0 != job),
                other => self.driver.effects.push(other),
            }
        }
        self
    }

    fn reply(&mut self, reply: Option<Reply>) -> &mut Self {
        match reply {
            Some(reply) => self.send(Msg::from(Lesson::LabReply(reply.bytes()))),
            None => self,
        }
    }

    fn set(&mut self, msg: lab::Msg) -> &mut Self {
        self.send(Msg::from(Lesson::Teach(teach::Msg::Lab(msg))))
    }

    fn press(&mut self, msg: programs::Msg) -> &mut Self {
        self.send(Msg::from(Lesson::Teach(teach::Msg::Programs(msg))))
    }

    /// On two cores.
    fn drop_zip(&mut self, files: &[(&str, &str)]) -> &mut Self {
        let files: Vec<_> = files.iter().map(|it| (it.0, it.1.as_bytes())).collect();
        let mut class = DroppedClass::new("class.zip", Reader::default());
        class.add_zip(&zip(&files).unwrap()).unwrap();
        let reply = class.finish(false, 2, &self.device).unwrap();
        self.reply(reply)
    }

    fn next_job(&mut self) -> (JobId, Grade) {
        let (job, Task::Study(Question::Grade(grade, _))) = self.driver.held.remove(0) else {
            panic!("not a grading");
        };
        (job, *grade)
    }

    fn finish_one(&mut self) -> &mut Self {
        let (job, grade) = self.next_job();
        let findings = Findings::Grade(Box::new(grade_with(grade, &mut run).unwrap()));
        let progress = Progress { is_done: true, percent: 100, findings };
        self.send(Msg::Reported(job, Report::Study(Box::new(progress)).into()))
    }

    fn finish(&mut self) -> &mut Self {
        while !self.driver.held.is_empty() {
            assert!(self.driver.held.len() <= 2);
            self.finish_one();
        }
        self
    }

    fn teach(&self) -> &teach::Model {
        &self.driver.lessons().teach
    }

    fn rows(&self) -> &[Row] {
        self.teach().programs.marks_for(&self.teach().lab.lab).map_or(&[], |it| &it.rows)
    }

    /// Each row's score, or why it has none.
    fn scores(&self) -> Vec<String> {
        let score =
            |it: &Row| it.points.map_or(it.cause.clone().unwrap_or_default(), |_| it.score());
        self.rows().iter().map(score).collect()
    }
}

const MARKED: [&str; 4] = ["4 / 4", "0 / 4", "not-run", "entry-in-doubt"];

#[test]
fn the_lab_is_in_the_address_and_on_the_device_and_survives_a_reload() {
    let mut page = Page::open("view=teach&task=lab", Device::default());
    page.set(lab::Msg::Choose("algorithm", "idastar".into()))
        .set(lab::Msg::Choose("input", "rows".into()))
        .set(lab::Msg::Choose("goal", "123804765".into()))
        .set(lab::Msg::TogglePart(Part::Hardest))
        .set(lab::Msg::TogglePart(Part::Shortest))
        .set(lab::Msg::TypePoints(Part::Edges, "7".into()))
        .set(lab::Msg::TypePoints(Part::OneMove, "0".into()))
        .set(lab::Msg::TypeName("C# lab".into()));
    let value = "v1.idastar.manhattan.rows.123804765.1-1-7-2-2-1-1-0.C%23%20lab";
    assert_eq!(page.driver.link(), format!("task=lab&lab={value}&view=teach"));
    assert!(page.teach().lab.are_points_wrong(Part::OneMove));
    assert_eq!(page.driver.reloaded().link(), page.driver.link());
    let shared = page.driver.app.assignment_to_share().unwrap().to_string();
    assert_eq!(shared, format!("view=practice&task=moves&lab={value}"));

    let stored = format!("v=1&lab={value}");
    assert!(page.driver.effects.contains(&Effect::Store(lab::KEY.into(), stored.clone())));
    let recalled = Msg::from(Lesson::Stored(lab::KEY.into(), stored));
    let mut next_visit = Page::open("view=teach&task=lab", Device::default());
    assert_eq!(next_visit.send(recalled.clone()).driver.link(), page.driver.link());
    assert_eq!(Page::marking(Device::default()).send(recalled).teach().lab.lab.name, "Week 3");
}

#[test]
fn a_lab_gives_its_files_and_says_when_the_site_lacks_the_source() {
    let mut page = Page::marking(Device { source: b"<html>".into(), ..Device::default() });
    page.set(lab::Msg::SaveHandout(Lang::Zh)).set(lab::Msg::SaveStarter(Language::Java));
    assert!(page.set(lab::Msg::SaveAutograder).teach().lab.lacks_source);
    assert_eq!(Vec::from_iter(page.device.saved.keys()), ["Puzzle.java", "handout-zh.docx"]);
    let handout = &page.device.saved["handout-zh.docx"];
    assert!(
        handout.contains("标准输入") && handout.contains("#view=practice&task=moves&lab=v1.bfs")
    );

    page.device.source = zip(&[("Cargo.toml", b"")]).unwrap();
    page.set(lab::Msg::SaveAutograder);
    assert!(page.device.saved["autograder.zip"].contains(&format!("--lab '{LAB}' --lang en")));
}

#[test]
fn a_student_begins_from_the_starter_and_gets_the_labs_tests_on_fresh_boards() {
    let pressed = |msg| Msg::from(Lesson::Practice(practice::Msg::Program(msg)));
    let link = format!("view=practice&task=moves&algorithm=greedy&lab={LAB}");
    let mut page = Page::open(&link, Device::default());
    page.send(pressed(program::Msg::BeginFromStarter));
    assert!(page.driver.lessons().practice.check.text().contains("def solve("));
    let labs = [(); 2].map(|()| page.send(pressed(program::Msg::Run)).next_job().1.lab);
    assert!(labs[0].asks_the_same_as(&ProgrammingLab::read(LAB).unwrap().lab(0)));
    assert_ne!(labs[0].seed, labs[1].seed);
    assert!(page.driver.reloaded().link().contains("lab=v1.bfs"));
    assert!(!page.send(pressed(program::Msg::LeaveLab)).driver.link().contains("lab="));

    let mut teacher = Page::marking(Device::default());
    assert!(!teacher.driver.show(View::Practice).link().contains("lab="));
    assert_eq!(Driver::open("view=practice&lab=v9.astar").app.page.notices.len(), 1);
}

#[test]
fn a_zip_of_programs_leads_from_mark_to_their_rows_and_a_zipped_table_does_not() {
    let mut page = Page::open(&format!("view=teach&task=class&lab={LAB}"), Device::default());
    assert_eq!(page.drop_zip(&[("Quiz.csv", "name,code")]).teach().part, TeachPart::Mark);
    assert_eq!(page.drop_zip(&CLASS).teach().part, TeachPart::Programs);
    assert_eq!(page.finish().scores(), MARKED);
    assert_eq!(page.press(programs::Msg::RunEntry(1, "astar.py".into())).scores()[1], "not-marked");
    assert_eq!(page.finish().scores(), MARKED);
    assert!(!page.driver.memo().contains("ann"));

    page.press(programs::Msg::RunEntry(3, "two.py".into())).finish();
    assert_eq!((page.scores()[3].as_str(), page.rows()[3].file.as_str()), ("4 / 4", "two.py"));
    assert_eq!(page.press(programs::Msg::RunEntry(3, String::new())).scores(), MARKED);
}

#[test]
fn finished_rows_outlast_cancel_and_a_reload_and_only_the_rest_are_run() {
    let mut page = Page::marking(Device::default());
    page.drop_zip(&CLASS).finish_one().press(programs::Msg::Cancel);
    let half = ["4 / 4", "not-marked", "not-run", "entry-in-doubt"];
    assert_eq!(page.scores(), half);
    assert!(page.driver.held.is_empty());

    let mut reloaded = Page::marking(page.device.clone());
    assert_eq!(reloaded.scores(), half);
    for page in [reloaded.drop_zip(&CLASS), page.press(programs::Msg::Resume)] {
        assert_eq!(page.driver.held.len(), 1);
        assert_eq!(page.finish().scores(), MARKED);
    }

    // The same texts under other names have the same seed.
    let swapped = [&[(CLASS[0].0, CRASHES), (CLASS[1].0, SOUND)], &CLASS[2..]].concat();
    assert_eq!(
        page.drop_zip(&swapped).press(programs::Msg::Replace(true)).finish().scores()[..2],
        ["0 / 4", "4 / 4"]
    );
    assert_eq!(page.press(programs::Msg::Clear).device.stored, "");
}

#[test]
fn marks_for_another_lab_are_neither_shown_nor_saved() {
    let mut page = Page::marking(Device::default());
    page.drop_zip(&CLASS).press(programs::Msg::RunEntry(3, "two.py".into())).finish();
    assert_eq!(page.set(lab::Msg::TypeName("Week 4".into())).rows().len(), 4);
    page.set(lab::Msg::TypePoints(Part::Shortest, "9".into()));
    assert!(page.press(programs::Msg::Save(Format::Csv)).rows().is_empty());
    assert!(page.device.saved.is_empty());
    assert_eq!(page.press(programs::Msg::RestoreLab).scores()[0], "4 / 4");

    page.set(lab::Msg::TypePoints(Part::Shortest, "9".into())).press(programs::Msg::MarkAgain);
    assert!(page.driver.held.is_empty(), "other points need no second run");
    assert_eq!(page.scores(), ["10 / 10", "0 / 10", "not-run", "10 / 10"]);
    assert_eq!(page.rows()[2].total, 10);

    page.set(lab::Msg::Choose("algorithm", "ucs".into())).press(programs::Msg::MarkAgain);
    assert_eq!(page.scores()[0], "not-marked");
}

#[test]
fn where_python_cannot_load_nobody_gets_0_and_resume_gets_past_those_that_failed() {
    let names: Vec<String> = (10..19).map(|it| format!("s{it}_{it}_9{it}_a.py")).collect();
    let code = |at| if at < 5 { "input()  # offline" } else { SOUND };
    let class: Vec<_> = names.iter().zip(0..).map(|(name, at)| (name.as_str(), code(at))).collect();
    let mut page = Page::marking(Device::default());
    assert_eq!(page.drop_zip(&class).finish().scores(), ["not-marked"; 9]);
    assert_eq!(page.teach().programs.no_python, Some(Ending::NoConnection));
    let scores = page.press(programs::Msg::Resume).finish().scores();
    assert_eq!(scores, [&["not-marked"; 5][..], &["4 / 4"; 4]].concat());
}

#[test]
fn a_job_that_dies_leaves_its_row_waiting_and_the_class_goes_on() {
    let mut page = Page::marking(Device::default());
    let (job, _) = page.drop_zip(&CLASS).next_job();
    assert_eq!(page.send(Msg::Failed(job)).finish().scores()[..2], ["not-marked", "0 / 4"]);
    assert_eq!(page.teach().programs.failures(), 1);
    assert_eq!(page.press(programs::Msg::Resume).finish().scores(), MARKED);
}

#[test]
fn stored_marks_of_version_1_open_and_a_full_device_is_reported() {
    let mut page = Page::marking(Device { stored: STORED.into(), ..Device::default() });
    assert_eq!(
        (page.scores()[0].as_str(), page.rows()[0].reason(Lang::En)),
        ("1 / 4", "It forgets g.")
    );
    page.device.is_full = true;
    assert!(
        page.drop_zip(&CLASS)
            .press(programs::Msg::Replace(true))
            .teach()
            .programs
            .could_not_be_stored
    );

    let later = Device { stored: STORED.replacen("v1", "v2", 1), ..Device::default() };
    assert!(Page::marking(later).rows().is_empty());
}

#[test]
fn a_gradebook_gets_the_points_and_leaves_the_undecided_empty() {
    let canvas = "Student,ID,Section,Week 3 (77)\nPoints Possible,,,8\nAnn,11,A,\nCy,13,A,\n";
    let moodle = "Identifier,Grade,Maximum Grade\nParticipant 12,,100\nParticipant 11,,100\n";
    let mut page = Page::marking(Device::default());
    page.drop_zip(&CLASS).finish().send(Msg::Dropped(canvas.into()));
    assert!(page.device.saved["gradebook.csv"].ends_with("Ann,11,A,8\nCy,13,A,\n"));
    let note = page.teach().programs.gradebook.as_ref().unwrap();
    assert!(note.is_problem && note.words.contains("bo (12)"), "{}", note.words);

    page.send(Msg::Dropped(moodle.into()));
    assert!(page.device.saved["gradebook.csv"].ends_with("12,0,100\nParticipant 11,100,100\n"));
    page.device.saved.clear();
    assert_eq!(page.send(Msg::Dropped("name,moves".into())).scores(), MARKED);
    assert!(page.device.saved.is_empty());
}

#[test]
fn a_file_over_the_limit_is_refused_by_its_size() {
    let class = DroppedClass::new("class.zip", Reader::default());
    assert_eq!(
        [0, 1].map(|it| class.check_size("class.zip", (512 << 20) + it).is_ok()),
        [true, false]
    );
}

#[test]
fn another_class_replaces_the_marks_only_if_the_teacher_says_so() {
    let mut page = Page::marking(Device::default());
    let late = [("eve_15_906_astar.py", SOUND)];
    let stored = page.drop_zip(&CLASS).finish().device.stored.clone();
    assert_eq!(page.drop_zip(&late).finish().teach().programs.offered(), Some("class.zip"));
    assert_eq!(page.press(programs::Msg::Replace(false)).rows().len(), 4);
    assert_eq!(page.device.stored, stored);
    assert_eq!(
        page.drop_zip(&late).press(programs::Msg::Replace(true)).finish().scores(),
        ["4 / 4"]
    );
}
