//! [`term`] and [`row_of`] for rows of up to [`MAX_DIGITS`] digits. Needs the `bigint` feature.
//!
//! Time is quadratic in the number of digits, and memory linear.
//!
//! [`BigUint`] is that of num-bigint 0.5, so that version is part of this crate's API. Use it
//! through the name here, or depend on the same version.
//!
//! ```
//! use greedy_queens::big::{self, BigUint};
//!
//! let row = BigUint::from(10u8).pow(100) + 1u8;
//! let column = big::term(&row)?;
//! assert!(column.to_string().starts_with("16180339887498948482"));
//! assert_eq!(big::row_of(&column)?, row);
//! # Ok::<(), greedy_queens::Error>(())
//! ```

use alloc::vec::Vec;
use core::mem::swap;

pub use num_bigint::BigUint;

use super::lines::RADIUS;
use crate::automaton::State;
use crate::{Error, Side};

/// The most decimal digits that a row may have: 100,000. Such a row takes a second or two.
pub const MAX_DIGITS: u32 = 100_000;

/// The bits in 10 to the power of `MAX_DIGITS`.
const LIMIT_BITS: u64 = (MAX_DIGITS as f64 * core::f64::consts::LOG2_10) as u64 + 1;

/// The rows near a crossing that may hold a column's queen.
const SEARCHED_ROWS: u64 = 2 * RADIUS + 1;

/// The column of the queen in `row`.
///
/// # Errors
///
/// [`Error::RowZero`]; [`Error::TooManyDigits`] past [`MAX_DIGITS`].
pub fn term(row: &BigUint) -> Result<BigUint, Error> {
    if *row == BigUint::ZERO {
        return Err(Error::RowZero);
    }
    check_digits(row)?;
    Ok(BigPosition::new(row - 1u8).column())
}

/// The row of the queen in `column`: the inverse of [`term`].
///
/// # Errors
///
/// [`Error::ColumnZero`]; [`Error::TooManyDigits`] if the row would be past [`MAX_DIGITS`].
#[expect(clippy::missing_panics_doc, reason = "every column is taken near a golden line")]
pub fn row_of(column: &BigUint) -> Result<BigUint, Error> {
    if *column == BigUint::ZERO {
        return Err(Error::ColumnZero);
    }
    // A column is less than twice its row.
    check_digits(&(column >> 1u8))?;
    // The column crosses the upper golden line near row column/φ, and the lower one near column·φ.
    let over_phi = BigPosition::new(column.clone()).base;
    let crossings = [over_phi.clone(), over_phi + column];
    let row = crossings.into_iter().find_map(|crossing| {
        let mut position = BigPosition::new(crossing.max(RADIUS.into()) - RADIUS);
        (0..SEARCHED_ROWS).find_map(|_| {
            let found = position.column() == *column;
            position.advance();
            // Now that it has advanced, m is the one-based row of that column.
            found.then(|| position.m.clone())
        })
    });
    let row = row.expect("every column is taken near a golden line");
    check_digits(&row)?;
    Ok(row)
}

fn check_digits(row: &BigUint) -> Result<(), Error> {
    // The limit is slow to compute, so that is done only for a row that has just as many bits.
    let fits = row.bits() < LIMIT_BITS
        || row.bits() == LIMIT_BITS && *row < BigUint::from(10u8).pow(MAX_DIGITS);
    if fits { Ok(()) } else { Err(Error::TooManyDigits { limit: MAX_DIGITS }) }
}

/// A number, its base, and the states that the automaton passes through as it reads the number.
struct BigPosition {
    m: BigUint,
    /// S(m) − m.
    base: BigUint,
    /// The states from the start, with enough leading zeros to advance `SEARCHED_ROWS` times.
    path: Vec<State>,
}

impl BigPosition {
    fn new(m: BigUint) -> Self {
        // A digit 1 adds `weight` to m, and the Fibonacci number before that, `smaller`, to the
        // base. To keep the memory linear, only those two are held. They go up to the first digit
        // here, and then back down as the digits are read.
        let mut weight = BigUint::from(1u8);
        let mut smaller = BigUint::from(1u8);
        let mut digits = 1;
        let room = &m + SEARCHED_ROWS;
        while weight <= room {
            smaller += &weight;
            swap(&mut smaller, &mut weight);
            digits += 1;
        }

        let mut position =
            Self { m: m.clone(), base: BigUint::ZERO, path: alloc::vec![State::START] };
        let mut rest = m;
        for _ in 0..digits {
            let state = position.state();
            let next = match state.on_one() {
                Some(on_one) if rest >= weight => {
                    rest -= &weight;
                    position.base += &smaller;
                    on_one
                }
                _ => state.on_zero(),
            };
            position.path.push(next);
            weight -= &smaller;
            swap(&mut smaller, &mut weight);
        }
        position
    }

    fn state(&self) -> State {
        self.path[self.path.len() - 1]
    }

    fn column(&self) -> BigUint {
        let line = match self.state().side() {
            Side::Upper => &self.base + &self.m + 1u8,
            Side::Lower => &self.base + 1u8,
        };
        let offset = self.state().offset();
        if offset < 0 { line - offset.unsigned_abs() } else { line + offset.unsigned_abs() }
    }

    /// Moves to m + 1. The last 0 that does not follow a 1 becomes a 1, and all the digits after it
    /// become zeros. So 100101, which is 17, turns into 101000.
    fn advance(&mut self) {
        self.m += 1u8;
        if self.state().branches() {
            self.base += 1u8;
        }
        let len = self.path.len();
        while let Some(child) = self.path.pop() {
            if let Some(sibling) = self.state().on_one().filter(|&on_one| on_one != child) {
                self.path.push(sibling);
                break;
            }
        }
        while self.path.len() < len {
            self.path.push(self.state().on_zero());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_digit_limit_is_exact() {
        let limit = BigUint::from(10u8).pow(MAX_DIGITS);
        assert_eq!(limit.bits(), LIMIT_BITS);
        assert!(check_digits(&(&limit - 1u8)).is_ok() && check_digits(&limit).is_err());
    }
}
