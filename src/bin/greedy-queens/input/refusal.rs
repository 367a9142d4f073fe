//! The one form of every message about a text that is refused.

use anyhow::{Error, anyhow};
use std::fmt::Display;

const MAX_QUOTED_CHARS: usize = 60;

/// The remedy for a line that may have a damaged term, or may be no part of the list.
pub const CORRECT_OR_COMMENT_OUT: &str =
    "correct it, or put \"# \" before this line if it holds no terms";
/// The remedy for a text with a second list.
pub const KEEP_ONE_LIST: &str = "keep just one list, and put \"# \" before the rest";

/// What every refusal is wrapped in, so that a caller can find its line.
#[derive(Debug, thiserror::Error)]
#[error("line {0}")]
pub struct RefusedLine(pub u64);

/// Names the line, what was found there, what was expected, and what the user can do about it.
#[cold]
pub fn refusal(
    line: u64,
    found: impl Display,
    expected: impl Display,
    remedy: impl Display,
) -> Error {
    anyhow!("found {found}, but expected {expected}; {remedy}").context(RefusedLine(line))
}

/// The user's text in quotes, short enough for a message, and with control characters spelled out.
pub fn quoted(text: &str) -> String {
    let spell = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
    let shown: String = text.chars().take(MAX_QUOTED_CHARS).map(spell).collect();
    let more = if text.chars().nth(MAX_QUOTED_CHARS).is_some() { "..." } else { "" };
    format!("\"{shown}\"{more}")
}
