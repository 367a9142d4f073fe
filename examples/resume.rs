//! A long run that adds up the terms, and survives being killed: run it again and it goes on from
//! its last save.
//!
//! `cargo run --release --example resume -- [ROWS] [FILE]`
//!
//! It also locks `FILE.lock`, and writes each save to `FILE.unfinished` first.
//!
//! The total and the board share one file, since a kill between two saves would leave two files out
//! of step. That file is a line such as `total 15`, and then the board's checkpoint. With the
//! `serde` feature, `Job` could derive `Serialize` and `Deserialize` instead.
//!
//! Either way, only the board has CRCs to catch damage. The total is checked against `summary`,
//! which knows the sums of the standard sequence. A job of your own, with an opening or other
//! state, would instead save a CRC of that state, such as `crc32fast` computes.

use greedy_queens::{Checkpoint, GreedyQueens, summary};
use std::error::Error;
use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::process::ExitCode;

const ROWS_BETWEEN_SAVES: u64 = 100_000_000;
/// Enough for the line with the greatest total.
const MAX_LINE_BYTES: u64 = 64;

#[derive(Default)]
struct Job {
    queens: GreedyQueens,
    /// The sum of the terms so far. A long run would overflow a `u64`.
    total: u128,
}

impl Job {
    fn play(&mut self, rows: u64) -> Result<(), greedy_queens::Error> {
        for _ in 0..rows {
            self.total += u128::from(self.queens.try_next()?);
        }
        Ok(())
    }

    /// A rename is atomic, so `path` always holds a whole job: the old one or the new.
    fn save(&self, path: &str) -> io::Result<()> {
        let unfinished = format!("{path}.unfinished");
        let mut file = File::create(&unfinished)?;
        writeln!(file, "total {}", self.total)?;
        self.queens.write_checkpoint(&file)?;
        file.sync_all()?;
        fs::rename(unfinished, path)
    }

    fn load(path: &str) -> io::Result<Self> {
        let mut file = BufReader::new(File::open(path)?);
        let mut line = Vec::new();
        file.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
        let total: u128 = String::from_utf8_lossy(&line)
            .strip_prefix("total ")
            .and_then(|digits| digits.trim_end().parse().ok())
            .ok_or_else(|| io::Error::other("it does not start with this example's total"))?;
        let queens = GreedyQueens::resume(Checkpoint::read_from(file)?);
        if total != summary(..=queens.rows_placed())?.sum() {
            return Err(io::Error::other(
                "its total is damaged: it is not the sum of the saved rows",
            ));
        }
        Ok(Self { queens, total })
    }
}

/// Keeps other runs away from `path` until the result is dropped, or the process ends in any way.
///
/// The lock is on a file of its own, since each save replaces `path`. That file stays: if it were
/// removed, two later runs could each lock a different one.
fn lock(path: &str) -> io::Result<File> {
    // Some other file may have this name, as `Cargo.lock` does, so it must not be emptied.
    let file =
        File::options().write(true).create(true).truncate(false).open(format!("{path}.lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(io::Error::other("another run is using it")),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

fn main() -> ExitCode {
    if let Err(error) = run() {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let rows = args.next().map_or(Ok(1_000_000_000), |rows| rows.parse::<u64>());
    let rows = rows.map_err(|error| format!("ROWS: {error}"))?;
    let path = args.next().unwrap_or("queens.job".into());
    run_job(rows, &path).map_err(|error| format!("{path}: {error}").into())
}

pub(crate) fn run_job(rows: u64, path: &str) -> io::Result<()> {
    // With `let _`, the lock would be dropped at once.
    let _lock = lock(path)?;
    let mut job = match Job::load(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Job::default(),
        loaded => loaded?,
    };
    println!("{} of {rows} rows are placed, with total {}", job.queens.rows_placed(), job.total);
    while job.queens.rows_placed() < rows {
        let outcome = job.play(ROWS_BETWEEN_SAVES.min(rows - job.queens.rows_placed()));
        // A board that ran out of memory is whole, and in step with the total, so it is saved too.
        job.save(path)?;
        println!("{} rows have total {}, saved to {path}", job.queens.rows_placed(), job.total);
        outcome?;
    }
    Ok(())
}
