//! `why`: explains a row's queen, or one square.

use anyhow::{Context, Result, ensure};
use bitvec::{bitvec, vec::BitVec};
use greedy_queens::{Continuation, Line, Queen};
use std::ops::{Range, RangeInclusive};

use super::opening::OpeningArgs;
use crate::input::number;
use crate::output::{emit, picture, picture::Medium};

/// Up to this column, every square gets a line of its own.
const MAX_SPELLED_COLUMN: u64 = 40;
/// Up to this row, the [`Spans`] are found from all earlier queens. Past it, the proof's invariant
/// holds after any opening that is within the library's budget.
const MAX_DIRECT_ROW: u64 = 10_000_000;
/// The last row that a picture can have. It can have three times as many columns.
const MAX_DRAWN: u64 = 100;

/// Explain why a row's queen stands where it does
#[derive(clap::Args)]
#[command(after_help = "\
A diagonal runs down to the right, and an antidiagonal down to the left. Far down the board, the \
two long spans of attacked squares are named at once.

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
        // The arguments are checked first, because following an opening can take long.
        greedy_queens::queen(self.row).context("ROW")?;
        let _ = greedy_queens::attackers(self.row, self.column.unwrap_or(1)).context("COLUMN")?;
        match self.format {
            Medium::Text => self.explain(),
            Medium::Svg => self.draw(),
        }
    }

    fn explain(&self) -> Result<()> {
        let sequence = self.opening.sequence()?;
        match self.column {
            Some(column) => explain_square(&sequence, self.row, column),
            None => explain_row(&sequence, self.row),
        }
    }

    fn draw(&self) -> Result<()> {
        ensure!(
            self.row <= MAX_DRAWN,
            "a picture has at most {MAX_DRAWN} rows; leave out --format svg"
        );
        let sequence = self.opening.sequence()?;
        let own = sequence.term(self.row)?;
        let columns = match self.column {
            Some(column) => column..=column,
            // An opening's queen passed over no square.
            None if is_in_opening(&sequence, self.row) => own..=own,
            None => 1..=own,
        };
        draw_attacks(&sequence, self.row, columns)
    }
}

fn is_in_opening(sequence: &Continuation, row: u64) -> bool {
    row <= sequence.opening().len() as u64
}

fn explain_square(sequence: &Continuation, row: u64, column: u64) -> Result<()> {
    let own = sequence.term(row)?;
    let attacks = attacks(sequence, row, column)?;
    let verdict = if !attacks.is_empty() {
        format!("is attacked by\n  {}", attacks.join("\n  "))
    } else if is_in_opening(sequence, row) {
        format!("is free, and the opening puts the row's queen in column {own}.")
    } else if column == own {
        "is the row's least free square, so it has the queen.".into()
    } else {
        format!("is free, but so is the smaller column {own}, which has the queen.")
    };
    emit(format!("Row {row}, column {column} {verdict}\n"))
}

fn explain_row(sequence: &Continuation, row: u64) -> Result<()> {
    let own = sequence.term(row)?;
    if is_in_opening(sequence, row) {
        return emit(format!(
            "Row {row} has its queen in column {own}, because the opening says so.\n"
        ));
    }
    emit(format!("Row {row} has its queen in column {own}, the least that is free.\n"))?;

    let spans = if own <= MAX_SPELLED_COLUMN {
        Spans::default()
    } else if row <= MAX_DIRECT_ROW {
        Spans::from_all_queens(sequence, row)?
    } else {
        Spans::from_golden_lines(sequence, row)?
    };
    let width = own.to_string().len();
    let mut column = 1;
    while column < own {
        if let Some((line, span)) = spans.around(column) {
            let last = span.end.min(own) - 1;
            if last > column {
                emit(format!(
                    "  columns {column} to {last}: every {line} there has an earlier queen\n"
                ))?;
                column = last + 1;
                continue;
            }
        }
        let attacks = attacks(sequence, row, column)?;
        emit(format!("  column {column:width$}: attacked by {}\n", attacks.join(", and by ")))?;
        column += 1;
    }
    emit(format!("  column {own}: free\n"))
}

/// Draws the attacks on some columns of `row`.
fn draw_attacks(sequence: &Continuation, row: u64, columns: RangeInclusive<u64>) -> Result<()> {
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

/// The two long spans of attacked squares in a row, by their columns. In row 1001, the squares 1 to
/// 619 are all attacked along columns, and those from there to 1618 along diagonals.
#[derive(Default)]
struct Spans {
    /// Starts at column 1.
    along_columns: Range<u64>,
    /// Lies on both sides of the main diagonal.
    along_diagonals: Range<u64>,
}

impl Spans {
    /// The span that has `column`, and the line along which it is attacked.
    fn around(&self, column: u64) -> Option<(Line, &Range<u64>)> {
        [(Line::Column, &self.along_columns), (Line::Diagonal, &self.along_diagonals)]
            .into_iter()
            .find(|(_, span)| span.contains(&column))
    }

    fn from_all_queens(sequence: &Continuation, row: u64) -> Result<Self> {
        // A bit for each square of the row. There are fewer than `row` earlier queens, so neither
        // span goes past column 2 * row.
        let len = 2 * row as usize + 1;
        let mut by_column = bitvec![0; len];
        let mut by_diagonal = bitvec![0; len];
        let mark = |squares: &mut BitVec, column: u64| {
            if let Some(mut square) = squares.get_mut(column as usize) {
                *square = true;
            }
        };
        for queen in sequence.terms(1..row)?.queens() {
            mark(&mut by_column, queen.column());
            mark(&mut by_diagonal, queen.column() + (row - queen.row()));
        }
        let (before, after) = by_diagonal.split_at(row as usize);
        Ok(Self {
            along_columns: 1..1 + by_column[1..].leading_ones() as u64,
            along_diagonals: row - before.trailing_ones() as u64..row + after.leading_ones() as u64,
        })
    }

    /// The proof's invariant says that each span comes to within 9 columns of the golden lines. So
    /// start a little further inside it, and walk outwards to its end.
    fn from_golden_lines(sequence: &Continuation, row: u64) -> Result<Self> {
        const INSIDE: u64 = 16;
        // The golden lines are at row / φ and at row * φ, which is row + row / φ.
        let lower = (u128::from(row) * 6_180_339_887_498_948_482 / 10u128.pow(19)) as u64;
        let upper = row + lower;
        let first_outside = |mut column: u64, step: i64, wanted: Line| -> Result<u64> {
            while sequence.attackers(row, column)?.any(|(line, _)| line == wanted) {
                column = column.wrapping_add_signed(step);
            }
            Ok(column)
        };
        let before_diagonals = first_outside(lower + INSIDE, -1, Line::Diagonal)?;
        let after_diagonals = first_outside(upper - INSIDE, 1, Line::Diagonal)?;
        Ok(Self {
            along_columns: 1..first_outside(lower - INSIDE, 1, Line::Column)?,
            along_diagonals: before_diagonals + 1..after_diagonals,
        })
    }
}
