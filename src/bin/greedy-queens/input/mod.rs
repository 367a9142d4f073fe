//! What the user gives: numbers, lists and openings.

pub mod lexer;
pub mod list;
pub mod number;
pub mod opening;
