//! Finds the empty cells of a table, such as the second of `1,,5`, among the marks of one gap.

use super::mark::Mark;

#[derive(Clone, Default)]
pub struct EmptyCells {
    /// The mark that began the current cell, for as long as that cell is empty.
    cell_start: Option<Mark>,
    /// Whether the current line has a word.
    has_word: bool,
    /// The first line that began with an empty cell.
    at_line_start: Option<u64>,
    /// The current line, if it has an empty cell further on.
    within_line: Option<u64>,
}

impl EmptyCells {
    /// The line of an empty cell, if there has been one.
    pub fn line(&self) -> Option<u64> {
        self.at_line_start.or(self.within_line)
    }

    #[inline]
    pub fn add_mark(&mut self, mark: Mark, line: u64, is_in_brackets: bool) {
        use Mark::{Bar, Comma, LineEnd, Open, Quote, Semicolon, Tab};
        match (self.cell_start, mark) {
            (_, Open) => self.cell_start = None,
            (_, LineEnd) => {
                self.cell_start = Some(LineEnd);
                // A line may end with empty cells.
                self.within_line = None;
                // Those in a heading, or above it, hold no term.
                if self.has_word {
                    self.at_line_start = None;
                    self.has_word = false;
                }
            }
            // A line that starts with `,` or `""` has an empty first cell. A bar or a tab there does not
            // count. Nor does a comma inside brackets, where some people start each line with one.
            (Some(LineEnd), Comma | Semicolon) | (Some(Quote), Quote) if !is_in_brackets => {
                self.at_line_start = self.at_line_start.or(Some(line));
            }
            (Some(start), Comma | Semicolon | Bar | Tab) if start == mark => {
                self.within_line = Some(line);
            }
            (_, Comma | Semicolon | Bar | Tab) | (Some(LineEnd), Quote) => {
                self.cell_start = Some(mark);
            }
            _ => {}
        }
    }

    pub fn add_word(&mut self) {
        self.has_word = true;
        self.cell_start = None;
    }
}
