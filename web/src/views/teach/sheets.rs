//! Exam sheets, and their key.

use jiugong_app::teach::{MOST_VERSIONS, Msg, Printout};
use jiugong_core::homework::assignment::Task;
use jiugong_core::homework::paper::{Dealer, Question};
use jiugong_core::problem::State;
use jiugong_words::homework::{self, sheet};

use super::form;
use crate::views::prelude::*;
use crate::views::{boards, graph};

pub fn view(ui: &Ui) -> Html {
    let (model, lang) = (&ui.lessons().teach, ui.lang);
    let Ok(dealer) = Dealer::new(&model.assignment) else { return nothing() };
    let is_wrong = model.versions().is_none();
    let field = ui.line_field(
        lang.versions(),
        "numeric",
        model.versions_text.clone(),
        is_wrong,
        Msg::TypeVersions,
    );
    let print = |class, label, what| {
        ui.optional_button(class, label, (!is_wrong).then_some(Msg::Print(what)))
    };
    let controls = vec![
        labelled(lang.versions(), field),
        print("primary", lang.print_sheets(), Printout::Sheets),
        print("", lang.print_key(), Printout::Key),
    ];
    let problem = super::live_problem(is_wrong.then(|| lang.needs_versions(MOST_VERSIONS)));
    let controls = div("numeric printing", controls);
    let preview = div("card on-screen", vec![controls, problem, version(ui, &dealer, 1, false)]);
    // The browser's own Print gives the sheets' first version.
    let count = model.printing.and(model.versions()).unwrap_or(1);
    let all = (1..=count).map(|it| version(ui, &dealer, it, model.printing == Some(Printout::Key)));
    let on_screen = div("teaching on-screen", vec![form::view(ui), preview]);
    div("", vec![on_screen, div("in-print exams", all.collect())])
}

fn version(ui: &Ui, dealer: &Dealer, number: usize, is_key: bool) -> Html {
    let lang = ui.lang;
    let paper = dealer.paper(&format!("version {number}"));
    let name = dealer.assignment.name.trim();
    let title = if is_key { lang.key_version(number) } else { lang.sheet_version(number) };
    // The seed tells one printing's versions from another's.
    let head = vec![
        heading(if name.is_empty() { lang.exam_title() } else { name }),
        text("b", "", &format!("{title} · {:06}", dealer.assignment.seed)),
    ];
    let mut parts = vec![
        div("row spread", head),
        when(!is_key, || text("p", "line-to-fill", lang.name_and_id())),
    ];
    for (at, (task, points)) in dealer.assignment.tasks().enumerate() {
        let questions: Vec<&Question> = paper.iter().filter(|it| it.task == task).collect();
        let name = format!("{}. {} ({})", at + 1, task.label(lang), lang.out_of_points(points));
        // Printed pages get separated, so later sections repeat the version.
        let version = text("span", "label", if at > 0 { &title } else { "" });
        let head = div("row spread", vec![text("h3", "", &name), version]);
        if !questions.is_empty() {
            parts.push(section(ui, head, &questions, is_key));
        }
    }
    div("exam", parts)
}

fn section(ui: &Ui, head: Html, questions: &[&Question], is_key: bool) -> Html {
    let (lang, first) = (ui.lang, questions[0]);
    let [start, goal] = first.request.ends();
    let (start, goal) =
        (captioned(ui, &start, first, lang.start()), captioned(ui, &goal, first, lang.goal()));
    let graph =
        first.request.as_graph().map(|it| graph::framed(ui, it, &sheet::graph(it, None, lang)));
    let answer = |it: &Question| if is_key { sheet::answer(it, lang) } else { String::new() };
    let mut rules = homework::rules(first, lang);
    rules.insert(0, sheet::instruction(first, lang));
    let words = when(!is_key, || paragraph(&rules.join(lang.between_sentences())));
    let body = match first.task {
        Task::Trace if is_key => {
            let tree = drawing(sheet::tree(&first.request, None, lang).inline(lang.tree()));
            let order = paragraph(&sheet::order(&first.request, lang));
            vec![order, graph.unwrap_or_default(), div("worked", vec![tree])]
        }
        Task::Trace => {
            vec![div("boards room-for-tree", graph.map_or(vec![start, goal], |it| vec![it]))]
        }
        Task::Moves => {
            vec![div("boards", vec![start, goal, text("p", "line-to-fill", &answer(first))])]
        }
        Task::Next => questions.iter().map(|it| open_list(ui, it, &answer(it))).collect(),
        Task::Estimate | Task::Solvable => {
            let item = |it: &&Question| {
                let needs_reason = it.task == Task::Solvable;
                let class = if needs_reason { "to-answer with-reason" } else { "to-answer" };
                let board = captioned(ui, &it.request.ends()[0], it, "");
                div(class, vec![board, text("p", "line-to-fill", &answer(it))])
            };
            vec![div("boards", questions.iter().map(item).chain([goal]).collect())]
        }
    };
    div("exam-task", [vec![head, words], body].concat())
}

fn captioned(ui: &Ui, state: &State, question: &Question, caption: &str) -> Html {
    let state = boards::state(ui, state, &question.request);
    div("captioned", vec![state, text("span", "label", caption)])
}

fn open_list(ui: &Ui, question: &Question, answer: &str) -> Html {
    let nodes = question.choices().into_iter().map(|(_, it)| {
        let name = if it.name.vertex.is_none() { format!("{} ", it.name) } else { String::new() };
        captioned(ui, &it.state, question, &(name + &homework::clues(it, question.has_h())))
    });
    div("boards open-list", nodes.chain([text("b", "", answer)]).collect())
}
