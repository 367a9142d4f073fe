//! Numbers distinct keys from 0, in the order in which they are met.
//!
//! The keys a, b, a, c get the numbers 0, 1, 0, 2. A caller keeps what it knows of each key in a
//! `Vec`, at the key's number.
//!
//! Each kind of `BTreeMap` is compiled afresh, at a cost that users pay. So the callers share two
//! kinds: they turn their keys into a `u128` or a `Vec<u8>`.

use alloc::{borrow::ToOwned, collections::BTreeMap, vec::Vec};
use core::borrow::Borrow;

#[derive(Default)]
pub(crate) struct Numbering<K>(BTreeMap<K, usize>);

impl Numbering<u128> {
    /// The number of the key that has these parts, and whether it is new.
    #[inline]
    pub fn number_parts(&mut self, parts: [u32; 4]) -> (usize, bool) {
        let key = parts.iter().fold(0, |key, &part| (key << 32) | u128::from(part));
        self.number(&key)
    }
}

impl<K: Ord> Numbering<K> {
    /// The number of `key`, and whether it is new.
    pub fn number<Q: Ord + ToOwned<Owned = K> + ?Sized>(&mut self, key: &Q) -> (usize, bool)
    where
        K: Borrow<Q>,
    {
        if let Some(&number) = self.0.get(key) {
            return (number, false);
        }
        let number = self.0.len();
        self.0.insert(key.to_owned(), number);
        (number, true)
    }

    /// The keys in their own order, each with its number.
    pub fn into_sorted(self) -> Vec<(K, usize)> {
        self.0.into_iter().collect()
    }
}
