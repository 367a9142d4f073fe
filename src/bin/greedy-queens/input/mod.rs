//! What the user gives: numbers, lists, and which sequence is meant.

pub mod list;
pub mod number;
pub mod opening;
pub mod subject;
pub mod words;
