//! Counting on ranks, with its short cuts for ties, agrees with counting a search's events.

use jiugong_solver::census::Census;
use jiugong_solver::{
    Algorithm, Direction, Duplicates, Heuristic, MoveOrder, Options, Prefer, Puzzle, Ties,
};

#[test]
fn every_rule_for_ties_and_duplicates() {
    use Direction::*;
    let puzzles =
        [["724506831", "012345678"], ["216408753", "123804765"], ["123456708", "123456780"]];
    let orders =
        [[Up, Down, Left, Right], [Right, Up, Left, Down]].map(|it| MoveOrder::new(it).unwrap());
    let methods =
        [Algorithm::AStar, Algorithm::Greedy, Algorithm::Ucs, Algorithm::Bfs, Algorithm::Dfs];
    let heuristics = [Heuristic::Manhattan, Heuristic::ManhattanWithBlank, Heuristic::Misplaced];
    let mut case = 0;
    for (ties, prefer) in
        Ties::ALL.iter().flat_map(|&ties| Prefer::ALL.iter().map(move |&it| (ties, it)))
    {
        for &duplicates in Duplicates::ALL.iter() {
            case += 1;
            let [start, goal] = puzzles[case / 5 % 3].map(|it| it.parse().unwrap());
            let puzzle = Puzzle::new(start, goal).unwrap();
            let mut options = Options::new(methods[case % 5]);
            (options.ties, options.prefer, options.duplicates) = (ties, prefer, duplicates);
            (options.order, options.heuristic) = (orders[case / 7 % 2], heuristics[case / 11 % 3]);
            let count = |census: Option<Census>| {
                let mut census = census.unwrap();
                census.advance(3000);
                (*census.totals(), census.ends().to_vec())
            };
            let on_ranks = count(Census::new(&puzzle, &options));
            assert_eq!(on_ranks, count(Census::by_events(&puzzle, &options)), "{options:?}");
            assert!(on_ranks.0.all.expanded > 0);
        }
    }
}

#[test]
fn a_census_stops_within_its_memory_and_says_so() {
    let puzzle = Puzzle::ordering("867254301".parse().unwrap());
    let mut options = Options::new(Algorithm::Bfs);
    (options.duplicates, options.memory_limit) = (Duplicates::Parent, 3_000_000);
    let mut census = Census::new(&puzzle, &options).unwrap();
    while !census.advance(64) {}
    assert!(census.is_out_of_memory() && census.ends().is_empty());
    assert!(census.totals().all.pushed * 16 < 3_000_000);
}
