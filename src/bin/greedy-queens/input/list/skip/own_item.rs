//! Finds an item with the data's own caption in skipped text.

use super::token::Token;
use crate::input::gap::Word;
use crate::input::list::{caption::Caption, numbers::Number, reading::Reading};

/// The line of the last item that is written as the data's items are. The last is chosen because,
/// before the data, it is the item that no reading could get past.
pub fn own_item(tokens: &[Token<'_>], reading: &Reading) -> Option<u64> {
    if !reading.has_caption() {
        return None;
    }
    let start = (0..tokens.len()).rfind(|&at| starts_own_item(&tokens[at..], reading))?;
    Some(tokens[start].line)
}

fn starts_own_item(tokens: &[Token<'_>], reading: &Reading) -> bool {
    let caption = &reading.item_caption;
    let Some([first, rest @ ..]) = after_caption(tokens, caption) else { return false };
    let is_number = first.word.is_none();
    let Some(first_index) = reading.first_index else {
        // `u(7)`, and `u(None)` where an item could end, but not the `u(g(n))` of a command.
        let ends_item = rest.first().is_none_or(|next| next.line > first.line)
            || after_caption(rest, caption).is_some();
        return is_number || ends_item;
    };
    // `row 4: failed`, over data that starts with `row 5: column 4`.
    if !caption.is_empty() && is_number && first.value == first_index.checked_sub(1) {
        return true;
    }
    // `a(2) = None` and `a(?) = 3`, but neither `>>> a(2)` nor `a(n) = the column`.
    let Some(rest) = after_caption(rest, &reading.term_caption) else { return false };
    let has_term = rest.first().is_some_and(|term| term.word.is_none() && term.line == first.line);
    first.trailing.is_like(caption.marks_after) && (is_number || has_term)
}

/// What follows the caption, if the tokens start with it.
fn after_caption<'a>(tokens: &'a [Token<'a>], caption: &Caption) -> Option<&'a [Token<'a>]> {
    let (start, rest) = tokens.split_at_checked(caption.words.len())?;
    let has_words = start.iter().zip(&caption.words).all(|(token, word)| token.word == Some(word));
    let has_marks = start.last().is_none_or(|last| last.trailing.is_like(caption.marks_before));
    (has_words && has_marks).then_some(rest)
}

/// Data of one item has no caption. So this looks for that item's word before a skipped number, such as
/// the first `a` of `a(1) = 7⏎...⏎a(5) = 4`, and gives its line.
pub fn earlier_use_of_word(with_first: &[Number], reading: &Reading) -> Option<u64> {
    let (first, skipped) = with_first.split_last()?;
    let word = first.word_before().filter(|_| reading.count == 1)?;
    let is_alike = |other: &Word| other.text == word.text && other.trailing.is_like(word.trailing);
    let earlier = skipped.iter().find(|number| number.word_before().is_some_and(is_alike))?;
    Some(earlier.line)
}
