//! A *gap* is all that stands between two numbers: punctuation, each kind as one *mark*, and words.

/// Stands for a space that is not ASCII, as some countries put between thousands.
pub const ODD_SPACE: &str = "~";

/// The mark that a character leaves in a gap, or `None` if it belongs to a token.
#[inline]
pub fn mark(character: char) -> Option<char> {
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

#[derive(Clone, Default)]
pub struct Gap {
    /// A bit for each kind of mark in it, and how many marks there are.
    marks: u128,
    pub len: u8,
    /// How many brackets are open at its end, and the fewest that are open before any word.
    pub depth: u8,
    pub least_depth: u8,
    /// The bracket that it leaves open, as it was written.
    pub opener: Option<char>,
    /// With a space after each, and without the middle if they are many.
    pub words: String,
    /// The lines of the first word and of the last; 0 if there are none.
    pub word_lines: [u64; 2],
    /// The mark that began the current cell, while that is empty.
    cell_start: Option<char>,
    /// The line of an empty cell that starts a row, and of one later in the current row.
    empty_cells: [Option<u64>; 2],
}

impl Gap {
    /// The text starts as if after a line end.
    pub fn first() -> Self {
        Self { marks: 1 << b'\n', cell_start: Some('\n'), ..Self::default() }
    }

    /// Whether it has any of these marks, where `(` stands for every opening bracket, and so on.
    #[inline]
    pub fn has_any(&self, marks: &str) -> bool {
        marks.bytes().any(|mark| self.marks >> mark & 1 == 1)
    }

    /// Whether both are the same, but for spaces, quotes, and tabs beside a line end.
    pub fn is_like(&self, other: &Self) -> bool {
        let tabs = u128::from(self.has_any("\n")) << b'\t';
        let ignored = 1 << b' ' | 1 << b'"' | 1 << b'~' | tabs;
        self.marks | ignored == other.marks | ignored && self.words == other.words
    }

    pub fn continues_list(&self) -> bool {
        self.has_any(",") && self.words.is_empty()
    }

    /// Whether it is a line with one word and a sign, such as `julia>` or `sage:`.
    pub fn is_prompt(&self) -> bool {
        self.has_any("\n") && self.has_any("=:") && self.words.matches(' ').count() == 1
    }

    /// The line of an empty cell, if it has one.
    pub fn empty_cell(&self) -> Option<u64> {
        self.empty_cells[0].or(self.empty_cells[1])
    }

    #[inline]
    pub fn add_mark(&mut self, mark: char, as_written: char, line: u64) {
        (self.marks, self.len) = (self.marks | 1 << mark as u32, self.len.saturating_add(1));
        let ([first, later], here, outside) = (&mut self.empty_cells, Some(line), self.depth == 0);
        match (self.cell_start, mark) {
            (_, '(') => {
                (self.depth, self.opener) = (self.depth.saturating_add(1), Some(as_written));
                self.cell_start = None;
            }
            (_, ')') => (self.depth, self.opener) = (self.depth.saturating_sub(1), None),
            // A row may end with empty cells.
            (_, '\n') => (self.cell_start, *later) = (Some(mark), None),
            // It may start with a frame or an indent, and in a bracket with a comma.
            (Some('\n'), ',' | ';') | (Some('"'), '"') if outside => *first = first.or(here),
            (Some(start), ',' | ';' | '|' | '\t') if start == mark => *later = here,
            (_, ',' | ';' | '|' | '\t') | (Some('\n'), '"') => self.cell_start = Some(mark),
            _ => {}
        }
        if self.words.is_empty() {
            self.least_depth = self.least_depth.min(self.depth);
        }
    }

    pub fn add_word(&mut self, word: &str, line: u64) {
        if self.words.is_empty() {
            self.word_lines[0] = line;
        } else if self.words.len() > 1000 {
            self.words.truncate(self.words.find(' ').map_or(0, |space| space + 1));
        }
        self.words.extend([word, " "]);
        (self.word_lines[1], self.cell_start) = (line, None);
    }

    /// Ends this gap, and begins the next.
    pub fn take(&mut self) -> Self {
        let depth = self.depth;
        std::mem::replace(self, Self { depth, least_depth: depth, ..Self::default() })
    }
}
