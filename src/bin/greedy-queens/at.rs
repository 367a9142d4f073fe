//! `at`: single terms, for rows of any size.

use anyhow::{Context, Result, ensure};
use greedy_queens::big::{self, BigUint};

use crate::{emit, number, words::Words};

/// Write the term of each given row, which may have up to 100,000 digits
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  greedy-queens at 6 1e18 10^100+1
  greedy-queens at --inverse 9
  seq 5 | greedy-queens at -")]
pub struct At {
    /// Rows, counted from 1; - reads them from standard input
    #[arg(value_name = "N", required = true, value_parser = argument, allow_negative_numbers = true)]
    arguments: Vec<Argument>,
    /// Take columns, and write their rows
    #[arg(long)]
    inverse: bool,
}

#[derive(Clone)]
enum Argument {
    StandardInput,
    Number { text: String, value: BigUint },
}

fn argument(text: &str) -> Result<Argument> {
    Ok(match text {
        "-" => Argument::StandardInput,
        _ => Argument::Number { text: text.into(), value: number::big(text)? },
    })
}

impl At {
    pub fn run(self) -> Result<()> {
        self.arguments.iter().try_for_each(|argument| match argument {
            Argument::StandardInput => self.answer_standard_input(),
            Argument::Number { text, value } => emit(
                self.answer(value)
                    .with_context(|| format!("invalid value '{text}' for '<N>...'"))?,
            ),
        })
    }

    /// Each answer is flushed, so that another program can hold a conversation.
    fn answer_standard_input(&self) -> Result<()> {
        let mut words = Words::new(std::io::stdin());
        while let Some(word) = words.next().context("standard input")? {
            let place = || format!("standard input: line {}: {}", word.line, word.quoted());
            // 1,000 must not be taken for the two rows 1 and 0, nor 1,100 for 1 and 100.
            ensure!(!word.after_punctuation, "{}: separate rows by white space alone", place());
            emit(
                number::big(&word.text)
                    .and_then(|value| self.answer(&value))
                    .with_context(place)?,
            )?;
        }
        Ok(())
    }

    fn answer(&self, number: &BigUint) -> Result<String> {
        let quick = if self.inverse { greedy_queens::row_of } else { greedy_queens::term };
        let general = if self.inverse { big::row_of } else { big::term };
        Ok(match u64::try_from(number).map(quick) {
            Ok(Ok(answer)) => format!("{answer}\n"),
            _ => format!("{}\n", general(number)?),
        })
    }
}
