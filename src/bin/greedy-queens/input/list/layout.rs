//! What the layout of a text says, whatever its values: where data could start, and in what form.

use super::numbers::Number;
use super::reading::{Form, is_between_groups};

/// The first numbers of the text, and what follows from their places.
pub struct Layout<'a> {
    pub head: &'a [Number],
    /// Those before this one all have a word on their line. A reading may skip no others.
    pub first_bare: usize,
}

impl<'a> Layout<'a> {
    pub fn of(head: &'a [Number]) -> Self {
        let worded: Vec<u64> = head.iter().flat_map(|number| number.words.lines).collect();
        let is_bare = |number: &Number| number.value.is_none() || !worded.contains(&number.line);
        let first_bare = head.iter().position(is_bare).unwrap_or(head.len());
        Self { head, first_bare: first_bare.max(pandas_heading_len(head)) }
    }

    /// The places where something ends and a list could begin.
    pub fn starts(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.head.len() - 1).filter(|&start| {
            let [first, second] = [&self.head[start], &self.head[start + 1]];
            let has_words = first.words.lines[1] == first.line;
            let starts_line = start == 0 || first.gap.has("\n");
            let is_break = starts_line || has_words || !first.gap.is_like(&second.gap);
            let goes_on = start > 0 && first.words.text.is_empty() && first.gap.least_depth > 0
                || first.run > 2;
            // As the 1 of "Table 1" is not.
            let has_company = second.value.is_some()
                && (second.line == first.line
                    || first.gap.has(":=")
                    || second.gap.has(",")
                    || second.gap.least_depth > 0
                    || !second.words.text.is_empty());
            is_break && !goes_on && (has_company || starts_line && !has_words)
        })
    }

    /// Whether the item before `start` is dressed as the data is, so that it is no heading.
    pub fn follows_an_item(&self, start: usize, form: Form) -> bool {
        let step = if matches!(form, Form::Pairs | Form::RunOnPairs) { 2 } else { 1 };
        let Some([before, first]) =
            start.checked_sub(step).map(|i| [&self.head[i], &self.head[start]])
        else {
            return false;
        };
        match first.words.text.as_str() {
            "" => step == 2 && before.line == first.line && counts_up([before, first]),
            label => {
                let next = self.head.get(start + step).filter(|next| next.value.is_some());
                before.words.text.ends_with(label)
                    && next.is_none_or(|next| next.words.text == label)
            }
        }
    }

    /// The numbers of the first few lines or brackets from `start`, up to the next word.
    pub fn groups(&self, start: usize) -> Vec<&'a [Number]> {
        let is_data = |number: &&Number| number.value.is_some() && number.words.text.is_empty();
        let data =
            &self.head[start..=start + self.head[start + 1..].iter().take_while(is_data).count()];
        data.chunk_by(|_, next| !is_between_groups(next)).take(4).collect()
    }

    /// Whether it starts as a b-file does: two numbers alone on a line, with no comma.
    pub fn is_plain_pair(&self, start: usize) -> bool {
        matches!(&self.head[start + 1..], [term, next, ..] if term.value.is_some()
            && !term.gap.has(",;\n") && term.gap.least_depth == 0
            && (next.value.is_none() || next.gap.has("\n")))
    }

    pub fn form(&self, start: usize) -> Form {
        let (data, groups) = (&self.head[start..self.head.len() - 1], self.groups(start));
        // A comma at the end of each line stands before a second, empty, column.
        let has_columns = groups.iter().any(|group| group.len() > 1)
            || groups[1..].iter().all(|group| group[0].gap.has(",;") && group[0].gap.depth == 0);
        let is_numbered =
            groups.len() > 1 && has_columns && counts_up(groups.iter().map(|group| &group[0]));
        // What stands inside a pair is unlike what stands between pairs.
        let is_like =
            |a: &Number, b: &Number| a.gap.is_like(&b.gap) && a.words.text == b.words.text;
        let alternates = matches!(data, [_, a, b, c, ..] if is_like(a, c) && !is_like(a, b));
        match data {
            [first, second, ..]
                if first.whole() == Some(1)
                    && first.gap.has("(")
                    && second.gap.has(")")
                    && !second.gap.has("(,;:=\n")
                    && second.words.text.is_empty() =>
            {
                Form::NumberedTerms
            }
            _ if is_numbered => Form::Pairs,
            _ if !alternates && !self.is_plain_pair(start) => Form::Terms,
            _ if groups[0].len() == 2 => Form::Pairs,
            _ => Form::RunOnPairs,
        }
    }
}

pub fn counts_up<'a>(numbers: impl IntoIterator<Item = &'a Number>) -> bool {
    let next = |number: &Number| number.whole()?.checked_add(1);
    numbers
        .into_iter()
        .is_sorted_by(|first, second| next(first).is_some() && next(first) == second.whole())
}

/// pandas heads its index with an empty cell, and columns that have no names with 0, 1, ...
fn pandas_heading_len(head: &[Number]) -> usize {
    let mut lines = head[..head.len() - 1].chunk_by(|first, second| first.line == second.line);
    let (Some(line), Some(next)) = (lines.next(), lines.next()) else { return 0 };
    let is_heading = line[0].whole() == Some(0) && counts_up(line) && next.len() == line.len() + 1;
    if is_heading && line[0].gap.has(",;") && next[0].gap.empty_cells == 0 { line.len() } else { 0 }
}
