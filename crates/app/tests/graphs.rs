//! A graph in each view that takes one, and in the editor.

mod common;

use common::search::{scene, send};
use common::*;
use jiugong_app::call::Call;
use jiugong_app::graph_editor::{Field, Msg as Edit, Part, Way};
use jiugong_app::homework::worksheet;
use jiugong_app::lessons::NoLessons;
use jiugong_app::page::{self, View};
use jiugong_app::{Lesson, Msg, practice, search};
use jiugong_core::homework::paper::{Ask, successor_number};
use jiugong_core::link::Pairs;
use jiugong_core::number::figure;
use jiugong_words::Lang;
use jiugong_words::document::{self, Block};
use jiugong_words::figure::graph::{Look, graph};
use jiugong_words::metric::Audience;
use jiugong_words::search::{narration, summary};

fn edit(driver: &mut Driver, messages: impl IntoIterator<Item = Edit>) -> String {
    messages.into_iter().for_each(|it| _ = driver.send(Msg::from(Lesson::Graph(it))));
    driver.app.setup.graph.text.clone()
}

fn editor(link: &str) -> Driver {
    let mut driver = Driver::open(link);
    edit(&mut driver, [Edit::Open(true)]);
    driver
}

fn link_to(text: &str) -> String {
    let mut pairs = Pairs::default();
    pairs.push("graph", text);
    pairs.to_string()
}

#[test]
fn a_link_opens_the_stage_and_comes_back_the_same() {
    let mut driver =
        Driver::open("graph=romania&start=Arad&goal=bucharest&heuristic=misplaced&step=5");
    assert_eq!(
        narration::sentence(&scene(&driver).account, Lang::En),
        "Expanded Pitesti (f = 317 + 100 = 417), the lowest f on OPEN: duplicates of Craiova and Rimnicu Vilcea \
         are dropped; Bucharest (418) replaces a longer path on OPEN. The goal is now first on OPEN: done."
    );
    assert!(narration::sentence(&scene(&driver).account, Lang::Zh).contains("皮特什蒂"));
    assert_eq!(driver.link(), "graph=romania&start=Arad&goal=Bucharest&step=5&view=search");
    assert_eq!(scene(&Driver::open(&driver.link())).account, scene(&driver).account);

    let found = send(&mut driver, search::Msg::Find("rimnicu vilcea".into()));
    assert_eq!(found.selected_row, Some((1, 2)));
    driver.choose("algorithm", "greedy");
    let ending = summary::summary(scene(&driver), Lang::En);
    assert!(ending.ends_with("Cost 450, not the cheapest: that is 418"), "{ending}");
}

#[test]
fn the_puzzle_and_the_graph_each_wait_while_the_other_is_in_use() {
    let mut driver = Driver::open("view=search&start=283164705&goal=123804765");
    edit(&mut driver, [Edit::Use(true), Edit::ChooseEnd(0, "Lugoj".into())]);
    assert_eq!(scene(&driver).whole.outcome.cost, Some(504.0));
    driver.send(Msg::Page(page::Msg::Show(View::Solve)));
    assert_eq!(driver.link(), "start=283164705&goal=123804765");

    let mut again = Driver::open("");
    again.send(Msg::Resume(driver.memo())).send(Msg::Page(page::Msg::Show(View::Search)));
    assert_eq!(scene(&again).whole.outcome.cost, Some(504.0));
    edit(&mut again, [Edit::Use(false)]);
    assert_eq!(scene(&again).whole.outcome.length(), Some(5));
}

#[test]
fn the_small_engine_hands_a_graph_over() {
    let mut small = Driver::new(Box::new(NoLessons::default()));
    small.send(Msg::Open(format!("{}&start=B&goal=A&step=1", link_to("A B 3"))));
    assert!(small.app.needs_full_engine());
    let mut full = Driver::open("");
    full.send(Msg::TakeOver(small.app.snapshot().into()));
    assert_eq!(
        (scene(&full).account.number, scene(&full).whole.outcome.route.clone()),
        (1, Some(vec![1, 0]))
    );
}

#[test]
fn drawing_rewrites_the_text_and_undo_takes_it_back() {
    let mut driver = editor("graph=romania");
    let drag = |from, to| [Edit::Press(from, None), Edit::Drag(to), Edit::Release(to)];
    let typed = |field, text: &str| {
        (1..=text.len()).map(|end| Edit::Type(field, text[..end].into())).collect::<Vec<_>>()
    };
    edit(&mut driver, [Edit::New]);
    edit(&mut driver, drag((150, 0), (152, 3)));
    edit(
        &mut driver,
        typed(Field::Name, "Big town").into_iter().chain(typed(Field::Estimate, "0.5")),
    );
    edit(&mut driver, drag((0, 100), (150, 0)).into_iter().chain(typed(Field::Cost, "1/3")));
    edit(&mut driver, drag((300, 100), (160, 5)).into_iter().chain([Edit::Turn(Way::Backward)]));
    let text = edit(&mut driver, drag((300, 100), (320, 200)));
    assert_eq!(
        text,
        "S \"Big town\" 1/3\n\"Big town\" -> G 1\nh(\"Big town\") = 0.5\nat(S) = 0 100\nat(\"Big town\") = 150 0\nat(G) = 320 200\n"
    );
    assert_eq!(figure(scene(&driver).whole.outcome.cost.unwrap()), "1.33");

    edit(&mut driver, [Edit::Select(Some(Part::Vertex(0))), Edit::Type(Field::Name, "G".into())]);
    assert!(driver.lessons().graph_editor.draft.as_ref().unwrap().refusal.is_some());
    assert!(!edit(&mut driver, [Edit::Remove]).contains("Big"));
    assert_eq!(edit(&mut driver, [Edit::Undo]), text);
    assert_eq!(edit(&mut driver, vec![Edit::Undo; 9]), "romania");
}

#[test]
fn back_closes_the_editor_and_keeps_what_was_typed() {
    let before = Driver::open("graph=romania").memo();
    let mut driver = editor("graph=romania&start=Sibiu");
    edit(&mut driver, ["S", "S G", "S G -", "S G 2"].map(|it| Edit::TypeText(it.into())));
    driver.send(Msg::Revisit(before));
    assert!(!driver.lessons().graph_editor.is_open);
    assert_eq!(scene(&driver).whole.outcome.cost, Some(2.0));
}

#[test]
fn back_from_the_editor_in_another_view_adopts_no_example() {
    let example = Driver::open("start=283164705&goal=123804765").app.setup.request().unwrap();
    let mut driver = Driver::open("graph=romania");
    driver.send(visit(example)).show(View::Compare);
    let (before, puzzle) = (driver.memo(), driver.puzzle());
    edit(&mut driver, [Edit::Open(true), Edit::TypeText("S G 2".into())]);
    driver.send(Msg::Revisit(before));
    assert_eq!((driver.puzzle(), driver.app.setup.graph.text.as_str()), (puzzle, "S G 2"));
}

#[test]
fn romania_is_edited_in_the_language_on_screen() {
    let mut driver = editor("graph=romania&start=Sibiu&lang=zh");
    let text = edit(&mut driver, [Edit::Nudge(0, (10, 0))]);
    assert!(text.contains("阿拉德 锡比乌 140") && !text.contains("Arad"), "{text}");
    assert_eq!(scene(&driver).whole.outcome.cost, Some(278.0));
}

#[test]
fn names_stay_text_in_every_picture() {
    let driver = Driver::open(&format!("{}&step=9", link_to("'<b x=\"1\">' A&B 1")));
    let (scene, lang) = (scene(&driver), Lang::En);
    let request = scene.request.as_graph().unwrap();
    let pictures = [
        graph(request, &Look::of_scene(request, scene), lang).drawing(),
        summary::tree_to_save(scene, lang),
    ];
    for svg in pictures.map(|it| it.inline("<b>")) {
        assert!(
            svg.contains("&lt;b x=&quot;1&quot;&gt;")
                && !svg.contains("<b")
                && !svg.contains("A&B"),
            "{svg}"
        );
    }
}

#[test]
fn compare_the_race_and_the_report_speak_of_costs() {
    let mut driver = Driver::open("graph=romania&view=compare&autoplay=1");
    let table = driver.lessons().compare.table(Audience::People, Lang::En).unwrap();
    let costs: Vec<_> = table.rows.iter().map(|row| [&row[1][..], &row[2]]).collect();
    assert_eq!(costs, [["450", "no"], ["418", "yes"], ["450", "no"], ["418", "yes"]]);

    driver.send(Msg::from(Lesson::RaceCompared));
    let conclusion = driver.lessons().search.race.conclusion(Lang::En).unwrap();
    assert!(conclusion.contains("A* found a path of cost 418"), "{conclusion}");

    driver.send(Msg::from(Lesson::LabReport));
    let sections = driver.lessons().report.report().unwrap().sections(None);
    let text = document::as_text(&sections);
    assert!(text.contains("Arad → Sibiu → Rimnicu Vilcea → Pitesti → Bucharest"), "{text}");
    assert!(!text.contains("board") && !text.contains("puzzle") && !text.contains("S0"), "{text}");
    let figures =
        sections.iter().flat_map(|it| &it.blocks).filter(|it| matches!(it, Block::Figure(..)));
    assert!(figures.count() >= 5);
}

#[test]
fn a_graph_with_fractions_and_a_dead_end_is_traced_by_hand() {
    let graph = link_to("S -> A 0.1\nS -> B 0.7\nS -> D 0.05\nA -> B 0.2\nB -> G 1");
    let mut driver = Driver::open(&format!("{graph}&view=practice&algorithm=ucs"));
    while let Some(question) = driver.lessons().practice.worksheet().unwrap().question().cloned() {
        let mut messages: Vec<_> = match &question.ask {
            Ask::Pick { right, .. } => vec![worksheet::Msg::Pick(*right as u8)],
            Ask::Make { children, .. } => {
                children.iter().filter_map(successor_number).map(worksheet::Msg::Name).collect()
            }
            Ask::Fill { children, .. } => children
                .iter()
                .enumerate()
                .map(|(at, it)| worksheet::Msg::Type(at, false, figure(it.g)))
                .collect(),
            _ => unreachable!(),
        };
        messages.push(worksheet::Msg::Confirm);
        for msg in messages {
            driver.send(Msg::from(Lesson::Practice(practice::Msg::Worksheet(msg))));
        }
        assert!(driver.lessons().practice.worksheet().unwrap().was_last_right());
    }
    let tracing = driver.lessons().practice.tracing.as_ref().unwrap();
    assert_eq!((tracing.instead, tracing.marks()), (None, (12, 12)));
}

#[test]
fn the_api_solves_and_audits() {
    let reply = |call: fn(&Pairs) -> Result<Call, String>, link| {
        let call = match call(&Pairs::of_any_length(link)) {
            Ok(call) => call,
            Err(refusal) => return refusal,
        };
        call.reply(&call.task.begin().work(&|| 0.0, 1.0)).unwrap()
    };
    let solved = reply(Call::solve_any, "graph=romania&start=Arad&goal=Sibiu");
    assert!(
        solved.contains(r#""path":["Arad","Sibiu"],"length":1,"cost":140,"optimal":true"#),
        "{solved}"
    );
    assert!(solved.contains("so it is not used"));
    assert!(
        reply(Call::audit, "graph=reopening").contains(r#""admissible":true,"consistent":false"#)
    );
    assert!(reply(Call::solve_any, "graph=romania&goal=Paris").contains(r#""code":"bad-graph""#));
    assert!(
        reply(Call::solve_any, "graph=romania&heuristic=manhattan")
            .contains(r#""code":"bad-option""#)
    );
}

#[test]
fn a_vertex_of_another_graph_is_watched() {
    let mut driver = Driver::open("graph=reopening&view=search");
    let pairs = jiugong_core::link::Pairs::of_any_length("graph=romania");
    let request = jiugong_core::problem::AnyRequest::from_pairs(&pairs, &[]).unwrap();
    let state = request.read_state("Sibiu").ok();
    let watch = jiugong_app::search::Watch { request, step: 1, state };
    driver.send(Lesson::Watch(Box::new(watch)).into());
    assert_eq!(driver.lessons().search.scene().unwrap().selected, state);
}
