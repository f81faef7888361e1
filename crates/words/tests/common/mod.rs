#![allow(dead_code, reason = "each test file uses its own share")]

use jiugong_core::solver::Board;

pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(9);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}

/// A clock that gains a tenth of a millisecond each time it is read.
pub fn ticking() -> impl Fn() -> f64 {
    let now = std::cell::Cell::new(0.0);
    move || now.replace(now.get() + 0.1)
}
