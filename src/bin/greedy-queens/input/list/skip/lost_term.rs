//! Finds a word or a symbol that stands where the data's first or last term could have stood.

use crate::input::gap::Word;
use crate::input::list::numbers::{ELLIPSIS, Number};
use crate::input::list::reading::Reading;
use crate::input::mark::Mark::{Close, Comma, LineEnd, Open, Semicolon, Sign, Space, Symbol};
use crate::input::mark::Marks;

/// The word of `[None, 1, 3]`, `g = None, 1, 3` or `7, None, 1, 3`. A row's name, as in
/// `terms,1,3`, is not a lost term, and nor is the word of Lisp's `(list 1 3)`.
pub fn word_for_first_term<'a>(first: &'a Number, reading: &Reading) -> Option<&'a Word> {
    let gap = &first.gap;
    let word = gap.words.last().filter(|_| reading.item_caption.is_empty())?;
    let is_separated = word.trailing.has_any(&[Comma, Semicolon]);
    let shares_bracket = first.depth() > 0
        && word.brackets.depth == first.depth()
        && gap.brackets.just_opened == 0
        && !word.trailing.has(Sign);
    let follows_term =
        gap.words.len() == 1 && !word.leading.has(LineEnd) && word.leading.has(Comma);
    let is_in_place = if shares_bracket {
        // Where spaces separate the terms: `[None 1 3]`, or `(7 no value 1 3)`.
        let is_among_terms = word.brackets.opener == Some('[') || gap.brackets.least_depth > 0;
        is_separated || is_among_terms && !reading.is_pairs()
    } else {
        is_separated && gap.brackets.just_opened == 0 && (word.leading.has(Sign) || follows_term)
    };
    is_in_place.then_some(word)
}

/// The first word after the data, if a term could have stood there. `next` is the number after it.
pub fn word_for_last_term<'a>(next: &'a Number, reading: &Reading) -> Option<&'a Word> {
    let words = &next.gap.words;
    let words = &words[words.iter().position(|word| word.text != ELLIPSIS)?..];
    let word = &words[0];
    let line = &words[..words.iter().take_while(|other| other.line == word.line).count()];

    let is_in_place = if reading.data_depth > 0 {
        // `[1, 3, None]`
        word.brackets.least_depth >= reading.data_depth
    } else if word.leading.has(LineEnd) {
        !reading.is_pairs() && is_line_of_terms(line, next)
    } else {
        // `1, 3, None`
        true
    };
    // `(gdb) ` waits for a command, at the very end of the text.
    let is_prompt = word.brackets.opener == Some('(')
        && next.is_end()
        && next.gap.leading == Marks::from(Close).with(Space)
        && word.leading.has(LineEnd);
    (is_in_place || starts_bracket_of_terms(line, reading) && !is_prompt).then_some(word)
}

/// The line of the dash in `[1 3 -]`, `1, 3, -` or `1⏎3⏎-`. That of `-- 1 3 --` is decoration, and
/// so is a line of dashes under the data.
pub fn blank_for_last_term(next: &Number, reading: &Reading) -> Option<u64> {
    let blank = next.gap.blank?;
    let is_decorated = reading.item_caption.marks_before.has(Symbol)
        && !blank.starts_line
        && !next.gap.trailing.has(Comma);
    let is_in_place = if reading.data_depth > 0 {
        blank.least_depth >= reading.data_depth
    } else {
        let is_underline = blank.starts_line && blank.is_long;
        !reading.is_pairs() && !is_underline
    };
    (is_in_place && !is_decorated).then_some(blank.line)
}

/// Such as the second line of `1 3⏎None` or of `1 3⏎<NA>`, but not a prompt or a sentence.
fn is_line_of_terms(line: &[Word], next: &Number) -> bool {
    let first = &line[0];
    let last = &line[line.len() - 1];
    let has_sign_or_bracket = first.leading.has_any(&[Sign, Open])
        || line.iter().any(|word| word.trailing.has_any(&[Sign, Open]));
    let is_in_angles = line.len() == 1 && first.leading.has(Sign) && first.trailing.has(Sign);
    let is_sentence =
        last.text.ends_with(['.', '!']) || line.len() > 2 && !first.trailing.has(Comma);
    let has_number = !next.is_end() && next.line == first.line;
    is_in_angles || !(has_sign_or_bracket || is_sentence || has_number)
}

/// Such as the second bracket of `[1, 3] [None, 2]`, but not `[Finished in 2 s]` or `[me@host ~]$`.
fn starts_bracket_of_terms(line: &[Word], reading: &Reading) -> bool {
    let word = &line[0];
    let is_like_data = word.brackets.just_opened > 0
        && word.brackets.opener == reading.opener
        && word.brackets.depth == reading.term_depth;
    let is_prose = line.len() > 1 && !word.trailing.has_any(&[Comma, Semicolon]);
    let ends_as_term = word.trailing.is_like(reading.separator)
        || word.trailing.has(Close) && !word.trailing.has_any(&[Sign, Symbol]);
    is_like_data && !is_prose && ends_as_term
}
