//! The live rows that are still to be played, which are handed out in order, in *stretches*.

use alloc::collections::VecDeque;
use core::ops::Range;

use super::margins::{MARGINS, Margins};
use crate::{MAX_ROW, automaton::position::shift};

/// The most rows that are played at once.
const MAX_STRETCH: u64 = 1024;

/// A stretch's parents end this many rows before it starts. So the rows near them are known, and
/// it holds no child of a row near itself.
const PARENT_LEAD: u64 = 40;
const _: () = assert!(PARENT_LEAD > MARGINS.near_parents && PARENT_LEAD > MARGINS.live_near);

pub(super) struct Live {
    margins: Margins,
    /// The next consecutive ones.
    current: Range<u64>,
    /// Rows whose children are live, in order.
    later: VecDeque<Range<u64>>,
}

impl Live {
    pub fn after_prefix(len: u64, margins: Margins) -> Self {
        Self { margins, current: len..shift(len + margins.live_near), later: VecDeque::new() }
    }

    /// Adds the rows just after m, which is in the latest stretch.
    pub fn add_after(&mut self, m: u64) {
        self.current.end = self.current.end.max(m + 1 + self.margins.live_after);
    }

    /// Adds the children of the rows near m, which is past that of every earlier call.
    pub fn add_children_near(&mut self, m: u64) {
        let parents = m - self.margins.live_near..m + 1 + self.margins.live_near;
        match self.later.back_mut() {
            Some(last) if parents.start <= last.end => last.end = parents.end,
            _ => self.later.push_back(parents),
        }
    }

    /// The next rows to play. They are empty if they start past the last row.
    pub fn next_stretch(&mut self) -> Option<Range<u64>> {
        // Take in the children that touch the current rows, or the next ones if none are left.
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
        let start = self.current.clone().next()?;
        if start < MAX_ROW {
            let before_own_children = shift(start - PARENT_LEAD);
            self.current.start = self.current.end.min(start + MAX_STRETCH).min(before_own_children);
        }
        Some(start..self.current.start)
    }
}
