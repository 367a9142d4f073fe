//! Which numbers may be skipped, before the data or after it: those that are part of some text.

use super::numbers::{Number, Value};

/// So many numbers with commas between them are a list, however long the data is.
const LEAST_LIST: u64 = 4;

/// The place of the first number that has no word on its line, or else of the last.
pub fn first_bare(numbers: &[Number]) -> usize {
    let worded: Vec<u64> = numbers.iter().flat_map(|number| number.gap.word_lines).collect();
    let is_bare = |number: &Number| !worded.contains(&number.line);
    numbers.iter().position(is_bare).unwrap_or(numbers.len() - 1)
}

/// Refuses to skip what may be a list too, beside data of `count` terms.
pub fn check_no_list(skipped: &[Number], count: u64) -> Result<(), String> {
    let mut runs = skipped.chunk_by(|_, next| next.gap.continues_list());
    let list = runs.find(|run| run.len() as u64 >= count.min(LEAST_LIST));
    let Some([Number { line, .. }, ..]) = list else { return Ok(()) };
    Err(format!("line {line}: these numbers may be terms too; put # before all but one list"))
}

/// Checks what follows the end of the data.
pub fn check_rest(rest: &[Number], count: u64) -> Result<(), String> {
    let bare = if rest[0].gap.continues_list() { 0 } else { first_bare(rest) };
    let Number { value, line, .. } = &rest[bare];
    match value {
        Value::End => check_no_list(&rest[..rest.len() - 1], count),
        Value::Unreadable(why) => Err(why.clone()),
        _ => Err(format!("line {line}: a number follows the end of the list")),
    }
}
