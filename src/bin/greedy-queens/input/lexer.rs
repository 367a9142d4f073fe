//! Splits text into *tokens*, at white space and punctuation, and notes those in the gap.
//!
//! It streams, in constant memory, and never reads past the end of a token, so that another program
//! can wait for an answer to each.

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder as DecoderBuilder;
use std::io::{BufRead, BufReader, Read, stdin};
use std::{fs::File, mem, path::Path};

use super::gap::{Gap, mark};
use super::number::MAX_LEN;

pub struct Lexer {
    /// What to call the input in messages.
    pub name: String,
    pub line: u64,
    pub gap: Gap,
    input: BufReader<Box<dyn Read>>,
    token: String,
    /// A character that was read too soon.
    held: Option<char>,
    last_byte: u8,
    has_begun: bool,
}

impl Lexer {
    /// `-` is standard input.
    pub fn open(path: &Path) -> Result<Self> {
        let is_piped = path.as_os_str() == "-";
        let name = if is_piped { "standard input".into() } else { path.display().to_string() };
        let open = || File::open(path).context(format!("cannot open {name}"));
        let input: Box<dyn Read> = if is_piped { Box::new(stdin()) } else { Box::new(open()?) };
        let mut input = BufReader::with_capacity(1 << 16, input);
        // The decoder waits for three bytes, in case they are a byte-order mark. ASCII starts none.
        if !input.fill_buf().context(name.clone())?.first().is_none_or(u8::is_ascii) {
            let text = DecoderBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
            input = BufReader::new(Box::new(text));
        }
        let (gap, token) = (Gap::first(), String::new());
        Ok(Self { name, line: 1, gap, input, token, held: None, last_byte: 0, has_begun: false })
    }

    /// Goes to the next token, and says whether there is one.
    #[inline]
    pub fn advance(&mut self) -> Result<bool> {
        self.token.clear();
        while let Some(character) = self.read_char()? {
            // The shaft of an arrow, as in 1->1, is no part of a token.
            if character == '>' {
                self.token.truncate(self.token.trim_end_matches('-').len());
            }
            match mark(character) {
                None => self.extend_token(character)?,
                Some(_) if !self.token.is_empty() => {
                    self.held = Some(character);
                    break;
                }
                Some('#') => self.skip_comment()?,
                Some(mark) => {
                    self.gap.add_mark(mark, character, self.line);
                    self.line += u64::from(mark == '\n');
                }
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
        let (line, byte, is_text) = (self.line, character as u8, !character.is_ascii_control());
        ensure!(is_text, "it is binary data, not text: line {line} has the byte {byte:#04x}");
        self.token.push(character);
        // Nearly all of a long file is digits.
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
        let (line, text) = (self.line, self.skip_line()?);
        let cell = text.split([',', ';', '\t', ' ', '"']).next().unwrap_or("");
        let english = "N/A REF! NUM! VALUE! DIV/0! NAME? NULL! SPILL!";
        // Each language has its own names. They are capitals, as in #WERT!, #NV and #N/D.
        let is_capitals = cell.contains(char::is_uppercase) && !cell.contains(char::is_lowercase);
        let has_the_shape = cell.ends_with(['!', '?']) || cell == "NV" || cell.find('/') == Some(1);
        let rest = &text[cell.len()..];
        let is_prose = rest.starts_with(' ') && rest.trim_start().starts_with(char::is_alphabetic);
        let is_foreign = self.has_begun && is_capitals && has_the_shape && !is_prose;
        let is_error = is_foreign || english.split(' ').any(|name| name == cell);
        ensure!(!is_error, "line {line}: #{cell} is a spreadsheet's error cell, not a number");
        Ok(())
    }

    /// Skips to the end of the line, and returns the start of what was there.
    pub fn skip_line(&mut self) -> Result<String> {
        let mut start = String::new();
        while let Some(character) = self.read_char()?.filter(|&character| character != '\n') {
            start.extend((start.len() < 40).then_some(character));
        }
        self.held = Some('\n');
        Ok(start)
    }
}

/// A token in quotes, short enough for a message.
pub fn quoted(text: &str) -> String {
    let more = if text.chars().nth(40).is_some() { "..." } else { "" };
    format!("{:?}{more}", text.chars().take(40).collect::<String>())
}
