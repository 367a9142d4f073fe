//! Counts the last digits of the first 10¹⁰ terms on all cores. Each thread makes its own `Terms`,
//! which starts anywhere at once, so they share nothing.
//!
//! `cargo run --release --example parallel`

use greedy_queens::{Error, terms};
use std::{ops::Range, thread};

const ROWS: u64 = 10_000_000_000;

fn last_digits(rows: Range<u64>) -> Result<[u64; 10], Error> {
    let mut counts = [0; 10];
    terms(rows)?.for_each(|column| counts[(column % 10) as usize] += 1);
    Ok(counts)
}

fn main() -> Result<(), Error> {
    let cores = thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
    let start = move |core| 1 + ROWS * core / cores;
    let spawn = |core| thread::spawn(move || last_digits(start(core)..start(core + 1)));
    let threads: Vec<_> = (0..cores).map(spawn).collect();
    let parts = threads.into_iter().map(|thread| thread.join().expect("no thread panics"));
    let parts: Vec<_> = parts.collect::<Result<_, _>>()?;
    for digit in 0..10 {
        let count: u64 = parts.iter().map(|counts| counts[digit]).sum();
        println!("{count} terms end in {digit}");
    }
    Ok(())
}
