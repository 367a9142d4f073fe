//! The words of a list, read as numbers, from the place where its data begins.

use anyhow::{Error, Result, bail, ensure};
use std::collections::VecDeque;

use super::title::data_start;
use crate::input::number::{self, NotATerm};
use crate::input::words::{Gap, Words, quoted};

/// How many words are looked at to tell a title from data, and one form of data from another.
pub const LOOKAHEAD: usize = 64;

#[derive(Clone, Copy)]
pub struct Number {
    pub value: i128,
    pub line: u64,
    pub gap: Gap,
    /// Whether it was written with an exponent, and so may have been rounded.
    pub is_scientific: bool,
}

pub enum Token {
    Number(Number),
    Ellipsis { line: u64 },
    Text { text: String, line: u64, fault: NotATerm },
}

impl Token {
    pub fn line(&self) -> u64 {
        let (Self::Number(Number { line, .. }) | Self::Ellipsis { line } | Self::Text { line, .. }) =
            *self;
        line
    }

    pub fn number(&self) -> Option<Number> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }
}

/// What came before the data.
#[derive(Clone, Copy, Default)]
pub struct Skipped {
    pub lines: u64,
    /// The number that the last of those lines ends with, if it does.
    pub last_number: Option<Number>,
    /// Whether the data's own line starts with a name.
    pub has_name: bool,
}

pub struct Tokens {
    words: Words,
    ahead: VecDeque<Token>,
    /// What ended the looking ahead. It waits its turn, since an earlier term may be wrong.
    error: Option<Error>,
    /// The line of an ellipsis that was joined to the last number.
    joined_ellipsis: Option<u64>,
    pub skipped: Skipped,
}

impl Tokens {
    /// Skips the titles, and the name in front of the data.
    pub fn new(words: Words) -> Result<Self> {
        let mut tokens = Self {
            words,
            ahead: VecDeque::new(),
            error: None,
            joined_ellipsis: None,
            skipped: Skipped::default(),
        };
        tokens.look_ahead();
        while !tokens.ahead.is_empty() {
            let Some(start) = data_start(tokens.ahead.make_contiguous()) else {
                tokens.skip_title();
                continue;
            };
            tokens.ahead.drain(..start);
            tokens.skipped.has_name = start > 0;
            tokens.look_ahead();
            break;
        }
        // Damage this early leaves too little to tell the form by.
        let is_early = tokens.ahead.len() < 4
            || tokens.ahead.iter().all(|token| token.line() == tokens.ahead[0].line());
        match tokens.error.take_if(|_| is_early) {
            Some(error) => Err(error),
            None => Ok(tokens),
        }
    }

    fn skip_title(&mut self) {
        let line = self.ahead[0].line();
        while self.ahead.front().is_some_and(|token| token.line() == line) {
            self.skipped.last_number = self.ahead.pop_front().and_then(|token| token.number());
            self.look_ahead();
        }
        self.skipped.lines += 1;
        // Its punctuation says nothing about the data, unless it opens a bracket.
        if let Some(Token::Number(Number { gap, .. })) = self.ahead.front_mut() {
            (gap.is_punctuated, gap.closes) = (gap.opens || gap.separators > 0, false);
        }
    }

    /// The numbers that come next, as far as they have been looked at.
    pub fn peek(&self) -> Vec<Number> {
        self.ahead.iter().map_while(Token::number).collect()
    }

    #[inline]
    pub fn next(&mut self) -> Result<Option<Number>> {
        match self.next_token()? {
            None => Ok(None),
            Some(Token::Number(number)) => Ok(Some(number)),
            Some(Token::Ellipsis { line }) => {
                ensure!(
                    self.next_token()?.is_none(),
                    "line {line}: an ellipsis may only end the list"
                );
                Ok(None)
            }
            Some(Token::Text { text, line, fault: NotATerm::TooLarge }) => {
                bail!("line {line}: {} is too large to be a term", quoted(&text))
            }
            Some(Token::Text { text, line, .. }) => {
                bail!("line {line}: the stray word {} is not a whole number", quoted(&text))
            }
        }
    }

    #[inline]
    fn next_token(&mut self) -> Result<Option<Token>> {
        match self.ahead.pop_front() {
            Some(token) => Ok(Some(token)),
            None => self.error.take().map_or_else(|| self.read(), Err),
        }
    }

    fn look_ahead(&mut self) {
        while self.ahead.len() < LOOKAHEAD && self.error.is_none() {
            match self.read() {
                Ok(Some(token)) => self.ahead.push_back(token),
                Ok(None) => break,
                Err(error) => self.error = Some(error),
            }
        }
    }

    #[inline]
    fn read(&mut self) -> Result<Option<Token>> {
        if let Some(line) = self.joined_ellipsis.take() {
            return Ok(Some(Token::Ellipsis { line }));
        }
        while let Some(word) = self.words.next()? {
            let (line, gap) = (word.line, word.gap);
            let number =
                |value, is_scientific| Token::Number(Number { value, line, gap, is_scientific });
            if let Some(value) = word.plain_value() {
                return Ok(Some(number(value.into(), false)));
            }
            let text = word.text().into_owned();
            let before_ellipsis = text.strip_suffix("...").or(text.strip_suffix('…'));
            return Ok(Some(
                match (number::term(before_ellipsis.unwrap_or(&text)), text.as_bytes()) {
                    (Ok(value), _) => {
                        self.joined_ellipsis = before_ellipsis.and(Some(line));
                        number(value, text.contains(['e', 'E']))
                    }
                    _ if matches!(before_ellipsis, Some("" | ".")) => Token::Ellipsis { line },
                    (_, &[b'%', tag]) if tag.is_ascii_alphabetic() && self.skip_tagged(tag)? => {
                        continue;
                    }
                    (Err(fault), _) => Token::Text { text, line, fault },
                },
            ));
        }
        Ok(None)
    }

    /// In the OEIS's internal format each line has a tag and the A-number, and three tags go on
    /// with terms. Skips up to the terms, and says whether the line is of that format.
    fn skip_tagged(&mut self, tag: u8) -> Result<bool> {
        Ok(match tag {
            b'S' | b'T' | b'U' => {
                self.words.next()?.is_some_and(|name| name.text().starts_with('A'))
            }
            _ => self.words.skip_line()?.starts_with(" A"),
        })
    }
}
