//! The texts that parse, and are refused all the same, because they could mean something else.
//! `input/opening` has those that only an opening's numbers can give.

use anyhow::Result;

use super::pattern::{Pattern, without_end_separators};
use super::purpose::Purpose;
use super::skipped::Skipped;
use super::text;
use crate::input::characters::is_letter_or_digit;
use crate::input::lex::Kind::{Separator, Sign};
use crate::input::lex::Line;
use crate::input::refusal::CORRECT_OR_COMMENT_OUT;

const COMMENT_IT_OUT: &str = "put \"# \" before this line if it is a heading";

/// Refuses a skipped line that may be a row of the table. It was taken for text only because the
/// line after it is not quite like it.
pub fn refuse_skipped_row(skipped: &Skipped, pattern: &Pattern) -> Result<()> {
    match skipped.recent().find(|line| pattern.nearly_matches(line)) {
        Some(line) => Err(line.refusal(
            "a heading that is not like the rows under it",
            format_args!("{COMMENT_IT_OUT}, or make all the rows alike, with nothing between them"),
        )),
        None => Ok(()),
    }
}

/// Refuses a line that may hold the first term of the column under it, as `Terms: 0` and
/// `How many? 1` may.
pub fn refuse_term_above(
    above: &Line,
    first_row: &Line,
    pattern: &Pattern,
    purpose: Purpose,
) -> Result<()> {
    // If it held a term, it would end with a comma as the rows do.
    let lacks_comma = ends_with_comma(first_row) && !ends_with_comma(above);
    if pattern.has_pairs() || lacks_comma {
        return Ok(());
    }
    let may_hold_term = has_number_as_cell(above)
        || match purpose {
            Purpose::Check { .. } => start_of_last_item(above, pattern)
                .is_some_and(|start| follows_punctuation(above, start)),
            Purpose::Opening => {
                start_of_last_item(above, pattern).is_some() || above.kinds()[0].is_number()
            }
        };
    if may_hold_term {
        return Err(above.refusal(
            "a heading with no number that may be the first term",
            format_args!("{COMMENT_IT_OUT}, or give the term a line of its own"),
        ));
    }
    Ok(())
}

/// Refuses skipped text that may be the start of an opening's terms, with one of them damaged: a
/// line above like `20 x 70`, or a number in lines that run on into the terms, like `g = 20, x,`.
pub fn refuse_damaged_start(skipped: &Skipped) -> Result<()> {
    let Some(above) = skipped.line_above() else { return Ok(()) };
    // A spreadsheet's title may end with empty cells.
    let runs_on =
        |line: &&Line| matches!(line.kinds(), [.., last, Separator(',')] if !last.is_separator());
    let doubtful = if above.kinds()[0].is_number() && above.tokens.numbers().count() > 1 {
        Some(above)
    } else {
        skipped.recent().find(runs_on).filter(|_| runs_on(&above))
    };
    let expected = "a heading that is not like a line of terms";
    doubtful.map_or(Ok(()), |line| Err(line.refusal(expected, CORRECT_OR_COMMENT_OUT)))
}

/// Where the line's last part starts, if that part is like a row, or else is a number.
fn start_of_last_item(line: &Line, pattern: &Pattern) -> Option<usize> {
    let end = without_end_separators(line.kinds()).end;
    let as_row = end.checked_sub(pattern.kinds().len()).filter(|&start| pattern.is_at(line, start));
    as_row.or(end.checked_sub(1).filter(|&last| line.kinds()[last].is_number()))
}

fn follows_punctuation(line: &Line, at: usize) -> bool {
    at > 0 && !line.tokens.text_of(at - 1).ends_with(is_letter_or_digit)
}

/// Whether a number fills a cell, as in `7,odd`. A tab divides cells too.
fn has_number_as_cell(line: &Line) -> bool {
    let kinds = line.kinds();
    let is_edge_before = |at: usize| {
        at == 0
            || at == kinds.len()
            || kinds[at - 1].is_separator()
            || kinds[at].is_separator()
            || line.tokens.gap_before(at).contains('\t')
    };
    line.tokens.numbers().any(|at| is_edge_before(at) && is_edge_before(at + 1))
}

/// If pairs start late, refuses skipped text that has the index before theirs. It may be their
/// first pair, damaged, as `1 x` is over `2 3`. In the label or the line above, the index may be
/// anywhere. In an earlier line it counts only at the start.
pub fn refuse_lost_pair(label: Option<&Line>, skipped: &Skipped, first_index: i128) -> Result<()> {
    let index = first_index - 1;
    let holds_index =
        |line: &&Line| line.tokens.numbers().any(|at| line.tokens.value(at) == Some(index));
    let near = label.into_iter().chain(skipped.line_above()).find(holds_index);
    match near.or_else(|| skipped.recent().find(|line| line.tokens.value(0) == Some(index))) {
        Some(line) => Err(line.refusal(
            format_args!("a heading without {index}, since the pairs start at index {first_index}"),
            format_args!("{COMMENT_IT_OUT}, or correct it if it is a pair"),
        )),
        None => Ok(()),
    }
}

/// Refuses a labelled line over more numbers, unless its list plainly goes on. It may be a title.
/// `lines` are the first three of a list that has no brackets.
pub fn refuse_title(lines: [&Line; 3], label_len: usize, purpose: Purpose) -> Result<()> {
    let [first, second, third] = lines;
    if text::ends_body(second) || second.kinds()[0] != first.kinds()[label_len] {
        return Ok(());
    }
    let has_sign = first.kinds()[label_len - 1] == Sign;
    let count = first.tokens.numbers().filter(|&at| at >= label_len).count();
    let goes_on = match (is_left_open(first), count) {
        // A spreadsheet adds a comma to a title too: `Table 1,⏎1,1⏎2,3`.
        (true, 1) => has_sign && (is_left_open(second) || text::ends_body(third)),
        (true, _) => true,
        // `g: 1 3 5⏎2 4`. If that is a title after all, `check` finds a wrong term, but `play`
        // would not.
        (false, _) => has_sign && count >= 3 && purpose != Purpose::Opening,
    };
    if !goes_on {
        return Err(first.refusal(
            "it to be plain whether this is a title or the start of the list",
            format_args!("{COMMENT_IT_OUT}, or write the terms as [a, b, ...]"),
        ));
    }
    Ok(())
}

/// Refuses lines of three or more numbers, whose first numbers count up. They are a
/// table with a third column. `lines` are the first three of a list of plain numbers.
pub fn refuse_third_column(lines: [&Line; 3], purpose: Purpose) -> Result<()> {
    let [first, second, third] = lines;
    let count = |line: &Line| line.tokens.numbers().count();
    if count(first) < 3 || text::ends_body(second) || !first_numbers_count_up(first, second) {
        return Ok(());
    }
    let third_counts_up = !text::ends_body(third) && first_numbers_count_up(second, third);
    let is_table = match (purpose, is_left_open(first)) {
        // Wrapped in threes, the sequence's lines start with 1, 2 and 11. So the third line has a
        // say.
        (Purpose::Check { .. }, false) => {
            count(second) >= 3 && (third_counts_up || text::ends_body(third))
        }
        (Purpose::Check { .. }, true) => false,
        // A table may lack a cell or a row, and is still no list.
        (Purpose::Opening, false) => count(second) >= 2,
        // A table with an empty last column has last commas too.
        (Purpose::Opening, true) => third_counts_up,
    };
    if is_table {
        return Err(first.refusal(
            "at most two numbers in a row of a table",
            "keep only the two columns of n and its term; if these are all terms, write them as [a, b, ...]",
        ));
    }
    Ok(())
}

fn is_left_open(line: &Line) -> bool {
    ends_with_comma(line) || line.lacks_end
}

/// Whether the first number of `next` is one more than that of `line`.
pub fn first_numbers_count_up(line: &Line, next: &Line) -> bool {
    let first_number = |line: &Line| line.tokens.value(line.tokens.numbers().next()?);
    let numbers = first_number(line).zip(first_number(next));
    numbers.is_some_and(|(first, second)| first.checked_add(1) == Some(second))
}

fn ends_with_comma(line: &Line) -> bool {
    line.kinds().last() == Some(&Separator(','))
}
