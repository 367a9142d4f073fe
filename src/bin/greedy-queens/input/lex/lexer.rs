//! Reads one line after another, in constant memory, and drops comments and blank lines.

use anyhow::{Error, Result};

use super::date::join_dates_and_times;
use super::dropped::Dropped;
use super::error_cell::ErrorCell;
use super::line::{Line, LineCounts, NumberBefore};
use super::oeis;
use super::plain::{PlainRow, PlainShape};
use super::prompt::is_prompt;
use super::split::split;
use super::tokens::{Kind, Tokens};
use crate::input::characters::is_space;
use crate::input::refusal::{KEEP_ONE_LIST, refusal};
use crate::input::source::{Source, Stop};

/// A longer line is read in pieces.
const MAX_PIECE_BYTES: usize = 1 << 14;
/// How many skipped lines a report quotes.
pub const MAX_QUOTATIONS: usize = 3;

pub struct Lexer {
    pub source: Source,
    /// What was cut off the last piece, and starts the next.
    cut_off: String,
    /// For the next piece's `earlier_number`.
    last_number: Option<NumberBefore>,
    /// Whether an OEIS entry's terms have started.
    has_entry: bool,
    /// Whether the last line that came in pieces is a prompt.
    is_in_long_prompt: bool,
    /// The first few error cells. If the text is not refused, they have all been skipped.
    pub first_cells: Vec<ErrorCell>,
    /// The number of the last line that was handed out, or 0.
    last_line: u64,
    /// The last line that was counted as written.
    last_written_line: u64,
    counts: LineCounts,
}

impl Lexer {
    pub fn new(source: Source) -> Self {
        Self {
            source,
            cut_off: String::new(),
            last_number: None,
            has_entry: false,
            is_in_long_prompt: false,
            first_cells: Vec::new(),
            last_line: 0,
            last_written_line: 0,
            counts: LineCounts::default(),
        }
    }

    /// Reads the next line that is not blank. It overwrites `line`, to use its memory again.
    #[inline]
    pub fn read(&mut self, line: &mut Line) -> Result<()> {
        debug_assert!(line.error_cell.is_none() && line.cell_above.is_none(), "they would be lost");
        line.dropped_above = Dropped::default();
        line.empty_row_above = None;
        line.follows_blank = false;
        loop {
            let stop = self.read_piece(line)?;
            self.count(line);
            if !is_blank(line) {
                self.last_line = line.number;
                return Ok(());
            }
            note_blank(line);
            if stop == Stop::EndOfText {
                line.tokens = Default::default();
                // A message about the end names the last line that has something on it.
                line.number = self.last_line.max(1);
                line.lacks_start = false;
                return Ok(());
            }
        }
    }

    /// Reads the next line by the short cut, if it has that shape. Otherwise `read` must come next.
    #[inline(always)]
    pub fn read_plain(&mut self, shape: PlainShape, line: &mut Line) -> Option<PlainRow> {
        debug_assert!(line.is_whole(), "a table's rows are whole lines");
        let number = self.source.line();
        let row = self.source.take_line(
            #[inline(always)]
            |text| shape.read(text, &mut line.tokens),
        )?;
        line.number = number;
        self.last_line = line.number;
        self.counts.written += 1;
        // `line` was the last one read, so it has the other count already.
        debug_assert_eq!(line.counts.with_cell, self.counts.with_cell);
        line.counts.written = self.counts.written;
        line.follows_blank = false;
        Some(row)
    }

    #[inline]
    fn read_piece(&mut self, line: &mut Line) -> Result<Stop> {
        line.number = self.source.line();
        line.lacks_start = line.number == self.last_line;
        let text = &mut line.tokens.text;
        text.clear();
        if !self.cut_off.is_empty() {
            *text = std::mem::take(&mut self.cut_off);
        }
        let stop = self.source.read_until(|_| false, MAX_PIECE_BYTES, text)?;
        line.lacks_end = stop == Stop::Full;
        let cut = if line.lacks_end { place_to_cut(text.as_bytes()) } else { None };
        if let Some(cut) = cut {
            self.cut_off = text.split_off(cut);
        }
        if !line.lacks_start && oeis::drop_tag(text) && std::mem::replace(&mut self.has_entry, true)
        {
            let expected = "the terms of one entry";
            return Err(refusal(line.number, "a second %S line", expected, KEEP_ONE_LIST));
        }

        let split_len = split(&mut line.tokens);
        line.ends_text = stop == Stop::EndOfText && split_len == line.tokens.text.len();
        join_dates_and_times(&mut line.tokens);
        join_line_of_dots(&mut line.tokens);
        if line.lacks_end && !line.lacks_start {
            self.is_in_long_prompt = is_prompt(&line.tokens);
        }
        if split_len < line.tokens.text.len() {
            self.drop_comment(line, split_len)?;
        } else if line.lacks_end && cut.is_none() {
            return Err(
                line.refusal("a number or a word, but this is too long for one", "split it")
            );
        } else if line.is_whole() && is_blank(line) {
            line.follows_blank = true;
        }
        self.pass_on_last_number(line);
        Ok(stop)
    }

    /// Lets the next piece know what stands between its first number and the one before.
    #[inline]
    fn pass_on_last_number(&mut self, line: &mut Line) {
        line.earlier_number = self.last_number.take();
        if line.lacks_end {
            self.last_number = line.number_before(line.tokens.len()).map(|number| {
                // An endless line must not fill the memory.
                let between = number.between.chars().take(MAX_PIECE_BYTES).collect();
                NumberBefore { between, ..number }
            });
        }
    }

    /// Deals with what `split` left: a comment, or a control character.
    fn drop_comment(&mut self, line: &mut Line, start: usize) -> Result<()> {
        let text = &mut line.tokens.text;
        if !text[start..].starts_with('#') {
            return Err(binary_data(line.number, text.as_bytes()[start]));
        }
        // What follows the `#` may be in the next piece.
        if std::mem::take(&mut line.lacks_end) {
            text.push_str(&std::mem::take(&mut self.cut_off));
            self.source.finish_line(text)?;
        }
        let cell = ErrorCell::at(text, start, line.number);
        if cell.is_some() && self.keeps_rest_of_prompt(line, start) {
            return Ok(());
        }
        if self.first_cells.len() < MAX_QUOTATIONS {
            self.first_cells.extend(cell.clone());
        }
        line.error_cell = cell;
        line.tokens.text.truncate(start);
        Ok(())
    }

    /// Whether the line is a prompt. If so, its text from `start` on becomes one word, since a `#`
    /// there is no error cell. Where the reader expects a term, it refuses that word all the same.
    fn keeps_rest_of_prompt(&self, line: &mut Line, start: usize) -> bool {
        let tokens = &mut line.tokens;
        tokens.push(Kind::Word, start..tokens.text.len());
        let is_prompt = if line.lacks_start { self.is_in_long_prompt } else { is_prompt(tokens) };
        if !is_prompt {
            tokens.kinds.pop();
            tokens.spans.pop();
        }
        is_prompt
    }

    #[inline]
    fn count(&mut self, line: &mut Line) {
        use Kind::{Close, Open, Separator, Sign};
        let has_cell = line.error_cell.is_some();
        let is_written = |kind: &Kind| !matches!(kind, Open(_) | Close(_) | Sign | Separator(_));
        if line.number != self.last_written_line
            && (has_cell || line.kinds().iter().any(is_written))
        {
            self.last_written_line = line.number;
            self.counts.written += 1;
        }
        self.counts.with_cell += u64::from(has_cell);
        line.counts = self.counts;
    }
}

/// Keeps what the next line must know of this blank one, which it is about to overwrite.
fn note_blank(line: &mut Line) {
    ErrorCell::keep_first(&mut line.cell_above, &mut line.error_cell);
    if line.tokens.text.chars().all(is_space) {
        return;
    }
    if line.tokens.is_empty() {
        line.dropped_above.add_gap(&line.tokens, 0, line.number);
    } else {
        line.dropped_above.punctuation_line.get_or_insert(line.number);
    }
    if line.is_whole() {
        let is_cell_end = |kind: &Kind| matches!(kind, Kind::Separator(',' | ';'));
        line.empty_row_above = line.kinds().iter().all(is_cell_end).then_some(line.number);
    }
}

/// Whether it has only signs, separators, dashes and symbols. A dash alone is not blank, since
/// people write that for a missing term.
#[inline]
fn is_blank(line: &Line) -> bool {
    use Kind::{Dash, Separator, Sign, Symbol};
    let is_filler = |kind: &Kind| matches!(kind, Sign | Separator(_) | Dash | Symbol);
    line.is_end() || line.kinds().iter().all(is_filler) && line.is_whole() && line.kinds() != [Dash]
}

/// Makes one ellipsis of a line such as `..`, `. . .` or `| ⋮ | ⋮ |`, which would otherwise be
/// blank.
#[inline]
fn join_line_of_dots(tokens: &mut Tokens) {
    let is_dot = |character: char| matches!(character, '.' | '·' | '‥' | '…' | '⋮'..='⋱');
    let mut written = (0..tokens.len()).filter(|&at| !tokens.kinds[at].is_separator()).peekable();
    let Some(&first) = written.peek() else { return };
    if tokens.kinds[first] == Kind::Symbol
        && written.all(|at| tokens.text_of(at).chars().all(is_dot))
    {
        let span = tokens.spans[first].clone();
        tokens.kinds = vec![Kind::Ellipsis];
        tokens.spans = vec![span];
    }
}

/// Where a full piece can end without splitting a token: before its last run of white space and
/// separators. So all that stands between two numbers stays in one piece.
fn place_to_cut(bytes: &[u8]) -> Option<usize> {
    let is_between = |byte: &u8| b" \t,;|&".contains(byte);
    let last = bytes.iter().rposition(is_between)?;
    let before_run = bytes[..last].iter().rposition(|byte| !is_between(byte));
    Some(before_run.unwrap_or(last) + 1)
}

fn binary_data(line: u64, byte: u8) -> Error {
    let found = format_args!("the byte {byte:#04x}");
    refusal(line, found, "text, not binary data", "save it as plain text, in UTF-8")
}
