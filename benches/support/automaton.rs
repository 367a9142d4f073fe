//! Jobs for the standard sequence, read off the automaton.

use greedy_queens::{MAX_ROW, Terms, checksum, row_of, summary, term, terms};
use std::{hint::black_box, ops::Range};

use super::job::{Job, for_loop, sum};
use super::{plain::digit_by_digit, totals::plain_totals};

/// Just over 10⁸, and a whole number of buffers.
pub const STREAM_ROWS: u64 = 100_000 * BUFFER_LEN as u64;
pub const FAR_ROW: u64 = 10u64.pow(18);
const BUFFER_LEN: usize = 1024;

/// Scattered, near 10¹⁸.
pub fn far_rows() -> Vec<u64> {
    (0..50_000u64).map(|i| FAR_ROW + (i.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 6)).collect()
}

/// The greatest deviation, as on the crate's front page.
pub fn deviations() -> Job {
    let expected = summary(..=STREAM_ROWS).unwrap().lower_max().unwrap().deviation();
    Job::new("deviations, folded to a maximum", STREAM_ROWS, expected, || {
        let queens = terms(..=black_box(STREAM_ROWS)).unwrap().queens();
        queens.map(|queen| queen.deviation()).fold(0.0, f64::max)
    })
}

pub fn terms_in_a_for_loop(rows: u64) -> Job {
    Job::summing("for loop", 1..rows + 1, |rows| for_loop(terms(rows).unwrap()))
}

pub fn streams() -> [Job; 9] {
    fn fill(rows: Range<u64>) -> u64 {
        let mut terms = terms(rows).unwrap();
        let mut buffer = [0; BUFFER_LEN];
        let mut total = 0u64;
        while terms.fill(&mut buffer) == BUFFER_LEN {
            total = total.wrapping_add(sum(&buffer));
        }
        total
    }
    /// A sum of unknown length is unrolled less.
    fn fill_any_length(rows: Range<u64>) -> u64 {
        let mut terms = terms(rows).unwrap();
        let mut buffer = [0; BUFFER_LEN];
        let mut total = 0u64;
        while let len @ 1.. = terms.fill(&mut buffer) {
            total = total.wrapping_add(sum(&buffer[..len]));
        }
        total
    }
    let slice_fill = || {
        let mut buffer = [0; BUFFER_LEN];
        (0..STREAM_ROWS / BUFFER_LEN as u64).fold(0, |total, _| {
            buffer.fill(black_box(3));
            total + sum(black_box(&buffer))
        })
    };
    let last_terms = (STREAM_ROWS - 20..=STREAM_ROWS).map(|row| digit_by_digit(row).1);
    let near = || 1..1 + STREAM_ROWS;
    [
        Job::new("slice::fill and sum: the limit", STREAM_ROWS, 3 * STREAM_ROWS, slice_fill),
        Job::summing("fill and sum", near(), fill),
        Job::summing("fill and sum, from row 10^18", FAR_ROW..FAR_ROW + STREAM_ROWS, fill),
        Job::summing("fill and sum a slice", near(), fill_any_length),
        Job::new("fold to a maximum", STREAM_ROWS, last_terms.max(), move || {
            terms(black_box(near())).unwrap().max()
        }),
        Job::summing("fold in reverse", near(), |rows| {
            terms(rows).unwrap().rev().fold(0, u64::wrapping_add)
        }),
        Job::summing("fold to a sum", near(), |rows| {
            terms(rows).unwrap().fold(0, u64::wrapping_add)
        }),
        terms_in_a_for_loop(STREAM_ROWS),
        Job::summing("for loop with take", near(), |rows| {
            for_loop(Terms::new().take(rows.count()))
        }),
    ]
}

/// Calls a function on each of `from`, and expects the numbers `to`.
fn lookup(name: &str, from: &[u64], to: &[u64], call: impl Fn(u64) -> u64 + 'static) -> Job {
    let from = from.to_vec();
    Job::new(name, to.len() as u64, sum(to), move || for_loop(from.iter().map(|&x| call(x))))
}

fn columns_of(rows: &[u64]) -> Vec<u64> {
    rows.iter().map(|&row| digit_by_digit(row).1).collect()
}

pub fn single_terms() -> Job {
    let rows = far_rows();
    lookup("term", &rows, &columns_of(&rows), |row| term(row).unwrap())
}

/// Single calls at scattered rows near 10¹⁸.
pub fn lookups() -> [Job; 4] {
    let rows = far_rows();
    let columns = columns_of(&rows);
    let steps: Vec<u64> = (FAR_ROW..).step_by(5000).take(50_000).collect();
    [
        single_terms(),
        Job::new("step_by(5000)", 50_000, sum(&columns_of(&steps)), || {
            for_loop(terms(black_box(FAR_ROW)..).unwrap().step_by(5000).take(50_000))
        }),
        lookup("row_of", &columns, &rows, |column| row_of(column).unwrap()),
        lookup("terms(n..).next()", &rows, &columns, |row| terms(row..).unwrap().next().unwrap()),
    ]
}

pub fn ranges() -> [Job; 4] {
    let sum_of = |rows: Range<u64>| summary(black_box(rows)).unwrap().sum();
    let long = || 1..MAX_ROW + 1;
    let plain = plain_totals(MAX_ROW);

    let short = || (0..100).map(|i| FAR_ROW + 1000 * i).map(|row| row..row + 1000);
    let short_sum = for_loop(terms(FAR_ROW..FAR_ROW + 100_000).unwrap());
    [
        Job::new("summary of 10^19 rows", 1, plain.sum, move || sum_of(long())),
        Job::new("checksum of 10^19 rows", 1, Ok(plain.hash), move || checksum(black_box(long()))),
        Job::new("summary of 1000 rows", 100, short_sum, move || {
            for_loop(short().map(|rows| sum_of(rows) as u64))
        }),
        Job::new("for loop over 1000 rows", 100, short_sum, move || {
            for_loop(short().map(|rows| for_loop(terms(black_box(rows)).unwrap())))
        }),
    ]
}

#[cfg(feature = "bigint")]
pub fn big_term(power: u32) -> Job {
    use greedy_queens::big::{self, BigUint};
    use greedy_queens::{Side, automaton::State};
    let row = BigUint::from(10u8).pow(power);
    // The state gives the offset from ⌊row·φ⌋, which is found here by a square root.
    let mut places = vec![BigUint::from(1u8), BigUint::from(2u8)];
    while places[places.len() - 1] < row {
        places.push(&places[places.len() - 1] + &places[places.len() - 2]);
    }
    let mut state = State::START;
    let mut rest = &row - 1u8;
    for place in places.iter().rev() {
        state = state.next(rest >= *place).unwrap();
        if rest >= *place {
            rest -= place;
        }
    }
    let mut line = (&row + (5u8 * &row * &row).sqrt()) / 2u8;
    if state.side() == Side::Lower {
        line -= &row - 1u8;
    }
    // An offset may be negative, and a `BigUint` may not.
    let column = line + (state.offset() + 8) as u8 - 8u8;
    Job::new(format!("big::term at 10^{power}"), 1, Ok(column), move || big::term(black_box(&row)))
}
