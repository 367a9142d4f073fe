//! Splits text into *tokens*, which are what stands between marks, and notes the marks in the gap.
//!
//! It streams, in constant memory, and never reads past the end of a token, so that another program
//! can wait for an answer to each.

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder as DecoderBuilder;
use std::io::{BufRead, BufReader, Read, stdin};
use std::{fs::File, mem, path::Path};

use super::number::MAX_LEN;
use super::{gap::Gap, mark::Mark};

/// So many digits always fit in 64 bits.
const MAX_PLAIN_DIGITS: usize = u64::MAX.ilog10() as usize;

pub struct Lexer {
    /// What to call the input in messages.
    pub name: String,
    pub line: u64,
    pub gap: Gap,
    input: BufReader<Box<dyn Read>>,
    token: String,
    /// A character that was read too soon.
    held: Option<char>,
    /// The byte before, so that CR LF counts as one line end.
    last_byte: u8,
    /// Whether there has been a token.
    has_begun: bool,
}

impl Lexer {
    /// `-` is standard input.
    pub fn open(path: &Path) -> Result<Self> {
        let is_piped = path.as_os_str() == "-";
        let name = if is_piped { "standard input".into() } else { path.display().to_string() };
        let open = || File::open(path).context(format!("cannot open {name}"));
        let input: Box<dyn Read> = if is_piped { Box::new(stdin()) } else { Box::new(open()?) };
        Self::new(name, input)
    }

    pub fn new(name: String, input: Box<dyn Read>) -> Result<Self> {
        let mut input = BufReader::with_capacity(1 << 16, input);
        // The decoder waits for three bytes, in case they are a byte-order mark. ASCII starts none.
        if !input.fill_buf().context(name.clone())?.first().is_none_or(u8::is_ascii) {
            let text = DecoderBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
            input = BufReader::new(Box::new(text));
        }
        Ok(Self {
            name,
            line: 1,
            gap: Gap::first(),
            input,
            token: String::new(),
            held: None,
            last_byte: 0,
            has_begun: false,
        })
    }

    /// A short cut for nearly all of a long file: commas and white space, and then plain digits.
    ///
    /// It does what `advance` and a parse of the token would, but straight from the buffer. Where
    /// anything else comes, it stops before that and returns `None`, and `advance` can go on.
    #[inline]
    pub fn plain_number(&mut self) -> Option<u64> {
        self.skip_plain_marks()?;
        let buffer = self.input.buffer();
        let mut value = 0;
        let mut len = 0;
        for &digit in buffer.iter().take(MAX_PLAIN_DIGITS).take_while(|byte| byte.is_ascii_digit())
        {
            value = 10 * value + u64::from(digit - b'0');
            len += 1;
        }
        let is_whole_token = matches!(buffer.get(len)?, b'\n' | b'\r' | b' ' | b'\t' | b',');
        // A leading zero is a spelling that must be kept.
        if len == 0 || !is_whole_token || buffer[0] == b'0' {
            return None;
        }
        self.last_byte = buffer[len - 1];
        self.input.consume(len);
        self.has_begun = true;
        Some(value)
    }

    /// Goes past commas and white space. It returns `None` if a comment is due first.
    #[inline]
    fn skip_plain_marks(&mut self) -> Option<()> {
        if let Some(held) = self.held {
            let mark = Mark::of(held).filter(|&mark| mark != Mark::Comment)?;
            self.held = None;
            self.add_mark(mark, held);
        }
        while let Some(&byte) = self.input.buffer().first() {
            match byte {
                b'\n' if self.last_byte == b'\r' => {}
                b'\n' | b'\r' => self.add_mark(Mark::LineEnd, '\n'),
                b' ' => self.add_mark(Mark::Space, ' '),
                b'\t' => self.add_mark(Mark::Tab, '\t'),
                b',' => self.add_mark(Mark::Comma, ','),
                _ => break,
            }
            self.last_byte = byte;
            self.input.consume(1);
        }
        Some(())
    }

    #[inline(always)]
    fn add_mark(&mut self, mark: Mark, as_written: char) {
        self.gap.add_mark(mark, as_written, self.line);
        if mark == Mark::LineEnd {
            self.line += 1;
        }
    }

    /// Goes to the next token, and says whether there is one.
    pub fn advance(&mut self) -> Result<bool> {
        self.token.clear();
        while let Some(character) = self.read_char()? {
            // The shaft of an arrow, as in 1->1, is no part of a token.
            if character == '>' {
                self.token.truncate(self.token.trim_end_matches('-').len());
            }
            match Mark::of(character) {
                None => self.extend_token(character)?,
                Some(_) if !self.token.is_empty() => {
                    self.held = Some(character);
                    break;
                }
                Some(Mark::Comment) => self.skip_comment()?,
                Some(mark) => self.add_mark(mark, character),
            }
        }
        self.has_begun = true;
        Ok(!self.token.is_empty())
    }

    pub fn token(&self) -> &str {
        let token = self.token.trim_matches(['\'', '`', '‘', '’']);
        // In LaTeX `$1,` starts a list, while a debugger's `$1 =` is a word.
        if self.held == Some(',') { token.trim_start_matches('$') } else { token }
    }

    #[inline]
    fn extend_token(&mut self, character: char) -> Result<()> {
        let line = self.line;
        ensure!(
            !character.is_ascii_control(),
            "it is binary data, not text: line {line} has the byte {:#04x}",
            u32::from(character)
        );
        self.token.push(character);
        // Digits need no decoding, so they are taken in one go.
        let buffer = self.input.buffer();
        let digits = buffer.iter().take_while(|byte| byte.is_ascii_digit()).count();
        self.token.extend(buffer[..digits].iter().map(|&digit| char::from(digit)));
        self.input.consume(digits);
        ensure!(self.token.len() <= MAX_LEN, "line {line}: a word is too long to be a number");
        Ok(())
    }

    /// Every kind of line end comes out as a line feed, and what is not UTF-8 as U+FFFD.
    #[inline]
    fn read_char(&mut self) -> Result<Option<char>> {
        if self.held.is_some() {
            return Ok(self.held.take());
        }
        let Some(&first) = self.input.fill_buf()?.first() else { return Ok(None) };
        self.input.consume(1);
        match (mem::replace(&mut self.last_byte, first), first) {
            (b'\r', b'\n') => return self.read_char(),
            (_, b'\r') => return Ok(Some('\n')),
            (_, ..0x80) => return Ok(Some(first.into())),
            _ => {}
        }
        // In UTF-8, the first byte has a leading one for each byte of the character.
        let mut bytes = vec![first];
        while bytes.len() < first.leading_ones() as usize
            && let Some(&byte @ 0x80..0xc0) = self.input.fill_buf()?.first()
        {
            bytes.push(byte);
            self.input.consume(1);
        }
        Ok(String::from_utf8_lossy(&bytes).chars().next())
    }

    /// A spreadsheet's error cells start with `#` too, and must not pass for comments.
    fn skip_comment(&mut self) -> Result<()> {
        let text = self.skip_line()?;
        let cell = text.split([',', ';', '\t', ' ', '"']).next().unwrap_or("");
        let rest = &text[cell.len()..];
        // Such as `#NOTE! more to come`.
        let is_prose = rest.starts_with(' ') && rest.trim_start().starts_with(char::is_alphabetic);
        let is_foreign_error = self.has_begun && has_shape_of_error_cell(cell) && !is_prose;
        ensure!(
            !ENGLISH_ERROR_CELLS.contains(&cell) && !is_foreign_error,
            "line {}: #{cell} is a spreadsheet's error cell, not a number",
            self.line
        );
        Ok(())
    }

    /// Skips to the end of the line, and returns the start of what was there.
    pub fn skip_line(&mut self) -> Result<String> {
        let mut start = String::new();
        while let Some(character) = self.read_char()?.filter(|&character| character != '\n') {
            if start.len() < 40 {
                start.push(character);
            }
        }
        self.held = Some('\n');
        Ok(start)
    }
}

const ENGLISH_ERROR_CELLS: [&str; 8] =
    ["N/A", "REF!", "NUM!", "VALUE!", "DIV/0!", "NAME?", "NULL!", "SPILL!"];

/// Each language has its own names. They are capitals, as in #WERT!, #NV and #N/D.
fn has_shape_of_error_cell(cell: &str) -> bool {
    let is_capitals = cell.contains(char::is_uppercase) && !cell.contains(char::is_lowercase);
    is_capitals && (cell.ends_with(['!', '?']) || cell == "NV" || cell.find('/') == Some(1))
}

/// A token in quotes, short enough for a message.
pub fn quoted(text: &str) -> String {
    let more = if text.chars().nth(40).is_some() { "..." } else { "" };
    format!("{:?}{more}", text.chars().take(40).collect::<String>())
}

#[cfg(test)]
impl Lexer {
    pub fn of(text: &str) -> Self {
        Self::new("text".into(), Box::new(std::io::Cursor::new(text.to_owned()))).unwrap()
    }
}
