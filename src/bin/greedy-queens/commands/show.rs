//! `show`: draws some rows of the board.

use anyhow::{Context, Result};
use greedy_queens::Queen;

use super::opening::OpeningArgs;
use crate::input::number;
use crate::output::{emit, picture, picture::Medium};

/// Draw the board
#[derive(clap::Args)]
#[command(after_help = "\
Rows run down and columns across. A queen is upper if its column is at least its row, and \
otherwise lower. Where the two kinds are too far apart for one picture, each gets a panel.

Text fits the terminal, or COLUMNS characters, up to 2,000, if that is set. It has colour only on \
a terminal, and never if NO_COLOR is set.

Examples:
  greedy-queens show
  greedy-queens show 8 --from 1e18
  greedy-queens show 24 --opening 1,5,8,6,3,7,2,4 --format svg > board.svg")]
pub struct Show {
    /// How many rows, up to 200
    #[arg(default_value = "16", value_parser = number::up_to(200), allow_negative_numbers = true)]
    rows: u64,
    /// The first row
    #[arg(long, value_name = "N", default_value = "1")]
    #[arg(value_parser = number::row, allow_negative_numbers = true)]
    from: u64,
    #[command(flatten)]
    opening: OpeningArgs,
    /// What kind of picture
    #[arg(long, value_enum, default_value_t = Medium::Text)]
    format: Medium,
}

impl Show {
    pub fn run(self) -> Result<()> {
        let rows = number::span(self.from, self.rows)?;
        // The rows are checked first, because following an opening can take long.
        let _ = greedy_queens::terms(rows.clone()).context("ROWS and --from")?;
        let queens: Vec<Queen> = self.opening.sequence()?.terms(rows)?.queens().collect();
        emit(match self.format {
            Medium::Text => picture::text::draw(&queens),
            Medium::Svg => picture::svg::draw(&queens),
        })
    }
}
