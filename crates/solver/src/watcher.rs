//! Turns what any search does into [`Event`]s.

use crate::node::{Observer, SearchNode};
use crate::options::Factors;
use crate::{Cost, Event, Fate, Node, Side};

pub(crate) struct Watcher<'a, 'b, E, F> {
    pub hear: &'a mut (dyn FnMut(E) + 'b),
    pub factors: Factors,
    /// Gives what an event holds in place of a state: a rank, say, is shown as its board.
    pub show_state: F,
}

impl<S, A, Shown, F> Observer<S, A> for Watcher<'_, '_, Event<Shown, A>, F>
where
    A: Copy,
    F: Fn(&S) -> Shown,
{
    fn expanded<C: Cost>(&mut self, node: &SearchNode<S, A, C>) {
        let (board, node) = ((self.show_state)(&node.state), told(node, self.factors));
        (self.hear)(Event::Expanded { node, board });
    }

    fn generated<C: Cost>(
        &mut self,
        parent: &SearchNode<S, A, C>,
        child: &SearchNode<S, A, C>,
        fate: Fate,
    ) {
        let Some(direction) = child.action else { return };
        let (node, parent) = (told(child, self.factors), told(parent, self.factors));
        let board = (self.show_state)(&child.state);
        (self.hear)(Event::Generated { node, board, parent, direction, fate });
    }

    fn skipped<C: Cost>(&mut self, node: &SearchNode<S, A, C>, fate: Fate) {
        let (board, node) = ((self.show_state)(&node.state), told(node, self.factors));
        (self.hear)(Event::Skipped { node, board, fate });
    }

    fn dropped<C: Cost>(&mut self, node: &SearchNode<S, A, C>) {
        (self.hear)(Event::Dropped { node: told(node, self.factors) });
    }

    fn backed_up<C: Cost>(&mut self, node: &SearchNode<S, A, C>) {
        (self.hear)(Event::BackedUp { node: told(node, self.factors) });
    }

    fn backtracked(&mut self) {
        (self.hear)(Event::Backtracked);
    }

    fn deepened(&mut self, exact_bound: f64) {
        (self.hear)(Event::Deepened { bound: exact_bound as u32, exact_bound });
    }
}

/// The nodes on OPEN at step 0, given the ids of the start and, if the search grows from there too, the goal.
pub(crate) fn roots(ids: impl IntoIterator<Item = u32>, h: f64, factors: Factors) -> Vec<Node> {
    let root = |(id, side)| {
        let node = SearchNode { id, serial: id, side, ..SearchNode::<_, (), _>::root((), h) };
        told(&node, factors)
    };
    ids.into_iter().zip([Side::Start, Side::Goal]).map(root).collect()
}

#[inline]
fn told<S, A, C: Cost>(node: &SearchNode<S, A, C>, factors: Factors) -> Node {
    let SearchNode { id, serial, depth, g, h, backed_up_f, side, .. } = *node;
    let (exact_g, exact_h) = (g.into(), h.into());
    let f = factors.f(exact_g, exact_h).max(backed_up_f.into());
    Node { id, serial, depth, g: g.rounded_down(), exact_g, h: h.rounded_down(), exact_h, f, side }
}
