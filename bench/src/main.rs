//! The benchmark's native entry. Its arguments, if any, are the files of 15-puzzles and 24-puzzles.

use std::time::Instant;

fn main() -> std::io::Result<()> {
    let file = |at| std::env::args_os().nth(at).map_or(Ok(String::new()), std::fs::read_to_string);
    let (korf, felner, began) = (file(1)?, file(2)?, Instant::now());
    print!("{}", jiugong_bench::run(&|| began.elapsed().as_secs_f64() * 1e3, &korf, &felner));
    Ok(())
}
