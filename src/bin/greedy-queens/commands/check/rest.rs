//! Reads on after a wrong term, to count the wrong ones and to try the guesses.

use std::ops::ControlFlow::{self, Break, Continue};

use super::fault::Fault;
use super::hints::Hints;
use super::refused::{LastItem, Refused};
use super::withhold;
use crate::commands::subject::{Subject, TermStream};
use crate::input::reader::{Item, Reader};
use crate::input::source::PastAllowance;

/// There are limits so that an endless pipe still ends.
const MAX_TERMS_AFTER_FAULT: u64 = 1_000_000;
const MAX_BYTES_AFTER_FAULT: u64 = 50_000_000;

/// What is known of a text that has a term that differs.
pub struct Rest<'a> {
    /// How many terms of the whole text were judged, and how many of those are wrong. That is none
    /// if the term that differs was not judged.
    pub judged: u64,
    pub wrong: u64,
    pub hints: Hints<'a>,
    pub last_item: Item,
    pub end: End,
}

/// What ended the reading.
pub enum End {
    OfText,
    Limit,
    Refusal(Refused),
}

impl<'a> Rest<'a> {
    /// `values` has the right terms of the items after the fault's.
    pub fn read(fault: &'a Fault<'a>, mut values: TermStream, reader: &mut Reader) -> Self {
        reader.allow_only(MAX_BYTES_AFTER_FAULT);
        let mut hints = Hints::new(fault);
        let mut judged = fault.count;
        let mut wrong = 0;
        let mut current = Term { item: fault.item, expected: fault.expected };
        loop {
            // An item is judged only once it is known what follows it.
            let mut next = read_next(&current.item, fault.subject, &mut values, reader);
            if next.is_continue() && judged - fault.count == MAX_TERMS_AFTER_FAULT {
                next = Break(End::Limit);
            }
            let is_unjudged =
                matches!(&next, Break(End::Refusal(refused)) if refused.unjudged.is_some());
            if !is_unjudged {
                let is_wrong = current.expected != Some(current.item.term);
                // The hints have had the first wrong item already.
                if judged > fault.count {
                    hints.take(&current.item, is_wrong);
                }
                judged += 1;
                wrong += u64::from(is_wrong);
            }
            match next {
                Continue(term) => current = term,
                Break(end) => return Self { judged, wrong, hints, last_item: current.item, end },
            }
        }
    }

    /// Such as "2 of the 1000 terms are wrong". A single term needs no count.
    pub fn tally(&self) -> Option<String> {
        let Self { judged, wrong, .. } = *self;
        let terms = match self.end {
            End::OfText => "terms",
            End::Limit => "terms that were read",
            End::Refusal(_) => "terms that were judged",
        };
        let verb = if wrong == 1 { "is" } else { "are" };
        (judged > 1).then(|| format!("{wrong} of the {judged} {terms} {verb} wrong"))
    }
}

/// An item, and what its term should be.
struct Term {
    item: Item,
    expected: Option<i128>,
}

/// What follows the item `last`.
fn read_next(
    last: &Item,
    subject: &Subject,
    values: &mut TermStream,
    reader: &mut Reader,
) -> ControlFlow<End, Term> {
    let item = match reader.next_item() {
        Ok(Some(item)) => item,
        Ok(None) => return Break(End::OfText),
        Err(error) if error.is::<PastAllowance>() => return Break(End::Limit),
        Err(error) => return Break(End::Refusal(Refused::after(LastItem::of(last), error))),
    };
    let refuse = |error| Break(End::Refusal(Refused::of_item(error)));
    let Some(expected) = values.next() else {
        return refuse(withhold::past_the_limit(&item, subject));
    };
    // Such a term would be counted as wrong, and `1,001` as two.
    match withhold::if_damaged_by_spreadsheet(&item, expected, reader.line()) {
        Ok(()) => Continue(Term { item, expected: Some(expected) }),
        Err(error) => refuse(error),
    }
}
