//! Guesses at what a wrong list was meant to be, such as the zero-based sequence, and their words.

use greedy_queens::oeis::Sequence;

use super::fault::Fault;
use crate::commands::subject::{Subject, TermStream};

const KEEP_THE_INDICES: &str = "`list --format bfile` keeps the indices";

#[derive(Clone, Copy, PartialEq)]
pub enum Guess {
    IndicesTooSmall,
    IndicesTooLarge,
    /// This term was left out, where the first wrong one stands.
    MissingTerm(i128),
    /// The first wrong item does not belong, as the `0` that pandas writes over a column does not.
    ExtraItem,
    /// A list with no indices starts at this row. No other row has its first term.
    StartsAt(u64),
    Entry(Sequence),
    TermsTooSmall,
    TermsTooLarge,
}

impl Guess {
    /// Those that are worth trying, the likelier ones first. A new guess must be added here.
    pub fn all(fault: &Fault<'_>) -> Vec<Self> {
        let mut guesses = Vec::new();
        if fault.has_indices() {
            guesses.extend([Self::IndicesTooSmall, Self::IndicesTooLarge]);
        }
        guesses.extend(fault.expected.map(Self::MissingTerm));
        guesses.push(Self::ExtraItem);
        guesses.extend(row_of_first_term(fault).map(Self::StartsAt));
        if !fault.subject.has_opening() {
            let others = Sequence::ALL.iter().filter(|&&entry| entry != fault.subject.entry);
            guesses.extend(others.map(|&entry| Self::Entry(entry)));
        }
        guesses.extend([Self::TermsTooSmall, Self::TermsTooLarge]);
        guesses
    }

    /// Whether it leaves the terms before the first wrong one as they are.
    pub fn starts_at_fault(self) -> bool {
        matches!(self, Self::MissingTerm(_) | Self::ExtraItem)
    }

    /// What it adds to each of its [`terms`](Self::terms).
    pub fn shift(self) -> i128 {
        match self {
            Self::TermsTooSmall => -1,
            Self::TermsTooLarge => 1,
            Self::IndicesTooSmall
            | Self::IndicesTooLarge
            | Self::MissingTerm(_)
            | Self::ExtraItem
            | Self::StartsAt(_)
            | Self::Entry(_) => 0,
        }
    }

    /// The terms that the text would have from where the guess starts, before any shift. An extra
    /// item is not among them.
    pub fn terms(self, fault: &Fault<'_>) -> Option<TermStream> {
        let Fault { subject, first, .. } = *fault;
        let terms = match self {
            Self::IndicesTooSmall => subject.values_from(first + 1),
            Self::IndicesTooLarge => subject.values_from(first.checked_sub(1)?),
            Self::MissingTerm(_) => subject.values_from(fault.index() + 1),
            Self::ExtraItem => subject.values_from(fault.index().max(subject.entry.offset())),
            Self::StartsAt(row) => subject.values_from(row),
            Self::Entry(entry) => {
                let start = if fault.has_indices() { first } else { entry.offset() };
                Subject::from(entry).values_from(start)
            }
            Self::TermsTooSmall | Self::TermsTooLarge => subject.values_from(first),
        };
        terms.ok()
    }

    /// The hint if all the text is right under this guess.
    pub fn as_whole_hint(self, fault: &Fault<'_>) -> String {
        let place = place_of(fault);
        let hint = match self {
            Self::IndicesTooSmall => "it would be right, but the indices are one too small".into(),
            Self::IndicesTooLarge => "it would be right, but the indices are one too large".into(),
            Self::MissingTerm(_) if fault.count == 0 => {
                "it is right but for its first term, which is missing".into()
            }
            Self::MissingTerm(term) => {
                format!("it is right but for the term {term}, which is missing before {place}")
            }
            Self::ExtraItem if fault.count == 0 => {
                "it is right but for one extra item at the start, which may be a header".into()
            }
            Self::ExtraItem => format!("it is right but for one extra item, {place}"),
            Self::StartsAt(row) => format!("it is right if it starts at row {row}"),
            Self::Entry(entry) => {
                format!("it is right with --seq {entry}: {}", entry.description())
            }
            Self::TermsTooSmall => "every term is one too small".into(),
            Self::TermsTooLarge => "every term is one too large".into(),
        };
        self.with_remark(hint, fault)
    }

    /// The hint if the text is right under this guess only as far as `reach` says: "up to line 60".
    pub fn as_partial_hint(self, fault: &Fault<'_>, reach: &str) -> String {
        let place = place_of(fault);
        let condition = match self {
            Self::IndicesTooSmall => "if its indices are one too small".into(),
            Self::IndicesTooLarge => "if its indices are one too large".into(),
            Self::MissingTerm(_) if fault.count == 0 => "if its first term is missing".into(),
            Self::MissingTerm(term) => format!("if the term {term} is missing before {place}"),
            Self::ExtraItem if fault.count == 0 => "without one extra item at the start".into(),
            Self::ExtraItem => format!("without {place}"),
            Self::StartsAt(row) => format!("if it starts at row {row}"),
            Self::Entry(entry) => format!("as {entry}"),
            Self::TermsTooSmall => "if every term is one too small".into(),
            Self::TermsTooLarge => "if every term is one too large".into(),
        };
        self.with_remark(format!("{condition}, it is right {reach}"), fault)
    }

    /// Adds what else the user must know, to act on a hint.
    fn with_remark(self, hint: String, fault: &Fault<'_>) -> String {
        // The indices count up through the slip. But a header's index is before the sequence's
        // first.
        let shifts_indices = fault.has_indices() && fault.expected.is_some();
        let remark = match self {
            Self::MissingTerm(_) if shifts_indices => "that makes the later indices one too small",
            Self::ExtraItem if shifts_indices => "that makes the later indices one too large",
            Self::StartsAt(_) => KEEP_THE_INDICES,
            _ => return hint,
        };
        format!("{hint}; {remark}")
    }
}

/// The first wrong item, as "the 812 on line 501".
fn place_of(fault: &Fault<'_>) -> String {
    format!("the {} on line {}", fault.item.term, fault.item.line)
}

/// The row whose queen is in the column that a list starts with, if that term is wrong.
fn row_of_first_term(fault: &Fault<'_>) -> Option<u64> {
    if fault.has_indices() || fault.count > 0 {
        return None;
    }
    fault.subject.queens.as_ref()?.row_of(fault.item.term.try_into().ok()?).ok()
}
