//! A long run that adds up the terms, and survives being killed: run it again and it goes on from
//! its last save.
//!
//! `cargo run --release --example resume -- [ROWS] [FILE]`
//!
//! The total and the board share one file, since a kill between two saves would leave two files out
//! of step. That file is a line such as `total 15`, and then the board's checkpoint. Only the
//! checkpoint has CRCs to catch damage. With the `serde` feature, `Job` could derive `Serialize` and
//! `Deserialize` instead.

use greedy_queens::{Checkpoint, GreedyQueens};
use std::error::Error;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::process::ExitCode;

const ROWS_BETWEEN_SAVES: u64 = 100_000_000;
/// Enough for the line with the greatest total.
const MAX_LINE_BYTES: u64 = 64;

#[derive(Default)]
struct Job {
    queens: GreedyQueens,
    /// The sum of the terms so far. A `u64` would overflow after about 5.5·10⁹ rows.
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
        let unfinished: String = format!("{path}.unfinished");
        let mut file: File = File::create(&unfinished)?;
        writeln!(file, "total {}", self.total)?;
        self.queens.write_checkpoint(&file)?;
        file.sync_all()?;
        fs::rename(unfinished, path)
    }

    fn load(path: &str) -> io::Result<Self> {
        let mut file: BufReader<File> = BufReader::new(File::open(path)?);
        let mut line: Vec<u8> = Vec::new();
        file.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
        let total: u128 = String::from_utf8_lossy(&line)
            .strip_prefix("total ")
            .and_then(|digits| digits.trim_end().parse().ok())
            .ok_or_else(|| io::Error::other("it does not start with this example's total"))?;
        Ok(Self { queens: GreedyQueens::resume(Checkpoint::read_from(file)?), total })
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

    let mut job: Job = match Job::load(&path) {
        Ok(job) => job,
        Err(error) if error.kind() == ErrorKind::NotFound => Job::default(),
        Err(error) => return Err(format!("{path}: {error}").into()),
    };
    println!("{} of {rows} rows are placed, with total {}", job.queens.rows_placed(), job.total);
    while job.queens.rows_placed() < rows {
        let outcome = job.play(ROWS_BETWEEN_SAVES.min(rows - job.queens.rows_placed()));
        // A board that ran out of memory is whole, and in step with the total, so it is saved too.
        job.save(&path).map_err(|error| format!("{path}: {error}"))?;
        println!("{} rows have total {}, saved to {path}", job.queens.rows_placed(), job.total);
        outcome?;
    }
    Ok(())
}
