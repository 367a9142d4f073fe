//! From a text to its lines of tokens. Nothing here knows what a list or a table is.

mod date;
mod error_cell;
mod lexer;
mod line;
mod lines;
mod oeis;
mod plain;
mod split;
mod tokens;
mod word;

pub use error_cell::ErrorCell;
pub use line::{Blank, Line, NumberBefore};
pub use lines::Lines;
pub use plain::PlainShape;
pub use tokens::{Kind, Tokens};
