//! Splits text into words as it streams, in constant memory.

use anyhow::{Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{BufRead, BufReader, Read};

use crate::number::MAX_LEN;

/// What stands between white space and punctuation, outside `#` comments.
pub struct Word<'a> {
    pub text: std::borrow::Cow<'a, str>,
    pub line: u64,
    /// Whether a comma, a semicolon or a bracket has come since the word before.
    pub after_punctuation: bool,
}

impl Word<'_> {
    /// The word, short enough for a message.
    pub fn quoted(&self) -> String {
        let more = if self.text.chars().nth(40).is_some() { "..." } else { "" };
        format!("{:?}{more}", self.text.chars().take(40).collect::<String>())
    }
}

pub struct Words {
    input: BufReader<Box<dyn Read>>,
    word: Vec<u8>,
    line: u64,
    previous: u8,
}

impl Words {
    pub fn new(input: impl Read + 'static) -> Self {
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        Self { input: BufReader::new(Box::new(text)), word: Vec::new(), line: 1, previous: 0 }
    }

    pub fn next(&mut self) -> Result<Option<Word<'_>>> {
        self.word.clear();
        let (mut after_punctuation, mut in_comment) = (false, false);
        while let Some(&byte) = self.input.fill_buf()?.first() {
            let is_punctuation =
                matches!(byte, b',' | b';' | b'[' | b']' | b'{' | b'}' | b'(' | b')');
            if is_punctuation || byte == b'#' || byte.is_ascii_whitespace() {
                if !self.word.is_empty() {
                    break;
                }
                let ends_line = byte == b'\r' || byte == b'\n' && self.previous != b'\r';
                self.line += u64::from(ends_line);
                in_comment = !ends_line && (in_comment || byte == b'#');
                after_punctuation |= is_punctuation && !in_comment;
            } else if !in_comment {
                ensure!(
                    self.word.len() < MAX_LEN,
                    "line {}: a word is too long to be a number",
                    self.line
                );
                self.word.push(byte);
            }
            self.previous = byte;
            self.input.consume(1);
        }
        let text = String::from_utf8_lossy(&self.word);
        Ok((!text.is_empty()).then_some(Word { text, line: self.line, after_punctuation }))
    }
}
