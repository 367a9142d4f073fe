//! Guesses at what a wrong list was meant to be, such as the zero-based sequence.
//!
//! Each guess is followed through the text until it meets a term that it does not explain. A guess that
//! never meets one is named. Failing that, the one that got clearly the furthest is named, so that a
//! list with a bug of its own still gets its hint.

use greedy_queens::oeis::Sequence;

use super::fault::Fault;
use crate::commands::subject::{Subject, TermStream};
use crate::input::reader::Item;

/// By how many terms a guess must beat all others. Related entries share a few terms by chance.
const CLEAR_LEAD: u64 = 5;

#[derive(Clone, Copy, PartialEq)]
enum Guess {
    LacksFirstTerm,
    /// Such as the `0` that pandas writes over a column with no name.
    HasExtraFirstItem,
    IndicesTooSmall,
    IndicesTooLarge,
    Entry(Sequence),
    TermsTooSmall,
    TermsTooLarge,
}

impl Guess {
    /// Those that are worth trying, the likelier ones first.
    fn all(fault: &Fault<'_>) -> Vec<Self> {
        let mut guesses = match fault.item.index {
            Some(_) => vec![Self::IndicesTooSmall, Self::IndicesTooLarge],
            None => vec![Self::LacksFirstTerm],
        };
        // A first pair whose index the sequence has is not extra, but wrong.
        if fault.item.index.is_none() || fault.expected.is_none() {
            guesses.push(Self::HasExtraFirstItem);
        }
        if !fault.subject.has_opening() {
            let others = Sequence::ALL.iter().filter(|&&entry| entry != fault.subject.entry);
            guesses.extend(others.map(|&entry| Self::Entry(entry)));
        }
        guesses.extend([Self::TermsTooSmall, Self::TermsTooLarge]);
        guesses
    }

    /// What it adds to each of its [`terms`](Self::terms).
    fn shift(self) -> i128 {
        match self {
            Self::TermsTooSmall => -1,
            Self::TermsTooLarge => 1,
            _ => 0,
        }
    }

    /// The terms that the text would have, before any shift. An extra first item is not among them.
    fn terms(self, fault: &Fault<'_>) -> Option<TermStream> {
        let Fault { subject, first, .. } = *fault;
        let has_indices = fault.item.index.is_some();
        let terms = match self {
            Self::LacksFirstTerm | Self::IndicesTooSmall => subject.values_from(first + 1),
            Self::IndicesTooLarge => subject.values_from(first.checked_sub(1)?),
            Self::HasExtraFirstItem => subject.values_from(first + u64::from(has_indices)),
            Self::TermsTooSmall | Self::TermsTooLarge => subject.values_from(first),
            Self::Entry(entry) => {
                Subject::from(entry).values_from(if has_indices { first } else { entry.offset() })
            }
        };
        terms.ok()
    }

    /// The hint if all the text is right under this guess.
    fn as_whole_hint(self) -> String {
        match self {
            Self::LacksFirstTerm => "it is right but for its first term, which is missing".into(),
            Self::HasExtraFirstItem => {
                "it is right but for one extra item at the start, which may be a header".into()
            }
            Self::IndicesTooSmall => {
                "the terms are right, but the indices are one too small".into()
            }
            Self::IndicesTooLarge => {
                "the terms are right, but the indices are one too large".into()
            }
            Self::TermsTooSmall => "every term is one too small".into(),
            Self::TermsTooLarge => "every term is one too large".into(),
            Self::Entry(entry) => {
                format!("it is right with --seq {entry}: {}", entry.description())
            }
        }
    }

    /// What goes before "it is right up to line 60".
    fn as_condition(self) -> String {
        match self {
            Self::LacksFirstTerm => "if its first term is missing".into(),
            Self::HasExtraFirstItem => "without one extra item at the start".into(),
            Self::IndicesTooSmall => "if its indices are one too small".into(),
            Self::IndicesTooLarge => "if its indices are one too large".into(),
            Self::TermsTooSmall => "if every term is one too small".into(),
            Self::TermsTooLarge => "if every term is one too large".into(),
            Self::Entry(entry) => format!("as {entry}"),
        }
    }
}

/// How far one guess has got.
struct Attempt {
    guess: Guess,
    terms: TermStream,
    /// How many terms it has explained, and the line of the last.
    count: u64,
    last_line: u64,
    /// The first term that it did not explain.
    failure: Option<Failure>,
}

struct Failure {
    item: Item,
    expected: Option<i128>,
}

impl Attempt {
    fn take(&mut self, item: &Item) {
        let expected = self.terms.next().map(|term| term + self.guess.shift());
        if expected == Some(item.term) {
            self.count += 1;
            self.last_line = item.line;
        } else {
            self.failure = Some(Failure { item: *item, expected });
        }
    }

    /// The hint if only the start of the text is right under this guess, or only that was read.
    fn as_partial_hint(&self) -> String {
        let Self { guess, count, last_line, .. } = self;
        let start = format!("{}, it is right up to line {last_line}", guess.as_condition());
        match self.failure {
            Some(Failure { item: Item { line, term, .. }, expected: Some(expected) }) => {
                format!(
                    "{start}; after {count} terms, line {line} should have {expected}, not {term}"
                )
            }
            _ => start,
        }
    }
}

pub struct Hints {
    running: Vec<Attempt>,
    failed: Vec<Attempt>,
    /// How many items have been taken.
    taken: u64,
    /// How many terms were right with no guess.
    count_as_given: u64,
}

impl Hints {
    /// Follows every guess as far as the wrong term.
    pub fn new(fault: &Fault<'_>) -> Self {
        let Fault { subject, first, count, item, .. } = *fault;
        let start = |guess: Guess| {
            let terms = guess.terms(fault)?;
            Some(Attempt { guess, terms, count: 0, last_line: 0, failure: None })
        };
        let running = Guess::all(fault).into_iter().filter_map(start).collect();
        let mut hints = Self { running, failed: Vec::new(), taken: 0, count_as_given: count };

        // The earlier terms are gone, but they were the subject's. Their lines do not matter, since a
        // guess that fails among them has no lead.
        for term in subject.values(first..first + count).into_iter().flatten() {
            if hints.running.is_empty() {
                break;
            }
            hints.take(&Item { term, ..item });
        }
        hints.take(&item);
        hints
    }

    /// Shows the text's next item to the guesses that are still running.
    pub fn take(&mut self, item: &Item) {
        for attempt in &mut self.running {
            let is_extra = attempt.guess == Guess::HasExtraFirstItem && self.taken == 0;
            if !is_extra {
                attempt.take(item);
            }
        }
        self.taken += 1;
        self.failed.extend(self.running.extract_if(.., |attempt| attempt.failure.is_some()));
    }

    /// The lines for the report. `is_whole` says whether all the text's items have been taken.
    pub fn lines(&self, is_whole: bool) -> Vec<String> {
        let mut hints: Vec<String> = Vec::new();
        if is_whole {
            hints.extend(self.right_throughout().into_iter().map(Guess::as_whole_hint));
        }
        if hints.is_empty() {
            hints.extend(self.clear_leader().map(Attempt::as_partial_hint));
        }
        hints.iter().map(|hint| format!("hint: {hint}")).collect()
    }

    fn right_throughout(&self) -> Vec<Guess> {
        // One term after an extra item is too little to go by.
        let explained = self.running.iter().filter(|attempt| attempt.count >= self.taken.min(2));
        let guesses: Vec<Guess> = explained.map(|attempt| attempt.guess).collect();
        match guesses[..] {
            [] | [Guess::Entry(_), ..] => guesses,
            // Right terms in the wrong places may be some other entry by chance.
            [shifted, ..] => vec![shifted],
        }
    }

    fn clear_leader(&self) -> Option<&Attempt> {
        // The zero-based sequence also has every term one too small. It must not tie with itself.
        let all = || self.running.iter().chain(&self.failed);
        let is_matched_by_entry = |attempt: &Attempt| {
            all()
                .any(|other| matches!(other.guess, Guess::Entry(_)) && other.count == attempt.count)
        };
        let attempts =
            || all().filter(|attempt| attempt.guess.shift() == 0 || !is_matched_by_entry(attempt));
        let leader = attempts().max_by_key(|attempt| attempt.count)?;
        let others = attempts().filter(|other| other.guess != leader.guess);
        let second = others.map(|other| other.count).fold(self.count_as_given, u64::max);
        (leader.count >= second + CLEAR_LEAD).then_some(leader)
    }
}
