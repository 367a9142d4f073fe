//! The `--opening` and `--opening-file` arguments.

use anyhow::{Context, Result, ensure};
use greedy_queens::GreedyQueens;
use std::path::{Path, PathBuf};

use super::list::{Expected, List};
use super::{number, words::Words};
use crate::output::note;

#[derive(clap::Args)]
pub struct OpeningArgs {
    /// Start with these terms, with commas between them; no two may attack each other
    #[arg(long, value_name = "COLUMNS", value_delimiter = ',')]
    #[arg(value_parser = number::small, allow_negative_numbers = true)]
    opening: Vec<u64>,
    /// Read the opening from a list or a b-file, as check does; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "opening")]
    opening_file: Option<PathBuf>,
}

impl OpeningArgs {
    pub fn is_given(&self) -> bool {
        !self.opening.is_empty() || self.opening_file.is_some()
    }

    /// The argument that gave it.
    pub fn name(&self) -> &'static str {
        if self.opening_file.is_some() { "--opening-file" } else { "--opening" }
    }

    pub fn takes_standard_input(&self) -> bool {
        self.opening_file.as_deref() == Some(Path::new("-"))
    }

    pub fn columns(&self) -> Result<Vec<u64>> {
        let Some(path) = &self.opening_file else { return Ok(self.opening.clone()) };
        let words = Words::open(path)?;
        let name = words.name.clone();
        read(words, &name).context(name)
    }
}

fn read(words: Words, name: &str) -> Result<Vec<u64>> {
    let mut list = List::open(words, &Expected { offset: 1, first_terms: Vec::new() })?;
    let mut columns = Vec::new();
    while let Some(term) = list.next_term()? {
        let (line, limit) = (term.line, GreedyQueens::MAX_OPENING_LEN);
        ensure!(
            columns.len() < limit,
            "line {line}: the opening has too many terms; the limit is {limit}"
        );
        // Unlike in `check`, nothing later would show that a term is missing.
        ensure!(columns.is_empty() || term.gap.separators < 2, "line {line}: a cell is empty");
        let column = u64::try_from(term.value).ok();
        columns.push(
            column.with_context(|| format!("line {line}: {} cannot be a column", term.value))?,
        );
    }
    match (list.first_index, &columns[..]) {
        (None, _) | (Some(1), [_, _, ..]) => {}
        (Some(1), [column]) => anyhow::bail!(
            "\"1 {column}\" could be one term or two; write \"{column}\" or \"1, {column}\""
        ),
        // Two terms with a space between them.
        (Some(first), [_]) => columns.insert(0, first),
        (Some(first), _) => anyhow::bail!(
            "it reads as a b-file from index {first}, but an opening starts at index 1"
        ),
    }
    if list.skipped().lines > 0 || list.skipped().has_name {
        note(format_args!(
            "{name}: an opening of {} terms ({})",
            columns.len(),
            list.description()
        ));
    }
    Ok(columns)
}
