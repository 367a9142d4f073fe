//! The built command, end to end.
#![cfg(feature = "cli")]

mod check;
mod list;
mod play;
mod query;

use std::io::{Read, Write};
use std::process::{Command, Stdio};

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_greedy-queens"));
    command.args(arguments.split_whitespace());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The exit status, standard output and standard error.
fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> (i32, String, String) {
    let mut child = command.spawn().unwrap();
    // The command may stop reading early.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[track_caller]
fn output(arguments: &str) -> String {
    let (status, stdout, stderr) = finish(&mut command(arguments), "");
    assert_eq!((status, stderr.as_str()), (0, ""), "{arguments}");
    stdout
}

#[track_caller]
fn refused(arguments: &str, cause: &str) {
    let (status, stdout, stderr) = finish(&mut command(arguments), "");
    assert_eq!((status, stdout.as_str()), (2, ""), "{arguments}");
    assert!(stderr.contains(cause), "{arguments}: {stderr}");
}

fn lines(terms: impl Iterator<Item = u64>) -> String {
    terms.map(|term| format!("{term}\n")).collect()
}

#[test]
fn every_subcommand_has_an_example_in_its_help() {
    let overview = output("--help");
    for name in ["list", "at", "stats", "check", "play"] {
        let example = format!("  greedy-queens {name} ");
        assert!(
            overview.contains(&example) && output(&format!("{name} --help")).contains(&example)
        );
    }
}

#[test]
fn numbers_are_read_exactly() {
    let from = |number: &str| output(&format!("stats 0 --from {number}"));
    for form in ["1_000_000", "1e6", "1E+06", "10^6", "0.1e7", "1.000_0e6", "10^6-0", "999_999+1"] {
        assert_eq!(from(form), from("1000000"), "{form}");
    }
    assert_eq!(from("9.007199254740993e15"), from("2^53+1"));
    assert_eq!(from("2^64-1"), from("18446744073709551615"));
}

#[test]
fn bad_numbers_are_refused_by_name() {
    for (number, cause) in [
        ("1.5", "whole number"),
        ("1.25e1", "whole number"),
        ("1e-3", "whole number"),
        ("1,000", "whole number"),
        ("9^9^9", "whole number"),
        ("1__0", "whole number"),
        ("é+", "whole number"),
        ("-3", "negative"),
        ("3-4", "negative"),
        ("2^64", "too large"),
        ("1e999999999", "too large"),
        ("9^99999999999999999999", "too large"),
    ] {
        for subcommand in ["list", "stats", "play"] {
            refused(&format!("{subcommand} {number}"), &format!("'{number}' for '<COUNT>'"));
        }
        refused(&format!("list 1 --from {number}"), cause);
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for arguments in ["list 1e18", "list 1e18 --threads 3", "play 1e12"] {
        let mut child = command(arguments).spawn().unwrap();
        let mut start = [0; 6];
        child.stdout.take().unwrap().read_exact(&mut start).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((&start, output.status.code(), output.stderr), (b"1\n3\n5\n", Some(0), vec![]));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for arguments in
        ["list 3", "list 3 --format binary", "list 1e18 --threads 3", "at 1", "stats 1", "play 3"]
    {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let (status, _, stderr) = finish(command(arguments).stdout(full), "");
        assert!(status == 2 && stderr.contains("cannot write the output"), "{arguments}: {stderr}");
    }
}
