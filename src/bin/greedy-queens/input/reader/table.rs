//! A *table*: lines that have one number each, or two each, and that all fit the first one's
//! pattern.
//!
//! That reads columns, b-files, CSV, framed tables, `- 1`, `a(1) = 1` and `row 1: column 1`.

use anyhow::{Error, Result};

use super::item::{Item, whole_number};
use super::pattern::Pattern;
use super::purpose::Purpose;
use super::skipped::Skipped;
use super::{text, two_meanings};
use crate::input::lex::Kind::{self, Close, Ellipsis, Open, Separator};
use crate::input::lex::{Line, Lines, PlainShape};
use crate::input::refusal::quoted;
use crate::input::thousands;

pub struct Table {
    pattern: Pattern,
    /// The shape of the rows that the lexer's short cut can read.
    short_cut: Option<PlainShape>,
    first_line: Line,
    state: State,
}

#[derive(PartialEq)]
enum State {
    Unread,
    Reading,
    /// A row has ended with an ellipsis, so no more may follow.
    AfterEllipsis,
}

impl Table {
    /// The table that starts on the current line, or `None` if the body is a list.
    pub fn start(lines: &mut Lines, skipped: &Skipped, purpose: Purpose) -> Result<Option<Self>> {
        let [line, next] = lines.look_ahead()?;
        let Some(pattern) = Pattern::of(line) else { return Ok(None) };
        if !is_table(line, next, &pattern, purpose) {
            return Ok(None);
        }
        two_meanings::refuse_skipped_row(skipped, &pattern)?;
        if let Some(above) = skipped.line_above() {
            two_meanings::refuse_term_above(above, line, &pattern, purpose)?;
        }
        let short_cut = PlainShape::of(pattern.kinds());
        Ok(Some(Self { pattern, short_cut, first_line: line.clone(), state: State::Unread }))
    }

    /// The item on the next line. After the last, it stops at the start of what follows the table.
    #[inline(always)]
    pub fn next_row(&mut self, lines: &mut Lines) -> Result<Option<Item>> {
        if self.state == State::Reading
            && let Some(shape) = self.short_cut
            && let Some(row) = lines.advance_plainly(shape)
        {
            let line = lines.current().number;
            let index = row.index.map(i128::from);
            let position = self.pattern.term_at;
            return Ok(Some(Item { index, term: row.term.into(), line, position }));
        }
        self.next_row_in_full(lines)
    }

    fn next_row_in_full(&mut self, lines: &mut Lines) -> Result<Option<Item>> {
        if self.state != State::Unread {
            lines.advance()?;
        }
        if self.state == State::AfterEllipsis {
            return Ok(None);
        }
        let line = lines.current();
        let Some(start) = self.pattern.start_in(line) else {
            return if text::ends_body(line) { Ok(None) } else { Err(self.not_a_row(line)) };
        };
        let has_ellipsis = line.kinds().last() == Some(&Ellipsis);
        self.state = if has_ellipsis { State::AfterEllipsis } else { State::Reading };
        let index = self.pattern.index_at.map(|at| whole_number(line, start + at)).transpose()?;
        Item::new(index, line, start + self.pattern.term_at).map(Some)
    }

    /// What each row has, such as a number, a comma and a number.
    pub fn kinds(&self) -> &[Kind] {
        self.pattern.kinds()
    }

    /// Whether its rows have an index and a term, and are not divided into cells as a spreadsheet's
    /// are.
    pub fn is_like_b_file(&self) -> bool {
        let row = &self.first_line;
        let index = row.tokens.numbers().nth(1).and_then(|term| row.number_before(term));
        index.is_some_and(|index| !index.between.contains('\t'))
            && !self.kinds().iter().any(|kind| kind.is_separator())
    }

    #[cold]
    fn not_a_row(&self, line: &Line) -> Error {
        let first = self.first_line.number;
        let numbers = if self.pattern.has_pairs() { "an index and a term" } else { "one term" };
        let example = quoted(self.first_line.text());
        let expected = format_args!("{numbers}, as in {example} on line {first}");
        let remedy = if has_thousands(line) {
            "leave out any separator between thousands"
        } else {
            "make the two lines alike, or put \"# \" before the one that holds no terms"
        };
        line.refusal(expected, remedy)
    }
}

/// Whether a body is a table, given that its first line has one number or two.
fn is_table(line: &Line, next: &Line, pattern: &Pattern, purpose: Purpose) -> bool {
    let kinds = line.kinds();
    let is_plain = kinds.iter().all(|kind| kind.is_number() || kind.is_separator());
    if !is_plain {
        return !leaves_bracket_open(kinds) && pattern.matches(next);
    }
    if !pattern.has_pairs() {
        return true;
    }
    if text::ends_body(next) {
        // Alone, `4 2` is a pair and `4, 2` is a list. An opening has no use for a lone pair.
        return kinds.len() == 2 && purpose != Purpose::Opening;
    }
    // `1, 3,⏎5, 2,` is a list that wraps, and `1, 1,⏎2, 3,` is a table with an empty column.
    kinds.last() != Some(&Separator(',')) || two_meanings::first_numbers_count_up(line, next)
}

fn leaves_bracket_open(kinds: &[Kind]) -> bool {
    let depth = kinds.iter().fold(0_usize, |depth, kind| match kind {
        Open(_) => depth + 1,
        Close(_) => depth.saturating_sub(1),
        _ => depth,
    });
    depth > 0
}

/// Whether a line's last two numbers may be one, such as `1,001`.
fn has_thousands(line: &Line) -> bool {
    let last_but_one = line.tokens.numbers().nth_back(1);
    last_but_one.is_some_and(|at| !thousands::readings(line.tokens.text_from(at)).is_empty())
}
