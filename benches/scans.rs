//! The board: both scans, the baseline and checkpoints. Throughput is in rows.

mod support;

use criterion::{Criterion, criterion_group, criterion_main};
use support::{baseline, checkpoints, frontier, measure, quadratic, worst_opening};

fn scans(criterion: &mut Criterion) {
    // Each doubling halves the throughput.
    measure(criterion, "quadratic", [500, 1000, 2000, 4000, 8000].map(quadratic));
    measure(criterion, "frontier", (3..=7).map(|power| frontier(10u64.pow(power))));
    measure(criterion, "baseline", [3, 5, 7].map(|power| baseline(10u64.pow(power))));
    measure(criterion, "worst opening", [500, 2000].map(worst_opening));
    measure(criterion, "checkpoint", checkpoints(10_000_000));
}

criterion_group!(benches, scans);
criterion_main!(benches);
