//! The cycles of the permutation, for all rows: the check in `orbit`, run on every window of the
//! proof. Rows count from 1 here, as in the result that docs/results.md states.

#[path = "../../../examples/cycles.rs"]
#[expect(dead_code, reason = "its `main` only prints")]
pub mod example;

use super::PROVED;
use super::argument::{Automaton, FIRST_WINDOW, WINDOW_LEN};
use super::orbit::{Descendants, Fault, Outcome, Repetition, Row};
use crate::pages::{RESULTS, assert_says, label};
use greedy_queens::{automaton::State, row_of, term};
use std::collections::BTreeSet;
use std::iter::successors;
use std::ops::RangeInclusive;

/// Orbits start at this index of a window.
pub const START: usize = 6;
/// The rows up to this one are at that index of no window.
const LAST_EARLY_ROW: u64 = (FIRST_WINDOW + START) as u64;

/// Knuth's plain method, followed from every row up to 20,000, finds the same ones.
pub const LENGTHS: [usize; 26] = [
    1, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 28, 30, 32, 40, 54, 56, 58, 64, 74, 76, 78, 80, 98,
    100,
];

/// The window that has `row` at index `START`.
fn window_around(row: u64) -> Vec<u16> {
    let rows = (row - START as u64..).take(WINDOW_LEN);
    rows.map(|row| State::of_row(row).unwrap().number() as u16).collect()
}

/// The orbit of the row at index `START`, from step 0 to `last_step`.
fn orbit(descendants: &Descendants<'_>, last_step: usize) -> Vec<Row> {
    let rows = successors(Some(Row::of_window(START)), |row| descendants.step(row).unwrap());
    rows.take(last_step + 1).collect()
}

/// The orbit of a row, from the sequence itself.
fn real_orbit(start: u64) -> impl Iterator<Item = u64> {
    successors(Some(start), |&row| term(row).ok())
}

fn joined(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

#[test]
fn every_cycle_has_one_of_26_lengths_or_gains_three_digits_in_nine_steps() {
    let mut lengths = BTreeSet::new();
    for row in 1..=LAST_EARLY_ROW {
        match example::follow(row).unwrap() {
            example::Outcome::Returns(length) => {
                assert!(length > 1 || row == 1, "only row 1 is fixed");
                lengths.insert(length);
            }
            example::Outcome::Drops => {}
            example::Outcome::Climbs => panic!("row {row} is undecided"),
        }
    }

    let automaton = Automaton::of_the_crate();
    for window in &PROVED.windows {
        match (Descendants { automaton: &automaton, window }).follow(START).unwrap() {
            Outcome::Returns(length) => {
                // Every step goes one level down or up.
                assert!(length % 2 == 0);
                lengths.insert(length);
            }
            Outcome::Drops => {}
            Outcome::Repeats(repetition) => {
                assert_eq!(repetition.steps, 9);
                assert_eq!(repetition.insert.len(), 3);
            }
        }
    }
    assert!(lengths.into_iter().eq(LENGTHS));
}

#[test]
fn a_window_tells_what_the_sequence_itself_does() {
    let automaton = Automaton::of_the_crate();
    for row in LAST_EARLY_ROW + 1..=20_000 {
        let descendants = Descendants { automaton: &automaton, window: &window_around(row) };
        let foretold = match descendants.follow(START).unwrap() {
            Outcome::Returns(length) => example::Outcome::Returns(length),
            Outcome::Drops => example::Outcome::Drops,
            Outcome::Repeats(_) => example::Outcome::Climbs,
        };
        assert_eq!(example::follow(row), Ok(foretold), "row {row}");
    }
}

#[test]
fn the_example_finds_every_length_and_the_page_has_its_rows() {
    let found = example::search().unwrap();
    assert!(found.least_rows.keys().eq(&LENGTHS));
    for (length, row) in [(4, 2), (6, 14), (56, 16), (100, 1269)] {
        assert_eq!(found.least_rows[&length], row);
    }
    assert_eq!(found.first_climber, Some(4661));

    for (length, row) in found.least_rows {
        assert_says(RESULTS, &format!("| {length} | {row} |"));
    }
    for start in [2, 6] {
        assert_says(RESULTS, &format!("({})", joined(real_orbit(start).take(4), " ")));
    }
}

/// Steps 27 to 36 from row 4661, which the page works through.
fn the_pages_repetition() -> Repetition {
    let automaton = Automaton::of_the_crate();
    let descendants = Descendants { automaton: &automaton, window: &window_around(4661) };
    descendants.repetition(&orbit(&descendants, 36)[27..]).unwrap()
}

#[test]
fn the_pages_digits_are_the_real_ones() {
    for row in real_orbit(14).take(6) {
        let digits = example::fibonacci_digits(row - 1);
        let label = label(State::of_row(row).unwrap());
        assert_says(RESULTS, &format!("{row} {digits} {label} {}", term(row).unwrap()));
    }

    let repetition = the_pages_repetition();
    let insert = joined(repetition.insert, "");
    let back = joined(repetition.back, "");
    let rows: Vec<u64> = real_orbit(4661).step_by(9).take(6).collect();
    assert_eq!(rows, [4661, 51_715, 219_062, 927_955, 3_930_874, 16_651_443]);
    let digits_at_step_27 = example::fibonacci_digits(rows[3] - 1);
    let front = digits_at_step_27.strip_suffix(&back).unwrap();
    for (copies, row) in rows[3..].iter().enumerate() {
        let digits = format!("{front} {}{back}", format!("{insert} ").repeat(copies));
        assert_eq!(digits.replace(' ', ""), example::fibonacci_digits(row - 1));
        assert_says(RESULTS, &format!("{} {row} {digits}", 27 + 9 * copies));
    }
    assert_says(RESULTS, &format!("both end in state {}", repetition.state));
}

/// The same states at two places, where the first row's step goes two different ways.
#[test]
fn a_sideways_move_onto_another_level_depends_on_the_place() {
    let states = |rows: RangeInclusive<u64>| rows.map(State::of_row).collect::<Vec<_>>();
    assert_eq!(states(44..=70), states(3437..=3463));
    for row in [44, 3437] {
        assert_says(RESULTS, &format!("g({row}) = {}", term(row).unwrap()));
    }
}

#[test]
fn a_step_back_undoes_a_step_of_the_sequence_itself() {
    let automaton = Automaton::of_the_crate();
    for start in [4661, 10_531] {
        let descendants = Descendants { automaton: &automaton, window: &window_around(start) };
        let walk = descendants.walk(START, Descendants::step_back).unwrap();
        let real_rows = successors(Some(start), |&row| row_of(row).ok());
        for (row, real) in walk.rows.iter().zip(real_rows) {
            let ancestor = start - START as u64 + row.ancestor as u64;
            let digits = example::fibonacci_digits(ancestor - 1) + &joined(&row.digits, "");
            assert_eq!(digits, example::fibonacci_digits(real - 1));
        }
    }
}

#[test]
fn an_orbit_that_leaves_its_window_fails_the_check() {
    let automaton = Automaton::of_the_crate();
    for start in [3, WINDOW_LEN - 1] {
        let leaves = |window: &Vec<u16>| {
            Descendants { automaton: &automaton, window }.follow(start) == Err(Fault::LeavesWindow)
        };
        assert!(PROVED.windows.iter().any(leaves), "from index {start}");
    }
}

/// A step that only appends a 0 looks like a repetition. This one is on a finite cycle.
#[test]
fn a_repetition_that_ends_in_another_state_is_refused() {
    let automaton = Automaton::of_the_crate();
    let descendants = Descendants { automaton: &automaton, window: &window_around(1269) };
    assert_eq!(descendants.follow(START), Ok(Outcome::Returns(100)));
    let cycle = orbit(&descendants, 100);
    let step = cycle.windows(2).find(|pair| pair[1] == pair[0].clone().child(0)).unwrap();
    assert_eq!(descendants.repetition(step), None);
    // Once round the cycle, the states do agree, but nothing is inserted.
    assert_eq!(descendants.repetition(&cycle), None);
}

#[test]
fn a_repetition_with_one_wrong_row_is_refused() {
    let automaton = Automaton::of_the_crate();
    let descendants = Descendants { automaton: &automaton, window: &window_around(4661) };
    let rows = orbit(&descendants, 36).split_off(27);
    assert!(descendants.repetition(&rows).is_some());

    type Change = fn(&mut Row);
    let changes: [(usize, Change); 3] = [
        // A row in between is under another row of the window.
        (4, |row| row.ancestor += 1),
        // A row in between is under the same one, but does not begin with the whole front.
        (4, |row| row.digits[0] = 0),
        // The last row has another back.
        (9, |row| *row.digits.last_mut().unwrap() = 1),
    ];
    for (step, change) in changes {
        let mut changed = rows.clone();
        change(&mut changed[step]);
        assert_eq!(descendants.repetition(&changed), None);
    }
}
