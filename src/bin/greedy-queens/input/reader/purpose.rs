//! What a text is read for.

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// To be compared with a sequence whose first index is `offset`.
    Check { offset: u64 },
    /// To be played. No known terms would show a misreading, so more texts have two meanings.
    Opening,
}

impl Purpose {
    /// The index of the very first term. Pairs that start after it *start late*.
    pub fn offset(self) -> i128 {
        match self {
            Self::Check { offset } => offset.into(),
            Self::Opening => 1,
        }
    }

    /// Whether pairs may start at this index.
    pub fn may_start_at(self, index: i128) -> bool {
        index == self.offset() || index > self.offset() && self != Self::Opening
    }
}
