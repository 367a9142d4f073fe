//! The numbers of a text, each with the gap before it.
//!
//! A token is a number, whole (`12`) or damaged (`12x`, `NaN`); a *symbol* (`--`), which leaves a `*`
//! in the gap; or else a word, as dates, `?` and `...` are too.

use anyhow::Result;
use std::collections::VecDeque;

use crate::input::{gap::Gap, lexer::Lexer, number};

pub const ELLIPSIS: &str = "...";
/// How many numbers a reading is tried on.
pub const TRIAL_LEN: usize = 64;
/// The most numbers that the text on either side of the data may hold.
const MAX_SKIPPED: usize = 4096;

#[derive(Clone)]
pub enum Value {
    Whole(i128),
    Damaged,
    /// The end of the text is given as one more number, to carry the last words.
    End,
    /// An early end, and its cause. That waits its turn, since an earlier term may be wrong.
    Unreadable(String),
}

#[derive(Clone)]
pub struct Number {
    pub value: Value,
    /// As it was written, unless that is just its digits.
    pub spelling: String,
    pub line: u64,
    /// How many lines have a token, up to its own.
    pub line_count: u64,
    pub gap: Gap,
}

impl Number {
    pub fn whole(&self) -> Option<i128> {
        if let Value::Whole(value) = self.value { Some(value) } else { None }
    }

    pub fn is_end(&self) -> bool {
        matches!(self.value, Value::End | Value::Unreadable(_))
    }

    /// Whether a word stands between it and the number before, on its own line.
    pub fn follows_word(&self) -> bool {
        self.gap.word_lines[1] == self.line
    }

    /// Whether it starts a new bracket, or outside brackets a new line.
    pub fn starts_group(&self) -> bool {
        self.gap.has_any("()") || self.gap.has_any("\n") && self.gap.depth == 0
    }
}

pub struct Numbers {
    lexer: Lexer,
    /// How many lines have had a token, and the last of them.
    line_count: u64,
    line: u64,
    pub ahead: VecDeque<Number>,
}

impl Numbers {
    pub fn new(lexer: Lexer) -> Self {
        Self { lexer, line_count: 0, line: 0, ahead: VecDeque::new() }
    }

    #[inline]
    pub fn next(&mut self) -> Number {
        self.ahead.pop_front().unwrap_or_else(|| self.read())
    }

    /// The numbers to come, through any text and as far as a trial goes after it.
    pub fn look_ahead(&mut self) -> &[Number] {
        let mut len = TRIAL_LEN + 1;
        while self.ahead.len() < len && !self.ahead.back().is_some_and(Number::is_end) {
            let number = self.read();
            if !number.gap.words.is_empty() {
                len = MAX_SKIPPED.min(self.ahead.len() + TRIAL_LEN + 1);
            }
            self.ahead.push_back(number);
        }
        self.ahead.make_contiguous()
    }

    #[inline]
    fn read(&mut self) -> Number {
        let unreadable = |why| (Value::Unreadable(format!("{why:#}")), String::new());
        let (value, spelling) = self.read_value().unwrap_or_else(unreadable);
        let gap = self.lexer.gap.take();
        if before_ellipsis(&spelling).is_some() {
            self.lexer.gap.add_word(ELLIPSIS, self.line);
        }
        Number { value, spelling, line: self.line, line_count: self.line_count, gap }
    }

    /// The next value, and its spelling. What comes before it joins the gap.
    #[inline]
    fn read_value(&mut self) -> Result<(Value, String)> {
        while self.lexer.advance()? {
            if self.skip_oeis_tag()? {
                continue;
            }
            let (token, line) = (self.lexer.token(), self.lexer.line);
            (self.line_count, self.line) = (self.line_count + u64::from(line != self.line), line);
            if let (Ok(value), Some(b'1'..=b'9')) = (token.parse::<u64>(), token.bytes().next()) {
                return Ok((Value::Whole(value.into()), String::new()));
            }
            let is_letter = |c: char| c.is_alphanumeric() || "?\u{fffd}".contains(c);
            let (token, gap) = (token.to_owned(), &mut self.lexer.gap);
            match number::term(before_ellipsis(&token).unwrap_or(&token)) {
                Ok(value) => return Ok((Value::Whole(value), token)),
                _ if is_damaged_number(&token) => return Ok((Value::Damaged, token)),
                _ if token.contains(is_letter) => gap.add_word(&token, line),
                _ if token.ends_with("..") || token.ends_with('…') => {
                    gap.add_word(ELLIPSIS, line)
                }
                _ => gap.add_mark('*', '*', line),
            }
        }
        Ok((Value::End, String::new()))
    }

    /// In the OEIS's internal format each line has a tag and the A-number, and three tags go on
    /// with terms. Skips up to the terms, and says whether the line is of that format.
    fn skip_oeis_tag(&mut self) -> Result<bool> {
        Ok(match self.lexer.token().as_bytes() {
            b"%S" | b"%T" | b"%U" => self.lexer.advance()? && self.lexer.token().starts_with('A'),
            [b'%', tag] if tag.is_ascii_alphabetic() => self.lexer.skip_line()?.starts_with(" A"),
            _ => false,
        })
    }
}

fn before_ellipsis(token: &str) -> Option<&str> {
    token.strip_suffix(ELLIPSIS).or(token.strip_suffix('…'))
}

fn is_damaged_number(token: &str) -> bool {
    let text = number::in_ascii(token).to_ascii_lowercase();
    let text = text.trim_start_matches(['+', '-', '.']);
    let is_date = text.matches(['-', '/', '.']).count() >= 2;
    let is_missing = ["nan", "na", "n/a", "inf", "infinity", "null"].contains(&text);
    is_missing || text.starts_with(char::is_numeric) && !is_date
}
