//! Some text, and the tokens in it.

use std::ops::Range;

use crate::input::number;

/// What a token is. White space and quotes only stand between tokens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// A whole number, or a *bad number* such as `4.5` or `NaN`. A bad number counts as a number in
    /// every rule, so that it cannot pass for a heading. It is refused when its value is needed.
    Number,
    /// Anything else with a letter or a digit. A date or a time is one word.
    Word,
    /// A word that touches an opening bracket, as the `a` of `a(1)` does.
    Name,
    /// One of `( [ { <`.
    Open(char),
    /// A closing bracket. It holds the opening one that it matches.
    Close(char),
    /// `:`, `=`, `:=` or an arrow.
    Sign,
    /// One of `, ; | &`. A piece of a drawn frame counts as `|`.
    Separator(char),
    /// A dash that stands alone.
    Dash,
    /// Any other punctuation.
    Symbol,
    Ellipsis,
    /// The end of the text.
    End,
}

impl Kind {
    #[inline]
    pub fn is_number(self) -> bool {
        self == Self::Number
    }

    #[inline]
    pub fn is_separator(self) -> bool {
        matches!(self, Self::Separator(_))
    }
}

/// The kinds are in a vector of their own, so that a rule can match them against a slice pattern.
#[derive(Clone, Default)]
pub struct Tokens {
    pub text: String,
    pub kinds: Vec<Kind>,
    /// Where each token is in `text`.
    pub spans: Vec<Range<usize>>,
}

impl Tokens {
    #[inline]
    pub fn len(&self) -> usize {
        self.kinds.len()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.kinds.is_empty()
    }

    #[inline(always)]
    pub fn text_of(&self, at: usize) -> &str {
        &self.text[self.spans[at].clone()]
    }

    /// The text from the token at `at` to the end.
    pub fn text_from(&self, at: usize) -> &str {
        &self.text[self.spans[at].start..]
    }

    /// What stands before the token at `at`, or before the end, back to the token before.
    pub fn gap_before(&self, at: usize) -> &str {
        let start = self.spans[..at].last().map_or(0, |span| span.end);
        let end = self.spans.get(at).map_or(self.text.len(), |span| span.start);
        &self.text[start..end]
    }

    /// The value of the token at `at`, if it is a whole number.
    #[inline(always)]
    pub fn value(&self, at: usize) -> Option<i128> {
        number::term(self.text_of(at)).ok()
    }

    /// Whether the token at `at` is the same as another, but for the value of a number.
    #[inline(always)]
    pub fn matches(&self, at: usize, other: &Self, other_at: usize) -> bool {
        let kind = self.kinds[at];
        let has_own_text = matches!(kind, Kind::Word | Kind::Name | Kind::Sign | Kind::Symbol);
        kind == other.kinds[other_at]
            && (!has_own_text || self.text_of(at) == other.text_of(other_at))
    }

    #[inline(always)]
    pub fn push(&mut self, kind: Kind, span: Range<usize>) {
        self.kinds.push(kind);
        self.spans.push(span);
    }

    /// Adds some tokens of `other`, without what stands between them.
    pub fn append(&mut self, other: &Self, range: Range<usize>) {
        for at in range {
            let start = self.text.len();
            self.text.push_str(other.text_of(at));
            self.push(other.kinds[at], start..self.text.len());
        }
    }

    /// A copy of some of the tokens.
    pub fn part(&self, range: Range<usize>) -> Self {
        let mut part = Self::default();
        part.append(self, range);
        part
    }

    /// A copy of the first `len` tokens, with their text as it was written.
    pub fn start(&self, len: usize) -> Self {
        let spans = self.spans[..len].to_vec();
        let end = spans.last().map_or(0, |span| span.end);
        Self { text: self.text[..end].into(), kinds: self.kinds[..len].into(), spans }
    }

    /// Where its numbers are.
    pub fn numbers(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.len()).filter(|&at| self.kinds[at].is_number())
    }

    pub fn has_number(&self) -> bool {
        self.numbers().next().is_some()
    }
}
