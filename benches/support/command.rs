//! Jobs for the command. Each times a whole process.

use greedy_queens::GreedyQueens;
use std::process::{Command, Stdio};
use tempfile::NamedTempFile;

use super::job::Job;
use super::rivals::Rivals;

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_greedy-queens"));
    command.args(arguments).stderr(Stdio::null());
    command
}

/// `list` of the queens, writing to the null device.
pub fn list(format: &'static str, threads: &'static str) -> Job {
    list_entry("A065188", 1, format, threads)
}

/// `list` of the zero-based sequence, beside the same of the one-based.
pub fn zero_based_list(format: &'static str) -> Rivals {
    Rivals { ours: list_entry("A275895", 0, format, "1"), plain: list(format, "1") }
}

/// `entry` counts its rows and columns from `first`. Its output is checked once beforehand.
fn list_entry(entry: &'static str, first: u64, format: &'static str, threads: &'static str) -> Job {
    let options = ["--seq", entry, "--format", format, "--threads", threads];
    let list = move |count| command(&[&["list", count], &options[..]].concat());
    let last = first + 999_999;
    let encode = |(index, term): (u64, u64)| match format {
        "lines" => format!("{term}\n").into_bytes(),
        "bfile" => format!("{index} {term}\n").into_bytes(),
        "data" => format!("{term}{}", if index == last { "\n" } else { ", " }).into_bytes(),
        _ => term.to_le_bytes().into(),
    };
    let terms = GreedyQueens::new().map(|column| column - 1 + first);
    assert!((first..=last).zip(terms).flat_map(encode).eq(list("1e6").output().unwrap().stdout));
    let name = format!("list {entry} {format}, --threads {threads}");
    Job::new(name, 100_000_000, true, move || {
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

/// A far term after a small opening in a new process, whose first `Continuation` must find the
/// windows.
pub fn first_continuation() -> Job {
    let arguments = ["at", "1242129931152351008", "--opening", "1,5,8,6,3,7,2,4"];
    Job::new("at, after eight queens", 1, b"767678515895719768\n".to_vec(), move || {
        command(&arguments).output().unwrap().stdout
    })
}
