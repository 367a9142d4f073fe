//! The entries of the [OEIS](https://oeis.org) that are built on the greedy queens.
//!
//! ```
//! use greedy_queens::oeis::Sequence;
//!
//! let inverse: Sequence = "A065189".parse()?;
//! assert!(inverse.entries(1..=3)?.eq([(1, 1), (2, 4), (3, 2)]));
//!
//! for sequence in Sequence::ALL {
//!     println!("{sequence}: {}", sequence.description());
//! }
//! # Ok::<(), greedy_queens::Error>(())
//! ```
//!
//! Each has the OEIS's own offset, and starts at any index at once. Five of them, A275885 to
//! A275889, have bounded terms. In those, [`Sequence::find`] says whether a word ever occurs, how
//! often and how far apart, for all n.

mod entries;
mod lengths;
mod order;
mod values;
mod words;

use core::{ops::RangeBounds, str::FromStr};

pub use entries::Entries;
pub use words::{Occurrences, WordFrequency};

pub use crate::family::Sequence;
use crate::{Error, range};

impl Sequence {
    /// The pairs (n, a(n)) for n in `indices`. Open ends are the [`offset`](Self::offset) and the
    /// [`last_index`](Self::last_index); an empty or reversed range yields nothing.
    ///
    /// # Errors
    ///
    /// [`Error::IndexOutOfRange`] if the range holds an index outside those two.
    pub fn entries(self, indices: impl RangeBounds<u64>) -> Result<Entries, Error> {
        Ok(Entries::new(self, range::indices(self, indices)?))
    }

    /// The term a(`index`).
    ///
    /// An entry that goes by rows or by columns takes as long as [`term`](crate::term) or
    /// [`row_of`](crate::row_of), and the others take up to a few microseconds. For a far term of
    /// A275885, A275886 or A275887, the first call builds a table of 3 MB, which takes
    /// milliseconds. Without the `std` feature, every call does.
    ///
    /// # Errors
    ///
    /// [`Error::IndexOutOfRange`] outside the [`offset`](Self::offset) and the
    /// [`last_index`](Self::last_index).
    pub fn term(self, index: u64) -> Result<i128, Error> {
        range::indices(self, index..=index)?;
        Ok(values::look_up(self, index))
    }
}

impl FromStr for Sequence {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let number = name.strip_prefix(['A', 'a']).unwrap_or(name).parse::<u32>();
        let found = Self::ALL.iter().find(|sequence| number == Ok(sequence.number()));
        found.copied().ok_or_else(|| Error::UnknownSequence { name: name.into() })
    }
}
