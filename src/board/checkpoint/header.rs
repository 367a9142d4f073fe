//! The numbers at the head of a checkpoint, which say how long the rest is.

use super::snapshot::Snapshot;

#[derive(PartialEq)]
pub(super) struct Header {
    pub rows: u64,
    pub opening_len: u64,
    /// In the order of `LineKind::ALL`.
    pub extents: [Extent; 4],
}

/// The part of a bitset that is stored.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Extent {
    pub floor: u64,
    pub limbs: u64,
}

impl Header {
    /// How many 64-bit numbers it is stored as.
    pub const LEN: usize = size_of::<Self>() / size_of::<u64>();

    pub fn of(opening: &[u64], snapshot: &Snapshot<'_>) -> Self {
        let extents = snapshot.sections.each_ref();
        let extents = extents.map(|section| Extent { floor: section.floor, limbs: section.len() });
        Self { rows: snapshot.rows, opening_len: opening.len() as u64, extents }
    }

    pub fn from_numbers([rows, opening_len, extents @ ..]: [u64; Self::LEN]) -> Self {
        let extents = core::array::from_fn(|set| {
            let [floor, limbs] = extents.as_chunks().0[set];
            Extent { floor, limbs }
        });
        Self { rows, opening_len, extents }
    }

    pub fn numbers(&self) -> impl Iterator<Item = u64> {
        let extents = self.extents.iter().flat_map(|extent| [extent.floor, extent.limbs]);
        [self.rows, self.opening_len].into_iter().chain(extents)
    }
}
