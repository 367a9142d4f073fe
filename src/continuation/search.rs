//! Finds an opening's irregular rows, by playing only the *live* rows: those near earlier ones.

use alloc::{collections::VecDeque, vec::Vec};
use core::ops::Range;

use super::history::{History, Row};
use super::margins::{Budget, MARGINS, Margins};
use super::{Fate, assemble::assemble, fate, matching::Matcher, play::play, prefix};
use crate::automaton::{position::shift, tree::Tree, windows::WINDOWS};
use crate::{Error, GreedyQueens, MAX_ROW};

/// The most rows that are played at once.
const MAX_STRETCH: u64 = 1024;

/// A stretch's parents end this many rows before it starts. So the rows near them are known, and
/// it holds no child of a row near itself.
const PARENT_LEAD: u64 = 40;
const _: () = assert!(PARENT_LEAD > MARGINS.round_parents && PARENT_LEAD > MARGINS.live_round);

const LOOSE: &str = "the proof cannot take over where a stretch ends loose";

/// A check failed here, so the prefix must be longer.
#[derive(Debug, PartialEq)]
pub(super) struct Unsettled {
    pub m: u64,
}

enum Stop {
    Unsettled(Unsettled),
    OverBudget,
}

pub(super) fn search(
    opening: &[u64],
    margins: &Margins,
    mut budget: Budget,
) -> Result<(Tree, Fate), Error> {
    let (mut board, mut columns) = (GreedyQueens::from_opening(opening)?, Vec::new());
    let mut len = prefix::first_len(opening);
    WINDOWS.with(|windows| {
        let mut matcher = Matcher::new(windows);
        // The prefix and its children are all irregular.
        while len <= budget.recorded_rows && shift(len) <= budget.recorded_rows {
            while (columns.len() as u64) < len {
                columns.push(board.try_next()?);
            }
            let outcome = prefix::settle(&columns, margins).map_err(Stop::Unsettled).and_then(
                |mut history| {
                    let is_scarred = follow(&mut history, &mut matcher, margins, &mut budget)?;
                    Ok((assemble(history), is_scarred))
                },
            );
            match outcome {
                Ok((tree, true)) => return Ok((tree, Fate::Scarred)),
                Ok((tree, false)) => {
                    let fate = fate::of_finite(&tree);
                    return Ok((tree, fate));
                }
                Err(Stop::Unsettled(Unsettled { m })) if m < budget.recorded_rows => {
                    len = (2 * len).max(shift(shift(m + margins.round_grandparents + 1)));
                }
                Err(_) => break,
            }
        }
        Err(Error::ContinuationBudget)
    })
}

/// Plays the live rows after the prefix, and returns whether some are left past the last row.
fn follow(
    history: &mut History,
    matcher: &mut Matcher<'_>,
    margins: &Margins,
    budget: &mut Budget,
) -> Result<bool, Stop> {
    let prefix_len = history.irregular.len() as u64;
    let mut live = Live {
        current: prefix_len..shift(prefix_len + margins.live_round),
        later: VecDeque::new(),
    };
    // Where the last stretch ended, if its check there failed.
    let mut loose_end = None;
    while let Some(span) = live.next_stretch() {
        assert!(loose_end.is_none_or(|end| end == span.start), "{LOOSE}");
        if span.is_empty() {
            return Ok(true);
        }
        budget.played_rows =
            budget.played_rows.checked_sub(span.end - span.start).ok_or(Stop::OverBudget)?;
        let played = play(history, span.clone(), margins).map_err(Stop::Unsettled)?;
        loose_end = (!played.ends_tight).then_some(span.end);
        if !played.ends_tight {
            live.extend_to(span.end + margins.live_after);
        }

        let before = played.predicted.get(played.predicted.first..span.start);
        let predicted = played.predicted.get(span.clone());
        let states = matcher.states(before, predicted, &played.labels);
        for (((m, predicted), label), state) in span.zip(predicted).zip(played.labels).zip(states) {
            if state.is_none() || state != predicted.state {
                history.irregular.push((m, Row { label, state, ..*predicted }));
                live.extend_to(m + 1 + margins.live_after);
                live.add_children(m - margins.live_round..m + 1 + margins.live_round);
            }
        }
        if history.irregular.len() as u64 > budget.recorded_rows {
            return Err(Stop::OverBudget);
        }
    }
    assert!(loose_end.is_none(), "{LOOSE}");
    Ok(false)
}

/// The live rows that have not been played.
struct Live {
    current: Range<u64>,
    /// Rows whose children are live, in order.
    later: VecDeque<Range<u64>>,
}

impl Live {
    fn extend_to(&mut self, end: u64) {
        self.current.end = self.current.end.max(end);
    }

    fn add_children(&mut self, parents: Range<u64>) {
        match self.later.back_mut() {
            Some(last) if parents.start <= last.end => last.end = parents.end,
            _ => self.later.push_back(parents),
        }
    }

    /// The next rows to play. They are empty if they start past the last row.
    fn next_stretch(&mut self) -> Option<Range<u64>> {
        while let Some(parents) = self.later.front() {
            let children = shift(parents.start)..shift(parents.end);
            if self.current.is_empty() {
                self.current.start = self.current.start.max(children.start);
            } else if children.start > self.current.end {
                break;
            }
            self.extend_to(children.end);
            self.later.pop_front();
        }
        let start = self.current.clone().next()?;
        if start >= MAX_ROW {
            return Some(start..start);
        }
        let before_own_children = shift(start - PARENT_LEAD);
        self.current.start = self.current.end.min(start + MAX_STRETCH).min(before_own_children);
        Some(start..self.current.start)
    }
}
