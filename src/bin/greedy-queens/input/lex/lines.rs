//! The parser's place in the text. It moves by a line or by a token, and can look a few lines
//! ahead.

use anyhow::{Error, Result, ensure};
use std::collections::VecDeque;
use std::fmt::Display;

use super::dropped::Dropped;
use super::error_cell::ErrorCell;
use super::lexer::Lexer;
use super::line::Line;
use super::plain::{PlainRow, PlainShape};
use super::tally::Tally;
use super::tokens::Kind;
use crate::input::refusal::{quoted, refusal};
use crate::input::source::Source;

pub struct Lines {
    lexer: Lexer,
    current: Line,
    /// Where the next token is in the current line.
    position: usize,
    /// The lines after the current one that have been looked at.
    ahead: VecDeque<Line>,
    /// The first error cell before the current line. None is kept while `skips_error_cells` is set.
    pub passed_cell: Option<ErrorCell>,
    pub skips_error_cells: bool,
    /// Only an opening needs this, so `check` does not pay for it.
    tally: Option<Tally>,
}

impl Lines {
    /// Starts on the first line.
    pub fn new(source: Source) -> Result<Self> {
        let mut lines = Self {
            lexer: Lexer::new(source),
            current: Line::default(),
            position: 0,
            ahead: [].into(),
            passed_cell: None,
            skips_error_cells: false,
            tally: None,
        };
        lines.advance()?;
        let has_marks =
            lines.passed_cell.is_some() || lines.current.dropped_above != Dropped::default();
        ensure!(
            has_marks || !lines.current.is_end(),
            "the text is empty, or has only comments, so it has no terms"
        );
        Ok(lines)
    }

    pub fn source(&mut self) -> &mut Source {
        &mut self.lexer.source
    }

    /// The first few error cells that have been met.
    pub fn first_cells(&self) -> &[ErrorCell] {
        &self.lexer.first_cells
    }

    /// Keeps track of what the lexer drops, from the start of the current line on.
    pub fn start_tally(&mut self) {
        self.tally = Some(Tally::new());
    }

    /// What was dropped between the last call and the token at `at` in the current line. It is
    /// nothing unless a tally has been started.
    pub fn take_dropped(&mut self, at: usize) -> Dropped {
        self.tally.as_mut().map(|tally| tally.take(&self.current, at)).unwrap_or_default()
    }

    #[inline]
    pub fn current(&self) -> &Line {
        &self.current
    }

    /// Goes to the start of the next line.
    pub fn advance(&mut self) -> Result<()> {
        self.position = 0;
        ErrorCell::keep_first(&mut self.passed_cell, &mut self.current.error_cell);
        if let Some(tally) = &mut self.tally {
            tally.leave(&self.current);
        }
        match self.ahead.pop_front() {
            Some(line) => self.current = line,
            None => self.lexer.read(&mut self.current)?,
        }
        if let Some(tally) = &mut self.tally {
            tally.enter(&self.current);
        }
        ErrorCell::keep_first(&mut self.passed_cell, &mut self.current.cell_above);
        self.passed_cell.take_if(|_| self.skips_error_cells);
        Ok(())
    }

    /// Goes to the next line by the short cut, if it has that shape. Otherwise `advance` must come
    /// next.
    #[inline(always)]
    pub fn advance_plainly(&mut self, shape: PlainShape) -> Option<PlainRow> {
        if !self.ahead.is_empty() || self.current.error_cell.is_some() {
            return None;
        }
        // A plain line has nothing to add, so the tally need not enter it.
        if let Some(tally) = &mut self.tally {
            tally.leave(&self.current);
        }
        self.lexer.read_plain(shape, &mut self.current)
    }

    /// The line that is `distance` lines on. The current one is at 0.
    pub fn line_at(&mut self, distance: usize) -> Result<&Line> {
        while self.ahead.len() < distance {
            let mut line = Line::default();
            self.lexer.read(&mut line)?;
            self.ahead.push_back(line);
        }
        Ok(if distance == 0 { &self.current } else { &self.ahead[distance - 1] })
    }

    /// The current line and those after it, `N` in all.
    pub fn look_ahead<const N: usize>(&mut self) -> Result<[&Line; N]> {
        self.line_at(N - 1)?;
        let mut lines = std::iter::once(&self.current).chain(&self.ahead);
        Ok(std::array::from_fn(|_| lines.next().expect("they have just been read")))
    }

    /// The kind of the next token. If the current line has no more, it goes to the next line.
    #[inline(always)]
    pub fn peek(&mut self) -> Result<Kind> {
        if self.position == self.current.tokens.len() && !self.current.is_end() {
            self.advance()?;
        }
        Ok(self.current.kinds().get(self.position).copied().unwrap_or(Kind::End))
    }

    /// Where the token that `peek` gave is in the current line.
    #[inline]
    pub fn position(&self) -> usize {
        self.position
    }

    /// Whether the token that `peek` gave is the first of its line.
    #[inline]
    pub fn is_at_line_start(&self) -> bool {
        self.position == 0 && !self.current.lacks_start
    }

    /// Goes past the token that `peek` gave.
    #[inline]
    pub fn take(&mut self) {
        debug_assert!(self.position < self.current.tokens.len());
        self.position += 1;
    }

    /// The kinds of the current line's tokens that have not been taken.
    #[inline]
    pub fn rest_of_line(&self) -> &[Kind] {
        &self.current.kinds()[self.position..]
    }

    /// Goes past so many tokens, which must be there.
    pub fn skip(&mut self, count: usize) -> Result<()> {
        for _ in 0..count {
            self.peek()?;
            self.take();
        }
        Ok(())
    }

    /// Makes the tokens that have not been taken the whole of the current line.
    pub fn drop_taken(&mut self) -> Result<()> {
        self.peek()?;
        if self.position > 0 {
            self.current.drop_before(std::mem::take(&mut self.position));
        }
        Ok(())
    }

    /// A refusal that quotes the token that `peek` gave.
    pub fn refusal(&self, expected: impl Display, remedy: impl Display) -> Error {
        if self.current.is_end() {
            return self.current.refusal(expected, remedy);
        }
        let found = quoted(self.current.tokens.text_of(self.position));
        refusal(self.current.number, found, expected, remedy)
    }
}
