//! A *gap* is all that stands between two numbers: marks, and words.
//!
//! In `7],⏎next: [8` the gap has the word `next`. The marks `],` trail the 7, and `: [` lead the 8.

use super::cells::EmptyCells;
use super::mark::{Mark, Marks};

/// To bound its memory, a gap drops the middle of a longer text, and the end of a longer word.
const MAX_WORDS: usize = 32;
const MAX_WORD_CHARS: usize = 64;

/// The brackets at some place in a gap.
#[derive(Clone, Copy, Default)]
pub struct Brackets {
    /// How many are open.
    pub depth: u8,
    /// The fewest that have been open since the gap began.
    pub least_depth: u8,
    /// How many of the open ones came after the last word or number.
    pub just_opened: u8,
    /// The last bracket of the gap so far, as it was written, if that is an opening one.
    pub opener: Option<char>,
}

#[derive(Clone)]
pub struct Word {
    pub text: String,
    pub line: u64,
    pub brackets: Brackets,
    /// The marks straight before it on its line, with the line end if it is the line's first token.
    pub leading: Marks,
    /// The marks straight after it on its line.
    pub trailing: Marks,
}

/// A symbol that people and programs write for a missing number, such as `-` or `***`.
#[derive(Clone, Copy)]
pub struct Blank {
    pub line: u64,
    pub least_depth: u8,
    pub starts_line: bool,
    /// Whether it has several characters, as a line drawn under a table has too.
    pub is_long: bool,
}

#[derive(Clone, Default)]
pub struct Gap {
    /// All its marks, and how many there are.
    pub marks: Marks,
    pub len: u8,
    /// The marks straight after the earlier number, on that number's line.
    pub trailing: Marks,
    /// The marks straight before the later number, on that number's line. They include the line end
    /// if it is the line's first token.
    pub leading: Marks,
    /// The brackets at its end.
    pub brackets: Brackets,
    pub words: Vec<Word>,
    /// The first such symbol, if it comes before any word.
    pub blank: Option<Blank>,
    pub empty_cells: EmptyCells,
}

impl Gap {
    /// The text starts as if after a line end.
    pub fn first() -> Self {
        let mut gap = Self::default();
        gap.add_mark(Mark::LineEnd, '\n', 0);
        gap
    }

    #[inline]
    pub fn has(&self, mark: Mark) -> bool {
        self.marks.has(mark)
    }

    #[inline]
    pub fn has_words(&self) -> bool {
        !self.words.is_empty()
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.words.iter().map(|word| word.text.as_str())
    }

    /// The fewest brackets that are open in it, up to its first word.
    #[inline]
    pub fn least_depth(&self) -> u8 {
        self.words.first().map_or(self.brackets, |word| word.brackets).least_depth
    }

    /// Whether both have the same words, and marks that are alike.
    pub fn is_like(&self, other: &Self) -> bool {
        self.marks.is_like(other.marks) && self.texts().eq(other.texts())
    }

    /// Whether it is a comma with no word, as between the terms of a list.
    pub fn continues_list(&self) -> bool {
        self.has(Mark::Comma) && !self.has_words()
    }

    /// Whether it is a line with one word and a sign, such as `julia>` or `sage:`.
    pub fn is_prompt(&self) -> bool {
        self.has(Mark::LineEnd) && self.has(Mark::Sign) && self.words.len() == 1
    }

    #[inline(always)]
    pub fn add_mark(&mut self, mark: Mark, as_written: char, line: u64) {
        self.marks = self.marks.with(mark);
        self.len = self.len.saturating_add(1);
        self.empty_cells.add_mark(mark, line, self.brackets.depth > 0);

        self.leading = if mark == Mark::LineEnd { mark.into() } else { self.leading.with(mark) };
        // Until the line ends, what leads the next token also trails the last one.
        if !self.leading.has(Mark::LineEnd) {
            match self.words.last_mut() {
                Some(word) => word.trailing = self.leading,
                None => self.trailing = self.leading,
            }
        }

        let brackets = &mut self.brackets;
        if mark == Mark::Open {
            brackets.depth = brackets.depth.saturating_add(1);
            brackets.just_opened = brackets.just_opened.saturating_add(1);
            brackets.opener = Some(as_written);
        } else if mark == Mark::Close {
            brackets.depth = brackets.depth.saturating_sub(1);
            brackets.least_depth = brackets.least_depth.min(brackets.depth);
            brackets.just_opened = brackets.just_opened.saturating_sub(1);
            brackets.opener = None;
        }
    }

    pub fn add_symbol(&mut self, text: &str, line: u64) {
        let is_blank = !text.is_empty() && text.chars().all(|symbol| "-–—_*∞".contains(symbol));
        if is_blank && self.blank.is_none() && !self.has_words() {
            self.blank = Some(Blank {
                line,
                least_depth: self.brackets.least_depth,
                starts_line: self.leading.has(Mark::LineEnd),
                is_long: text.chars().count() > 1,
            });
        }
        self.add_mark(Mark::Symbol, '*', line);
    }

    pub fn add_word(&mut self, text: &str, line: u64) {
        if self.words.len() == MAX_WORDS {
            self.words.remove(MAX_WORDS / 2);
        }
        self.words.push(Word {
            text: text.chars().take(MAX_WORD_CHARS).collect(),
            line,
            brackets: self.brackets,
            leading: self.leading,
            trailing: Marks::default(),
        });
        self.leading = Marks::default();
        self.brackets.just_opened = 0;
        self.empty_cells.add_word();
    }

    /// Ends this gap, and begins the next.
    #[inline]
    pub fn take(&mut self) -> Self {
        let depth = self.brackets.depth;
        let brackets = Brackets { depth, least_depth: depth, ..Brackets::default() };
        std::mem::replace(self, Self { brackets, ..Self::default() })
    }
}
