//! The sequence is a permutation, and this follows its cycles: n, g(n), g(g(n)), and so on. It
//! prints the first cycle of each length, and then the Fibonacci digits along an infinite one.
//!
//! `cargo run --example cycles`
//!
//! This only searches. docs/results.md proves that there are no other lengths, and that the
//! pattern in the digits goes on for ever.

use greedy_queens::{Error, MAX_ROW, term};
use std::collections::BTreeMap;

/// The search starts from every row up to this one.
const LAST_START: u64 = 20_000;

/// The pattern along an infinite cycle takes this many steps.
const PERIOD: usize = 9;

/// What comes of following the sequence from a row.
#[derive(Debug, PartialEq)]
pub(crate) enum Outcome {
    /// It comes back after this many steps.
    Returns(usize),
    /// It reaches a smaller row first, so the start is not the least row of its cycle.
    Drops,
    /// It passes the last row that `term` takes.
    Climbs,
}

pub(crate) fn follow(start: u64) -> Result<Outcome, Error> {
    let mut row = term(start)?;
    let mut steps = 1;
    while row > start {
        if row > MAX_ROW {
            return Ok(Outcome::Climbs);
        }
        row = term(row)?;
        steps += 1;
    }
    Ok(if row == start { Outcome::Returns(steps) } else { Outcome::Drops })
}

#[derive(Default)]
pub(crate) struct Found {
    /// For each length, the least row on a cycle of that length.
    pub least_rows: BTreeMap<usize, u64>,
    /// The least row from which the sequence climbs out of reach.
    pub first_climber: Option<u64>,
}

pub(crate) fn search() -> Result<Found, Error> {
    let mut found = Found::default();
    for start in 1..=LAST_START {
        match follow(start)? {
            Outcome::Returns(length) => {
                found.least_rows.entry(length).or_insert(start);
            }
            Outcome::Climbs => {
                found.first_climber.get_or_insert(start);
            }
            Outcome::Drops => {}
        }
    }
    Ok(found)
}

/// A number as a sum of the Fibonacci numbers 1, 2, 3, 5, ... with no two neighbours: 12 is 10101.
pub(crate) fn fibonacci_digits(number: u64) -> String {
    let mut places: Vec<u64> = vec![1, 2];
    while let Some(next) = places[places.len() - 2].checked_add(places[places.len() - 1]) {
        places.push(next);
    }
    let mut digits = String::new();
    let mut rest = number;
    for place in places.into_iter().filter(|&place| place <= number).rev() {
        if place <= rest {
            digits.push('1');
            rest -= place;
        } else {
            digits.push('0');
        }
    }
    digits
}

fn main() -> Result<(), Error> {
    let found = search()?;
    println!("length  least row");
    for (length, row) in found.least_rows {
        println!("{length:6}{row:11}");
    }

    let Some(mut row) = found.first_climber else { return Ok(()) };
    println!("\nFrom row {row} the sequence climbs past row 10^19.");
    println!("Here are its first {PERIOD} steps, and then one step in every {PERIOD}.\n");
    println!("step          row  the row less one, in Fibonacci digits");
    for step in 0..=10 * PERIOD {
        if step < PERIOD || step % PERIOD == 0 {
            println!("{step:4}{row:13}  {}", fibonacci_digits(row - 1));
        }
        row = term(row)?;
    }
    Ok(())
}
