//! From a text to its lines of tokens. Nothing here knows what a list or a table is.

mod date;
mod dropped;
mod error_cell;
mod lexer;
mod line;
mod lines;
mod oeis;
mod plain;
mod prompt;
mod split;
mod tally;
mod tokens;
mod word;

pub use dropped::{Dropped, LooseQuotes};
pub use error_cell::ErrorCell;
pub use lexer::MAX_QUOTATIONS;
pub use line::{Line, LineCounts, NumberBefore};
pub use lines::Lines;
pub use plain::PlainShape;
pub use prompt::is_prompt;
pub use tokens::{Kind, Tokens};
