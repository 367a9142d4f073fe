//! Which lines are *text*, and may be skipped. No such line holds a list, unless it is a prompt.

use anyhow::{Error, Result};

use super::item::RECORD;
use super::pattern::Pattern;
use super::skipped::{Skipped, SkippedLine};
use crate::input::lex::Kind::{self, Close, Ellipsis, Name, Number, Open, Separator, Sign, Word};
use crate::input::lex::{Line, Lines, is_prompt};
use crate::input::refusal::KEEP_ONE_LIST;

/// Goes to the first line that is not text, which starts the body.
pub fn skip_before_body(lines: &mut Lines, skipped: &mut Skipped) -> Result<()> {
    let mut is_in_prompt = false;
    loop {
        let [line, next] = lines.look_ahead()?;
        if line.is_end() {
            return Err(no_body(lines, skipped));
        }
        is_in_prompt = if line.lacks_start { is_in_prompt } else { is_prompt(&line.tokens) };
        if !is_in_prompt && !is_text(line, next) {
            if line.lacks_start {
                let remedy = "start the terms on a new line";
                return Err(line.refusal("only words in so long a line of text", remedy));
            }
            return Ok(());
        }
        skipped.add_before_body(line, is_in_prompt);
        lines.advance()?;
    }
}

/// Names the line that was most likely meant to hold terms, and says why it was skipped.
fn no_body(lines: &Lines, skipped: &Skipped) -> Error {
    let (line, why) = match skipped.first_with_digit() {
        None => match &lines.passed_cell {
            Some(cell) => return cell.refusal(),
            None => (lines.current(), "there are no terms"),
        },
        Some(SkippedLine { line, is_prompt: true }) => (line, "this line was taken for a prompt"),
        Some(SkippedLine { line, .. }) if !line.tokens.has_number() => {
            (line, "this line was taken for text, since its digits are parts of words")
        }
        Some(SkippedLine { line, .. }) => (
            line,
            "this line was taken for text, since it is no list, and no line follows with the same \
            words around its numbers (digits that touch a letter or _ are part of a word)",
        ),
    };
    let remedy = format_args!("{why}; write the terms alone, as [a, b, ...] or one to a line");
    line.refusal("a list or a table", remedy)
}

/// Skips the prompts and footers after the body, and refuses other lines. A body with no brackets
/// has no clear end, so a word after it could be a damaged term. After brackets, any text may
/// follow.
pub fn skip_after_body(lines: &mut Lines, skipped: &mut Skipped, has_brackets: bool) -> Result<()> {
    lines.drop_taken()?;
    let mut is_in_prompt = false;
    loop {
        let [line, next] = lines.look_ahead()?;
        skipped.add_after_body(line);
        if line.is_end() {
            return Ok(());
        }
        is_in_prompt = if line.lacks_start { is_in_prompt } else { is_prompt(&line.tokens) };
        let (may_follow, expected): (bool, &str) = if has_brackets {
            (is_missing_value(line) || is_text(line, next), "only text after the list")
        } else {
            (is_footer(line), "nothing more after the terms")
        };
        if !is_in_prompt && !may_follow {
            return Err(line.refusal(expected, KEEP_ONE_LIST));
        }
        lines.advance()?;
    }
}

/// Such as PARI's prompt `?`, or the `None` of a Python call. The lexer calls those numbers, since
/// in a list they could stand for a missing term.
fn is_missing_value(line: &Line) -> bool {
    matches!(line.kinds(), [Number] | [Sign, Number]) && !line.has_digit()
}

/// Whether a line ends a body that has no brackets.
pub fn ends_body(line: &Line) -> bool {
    line.is_end() || !line.lacks_start && (is_prompt(&line.tokens) || is_footer(line))
}

/// `(10 rows)`, or an ellipsis alone.
fn is_footer(line: &Line) -> bool {
    match line.kinds() {
        [Ellipsis] => true,
        [Open('('), Number, Word, Close('(')] => {
            matches!(line.tokens.text_of(2), "row" | "rows")
        }
        _ => false,
    }
}

/// Whether a line that is not a prompt may be skipped. The footer `(10 rows)` passes as prose.
fn is_text(line: &Line, next: &Line) -> bool {
    let kinds = line.kinds();
    // A list may lie across the end of a piece.
    let is_prose_with_rest = !line.lacks_end || is_prose(&[kinds, next.kinds()].concat());
    // `[#N/A, 7]` is a list, although its bracket is all that is left of it.
    let opens_list_for_cell = line.error_cell.is_some() && can_open_list(kinds, kinds.len() - 1);
    is_prose(kinds)
        && is_prose_with_rest
        && !opens_list_for_cell
        && !opens_list_for(kinds, next.kinds())
        && !runs_on_to(kinds, next.kinds())
        && !Pattern::of(line).is_some_and(|pattern| pattern.matches(next))
}

/// Whether some tokens are text by themselves, whatever follows them. A label must be too.
pub fn is_prose(kinds: &[Kind]) -> bool {
    let has_word = kinds.iter().any(|kind| matches!(kind, Word | Name));
    let has_number = kinds.iter().any(|kind| kind.is_number());
    (has_word || !has_number) && !has_numbers_in_a_row(kinds) && !has_bracketed_list(kinds)
}

/// Whether two numbers have no word between them. A name, as in `f(1), f(3)`, does not part them.
fn has_numbers_in_a_row(kinds: &[Kind]) -> bool {
    let count_numbers = |run: &[Kind]| run.iter().filter(|kind| kind.is_number()).count();
    kinds.split(|&kind| kind == Word).any(|run| count_numbers(run) >= 2)
}

/// Whether a bracket starts a list, however short: `g = [4]`, `g = []` or `array([4])`.
fn has_bracketed_list(kinds: &[Kind]) -> bool {
    let is_start_of_items = |inside: &[Kind]| match inside {
        // `[8 queens]` and `[f(3) for ...`
        [Number, Word, ..] | [Name, Open(_), Number, Close(_), Word, ..] => false,
        _ => matches!(inside, [Close(_), ..]) || starts_with_item(inside),
    };
    (0..kinds.len()).any(|at| can_open_list(kinds, at) && is_start_of_items(&kinds[at + 1..]))
}

fn can_open_list(kinds: &[Kind], at: usize) -> bool {
    match (kinds[..at].last(), kinds[at]) {
        // `Out[3]` and `queens(10)`
        (Some(Name), _) => false,
        // Sentences have these brackets too: `Knuth (2019)` and `n < 5`.
        (Some(Word), Open('(' | '<')) => false,
        (_, Open(_)) => true,
        _ => false,
    }
}

/// Whether a line ends with an opening bracket, and the next has what it holds.
fn opens_list_for(kinds: &[Kind], next: &[Kind]) -> bool {
    matches!(kinds, [.., Open(_)]) && (starts_with_item(next) || matches!(next, [Open(_), ..]))
}

/// Whether a line ends with a number and a comma, and the next goes on with an item.
fn runs_on_to(kinds: &[Kind], next: &[Kind]) -> bool {
    matches!(kinds, [.., Number, Separator(',')] | [.., Number, Close(_), Separator(',')])
        && starts_with_item(next)
}

fn starts_with_item(kinds: &[Kind]) -> bool {
    matches!(kinds, [Number, ..] | [Open(_), Number, ..] | [Name, Open(_), Number, ..])
        || kinds.starts_with(&RECORD)
}
