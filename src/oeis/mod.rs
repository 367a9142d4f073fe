//! The 27 entries of the [OEIS](https://oeis.org) that are built on the greedy queens.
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
mod recipe;
mod table;
mod words;

use core::ops::{Range, RangeBounds};
use core::{fmt, str::FromStr};

pub use entries::Entries;
use recipe::Values;
use table::{Definition, FAMILY};
pub use words::{Occurrences, WordFrequency};

use crate::{Error, range};

/// One entry of the family. Parse it from `A065189`, `a065189` or `65189`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Sequence(usize);

impl Sequence {
    /// The whole family, by A-number.
    pub const ALL: &'static [Sequence] = &{
        let mut all = [Sequence(0); FAMILY.len()];
        let mut index = 0;
        while index < all.len() {
            all[index] = Sequence(index);
            index += 1;
        }
        all
    };

    fn definition(self) -> &'static Definition {
        &FAMILY[self.0]
    }

    /// Its A-number: 65189 for A065189.
    pub fn number(self) -> u32 {
        self.definition().number
    }

    /// The index of its first term: 0 or 1.
    pub fn offset(self) -> u64 {
        self.definition().offset
    }

    /// The last index that [`entries`](Self::entries) reaches: 10¹⁸ or more.
    pub fn last_index(self) -> u64 {
        self.definition().recipe.max_len() - 1 + self.offset()
    }

    /// Whether it starts at any index at once. Every entry does.
    pub fn starts_anywhere(self) -> bool {
        true
    }

    /// What it lists, in one line, where g(n) is the column of the queen in row n.
    pub fn description(self) -> &'static str {
        self.definition().description
    }

    /// The pairs (n, a(n)) for n in `indices`. Open ends are the [`offset`](Self::offset) and the
    /// [`last_index`](Self::last_index); an empty or reversed range yields nothing.
    ///
    /// # Errors
    ///
    /// [`Error::IndexOutOfRange`] if the range holds an index outside those two.
    pub fn entries(self, indices: impl RangeBounds<u64>) -> Result<Entries, Error> {
        Ok(Entries::new(self, self.resolve(indices)?))
    }

    /// The term a(`index`).
    ///
    /// It takes microseconds. For a far term of A275885, A275886 or A275887, the first call builds
    /// a table of 3 MB in a few milliseconds; without the `std` feature, every call does.
    ///
    /// # Errors
    ///
    /// [`Error::IndexOutOfRange`] outside the [`offset`](Self::offset) and the
    /// [`last_index`](Self::last_index).
    pub fn term(self, index: u64) -> Result<i128, Error> {
        self.resolve(index..=index)?;
        Ok(Values::new(self.definition().recipe, index - self.offset()).next())
    }

    fn resolve(self, indices: impl RangeBounds<u64>) -> Result<Range<u64>, Error> {
        range::resolve(indices, self.offset()..=self.last_index())
            .map_err(|index| Error::IndexOutOfRange { sequence: self, index })
    }
}

impl FromStr for Sequence {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let number = name.strip_prefix(['A', 'a']).unwrap_or(name).parse::<u32>();
        let index = FAMILY.iter().position(|definition| number == Ok(definition.number));
        index.map(Sequence).ok_or_else(|| Error::UnknownSequence { name: name.into() })
    }
}

impl fmt::Display for Sequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&alloc::format!("A{:06}", self.number()))
    }
}

impl fmt::Debug for Sequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
