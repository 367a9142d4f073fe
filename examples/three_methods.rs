//! Three plain ways to place the queens, and how many squares each tests. They use nothing from
//! the crate, so each can be copied. docs/exercise.md explains them.
//!
//! `cargo run --example three_methods`

/// Tries columns 1, 2, 3, ... in every row. Returns the terms and the number of squares tested.
pub(crate) fn every_column(rows: usize) -> (Vec<usize>, u64) {
    // A square's lines are its column, column + row, and column − row, moved up to be positive.
    let [mut columns, mut sums, mut differences] = [(); 3].map(|()| vec![false; 4 * rows + 1]);
    let (mut terms, mut tests) = (Vec::new(), 0);
    for row in 1..=rows {
        let mut k = 1;
        while columns[k] || sums[k + row] || differences[k + rows - row] {
            k += 1;
        }
        tests += k as u64;
        (columns[k], sums[k + row], differences[k + rows - row]) = (true, true, true);
        terms.push(k);
    }
    (terms, tests)
}

/// A column that is taken stays taken, so start at the least free one.
pub(crate) fn from_least_free(rows: usize) -> (Vec<usize>, u64) {
    let [mut columns, mut sums, mut differences] = [(); 3].map(|()| vec![false; 4 * rows + 1]);
    let (mut terms, mut tests, mut least_column) = (Vec::new(), 0, 1);
    for row in 1..=rows {
        let mut k = least_column;
        while columns[k] || sums[k + row] || differences[k + rows - row] {
            k += 1;
        }
        tests += (k + 1 - least_column) as u64;
        (columns[k], sums[k + row], differences[k + rows - row]) = (true, true, true);
        terms.push(k);
        while columns[least_column] {
            least_column += 1;
        }
    }
    (terms, tests)
}

/// Knuth's method: skip the run of taken diagonals around the main one, too.
pub(crate) fn linear(rows: usize) -> (Vec<usize>, u64) {
    // The diagonals left of the main one go by row − column. Those on the right need only a count.
    let [mut columns, mut sums, mut lower] = [(); 3].map(|()| vec![false; 4 * rows + 1]);
    let (mut terms, mut tests) = (Vec::new(), 0);
    let (mut least_column, mut least_lower, mut upper_count) = (1, 1, 0);
    for row in 1..=rows {
        let free = (least_column..row + 1 - least_lower).find(|&k| {
            tests += 1;
            !(columns[k] || sums[k + row] || lower[row - k])
        });
        // The square past the run needs no test: its three lines are beyond all earlier queens'.
        let k = free.unwrap_or(row + upper_count);
        upper_count += usize::from(k >= row);
        (columns[k], sums[k + row], lower[row.saturating_sub(k)]) = (true, true, true);
        terms.push(k);
        while columns[least_column] {
            least_column += 1;
        }
        while lower[least_lower] {
            least_lower += 1;
        }
    }
    (terms, tests)
}

pub(crate) fn table() -> String {
    let mut table =
        format!("{:>6}{:>14}{:>17}{:>8}\n", "rows", "every column", "from least free", "linear");
    for rows in [100, 1000, 10_000] {
        let results = [every_column(rows), from_least_free(rows), linear(rows)];
        assert!(results.iter().all(|(terms, _)| *terms == results[0].0));
        let [every, least, linear] = results.map(|(_, tests)| tests);
        table += &format!("{rows:6}{every:14}{least:17}{linear:8}\n");
    }
    table
}

fn main() {
    print!("Squares tested:\n{}", table());
}
