//! The greedy queens sequence: each row n of an infinite board gets a queen in the least column
//! g(n) that no earlier queen attacks. It runs 1, 3, 5, 2, 4, 9, 11, 13, 15, 6, ...
//! ([OEIS A065188](https://oeis.org/A065188); Knuth, TAOCP 7.2.2.1, exercises 37 and 38).
//! Rows and columns count from 1.
//!
//! Here is the millionth term, three ways:
//!
//! ```
//! use greedy_queens::{GreedyQueens, term, terms};
//!
//! // The board plays the rule, row by row.
//! let played = GreedyQueens::new().nth(999_999);
//! // The automaton goes straight to any row...
//! assert_eq!(played, Some(term(1_000_000)?));
//! // ...and streams on from there.
//! assert_eq!(played, terms(1_000_000..)?.next());
//! # Ok::<(), greedy_queens::Error>(())
//! ```
//!
//! | Engine | Use it for | Cost |
//! |---|---|---|
//! | The board: [`GreedyQueens`] | your own opening; terms straight from the rule; [`Checkpoint`]s | linear time and memory |
//! | The automaton: [`term`], [`terms`], [`row_of`] | the standard sequence, anywhere up to [`MAX_ROW`] | nanoseconds to start, no allocation |
//!
//! The automaton reads n in Fibonacci digits. A finite check in the test suite proves that it is
//! right for every n; `docs/automaton.md` in the package gives the argument.
//!
//! # More questions
//!
//! - [`summary`] and [`checksum`] describe any range of rows in milliseconds.
//! - [`verify`] checks a list and explains its first wrong term.
//! - [`oeis`] has the 27 related sequences.
//!
//! # Features
//!
//! | Feature | Default | Adds |
//! |---|---|---|
//! | `std` | yes | checkpoints through `io`, and vector instructions chosen at run time; without it the crate needs only `alloc` |
//! | `bigint` | no | the `big` module, for rows of up to 100,000 digits |
//! | `cli` | no | the `greedy-queens` command |

#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;
// The proof is written as a user's code, and a unit test runs it too.
#[cfg(test)]
extern crate self as greedy_queens;

pub mod automaton;
mod board;
mod cache;
mod continuation;
mod error;
mod golden;
mod limits;
pub mod oeis;
mod queen;
mod query;
mod range;
mod simd;

pub use board::{Checkpoint, GreedyQueens, Scan};
pub use continuation::{Continuation, Fate};
pub use error::Error;
pub use limits::MAX_ROW;
pub use queen::{Line, Queen, Side};
#[cfg(feature = "bigint")]
pub use query::big;
pub use query::{Attackers, Extreme, Mismatch, Queens, Reason, Summary, Terms};
pub use query::{attackers, checksum, queen, row_of, summary, term, terms, verify};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(65188);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
