//! The numbers of a text, each with the words that come before it.
//!
//! A token with no letter or digit is a *symbol*, and joins the gap as a `*`. One that starts like a number,
//! or is a program's name for a missing one, is a number, whole or damaged. Any other is a word.

use anyhow::Result;

use crate::input::lexer::{Gap, Lexer, quoted};
use crate::input::number::{self, NotATerm};

pub const ELLIPSIS: &str = "...";

#[derive(Clone, Default)]
pub struct Number {
    /// `None` at the end of the text, which is given as one more number.
    pub value: Option<Result<i128, NotATerm>>,
    /// As it was written, unless that is just its digits.
    pub spelling: String,
    pub line: u64,
    /// How many earlier lines have a token.
    pub lines_before: u64,
    /// Since the number before.
    pub gap: Gap,
    pub words: Words,
    /// How many numbers, up to this one, have just commas between them.
    pub run: u64,
}

#[derive(Clone, Default)]
pub struct Words {
    /// With a space after each, and without the middle if they are many.
    pub text: String,
    /// The lines of the first and of the last; 0 if there are none.
    pub lines: [u64; 2],
    /// How many brackets are open at the first.
    pub depth: u8,
}

impl Number {
    pub fn whole(&self) -> Option<i128> {
        self.value?.ok()
    }
}

impl Words {
    fn push(&mut self, word: &str, line: u64, depth: u8) {
        if self.text.is_empty() {
            (self.lines[0], self.depth) = (line, depth);
        } else if self.text.len() > 1000 {
            self.text.truncate(self.first().len() + 1);
        }
        self.text.extend([word, " "]);
        self.lines[1] = line;
    }

    fn first(&self) -> &str {
        self.text.split(' ').next().unwrap_or("")
    }

    /// Why they cannot stand among the terms.
    pub fn complaint(&self) -> String {
        match (self.first(), self.lines[0]) {
            (ELLIPSIS, line) => format!("line {line}: an ellipsis may only end the list"),
            (word, line) => stray(word, line),
        }
    }
}

pub fn stray(word: &str, line: u64) -> String {
    format!("line {line}: the stray word {} is not a whole number", quoted(word))
}

pub struct Numbers {
    lexer: Lexer,
    /// Those since the last number.
    words: Words,
    /// How many lines have had a token, and the last of them.
    lines: [u64; 2],
    run: u64,
}

impl Numbers {
    pub fn new(lexer: Lexer) -> Self {
        Self { lexer, words: Words::default(), lines: [0; 2], run: 0 }
    }

    #[inline]
    pub fn next(&mut self) -> Result<Number> {
        while self.lexer.advance()? {
            let (token, line) = (self.lexer.token(), self.lexer.line);
            if is_oeis_tag(token) && self.skip_tagged()? {
                continue;
            }
            let (token, depth) = (self.lexer.token(), self.lexer.gap.depth);
            self.lines = [self.lines[0] + u64::from(line != self.lines[1]), line];
            if let (Ok(value), Some(b'1'..=b'9')) = (token.parse::<u64>(), token.bytes().next()) {
                return Ok(self.number(Some(Ok(value.into())), String::new()));
            }
            let before_dots = token.strip_suffix(ELLIPSIS).or(token.strip_suffix('…'));
            let value = number::term(before_dots.unwrap_or(token));
            if value.is_ok() || is_damaged_number(token) {
                let (has_dots, spelling) = (before_dots.is_some(), token.into());
                let number = self.number(Some(value), spelling);
                if has_dots {
                    self.words.push(ELLIPSIS, line, depth);
                }
                return Ok(number);
            } else if token.contains(|c: char| c.is_alphanumeric() || "?\u{fffd}".contains(c)) {
                self.words.push(token, line, depth);
            } else if before_dots.is_some() || token == ".." {
                self.words.push(ELLIPSIS, line, depth);
            } else {
                self.lexer.gap.add('*');
            }
        }
        self.lines[0] += 1;
        Ok(self.number(None, String::new()))
    }

    #[inline]
    fn number(&mut self, value: Option<Result<i128, NotATerm>>, spelling: String) -> Number {
        let (gap, words) = (self.lexer.take_gap(), std::mem::take(&mut self.words));
        self.run = if gap.has(",") && words.text.is_empty() { self.run + 1 } else { 1 };
        let (line, lines_before, run) = (self.lexer.line, self.lines[0] - 1, self.run);
        Number { value, spelling, line, lines_before, gap, words, run }
    }

    /// In the OEIS's internal format each line has a tag and the A-number, and three tags go on
    /// with terms. Skips up to the terms, and says whether the line is of that format.
    fn skip_tagged(&mut self) -> Result<bool> {
        Ok(match self.lexer.token() {
            "%S" | "%T" | "%U" => self.lexer.advance()? && self.lexer.token().starts_with('A'),
            _ => self.lexer.skip_line()?.starts_with('A'),
        })
    }
}

fn is_oeis_tag(token: &str) -> bool {
    matches!(token.as_bytes(), [b'%', tag] if tag.is_ascii_alphabetic())
}

fn is_damaged_number(token: &str) -> bool {
    let text = number::in_ascii(token).to_ascii_lowercase();
    let text = text.trim_start_matches(['+', '-', '.']);
    let is_date = text.matches(['-', '/', '.']).count() >= 2;
    let is_missing = ["nan", "na", "n/a", "inf", "infinity", "null"].contains(&text);
    is_missing || text.starts_with(char::is_numeric) && !is_date
}
