//! The automaton: streams, in terms a second, and lookups and ranges, in calls a second.

mod support;

use criterion::{Criterion, criterion_group, criterion_main};
use support::{lookups, measure, ranges, streams};

fn automaton(criterion: &mut Criterion) {
    measure(criterion, "stream", streams());
    measure(criterion, "lookup", lookups());
    measure(criterion, "range", ranges());
    #[cfg(feature = "bigint")]
    measure(criterion, "big", [1000, 10_000].map(support::big_term));
}

criterion_group!(benches, automaton);
criterion_main!(benches);
