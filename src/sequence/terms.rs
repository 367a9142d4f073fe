//! The iterator over a range of rows.

use core::{fmt, iter::FusedIterator, ops::RangeBounds};

use super::blocks::Blocks;
use super::{MAX_ROW, resolve_rows, term};
use crate::Error;

const BUFFER_LEN: usize = 1024;

/// The terms of a range of rows. An open start is row 1 and an open end is [`MAX_ROW`]; an empty
/// or reversed range yields nothing.
///
/// ```
/// use greedy_queens::terms;
///
/// assert!(terms(4..=8)?.eq([2, 4, 9, 11, 13]));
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
    let (first, count) = resolve_rows(rows)?;
    Ok(Terms::starting(first, count))
}

/// An iterator over the terms of a range of rows, read off the automaton. Made by [`terms`].
///
/// It never allocates, and is as fast at row 10¹⁸ as at row 1. `nth`, `last` and `count` jump
/// instead of stepping. For the most speed, use [`fill`](Self::fill) or `for_each`, and end it
/// with a range instead of `take`. It holds an 8 KB buffer.
#[derive(Clone)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Terms {
    /// The next terms are `buffer[next..]`, and then `unbuffered` more from `blocks`.
    buffer: [u64; BUFFER_LEN],
    next: usize,
    unbuffered: u64,
    blocks: Blocks,
    /// The row after the last.
    end_row: u64,
}

impl Terms {
    /// The terms of rows 1 to [`MAX_ROW`].
    pub fn new() -> Self {
        Self::starting(1, MAX_ROW)
    }

    /// `count` rows from `first`, all of them valid.
    #[inline]
    pub(crate) fn starting(first: u64, count: u64) -> Self {
        let (blocks, end_row) = (Blocks::seek(first), first + count);
        Self { buffer: [0; BUFFER_LEN], next: BUFFER_LEN, unbuffered: count, blocks, end_row }
    }

    /// The terms go at the end of the buffer, so that `next` has only one limit to check.
    #[cold]
    fn refill(&mut self) {
        let len = self.unbuffered.min(BUFFER_LEN as u64);
        self.unbuffered -= len;
        self.next = BUFFER_LEN - len as usize;
        self.blocks.write(&mut self.buffer[self.next..]);
    }

    fn buffered(&self) -> usize {
        BUFFER_LEN - self.next
    }

    /// Writes the next terms to the start of `out`, and returns how many: all that fit, unless the
    /// range ends sooner. The rest of `out` is left alone.
    ///
    /// It uses the widest vector instructions that the processor has (without the `std` feature,
    /// that the target guarantees). About a thousand words is a good length: it stays in cache.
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
        let (front, rest) = out[..len].split_at_mut(self.buffered().min(len));
        if !front.is_empty() {
            front.copy_from_slice(&self.buffer[self.next..][..front.len()]);
            self.next += front.len();
        }
        self.blocks.write(rest);
        self.unbuffered -= rest.len() as u64;
        len
    }

    /// How many terms are left. That can pass `usize`, so this is no `ExactSizeIterator`.
    pub fn remaining(&self) -> u64 {
        self.unbuffered + self.buffered() as u64
    }

    /// The row of the term that `next` will yield, if one is left.
    pub fn next_row(&self) -> Option<u64> {
        (self.remaining() > 0).then(|| self.end_row - self.remaining())
    }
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
        if self.next >= BUFFER_LEN {
            if self.unbuffered == 0 {
                return None;
            }
            self.refill();
        }
        let column = self.buffer[self.next];
        self.next += 1;
        Some(column)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let exact = usize::try_from(self.remaining()).ok();
        (exact.unwrap_or(usize::MAX), exact)
    }

    fn nth(&mut self, n: usize) -> Option<u64> {
        if n <= self.buffered() {
            self.next += n;
        } else {
            self.unbuffered = self.remaining().saturating_sub(n as u64);
            self.next = BUFFER_LEN;
            self.blocks = Blocks::seek(self.end_row - self.unbuffered);
        }
        self.next()
    }

    fn last(self) -> Option<u64> {
        self.next_row().and_then(|_| term(self.end_row - 1).ok())
    }

    /// # Panics
    ///
    /// If more than `usize::MAX` terms are left; [`remaining`](Self::remaining) never does.
    fn count(self) -> usize {
        usize::try_from(self.remaining()).expect("the count of terms does not fit in a usize")
    }

    #[inline]
    fn fold<B, F: FnMut(B, u64) -> B>(mut self, mut value: B, mut f: F) -> B {
        loop {
            value = self.buffer[self.next..].iter().copied().fold(value, &mut f);
            if self.unbuffered == 0 {
                return value;
            }
            self.refill();
        }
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

#[cfg(all(test, feature = "std"))]
mod tests {
    use super::*;
    use crate::simd::paths;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn every_instruction_set_fills_the_same(
            row in 1..MAX_ROW - 3000,
            shift in 0..64u32,
            len in 0..3000usize,
        ) {
            let first = (row >> shift).max(1);
            let expected: std::vec::Vec<_> = (first..).map(|row| term(row).unwrap()).take(len).collect();
            paths::for_each(|| {
                let mut out = std::vec![0; len];
                assert_eq!(terms(first..).unwrap().fill(&mut out), len);
                assert_eq!(out, expected);
                assert!(terms(first..).unwrap().take(len).eq(out));
            });
        }
    }
}
