//! Chooses a reading: each is tried, and that with most right terms wins.
//!
//! Right terms after a wrong one count too. So a reading gains nothing by skipping a wrong term.

use anyhow::{Error, Result, anyhow, ensure};
use std::cmp::Reverse;

use super::heading::starts_in_heading;
use super::numbers::Number;
use super::reading::{Form, Reading};
use super::trial::{Expected, Trial};
use super::{doubt, layout, skip};

/// The best reading, unless a verdict under it might be about something else than the terms.
pub fn choose(head: &[Number], expected: &Expected<'_>) -> Result<Reading> {
    let chosen = best(head, |start| best_form(head, start, expected))?;
    doubt::check(head, &chosen, expected)?;
    Ok(chosen.reading)
}

/// The best trial that takes no heading's number, and skips nothing that looks like data.
pub fn best(head: &[Number], trial_at: impl Fn(usize) -> Trial) -> Result<Trial> {
    let last_start = layout::last_start(head);
    let starts = layout::starts(head).take_while(|&start| start <= last_start);
    let mut trials: Vec<Trial> = starts.map(trial_at).collect();
    let Some(last) = trials.last() else { return Err(no_terms(head)) };
    let line = head[last.reading.start].line;
    trials.retain(|trial| {
        !starts_in_heading(head, trial) && !layout::follows_item(head, &trial.reading)
    });
    ensure!(
        !trials.is_empty(),
        "line {line}: cannot tell where the terms start; its first number may be part of a label"
    );

    trials.sort_by_key(|trial| Reverse(Rank::of(trial)));
    let winner = trials.remove(0);
    let Err(refusal) = skip::check_before(head, &winner.finished) else { return Ok(winner) };
    // What the winner skips may be the real data, as in `mine: 1 3 6⏎expected: 1 3 5`. If the
    // winner fits, an earlier list can replace it only to report a wrong term, and never to pass.
    let may_stand_in = |other: &Trial| {
        let has_wrong_term = other.fits() && other.right < other.count();
        // If the winner does not fit, an earlier list replaces it if it has at least three terms,
        // or at least as many as the winner.
        let is_rival = !winner.fits() && other.count() >= winner.count().min(3);
        other.reading.start < winner.reading.start
            && (has_wrong_term || is_rival)
            && skip::check_before(head, &other.finished).is_ok()
    };
    trials.into_iter().find(may_stand_in).ok_or_else(|| Error::msg(refusal))
}

/// How good a trial is. Any that fits beats all that do not, and then the fields decide in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    DoesNotFit { has_no_error: bool, has_indices: bool, count: u64, start: usize },
    Fits { right: u64, is_clean: bool, has_no_error: bool, earliness: Reverse<usize> },
}

impl Rank {
    fn of(trial: &Trial) -> Self {
        let start = trial.reading.start;
        let has_no_error = trial.error.is_none();
        if trial.fits() {
            Self::Fits {
                right: trial.right,
                is_clean: trial.is_clean(),
                has_no_error,
                earliness: Reverse(start),
            }
        } else {
            Self::DoesNotFit {
                has_no_error,
                has_indices: trial.reading.is_pairs() && trial.count() >= 2,
                count: trial.count(),
                start,
            }
        }
    }
}

fn no_terms(head: &[Number]) -> Error {
    match head[head.len() - 1].line_count {
        0 => anyhow!("it is empty, or all # comments: there are no terms"),
        lines => anyhow!("it has no terms, only {lines} line(s) of other words"),
    }
}

/// The form that the layout suggests, unless the values clearly fit the other.
fn best_form(head: &[Number], start: usize, expected: &Expected<'_>) -> Trial {
    let form = layout::form(&head[start..]);
    let other_form = if form == Form::Terms { Form::RunOnPairs } else { Form::Terms };
    let suggested = Trial::new(head, start, form, expected);
    let other = Trial::new(head, start, other_form, expected);
    let is_one_line = head[start].line == head[start + 1].line;
    // Only pairs have a first index, so `None` means that the other form is terms alone.
    let has_enough_evidence = match other.reading.first_index {
        // `1⏎1` is no pair.
        Some(_) if other.count() == 1 && !is_one_line => false,
        // Three pairs are enough. Fewer must all be right and start at the first index, as `1, 1, 2, 3`
        // does and `3, 5, 4, 2` does not.
        Some(index) => other.count() >= 3 || index == expected.offset && other.is_clean(),
        // Two lines of a b-file are too few to outweigh its layout.
        None => other.right > 4 || !layout::is_plain_pair(&head[start..]),
    };
    let is_mostly_right = 2 * other.right > other.count();
    let is_better = if other.is_clean() == suggested.is_clean() {
        other.right > suggested.right
    } else {
        other.is_clean() && other.right >= suggested.right
    };
    if has_enough_evidence && is_mostly_right && is_better { other } else { suggested }
}
