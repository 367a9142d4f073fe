//! What the layout of a text says, whatever its values: where data could start, and in what form.

use super::numbers::Number;
use super::reading::{Form, Reading, label};
use super::skip::first_bare;

/// The places where something ends and a list could begin.
pub fn starts(head: &[Number]) -> impl Iterator<Item = usize> {
    (0..head.len() - 1).filter(|&start| {
        let [first, second] = [&head[start], &head[start + 1]];
        let follows_word = first.gap.word_lines[1] == first.line;
        let starts_line = start == 0 || first.gap.has("\n");
        let is_break = starts_line || follows_word || !first.gap.is_like(&second.gap);
        let goes_on = start > 0
            && (first.gap.words.is_empty() && first.gap.least_depth > 0
                || first.follows_comma() && head[start - 1].follows_comma());
        // As the 1 of "Table 1" has not.
        let has_company = !second.gap.has("\n")
            || second.gap.has(",")
            || second.gap.least_depth > 0
            || !second.gap.words.is_empty()
            || first.gap.has(":=");
        is_break && !goes_on && (has_company && !second.is_end() || starts_line && !follows_word)
    })
}

/// The last place where the data may start, since only headings may be skipped.
pub fn last_start(head: &[Number]) -> usize {
    // pandas heads its index with an empty cell, and columns that have no names with 0, 1, ...
    match groups(head)[..] {
        [names, row, ..]
            if names[0].whole() == Some(0)
                && counts_up(names)
                && row.len() == names.len() + 1
                && names[0].gap.has(",;")
                && row[0].gap.empty_cell().is_none() =>
        {
            names.len()
        }
        _ => first_bare(head),
    }
}

/// Whether the item before `start` is dressed as the data is, so that it is no heading.
pub fn follows_an_item(head: &[Number], reading: &Reading) -> bool {
    let (start, is_pairs) = (reading.start, reading.first_index.is_some());
    let step = 1 + usize::from(is_pairs);
    let Some(before) = start.checked_sub(step) else { return false };
    let is_pair_before =
        is_pairs && head[start].gap.words.is_empty() && head[before].line == head[start].line;
    is_pair_before && counts_up([&head[before], &head[start]])
        || !label(&head[before..], step).is_empty()
}

/// The numbers of the first few lines or brackets, up to the next word.
pub fn groups(data: &[Number]) -> Vec<&[Number]> {
    let more =
        data[1..].iter().take_while(|number| !number.is_end() && number.gap.words.is_empty());
    data[..=more.count()].chunk_by(|_, next| !next.starts_group()).take(4).collect()
}

/// Whether it starts as a b-file does: two numbers alone on a line, with no comma.
pub fn is_plain_pair(data: &[Number]) -> bool {
    let [_, term, next, ..] = data else { return false };
    !term.gap.has(",;\n") && term.gap.least_depth == 0 && (next.is_end() || next.gap.has("\n"))
}

pub fn form(data: &[Number]) -> Form {
    let (groups, [first, second]) = (groups(data), [&data[0], &data[1]]);
    let is_position = first.whole() == Some(1) && first.gap.has("(") && second.gap.has(")");
    // A comma at the end of each line stands before a second, empty, column.
    let has_columns = groups.iter().any(|group| group.len() > 1)
        || groups[1..].iter().all(|group| group[0].gap.has(",;") && group[0].gap.depth == 0);
    // What stands inside a pair is unlike what stands between pairs.
    let alternates =
        matches!(data, [_, a, b, c, _, ..] if a.gap.is_like(&c.gap) && !a.gap.is_like(&b.gap));
    if is_position && !second.gap.has("(,;:=\n") && second.gap.words.is_empty() && !second.is_end()
    {
        Form::NumberedTerms
    } else if groups.len() > 1 && has_columns && counts_up(groups.iter().map(|group| &group[0])) {
        Form::Pairs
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
