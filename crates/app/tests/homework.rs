//! The hand trace, a student's session, and the Teach view.

mod common;

use common::Driver;
use jiugong_app::homework::session::{self, Course};
use jiugong_app::homework::tracing::Unsuitable;
use jiugong_app::homework::worksheet::{self, Missing, Worksheet};
use jiugong_app::page::View;
use jiugong_app::position::BoardAction;
use jiugong_app::share::Shared;
use jiugong_app::{Effect, Lesson, Msg, check, practice, teach};
use jiugong_core::homework::assignment::Task;
use jiugong_core::homework::paper::{Ask, Successor};
use jiugong_core::question::Findings;
use jiugong_words::Lang;
use jiugong_words::homework::explained;

const LINK: &str =
    "views=practice&task=assignment&assignment=v1.astar.manhattan.oldest.UDLR.4.trace10.000007";

fn worksheet(driver: &Driver) -> &Worksheet {
    driver.lessons().practice.worksheet().unwrap()
}

fn practise(driver: &mut Driver, msg: practice::Msg) -> &mut Driver {
    driver.send(Msg::from(Lesson::Practice(msg)))
}

fn send(driver: &mut Driver, msg: worksheet::Msg) -> &mut Driver {
    practise(driver, practice::Msg::Worksheet(msg))
}

fn sit(driver: &mut Driver, id: &str) {
    for msg in [session::Msg::ChangeId, session::Msg::TypeId(id.into()), session::Msg::Begin] {
        practise(driver, practice::Msg::Session(msg));
    }
}

fn draft_rightly(driver: &mut Driver) {
    let question = worksheet(driver).question().unwrap().clone();
    match &question.ask {
        Ask::Pick { right, .. } => _ = send(driver, worksheet::Msg::Pick(*right as u8)),
        Ask::Make { children, .. } => children.iter().for_each(|it| {
            _ = driver.send(Msg::BoardAction(BoardAction::Tap(it.state.board().unwrap().blank())))
        }),
        Ask::Fill { children, .. } => {
            for (at, child) in children.iter().enumerate() {
                match Successor::of(child, &question) {
                    Successor::Duplicate => send(driver, worksheet::Msg::ToggleDuplicate(at)),
                    _ => send(
                        send(driver, worksheet::Msg::Type(at, false, child.g.to_string())),
                        worksheet::Msg::Type(at, true, child.h.to_string()),
                    ),
                };
            }
        }
        _ => panic!("not part of a trace"),
    }
}

fn answer_rightly(driver: &mut Driver, questions: usize) {
    for _ in 0..questions {
        draft_rightly(driver);
        send(driver, worksheet::Msg::Confirm);
    }
}

fn stored(driver: &Driver) -> Msg {
    let last =
        driver.effects.iter().rev().find_map(|it| {
            if let Effect::Store(key, text) = it { Some((key, text)) } else { None }
        });
    Msg::from(Lesson::Stored(last.unwrap().0.clone(), last.unwrap().1.clone()))
}

#[test]
fn a_slip_in_practice_is_explained_and_costs_one_mark() {
    let mut driver =
        Driver::open("view=practice&task=trace&start=283164705&preset=nilsson&heuristic=misplaced");
    assert_eq!(
        worksheet(send(&mut driver, worksheet::Msg::Confirm)).missing,
        Some(Missing::Answer)
    );
    answer_rightly(&mut driver, 1);
    draft_rightly(&mut driver);
    send(send(&mut driver, worksheet::Msg::Type(0, true, "6".into())), worksheet::Msg::Confirm);
    for driver in [&mut driver.reloaded(), &mut driver] {
        let (question, answer) = worksheet(driver).last_answered().unwrap();
        assert!(worksheet(driver).is_explaining);
        assert_eq!(
            explained(question, answer, Lang::En),
            ["Blank counted in h: h is 5 on the board that moving left leads to."]
        );
        answer_rightly(send(driver, worksheet::Msg::Confirm), 16);
        let score = &driver.events("score")[0];
        assert_eq!(score["correct"].as_u64().unwrap() + 1, score["total"]);
    }
}

#[test]
fn a_long_puzzle_gives_way_to_a_short_one_that_the_link_repeats() {
    let driver = Driver::open("view=practice&task=trace&start=867254301&algorithm=bfs");
    let request = |driver: &Driver| {
        driver.lessons().practice.tracing.as_ref().unwrap().request.as_puzzle().copied().unwrap()
    };
    assert_eq!((worksheet(&driver).paper.len(), driver.puzzle()[0].as_str()), (12, "867254301"));
    assert_eq!(request(&Driver::open(&driver.link())), request(&driver));
}

#[test]
fn work_survives_a_reload_another_tab_and_another_student() {
    let mut driver = Driver::open(LINK);
    sit(&mut driver, " Ｓ1 ");
    answer_rightly(&mut driver, 4);
    draft_rightly(&mut driver);
    assert_eq!(worksheet(&driver.reloaded()).draft, worksheet(&driver).draft);
    assert_eq!(
        driver.link(),
        format!("{}&view=practice&views=practice", &LINK["views=practice&".len()..])
    );

    let mut other_tab = Driver::open(LINK);
    assert_eq!(worksheet(other_tab.send(stored(&driver))).at(), 4);
    answer_rightly(&mut other_tab, 2);
    assert_eq!(worksheet(driver.send(stored(&other_tab))).at(), 6);

    let paper = worksheet(&driver).paper.clone();
    sit(&mut driver, "s2");
    assert!(worksheet(&driver).at() == 0 && worksheet(&driver).paper != paper);
    sit(&mut driver, "s1");
    answer_rightly(&mut driver, 6);
    assert_eq!(driver.events("score")[0]["correct"], 10.0);
}

#[test]
fn a_teacher_marks_against_the_assignment_on_screen_or_a_pasted_link() {
    let mut student = Driver::open(LINK);
    sit(&mut student, "s1");
    answer_rightly(&mut student, 12);
    let code = student.events("score")[0]["code"].as_str().unwrap().to_owned();

    let mut driver = Driver::open("view=teach");
    let teach = |msg| Msg::from(Lesson::Teach(msg));
    driver
        .send(teach(teach::Msg::ToggleTask(Task::Trace)))
        .send(teach(teach::Msg::TypePoints(Task::Trace, "x".into())));
    assert_eq!(driver.lessons().teach.assignment.total(), 10);
    assert_eq!(Driver::open("view=teach").send(stored(&driver)).link(), driver.link());
    let points = |driver: &Driver| match &driver.lessons().teach.check.work.progress.findings {
        Findings::HandIns(results) => results.students().next().unwrap().1.points(),
        _ => panic!("no marks"),
    };
    assert_eq!(points(driver.send(Msg::Dropped(code))), None);
    assert_eq!(
        points(driver.send(teach(teach::Msg::TypeLink(format!("https://example.org/#{LINK}"))))),
        Some(10.0)
    );
    driver.send(Msg::from(Lesson::Check(check::Msg::SaveMarks(check::MarksFormat::Csv))));
    assert!(matches!(driver.effects.last(), Some(Effect::Save(_, csv)) if csv.contains(",s1,10,")));
    assert!(!driver.link().contains("JG1") && !driver.app.memo().to_string().contains("JG1"));
}

#[test]
fn the_first_releases_link_for_a_class_opens_in_teach() {
    for views in ["view=practice", "views=practice"] {
        let driver =
            Driver::open(&format!("{views}&task=class&start=123456708&answer=id,moves%0Aa,R"));
        assert_eq!(driver.app.page.view(), View::Teach);
        assert!(matches!(driver.lessons().teach.check.work.progress.findings, Findings::Class(_)));
    }
}

#[test]
fn last_weeks_codes_are_marked_without_their_link() {
    let mut student = Driver::open(LINK);
    sit(&mut student, "s1");
    answer_rightly(&mut student, 12);
    let code = student.events("score")[0]["code"].as_str().unwrap().to_owned();

    let mut last_week = Driver::open(&LINK.replace("views=practice&task=assignment", "view=teach"));
    last_week.send(Msg::from(Lesson::Stored("jiugong-teach-earlier".into(), String::new())));
    for msg in [teach::Msg::TypePoints(Task::Trace, "25".into()), teach::Msg::NewPuzzles] {
        last_week.send(Msg::from(Lesson::Teach(msg)));
    }
    let is_saved_assignments =
        |it: &Effect| matches!(it, Effect::Store(key, _) if key.ends_with("earlier"));
    last_week.effects.retain(is_saved_assignments);

    let mut today = Driver::open("view=teach");
    assert!(
        !today.effects.iter().any(is_saved_assignments),
        "the device's list is read before it is written"
    );
    today.send(stored(&last_week)).send(Msg::Dropped(code));
    let Findings::HandIns(results) = &today.lessons().teach.check.work.progress.findings else {
        panic!("no marks")
    };
    assert_eq!(results.students().next().unwrap().1.points(), Some(10.0));
}

#[test]
fn points_that_cannot_be_taken_stay_marked_until_they_are_mended() {
    let mut driver = Driver::open("view=teach");
    for msg in
        [teach::Msg::TypePoints(Task::Trace, "1.5".into()), teach::Msg::ToggleTask(Task::Next)]
    {
        driver.send(Msg::from(Lesson::Teach(msg)));
    }
    assert!(driver.lessons().teach.are_points_wrong(Task::Trace));
}

fn teach(driver: &mut Driver, msg: teach::Msg) -> &mut Driver {
    driver.send(Msg::from(Lesson::Teach(msg)))
}

fn tell<'a>(driver: &'a mut Driver, key: &str, text: &str) -> &'a mut Driver {
    driver.send(Msg::from(Lesson::Stored(key.into(), text.into())))
}

#[test]
fn an_assignment_keeps_the_name_and_points_that_it_was_handed_out_with() {
    use teach::Msg::*;
    let mut driver = Driver::open("view=teach");
    tell(&mut driver, "jiugong-teach-earlier", "");
    for msg in [Choose("size", "4".into()), TypeName("Week".into()), TypeName("Week 1".into())] {
        teach(&mut driver, msg);
    }
    let link = Shared::new(&driver.app, &[View::Teach]).fragment;
    let mut student = Driver::open(&link);
    assert_eq!(student.app.page.views(), [View::Practice]);
    sit(&mut student, "s1");
    answer_rightly(&mut student, 12);
    let code = student.events("score")[0]["code"].as_str().unwrap().to_owned();
    let marked = |driver: &mut Driver| {
        let check = &driver.send(Msg::Dropped(code.clone())).lessons().teach.check;
        let Findings::HandIns(results) = &check.work.progress.findings else { panic!("no marks") };
        (results.assignment.name.clone(), results.students().next().unwrap().1.points().unwrap())
    };
    let next_week = |driver: &Driver| {
        let is_saved_assignments =
            |it: &&Effect| matches!(it, Effect::Store(key, _) if key.ends_with("earlier"));
        let Some(Effect::Store(key, text)) = driver.effects.iter().rfind(is_saved_assignments)
        else {
            panic!()
        };
        marked(tell(&mut Driver::open("view=teach"), key, text))
    };
    for msg in [TypePoints(Task::Trace, "25".into()), TypeName("Week 2".into())] {
        teach(&mut driver, msg);
    }
    assert_eq!(next_week(&driver), ("Week 1".into(), 10.0));
    // Marking with other points is a correction, and that lasts.
    assert_eq!(marked(&mut driver), ("Week 2".into(), 25.0));
    assert_eq!(next_week(&driver), ("Week 2".into(), 25.0));
}

#[test]
fn a_link_opens_though_an_editor_has_escaped_it() {
    for escaped in ["&amp;", "&amp;amp;", "&amp%3B", "&#38;"] {
        assert_eq!(Driver::open(&LINK.replace('&', escaped)).link(), Driver::open(LINK).link());
    }
}

#[test]
fn the_key_is_in_the_page_only_while_it_is_printed() {
    let mut driver = Driver::open("view=teach&task=sheets");
    teach(teach(&mut driver, teach::Msg::Print(teach::Printout::Key)), teach::Msg::Printed);
    assert_eq!(driver.lessons().teach.printing, Some(teach::Printout::Sheets));
}

#[test]
fn a_column_that_was_chosen_for_one_table_is_not_taken_for_the_next() {
    let table = "name,first,second\nAnn,R,L\nBo,RLR,LRL\n";
    let mut driver = Driver::open("view=teach&task=class&start=123456708");
    let check = |msg| Msg::from(Lesson::Check(msg));
    let is_marked = |driver: &Driver| {
        matches!(driver.lessons().teach.check.work.progress.findings, Findings::Class(_))
    };
    assert!(!is_marked(driver.send(Msg::Dropped(table.into()))));
    assert!(is_marked(driver.send(check(check::Msg::ChooseColumn("second".into())))));
    assert!(!is_marked(driver.reloaded().send(Msg::Dropped(table.into()))));
    assert!(is_marked(driver.send(check(check::Msg::Type(table.replace("Ann", "Anne"))))));
    assert!(is_marked(driver.send(Msg::Dropped("Student,ID,Section\nBo,7,AI\n".into()))));
    driver.send(check(check::Msg::SaveMarks(check::MarksFormat::Gradebook)));
    assert!(
        matches!(driver.effects.last(), Some(Effect::Save(_, csv)) if csv.ends_with("Bo,7,AI,0\n"))
    );
    assert!(!is_marked(driver.send(Msg::Dropped(table.into()))));
}

#[test]
fn a_score_is_called_sent_only_once_the_course_has_said_so() {
    let mut driver = Driver::open(LINK);
    let course = |driver: &Driver| driver.lessons().practice.session.as_ref().unwrap().course;
    tell(tell(&mut driver, session::COURSE_ID, "S1"), session::COURSE_STATE, "sent");
    answer_rightly(&mut driver, 12);
    assert_eq!(course(&driver), Some(Course::Sending));

    let Some(Effect::Store(key, work)) = driver
        .effects
        .iter()
        .rfind(|it| matches!(it, Effect::Store(key, _) if key.contains("work")))
    else {
        panic!("nothing kept")
    };
    let mut next_visit = Driver::open(LINK);
    tell(tell(&mut next_visit, session::COURSE_ID, "S1"), &format!("{key} S1"), work);
    assert_eq!(
        next_visit.effects.last(),
        Some(&Effect::Store("course-score".into(), "100 completed".into()))
    );
}

#[test]
fn a_student_carries_on_from_a_code() {
    let mut driver = Driver::open(LINK);
    sit(&mut driver, "s1");
    answer_rightly(&mut driver, 4);
    let code = driver.lessons().practice.session.as_ref().unwrap().hand_in().unwrap().code();
    let paste = |text: &str| practice::Msg::Session(session::Msg::TypeCode(text.into()));
    let mut later = Driver::open(LINK);
    assert!(practise(&mut later, paste(&code[..20])).lessons().practice.worksheet().is_none());
    assert_eq!(worksheet(practise(&mut later, paste(&code))).answers, worksheet(&driver).answers);
}

#[test]
fn the_hand_trace_gives_the_true_reason_for_another_puzzle() {
    for (start, reason) in [
        ("123456708", None),
        ("213456780", Some(Unsuitable::Unsolvable)),
        ("123456780", Some(Unsuitable::Solved)),
        ("1,2/0,3", Some(Unsuitable::OtherSize)),
        ("867254301", Some(Unsuitable::TooLong)),
    ] {
        let driver = Driver::open(&format!("view=practice&task=trace&start={start}"));
        assert_eq!(driver.lessons().practice.tracing.as_ref().unwrap().instead, reason);
    }
}
