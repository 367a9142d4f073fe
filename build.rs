//! Tells the crate what source code cannot find out: whether its optimization level vectorizes
//! loops, and whether it is for size. They change no result, so a build system may leave this
//! script out, or give it no level. The crate then assumes a release build's level.

use std::env;

fn main() {
    let level = opt_level();
    // rustc vectorizes only at levels 2 and 3.
    if matches!(level.as_str(), "0" | "1" | "s" | "z") {
        println!("cargo::rustc-cfg=no_vectorizer");
    }
    if matches!(level.as_str(), "s" | "z") {
        println!("cargo::rustc-cfg=for_size");
    }
    // For the test that holds the board to that rule.
    println!("cargo::rustc-env=GREEDY_QUEENS_OPT_LEVEL={level}");
    println!("cargo::rerun-if-changed=build.rs");
}

/// The profile's level for this crate, unless `RUSTFLAGS` has one, which rustc would take instead.
fn opt_level() -> String {
    let flags = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    match level_in(&flags) {
        Some(level) => level.to_owned(),
        None => env::var("OPT_LEVEL").unwrap_or_default(),
    }
}

/// The level that the last of these flags to name one sets. Cargo puts `\x1f` between the flags.
pub(crate) fn level_in(flags: &str) -> Option<&str> {
    flags.rsplit('\x1f').find_map(|flag| {
        // After a lone `-C` or `--codegen`, the option is a flag of its own.
        let option = flag.trim_start_matches("-C").trim_start_matches("--codegen=");
        match option.split_once('=') {
            Some(("opt-level" | "opt_level", level)) => Some(level),
            _ => (flag == "-O").then_some("3"),
        }
    })
}
