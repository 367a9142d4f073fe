//! The automaton in plain numbers, for the examples that write it out.

use greedy_queens::{Side, automaton::State};

/// The state's label as one number: upper −1 to 1 are 0 to 2, and lower −3 to 4 are 3 to 10.
pub fn code(state: State) -> usize {
    (state.offset() + if state.side() == Side::Upper { 1 } else { 6 }) as usize
}

/// The numbers of the states that the digits 0 and 1 lead to.
pub fn edges(state: State) -> [Option<usize>; 2] {
    [false, true].map(|digit| state.next(digit).map(State::number))
}
