//! The rows that `at -` reads: numbers of any size, with white space between them.

use anyhow::{Context, Result, bail, ensure};

use super::lex::{comment, is_apostrophe, is_gap};
use super::number::MAX_LEN;
use super::refusal::quoted;
use super::source::{Source, Stop};

/// Calls `answer` with the text of each row, as soon as the white space after it has been read.
pub fn for_each(mut source: Source, mut answer: impl FnMut(&str) -> Result<()>) -> Result<()> {
    let mut has_begun = false;
    loop {
        let line = source.line();
        let Some(text) = next_text(&mut source, has_begun).context(source.name.clone())? else {
            return Ok(());
        };
        let rows = text.split(is_gap);
        let rows = rows.map(|row| row.trim_matches(is_apostrophe)).filter(|row| !row.is_empty());
        for (position, row) in rows.enumerate() {
            let place = || format!("{}: line {line}: {}", source.name, quoted(row));
            // 1,100 must not be taken for the rows 1 and 100, nor the same with a narrow space.
            let may_be_thousands = position > 0 && row.len() == 3;
            if row.contains([',', ';', '|']) || may_be_thousands {
                bail!("{}: separate rows by plain white space alone", place());
            }
            answer(row).with_context(place)?;
            has_begun = true;
        }
    }
}

/// What stands before the next plain white space or comment. It is `None` at the end of the text.
fn next_text(source: &mut Source, has_begun: bool) -> Result<Option<String>> {
    let line = source.line();
    let mut text = String::new();
    let stop = source.read_until(|byte| byte.is_ascii_whitespace(), MAX_LEN + 1, &mut text)?;
    let has_comment = text.contains('#');
    ensure!(stop != Stop::Full || has_comment, "line {line}: a word is too long to be a number");
    if has_comment && source.line() == line {
        text.push(' ');
        if source.read_until(|_| false, MAX_LEN, &mut text)? == Stop::Full {
            source.skip_line()?;
        }
    }
    let (rows, comment) = text.split_once('#').unwrap_or((&text, ""));
    comment::refuse_error_cell(comment, line, has_begun)?;
    let is_over = stop == Stop::EndOfText && text.is_empty();
    Ok((!is_over).then(|| rows.into()))
}
