//! Problems that are no sliding puzzle: small graphs with costs, against Bellman and Ford's method.

use jiugong_solver::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// From node 0 to node 1. An action is an edge's place in the list.
#[derive(Debug)]
struct Graph {
    edges: Vec<(usize, usize, u32)>,
    estimates: Vec<u32>,
}

impl Problem for &Graph {
    type State = usize;
    type Action = usize;
    type Cost = u32;

    fn start(&self) -> usize {
        0
    }

    fn is_goal(&self, node: &usize) -> bool {
        *node == 1
    }

    fn successors(&self, node: &usize) -> impl Iterator<Item = (usize, usize, u32)> {
        let leaving = self.edges.iter().enumerate().filter(move |(_, edge)| edge.0 == *node);
        leaving.map(|(at, &(_, to, cost))| (at, to, cost))
    }

    fn heuristic(&self, node: &usize) -> u32 {
        self.estimates[*node]
    }

    fn goal(&self) -> Option<usize> {
        Some(1)
    }

    fn predecessors(&self, node: &usize) -> Option<impl Iterator<Item = (usize, usize, u32)>> {
        let arriving = self.edges.iter().enumerate().filter(move |(_, edge)| edge.1 == *node);
        Some(arriving.map(|(at, &(from, _, cost))| (at, from, cost)))
    }
}

const NODES: usize = 8;

fn costs_to_goal(edges: &[(usize, usize, u32)], cost_of: fn(u32) -> u32) -> [Option<u32>; NODES] {
    let mut least = [None; NODES];
    least[1] = Some(0);
    for &(from, to, cost) in edges.iter().cycle().take(NODES * edges.len()) {
        let through = least[to].map(|rest| rest + cost_of(cost));
        least[from] = least[from].into_iter().chain(through).min();
    }
    least
}

/// Its `h` is admissible, and seldom consistent.
fn any_graph() -> impl Strategy<Value = Graph> {
    let edges = prop::collection::vec((0..NODES, 0..NODES, 1..10u32), 0..24);
    (edges, prop::array::uniform8(0..=100u32)).prop_map(|(edges, percents)| {
        let least = costs_to_goal(&edges, |cost| cost);
        let estimates = least.iter().zip(percents).map(|(it, part)| it.unwrap_or(9) * part / 100);
        Graph { estimates: estimates.collect(), edges }
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn each_algorithm_keeps_its_promise(graph in any_graph()) {
        use Algorithm::*;
        let cheapest = costs_to_goal(&graph.edges, |cost| cost)[0];
        let shortest = costs_to_goal(&graph.edges, |_| 1)[0];
        for &algorithm in Algorithm::ALL {
            let mut options = Options::new(algorithm);
            if matches!(algorithm, IdaStar | Ids) {
                options.duplicates = Duplicates::Path;
            } else if algorithm == Rbfs && cheapest.is_none() {
                continue;
            }
            let Ok(found) = find_path(&graph, &options) else {
                prop_assert!(cheapest.is_none() || algorithm.descriptor().climbs, "{:?}", algorithm);
                continue;
            };
            let follow = |(node, total), &at: &usize| {
                let (from, to, cost) = graph.edges[at];
                (from == node).then_some((to, total + cost))
            };
            prop_assert_eq!(found.actions.iter().try_fold((0, 0), follow), Some((1, found.cost as u32)));
            match algorithm {
                Auto | AStar | Ucs | IdaStar | Rbfs => prop_assert_eq!(Some(found.cost as u32), cheapest),
                Bfs | Bidirectional | Ids => {
                    prop_assert_eq!(Some(found.actions.len() as u32), shortest);
                }
                _ => {}
            }
        }
    }
}

#[test]
fn depth_first_search_tries_the_first_successor_first() {
    let edges = vec![(0, 2, 1), (0, 3, 1), (2, 1, 1), (3, 1, 1)];
    let found = find_path(&Graph { edges, estimates: vec![0; 4] }, &Options::new(Algorithm::Dfs));
    assert_eq!(found.unwrap().actions, [0, 2]);
}

/// It counts up from 0 without end, and each step has this cost. It names no predecessors.
struct Counting {
    cost: f64,
    goal: Option<i64>,
}

impl Problem for Counting {
    type State = i64;
    type Action = ();
    type Cost = f64;

    fn start(&self) -> i64 {
        0
    }

    fn is_goal(&self, count: &i64) -> bool {
        self.goal == Some(*count)
    }

    fn successors(&self, count: &i64) -> impl Iterator<Item = ((), i64, f64)> {
        [((), count + 1, self.cost)].into_iter()
    }

    fn goal(&self) -> Option<i64> {
        self.goal
    }
}

#[test]
fn bidirectional_search_needs_a_goal_and_predecessors() {
    for goal in [None, Some(3)] {
        let found =
            find_path(Counting { cost: 1.0, goal }, &Options::new(Algorithm::Bidirectional));
        assert_eq!(found, Err(Error::NotReversible));
    }
}

#[test]
fn a_search_that_finds_nothing_says_why() {
    let endless = |cost| Counting { cost, goal: None };
    let mut options = Options::new(Algorithm::Ucs);
    options.memory_limit = 100_000;
    assert_eq!(find_path(endless(0.5), &options), Err(Error::OutOfMemory));
    for cost in [-1.0, f64::NAN] {
        assert_eq!(find_path(endless(cost), &options), Err(Error::BadCost));
    }

    let dead_end = Graph { edges: vec![(0, 2, 1)], estimates: vec![0; 3] };
    for &algorithm in Algorithm::ALL {
        assert_eq!(find_path(&dead_end, &Options::new(algorithm)), Err(Error::NoPathFound));
    }
}

#[test]
fn large_costs_do_not_overflow() {
    let edges = vec![(0, 2, 3_000_000_000), (2, 1, 2_000_000_000), (0, 1, 4_000_000_000)];
    let graph = Graph { edges, estimates: vec![0, 0, u32::MAX] };
    let mut weighted = Options::new(Algorithm::AStar);
    weighted.weight = Weight::from_hundredths(101).unwrap();
    for options in [Options::new(Algorithm::Ucs), Options::new(Algorithm::IdaStar), weighted] {
        assert_eq!(find_path(&graph, &options).unwrap().cost, 4e9);
    }
}
