//! The first rows of an empty board, which are too near the corner for rounds.
//!
//! One at a time they would cost more than the next few thousand. So they are played together, by
//! Knuth's linear method on small arrays.

/// Rounds can be played after this many rows.
pub(super) const START_ROWS: usize = 160;

pub(super) fn play(out: &mut [u64]) {
    let [mut columns, mut antidiagonals, mut lower] = [[false; 3 * START_ROWS]; 3];
    let (mut least_column, mut least_lower, mut upper_count) = (1, 1, 0);
    for (row, out) in (1..=START_ROWS).zip(out) {
        let is_free = |&k: &usize| !(columns[k] | antidiagonals[row + k] | lower[row - k]);
        let free = (least_column..row + 1 - least_lower).find(is_free);
        // With no opening, an upper queen always takes the next diagonal.
        let column = free.unwrap_or(row + upper_count);
        upper_count += usize::from(free.is_none());
        (columns[column], antidiagonals[row + column]) = (true, true);
        lower[row.saturating_sub(column)] = true;
        while columns[least_column] {
            least_column += 1;
        }
        while lower[least_lower] {
            least_lower += 1;
        }
        *out = column as u64;
    }
}
