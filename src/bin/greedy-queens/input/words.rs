//! Splits text into words as it streams, in constant memory. It never reads past the end of a word,
//! so that another program can wait for an answer to each.

use anyhow::{Context, Result, bail, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{BufRead, BufReader, Read, stdin};
use std::{borrow::Cow, fs::File, path::Path};

use super::number::MAX_LEN;

const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];
const ERROR_CELLS: [&str; 8] =
    ["N/A", "REF!", "NUM!", "VALUE!", "DIV/0!", "NAME?", "NULL!", "SPILL!"];

/// What stands between white space and punctuation, outside comments, without its quotes.
pub struct Word<'a> {
    bytes: &'a [u8],
    pub line: u64,
    pub gap: Gap,
}

impl<'a> Word<'a> {
    pub fn text(&self) -> Cow<'a, str> {
        text_of(self.bytes)
    }

    /// Its value if it is just a few digits, as nearly every word of a long file is.
    #[inline]
    pub fn plain_value(&self) -> Option<u64> {
        let push = |value: u64, byte: &u8| {
            byte.is_ascii_digit().then(|| 10 * value + u64::from(byte - b'0'))
        };
        (self.bytes.len() <= u64::MAX.ilog10() as usize)
            .then(|| self.bytes.iter().try_fold(0, push))?
    }
}

fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => text.trim_matches(QUOTES).into(),
        Err(_) => String::from_utf8_lossy(bytes),
    }
}

/// What has come since the word before, apart from plain white space.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Gap {
    /// Commas and the like, on the word's own line.
    pub separators: u8,
    /// Any punctuation at all, even on an earlier line.
    pub is_punctuated: bool,
    pub has_colon: bool,
    pub opens: bool,
    pub closes: bool,
    /// A space that is not ASCII, as some countries put between thousands.
    pub has_odd_space: bool,
}

pub struct Words {
    /// What to call the input in messages.
    pub name: String,
    input: BufReader<Box<dyn Read>>,
    word: Vec<u8>,
    gap: Gap,
    line: u64,
    after_return: bool,
    has_begun: bool,
}

impl Words {
    /// `-` is standard input.
    pub fn open(path: &Path) -> Result<Self> {
        let (name, input): (String, Box<dyn Read>) = if path.as_os_str() == "-" {
            ("standard input".into(), Box::new(stdin()))
        } else {
            let file =
                File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
            (path.display().to_string(), Box::new(file))
        };
        let mut input = BufReader::with_capacity(1 << 16, input);
        // The decoder waits for three bytes, in case they are a byte-order mark. ASCII starts none.
        if !input.fill_buf().context(name.clone())?.first().is_none_or(u8::is_ascii) {
            let text =
                DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
            input = BufReader::new(Box::new(text));
        }
        Ok(Self {
            name,
            input,
            word: Vec::new(),
            gap: Gap::default(),
            line: 1,
            after_return: false,
            has_begun: false,
        })
    }

    #[inline]
    pub fn next(&mut self) -> Result<Option<Word<'_>>> {
        while self.skip_gap()? {
            let gap = std::mem::take(&mut self.gap);
            self.read_word()?;
            if self.word.first().is_some_and(u8::is_ascii_digit) || !text_of(&self.word).is_empty()
            {
                self.has_begun = true;
                return Ok(Some(Word { bytes: &self.word, line: self.line, gap }));
            }
            self.gap = Gap { has_odd_space: gap.has_odd_space || self.gap.has_odd_space, ..gap };
        }
        Ok(None)
    }

    /// Goes to the start of a word, and says whether there is one.
    fn skip_gap(&mut self) -> Result<bool> {
        while let Some(&byte) = self.input.fill_buf()?.first() {
            match byte {
                b'\n' if self.after_return => {}
                b'\n' | b'\r' => (self.line, self.gap.separators) = (self.line + 1, 0),
                b',' | b';' | b':' | b'|' | b'=' => {
                    self.gap.separators = self.gap.separators.saturating_add(1)
                }
                b'[' | b'{' | b'(' => self.gap.opens = true,
                b']' | b'}' | b')' => self.gap.closes = true,
                _ if !ends_word(byte) => {
                    self.after_return = false;
                    return Ok(true);
                }
                _ => {}
            }
            self.gap.is_punctuated |= byte.is_ascii_punctuation() && byte != b'#';
            self.gap.has_colon |= byte == b':';
            self.after_return = byte == b'\r';
            self.input.consume(1);
            if byte == b'#' {
                self.skip_comment()?;
            }
        }
        Ok(false)
    }

    fn read_word(&mut self) -> Result<()> {
        self.word.clear();
        loop {
            let buffer = self.input.fill_buf()?;
            let digits = buffer.iter().take_while(|byte| byte.is_ascii_digit()).count();
            let other = buffer.get(digits).copied();
            let len = digits + usize::from(other.is_some_and(|byte| !ends_word(byte)));
            self.word.extend_from_slice(&buffer[..len]);
            self.input.consume(len);
            ensure!(
                self.word.len() <= MAX_LEN,
                "line {}: a word is too long to be a number",
                self.line
            );
            match other {
                None if digits == 0 => return Ok(()),
                Some(byte) if ends_word(byte) => return Ok(()),
                Some(byte) if byte.is_ascii_control() => {
                    bail!(
                        "it is binary data, not text: line {} has the byte {byte:#04x}",
                        self.line
                    )
                }
                Some(0x80..) if self.drop_odd_space() => return Ok(()),
                _ => {}
            }
        }
    }

    /// If the word now ends in a space that is not ASCII, moves that to the gap after it.
    fn drop_odd_space(&mut self) -> bool {
        let tail = &self.word[self.word.len().saturating_sub(3)..];
        let last = String::from_utf8_lossy(tail).chars().next_back();
        let space =
            last.filter(|&last| last.is_whitespace() || ['\u{200b}', '\u{feff}'].contains(&last));
        self.word.truncate(self.word.len() - space.map_or(0, char::len_utf8));
        self.gap.has_odd_space = space.is_some();
        space.is_some()
    }

    /// A spreadsheet's error cells start with `#` too, and must not pass for comments.
    fn skip_comment(&mut self) -> Result<()> {
        let start = self.skip_line()?;
        let (cell, rest) =
            start.split_at(start.find([',', ';', '\t', ' ', '"']).unwrap_or(start.len()));
        // Each language has its own names. They are capitals, as in #WERT!, #NV and #N/D.
        let is_capitals = cell.contains(char::is_uppercase) && !cell.contains(char::is_lowercase);
        let has_the_shape =
            cell.ends_with(['!', '?']) || cell == "NV" || cell.chars().nth(1) == Some('/');
        let is_prose = rest.starts_with(' ') && rest.trim_start().starts_with(char::is_alphabetic);
        let is_foreign = self.has_begun && is_capitals && has_the_shape && !is_prose;
        ensure!(
            !ERROR_CELLS.contains(&cell) && !is_foreign,
            "line {}: #{cell} is a spreadsheet's error cell, not a number",
            self.line
        );
        Ok(())
    }

    /// Skips to the end of the line, and returns the start of what was there.
    pub fn skip_line(&mut self) -> Result<String> {
        let mut start = Vec::new();
        loop {
            let buffer = self.input.fill_buf()?;
            let len = buffer.iter().take_while(|byte| !matches!(byte, b'\r' | b'\n')).count();
            start.extend(buffer[..len].iter().take(40 - start.len()));
            self.input.consume(len);
            if len == 0 {
                return Ok(String::from_utf8_lossy(&start).into());
            }
        }
    }
}

fn ends_word(byte: u8) -> bool {
    // 0x1A ends old DOS files.
    matches!(
        byte,
        b'\t'
            ..=b'\r'
                | 0x1a
                | b' '
                | b'#'
                | b','
                | b';'
                | b':'
                | b'|'
                | b'='
                | b'['
                | b']'
                | b'{'
                | b'}'
                | b'('
                | b')'
    )
}

/// A word in quotes, short enough for a message.
pub fn quoted(text: &str) -> String {
    let more = if text.chars().nth(40).is_some() { "..." } else { "" };
    format!("{:?}{more}", text.chars().take(40).collect::<String>())
}
