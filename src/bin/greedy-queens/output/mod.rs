//! What the user gets: terms, reports, pictures and messages.

mod decimal;
pub mod encode;
pub mod picture;
pub mod progress;
pub mod report;

use anyhow::{Context, Result};
use std::io::{self, ErrorKind, Write};
use std::{fs::File, process::ExitCode, sync::OnceLock};

/// Standard output as a file. `Stdout` would report success if it is not open for writing.
pub fn standard_output() -> Result<&'static File> {
    static FILE: OnceLock<File> = OnceLock::new();
    if let Some(file) = FILE.get() {
        return Ok(file);
    }
    #[cfg(not(windows))]
    let handle = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned();
    let handle = handle.context("cannot write the output")?;
    Ok(FILE.get_or_init(|| handle.into()))
}

/// Writes to standard output, with no buffer.
pub fn emit(bytes: impl AsRef<[u8]>) -> Result<()> {
    standard_output()?.write_all(bytes.as_ref()).context("cannot write the output")
}

/// Whether the reader, such as `head`, has gone.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == ErrorKind::BrokenPipe)
}

/// Writes a message to standard error. Unlike `eprintln!`, it does not panic when that is closed.
///
/// A message may quote the user's text. So control characters are spelled out, and a vast message
/// loses its middle.
pub fn note(message: impl std::fmt::Display) {
    let spell = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
    let message: String = message.to_string().chars().map(spell).collect();
    // One vast word is cut on its own, so that the rest of the message stays.
    let words =
        message.trim_end().split(' ').map(|word| shortened(word, MAX_MESSAGE_CHARS / 2, 20));
    let message = words.collect::<Vec<_>>().join(" ");
    let _ =
        writeln!(io::stderr(), "{}", shortened(&message, MAX_MESSAGE_CHARS, MAX_MESSAGE_CHARS / 4));
}

/// The exit status for any error.
pub const BAD_INPUT: u8 = 2;

/// Writes an error's message, and returns the exit status.
pub fn fail(error: &anyhow::Error) -> ExitCode {
    note(format_args!("error: {error:#}"));
    BAD_INPUT.into()
}

/// `text`, or just `kept` characters of each end if it has over `limit`.
fn shortened(text: &str, limit: usize, kept: usize) -> String {
    let chars: Vec<char> = text.chars().collect();
    if chars.len() <= limit {
        return text.into();
    }
    let start = String::from_iter(&chars[..kept]);
    let end = String::from_iter(&chars[chars.len() - kept..]);
    format!("{start}[...]{end}")
}

/// Whether [`note`] would write `text` as it is.
pub fn is_plain_message(text: &str) -> bool {
    text.len() <= MAX_MESSAGE_CHARS / 2 && !text.contains(char::is_control)
}

const MAX_MESSAGE_CHARS: usize = 800;
