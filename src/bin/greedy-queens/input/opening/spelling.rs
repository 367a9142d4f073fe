//! Refuses numbers that are written in a way that has two meanings, such as `3,400` or `5.000`.

use anyhow::{Result, bail, ensure};
use greedy_queens::GreedyQueens;

use super::shape::second_column_name;
use crate::input::list::numbers::Number;
use crate::input::mark::Mark;

/// The most groups of three digits that a column can have.
const MAX_GROUPS: usize = GreedyQueens::MAX_OPENING_COLUMN.ilog10() as usize / 3 + 1;

/// Refuses a point that may stand between thousands, and a number that may have been rounded.
pub fn check_digits(number: &Number) -> Result<()> {
    let Number { spelling, line, .. } = number;
    let text = number.text();
    let text = text.trim_start_matches('+');
    if let Some(whole) = text.strip_suffix(".000").filter(|whole| whole.len() <= 3) {
        bail!("line {line}: {spelling} may be {whole} or {whole}000");
    }
    // Programs write a point or a sign with their exponent. People who type 1e3 mean just that.
    if let (Some((mantissa, _)), Some(value)) = (text.split_once(['e', 'E']), number.whole()) {
        let is_complete = mantissa.matches(char::is_numeric).count() >= value.to_string().len();
        ensure!(
            is_complete || !text.contains(['.', '+']),
            "line {line}: {spelling} may have been rounded; write every digit"
        );
    }
    Ok(())
}

/// Refuses a lone comma or space before three digits, unless it plainly stands between numbers.
pub fn check_thousands(numbers: &[Number], is_pairs: bool) -> Result<()> {
    // In `7,"2,500"` the commas between cells say nothing about one inside quotes.
    let has_quoted_cells =
        numbers.iter().any(|number| number.gap.has(Mark::Comma) && number.gap.has(Mark::Quote));
    for (mark, shown) in [(Mark::Comma, ','), (Mark::Space, ' '), (Mark::OddSpace, ' ')] {
        // A b-file has a space in every pair.
        if mark == Mark::Space && is_pairs {
            continue;
        }
        let separates = separates_numbers(mark, numbers, is_pairs);
        for (first, second) in joined_by(mark, numbers) {
            let is_quoted = has_quoted_cells && first.gap.has(Mark::Quote);
            ensure!(
                !may_be_one_number(first, second) || separates && !is_quoted,
                "line {}: \"{}{shown}{}\" may have a separator between its thousands; leave it out, or put a comma and a space between terms",
                first.line,
                first.text(),
                second.text()
            );
        }
    }
    Ok(())
}

/// The neighbours that have nothing between them but one such mark.
fn joined_by(mark: Mark, numbers: &[Number]) -> impl Iterator<Item = (&Number, &Number)> {
    let neighbours = numbers.iter().zip(&numbers[1..]);
    neighbours.filter(move |(_, second)| second.gap.len == 1 && second.gap.has(mark))
}

fn may_be_one_number(first: &Number, second: &Number) -> bool {
    let whole_digits = |number: &Number| number.text().split('.').next().map_or(0, str::len);
    whole_digits(first) <= 3 && whole_digits(second) == 3
}

/// Whether the text shows that it uses this mark between numbers, and so not between thousands.
fn separates_numbers(mark: Mark, numbers: &[Number], is_pairs: bool) -> bool {
    // `2,400,7` and `[2,400]`
    let stands_elsewhere = joined_by(mark, numbers)
        .any(|(first, second)| !may_be_one_number(first, second) || second.depth() > 0);
    // `n,g⏎1,100⏎2,300`, but not `Queens, in order⏎1,100⏎2,300`.
    let divides_names = is_pairs
        && second_column_name(&numbers[0], &numbers[1])
            .is_some_and(|name| !name.leading.has(Mark::Space));
    // `35,642,676,537,580` is too large to be one column. But nobody writes a term as `042`.
    let mut chains = numbers.chunk_by(|_, next| next.gap.len == 1 && next.gap.has(mark));
    let is_padded = numbers.iter().any(|number| number.spelling.starts_with('0'));
    let joins_too_many = !is_padded && chains.any(|chain| chain.len() > MAX_GROUPS);
    mark != Mark::OddSpace && (stands_elsewhere || divides_names || joins_too_many)
}
