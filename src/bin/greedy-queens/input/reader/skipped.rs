//! What the reader remembers of the lines that it skips, in constant memory.

use std::collections::VecDeque;

use crate::input::lex::Line;
use crate::input::refusal::quoted;

const MAX_QUOTATIONS: usize = 3;
/// How many of the lines before the body are kept, to be compared with a table's rows.
const MAX_RECENT: usize = 16;

#[derive(Default)]
pub struct Skipped {
    quotations: Vec<String>,
    /// The last lines before the body that hold a number, and are not prompts.
    recent: VecDeque<Line>,
    /// The very last line before the body, unless it is a prompt.
    above: Option<Line>,
    /// The first line before the body that has a digit. A prompt counts only until there is another.
    first_with_digit: Option<SkippedLine>,
    /// How many written lines come before the first item's. `Line::written_lines` says which count.
    before_first_item: u64,
    /// How many there are up to and including the last item's.
    at_last_item: u64,
    /// How many there are in the whole text.
    at_end: u64,
    has_words_after: bool,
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
        self.before_first_item = line.written_lines - u64::from(has_item);
    }

    /// Notes that the body has an item on this line.
    #[inline]
    pub fn note_item(&mut self, line: &Line) {
        self.at_last_item = line.written_lines;
    }

    /// `line` may be the end of the text.
    pub fn add_after_body(&mut self, line: &Line) {
        self.quote(line);
        self.has_words_after |= line.text().contains(char::is_alphanumeric);
        self.at_end = line.written_lines;
    }

    fn quote(&mut self, line: &Line) {
        // `None` and PARI's prompt count as bad numbers, but are not worth showing.
        let has_number = line.tokens.has_number() && line.has_digit();
        if self.quotations.len() < MAX_QUOTATIONS && has_number {
            let part = if line.lacks_start { " part of" } else { "" };
            let text = quoted(line.text());
            self.quotations.push(format!("skipped{part} line {}: {text}", line.number));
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

    pub fn quotations(&self) -> &[String] {
        &self.quotations
    }

    /// Such as "; 2 lines before it were skipped", where "it" is the body. It is empty if none were.
    pub fn counts(&self) -> String {
        let clause = |lines: u64, side: &str| match lines {
            0 => format!("; words {side} it were skipped"),
            1 => format!("; 1 line {side} it was skipped"),
            _ => format!("; {lines} lines {side} it were skipped"),
        };
        let mut counts = String::new();
        if self.before_first_item > 0 {
            counts += &clause(self.before_first_item, "before");
        }
        if self.has_words_after {
            counts += &clause(self.at_end - self.at_last_item, "after");
        }
        counts
    }
}
