//! The board: the greedy rule applied to occupancy bitsets.

mod bitsets;
mod checkpoint;
mod line_kind;
mod line_set;
mod occupancy;
pub(crate) mod opening;
mod pace;
mod player;
mod queens;
mod scan;
#[cfg(feature = "serde")]
mod serde;
mod view;

pub use checkpoint::Checkpoint;
pub use occupancy::Occupancy;
pub use queens::GreedyQueens;
pub use scan::Scan;
