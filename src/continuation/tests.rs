//! What real openings never show from outside: that each margin and each check is needed.

use alloc::collections::BTreeMap;
use std::vec::Vec;

use super::margins::{BUDGET, Budget, MARGINS, Margins};
use super::search::{Unsettled, search};
use super::{fate::MERGE_DEPTH, play::Board, prefix::settle};
use crate::automaton::{State, label::Label, position::Position};
use crate::{Error, GreedyQueens, Side, Terms, queen};

const SMALL_BUDGET: Budget = Budget { played_rows: 2_000_000, recorded_rows: 200_000 };

#[derive(Debug, PartialEq)]
enum Outcome {
    Right,
    Refused,
    Wrong,
}

/// How the opening of one term fares with these margins.
fn outcome(column: u64, margins: Margins) -> Outcome {
    let Ok((tree, _)) = search(&[column], &margins, SMALL_BUDGET) else { return Outcome::Refused };
    let board = GreedyQueens::from_opening(&[column]).unwrap().take(100_000);
    let is_right = Terms::over(Some(tree.into()), 1..100_001).eq(board);
    if is_right { Outcome::Right } else { Outcome::Wrong }
}

/// Each opening is the least, from 4 up, for which a search showed that outcome.
#[test]
fn each_margin_is_needed() {
    for (narrowed, column, expected) in [
        (Margins { live_after: 1, ..MARGINS }, 10, Outcome::Wrong),
        (Margins { live_round: 2, ..MARGINS }, 15, Outcome::Wrong),
        (Margins { before: 26, ..MARGINS }, 10, Outcome::Refused),
        (Margins { round_parents: 0, ..MARGINS }, 64, Outcome::Wrong),
        (Margins { round_grandparents: 3, ..MARGINS }, 4, Outcome::Refused),
    ] {
        assert_eq!(outcome(column, MARGINS), Outcome::Right);
        assert_eq!(outcome(column, narrowed), expected, "{narrowed:?}");
    }
}

#[test]
fn a_stretch_that_ends_loose_is_played_on() {
    let margins = Margins { live_after: 1, live_round: 1, ..MARGINS };
    assert!((4..30).any(|column| search(&[column], &margins, SMALL_BUDGET).is_ok()));
}

#[test]
fn each_part_of_the_budget_is_enforced() {
    assert!(search(&[1000], &MARGINS, SMALL_BUDGET).is_ok());
    for budget in [
        Budget { played_rows: 20_000, ..BUDGET },
        Budget { recorded_rows: 20_000, ..BUDGET },
        Budget { recorded_rows: 2000, ..BUDGET },
    ] {
        assert_eq!(search(&[1000], &MARGINS, budget).err(), Some(Error::ContinuationBudget));
    }
}

#[test]
fn each_check_of_the_prefix_can_fail() {
    let standard: Vec<u64> = GreedyQueens::new().take(300).collect();
    let with = |changes: &[(usize, u64)]| {
        let mut columns = standard.clone();
        changes.iter().for_each(|&(m, column)| columns[m] = column);
        settle(&columns, &MARGINS).err()
    };
    assert_eq!(with(&[]), None);
    // A late queen far from its line, and an early one in the way of later rows.
    assert_eq!(with(&[(250, standard[250] + 20)]), Some(Unsettled { m: 250 }));
    assert_eq!(with(&[(50, 400)]), Some(Unsettled { m: 50 }));
    // Rows 4 and 5 are lower. Swapping them frees two diagonals, and no column.
    assert!(with(&[(3, 4), (4, 2)]).is_some() && with(&[(9, 8), (10, 6)]).is_some());
    // Rows 10 and 11 keep their two diagonals, and leave columns 6 and 8 free.
    assert!(with(&[(9, 7), (10, 7)]).is_some());
    // The last upper queen skips a diagonal.
    let last = (0..300).rfind(|&m| standard[m] > m as u64).unwrap();
    assert!(with(&[(last, standard[last] + 1)]).is_some());
    // The last two swap theirs.
    let previous = (0..last).rfind(|&m| standard[m] > m as u64).unwrap();
    assert!(with(&[(previous, standard[previous] + 1), (last, standard[last] - 1)]).is_some());
}

/// The small board at m, with all the standard queens before it but one.
fn board_without(m: u64, left_out: u64) -> Board {
    let mut board = Board::new(Position::of(m), 1);
    for earlier in (0..m).filter(|&earlier| earlier != left_out) {
        board.place(Position::of(earlier), State::of_row(earlier + 1).unwrap().label());
    }
    board
}

#[test]
fn the_checks_of_a_stretch_notice_each_line_that_is_left_free() {
    for m in 400..440 {
        let position = Position::of(m);
        let label: Label = State::of_row(m + 1).unwrap().label();
        let whole = board_without(m, m);
        assert!(whole.choose(position) == Some(label) && whole.is_tight(position));
        for left_out in 0..m {
            let (queen, board) = (queen(left_out + 1).unwrap(), board_without(m, left_out));
            // Where its column and its diagonal cross row m, as offsets.
            let column = queen.column as i64 - 1 - position.base as i64;
            let diagonal = column + (m - left_out) as i64;
            let is_loose = (-9..-3).contains(&column) || (5..=9).contains(&diagonal);
            assert_eq!(board.is_tight(position), !is_loose);
            if queen.side() == Side::Lower || column < 0 {
                assert_eq!(board.choose(position).is_none(), column == -9 || diagonal == 9);
            }
        }
    }
}

/// Sorts the states by their own class, if `is_kept`, and their children's. Returns how many
/// classes there are then.
fn refine(classes: &mut Vec<usize>, is_kept: bool) -> usize {
    let mut known = BTreeMap::new();
    let class = |state: State| {
        let children =
            [false, true].map(|digit| state.next(digit).map(|next| classes[next.number()]));
        let fresh = known.len();
        *known.entry((is_kept.then(|| classes[state.number()]), children)).or_insert(fresh)
    };
    *classes = State::all().map(class).collect();
    known.len()
}

#[test]
fn no_two_states_merge_later_than_the_merge_depth() {
    // After k steps, two states are in one class if they have the same descendants k levels down.
    let mut classes: Vec<usize> = State::all().map(State::number).collect();
    let counts: Vec<usize> = (0..=MERGE_DEPTH).map(|_| refine(&mut classes, false)).collect();
    let [.., before, at, after] = counts[..] else { unreachable!() };
    assert!(before > at && at == after);
}

#[test]
fn no_two_states_have_the_same_labels_all_the_way_down() {
    let label = |state: State| 2 * (state.offset() + 3) as usize + state.side() as usize;
    let mut classes: Vec<usize> = State::all().map(label).collect();
    assert!((0..40).any(|_| refine(&mut classes, true) == State::COUNT));
}
