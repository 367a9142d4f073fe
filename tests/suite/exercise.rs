//! docs/exercise.md, and the example that it teaches from.

#[path = "../../examples/three_methods.rs"]
#[expect(dead_code, reason = "its `main` only prints")]
mod three_methods;

use crate::pages::{EXERCISE, assert_says, with_minus_signs};
use greedy_queens::GreedyQueens;
use three_methods::{every_column, from_least_free, linear, table};

#[test]
fn each_method_gives_the_sequence_at_any_length() {
    for method in [every_column, from_least_free, linear] {
        for rows in (0..30).chain([2000]) {
            let (terms, _) = method(rows);
            let terms = terms.into_iter().map(|column| column as u64);
            assert!(terms.eq(GreedyQueens::new().take(rows)));
        }
    }
}

#[test]
fn the_pages_figures_are_the_examples() {
    let sum_of_columns: u64 = GreedyQueens::new().take(10_000).sum();
    let sum_of_rows: u64 = (1..=10_000).sum();
    let mean_slope = sum_of_columns as f64 / sum_of_rows as f64;
    assert_says(EXERCISE, &format!("about {mean_slope:.2}·n"));
    assert_says(EXERCISE, &table());
}

/// The flags that cross columns 5 to 19 of `row`, before its queen is placed.
fn drawing(row: i64) -> String {
    let queens = (1..row).zip(GreedyQueens::new().map(|column| column as i64));
    let queens: Vec<(i64, i64)> = queens.collect();
    let mut drawing = String::new();
    // A square's line is its column plus this multiple of its row.
    for (name, multiple) in [("column", 0), ("diagonal", -1), ("antidiagonal", 1)] {
        let line_through = |row: i64, column: i64| column + multiple * row;
        let mut numbers = format!("{name:12}");
        let mut flags = format!("{:12}", "  taken");
        for line in (5..=19).map(|column| line_through(row, column)) {
            let is_taken = queens.iter().any(|&(row, column)| line_through(row, column) == line);
            numbers += &format!("{line:4}");
            flags += if is_taken { "   x" } else { "   ." };
        }
        drawing += &format!("{numbers}\n{flags}\n");
    }
    with_minus_signs(&drawing)
}

#[test]
fn the_drawn_flags_are_the_boards() {
    for row in [11, 12] {
        // Spaces count here, since each flag must stand under its number.
        assert!(EXERCISE.contains(&drawing(row)), "the page lacks\n{}", drawing(row));
    }
}

#[test]
fn occupancy_gives_the_drawn_antidiagonals_from_column_7_on() {
    for row in [11, 12] {
        let mut queens = GreedyQueens::new();
        queens.nth(row as usize - 2);
        let drawing = drawing(row as i64);
        let flags = drawing.lines().last().unwrap().split_whitespace().skip(1);
        for (column, flag) in (5..).zip(flags) {
            let expected = (column >= 7).then_some(flag == "x");
            assert_eq!(queens.occupancy().has_antidiagonal(column + row), expected);
        }
    }
}

#[test]
fn the_worked_rows_take_the_tests_that_the_page_counts() {
    let tests_up_to = |rows| linear(rows).1;
    assert_eq!(tests_up_to(11) - tests_up_to(10), 2);
    assert_eq!(tests_up_to(12) - tests_up_to(11), 1);

    let untested = (1..=100).filter(|&row| tests_up_to(row) == tests_up_to(row - 1)).count();
    assert_says(EXERCISE, &format!("Of the first 100 rows, {untested} need no test at all"));
}

#[test]
fn knuths_letters_have_their_values() {
    let [before_11, before_12] = [10, 11].map(|rows| {
        let mut queens = GreedyQueens::new();
        queens.nth(rows - 1);
        let lines = queens.occupancy();
        let s = lines.free_columns().next().unwrap() as i64;
        let r = (0..).find(|&left| !lines.has_diagonal(-left)).unwrap();
        let t = (0..).find(|&right| !lines.has_diagonal(right + 1)).unwrap();
        [s, r, t]
    });
    for (at, meaning) in ["least free column", "1 − `r`", "diagonal `t`"].iter().enumerate() {
        assert_says(EXERCISE, &format!("{meaning} | {} | {} |", before_11[at], before_12[at]));
    }
}
