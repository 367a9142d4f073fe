//! The bytes of a file or of standard input, in UTF-8, with the lines counted.

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder as DecoderBuilder;
use std::io::{BufRead, BufReader, Read, stdin};
use std::{fs::File, path::Path};

pub struct Source {
    /// What to call the input in messages.
    pub name: String,
    input: BufReader<Box<dyn Read>>,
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
    /// At a line end, or at a byte that the caller named. That byte is dropped.
    Delimiter,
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
        Self::new(name, input)
    }

    fn new(name: String, input: Box<dyn Read>) -> Result<Self> {
        let mut input = BufReader::with_capacity(1 << 16, input);
        let first_byte = input.fill_buf().context(name.clone())?.first().copied();
        // The decoder waits for three bytes, in case they are a byte-order mark. ASCII starts none.
        if first_byte.is_some_and(|byte| !byte.is_ascii()) {
            let text = DecoderBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
            input = BufReader::new(Box::new(text));
        }
        let is_over = first_byte.is_none();
        Ok(Self { name, input, line: 1, follows_return: false, is_over, allowance: u64::MAX })
    }

    pub fn line(&self) -> u64 {
        self.line
    }

    /// Makes it an error to read more than so many further bytes.
    pub fn allow_only(&mut self, bytes: u64) {
        self.allowance = bytes;
    }

    /// Adds to `bytes` until a line end or another delimiter comes, or it has `max_len` of them.
    ///
    /// It never waits for what follows the delimiter, so another program can wait for an answer.
    #[inline]
    pub fn read_until(
        &mut self,
        is_delimiter: impl Fn(u8) -> bool,
        max_len: usize,
        bytes: &mut Vec<u8>,
    ) -> Result<Stop> {
        while bytes.len() < max_len {
            let buffer = if self.is_over { &[] } else { self.input.fill_buf()? };
            let Some(&first) = buffer.first() else {
                self.is_over = true;
                return Ok(Stop::EndOfText);
            };
            if std::mem::take(&mut self.follows_return) && first == b'\n' {
                self.consume(1)?;
                continue;
            }
            let buffer = &buffer[..buffer.len().min(max_len - bytes.len())];
            let ends = |&byte: &u8| is_line_end(byte) || is_delimiter(byte);
            let len = buffer.iter().position(ends).unwrap_or(buffer.len());
            bytes.extend_from_slice(&buffer[..len]);
            if let Some(&delimiter) = buffer.get(len) {
                self.line += u64::from(is_line_end(delimiter));
                self.follows_return = delimiter == b'\r';
                self.consume(len + 1)?;
                return Ok(Stop::Delimiter);
            }
            self.consume(len)?;
        }
        Ok(Stop::Full)
    }

    /// Takes a line from what is in the buffer already, if `parse` can read all of it. `parse` gives its
    /// result, and the bytes that it left.
    #[inline(always)]
    pub fn take_line<T>(&mut self, parse: impl Fn(&[u8]) -> Option<(T, &[u8])>) -> Option<T> {
        let buffer = self.input.buffer();
        let pending_feed = usize::from(self.follows_return && buffer.starts_with(b"\n"));
        let (parsed, [delimiter @ (b'\n' | b'\r'), rest @ ..]) = parse(&buffer[pending_feed..])?
        else {
            return None;
        };
        let (is_return, len) = (*delimiter == b'\r', buffer.len() - rest.len());
        self.consume(len).ok()?;
        self.follows_return = is_return;
        self.line += 1;
        Some(parsed)
    }

    /// Drops the rest of the current line.
    pub fn skip_line(&mut self) -> Result<()> {
        while self.read_until(|_| false, 1 << 12, &mut Vec::new())? == Stop::Full {}
        Ok(())
    }

    #[inline]
    fn consume(&mut self, len: usize) -> Result<()> {
        ensure!(len as u64 <= self.allowance, PastAllowance);
        self.allowance -= len as u64;
        self.input.consume(len);
        Ok(())
    }
}

fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

#[cfg(test)]
impl Source {
    pub fn of(text: &str) -> Self {
        Self::new("text".into(), Box::new(std::io::Cursor::new(text.to_owned()))).unwrap()
    }
}
