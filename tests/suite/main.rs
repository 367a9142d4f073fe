//! The tests of the public API and of the command. They are one program, since each program is
//! compiled and linked on its own.

mod automaton;
#[cfg(feature = "bigint")]
mod big;
mod board;
mod build_flags;
mod checkpoint;
#[cfg(feature = "cli")]
mod command;
mod common;
mod continuation;
mod exercise;
mod forgetting;
mod formula;
mod long_boards;
mod manual;
mod occupancy;
mod oeis;
mod openings;
mod pages;
mod proof;
mod properties;
mod ranges;
#[cfg(feature = "std")]
mod resume;
mod terms;
mod verify;
mod words;
