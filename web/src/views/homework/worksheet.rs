//! One question, with the means to answer it.

use jiugong_app::homework::worksheet::{
    self as model, Missing, Msg, QUESTION_ID, REPLY_ID, Worksheet,
};
use jiugong_app::position::BoardAction;
use jiugong_core::graph::GraphRequest;
use jiugong_core::homework::assignment::Task;
use jiugong_core::homework::paper::{Ask, MOST_MOVES, Question};
use jiugong_core::homework::slip::slips;
use jiugong_core::moves::Slide;
use jiugong_core::number::figure;
use jiugong_core::problem::AnyRequest;
use jiugong_core::solver::Board;
use jiugong_core::trace::Node;
use jiugong_words::figure::small_board;
use jiugong_words::graph::edges_in_words;
use jiugong_words::homework::{self, sheet};
use jiugong_words::naming::node_name;
use jiugong_words::slides::direction_word;

use crate::views::board::{Scene, board};
use crate::views::prelude::*;
use crate::views::{boards, graph, icons, solve, terms};

pub fn view(ui: &Ui, worksheet: &Worksheet) -> Html {
    let lang = ui.lang;
    let Some(question) = worksheet.question() else { return nothing() };
    let (asked, rule) = homework::asking(question, lang);
    let is_trace = question.task == Task::Trace;
    let place = place(ui, worksheet, question);
    let words = vec![
        div("row spread", vec![text("span", "detail", &place), last_verdict(ui, worksheet)]),
        heading(&asked),
        terms::paragraph(ui, "detail", &rule),
    ];
    let label = if worksheet.is_explaining { lang.next_screen() } else { lang.confirm_answer() };
    let give_up = when(matches!(question.ask, Ask::Moves(_)), || {
        let is_second_press = worksheet.missing == Some(Missing::Certainty);
        let label = if is_second_press { lang.really_give_up() } else { lang.give_up() };
        ui.button("quiet", label, Msg::GiveUp)
    });
    // When its description changes between the two taps of a double tap, the host drops the second.
    let confirm = html! {
        <button type="button" class="primary" aria-description={format!("{place}: {asked}")} onclick={ui.click(Msg::Confirm)}>{ label }</button>
    };
    let buttons = div("ways-on", vec![give_up, confirm]);
    // The key gives each question its own fields.
    let card = html! {
        <div class="card worksheet">
            <div id={QUESTION_ID} aria-live="polite">{ list(words) }</div>
            { given_graph(ui, worksheet, question) }
            <><div key={worksheet.at()} class="means">{ answer_controls(ui, worksheet, question) }</div></>
            <div id={REPLY_ID}>{ status("", reply(ui, worksheet, question)) }{ buttons }</div>
        </div>
    };
    let beside = when(is_trace, || {
        let rules = bullets(&homework::rules(question, lang));
        let rules = disclosure(lang.rules_in_force(), vec![rules]);
        div("card", vec![tree(ui, &question.request, Some(question.step - 1)), rules])
    });
    div(if is_trace { "at-worksheet with-tree" } else { "at-worksheet narrow" }, vec![card, beside])
}

/// The task, and how far into it this question is.
fn place(ui: &Ui, worksheet: &Worksheet, question: &Question) -> String {
    let (lang, is_trace) = (ui.lang, question.task == Task::Trace);
    let of_task = || worksheet.paper.iter().enumerate().filter(|it| it.1.task == question.task);
    let place = match of_task().next_back() {
        Some((_, last)) if is_trace && question.step == last.step => lang.last_pick().into(),
        Some((_, last)) if is_trace => {
            lang.say(texts::ExpansionOf { number: question.step, total: last.step - 1 })
        }
        _ if of_task().count() == 1 => String::new(),
        _ => lang.say(texts::QuestionOf {
            number: of_task().filter(|it| it.0 <= worksheet.at()).count(),
            total: of_task().count(),
        }),
    };
    let place = format!("{} · {place}", question.task.label(lang));
    place.trim_end_matches([' ', '·']).into()
}

/// A trace's graph stands within the question, since a phone cannot show both otherwise.
fn given_graph(ui: &Ui, worksheet: &Worksheet, question: &Question) -> Html {
    let (Some(request), Task::Trace) = (question.request.as_graph(), question.task) else {
        return nothing();
    };
    let (is_naming, graph) = (matches!(question.ask, Ask::Make { .. }), request.graph().clone());
    let onclick = ui.click_on_shape("data-vertex", move |name| {
        if is_naming { Some(Msg::Name(graph.find(name).ok()?).into()) } else { None }
    });
    let picture = sheet::graph(request, Some((question, &worksheet.draft.named)), ui.lang);
    let edges = text("p", "unseen", &edges_in_words(request, ui.lang));
    html! { <div {onclick}>{ graph::framed(ui, request, &picture) }{ edges }</div> }
}

/// The search tree after `step`, or all of it.
pub fn tree(ui: &Ui, request: &AnyRequest, step: Option<usize>) -> Html {
    let tree = drawing(sheet::tree(request, step, ui.lang).inline(ui.lang.tree()));
    scroll_box("wide worked", ui.lang.tree(), tree)
}

/// Only a trace tells how the last answer fared, since its next state shows that anyway.
fn last_verdict(ui: &Ui, worksheet: &Worksheet) -> Html {
    let Some((question, answer)) = worksheet.last_answered() else { return nothing() };
    if question.task != Task::Trace || worksheet.is_explaining {
        return nothing();
    }
    if worksheet.was_last_right() {
        return text("b", "good detail", ui.lang.last_was_right());
    }
    when(!worksheet.is_practice, || {
        let slip = slips(question, Some(answer)).into_iter().flatten().next();
        text("b", "bad detail", &ui.lang.that_was_a_slip(slip.map_or("", |it| it.label(ui.lang))))
    })
}

fn reply(ui: &Ui, worksheet: &Worksheet, question: &Question) -> Vec<Html> {
    let lang = ui.lang;
    let problem = match (worksheet.missing, &question.ask) {
        (Some(Missing::Numbers), Ask::Fill { .. }) => lang.needs_numbers().into(),
        (Some(Missing::Numbers), _) => lang.needs_a_number().into(),
        (Some(Missing::Certainty), _) => return Vec::new(),
        (Some(Missing::FewerMoves), _) => lang.too_many_moves(MOST_MOVES),
        (Some(Missing::Answer), Ask::Moves(_)) => lang.needs_the_goal().into(),
        (Some(Missing::Answer), Ask::Make { .. }) => homework::how_to_make(question, lang).into(),
        (Some(Missing::Answer), _) => lang.needs_a_pick().into(),
        (None, _) => return explanation(ui, worksheet),
    };
    vec![problem_line(&problem)]
}

fn explanation(ui: &Ui, worksheet: &Worksheet) -> Vec<Html> {
    match worksheet.last_answered() {
        Some((question, answer)) if worksheet.is_explaining => {
            let lines = homework::explained(question, answer, ui.lang).into_iter();
            lines.map(|line| terms::paragraph(ui, "reply", &line)).collect()
        }
        _ => Vec::new(),
    }
}

fn answer_controls(ui: &Ui, worksheet: &Worksheet, question: &Question) -> Html {
    let (lang, request) = (ui.lang, &question.request);
    let [start, goal] = request.ends().map(|it| it.board().copied());
    let captioned = |board: Option<&Board>, caption: &str| {
        board.map_or_else(nothing, |it| boards::captioned(it, None, caption))
    };
    let given = |more: Html| {
        let ends = [captioned(start.as_ref(), lang.board()), captioned(goal.as_ref(), lang.goal())];
        div("boards large", ends.into_iter().chain([more]).collect())
    };
    match &question.ask {
        Ask::Pick { right, .. } => {
            let node = |(at, node): (usize, &Node)| {
                let content =
                    boards::named_node(ui, node, request, &homework::clues(node, question.has_h()));
                choice(ui, worksheet, at as u8, *right == at, content)
            };
            div("answers of-boards", question.choices().into_iter().map(node).collect())
        }
        Ask::Make { node, .. } => match (request.as_graph(), node.state.board()) {
            (Some(request), _) => name_successors(ui, worksheet, request),
            (_, Some(board)) => make_successors(ui, worksheet, board),
            _ => nothing(),
        },
        Ask::Fill { node, children } => {
            figures_of_successors(ui, worksheet, question, node, children)
        }
        Ask::Estimate(_) => given(number(ui, worksheet, 0, true, lang.your_h())),
        Ask::Solvable => {
            let answers = [(1, lang.yes_it_can()), (0, lang.no_it_cannot())];
            let button = |(value, words): (u8, &str)| {
                choice(ui, worksheet, value, false, vec![words.into()])
            };
            given(div("row", answers.map(button).into()))
        }
        Ask::Moves(_) => {
            let Some((position, goal)) = worksheet.position(question).zip(goal) else {
                return nothing();
            };
            let board = board(ui, &Scene::new(*position.board(), goal));
            div("playing", vec![board, solve::under_board(ui, &position, &goal, None)])
        }
    }
}

fn choice(ui: &Ui, worksheet: &Worksheet, value: u8, is_right: bool, content: Vec<Html>) -> Html {
    let is_picked = worksheet.draft.picked == Some(value);
    let is_marked = worksheet.is_explaining;
    let class = choice_class(is_marked && is_right, is_marked && is_picked);
    Button::new(class, content, Some(Msg::Pick(value))).pressed(is_picked).draw(ui)
}

/// Each that is chosen shows its turn.
fn name_successors(ui: &Ui, worksheet: &Worksheet, request: &GraphRequest) -> Html {
    let button = |vertex| {
        let turn = worksheet.draft.named.iter().position(|&it| it == vertex);
        let number = turn.map_or_else(nothing, |it| text("b", "turn", &(it + 1).to_string()));
        let content = vec![request.graph().name_in(vertex, ui.lang.name()).into(), number];
        Button::new("chip", content, Some(Msg::Name(vertex))).pressed(turn.is_some()).draw(ui)
    };
    div("row naming", request.graph().vertices().map(button).collect())
}

fn make_successors(ui: &Ui, worksheet: &Worksheet, parent: &Board) -> Html {
    let made = worksheet.draft.moves.iter().filter_map(|&it| Slide::new(parent, it));
    let made = made.map(|it| {
        boards::captioned(&it.board, Some(it.tile), direction_word(it.direction, ui.lang))
    });
    let undo = (!worksheet.draft.moves.is_empty() && !worksheet.is_explaining)
        .then_some(BoardAction::Undo);
    let made = polite("neighbours", made.collect());
    // Tinted tiles would look like the ones to tap.
    let board = board(ui, &Scene { goal: None, ..Scene::new(*parent, *parent) });
    div("playing making", vec![board, ui.icon_button(icons::UNDO, ui.lang.undo(), undo), made])
}

/// The node that is expanded, the goal, and a row to fill in for each successor.
fn figures_of_successors(
    ui: &Ui,
    worksheet: &Worksheet,
    question: &Question,
    node: &Node,
    children: &[Node],
) -> Html {
    let (lang, request) = (ui.lang, &question.request);
    let caption = format!("{}, g={}", node_name(node.name, request, lang), figure(node.g));
    let (class, parent, goal) = match node.state.board().zip(request.puzzle()) {
        Some((board, puzzle)) => {
            let goal = boards::captioned(puzzle.goal(), None, lang.goal());
            ("filling", boards::captioned(board, None, &caption), goal)
        }
        None => ("filling of-graph", text("b", "", &caption), nothing()),
    };
    let row = |(at, child)| child_row(ui, worksheet, question, at, child);
    let rows = div("entries", children.iter().enumerate().map(row).collect());
    div(class, vec![div("given", vec![parent, goal]), rows])
}

fn child_row(ui: &Ui, worksheet: &Worksheet, question: &Question, at: usize, child: &Node) -> Html {
    let (lang, is_duplicate) = (ui.lang, worksheet.draft.rows[at].is_duplicate);
    let picture = match (child.state.board(), child.parent()) {
        (Some(board), Some(parent)) => {
            drawing(small_board(board, Some(board.cells()[parent.blank()])))
        }
        _ => boards::state(ui, &child.state, &question.request),
    };
    let g = when(!is_duplicate, || number(ui, worksheet, at, false, "g"));
    let h = when(!is_duplicate && question.has_h(), || number(ui, worksheet, at, true, "h"));
    let parts = vec![
        picture,
        text("span", "detail way", child.direction.map_or("", |it| direction_word(it, lang))),
        div("numbers", vec![g, h]),
        ui.toggle(lang.duplicate(), is_duplicate, Msg::ToggleDuplicate(at)),
    ];
    let name = child.direction.map(|it| lang.successor_by(direction_word(it, lang)));
    let name = name.unwrap_or_else(|| node_name(child.name, &question.request, lang));
    let is_wrong = worksheet.is_explaining
        && worksheet.last_answered().is_some_and(|it| slips(it.0, Some(it.1))[at].is_some());
    let class = if is_wrong { "entry-row is-wrong" } else { "entry-row" };
    group(class, &name, parts)
}

/// Enter confirms only where there is no other field to fill.
fn number(ui: &Ui, worksheet: &Worksheet, row: usize, is_h: bool, label: &'static str) -> Html {
    let typed = if is_h { &worksheet.draft.rows[row].h } else { &worksheet.draft.rows[row].g };
    let is_no_number = |question| model::number(typed, question).is_none();
    let is_wrong = worksheet.missing == Some(Missing::Numbers)
        && worksheet.question().is_some_and(is_no_number);
    let has_fractions = worksheet.question().is_some_and(|it| it.in_units(1.0) > 1.0);
    let type_in = move |it| Msg::Type(row, is_h, it);
    let mode = if has_fractions { "decimal" } else { "numeric" };
    let field = ui.line_field(label, mode, typed.clone(), is_wrong, type_in);
    let is_only_field = worksheet.question().is_some_and(|it| it.task == Task::Estimate);
    labelled_with_enter(label, field, is_only_field.then(|| ui.enter(Msg::Confirm)))
}
