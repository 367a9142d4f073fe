//! Reads an opening from a file.
//!
//! An opening has no known answer, so nothing would show a misreading. Whatever could be read in
//! two ways is refused.

use anyhow::{Context, Result, bail, ensure};
use greedy_queens::GreedyQueens;

use super::list::choice::{Expected, Trial, best};
use super::list::layout::{self, counts_up};
use super::list::numbers::{Number, Value};
use super::list::reading::{Form, Reading};
use super::{gap::ODD_SPACE, lexer::Lexer, list::ListReader};

/// The columns, and how they were read if any text was skipped.
pub fn read(lexer: Lexer) -> Result<(Vec<u64>, Option<String>)> {
    let mut list = ListReader::open(lexer, choose)?;
    let (mut columns, mut numbers) = (Vec::new(), Vec::new());
    let is_pairs = list.reading.first_index.is_some();
    while let Some((term, number)) = list.next_term()? {
        // A pair's index may be the thousands of a term.
        numbers.extend(list.index.take().filter(|_| is_pairs));
        let (line, limit) = (number.line, GreedyQueens::MAX_OPENING_LEN);
        ensure!(
            columns.len() < limit,
            "line {line}: the opening has too many terms; the limit is {limit}"
        );
        check_spelling(&number)?;
        // Where there are indices, they show a term that is missing.
        if !is_pairs {
            if let Some(line) = number.gap.empty_cell() {
                bail!("line {line}: a cell is empty");
            }
            let has_symbol = !columns.is_empty() && number.gap.has_any("*");
            ensure!(
                !has_symbol,
                "line {line}: a symbol stands between the terms, and may be arithmetic or a missing term"
            );
        }
        let column = u64::try_from(term).ok();
        columns.push(column.with_context(|| format!("line {line}: {term} cannot be a column"))?);
        numbers.push(number);
    }
    check_thousands(&numbers, is_pairs)?;
    let has_heading = list.first.line_count > 1;
    match (list.reading.first_index, &columns[..]) {
        (None, _) if list.reading.form == Form::Terms => check_one_list(&numbers, has_heading)?,
        (None, _) | (Some(1), [_, _, ..]) => {}
        (Some(1), [column]) => {
            bail!("\"1 {column}\" could be one term or two; write \"{column}\" or \"1, {column}\"")
        }
        (Some(first), _) => {
            bail!("it reads as a b-file from index {first}, but an opening starts at index 1")
        }
    }
    let has_skipped = has_heading || !list.first.gap.words.is_empty() || list.lines_after.is_some();
    Ok((columns, has_skipped.then(|| list.description())))
}

/// The last start that reads without a fault, if all before it is plainly a heading.
fn choose(head: &[Number]) -> Result<Reading> {
    let unknown = Expected { offset: 1, terms_from: &|_| Vec::new() };
    let trial = |start| Trial::new(head, start, form(&head[start..]), &unknown);
    let reading = best(head, trial)?.reading;
    if let [.., before, first] = &head[..=reading.start]
        && reading.first_index.is_none()
        && !first.gap.has_any("(")
    {
        let (line, starts_line) = (before.line, !before.follows_word());
        let is_prose = first.gap.word_lines[0] == line
            && (!starts_line || first.gap.words.trim_end().contains(' '));
        ensure!(
            is_prose,
            "line {line}: its number may be a term or part of a heading; put # before a heading"
        );
    }
    Ok(reading)
}

/// Terms can be laid out two to a line, so with commas it takes indices to make them pairs.
fn form(data: &[Number]) -> Form {
    let may_be_terms = match data {
        [_, second, _end] => !second.gap.has_any(":="),
        [first, second, third, ..] => second.gap.has_any(",;") && !counts_up([first, third]),
        _ => false,
    };
    if may_be_terms && data[0].whole() != Some(1) { Form::Terms } else { layout::form(data) }
}

/// Refuses terms that are not plainly one list, since they may be rows and columns in any order.
fn check_one_list(terms: &[Number], has_heading: bool) -> Result<()> {
    let groups = layout::groups(terms);
    let may_be_pairs = match groups[..] {
        // "n,g" over "1,4", or "[(1, 4)]".
        [[first, _]] => {
            first.whole() == Some(1) && (first.gap.depth > 1 || first.gap.depth == 0 && has_heading)
        }
        // A list that wraps ends its lines with commas.
        [[_, a], [next, b], ..] => !next.gap.has_any(",") || counts_up([a, b]),
        _ => false,
    };
    let has_keys = groups.iter().any(|group| group[1..].iter().any(|term| term.gap.has_any(":=")));
    let are_lists = groups.iter().any(|group| group.len() > 1)
        && groups[1..].iter().any(|group| group[0].gap.has_any("("));
    ensure!(
        !(may_be_pairs || has_keys || are_lists),
        "line {}: these may be pairs, or more than one list; write [a, b, ...], or number the rows from 1",
        terms[0].line
    );
    Ok(())
}

fn check_spelling(Number { spelling, line, value, .. }: &Number) -> Result<()> {
    let text = super::number::in_ascii(spelling.trim_start_matches('+'));
    if let Some(whole) = text.strip_suffix(".000").filter(|whole| whole.len() <= 3) {
        bail!("line {line}: {spelling} may be {whole} or {whole}000");
    }
    // Programs write a point or a sign with their exponent. People who type 1e3 mean just that.
    if let (Some((mantissa, _)), Value::Whole(value)) = (text.split_once(['e', 'E']), value) {
        let is_complete = mantissa.matches(char::is_numeric).count() >= value.to_string().len();
        ensure!(
            is_complete || !text.contains(['.', '+']),
            "line {line}: {spelling} may have been rounded; write every digit"
        );
    }
    Ok(())
}

/// A lone comma or space before three digits may be inside a number. It is not, if the same mark
/// also stands where no such separator could, as in 2,400,7.
fn check_thousands(numbers: &[Number], is_pairs: bool) -> Result<()> {
    let digits = |number: &Number| match (number.spelling.as_str(), number.whole()) {
        ("", Some(value)) => value.to_string(),
        (spelling, _) => super::number::in_ascii(spelling),
    };
    let whole_digits = |number: &Number| digits(number).split('.').next().map_or(0, str::len);
    let mut gaps = numbers.iter().map(|number| &number.gap);
    let has_quoted_cells = gaps.any(|gap| gap.has_any(",") && gap.has_any("\""));
    for mark in [",", " ", ODD_SPACE].into_iter().filter(|&mark| mark != " " || !is_pairs) {
        let joins =
            numbers.windows(2).filter(|two| two[1].gap.len == 1 && two[1].gap.has_any(mark));
        let could_be_inside =
            |two: &&[Number]| whole_digits(&two[0]) <= 3 && whole_digits(&two[1]) == 3;
        let is_separator = mark != ODD_SPACE
            && !joins.clone().all(|two| could_be_inside(&two) && two[1].gap.depth == 0);
        let is_quoted = |two: &[Number]| has_quoted_cells && two[0].gap.has_any("\"");
        if let Some([first, second]) =
            joins.filter(could_be_inside).find(|two| !is_separator || is_quoted(two))
        {
            let (line, mark) = (first.line, mark.replace(ODD_SPACE, " "));
            bail!(
                "line {line}: \"{}{mark}{}\" may have a separator between its thousands; leave it out, or put a comma and a space between terms",
                digits(first),
                digits(second)
            );
        }
    }
    Ok(())
}
