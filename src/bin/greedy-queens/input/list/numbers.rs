//! The numbers of a text, each with the gap before it.
//!
//! There are three kinds of token. A number is whole (`12`) or *damaged* (`12x`, `NaN`). A symbol
//! (`--`) counts as a mark of the gap. Anything else is a word, even `2026-03-14`, `?` and `...`.

use anyhow::Result;
use std::collections::VecDeque;

use crate::input::gap::{Gap, Word};
use crate::input::{lexer::Lexer, mark::Mark, number};

pub const ELLIPSIS: &str = "...";
/// How many numbers a reading is tried on.
pub const TRIAL_LEN: usize = 64;
/// The most numbers that the text on either side of the data may hold.
const MAX_SKIPPED: usize = 4096;

#[derive(Clone, Default)]
pub enum Value {
    Whole(i128),
    Damaged,
    /// The end of the text is given as one more number, to carry the last words.
    #[default]
    End,
    /// Reading failed here, for this cause. The error is reported only when it is reached, since an
    /// earlier term may be wrong.
    Unreadable(String),
}

#[derive(Clone, Default)]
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

    #[inline]
    pub fn is_end(&self) -> bool {
        matches!(self.value, Value::End | Value::Unreadable(_))
    }

    /// As it was written, in ASCII.
    pub fn text(&self) -> String {
        match self.whole() {
            Some(value) if self.spelling.is_empty() => value.to_string(),
            _ => number::in_ascii(&self.spelling),
        }
    }

    /// The word straight before it on its own line.
    pub fn word_before(&self) -> Option<&Word> {
        self.gap.words.last().filter(|word| word.line == self.line)
    }

    pub fn follows_word(&self) -> bool {
        self.word_before().is_some()
    }

    /// Whether a [`Mark::Sign`] stands straight before it, as in `g = 1` and `g = [1`.
    pub fn follows_sign(&self) -> bool {
        self.gap.leading.has(Mark::Sign)
    }

    pub fn starts_line(&self) -> bool {
        self.gap.leading.has(Mark::LineEnd)
    }

    /// How many brackets it is in.
    #[inline]
    pub fn depth(&self) -> u8 {
        self.gap.brackets.depth
    }

    /// The bracket that its gap leaves open, as it was written.
    #[inline]
    pub fn opener(&self) -> Option<char> {
        self.gap.brackets.opener
    }

    /// Whether it starts a new *group*: the numbers of one bracket, or outside brackets of one line.
    #[inline]
    pub fn starts_group(&self) -> bool {
        let starts_open_line = self.gap.has(Mark::LineEnd) && self.depth() == 0;
        starts_open_line || self.gap.marks.has_any(&[Mark::Open, Mark::Close])
    }
}

pub struct Numbers {
    lexer: Lexer,
    /// The number that `advance` came to.
    pub current: Number,
    ahead: VecDeque<Number>,
    /// How many lines have had a token, and the last of them.
    line_count: u64,
    line: u64,
    /// Whether the text has shown itself to be in the OEIS's internal format.
    is_oeis_entry: bool,
}

impl Numbers {
    pub fn new(lexer: Lexer) -> Self {
        Self {
            lexer,
            current: Number::default(),
            ahead: VecDeque::new(),
            line_count: 0,
            line: 0,
            is_oeis_entry: false,
        }
    }

    #[inline(always)]
    pub fn advance(&mut self) {
        if !self.ahead.is_empty() {
            self.current = self.ahead.pop_front().unwrap_or_default();
        } else if let Some(value) = self.lexer.plain_number() {
            // Nearly every number comes this way, so it is written in place and never moved.
            self.count_line();
            self.current.value = Value::Whole(value.into());
            self.current.spelling.clear();
            self.current.line = self.line;
            self.current.line_count = self.line_count;
            self.current.gap = self.lexer.gap.take();
        } else {
            self.current = self.read();
        }
    }

    /// Makes the current number the next one again.
    pub fn put_back(&mut self) {
        self.ahead.push_front(self.current.clone());
    }

    /// The numbers to come. It reads on until `TRIAL_LEN` numbers have followed the last word, or it
    /// holds `MAX_SKIPPED`.
    pub fn look_ahead(&mut self) -> &[Number] {
        let mut len = TRIAL_LEN + 1;
        while self.ahead.len() < len && !self.ahead.back().is_some_and(Number::is_end) {
            let number = self.read();
            if number.gap.has_words() {
                len = MAX_SKIPPED.min(self.ahead.len() + TRIAL_LEN + 1);
            }
            self.ahead.push_back(number);
        }
        self.ahead.make_contiguous()
    }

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
    fn read_value(&mut self) -> Result<(Value, String)> {
        while self.next_token()? {
            self.count_line();
            let token = self.lexer.token();
            if let (Ok(value), Some(b'1'..=b'9')) = (token.parse::<u64>(), token.bytes().next()) {
                return Ok((Value::Whole(value.into()), String::new()));
            }
            let token = token.to_owned();
            let gap = &mut self.lexer.gap;
            match number::term(before_ellipsis(&token).unwrap_or(&token)) {
                Ok(value) => return Ok((Value::Whole(value), token)),
                _ if is_damaged_number(&token) => return Ok((Value::Damaged, token)),
                _ if is_word(&token) => gap.add_word(&token, self.line),
                _ if token.ends_with("..") || token.ends_with('…') => {
                    gap.add_word(ELLIPSIS, self.line);
                }
                _ => gap.add_symbol(&token, self.line),
            }
        }
        Ok((Value::End, String::new()))
    }

    #[inline]
    fn count_line(&mut self) {
        if self.line != self.lexer.line {
            self.line = self.lexer.line;
            self.line_count += 1;
        }
    }

    /// Goes to the next token, past the tags of the OEIS's internal format.
    ///
    /// There each line starts with a tag such as `%N`. The A-number follows, except on the site's
    /// own page. The lines `%S`, `%T` and `%U` hold the terms, and all others are skipped.
    fn next_token(&mut self) -> Result<bool> {
        let mut follows_tag = false;
        while self.lexer.advance()? {
            let starts_line = self.lexer.gap.leading.has(Mark::LineEnd);
            match *self.lexer.token().as_bytes() {
                [b'A', b'0'..=b'9', ..] if follows_tag => follows_tag = false,
                [b'%', b'S' | b'T' | b'U'] => {
                    self.is_oeis_entry = true;
                    follows_tag = true;
                }
                [b'%', tag] if tag.is_ascii_alphabetic() => {
                    self.is_oeis_entry |= tag == b'I';
                    let has_a_number = self.lexer.skip_line()?.starts_with(" A");
                    let is_tag = has_a_number || self.is_oeis_entry && starts_line;
                    if !is_tag {
                        return Ok(true);
                    }
                }
                _ => return Ok(true),
            }
        }
        Ok(false)
    }
}

fn before_ellipsis(token: &str) -> Option<&str> {
    token.strip_suffix(ELLIPSIS).or(token.strip_suffix('…'))
}

fn is_word(token: &str) -> bool {
    token.contains(|character: char| character.is_alphanumeric() || "?\u{fffd}".contains(character))
}

fn is_damaged_number(token: &str) -> bool {
    let text = number::in_ascii(token).to_ascii_lowercase();
    let text = text.trim_start_matches(['+', '-', '.']);
    let is_date = text.matches(['-', '/', '.']).count() >= 2;
    let is_missing = ["nan", "na", "n/a", "inf", "infinity", "null"].contains(&text);
    is_missing || text.starts_with(char::is_numeric) && !is_date
}
