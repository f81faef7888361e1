use std::collections::BTreeMap;

use jiugong_core::graph::audit::GraphAudit;
use jiugong_core::graph::{Estimates, GraphRequest};
use jiugong_core::names::Named;
use jiugong_core::number::figure;
use jiugong_core::outcome::Ending;
use jiugong_core::random::Random;
use jiugong_core::solver::{Algorithm, Duplicates, Stop};
use jiugong_core::trace::{Node, Trace};

use super::{request, solve};

/// Costs and estimates are in tenths, so the text has fractions and this model has none.
struct Model {
    arcs: BTreeMap<(usize, usize), u32>,
    h: Vec<u32>,
    text: String,
}

impl Model {
    /// The vertices are n00, n01 and so on; the first is the start and the last the goal.
    fn new(random: &mut Random) -> Self {
        let (count, dearest) = (2 + random.below(11), [1, 4, 30][random.below(3)]);
        let mut model = Self { arcs: BTreeMap::new(), h: Vec::new(), text: String::new() };
        let tenths = |it: u32| format!("{}.{}", it / 10, it % 10);
        for _ in 0..count + random.below(2 * count) {
            let (a, b, cost) =
                (random.below(count), random.below(count), random.below(dearest + 1) as u32);
            let is_one_way = random.below(2) == 0;
            model.text += &format!(
                "n{a:02} {} n{b:02} {}\n",
                if is_one_way { "->" } else { "" },
                tenths(cost)
            );
            for arc in [(a, b), (b, a)].into_iter().take(if is_one_way { 1 } else { 2 }) {
                model.arcs.entry(arc).and_modify(|it| *it = cost.min(*it)).or_insert(cost);
            }
        }
        let (least, kind) = (model.least_costs(count), random.below(3));
        for (vertex, least) in least.into_iter().enumerate() {
            let least = least.unwrap_or(9);
            let h = [
                least / 2,
                random.below(least as usize + 1) as u32,
                random.below(2 * dearest) as u32,
            ][kind];
            model.text += &format!("n{vertex:02}\nh(n{vertex:02}) = {}\n", tenths(h));
            model.h.push(h);
        }
        model.text += &format!("start = n00\ngoal = n{:02}", count - 1);
        model
    }

    /// By Bellman and Ford.
    fn least_costs(&self, count: usize) -> Vec<Option<u32>> {
        let mut least = vec![None; count];
        least[count - 1] = Some(0);
        for _ in 0..count {
            for (&(from, to), cost) in &self.arcs {
                least[from] = least[to].map(|it| it + cost).into_iter().chain(least[from]).min();
            }
        }
        least
    }

    /// A*, or Dijkstra's algorithm: the cost, and the vertices in the order of their expansion.
    fn search(&self, uses_h: bool) -> Option<(u32, Vec<usize>)> {
        let (mut g, mut open, mut order) = (BTreeMap::from([(0, 0)]), vec![0], Vec::new());
        loop {
            open.sort_by_key(|it| {
                std::cmp::Reverse((g[it] + if uses_h { self.h[*it] } else { 0 }, *it))
            });
            let vertex = open.pop()?;
            if vertex == self.h.len() - 1 {
                return Some((g[&vertex], order));
            }
            order.push(vertex);
            for (&(_, to), cost) in self.arcs.range((vertex, 0)..(vertex + 1, 0)) {
                let through = g[&vertex] + cost;
                if g.get(&to).is_none_or(|&known| through < known) {
                    g.insert(to, through);
                    open.retain(|&it| it != to);
                    open.push(to);
                }
            }
        }
    }
}

fn recorded(request: &GraphRequest) -> Trace {
    let mut trace = Trace::new(&request.clone().into());
    trace.record(10_000);
    trace
}

#[test]
fn dijkstra_and_astar_agree_with_plain_ones_in_cost_and_expansions() {
    let (mut random, mut reopenings) = (Random::new(1), 0);
    for _ in 0..3000 {
        let model = Model::new(&mut random);
        for algorithm in ["ucs", "astar"] {
            let request = request(&model.text, &format!("algorithm={algorithm}"));
            let Some((cost, order)) = model.search(algorithm == "astar") else {
                assert_eq!(solve(&request).ending, Ending::Unsolvable, "{}", model.text);
                continue;
            };
            let trace = recorded(&request);
            let expanded = |step| trace.step(step).expanded.unwrap().name.vertex.unwrap() as usize;
            assert_eq!(
                Vec::from_iter((1..=trace.last_step()).map(expanded)),
                order,
                "{}",
                model.text
            );
            assert_eq!(trace.outcome().cost, Some(f64::from(cost) / 10.0), "{}", model.text);
            reopenings += usize::from((1..order.len()).any(|at| order[..at].contains(&order[at])));
        }
    }
    assert!(reopenings > 5, "only {reopenings} graphs had a vertex reopened");
}

#[test]
fn every_method_ends_on_a_real_path_and_calls_it_optimal_only_if_it_is() {
    let (mut random, mut promises) = (Random::new(2), 0);
    for _ in 0..6000 {
        let model = Model::new(&mut random);
        let algorithm = Algorithm::VALUES[random.below(Algorithm::VALUES.len())];
        // Without a record of states, a search may go round a free cycle until its memory is full.
        let rules = Duplicates::VALUES
            .iter()
            .filter(|it| ![Duplicates::Parent, Duplicates::Nothing].contains(it));
        let duplicates = rules.cycle().nth(random.below(12) * random.below(2)).unwrap().name();
        let stop = Stop::VALUES[random.below(3) * random.below(2)].name();
        let link = format!("algorithm={}&duplicates={duplicates}&stop={stop}", algorithm.name());
        let request = request(&model.text, &link);
        let (outcome, case) = (solve(&request), format!("{link}\n{}", model.text));
        let least = model.least_costs(model.h.len())[0].map(|it| f64::from(it) / 10.0);
        assert_eq!(outcome.least_cost, least, "{case}");
        let Some(route) = &outcome.route else {
            let may_fail =
                algorithm.descriptor().guarantee == jiugong_core::solver::Guarantee::Nothing;
            assert!(least.is_none() || may_fail, "{:?}: {case}", outcome.ending);
            continue;
        };
        let cost: u32 =
            route.windows(2).map(|it| model.arcs[&(it[0] as usize, it[1] as usize)]).sum();
        assert_eq!((route[0], route[route.len() - 1]), (request.start(), request.goal()));
        assert_eq!(outcome.cost, Some(f64::from(cost) / 10.0), "{case}");
        assert!(!outcome.optimal || outcome.cost == least, "{case}");
        promises += usize::from(outcome.optimal);

        let trace = recorded(&request);
        let last = trace.step(trace.last_step());
        let tree = trace.tree(&last, None);
        let mut marked = Vec::from_iter(
            tree.iter().filter(|it| it.node.is_on_path).filter_map(|it| it.node.name.vertex),
        );
        let mut route = route.clone();
        marked.sort();
        route.sort();
        assert!(
            marked == route || tree.iter().any(|it| it.hides_nodes()) || route.len() == 1,
            "{case}"
        );
    }
    assert!(promises > 1000);
}

#[test]
fn the_audit_agrees_with_the_definitions() {
    let mut random = Random::new(3);
    for _ in 0..1000 {
        let model = Model::new(&mut random);
        let (audit, least) =
            (GraphAudit::new(request(&model.text, "")), model.least_costs(model.h.len()));
        let mut found = audit.overestimates.clone();
        found.sort();
        let is_too_high =
            |&it: &u32| least[it as usize].is_some_and(|least| model.h[it as usize] > least);
        assert_eq!(found, Vec::from_iter((0..model.h.len() as u32).filter(is_too_high)));
        let drops = model.arcs.iter().filter(|&(&(a, b), cost)| model.h[a] > cost + model.h[b]);
        assert_eq!(audit.drops, Vec::from_iter(drops.map(|(&(a, b), _)| [a as u32, b as u32])));
    }
}

#[test]
fn romania_by_each_method() {
    let found = |algorithm| {
        let outcome =
            solve(&request("romania", &format!("start=Arad&goal=Bucharest&algorithm={algorithm}")));
        (outcome.cost.unwrap(), outcome.optimal)
    };
    assert_eq!(["auto", "astar", "ucs", "idastar", "rbfs"].map(found), [(418.0, true); 5]);
    assert_eq!(["greedy", "bfs", "bidirectional", "ids"].map(found), [(450.0, false); 4]);
}

/// Each step as `node f: child f, child f`, with any f that is passed up or any new bound.
fn steps(link: &str) -> Vec<String> {
    let request = request("romania", link);
    let (trace, name) =
        (recorded(&request), |vertex: Option<u32>| request.graph().name(vertex.unwrap()));
    let node = |it: &Node| format!("{} {}", name(it.name.vertex), figure(it.f));
    let step = |number| {
        let step = trace.step(number);
        let children: Vec<_> = step.children.iter().map(node).collect();
        let up = step
            .side_effects
            .backed_up
            .map(|(it, f)| format!("; {} keeps {}", name(it.vertex), figure(f)));
        format!(
            "{}: {}{}",
            node(&step.expanded.unwrap()),
            children.join(", "),
            up.unwrap_or_default()
        )
    };
    (1..=trace.last_step()).map(step).collect()
}

/// The figures are Russell and Norvig's, from chapter 3.
#[test]
fn the_textbooks_traces() {
    assert_eq!(
        steps("algorithm=astar"),
        [
            "Arad 366: Sibiu 393, Timisoara 447, Zerind 449",
            "Sibiu 393: Arad 646, Fagaras 415, Oradea 671, Rimnicu Vilcea 413",
            "Rimnicu Vilcea 413: Craiova 526, Pitesti 417, Sibiu 553",
            "Fagaras 415: Bucharest 450, Sibiu 591",
            "Pitesti 417: Bucharest 418, Craiova 615, Rimnicu Vilcea 607",
        ]
    );
    assert_eq!(
        steps("algorithm=greedy"),
        [
            "Arad 366: Sibiu 253, Timisoara 329, Zerind 374",
            "Sibiu 253: Arad 366, Fagaras 176, Oradea 380, Rimnicu Vilcea 193",
            "Fagaras 176: Bucharest 0, Sibiu 253",
        ]
    );
    assert_eq!(
        steps("algorithm=rbfs"),
        [
            "Arad 366: Sibiu 393, Timisoara 447, Zerind 449",
            "Sibiu 393: Fagaras 415, Oradea 671, Rimnicu Vilcea 413",
            "Rimnicu Vilcea 413: Craiova 526, Pitesti 417; Rimnicu Vilcea keeps 417",
            "Fagaras 415: Bucharest 450; Fagaras keeps 450",
            "Rimnicu Vilcea 417: Craiova 526, Pitesti 417",
            "Pitesti 417: Bucharest 418, Craiova 615",
        ]
    );
    let from_sibiu = steps("algorithm=ucs&start=Sibiu");
    assert_eq!(from_sibiu[1], "Rimnicu Vilcea 80: Craiova 226, Pitesti 177, Sibiu 160");
    assert_eq!(from_sibiu[2], "Fagaras 99: Bucharest 310, Sibiu 198");
    assert!(from_sibiu.iter().any(|it| it.starts_with("Pitesti 177: Bucharest 278")));

    let trace = recorded(&request("romania", "algorithm=idastar"));
    let mut bounds =
        Vec::from_iter((1..=trace.last_step()).map(|it| trace.step(it).iteration.unwrap().bound));
    bounds.dedup();
    assert_eq!(bounds, [366.0, 393.0, 413.0, 415.0, 417.0, 418.0]);
}

#[test]
fn romanias_h_is_set_aside_for_another_goal() {
    let request = request("romania", "start=布加勒斯特&goal=arad");
    assert_eq!(request.estimates(), Estimates::SetAside(1));
    let outcome = solve(&request);
    assert_eq!(
        (outcome.cost, outcome.optimal, request.h(request.start())),
        (Some(418.0), true, 0.0)
    );
}

#[test]
fn sums_of_fractions_tie() {
    for text in
        ["S A 0.1\nA Z 0.2\nS B 0.3\nZ G 1\nB G 1", "S A 1/3\nA Z 1/6\nS B 0.5\nZ G 1\nB G 1"]
    {
        let route = |ties| {
            solve(&request(text, &format!("algorithm=ucs&ties={ties}"))).route.unwrap().len()
        };
        assert_eq!((route("name"), route("newest")), (3, 4), "{text}");
    }
    let printed_by_python = "S G 0.30000000000000004\nS A 1.4142135623730951";
    assert_eq!(solve(&request(printed_by_python, "")).cost, Some(0.3));
}

#[test]
fn the_small_examples_show_what_they_are_for() {
    let cost = |graph, link| solve(&request(graph, link)).cost.unwrap();
    assert_eq!((cost("reopening", ""), cost("reopening", "duplicates=replace-open")), (9.0, 11.0));
    assert_eq!((cost("early-goal", ""), cost("early-goal", "stop=generation")), (7.0, 10.0));
    let audit = GraphAudit::new(request("reopening", ""));
    assert_eq!((audit.is_admissible(), audit.drops.len()), (true, 1));
    assert!(GraphAudit::new(request("early-goal", "")).is_consistent());
    assert!(GraphAudit::new(request("romania", "")).is_consistent());
}
