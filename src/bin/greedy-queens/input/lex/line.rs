//! One line of tokens.

use anyhow::Error;
use std::fmt::Display;

use super::dropped::Dropped;
use super::error_cell::ErrorCell;
use super::tokens::{Kind, Tokens};
use crate::input::characters::is_quote;
use crate::input::refusal::{quoted, refusal};

/// A line that is not blank. A very long one comes in *pieces*, each of which is a `Line`.
/// The end of the text is a line with no tokens.
#[derive(Clone, Default)]
pub struct Line {
    pub tokens: Tokens,
    pub number: u64,
    /// Of the lines up to and including this one.
    pub counts: LineCounts,
    /// Whether an earlier piece has the start of the line.
    pub lacks_start: bool,
    /// Whether a later piece has the end of the line.
    pub lacks_end: bool,
    /// Whether no line end or comment follows its text.
    pub ends_text: bool,
    /// What the blank lines since the line before held.
    pub dropped_above: Dropped,
    /// The last of them that shows anything, if it is a spreadsheet's empty row: `,,` or `""`.
    pub empty_row_above: Option<u64>,
    /// Whether there is a blank line of any kind since the line before. A comment is not one.
    pub follows_blank: bool,
    /// The error cell that cuts this line short, and the first in the blank lines just above.
    pub error_cell: Option<ErrorCell>,
    pub cell_above: Option<ErrorCell>,
    /// The last number in the earlier pieces of the line.
    pub earlier_number: Option<NumberBefore>,
}

/// The last number before some place in a line.
#[derive(Clone)]
pub struct NumberBefore {
    pub written: String,
    /// Whether a quote stands straight before it.
    pub follows_quote: bool,
    /// All that stands between it and that place.
    pub between: String,
}

/// Reports count the skipped lines by these.
#[derive(Clone, Copy, Default)]
pub struct LineCounts {
    /// The lines that hold more than brackets, signs, separators and a comment.
    pub written: u64,
    /// Those of them that have an error cell.
    pub with_cell: u64,
}

impl Line {
    #[inline]
    pub fn kinds(&self) -> &[Kind] {
        &self.tokens.kinds
    }

    #[inline]
    pub fn is_end(&self) -> bool {
        self.tokens.is_empty()
    }

    #[inline]
    pub fn is_whole(&self) -> bool {
        !self.lacks_start && !self.lacks_end
    }

    pub fn text(&self) -> &str {
        self.tokens.text.trim()
    }

    pub fn has_digit(&self) -> bool {
        self.text().contains(char::is_numeric)
    }

    /// What was dropped from the token at `at` to the end.
    pub fn dropped_after(&self, at: usize) -> Dropped {
        let mut dropped = Dropped::default();
        for next in at + 1..=self.tokens.len() {
            dropped.add_gap(&self.tokens, next, self.number);
        }
        dropped
    }

    /// The last number before the token at `at`, or before the end if there is no such token. It
    /// may be in an earlier piece.
    pub fn number_before(&self, at: usize) -> Option<NumberBefore> {
        let Tokens { text, kinds, spans } = &self.tokens;
        let end = spans.get(at).map_or(text.len(), |span| span.start);
        let Some(number) = kinds[..at].iter().rposition(|kind| kind.is_number()) else {
            let earlier = self.earlier_number.clone()?;
            return Some(NumberBefore { between: earlier.between + &text[..end], ..earlier });
        };
        Some(NumberBefore {
            written: self.tokens.text_of(number).into(),
            follows_quote: self.tokens.gap_before(number).ends_with(is_quote),
            between: text[spans[number].end..end].into(),
        })
    }

    /// Makes it the piece of the line that starts with the token at `at`, which must be there.
    pub fn drop_before(&mut self, at: usize) {
        let Tokens { text, kinds, spans } = &mut self.tokens;
        let start = spans[at].start;
        text.drain(..start);
        kinds.drain(..at);
        *spans = spans[at..].iter().map(|span| span.start - start..span.end - start).collect();
        self.lacks_start = true;
    }

    /// A refusal that quotes the whole line.
    pub fn refusal(&self, expected: impl Display, remedy: impl Display) -> Error {
        let found = if self.is_end() { "the end of the text".into() } else { quoted(self.text()) };
        refusal(self.number, found, expected, remedy)
    }
}
