//! The work that the benchmarks time. Every job checks its answer.
#![allow(dead_code, reason = "each benchmark uses a part")]

pub mod automaton;
mod baseline;
pub mod board;
#[cfg(feature = "cli")]
pub mod command;
pub mod harness;
pub mod job;
pub mod openings;
#[path = "../../tests/suite/common/plain.rs"]
mod plain;
pub mod rivals;
mod totals;
pub mod words;
