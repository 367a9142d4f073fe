//! What the reader remembers of the lines that it skips, in constant memory.

use std::collections::VecDeque;

use crate::input::lex::{ErrorCell, Line, LineCounts, MAX_QUOTATIONS};
use crate::input::refusal::quoted;

/// How many of the lines before the body are kept, to be compared with a table's rows.
const MAX_RECENT: usize = 16;

#[derive(Default)]
pub struct Skipped {
    /// The first few lines that are worth showing, not counting error cells.
    quotations: Vec<Quotation>,
    /// The last lines before the body that hold a number, and are not prompts.
    recent: VecDeque<Line>,
    /// The very last line before the body, unless it is a prompt.
    above: Option<Line>,
    /// The first line before the body that has a digit. A prompt counts only until there is
    /// another.
    first_with_digit: Option<SkippedLine>,
    /// The lines before the first item's.
    before_first_item: LineCounts,
    /// Those up to and including the last item's.
    at_last_item: LineCounts,
    /// Those of the whole text.
    at_end: LineCounts,
    has_words_after: bool,
}

#[derive(Clone)]
struct Quotation {
    line: u64,
    starts_line: bool,
    /// In quotes.
    text: String,
}

pub struct SkippedLine {
    pub line: Line,
    pub is_prompt: bool,
}

impl Skipped {
    pub fn add_before_body(&mut self, line: &Line, is_prompt: bool) {
        self.quote(line);
        self.above = (!is_prompt).then(|| line.clone());
        let is_first =
            self.first_with_digit.as_ref().is_none_or(|first| first.is_prompt && !is_prompt);
        if is_first && line.has_digit() {
            self.first_with_digit = Some(SkippedLine { line: line.clone(), is_prompt });
        }
        if !is_prompt && line.tokens.has_number() {
            if self.recent.len() == MAX_RECENT {
                self.recent.pop_front();
            }
            self.recent.push_back(line.clone());
        }
    }

    /// Notes the body's first line. One with only a label, such as `g = [`, counts as skipped.
    pub fn note_body(&mut self, line: &Line, has_item: bool) {
        self.before_first_item = line.counts;
        if has_item {
            self.before_first_item.written -= 1;
            self.before_first_item.with_cell -= u64::from(line.error_cell.is_some());
        }
    }

    /// Notes that the body has an item on this line.
    #[inline]
    pub fn note_item(&mut self, line: &Line) {
        self.at_last_item = line.counts;
    }

    /// `line` may be the end of the text.
    pub fn add_after_body(&mut self, line: &Line) {
        self.quote(line);
        self.has_words_after |= line.text().contains(|it: char| it.is_alphanumeric() || it == '#')
            || line.counts.with_cell > self.at_last_item.with_cell;
        self.at_end = line.counts;
    }

    fn quote(&mut self, line: &Line) {
        // `None` and PARI's prompt count as bad numbers, but are not worth showing.
        let has_number = line.tokens.has_number() && line.has_digit();
        // Only a prompt still has its `#`.
        if self.quotations.len() < MAX_QUOTATIONS && (has_number || line.text().contains('#')) {
            let text = quoted(line.text());
            self.quotations.push(Quotation {
                line: line.number,
                starts_line: !line.lacks_start,
                text,
            });
        }
    }

    pub fn first_with_digit(&self) -> Option<&SkippedLine> {
        self.first_with_digit.as_ref()
    }

    pub fn line_above(&self) -> Option<&Line> {
        self.above.as_ref()
    }

    pub fn recent(&self) -> impl Iterator<Item = &Line> {
        self.recent.iter()
    }

    /// A line of a report for each of the first few that have a number, or are among `cells`.
    pub fn quotations(&self, cells: &[ErrorCell]) -> Vec<String> {
        let cells = cells.iter().cloned().map(|ErrorCell { line, quotation, starts_line }| {
            Quotation { line, starts_line, text: quotation }
        });
        let mut quotations: Vec<Quotation> = self.quotations.iter().cloned().chain(cells).collect();
        quotations.sort_by_key(|quotation| quotation.line);
        let report = |Quotation { line, starts_line, text }| {
            let part = if starts_line { "" } else { " part of" };
            format!("skipped{part} line {line}: {text}")
        };
        quotations.into_iter().take(MAX_QUOTATIONS).map(report).collect()
    }

    /// Such as "; 2 lines before it were skipped", where "it" is the body. It is empty if none
    /// were.
    pub fn counts(&self) -> String {
        let clause = |lines: u64, side: &str| match lines {
            0 => format!("; words {side} it were skipped"),
            1 => format!("; 1 line {side} it was skipped"),
            _ => format!("; {lines} lines {side} it were skipped"),
        };
        let mut counts = String::new();
        if self.before_first_item.written > 0 {
            counts += &clause(self.before_first_item.written, "before");
        }
        let cells_within = self.at_last_item.with_cell - self.before_first_item.with_cell;
        if cells_within > 0 {
            counts += &format!("; text from a # on was skipped in {cells_within} of its lines");
        }
        if self.has_words_after {
            counts += &clause(self.at_end.written - self.at_last_item.written, "after");
        }
        counts
    }
}
