//! `at`: single terms, for rows of any size.

use anyhow::{Context, Result, ensure};
use greedy_queens::big::{self, BigUint};

use crate::input::subject::{Subject, SubjectArgs};
use crate::input::words::{Words, quoted};
use crate::{input::number, output::emit};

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

impl At {
    pub fn run(self) -> Result<()> {
        let is_input_shared = self.subject.opening.takes_standard_input()
            && self.arguments.contains(&Argument::StandardInput);
        ensure!(!is_input_shared, "standard input cannot hold both the opening and the rows");
        let subject = Subject::new(&self.subject)?;
        ensure!(
            subject.board.is_some() || !self.inverse,
            "--inverse does not work with --seq {subject}"
        );
        self.arguments.iter().try_for_each(|argument| match argument {
            Argument::StandardInput => self.answer_standard_input(&subject),
            Argument::Number { text, value } => emit(
                self.answer(&subject, value)
                    .with_context(|| format!("invalid value '{text}' for '<N>...'"))?,
            ),
        })
    }

    /// Each answer is written at once, so that another program can hold a conversation.
    fn answer_standard_input(&self, subject: &Subject) -> Result<()> {
        let mut words = Words::open("-".as_ref())?;
        while let Some(word) = words.next().context("standard input")? {
            let text = word.text();
            let place = || format!("standard input: line {}: {}", word.line, quoted(&text));
            // 1,000 must not be taken for the two rows 1 and 0, nor 1,100 for 1 and 100.
            let may_be_thousands = word.gap.has_odd_space && text.len() == 3;
            ensure!(
                !word.gap.is_punctuated && !may_be_thousands,
                "{}: separate rows by plain white space alone",
                place()
            );
            emit(
                number::big(&text)
                    .and_then(|value| self.answer(subject, &value))
                    .with_context(place)?,
            )?;
        }
        Ok(())
    }

    fn answer(&self, subject: &Subject, number: &BigUint) -> Result<String> {
        let small = u64::try_from(number).ok();
        let Some(board) = &subject.board else {
            let limit = || format!("{subject} ends at index {}", subject.entry.last_index());
            return Ok(format!("{}\n", subject.entry.term(small.with_context(limit)?)?));
        };
        let quick = small
            .map(|n| if self.inverse { board.row_of(n) } else { Ok(board.queen(n)?.column()) });
        Ok(match quick {
            Some(Ok(answer)) => format!("{answer}\n"),
            _ if subject.has_opening() => {
                format!("{}\n", quick.context("with an opening, the last row is 10^19")??)
            }
            _ if self.inverse => format!("{}\n", big::row_of(number)?),
            _ => format!("{}\n", big::term(number)?),
        })
    }
}
