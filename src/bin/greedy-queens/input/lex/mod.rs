//! From a text to its lines of tokens. Nothing here knows what a list or a table is.

mod characters;
pub mod comment;
mod date;
mod lexer;
mod line;
mod lines;
mod plain;
mod split;
mod tokens;
mod word;

pub use characters::{is_apostrophe, is_gap, is_quote, is_space};
pub use line::Line;
pub use lines::Lines;
pub use plain::PlainShape;
pub use tokens::{Kind, Tokens};
