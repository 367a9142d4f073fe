//! Splits text into *tokens*, at white space and punctuation, and describes the *gap* before each.
//!
//! It streams, in constant memory, and never reads past the end of a token, so that another program
//! can wait for an answer to each.

use anyhow::{Context, Result, bail, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{BufRead, BufReader, Read, stdin};
use std::{fs::File, mem, path::Path};

use super::number::MAX_LEN;

/// Stands for a space that is not ASCII, as some countries put between thousands.
pub const ODD_SPACE: &str = "~";

/// The mark that a character leaves in a gap, or `None` if it belongs to a token.
#[inline]
fn mark(character: char) -> Option<char> {
    Some(match character {
        '\n' | '\t' | ' ' | ',' | ';' | ':' | '#' => character,
        '(' | '[' | '{' => '(',
        ')' | ']' | '}' => ')',
        '"' | '“' | '”' => '"',
        '|' | '&' | '─'..='╿' => '|',
        '=' | '<' | '>' | '←'..='⇿' | '⟵'..='⟿' => '=',
        // 0x1A ends old DOS files.
        '\x0b' | '\x0c' | '\x1a' => ' ',
        _ if character.is_whitespace() || "\u{200b}\u{feff}".contains(character) => '~',
        _ => return None,
    })
}

#[derive(Clone, Copy, Default)]
pub struct Gap {
    /// A bit for each kind of mark in it.
    marks: u128,
    /// In characters.
    pub len: u8,
    /// How many brackets are open at its end, and the fewest that are open anywhere in it.
    pub depth: u8,
    pub least_depth: u8,
    pub empty_cells: u8,
    /// The line of the last of those.
    pub empty_line: u64,
}

impl Gap {
    /// Whether it has any of these marks.
    #[inline]
    pub fn has(&self, marks: &str) -> bool {
        marks.bytes().any(|mark| self.marks >> mark & 1 == 1)
    }

    pub fn add(&mut self, mark: char) {
        (self.marks, self.len) = (self.marks | 1 << mark as u32, self.len.saturating_add(1));
    }

    /// Whether both have the same marks, but for spaces and quotes.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.marks ^ other.marks) & !(1 << b' ' | 1 << b'"' | 1 << b'~') == 0
    }
}

pub struct Lexer {
    /// What to call the input in messages.
    pub name: String,
    pub line: u64,
    pub gap: Gap,
    input: BufReader<Box<dyn Read>>,
    token: String,
    /// The mark that ended the last token.
    ending: Option<char>,
    /// What began the current cell, if that has no letter or digit so far.
    cell_start: Option<char>,
    /// Of the current line: the empty cells so far, and whether it has nothing but those.
    empty_cells: u8,
    is_blank: Option<bool>,
    after_return: bool,
    has_begun: bool,
}

impl Lexer {
    /// `-` is standard input.
    pub fn open(path: &Path) -> Result<Self> {
        let (name, input): (String, Box<dyn Read>) = if path.as_os_str() == "-" {
            ("standard input".into(), Box::new(stdin()))
        } else {
            let name = path.display().to_string();
            (name.clone(), Box::new(File::open(path).context(format!("cannot open {name}"))?))
        };
        let mut input = BufReader::with_capacity(1 << 16, input);
        // The decoder waits for three bytes, in case they are a byte-order mark. ASCII starts none.
        if !input.fill_buf().context(name.clone())?.first().is_none_or(u8::is_ascii) {
            let text =
                DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
            input = BufReader::new(Box::new(text));
        }
        let (gap, token, ending, empty_cells, is_blank, after_return, has_begun) =
            Default::default();
        Ok(Self {
            name,
            line: 1,
            gap,
            input,
            token,
            ending,
            cell_start: Some('\n'),
            empty_cells,
            is_blank,
            after_return,
            has_begun,
        })
    }

    /// Goes to the next token, and says whether there is one.
    #[inline]
    pub fn advance(&mut self) -> Result<bool> {
        self.token.clear();
        while self.token.is_empty() {
            while let Some(mark) = self.ending.take() {
                self.pass(mark)?;
            }
            self.read_token()?;
            if self.ending.is_none() {
                break;
            }
        }
        if self.token.contains(char::is_alphanumeric) {
            self.count_empty_cells(self.empty_cells);
            (self.cell_start, self.is_blank, self.has_begun) = (None, Some(false), true);
        }
        Ok(!self.token.is_empty())
    }

    pub fn token(&self) -> &str {
        self.token.trim_matches(['\'', '`', '‘', '’'])
    }

    /// The gap since the last call, through any tokens between.
    pub fn take_gap(&mut self) -> Gap {
        let depth = self.gap.depth;
        mem::replace(&mut self.gap, Gap { depth, least_depth: depth, ..Gap::default() })
    }

    #[inline]
    fn read_token(&mut self) -> Result<()> {
        while let Some(character) = self.read_char()? {
            let line = self.line;
            match (mark(character), self.token.strip_suffix('\\')) {
                // GAP and bc break a long line anywhere, with a backslash.
                (Some('\n'), Some(digits)) if digits.bytes().all(|byte| byte.is_ascii_digit()) => {
                    self.token.pop();
                    self.line += 1;
                }
                (ending @ Some(_), _) => {
                    if character == '>' {
                        self.token.truncate(self.token.trim_end_matches('-').len());
                    }
                    self.ending = ending;
                    break;
                }
                _ if character.is_ascii_control() => {
                    bail!(
                        "it is binary data, not text: line {line} has the byte {:#04x}",
                        character as u8
                    )
                }
                _ => self.token.push(character),
            }
            // Nearly all of a long file is digits.
            let buffer = self.input.buffer();
            let digits = buffer.iter().take_while(|byte| byte.is_ascii_digit()).count();
            self.token.extend(buffer[..digits].iter().map(|&digit| char::from(digit)));
            self.input.consume(digits);
            self.after_return &= digits == 0;
            ensure!(self.token.len() <= MAX_LEN, "line {line}: a word is too long to be a number");
        }
        Ok(())
    }

    /// Every kind of line end comes out as a line feed, and what is not UTF-8 as U+FFFD.
    #[inline]
    fn read_char(&mut self) -> Result<Option<char>> {
        let Some(&first) = self.input.fill_buf()?.first() else { return Ok(None) };
        self.input.consume(1);
        match (first, mem::replace(&mut self.after_return, first == b'\r')) {
            (b'\n', true) => return self.read_char(),
            (b'\r', _) => return Ok(Some('\n')),
            (..0x80, _) => return Ok(Some(first.into())),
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

    #[inline]
    fn pass(&mut self, mark: char) -> Result<()> {
        self.gap.add(mark);
        match mark {
            '\n' => {
                self.count_empty_cells((self.is_blank == Some(true)).into());
                (self.line, self.cell_start, self.is_blank) = (self.line + 1, Some('\n'), None);
            }
            '(' => (self.gap.depth, self.cell_start) = (self.gap.depth.saturating_add(1), None),
            ')' => self.gap.depth = self.gap.depth.saturating_sub(1),
            ',' | ';' | '|' | '\t' => {
                // A line may start with a frame or an indent, and in a bracket with a comma.
                let ends_first_cell = matches!(mark, ',' | ';') && self.gap.depth == 0;
                let start = self.cell_start.replace(mark);
                let is_empty = start == Some(mark) || start == Some('\n') && ends_first_cell;
                self.empty_cells = self.empty_cells.saturating_add(is_empty.into());
                self.is_blank = self.is_blank.or(ends_first_cell.then_some(true));
            }
            '"' => self.is_blank = self.is_blank.or(Some(true)),
            '#' => self.skip_comment()?,
            _ => {}
        }
        self.gap.least_depth = self.gap.least_depth.min(self.gap.depth);
        Ok(())
    }

    fn count_empty_cells(&mut self, count: u8) {
        self.empty_cells = 0;
        if count > 0 {
            self.gap.empty_cells = self.gap.empty_cells.saturating_add(count);
            self.gap.empty_line = self.line;
        }
    }

    /// A spreadsheet's error cells start with `#` too, and must not pass for comments.
    fn skip_comment(&mut self) -> Result<()> {
        let start = self.skip_line()?;
        let (cell, rest) =
            start.split_at(start.find([',', ';', '\t', ' ', '"']).unwrap_or(start.len()));
        let is_english =
            "N/A REF! NUM! VALUE! DIV/0! NAME? NULL! SPILL!".split(' ').any(|name| name == cell);
        // Each language has its own names. They are capitals, as in #WERT!, #NV and #N/D.
        let is_capitals = cell.contains(char::is_uppercase) && !cell.contains(char::is_lowercase);
        let has_the_shape =
            cell.ends_with(['!', '?']) || cell == "NV" || cell.chars().nth(1) == Some('/');
        let is_prose = rest.starts_with(' ') && rest.trim_start().starts_with(char::is_alphabetic);
        let is_foreign = self.has_begun && is_capitals && has_the_shape && !is_prose;
        let line = self.line;
        ensure!(
            !is_english && !is_foreign,
            "line {line}: #{cell} is a spreadsheet's error cell, not a number"
        );
        self.is_blank = Some(false);
        Ok(())
    }

    /// Skips to the end of the line, and returns the start of what was there.
    pub fn skip_line(&mut self) -> Result<String> {
        let mut start = String::new();
        while self.ending != Some('\n')
            && let Some(character) = self.read_char()?
        {
            self.ending = (character == '\n').then_some('\n');
            start.extend((start.len() < 40 && character != '\n').then_some(character));
        }
        Ok(start)
    }
}

/// A token in quotes, short enough for a message.
pub fn quoted(text: &str) -> String {
    let more = if text.chars().nth(40).is_some() { "..." } else { "" };
    format!("{:?}{more}", text.chars().take(40).collect::<String>())
}
