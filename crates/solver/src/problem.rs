//! What a search needs to know of a problem.

use std::iter::Empty;
use std::ops::Add;

use crate::Side;

/// A start, the actions in each state with their costs, and a goal test. [`crate::find_path`] solves
/// one, and the crate's first page has an example.
pub trait Problem {
    /// A position. [`crate::find_path`] also needs it to be `Hash` and `Ord`.
    type State: Clone + PartialEq;
    /// What leads from one state to the next.
    type Action: Copy;
    /// `u32` or `f64`.
    type Cost: Cost;

    /// Whether RBFS may come back to a state of its own path. That is safe only where a goal can be reached
    /// and no action is free.
    #[doc(hidden)]
    const MAY_REPEAT_STATES: bool = false;

    /// The state that every path begins in.
    fn start(&self) -> Self::State;

    /// Whether a path may end here.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// Each action that can be taken, the state that it leads to, and what it costs.
    fn successors(
        &self,
        state: &Self::State,
    ) -> impl Iterator<Item = (Self::Action, Self::State, Self::Cost)>;

    /// `h`: an estimate of the cost from here to a goal.
    fn heuristic(&self, _state: &Self::State) -> Self::Cost {
        Self::Cost::ZERO
    }

    /// For bidirectional search: the goal, if there is just one.
    fn goal(&self) -> Option<Self::State> {
        None
    }

    /// For bidirectional search: each action that leads *to* this state, the state that it is taken in,
    /// and what it costs. `None` means that the problem cannot tell. A state that nothing leads to has
    /// `Some` empty iterator.
    ///
    /// ```
    /// use jiugong_solver::{Algorithm, Options, Problem, find_path};
    ///
    /// /// One-way flights, each with its name, from A to D.
    /// struct Flights(Vec<(&'static str, char, char)>);
    ///
    /// impl Problem for Flights {
    ///     type State = char;
    ///     type Action = &'static str;
    ///     type Cost = u32;
    ///
    ///     fn start(&self) -> char { 'A' }
    ///     fn is_goal(&self, city: &char) -> bool { *city == 'D' }
    ///     fn successors(&self, city: &char) -> impl Iterator<Item = (&'static str, char, u32)> {
    ///         let leaving = self.0.iter().filter(move |(_, from, _)| from == city);
    ///         leaving.map(|&(name, _, to)| (name, to, 1))
    ///     }
    ///
    ///     fn goal(&self) -> Option<char> { Some('D') }
    ///     fn predecessors(&self, city: &char) -> Option<impl Iterator<Item = (&'static str, char, u32)>> {
    ///         let arriving = self.0.iter().filter(move |(_, _, to)| to == city);
    ///         Some(arriving.map(|&(name, from, _)| (name, from, 1)))
    ///     }
    /// }
    ///
    /// let flights = Flights(vec![("AB", 'A', 'B'), ("DA", 'D', 'A'), ("BC", 'B', 'C'), ("CD", 'C', 'D')]);
    /// let found = find_path(flights, &Options::new(Algorithm::Bidirectional))?;
    /// assert_eq!(found.actions, ["AB", "BC", "CD"]);
    /// # Ok::<(), jiugong_solver::Error>(())
    /// ```
    fn predecessors(
        &self,
        _state: &Self::State,
    ) -> Option<impl Iterator<Item = (Self::Action, Self::State, Self::Cost)>> {
        None::<Empty<_>>
    }

    /// [`Problem::heuristic`], for a problem that has it quicker from the parent's.
    #[doc(hidden)]
    fn heuristic_after(
        &self,
        _parent: &Self::State,
        _parent_h: Self::Cost,
        _action: Self::Action,
        state: &Self::State,
    ) -> Self::Cost {
        self.heuristic(state)
    }

    /// The successors, less the one that takes `last` back, for a problem that can spare making it.
    #[doc(hidden)]
    fn successors_not_undoing(
        &self,
        state: &Self::State,
        _last: Option<Self::Action>,
    ) -> impl Iterator<Item = (Self::Action, Self::State, Self::Cost)> {
        self.successors(state)
    }

    /// The successors on the start's side, and the predecessors on the goal's. A problem may leave out the
    /// one that takes `last` back.
    #[doc(hidden)]
    fn neighbours(
        &self,
        state: &Self::State,
        side: Side,
        _last: Option<Self::Action>,
    ) -> impl Iterator<Item = (Self::Action, Self::State, Self::Cost)> {
        let (successors, predecessors) = match side {
            Side::Start => (Some(self.successors(state)), None),
            Side::Goal => (None, self.predecessors(state)),
        };
        successors.into_iter().flatten().chain(predecessors.into_iter().flatten())
    }

    /// For a problem whose `neighbours` on the goal's side come with the actions that lead away from the
    /// goal: the action that takes one of those back.
    #[doc(hidden)]
    fn towards_goal(&self, action: Self::Action) -> Self::Action {
        action
    }
}

/// The numbers that costs and estimates can be: `u32` or `f64`. None may be negative or NaN.
pub trait Cost: Add<Output = Self> + From<u32> + Into<f64> + Arithmetic {}

impl Cost for u32 {}
impl Cost for f64 {}

/// It cannot be named outside the crate, so no other type can be a [`Cost`].
pub trait Arithmetic: Copy + PartialOrd + Send + 'static {
    const ZERO: Self;
    const INFINITY: Self;
    const HAS_FRACTIONS: bool;

    /// Two numbers and a word to settle their ties, in a form that is quick to compare.
    type Key: Ord + Copy + Send;

    /// The least `first` comes first; then the least `second` or, if `is_reversed`, the greatest.
    fn key(first: Self, second: Self, is_reversed: bool, word: u64) -> Self::Key;

    fn rounded_down(self) -> u32;

    /// Whether it is no more than `bound`, but for an error of rounding.
    fn is_within(self, bound: Self) -> bool;

    /// `self + weight × h`, for a weight in hundredths. A whole number gives the sum in hundredths too, so that
    /// ties are exact.
    fn plus_weighted(self, h: Self, hundredths: u32) -> Self;

    #[inline]
    fn lesser(self, other: Self) -> Self {
        if other < self { other } else { self }
    }

    #[inline]
    fn greater(self, other: Self) -> Self {
        if other > self { other } else { self }
    }
}

impl Arithmetic for u32 {
    const ZERO: Self = 0;
    const INFINITY: Self = Self::MAX;
    const HAS_FRACTIONS: bool = false;

    type Key = u128;

    #[inline]
    fn key(first: Self, second: Self, is_reversed: bool, word: u64) -> u128 {
        let second = if is_reversed { !second } else { second };
        u128::from(first) << 96 | u128::from(second) << 64 | u128::from(word)
    }

    #[inline]
    fn rounded_down(self) -> u32 {
        self
    }

    #[inline]
    fn is_within(self, bound: Self) -> bool {
        self <= bound
    }

    #[inline]
    fn plus_weighted(self, h: Self, hundredths: u32) -> Self {
        100 * self + hundredths * h
    }
}

impl Arithmetic for f64 {
    const ZERO: Self = 0.0;
    const INFINITY: Self = Self::INFINITY;
    const HAS_FRACTIONS: bool = true;

    type Key = [u64; 3];

    /// Floats that are not negative are in the order of their bits. Adding 0 turns −0 into 0.
    fn key(first: Self, second: Self, is_reversed: bool, word: u64) -> [u64; 3] {
        let [first, second] = [first, second].map(|it| (it + 0.0).to_bits());
        [first, if is_reversed { !second } else { second }, word]
    }

    fn rounded_down(self) -> u32 {
        self as u32
    }

    fn is_within(self, bound: Self) -> bool {
        self <= bound + 1e-9 * bound.min(1.0)
    }

    fn plus_weighted(self, h: Self, hundredths: u32) -> Self {
        (100.0 * self + f64::from(hundredths) * h) / 100.0
    }
}
