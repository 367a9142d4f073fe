//! The live rows that are still to be played. They are handed out in order, a *stretch* of
//! consecutive ones at a time.

use alloc::collections::VecDeque;
use core::ops::Range;

use super::margins::{MARGINS, Margins};
use crate::{MAX_ROW, automaton::position::shift};

/// The most rows that are played at once.
const MAX_STRETCH: u64 = 1024;

/// A stretch is cut short so that its parents end at least this many rows before it starts. That
/// has two uses. The rows near its parents, which it is played on, are all known. And the children
/// that its own irregular rows make live all come after it.
const PARENT_LEAD: u64 = 40;
const _: () = assert!(PARENT_LEAD > MARGINS.near_parents && PARENT_LEAD > MARGINS.live_near);

pub(super) struct Live {
    margins: Margins,
    /// The next live rows, as far as they are known to be consecutive. Stretches are cut off its
    /// start.
    current: Range<u64>,
    /// The live rows after those, in order. Each range is of their parents, not of the rows
    /// themselves.
    later: VecDeque<Range<u64>>,
}

impl Live {
    /// The rows that a prefix of `len` rows, which are all irregular, makes live.
    pub fn after_prefix(len: u64, margins: Margins) -> Self {
        Self { margins, current: len..shift(len + margins.live_near), later: VecDeque::new() }
    }

    /// Adds the rows just after m, which is in the latest stretch.
    pub fn add_after(&mut self, m: u64) {
        self.current.end = self.current.end.max(m + 1 + self.margins.live_after);
    }

    /// Adds the children of the rows near m. Each call must have a greater m than the one before.
    pub fn add_children_near(&mut self, m: u64) {
        let parents = m - self.margins.live_near..m + 1 + self.margins.live_near;
        match self.later.back_mut() {
            Some(last) if parents.start <= last.end => last.end = parents.end,
            _ => self.later.push_back(parents),
        }
    }

    /// The next rows to play, or `None` if no row is live. If the next live row is past the last
    /// row, the range starts there and is empty.
    pub fn next_stretch(&mut self) -> Option<Range<u64>> {
        // Move into `current` each later range that touches it. If it is empty, it jumps to the
        // next one.
        while let Some(parents) = self.later.front() {
            let children = shift(parents.start)..shift(parents.end);
            if self.current.is_empty() {
                self.current.start = self.current.start.max(children.start);
            } else if children.start > self.current.end {
                break;
            }
            self.current.end = self.current.end.max(children.end);
            self.later.pop_front();
        }
        if self.current.is_empty() {
            return None;
        }
        let start = self.current.start;
        if start >= MAX_ROW {
            return Some(start..start);
        }
        let before_own_children = shift(start - PARENT_LEAD);
        let end = self.current.end.min(start + MAX_STRETCH).min(before_own_children);
        self.current.start = end;
        Some(start..end)
    }
}
