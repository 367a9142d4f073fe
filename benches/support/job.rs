//! A piece of work with its right answer.

use greedy_queens::summary;
use std::time::{Duration, Instant};
use std::{hint::black_box, ops::Range};

pub struct Job {
    pub name: String,
    /// What one run does: a number of terms, or of calls.
    pub items: u64,
    /// Does the work and checks it, and returns the time of the work alone.
    pub run: Box<dyn Fn() -> Duration>,
}

impl Job {
    pub fn new<T>(
        name: impl Into<String>,
        items: u64,
        expected: T,
        work: impl Fn() -> T + 'static,
    ) -> Self
    where
        T: PartialEq + std::fmt::Debug + 'static,
    {
        Self { items, ..Self::making(name, expected, work, |answer| answer) }
    }

    /// Work whose result is too large to compare whole. `answer` makes one of it, and is not timed.
    pub fn making<Made, T>(
        name: impl Into<String>,
        expected: T,
        work: impl Fn() -> Made + 'static,
        answer: impl Fn(Made) -> T + 'static,
    ) -> Self
    where
        T: PartialEq + std::fmt::Debug + 'static,
    {
        let run = move || {
            let start = Instant::now();
            let made = black_box(work());
            let time = start.elapsed();
            assert_eq!(answer(made), expected);
            time
        };
        Self { name: name.into(), items: 1, run: Box::new(run) }
    }

    /// Work that adds up the terms of `rows`.
    pub fn summing(name: impl Into<String>, rows: Range<u64>, work: fn(Range<u64>) -> u64) -> Self {
        let expected = summary(rows.clone()).unwrap().sum() as u64;
        Self::new(name, rows.end - rows.start, expected, move || work(black_box(rows.clone())))
    }
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_unstable_by(f64::total_cmp);
    values[values.len() / 2]
}

#[inline(never)]
pub fn for_loop(columns: impl Iterator<Item = u64>) -> u64 {
    let mut sum = 0u64;
    for column in columns {
        sum = sum.wrapping_add(column);
    }
    sum
}

pub fn sum(columns: &[u64]) -> u64 {
    columns.iter().copied().fold(0, u64::wrapping_add)
}
