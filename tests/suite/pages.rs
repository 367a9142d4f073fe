//! The pages of the manual, for the tests that hold their worked figures to the real ones.

use greedy_queens::automaton::State;

pub const AUTOMATON: &str = include_str!("../../docs/automaton.md");
pub const BOARD: &str = include_str!("../../docs/board.md");
#[cfg(feature = "cli")]
pub const COMMAND: &str = include_str!("../../docs/command.md");
pub const EXERCISE: &str = include_str!("../../docs/exercise.md");
pub const OPENINGS: &str = include_str!("../../docs/openings.md");
pub const RESULTS: &str = include_str!("../../docs/results.md");

/// Checks that the page has this text, however its lines are wrapped.
#[track_caller]
pub fn assert_says(page: &str, text: &str) {
    let unwrapped = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(unwrapped(page).contains(&unwrapped(text)), "the page lacks\n{text}");
}

/// The pages write a negative number with a minus sign, where Rust prints a hyphen.
pub fn with_minus_signs(text: &str) -> String {
    text.replace('-', "−")
}

/// A state's label as the pages write it, such as "lower −2".
pub fn label(state: State) -> String {
    with_minus_signs(&format!("{} {}", state.side(), state.offset()))
}
