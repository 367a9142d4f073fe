//! The words of a list, read as numbers, from the place where its data begins.

use anyhow::{Error, Result, anyhow, bail, ensure};
use std::collections::VecDeque;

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

enum Token {
    Number(Number),
    Text { text: String, line: u64, gap: Gap, fault: NotATerm },
}

impl Token {
    fn line(&self) -> u64 {
        let (Self::Number(Number { line, .. }) | Self::Text { line, .. }) = *self;
        line
    }

    fn number(&self) -> Option<Number> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }

    /// Whether it is a real word, and not a number that is damaged or missing.
    fn is_prose(&self) -> bool {
        let Self::Text { text, .. } = self else { return false };
        let text = number::in_ascii(text).to_ascii_lowercase();
        let text = text.trim_start_matches(['+', '-', '.']);
        !text.starts_with(char::is_numeric)
            && !["nan", "na", "n/a", "inf", "infinity", "null"].contains(&text)
    }
}

pub struct Tokens {
    words: Words,
    ahead: VecDeque<Token>,
    /// What ended the looking ahead. It waits its turn, since an earlier term may be wrong.
    error: Option<Error>,
    /// The line of an ellipsis, which nothing may follow.
    ellipsis: Option<u64>,
    has_data: bool,
    pub skipped_lines: u64,
    /// The number that the last of them ends with, if it does.
    pub last_skipped: Option<Number>,
}

impl Tokens {
    /// Skips the titles, and the name in front of the data.
    pub fn new(words: Words) -> Result<Self> {
        let mut tokens = Self {
            words,
            ahead: VecDeque::new(),
            error: None,
            ellipsis: None,
            has_data: false,
            skipped_lines: 0,
            last_skipped: None,
        };
        loop {
            tokens.look_ahead();
            let Some(line) = tokens.ahead.front().map(Token::line) else { break };
            if let Some(start) = data_start(tokens.ahead.make_contiguous()) {
                tokens.ahead.drain(..start);
                break;
            }
            while tokens.ahead.front().is_some_and(|token| token.line() == line) {
                tokens.last_skipped = tokens.ahead.pop_front().and_then(|token| token.number());
                tokens.look_ahead();
            }
            tokens.skipped_lines += 1;
            // A title's own punctuation says nothing about the data.
            if let Some(Token::Number(Number { gap, .. })) = tokens.ahead.front_mut() {
                (gap.is_punctuated, gap.closes) = (gap.opens || gap.separators > 0, false);
            }
        }
        tokens.has_data = true;
        tokens.look_ahead();
        // Damage this early leaves too little to tell the form by.
        let last_line = tokens.ahead.back().map_or(0, Token::line);
        match tokens.error.take() {
            Some(error) if tokens.ahead.len() < 4 || tokens.ahead[0].line() == last_line => {
                Err(error)
            }
            error => Ok(Self { error, ..tokens }),
        }
    }

    /// The numbers that come next, as far as they have been looked at.
    pub fn peek(&self) -> Vec<Number> {
        self.ahead.iter().map_while(Token::number).collect()
    }

    #[inline]
    pub fn next(&mut self) -> Result<Option<Number>> {
        loop {
            let token = match self.ahead.pop_front() {
                Some(token) => token,
                None if self.error.is_some() => {
                    return Err(self.error.take().expect("it is there"));
                }
                None => match self.read()? {
                    Some(token) => token,
                    None => return Ok(None),
                },
            };
            if let Some(line) = self.ellipsis {
                bail!("line {line}: an ellipsis may only end the list, and more follows it");
            }
            let (text, line, gap, fault) = match token {
                Token::Number(number) => return Ok(Some(number)),
                Token::Text { text, line, gap, fault } => (text, line, gap, fault),
            };
            let before = text.strip_suffix("...").or(text.strip_suffix('…'));
            self.ellipsis = before.and(Some(line));
            match before.map(number::term) {
                Some(Ok(value)) => {
                    return Ok(Some(Number { value, line, gap, is_scientific: false }));
                }
                Some(_) if before.is_some_and(|dots| dots.len() < 2) => {}
                _ if fault == NotATerm::TooLarge => {
                    bail!("line {line}: {} is too large to be a term", quoted(&text))
                }
                _ => {
                    return Err(anyhow!(
                        "line {line}: the stray word {} is not a whole number",
                        quoted(&text)
                    ));
                }
            }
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
        while let Some(word) = self.words.next()? {
            let (line, gap) = (word.line, word.gap);
            if let Some(value) = word.plain_value().map(i128::from) {
                return Ok(Some(Token::Number(Number { value, line, gap, is_scientific: false })));
            }
            let text = word.text();
            let fault = match number::term(&text) {
                Ok(value) => {
                    let is_scientific = text.contains(['e', 'E']);
                    return Ok(Some(Token::Number(Number { value, line, gap, is_scientific })));
                }
                Err(fault) => fault,
            };
            let text = text.into_owned();
            // In the OEIS's internal format each line has a tag and the A-number. Three hold terms.
            let [b'%', tag] = *text.as_bytes() else {
                return Ok(Some(Token::Text { text, line, gap, fault }));
            };
            if !tag.is_ascii_alphabetic() {
                return Ok(Some(Token::Text { text, line, gap, fault }));
            } else if matches!(tag, b'S' | b'T' | b'U') {
                let is_named = self.words.next()?.is_some_and(|name| name.text().starts_with('A'));
                ensure!(is_named, "line {line}: {text} is not followed by an A-number");
            } else {
                let rest = self.words.skip_line()?;
                ensure!(
                    rest.starts_with(" A") || !self.has_data,
                    "line {line}: the stray word {text:?} is not a whole number"
                );
            }
        }
        Ok(None)
    }
}

/// Where the data starts in the first line of `tokens`, or `None` if that line is a title.
fn data_start(tokens: &[Token]) -> Option<usize> {
    let line =
        &tokens[..tokens.iter().take_while(|token| token.line() == tokens[0].line()).count()];
    if is_numbered_heading(line, &tokens[line.len()..]) {
        return None;
    }
    let prose = line.iter().filter(|token| token.is_prose()).count();
    if !line[0].is_prose() && (prose < 2 || 2 * prose <= line.len()) {
        return Some(0);
    }
    // After a name, it takes three numbers in a row, or two in a bracket.
    (1..line.len()).find(|&start| {
        let run: Vec<Number> = tokens[start..].iter().take(3).map_while(Token::number).collect();
        match run[..] {
            [first, second, ..] if first.gap.opens => !second.gap.closes,
            [first, second, third] => third.line == first.line && !second.gap.closes,
            _ => false,
        }
    })
}

/// pandas heads its index with an empty cell, and columns that have no names with 0, 1, ...
fn is_numbered_heading(line: &[Token], later: &[Token]) -> bool {
    let next_line = later.iter().take_while(|token| token.line() == later[0].line());
    let starts_empty =
        |token: &Token| token.number().is_some_and(|number| number.gap.separators > 0);
    starts_empty(&line[0])
        && (0..)
            .zip(line)
            .all(|(name, token)| token.number().is_some_and(|number| number.value == name))
        && next_line.count() == line.len() + 1
        && !starts_empty(&later[0])
}
