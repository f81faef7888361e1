//! Choosing a graph's ends, and editing it as text or on its drawing. An edit of the drawing rewrites the text.

use std::sync::Arc;

use jiugong_core::graph::editing::Edit;
use jiugong_core::graph::{Graph, GraphRequest, Point, Vertex};
use jiugong_core::method::Method;
use jiugong_core::names::Named;
use jiugong_core::read::graph::Amount;
use jiugong_core::refusal::{GraphFault, Refusal};
use jiugong_words::Lang;
use jiugong_words::figure::graph::vertex_at;

use crate::graph_fields::GraphFields;

const NEW_GRAPH: &str = "at(S) = 0 100\nat(G) = 300 100\n";
/// In the drawing's units. A finger wobbles less than this in a tap.
const LEAST_DRAG: i32 = 12;
/// The room that a new vertex is given.
const SPACING: i32 = 100;
const LEAST_EXTENT: Point = (300, 200);
const MOST_UNDOS: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// Whether the views work on the graph, or on the puzzle.
    Use(bool),
    /// 0 for the start or 1 for the goal, and a vertex's name.
    ChooseEnd(usize, String),
    Open(bool),
    TypeText(String),
    New,
    Add,
    Arrange,
    Undo,
    Select(Option<Part>),
    /// The pointer goes down, perhaps on an edge; moves; and lifts.
    Press(Point, Option<[Vertex; 2]>),
    Drag(Point),
    Release(Point),
    Abandon,
    /// Moves a vertex by so much, for the arrow keys.
    Nudge(Vertex, Point),
    /// These four are about what is selected.
    Type(Field, String),
    JoinTo(Vertex),
    Turn(Way),
    Remove,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Vertex(Vertex),
    Edge([Vertex; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Name,
    Estimate,
    Cost,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Both,
    Forward,
    Backward,
}

#[derive(Clone, Copy, PartialEq)]
enum Typing {
    InText,
    InField(Field),
}

pub struct Draft {
    pub field: Field,
    pub text: String,
    pub refusal: Option<Refusal>,
}

#[derive(Clone, Copy)]
pub struct Drag {
    pub part: Option<Part>,
    from: Point,
    /// Once it has gone too far for a tap.
    pub to: Option<Point>,
}

impl Drag {
    /// Where the sheet itself is held, if it is that which is dragged, and no vertex.
    pub fn grip_on_sheet(self) -> Option<Point> {
        self.to.filter(|_| !matches!(self.part, Some(Part::Vertex(_)))).map(|_| self.from)
    }
}

#[derive(Default)]
pub struct Model {
    pub is_open: bool,
    /// The last graph that could be read.
    pub drawn: Option<GraphRequest>,
    pub selected: Option<Part>,
    pub drag: Option<Drag>,
    pub draft: Option<Draft>,
    /// Why the last edit of the drawing was not made.
    pub refusal: Option<Refusal>,
    /// An edge has just been made, so its cost is the next thing to type.
    pub is_cost_due: bool,
    /// The least and the greatest place that the drawing has had. It only grows, so the view holds still.
    pub extent: Option<[Point; 2]>,
    earlier: Vec<GraphFields>,
    /// Keys that are typed in a row, into the text or one field, are undone together.
    typing: Option<Typing>,
    /// As they were after the last message.
    fields: GraphFields,
}

impl Model {
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(crate) fn update(&mut self, msg: Msg, fields: &mut GraphFields, lang: Lang) {
        let before = fields.clone();
        let typing = match &msg {
            Msg::TypeText(_) => Some(Typing::InText),
            Msg::Type(field, _) => Some(Typing::InField(*field)),
            _ => None,
        };
        (self.refusal, self.is_cost_due) = (None, false);
        match msg {
            Msg::Use(is_on) => fields.is_on = is_on,
            Msg::ChooseEnd(end, name) => fields.ends[end] = name,
            Msg::Open(is_open) => (self.is_open, self.selected, self.drag) = (is_open, None, None),
            Msg::TypeText(text) => self.set_text(text, fields, lang),
            Msg::New => self.set_text(NEW_GRAPH.into(), fields, lang),
            Msg::Undo => {
                *fields = self.earlier.pop().unwrap_or(before);
                (self.selected, self.draft, self.typing) = (None, None, None);
                return;
            }
            Msg::Select(part) => (self.selected, self.draft) = (part, None),
            msg => match fields.graph() {
                Ok(graph) => {
                    self.refusal = Drawing { model: self, fields, graph, lang }.update(msg).err();
                }
                Err(Refusal::Graph(GraphFault::Empty, _))
                    if matches!(msg, Msg::Add | Msg::Release(_)) =>
                {
                    self.set_text(NEW_GRAPH.into(), fields, lang);
                }
                Err(_) => {}
            },
        }
        let goes_on_typing = typing.is_some() && self.typing == typing;
        if fields.text != before.text && !goes_on_typing {
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDOS));
            self.earlier.push(before.clone());
        }
        if typing.is_none() || fields.text != before.text {
            self.typing = typing;
        }
    }

    /// A chosen end stays, unless the new text lacks it or newly names its own.
    fn set_text(&mut self, text: String, fields: &mut GraphFields, lang: Lang) {
        let old = fields.graph().ok();
        if let Some(old) = &old {
            for end in &mut fields.ends {
                *end = old.find(end).map_or("", |it| old.name_in(it, lang.name())).into();
            }
        }
        (fields.text, self.selected, self.draft, self.extent) = (text, None, None, None);
        let Ok(new) = fields.graph() else { return };
        for (at, end) in fields.ends.iter_mut().enumerate() {
            let named = |graph: &Graph| {
                graph.names_ends[at].then(|| graph.name(graph.usual_ends[at]).to_owned())
            };
            let is_newly_named =
                named(&new).is_some() && named(&new) != old.as_deref().and_then(named);
            if is_newly_named || new.find(end).is_err() {
                end.clear();
            }
        }
    }

    pub(crate) fn follow(&mut self, fields: &GraphFields, is_shown: bool) {
        self.is_open &= is_shown;
        if !self.is_open {
            self.extent = None;
            return;
        }
        let with_usual_ends = GraphFields { ends: Default::default(), ..fields.clone() };
        let read = |fields: &GraphFields| fields.request(Method::default()).ok();
        self.drawn = read(fields).or_else(|| read(&with_usual_ends)).or(self.drawn.take());
        self.fields.clone_from(fields);
        let places = self.drawn.as_ref().map_or(&[][..], |it| it.graph().places());
        self.extent = extent(places, self.extent);
    }

    /// If Back closes the editor, this gives what was done in it, which is to stay.
    pub(crate) fn revisit(&mut self, is_open: bool) -> Option<GraphFields> {
        let edited = (self.is_open && !is_open).then(|| self.fields.clone());
        (self.is_open, self.selected, self.drag) = (is_open, None, None);
        edited
    }
}

/// Around these places and the extent before. A first one has room for a few rows of vertices.
fn extent(places: &[Point], before: Option<[Point; 2]>) -> Option<[Point; 2]> {
    let all = || places.iter().chain(before.iter().flatten());
    let span = |axis: fn(&Point) -> i32, least: i32| {
        let (low, high) = (all().map(axis).min()?, all().map(axis).max()?);
        let more = (least - (high - low)).max(0) / 2;
        Some((low - more, high + more))
    };
    let ((left, right), (top, bottom)) =
        (span(|it| it.0, LEAST_EXTENT.0)?, span(|it| it.1, LEAST_EXTENT.1)?);
    Some([(left, top), (right, bottom)])
}

/// The editor while its text can be read.
struct Drawing<'a> {
    model: &'a mut Model,
    fields: &'a mut GraphFields,
    graph: Arc<Graph>,
    lang: Lang,
}

impl Drawing<'_> {
    fn update(&mut self, msg: Msg) -> Result<(), Refusal> {
        match (msg, self.model.selected) {
            (Msg::Add, _) => self.add(self.free_place())?,
            (Msg::Arrange, _) => {
                self.model.extent = None;
                self.edit(Edit::Arrange, None)?;
            }
            (Msg::Press(from, edge), _) => {
                let vertex = vertex_at(&self.graph, from, self.lang).map(Part::Vertex);
                let part = vertex.or(edge.map(Part::Edge));
                self.model.drag = Some(Drag { part, from, to: None });
            }
            (Msg::Drag(point), _) => self.drag_to(point),
            (Msg::Release(point), _) => self.release(point)?,
            (Msg::Nudge(vertex, by), _) => self.move_by(vertex, by, Some(Part::Vertex(vertex)))?,
            (Msg::Type(field, text), Some(part)) => {
                let refusal = self.type_in(field, &text, part).err();
                self.model.draft = Some(Draft { field, text, refusal });
            }
            (Msg::JoinTo(to), Some(Part::Vertex(from))) => self.join([from, to])?,
            (Msg::Turn(Way::Backward), Some(Part::Edge([from, to]))) => {
                self.edit(Edit::Reverse([from, to]), Some(Part::Edge([to, from])))?;
            }
            (Msg::Turn(way), Some(part @ Part::Edge(ends))) => {
                let cost = self.graph.written_cost(ends).unwrap_or(Amount::ONE);
                self.edit(Edit::Join { ends, cost, is_one_way: way == Way::Forward }, Some(part))?;
            }
            (Msg::Remove, Some(Part::Vertex(vertex))) if self.graph.vertices().len() > 1 => {
                self.edit(Edit::Remove(vertex), None)?;
            }
            (Msg::Remove, Some(Part::Edge(ends))) => self.edit(Edit::RemoveEdge(ends), None)?,
            _ => self.model.drag = None,
        }
        Ok(())
    }

    fn move_by(&mut self, vertex: Vertex, by: Point, part: Option<Part>) -> Result<(), Refusal> {
        let (x, y) = self.graph.places()[vertex as usize];
        self.edit(Edit::Move(vertex, (x + by.0, y + by.1)), part)
    }

    fn drag_to(&mut self, (x, y): Point) {
        if let Some(Drag { from, to, .. }) = &mut self.model.drag
            && (to.is_some() || (x - from.0).abs().max((y - from.1).abs()) >= LEAST_DRAG)
        {
            *to = Some((x, y));
        }
    }

    fn release(&mut self, point: Point) -> Result<(), Refusal> {
        self.drag_to(point);
        let Some(Drag { part, from, to }) = self.model.drag.take() else { return Ok(()) };
        match (part, to) {
            (None, None) => self.add(from),
            (_, None) => {
                (self.model.selected, self.model.draft) = (part, None);
                Ok(())
            }
            (Some(Part::Vertex(vertex)), Some(to)) => match vertex_at(&self.graph, to, self.lang) {
                Some(other) if other != vertex => self.join([vertex, other]),
                _ => self.move_by(vertex, (to.0 - from.0, to.1 - from.1), None),
            },
            _ => Ok(()),
        }
    }

    /// An edge that is there already is only selected. One that leads back stays as it is.
    fn join(&mut self, ends @ [from, to]: [Vertex; 2]) -> Result<(), Refusal> {
        if self.graph.cost(from, to).is_some() {
            (self.model.selected, self.model.draft) = (Some(Part::Edge(ends)), None);
            return Ok(());
        }
        let is_one_way = self.graph.edges().next().is_some()
            && self.graph.edges().all(|it| it.is_one_way)
            || self.graph.cost(to, from).is_some();
        self.model.is_cost_due = true;
        self.edit(Edit::Join { ends, cost: Amount::ONE, is_one_way }, Some(Part::Edge(ends)))
    }

    fn type_in(&mut self, field: Field, text: &str, part: Part) -> Result<(), Refusal> {
        let edit = match (field, part) {
            (Field::Name, Part::Vertex(vertex)) => Edit::Rename(vertex, text.trim().into()),
            (_, Part::Vertex(vertex)) if text.trim().is_empty() => Edit::Estimate(vertex, None),
            (_, Part::Vertex(vertex)) => Edit::Estimate(vertex, Some(Amount::read(text)?)),
            (_, Part::Edge(ends)) => {
                let is_one_way = !self.graph.is_two_way(ends);
                Edit::Join { ends, cost: Amount::read(text)?, is_one_way }
            }
        };
        self.edit(edit, Some(part))
    }

    fn add(&mut self, point: Point) -> Result<(), Refusal> {
        let letters = ('A'..='Z').map(String::from);
        let mut names = letters.chain((1..).map(|number| format!("N{number}")));
        let name = names.find(|it| self.graph.find(it).is_err()).unwrap_or_default();
        self.edit(Edit::Add(name.clone(), point), None)?;
        self.model.selected = self.graph.find(&name).ok().map(Part::Vertex);
        Ok(())
    }

    /// The first that is clear of the other vertices, row by row.
    fn free_place(&self) -> Point {
        let places = self.graph.places();
        let [left, top] = [|it: &Point| it.0, |it: &Point| it.1]
            .map(|axis| places.iter().map(axis).min().unwrap_or(0));
        let columns = places.iter().map(|it| (it.0 - left) / SPACING + 1).fold(3, i32::max);
        let is_clear = |&(x, y): &Point| {
            places.iter().all(|it| (it.0 - x).abs().max((it.1 - y).abs()) >= SPACING)
        };
        let mut spots =
            (0..).map(|at| (left + at % columns * SPACING, top + at / columns * SPACING));
        spots.find(is_clear).unwrap_or_default()
    }

    /// `selected` is in the numbers of the graph as it was. Names carry it, and the ends, over to the new one.
    fn edit(&mut self, edit: Edit, selected: Option<Part>) -> Result<(), Refusal> {
        let (old, tag) = (self.graph.clone(), self.lang.name());
        let text = old.edited(edit.clone(), tag)?;
        let new = Graph::read_for_page(&text)?;
        let carried = |vertex: Vertex| match &edit {
            Edit::Rename(renamed, name) if *renamed == vertex => new.find(name).ok(),
            Edit::Remove(removed) if *removed == vertex => None,
            _ => new.find(old.name_in(vertex, tag)).ok(),
        };
        for (end, usual) in self.fields.ends.iter_mut().zip(old.usual_ends) {
            *end = carried(old.find(end).unwrap_or(usual)).map_or("", |it| new.name(it)).into();
        }
        self.model.selected = selected.and_then(|part| match part {
            Part::Vertex(vertex) => carried(vertex).map(Part::Vertex),
            Part::Edge([from, to]) => Some(Part::Edge([carried(from)?, carried(to)?])),
        });
        (self.fields.text, self.model.draft, self.graph) = (text, None, new);
        Ok(())
    }
}
