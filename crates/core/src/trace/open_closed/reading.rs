//! What the record holds at any one moment.

use jiugong_solver::Ties;

use super::{Expansion, OpenClosed};
use crate::number::{sort, sort_by_cached_key};
use crate::outcome::Counts;
use crate::problem::State;
use crate::trace::recorder::{Child, Moment, NEVER, Visit};
use crate::trace::substep::{self, Substep};
use crate::trace::{Node, NodeRef, Step, Tie};

impl Step {
    pub(super) fn moment(&self) -> Moment {
        Moment::of(self.number, self.until)
    }
}

impl OpenClosed {
    pub(super) fn born_by(&self, now: Moment) -> &[Visit] {
        &self.tree.visits[..self.tree.visits.partition_point(|visit| visit.born <= now)]
    }

    /// The newest visit that holds a state.
    pub fn find(&self, state: &State, step: &Step) -> Option<NodeRef> {
        (0..self.born_by(step.moment()).len() as NodeRef).rev().find(|&at| self.state(at) == *state)
    }

    pub fn node(&self, at: NodeRef, step: &Step) -> Node {
        let is_on_path = step.is_last && self.visit(at).is_on_path;
        Node { is_on_path, ..self.tree.node(at, self.state(at), step.moment()) }
    }

    /// The visit that a program should have taken at this step, if this is its first wrong one.
    pub fn due(&self, step: &Step) -> Option<NodeRef> {
        let logged = self.logged()?;
        if logged.run.fault?.step == step.number { logged.due } else { None }
    }

    /// Oldest first.
    fn open(&self, now: Moment) -> impl Iterator<Item = (NodeRef, &Visit)> {
        let is_open = move |visit: &Visit| visit.expanded.min(visit.dropped) > now;
        (0..).zip(self.born_by(now)).filter(move |(_, visit)| is_open(visit))
    }

    fn open_in_order(&self, now: Moment) -> Vec<NodeRef> {
        if let Some(logged) = self.logged() {
            let mut open: Vec<NodeRef> = self.open(now).map(|(at, _)| at).collect();
            sort_by_cached_key(&mut open, |&at| logged.removal_key(self.visit(at)));
            return open;
        }
        // No rule says which of its equals a library's heap gives first, but the record does.
        let is_by_record = !self.options.is_usual() && self.options.algorithm.uses_ties();
        let keyed = |(at, visit): (NodeRef, &Visit)| {
            let turn = is_by_record.then(|| {
                let is_by_board = self.options.ties == Ties::Board && visit.expanded.step == NEVER;
                let cells = is_by_board.then(|| self.state(at).key());
                (visit.node.f.to_bits(), visit.expanded.step, cells)
            });
            ((turn, visit.node.removal_key(at, &self.options)), at)
        };
        let mut open: Vec<_> = self.open(now).map(keyed).collect();
        sort(&mut open);
        open.into_iter().map(|(_, at)| at).collect()
    }

    fn tie(&self, step: usize, taken: &Visit) -> Option<Tie> {
        if !self.options.algorithm.uses_ties() {
            return None;
        }
        let before = Moment::of(step - 1, None);
        let rivals = || self.open(before).filter(|(_, visit)| visit.node.f == taken.node.f);
        let (among, with_same_h) = (
            rivals().count(),
            rivals().filter(|(_, visit)| visit.node.exact_h == taken.node.exact_h).count(),
        );
        let tie = match self.options.ties {
            _ if !self.options.is_usual() => Tie { rule: self.options.ties, among },
            // Several share the lowest h, so age had the last word.
            Ties::LowH if with_same_h > 1 => Tie { rule: Ties::Newest, among },
            rule => Tie { rule, among },
        };
        (among > 1).then_some(tie)
    }

    /// With `until`, the lists are as that substep leaves them.
    pub fn step(&self, number: usize, is_last: bool, until: Option<Substep>) -> Step {
        let Expansion { visit, children, side_effects, stored, max_open, max_depth } =
            self.steps[number];
        let [generated, stored, max_open, max_depth] =
            [children, stored, max_open, max_depth].map(u64::from);
        let (now, expanded) = (Moment::of(number, until), number as u64);
        let has_closed = now >= Moment::of(number, Some(Substep::Close));
        let closed = self.steps[1..number + usize::from(has_closed)].iter().map(|it| it.visit);
        let mut step = Step {
            number,
            counts: Counts { expanded, generated, stored, max_open, max_depth, peak_bytes: 0 },
            open: self.open_in_order(now),
            closed: closed.filter(|&at| self.visit(at).dropped > now).collect(),
            side_effects,
            is_last,
            until,
            ..Step::default()
        };
        if number > 0 {
            let parent = self.node(visit, &step);
            let born = &self.children[self.steps[number - 1].children as usize..children as usize];
            step.children = born.iter().map(|child| self.child(child, &parent, &step)).collect();
            // A log shows neither the lines of its program nor its rule for ties.
            if let Some(search) = self.search() {
                let is_solved = is_last && search.is_solved();
                step.substeps =
                    substep::of_open_closed(&self.options, side_effects, born.len(), is_solved);
                step.tie = self.tie(number, self.visit(visit));
            }
            step.expanded = Some(parent);
        }
        step
    }

    /// A duplicate has the state of the node that holds it, but a path of its own.
    fn child(&self, child: &Child, parent: &Node, step: &Step) -> Node {
        let held = self.node(child.visit, step);
        let longer = child.g - held.g;
        Node {
            parent_name: Some(parent.name),
            direction: child.direction,
            depth: parent.depth + 1,
            g: child.g,
            f: held.f + longer * self.options.f_hundredths(1, 0) as f64 / 100.0,
            fresh: Some(child.fate),
            ..held
        }
    }
}
