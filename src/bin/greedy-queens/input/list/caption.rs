//! A *caption* is the words that stand before a number in every item: `a` in `a(1) = 1, a(2) = 3`.

use super::numbers::Number;
use crate::input::gap::Gap;
use crate::input::mark::{Mark, Marks};

#[derive(Clone, Default)]
pub struct Caption {
    /// Empty if the numbers have no caption.
    pub words: Vec<String>,
    /// The marks between those words and the number, and those after the number: `(` and `) = `.
    /// They are set even if there are no words.
    pub marks_before: Marks,
    pub marks_after: Marks,
}

impl Caption {
    /// The caption of the first number, and of every `step`th after it.
    pub fn of(numbers: &[Number], step: usize) -> Self {
        let [first, next, ..] = numbers else { return Self::default() };
        let mut alike = numbers.iter().step_by(step).skip(1).take_while(|number| !number.is_end());
        let Some(second) = alike.next() else { return Self::default() };
        let words: Vec<String> = second.gap.texts().map(String::from).collect();
        // The first may have a heading before it too.
        let first_words: Vec<String> = first.gap.texts().map(String::from).collect();
        let is_repeated =
            first_words.ends_with(&words) && alike.next().is_none_or(|third| third.gap.has_words());
        Self {
            words: if is_repeated { words } else { Vec::new() },
            marks_before: first.gap.leading,
            marks_after: next.gap.trailing,
        }
    }

    /// The caption that begins each item. Words that end one, as in `1 ok⏎3 ok`, are not a caption.
    pub fn of_items(numbers: &[Number], step: usize) -> Self {
        let is_remark = numbers.get(step).is_some_and(|second| {
            let gap = &second.gap;
            let stays_on_line = gap.words.last().is_some_and(|word| word.line == numbers[0].line);
            stays_on_line && gap.leading.has_any(&[Mark::LineEnd, Mark::Comma, Mark::Semicolon])
        });
        if is_remark { Self::default() } else { Self::of(numbers, step) }
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// Whether the gap has words that are not this caption.
    #[inline]
    pub fn is_missed_by(&self, gap: &Gap) -> bool {
        gap.has_words() && !gap.texts().eq(&self.words)
    }
}
