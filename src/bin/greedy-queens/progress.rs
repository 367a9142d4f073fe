//! A progress bar on standard error, for long work at a terminal.

use indicatif::{ProgressBar, ProgressStyle};
use std::io::{IsTerminal, stdout};
use std::time::Duration;

/// Quicker work shows nothing.
const DELAY: Duration = Duration::from_millis(500);

/// indicatif draws only if standard error is a terminal, and clears the bar when it is dropped.
pub struct Progress(ProgressBar);

impl Progress {
    /// For work that writes `total` terms. On a terminal, the terms themselves show progress.
    pub fn writing(total: u64) -> Self {
        let bar =
            if stdout().is_terminal() { ProgressBar::hidden() } else { ProgressBar::new(total) };
        Self::styled(bar, "{wide_bar} {percent}% of {human_len} terms, {eta} left")
    }

    /// For work of unknown length.
    pub fn counting(verb: &'static str) -> Self {
        Self::styled(
            ProgressBar::no_length().with_message(verb),
            "{spinner} {human_pos} terms {msg}",
        )
    }

    fn styled(bar: ProgressBar, template: &str) -> Self {
        Self(bar.with_style(ProgressStyle::with_template(template).expect("a valid template")))
    }

    pub fn set(&self, done: u64) {
        if self.0.elapsed() > DELAY {
            self.0.set_position(done);
        }
    }
}
