//! Tells the crate two things that source code cannot find out: that the compiler will not turn its
//! loops into vector instructions, and that the build is for size. They change no result, so a build
//! system may leave this script out. The crate is then compiled as in a default release build.

use std::env;

/// The base vector instructions of x86, Arm and WebAssembly.
const VECTOR_FEATURES: [&str; 3] = ["sse2", "neon", "simd128"];

fn main() {
    let level: String = opt_level();
    let features: String = env::var("CARGO_CFG_TARGET_FEATURE").unwrap_or_default();
    let has_vectors: bool = features.split(',').any(|feature| VECTOR_FEATURES.contains(&feature));
    // rustc vectorizes at these two levels alone.
    if !(has_vectors && matches!(level.as_str(), "2" | "3")) {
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
    let flags: String = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    match flags.rsplit_once("opt-level=") {
        Some((_, rest)) => rest.chars().take(1).collect(),
        None => env::var("OPT_LEVEL").unwrap_or_default(),
    }
}
