//! A progress bar on standard error, for long work at a terminal.

use indicatif::{ProgressBar, ProgressStyle};
use std::io::{IsTerminal, stderr, stdout};
use std::sync::mpsc::{RecvTimeoutError::Timeout, channel};
use std::time::Duration;

/// Quicker work shows nothing.
const DELAY: Duration = Duration::from_millis(500);

/// indicatif draws only if standard error is a terminal, and clears the bar when it is dropped.
pub struct Progress(ProgressBar);

impl Progress {
    /// For work that writes `total` terms. On a terminal, the terms themselves show progress.
    pub fn writing(total: u64) -> Self {
        if stdout().is_terminal() {
            Self(ProgressBar::hidden())
        } else {
            Self::of(total, "written")
        }
    }

    pub fn of(total: u64, verb: &'static str) -> Self {
        let bar = ProgressBar::new(total).with_message(verb);
        Self::styled(bar, "{wide_bar} {percent}% of {human_len} terms {msg}, {eta} left")
    }

    /// For work of unknown length.
    pub fn counting(verb: &'static str) -> Self {
        let bar = ProgressBar::no_length().with_message(verb);
        Self::styled(bar, "{spinner} {human_pos} terms {msg}")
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

/// Shows that `work`, which cannot say how far it is, goes on.
pub fn spin_during<T>(activity: &'static str, work: impl FnOnce() -> T) -> T {
    std::thread::scope(|scope| {
        // Nothing is sent. The channel closes when `work` returns, and that stops the spinner.
        let (_working, finished) = channel::<()>();
        let spin = move || {
            let bar = ProgressBar::no_length().with_message(activity);
            let progress = Progress::styled(bar, "{spinner} {msg}, {elapsed}");
            while finished.recv_timeout(DELAY / 5) == Err(Timeout) {
                progress.set(0);
            }
        };
        if stderr().is_terminal() {
            // If the thread cannot start, only the spinner is lost.
            let _ = std::thread::Builder::new().spawn_scoped(scope, spin);
        }
        work()
    })
}
