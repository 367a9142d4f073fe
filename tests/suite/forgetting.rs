//! The worked figures of "The board forgets" in docs/board.md, by the plain rule on sets of lines.

use crate::common::play;
use crate::pages::{BOARD, assert_says};
use greedy_queens::Scan;
use std::collections::HashSet;

const GUESS_ROW: u64 = 78;
const LAST_ROW: u64 = 20_000;

/// Where a guessed board gets its upper queens from, after the guess.
#[derive(Clone, Copy, PartialEq)]
enum UpperQueens {
    TrueBoard,
    Own,
}

/// A row, with the column of its lower queen if it has one.
type LowerQueen = (u64, Option<u64>);

fn true_queens() -> Vec<(u64, u64)> {
    (1..).zip(play(&[], Scan::Frontier, LAST_ROW as usize)).collect()
}

fn true_lower_queens() -> Vec<LowerQueen> {
    let from_guess = true_queens().into_iter().filter(|&(row, _)| row >= GUESS_ROW);
    from_guess.map(|(row, column)| (row, (column < row).then_some(column))).collect()
}

/// Plays on from the guess that the lower queens have taken so many columns and diagonals, in
/// order.
fn play_guess(column_count: usize, diagonal_count: u64, source: UpperQueens) -> Vec<LowerQueen> {
    let mut upper = true_queens();
    upper.retain(|&(row, column)| column >= row);
    if source == UpperQueens::Own {
        upper.retain(|&(row, _)| row < GUESS_ROW);
    }
    // The lines of a later upper queen are all right of the lower squares, so they can be marked
    // now.
    let mut columns: HashSet<u64> = upper.iter().map(|&(_, column)| column).collect();
    let mut antidiagonals: HashSet<u64> = upper.iter().map(|(row, column)| row + column).collect();
    let guessed: Vec<u64> = (1..).filter(|k| !columns.contains(k)).take(column_count).collect();
    columns.extend(guessed);
    let mut diagonals: HashSet<u64> = (1..=diagonal_count).collect();

    let mut least_column = 1;
    let mut least_diagonal = 1;
    let mut upper_diagonal = upper.len() as u64;
    let mut lower_queens = Vec::new();
    for row in GUESS_ROW..=LAST_ROW {
        least_column = (least_column..).find(|line| !columns.contains(line)).unwrap();
        least_diagonal = (least_diagonal..).find(|line| !diagonals.contains(line)).unwrap();
        let lower = (least_column..=row - least_diagonal).find(|&column| {
            !columns.contains(&column)
                && !diagonals.contains(&(row - column))
                && !antidiagonals.contains(&(row + column))
        });
        if let Some(column) = lower {
            columns.insert(column);
            diagonals.insert(row - column);
            antidiagonals.insert(row + column);
        } else if source == UpperQueens::Own {
            columns.insert(row + upper_diagonal);
            antidiagonals.insert(2 * row + upper_diagonal);
            upper_diagonal += 1;
        }
        lower_queens.push((row, lower));
    }
    lower_queens
}

fn wrong_rows(guessed: &[LowerQueen]) -> Vec<u64> {
    let pairs = guessed.iter().zip(true_lower_queens());
    pairs.filter(|(guessed, truth)| *guessed != truth).map(|(guessed, _)| guessed.0).collect()
}

#[test]
fn a_guess_at_row_78_falls_in_with_the_truth() {
    let guessed = play_guess(29, 29, UpperQueens::TrueBoard);
    assert_eq!(wrong_rows(&guessed), [78, 79, 80, 81]);
    for (name, queens) in [("the true column", true_lower_queens()), ("from the guess", guessed)] {
        let cell = |(_, column): &LowerQueen| column.map_or("·".into(), |it| it.to_string());
        let cells: Vec<String> = queens[..9].iter().map(cell).collect();
        assert_says(BOARD, &format!("| {name} | {} |", cells.join(" | ")));
    }
}

#[test]
fn a_guess_that_places_its_own_upper_queens_goes_wrong_again() {
    let guessed = play_guess(29, 29, UpperQueens::Own);
    assert_eq!(guessed[..4], [(78, None), (79, Some(49)), (80, None), (81, Some(50))]);
    assert_eq!(wrong_rows(&guessed)[..5], [78, 79, 80, 81, 127]);
}

#[test]
fn only_a_difference_between_the_two_counts_lasts() {
    let lower_count = true_queens().iter().filter(|&&(n, g)| n < GUESS_ROW && g < n).count();
    assert_eq!(lower_count, 29);
    for (columns, diagonals) in [(29, 29), (30, 30), (28, 28), (34, 34), (29, 30), (30, 29)] {
        let wrong = wrong_rows(&play_guess(columns, diagonals, UpperQueens::TrueBoard));
        let last = wrong[wrong.len() - 1];
        assert!(if columns as u64 == diagonals { last < 100 } else { last > LAST_ROW - 10 });
        assert_says(BOARD, &format!("| {columns} and {diagonals} | {} | {last} |", wrong.len()));
    }
}
