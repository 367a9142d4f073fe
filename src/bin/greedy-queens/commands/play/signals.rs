//! Lets a run stop and save when it is told to end.

use anyhow::Result;
use signal_hook::consts::{SIGINT, SIGTERM};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// What a shell reports for a command ended by Ctrl-C.
pub const INTERRUPTED: u8 = 130;

/// Signals this close to the first are taken for its echo: `timeout` sends each twice.
const ECHO: Duration = Duration::from_secs(1);

/// Returns a flag that the first signal raises. A later one is for when the output is stuck: it
/// calls `last_words`, and exits.
pub fn catch(last_words: impl FnOnce() + Send + 'static) -> Result<Arc<AtomicBool>> {
    let [stop, signalled] = [(); 2].map(|()| Arc::new(AtomicBool::new(false)));
    for signal in [SIGINT, SIGTERM].into_iter().chain(hangup()) {
        signal_hook::flag::register(signal, stop.clone())?;
        signal_hook::flag::register(signal, signalled.clone())?;
    }
    std::thread::Builder::new().spawn(move || {
        let mut first = None;
        while !signalled.swap(false, Relaxed)
            || first.get_or_insert_with(Instant::now).elapsed() < ECHO
        {
            std::thread::sleep(ECHO / 20);
        }
        last_words();
        std::process::exit(INTERRUPTED.into());
    })?;
    Ok(stop)
}

/// SIGHUP, unless `nohup` has said to ignore it. Only Linux tells that to safe code, so elsewhere
/// the signal is left as it is.
fn hangup() -> Option<i32> {
    const SIGHUP: i32 = 1;
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    (u128::from_str_radix(ignored.trim(), 16).ok()? >> (SIGHUP - 1) & 1 == 0).then_some(SIGHUP)
}
