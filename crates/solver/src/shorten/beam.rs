//! One beam search: each layer is the successors of the last that have the lowest scores.

use super::score::{BLANK, Scorer};
use crate::board::Slide;
use crate::tiles::Actions;
use crate::{Board, Direction, MoveOrder, Size, Stats};

/// Nodes or successors that one call deals with.
const BATCH: usize = 2048;
/// It gives up after this many layers without a better score.
const PATIENCE: usize = 100;
/// The moves that a [`Trail`] holds.
const TRAIL_MOVES: usize = 16;
/// Slots in the table of recent boards, for each unit of width.
const SLOTS: usize = 4;
/// Successors are sorted only as far as counting how many have each of this many scores.
const BUCKETS: usize = 1024;

pub(super) enum Progress {
    Searching,
    Arrived(Vec<Direction>),
    GaveUp,
}

/// A node's latest moves, two bits each, and the stored trail that leads up to them.
#[derive(Clone, Copy, Default)]
struct Trail {
    moves: u32,
    earlier: u32,
}

#[derive(Clone, Copy, Default)]
struct Node {
    key: u64,
    trail: Trail,
    /// Relative to the first board's.
    score: i32,
    manhattan: i16,
    blank: u8,
}

#[derive(Clone, Copy)]
struct Successor {
    parent: u32,
    score: i32,
    bucket: u16,
    blank: u8,
    direction: Direction,
}

#[derive(Default)]
struct Layer {
    nodes: Vec<Node>,
    /// The nodes' boards, end to end.
    cells: Vec<u8>,
}

pub(super) struct Beam {
    size: Size,
    scorer: Scorer,
    /// By the blank's cell and the last move. The fifth is for the first board.
    actions: Vec<[Actions; 5]>,
    width: usize,
    /// A path must be shorter than this.
    to_substep: usize,
    depth: usize,
    layer: Layer,
    next: Layer,
    successors: Vec<Successor>,
    /// How many successors are in each bucket; after [`Beam::choose_cut`], how many may stay.
    counts: Vec<u32>,
    /// Of the layer's nodes, and then of the successors, how many have been dealt with.
    done: usize,
    /// The keys of boards that were kept. A newer one may take a slot, which only lets a duplicate by.
    recent: Vec<u64>,
    trails: Vec<Trail>,
    /// What is added to a score for each cell of the blank, less the score of the first bucket.
    pull: Vec<i32>,
    best_score: i32,
    idle_layers: usize,
    /// Whether any layer has used the whole width.
    pub was_full: bool,
}

impl Beam {
    pub fn bytes_per_width(size: Size, length: usize) -> usize {
        2 * (size_of::<Node>() + size.cells())
            + 4 * size_of::<Successor>()
            + SLOTS * size_of::<u64>()
            + length / TRAIL_MOVES * size_of::<Trail>()
    }

    #[inline(never)]
    pub fn new(from: &Board, to: &Board, width: usize, to_substep: usize) -> Self {
        let (size, homes) = (from.size(), to.homes());
        let layer = || Layer {
            nodes: Vec::with_capacity(width),
            cells: Vec::with_capacity(width * size.cells()),
        };
        let actions = |cell| {
            let after = |last| Direction::ALL.get(last).copied();
            std::array::from_fn(|last| Actions::new(size, cell, MoveOrder::default(), after(last)))
        };
        let mut beam = Self {
            size,
            scorer: Scorer::new(to),
            actions: (0..size.cells()).map(actions).collect(),
            width,
            to_substep,
            depth: 0,
            layer: layer(),
            next: layer(),
            successors: Vec::with_capacity(4 * width),
            counts: vec![0; BUCKETS],
            done: 0,
            recent: vec![0; SLOTS * width],
            trails: Vec::with_capacity(to_substep / TRAIL_MOVES * width),
            pull: vec![0; size.cells()],
            best_score: 0,
            idle_layers: 0,
            was_full: false,
        };
        let mut root = Node { blank: from.blank() as u8, ..Node::default() };
        for (cell, &tile) in from.cells().iter().enumerate() {
            let home = if tile == 0 { BLANK } else { homes[usize::from(tile)] };
            beam.layer.cells.push(home);
            root.manhattan += if tile == 0 { 0 } else { beam.scorer.share(home, cell).distance };
        }
        beam.layer.nodes.push(root);
        beam
    }

    pub fn advance(&mut self, stats: &mut Stats) -> Progress {
        let nodes = self.layer.nodes.len();
        if self.done == 0
            && let Some(end) = self.begin_layer()
        {
            return end;
        }
        if self.done < nodes {
            let (end, before) = (nodes.min(self.done + BATCH), self.successors.len());
            (self.done..end).for_each(|parent| self.expand(parent));
            stats.expanded += (end - self.done) as u64;
            stats.generated += (self.successors.len() - before) as u64;
            self.done = end;
            if end == nodes {
                self.choose_cut();
            }
        } else {
            let end = self.successors.len().min(self.done - nodes + 2 * BATCH);
            (self.done - nodes..end).for_each(|at| self.keep_if_chosen(self.successors[at]));
            self.done = nodes + end;
            if end == self.successors.len() {
                std::mem::swap(&mut self.layer, &mut self.next);
                (self.depth, self.done) = (self.depth + 1, 0);
            }
        }
        Progress::Searching
    }

    /// Says how the search ends, if it does.
    #[inline(never)]
    fn begin_layer(&mut self) -> Option<Progress> {
        let nodes = self.layer.nodes.iter().enumerate();
        let leader = nodes.min_by_key(|(_, node)| (node.manhattan > 0, node.score));
        let (Some((at, &leader)), true) = (leader, self.idle_layers < PATIENCE) else {
            return Some(Progress::GaveUp);
        };
        if leader.manhattan == 0 {
            return Some(Progress::Arrived(self.path(leader.trail)));
        }
        self.idle_layers = if leader.score < self.best_score { 0 } else { self.idle_layers + 1 };
        self.best_score = self.best_score.min(leader.score);

        // On a large board the blank may stray from tiles that are still wrong, and no single move
        // gains by going back. So it is drawn to them, and harder while nothing improves.
        // The figures were found by trial: no pull at first below 6×6, none within two cells, and
        // at most about a move and a half for each cell. The leader's score is put a quarter of the
        // way up the buckets.
        let cells = self.size.cells();
        let magnet = self.scorer.farthest_wrong(&self.layer.cells[at * cells..][..cells]) as u8;
        let strength = (self.idle_layers / 2 + cells / 32).min(16) as i32;
        for (cell, pull) in self.pull.iter_mut().enumerate() {
            let distance = i32::from(self.scorer.share(magnet, cell).distance);
            *pull = strength * distance.max(2) - leader.score + BUCKETS as i32 / 4;
        }
        if self.depth > 0 && self.depth.is_multiple_of(TRAIL_MOVES) {
            for node in &mut self.layer.nodes {
                self.trails.push(node.trail);
                node.trail.earlier = self.trails.len() as u32 - 1;
            }
        }
        self.successors.clear();
        self.next.nodes.clear();
        self.next.cells.clear();
        self.counts.fill(0);
        None
    }

    #[inline]
    fn expand(&mut self, parent: usize) {
        let node = self.layer.nodes[parent];
        let cells = &self.layer.cells[parent * self.size.cells()..][..self.size.cells()];
        let last = if self.depth == 0 { 4 } else { node.trail.moves as usize % 4 };
        for action in self.actions[usize::from(node.blank)][last] {
            let slide = Slide { tile: cells[action.to], from: action.to, to: node.blank.into() };
            let (before, after) = (
                self.scorer.share(slide.tile, slide.from),
                self.scorer.share(slide.tile, slide.to),
            );
            let manhattan = node.manhattan + after.distance - before.distance;
            if self.depth + 1 + manhattan as usize >= self.to_substep {
                continue;
            }
            let score = node.score
                + i32::from(after.score - before.score)
                + self.scorer.misfits(cells, slide)
                + self.scorer.conflicts(cells, slide);
            let bucket = (score + self.pull[action.to]).clamp(0, BUCKETS as i32 - 1) as u16;
            self.counts[usize::from(bucket)] += 1;
            let (parent, blank, direction) = (parent as u32, action.to as u8, action.direction);
            self.successors.push(Successor { parent, score, bucket, blank, direction });
        }
    }

    /// Shares the width out among the buckets, lowest first.
    fn choose_cut(&mut self) {
        let mut room = self.width as u32;
        for count in &mut self.counts {
            *count = room.min(*count);
            room -= *count;
        }
        self.was_full |= room == 0;
    }

    #[inline]
    fn keep_if_chosen(&mut self, Successor { parent, score, bucket, blank, direction }: Successor) {
        let room = &mut self.counts[usize::from(bucket)];
        if *room == 0 {
            return;
        }
        let (node, count) = (self.layer.nodes[parent as usize], self.size.cells());
        let cells = &self.layer.cells[parent as usize * count..][..count];
        let (from, to) = (usize::from(blank), usize::from(node.blank));
        let (before, after) =
            (self.scorer.share(cells[from], from), self.scorer.share(cells[from], to));
        let key = node.key ^ before.key ^ after.key;
        let slot = (((key >> 32) * self.recent.len() as u64) >> 32) as usize;
        if std::mem::replace(&mut self.recent[slot], key) == key {
            return;
        }
        *room -= 1;
        let trail = Trail { moves: node.trail.moves << 2 | direction as u32, ..node.trail };
        let manhattan = node.manhattan + after.distance - before.distance;
        let first = self.next.cells.len();
        self.next.nodes.push(Node { key, trail, score, manhattan, blank });
        self.next.cells.extend_from_slice(cells);
        self.next.cells.swap(first + from, first + to);
    }

    fn path(&self, mut trail: Trail) -> Vec<Direction> {
        let mut moves = vec![Direction::Up; self.depth];
        for at in (0..self.depth).rev() {
            moves[at] = Direction::from_bits(trail.moves);
            trail.moves >>= 2;
            if at > 0 && at.is_multiple_of(TRAIL_MOVES) {
                trail = self.trails[trail.earlier as usize];
            }
        }
        moves
    }
}
