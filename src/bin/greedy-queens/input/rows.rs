//! The rows that `at -` reads: numbers of any size, with white space between them.

use anyhow::{Context, Result, bail};

use super::characters::{is_apostrophe, is_gap, is_space};
use super::lex::ErrorCell;
use super::number::MAX_LEN;
use super::refusal::quoted;
use super::source::{Source, Stop};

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

/// `1 100` or `1000 100` with a narrow space must not be taken for two rows. Plain spaces never
/// come here, so any that stands between a digit and a group of three is refused.
fn has_space_between_thousands(text: &str) -> bool {
    let parts = || text.split(is_space);
    parts().zip(parts().skip(1)).any(|(before, after)| {
        let group = after.bytes().take_while(u8::is_ascii_digit);
        before.ends_with(|last: char| last.is_ascii_digit()) && group.count() == 3
    })
}

/// What stands before the next plain white space or comment. It is `None` at the end of the text.
fn next_text(source: &mut Source) -> Result<Option<String>> {
    let line = source.line();
    let mut text = String::new();
    let ends_text = |byte: u8| byte.is_ascii_whitespace() || byte == b'#';
    match source.read_until(ends_text, MAX_LEN + 1, &mut text)? {
        Stop::Full => bail!("line {line}: a word is too long to be a number"),
        Stop::EndOfText if text.is_empty() => Ok(None),
        Stop::Delimiter(b'#') => {
            let mut comment = String::from("#");
            source.finish_line(&mut comment)?;
            ErrorCell::at(&comment, 0, line).map_or(Ok(Some(text)), |cell| Err(cell.refusal()))
        }
        _ => Ok(Some(text)),
    }
}
