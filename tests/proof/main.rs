//! The automaton's table passes the proof, and damaged tables do not.

mod argument;
#[path = "../common/mod.rs"]
mod common;
#[path = "../../src/automaton/state.rs"]
mod state;
#[rustfmt::skip]
#[path = "../../src/automaton/table.rs"]
mod table;

use argument::{Automaton, CENTRE, Fault, Proved};
use proptest::{prelude::*, sample::Index};
use state::{Label, State};
use table::STATES;

fn changed(index: usize, change: impl FnOnce(&mut State)) -> Automaton {
    let mut states = STATES.to_vec();
    change(&mut states[index]);
    Automaton(states)
}

fn other_labels(index: usize) -> Vec<Label> {
    let labels = (-1..=1).map(Label::Upper).chain((-3..=4).map(Label::Lower));
    labels.filter(|&label| label != STATES[index].label).collect()
}

#[test]
fn the_automaton_gives_the_greedy_queens_for_every_row() {
    let proved = Automaton(STATES.to_vec()).prove();
    assert_eq!(proved, Ok(Proved { first_row: 283, windows: 13_301, rows: 34_922 }));
}

#[test]
fn the_table_has_its_documented_size() {
    let edges = STATES.len() + STATES.iter().filter_map(|state| state.on_one).count();
    assert_eq!((STATES.len(), edges), (1632, 2619));
}

proptest! {
    #![proptest_config(common::seeded(150))]

    #[test]
    fn a_changed_label_is_rejected(index in 0..STATES.len(), choice: Index) {
        let label = *choice.get(&other_labels(index));
        prop_assert!(changed(index, |state| state.label = label).prove().is_err());
    }

    /// The new target has the right number of children, so the shape check is no help.
    #[test]
    fn a_changed_edge_is_rejected(index in 1..STATES.len(), target in 0..STATES.len()) {
        let automaton = changed(index, |state| match STATES[target].on_one {
            Some(_) => state.on_zero = target as u16,
            None => state.on_one = state.on_one.and(Some(target as u16)),
        });
        prop_assume!(automaton.0 != STATES);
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
    type Change = fn(&mut State);
    let changes: [(usize, Change); 6] = [
        (0, |state| state.on_zero = 2),
        (2, |state| state.on_zero = 1),
        (2, |state| state.on_one = Some(3)),
        (2, |state| state.on_zero = 1632),
        (2, |state| state.label = Label::Upper(2)),
        (2, |state| state.label = Label::Lower(-4)),
    ];
    for (index, change) in changes {
        assert_eq!(changed(index, change).prove(), Err(Fault::Shape));
    }
}

#[test]
fn check_1_fails_too_near_either_end_of_a_window() {
    let automaton = Automaton(STATES.to_vec());
    let window = &automaton.prefix()[100..113];
    assert!(automaton.step(window, CENTRE).is_ok());
    assert_eq!(automaton.step(window, 3), Err(Fault::Reach));
    assert_eq!(automaton.step(window, 12), Err(Fault::Reach));
}

/// Some queen took each line that is about to leave the band; moving that queen frees the line.
#[test]
fn check_2_fails_when_a_line_leaves_the_band_free() {
    let w = Automaton(STATES.to_vec()).prefix();
    let faults: Vec<Fault> = (w[260..283].iter())
        .map(|&state| changed(state.into(), |state| state.label = Label::Upper(0)))
        .filter_map(|automaton| automaton.step(&w[100..113], CENTRE).err())
        .collect();
    assert!(faults.contains(&Fault::ColumnLeftFree) && faults.contains(&Fault::DiagonalLeftFree));
}

#[test]
fn check_3_fails_on_any_other_label_for_the_row() {
    let w = Automaton(STATES.to_vec()).prefix();
    let index = usize::from(w[283]);
    for label in other_labels(index) {
        let automaton = changed(index, |state| state.label = label);
        assert_eq!(automaton.step(&w[100..113], CENTRE), Err(Fault::Choice));
    }
}
