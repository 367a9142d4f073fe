//! Numbers distinct values from 0, in the order in which they are met.
//!
//! Each kind of `BTreeMap` is compiled afresh, at a cost that users pay, so its users share this one.

use alloc::collections::BTreeMap;

#[derive(Default)]
pub(crate) struct Numbering(BTreeMap<u128, usize>);

impl Numbering {
    /// The number of the value that has these parts, and whether it is new.
    #[inline]
    pub fn number(&mut self, parts: [u32; 4]) -> (usize, bool) {
        let key = parts.iter().fold(0, |key, &part| key << 32 | u128::from(part));
        let next = self.0.len();
        let number = *self.0.entry(key).or_insert(next);
        (number, number == next)
    }
}
