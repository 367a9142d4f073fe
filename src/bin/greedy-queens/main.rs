//! The `greedy-queens` command.

#![forbid(unsafe_code)]

mod commands;
mod input;
mod output;

use clap::{CommandFactory, Parser};
use std::io::{IsTerminal, stdout};
use std::process::ExitCode;

use output::{BAD_INPUT, emit, fail, is_closed_pipe, is_plain_message, note};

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
  greedy-queens completions bash

Numbers are read exactly, and may be typed as 1000000, 1_000_000, 1e6, 10^6 or 10^6+1.";

fn main() -> ExitCode {
    let outcome = Cli::try_parse().map_or_else(show_usage, |cli| cli.command.run(Cli::command));
    outcome.unwrap_or_else(|error| {
        if is_closed_pipe(&error) {
            return ExitCode::SUCCESS;
        }
        fail(&error)
    })
}

/// Writes the help or the version that was asked for, or what is wrong with the arguments.
fn show_usage(message: clap::Error) -> anyhow::Result<ExitCode> {
    let is_plain =
        std::env::args_os().all(|argument| is_plain_message(&argument.to_string_lossy()));
    if message.use_stderr() {
        if is_plain {
            message.print()?;
        } else {
            // clap would echo a vast argument, or one with control characters, as it is.
            message.to_string().lines().for_each(note);
        }
        return Ok(BAD_INPUT.into());
    }
    if stdout().is_terminal() {
        message.print()?;
    } else {
        // Unlike `print`, this notices every failure to write.
        emit(message.to_string())?;
    }
    Ok(ExitCode::SUCCESS)
}
