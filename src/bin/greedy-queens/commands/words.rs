//! `words`: every word of one length in an entry with bounded terms.

use anyhow::Result;
use greedy_queens::oeis::{Sequence, WordFrequency};
use serde_json::{Value, json};

use crate::input::number;
use crate::output::report::{frequency, joined};
use crate::output::{emit, progress::spin_during};

/// List all the words of one length that ever occur in an entry
#[derive(clap::Args)]
#[command(after_help = "\
Each comes with the index where it first occurs, and its frequency in the limit.

Examples:
  greedy-queens words 1 --seq A275887
  greedy-queens words 10 --seq A275888 --json")]
pub struct Words {
    /// How many terms a word has, up to 100; 1 gives a histogram of the terms
    #[arg(value_parser = number::up_to(100), allow_negative_numbers = true)]
    len: u64,
    /// Which entry, from A275885 to A275889
    #[arg(long, value_name = "A-NUMBER")]
    seq: Sequence,
    /// Write JSON, with whole numbers as decimal strings
    #[arg(long)]
    json: bool,
}

impl Words {
    pub fn run(self) -> Result<()> {
        let histogram = spin_during("listing the words", || self.seq.histogram(self.len as usize))?;
        emit(if self.json { to_json(&histogram) } else { to_table(&histogram) })
    }
}

fn to_json(histogram: &[WordFrequency]) -> String {
    let object = |bar: &WordFrequency| {
        json!({
            "word": joined(&bar.word),
            "first": bar.first.to_string(),
            "frequency": bar.frequency,
        })
    };
    format!("{:#}\n", Value::from_iter(histogram.iter().map(object)))
}

struct TableRow {
    word: String,
    first: String,
    frequency: String,
}

fn to_table(histogram: &[WordFrequency]) -> String {
    let heading =
        TableRow { word: "word".into(), first: "first".into(), frequency: "frequency".into() };
    let mut table = vec![heading];
    table.extend(histogram.iter().map(|bar| TableRow {
        word: joined(&bar.word),
        first: bar.first.to_string(),
        frequency: frequency(bar.frequency),
    }));
    let word_width = table.iter().map(|row| row.word.len()).max().unwrap_or(0);
    let first_width = table.iter().map(|row| row.first.len()).max().unwrap_or(0);
    let line = |TableRow { word, first, frequency }| {
        format!("{word:word_width$}  {first:>first_width$}  {frequency}\n")
    };
    table.into_iter().map(line).collect()
}
