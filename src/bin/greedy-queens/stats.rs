//! `stats`: the summary and the checksum of a range of rows.

use anyhow::{Context, Result};
use greedy_queens::{Extreme, checksum, summary};
use serde_json::{Map, Value, json};
use std::fmt::Write;

use crate::{emit, number};

/// Summarize any range of rows, in milliseconds
#[derive(clap::Args)]
#[command(after_help = "\
A queen is upper if g(n) >= n, and its deviation is then g(n) - n*phi; otherwise it is lower, and its
deviation is g(n) - n/phi. The checksum starts at h = 0, and each term g makes it
h * 1099511628211 + g mod 2^64.

Examples:
  greedy-queens stats 1e11
  greedy-queens stats 1e6 --from 10^18 --json")]
pub struct Stats {
    /// How many rows
    #[arg(value_parser = number::small, allow_negative_numbers = true)]
    count: u64,
    /// The first row
    #[arg(long, value_name = "N", default_value = "1")]
    #[arg(value_parser = number::small, allow_negative_numbers = true)]
    from: u64,
    /// Write JSON, with whole numbers as decimal strings so that no reader rounds them
    #[arg(long)]
    json: bool,
}

impl Stats {
    pub fn run(self) -> Result<()> {
        let rows = number::span(self.from, self.count)?;
        let summary = summary(rows.clone()).context("COUNT and --from")?;
        let totals = [
            ("from", self.from.to_string()),
            ("count", self.count.to_string()),
            ("upper_count", summary.upper_count().to_string()),
            ("lower_count", summary.lower_count().to_string()),
            ("sum", summary.sum().to_string()),
            ("checksum", checksum(rows)?.to_string()),
        ];
        let extremes = [
            ("upper_min", summary.upper_min()),
            ("upper_max", summary.upper_max()),
            ("lower_min", summary.lower_min()),
            ("lower_max", summary.lower_max()),
        ];

        let mut report = String::new();
        if self.json {
            let totals = totals.map(|(name, total)| (name.into(), total.into()));
            let extremes = extremes.map(|(name, queen)| (name.into(), queen.map(to_json).into()));
            writeln!(
                report,
                "{:#}",
                Value::from(Map::from_iter(totals.into_iter().chain(extremes)))
            )?;
        } else {
            let extremes =
                extremes.map(|(name, queen)| (name, queen.map_or("none".into(), to_text)));
            for (name, value) in totals.into_iter().chain(extremes) {
                writeln!(report, "{:12} {value}", name.replace('_', " "))?;
            }
        }
        emit(report)
    }
}

fn to_json(queen: Extreme) -> Value {
    let (row, column) = (queen.row().to_string(), queen.column().to_string());
    json!({ "row": row, "column": column, "deviation": queen.deviation() })
}

fn to_text(queen: Extreme) -> String {
    format!("{:+.12} at g({}) = {}", queen.deviation(), queen.row(), queen.column())
}
