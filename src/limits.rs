//! The limits that more than one part of the crate must know.

/// The last row that the 64-bit functions reach: 10¹⁹, a round number whose column fits in a `u64`.
pub const MAX_ROW: u64 = 10_000_000_000_000_000_000;

pub(crate) const MAX_OPENING_LEN: usize = 100_000;
pub(crate) const MAX_OPENING_COLUMN: u64 = 100_000_000;

pub(crate) const MAX_CONTINUATION_COLUMN: u64 = 100_000;
/// The budget for building a `Continuation`.
pub(crate) const MAX_PLAYED_ROWS: u64 = 100_000_000;
pub(crate) const MAX_RECORDED_ROWS: u64 = 10_000_000;
/// No queen is this far from its golden line: outliers are in recorded rows, and the rule puts the
/// queen of row n by column 3n.
pub(crate) const MAX_DEVIATION: u64 = 2 * MAX_RECORDED_ROWS;

/// In terms: a word to find, the words that are listed, and return words.
pub(crate) const MAX_WORD_LEN: usize = 1000;
pub(crate) const MAX_LISTED_WORD_LEN: usize = 100;
pub(crate) const MAX_RETURN_LEN: u64 = 100_000;
