//! Everything that is read off the automaton.

#[cfg(feature = "bigint")]
pub mod big;
mod blocks;
mod checksum;
mod deviation;
mod fold;
mod lookup;
mod summary;
mod terms;
mod totals;
mod verify;

pub use checksum::checksum;
pub use deviation::Extreme;
pub use lookup::{row_of, term};
pub(crate) use lookup::{rows_near, upper_count};
pub use summary::{Summary, summary};
pub use terms::{Terms, terms};
pub use verify::{Mismatch, Reason, verify};

use crate::{Error, range};

/// The last row that the 64-bit functions reach: 10¹⁹, a round number whose column fits in a `u64`.
pub const MAX_ROW: u64 = 10_000_000_000_000_000_000;

/// The first row of a range, and how many it holds.
#[inline]
fn resolve_rows(rows: impl core::ops::RangeBounds<u64>) -> Result<(u64, u64), Error> {
    range::resolve(rows, 1..=MAX_ROW).map_err(|row| match row {
        0 => Error::RowZero,
        _ => Error::RowTooLarge { row },
    })
}
