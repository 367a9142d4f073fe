//! The text of a file or of standard input, with the lines counted.

use anyhow::{Context, Result, ensure};
use encoding_rs::{Decoder, UTF_8};
use std::io::{BufRead, BufReader, Read, stdin};
use std::{fs::File, path::Path};

pub struct Source {
    /// What to call the input in messages.
    pub name: String,
    input: BufReader<Box<dyn Read>>,
    /// Obeys a byte-order mark, and replaces bytes that are not text. It holds back no ASCII byte.
    decoder: Decoder,
    /// What the decoder gave last, and how much of that has been read.
    decoded: String,
    position: usize,
    /// The line that the next byte is on.
    line: u64,
    /// Whether the last byte was a carriage return. A line feed after one ends no further line.
    follows_return: bool,
    /// Whether the end has been met. A terminal would wait for more if it were asked again.
    is_over: bool,
    /// How many more bytes may be read.
    allowance: u64,
}

/// Why [`Source::read_until`] stopped.
#[derive(Clone, Copy, PartialEq)]
pub enum Stop {
    /// At a line end, or at a byte that the caller named. That byte is not added to the text.
    Delimiter(u8),
    /// The caller's buffer is full.
    Full,
    EndOfText,
}

/// The error for reading past what [`Source::allow_only`] allowed.
#[derive(Debug, thiserror::Error)]
#[error("the text goes on past what may be read")]
pub struct PastAllowance;

impl Source {
    /// `-` is standard input.
    pub fn open(path: &Path) -> Result<Self> {
        let is_piped = path.as_os_str() == "-";
        let name = if is_piped { "standard input".into() } else { path.display().to_string() };
        let open = || File::open(path).context(format!("cannot open {name}"));
        let input: Box<dyn Read> = if is_piped { Box::new(stdin()) } else { Box::new(open()?) };
        Ok(Self::new(name, input))
    }

    fn new(name: String, input: Box<dyn Read>) -> Self {
        Self {
            name,
            input: BufReader::with_capacity(1 << 16, input),
            decoder: UTF_8.new_decoder(),
            decoded: String::new(),
            position: 0,
            line: 1,
            follows_return: false,
            is_over: false,
            allowance: u64::MAX,
        }
    }

    pub fn line(&self) -> u64 {
        self.line
    }

    /// Makes it an error to read more than so many further bytes.
    pub fn allow_only(&mut self, bytes: u64) {
        self.allowance = bytes;
    }

    /// Adds to `text` until a line end or an ASCII delimiter comes, or it has at least `max_len`
    /// bytes.
    ///
    /// It never waits for what follows the delimiter, so another program can wait for an answer.
    #[inline]
    pub fn read_until(
        &mut self,
        is_delimiter: impl Fn(u8) -> bool,
        max_len: usize,
        text: &mut String,
    ) -> Result<Stop> {
        while text.len() < max_len {
            while self.position == self.decoded.len() {
                if self.is_over {
                    return Ok(Stop::EndOfText);
                }
                self.decode_more()?;
            }
            let unread = &self.decoded[self.position..];
            if std::mem::take(&mut self.follows_return) && unread.starts_with('\n') {
                self.consume(1)?;
                continue;
            }
            let room = unread.len().min(max_len - text.len());
            let ends = |&byte: &u8| is_line_end(byte) || is_delimiter(byte);
            if let Some(len) = unread.as_bytes()[..room].iter().position(ends) {
                let delimiter = unread.as_bytes()[len];
                text.push_str(&unread[..len]);
                self.line += u64::from(is_line_end(delimiter));
                self.follows_return = delimiter == b'\r';
                self.consume(len + 1)?;
                return Ok(Stop::Delimiter(delimiter));
            }
            let len = (room..).find(|&len| unread.is_char_boundary(len)).expect("the end is one");
            text.push_str(&unread[..len]);
            self.consume(len)?;
        }
        Ok(Stop::Full)
    }

    /// Takes a line that has been decoded already, if `parse` can read all of it. `parse` is given
    /// the text from the line's start on. It returns its result, and how many bytes it read.
    #[inline(always)]
    pub fn take_line<T>(&mut self, parse: impl FnOnce(&str) -> Option<(T, usize)>) -> Option<T> {
        let bytes = self.decoded.as_bytes();
        let has_feed_left = self.follows_return && bytes.get(self.position) == Some(&b'\n');
        let start = self.position + usize::from(has_feed_left);
        let (parsed, len) = parse(&self.decoded[start..])?;
        let line_end = *bytes.get(start + len).filter(|&&byte| is_line_end(byte))?;
        self.consume(start + len + 1 - self.position).ok()?;
        self.follows_return = line_end == b'\r';
        self.line += 1;
        Some(parsed)
    }

    /// Waits for more bytes, and decodes them. This is the one place where bytes become text.
    #[cold]
    fn decode_more(&mut self) -> Result<()> {
        let bytes = self.input.fill_buf()?;
        self.is_over = bytes.is_empty();
        self.decoded.clear();
        self.position = 0;
        self.decoded
            .reserve(self.decoder.max_utf8_buffer_length(bytes.len()).expect("they are few"));
        let (_, len, _) = self.decoder.decode_to_string(bytes, &mut self.decoded, self.is_over);
        self.input.consume(len);
        Ok(())
    }

    /// Adds the rest of the current line to `text`, but drops what is past its first 4 KB.
    pub fn finish_line(&mut self, text: &mut String) -> Result<()> {
        let mut stop = self.read_until(|_| false, text.len() + (1 << 12), text)?;
        while stop == Stop::Full {
            stop = self.read_until(|_| false, 1 << 12, &mut String::new())?;
        }
        Ok(())
    }

    #[inline(always)]
    fn consume(&mut self, len: usize) -> Result<()> {
        ensure!(len as u64 <= self.allowance, PastAllowance);
        self.allowance -= len as u64;
        self.position += len;
        Ok(())
    }
}

fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

#[cfg(test)]
impl Source {
    pub fn of(text: &str) -> Self {
        Self::new("text".into(), Box::new(std::io::Cursor::new(text.to_owned())))
    }
}
