//! A refusal that comes after some items, and what may still be said of those.
//!
//! The last item before a refusal may belong to the refused text, as the 12 of `1 3 5 12 ms` does.
//! So an item on the refused line is judged and counted only if another item follows it.

use anyhow::Error;

use crate::input::reader::Item;
use crate::input::refusal::RefusedLine;

/// As much of an item as a report names. To keep a whole one for every term would slow a right
/// list.
#[derive(Clone, Copy)]
pub struct LastItem {
    pub term: i128,
    line: u64,
}

impl LastItem {
    pub fn of(item: &Item) -> Self {
        Self { term: item.term, line: item.line }
    }
}

pub struct Refused {
    pub error: Error,
    /// The last item that was read, if it is not to be judged.
    pub unjudged: Option<LastItem>,
}

impl Refused {
    /// The reader's refusal of what follows `last`.
    pub fn after(last: LastItem, error: Error) -> Self {
        // A file that cannot be read has no refused line.
        let line = error.downcast_ref().map_or(u64::MAX, |&RefusedLine(line)| line);
        Self { error, unjudged: (last.line == line).then_some(last) }
    }

    /// A refusal of an item itself, which thus follows all those that were judged.
    pub fn of_item(error: Error) -> Self {
        Self { error, unjudged: None }
    }

    /// A line for the report, if an item is not judged.
    pub fn unjudged_note(&self) -> Option<String> {
        let LastItem { term, line } = self.unjudged?;
        Some(format!(
            "the {term} on line {line} is not judged, as it is the last item read on the refused line"
        ))
    }
}
