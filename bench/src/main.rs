//! The benchmark's native entry. Its one argument, if any, is the file of Korf's instances.

use std::time::Instant;

fn main() -> std::io::Result<()> {
    let korf = std::env::args_os().nth(1).map(std::fs::read_to_string).transpose()?;
    let began = Instant::now();
    print!(
        "{}",
        jiugong_bench::run(&|| began.elapsed().as_secs_f64() * 1e3, &korf.unwrap_or_default())
    );
    Ok(())
}
