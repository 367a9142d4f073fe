//! The rule that **a heading's number is never a term**. It never asks whether a term is right.
//!
//! A *heading* is a line of text before the data, such as `Table 1`. A *label* is text before the
//! data on the data's own line, such as the `Run 1:` of `Run 1: 3, 5`.

use super::layout::first_line;
use super::numbers::Number;
use super::reading::{Form, Reading};
use super::run;
use super::trial::Trial;
use crate::input::mark::Mark::{Close, Comma, Open, Sign, Space};

/// Whether a trial starts with a number of a heading or a label.
pub fn starts_in_heading(head: &[Number], trial: &Trial) -> bool {
    // The words of captioned data are its own, and so are its signs.
    if trial.reading.has_caption() {
        return false;
    }
    let data = &head[trial.reading.start..];
    let joins_next_line_wrongly = || runs_on(data, trial) && !may_run_on(data, &trial.reading);
    let is_in_text = trial.reading.has_label
        && (joins_next_line_wrongly()
            || has_odd_first_separator(data, &trial.reading)
            || is_timestamp(data, &trial.reading)
            || is_lone_mention(&data[0], trial)
            || is_command(data, trial));
    is_in_text || ends_with_lone_sign(data, trial)
}

/// Whether it takes numbers past its first line.
pub fn runs_on(data: &[Number], trial: &Trial) -> bool {
    trial.taken > first_line(data).len()
}

/// Whether a bracket or a comma leaves the first line open, as in `g = [1⏎3]` and `g = 1,⏎3`.
/// A title such as `Table 1,` only has an empty cell after it.
pub fn is_left_open(data: &[Number]) -> bool {
    let len = first_line(data).len();
    let gap = &data[len].gap;
    gap.least_depth() > 0 || gap.trailing.has(Comma) && (len > 1 || data[0].follows_sign())
}

/// A line with words goes on into the next if it is left open, or is plainly a list that wraps.
fn may_run_on(data: &[Number], reading: &Reading) -> bool {
    let line = first_line(data);
    let next_line = first_line(&data[line.len()..]);
    let is_spaced_alike = match (line, next_line) {
        ([_, second, ..], [_, other, ..]) => second.gap.is_like(&other.gap),
        _ => line.len() > 2,
    };
    let wraps = match run::first_len(line) {
        // `Table 1⏎3 5`, or a date.
        0 | 1 => false,
        // `g: 1 3⏎5 2` and `g 1 1⏎2 3`, but not `size: 1 3⏎5 2 4`.
        2 => next_line.len() == 2 && (data[0].follows_sign() || reading.is_pairs()),
        // `g: 1 3 5⏎2 4`
        _ => true,
    };
    is_left_open(data) || wraps && is_spaced_alike
}

/// Such as the dash of `Run 1 - 3, 5, 2`.
fn has_odd_first_separator(data: &[Number], reading: &Reading) -> bool {
    let [_, second, third, rest @ ..] = first_line(data) else { return false };
    let are_others_alike = rest.first().is_none_or(|fourth| fourth.gap.is_like(&third.gap));
    let is_odd = !second.gap.is_like(&third.gap) && !second.gap.has(Open);
    let is_one_run = !second.gap.has_words() && !third.gap.has_words() && !third.starts_group();
    reading.form == Form::Terms && is_one_run && is_odd && are_others_alike
}

/// Such as `Finished at 9:05` or `Run of 14 3 2026`. But `g = 14, 3, 2026` may be an opening.
fn is_timestamp(data: &[Number], reading: &Reading) -> bool {
    let is_date = matches!(first_line(data), [day, month, year] if run::is_date(day, month, year))
        && !data[0].gap.leading.has_any(&[Sign, Open]);
    reading.form == Form::Terms && (run::is_minutes(&data[1]) || is_date)
}

/// Whether brackets set the number apart from the words before it, as the first of a list:
/// `g = [1`, `terms [1` and `array([1`, but not `f(1`.
fn opens_list(first: &Number) -> bool {
    match first.gap.brackets.just_opened {
        0 => false,
        1 => first.gap.leading.has_any(&[Sign, Space]),
        _ => true,
    }
}

/// Whether all that it reads is one item in a sentence or a command: `limit = 1`, `f(1)` or `x 3 5`.
fn is_lone_mention(first: &Number, trial: &Trial) -> bool {
    let is_set_off = if trial.reading.is_pairs() {
        !first.follows_word() || first.gap.leading.has_any(&[Sign, Open])
    } else {
        opens_list(first)
    };
    trial.count() == 1 && trial.error.is_none() && !is_set_off
}

/// Whether it reads only the arguments of a call, as in `f(1, 3)⏎[1, 3, 5]`. With no result after it,
/// `c(1, 3)` is a list.
fn is_command(data: &[Number], trial: &Trial) -> bool {
    // `g = (1, 3)` and `array([1, 3])`
    let is_result_itself = data[0].follows_sign() || data[0].gap.brackets.just_opened > 1;
    // A result is two more numbers, or one that ends a bracket.
    let is_followed_by_result = match &data[trial.taken..] {
        [_, next, ..] if !next.is_end() => true,
        [_, end] => end.gap.trailing.has(Close) && !end.gap.trailing.has(Sign),
        _ => false,
    };
    // In `Terms 1 3 x 2`, what stops the reading is no result but a stray word.
    let is_closed = data.get(trial.taken).is_some_and(|next| next.gap.trailing.has(Close));
    let is_complete = trial.error.is_none() || is_closed;
    trial.taken <= 2 && !is_result_itself && is_followed_by_result && is_complete
}

/// Whether the first numbers end with a sign that the later items do not repeat, as in
/// `Run 1: 3, 5` and `In [4]:`. In `1: 1, 2: 3` the sign belongs to the data.
fn ends_with_lone_sign(data: &[Number], trial: &Trial) -> bool {
    let line = first_line(data);
    let follows_sign = |at: usize| {
        at <= trial.taken && data.get(at).is_some_and(|next| next.gap.trailing.has(Sign))
    };
    // How many numbers stand before the first sign, and would be the label's.
    let Some(label_len) = (1..=line.len()).find(|&at| follows_sign(at)) else { return false };
    // `1: 1, 2: 3`, and `1 -> 3 -> 5 -> 2`.
    let is_in_next_pair = follows_sign(label_len + 2);
    // `1 -> 3 -> 5`, which has no room for more.
    let ends_chain = follows_sign(label_len + 1) && trial.taken <= label_len + 2;
    // `<1, 3, 5> <2, 4, 9>`
    let ends_next_group = label_len > 1 && follows_sign(2 * label_len);
    let is_repeated = is_in_next_pair || ends_chain || ends_next_group;
    let ends_label = if trial.reading.is_pairs() {
        // One pair, such as `1: 1`, has nothing to repeat its sign.
        line.len() > label_len + 1
    } else {
        // `Run 1: 3, 5`, but not the last sign of `<1, 3, 5>`, which is a bracket.
        let is_before_more_terms = label_len < line.len().min(trial.taken);
        // `In [4]:`
        let ends_one_number_label = label_len == 1 && (trial.reading.has_label || line.len() > 1);
        is_before_more_terms || ends_one_number_label
    };
    ends_label && !is_repeated
}
