//! What the lexer drops although it shows: quotes, and lines of punctuation. In an opening, either
//! may stand in the place of a term.

use super::tokens::Kind::{Close, Name, Number, Open, Word};
use super::tokens::Tokens;
use crate::input::characters::{is_quote, is_space};

/// A summary, of constant size, of what was dropped in some stretch of the text.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Dropped {
    /// The number of its first line of punctuation alone.
    pub punctuation_line: Option<u64>,
    pub loose_quotes: Option<LooseQuotes>,
    /// How many quotes it has, loose or not.
    pub quotes: usize,
}

/// A run of quotes belongs to a token if it touches a number, a word or the outside of a bracket,
/// and is odd in length, so that it opens or closes a string. Any other run is *loose*.
#[derive(Clone, Copy, PartialEq)]
pub struct LooseQuotes {
    /// The line of the last loose run.
    pub line: u64,
    /// Whether there is only that run, and it is odd in length, as Python's `"""` is.
    pub may_enclose: bool,
}

impl Dropped {
    /// Adds what stands before the token at `at` of a line, or after its last if there is none.
    pub fn add_gap(&mut self, tokens: &Tokens, at: usize, line: u64) {
        let gap = tokens.gap_before(at);
        if !gap.contains(is_quote) {
            return;
        }
        let follows_token = matches!(tokens.kinds[..at].last(), Some(Number | Word | Close(_)));
        let precedes_token = matches!(tokens.kinds.get(at), Some(Number | Word | Name | Open(_)));
        let mut runs = gap.split(is_space).enumerate().peekable();
        while let Some((index, run)) = runs.next() {
            let quotes = run.matches(is_quote).count();
            let is_odd = quotes % 2 == 1;
            let touches = index == 0 && follows_token || runs.peek().is_none() && precedes_token;
            let is_loose = quotes > 0 && !(touches && is_odd);
            let loose_quotes = is_loose.then_some(LooseQuotes { line, may_enclose: is_odd });
            self.add(Self { punctuation_line: None, loose_quotes, quotes });
        }
    }

    /// Adds what was dropped next.
    pub fn add(&mut self, later: Self) {
        self.punctuation_line = self.punctuation_line.or(later.punctuation_line);
        self.quotes += later.quotes;
        self.loose_quotes = match (self.loose_quotes, later.loose_quotes) {
            (Some(_), Some(last)) => Some(LooseQuotes { may_enclose: false, ..last }),
            (earlier, later) => earlier.or(later),
        };
    }
}
