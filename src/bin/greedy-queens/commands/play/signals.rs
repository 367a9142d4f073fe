//! Lets a run stop and save when it is told to end.

use anyhow::Result;
use signal_hook::consts::{SIGINT, SIGTERM};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// signal-hook does not name it on Windows.
const SIGHUP: i32 = 1;

/// Signals this close to the first are taken for its echo: `timeout` sends each twice.
const ECHO: Duration = Duration::from_secs(1);

/// The number of the last signal that came, or 0.
#[derive(Clone, Default)]
pub struct Signals(Arc<AtomicUsize>);

impl Signals {
    /// The first signal is only noted. A later one is for when the output is stuck: it calls
    /// `last_words`, and ends the process.
    pub fn catch(last_words: impl FnOnce() + Send + 'static) -> Result<Self> {
        let signals = Self::default();
        let is_new = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM, SIGHUP] {
            // A signal that is ignored stays so. Where the system does not tell, SIGHUP is left
            // alone, since `nohup` may have had it ignored.
            let is_left_alone = is_ignored(signal).unwrap_or(signal == SIGHUP);
            if !is_left_alone {
                signal_hook::flag::register_usize(signal, signals.0.clone(), signal as usize)?;
                signal_hook::flag::register(signal, is_new.clone())?;
            }
        }
        let watched = signals.clone();
        std::thread::Builder::new().spawn(move || {
            wait_for_signal(&is_new);
            let first = Instant::now();
            while first.elapsed() < ECHO {
                wait_for_signal(&is_new);
            }
            last_words();
            watched.die();
        })?;
        Ok(signals)
    }

    pub fn have_come(&self) -> bool {
        self.0.load(Relaxed) != 0
    }

    /// Dies of the signal that came, so that a shell loop around the command ends too.
    pub fn die(&self) -> ! {
        let signal = self.0.load(Relaxed) as i32;
        // Process 1, as in a container, cannot die of a signal that it sends itself. signal-hook
        // would go on to abort, which fails for the same reason and ends in a crash.
        if cfg!(unix) && std::process::id() != 1 {
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
        // What a shell shows for a death by that signal: 130 after Ctrl-C.
        std::process::exit(128 + signal)
    }
}

/// Waits until a signal has set `is_new`, and clears it.
fn wait_for_signal(is_new: &AtomicBool) {
    while !is_new.swap(false, Relaxed) {
        std::thread::sleep(ECHO / 20);
    }
}

/// Whether the process was started with the signal ignored. Only Linux tells that to safe code.
fn is_ignored(signal: i32) -> Option<bool> {
    if !cfg!(target_os = "linux") {
        return None;
    }
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    // A mask in hexadecimal, whose lowest bit is for signal 1.
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    let mask = u128::from_str_radix(mask.trim(), 16).ok()?;
    Some(mask & (1 << (signal - 1)) != 0)
}
