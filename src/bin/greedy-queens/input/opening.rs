//! Reads an opening from a file.
//!
//! An opening has no known answer, so nothing would show a misreading. Whatever could be read in
//! two ways is refused.

use anyhow::{Context, Result, bail, ensure};
use greedy_queens::GreedyQueens;

use super::lexer::{Lexer, ODD_SPACE};
use super::list::choice::{Expected, Trial};
use super::list::numbers::Number;
use super::list::reading::{Form, Reading};
use super::list::{List, layout::Layout, layout::counts_up};

/// The columns, and how they were read if any text was skipped.
pub fn read(lexer: Lexer) -> Result<(Vec<u64>, Option<String>)> {
    let mut list = List::open(lexer, choose)?;
    let (mut columns, mut numbers) = (Vec::new(), Vec::new());
    let is_pairs = list.reading.first_index.is_some();
    loop {
        // A pair's index may be the thousands of a term.
        if is_pairs {
            numbers.extend(list.peek().cloned());
        }
        let Some((term, number)) = list.next_term()? else { break };
        let (line, limit) = (number.line, GreedyQueens::MAX_OPENING_LEN);
        ensure!(
            columns.len() < limit,
            "line {line}: the opening has too many terms; the limit is {limit}"
        );
        check_spelling(&number)?;
        // Where there are indices, they show a term that is missing.
        if !is_pairs {
            ensure!(number.gap.empty_cells == 0, "line {}: a cell is empty", number.gap.empty_line);
            let has_symbol = !columns.is_empty() && number.gap.has("*");
            ensure!(
                !has_symbol,
                "line {line}: a symbol stands between the terms, and may be arithmetic or a missing term"
            );
        }
        columns.push(
            term.try_into()
                .ok()
                .with_context(|| format!("line {line}: {term} cannot be a column"))?,
        );
        numbers.push(number);
    }
    check_thousands(&numbers, is_pairs)?;
    match (list.reading.first_index, &columns[..]) {
        (None, _) | (Some(1), [_, _, ..]) => {}
        (Some(1), [column]) => {
            bail!("\"1 {column}\" could be one term or two; write \"{column}\" or \"1, {column}\"")
        }
        (Some(first), _) => {
            bail!("it reads as a b-file from index {first}, but an opening starts at index 1")
        }
    }
    let has_skipped = list.first.lines_before > 0
        || !list.first.words.text.is_empty()
        || list.reading.lines_after.is_some();
    Ok((columns, has_skipped.then(|| list.description())))
}

/// The last start that reads without a fault, if all before it is plainly a heading.
fn choose(layout: &Layout<'_>) -> Result<Option<Reading>> {
    let (head, unknown) = (layout.head, Expected { offset: 1, terms_from: &|_| Vec::new() });
    let trial = |start| Trial::new(head, start, form(layout, start), &unknown);
    let mut trials: Vec<Trial> =
        layout.starts().filter(|&start| start <= layout.first_bare).map(trial).collect();
    trials.retain(|trial| !layout.follows_an_item(trial.reading.start, trial.reading.form));
    let Some(chosen) = trials.iter().rfind(|trial| trial.fault.is_none()).or(trials.last()) else {
        return Ok(None);
    };
    let Reading { start, first_index, .. } = chosen.reading;
    chosen.check_skipped(head)?;
    if start > 0 && first_index.is_none() && !head[start].gap.has("(") {
        let (line, words) = (head[start - 1].line, &head[start].words);
        let starts_line = head[start - 1].words.lines[1] != line;
        let is_prose =
            words.lines[0] == line && (!starts_line || words.text.trim_end().contains(' '));
        ensure!(
            is_prose,
            "line {line}: its number may be a term or part of a heading; put # before a heading"
        );
    }
    Ok(Some(chosen.reading.clone()))
}

/// Terms can be laid out two to a line, so with commas it takes indices to make them pairs.
fn form(layout: &Layout<'_>, start: usize) -> Form {
    let data = &layout.head[start..layout.head.len() - 1];
    match layout.form(start) {
        Form::Pairs | Form::RunOnPairs
            if data.len() == 2 && data[0].whole() != Some(1) && !data[1].gap.has(":=") =>
        {
            Form::Terms
        }
        Form::Pairs | Form::RunOnPairs
            if data.len() > 2
                && data[1].gap.has(",;")
                && data[0].whole() != Some(1)
                && !counts_up([&data[0], &data[2]]) =>
        {
            Form::Terms
        }
        form => form,
    }
}

fn check_spelling(Number { spelling, line, value, .. }: &Number) -> Result<()> {
    let text = super::number::in_ascii(spelling.trim_start_matches('+'));
    if let Some(whole) = text.strip_suffix(".000").filter(|whole| whole.len() <= 3) {
        bail!("line {line}: {spelling} may be {whole} or {whole}000");
    }
    // Programs write a point or a sign with their exponent. People who type 1e3 mean just that.
    if let (Some((mantissa, _)), Some(Ok(value))) = (text.split_once(['e', 'E']), value) {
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
        (spelling, _) => spelling.into(),
    };
    let whole_digits = |number: &Number| digits(number).split('.').next().map_or(0, str::len);
    for mark in [",", " ", ODD_SPACE].into_iter().filter(|&mark| mark != " " || !is_pairs) {
        let joins = numbers.windows(2).filter(|two| two[1].gap.len == 1 && two[1].gap.has(mark));
        let could_be_inside =
            |two: &&[Number]| whole_digits(&two[0]) <= 3 && whole_digits(&two[1]) == 3;
        let is_separator = mark != ODD_SPACE
            && !joins.clone().all(|two| could_be_inside(&two) && two[1].gap.depth == 0);
        let is_quoted = |two: &[Number]| {
            two[0].gap.has("\"")
                && numbers
                    .iter()
                    .any(|number| number.gap.len > 1 && number.gap.has(",") && number.gap.has("\""))
        };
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
