//! The automaton that gives every term, read-only.
//!
//! It reads a row less one in Fibonacci digits, from the most significant. The [`State`] that it
//! ends in says on which side the queen is, and how far from the golden line.
//! [The manual](crate::manual::automaton) has a worked example and the proof.
//!
//! ```
//! use greedy_queens::{Side, automaton::State};
//!
//! // Row 12: 11 = 8 + 3, so with the places 8, 5, 3, 2, 1 its digits are 10100.
//! let digits = [true, false, true, false, false];
//! let state = digits.into_iter().try_fold(State::START, State::next).unwrap();
//! assert_eq!(State::of_row(12), Ok(state));
//!
//! // So its column is ⌊12·φ⌋ + 0 = 19.
//! assert_eq!((state.side(), state.offset()), (Side::Upper, 0));
//! ```

// In all the code that runs it, m is a row less one, and S(m) is m with a digit 0 appended.

pub(crate) mod label;
pub(crate) mod position;
mod state;
pub(crate) mod stride;
pub(crate) mod subtree;
#[rustfmt::skip]
pub(crate) mod table;
pub(crate) mod tree;

pub use state::State;
