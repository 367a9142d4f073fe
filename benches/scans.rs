//! The board: both scans, the baseline and checkpoints. Throughput is in rows.

mod support;

use criterion::{Criterion, criterion_group, criterion_main};
use support::board::{baseline, checkpoints, frontier, quadratic, worst_opening};
use support::job::measure;

fn scans(criterion: &mut Criterion) {
    // Four times the rows take the quadratic scan 16 times as long, and the other two 4 times.
    for rows in [250, 1000, 4000, 16_000] {
        measure(criterion, "scan", [quadratic(rows), baseline(rows), frontier(rows)]);
    }
    for rows in [1_000_000, 10_000_000] {
        measure(criterion, "scan", [baseline(rows), frontier(rows)]);
    }
    measure(criterion, "worst opening", [500, 2000].map(worst_opening));
    measure(criterion, "checkpoint", checkpoints(10_000_000));
}

criterion_group!(benches, scans);
criterion_main!(benches);
