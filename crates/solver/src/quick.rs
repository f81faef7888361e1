//! A solution for any board in a fraction of a second, with no claim to be short.
//!
//! It works as a person does: finish the top row or the left column, and forget it. Each tile, and
//! the last two of a line together, is brought home by a BFS that tracks only it and the blank.

use std::collections::VecDeque;

use crate::{Board, Direction, Puzzle};

/// Valid moves from start to goal, or `None` if there are none.
///
/// ```
/// use jiugong_solver::{Puzzle, quick_solution};
///
/// let puzzle = Puzzle::ordering("0,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1".parse()?);
/// let moves = quick_solution(&puzzle).expect("it is solvable");
/// let end = moves.iter().try_fold(*puzzle.start(), |board, &direction| board.after(direction));
/// assert_eq!(end.as_ref(), Some(puzzle.goal()));
/// # Ok::<(), jiugong_solver::Error>(())
/// ```
pub fn quick_solution(puzzle: &Puzzle) -> Option<Vec<Direction>> {
    if !puzzle.is_solvable() {
        return None;
    }
    // The method needs the goal's blank in the last corner. The way there is undone at the end.
    let mut detour = Walk { board: *puzzle.goal(), moves: Vec::new() };
    while detour.go(Direction::Down) || detour.go(Direction::Right) {}
    let goal = detour.board;

    let size = puzzle.size();
    let mut walk = Walk { board: *puzzle.start(), moves: Vec::new() };
    let mut free: Vec<usize> = (0..size.cells()).collect();
    while free.len() > 6 {
        let (top, left) = size.place(free[0]);
        let is_tall = size.rows() - top >= size.cols() - left;
        let is_in_line = |&cell: &usize| {
            if is_tall { size.place(cell).0 == top } else { size.place(cell).1 == left }
        };
        let line: Vec<usize> = free.iter().copied().filter(is_in_line).collect();
        let (singles, last_two) = line.split_at(line.len() - 2);
        for cells in singles.chunks(1).chain([last_two]) {
            walk.fill(cells, &goal, &free)?;
            free.retain(|cell| !cells.contains(cell));
        }
    }
    walk.fill(&free, &goal, &free)?;
    for direction in detour.moves.into_iter().rev() {
        walk.go(direction.opposite());
    }
    Some(walk.moves)
}

struct Walk {
    board: Board,
    moves: Vec<Direction>,
}

impl Walk {
    /// Makes a move if it is legal. One that undoes the last cancels it.
    fn go(&mut self, direction: Direction) -> bool {
        let Some(board) = self.board.after(direction) else { return false };
        self.board = board;
        if self.moves.pop_if(|last| *last == direction.opposite()).is_none() {
            self.moves.push(direction);
        }
        true
    }

    /// Brings the goal's tiles to `cells`, moving only within `free`.
    fn fill(&mut self, cells: &[usize], goal: &Board, free: &[usize]) -> Option<()> {
        // A state is a number in base `free.len()`: the blank's place, then each tile's.
        let base = free.len() as u32;
        let place = |cell| free.iter().position(|&it| it == cell).map(|at| at as u32);
        let exits =
            |&cell| Direction::ALL.map(|way| goal.size().neighbour(cell, way).and_then(place));
        let exits: Vec<[Option<u32>; 4]> = free.iter().map(exits).collect();
        let tiles: Vec<u8> =
            cells.iter().map(|&cell| goal.tile(cell)).filter(|&tile| tile != 0).collect();
        let state = |board: &Board| {
            let homes = board.homes();
            tiles.iter().rev().chain(&[0]).try_fold(0, |state, &tile| {
                Some(state * base + place(homes[usize::from(tile)].into())?)
            })
        };
        let after = |state: u32, direction: Direction| {
            let (blank, to) = (state % base, exits[(state % base) as usize][direction as usize]?);
            let moved = (1..=tiles.len() as u32)
                .map(|digit| base.pow(digit))
                .find(|unit| state / unit % base == to);
            Some(moved.map_or(state, |unit| state + blank * unit - to * unit) + to - blank)
        };

        let (start, target) = (state(&self.board)?, state(goal)?);
        let is_done = |state: u32| state / base == target / base;
        let mut came_by = vec![None; base.pow(tiles.len() as u32 + 1) as usize];
        let mut open = VecDeque::from([start]);
        let mut end = loop {
            let state = open.pop_front()?;
            if is_done(state) {
                break state;
            }
            for direction in Direction::ALL {
                if let Some(next) =
                    after(state, direction).filter(|&next| came_by[next as usize].is_none())
                {
                    came_by[next as usize] = Some(direction);
                    open.push_back(next);
                }
            }
        };
        let mut path = Vec::new();
        while end != start {
            path.push(came_by[end as usize]?);
            end = after(end, came_by[end as usize]?.opposite())?;
        }
        path.into_iter().rev().all(|direction| self.go(direction)).then_some(())
    }
}
