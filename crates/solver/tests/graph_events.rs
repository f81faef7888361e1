//! The events of searches on weighted graphs, against plain searches that share no code with them.

use std::collections::HashMap;

use jiugong_solver::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Its edges are one-way. An action is an edge's place in the list.
#[derive(Clone, Debug)]
struct Graph {
    edges: Vec<(usize, usize, f64)>,
    estimates: Vec<f64>,
    start: usize,
    goal: usize,
}

impl Graph {
    /// Each edge that leaves a state or, on the goal's side, arrives at it: its place, other end and cost.
    fn edges_at(&self, state: usize, side: Side) -> Vec<(usize, usize, f64)> {
        let mut found = Vec::new();
        for (at, &(from, to, cost)) in self.edges.iter().enumerate() {
            let (near, far) = if side == Side::Start { (from, to) } else { (to, from) };
            if near == state {
                found.push((at, far, cost));
            }
        }
        found
    }
}

impl Problem for Graph {
    type State = usize;
    type Action = usize;
    type Cost = f64;

    fn start(&self) -> usize {
        self.start
    }

    fn is_goal(&self, state: &usize) -> bool {
        *state == self.goal
    }

    fn successors(&self, state: &usize) -> impl Iterator<Item = (usize, usize, f64)> {
        self.edges_at(*state, Side::Start).into_iter()
    }

    fn heuristic(&self, state: &usize) -> f64 {
        self.estimates[*state]
    }

    fn goal(&self) -> Option<usize> {
        Some(self.goal)
    }

    fn predecessors(&self, state: &usize) -> Option<impl Iterator<Item = (usize, usize, f64)>> {
        Some(self.edges_at(*state, Side::Goal).into_iter())
    }
}

/// A node, as both kinds of search know it.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Visit {
    state: usize,
    depth: u32,
    g: f64,
    h: f64,
    side: Side,
}

impl Visit {
    fn root(state: usize, h: f64, side: Side) -> Self {
        Self { state, depth: 0, g: 0.0, h, side }
    }

    fn child(self, state: usize, cost: f64, h: f64) -> Self {
        Self { state, depth: self.depth + 1, g: self.g + cost, h, side: self.side }
    }
}

#[derive(Debug, PartialEq)]
enum Line {
    Expanded(Visit),
    /// The parent, the action and the child.
    Generated(Visit, usize, Visit, Fate),
    Dropped(Visit),
    Backtracked,
    Deepened(f64),
    /// With the cost, if there is a path.
    Ended(Option<f64>),
}

type Evaluate = fn(Visit) -> f64;

/// It finds a parent, or a dropped node, by its serial number, as a recorder of trees does.
fn watch(graph: &Graph, options: &Options, f: Evaluate) -> Vec<Line> {
    let visit = |node: Node, state| {
        let Node { depth, exact_g: g, exact_h: h, side, .. } = node;
        let visit = Visit { state, depth, g, h, side };
        assert_eq!((node.g, node.h, node.f), (g as u32, h as u32, f(visit)));
        visit
    };
    let mut search = ProblemSearch::new(graph.clone(), options).unwrap();
    let roots = search.roots().iter().zip([graph.start, graph.goal]);
    let mut held: HashMap<u32, Visit> =
        roots.map(|(&root, state)| (root.serial, visit(root, state))).collect();
    let (mut lines, mut ids) = (Vec::new(), Vec::new());
    let outcome = search.observe(u64::MAX, &mut |event| {
        lines.push(match event {
            Event::Expanded { node, board, .. } => {
                assert_eq!(visit(node, board), held[&node.serial]);
                Line::Expanded(held[&node.serial])
            }
            Event::Generated { node, board, parent, direction, fate, .. } => {
                let (from, child) = (held[&parent.serial], visit(node, board));
                assert_eq!(visit(parent, from.state), from);
                if fate.is_kept() {
                    held.insert(node.serial, child);
                }
                ids.push((node.id, board));
                Line::Generated(from, direction, child, fate)
            }
            Event::Dropped { node, .. } => Line::Dropped(held[&node.serial]),
            Event::Backtracked => Line::Backtracked,
            Event::Deepened { exact_bound, .. } => Line::Deepened(exact_bound),
            other => panic!("no plain search has {other:?}"),
        });
    });
    lines.push(Line::Ended(outcome.unwrap().as_ref().ok().map(|found| found.cost)));
    for (id, state) in ids {
        assert_eq!(search.state(id), (!options.keeps_only_a_path()).then_some(state));
    }
    lines
}

/// OPEN is a list, oldest first, that is scanned for its least `f`.
fn plain_best_first(graph: &Graph, h: &[f64], f: Evaluate) -> Vec<Line> {
    let root = Visit::root(graph.start, h[graph.start], Side::Start);
    let (mut lines, mut open, mut best) = (vec![], vec![root], HashMap::from([(root.state, root)]));
    while let Some(at) = (0..open.len()).min_by(|&a, &b| f(open[a]).total_cmp(&f(open[b]))) {
        let node = open.remove(at);
        if node.state == graph.goal {
            lines.push(Line::Ended(Some(node.g)));
            return lines;
        }
        lines.push(Line::Expanded(node));
        for (action, state, cost) in graph.edges_at(node.state, Side::Start) {
            let child = node.child(state, cost, h[state]);
            let fate = match best.get(&state) {
                None => Fate::New,
                Some(old) if old.g <= child.g => Fate::Duplicate,
                Some(old) if open.contains(old) => Fate::Improved,
                Some(_) => Fate::Reopened,
            };
            if fate != Fate::Duplicate {
                lines.extend(best.insert(state, child).map(Line::Dropped));
                open.retain(|it| it.state != state);
                open.push(child);
            }
            lines.push(Line::Generated(node, action, child, fate));
        }
    }
    lines.push(Line::Ended(None));
    lines
}

/// It never returns to a state on its path.
fn plain_idastar(graph: &Graph) -> Vec<Line> {
    /// The cost of the path to the goal, or else the least `f` that was cut off.
    fn visit(graph: &Graph, path: &[Visit], bound: f64, lines: &mut Vec<Line>) -> Result<f64, f64> {
        let node = path[path.len() - 1];
        if node.state == graph.goal {
            return Ok(node.g);
        }
        lines.push(Line::Expanded(node));
        let mut least = f64::INFINITY;
        for (action, state, cost) in graph.edges_at(node.state, Side::Start) {
            if path.iter().any(|it| it.state == state) {
                continue;
            }
            let child = node.child(state, cost, graph.estimates[state]);
            if child.g + child.h > bound {
                lines.push(Line::Generated(node, action, child, Fate::CutOff));
                least = least.min(child.g + child.h);
                continue;
            }
            lines.push(Line::Generated(node, action, child, Fate::New));
            match visit(graph, &[path, &[child]].concat(), bound, lines) {
                Ok(cost) => return Ok(cost),
                Err(cut_off) => least = least.min(cut_off),
            }
            lines.push(Line::Backtracked);
        }
        Err(least)
    }
    let root = Visit::root(graph.start, graph.estimates[graph.start], Side::Start);
    let (mut lines, mut bound) = (Vec::new(), root.h);
    let cost = loop {
        match visit(graph, &[root], bound, &mut lines) {
            Err(next) if next.is_finite() => bound = next,
            end => break end.ok(),
        }
        lines.push(Line::Deepened(bound));
    };
    lines.push(Line::Ended(cost));
    lines
}

fn plain_bidirectional(graph: &Graph) -> Vec<Line> {
    if graph.start == graph.goal {
        return vec![Line::Ended(Some(0.0))];
    }
    let roots =
        [Visit::root(graph.start, 0.0, Side::Start), Visit::root(graph.goal, 0.0, Side::Goal)];
    let mut reached = HashMap::from(roots.map(|root| (root.state, root)));
    let (mut lines, [mut layer, mut other_layer]) = (Vec::new(), roots.map(|root| vec![root]));
    while !other_layer.is_empty() {
        let mut children = Vec::new();
        for node in layer {
            lines.push(Line::Expanded(node));
            for (action, state, cost) in graph.edges_at(node.state, node.side) {
                let child = node.child(state, cost, 0.0);
                match reached.get(&state) {
                    Some(other) if other.side != node.side => {
                        lines.push(Line::Generated(node, action, child, Fate::Met));
                        lines.push(Line::Ended(Some(child.g + other.g)));
                        return lines;
                    }
                    Some(_) => lines.push(Line::Generated(node, action, child, Fate::Duplicate)),
                    None => {
                        lines.push(Line::Generated(node, action, child, Fate::New));
                        reached.insert(state, child);
                        children.push(child);
                    }
                }
            }
        }
        (layer, other_layer) = (other_layer, children);
    }
    lines.push(Line::Ended(None));
    lines
}

const STATES: usize = 9;

/// Its numbers are quarters, whose sums are exact. Its `h` is seldom admissible, so states are reopened.
fn any_graph() -> impl Strategy<Value = Graph> {
    let quarters = |most: u32| (0..most).prop_map(|it| f64::from(it) / 4.0);
    let edges = prop::collection::vec((0..STATES, 0..STATES, quarters(24)), 0..30);
    (edges, prop::collection::vec(quarters(40), STATES), 0..STATES)
        .prop_map(|(edges, estimates, goal)| Graph { edges, estimates, start: 0, goal })
}

/// Ties go to the oldest node, and IDA* and IDS avoid their own path.
fn options(algorithm: Algorithm) -> Options {
    let mut options = Options::new(algorithm);
    options.ties = Ties::Oldest;
    if algorithm.descriptor().deepens {
        options.duplicates = Duplicates::Path;
    }
    options
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn best_first_searches_tell_what_a_plain_one_does(graph in any_graph()) {
        let mut weighted = options(Algorithm::AStar);
        weighted.weight = Weight::from_hundredths(150).unwrap();
        let cases: [(Options, &[f64], Evaluate); 4] = [
            (options(Algorithm::AStar), &graph.estimates, |it| it.g + it.h),
            (weighted, &graph.estimates, |it| it.g + 1.5 * it.h),
            (options(Algorithm::Greedy), &graph.estimates, |it| it.h),
            (options(Algorithm::Ucs), &[0.0; STATES], |it| it.g),
        ];
        for (options, h, f) in cases {
            prop_assert_eq!(watch(&graph, &options, f), plain_best_first(&graph, h, f));
        }
    }

    #[test]
    fn idastar_tells_what_a_plain_one_does(graph in any_graph()) {
        let heard = watch(&graph, &options(Algorithm::IdaStar), |it| it.g + it.h);
        prop_assert_eq!(heard, plain_idastar(&graph));
    }

    #[test]
    fn bidirectional_search_tells_what_a_plain_one_does(graph in any_graph()) {
        let heard = watch(&graph, &options(Algorithm::Bidirectional), |it| it.g);
        prop_assert_eq!(heard, plain_bidirectional(&graph));
    }

    #[test]
    fn slicing_cloning_and_watching_change_nothing(graph in any_graph()) {
        // RBFS can go round a cycle without end.
        const STEPS: u64 = 200;
        let counts = |stats: Stats| (stats.expanded, stats.generated, stats.stored, stats.max_open);
        for &algorithm in Algorithm::ALL {
            let mut whole = ProblemSearch::new(graph.clone(), &options(algorithm)).unwrap();
            let (mut sliced, mut at_once, mut in_slices) = (whole.clone(), vec![], vec![]);
            let outcome = whole.observe(STEPS, &mut |event| at_once.push(event)).cloned();
            for _ in 0..STEPS {
                sliced = sliced.clone();
                sliced.observe(1, &mut |event| in_slices.push(event));
            }
            prop_assert_eq!(at_once, in_slices);
            prop_assert_eq!(counts(whole.stats()), counts(sliced.stats()));
            if let Some(outcome) = outcome {
                let facts = |it: Solution<usize>| (it.actions, it.cost, counts(it.stats));
                let unwatched = find_path(graph.clone(), &options(algorithm));
                prop_assert_eq!(outcome.map(facts), unwatched.map(facts));
            }
        }
    }
}

/// The north-west of Russell and Norvig's map of Romania. A town is its initial.
#[test]
fn the_way_from_arad_to_bucharest_is_the_textbooks() {
    let towns = ['A', 'B', 'C', 'F', 'O', 'P', 'R', 'S', 'T', 'Z'];
    let estimates = [366, 0, 160, 176, 380, 100, 193, 253, 329, 374].map(f64::from).to_vec();
    let roads = "AS140 AT118 AZ75 ZO71 OS151 SF99 SR80 RC146 RP97 CP138 FB211 PB101";
    let edges = roads.split(' ').flat_map(|road| {
        let end = |at| towns.iter().position(|&it| road[at..].starts_with(it)).unwrap();
        let length = road[2..].parse().unwrap();
        [(end(0), end(1), length), (end(1), end(0), length)]
    });
    let map = Graph { edges: edges.collect(), estimates, start: 0, goal: 1 };

    let (mut taken, mut bounds) = (Vec::new(), Vec::new());
    let astar = watch(&map, &options(Algorithm::AStar), |it| it.g + it.h);
    for line in &astar {
        if let Line::Expanded(node) = line {
            taken.push((towns[node.state], node.g + node.h));
        }
    }
    assert_eq!(taken, [('A', 366.0), ('S', 393.0), ('R', 413.0), ('F', 415.0), ('P', 417.0)]);
    assert_eq!(astar.last(), Some(&Line::Ended(Some(418.0))));

    for line in watch(&map, &options(Algorithm::IdaStar), |it| it.g + it.h) {
        if let Line::Deepened(bound) = line {
            bounds.push(bound);
        }
    }
    assert_eq!(bounds, [393.0, 413.0, 415.0, 417.0, 418.0]);
}
