//! `at`: single terms, for rows of any size.

use anyhow::{Context, Result, bail, ensure};
use greedy_queens::Continuation;
use greedy_queens::big::{self, BigUint};
use greedy_queens::oeis::Sequence;
use std::io::{IsTerminal, stdout};

use super::subject::{Subject, SubjectArgs, is_queens, limit};
use crate::input::{number, rows, source::Source};
use crate::output::{emit, progress::spin_during};

/// Write the term of each given row, which may have up to 100,000 digits
#[derive(clap::Args)]
#[command(after_help = "\
With an opening or another entry, rows go up to 10^19 at most.

Examples:
  greedy-queens at 6 1e18 10^100+1
  greedy-queens at --inverse 9
  greedy-queens at 1e18 --opening 2,5
  greedy-queens at 1e18 --seq A275887
  seq 5 | greedy-queens at -")]
pub struct At {
    /// Rows, counted from 1, or an entry's indices; - reads them from standard input
    #[arg(value_name = "N", required = true, value_parser = argument, allow_negative_numbers = true)]
    arguments: Vec<Argument>,
    /// Take columns, and write their rows
    #[arg(long)]
    inverse: bool,
    #[command(flatten)]
    subject: SubjectArgs,
}

#[derive(Clone, PartialEq)]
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

/// The entry whose terms `--inverse` gives.
const INVERSE: &str = "A065189";

/// A row of fewer bits is answered in a moment.
const SLOW_BITS: u64 = 50_000;

impl At {
    pub fn run(self) -> Result<()> {
        let SubjectArgs { seq, opening } = &self.subject;
        let takes_input = self.arguments.contains(&Argument::StandardInput);
        ensure!(
            !(takes_input && opening.takes_standard_input()),
            "standard input cannot hold both the opening and the rows"
        );
        ensure!(is_queens(*seq) || !self.inverse, "--inverse does not work with --seq {seq}");
        if opening.is_given() {
            self.check_before_following_the_opening()?;
        }

        let subject = Subject::new(&self.subject)?;
        // Answers that go to a terminal, or that reply to standard input, show the progress
        // themselves, so only a slow one gets a spinner. Otherwise one spinner covers them all.
        let has_one_spinner = !takes_input && !stdout().is_terminal();
        let answer = |number: &BigUint| {
            if number.bits() > SLOW_BITS && !has_one_spinner {
                spin_during("working out a term", || self.answer(&subject, number))
            } else {
                self.answer(&subject, number)
            }
        };
        let answer_all = || {
            self.arguments.iter().try_for_each(|argument| match argument {
                Argument::StandardInput => answer_standard_input(answer),
                Argument::Number { text, value } => {
                    emit(answer(value).with_context(|| invalid(text))?)
                }
            })
        };
        if has_one_spinner {
            spin_during("working out the terms", answer_all)
        } else {
            answer_all()
        }
    }

    /// Refuses what is out of range after any opening, since following one can take long.
    fn check_before_following_the_opening(&self) -> Result<()> {
        for argument in &self.arguments {
            let Argument::Number { text, value } = argument else { continue };
            // The standard sequence has the same rows, and takes no time to build. But which
            // columns are in range depends on the opening, and only 0 never is.
            if !self.inverse || *value == BigUint::ZERO {
                self.small_answer(&Continuation::standard(), value)
                    .with_context(|| invalid(text))?;
            }
        }
        Ok(())
    }

    fn answer(&self, subject: &Subject, number: &BigUint) -> Result<String> {
        let Some(queens) = &subject.queens else {
            return Ok(format!("{}\n", term_of_entry(subject.entry, number)?));
        };
        if subject.has_opening() {
            return Ok(format!("{}\n", self.small_answer(queens, number)?));
        }
        // The 64-bit functions are quicker, and the big ones take over where those cannot answer.
        if number.bits() <= 64
            && let Ok(answer) = self.small_answer(queens, number)
        {
            return Ok(format!("{answer}\n"));
        }
        let answer = if self.inverse { big::row_of(number)? } else { big::term(number)? };
        Ok(format!("{answer}\n"))
    }

    fn small_answer(&self, queens: &Continuation, number: &BigUint) -> Result<u64> {
        let number =
            u64::try_from(number).ok().context("with an opening, the last row is 10^19")?;
        Ok(if self.inverse { queens.row_of(number) } else { queens.term(number) }?)
    }
}

/// A term of an entry other than the queens' own.
fn term_of_entry(entry: Sequence, index: &BigUint) -> Result<i128> {
    match u64::try_from(index).ok().filter(|&index| index <= entry.last_index()) {
        Some(index) => Ok(entry.term(index)?),
        None if INVERSE.parse() == Ok(entry) => {
            bail!(
                "{}; `at --inverse`, without --seq, gives the same terms at any size",
                limit(entry)
            )
        }
        None => bail!(limit(entry)),
    }
}

/// How clap starts a message about a bad row.
fn invalid(text: &str) -> String {
    format!("invalid value '{text}' for '<N>...'")
}

/// Each answer is written at once, so that another program can hold a conversation.
fn answer_standard_input(answer: impl Fn(&BigUint) -> Result<String>) -> Result<()> {
    rows::for_each(Source::open("-".as_ref())?, |text| emit(answer(&number::big(text)?)?))
}
