//! One search on show: its record, the present step, and the pictures of that step.

use jiugong_solver::{Board, DistanceTable, Size};

use crate::experiment::caption::search_in_words;
use crate::figure::{self, Drawing};
use crate::names::Named;
use crate::request::Request;
use crate::text::Lang;
use crate::trace::map::Map;
use crate::trace::{Branch, Node, NodeRef, Step, Trace, is_deepening};

pub struct Run {
    /// As asked for. The trace's own request has `auto` spelled out.
    pub request: Request,
    pub trace: Trace,
    pub map: Option<Map>,
    pub step: Step,
    pub selected: Option<Board>,
    /// The node that holds the selected board at this step.
    focus: Option<NodeRef>,
    tree: Vec<Branch>,
}

impl Run {
    pub fn new(request: Request) -> Self {
        let trace = Trace::new(&request);
        let (map, step) = (Map::new(&request), trace.step(0));
        let mut run =
            Self { request, trace, map, step, selected: None, focus: None, tree: Vec::new() };
        run.record_trace();
        run.show(0);
        run
    }

    pub fn is_recording(&self) -> bool {
        self.trace.is_recording() || self.map.as_ref().is_some_and(Map::is_recording)
    }

    /// Records a little more: the trace first, since the map follows it.
    pub fn record(&mut self) {
        if self.trace.is_recording() {
            self.record_trace();
        }
        if let Some(map) = self.map.as_mut().filter(|map| map.is_recording()) {
            map.record();
        }
    }

    /// About a frame's work. That is enough for the whole of nearly any 3×3 search with an OPEN.
    fn record_trace(&mut self) {
        let size = self.request.puzzle().size();
        self.trace.record(match is_deepening(&self.trace.options()) {
            true => 400_000,
            false if size == Size::THREE => 200_000,
            false => 200_000 / size.cells(),
        });
    }

    pub fn show(&mut self, step: usize) {
        self.step = self.trace.step(step);
        self.select(self.selected);
    }

    pub fn select(&mut self, board: Option<Board>) {
        self.selected = board;
        self.focus = board.and_then(|board| self.trace.find(&self.step, &board));
        self.tree = self.trace.tree(&self.step, self.focus);
    }

    pub fn list(&self, is_closed: bool) -> &[NodeRef] {
        if is_closed { &self.step.closed } else { &self.step.open }
    }

    /// Whether the selected board is on CLOSED, and its row there or on OPEN.
    pub fn selected_row(&self) -> Option<(bool, usize)> {
        let row = |is_closed| {
            Some((is_closed, self.list(is_closed).iter().position(|&at| Some(at) == self.focus)?))
        };
        self.focus.and_then(|_| row(false).or_else(|| row(true)))
    }

    pub fn node(&self, at: NodeRef) -> Node {
        self.trace.node(&self.step, at)
    }

    /// The board whose h is explained.
    pub fn subject(&self) -> Board {
        self.selected
            .or(self.step.expanded.map(|node| node.board))
            .unwrap_or(*self.request.puzzle().start())
    }

    pub fn tree(&self) -> &[Branch] {
        &self.tree
    }

    pub fn draw_tree(&self, lang: Lang) -> Drawing {
        figure::tree(&self.tree, &self.trace.options(), self.selected.as_ref(), lang)
    }

    /// What a saved tree is a picture of.
    pub fn caption(&self, lang: Lang) -> String {
        let search = search_in_words(self.trace.request(), lang);
        let step = lang.tree_at_step(self.step.number);
        [search, step, self.summary(lang)].join(lang.between_sentences())
    }

    /// The map and its caption.
    pub fn draw_map(&self, lang: Lang) -> Option<(Drawing, String)> {
        let map = self.map.as_ref()?;
        let shading = map.shading(self.step.number);
        let marks =
            [(self.step.expanded.map(|node| node.board), "current"), (self.selected, "selected")];
        let rings: Vec<_> = marks
            .into_iter()
            .filter_map(|(board, class)| Some((map.place(&board?)?, class)))
            .collect();
        Some((figure::map(&shading, &rings, lang), shading.caption(lang)))
    }

    /// How the search ends, or how far it has been recorded.
    pub fn summary(&self, lang: Lang) -> String {
        let (outcome, steps, puzzle) =
            (self.trace.outcome(), self.trace.last_step(), self.request.puzzle());
        let shortest =
            DistanceTable::new(puzzle.goal()).and_then(|table| table.distance(puzzle.start()));
        let summary = match (outcome.length_in_words(lang), shortest) {
            (Some(result), Some(shortest)) if !outcome.optimal => {
                lang.ends_after(steps, lang.but_shortest_is(result, lang.moves(shortest)))
            }
            (Some(result), _) => lang.ends_after(steps, result),
            (None, _) if self.trace.is_recording() => lang.recording(steps),
            (None, _) => lang.recording_full(steps),
        };
        let options = self.trace.options();
        if options == self.request.method().options() {
            return summary;
        }
        let method =
            [options.algorithm.label(lang), options.heuristic.label(lang)].join(lang.comma());
        let runs = match self.trace.restart() {
            Some((step, heuristic)) => lang.auto_runs_both(method, step, heuristic.label(lang)),
            None => lang.auto_runs(method),
        };
        runs + lang.between_sentences() + &summary
    }
}
