//! `stats`: the summary and the checksum of a range of rows.

use anyhow::{Context, Result};
use greedy_queens::{Extreme, Fate};
use serde_json::{Value, json};

use super::opening::OpeningArgs;
use crate::input::number;
use crate::output::report::Report;

/// Summarize any range of rows, in milliseconds
#[derive(clap::Args)]
#[command(after_help = "\
A queen is upper if g(n) >= n, and its deviation is then g(n) - n*phi; otherwise it is lower, and \
its deviation is g(n) - n/phi. The checksum starts at h = 0, and each term g makes it \
h*1099511628211 + g mod 2^64.

With an opening, the last line says what becomes of it. A row is \"irregular\" if the table that \
gives the standard sequence does not predict it from the earlier rows. An opening \"rejoins\" if \
its terms become the standard ones. It \"heals\" if the irregular rows end, but its terms never \
stop differing. It is \"scarred\" if irregular rows are still found near row 10^19.

Examples:
  greedy-queens stats 1e11
  greedy-queens stats 1e19 --opening 4,9,7,2
  greedy-queens stats 1e6 --from 10^18 --json")]
pub struct Stats {
    /// How many rows
    #[arg(value_parser = number::small, allow_negative_numbers = true)]
    count: u64,
    /// The first row
    #[arg(long, value_name = "N", default_value = "1")]
    #[arg(value_parser = number::row, allow_negative_numbers = true)]
    from: u64,
    #[command(flatten)]
    opening: OpeningArgs,
    /// Write JSON, with whole numbers as decimal strings so that no reader rounds them
    #[arg(long)]
    json: bool,
}

impl Stats {
    pub fn run(self) -> Result<()> {
        let rows = number::span(self.from, self.count)?;
        // The rows are checked first, because following an opening can take long.
        let _ = greedy_queens::terms(rows.clone()).context("COUNT and --from")?;
        let sequence = self.opening.sequence()?;
        let summary = sequence.summary(rows.clone())?;
        let mut report = Report::default();
        report.add("from", self.from);
        report.add("count", self.count);
        report.add("upper count", summary.upper_count());
        report.add("lower count", summary.lower_count());
        report.add("sum", summary.sum());
        report.add("checksum", sequence.checksum(rows)?);
        for (name, queen) in [
            ("upper min", summary.upper_min()),
            ("upper max", summary.upper_max()),
            ("lower min", summary.lower_min()),
            ("lower max", summary.lower_max()),
        ] {
            report.add_both(name, queen.map_or("none".into(), to_text), queen.map(to_json));
        }
        if self.opening.is_given() {
            let fate = sequence.fate();
            let json = match fate {
                Fate::Rejoins { row } => json!({ "kind": "rejoins", "row": row.to_string() }),
                Fate::Heals => json!({ "kind": "heals" }),
                Fate::Scarred => json!({ "kind": "scarred" }),
            };
            report.add_both("fate", fate, json);
        }
        report.emit(self.json)
    }
}

fn to_json(queen: Extreme) -> Value {
    json!({
        "row": queen.row().to_string(),
        "column": queen.column().to_string(),
        "deviation": queen.deviation(),
    })
}

fn to_text(queen: Extreme) -> String {
    format!("{:+.12} at g({}) = {}", queen.deviation(), queen.row(), queen.column())
}
