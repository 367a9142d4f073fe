//! Consecutive terms. `blocks` makes them, `reader` steers it through a tree, and the rest hand
//! them out.

mod blocks;
mod packed;
mod queens;
mod reader;
mod sweep;
mod terms;

pub use queens::Queens;
pub(crate) use reader::{Reader, Shared};
pub use terms::{Terms, terms};
