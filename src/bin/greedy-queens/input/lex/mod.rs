//! From a text to its lines of tokens. Nothing here knows what a list or a table is.

pub mod comment;
mod date;
mod lexer;
mod line;
mod lines;
mod plain;
mod split;
mod tokens;
mod word;

pub use line::Line;
pub use lines::Lines;
pub use plain::PlainShape;
pub use split::{is_apostrophe, is_gap, is_quote, is_space};
pub use tokens::{Kind, Tokens};
