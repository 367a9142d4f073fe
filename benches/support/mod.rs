//! The work that the benchmarks time. Every job checks its answer.
#![allow(dead_code, reason = "each benchmark uses a part")]

pub mod automaton;
mod baseline;
pub mod board;
pub mod job;
pub mod openings;
#[path = "../../tests/suite/common/plain.rs"]
mod plain;
mod totals;
pub mod words;
