//! The `--opening` and `--opening-file` arguments, which most subcommands take.

use anyhow::{Context, Result, anyhow};
use greedy_queens::{Continuation, Error};
use std::path::{Path, PathBuf};

use crate::input::{number, opening, source::Source};
use crate::output::{note, progress::spin_during};

#[derive(clap::Args)]
pub struct OpeningArgs {
    /// Start with these terms, with commas between them; no two may attack each other
    #[arg(long, value_name = "COLUMNS", value_delimiter = ',')]
    #[arg(value_parser = number::small, allow_negative_numbers = true)]
    opening: Vec<u64>,
    /// Read the opening from a list or a b-file, and say what was read; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "opening")]
    opening_file: Option<PathBuf>,
}

impl OpeningArgs {
    pub fn is_given(&self) -> bool {
        !self.opening.is_empty() || self.opening_file.is_some()
    }

    /// The name of the argument that gave the opening, for messages.
    pub fn name(&self) -> &'static str {
        if self.opening_file.is_some() { "--opening-file" } else { "--opening" }
    }

    pub fn takes_standard_input(&self) -> bool {
        self.opening_file.as_deref() == Some(Path::new("-"))
    }

    pub fn columns(&self) -> Result<Vec<u64>> {
        let Some(path) = &self.opening_file else { return Ok(self.opening.clone()) };
        let source = Source::open(path)?;
        let name = source.name.clone();
        let opening = opening::read(source).context(name)?;
        opening.notice.iter().for_each(note);
        Ok(opening.columns)
    }

    /// This can take many seconds, so check the other arguments before it.
    pub fn sequence(&self) -> Result<Continuation> {
        if !self.is_given() {
            return Ok(Continuation::standard());
        }
        let opening = self.columns()?;
        let built = spin_during("following the opening", || Continuation::new(&opening));
        let built = built.map_err(|error| match error {
            Error::ContinuationColumn { .. } | Error::ContinuationBudget => {
                anyhow!("{error}: use `greedy-queens play`")
            }
            _ => error.into(),
        });
        built.context(self.name())
    }
}
