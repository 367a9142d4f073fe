//! The iterator over a range of rows.

use core::ops::{Range, RangeBounds};
use core::{fmt, iter::FusedIterator};

use super::reader::{Reader, Shared};
use super::sweep::{BACK, FRONT, sweep};
use crate::automaton::tree::{STANDARD, Tree};
use crate::{Error, MAX_ROW, Queen, range};

/// How many terms are buffered for `next`.
const FRONT_LEN: usize = 1024;
/// How many terms are buffered for `next_back`.
const BACK_LEN: usize = 128;
/// The terms that are buffered first after a jump, when few may be wanted.
const FIRST_REFILL: usize = 64;
/// Looking up one term costs about as much as buffering this many.
const LONG_JUMP: usize = 200;

/// The terms of a range of rows. An open start is row 1 and an open end is [`MAX_ROW`]; an empty
/// or reversed range yields nothing.
///
/// ```
/// use greedy_queens::terms;
///
/// assert!(terms(4..=8)?.eq([2, 4, 9, 11, 13]));
/// assert!(terms(4..=8)?.rev().eq([13, 11, 9, 4, 2]));
/// assert_eq!(terms(1_000_000_000..)?.next(), Some(1_618_033_988));
/// # Ok::<(), greedy_queens::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::RowZero`] or [`Error::RowTooLarge`] if the range holds row 0 or a row past
/// [`MAX_ROW`].
#[inline]
pub fn terms(rows: impl RangeBounds<u64>) -> Result<Terms, Error> {
    Ok(Terms::over(None, range::rows(rows)?))
}

/// An iterator over the terms of a range of rows, read off the automaton. Made by [`terms`] and by
/// [`Continuation::terms`](crate::Continuation::terms).
///
/// It runs from both ends, never allocates, and is as fast at row 10¹⁸ as at row 1. `nth`,
/// `nth_back`, `step_by`, `last` and `count` jump instead of stepping. For the most speed, use
/// `fold`, `sum`, `for_each` or [`fill`](Self::fill), and end it with a range instead of `take`. It
/// holds 9 KB of buffers, so box it if the [stack](crate#stack) is small.
///
/// # Sums overflow
///
/// A `u64` sum of the first terms overflows after about 5.5·10⁹ of them, which takes a second, and
/// far terms overflow it at once. A release build then wraps round silently.
/// [`summary`](crate::summary) gives the exact sum of any range:
///
/// ```
/// use greedy_queens::summary;
///
/// assert!(summary(..=5_400_000_000)?.sum() < u64::MAX.into());
/// assert!(summary(..=5_500_000_000)?.sum() > u64::MAX.into());
/// # Ok::<(), greedy_queens::Error>(())
/// ```
#[derive(Clone)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Terms {
    /// The next terms are `front[next..]`, and then those of the `unread` rows.
    front: [u64; FRONT_LEN],
    next: usize,
    unread: Range<u64>,
    /// `back[..back_len]` has the terms of the rows just before `unread.end`. It is only a copy:
    /// those rows stay in `unread`, so the front can take them too.
    back: [u64; BACK_LEN],
    back_len: usize,
    /// How many terms the next refill of `front` asks for.
    refill_len: usize,
    reader: Reader,
    /// `None` is the standard sequence.
    tree: Option<Shared<Tree>>,
}

impl Terms {
    /// The terms of rows 1 to [`MAX_ROW`].
    pub fn new() -> Self {
        Self::over(None, 1..MAX_ROW + 1)
    }

    /// The rows must be valid.
    #[inline]
    pub(crate) fn over(tree: Option<Shared<Tree>>, rows: Range<u64>) -> Self {
        Self {
            front: [0; FRONT_LEN],
            next: FRONT_LEN,
            unread: rows,
            back: [0; BACK_LEN],
            back_len: 0,
            refill_len: FIRST_REFILL,
            reader: Reader::default(),
            tree,
        }
    }

    /// Writes the next terms to the start of `out`, and returns how many: all that fit, unless the
    /// range ends sooner. The rest of `out` is left alone.
    ///
    /// About a thousand terms is a good length: it stays in cache. The work is done by
    /// [vector instructions](crate#vector-instructions).
    ///
    /// ```
    /// let mut terms = greedy_queens::terms(..=1_000_000)?;
    /// let (mut buffer, mut sum) = ([0; 1024], 0);
    /// while let len @ 1.. = terms.fill(&mut buffer) {
    ///     sum += buffer[..len].iter().sum::<u64>();
    /// }
    /// assert_eq!(u128::from(sum), greedy_queens::summary(..=1_000_000)?.sum());
    /// # Ok::<(), greedy_queens::Error>(())
    /// ```
    pub fn fill(&mut self, out: &mut [u64]) -> usize {
        let len = self.remaining().min(out.len() as u64) as usize;
        let (buffered, rest) = out[..len].split_at_mut(self.buffered().min(len));
        if !buffered.is_empty() {
            buffered.copy_from_slice(&self.front[self.next..][..buffered.len()]);
            self.next += buffered.len();
        }
        self.reader.write(tree(&self.tree), self.unread.start, rest);
        self.unread.start += rest.len() as u64;
        len
    }

    /// How many terms are left. That can pass `usize`, so this is no `ExactSizeIterator`.
    pub fn remaining(&self) -> u64 {
        self.unread.end - self.rows().start
    }

    /// The row of the term that `next` will yield, if one is left.
    pub fn next_row(&self) -> Option<u64> {
        self.rows().next()
    }

    /// The rows that are left.
    #[inline]
    pub(super) fn rows(&self) -> Range<u64> {
        self.unread.start - self.buffered() as u64..self.unread.end
    }

    #[inline]
    pub(super) fn sweep<const END: bool, B>(&self, value: B, f: impl FnMut(B, Queen) -> B) -> B {
        sweep::<END, B>(tree(&self.tree), self.rows(), value, f)
    }

    #[inline]
    fn buffered(&self) -> usize {
        FRONT_LEN - self.next
    }

    /// Forgets the front buffer, so that every row that is left is unread.
    fn unbuffer(&mut self) {
        self.unread = self.rows();
        self.next = FRONT_LEN;
    }

    /// How many rows are unread, or `most` if that is fewer.
    fn unread_up_to(&self, most: usize) -> usize {
        (self.unread.end - self.unread.start).min(most as u64) as usize
    }

    /// The terms go at the end of the buffer, so that `next` has only one limit to check.
    #[cold]
    fn refill(&mut self) {
        let len = self.unread_up_to(self.refill_len);
        self.next = FRONT_LEN - len;
        self.reader.write(tree(&self.tree), self.unread.start, &mut self.front[self.next..]);
        self.unread.start += len as u64;
        self.refill_len = FRONT_LEN;
    }

    #[cold]
    fn refill_back(&mut self) {
        self.back_len = self.unread_up_to(BACK_LEN);
        let first_row = self.unread.end - self.back_len as u64;
        Reader::default().write(tree(&self.tree), first_row, &mut self.back[..self.back_len]);
    }
}

#[inline]
fn tree(shared: &Option<Shared<Tree>>) -> &Tree {
    shared.as_deref().unwrap_or(&STANDARD)
}

impl Default for Terms {
    fn default() -> Self {
        Self::new()
    }
}

impl Iterator for Terms {
    type Item = u64;

    #[inline]
    fn next(&mut self) -> Option<u64> {
        if self.next >= FRONT_LEN {
            if self.unread.is_empty() {
                return None;
            }
            self.refill();
        }
        let column = self.front[self.next];
        self.next += 1;
        Some(column)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.rows().size_hint()
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<u64> {
        if n <= self.buffered() {
            self.next += n;
            return self.next();
        }
        self.unbuffer();
        self.unread.start += self.unread_up_to(n) as u64;
        if n < LONG_JUMP {
            return self.next();
        }
        self.refill_len = FIRST_REFILL;
        self.unread.next().map(|row| tree(&self.tree).column(row))
    }

    fn last(self) -> Option<u64> {
        self.rows().next_back().map(|row| tree(&self.tree).column(row))
    }

    /// # Panics
    ///
    /// If more than `usize::MAX` terms are left; [`remaining`](Self::remaining) never does.
    fn count(self) -> usize {
        usize::try_from(self.remaining()).expect("the count of terms does not fit in a usize")
    }

    #[inline]
    fn fold<B, F: FnMut(B, u64) -> B>(self, value: B, mut f: F) -> B {
        self.sweep::<FRONT, B>(value, move |value, queen| f(value, queen.column))
    }
}

impl DoubleEndedIterator for Terms {
    #[inline]
    fn next_back(&mut self) -> Option<u64> {
        if self.unread.is_empty() {
            // Any terms that are left are in the front buffer.
            self.unbuffer();
            if self.unread.is_empty() {
                return None;
            }
        }
        if self.back_len == 0 {
            self.refill_back();
        }
        self.unread.end -= 1;
        self.back_len -= 1;
        Some(self.back[self.back_len])
    }

    fn nth_back(&mut self, n: usize) -> Option<u64> {
        self.unbuffer();
        self.unread.end -= self.unread_up_to(n) as u64;
        self.back_len = self.back_len.saturating_sub(n);
        if n < BACK_LEN {
            return self.next_back();
        }
        self.unread.next_back().map(|row| tree(&self.tree).column(row))
    }

    #[inline]
    fn rfold<B, F: FnMut(B, u64) -> B>(self, value: B, mut f: F) -> B {
        self.sweep::<BACK, B>(value, move |value, queen| f(value, queen.column))
    }
}

impl FusedIterator for Terms {}

impl fmt::Debug for Terms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Terms")
            .field("next_row", &self.next_row())
            .field("remaining", &self.remaining())
            .finish_non_exhaustive()
    }
}

// Only a release build is vectorized, so `.ci/run` runs this in one too.
#[cfg(all(test, feature = "std"))]
proptest::proptest! {
    #![proptest_config(crate::seeded(256))]

    #[test]
    fn every_instruction_set_streams_the_same(
        row in 0..MAX_ROW - 6000, shift in 0..64u64, len in 1..6000u64,
    ) {
        let rows = (row >> shift) + 1..=(row >> shift) + len;
        let expected = || rows.clone().map(|row| STANDARD.column(row));
        let stream = || terms(rows.clone()).unwrap();
        let hash = |hash: u64, column| hash.rotate_left(7) ^ column;
        crate::simd::paths::for_each(|| {
            let mut out = std::vec![0; len as usize];
            assert_eq!(stream().fill(&mut out), out.len());
            assert!(expected().eq(out) && expected().eq(stream()));
            assert_eq!(stream().fold(0, hash), expected().fold(0, hash));
            assert_eq!(stream().rfold(0, hash), expected().rfold(0, hash));
            // Unlike the hash, this is vectorized along with the decoding.
            assert_eq!(stream().fold(0, u64::wrapping_add), expected().fold(0, u64::wrapping_add));
        });
    }
}
