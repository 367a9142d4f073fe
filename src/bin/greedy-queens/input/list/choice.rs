//! Chooses a reading by the sequence itself: each is tried, and that with most right terms wins.
//!
//! Right terms after a wrong one count too. So a reading gains nothing by skipping a wrong term.

use anyhow::{Context, Error, Result, bail, ensure};

use super::layout::{self, counts_up};
use super::numbers::{Number, TRIAL_LEN};
use super::reading::{Form, PAIR, Reading, Role};
use super::skip::{check_no_list, check_rest};

/// What the text should hold.
pub struct Expected<'a> {
    pub offset: i128,
    /// Up to `TRIAL_LEN` terms from an index, or none if that is out of range.
    pub terms_from: &'a dyn Fn(i128) -> Vec<i128>,
}

pub struct Trial {
    pub reading: Reading,
    /// How many terms it read, and how many of those are right.
    count: u64,
    right: u64,
    /// Why it could not go on.
    fault: Option<String>,
}

impl Trial {
    pub fn new(head: &[Number], start: usize, form: Form, expected: &Expected<'_>) -> Self {
        let reading = Reading::new(head, start, form);
        let first = reading.first_index.unwrap_or(expected.offset);
        let (mut tried, mut known) = (reading.clone(), (expected.terms_from)(first).into_iter());
        let (mut right, mut fault) = (0, None);
        for (at, number) in head.iter().enumerate().skip(start).take(TRIAL_LEN) {
            match tried.take(number) {
                Ok(Role::Term(term)) => right += u64::from(known.next() == Some(term)),
                Ok(Role::Index) => {}
                end => {
                    fault = end.and_then(|_| check_rest(&head[at..], tried.count)).err();
                    break;
                }
            }
        }
        Self { reading, count: tried.count, right, fault }
    }

    fn fits(&self) -> bool {
        self.right >= 2 && 2 * self.right >= self.count
    }

    fn is_clean(&self) -> bool {
        self.right == self.count && self.fault.is_none()
    }
}

/// Of the trials that fit, the one with most right terms; then a clean one; then the earliest.
/// If none fits, the last that has no fault, or else the last.
pub fn best(head: &[Number], trial: impl Fn(usize) -> Trial) -> Result<Trial> {
    let last_start = layout::last_start(head);
    let starts = layout::starts(head).take_while(|&start| start <= last_start);
    let trials = starts.map(trial).filter(|trial| !layout::follows_an_item(head, &trial.reading));
    let rank = |trial: &Trial| match trial.fits() {
        true => (trial.right, trial.is_clean(), head.len() - trial.reading.start),
        false => (0, trial.fault.is_none(), trial.reading.start),
    };
    let best = trials.max_by_key(rank).with_context(|| match head[head.len() - 1].line_count {
        0 => "it is empty, or all # comments: there are no terms".into(),
        lines => format!("it has no terms, only {lines} line(s) of other words"),
    })?;
    check_no_list(&head[..best.reading.start], best.count.max(2)).map_err(Error::msg)?;
    Ok(best)
}

/// The best reading, unless a verdict under it might be about something else than the terms.
pub fn choose(head: &[Number], expected: &Expected<'_>) -> Result<Reading> {
    let chosen = best(head, |start| best_form(head, start, expected))?;
    let Reading { start, first_index, .. } = chosen.reading;
    // Where the values tell nothing, the numbers must plainly be meant as data: "x = [7, 8]" is,
    // and "version 7 8" is not.
    let (Number { gap, line, .. }, next) = (&head[start], &head[start + 1]);
    let is_punctuated =
        gap.has_any("(") || gap.has_any("\n") && (gap.has_any(":=") || next.gap.has_any(",="));
    let is_plain = is_punctuated || start == layout::last_start(head);
    ensure!(chosen.fits() || is_plain, "line {line}: cannot tell where the terms start");
    if !chosen.is_clean() {
        refuse_other_tables(&head[start..], expected)?;
        refuse_other_lists(head, &chosen, expected)?;
        refuse_doubtful_form(head, &chosen, expected)?;
    }
    if let Some(index) = first_index.filter(|&index| start > 0 && index > expected.offset) {
        check_line_before(&head[..start], index - 1, expected)?;
    }
    Ok(chosen.reading)
}

/// The form that the layout suggests, unless the values clearly fit the other.
fn best_form(head: &[Number], start: usize, expected: &Expected<'_>) -> Trial {
    let form = layout::form(&head[start..]);
    let other_form = if form == Form::Terms { Form::RunOnPairs } else { Form::Terms };
    let [suggested, other] = [form, other_form].map(|form| Trial::new(head, start, form, expected));
    let is_enough = match other.reading.first_index {
        // "1, 1, 2, 3" may be pairs, since they start at the first index. "3, 5, 4, 2" is not enough.
        Some(index) => other.count >= 3 || index == expected.offset && other.is_clean(),
        // Two lines of a b-file are too few to outweigh its layout.
        None => other.right > 4 || !layout::is_plain_pair(&head[start..]),
    };
    let is_better = other.right >= suggested.right
        && (other.is_clean(), other.right) > (suggested.is_clean(), suggested.right);
    if is_enough && is_better && 2 * other.right > other.count { other } else { suggested }
}

/// A term is not called wrong if the text holds a better list, that the layout ruled out.
fn refuse_other_lists(head: &[Number], chosen: &Trial, expected: &Expected<'_>) -> Result<()> {
    let start = chosen.reading.start;
    let (line, as_terms) = (head[start].line, |at| Trial::new(head, at, Form::Terms, expected));
    let stands_apart = |&at: &usize| at > start && !head[at].gap.is_like(&head[at + 1].gap);
    let mut others = layout::starts(head).filter(stands_apart).map(as_terms);
    if let Some(other) = others.find(|other| other.fits() && other.right > chosen.right.max(2)) {
        let later = head[other.reading.start].line;
        bail!("line {line}: the list seems to start on line {later}; put # before other numbers");
    }
    Ok(())
}

/// Nor if there is too little to tell pairs from terms.
fn refuse_doubtful_form(head: &[Number], chosen: &Trial, expected: &Expected<'_>) -> Result<()> {
    let Reading { start, first_index, .. } = chosen.reading;
    let line = head[start].line;
    match &chosen.fault {
        Some(fault) if chosen.count < 2 + u64::from(first_index.is_none()) => bail!("{fault}"),
        None if Trial::new(head, start, Form::Terms, expected).is_clean() => {
            bail!("line {line}: this is right as two terms, not as a pair; put a comma between")
        }
        _ => Ok(()),
    }
}

/// A b-file may start anywhere, so its damaged first line could pass for a heading.
fn check_line_before(skipped: &[Number], index: i128, expected: &Expected<'_>) -> Result<()> {
    let last @ Number { line, .. } = &skipped[skipped.len() - 1];
    let is_term = last.whole() == (expected.terms_from)(index).first().copied();
    ensure!(!is_term, "line {line}: it has term {index}, but {PAIR}");
    let has_index = skipped.iter().any(|other| other.line == *line && other.whole() == Some(index));
    // As in "Terms after 1000".
    let is_prose = last.whole() == Some(index) && last.follows_word();
    ensure!(
        !has_index || is_prose,
        "line {line} may be index {index}, damaged; put # before a heading"
    );
    Ok(())
}

/// Refuses a table that is on its side, or has its columns swapped.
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
