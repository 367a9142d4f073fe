//! Chooses a reading by the sequence itself: each is tried, and that with most right terms wins.
//!
//! Right terms after a wrong one count too. So a reading gains nothing by skipping a wrong term.

use anyhow::{Result, bail, ensure};

use super::layout::{Layout, counts_up};
use super::numbers::Number;
use super::reading::{Form, LEAST_LIST, Reading, second_list};

/// How many numbers a reading is tried on.
pub const TRIAL_LEN: usize = 64;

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
        let (mut tried, mut terms) = (reading.clone(), Vec::new());
        let take = |number| tried.take(number).map(|term| terms.extend(term));
        let fault = head[start..].iter().take(TRIAL_LEN).try_for_each(take).err();
        let known = (expected.terms_from)(reading.first_index.unwrap_or(expected.offset));
        let right = terms.iter().zip(known).filter(|&(&term, known)| term == known).count() as u64;
        Self { reading, right, wrong: terms.len() as u64 - right, fault }
    }

    fn is_clean(&self) -> bool {
        self.wrong == 0 && self.fault.is_none()
    }

    /// Refuses a reading that skips what may be a list of its own.
    pub fn check_skipped(&self, head: &[Number]) -> Result<()> {
        let least = (self.right + self.wrong).clamp(2, LEAST_LIST);
        let list = head[..self.reading.start].iter().find(|number| number.run >= least);
        list.map_or(Ok(()), |number| bail!(second_list(number)))
    }
}

pub fn choose(layout: &Layout<'_>, expected: &Expected<'_>) -> Result<Option<Reading>> {
    let head = layout.head;
    let trials = layout.starts().map(|start| best_form(layout, start, expected));
    let (trials, past_bare): (Vec<_>, Vec<_>) = trials
        .filter(|trial| !layout.follows_an_item(trial.reading.start, trial.reading.form))
        .partition(|trial| trial.reading.start <= layout.first_bare);
    let Some(best) = trials.iter().min_by_key(|trial| (!trial.right, trial.wrong)) else {
        return Ok(None);
    };
    let chosen = if best.right >= 2 && best.right >= best.wrong {
        best
    } else {
        by_layout(layout, &trials)?
    };
    let Reading { start, first_index, .. } = chosen.reading;

    if chosen.wrong > 0 || chosen.fault.is_some() {
        refuse_other_tables(&layout.groups(start), expected)?;
        let is_better = |other: &&Trial| {
            let [first, second] = [0, 1].map(|index| &head[other.reading.start + index].gap);
            other.reading.first_index.is_none()
                && other.right > chosen.right.max(2)
                && other.right > other.wrong
                && !first.is_like(second)
        };
        if let Some(other) = past_bare.iter().find(is_better) {
            let [line, later] = [start, other.reading.start].map(|start| head[start].line);
            bail!(
                "line {line}: the list seems to start on line {later}, after other numbers; remove those, or put # before them"
            );
        }
    }
    // Damage this early leaves too little to tell the form by.
    if let Some(fault) =
        chosen.fault.as_ref().filter(|_| first_index.is_some() && chosen.right + chosen.wrong < 2)
    {
        bail!("{fault}");
    }
    if let [index, _, _] = &head[start..]
        && first_index.is_some()
        && chosen.wrong > 0
    {
        let (line, is_list) =
            (index.line, Trial::new(head, start, Form::Terms, expected).is_clean());
        ensure!(
            !is_list,
            "line {line}: this is right as two terms, and wrong as an index and a term; put a comma between terms"
        );
    }
    chosen.check_skipped(head)?;
    if let Some(index) = first_index.filter(|&index| start > 0 && index > expected.offset) {
        check_line_before(&head[..start], index - 1, expected)?;
    }
    Ok(Some(chosen.reading.clone()))
}

/// The form that the layout suggests, unless the values clearly fit the other.
fn best_form(layout: &Layout<'_>, start: usize, expected: &Expected<'_>) -> Trial {
    let trial = |form| Trial::new(layout.head, start, form, expected);
    let (terms, form) = (trial(Form::Terms), layout.form(start));
    let other = trial(if form == Form::Terms { Form::RunOnPairs } else { form });
    let is_terms = if form == Form::Terms {
        let is_from_offset = other.reading.first_index == Some(expected.offset);
        let is_pairs = other.right + other.wrong >= 3 && other.right > other.wrong
            || is_from_offset && other.wrong == 0;
        terms.wrong == 0 && terms.right >= other.right || other.fault.is_some() || !is_pairs
    } else {
        // Two lines of a b-file are too few to outweigh its layout.
        let is_short =
            layout.is_plain_pair(start) && layout.head.len() - start <= 5 && terms.right % 2 == 0;
        terms.right > terms.wrong.max(other.right)
            && (terms.wrong == 0 || !other.is_clean())
            && !is_short
    };
    if is_terms { terms } else { other }
}

/// Where the values tell nothing, a verdict needs numbers that are plainly meant as data.
fn by_layout<'a>(layout: &Layout<'_>, trials: &'a [Trial]) -> Result<&'a Trial> {
    let whole: Vec<&Trial> = trials.iter().filter(|trial| trial.fault.is_none()).collect();
    let last = *whole.last().unwrap_or(&&trials[trials.len() - 1]);
    let [first, second] = [0, 1].map(|index| &layout.head[last.reading.start + index]);
    // A short bracket with more to come may hold the arguments of a call.
    let is_last = last.reading.start == trials[trials.len() - 1].reading.start;
    let is_bracketed = first.gap.has("(") && (is_last || last.right + last.wrong > 2);
    let is_first_in_line = last.reading.start == 0 || first.gap.has("\n");
    let is_punctuated = is_first_in_line && (first.gap.has(":=") || second.gap.has(",="));
    if last.reading.start == layout.first_bare || is_bracketed || is_punctuated && whole.len() <= 1
    {
        return Ok(last);
    }
    if let Some(fault) = trials[0].fault.as_ref() {
        bail!("{fault}");
    }
    let mut lines: Vec<_> =
        trials.iter().map(|trial| layout.head[trial.reading.start].line.to_string()).collect();
    lines.dedup();
    bail!(
        "cannot tell where the terms start: neither terms nor pairs from line {} fit",
        lines.join(" or ")
    )
}

/// A b-file may start anywhere, so its damaged first line could pass for a heading.
fn check_line_before(skipped: &[Number], index: i128, expected: &Expected<'_>) -> Result<()> {
    let last = &skipped[skipped.len() - 1];
    let line = last.line;
    let is_term = last.whole() == (expected.terms_from)(index).first().copied();
    ensure!(!is_term, "line {line}: it ends with term {index}, but does not start with that index");
    let has_index =
        skipped.iter().any(|number| number.line == line && number.whole() == Some(index));
    ensure!(
        !has_index,
        "line {line} may be a heading, or a damaged line for index {index}; put # before a heading"
    );
    Ok(())
}

fn refuse_other_tables(groups: &[&[Number]], expected: &Expected<'_>) -> Result<()> {
    let [first, second, ..] = *groups else { return Ok(()) };
    let line = first[0].line;
    let known = (expected.terms_from)(expected.offset);
    let is_sideways = first.len() > 2
        && counts_up(first)
        && second.iter().zip(known).all(|(number, term)| number.whole() == Some(term));
    ensure!(
        !is_sideways,
        "line {line}: the indices run along the line; give each pair a line of its own"
    );
    let column =
        |index| groups.iter().filter(|group| group.len() == 2).map(move |pair| &pair[index]);
    let is_swapped = column(1).count() == 4 && counts_up(column(1)) && !counts_up(column(0));
    ensure!(!is_swapped, "line {line}: the indices are in the second column; put them first");
    Ok(())
}
