//! The board: the greedy rule applied to occupancy bitsets.

mod batch;
mod checkpoint;
mod format;
mod frontier;
mod game;
mod line_set;
mod occupancy;
mod opening;
mod queens;
mod scan;
mod snapshot;
mod upper;

pub use checkpoint::Checkpoint;
pub use queens::GreedyQueens;
pub use scan::Scan;
