//! What the user gives: numbers, rows, lists and openings.

mod characters;
pub mod lex;
pub mod number;
pub mod opening;
pub mod reader;
pub mod refusal;
pub mod rows;
pub mod source;
pub mod thousands;
