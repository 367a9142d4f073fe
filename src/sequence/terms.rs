//! The iterator over a range of rows.

use core::{fmt, iter::FusedIterator, ops::RangeBounds};

use super::blocks::{BLOCK_ROOM, Blocks};
use super::{MAX_ROW, resolve_rows, term};
use crate::Error;

const BUFFER_LEN: usize = 512;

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
/// instead of stepping. For the most speed, use [`fill`](Self::fill).
#[derive(Clone)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Terms {
    /// The next terms are `buffer[next..end]`, and then `unbuffered` more from `blocks`.
    buffer: [u64; BUFFER_LEN],
    next: usize,
    end: usize,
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
    pub(crate) fn starting(first: u64, count: u64) -> Self {
        let (blocks, index) = Blocks::seek(first);
        let (buffer, end_row) = ([0; BUFFER_LEN], first + count);
        let mut terms = Self { buffer, next: 0, end: 0, unbuffered: count, blocks, end_row };
        terms.enter_block(index);
        terms
    }

    /// Buffers the block that was just sought, to go on from its term at `index`.
    fn enter_block(&mut self, index: usize) {
        self.unbuffered += index as u64;
        self.refill(BLOCK_ROOM);
        self.next = index;
    }

    /// Replaces the buffer by as many blocks as fit in `room` words.
    #[cold]
    fn refill(&mut self, room: usize) {
        let wanted = self.unbuffered.min(BUFFER_LEN as u64) as usize;
        let written = self.blocks.write(&mut self.buffer[..room.min(wanted + BLOCK_ROOM - 1)]);
        (self.next, self.end) = (0, written.min(wanted));
        self.unbuffered -= self.end as u64;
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
        let out = &mut out[..len];
        let mut filled = self.drain_into(out);
        let written = self.blocks.write(&mut out[filled..]);
        self.unbuffered -= written as u64;
        filled += written;
        while filled < len {
            self.refill(BLOCK_ROOM);
            filled += self.drain_into(&mut out[filled..]);
        }
        len
    }

    fn drain_into(&mut self, out: &mut [u64]) -> usize {
        let len = out.len().min(self.end - self.next);
        out[..len].copy_from_slice(&self.buffer[self.next..][..len]);
        self.next += len;
        len
    }

    /// How many terms are left. That can pass `usize`, so this is no `ExactSizeIterator`.
    pub fn remaining(&self) -> u64 {
        self.unbuffered + (self.end - self.next) as u64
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
        if self.next == self.end {
            if self.unbuffered == 0 {
                return None;
            }
            self.refill(BUFFER_LEN);
        }
        // The remainder changes nothing, and is cheaper than a bounds check.
        let column = self.buffer[self.next % BUFFER_LEN];
        self.next += 1;
        Some(column)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let exact = usize::try_from(self.remaining()).ok();
        (exact.unwrap_or(usize::MAX), exact)
    }

    fn nth(&mut self, n: usize) -> Option<u64> {
        if n <= self.end - self.next {
            self.next += n;
        } else {
            self.unbuffered = self.remaining().saturating_sub(n as u64);
            let index;
            (self.blocks, index) = Blocks::seek(self.end_row - self.unbuffered);
            self.enter_block(index);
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
            value = self.buffer[self.next..self.end].iter().copied().fold(value, &mut f);
            if self.unbuffered == 0 {
                return value;
            }
            self.refill(BUFFER_LEN);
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
    use proptest::{prelude::*, test_runner::RngSeed};

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(65188),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn every_instruction_set_fills_the_same(
            row in 1..MAX_ROW - 3000,
            shift in 0..64,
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
