//! Refuses numbers that are written in a way that has two meanings, such as `3,400` or `5.000`.

use anyhow::Result;
use greedy_queens::GreedyQueens;

use super::term::Term;
use crate::input::lex::Kind::{Name, Separator, Word};
use crate::input::lex::Line;
use crate::input::number::{in_ascii, unwritten_digits};
use crate::input::reader::{Item, Reader};
use crate::input::refusal::refusal;
use crate::input::thousands;

/// The most groups of three digits that a column can have.
const MAX_GROUPS: usize = GreedyQueens::MAX_OPENING_COLUMN.ilog10() as usize / 3 + 1;

/// Refuses a point that may stand between thousands, and a number that may have been rounded.
pub fn refuse_inexact(written: &str, item: &Item) -> Result<()> {
    let text = in_ascii(written);
    let text = text.trim_start_matches('+');
    if let Some(grouped) = thousands::with_points(text) {
        let found = format_args!("{written}, which may be {} or {}", item.term, grouped.value);
        return Err(refusal(item.line, found, "one meaning", "write it without the point"));
    }
    // Programs write a point or a sign with their exponent. People who type 1e3 mean just that.
    if text.contains(['.', '+']) && unwritten_digits(text, item.term) > 0 {
        let found = format_args!("{written}, which may have been rounded");
        return Err(refusal(item.line, found, "an exact number", "write every digit"));
    }
    Ok(())
}

/// Refuses a lone comma or space before three digits, unless it plainly stands between numbers.
pub fn refuse_thousands(terms: &[Term], reader: &Reader) -> Result<()> {
    let comma_separates = separates_numbers(',', terms, reader);
    let space_separates = separates_numbers(' ', terms, reader);
    for term in terms {
        let Some(joint) = term.joint.as_ref().filter(|joint| joint.may_be_one_number) else {
            continue;
        };
        // Any other mark is a narrow or a fixed space, which is made for thousands.
        let separates =
            joint.mark == ',' && comma_separates || joint.mark == ' ' && space_separates;
        // Nobody writes a term as `042`, and the commas between cells say nothing about one in
        // quotes.
        if !separates || joint.has_leading_zero || joint.is_quoted {
            let number = &joint.quotation;
            let found = format_args!("{number}, which may have a separator between its thousands");
            let remedy = "leave it out, or put a comma and a space between terms";
            return Err(refusal(term.line, found, "one meaning", remedy));
        }
    }
    Ok(())
}

/// Whether the text shows that it uses this mark between numbers, and so not between thousands.
fn separates_numbers(mark: char, terms: &[Term], reader: &Reader) -> bool {
    let is_joined = |term: &Term| term.joint.as_ref().is_some_and(|joint| joint.mark == mark);
    let mut joints = terms.iter().filter(|term| is_joined(term)).flat_map(|term| &term.joint);
    // `2,400,7`
    let stands_elsewhere = joints.any(|joint| !joint.may_be_one_number);
    // `[2,400]`, but not `[7, 2,400]`.
    let is_in_brackets =
        reader.has_brackets() && !terms.iter().any(|term| term.follows_comma_and_space);
    // `35,642,676,537` is too large to be one column.
    let mut chains = terms.chunk_by(|_, next| is_joined(next));
    let joins_too_many = !terms[0].has_index && chains.any(|chain| chain.len() > MAX_GROUPS);
    // A b-file has a space in every pair, and a CSV file has a comma in its header too.
    let joins_pairs =
        terms[0].has_index && (mark == ' ' || reader.line_above().is_some_and(is_csv_header));
    stands_elsewhere || is_in_brackets || joins_too_many || joins_pairs
}

/// `n,g` is one, and `Queens, in order` is not.
fn is_csv_header(line: &Line) -> bool {
    let divides_names = |at: usize| {
        matches!(line.kinds()[at - 1..=at], [Separator(','), Word | Name])
            && !line.tokens.gap_before(at).contains(' ')
    };
    (2..line.tokens.len()).any(divides_names)
}
