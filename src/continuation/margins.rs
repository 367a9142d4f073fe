//! How far the search looks, and how long it may take. docs/openings.md derives the margins.

use crate::limits::{MAX_PLAYED_ROWS, MAX_RECORDED_ROWS};

/// How many rows around a row are taken into account. The search is given them as an argument, so
/// that tests can narrow them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Margins {
    /// An irregular row makes this many rows after it live.
    pub live_after: u64,
    /// It also makes live the children of the rows that are this near it.
    pub live_near: u64,
    /// A stretch is played on the lines of this many rows before it.
    pub before: u64,
    /// And on those of the rows this near its parents.
    pub near_parents: u64,
    /// And on those of the rows this near its grandparents.
    pub near_grandparents: u64,
}

pub(super) const MARGINS: Margins =
    Margins { live_after: 40, live_near: 16, before: 64, near_parents: 16, near_grandparents: 16 };

/// How much work the search may do.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    /// Bounds the time. It counts the rows of every attempt.
    pub played_rows: u64,
    /// Bounds the memory: the irregular rows, which include the prefix.
    pub recorded_rows: u64,
}

pub(super) const BUDGET: Budget =
    Budget { played_rows: MAX_PLAYED_ROWS, recorded_rows: MAX_RECORDED_ROWS };

/// Why an attempt ended with no result.
#[derive(Debug, PartialEq)]
pub(super) enum Stop {
    /// A check failed at m. The next prefix must be so long that no stretch is played on m's lines.
    CheckFailed {
        m: u64,
    },
    OverBudget,
}
