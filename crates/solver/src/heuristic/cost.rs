//! The numbers that `h` and `f` can be.

use std::ops::Add;

/// A number of moves: `u32` if it is always whole, and otherwise `f64`. It is never negative or NaN.
pub(crate) trait Cost:
    Copy + Default + PartialOrd + Add<Output = Self> + From<u32> + Into<f64> + Send + 'static
{
    const INFINITY: Self;
    const IS_WHOLE: bool;

    fn rounded_down(self) -> u32;

    /// Whether it is no more than `bound`, but for an error of rounding.
    fn is_within(self, bound: Self) -> bool;

    #[inline]
    fn lesser(self, other: Self) -> Self {
        if other < self { other } else { self }
    }

    #[inline]
    fn greater(self, other: Self) -> Self {
        if other > self { other } else { self }
    }
}

impl Cost for u32 {
    const INFINITY: Self = Self::MAX;
    const IS_WHOLE: bool = true;

    #[inline]
    fn is_within(self, bound: Self) -> bool {
        self <= bound
    }

    fn rounded_down(self) -> u32 {
        self
    }
}

impl Cost for f64 {
    const INFINITY: Self = Self::INFINITY;
    const IS_WHOLE: bool = false;

    fn is_within(self, bound: Self) -> bool {
        self <= bound + 1e-9
    }

    fn rounded_down(self) -> u32 {
        self as u32
    }
}
