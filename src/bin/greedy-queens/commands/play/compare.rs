//! The one rule for an output file that exists: all of it must be a start of what this command
//! would write. Then the run destroys nothing that it will not write again.
//!
//! A power cut can leave zeros in place of bytes that were not yet synced. So past the saved rows,
//! a zero may stand for any byte. Among them it may do so only if their last byte is missing, as it
//! is while a short file is being completed.

use anyhow::{Context, Error, Result, anyhow, ensure};
use std::fs::File;
use std::io::Read;

use super::replay::{Place, Replay};
use crate::output::progress::Progress;

/// Reads all of `file`, and refuses it unless it keeps to the rule. Returns how far it may stay as
/// it is: to the end of the saved rows, or to some earlier line if it lacks a part of them.
pub fn compare(file: &File, opening: &[u64], saved_rows: u64, count: u64) -> Result<Place> {
    debug_assert!(saved_rows <= count);
    let replay = Replay::new(opening)?;
    let mut comparison = Comparison { file, replay, found: Vec::new(), is_over: false };
    let kept = comparison.saved_part(saved_rows)?;
    while comparison.next_chunk(count)?.is_some() {}

    // Reading on tells a file that is only too long from one that is wrong.
    let mut lines = count;
    while let Some(chunk) = comparison.next_chunk(u64::MAX)? {
        lines = chunk.last_row_found().unwrap_or(lines);
    }
    ensure!(
        lines == count,
        "it is right, but has {lines} lines, which is more than the count; \
        a count of {lines} or more will do"
    );
    Ok(kept)
}

struct Comparison<'a> {
    file: &'a File,
    replay: Replay,
    found: Vec<u8>,
    /// Whether the end of the file has been met.
    is_over: bool,
}

impl Comparison<'_> {
    /// Compares the saved rows, and returns where the first chunk starts that is cut short or has a
    /// zero. If none is, it returns the end of those rows.
    fn saved_part(&mut self, saved_rows: u64) -> Result<Place> {
        let progress = Progress::of(saved_rows, "checked");
        let mut kept = Place::default();
        let mut refusal_of_zero = None;
        while let Some(chunk) = self.next_chunk(saved_rows)? {
            if refusal_of_zero.is_none() {
                if chunk.is_exact {
                    kept = self.replay.place;
                } else {
                    refusal_of_zero = chunk.first_zero().map(|at| chunk.differs_at(at));
                }
            }
            progress.set(self.replay.place.rows);
        }
        // The last line end shows that the saved rows were synced, so a zero among them is damage.
        // Without it they count as unfinished, and are written again from `kept`.
        let has_last_byte = !self.is_over && self.found.ends_with(b"\n");
        refusal_of_zero.filter(|_| has_last_byte).map_or(Ok(kept), Err)
    }

    /// Compares some more lines, and refuses any byte that is neither right nor zero. It is `None`
    /// after `last_row`, or after the end of the file.
    fn next_chunk(&mut self, last_row: u64) -> Result<Option<Chunk<'_>>> {
        let rows_before = self.replay.place.rows;
        if self.is_over || rows_before == last_row {
            return Ok(None);
        }
        let expected = self.replay.next_chunk(last_row)?;
        self.found.clear();
        let mut part = self.file.take(expected.len() as u64);
        part.read_to_end(&mut self.found).context("cannot read it")?;
        self.is_over = self.found.len() < expected.len();

        let found = &self.found[..];
        let chunk = Chunk { rows_before, expected, found, is_exact: found == expected };
        match chunk.first_wrong_byte() {
            Some(at) => Err(chunk.differs_at(at)),
            None => Ok(Some(chunk)),
        }
    }
}

/// Some lines of the output, and what the file has in their place.
struct Chunk<'a> {
    rows_before: u64,
    expected: &'a [u8],
    /// It is shorter if the file ends here.
    found: &'a [u8],
    is_exact: bool,
}

impl Chunk<'_> {
    fn first_wrong_byte(&self) -> Option<usize> {
        if self.is_exact {
            return None;
        }
        let mut pairs = self.found.iter().zip(self.expected);
        pairs.position(|(&found, &expected)| found != expected && found != 0)
    }

    fn first_zero(&self) -> Option<usize> {
        self.found.iter().position(|&byte| byte == 0)
    }

    /// The last row of which the file has more than zeros.
    fn last_row_found(&self) -> Option<u64> {
        self.found.iter().rposition(|&byte| byte != 0).map(|at| self.row_at(at))
    }

    fn row_at(&self, at: usize) -> u64 {
        let line_ends = self.expected[..at].iter().filter(|&&byte| byte == b'\n').count();
        self.rows_before + line_ends as u64 + 1
    }

    /// It names the bytes, since they may not show: a Windows editor adds a `\r` to each line.
    fn differs_at(&self, at: usize) -> Error {
        anyhow!(
            "it is not this run's output: line {} differs, with '{}' in place of '{}'",
            self.row_at(at),
            self.found[at].escape_ascii(),
            self.expected[at].escape_ascii(),
        )
    }
}
