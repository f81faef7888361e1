/** The function that `crates/xtask/src/bundle.rs` wraps this part in. */
declare function wholeEngine(): unknown;
