//! The `big` module.

use crate::common::{rows, seeded};
use greedy_queens::big::{self, BigUint, MAX_DIGITS};
use greedy_queens::{Error, term};
use proptest::prelude::*;

fn ten_to(power: u32) -> BigUint {
    BigUint::from(10u8).pow(power)
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn agrees_with_the_64_bit_functions(row in rows()) {
        let column = BigUint::from(term(row).unwrap());
        prop_assert_eq!(big::row_of(&column), Ok(row.into()));
        prop_assert_eq!(big::term(&row.into()), Ok(column));
    }

    #[test]
    fn row_of_and_term_invert_each_other(digits in prop::collection::vec(any::<u32>(), 1..12)) {
        let number = BigUint::new(digits) + 1u8;
        prop_assert_eq!(&big::row_of(&big::term(&number).unwrap()).unwrap(), &number);
        prop_assert_eq!(&big::term(&big::row_of(&number).unwrap()).unwrap(), &number);
    }
}

/// From B. S. Ho's program Spire, in github.com/boonsuan/queens.
#[test]
fn agrees_with_ho() {
    let published = "16180339887498948482045868343656381177203091798057628621354486227052604628189\
                     024497072072041893911376";
    assert_eq!(big::term(&(ten_to(100) + 1u8)).unwrap().to_string(), published);
}

#[test]
fn zero_and_too_many_digits_are_refused() {
    assert_eq!(big::term(&BigUint::ZERO), Err(Error::RowZero));
    assert_eq!(big::row_of(&BigUint::ZERO), Err(Error::ColumnZero));
    let limit = ten_to(MAX_DIGITS);
    for error in [big::term(&limit), big::term(&(&limit << 1u8)), big::row_of(&(limit << 1u8))] {
        assert_eq!(
            error.unwrap_err().to_string(),
            "the row has too many digits; the limit is 100000"
        );
    }
}

#[test]
#[ignore = "takes seconds; run with --release"]
fn the_longest_row_round_trips() {
    let row = ten_to(MAX_DIGITS) - 1u8;
    assert_eq!(big::row_of(&big::term(&row).unwrap()), Ok(row));
}
