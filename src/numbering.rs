//! Numbers distinct keys from 0, in the order in which they are met.
//!
//! Each kind of `BTreeMap` is compiled afresh, at a cost that users pay. So the library has only
//! two: a key is a `u128` or a `Vec<u8>`.

use alloc::{borrow::ToOwned, collections::BTreeMap, vec::Vec};
use core::borrow::Borrow;

#[derive(Default)]
pub(crate) struct Numbering<K>(BTreeMap<K, usize>);

impl Numbering<u128> {
    /// The number of the key that has these parts, and whether it is new.
    #[inline]
    pub fn number_parts(&mut self, parts: [u32; 4]) -> (usize, bool) {
        self.number(&parts.iter().fold(0, |key, &part| key << 32 | u128::from(part)))
    }
}

impl<K: Ord> Numbering<K> {
    /// The number of `key`, and whether it is new.
    pub fn number<Q: Ord + ToOwned<Owned = K> + ?Sized>(&mut self, key: &Q) -> (usize, bool)
    where
        K: Borrow<Q>,
    {
        let next = self.0.len();
        let known = self.0.get(key).copied();
        (known.unwrap_or_else(|| *self.0.entry(key.to_owned()).or_insert(next)), known.is_none())
    }

    /// The keys in their own order, each with its number.
    pub fn into_sorted(self) -> Vec<(K, usize)> {
        self.0.into_iter().collect()
    }
}
