//! `automaton::State`.

use crate::common::{plain::plain_reading, rows, seeded};
use greedy_queens::{Error, MAX_ROW, automaton::State, term};
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn strides_equal_a_digit_at_a_time(row in rows()) {
        let (state, column) = plain_reading(row);
        prop_assert_eq!((State::of_row(row), term(row)), (Ok(state), Ok(column)));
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
