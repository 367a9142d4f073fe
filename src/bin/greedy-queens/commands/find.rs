//! `find`: where a word occurs in an entry with bounded terms, over all n.

use anyhow::{Context, Result, ensure};
use greedy_queens::oeis::{Occurrences, Sequence};
use serde_json::Value;

use crate::input::number;
use crate::output::progress::spin_during;
use crate::output::report::{Report, frequency, joined};

/// Say whether a word ever occurs in an entry, how often and how far apart
#[derive(clap::Args)]
#[command(after_help = "\
A word is some consecutive terms. The answers hold for all n, not just for those of a scan. An \
occurrence is known by the index of its first term, and those that overlap all count.

Examples:
  greedy-queens find 4 --seq A275888
  greedy-queens find 3,2,1,3 --seq A275888
  greedy-queens find 4 --seq A275888 --count 1e18
  greedy-queens find 4 --seq A275888 --from 83419
  greedy-queens find 3 --seq A275888 --returns --json")]
pub struct Find {
    /// Up to 1,000 terms, with commas or spaces between them; 3213 is short for 3,2,1,3
    #[arg(required = true)]
    word: Vec<String>,
    /// Which entry, from A275885 to A275889
    #[arg(long, value_name = "A-NUMBER")]
    seq: Sequence,
    /// Also count the occurrences among this many indices
    #[arg(long, value_name = "N", value_parser = number::small, allow_negative_numbers = true)]
    count: Option<u64>,
    /// The first of those indices; without --count, find the next occurrence at or after this one
    #[arg(long, value_name = "N", value_parser = number::small, allow_negative_numbers = true)]
    from: Option<u64>,
    /// Also list the return words: all that ever runs from one occurrence to just before the next
    #[arg(long)]
    returns: bool,
    /// Write JSON, with every distance, and whole numbers as decimal strings
    #[arg(long)]
    json: bool,
}

impl Find {
    pub fn run(self) -> Result<()> {
        let word = self.terms().context("WORD")?;
        // The library takes bytes. No entry has the term 255, so that can stand for any greater
        // one.
        let bytes: Vec<u8> = word.iter().map(|&term| term.try_into().unwrap_or(u8::MAX)).collect();
        let found = spin_during("finding the word", || self.seq.find(&bytes))?;

        let mut report = Report::default();
        report.add("sequence", self.seq);
        report.add("word", joined(&word));
        add_first_and_frequency(&mut report, &found);
        add_distances(&mut report, &found);
        if let Some(len) = self.count {
            let indices = number::span(self.from.unwrap_or(1), len)?;
            let count = found.count(indices.clone()).context("--count and --from")?;
            let text = format!("{count} in the {len} indices from {}", indices.start);
            report.add_both("count", text, count.to_string());
        } else if let Some(from) = self.from {
            let last = self.seq.last_index();
            let next =
                next_occurrence(&found, from, last).context("--from")?.map(|next| next.to_string());
            let none =
                || format!("none from {from} to {last}, which is as far as this program goes");
            report.add_both("next", next.clone().unwrap_or_else(none), next);
        }
        if self.returns {
            let words = spin_during("listing the return words", || found.returns())?;
            let words: Vec<String> = words.iter().map(|word| joined(word)).collect();
            let text = words.iter().fold(words.len().to_string(), |text, word| text + "\n" + word);
            report.add_both("return words", text, words);
        }
        report.emit(self.json)
    }

    fn terms(&self) -> Result<Vec<u64>> {
        let text = self.word.join(",");
        let text = text.trim();
        // In digits alone, each digit is a term. The exception is 11 in A275887, the only term of
        // two digits in any entry: alone it is that term, and among more digits it is refused.
        let has_eleven = self.seq.number() == 275887 && text.contains("11");
        if has_eleven && text == "11" {
            return Ok(vec![11]);
        }
        if text.bytes().all(|byte| byte.is_ascii_digit()) {
            ensure!(!has_eleven, "11 is a term of {}, so put commas between the terms", self.seq);
            return Ok(text.bytes().map(|digit| (digit - b'0').into()).collect());
        }
        let terms = text.split(|c: char| c.is_whitespace() || ",;[]".contains(c));
        terms.filter(|term| !term.is_empty()).map(number::small).collect()
    }
}

fn add_first_and_frequency(report: &mut Report, found: &Occurrences) {
    let Some(first) = found.first() else {
        report.add_both("first", "it never occurs", Value::Null);
        report.add_json("frequency", 0.0);
        return;
    };
    report.add("first", first);
    let share = found.frequency();
    if share > 0.0 {
        report.add_both("frequency", frequency(share), share);
    } else {
        report.add_both("frequency", "0: it occurs only finitely often", 0.0);
    }
}

/// JSON has every name, with `null` where there is no such distance. The text leaves those out.
fn add_distances(report: &mut Report, found: &Occurrences) {
    if found.frequency() > 0.0 {
        let mean = 1.0 / found.frequency();
        report.add_both("mean distance", format!("{mean:.4}"), mean);
    } else {
        report.add_json("mean distance", Value::Null);
    }
    let distances: Vec<String> = found.distances().iter().map(u64::to_string).collect();
    if let (Some(least), Some(greatest)) = (distances.first(), distances.last()) {
        report.add("least distance", least);
        report.add("greatest distance", greatest);
        report.add_both("distances", format!("{} different", distances.len()), distances);
    } else {
        report.add_json("least distance", Value::Null);
        report.add_json("greatest distance", Value::Null);
        report.add_json("distances", distances);
    }
}

/// The least index from `first` to `last` at which the word starts, by halving the range.
fn next_occurrence(found: &Occurrences, mut first: u64, mut last: u64) -> Result<Option<u64>> {
    if found.count(first..)? == 0 {
        return Ok(None);
    }
    while first < last {
        let middle = first.midpoint(last);
        if found.count(first..=middle)? > 0 { last = middle } else { first = middle + 1 }
    }
    Ok(Some(first))
}
