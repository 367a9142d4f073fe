//! Finds an opening's irregular rows, by playing only the *live* rows: those near earlier ones.
//!
//! A row that is far from every irregular row follows its parent, as in the standard sequence. So
//! the board plays a prefix, and after that only the rows that an irregular row could disturb are
//! played. Each irregular row among those makes more rows live, until none is left.
//!
//! Say m = 1000 is irregular. Then 1001 to 1040 are live, and so are 1592 to 1645, the children of
//! 984 to 1016. If 1620 is the only irregular one among them, 1621 to 1660 are live next, and the
//! children of 1604 to 1636. If none is, that disturbance has died out.

use alloc::vec::Vec;
use core::ops::Range;

use super::history::{History, Record};
use super::live::Live;
use super::margins::{Budget, Margins, Stop};
use super::{assemble::assemble, fate, fate::Fate, matching::Matcher, play::play};
use super::{prefix, windows::WINDOWS};
use crate::automaton::{position::shift, tree::Tree};
use crate::{Error, GreedyQueens, MAX_ROW};

/// Makes attempts with longer and longer prefixes, until one passes every check.
pub(super) fn search(
    opening: &[u64],
    margins: &Margins,
    mut budget: Budget,
) -> Result<(Tree, Fate), Error> {
    let mut board = GreedyQueens::from_opening(opening)?;
    let mut prefix = Vec::new();
    let mut len = prefix::first_len(opening);
    // The prefix and its children are all irregular, so an attempt records at least S(len) rows.
    while shift(len) <= budget.recorded_rows {
        while (prefix.len() as u64) < len {
            prefix.push(board.try_next()?);
        }
        match attempt(&prefix, margins, &mut budget) {
            Ok(found) => return Ok(found),
            Err(Stop::CheckFailed { m }) if m < budget.recorded_rows => {
                len = prefix::longer_len(len, m, margins);
            }
            Err(_) => break,
        }
    }
    Err(Error::ContinuationBudget)
}

/// Plays the live rows after a prefix with these columns.
pub(super) fn attempt(
    prefix: &[u64],
    margins: &Margins,
    budget: &mut Budget,
) -> Result<(Tree, Fate), Stop> {
    let mut history = prefix::checked_history(prefix, margins)?;
    let windows = WINDOWS.get();
    let mut matcher = Matcher::new(&windows);
    let mut live = Live::after_prefix(prefix.len() as u64, *margins);
    while let Some(stretch) = live.next_stretch() {
        if stretch.start >= MAX_ROW {
            return Ok((assemble(history), Fate::Scarred));
        }
        let len = stretch.end - stretch.start;
        budget.played_rows = budget.played_rows.checked_sub(len).ok_or(Stop::OverBudget)?;
        record_stretch(stretch, &mut history, &mut live, &mut matcher, margins)?;
        if history.irregular.len() as u64 > budget.recorded_rows {
            return Err(Stop::OverBudget);
        }
    }
    let tree = assemble(history);
    let fate = fate::of_finite(&tree);
    Ok((tree, fate))
}

/// Plays a stretch, gives its rows states, and records those that their parents did not predict.
pub(super) fn record_stretch(
    stretch: Range<u64>,
    history: &mut History,
    live: &mut Live,
    matcher: &mut Matcher<'_>,
    margins: &Margins,
) -> Result<(), Stop> {
    let played = play(history, stretch.clone(), margins)?;
    if !played.ends_tight {
        // The proof for rows that are not live cannot take over yet.
        live.add_after(stretch.end - 1);
    }
    let before = played.predicted.get(played.predicted.first..stretch.start);
    let predicted = played.predicted.get(stretch.clone());
    let states = matcher.states(before, predicted, &played.labels);
    let outcomes = played.labels.into_iter().zip(states);
    for ((m, predicted), (label, state)) in stretch.zip(predicted).zip(outcomes) {
        let is_irregular = state.is_none() || state != predicted.state;
        if is_irregular {
            history.irregular.push((m, Record { label, state, ..*predicted }));
            live.add_after(m);
            live.add_children_near(m);
        }
    }
    Ok(())
}
