//! Consecutive terms.
//!
//! - `blocks` writes the terms of one subtree of the table.
//! - `reader` writes those of any rows, by giving `blocks` one subtree after another.
//! - `terms` and `queens` are the iterators. For `next` they keep a buffer that a reader fills.
//! - `sweep` is their `fold`. It takes its terms from `packed`, at two bytes each.

mod blocks;
mod packed;
mod queens;
mod reader;
mod sweep;
mod terms;

pub use queens::Queens;
pub(crate) use reader::{Reader, Shared};
pub use terms::{Terms, terms};
