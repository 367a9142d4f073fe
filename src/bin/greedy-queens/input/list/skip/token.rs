//! Skipped text as one row of tokens, since a word there may stand where a number should.

use crate::input::list::numbers::Number;
use crate::input::{gap::Word, mark::Marks};

/// A word or a number of skipped text.
pub struct Token<'a> {
    /// `None` for a number.
    pub word: Option<&'a str>,
    pub value: Option<i128>,
    pub line: u64,
    /// The marks straight after it on its line.
    pub trailing: Marks,
}

/// All the words, and all the numbers but the last.
pub fn tokens(numbers: &[Number]) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    for (at, number) in numbers.iter().enumerate() {
        for &Word { ref text, line, trailing, .. } in &number.gap.words {
            tokens.push(Token { word: Some(text), value: None, line, trailing });
        }
        if let Some(next) = numbers.get(at + 1) {
            let trailing = next.gap.trailing;
            tokens.push(Token { word: None, value: number.whole(), line: number.line, trailing });
        }
    }
    tokens
}
