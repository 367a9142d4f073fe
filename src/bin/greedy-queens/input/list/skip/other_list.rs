//! Finds another list in skipped text.

use super::token::Token;
use crate::input::list::run::{is_year, runs};
use crate::input::list::{layout::counts_up, numbers::Number, reading::Reading};
use crate::input::mark::Mark::{Comma, Open, Sign};

/// This many numbers in a row are a list if a sign stands before them, even if one is damaged.
const LEAST_LIST_AFTER_SIGN: usize = 3;
/// This many are a list wherever they stand.
const LEAST_LIST: usize = 4;

/// The line on which another list starts.
pub fn other_list(skipped: &[Number], tokens: &[Token<'_>], reading: &Reading) -> Option<u64> {
    if let Some(run) = runs(skipped).into_iter().find(|run| is_list(run, reading)) {
        return Some(run[0].line);
    }
    if let Some(at) = (0..skipped.len()).find(|&at| starts_other_items(&skipped[at..])) {
        return Some(skipped[at].line);
    }
    let label = (0..tokens.len()).find(|&at| precedes_damaged_list(&tokens[at..], reading))?;
    Some(tokens[label].line)
}

fn is_list(run: &[Number], reading: &Reading) -> bool {
    // Such as `load: 0.5 0.3 0.1`.
    if 2 * run.iter().filter_map(Number::whole).count() < run.len() {
        return false;
    }
    // The sign may end the line before, as in `g = [⏎1, 3, 5]`.
    let follows_sign = |number: &Number| {
        let after_word = number.gap.words.last().map(|word| word.trailing);
        number.follows_sign() || after_word.is_some_and(|marks| marks.has(Sign))
    };
    let after_sign = run.iter().skip_while(|number| !follows_sign(number)).count();
    // The first term may be a word, as in `{x, 3, 5, 2}`.
    let follows_lost_term = run[0].word_before().is_some_and(|word| {
        word.leading.has(Open) && !word.leading.has(Comma) && word.trailing.has(Comma)
    });
    let len = if follows_lost_term { run.len() + 1 } else { run.len() };
    len >= LEAST_LIST || after_sign >= LEAST_LIST_AFTER_SIGN || rivals_data(run, reading)
}

/// Whether a run of two or three has as good a claim to be the list as the data has.
fn rivals_data(run: &[Number], reading: &Reading) -> bool {
    let [first, second, ..] = run else { return false };
    let data_len = if reading.is_pairs() { 2 * reading.count } else { reading.count };
    let is_as_long = run.len() as u64 >= data_len;
    let is_spaced_alike = second.gap.marks.is_like(reading.separator);
    // `got 1 3 6` beside `want 1 3 5 2`, and `[1, 3, 6]` beside any list with commas.
    let is_led_alike = first.opener() == reading.opener
        && first.gap.leading.is_like(reading.item_caption.marks_before);
    let looks_alike =
        is_spaced_alike && (first.opener() == Some('[') || reading.has_label && is_led_alike);
    if run.len() > 2 {
        return is_as_long || looks_alike;
    }
    // Headings are full of two numbers, as in `range(1, 3)`. So a run of two is a rival only if the
    // data is no longer, and the two are written alike.
    let is_set_off = first.follows_sign() || first.opener().is_some();
    is_as_long && (looks_alike || reading.has_label && is_spaced_alike && is_set_off)
}

/// Whether a label comes next, and then a list like the data in which one term is a word:
/// `mine: 1 x 5` or `mine(1, 3, x)` beside `expected: 1 3 5`. But the `{n, 1, 3}` after a comma is an
/// argument, and `Date: 3 March 2027` is a date.
fn precedes_damaged_list(tokens: &[Token<'_>], reading: &Reading) -> bool {
    let [label, _, ..] = tokens else { return false };
    let is_label = label.trailing.has_any(&[Sign, Open]) && !label.trailing.has(Comma);
    if !is_label || !reading.has_label || reading.has_caption() {
        return false;
    }
    let is_joined = |two: &&[Token<'_>]| {
        two[0].line == two[1].line && two[0].trailing.is_like(reading.separator)
    };
    let len = 1 + tokens[1..].windows(2).take_while(is_joined).count();
    let list = &tokens[1..=len];
    let words = list.iter().filter(|token| token.word.is_some()).count();
    let is_date = list.iter().any(|token| is_year(token.value));
    words == 1 && !is_date && len >= LEAST_LIST_AFTER_SIGN && len as u64 == reading.count
}

/// Whether three items with some other caption come next.
fn starts_other_items(numbers: &[Number]) -> bool {
    starts_captioned_terms(numbers) || starts_captioned_pairs(numbers)
}

/// `u(1), u(3), u(7)`, but not the calls `g(1), g(2), g(3)`.
fn starts_captioned_terms(numbers: &[Number]) -> bool {
    let [first, second, third, ..] = numbers else { return false };
    let is_in_list = second.gap.has(Comma) && second.gap.has(Open);
    is_in_list && share_caption(first, second, third) && !counts_up([first, second, third])
}

/// `b(1) = 1⏎b(2) = 3⏎b(3) = 7`, but not `step 1 of 7⏎step 2 of 7⏎step 3 of 7`.
fn starts_captioned_pairs(numbers: &[Number]) -> bool {
    let [index_1, term_1, index_2, term_2, index_3, term_3, ..] = numbers else { return false };
    let is_term = |term: &Number| {
        term.whole().is_some() && term.gap.has(Sign) && term.gap.is_like(&term_1.gap)
    };
    counts_up([index_1, index_2, index_3])
        && share_caption(index_1, index_2, index_3)
        && [term_1, term_2, term_3].into_iter().all(is_term)
}

/// Whether the same words stand before all three, and none is left over from the line before.
fn share_caption(first: &Number, second: &Number, third: &Number) -> bool {
    let (Some(first_word), Some(second_word)) = (first.word_before(), second.word_before()) else {
        return false;
    };
    let is_on_own_line = second.gap.words.iter().all(|word| word.line == second.line);
    first_word.text == second_word.text && is_on_own_line && second.gap.is_like(&third.gap)
}
