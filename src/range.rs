//! Turns any kind of range into a half-open one that has been checked.

use core::ops::{Bound, Range, RangeBounds, RangeInclusive};

use crate::{Error, family::Sequence, limits::MAX_ROW};

/// The rows of `range`, all from 1 to [`MAX_ROW`].
#[inline]
pub(crate) fn rows(range: impl RangeBounds<u64>) -> Result<Range<u64>, Error> {
    resolve(range, 1..=MAX_ROW).map_err(|row| match row {
        0 => Error::RowZero,
        _ => Error::RowTooLarge { row },
    })
}

/// The indices of `range`, all of which `sequence` reaches.
pub(crate) fn indices(
    sequence: Sequence,
    range: impl RangeBounds<u64>,
) -> Result<Range<u64>, Error> {
    resolve(range, sequence.offset()..=sequence.last_index())
        .map_err(|index| Error::IndexOutOfRange { sequence, index })
}

/// The numbers of `range`. An open end stands for that end of `allowed`, which must stop short of
/// `u64::MAX`. An empty or reversed range gives an empty one at the start of `allowed`.
///
/// If the first or the last number is not allowed, the error is that number.
#[inline]
fn resolve(range: impl RangeBounds<u64>, allowed: RangeInclusive<u64>) -> Result<Range<u64>, u64> {
    let first = match range.start_bound() {
        Bound::Included(&first) => i128::from(first),
        Bound::Excluded(&before) => i128::from(before) + 1,
        Bound::Unbounded => i128::from(*allowed.start()),
    };
    let last = match range.end_bound() {
        Bound::Included(&last) => i128::from(last),
        Bound::Excluded(&after) => i128::from(after) - 1,
        // An open range that starts past the end is a mistake, not an empty range.
        Bound::Unbounded => i128::from(*allowed.end()).max(first),
    };
    if first > last {
        return Ok(*allowed.start()..*allowed.start());
    }
    let first = u64::try_from(first).unwrap_or(u64::MAX);
    let last = u64::try_from(last).unwrap_or(u64::MAX);
    if !allowed.contains(&first) {
        return Err(first);
    }
    if !allowed.contains(&last) {
        return Err(last);
    }
    Ok(first..last + 1)
}
