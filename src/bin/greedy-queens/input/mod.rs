//! What the user gives: numbers, lists and openings.

pub mod cells;
pub mod gap;
pub mod lexer;
pub mod list;
pub mod mark;
pub mod number;
pub mod opening;
