//! Reasons to give no verdict under the chosen reading, since it may not be what the text means.

use anyhow::{Result, bail, ensure};

use super::layout::{self, counts_up, first_line};
use super::numbers::Number;
use super::reading::{Form, PAIR, Reading};
use super::run::{self, is_year};
use super::trial::{Expected, Trial};
use crate::input::mark::Mark::{Close, Comma, LineEnd, Open, Sign, Space};

pub fn check(head: &[Number], chosen: &Trial, expected: &Expected<'_>) -> Result<()> {
    let start = chosen.reading.start;
    let line = head[start].line;
    ensure!(
        chosen.fits() || is_plainly_data(head, start),
        "line {line}: cannot tell where the terms start"
    );
    ensure!(
        !may_be_two_terms(&head[start..], chosen),
        "line {line}: this is right as a pair, not as two terms; write a pair with a space alone"
    );
    // `- 3 5` is right as one pair, but may be a list that lacks its first term.
    let follows_blank = head[start].gap.blank.is_some_and(|blank| blank.line == line);
    ensure!(
        !(follows_blank && chosen.reading.is_pairs() && chosen.count() == 1),
        "line {line}: a symbol stands in the place of a term"
    );
    if !chosen.is_clean() {
        refuse_other_tables(&head[start..], expected)?;
        refuse_other_start(head, chosen, expected)?;
        refuse_doubtful_form(head, chosen, expected)?;
    }
    // A b-file may start anywhere, so its damaged first pair could pass for a heading.
    if let Some(index) = chosen.reading.first_index
        && index > expected.offset
        && start > 0
    {
        refuse_lost_index(head, &chosen.reading, index - 1, expected)?;
        refuse_lost_term(head, &chosen.reading, index - 1)?;
    }
    Ok(())
}

/// Where the values tell nothing, the numbers must plainly be meant as data. Those of `x = [7, 8]`
/// are, and those of `version 7 8` are not.
fn is_plainly_data(head: &[Number], start: usize) -> bool {
    let first = &head[start];
    let follows_line_end = first.gap.has(LineEnd);
    let is_punctuated = first.gap.has(Sign) || head[start + 1].gap.marks.has_any(&[Comma, Sign]);
    let run_len = run::first_len(first_line(&head[start..]));
    let is_bare = start == layout::last_start(head);
    // `A065188 0 2 4` and `g = 0, 2`, but not `Run of 14 3 2026`.
    let follows_name = follows_line_end && (is_punctuated || run_len >= 3);
    // `First 2 terms: 0 2`
    let follows_label = first.gap.leading.has_any(&[Sign, Close]) && run_len >= 2;
    is_bare || first.gap.has(Open) || follows_name || follows_label
}

/// Whether only its values make a pair of what looks like a list, such as `[1, 1]`.
fn may_be_two_terms(data: &[Number], chosen: &Trial) -> bool {
    let is_one_pair = chosen.reading.form == Form::RunOnPairs && chosen.taken == 2;
    let is_tuple_in_list = data[0].opener() == Some('(') && data[0].gap.brackets.just_opened > 1;
    let looks_like_list = data[0].depth() > 0 && !is_tuple_in_list;
    is_one_pair && chosen.is_clean() && looks_like_list && !data[1].gap.has(Sign)
}

/// Refuses a table that is on its side, or has its columns swapped.
fn refuse_other_tables(data: &[Number], expected: &Expected<'_>) -> Result<()> {
    let groups = layout::groups(data);
    let line = data[0].line;
    let [first, second, ..] = groups[..] else { return Ok(()) };
    let known = (expected.terms_from)(expected.offset);
    let has_terms = second.iter().zip(known).all(|(number, term)| number.whole() == Some(term));
    if first.len() > 2 && counts_up(first) && has_terms {
        bail!("line {line}: the indices run along the line; give each pair a line of its own");
    }
    let column = |at| groups.iter().filter(|group| group.len() == 2).map(move |pair| &pair[at]);
    let is_swapped = column(1).count() == 4 && counts_up(column(1)) && !counts_up(column(0));
    ensure!(!is_swapped, "line {line}: the indices are in the second column; put them first");
    Ok(())
}

/// A term is not called wrong if the values speak for a start that the layout ruled out: a later
/// one in `5⏎1 3 5 2`, or an earlier one in `g = 1⏎3⏎5⏎2`.
fn refuse_other_start(head: &[Number], chosen: &Trial, expected: &Expected<'_>) -> Result<()> {
    let has_indices = chosen.reading.is_pairs() && chosen.count() >= 2;
    if chosen.fits() || has_indices {
        return Ok(());
    }
    let start = chosen.reading.start;
    let line = head[start].line;
    let list_at = |at| {
        let trial = Trial::new(head, at, Form::Terms, expected);
        (trial.fits() && trial.starts_right).then_some(trial)
    };

    let stands_apart = |&at: &usize| at > start && !head[at].gap.is_like(&head[at + 1].gap);
    let mut later = layout::starts(head).filter(stands_apart).filter_map(list_at);
    if let Some(other) = later.find(|other| other.right > chosen.right.max(2)) {
        let later = head[other.reading.start].line;
        bail!("line {line}: the list seems to start on line {later}; put # before other numbers");
    }
    let mut earlier = (start.saturating_sub(3)..start).filter_map(list_at);
    if let Some(other) = earlier.find(|other| other.reading.start + other.taken > start) {
        let line = head[other.reading.start].line;
        bail!(
            "line {line}: its number may be a term or part of a heading; write [a, b, ...], or put # before a heading"
        );
    }
    Ok(())
}

/// A term is not called wrong if there is too little to tell pairs from terms.
fn refuse_doubtful_form(head: &[Number], chosen: &Trial, expected: &Expected<'_>) -> Result<()> {
    let start = chosen.reading.start;
    let line = head[start].line;
    // If an error stopped the reading, a wrong term before it is reported only after two pairs or three
    // terms. Two terms are enough if they are bare and a line of text follows, as in `0, 2⏎Done`.
    let next_word = head.get(start + chosen.taken).and_then(|next| next.gap.words.first());
    let stops_at_text = next_word.is_some_and(|word| word.leading.has(LineEnd));
    let is_bare = start == layout::last_start(head);
    let needed = if chosen.reading.is_pairs() || is_bare && stops_at_text { 2 } else { 3 };
    let as_terms = Trial::new(head, start, Form::Terms, expected);
    match &chosen.error {
        Some(error) if chosen.count() < needed => bail!("{error}"),
        None if as_terms.is_clean() && as_terms.count() >= 2 => {
            bail!("line {line}: this is right as two terms, not as a pair; put a comma between")
        }
        _ => Ok(()),
    }
}

/// Refuses `l 1` over `2 3`: a word, and then the term of `index`, which is one less than the
/// data's first index.
fn refuse_lost_index(
    head: &[Number],
    reading: &Reading,
    index: i128,
    expected: &Expected<'_>,
) -> Result<()> {
    let last = &head[reading.start - 1];
    let line = last.line;
    let is_term = last.whole() == (expected.terms_from)(index).first().copied();
    let follows_one_word = last.word_before().is_some_and(|word| word.leading.has(LineEnd));
    let ends_line = head[reading.start].gap.words.iter().all(|word| word.line > line);
    let is_pair = follows_one_word && last.gap.leading.is_like(reading.separator) && ends_line;
    ensure!(!(is_term && is_pair), "line {line}: it has term {index}, but {PAIR}");
    Ok(())
}

/// Refuses `1 x` over `2 3`: `index`, which is one less than the data's first index, and then what
/// may be its term.
fn refuse_lost_term(head: &[Number], reading: &Reading, index: i128) -> Result<()> {
    let first = &head[reading.start];
    let last = &head[reading.start - 1];
    let line = last.line;
    let is_beside_data = first.line == line || first.gap.brackets.least_depth > 0;
    let starts_pair = |at: usize| {
        let number = &head[at];
        // `1 failed to run`
        if number.starts_line() {
            return true;
        }
        let gap_after = &head[at + 1].gap;
        // How many words and numbers follow the index on its line.
        let later_words = gap_after.words.iter().filter(|word| word.line == line).count();
        let later_numbers = reading.start - 1 - at;
        let is_spaced_as_pair = gap_after.trailing.is_like(reading.separator);
        let is_in_sentence = number.follows_word() && number.gap.leading == Space.into();
        match (later_words, later_numbers) {
            // `g: 1, 7` and `g 1 7`, but not `October 1, 2026`.
            (0, 1) => number.follows_sign() || is_spaced_as_pair && !is_year(last.whole()),
            // `g = {1: None, 2: 3}`, but not `Table 1 results`.
            (1, 0) => is_spaced_as_pair && !is_in_sentence,
            // `1: not found, 2: 3`, on one line or in one bracket.
            _ => is_spaced_as_pair && is_beside_data,
        }
    };
    let on_line = (0..reading.start).rev().take_while(|&at| head[at].line == line);
    ensure!(
        !on_line.filter(|&at| head[at].whole() == Some(index)).any(starts_pair),
        "line {line} may be index {index}, damaged; put # before a heading"
    );
    Ok(())
}
