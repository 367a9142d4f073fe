//! `automaton::State`, and the part of the table that docs/automaton.md prints.

use crate::common::{plain::digit_by_digit, rows, seeded};
use crate::pages::{AUTOMATON, assert_says, label};
use greedy_queens::{Error, MAX_ROW, automaton::State, term};
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn strides_equal_a_digit_at_a_time(row in rows()) {
        let (state, column) = digit_by_digit(row);
        prop_assert_eq!(State::of_row(row), Ok(state));
        prop_assert_eq!(term(row), Ok(column));
    }
}

#[test]
fn states_are_numbered_by_their_least_row() {
    assert!(State::all().map(State::number).eq(0..1632) && State::all().is_sorted());
    let mut seen = 0;
    for number in (1..200_000).map(|row| State::of_row(row).unwrap().number()) {
        assert!(number <= seen);
        seen = seen.max(number + 1);
    }
    assert!(seen > 1000);
    assert_eq!(State::of_row(0), Err(Error::RowZero));
    assert!(State::of_row(MAX_ROW + 1).is_err());
}

#[test]
fn the_page_prints_the_states_of_rows_1_to_13() {
    let mut table = String::new();
    for (row, state) in (1..=13).zip(State::all()) {
        assert_eq!(State::of_row(row), Ok(state));
        let next = |digit| state.next(digit).map_or("none".into(), |s| s.number().to_string());
        let number = state.number();
        table += &format!("| {number} | {} | {} | {} |\n", label(state), next(false), next(true));
    }
    assert_says(AUTOMATON, &table);
}

#[test]
fn the_pages_worked_rows_are_true() {
    for (row, digits) in [(13, "1 0 1 0 1"), (12, "1 0 1 0 0")] {
        let mut state = State::START;
        let mut path = format!("digit {digits} state after it");
        for digit in digits.split(' ') {
            state = state.next(digit == "1").unwrap();
            path += &format!(" {}", state.number());
        }
        assert_eq!(State::of_row(row), Ok(state));
        assert_says(AUTOMATON, &path);
        assert_says(
            AUTOMATON,
            &format!("State {} is labelled \"{}\"", state.number(), label(state)),
        );
        assert_says(AUTOMATON, &format!("g({row}) = {}.", term(row).unwrap()));
    }
}
