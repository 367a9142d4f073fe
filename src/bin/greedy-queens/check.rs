//! `check`: compares a list or a b-file with the sequence.

use anyhow::{Context, Result};
use greedy_queens::Mismatch;
use std::{fs::File, io::stdin, path::PathBuf, process::ExitCode};

use crate::{choice::Choice, emit, progress::Progress, terms_file::TermsFile, words::Words};

/// Check a list or a b-file, and explain its first wrong term
#[derive(clap::Args)]
#[command(after_help = "\
A list starts at the sequence's first term. Its numbers are separated by line ends, spaces, commas
or semicolons, and may stand in brackets. A b-file has an index and a term on each line, and may
start at any index. In both, # starts a comment.

The input is a b-file if its first line of numbers holds exactly two, with only white space between
them, or with a comma if the next line starts with the next index. Anything else is a list.

Exit status: 0 if every term is right, 1 if one is wrong, 2 if the input cannot be read.

Examples:
  greedy-queens check b065188.txt
  echo '[1, 3, 5, 2, 4]' | greedy-queens check
  greedy-queens check --seq A275895 zero_based.txt")]
pub struct Check {
    /// The file to check, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    choice: Choice,
}

const ZERO_BASED: &str = "this looks zero-based: check it with --seq A275895";

enum Verdict {
    Right(String),
    Wrong(String),
}

impl Check {
    pub fn run(self) -> Result<ExitCode> {
        let (name, words) = if self.file.as_os_str() == "-" {
            ("standard input".into(), Words::new(stdin()))
        } else {
            let name = self.file.display().to_string();
            let file = File::open(&self.file).with_context(|| format!("cannot open {name}"))?;
            (name, Words::new(file))
        };
        match TermsFile::open(words).and_then(|file| self.judge(file)).context(name)? {
            Verdict::Right(report) => emit(report + "\n").map(|()| ExitCode::SUCCESS),
            Verdict::Wrong(report) => {
                // The status must say "wrong" even if nobody reads the report.
                let _ = emit(report + "\n");
                Ok(ExitCode::FAILURE)
            }
        }
    }

    fn judge(&self, mut file: TermsFile) -> Result<Verdict> {
        let sequence = self.choice.seq;
        let first = file.first_index.unwrap_or(sequence.offset());
        if first == 0 && self.choice.is_queens() {
            return Ok(Verdict::Wrong(format!("the first index is 0, not 1; {ZERO_BASED}")));
        }
        let form = if file.first_index.is_some() { "b-file" } else { "list" };
        let mut entries =
            self.choice.entries(first..sequence.last_index().max(first).saturating_add(1))?;
        let (mut count, progress) = (0u64, Progress::counting("checked"));
        while let Some(found) = file.next_term()? {
            let (line, found) = (found.line, found.value);
            let (index, expected) = entries.next().with_context(|| {
                format!("line {line}: {sequence} ends at index {}", sequence.last_index())
            })?;
            if found != expected {
                let why = self.explain(index, found, expected);
                let hint = match count == 0 && self.looks_zero_based(&file, found) {
                    true => format!("; {ZERO_BASED}"),
                    false => String::new(),
                };
                let before = format!("{} before it (read as a {form})", right(count));
                return Ok(Verdict::Wrong(format!("line {line}: {why}{hint}\n{before}")));
            }
            count += 1;
            if count % 65536 == 0 {
                progress.set(count);
            }
        }
        let span = format!("{sequence} from index {first} to {}", first + count - 1);
        Ok(Verdict::Right(format!("{}: {span} (read as a {form})", right(count))))
    }

    fn explain(&self, index: u64, found: i128, expected: i128) -> String {
        let column = u64::try_from(found).ok().filter(|_| self.choice.is_queens());
        match column.and_then(|column| Mismatch::at(index, column).ok()?) {
            Some(mismatch) => mismatch.to_string(),
            None => {
                let (sequence, meaning) = (self.choice.seq, self.choice.seq.description());
                format!("term {index} should be {expected}, not {found}: {sequence} is {meaning}")
            }
        }
    }

    fn looks_zero_based(&self, file: &TermsFile, first_term: i128) -> bool {
        let one_based = greedy_queens::term(file.first_index.unwrap_or(0) + 1);
        self.choice.is_queens() && one_based.is_ok_and(|term| i128::from(term) - 1 == first_term)
    }
}

fn right(count: u64) -> String {
    if count == 1 { "1 term is right".into() } else { format!("{count} terms are right") }
}
