//! Everything that is read off the automaton.
//!
//! Each question is answered once, for any [`Tree`](crate::automaton::tree::Tree). The free
//! functions ask it of the standard one, and `Continuation` of its own.

#[cfg(feature = "bigint")]
pub mod big;
mod blocks;
pub(crate) mod checksum;
mod fold;
pub(crate) mod lines;
pub(crate) mod lookup;
mod packed;
mod queens;
mod reader;
pub(crate) mod summary;
mod sweep;
mod terms;
mod totals;
mod verify;

pub use checksum::checksum;
pub use lookup::{Attackers, attackers, queen, row_of, term};
pub use queens::Queens;
pub(crate) use reader::Shared;
pub use summary::{Extreme, Summary, summary};
pub use terms::{Terms, terms};
pub use verify::{Mismatch, Reason, verify};

#[cfg(all(test, feature = "std"))]
mod tests;
