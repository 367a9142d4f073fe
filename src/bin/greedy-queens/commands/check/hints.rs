//! Follows the guesses through a wrong text, and chooses which to name.
//!
//! Each guess is followed until it meets a term that it does not explain. A guess that never meets
//! one is named. Failing that, the one that got clearly the furthest is named, so that a list with
//! a bug of its own still gets its hint.

use super::fault::Fault;
use super::guess::Guess;
use crate::commands::subject::TermStream;
use crate::input::reader::Item;

/// How many wrong terms a guess must make right. One or two may agree by chance. Terms that are
/// right with no guess show nothing: in an entry with small terms, many are also right one place
/// on.
const LEAST_MENDED: u64 = 3;
/// By how many terms a guess must beat all others. Related entries share a few terms by chance.
const CLEAR_LEAD: u64 = 5;

/// The hint if [`Fault::seems_cut_off`]. No guess can compete, since just one term is wrong.
pub const CUT_OFF: &str = "hint: the text seems to be cut off inside its last term; \
    a program that crashes loses the output that it has not flushed";

/// How far one guess has got.
struct Attempt {
    guess: Guess,
    terms: TermStream,
    /// How many terms are right under it, and the line of the last.
    count: u64,
    last_line: u64,
    /// How many of those are wrong with no guess.
    mended: u64,
    /// The first term that it did not explain.
    failure: Option<Failure>,
}

struct Failure {
    item: Item,
    expected: Option<i128>,
}

impl Attempt {
    /// Follows a guess up to and including the first wrong item.
    fn new(guess: Guess, fault: &Fault<'_>) -> Option<Self> {
        let terms = guess.terms(fault)?;
        let mut attempt = Self { guess, terms, count: 0, last_line: 0, mended: 0, failure: None };
        if guess.starts_at_fault() {
            attempt.count = fault.count;
        } else {
            attempt.take_right_terms(fault);
        }
        match guess {
            Guess::ExtraItem => {}
            // The guess was made to fit this term, so the term is no evidence for it.
            Guess::StartsAt(_) => attempt.take(&fault.item, false),
            _ => attempt.take(&fault.item, true),
        }
        Some(attempt)
    }

    /// The terms before the fault are gone, but they were the subject's. Their lines do not matter,
    /// since a guess that fails among them has no lead.
    fn take_right_terms(&mut self, fault: &Fault<'_>) {
        for term in fault.subject.values(fault.first..fault.index()).into_iter().flatten() {
            self.take(&Item { term, ..fault.item }, false);
            if self.failure.is_some() {
                break;
            }
        }
    }

    fn take(&mut self, item: &Item, is_evidence: bool) {
        if self.failure.is_some() {
            return;
        }
        let expected = self.terms.next().map(|term| term + self.guess.shift());
        if expected == Some(item.term) {
            self.count += 1;
            self.last_line = item.line;
            self.mended += u64::from(is_evidence);
        } else {
            self.failure = Some(Failure { item: *item, expected });
        }
    }

    /// Whether the text cannot tell two guesses apart, as it cannot tell the zero-based sequence
    /// from terms that are all one too small.
    fn is_same_as(&self, other: &Self) -> bool {
        let next_term = |attempt: &Self| attempt.failure.as_ref().map(|failure| failure.expected);
        self.count == other.count && next_term(self) == next_term(other)
    }

    /// How far the text is right under this guess.
    fn reach(&self) -> String {
        let Self { count, last_line, .. } = self;
        let Some(Failure { item: Item { line, term, .. }, expected: Some(expected) }) =
            self.failure
        else {
            return format!("for {count} terms");
        };
        let slip = format!("line {line} should have {expected}, not {term}");
        if line > *last_line {
            format!("up to line {last_line}; after {count} terms, {slip}")
        } else {
            format!("for {count} terms; then {slip}")
        }
    }
}

pub struct Hints<'a> {
    fault: &'a Fault<'a>,
    /// In the order of [`Guess::all`].
    attempts: Vec<Attempt>,
}

impl<'a> Hints<'a> {
    /// Follows every guess up to and including the first wrong item.
    pub fn new(fault: &'a Fault<'a>) -> Self {
        let attempts = Guess::all(fault).into_iter().filter_map(|guess| Attempt::new(guess, fault));
        Self { fault, attempts: attempts.collect() }
    }

    /// Shows the text's next item to the guesses. `is_wrong` says what it is with no guess.
    pub fn take(&mut self, item: &Item, is_wrong: bool) {
        for attempt in &mut self.attempts {
            // The pairs after a header such as `0,1` are right as they stand, and that is the
            // evidence.
            let is_header = attempt.guess == Guess::ExtraItem && self.fault.expected.is_none();
            attempt.take(item, is_wrong || is_header);
        }
    }

    /// The lines for the report. `is_whole` says whether all the text's items have been taken.
    pub fn lines(&self, is_whole: bool) -> Vec<String> {
        let mut hints = Vec::new();
        if is_whole {
            hints.extend(self.right_throughout().iter().map(|it| it.as_whole_hint(self.fault)));
        }
        if hints.is_empty()
            && let Some(leader) = self.clear_leader()
        {
            hints.push(leader.guess.as_partial_hint(self.fault, &leader.reach()));
        }
        hints.iter().map(|hint| format!("hint: {hint}")).collect()
    }

    /// The attempts that are more than chance, the likelier ones first.
    fn supported(&self) -> impl DoubleEndedIterator<Item = &Attempt> {
        self.attempts.iter().filter(|attempt| attempt.mended >= LEAST_MENDED)
    }

    fn right_throughout(&self) -> Vec<Guess> {
        let unbroken = self.supported().filter(|attempt| attempt.failure.is_none());
        let guesses: Vec<Guess> = unbroken.map(|attempt| attempt.guess).collect();
        match guesses[..] {
            // One entry is no likelier than another, so if an entry leads, all that fit are named.
            [] | [Guess::Entry(_), ..] => guesses,
            [likeliest, ..] => vec![likeliest],
        }
    }

    fn clear_leader(&self) -> Option<&Attempt> {
        // Of several that are level, `max_by_key` takes the last, and the first is the likeliest.
        let leader = self.supported().rev().max_by_key(|attempt| attempt.count)?;
        let others = self.attempts.iter().filter(|other| !other.is_same_as(leader));
        let second = others.map(|other| other.count).fold(self.fault.count, u64::max);
        (leader.count >= second + CLEAR_LEAD).then_some(leader)
    }
}
