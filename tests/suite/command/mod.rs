//! The built command, end to end.

mod check;
mod completions;
mod dressed;
mod error_cells;
mod explain;
mod grammar;
mod hints;
mod list;
mod long_run;
mod opening_file;
mod output_file;
mod play;
mod query;

use snapbox::cmd::OutputAssert;
use std::io::Read;
use std::process::{Command, Stdio};

/// For a test that handles the process itself.
fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_greedy-queens"));
    command.args(arguments.split_whitespace()).env_remove("COLUMNS");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// `command`, started by a shell that has first run `setup`, such as a `ulimit`.
#[cfg(unix)]
fn after_setup(setup: &str, command: &Command) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{setup}; exec \"$@\""), "sh"]);
    shell.arg(command.get_program()).args(command.get_args());
    if let Some(folder) = command.get_current_dir() {
        shell.current_dir(folder);
    }
    shell
}

fn run(command: Command, input: impl AsRef<[u8]>) -> OutputAssert {
    snapbox::cmd::Command::from_std(command).stdin(input.as_ref()).assert()
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8(bytes.into()).unwrap()
}

#[track_caller]
fn output(arguments: &str) -> String {
    text(&run(command(arguments), "").success().stderr_eq("").get_output().stdout)
}

/// Checks the status, and that the report or else the error has `message`. Returns that text.
#[track_caller]
fn says(outcome: OutputAssert, status: i32, message: &str) -> String {
    let outcome = outcome.code(status);
    let output = outcome.get_output();
    let said = text(if status == 2 { &output.stderr } else { &output.stdout });
    assert!(said.contains(message), "{said:?} lacks {message:?}");
    said
}

#[track_caller]
fn refused(arguments: &str, cause: &str) -> String {
    says(run(command(arguments), "").stdout_eq(""), 2, cause)
}

fn lines(terms: impl Iterator<Item = u64>) -> String {
    terms.map(|term| format!("{term}\n")).collect()
}

/// In what a `console` block shows, a line `...` stands for any lines.
#[test]
fn the_transcripts_in_the_docs_are_true() {
    for page in std::fs::read_dir("docs").unwrap() {
        let mut count = 0;
        let path = page.unwrap().path();
        if path.extension().is_none_or(|extension| extension != "md") {
            continue;
        }
        let page = std::fs::read_to_string(path).unwrap();
        let blocks = page.split("```").filter_map(|block| block.strip_prefix("console"));
        for transcript in blocks.flat_map(|block| block.split("\n$ greedy-queens ").skip(1)) {
            let (arguments, shown) = transcript.split_once('\n').unwrap();
            let exact = snapbox::Assert::new().normalize_paths(false);
            exact.eq(output(arguments).trim_end(), shown.trim_end());
            count += 1;
        }
        assert_eq!(page.matches("\n$ ").count(), count, "one was missed");
    }
}

#[test]
fn every_subcommand_has_an_example_in_a_help_that_is_wrapped_once() {
    let overview = output("--help");
    for name in
        ["show", "why", "list", "at", "stats", "check", "find", "words", "play", "completions"]
    {
        let example = format!("  greedy-queens {name}");
        let help = output(&format!("{name} --help"));
        assert!(overview.contains(&example) && help.contains(&example), "{name}");
        // Text that was wrapped twice would have short lines before the end of a paragraph.
        let prose = help.split("\n\n").skip(1).filter(|part| !part.contains("  "));
        let mut going_on = prose.flat_map(|part| part.lines().rev().skip(1));
        assert!(going_on.all(|line| line.len() > 75), "{help}");
    }
}

#[test]
fn numbers_are_read_exactly() {
    let from = |number: &str| output(&format!("stats 0 --from {number}"));
    let spellings = "1_000_000 1e6 1E+06 10^6 0.1e7 1.000_0e6 10^6-0 999_999+1 +1000000 1000000.0 1000000. 1e+06 10000000e-1 10^6−0 １000000";
    for form in spellings.split(' ') {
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
        ("1.000", "thousands"),
        ("9^9^9", "whole number"),
        ("1__0", "whole number"),
        ("é+", "whole number"),
        ("-3", "negative"),
        ("−3", "negative"),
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

/// Windows takes no command line this long.
#[cfg(unix)]
#[test]
fn a_vast_argument_is_not_echoed_whole() {
    let digits = "7".repeat(100_001);
    for (arguments, cause) in [
        ("at", "too many digits"),
        ("list", "too large"),
        ("list 1 --seq", "A294428"),
        ("list 1", "unexpected"),
    ] {
        assert!(refused(&format!("{arguments} {digits}"), cause).len() < 1000);
    }
    assert!(refused(&format!("at {digits}x"), "whole number").len() < 1000);
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    for (arguments, shown) in [
        (&["check", "a\x1b]0;b\x07\nc"][..], r"a\u{1b}]0;b\u{7}\nc"),
        (&["play", "5", "--checkpoint", "no/\u{9b}2J"], r"\u{9b}2J"),
        (&["list", "5", "a\x08\u{9b}b"], "unexpected argument"),
    ] {
        let output = command("").args(arguments).env("CLICOLOR_FORCE", "1").output().unwrap();
        let said = text(&output.stderr);
        assert!(
            said.contains(shown) && !said.replace('\n', "").contains(char::is_control),
            "{said}"
        );
    }
}

/// The opening is one that would be refused, so the error shows which was looked at first.
#[test]
fn other_arguments_are_checked_before_an_opening_is_followed() {
    for (arguments, cause) in [
        ("list 5 --from 1e19", "COUNT and --from"),
        ("stats 5 --from 1e19", "COUNT and --from"),
        ("show 5 --from 1e19", "ROWS and --from"),
        ("why 0", "ROW"),
        ("why 5 0", "COLUMN"),
        ("why 500 --format svg", "at most 100 rows"),
        ("at 5 1e19+1", "past the last row"),
        ("check no-such-file", "cannot open"),
    ] {
        refused(&format!("{arguments} --opening 1,2"), cause);
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for arguments in ["list 1e18", "list 1e18 --threads 3", "play 1e12"] {
        let mut child = command(arguments).spawn().unwrap();
        let mut start = [0; 6];
        child.stdout.take().unwrap().read_exact(&mut start).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(&start, b"1\n3\n5\n");
        assert_eq!(output.status.code(), Some(0));
        assert_eq!(text(&output.stderr), "");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_cannot_be_written_is_an_error() {
    use std::fs::File;
    for arguments in [
        "list 3",
        "list 3 --format binary",
        "list 1e18 --threads 3",
        "at 1",
        "stats 1",
        "play 3",
        "show",
        "why 9",
        "--help",
        "list --help",
        "--version",
        "completions bash",
    ] {
        for unwritable in [File::options().write(true).open("/dev/full"), File::open("Cargo.toml")]
        {
            let output = command(arguments).stdout(unwritable.unwrap()).output().unwrap();
            says(OutputAssert::new(output), 2, "cannot write the output");
        }
    }
}
