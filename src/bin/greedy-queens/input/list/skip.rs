//! The rule that **no skipped text may look like data**. It never asks whether a term is right.
//!
//! Text looks like data if it has one of these:
//!
//! - an item with the data's own caption, such as `a(2) = None`;
//! - another list, such as `mine: 1 3 6`;
//! - a word in the place of a term, such as that of `[1, 3, None]`.
//!
//! Nor is a bare number ever skipped: before the data, `layout::last_start` sees to that.

use super::caption::Caption;
use super::layout::{counts_up, first_bare};
use super::numbers::{ELLIPSIS, Number, Value};
use super::reading::{Reading, stray};
use super::run::runs;
use crate::input::gap::Word;
use crate::input::mark::Mark::{Close, Comma, LineEnd, Open, Semicolon, Sign, Symbol};
use crate::input::mark::Marks;

/// So many numbers in a row are a list, if a sign stands before them, and wherever they are.
const LEAST_LIST_AFTER_SIGN: usize = 3;
const LEAST_LIST: usize = 4;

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
    let bare = if rest[0].gap.continues_list() { 0 } else { first_bare(rest) };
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

// The data's own caption.

/// A word or a number of skipped text.
struct Token<'a> {
    /// `None` for a number.
    word: Option<&'a str>,
    value: Option<i128>,
    line: u64,
    trailing: Marks,
}

/// All the words, and all the numbers but the last.
fn tokens(numbers: &[Number]) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    for (at, number) in numbers.iter().enumerate() {
        for &Word { ref text, line, trailing, .. } in &number.gap.words {
            tokens.push(Token { word: Some(text), value: None, line, trailing });
        }
        if let Some(next) = numbers.get(at + 1) {
            let trailing = next.gap.trailing;
            tokens.push(Token { word: None, value: number.whole(), line: number.line, trailing });
        }
    }
    tokens
}

/// The line of an item that is written as the data's items are.
fn own_item(tokens: &[Token<'_>], reading: &Reading) -> Option<u64> {
    if !reading.has_caption() {
        return None;
    }
    let start = (0..tokens.len()).find(|&at| starts_own_item(&tokens[at..], reading))?;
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

/// One item is too few to show a caption. But in `a(1) = 7⏎...⏎a(5) = 4` the word before it stands
/// before a skipped number too, and this gives the line of that.
fn earlier_use_of_word(with_first: &[Number], reading: &Reading) -> Option<u64> {
    let (first, skipped) = with_first.split_last()?;
    let word = first.word_before().filter(|_| reading.count == 1)?;
    let is_alike = |other: &Word| other.text == word.text && other.trailing.is_like(word.trailing);
    let earlier = skipped.iter().find(|number| number.word_before().is_some_and(is_alike))?;
    Some(earlier.line)
}

// Another list.

/// The line on which another list starts.
fn other_list(skipped: &[Number], tokens: &[Token<'_>], reading: &Reading) -> Option<u64> {
    let run = runs(skipped).into_iter().find(|run| is_list(run, reading)).map(|run| run[0].line);
    let items = || (0..skipped.len()).find(|&at| starts_other_items(&skipped[at..]));
    let twin = || (0..tokens.len()).find(|&at| precedes_damaged_twin(&tokens[at..], reading));
    run.or_else(|| Some(skipped[items()?].line)).or_else(|| Some(tokens[twin()?].line))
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
    run.len() >= LEAST_LIST || after_sign >= LEAST_LIST_AFTER_SIGN || rivals_data(run, reading)
}

/// Whether a run of two or three is no shorter than the data, and has as good a claim to be the list.
fn rivals_data(run: &[Number], reading: &Reading) -> bool {
    let data_len = if reading.is_pairs() { 2 * reading.count } else { reading.count };
    if (run.len() as u64) < data_len {
        return false;
    }
    let [first, second] = run else { return run.len() > 2 };
    // A bracket of two is a list beside `[1, 3]`. Beside `g = 1, 3`, so is any pair of numbers that
    // is set off by a sign or a bracket. `range(1, 3)` over `[1, 3]` is not, nor is `OFFSET 1,2`.
    let is_set_off = first.follows_sign()
        || first.opener().is_some()
        || reading.opener.is_none() && first.gap.leading.is_like(reading.item_caption.marks_before);
    let is_spaced_alike = second.gap.marks.is_like(reading.separator);
    is_spaced_alike && (first.opener() == Some('[') || reading.has_label && is_set_off)
}

/// Whether a label comes next, and then a list like the data in which one term is a word:
/// `mine: 1 x 5` or `mine(1, 3, x)` beside `expected: 1 3 5`. But `{n, 1, 3}` is a range.
fn precedes_damaged_twin(tokens: &[Token<'_>], reading: &Reading) -> bool {
    let [label, first, ..] = tokens else { return false };
    let is_label = label.trailing.has(Sign) || label.trailing.has(Open) && first.word.is_none();
    if !is_label || !reading.has_label || reading.has_caption() {
        return false;
    }
    let is_joined = |two: &&[Token<'_>]| {
        two[0].line == two[1].line && two[0].trailing.is_like(reading.separator)
    };
    let len = 1 + tokens[1..].windows(2).take_while(is_joined).count();
    let words = tokens[1..=len].iter().filter(|token| token.word.is_some()).count();
    words == 1 && len >= LEAST_LIST_AFTER_SIGN && len as u64 == reading.count
}

/// Whether three items with some other caption come next.
fn starts_other_items(numbers: &[Number]) -> bool {
    let has_caption = |first: &Number, second: &Number, third: &Number| {
        let word = |number: &Number| number.word_before().map(|word| word.text.clone());
        let is_on_own_line = second.gap.words.iter().all(|word| word.line == second.line);
        second.follows_word()
            && is_on_own_line
            && second.gap.is_like(&third.gap)
            && word(first) == word(second)
    };
    // `u(1), u(3), u(7)`, but not the calls `g(1), g(2), g(3)`.
    let are_terms = matches!(numbers, [a, b, c, ..]
        if has_caption(a, b, c) && b.gap.has(Comma) && b.gap.has(Open) && !counts_up([a, b, c]));
    // `b(1) = 1⏎b(2) = 3⏎b(3) = 7`, but not `step 1 of 7⏎step 2 of 7⏎step 3 of 7`.
    let is_term = |term: &Number| term.whole().is_some() && term.gap.has(Sign);
    let are_pairs = matches!(numbers, [i, a, j, b, k, c, ..]
        if has_caption(i, j, k) && counts_up([i, j, k]) && [a, b, c].into_iter().all(is_term)
            && a.gap.is_like(&b.gap) && b.gap.is_like(&c.gap));
    are_terms || are_pairs
}

// A word in the place of a term.

/// The word of `[None, 1, 3]`, `g = None, 1, 3` or `7, None, 1, 3`. A row's name, as in
/// `terms,1,3`, is none, and nor is the word of Lisp's `(list 1 3)`.
fn word_for_first_term<'a>(first: &'a Number, reading: &Reading) -> Option<&'a Word> {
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
        // The first pair may follow the names of the columns.
        is_separated || word.brackets.opener == Some('[') && !reading.is_pairs()
    } else {
        is_separated && gap.brackets.just_opened == 0 && (word.leading.has(Sign) || follows_term)
    };
    is_in_place.then_some(word)
}

/// The first word after the data, if a term could have stood there. `next` is the number after it.
fn word_for_last_term<'a>(next: &'a Number, reading: &Reading) -> Option<&'a Word> {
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
    (is_in_place || starts_bracket_of_terms(line, reading)).then_some(word)
}

/// The line of the dash in `[1 3 -]`, `1, 3, -` or `1⏎3⏎-`. That of `-- 1 3 --` is decoration, and
/// so is a line of dashes under the data.
fn blank_for_last_term(next: &Number, reading: &Reading) -> Option<u64> {
    let blank = next.gap.blank?;
    let is_decorated = reading.item_caption.marks_before.has(Symbol) && !blank.starts_line;
    let is_in_place = if reading.data_depth > 0 {
        blank.least_depth >= reading.data_depth
    } else {
        !reading.is_pairs() && !(blank.starts_line && blank.is_long)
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
