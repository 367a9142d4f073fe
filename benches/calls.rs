//! Some common calls, timed by criterion. Each run checks its answer.
//!
//! `cargo bench --bench calls`

mod support;

use criterion::BenchmarkId;
use support::{automaton, harness, rivals};

fn main() {
    let jobs = [
        // A `for` loop over 10⁷ terms.
        ("terms", automaton::terms_in_a_for_loop(10_000_000)),
        // 50,000 scattered rows near 10¹⁸.
        ("term", automaton::single_terms()),
        // 10⁵ rows of the board, with a checkpoint after every 1,000.
        ("checkpoint", rivals::frequent_checkpoints().ours),
        // 10⁶ rows of the board, with `is_free` after each.
        ("occupancy", rivals::is_free_in_every_row().ours),
    ];
    let mut criterion = harness::criterion();
    let mut group = criterion.benchmark_group("calls");
    for (name, job) in jobs {
        harness::measure(&mut group, BenchmarkId::from_parameter(name), &job);
    }
    group.finish();
    criterion.final_summary();
}
