//! The board as its user sees it: the bitsets, and the *recent* queens.
//!
//! A batch is not marked in the bitsets while it is being handed out. Meanwhile, the queens
//! that the user has already seen are recent, and every question must allow for them. The plain way
//! is to search them all each time:
//!
//! ```text
//! bitset.contains(line) || recent.iter().any(|queen| queen.is_on(line))
//! ```
//!
//! Two things make that cheap. The batch says which two ranges of columns its queens are in, so
//! most lines need no search. And one search can answer for many neighbouring lines at once.

use core::ops::Range;

use super::bitsets::Bitsets;
use super::line_kind::LineKind;
use crate::queen::BySide;

/// For each side, a range that holds the columns of a batch's queens on that side.
pub(super) type Spans = BySide<Range<u64>>;

#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub board: &'a Bitsets,
    /// The columns of the queens in the rows after those of `board`.
    recent: &'a [u64],
    spans: &'a Spans,
}

impl<'a> View<'a> {
    #[inline]
    pub fn new(board: &'a Bitsets, recent: &'a [u64], spans: &'a Spans) -> Self {
        debug_assert!(
            recent
                .iter()
                .all(|column| spans.lower.contains(column) || spans.upper.contains(column))
        );
        Self { board, recent, spans }
    }

    /// A view with no recent queens.
    pub fn of(board: &'a Bitsets) -> Self {
        Self::new(board, &[], &Spans { lower: 0..0, upper: 0..0 })
    }

    /// How many rows have a queen, counting the recent ones.
    #[inline]
    pub fn rows(self) -> u64 {
        self.board.rows + self.recent.len() as u64
    }

    /// Whether a line is taken, or is under its bitset's floor.
    #[inline(always)]
    pub fn contains(self, kind: LineKind, line: u64) -> bool {
        self.board[kind].contains(line)
            || self.recent_may_take(kind, line, line)
                && self.recent_lines(kind).rev().any(|taken| taken == line as i64)
    }

    /// Whether a queen attacks `column` in the next row.
    #[inline(always)]
    pub fn attacks(self, column: u64) -> bool {
        self.board.attacks(self.rows() + 1, column) || self.recent_attack(column)
    }

    #[inline(always)]
    fn recent_attack(self, column: u64) -> bool {
        // A queen that is d rows back attacks its own column, and the two that are d away from it.
        let reach = self.recent.len() as u64;
        self.recent_may_take(LineKind::Column, column.saturating_sub(reach), column + reach)
            && (1..).zip(self.recent.iter().rev()).any(|(rows_back, &taken)| {
                taken == column || taken == column + rows_back || taken + rows_back == column
            })
    }

    /// Lines `start` to `start + 63`, the least in bit 0.
    #[inline(always)]
    pub fn mask(self, kind: LineKind, start: u64) -> u64 {
        let mut mask = self.board[kind].mask(start);
        if self.recent_may_take(kind, start, start.saturating_add(63)) {
            for place in self.recent_places(kind, start) {
                // A line outside the mask adds nothing. That is quicker than a branch to skip it.
                mask |= u64::from(place < 64) << (place % 64);
            }
        }
        mask
    }

    /// Whether the least free column is at most `last`.
    ///
    /// It looks down from `last`, because a free column is nearly always near. To find the least
    /// one would take a search of the recent queens every time.
    #[inline(always)]
    pub fn has_free_column_up_to(self, last: u64) -> bool {
        // The queens are too few to take that many columns.
        if last > self.rows() {
            return true;
        }
        let floor = self.board.columns.floor();
        let mut end = last + 1;
        while end > floor {
            let start = end.saturating_sub(64).max(floor);
            if u64::from(self.mask(LineKind::Column, start).trailing_ones()) < end - start {
                return true;
            }
            end = start;
        }
        false
    }

    /// The least free line of one kind.
    pub fn least_free(self, kind: LineKind) -> u64 {
        /// Any number is right. With this many, one search is enough on a settled board.
        const MASKS_AT_ONCE: usize = 16;
        let mut start = self.board[kind].floor();
        loop {
            let mut recent_masks = [0u64; MASKS_AT_ONCE];
            self.for_recent_lines(kind, start, 64 * MASKS_AT_ONCE, |place| {
                recent_masks[place / 64] |= 1 << (place % 64);
            });
            for recent_mask in recent_masks {
                let taken = self.board[kind].mask(start) | recent_mask;
                if taken != u64::MAX {
                    return start + u64::from(taken.trailing_ones());
                }
                start += 64;
            }
        }
    }

    /// Of the `len` lines from `start`, visits those that a recent queen takes, as line − `start`.
    #[inline(always)]
    pub fn for_recent_lines(
        self,
        kind: LineKind,
        start: u64,
        len: usize,
        mut visit: impl FnMut(usize),
    ) {
        if !self.recent_may_take(kind, start, start.saturating_add(len as u64)) {
            return;
        }
        for place in self.recent_places(kind, start) {
            if place < len as u64 {
                visit(place as usize);
            }
        }
    }

    /// How far past `start` each recent queen's line is. A line below `start` gives a huge number.
    #[inline(always)]
    fn recent_places(self, kind: LineKind, start: u64) -> impl Iterator<Item = u64> {
        self.recent_lines(kind).map(move |line| (line as u64).wrapping_sub(start))
    }

    /// The [`LineKind::signed_number`] of each recent queen.
    #[inline(always)]
    pub fn recent_lines(self, kind: LineKind) -> impl DoubleEndedIterator<Item = i64> {
        let first_row = self.board.rows + 1;
        let queens = self.recent.iter().enumerate();
        queens.map(move |(index, &column)| kind.signed_number(first_row + index as u64, column))
    }

    /// False only if no recent queen takes any line from `first` to `last`.
    #[inline(always)]
    fn recent_may_take(self, kind: LineKind, first: u64, last: u64) -> bool {
        let rows = self.board.rows + 1..self.rows() + 1;
        let may_take = |columns| {
            let lines = kind.across(&rows, columns);
            first < lines.end && lines.start <= last
        };
        may_take(&self.spans.lower) || may_take(&self.spans.upper)
    }
}
