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

/// After an opening, offsets may be twice as far from 0: this is the edge of the *wide band*. A
/// queen that is further still is an *outlier*. Those occur only in the first rows, which the board
/// plays.
pub(crate) const MAX_WIDE_OFFSET: i32 = 2 * MAX_OFFSET;

/// How many columns the labels of each side can name in one row.
pub(crate) const UPPER_WIDTH: u64 = (*UPPER_OFFSETS.end() - *UPPER_OFFSETS.start() + 1) as u64;
pub(crate) const LOWER_WIDTH: u64 = (*LOWER_OFFSETS.end() - *LOWER_OFFSETS.start() + 1) as u64;

/// Neighbouring queens of one side are at most this many rows apart.
///
/// Each upper queen takes the next diagonal, while the upper golden line crosses 1/φ = 0.62
/// diagonals a row. So a row with an upper queen raises the offset of the next upper queen by about
/// 1/φ² = 0.38, and a row with a lower queen lowers it by about 0.62. That offset has only 3
/// values, so a run of one side has at most 3φ² = 7.85 rows, rounded up. A gap is one more than a
/// run.
pub(crate) const MAX_GAP: u64 = times_phi_squared(UPPER_WIDTH) + 2;

#[cfg(test)]
#[test]
fn the_offsets_are_those_of_the_table() {
    for (side, offsets) in [(Side::Upper, UPPER_OFFSETS), (Side::Lower, LOWER_OFFSETS)] {
        let states = super::table::TABLE.iter().filter(|&&(own_side, ..)| own_side == side);
        let found = states.map(|&(_, offset, ..)| i32::from(offset));
        assert_eq!(found.clone().min().unwrap()..=found.max().unwrap(), offsets);
    }
}
