//! Tells from its first numbers whether a file is a list of terms, or pairs of an index and a term.

use anyhow::{Result, ensure};

use super::tokens::Number;

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    List,
    /// A list as R prints it, with the position of each line's first term in brackets.
    LabelledList,
    /// Each pair has a line or a bracket to itself.
    Pairs,
    /// The pairs follow each other on one line.
    RunOnPairs,
}

/// What the file should hold, where that is known.
pub struct Expected {
    pub offset: i128,
    pub first_terms: Vec<i128>,
}

impl Expected {
    fn starts_with(&self, numbers: &[Number]) -> bool {
        self.first_terms.iter().take(numbers.len()).eq(numbers.iter().map(|number| &number.value))
    }
}

/// Whether two neighbouring numbers are in one line, and in one bracket if any.
pub fn are_grouped(first: &Number, second: &Number) -> bool {
    first.line == second.line && !second.gap.closes && !second.gap.opens
}

pub fn form_of(numbers: &[Number], expected: &Expected) -> Result<Form> {
    let groups: Vec<Group<'_>> = numbers.chunk_by(are_grouped).take(4).collect();
    if expected.starts_with(numbers) {
        return Ok(if starts_b_file(&groups) { Form::Pairs } else { Form::List });
    }
    refuse_other_tables(&groups, expected)?;
    Ok(match groups[..] {
        _ if starts_b_file(&groups) => Form::Pairs,
        [[label], [term, ..], ..] if label.value == 1 && is_label(label, term) => {
            Form::LabelledList
        }
        [line] if is_run_on(line, expected) => Form::RunOnPairs,
        _ if are_damaged_pairs(&groups, expected) => Form::Pairs,
        _ => Form::List,
    })
}

/// The numbers of one line or bracket.
type Group<'a> = &'a [Number];

fn counts_up<'a>(numbers: impl IntoIterator<Item = &'a Number>) -> bool {
    numbers
        .into_iter()
        .is_sorted_by(|first, second| first.value.checked_add(1) == Some(second.value))
}

/// Whether groups of one length start with consecutive numbers.
fn is_numbered(groups: &[Group<'_>]) -> bool {
    groups.len() > 1
        && groups.iter().all(|group| group.len() == groups[0].len())
        && counts_up(groups.iter().map(|group| &group[0]))
}

/// A first line of just two numbers, with either no punctuation or the next index after it.
fn starts_b_file(groups: &[Group<'_>]) -> bool {
    let [[index, term], later @ ..] = groups else { return false };
    let next = later.first().map(|group| &group[0]);
    let has_next_index =
        next.is_some_and(|next| !next.gap.is_punctuated && counts_up([index, next]));
    !index.gap.is_punctuated
        && next.is_none_or(|next| next.line > index.line)
        && (!term.gap.is_punctuated || has_next_index)
}

/// Whether a line starts like `[11] 8`.
fn is_label(label: &Number, term: &Number) -> bool {
    label.gap.opens
        && term.line == label.line
        && term.gap.closes
        && !term.gap.opens
        && term.gap.separators == 0
}

/// Whether every other number is an index. A list can count like that by chance, as
/// 1, 4, 2, 5, 3, 10 does, so pairs from the first index must start with the first term.
fn is_run_on(line: Group<'_>, expected: &Expected) -> bool {
    let [index, term, ..] = line else { return false };
    let is_plausible = match index.value == expected.offset {
        true => expected.starts_with(&[*term]),
        false => line.len() >= 6 && !expected.first_terms.is_empty(),
    };
    is_plausible && (line.len() == 2 || line.len() >= 6) && counts_up(line.iter().step_by(2))
}

/// Whether groups that do not start as the list should are pairs, if any one line may be damaged.
fn are_damaged_pairs(groups: &[Group<'_>], expected: &Expected) -> bool {
    let [first, second, ..] = *groups else { return false };
    let has_numbered_pairs = groups.windows(2).any(|two| two[0].len() == 2 && is_numbered(two));
    let has_first_indices = first[0].value == expected.offset
        && second.len() == 2
        && counts_up([&first[0], &second[0]]);
    let is_table = is_numbered(groups)
        || !expected.first_terms.is_empty() && groups.iter().all(|group| group.len() == 2);
    has_numbered_pairs
        || has_first_indices
        || is_table && first.len() > 1 && !expected.starts_with(first)
}

fn refuse_other_tables(groups: &[Group<'_>], expected: &Expected) -> Result<()> {
    let [first, second, ..] = *groups else { return Ok(()) };
    let line = first[0].line;
    let is_sideways = first.len() > 2 && counts_up(first) && expected.starts_with(second);
    ensure!(
        !is_sideways,
        "line {line}: the indices run along the line; give each pair a line of its own"
    );
    let is_swapped = groups.len() == 4
        && groups.iter().all(|group| group.len() == 2)
        && counts_up(groups.iter().map(|pair| &pair[1]))
        && !is_numbered(groups);
    ensure!(!is_swapped, "line {line}: the indices are in the second column; put them first");
    Ok(())
}
