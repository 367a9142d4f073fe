//! The `--seq` argument of `list` and `check`.

use anyhow::Result;
use greedy_queens::oeis::{Entries, Sequence};
use std::ops::Range;

use crate::progress::Progress;

/// Terms that are skipped between looks at the clock.
const STRETCH: usize = 1 << 16;

#[derive(clap::Args)]
pub struct Choice {
    /// Which OEIS entry of the family; --help lists them
    #[arg(long, value_name = "A-NUMBER", default_value = QUEENS, long_help = family())]
    pub seq: Sequence,
}

const QUEENS: &str = "A065188";

fn family() -> String {
    let lines = Sequence::ALL.iter().map(|entry| format!("\n{entry}  {}", entry.description()));
    format!(
        "Which OEIS entry of the family; g(n) is the column of row n's queen\n{}",
        lines.collect::<String>()
    )
}

impl Choice {
    pub fn is_queens(&self) -> bool {
        QUEENS.parse() == Ok(self.seq)
    }

    /// `Sequence::entries`, showing progress while one that must stream gets to its start.
    pub fn entries(&self, indices: Range<u64>) -> Result<Entries> {
        if self.seq.starts_anywhere() || indices.is_empty() || indices.start <= self.seq.offset() {
            return Ok(self.seq.entries(indices)?);
        }
        let (mut entries, progress) =
            (self.seq.entries(..indices.end)?, Progress::counting("skipped"));
        for index in (self.seq.offset()..indices.start).step_by(STRETCH) {
            entries.nth((indices.start - index).min(STRETCH as u64) as usize - 1);
            progress.set(index);
        }
        Ok(entries)
    }
}
