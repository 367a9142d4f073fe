//! Everything that is read off the automaton.
//!
//! Each public question is answered once, for any [`Tree`](crate::automaton::tree::Tree). The free
//! functions ask it of the standard one, and `Continuation` of its own.

pub(crate) mod aggregate;
#[cfg(feature = "bigint")]
pub mod big;
pub(crate) mod lines;
pub(crate) mod lookup;
pub(crate) mod stream;
pub(crate) mod verify;
