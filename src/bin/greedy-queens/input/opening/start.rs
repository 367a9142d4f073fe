//! Finds where an opening starts, by the layout alone.

use anyhow::{Result, bail, ensure};

use crate::input::list::choice::best;
use crate::input::list::heading::{is_left_open, runs_on, starts_in_heading};
use crate::input::list::layout::{self, counts_up};
use crate::input::list::numbers::{Number, TRIAL_LEN};
use crate::input::list::reading::{Form, Reading};
use crate::input::list::run::is_minutes;
use crate::input::list::trial::{Expected, Trial};
use crate::input::mark::Mark::{Close, Comma, LineEnd, Open, Semicolon, Sign};

/// The longest reading that meets no error, if no number around its start has two meanings.
pub fn choose(head: &[Number]) -> Result<Reading> {
    let unknown = Expected { offset: 1, terms_from: &|_| Vec::new() };
    let trial_at = |start| Trial::new(head, start, form(&head[start..]), &unknown);
    let chosen = best(head, trial_at)?;
    refuse_later_list(head, &chosen, trial_at)?;
    let reading = &chosen.reading;
    let (skipped, data) = head.split_at(reading.start);
    if reading.is_pairs() {
        return Ok(chosen.reading);
    }

    // `seeds: 7 8 9⏎4 1 12` may be a list that wraps, or a heading over a list.
    let has_own_words = reading.has_label && !reading.has_caption();
    let may_be_heading = has_own_words && runs_on(data, &chosen) && !is_left_open(data);
    ensure!(!may_be_heading, two_meanings(data[0].line));
    ensure!(
        !(has_own_words && follows_lone_word(&data[0])),
        "line {}: the word before the numbers may stand for a term; write [a, b, ...]",
        data[0].line
    );
    if let Some(last) = skipped.last() {
        let is_doubtful = if last.line == data[0].line {
            may_be_term_in_label(last, &data[0])
        } else {
            may_be_term_in_heading(last, &data[..chosen.taken.max(1)])
                || ends_with_damaged_terms(skipped, &data[0])
        };
        ensure!(!is_doubtful, two_meanings(last.line));
    }
    Ok(chosen.reading)
}

/// In `seeds 7 18 9⏎g = [2, 4]` the longer list is no likelier to be the opening than the shorter.
fn refuse_later_list(
    head: &[Number],
    chosen: &Trial,
    trial_at: impl Fn(usize) -> Trial,
) -> Result<()> {
    let has_ended = chosen.error.is_none() && chosen.taken < TRIAL_LEN;
    if !has_ended || !chosen.reading.has_label {
        return Ok(());
    }
    let end = chosen.reading.start + chosen.taken;
    // With no brackets of its own, it may be a heading over a longer text that cannot be read.
    let later = head[end..].iter().filter(|number| !number.is_end() && !is_minutes(number));
    let may_be_heading = chosen.finished.term_depth == 0 && later.count() > chosen.taken;
    ensure!(!may_be_heading, two_meanings(head[chosen.reading.start].line));

    let is_list = |other: &Trial| {
        let is_set_off = head[other.reading.start].gap.leading.has_any(&[Sign, Open]);
        is_set_off && other.count() >= 2 && !starts_in_heading(head, other)
    };
    if let Some(other) =
        layout::starts(head).filter(|&start| start >= end).map(trial_at).find(is_list)
    {
        let line = head[other.reading.start].line;
        bail!("line {line}: these numbers may be terms too; put # before all but one list");
    }
    Ok(())
}

fn two_meanings(line: u64) -> String {
    format!(
        "line {line}: its number may be a term or part of a heading; write [a, b, ...], or put # before a heading"
    )
}

/// Like `layout::form`, but two numbers to a line with a comma are terms, unless the first column
/// looks like indices.
fn form(data: &[Number]) -> Form {
    let may_be_index = data[0].whole() == Some(1);
    let are_terms = match data {
        // `2 4`
        [_, second, _end] => !may_be_index && !second.gap.has(Sign),
        // `2, 4⏎7, 1` and `1, 5,⏎8, 6`, but not `1,4⏎3,7`, which lacks a pair.
        [first, second, third, ..] => {
            let has_commas = second.gap.marks.has_any(&[Comma, Semicolon]);
            let wraps = second.gap.continues_list()
                && third.gap.continues_list()
                && !third.gap.has(Open)
                && !second.gap.marks.has_any(&[Sign, LineEnd]);
            has_commas && !counts_up([first, third]) && (!may_be_index || wraps)
        }
        _ => false,
    };
    if are_terms { Form::Terms } else { layout::form(data) }
}

/// Such as the 4 of `g = x 4 1`.
fn follows_lone_word(first: &Number) -> bool {
    let follows_sign = first.word_before().is_some_and(|word| word.leading.has(Sign));
    follows_sign && !first.gap.leading.has_any(&[Sign, Open]) && first.depth() == 0
}

/// Whether the last number of a label could be a term. That of `Run 3: 4 1`, `Run 3 [4 1]` or
/// `First 2 terms 4 1` could not. That of `Run 3; 4 1` or `9 x 4 1` could.
fn may_be_term_in_label(last: &Number, first: &Number) -> bool {
    let is_ended = first.gap.leading.has_any(&[Sign, Open, Close]);
    let is_in_sentence = last.follows_word() && !last.follows_sign() && first.follows_word();
    !is_ended && !is_in_sentence
}

/// Whether a heading ends with a number that is set off from the data just as a term would be.
/// `g = 9` over a column of terms does, and `n = 8` over `1, 5, 8` does not.
fn may_be_term_in_heading(last: &Number, terms: &[Number]) -> bool {
    let first = &terms[0];
    if first.gap.has_words() || first.gap.has(Open) && !first.gap.has(Close) {
        return false;
    }
    // One term alone cannot show that it is spaced in another way.
    let second = terms.get(1);
    let is_spaced_alike = second.is_none_or(|second| {
        first.gap.is_like(&second.gap) && first.line - last.line == second.line - first.line
    });
    let is_assigned = last.follows_sign() && !is_minutes(last);
    // `g 9,⏎4, 1`
    let is_left_open =
        first.gap.trailing.has(Comma) && second.is_none_or(|second| second.gap.has(Comma));
    is_assigned && is_spaced_alike || is_left_open
}

/// Whether the last skipped line that has numbers looks like terms, of which one is a word.
fn ends_with_damaged_terms(skipped: &[Number], first: &Number) -> bool {
    let last = &skipped[skipped.len() - 1];
    let line = &skipped[skipped.partition_point(|number| number.line < last.line)..];
    let gaps = line.iter().chain([first]).map(|number| &number.gap);
    let words: Vec<_> = gaps.flat_map(|gap| &gap.words).filter(|w| w.line == last.line).collect();
    let has_same_brackets = first.starts_line()
        && line[0].depth() == first.depth()
        && line[0].opener() == first.opener();

    // `9 x` and `9 x 4`, but not `2 queens in all`.
    let is_mostly_words = words.len() >= 2 && words.len() > line.len();
    let has_same_leading_marks = line[0].gap.leading.is_like(first.gap.leading) && !is_mostly_words;
    // `x, 9` and `g = 9, x`, but not `Homework 3, problem 1`.
    let has_word_as_cell = words.last().is_some_and(|word| {
        let is_first_cell = word.leading.has(LineEnd) && word.trailing.has(Comma);
        let is_later_cell = word.leading.has(Comma) && !word.trailing.has(Sign);
        is_first_cell || is_later_cell && line[0].follows_sign()
    });
    has_same_brackets && (has_same_leading_marks || has_word_as_cell)
}
