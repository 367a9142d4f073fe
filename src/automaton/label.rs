//! What a state says about its queen, and the bounds that follow from that.

use core::ops::RangeInclusive;

use crate::golden::times_phi_squared;
use crate::queen::Side;

/// A queen's column, as an offset from the golden line of its side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Label {
    pub side: Side,
    /// The zero-based column less S(m) if the queen is upper, or less S(m) − m if it is lower.
    pub offset: i32,
}

/// The offsets that the table's labels have.
pub(crate) const UPPER_OFFSETS: RangeInclusive<i32> = -1..=1;
pub(crate) const LOWER_OFFSETS: RangeInclusive<i32> = -3..=4;

/// No offset is further than this from 0.
pub(crate) const MAX_OFFSET: i32 = *LOWER_OFFSETS.end();
const _: () = assert!(-MAX_OFFSET <= *LOWER_OFFSETS.start());
const _: () = assert!(-MAX_OFFSET <= *UPPER_OFFSETS.start() && *UPPER_OFFSETS.end() <= MAX_OFFSET);

/// The same for the rows that follow an opening, once the board has settled. A queen with a greater
/// offset is an *outlier*.
pub(crate) const MAX_SETTLED_OFFSET: i32 = 2 * MAX_OFFSET;

/// How many columns the labels of each side can name in one row.
pub(crate) const UPPER_WIDTH: u64 = (*UPPER_OFFSETS.end() - *UPPER_OFFSETS.start() + 1) as u64;
pub(crate) const LOWER_WIDTH: u64 = (*LOWER_OFFSETS.end() - *LOWER_OFFSETS.start() + 1) as u64;

/// Neighbouring queens of one side are at most this many rows apart.
///
/// Each upper queen takes the next diagonal, while the golden line crosses 1/φ diagonals a row. So
/// the upper offset rises by 1/φ² a row through a run of upper queens, and falls faster than that
/// through a run of lower ones. Neither can go on for long.
pub(crate) const MAX_GAP: u64 = times_phi_squared(UPPER_WIDTH) + 2;

#[cfg(test)]
#[test]
fn the_offsets_are_those_of_the_table() {
    for (side, offsets) in [(Side::Upper, UPPER_OFFSETS), (Side::Lower, LOWER_OFFSETS)] {
        let found = super::table::TABLE.iter().filter(|state| state.0 == side);
        let found = found.map(|&(_, offset, ..)| i32::from(offset));
        assert_eq!(found.clone().min().unwrap()..=found.max().unwrap(), offsets);
    }
}
