//! The automaton in plain numbers, for the examples that write it out.

use greedy_queens::{Side, automaton::State};

/// The state's label as one number: upper −1 to 1 are 0 to 2, and lower −3 to 4 are 3 to 10.
pub fn code(state: State) -> usize {
    let code_of_offset_zero = match state.side() {
        Side::Upper => 1,
        Side::Lower => 6,
    };
    (code_of_offset_zero + state.offset()) as usize
}

/// The number of the state that the digit 0 leads to.
pub fn on_zero(state: State) -> usize {
    state.next(false).expect("a 0 may follow any digit").number()
}

/// The number of the state that the digit 1 leads to. There is none if the last digit was a 1.
pub fn on_one(state: State) -> Option<usize> {
    state.next(true).map(State::number)
}
