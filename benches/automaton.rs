//! The automaton: streams, in terms a second, and lookups and ranges, in calls a second.

mod support;

use criterion::{Criterion, criterion_group, criterion_main};
use support::automaton::{lookups, ranges, streams};
use support::{job::measure, openings, words};

fn automaton(criterion: &mut Criterion) {
    measure(criterion, "stream", streams());
    measure(criterion, "lookup", lookups());
    measure(criterion, "range", ranges());
    measure(criterion, "opening", [openings::build(1000)].into_iter().chain(openings::questions()));
    measure(criterion, "words", words::questions());
    #[cfg(feature = "bigint")]
    measure(criterion, "big", [1000, 10_000].map(support::automaton::big_term));
}

criterion_group!(benches, automaton);
criterion_main!(benches);
