//! The automaton's table passes the proof, and damaged tables do not.
//!
//! `argument` is that proof. Three results rest on it: `bounds`, which computes with `exact`;
//! `cycles`, which runs the check in `orbit`; and the `cost` of Knuth's method. `shares` says how
//! common each window is, and so each cycle.

mod argument;
#[cfg(feature = "bigint")]
mod bounds;
mod cost;
mod cycles;
#[cfg(feature = "bigint")]
mod exact;
mod orbit;
mod shares;

use crate::pages::{AUTOMATON, RESULTS, assert_says};
use argument::{Automaton, CENTRE, Fault, Label, Proved, TableState};
use greedy_queens::Side::{Lower, Upper};
use proptest::{prelude::*, sample::Index};
use std::{ops::Range, sync::LazyLock};

const STATES: usize = 1632;

/// The proof of the crate's own table, made once for all the tests that need its windows.
static PROVED: LazyLock<Proved> = LazyLock::new(|| Automaton::of_the_crate().prove().unwrap());

/// A window's place in the order of the proof's windows.
fn place_of(window: &[u16]) -> usize {
    static WINDOWS: LazyLock<Vec<&[u16]>> =
        LazyLock::new(|| PROVED.windows.iter().map(Vec::as_slice).collect());
    WINDOWS.binary_search(&window).unwrap()
}

fn changed(index: usize, change: impl FnOnce(&mut TableState)) -> Automaton {
    let mut automaton = Automaton::of_the_crate();
    change(&mut automaton.0[index]);
    automaton
}

fn other_labels(index: usize) -> Vec<Label> {
    let labels =
        (-1..=1).map(|offset| (Upper, offset)).chain((-3..=4).map(|offset| (Lower, offset)));
    let own = Automaton::of_the_crate().0[index].label;
    labels.filter(|&label| label != own).collect()
}

/// The figures are this check's own, pinned because docs/automaton.md quotes them.
#[test]
fn the_automaton_gives_the_greedy_queens_for_every_row() {
    assert_eq!(PROVED.first_row, 283);
    assert_eq!(PROVED.windows.len(), 13_301);
    assert_eq!(PROVED.rows, 34_922);
    // A unit test finds the same CRC for the windows that `Continuation` relies on.
    let bytes: Vec<u8> = PROVED.windows.iter().flatten().flat_map(|s| s.to_le_bytes()).collect();
    assert_eq!(crc32fast::hash(&bytes), 1_252_105_220);
}

#[test]
fn the_table_has_its_documented_size() {
    let Automaton(table) = Automaton::of_the_crate();
    let edges = table.len() + table.iter().filter_map(|state| state.on_one).count();
    assert_eq!(table.len(), STATES);
    assert_eq!(edges, 2619);
}

#[test]
fn the_pages_example_of_the_step_is_true() {
    let automaton = Automaton::of_the_crate();
    let w = automaton.first_states();
    let shift = |m| automaton.shift(&w, m);
    let children = |rows: Range<usize>| shift(rows.start)..shift(rows.end);
    let v0 = 100..113;
    let v1 = children(v0.clone());
    let v2 = children(v1.clone());
    let m = shift(shift(v0.start + CENTRE));

    for (name, rows) in [("v0", v0), ("v1", v1), ("v2", v2)] {
        assert_says(AUTOMATON, &format!("{name} is rows {} to {}", rows.start, rows.end - 1));
    }
    let golden_line = shift(m) - m;
    let band = format!("columns {} to {}", golden_line - 3, golden_line + 4);
    assert_says(AUTOMATON, &format!("S({m}) = {}, so the band of row {m} is {band}", shift(m)));
}

proptest! {
    #![proptest_config(crate::common::seeded(150))]

    #[test]
    fn a_changed_label_is_rejected(index in 0..STATES, choice: Index) {
        let label = *choice.get(&other_labels(index));
        prop_assert!(changed(index, |state| state.label = label).prove().is_err());
    }

    /// The new target has the right number of children, so the shape check is no help.
    #[test]
    fn a_changed_edge_is_rejected(edge: Index, target: Index) {
        let Automaton(table) = Automaton::of_the_crate();
        // State 0's edge on 0 is part of the shape.
        let on_zero = (1..STATES).map(|index| (index, false));
        let on_one =
            (0..STATES).filter(|&index| table[index].on_one.is_some()).map(|index| (index, true));
        let (index, digit) = *edge.get(&on_zero.chain(on_one).collect::<Vec<_>>());

        let old = if digit { table[index].on_one.unwrap() } else { table[index].on_zero };
        let fits =
            |&other: &u16| other != old && table[usize::from(other)].on_one.is_none() == digit;
        let new = *target.get(&(0..STATES as u16).filter(fits).collect::<Vec<_>>());
        let automaton =
            changed(
                index,
                |state| if digit { state.on_one = Some(new) } else { state.on_zero = new },
            );
        prop_assert!(automaton.prove().is_err_and(|fault| fault != Fault::Shape));
    }
}

/// "Lower 0" would even give the same terms.
#[test]
fn the_base_case_rejects_any_other_label_for_state_0() {
    for label in other_labels(0) {
        assert_eq!(changed(0, |state| state.label = label).prove(), Err(Fault::BaseCase));
    }
}

#[test]
fn the_shape_check_can_fail() {
    type Change = fn(&mut TableState);
    let changes: [(usize, Change); 6] = [
        (0, |state| state.on_zero = 2),
        (2, |state| state.on_zero = 1),
        (2, |state| state.on_one = Some(3)),
        (2, |state| state.on_zero = 1632),
        (2, |state| state.label = (Upper, 2)),
        (2, |state| state.label = (Lower, -4)),
    ];
    for (index, change) in changes {
        assert_eq!(changed(index, change).prove(), Err(Fault::Shape));
    }
}

#[test]
fn check_1_fails_too_near_either_end_of_a_window() {
    let automaton = Automaton::of_the_crate();
    let window = &automaton.first_states()[100..113];
    assert!(automaton.step(window, CENTRE).is_ok());
    assert_eq!(automaton.step(window, 3), Err(Fault::Reach));
    assert_eq!(automaton.step(window, 12), Err(Fault::Reach));
}

/// Some queen took each line that is about to leave the band; moving that queen frees the line.
#[test]
fn check_2_fails_when_a_line_leaves_the_band_free() {
    let w = Automaton::of_the_crate().first_states();
    let faults: Vec<Fault> = (w[260..283].iter())
        .map(|&state| changed(state.into(), |state| state.label = (Upper, 0)))
        .filter_map(|automaton| automaton.step(&w[100..113], CENTRE).err())
        .collect();
    assert!(faults.contains(&Fault::ColumnLeftFree) && faults.contains(&Fault::DiagonalLeftFree));
}

#[test]
fn check_3_fails_on_any_other_label_for_the_row() {
    let w = Automaton::of_the_crate().first_states();
    let index = usize::from(w[283]);
    for label in other_labels(index) {
        let automaton = changed(index, |state| state.label = label);
        assert_eq!(automaton.step(&w[100..113], CENTRE), Err(Fault::NotGreedy));
    }
}

/// The limiting shares are the table's Perron eigenvector. The values are from another program,
/// and docs/results.md quotes them.
#[test]
fn each_label_has_its_documented_share_of_the_rows() {
    let automaton = Automaton::of_the_crate();
    // How many rows have each state, 600 levels under row 0.
    let mut rows = vec![0.0; STATES];
    rows[0] = 1.0;
    for _ in 0..600 {
        rows = automaton.count_children(&rows);
    }
    // In parts per 10¹², from the least offset to the greatest.
    let upper = [19741895108u64, 445738198083, 152553895559];
    let lower = [
        376523561,
        15646224679,
        194142769959,
        108427129868,
        38822651213,
        20091740925,
        3089227688,
        1369743356,
    ];
    let labels = (-1..).map(|offset| (Upper, offset)).zip(upper);
    for (label, known) in labels.chain((-3..).map(|offset| (Lower, offset)).zip(lower)) {
        let counts = automaton.0.iter().zip(&rows).filter(|(state, _)| state.label == label);
        let share = counts.map(|(_, count)| count).sum::<f64>() / rows.iter().sum::<f64>();
        assert!((share * 1e12 - known as f64).abs() < 1.0, "{label:?}: {share}");
        assert_says(RESULTS, &format!("{share:.6}"));
    }
}
