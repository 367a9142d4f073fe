//! The first rows of an empty board.
//!
//! A round's 64-bit masks must fit to the left of the main diagonal, and the first rows are too
//! short for that. Played singly, those rows would take longer than the next few thousand take in
//! batches. So they are played together, by Knuth's linear method on small arrays.

/// Enough rows that a round can follow them. A test checks that one does.
pub(super) const START_ROWS: usize = 160;

/// Fills `out` with the first [`START_ROWS`] terms.
pub(super) fn play(out: &mut [u64]) {
    // Which lines are taken. The queen of row n is before column 2n, so 3n flags are enough.
    let mut columns = [false; 3 * START_ROWS];
    let mut antidiagonals = [false; 3 * START_ROWS];
    let mut lower_diagonals = [false; 3 * START_ROWS];
    // The least free line of each kind.
    let mut least_column = 1;
    let mut least_lower = 1;
    let mut least_upper = 0;

    for (row, out) in (1..=START_ROWS).zip(out) {
        let lower_square = (least_column..row + 1 - least_lower).find(|&column| {
            !(columns[column] | antidiagonals[row + column] | lower_diagonals[row - column])
        });
        // With no opening, an upper queen always takes the least free upper diagonal.
        let column = lower_square.unwrap_or(row + least_upper);
        match lower_square {
            Some(_) => lower_diagonals[row - column] = true,
            None => least_upper += 1,
        }
        columns[column] = true;
        antidiagonals[row + column] = true;
        while columns[least_column] {
            least_column += 1;
        }
        while lower_diagonals[least_lower] {
            least_lower += 1;
        }
        *out = column as u64;
    }
}
