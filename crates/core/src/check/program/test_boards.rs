//! Boards to try a program on, chosen so that their counts tell apart the conventions that fit.

use std::collections::HashSet;

use jiugong_solver::{Board, Options, Puzzle};

use super::tally::{CountedSearch, Tally};
use crate::boards::neighbours;
use crate::random::Random;
use crate::request::Request;

pub const BOARDS_OFFERED: usize = 4;
const BOARDS_TRIED: usize = 12;
const WAYS_TRIED: usize = 40;
const MOST_EXPANDED: u64 = 2000;

/// One way to come to a count: a search's conventions, and what is counted under them.
pub type Way = (Options, Tally);

/// Starts that any program for the algorithm solves at once. They are always the same.
pub fn some_boards(request: &Request, count: usize) -> impl Iterator<Item = Board> {
    let goal = *request.puzzle().goal();
    let mut random = Random::new(1);
    let options = request.method().options();
    let mut moves = if options.algorithm.uses_heuristic() { 18 } else { 9 };
    // Every convention does much the same on a board that is beyond the depth limit.
    if let Some(limit) = options.depth_limit_in_effect() {
        moves = moves.min(limit.max(5) as usize - 2);
    }
    (0..count).map(move |at| {
        let mut path = vec![goal];
        for _ in 0..moves + at % 3 {
            let next: Vec<Board> =
                neighbours(&path[path.len() - 1]).filter(|it| !path.contains(it)).collect();
            path.extend(next.get(random.below(next.len().max(1))));
        }
        path[path.len() - 1]
    })
}

/// The first board tells the `rivals`, which have a mistake, from the `sound` ways. Each next one tells
/// most of the rest apart.
pub fn telling_apart(request: &Request, sound: &[Way], rivals: &[Way]) -> Vec<Board> {
    let sample = |ways: &[Way]| -> Vec<Way> {
        ways.iter().copied().step_by(ways.len() / WAYS_TRIED + 1).collect()
    };
    let goal = *request.puzzle().goal();
    let sound = sample(sound);
    let ways = [sound.clone(), sample(rivals)].concat();
    let counts = |board: Board| {
        let count = |&(mut options, tally): &Way| {
            let stop = std::mem::take(&mut options.stop);
            let mut run =
                CountedSearch::new(&Puzzle::new(board, goal).ok()?, &options, MOST_EXPANDED)?;
            while !run.advance() {}
            options.stop = stop;
            tally.of(run.totals_at(stop)?, &options)
        };
        (board, ways.iter().map(count).collect::<Vec<_>>())
    };
    let mut pool: Vec<_> = some_boards(request, BOARDS_TRIED).map(counts).collect();
    let mut chosen: Vec<(Board, Vec<Option<u64>>)> = Vec::new();
    while chosen.len() < BOARDS_OFFERED {
        let merit = |at: &usize| {
            let counts = |way: usize| {
                chosen.iter().chain([&pool[*at]]).map(|it| it.1[way]).collect::<Vec<_>>()
            };
            let of_sound: HashSet<_> = (0..sound.len()).map(counts).collect();
            let told_apart =
                (sound.len()..ways.len()).filter(|&way| !of_sound.contains(&counts(way))).count();
            (told_apart, (0..ways.len()).map(counts).collect::<HashSet<_>>().len())
        };
        let Some(best) = (0..pool.len()).max_by_key(merit) else { break };
        chosen.push(pool.remove(best));
        pool.retain(|it| chosen.iter().all(|other| other.0 != it.0));
    }
    chosen.into_iter().map(|(board, _)| board).collect()
}
