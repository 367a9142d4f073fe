//! Tabulates the fates of all openings of a given length whose columns are at most a given number.
//!
//! `cargo run --release --example fates -- [LENGTH] [COLUMNS]`
//!
//! The defaults are 4 and 9. With 8 and 8 they are the solutions of the eight queens puzzle.

use greedy_queens::{Continuation, Error, Fate};

#[derive(Default)]
struct Tally {
    rejoin: u64,
    heal: u64,
    scarred: u64,
    over_budget: u64,
}

impl Tally {
    /// Counts an opening's fate, and prints it unless it is the usual one.
    fn add(&mut self, opening: &[u64]) -> Result<(), Error> {
        let fate = match Continuation::new(opening) {
            Ok(sequence) => sequence.fate(),
            Err(error @ Error::ContinuationBudget) => {
                self.over_budget += 1;
                println!("{opening:?}: {error}");
                return Ok(());
            }
            Err(error) => return Err(error),
        };
        match fate {
            Fate::Rejoins { .. } => self.rejoin += 1,
            Fate::Heals => self.heal += 1,
            Fate::Scarred => self.scarred += 1,
        }
        if fate != Fate::Heals {
            println!("{opening:?}: {fate}");
        }
        Ok(())
    }
}

/// Whether a queen of `opening` attacks `column` in the row after it.
fn is_attacked(opening: &[u64], column: u64) -> bool {
    let mut earlier = (1..).zip(opening.iter().rev());
    earlier.any(|(rows_back, &other)| other == column || other.abs_diff(column) == rows_back)
}

/// Tallies every way to lengthen `opening` to `len` terms, none of them greater than `columns`.
fn explore(opening: &mut Vec<u64>, len: u64, columns: u64, tally: &mut Tally) -> Result<(), Error> {
    if opening.len() as u64 == len {
        return tally.add(opening);
    }
    for column in 1..=columns {
        if !is_attacked(opening, column) {
            opening.push(column);
            explore(opening, len, columns, tally)?;
            opening.pop();
        }
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut numbers = std::env::args().skip(1).map(|number| number.parse::<u64>());
    let len = numbers.next().unwrap_or(Ok(4))?;
    let columns = numbers.next().unwrap_or(Ok(9))?;
    let mut tally = Tally::default();
    explore(&mut Vec::new(), len, columns, &mut tally)?;
    let Tally { rejoin, heal, scarred, over_budget } = tally;
    println!("\n{rejoin} rejoin, {heal} heal, {scarred} scarred, {over_budget} over budget");
    Ok(())
}
