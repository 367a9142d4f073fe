//! The crate's one error type.

use alloc::string::String;

use crate::limits::{MAX_CONTINUATION_COLUMN, MAX_PLAYED_ROWS, MAX_RECORDED_ROWS};
use crate::limits::{MAX_OPENING_COLUMN, MAX_OPENING_LEN, MAX_RETURN_LEN, MAX_ROW};
use crate::{family::Sequence, queen::Line};

/// Why a request was refused.
///
/// With the `std` feature it converts into an `io::Error` that wraps it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Row 0 was asked for.
    #[error("there is no row 0: rows start at 1")]
    RowZero,

    /// A row is past [`MAX_ROW`].
    #[error("row {row} is past the last row, 10^19 ({MAX_ROW})")]
    #[non_exhaustive]
    RowTooLarge {
        /// The row.
        row: u64,
    },

    /// The row of column 0 was asked for.
    #[error("there is no column 0: columns start at 1")]
    ColumnZero,

    /// A column's queen is in a row past [`MAX_ROW`].
    #[error("the queen of column {column} is past the last row, 10^19 ({MAX_ROW})")]
    #[non_exhaustive]
    ColumnOutOfReach {
        /// The column.
        column: u64,
    },

    /// A row is too long even for the `big` module.
    #[error("the row has too many digits; the limit is {limit}")]
    #[non_exhaustive]
    TooManyDigits {
        /// The most decimal digits that a row may have.
        limit: u32,
    },

    /// A name is not the A-number of one of [`Sequence::ALL`].
    #[error("{name:?} is not in the greedy queens family, which is {:?}", Sequence::ALL)]
    #[non_exhaustive]
    UnknownSequence {
        /// The name.
        name: String,
    },

    /// An index is below a [`Sequence`]'s offset or past its last index.
    #[error(
        "index {index} is out of range: {sequence} starts at {}, and this program follows it only \
         as far as index {}",
        .sequence.offset(),
        .sequence.last_index()
    )]
    #[non_exhaustive]
    IndexOutOfRange {
        /// The sequence.
        sequence: Sequence,
        /// The index.
        index: u64,
    },

    /// An opening has more than [`MAX_OPENING_LEN`](crate::GreedyQueens::MAX_OPENING_LEN) terms.
    #[error("the opening has {len} terms; the limit is {MAX_OPENING_LEN}")]
    #[non_exhaustive]
    OpeningTooLong {
        /// How many terms it has.
        len: usize,
    },

    /// An opening has column 0, or one past
    /// [`MAX_OPENING_COLUMN`](crate::GreedyQueens::MAX_OPENING_COLUMN).
    #[error(
        "row {row} of the opening has column {column}; its columns must be from 1 to {MAX_OPENING_COLUMN}"
    )]
    #[non_exhaustive]
    OpeningColumn {
        /// The row at fault.
        row: u64,
        /// Its column.
        column: u64,
    },

    /// Two queens of an opening attack each other.
    #[error("the queens in rows {earlier_row} and {row} of the opening are on the same {line}")]
    #[non_exhaustive]
    OpeningAttack {
        /// The row of the attacking queen.
        earlier_row: u64,
        /// The least row whose queen is attacked by an earlier one.
        row: u64,
        /// The line that they share.
        line: Line,
    },

    /// The allocator refused to enlarge a bitset, or it would pass what the target can index.
    #[error("out of memory: the board needs a bitset of {bytes} bytes")]
    #[non_exhaustive]
    OutOfMemory {
        /// The size that was asked for.
        bytes: u64,
    },

    /// There are no bytes where a checkpoint should be.
    #[error("the checkpoint is empty")]
    CheckpointEmpty,

    /// The bytes are something other than a checkpoint.
    #[error("not a greedy-queens checkpoint")]
    NotACheckpoint,

    /// A checkpoint ends early.
    #[error("the checkpoint is cut short")]
    CheckpointTruncated,

    /// A checkpoint fails a CRC.
    #[error("the checkpoint is damaged: its bytes do not match their CRC")]
    CheckpointDamaged,

    /// More bytes follow a complete checkpoint.
    #[error("the checkpoint is followed by extra bytes")]
    CheckpointTrailingBytes,

    /// A checkpoint comes from a later release of this crate.
    #[error(
        "the checkpoint has the newer format version {version}; upgrade greedy-queens to open it"
    )]
    #[non_exhaustive]
    CheckpointTooNew {
        /// Its format version.
        version: u32,
    },

    /// A checkpoint passes its CRCs, but no board could have saved it.
    #[error("the checkpoint describes an impossible board: {reason}")]
    #[non_exhaustive]
    CheckpointImpossible {
        /// What is impossible about it, in words for people.
        reason: &'static str,
    },

    /// An opening has a column past
    /// [`Continuation::MAX_OPENING_COLUMN`](crate::Continuation::MAX_OPENING_COLUMN).
    #[error(
        "row {row} of the opening has column {column}; only the board can play one with a column \
         over {MAX_CONTINUATION_COLUMN}"
    )]
    #[non_exhaustive]
    ContinuationColumn {
        /// The row at fault.
        row: u64,
        /// Its column.
        column: u64,
    },

    /// An opening disturbs more rows than a [`Continuation`](crate::Continuation) may play or keep.
    #[error(
        "the opening does not settle within the budget of {MAX_PLAYED_ROWS} rows played and \
         {MAX_RECORDED_ROWS} kept; only the board can play it"
    )]
    ContinuationBudget,

    /// Words were asked about in an entry whose terms have no bound.
    #[error(
        "the terms of {sequence} are unbounded; words can be found in A275885, A275886, A275887, \
         A275888 and A275889"
    )]
    #[non_exhaustive]
    UnboundedSequence {
        /// The entry.
        sequence: Sequence,
    },

    /// A word is empty or too long.
    #[error("a word must have from 1 to {limit} terms, not {len}")]
    #[non_exhaustive]
    WordLength {
        /// How many terms it has.
        len: usize,
        /// The most that it may have.
        limit: usize,
    },

    /// A word's return words are too long to list.
    #[error("the longest return word has {len} terms; the limit is {MAX_RETURN_LEN}")]
    #[non_exhaustive]
    ReturnsTooLong {
        /// How many terms the longest has.
        len: u64,
    },
}

#[cfg(feature = "std")]
impl From<Error> for std::io::Error {
    /// The kind is `InvalidData` for a bad checkpoint, `OutOfMemory` for that, and otherwise
    /// `InvalidInput`.
    fn from(error: Error) -> Self {
        use std::io::ErrorKind;
        let kind = match error {
            Error::OutOfMemory { .. } => ErrorKind::OutOfMemory,
            Error::CheckpointEmpty
            | Error::NotACheckpoint
            | Error::CheckpointTruncated
            | Error::CheckpointDamaged
            | Error::CheckpointTrailingBytes
            | Error::CheckpointTooNew { .. }
            | Error::CheckpointImpossible { .. } => ErrorKind::InvalidData,
            _ => ErrorKind::InvalidInput,
        };
        Self::new(kind, error)
    }
}
