//! Jobs for the command. Each times a whole process.

use greedy_queens::GreedyQueens;
use std::process::{Command, Stdio};
use tempfile::NamedTempFile;

use super::job::Job;

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_greedy-queens"));
    command.args(arguments).stderr(Stdio::null());
    command
}

/// `list`, writing to the null device. Its output is checked once beforehand.
pub fn list(format: &'static str, threads: &'static str) -> Job {
    let list = move |count| command(&["list", count, "--format", format, "--threads", threads]);
    let encode = |(row, term): (u64, u64)| match format {
        "lines" => format!("{term}\n").into_bytes(),
        "bfile" => format!("{row} {term}\n").into_bytes(),
        _ => term.to_le_bytes().into(),
    };
    let expected = (1..=1_000_000).zip(GreedyQueens::new()).flat_map(encode);
    assert!(expected.eq(list("1e6").output().unwrap().stdout));
    Job::new(format!("list --format {format} --threads {threads}"), 100_000_000, true, move || {
        list("1e8").stdout(Stdio::null()).status().unwrap().success()
    })
}

/// `check` of a file that `list` wrote.
pub fn check(format: &str) -> Job {
    const TERMS: u64 = 3_000_000;
    let file = NamedTempFile::new().unwrap();
    let mut list = command(&["list", &TERMS.to_string(), "--format", format]);
    assert!(list.stdout(file.reopen().unwrap()).status().unwrap().success());
    Job::new(format!("check of --format {format}"), TERMS, true, move || {
        let verdict = command(&["check"]).arg(file.path()).output().unwrap().stdout;
        verdict.starts_with(format!("{TERMS} terms are right").as_bytes())
    })
}

/// A far term of a run entry in a new process, which must build its table.
pub fn first_far_term() -> Job {
    Job::new("at 1e17 --seq A275887", 1, b"2\n".to_vec(), || {
        command(&["at", "1e17", "--seq", "A275887"]).output().unwrap().stdout
    })
}
