//! `Continuation` against the board, and against the rule replayed at far rows.

use crate::common::{attacked, openings, rows, seeded};
use greedy_queens::{
    Continuation, Error, Fate, GreedyQueens, Line, MAX_ROW, Queen, Reason, Side, Terms,
};
use proptest::prelude::*;
use std::collections::HashSet;

const SCARRED: [u64; 4] = [4, 9, 7, 2];
/// Openings, each with a row just before one of its last scars.
const SCARS: [(&[u64], u64); 2] = [(&SCARRED, 5729481493380826339), (&[155], 739489201048769891)];

fn board(opening: &[u64]) -> GreedyQueens {
    GreedyQueens::from_opening(opening).unwrap()
}

fn over_phi(row: u64) -> u64 {
    (u128::from(row) * 6_180_339_887_498_948_482 / u128::from(MAX_ROW)) as u64
}

/// Plays the 300 rows from `first` by the rule, from the terms of the earlier rows that could
/// attack them. Those are near row first/φ², near row first/φ, and just before `first`.
fn replay(sequence: &Continuation, first: u64) -> Vec<u64> {
    let lines = |row: u64, column: u64| {
        let row = i128::from(row);
        let column = i128::from(column);
        [(Line::Column, column), (Line::Diagonal, column - row), (Line::Antidiagonal, column + row)]
    };
    let near = |row: u64| row - 300..row + 500;
    let parents = near(over_phi(first));
    let grandparents = near(over_phi(over_phi(first)));
    let mut taken = HashSet::new();
    // That of the latest upper queen. A lower queen leaves it as it is.
    let mut upper_diagonal = 0;
    for row in grandparents.chain(parents).chain(first - 300..first) {
        let column = sequence.term(row).unwrap();
        taken.extend(lines(row, column));
        upper_diagonal = column.checked_sub(row).unwrap_or(upper_diagonal);
    }
    let play = |row| {
        let lower = over_phi(row) - 40..over_phi(row) + 40;
        let is_free = |&column: &u64| lines(row, column).iter().all(|line| !taken.contains(line));
        let column = lower.chain(row + upper_diagonal..).find(is_free).unwrap();
        taken.extend(lines(row, column));
        upper_diagonal = column.checked_sub(row).unwrap_or(upper_diagonal);
        column
    };
    (first..first + 300).map(play).collect()
}

/// Checks every way of asking about the rows from `first` on against their `expected` terms.
#[track_caller]
fn check_range(sequence: &Continuation, first: u64, expected: &[u64]) {
    let rows = first..first + expected.len() as u64;
    let terms = || sequence.terms(rows.clone()).unwrap();
    let push = |mut all: Vec<u64>, column| {
        all.push(column);
        all
    };
    assert!(terms().eq(expected.iter().copied()));
    assert!(terms().rev().eq(expected.iter().copied().rev()));
    assert!(terms().fold(Vec::new(), push) == expected);
    assert!(terms().rfold(Vec::new(), push).iter().eq(expected.iter().rev()));
    assert!(terms().step_by(311).eq(expected.iter().copied().step_by(311)));
    let mut filled = vec![0; expected.len()];
    assert_eq!(terms().fill(&mut filled), expected.len());
    assert!(filled == expected);

    let hash =
        expected.iter().fold(0u64, |h, &g| h.wrapping_mul(1_099_511_628_211).wrapping_add(g));
    assert_eq!(sequence.checksum(rows.clone()), Ok(hash));
    let summary = sequence.summary(rows.clone()).unwrap();
    assert_eq!(summary.sum(), expected.iter().map(|&column| u128::from(column)).sum());
    let side = |side| terms().queens().filter(move |queen| queen.side() == side);
    let by_deviation = |a: &Queen, b: &Queen| a.deviation().total_cmp(&b.deviation());
    for (side, count, min, max) in [
        (side(Side::Upper), summary.upper_count(), summary.upper_min(), summary.upper_max()),
        (side(Side::Lower), summary.lower_count(), summary.lower_min(), summary.lower_max()),
    ] {
        assert_eq!(count, side.clone().count() as u64);
        assert_eq!(min.map(Queen::from), side.clone().min_by(by_deviation));
        assert_eq!(max.map(Queen::from), side.max_by(by_deviation));
    }
    for (row, &column) in rows.clone().zip(expected).step_by(expected.len() / 500 + 1) {
        assert_eq!(sequence.term(row), Ok(column));
        assert_eq!(sequence.row_of(column), Ok(row));
        assert_eq!(
            sequence.queen(row).map(|queen| (queen.row(), queen.column())),
            Ok((row, column))
        );
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn equals_the_board_on_every_method(
        opening in openings(),
        starts in prop::collection::vec((1..400_000usize, 0..16, 0..9000usize), 8),
        squares in prop::collection::vec((1..700u64, 1..1200u64), 100),
    ) {
        let sequence = Continuation::new(&opening).unwrap();
        prop_assert_eq!(sequence.opening(), &opening);
        let expected: Vec<u64> = board(&opening).take(500_000).collect();
        check_range(&sequence, 1, &expected);
        check_range(&sequence, 1, &expected[..500]);
        prop_assert_eq!(sequence.verify(expected[..5000].iter().copied()), Ok(5000));
        for (skipped, shift, len) in starts {
            check_range(
                &sequence,
                (skipped >> shift) as u64 + 1,
                &expected[skipped >> shift..][..len],
            );
        }
        let own_columns = opening.iter().map(|&column| (300, column));
        for (row, column) in squares.into_iter().chain(own_columns) {
            let attacks = |&(earlier, other): &(u64, u64)| {
                other == column || other.abs_diff(column) == row - earlier
            };
            let found = sequence
                .attackers(row, column)
                .unwrap()
                .map(|(_, queen)| (queen.row(), queen.column()));
            let all = (1..row).zip(expected.iter().copied()).filter(attacks);
            prop_assert!(found.eq(all.clone()));

            let earlier = expected[..row as usize - 1].iter().copied();
            let right = expected[row as usize - 1];
            match sequence.verify(earlier.chain([column])).map_err(|mismatch| mismatch.reason()) {
                Ok(len) => prop_assert_eq!((len, column), (row, right)),
                Err(Reason::Opening) => {
                    prop_assert!(row <= opening.len() as u64 && column != right)
                }
                Err(Reason::Attacked { row, column, .. }) => {
                    prop_assert_eq!(all.min(), Some((row, column)))
                }
                Err(_) => {
                    prop_assert!(all.count() == 0 && right < column && row > opening.len() as u64)
                }
            }
        }
    }

    #[test]
    fn far_rows_follow_the_rule(
        opening in openings().prop_map(|opening| opening[..opening.len().min(8)].to_vec()),
        firsts in prop::collection::vec(rows(), 10),
    ) {
        let sequence = Continuation::new(&opening).unwrap();
        for first in firsts.into_iter().map(|first| first.clamp(1_000_000, MAX_ROW - 299)) {
            check_range(&sequence, first, &replay(&sequence, first));
        }
    }
}

#[test]
fn scars_follow_the_rule_in_every_generation() {
    for (opening, last_scar) in SCARS {
        let sequence = Continuation::new(opening).unwrap();
        let scars = std::iter::successors(Some(last_scar + 100), |&row| Some(over_phi(row)));
        for first in scars.take_while(|&row| row > 100_000).map(|row| row - 150) {
            check_range(&sequence, first, &replay(&sequence, first));
        }
        // Long enough to be put together from subtrees.
        let first = last_scar - 200_000;
        let expected: Vec<u64> =
            (first..first + 400_000).map(|row| sequence.term(row).unwrap()).collect();
        check_range(&sequence, first, &expected);
    }
}

#[test]
#[ignore = "10⁹ terms; run with --release"]
fn equals_the_board_on_a_billion_terms() {
    for (opening, fate) in [(&[1000][..], Fate::Heals), (&SCARRED, Fate::Scarred)] {
        let sequence = Continuation::new(opening).unwrap();
        assert_eq!(sequence.fate(), fate);
        assert!(sequence.terms(..=1_000_000_000).unwrap().eq(board(opening).take(1_000_000_000)));
    }
}

#[test]
#[ignore = "takes seconds; run with --release"]
fn the_greatest_column_fits_the_budget() {
    let opening = [Continuation::MAX_OPENING_COLUMN];
    let sequence = Continuation::new(&opening).unwrap();
    assert!(sequence.terms(..=50_000_000).unwrap().eq(board(&opening).take(50_000_000)));
}

/// Two other programs, written apart from this one and from each other, agree on these.
#[test]
fn gives_the_known_far_values() {
    let [(first_scarred, first_scar), (second_scarred, second_scar)] = SCARS;
    for (opening, row, column, checksum) in [
        (&[4][..], 1075720673197849180, 664831938437188832, 585359659587879900),
        (&[1000], 3772148775792557552, 6103464929853664690, 14418151389918887956),
        (&[1, 5, 8, 6, 3, 7, 2, 4], 1242129931152351008, 767678515895719768, 14600638291340463312),
        (first_scarred, first_scar, 9270495794203682698, 4982147048628364476),
        (second_scarred, second_scar, 457029460561644180, 15387523888567921715),
    ] {
        let sequence = Continuation::new(opening).unwrap();
        assert_eq!(sequence.term(row), Ok(column));
        assert_eq!(sequence.checksum(row..row + 200), Ok(checksum));
    }
}

/// What becomes of a family of openings. Those that neither rejoin nor are scarred heal.
#[derive(Debug, PartialEq)]
struct Fates {
    openings: usize,
    rejoining: usize,
    scarred: Vec<Vec<u64>>,
}

/// The fates of all openings of `len` terms in the first `columns` columns.
fn fates(len: usize, columns: u64) -> Fates {
    let mut family = vec![vec![]];
    for _ in 0..len {
        let longer = |opening: &Vec<u64>| {
            let free = (1..=columns).filter(|&column| !attacked(opening, column));
            free.map(|column| [opening, &[column][..]].concat()).collect::<Vec<_>>()
        };
        family = family.iter().flat_map(longer).collect();
    }
    let mut rejoining = 0;
    let mut scarred = Vec::new();
    for opening in &family {
        let sequence = Continuation::new(opening).unwrap();
        let pairs = (1..=20_000).zip(board(opening).zip(Terms::new()));
        let agrees_from = pairs.filter(|(_, (a, b))| a != b).last().map_or(1, |(row, _)| row + 1);
        match sequence.fate() {
            Fate::Rejoins { row } => {
                assert_eq!(row, agrees_from);
                rejoining += 1;
            }
            Fate::Heals => assert!(agrees_from > 5000),
            Fate::Scarred => scarred.push(opening.clone()),
        }
    }
    Fates { openings: family.len(), rejoining, scarred }
}

/// From the same two programs. Without `std` every call builds the windows, which is too slow.
#[test]
#[cfg_attr(not(feature = "std"), ignore)]
fn gives_the_known_fates() {
    assert_eq!(fates(1, 20), Fates { openings: 20, rejoining: 3, scarred: vec![] });
    assert_eq!(fates(8, 8), Fates { openings: 92, rejoining: 0, scarred: vec![] });
    assert_eq!(Continuation::new(&[3]).unwrap().fate(), Fate::Rejoins { row: 6 });
}

#[test]
#[ignore = "takes seconds; run with --release"]
fn gives_the_known_scars() {
    assert_eq!(fates(1, 300), Fates { openings: 300, rejoining: 3, scarred: vec![vec![155]] });
    assert_eq!(fates(4, 9), Fates { openings: 732, rejoining: 5, scarred: vec![SCARRED.to_vec()] });
}

/// A figure here would read as a measurement of the user's own opening.
#[test]
fn the_text_of_a_healed_opening_says_only_what_is_proved() {
    assert_eq!(Fate::Heals.to_string(), "heals, but never rejoins the standard sequence");
}

/// The docs of `Fate::Heals` give this figure.
#[test]
fn about_two_thirds_of_the_terms_differ_after_healing() {
    for opening in [&[4][..], &[5], &[17], &[1000], &[2, 5], &[1, 5, 8, 6, 3, 7, 2, 4]] {
        let sequence = Continuation::new(opening).unwrap();
        // Scattered rows, since the terms can agree over many consecutive ones.
        let rows = (1..=10_000u64).map(|i| i.wrapping_mul(0x2545_f491_4f6c_dd1d) >> 1);
        let differing = rows.filter(|&row| sequence.term(row) != greedy_queens::term(row)).count();
        assert!(sequence.fate() == Fate::Heals && (6000..7300).contains(&differing), "{differing}");
    }
}

#[test]
fn no_opening_gives_the_free_functions() {
    equals_the_free_functions(Continuation::new(&[]).unwrap());
    equals_the_free_functions(Continuation::standard());
}

fn equals_the_free_functions(empty: Continuation) {
    fn shared<T: Clone + Send + Sync + 'static>(value: T) -> T {
        value
    }
    let empty = shared(empty);
    assert_eq!(empty.verify([1, 3, 4]), greedy_queens::verify([1, 3, 4]));
    assert_eq!(
        format!("{empty:?}"),
        "Continuation { opening_len: 0, fate: Rejoins { row: 1 }, .. }"
    );
    assert_eq!(empty.summary(..), greedy_queens::summary(..));
    assert_eq!(empty.checksum(..), greedy_queens::checksum(..));
    for number in [0, 1, 6, 1 << 40, MAX_ROW, MAX_ROW + 1, u64::MAX] {
        assert_eq!(empty.queen(number), greedy_queens::queen(number));
        assert_eq!(empty.row_of(number), greedy_queens::row_of(number));
        assert_eq!(empty.summary(number..), greedy_queens::summary(number..));
        assert_eq!(
            empty.attackers(MAX_ROW, number).map(Vec::from_iter),
            greedy_queens::attackers(MAX_ROW, number).map(Vec::from_iter)
        );
    }
    assert!(
        shared(empty.terms(MAX_ROW - 5000..).unwrap())
            .eq(greedy_queens::terms(MAX_ROW - 5000..).unwrap())
    );
}

#[test]
fn bad_openings_are_refused_with_their_cause() {
    for opening in [&[1, 2][..], &[0], &[100_000_001], &[200_000, 200_000], &[1; 100_001]] {
        assert_eq!(Continuation::new(opening).err(), GreedyQueens::from_opening(opening).err());
    }
    assert_eq!(
        Continuation::new(&[1, 100_001]).unwrap_err().to_string(),
        "row 2 of the opening has column 100001; only the board can play one with a column over 100000"
    );
    let staircase: Vec<u64> = (1..=1000).map(|row| 2 * row + 10_000).collect();
    assert_eq!(Continuation::new(&staircase).err(), Some(Error::ContinuationBudget));
}
