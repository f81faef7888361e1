//! 3×3 puzzles on which a method expands exactly so many nodes.
//!
//! Renaming the tiles of both boards leaves a search as it was, so there are few *shapes*: one for
//! each start near one of nine goals, which differ in where the blank is. All are tried.

use std::collections::HashSet;

use jiugong_solver::{Algorithm, Board, Size, Status};

use crate::boards::{from_cells, neighbours};
use crate::method::Method;
use crate::number::{sort, sort_by};
use crate::random::Random;
use crate::refusal::{Expected, Refusal};
use crate::request::Request;

const MOST_EXPANSIONS: u32 = 15;
const MOST_PUZZLES: u32 = 10_000;
/// A method that looks at the tiles' numbers may search otherwise once they are renamed.
const MOST_RENAMINGS: usize = 1000;

pub struct Shapes {
    expansions: u32,
    is_goal_fixed: bool,
    shapes: Vec<Request>,
}

impl Shapes {
    /// Without a `goal`, each puzzle gets its own.
    pub fn new(method: &Method, expansions: u32, goal: Option<Board>) -> Result<Self, Refusal> {
        if !(1..=MOST_EXPANSIONS).contains(&expansions) {
            let expected = Expected::Between(1, MOST_EXPANSIONS);
            return Err(Refusal::bad_option("expansions", &expansions.to_string(), expected));
        }
        let fits = |it: &Request| work_of(it, expansions) == Some(expansions);
        let shapes = candidates(method, expansions, goal)?.filter(fits).collect();
        Ok(Self { expansions, is_goal_fixed: goal.is_some(), shapes })
    }

    /// Only those where the search leaves its final path, if there are enough. On the others, always taking
    /// the best child would earn every mark.
    pub fn with_detours(mut self) -> Self {
        const ENOUGH: usize = 20;
        let has_detour = |it: &Request| match it.search().advance(u64::MAX) {
            Status::Solved(moves) => moves.len() < self.expansions as usize,
            _ => false,
        };
        let detours: Vec<Request> = self.shapes.iter().copied().filter(has_detour).collect();
        if detours.len() >= ENOUGH {
            self.shapes = detours;
        }
        self
    }

    pub fn any(&self, random: &mut Random) -> Option<Request> {
        self.puzzle_of(self.shapes.get(random.below(self.shapes.len().max(1)))?, random)
    }

    /// All different, with no shape used twice until each has been used. Fewer if there are no more.
    fn many(&self, count: usize, random: &mut Random) -> Vec<Request> {
        let mut shapes = self.shapes.clone();
        random.shuffle(&mut shapes);
        let turns = if self.is_goal_fixed { shapes.len() } else { 2 * count + 20 };
        let puzzles = shapes.iter().cycle().take(turns).filter_map(|it| self.puzzle_of(it, random));
        let mut seen = HashSet::new();
        puzzles.filter(|it| seen.insert(*it.puzzle())).take(count).collect()
    }

    fn puzzle_of(&self, shape: &Request, random: &mut Random) -> Option<Request> {
        if self.is_goal_fixed {
            return Some(*shape);
        }
        let mut renamings = (0..MOST_RENAMINGS).filter_map(|_| {
            let [start, goal] = renamed([*shape.puzzle().start(), *shape.puzzle().goal()], random);
            shape.with_boards((start, Some(goal))).ok()
        });
        renamings.find(|it| work_of(it, self.expansions) == Some(self.expansions))
    }
}

/// `jiugong generate --expansions`. A refusal says what can be had instead.
pub fn generate(
    method: &Method,
    expansions: u32,
    goal: Option<Board>,
    count: usize,
    seed: u32,
) -> Result<Vec<Request>, Refusal> {
    if count > MOST_PUZZLES as usize {
        let expected = Expected::Between(0, MOST_PUZZLES);
        return Err(Refusal::bad_option("count", &count.to_string(), expected));
    }
    // Where no algorithm is named, the page runs A* and the command runs `auto`. The count must hold
    // in both. That of `auto` is the puzzle's distance, which no renaming of the tiles changes.
    let named = Method { algorithm: method.algorithm.or(Some(Algorithm::AStar)), ..*method };
    let holds_for_all = |request: &Request, work: u32| {
        method.algorithm.is_some() || work_of(&request.automatic(), work) == Some(work)
    };
    let mut shapes = Shapes::new(&named, expansions, goal)?;
    shapes.shapes.retain(|it| holds_for_all(it, expansions));
    let puzzles = shapes.many(count, &mut Random::new(seed.into()));
    if puzzles.len() == count {
        return Ok(puzzles);
    }
    let works = candidates(&named, MOST_EXPANSIONS, goal)?
        .filter_map(|it| work_of(&it, MOST_EXPANSIONS).filter(|&work| holds_for_all(&it, work)));
    let mut possible: Vec<_> = works.filter(|&it| it > 0).collect();
    sort(&mut possible);
    possible.dedup();
    Err(Refusal::TooFewPuzzles { expansions, puzzles: puzzles.len(), possible })
}

/// A path is no longer than the number of nodes that were expanded to find it.
fn candidates(
    method: &Method,
    expansions: u32,
    goal: Option<Board>,
) -> Result<impl Iterator<Item = Request>, Refusal> {
    let goals = goal.map_or_else(|| (0..9).map(goal_with_blank_at).collect(), |it| vec![it]);
    if goals[0].size() != Size::THREE {
        return Err(Refusal::NeedsThree);
    }
    let base = Request::new(goals[0], Some(goals[0]), *method)?;
    base.check_built_in()?;
    let near = move |goal: Board| {
        let starts = layers(goal, expansions).into_iter().flatten();
        starts.filter_map(move |start| base.with_boards((start, Some(goal))).ok())
    };
    Ok(goals.into_iter().flat_map(near))
}

/// How many nodes the search expands to find the goal, if that is no more than `most`.
pub fn work_of(request: &Request, most: u32) -> Option<u32> {
    let mut search = request.search();
    while *search.status() == Status::Running && search.stats().expanded <= most.into() {
        search.advance(1);
    }
    let expanded = u32::try_from(search.stats().expanded).ok()?;
    (matches!(search.status(), Status::Solved(_)) && expanded <= most).then_some(expanded)
}

pub(super) fn goal_with_blank_at(cell: usize) -> Board {
    let mut cells: Vec<u8> = (1..9).collect();
    cells.insert(cell, 0);
    from_cells(Size::THREE, &cells)
}

/// The boards at each distance from 0 to `depth`, each layer in the order of their cells.
pub(super) fn layers(goal: Board, depth: u32) -> Vec<Vec<Board>> {
    let mut layers = vec![vec![goal]];
    for at in 0..depth as usize {
        let mut layer: Vec<Board> = layers[at].iter().flat_map(neighbours).collect();
        sort_by(&mut layer, |a, b| a.cells().cmp(b.cells()));
        layer.dedup();
        // Each move changes the parity of the distance, so a neighbour is in the next layer or the one before.
        let before = &layers[at.saturating_sub(1)];
        layer.retain(|board| before.binary_search_by(|it| it.cells().cmp(board.cells())).is_err());
        layers.push(layer);
    }
    layers
}

pub(super) fn renamed<const N: usize>(boards: [Board; N], random: &mut Random) -> [Board; N] {
    let mut names: Vec<u8> = (0..9).collect();
    random.shuffle(&mut names[1..]);
    boards.map(|board| {
        let cells: Vec<u8> = board.cells().iter().map(|&it| names[usize::from(it)]).collect();
        from_cells(board.size(), &cells)
    })
}
