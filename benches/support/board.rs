//! Jobs for the board and the baseline.

use greedy_queens::{Checkpoint, GreedyQueens, Scan, term};

use super::baseline;
use super::job::{Job, for_loop, sum};

pub fn baseline(rows: u64) -> Job {
    Job::summing(format!("baseline, {rows} rows"), 1..rows + 1, |rows| baseline::sum(rows.end - 1))
}

pub fn frontier(rows: u64) -> Job {
    Job::summing(format!("frontier scan, {rows} rows"), 1..rows + 1, |rows| {
        for_loop(GreedyQueens::new().take(rows.count()))
    })
}

pub fn quadratic(rows: u64) -> Job {
    Job::summing(format!("quadratic scan, {rows} rows"), 1..rows + 1, |rows| {
        for_loop(GreedyQueens::new().with_scan(Scan::Quadratic).take(rows.count()))
    })
}

/// The other ways to run the frontier scan.
pub fn in_bulk(rows: u64) -> [Job; 3] {
    let skip = move || GreedyQueens::new().nth(rows as usize - 1);
    [
        Job::summing("board, fill", 1..rows + 1, |rows| {
            let mut queens = GreedyQueens::new();
            let mut buffer = [0; 1000];
            let fill = |_| {
                queens.fill(&mut buffer);
                sum(&buffer)
            };
            rows.step_by(1000).map(fill).sum()
        }),
        Job::summing("board, take and fold", 1..rows + 1, |rows| {
            GreedyQueens::new().take(rows.count()).sum()
        }),
        Job::new("board, nth", rows, term(rows).ok(), skip),
    ]
}

/// The opening g(i) = step·i for i ≤ len.
pub fn scattered_opening(step: u64, len: u64, rows: usize) -> Job {
    let opening = (1..=len).map(|row| step * row).collect();
    after_opening(format!("board, opening {step}·i to i = {len}"), opening, rows)
}

/// The opening g(i) = 2i + 10L for i ≤ L, played well past its last column.
pub fn worst_opening(len: u64) -> Job {
    let opening = (1..=len).map(|row| 2 * row + 10 * len).collect();
    after_opening(format!("board, worst opening of {len}"), opening, 30 * len as usize)
}

fn after_opening(name: String, opening: Vec<u64>, rows: usize) -> Job {
    let expected = baseline::terms_after(&opening, rows).sum();
    Job::new(name, rows as u64, expected, move || {
        for_loop(GreedyQueens::from_opening(&opening).unwrap().take(rows))
    })
}

pub fn board_after(rows: u64) -> GreedyQueens {
    let mut queens = GreedyQueens::new();
    queens.nth(rows as usize - 1);
    queens
}

pub fn checkpoints(rows: u64) -> [Job; 2] {
    let queens = board_after(rows);
    let checkpoint = queens.checkpoint();
    let bytes = checkpoint.to_bytes();
    let save =
        Job::new("checkpoint, save", rows, bytes.clone(), move || queens.checkpoint().to_bytes());
    [
        save,
        Job::new("checkpoint, load", rows, Ok(checkpoint), move || Checkpoint::from_bytes(&bytes)),
    ]
}
