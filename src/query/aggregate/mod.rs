//! Quantities of a whole range of rows, found without visiting its terms.

pub(crate) mod checksum;
mod quantity;
pub(crate) mod summary;
mod totals;
