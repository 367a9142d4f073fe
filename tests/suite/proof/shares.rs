//! How common each kind of cycle is; docs/results.md has the reasoning. The figures that are pinned
//! here are from another program, written in Python.

use super::argument::{Automaton, WINDOW_LEN};
use super::cycles::{LENGTHS, START, example};
use super::orbit::{Descendants, Outcome, Row, Walk};
use super::{PROVED, place_of};
use crate::pages::{RESULTS, assert_says};
use greedy_queens::{MAX_ROW, row_of, term};
use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;
use std::sync::LazyLock;

const PHI: f64 = 1.618_033_988_749_895;
/// The key of the infinite cycles, beside the lengths of the finite ones.
const INFINITE: usize = usize::MAX;

/// For each of the proof's windows, in their order: the windows that start at its first row's
/// children.
pub static CHILDREN: LazyLock<Vec<Vec<usize>>> = LazyLock::new(|| {
    let automaton = Automaton::of_the_crate();
    let children = |window: &Vec<u16>| {
        let image = automaton.image(window);
        let children = image.windows(WINDOW_LEN).take(automaton.children(window[0]).count());
        children.map(place_of).collect()
    };
    PROVED.windows.iter().map(children).collect()
});

/// The share of all places that each window has: the Perron eigenvector of `CHILDREN`.
pub fn window_shares() -> Vec<f64> {
    let mut shares = vec![1.0; CHILDREN.len()];
    for _ in 0..300 {
        let mut next = vec![0.0; shares.len()];
        for (children, share) in CHILDREN.iter().zip(shares) {
            children.iter().for_each(|&child| next[child] += share);
        }
        let total: f64 = next.iter().sum();
        shares = next.into_iter().map(|count| count / total).collect();
    }
    shares
}

/// What a walk's rows add to the share of rows. One that is k levels under the window counts φ⁻ᵏ.
fn weight(walk: &Walk) -> f64 {
    let of_rows = |rows: &[Row]| rows.iter().map(|row| PHI.powi(-(row.digits.len() as i32))).sum();
    let Outcome::Repeats(repetition) = &walk.outcome else { return of_rows(&walk.rows) };
    // The last row starts the repetition's second round. Each round is deeper by the insert.
    let rows = &walk.rows[..walk.rows.len() - 1];
    let (before, round) = rows.split_at(rows.len() - repetition.steps);
    let ratio = PHI.powi(-(repetition.insert.len() as i32));
    of_rows(before) + of_rows(round) / (1.0 - ratio)
}

/// For one length of cycle, limits as the number of rows grows.
#[derive(Default)]
struct Share {
    /// The share of the rows that are the least of such a cycle.
    of_least_rows: f64,
    /// The share of the rows that are on one.
    of_rows: f64,
}

static SHARES: LazyLock<BTreeMap<usize, Share>> = LazyLock::new(|| {
    let automaton = Automaton::of_the_crate();
    let mut shares: BTreeMap<usize, Share> = BTreeMap::new();
    for (window, window_share) in PROVED.windows.iter().zip(window_shares()) {
        if let Some((length, weight)) = cycle_from(&Descendants { automaton: &automaton, window }) {
            let share = shares.entry(length).or_default();
            share.of_least_rows += window_share;
            share.of_rows += window_share * weight;
        }
    }
    shares
});

/// The length and the weight of the cycle whose least row is at index `START`, if there is one.
fn cycle_from(descendants: &Descendants<'_>) -> Option<(usize, f64)> {
    let forward = descendants.walk(START, Descendants::step).unwrap();
    match forward.outcome {
        Outcome::Drops => None,
        Outcome::Returns(length) => Some((length, weight(&forward))),
        Outcome::Repeats(_) => {
            let backward = descendants.walk(START, Descendants::step_back).unwrap();
            let repetition = match &backward.outcome {
                Outcome::Drops => return None,
                Outcome::Returns(_) => panic!("a cycle is infinite one way and finite the other"),
                Outcome::Repeats(repetition) => repetition,
            };
            assert_eq!((repetition.steps, repetition.insert.len()), (11, 3));
            // Both walks have the start, whose weight is 1.
            Some((INFINITE, weight(&forward) + weight(&backward) - 1.0))
        }
    }
}

/// One window has every window under it on one level, and is itself under every window. So some
/// power of the matrix of `CHILDREN` has no zero.
#[test]
fn the_windows_children_are_a_primitive_substitution() {
    let count = CHILDREN.len();
    let next_level = |level: &BTreeSet<usize>| {
        Some(level.iter().flat_map(|&window| &CHILDREN[window]).copied().collect())
    };
    assert!(
        successors(Some(BTreeSet::from([0])), next_level)
            .take(100)
            .any(|level| level.len() == count)
    );

    let with_parents = |above: &BTreeSet<usize>| {
        let leads_there = |window: &usize| {
            above.contains(window) || CHILDREN[*window].iter().any(|child| above.contains(child))
        };
        Some((0..count).filter(leads_there).collect())
    };
    assert!(
        successors(Some(BTreeSet::from([0])), with_parents)
            .take(100)
            .any(|above| above.len() == count)
    );
}

/// Nothing in the method makes them do so, so this shows that no common kind of cycle was missed.
#[test]
fn the_shares_add_up_to_1() {
    let total: f64 = SHARES.values().map(|share| share.of_rows).sum();
    assert!((total - 1.0).abs() < 1e-12, "{total}");
    assert!(SHARES.keys().eq(LENGTHS[1..].iter().chain([&INFINITE])));
}

#[test]
fn the_page_has_each_share() {
    let of_rows = |length: usize| format!("{:.10}", SHARES[&length].of_rows);
    let known = ["0.2869160678", "0.1746030685", "0.0005313890", "0.0028252374"];
    assert_eq!([4, 10, 20, INFINITE].map(of_rows), known);
    let infinite_cycles = format!("{:.10}", SHARES[&INFINITE].of_least_rows);
    assert_eq!(infinite_cycles, "0.0003441968");

    for (length, row) in example::search().unwrap().least_rows.into_iter().skip(1) {
        assert_says(RESULTS, &format!("| {length} | {row} | {} |", of_rows(length)));
    }
    assert_says(RESULTS, &format!("| infinite | 4661 | {} |", of_rows(INFINITE)));
    assert_says(RESULTS, &format!("{infinite_cycles}·N"));
}

/// This uses only `term` and `row_of`. It takes an orbit that passes row 10¹⁹ for an endless one.
#[test]
fn a_direct_count_of_a_million_rows_agrees() {
    const ROWS: u64 = 1_000_000;
    let orbit = |start: u64, step: fn(u64) -> Option<u64>| {
        successors(Some(start), move |&row| step(row)).take_while(|&row| row <= MAX_ROW)
    };
    let forward = |start| orbit(start, |row| term(row).ok());
    let backward = |start| orbit(start, |row| row_of(row).ok()).skip(1);

    let mut counts: BTreeMap<usize, usize> = BTreeMap::new();
    let mut infinite_cycles = Vec::new();
    for start in 1..=ROWS {
        let (length, cycle): (usize, Vec<u64>) = match example::follow(start).unwrap() {
            example::Outcome::Returns(length) => (length, forward(start).take(length).collect()),
            example::Outcome::Climbs if backward(start).all(|row| row > start) => {
                infinite_cycles.push(start);
                (INFINITE, forward(start).chain(backward(start)).collect())
            }
            _ => continue,
        };
        *counts.entry(length).or_default() += cycle.iter().filter(|&&row| row <= ROWS).count();
    }

    assert_eq!(counts.values().sum::<usize>() as u64, ROWS);
    assert_eq!(infinite_cycles.len(), 344);
    assert_eq!(infinite_cycles[..5], [4661, 10_531, 14_950, 15_327, 18_660]);
    let error = |(length, share): (&usize, &Share)| {
        (counts[length] as f64 - share.of_rows * ROWS as f64).abs()
    };
    let greatest_error = SHARES.iter().map(error).fold(0.0, f64::max).ceil();
    assert_says(RESULTS, &format!("within {greatest_error} rows of its share"));
}
