//! `term`, `row_of` and `Terms` against the board, published values and each other.

use crate::common::{KNUTH_FIRST_ROW, KNUTH_TERMS, PHI, rows, seeded};
use greedy_queens::{Error, GreedyQueens, MAX_ROW, Terms, queen, row_of, term, terms};
use proptest::prelude::*;
use std::collections::HashMap;
use std::ops::Bound::{Excluded, Unbounded};

#[test]
fn equals_the_board() {
    assert!(Terms::default().take(1_000_000).eq(GreedyQueens::new().take(1_000_000)));
    for (row, column) in (1..=100_000).zip(GreedyQueens::new()) {
        assert_eq!(term(row), Ok(column));
        assert_eq!(row_of(column), Ok(row));
    }
}

#[test]
#[ignore = "10⁹ terms; run with --release"]
fn equals_the_board_on_a_billion_terms() {
    assert!(Terms::new().take(1_000_000_000).eq(GreedyQueens::new().take(1_000_000_000)));
}

/// The single terms are from B. S. Ho's repository, github.com/boonsuan/queens.
#[test]
fn gives_the_published_values() {
    assert!(terms(KNUTH_FIRST_ROW..).unwrap().take(8).eq(KNUTH_TERMS));
    assert_eq!(term(10u64.pow(10)), Ok(16180339887));
    assert_eq!(term(10u64.pow(11)), Ok(61803398876));
    assert_eq!(term(10u64.pow(18) + 1), Ok(1618033988749894849));
}

#[derive(Clone, Debug)]
enum Call {
    Next,
    Nth(usize),
    NextBack,
    NthBack(usize),
    Fill(usize),
}

fn calls() -> impl Strategy<Value = Vec<Call>> {
    let lengths = || prop_oneof![0..4usize, 0..260usize, 1015..1030usize, 0..3000usize];
    let far = || (any::<usize>(), 0..30).prop_map(|(n, shift)| n >> shift);
    let jumps = || prop_oneof![3 => lengths(), 1 => far()];
    let call = prop_oneof![
        Just(Call::Next),
        Just(Call::NextBack),
        jumps().prop_map(Call::Nth),
        jumps().prop_map(Call::NthBack),
        lengths().prop_map(Call::Fill),
    ];
    prop::collection::vec(call, 0..20)
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn row_of_inverts_term(row in rows()) {
        prop_assert_eq!(row_of(term(row).unwrap()), Ok(row));
    }

    #[test]
    fn term_inverts_row_of(row in rows()) {
        let column = row / 2 + 1;
        prop_assert_eq!(term(row_of(column).unwrap()), Ok(column));
    }

    #[test]
    fn queens_have_their_rows_from_either_end(
        first in rows(), len in 0..3000u64, calls in calls(),
    ) {
        let mut rows = first..first.saturating_add(len).min(MAX_ROW + 1);
        let mut queens = terms(rows.clone()).unwrap().queens();
        let of_row = |row| queen(row).unwrap();
        for call in calls {
            let (found, row) = match call {
                Call::Next | Call::Fill(_) => (queens.next(), rows.next()),
                Call::Nth(n) => (queens.nth(n), rows.nth(n)),
                Call::NextBack => (queens.next_back(), rows.next_back()),
                Call::NthBack(n) => (queens.nth_back(n), rows.nth_back(n)),
            };
            prop_assert_eq!(found, row.map(of_row));
            prop_assert_eq!(queens.size_hint(), rows.size_hint());
            prop_assert_eq!(queens.clone().count(), rows.clone().count());
            prop_assert_eq!(queens.clone().last(), rows.clone().next_back().map(of_row));
        }
        let mut forward = Vec::new();
        let mut backward = Vec::new();
        queens.clone().for_each(|queen| forward.push(queen));
        queens.rev().for_each(|queen| backward.push(queen));
        prop_assert!(rows.map(of_row).eq(forward.iter().copied()));
        prop_assert!(forward.iter().eq(backward.iter().rev()));
    }

    #[test]
    fn any_mix_of_calls_equals_term(
        first in rows(),
        len in prop_oneof![0..10u64, 0..300u64, 0..6000u64, Just(MAX_ROW)],
        calls in calls(),
    ) {
        let mut expected = first..first.saturating_add(len).min(MAX_ROW + 1);
        let mut actual = terms(expected.clone()).unwrap();
        let column = |row| term(row).unwrap();
        for call in calls {
            match call {
                Call::Next => prop_assert_eq!(actual.next(), expected.next().map(column)),
                Call::Nth(n) => prop_assert_eq!(actual.nth(n), expected.nth(n).map(column)),
                Call::NextBack => {
                    prop_assert_eq!(actual.next_back(), expected.next_back().map(column))
                }
                Call::NthBack(n) => {
                    prop_assert_eq!(actual.nth_back(n), expected.nth_back(n).map(column))
                }
                Call::Fill(len) => {
                    let mut wanted: Vec<u64> = expected.by_ref().take(len).map(column).collect();
                    let mut buffer = vec![0; len];
                    prop_assert_eq!(actual.fill(&mut buffer), wanted.len());
                    wanted.resize(len, 0);
                    prop_assert_eq!(buffer, wanted);
                }
            }
            prop_assert_eq!(actual.remaining(), expected.end - expected.start);
            prop_assert_eq!(actual.next_row(), expected.clone().next());
            prop_assert_eq!(actual.size_hint(), expected.size_hint());
            prop_assert_eq!(actual.clone().last(), expected.clone().next_back().map(column));
        }
        if actual.remaining() < 6000 {
            prop_assert_eq!(actual.clone().count(), expected.clone().count());
            let hash = |hash: u64, column| hash.rotate_left(7) ^ column;
            prop_assert_eq!(
                actual.clone().rfold(0, hash),
                expected.clone().map(column).rfold(0, hash)
            );
            prop_assert_eq!(actual.fold(0, hash), expected.map(column).fold(0, hash));
        }
    }
}

#[test]
fn the_last_row_is_followed_by_none_for_good() {
    let mut end = terms(MAX_ROW - 2..).unwrap();
    assert_eq!(
        format!("{end:?}"),
        "Terms { next_row: Some(9999999999999999998), remaining: 3, .. }"
    );
    assert_eq!(end.nth(2), term(MAX_ROW).ok());
    assert!((0..1000).all(|_| end.next().is_none()));
    assert_eq!(end.nth(usize::MAX), None);
    assert_eq!(end.fill(&mut [0; 100]), 0);
    assert_eq!(end.next_row(), None);
    let mut all = Terms::new();
    assert_eq!(all.remaining(), MAX_ROW);
    assert_eq!(all.clone().last(), term(MAX_ROW).ok());
    assert_eq!(all.nth(usize::MAX), term((usize::MAX as u64).saturating_add(1)).ok());
}

#[test]
#[expect(clippy::reversed_empty_ranges, reason = "they are what is tested")]
fn ranges_of_every_kind_are_read() {
    let all = |terms: Result<Terms, Error>| terms.unwrap().collect::<Vec<_>>();
    assert_eq!(all(terms(..3)), [1, 3]);
    assert_eq!(all(terms(2..=3)), [3, 5]);
    assert_eq!(all(terms((Excluded(0), Excluded(3)))), [1, 3]);
    assert_eq!(terms(..MAX_ROW + 1).unwrap().remaining(), MAX_ROW);
    for empty in [terms(0..0), terms(..0), terms(..=0), terms(5..5), terms(u64::MAX..=3)] {
        assert!(all(empty).is_empty());
    }
}

#[test]
fn errors_name_the_value_and_the_limit() {
    let zeros = [term(0).unwrap_err(), terms(0..5).unwrap_err(), terms(0..).unwrap_err()];
    assert!(zeros.iter().all(|error| error.to_string() == "there is no row 0: rows start at 1"));
    let past = MAX_ROW + 1;
    for error in [term(past).unwrap_err(), terms(..=past).unwrap_err(), terms(past..).unwrap_err()]
    {
        assert_eq!(
            error.to_string(),
            format!("row {past} is past the last row, 10^19 ({MAX_ROW})")
        );
    }
    assert!(terms(1..=u64::MAX).is_err() && terms((Excluded(u64::MAX), Unbounded)).is_err());
    assert_eq!(row_of(0), Err(Error::ColumnZero));
    assert!(matches!(row_of(u64::MAX), Err(Error::ColumnOutOfReach { column: u64::MAX, .. })));
}

/// Each golden line has a last column that it reaches. Near those, some columns have their queen by
/// the last row and some do not. The expected rows come from the terms near where those columns
/// cross the two lines.
#[test]
fn row_of_succeeds_exactly_up_to_the_last_row() {
    let last_over_phi = 6_180_339_887_498_948_482;
    let last_over_phi_squared = MAX_ROW - last_over_phi;
    let rows =
        (MAX_ROW - 500..=MAX_ROW).chain(last_over_phi_squared - 250..last_over_phi_squared + 250);
    let rows_by_column: HashMap<u64, u64> = rows.map(|row| (term(row).unwrap(), row)).collect();
    for edge in [last_over_phi, MAX_ROW + last_over_phi] {
        let columns = edge - 100..edge + 100;
        let expected: Vec<_> = columns.clone().map(|k| rows_by_column.get(&k).copied()).collect();
        assert!(expected.contains(&None) && expected.iter().any(Option::is_some));
        assert_eq!(columns.map(|column| row_of(column).ok()).collect::<Vec<_>>(), expected);
    }
}

/// φ = 1.61803398874989484 8204586834365638..., split here after 17 places.
#[test]
fn deviations_are_right_at_near_and_far_rows() {
    let near = |row| queen(row).unwrap().deviation();
    assert!((near(6) - (9.0 - 6.0 * PHI)).abs() < 1e-14);
    assert!((near(10) - (6.0 - 10.0 / PHI)).abs() < 1e-14);
    let far = queen(10u64.pow(17) + 1).unwrap();
    let whole = (far.column() - 161_803_398_874_989_484) as f64;
    assert!((far.deviation() - (whole - 0.820_458_683_436_564 - PHI)).abs() < 1e-14);
}

/// A queen comes nearest to its golden line in a Fibonacci row, where rounding would show most.
#[cfg(feature = "bigint")]
#[test]
fn deviations_agree_with_a_square_root_of_400_bits() {
    use num_bigint::BigInt;
    let one = BigInt::from(1) << 400;
    let over_phi: BigInt = ((BigInt::from(5) << 800u32).sqrt() - &one) / 2;
    let fibonacci = std::iter::successors(Some((1u64, 1)), |&(a, b)| Some((b, a.checked_add(b)?)));
    let rows = fibonacci.map(|(row, _)| row).chain(MAX_ROW - 100..=MAX_ROW).chain(1..100);
    let outliers = greedy_queens::Continuation::new(&[3000]).unwrap().terms(..9000).unwrap();
    for queen in rows.map(|row| queen(row).unwrap()).chain(outliers.queens()) {
        let height = queen.column().checked_sub(queen.row()).unwrap_or(queen.column());
        let scaled: BigInt = height * &one - queen.row() * &over_phi;
        let exact = scaled.to_string().parse::<f64>().unwrap() / 2f64.powi(400);
        let allowed = 5e-16 * exact.abs() + 1e-39 * queen.row() as f64;
        assert!((queen.deviation() - exact).abs() <= allowed, "{queen:?}");
    }
}

/// Iterators are moved by value. `Terms` and `Queens` keep buffers, so that they never allocate.
#[cfg(target_pointer_width = "64")]
#[test]
fn the_public_iterators_keep_their_sizes() {
    use greedy_queens::{Attackers, GreedyQueens, Queens, Terms, oeis::Entries};
    assert_eq!(size_of::<GreedyQueens>(), 16);
    assert_eq!(size_of::<Entries>(), 32);
    assert_eq!(size_of::<Attackers>(), 72);
    assert_eq!(size_of::<Terms>(), 9520);
    assert_eq!(size_of::<Queens>(), 9520);
}
