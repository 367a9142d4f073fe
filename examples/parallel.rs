//! Counts the last digits of the first 10¹⁰ terms on all cores. Each task makes its own `Terms`,
//! which starts anywhere at once, so the threads share nothing.
//!
//! `cargo run --release --example parallel`

use greedy_queens::{Error, terms};
use rayon::prelude::*;

const TASKS: u64 = 100;
const ROWS_PER_TASK: u64 = 100_000_000;

fn last_digits(task: u64) -> Result<[u64; 10], Error> {
    let mut counts = [0; 10];
    let rows = task * ROWS_PER_TASK + 1..=(task + 1) * ROWS_PER_TASK;
    terms(rows)?.for_each(|column| counts[(column % 10) as usize] += 1);
    Ok(counts)
}

fn main() -> Result<(), Error> {
    let parts: Vec<_> = (0..TASKS).into_par_iter().map(last_digits).collect::<Result<_, _>>()?;
    for digit in 0..10 {
        let count: u64 = parts.iter().map(|counts| counts[digit]).sum();
        println!("{count} terms end in {digit}");
    }
    Ok(())
}
