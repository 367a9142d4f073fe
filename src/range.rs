//! Turns any kind of range into a start and a count.

use core::ops::{Bound, RangeBounds, RangeInclusive};

/// The first number of `range` and how many it holds; open ends are those of `allowed`, which
/// must be shorter than all of `u64`. An empty or reversed range holds none.
///
/// The error is an end of the range that is not allowed.
pub(crate) fn resolve(
    range: impl RangeBounds<u64>,
    allowed: RangeInclusive<u64>,
) -> Result<(u64, u64), u64> {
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
        return Ok((*allowed.start(), 0));
    }
    let [first, last] = [first, last].map(|end| u64::try_from(end).unwrap_or(u64::MAX));
    match [first, last].into_iter().find(|end| !allowed.contains(end)) {
        Some(outside) => Err(outside),
        None => Ok((first, last - first + 1)),
    }
}
