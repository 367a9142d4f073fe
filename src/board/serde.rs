//! A board and a checkpoint in serde's data model. Both are the bytes of `Checkpoint::to_bytes`, so
//! that there is no second format.

use ::serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_bytes::ByteBuf;

use super::checkpoint::{self, Checkpoint};
use super::queens::GreedyQueens;

impl Serialize for Checkpoint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.to_bytes())
    }
}

impl<'de> Deserialize<'de> for Checkpoint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_bytes(&ByteBuf::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

/// A board is saved in just the form of its [`Checkpoint`], so each reads what the other wrote. The
/// choice of [`Scan`](crate::Scan) is not saved. The bytes are all held in memory meanwhile. Needs
/// the `serde` feature.
///
/// For a long run, use a binary format such as postcard or CBOR: JSON takes three times the space,
/// and the crate `toml` needs 50 bytes of memory a row to load a board. `serde_yaml` cannot save a
/// board, and `csv` cannot load one.
///
/// A run can save its own state along with the board. This one is short, so JSON will do:
///
/// ```
/// use greedy_queens::GreedyQueens;
/// use serde::{Deserialize, Serialize};
///
/// #[derive(Serialize, Deserialize)]
/// struct Job {
///     queens: GreedyQueens,
///     total: u128,
/// }
///
/// let mut job = Job { queens: GreedyQueens::new(), total: 0 };
/// job.total += job.queens.by_ref().take(5).map(u128::from).sum::<u128>();
/// let saved = serde_json::to_string(&job)?;
///
/// let mut job: Job = serde_json::from_str(&saved)?;
/// assert_eq!((job.total, job.queens.next()), (15, Some(9)));
/// # Ok::<(), serde_json::Error>(())
/// ```
impl Serialize for GreedyQueens {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Going through `self.checkpoint()` would hold one more copy of the board.
        serializer.serialize_bytes(&checkpoint::to_bytes(self.opening(), &self.snapshot()))
    }
}

/// Reads a [`Checkpoint`] and [resumes](GreedyQueens::resume) it, with the default scan. A damaged
/// value gets the message of [`Checkpoint::from_bytes`]. Needs the `serde` feature.
impl<'de> Deserialize<'de> for GreedyQueens {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Checkpoint::deserialize(deserializer).map(Self::resume)
    }
}
