//! The greedy queens sequence.

#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod board;
mod error;
mod line;
mod simd;

pub use board::{Checkpoint, GreedyQueens, Scan};
pub use error::Error;
pub use line::Line;
