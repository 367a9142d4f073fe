//! Adds up what the lexer drops, as the parser moves through the lines.

use super::dropped::Dropped;
use super::line::Line;
use super::tokens::Kind;

pub struct Tally {
    /// Since it was last taken.
    dropped: Dropped,
    /// The first token of the current line whose gap has not been added. `None` between lines.
    next_at: Option<usize>,
}

impl Tally {
    /// Starts at the start of the current line.
    pub fn new() -> Self {
        Self { dropped: Dropped::default(), next_at: Some(0) }
    }

    /// What was dropped between the last call and the token at `at` in the current `line`.
    pub fn take(&mut self, line: &Line, at: usize) -> Dropped {
        self.add_up_to(line, at);
        std::mem::take(&mut self.dropped)
    }

    /// Adds the rest of the current line. A second call adds nothing.
    #[cold]
    pub fn leave(&mut self, line: &Line) {
        self.add_up_to(line, line.tokens.len());
        self.next_at = None;
    }

    /// Adds what was dropped above the new current line.
    pub fn enter(&mut self, line: &Line) {
        self.dropped.add(line.dropped_above);
        // The lexer keeps a dash that is alone on its line, but a list may take it for a separator.
        if line.kinds() == [Kind::Dash] && line.is_whole() {
            self.dropped.punctuation_line.get_or_insert(line.number);
        }
        self.next_at = Some(0);
    }

    fn add_up_to(&mut self, line: &Line, last: usize) {
        let Some(next_at) = self.next_at else { return };
        for at in next_at..=last {
            self.dropped.add_gap(&line.tokens, at, line.number);
        }
        self.next_at = Some(last + 1);
    }
}
