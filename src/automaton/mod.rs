//! The automaton that reads a row in Fibonacci digits; see docs/automaton.md.
//!
//! As there, m is a row less one, and S(m) is m with a digit 0 appended.

pub(crate) mod fibonacci;
pub(crate) mod state;
pub(crate) mod stride;
#[rustfmt::skip]
mod table;

pub(crate) use table::STATES;

pub(crate) const STATE_COUNT: usize = STATES.len();
