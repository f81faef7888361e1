//! A tree that is too large for a page, cut into figures that each fit one.

use std::collections::VecDeque;

use jiugong_core::problem::AnyRequest;
use jiugong_core::trace::Branch;

use super::node::Frame;
use super::tree::Plan;
use crate::language::Lang;

/// Printed at three quarters of this size, a figure fits both A4 and Letter paper.
pub const WIDTH: usize = 850;
pub const HEIGHT: usize = 1080;

/// More nodes cannot fit a page, so they need not be laid out to learn that.
const MOST_NODES: usize = 200;

pub struct Page {
    pub branches: Vec<Branch>,
    /// Its branches whose children are on another page, each with that page's place among them all.
    pub sequels: Vec<(usize, usize)>,
}

struct Splitter<'a> {
    tree: &'a [Branch],
    frame: &'a dyn Fn(&[Branch]) -> Frame,
    children: Vec<Vec<usize>>,
}

impl Splitter<'_> {
    /// The branches at these places, with their parents' places among them.
    fn branches(&self, places: &[usize]) -> Vec<Branch> {
        let branch = |&at: &usize| {
            let parent =
                self.tree[at].parent.and_then(|it| places.iter().position(|&place| place == it));
            Branch { parent, ..self.tree[at].clone() }
        };
        places.iter().map(branch).collect()
    }

    fn fits(&self, places: &[usize]) -> bool {
        if places.len() > MOST_NODES {
            return false;
        }
        let branches = self.branches(places);
        let plan = Plan::new(&branches, (self.frame)(&branches));
        plan.width <= WIDTH && plan.height <= HEIGHT
    }

    /// The branch and all beneath it, parents first.
    fn subtree(&self, root: usize) -> Vec<usize> {
        let (mut places, mut next) = (vec![root], 0);
        while let Some(&at) = places.get(next) {
            places.extend(&self.children[at]);
            next += 1;
        }
        places
    }

    /// As much as fits beneath a root, and the branches at which it stops. A subtree that could
    /// have a page to itself is not broken.
    fn fill(&self, root: usize) -> (Vec<usize>, Vec<usize>) {
        let (mut places, mut stops) = (vec![root], Vec::new());
        let mut waiting = VecDeque::from([root]);
        while let Some(at) = waiting.pop_front() {
            let subtree = self.subtree(at);
            let with_all = [&places, &subtree[1..]].concat();
            let with_children = [&places, &self.children[at][..]].concat();
            if subtree.len() == 1 || self.fits(&with_all) {
                places = with_all;
            } else if at == root || !self.fits(&subtree) && self.fits(&with_children) {
                places = with_children;
                waiting.extend(&self.children[at]);
            } else {
                stops.push(at);
            }
        }
        (places, stops)
    }
}

/// Each branch is on one page. One at which a page stops is drawn again, as a root, where it goes on.
pub fn split(tree: &[Branch], request: &AnyRequest, lang: Lang) -> Vec<Page> {
    let frame = &|branches: &[Branch]| Frame::upright(branches, request, lang);
    let mut splitter = Splitter { tree, frame, children: vec![Vec::new(); tree.len()] };
    let mut roots = VecDeque::new();
    for (at, branch) in tree.iter().enumerate() {
        match branch.parent {
            Some(parent) => splitter.children[parent].push(at),
            None => roots.push_back(at),
        }
    }
    let (mut pages, mut goes_on_at) = (Vec::new(), vec![None; tree.len()]);
    while let Some(root) = roots.pop_front() {
        let (mut places, stops) = splitter.fill(root);
        goes_on_at[root] = Some(pages.len());
        // Small trees share a page.
        roots.retain(|&other| {
            let together = [places.clone(), splitter.subtree(other)].concat();
            let fits = splitter.fits(&together);
            if fits {
                (places, goes_on_at[other]) = (together, Some(pages.len()));
            }
            !fits
        });
        roots.extend(&stops);
        pages.push((places, stops));
    }
    let page = |(places, stops): (Vec<usize>, Vec<usize>)| {
        let sequel = |stop: &usize| places.iter().position(|it| it == stop).zip(goes_on_at[*stop]);
        let sequels = stops.iter().filter_map(sequel).collect();
        Page { branches: splitter.branches(&places), sequels }
    };
    pages.into_iter().map(page).collect()
}
