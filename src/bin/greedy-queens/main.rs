//! The `greedy-queens` command: a thin layer over the library.

#![forbid(unsafe_code)]

mod at;
mod check;
mod choice;
mod encode;
mod list;
mod number;
mod play;
mod progress;
mod stats;
mod terms_file;
mod words;

use clap::{Parser, Subcommand};
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

/// The greedy queens sequence (OEIS A065188): each row of an infinite board gets a queen in the
/// least column that no earlier queen attacks. It starts 1, 3, 5, 2, 4, 9.
#[derive(Parser)]
#[command(version, max_term_width = 100, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const EXAMPLES: &str = "\
Examples:
  greedy-queens list 20
  greedy-queens at 10^100+1
  greedy-queens stats 1e11
  greedy-queens check b065188.txt
  greedy-queens play 1e6 --opening 2,4 --checkpoint run.checkpoint

Numbers are read exactly, and may be typed as 1000000, 1_000_000, 1e6, 10^6 or 10^6+1.";

#[derive(Subcommand)]
enum Command {
    List(list::List),
    At(at::At),
    Stats(stats::Stats),
    Check(check::Check),
    Play(play::Play),
}

fn main() -> ExitCode {
    let success = |()| ExitCode::SUCCESS;
    let result = match Cli::parse().command {
        Command::List(list) => list.run().map(success),
        Command::At(at) => at.run().map(success),
        Command::Stats(stats) => stats.run().map(success),
        Command::Check(check) => check.run(),
        Command::Play(play) => play.run(),
    };
    result.unwrap_or_else(|error| {
        // The reader, such as `head`, has all that it wants.
        if error.downcast_ref().is_some_and(|e: &io::Error| e.kind() == ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        note(format_args!("error: {error:#}"));
        ExitCode::from(2)
    })
}

/// Writes to standard output, and flushes.
fn emit(bytes: impl AsRef<[u8]>) -> anyhow::Result<()> {
    let mut stdout = io::stdout().lock();
    let written = stdout.write_all(bytes.as_ref()).and_then(|()| stdout.flush());
    anyhow::Context::context(written, "cannot write the output")
}

/// Unlike `eprintln!`, does not panic when standard error is closed.
fn note(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
