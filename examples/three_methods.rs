//! Three plain ways to place the queens, and how many squares each tests. They use nothing from
//! the crate, so each can be copied. docs/exercise.md explains them.
//!
//! `cargo run --example three_methods`
//!
//! Each keeps three lists of flags, which say whether a line has a queen. A queen attacks at most
//! three squares of a row, so none stands past column 3·rows, and 4·rows + 1 flags are enough.

/// Tries columns 1, 2, 3, ... in every row. Returns the terms and the number of squares tested.
pub(crate) fn every_column(rows: usize) -> (Vec<usize>, u64) {
    let mut columns = vec![false; 4 * rows + 1];
    // By column + row.
    let mut antidiagonals = vec![false; 4 * rows + 1];
    // By column − row, with `rows` added so that it is not negative.
    let mut diagonals = vec![false; 4 * rows + 1];
    let mut terms = Vec::new();
    let mut tests = 0;
    for row in 1..=rows {
        let mut k = 1;
        while columns[k] || antidiagonals[k + row] || diagonals[k + rows - row] {
            k += 1;
        }
        tests += k as u64;

        terms.push(k);
        columns[k] = true;
        antidiagonals[k + row] = true;
        diagonals[k + rows - row] = true;
    }
    (terms, tests)
}

/// A column that is taken stays taken, so start at the least free one.
pub(crate) fn from_least_free(rows: usize) -> (Vec<usize>, u64) {
    let mut columns = vec![false; 4 * rows + 1];
    let mut antidiagonals = vec![false; 4 * rows + 1];
    let mut diagonals = vec![false; 4 * rows + 1];
    let mut least_free_column = 1;
    let mut terms = Vec::new();
    let mut tests = 0;
    for row in 1..=rows {
        let mut k = least_free_column;
        while columns[k] || antidiagonals[k + row] || diagonals[k + rows - row] {
            k += 1;
        }
        tests += (k + 1 - least_free_column) as u64;

        terms.push(k);
        columns[k] = true;
        antidiagonals[k + row] = true;
        diagonals[k + rows - row] = true;
        while columns[least_free_column] {
            least_free_column += 1;
        }
    }
    (terms, tests)
}

/// Knuth's method: also skip the unbroken run of taken diagonals around the main one.
pub(crate) fn linear(rows: usize) -> (Vec<usize>, u64) {
    let mut columns = vec![false; 4 * rows + 1];
    let mut antidiagonals = vec![false; 4 * rows + 1];
    // The diagonals left of the main one, by row − column.
    let mut lower_diagonals = vec![false; 4 * rows + 1];
    // The main diagonal and those right of it are taken in order, so they need only a count.
    let mut upper_count = 0;
    let mut least_free_column = 1;
    // The first diagonal left of the run.
    let mut least_free_lower = 1;
    let mut terms = Vec::new();
    let mut tests = 0;
    for row in 1..=rows {
        let left_of_run = (least_free_column..=row - least_free_lower).find(|&k| {
            tests += 1;
            !(columns[k] || antidiagonals[k + row] || lower_diagonals[row - k])
        });
        // The square right of the run needs no test: its lines are beyond all earlier queens'.
        let k = left_of_run.unwrap_or(row + upper_count);

        terms.push(k);
        columns[k] = true;
        antidiagonals[k + row] = true;
        if k < row {
            lower_diagonals[row - k] = true;
        } else {
            upper_count += 1;
        }
        while columns[least_free_column] {
            least_free_column += 1;
        }
        while lower_diagonals[least_free_lower] {
            least_free_lower += 1;
        }
    }
    (terms, tests)
}

/// How many squares each method tests.
pub(crate) fn table() -> String {
    let mut table =
        format!("{:>6}{:>14}{:>17}{:>8}\n", "rows", "every column", "from least free", "linear");
    for rows in [100, 1000, 10_000] {
        let (first_terms, first_tests) = every_column(rows);
        let (second_terms, second_tests) = from_least_free(rows);
        let (third_terms, third_tests) = linear(rows);
        assert!(first_terms == second_terms && second_terms == third_terms);
        table += &format!("{rows:6}{first_tests:14}{second_tests:17}{third_tests:8}\n");
    }
    table
}

fn main() {
    print!("Squares tested:\n{}", table());
}
