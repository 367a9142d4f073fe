//! The `greedy-queens` command: a thin layer over the library.

#![forbid(unsafe_code)]

mod commands;
mod input;
mod output;

use clap::Parser;
use std::process::ExitCode;

use output::{MAX_MESSAGE_CHARS, is_closed_pipe, note};

/// The greedy queens sequence (OEIS A065188): each row of an infinite board gets a queen in the
/// least column that no earlier queen attacks. It starts 1, 3, 5, 2, 4, 9.
#[derive(Parser)]
#[command(version, max_term_width = 100, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

const EXAMPLES: &str = "\
Examples:
  greedy-queens show
  greedy-queens why 6
  greedy-queens list 20
  greedy-queens at 10^100+1
  greedy-queens stats 1e11 --opening 2,4
  greedy-queens check b065188.txt
  greedy-queens find 4 --seq A275888
  greedy-queens words 2 --seq A275888
  greedy-queens play 1e6 --checkpoint run.checkpoint --output terms.txt

Numbers are read exactly, and may be typed as 1000000, 1_000_000, 1e6, 10^6 or 10^6+1.";

const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error)
            if error.to_string().starts_with("error")
                && error.to_string().len() > MAX_MESSAGE_CHARS =>
        {
            note(error);
            return BAD_INPUT.into();
        }
        Err(error) => error.exit(),
    };
    cli.command.run().unwrap_or_else(|error| {
        if is_closed_pipe(&error) {
            return ExitCode::SUCCESS;
        }
        note(format_args!("error: {error:#}"));
        BAD_INPUT.into()
    })
}
