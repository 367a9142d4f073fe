//! What real openings never show from outside: that each margin and each check is needed.

use alloc::collections::BTreeMap;
use std::{string::String, vec::Vec};

use super::fate::{self, Fate, MERGE_DEPTH};
use super::margins::{BUDGET, Budget, MARGINS, Margins, Stop};
use super::play::{SmallBoard, play};
use super::prefix::{checked_history, first_len};
use super::search::{attempt, record_stretch, search};
use super::{live::Live, matching::Matcher, windows::WINDOWS};
use crate::automaton::tree::{Link, Node, STANDARD, Tree};
use crate::automaton::{State, position::Position};
use crate::{Error, GreedyQueens, Side, Terms, golden::FIBONACCI, queen};

const SMALL_BUDGET: Budget = Budget { played_rows: 2_000_000, recorded_rows: 200_000 };

fn board(column: u64, rows: usize) -> Vec<u64> {
    GreedyQueens::from_opening(&[column]).unwrap().take(rows).collect()
}

/// Each opening here comes out right with the real margins, and wrong with one of them narrowed.
/// They were found by trying the openings of one term, from 4 up.
#[test]
fn each_margin_is_needed() {
    let is_right = |column, margins| {
        let (tree, _) = search(&[column], &margins, SMALL_BUDGET).unwrap();
        Terms::over(Some(tree.into()), 1..100_001).eq(board(column, 100_000))
    };
    for (column, narrowed) in [
        (10, Margins { live_after: 1, ..MARGINS }),
        (15, Margins { live_near: 2, ..MARGINS }),
        (64, Margins { near_parents: 0, ..MARGINS }),
    ] {
        assert!(is_right(column, MARGINS) && !is_right(column, narrowed), "{narrowed:?}");
    }
    // Narrowing either of the other two margins hides a queen that matters, and a check notices.
    // For the first it names a row after the prefix of 2,000, and for the second a row in it.
    let fault = |margins| attempt(&board(10, 2000), &margins, &mut { SMALL_BUDGET }).err();
    assert_eq!(fault(MARGINS), None);
    assert!(matches!(
        fault(Margins { before: 20, ..MARGINS }),
        Some(Stop::CheckFailed { m: 2000.. })
    ));
    let narrowed = Margins { near_grandparents: 0, ..MARGINS };
    assert!(matches!(fault(narrowed), Some(Stop::CheckFailed { m: ..2000 })));
}

/// If a stretch does not end tight, the next must start right after it. With the real margins those
/// rows seem always to be live anyway, so this narrows them.
#[test]
fn rows_are_played_until_a_stretch_ends_tight() {
    let margins = Margins { live_after: 1, live_near: 1, ..MARGINS };
    let windows = WINDOWS.get();
    let mut extended = 0;
    for column in 4..100 {
        let Ok(mut history) = checked_history(&board(column, 1000), &margins) else { continue };
        let mut live = Live::after_prefix(1000, margins);
        let mut matcher = Matcher::new(&windows);
        let mut must_start_at = None;
        while let Some(stretch) = live.next_stretch() {
            assert!(must_start_at.is_none_or(|start| start == stretch.start));
            must_start_at = None;
            if stretch.start >= 100_000 {
                break;
            }
            let Ok(played) = play(&history, stretch.clone(), &margins) else { break };
            record_stretch(stretch.clone(), &mut history, &mut live, &mut matcher, &margins)
                .unwrap();
            must_start_at = (!played.ends_tight).then_some(stretch.end);
            // An irregular last row would have made the next one live in any case.
            let &(last_irregular, _) = history.irregular.last().unwrap();
            if !played.ends_tight && last_irregular + 1 < stretch.end {
                extended += 1;
            }
        }
        assert_eq!(must_start_at, None);
    }
    assert!(extended > 0, "no stretch needed it");
}

/// A tree with the standard terms in all rows but one: the m whose digits are a 1 and then `zeros`
/// zeros.
fn differing_at(zeros: usize) -> Tree {
    let mut nodes = std::vec![STANDARD.node(Link::to_state(State::START))];
    for digit in [1].into_iter().chain(std::iter::repeat_n(0, zeros)) {
        let next = Link::to_node(nodes.len());
        let state = core::mem::replace(&mut nodes.last_mut().unwrap().children[digit], next);
        nodes.push(STANDARD.node(state));
    }
    let Node { label, .. } = nodes.last_mut().unwrap();
    label.offset += 1;
    Tree { nodes, ..STANDARD.clone() }
}

#[test]
fn a_last_difference_near_2_to_the_64_is_not_taken_for_an_endless_one() {
    for zeros in [5, 91] {
        let row = FIBONACCI[zeros + 2] + 2;
        assert_eq!(fate::of_finite(&differing_at(zeros)), Fate::Rejoins { row });
    }
    assert_eq!(fate::of_finite(&differing_at(92)), Fate::Scarred);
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
        checked_history(&columns, &MARGINS).err()
    };
    assert_eq!(with(&[]), None);
    // A late queen far from its line, and an early one in the way of later rows.
    assert_eq!(with(&[(250, standard[250] + 20)]), Some(Stop::CheckFailed { m: 250 }));
    assert_eq!(with(&[(50, 400)]), Some(Stop::CheckFailed { m: 50 }));
    // Rows 4 and 5 are lower, as are 10 and 11. Swapping either pair frees diagonals, and no
    // column.
    assert!(with(&[(3, 4), (4, 2)]).is_some());
    assert!(with(&[(9, 8), (10, 6)]).is_some());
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
fn board_without(m: u64, left_out: u64) -> SmallBoard {
    let mut board = SmallBoard::new(Position::of(m), 1);
    for earlier in (0..m).filter(|&earlier| earlier != left_out) {
        board.place(Position::of(earlier), State::of_row(earlier + 1).unwrap().label());
    }
    board
}

#[test]
fn the_checks_of_a_stretch_notice_each_line_that_is_left_free() {
    for m in 400..440 {
        let position = Position::of(m);
        let label = State::of_row(m + 1).unwrap().label();
        let whole = board_without(m, m);
        assert!(whole.choose(position) == Some(label) && whole.is_tight(position));
        for left_out in 0..m {
            let queen = queen(left_out + 1).unwrap();
            let board = board_without(m, left_out);
            // Where its column and its diagonal cross row m, as offsets.
            let column = queen.column as i64 - 1 - position.base as i64;
            let diagonal = column + (m - left_out) as i64;
            let leaves_a_line_free = (-9..-3).contains(&column) || (5..=9).contains(&diagonal);
            assert_eq!(board.is_tight(position), !leaves_a_line_free);
            if queen.side() == Side::Lower || column < 0 {
                assert_eq!(board.choose(position).is_none(), column == -9 || diagonal == 9);
            }
        }
    }
}

/// `classes` has a number for each state. This numbers them again, so that two states share a class
/// if their children did. With `is_kept`, they must also have shared one themselves. Returns how
/// many classes there are then.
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
    // The first classes are the labels, each as a number of its own.
    let label = |state: State| 2 * (state.offset() + 3) as usize + state.side() as usize;
    let mut classes: Vec<usize> = State::all().map(label).collect();
    assert!((0..40).any(|_| refine(&mut classes, true) == State::COUNT));
}

/// Which rows are irregular cannot be seen from outside, so the picture in docs/openings.md is held
/// here.
#[test]
fn the_manuals_picture_of_a_scar_is_the_real_one() {
    let opening = [4, 9, 7, 2];
    let prefix_len = first_len(&opening);
    let prefix: Vec<u64> =
        GreedyQueens::from_opening(&opening).unwrap().take(prefix_len as usize).collect();
    let mut history = checked_history(&prefix, &MARGINS).unwrap();
    let mut live = Live::after_prefix(prefix_len, MARGINS);
    let windows = WINDOWS.get();
    let mut matcher = Matcher::new(&windows);
    while let Some(stretch) = live.next_stretch().filter(|stretch| stretch.start < 20_000_000) {
        record_stretch(stretch, &mut history, &mut live, &mut matcher, &MARGINS).unwrap();
    }

    let irregular = BTreeMap::from_iter(history.irregular);
    let draw = |row: u64| match irregular.get(&(row - 1)) {
        None => '.',
        Some(record) if record.state.is_some() => 'x',
        Some(_) => 'W',
    };
    for (first_row, shown) in [(1_022_912, "1,022,912"), (18_356_648, "18,356,648")] {
        // With a margin on either side, to show that this is the whole scar.
        let picture: String = (first_row - 100..first_row + 200).map(draw).collect();
        assert_eq!(picture.find('x'), Some(100), "{picture}");
        let line = std::format!("{shown}  {}\n", picture.trim_matches('.'));
        assert!(include_str!("../../docs/openings.md").contains(&line), "{line}");
    }
}
