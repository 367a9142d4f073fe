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
#[derive(Default)]
pub struct Expected {
    pub offset: i128,
    pub first_terms: Vec<i128>,
}

/// Whether two neighbouring numbers are in one line, and in one bracket if any.
pub fn are_grouped(first: &Number, second: &Number) -> bool {
    first.line == second.line && !second.gap.closes && !second.gap.opens
}

pub fn form_of(numbers: &[Number], expected: &Expected) -> Result<Form> {
    let groups: Vec<&[Number]> = numbers.chunk_by(are_grouped).collect();
    let values = |numbers: &[Number]| -> Vec<i128> { numbers.iter().map(|n| n.value).collect() };
    let starts_right = |numbers: &[Number]| expected.first_terms.starts_with(&values(numbers));
    let counts_up = |values: &[i128]| values.windows(2).all(|v| v[0].checked_add(1) == Some(v[1]));
    let is_numbered = |groups: &[&[Number]]| {
        let firsts: Vec<i128> = groups.iter().map(|group| group[0].value).collect();
        groups.len() > 1
            && counts_up(&firsts)
            && groups.iter().all(|group| group.len() == groups[0].len())
    };

    let early = &groups[..groups.len().min(4)];
    let seconds: Vec<i128> =
        early.iter().filter(|group| group.len() == 2).map(|pair| pair[1].value).collect();
    let is_swapped =
        seconds.len() == 4 && counts_up(&seconds) && !is_numbered(early) && !starts_right(numbers);
    ensure!(
        !is_swapped,
        "line {}: the indices are in the second column; put them first",
        numbers[0].line
    );

    // A line of just an index, white space and a term can be nothing but a b-file's.
    if let [[index, term], rest @ ..] = &groups[..] {
        let is_alone =
            !index.gap.is_punctuated && rest.first().is_none_or(|next| next[0].line > index.line);
        let has_next_index = rest.first().is_some_and(|next| {
            !next[0].gap.is_punctuated && counts_up(&[index.value, next[0].value])
        });
        if is_alone && (!term.gap.is_punctuated || has_next_index) {
            return Ok(Form::Pairs);
        }
    }
    if starts_right(numbers) {
        return Ok(Form::List);
    }

    let is_pairs = match early {
        [[label], [term, ..], ..] if is_label(label, term) && label.value == 1 => {
            return Ok(Form::LabelledList);
        }
        [[index, term]] => index.value == expected.offset && starts_right(&[*term]),
        [line] => {
            let indices: Vec<i128> = line.iter().step_by(2).map(|index| index.value).collect();
            // A list can count like that by chance, as 1, 4, 2, 5, 3, 10 does.
            let is_plausible = line.len() >= 6
                && !expected.first_terms.is_empty()
                && (indices[0] != expected.offset || starts_right(&line[1..2]));
            return Ok(if is_plausible && counts_up(&indices) {
                Form::RunOnPairs
            } else {
                Form::List
            });
        }
        [indices @ [_, _, _, ..], terms, ..] => {
            let is_sideways = counts_up(&values(indices)) && starts_right(terms);
            ensure!(
                !is_sideways,
                "line {}: the indices run along the line; give each pair a line of its own",
                indices[0].line
            );
            is_numbered(early) && !starts_right(indices)
                || is_numbered(&early[1..]) && early[1].len() == 2
        }
        // Either of the first two lines may be damaged.
        [first, second, ..] => {
            let has_next_index = second.len() == 2 && second[0].value == expected.offset + 1;
            let is_in_twos =
                !expected.first_terms.is_empty() && early.iter().all(|group| group.len() == 2);
            early.windows(2).any(|two| two[0].len() == 2 && is_numbered(two))
                || first[0].value == expected.offset && has_next_index
                || is_in_twos && !starts_right(first)
        }
        [] => false,
    };
    Ok(if is_pairs { Form::Pairs } else { Form::List })
}

/// Whether a line starts like `[11] 8`.
pub fn is_label(label: &Number, term: &Number) -> bool {
    label.gap.opens
        && term.line == label.line
        && term.gap.closes
        && !term.gap.opens
        && term.gap.separators == 0
}
