//! The rule that **no skipped text may look like data**. It never asks whether a term is right.
//!
//! Text looks like data if it has one of these:
//!
//! - `own_item`: an item with the data's own caption, such as `a(2) = None`;
//! - `other_list`: another list, such as `mine: 1 3 6`;
//! - `lost_term`: a word in the place of a term, such as that of `[1, 3, None]`.
//!
//! Nor is a bare number ever skipped. Before the data, `layout::last_start` sees to that.

mod lost_term;
mod other_list;
mod own_item;
mod token;

use super::layout::first_bare;
use super::numbers::{ELLIPSIS, Number, Value};
use super::reading::{Reading, stray};
use lost_term::{blank_for_last_term, word_for_first_term, word_for_last_term};
use other_list::other_list;
use own_item::{earlier_use_of_word, own_item};
use token::tokens;

/// Checks the text before the data. `reading` has been through its trial.
pub fn check_before(head: &[Number], reading: &Reading) -> Result<(), String> {
    let with_first = &head[..=reading.start];
    check_no_data(with_first, reading)?;
    if let Some(word) = word_for_first_term(&head[reading.start], reading) {
        return Err(stray(&word.text, word.line));
    }
    match earlier_use_of_word(with_first, reading) {
        Some(line) => Err(unread_item(line)),
        None => Ok(()),
    }
}

/// Checks the text after the data. `rest` starts with the first number that is no part of it.
pub fn check_after(rest: &[Number], reading: &Reading) -> Result<(), String> {
    if let Some(word) = word_for_last_term(&rest[0], reading) {
        return Err(stray(&word.text, word.line));
    }
    if let Some(line) = blank_for_last_term(&rest[0], reading) {
        return Err(format!("line {line}: a symbol stands in the place of a term"));
    }
    // The 7 of `[1, 3], 7` or of `[1, 3] ... 7` is more of the list, whatever else is on its line.
    let gap = &rest[0].gap;
    let follows_ellipsis = gap.has_words() && gap.texts().all(|word| word == ELLIPSIS);
    let bare = if gap.continues_list() || follows_ellipsis { 0 } else { first_bare(rest) };
    let Number { value, line, .. } = &rest[bare];
    match value {
        Value::End => check_no_data(rest, reading),
        Value::Unreadable(why) => Err(why.clone()),
        _ => Err(format!("line {line}: a number follows the end of the list")),
    }
}

/// The last of `numbers` is not skipped itself. It only carries the last words.
fn check_no_data(numbers: &[Number], reading: &Reading) -> Result<(), String> {
    let tokens = tokens(numbers);
    if let Some(line) = own_item(&tokens, reading) {
        return Err(unread_item(line));
    }
    match other_list(&numbers[..numbers.len() - 1], &tokens, reading) {
        Some(line) => Err(format!(
            "line {line}: these numbers may be terms too; put # before all but one list"
        )),
        None => Ok(()),
    }
}

fn unread_item(line: u64) -> String {
    format!("line {line} is written like the terms, but cannot be read with them")
}
