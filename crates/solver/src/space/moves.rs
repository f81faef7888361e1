//! The legal moves from each cell, worked out before the search.

use std::sync::Arc;

use crate::{Direction, MoveOrder, Size};

/// A legal move of the blank.
#[derive(Clone, Copy)]
pub(crate) struct Move<Recipe> {
    pub direction: Direction,
    /// The blank's new cell.
    pub to: u8,
    /// Its place among all the moves from its cell, counted from 1.
    pub number: u8,
    pub recipe: Recipe,
}

/// The move that led to a node, or none, in three bits.
#[derive(Clone, Copy)]
pub(crate) struct Came(pub u32);

impl Came {
    pub const NOWHERE: Self = Self(4);

    pub fn by(direction: Direction) -> Self {
        Self(direction as u32)
    }
}

/// The moves from one cell, in order, less the one straight back.
pub(crate) struct Fan<Recipe> {
    pub onward: Box<[Move<Recipe>]>,
    /// With the one straight back.
    pub count: u8,
}

/// A fan for each cell and each way to come to it.
#[derive(Clone)]
pub(crate) struct Moves<Recipe>(Arc<[Fan<Recipe>]>);

impl<Recipe> Moves<Recipe> {
    pub fn new(size: Size, order: MoveOrder, recipe: fn(usize, Direction) -> Recipe) -> Self {
        let fan = |index: usize| {
            let (cell, back) = (index / 5, Direction::ALL.get(index % 5).map(|it| it.opposite()));
            let (mut onward, mut count) = (Vec::new(), 0);
            for direction in order.directions() {
                let Some(to) = size.neighbour(cell, direction) else { continue };
                count += 1;
                if Some(direction) != back {
                    let recipe = recipe(cell, direction);
                    onward.push(Move { direction, to: to as u8, number: count, recipe });
                }
            }
            Fan { onward: onward.into(), count }
        };
        Self((0..5 * size.cells()).map(fan).collect())
    }

    #[inline]
    pub fn from(&self, blank: usize, came: Came) -> &Fan<Recipe> {
        &self.0[5 * blank + came.0 as usize]
    }
}
