//! The limits that more than one part of the crate must know.

/// The last row that the 64-bit functions reach: 10¹⁹, a round number whose column fits in a `u64`.
pub const MAX_ROW: u64 = 10_000_000_000_000_000_000;

/// The most terms that any opening may have.
pub(crate) const MAX_OPENING_LEN: usize = 100_000;
/// The greatest column that an opening may have on the board.
pub(crate) const MAX_OPENING_COLUMN: u64 = 100_000_000;

/// The greatest column that an opening may have in a `Continuation`.
pub(crate) const MAX_CONTINUATION_COLUMN: u64 = 100_000;
/// The most live rows that building a `Continuation` may play.
pub(crate) const MAX_PLAYED_ROWS: u64 = 100_000_000;
/// The most irregular rows that it may record.
pub(crate) const MAX_RECORDED_ROWS: u64 = 10_000_000;
/// No queen is this far from its golden line. An outlier is in one of the first `MAX_RECORDED_ROWS`
/// rows, and the rule puts the queen of row n in one of the first 3n columns: within 2n of its
/// line.
pub(crate) const MAX_DEVIATION: u64 = 2 * MAX_RECORDED_ROWS;

/// The most terms in a word that is looked for.
pub(crate) const MAX_WORD_LEN: usize = 1000;
/// The greatest length of which all words are listed.
pub(crate) const MAX_LISTED_WORD_LEN: usize = 100;
/// The most terms in a return word that is spelled out.
pub(crate) const MAX_RETURN_LEN: u64 = 100_000;
