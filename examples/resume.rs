//! A long run that survives being killed: run it again and it goes on from its last save.
//!
//! `cargo run --release --example resume -- [ROWS] [FILE]`

use greedy_queens::{Checkpoint, GreedyQueens};
use std::error::Error;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::process::ExitCode;

const ROWS_BETWEEN_SAVES: u64 = 100_000_000;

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
    let path = args.next().unwrap_or("queens.checkpoint".into());

    let mut queens = match File::open(&path).and_then(Checkpoint::read_from) {
        Ok(checkpoint) => GreedyQueens::resume(checkpoint),
        Err(error) if error.kind() == ErrorKind::NotFound => GreedyQueens::new(),
        Err(error) => return Err(format!("{path}: {error}").into()),
    };
    println!("{} of {rows} rows are placed", queens.rows_placed());
    while queens.rows_placed() < rows {
        let rows_to_play = ROWS_BETWEEN_SAVES.min(rows - queens.rows_placed());
        // The last of their terms, or the first error.
        let last = (0..rows_to_play).try_fold(0, |_, _| queens.try_next());
        // A board that ran out of memory is whole, so it is saved too.
        save(&queens, &path)?;
        println!("g({}) = {}, saved to {path}", queens.rows_placed(), last?);
    }
    Ok(())
}

/// A rename is atomic, so `path` always holds a whole checkpoint: the old one or the new.
fn save(queens: &GreedyQueens, path: &str) -> io::Result<()> {
    let unfinished = format!("{path}.unfinished");
    let file = File::create(&unfinished)?;
    queens.write_checkpoint(&file)?;
    file.sync_all()?;
    fs::rename(unfinished, path)
}
