//! The editor's drawing, which takes the pointer and the keys.

use jiugong_app::graph_editor::{Drag, Model, Msg, Part};
use jiugong_core::graph::{GraphRequest, Point, Vertex};
use jiugong_core::number::figure;
use jiugong_words::figure::graph::{GraphFigure, Look, Shape, graph, vertex_at};
use jiugong_words::graph::edge_in_words;
use jiugong_words::naming::vertex_name;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use crate::views::prelude::*;

/// In the drawing's units: the room around its outermost places.
const ROOM: Point = (60, 50);
const NUDGE: i32 = 10;

/// The part of the plane that is in view.
#[derive(Clone, Copy)]
struct Window {
    corner: Point,
    size: Point,
}

impl Window {
    fn around(figure: &GraphFigure, extent: Option<[Point; 2]>) -> Self {
        let (x, y) = figure.corner;
        let [least, most] = extent.unwrap_or([figure.corner; 2]);
        let (left, top) = (x.min(least.0 - ROOM.0), y.min(least.1 - ROOM.1));
        let (right, bottom) =
            ((x + figure.width).max(most.0 + ROOM.0), (y + figure.height).max(most.1 + ROOM.1));
        Self { corner: (left, top), size: (right - left, bottom - top) }
    }

    /// The window is scaled to fit its element, and stands in its middle.
    fn point(self, sheet: &Element, event: &PointerEvent) -> Point {
        let (room, (width, height)) = (sheet.get_bounding_client_rect(), self.size);
        let scale = (room.width() / f64::from(width)).min(room.height() / f64::from(height));
        let x = (f64::from(event.client_x()) - room.left() - room.width() / 2.0) / scale;
        let y = (f64::from(event.client_y()) - room.top() - room.height() / 2.0) / scale;
        (self.corner.0 + width / 2 + x as i32, self.corner.1 + height / 2 + y as i32)
    }
}

/// It is given the sheet, and the point among the graph's places.
type OnPointer = Box<dyn Fn(&PointerEvent, &Element, Point) -> Option<Msg>>;

fn closest(event: &PointerEvent, selector: &str) -> Option<Element> {
    event.target_unchecked_into::<Element>().closest(selector).ok()?
}

pub fn view(ui: &Ui, model: &Model, request: &GraphRequest) -> Html {
    let lang = ui.lang;
    let figure = graph(request, &Look::plain(request, true), lang);
    let window = Window::around(&figure, model.extent);
    let on_pointer = |make: OnPointer| {
        let send = ui.send.clone();
        Callback::from(move |event: PointerEvent| {
            if event.is_primary()
                && let Some(sheet) = closest(&event, "svg")
                && let Some(made) = make(&event, &sheet, window.point(&sheet, &event))
            {
                send.emit(made.into());
            }
        })
    };
    let edges: Vec<[Vertex; 2]> = figure.edges.iter().map(|(it, _)| [it.from, it.to]).collect();
    let onpointerdown = on_pointer(Box::new(move |event, sheet, point| {
        let edge = closest(event, "[data-edge]")
            .and_then(|it| it.get_attribute("data-edge")?.parse::<usize>().ok());
        let _ = sheet.set_pointer_capture(event.pointer_id());
        (event.button() == 0).then(|| Msg::Press(point, edge.map(|at| edges[at])))
    }));
    // `web/scripts/stage/graphs.js` scrolls a sheet that is held.
    let grip = model.drag.and_then(Drag::grip_on_sheet).map(|(x, y)| format!("{x} {y}"));
    let is_dragging = model.drag.is_some() && grip.is_none();
    let onpointermove =
        on_pointer(Box::new(move |_, _, point| is_dragging.then_some(Msg::Drag(point))));
    let onpointerup = on_pointer(Box::new(|_, _, point| Some(Msg::Release(point))));
    let onpointercancel = on_pointer(Box::new(|_, _, _| Some(Msg::Abandon)));

    let name = |vertex| vertex_name(vertex, request, lang);
    let edge = |(at, (edge, shape)): (usize, &(jiugong_core::graph::Edge, Shape))| {
        let label = edge_in_words(edge, request, lang);
        let is_selected = model.selected == Some(Part::Edge([edge.from, edge.to]))
            || !edge.is_one_way && model.selected == Some(Part::Edge([edge.to, edge.from]));
        let control = control(ui, Part::Edge([edge.from, edge.to]), is_selected, shape, label);
        html! { <g data-edge={at.to_string()}>{ control }</g> }
    };
    let vertex = |(vertex, shape): (Vertex, &Shape)| {
        let part = Part::Vertex(vertex);
        let mut label = lang.vertex_is(name(vertex));
        label.extend(request.has_h().then(|| format!(", h {}", self::figure(request.h(vertex)))));
        let control = control(ui, part, model.selected == Some(part), shape, label);
        html! { <g transform={format!("translate({} {})", shape.at.0, shape.at.1)}>{ control }</g> }
    };
    let (Window { corner: (x, y), size: (width, height) }, label) =
        (window, lang.drawing_of_graph());
    html! {
        <svg
            class="figure" viewBox={format!("{x} {y} {width} {height}")} role="group" aria-label={label}
            style={format!("--width:{width};--height:{height}")} data-grip={grip}
            {onpointerdown} {onpointermove} {onpointerup} {onpointercancel}
        >
            <g>{ list(figure.edges.iter().enumerate().map(edge).collect()) }</g>
            <g>{ list((0..).zip(&figure.vertices).map(vertex).collect()) }</g>
            <g>{ model.drag.map_or_else(nothing, |it| dragged(ui, it, request)) }</g>
        </svg>
    }
}

/// A vertex or an edge as a button. The sheet has the pointer, so this takes only keys and a screen reader's click.
fn control(ui: &Ui, part: Part, is_selected: bool, shape: &Shape, label: String) -> Html {
    let send = ui.send.clone();
    let onkeydown = move |event: KeyboardEvent| {
        let nudge = |by| {
            if let Part::Vertex(vertex) = part { vec![Msg::Nudge(vertex, by)] } else { Vec::new() }
        };
        let messages = match event.key().as_str() {
            "Enter" | " " => vec![Msg::Select(Some(part))],
            "Delete" | "Backspace" => vec![Msg::Select(Some(part)), Msg::Remove],
            "ArrowLeft" => nudge((-NUDGE, 0)),
            "ArrowRight" => nudge((NUDGE, 0)),
            "ArrowUp" => nudge((0, -NUDGE)),
            "ArrowDown" => nudge((0, NUDGE)),
            _ => return,
        };
        event.prevent_default();
        // The dialog keeps the focus of a part that goes, so that it hears the next key.
        if messages.contains(&Msg::Remove)
            && let Ok(Some(sheet)) =
                event.target_unchecked_into::<Element>().closest(".graph-sheet")
        {
            let _ = sheet.unchecked_into::<HtmlElement>().focus();
        }
        messages.into_iter().for_each(|it| send.emit(it.into()));
    };
    let onclick = ui.send.filter_reform(move |event: MouseEvent| {
        (event.detail() == 0).then(|| Msg::Select(Some(part)).into())
    });
    let class = format!("{}{}", shape.class, if is_selected { " selected" } else { "" });
    let onclick = move |event| _ = onclick.emit(event);
    html! {
        <g {class} role="button" tabindex="0" aria-label={label} aria-pressed={is_selected.to_string()} {onkeydown} {onclick}>
            { drawing(shape.markup.clone()) }
        </g>
    }
}

/// The edge that letting go would make, or else where the vertex would go.
fn dragged(ui: &Ui, drag: Drag, request: &GraphRequest) -> Html {
    let (Some(Part::Vertex(vertex)), Some(to)) = (drag.part, drag.to) else { return nothing() };
    let places = request.graph().places();
    let target = vertex_at(request.graph(), to, ui.lang).filter(|&it| it != vertex);
    let ((x, y), (to_x, to_y)) =
        (places[vertex as usize], target.map_or(to, |it| places[it as usize]));
    html! {
        <g class={if target.is_some() { "dragged joins" } else { "dragged" }}>
            <path d={format!("M{x} {y}L{to_x} {to_y}")} />
            <circle cx={to_x.to_string()} cy={to_y.to_string()} r="20" />
        </g>
    }
}
