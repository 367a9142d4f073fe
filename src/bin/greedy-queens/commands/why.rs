//! `why`: explains a row's queen, or one square.

use anyhow::{Context, Result};
use bitvec::bitvec;
use greedy_queens::{Line, Queen};
use std::ops::Range;

use crate::input::{number, opening::OpeningArgs, subject::Board};
use crate::output::emit;

/// Up to this column, every square gets a line of its own.
const MAX_SPELLED_COLUMN: u64 = 40;
/// Up to this row, the stretches are found from all earlier queens. Any opening that is within the
/// library's budget has settled by then.
const MAX_DIRECT_ROW: u64 = 10_000_000;

/// Explain why a row's queen stands where it does
#[derive(clap::Args)]
#[command(after_help = "\
A diagonal runs down to the right, and an antidiagonal down to the left. Far down the board, the two \
long stretches of attacked squares are named at once.

Examples:
  greedy-queens why 6
  greedy-queens why 6 8
  greedy-queens why 1e18 --opening 2,5")]
pub struct Why {
    /// The row, counted from 1
    #[arg(value_parser = number::row, allow_negative_numbers = true)]
    row: u64,
    /// Explain only the square in this column
    #[arg(value_parser = number::small, allow_negative_numbers = true)]
    column: Option<u64>,
    #[command(flatten)]
    opening: OpeningArgs,
}

impl Why {
    pub fn run(self) -> Result<()> {
        let board = Board::new(&self.opening)?;
        let queen = board.queen(self.row).context("ROW")?;
        let is_given = self.row <= board.opening().len() as u64;
        let (row, own) = (self.row, queen.column());
        if let Some(column) = self.column {
            let attacks = attacks(&board, row, column).context("COLUMN")?;
            let verdict = match attacks.is_empty() {
                false => format!("is attacked by\n  {}", attacks.join("\n  ")),
                true if is_given => {
                    format!("is free, and the opening puts the row's queen in column {own}.")
                }
                true if column == own => {
                    "is the row's least free square, so it has the queen.".into()
                }
                true => {
                    format!("is free, but so is the smaller column {own}, which has the queen.")
                }
            };
            return emit(format!("Row {row}, column {column} {verdict}\n"));
        }
        if is_given {
            return emit(format!(
                "Row {row} has its queen in column {own}, because the opening says so.\n"
            ));
        }

        emit(format!("Row {row} has its queen in column {own}, the least that is free.\n"))?;
        let (mut column, width) = (1, own.to_string().len());
        let stretches =
            if own > MAX_SPELLED_COLUMN { stretches(&board, queen)? } else { Vec::new() };
        while column < own {
            if let Some((squares, line)) =
                stretches.iter().find(|(squares, _)| squares.contains(&column))
            {
                let last = squares.end.min(own) - 1;
                if last > column {
                    emit(format!(
                        "  columns {column} to {last}: every {line} there has an earlier queen\n"
                    ))?;
                    column = last + 1;
                    continue;
                }
            }
            let attacks = attacks(&board, row, column)?;
            emit(format!("  column {column:width$}: attacked by {}\n", attacks.join(", and by ")))?;
            column += 1;
        }
        emit(format!("  column {own}: free\n"))
    }
}

fn attacks(board: &Board, row: u64, column: u64) -> Result<Vec<String>> {
    let attack = |(line, queen): (Line, Queen)| {
        format!("g({}) = {} along the {line}", queen.row(), queen.column())
    };
    Ok(board.attackers(row, column)?.map(attack).collect())
}

/// The taken columns that the row starts with, and the run of taken diagonals round the main one.
fn stretches(board: &Board, queen: Queen) -> Result<Vec<(Range<u64>, Line)>> {
    let find = if queen.row() <= MAX_DIRECT_ROW { from_all_queens } else { from_golden_lines };
    let [columns, diagonals] = find(board, queen.row())?;
    Ok(vec![(columns, Line::Column), (diagonals, Line::Diagonal)])
}

fn from_all_queens(board: &Board, row: u64) -> Result<[Range<u64>; 2]> {
    // The squares of this row that are attacked along each. Fewer than `row` can be in a run.
    let len = 2 * row as usize + 1;
    let (mut columns, mut diagonals) = (bitvec![0; len], bitvec![0; len]);
    for queen in board.terms(1..row)?.queens() {
        for (squares, column) in
            [(&mut columns, queen.column()), (&mut diagonals, queen.column() + (row - queen.row()))]
        {
            if let Some(mut square) = squares.get_mut(column as usize) {
                *square = true;
            }
        }
    }
    let (before, after) = diagonals.split_at(row as usize);
    Ok([
        1..1 + columns[1..].leading_ones() as u64,
        row - before.trailing_ones() as u64..row + after.leading_ones() as u64,
    ])
}

/// On a settled board, the proof's invariant says that both stretches come to within 9 columns of
/// the golden lines. Their ends are looked up from there.
fn from_golden_lines(board: &Board, row: u64) -> Result<[Range<u64>; 2]> {
    const SAFE: u64 = 16;
    let lower = (u128::from(row) * 6_180_339_887_498_948_482 / 10u128.pow(19)) as u64;
    let end = |mut column: u64, step: i64, wanted: Line| -> Result<u64> {
        while board.attackers(row, column)?.any(|(line, _)| line == wanted) {
            column = column.wrapping_add_signed(step);
        }
        Ok(column)
    };
    let diagonals =
        end(lower + SAFE, -1, Line::Diagonal)? + 1..end(row + lower - SAFE, 1, Line::Diagonal)?;
    Ok([1..end(lower - SAFE, 1, Line::Column)?, diagonals])
}
