//! The example that docs/exercise.md teaches from.

#[path = "../../examples/three_methods.rs"]
#[expect(dead_code, reason = "its `main` only prints")]
mod three_methods;

use greedy_queens::GreedyQueens;
use three_methods::{every_column, from_least_free, linear, table};

#[test]
fn each_method_gives_the_sequence_at_any_length() {
    for method in [every_column, from_least_free, linear] {
        for rows in (0..30).chain([2000]) {
            let terms = method(rows).0.into_iter().map(|column| column as u64);
            assert!(terms.eq(GreedyQueens::new().take(rows)));
        }
    }
}

#[test]
fn the_pages_figures_are_the_examples() {
    let mean_slope = GreedyQueens::new().take(10_000).sum::<u64>() as f64 / (5000.0 * 10_001.0);
    assert!(include_str!("../../docs/exercise.md").contains(&format!("about {mean_slope:.2}·n")));
    assert!(include_str!("../../docs/exercise.md").contains(&table()));
}
