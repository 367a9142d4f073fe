//! `why`: explains a row's queen, or one square.

use anyhow::{Context, Result, ensure};
use bitvec::bitvec;
use greedy_queens::{Continuation, Line, Queen};
use std::ops::{Range, RangeInclusive};

use super::opening::OpeningArgs;
use crate::input::number;
use crate::output::{emit, picture, picture::Medium};

/// Up to this column, every square gets a line of its own.
const MAX_SPELLED_COLUMN: u64 = 40;
/// Up to this row, the stretches are found from all earlier queens. Any opening that is within the
/// library's budget has settled by then.
const MAX_DIRECT_ROW: u64 = 10_000_000;
/// The last row that a picture can have. It can have three times as many columns.
const MAX_DRAWN: u64 = 100;

/// Explain why a row's queen stands where it does
#[derive(clap::Args)]
#[command(after_help = "\
A diagonal runs down to the right, and an antidiagonal down to the left. Far down the board, the two \
long stretches of attacked squares are named at once.

Examples:
  greedy-queens why 6
  greedy-queens why 6 8
  greedy-queens why 6 --format svg > why.svg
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
    /// Words, or a picture of the attacks, for rows up to 100
    #[arg(long, value_enum, default_value_t = Medium::Text)]
    format: Medium,
}

impl Why {
    pub fn run(self) -> Result<()> {
        greedy_queens::queen(self.row).context("ROW")?;
        let _ = greedy_queens::attackers(self.row, self.column.unwrap_or(1)).context("COLUMN")?;
        let is_drawn = self.format == Medium::Svg;
        ensure!(
            !is_drawn || self.row <= MAX_DRAWN,
            "a picture has at most {MAX_DRAWN} rows; leave out --format svg"
        );
        let sequence = self.opening.sequence()?;
        let queen = sequence.queen(self.row)?;
        let is_given = self.row <= sequence.opening().len() as u64;
        let (row, own) = (self.row, queen.column());
        if is_drawn {
            let passed_over = if is_given { own..=own } else { 1..=own };
            return draw(&sequence, row, self.column.map_or(passed_over, |column| column..=column));
        }
        if let Some(column) = self.column {
            let attacks = attacks(&sequence, row, column)?;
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
            if own > MAX_SPELLED_COLUMN { stretches(&sequence, queen)? } else { Vec::new() };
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
            let attacks = attacks(&sequence, row, column)?;
            emit(format!("  column {column:width$}: attacked by {}\n", attacks.join(", and by ")))?;
            column += 1;
        }
        emit(format!("  column {own}: free\n"))
    }
}

/// Draws the attacks on some columns of `row`.
fn draw(sequence: &Continuation, row: u64, columns: RangeInclusive<u64>) -> Result<()> {
    let last = sequence.term(row)?.max(*columns.end());
    ensure!(
        last <= 3 * MAX_DRAWN,
        "a picture has at most {} columns; leave out --format svg",
        3 * MAX_DRAWN
    );
    let mut attacks = Vec::new();
    for column in columns {
        attacks.extend(sequence.attackers(row, column)?.map(|(_, queen)| (queen, column)));
    }
    let queens: Vec<Queen> = sequence.terms(..=row)?.queens().collect();
    emit(picture::svg::draw_attacks(&queens, &attacks, last))
}

fn attacks(sequence: &Continuation, row: u64, column: u64) -> Result<Vec<String>> {
    let attack = |(line, queen): (Line, Queen)| {
        format!("g({}) = {} along the {line}", queen.row(), queen.column())
    };
    Ok(sequence.attackers(row, column)?.map(attack).collect())
}

/// The taken columns that the row starts with, and the run of taken diagonals around the main one.
fn stretches(sequence: &Continuation, queen: Queen) -> Result<Vec<(Range<u64>, Line)>> {
    let find = if queen.row() <= MAX_DIRECT_ROW { from_all_queens } else { from_golden_lines };
    let [columns, diagonals] = find(sequence, queen.row())?;
    Ok(vec![(columns, Line::Column), (diagonals, Line::Diagonal)])
}

fn from_all_queens(sequence: &Continuation, row: u64) -> Result<[Range<u64>; 2]> {
    // The squares of this row that are attacked along each. Fewer than `row` can be in a run.
    let len = 2 * row as usize + 1;
    let (mut columns, mut diagonals) = (bitvec![0; len], bitvec![0; len]);
    for queen in sequence.terms(1..row)?.queens() {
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
fn from_golden_lines(sequence: &Continuation, row: u64) -> Result<[Range<u64>; 2]> {
    const SAFE: u64 = 16;
    let lower = (u128::from(row) * 6_180_339_887_498_948_482 / 10u128.pow(19)) as u64;
    let end = |mut column: u64, step: i64, wanted: Line| -> Result<u64> {
        while sequence.attackers(row, column)?.any(|(line, _)| line == wanted) {
            column = column.wrapping_add_signed(step);
        }
        Ok(column)
    };
    let diagonals =
        end(lower + SAFE, -1, Line::Diagonal)? + 1..end(row + lower - SAFE, 1, Line::Diagonal)?;
    Ok([1..end(lower - SAFE, 1, Line::Column)?, diagonals])
}
