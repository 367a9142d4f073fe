//! A saved board.

mod format;
mod header;
mod snapshot;
mod validation;

use alloc::vec::Vec;
use core::hash::{Hash, Hasher};
use core::{convert::Infallible, fmt};

use super::{bitsets::Bitsets, view::View};
use crate::Error;
pub(super) use snapshot::Snapshot;

/// The state of a [`GreedyQueens`](crate::GreedyQueens), to be resumed in this process or another.
///
/// Two checkpoints are equal, and give equal bytes, exactly when they have the same opening and
/// the same number of rows placed; the scan and the platform make no difference. Bytes saved by
/// one release open in every later one. With the `serde` feature, it is serialized as those bytes.
///
/// ```
/// use greedy_queens::{Checkpoint, GreedyQueens};
///
/// let mut queens = GreedyQueens::new();
/// queens.nth(999);
/// let bytes = queens.checkpoint().to_bytes();
///
/// let checkpoint = Checkpoint::from_bytes(&bytes)?;
/// assert_eq!(checkpoint.rows_placed(), 1000);
/// assert_eq!(GreedyQueens::resume(checkpoint).next(), queens.next());
/// # Ok::<(), greedy_queens::Error>(())
/// ```
///
/// # Saving to a file
///
/// `File::create(path)` empties the file at once, so a full disk or a kill would then cost you the
/// last good save. Write a new file instead, sync it, and rename it over the old one. This job
/// goes on from its last save each time it is run:
///
/// ```
/// # #[cfg(not(feature = "std"))] fn main() {}
/// # #[cfg(feature = "std")] fn main() -> std::io::Result<()> {
/// use greedy_queens::{Checkpoint, Error, GreedyQueens};
/// use std::fs::{self, File};
/// use std::io::{self, ErrorKind};
///
/// /// Whatever stops this, `path` holds a whole checkpoint: the old one or the new.
/// fn save(queens: &GreedyQueens, path: &str) -> io::Result<()> {
///     let unfinished = format!("{path}.unfinished");
///     let file = File::create(&unfinished)?;
///     queens.write_checkpoint(&file)?;
///     file.sync_all()?;
///     fs::rename(unfinished, path)
/// }
///
/// /// Only a missing file means a fresh start. A damaged one is an error, and is left as it is.
/// fn load(path: &str) -> io::Result<GreedyQueens> {
///     match File::open(path) {
///         Ok(file) => Checkpoint::read_from(file).map(GreedyQueens::resume),
///         Err(error) if error.kind() == ErrorKind::NotFound => Ok(GreedyQueens::new()),
///         Err(error) => Err(error),
///     }
/// }
///
/// /// This crate's error is inside the `io::Error`, where anyhow's `downcast_ref` does not look.
/// fn cause(error: &io::Error) -> Option<&Error> {
///     error.get_ref()?.downcast_ref()
/// }
///
/// # let folder = std::env::temp_dir().join(format!("greedy-queens-{}", std::process::id()));
/// # fs::create_dir(&folder)?;
/// # std::env::set_current_dir(&folder)?;
/// let path = "queens.checkpoint";
/// let mut queens = load(path).inspect_err(|error| {
///     if let Some(Error::CheckpointTruncated) = cause(error) {
///         eprintln!("{path} is cut short; was it copied in full?");
///     }
/// })?;
/// const ROWS: u64 = 2_500_000;
/// while queens.rows_placed() < ROWS {
///     let until_save = (ROWS - queens.rows_placed()).min(1_000_000);
///     for column in queens.by_ref().take(until_save as usize) {
///         // Your work goes here. After a kill, the rows since the last save come again.
///     }
///     save(&queens, path)?;
/// }
/// # assert_eq!(load(path)?, queens);
/// # assert_eq!(queens.rows_placed(), ROWS);
/// # fs::write(path, &queens.checkpoint().to_bytes()[..50])?;
/// # assert_eq!(cause(&load(path).unwrap_err()), Some(&Error::CheckpointTruncated));
/// # std::env::set_current_dir(std::env::temp_dir())?;
/// # fs::remove_dir_all(folder)
/// # }
/// ```
///
/// Each save writes the whole board, a quarter of a byte a row, and the disk needs room for two. So
/// save less often as the board grows.
///
/// Results of your own, such as a sum, belong in the same file, since a kill between two saves
/// would leave two files out of step. Write them before the checkpoint, which must end the file,
/// and give them a CRC, since the checkpoint's cover only the board. The repository's
/// `examples/resume.rs` saves a sum. It also takes a lock, which you need if two runs could use one
/// path at once.
#[derive(Clone, PartialEq, Eq)]
#[must_use]
pub struct Checkpoint {
    pub(super) opening: Vec<u64>,
    /// In canonical form: as a [`Snapshot`] gives it.
    pub(super) board: Bitsets,
}

impl Checkpoint {
    /// How many terms the board had yielded.
    pub fn rows_placed(&self) -> u64 {
        self.board.rows
    }

    /// The board's whole opening, however much of it had been yielded.
    pub fn opening(&self) -> &[u64] {
        &self.opening
    }

    /// The checkpoint as bytes, with a magic number, a format version and CRCs.
    pub fn to_bytes(&self) -> Vec<u8> {
        to_bytes(&self.opening, &Snapshot::new(View::of(&self.board)))
    }

    /// Writes the bytes of [`to_bytes`](Self::to_bytes) without holding them all, and flushes.
    ///
    /// Never write over your last good save: [write a new file, and rename
    /// it](Self#saving-to-a-file). It needs no `BufWriter`. Needs the `std` feature.
    ///
    /// # Errors
    ///
    /// Any error from `writer`.
    #[cfg(feature = "std")]
    pub fn write_to(&self, writer: impl std::io::Write) -> std::io::Result<()> {
        write(&self.opening, &Snapshot::new(View::of(&self.board)), writer)
    }

    /// Reads what [`to_bytes`](Self::to_bytes) or `GreedyQueens::write_checkpoint` gave.
    ///
    /// The CRCs catch accidents, not forgery. Reading takes time and memory in proportion to the
    /// bytes, whatever they claim. A forged board that is accepted cannot cause a panic, but may
    /// go on with wrong terms, and each of its rows may take time in proportion to its size.
    ///
    /// # Errors
    ///
    /// [`Error::CheckpointEmpty`], [`Error::NotACheckpoint`], [`Error::CheckpointTruncated`],
    /// [`Error::CheckpointDamaged`], [`Error::CheckpointTrailingBytes`],
    /// [`Error::CheckpointTooNew`] or [`Error::CheckpointImpossible`], by what is wrong with the
    /// bytes; [`Error::OutOfMemory`] if the board does not fit.
    pub fn from_bytes(mut bytes: &[u8]) -> Result<Self, Error> {
        let (opening, board) = format::decode(|buffer| {
            let (piece, rest) = bytes.split_at(buffer.len().min(bytes.len()));
            bytes = rest;
            buffer[..piece.len()].copy_from_slice(piece);
            Ok::<_, Error>(piece.len())
        })?;
        Ok(Self { opening, board })
    }

    /// Reads a checkpoint that takes up all of `reader`, straight into its bitsets.
    ///
    /// Needs the `std` feature.
    ///
    /// # Errors
    ///
    /// Any error from `reader`, or one that wraps the [`Error`] that
    /// [`from_bytes`](Self::from_bytes) would give, of kind `InvalidData` or `OutOfMemory`.
    #[cfg(feature = "std")]
    pub fn read_from(mut reader: impl std::io::Read) -> std::io::Result<Self> {
        use std::io::{Read, copy};
        let (opening, board) = format::decode(|mut buffer| {
            let mut piece = reader.by_ref().take(buffer.len() as u64);
            copy(&mut piece, &mut buffer).map(|len| len as usize)
        })?;
        Ok(Self { opening, board })
    }
}

pub(super) fn to_bytes(opening: &[u64], snapshot: &Snapshot<'_>) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(format::encoded_len(opening, snapshot));
    let Ok(()) = format::encode(opening, snapshot, |piece| {
        bytes.extend_from_slice(piece);
        Ok::<_, Infallible>(())
    });
    bytes
}

#[cfg(feature = "std")]
pub(super) fn write(
    opening: &[u64],
    snapshot: &Snapshot<'_>,
    mut writer: impl std::io::Write,
) -> std::io::Result<()> {
    format::encode(opening, snapshot, |bytes| writer.write_all(bytes))?;
    writer.flush()
}

impl Hash for Checkpoint {
    /// These two decide the board, so the bitsets need not be read.
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.opening, self.board.rows).hash(state);
    }
}

impl fmt::Debug for Checkpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Checkpoint")
            .field("rows_placed", &self.board.rows)
            .field("opening_len", &self.opening.len())
            .finish_non_exhaustive()
    }
}
