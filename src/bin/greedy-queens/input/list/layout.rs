//! What the layout of a text says, whatever its values: where data could start, and in what form.

use super::numbers::Number;
use super::reading::{Form, Reading, caption};
use super::skip::first_bare;

/// The places where something ends and a list could begin.
pub fn starts(head: &[Number]) -> impl Iterator<Item = usize> {
    (0..head.len() - 1).filter(|&start| {
        let (gap, next) = (&head[start].gap, &head[start + 1]);
        let follows_word = head[start].follows_word();
        let is_break = gap.has_any("\n") || follows_word || !gap.is_like(&next.gap);
        // Such as the 3 of "[1 3 5]", or the 5 of "1, 3, 5".
        let is_in_run = start > 0 && gap.has_any(",") && head[start - 1].gap.has_any(",");
        let goes_on = gap.words.is_empty() && (gap.least_depth > 0 || is_in_run);
        // Such as the 1 of "Table 1".
        let ends_line =
            next.gap.has_any("\n") && !next.gap.has_any(",") && next.gap.words.is_empty();
        let is_alone = next.is_end() || ends_line && !gap.has_any(":=(");
        is_break && !goes_on && (!is_alone || gap.has_any("\n") && !follows_word)
    })
}

/// The last place where the data may start, since only headings may be skipped.
pub fn last_start(head: &[Number]) -> usize {
    // pandas heads its index with an empty cell, and columns that have no names with 0, 1, ...
    let [names, row, ..] = groups(head)[..] else { return first_bare(head) };
    let is_indented = names[0].gap.empty_cell().is_some() && row[0].gap.empty_cell().is_none();
    let are_names = names[0].whole() == Some(0) && counts_up(names) && row.len() == names.len() + 1;
    if is_indented && are_names { names.len() } else { first_bare(head) }
}

/// Whether the item before the start is dressed as the data is, so that it is no heading.
pub fn follows_an_item(head: &[Number], reading: &Reading) -> bool {
    let step = if reading.first_index.is_some() { 2 } else { 1 };
    let Some(before) = reading.start.checked_sub(step) else { return false };
    let (item, first) = (&head[before], &head[reading.start]);
    // As "1 1" does in "1 1 2 3 3 5".
    let shares_line = step == 2 && first.gap.words.is_empty() && item.line == first.line;
    shares_line && counts_up([item, first]) || !caption(&head[before..], step).is_empty()
}

/// The numbers of the first few lines or brackets, up to the next word.
pub fn groups(data: &[Number]) -> Vec<&[Number]> {
    let more = data[1..].iter().take_while(|next| !next.is_end() && next.gap.words.is_empty());
    data[..=more.count()].chunk_by(|_, next| !next.starts_group()).take(4).collect()
}

/// Whether it starts as a b-file does: two numbers alone on a line, with no comma.
pub fn is_plain_pair(data: &[Number]) -> bool {
    let [_, term, next, ..] = data else { return false };
    !term.gap.has_any(",;\n")
        && term.gap.least_depth == 0
        && (next.is_end() || next.gap.has_any("\n"))
}

pub fn form(data: &[Number]) -> Form {
    let (groups, gap) = (groups(data), |at: usize| &data[at].gap);
    let is_bracketed = gap(0).has_any("(") && gap(1).has_any(")") && !gap(1).has_any("(,;:=\n");
    // A comma at the end of each line stands before a second, empty, column.
    let has_columns = groups.iter().any(|group| group.len() > 1)
        || groups[1..].iter().all(|group| group[0].gap.has_any(",;") && group[0].gap.depth == 0);
    // What stands inside a pair is unlike what stands between pairs, as in "1: 1, 2: 3, 3: 5".
    let alternates = data.len() > 4 && gap(1).is_like(gap(3)) && !gap(1).is_like(gap(2));
    if groups.len() > 1 && is_bracketed && data[0].whole() == Some(1) {
        Form::NumberedTerms // [1] 1 3 5
    } else if groups.len() > 1 && has_columns && counts_up(groups.iter().map(|group| &group[0])) {
        Form::Pairs // (1, 1), (2, 3)
    } else if alternates || is_plain_pair(data) {
        if groups[0].len() == 2 { Form::Pairs } else { Form::RunOnPairs }
    } else {
        Form::Terms
    }
}

pub fn counts_up<'a>(numbers: impl IntoIterator<Item = &'a Number>) -> bool {
    let next = |number: &Number| number.whole()?.checked_add(1);
    numbers.into_iter().is_sorted_by(|a, b| next(a).is_some() && next(a) == b.whole())
}
