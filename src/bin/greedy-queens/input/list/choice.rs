//! Chooses a reading by the sequence itself: each is tried, and that with most right terms wins.
//!
//! Right terms after a wrong one count too. So a reading gains nothing by skipping a wrong term.

use anyhow::{Error, Result, bail, ensure};

use super::layout::{self, counts_up};
use super::numbers::{Number, TRIAL_LEN};
use super::reading::{Form, Reading, Role};
use super::skip::{check_no_list, check_rest};

/// What the text should hold.
pub struct Expected<'a> {
    pub offset: i128,
    /// Up to `TRIAL_LEN` terms from an index, or none if that is out of range.
    pub terms_from: &'a dyn Fn(i128) -> Vec<i128>,
}

pub struct Trial {
    pub reading: Reading,
    right: u64,
    wrong: u64,
    /// Why it could not go on.
    pub fault: Option<String>,
}

impl Trial {
    pub fn new(head: &[Number], start: usize, form: Form, expected: &Expected<'_>) -> Self {
        let reading = Reading::new(head, start, form);
        let (mut tried, mut right, mut fault) = (reading.clone(), 0, None);
        let mut known =
            (expected.terms_from)(reading.first_index.unwrap_or(expected.offset)).into_iter();
        for (at, number) in head.iter().enumerate().skip(start).take(TRIAL_LEN) {
            match tried.take(number) {
                Ok(Role::Term(term)) => right += u64::from(known.next() == Some(term)),
                Ok(Role::Index | Role::End) => {}
                end => {
                    fault = end.and_then(|_| check_rest(&head[at..], tried.count)).err();
                    break;
                }
            }
        }
        Self { reading, right, wrong: tried.count - right, fault }
    }

    fn fits(&self) -> bool {
        self.right >= self.wrong.max(2)
    }

    fn is_clean(&self) -> bool {
        self.wrong == 0 && self.fault.is_none()
    }
}

/// The trial with most right terms. If none fits, the last that reads to the end.
pub fn best(head: &[Number], trial: impl Fn(usize) -> Trial) -> Result<Option<Trial>> {
    let last_start = layout::last_start(head);
    let starts = layout::starts(head).take_while(|&start| start <= last_start);
    let trials = starts.map(trial).filter(|trial| !layout::follows_an_item(head, &trial.reading));
    let best = trials.max_by_key(|trial| match trial.fits() {
        true => (trial.right, trial.is_clean(), !trial.reading.start),
        false => (0, trial.fault.is_none(), trial.reading.start),
    });
    let Some(best) = best else { return Ok(None) };
    check_no_list(&head[..best.reading.start], (best.right + best.wrong).max(2))
        .map_err(Error::msg)?;
    Ok(Some(best))
}

pub fn choose(head: &[Number], expected: &Expected<'_>) -> Result<Option<Reading>> {
    let Some(chosen) = best(head, |start| best_form(head, start, expected))? else {
        return Ok(None);
    };
    let (skipped, data) = head.split_at(chosen.reading.start);
    // Where the values tell nothing, a verdict needs numbers that are plainly meant as data.
    let is_first_in_line = skipped.is_empty() || data[0].gap.has("\n");
    let is_punctuated = is_first_in_line && (data[0].gap.has(":=") || data[1].gap.has(",="));
    let is_plain =
        skipped.len() == layout::last_start(head) || data[0].gap.has("(") || is_punctuated;
    ensure!(chosen.fits() || is_plain, "line {}: cannot tell where the terms start", data[0].line);
    if !chosen.is_clean() {
        refuse_other_tables(data, expected)?;
        refuse_other_readings(head, &chosen, expected)?;
    }
    if let Some(index) = chosen.reading.first_index.filter(|&index| index > expected.offset) {
        check_line_before(skipped, index - 1, expected)?;
    }
    Ok(Some(chosen.reading))
}

/// The form that the layout suggests, unless the values clearly fit the other.
fn best_form(head: &[Number], start: usize, expected: &Expected<'_>) -> Trial {
    let form = layout::form(&head[start..]);
    let other_form = if form == Form::Terms { Form::RunOnPairs } else { Form::Terms };
    let [suggested, other] = [form, other_form].map(|form| Trial::new(head, start, form, expected));
    let is_enough = match other.reading.first_index {
        Some(index) => {
            other.right + other.wrong >= 3 || index == expected.offset && other.is_clean()
        }
        // Two lines of a b-file are too few to outweigh its layout.
        None => other.right > 4 || !layout::is_plain_pair(&head[start..]),
    };
    let is_better = other.right >= suggested.right
        && (other.is_clean(), other.right) > (suggested.is_clean(), suggested.right);
    if is_enough && is_better && other.right > other.wrong { other } else { suggested }
}

/// A term is not called wrong if the text may have been meant in another way.
fn refuse_other_readings(head: &[Number], chosen: &Trial, expected: &Expected<'_>) -> Result<()> {
    let Reading { start, first_index, .. } = chosen.reading;
    let (line, as_terms) =
        (head[start].line, |start| Trial::new(head, start, Form::Terms, expected));
    let stands_apart =
        |&later: &usize| later > start && !head[later].gap.is_like(&head[later + 1].gap);
    let mut others = layout::starts(head).filter(stands_apart).map(as_terms);
    if let Some(other) = others.find(|other| other.fits() && other.right > chosen.right.max(2)) {
        let later = head[other.reading.start].line;
        bail!("line {line}: the list seems to start on line {later}; put # before other numbers");
    }
    match &chosen.fault {
        // Damage this early leaves too little to tell the form by.
        Some(fault) if first_index.is_some() && chosen.right + chosen.wrong < 2 => bail!("{fault}"),
        None if as_terms(start).is_clean() => bail!(
            "line {line}: this is right as two terms a line, and wrong as pairs; put commas between terms"
        ),
        _ => Ok(()),
    }
}

/// A b-file may start anywhere, so its damaged first line could pass for a heading.
fn check_line_before(skipped: &[Number], index: i128, expected: &Expected<'_>) -> Result<()> {
    let Some(last @ Number { line, .. }) = skipped.last() else { return Ok(()) };
    let is_term = last.whole() == (expected.terms_from)(index).first().copied();
    ensure!(!is_term, "line {line}: it ends with term {index}, but does not start with that index");
    let has_index = skipped.iter().any(|other| other.line == *line && other.whole() == Some(index));
    ensure!(
        !has_index,
        "line {line} may be a damaged line for index {index}; put # before a heading"
    );
    Ok(())
}

fn refuse_other_tables(data: &[Number], expected: &Expected<'_>) -> Result<()> {
    let (groups, line) = (layout::groups(data), data[0].line);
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
