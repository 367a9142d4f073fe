//! The rows that `at -` reads: numbers of any size, with white space between them.

use anyhow::{Context, Result, bail, ensure};

use super::characters::{is_apostrophe, is_gap, is_space};
use super::lex::{ErrorCell, Standing};
use super::number::MAX_LEN;
use super::refusal::quoted;
use super::source::{Source, Stop};
use super::thousands;

/// Calls `answer` with the text of each row, as soon as the white space after it has been read.
pub fn for_each(mut source: Source, mut answer: impl FnMut(&str) -> Result<()>) -> Result<()> {
    loop {
        let line = source.line();
        let Some(text) = next_text(&mut source).context(source.name.clone())? else {
            return Ok(());
        };
        if text.contains([',', ';', '|']) || has_space_between_thousands(&text) {
            bail!(
                "{}: line {line}: {}: separate rows by plain white space alone",
                source.name,
                quoted(&text)
            );
        }
        let rows = text.split(is_gap);
        for row in rows.map(|row| row.trim_matches(is_apostrophe)).filter(|row| !row.is_empty()) {
            let place = || format!("{}: line {line}: {}", source.name, quoted(row));
            answer(row).with_context(place)?;
        }
    }
}

/// 1 100 with a narrow space must not be taken for the rows 1 and 100.
fn has_space_between_thousands(text: &str) -> bool {
    let mut readings = text.char_indices().flat_map(|(at, _)| thousands::readings(&text[at..]));
    text.contains(is_space) && readings.any(|grouped| is_space(grouped.separator))
}

/// What stands before the next plain white space or comment. It is `None` at the end of the text.
fn next_text(source: &mut Source) -> Result<Option<String>> {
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
    if let Some(cell) = ErrorCell::find(rows, comment, line)
        && cell.standing != Standing::LikeComment
    {
        return Err(cell.refusal());
    }
    let is_over = stop == Stop::EndOfText && text.is_empty();
    Ok((!is_over).then(|| rows.into()))
}
