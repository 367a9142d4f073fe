//! The automaton, read a digit at a time: the answers for the tests and benchmarks of `term`.

use greedy_queens::{Side, automaton::State};

/// A row's state and column.
pub fn digit_by_digit(row: u64) -> (State, u64) {
    let mut fibonacci = vec![1u64, 1];
    while fibonacci.len() < 92 {
        fibonacci.push(fibonacci[fibonacci.len() - 1] + fibonacci[fibonacci.len() - 2]);
    }
    let (mut state, mut rest, mut over_phi) = (State::START, row - 1, 0);
    for pair in fibonacci.windows(2).rev() {
        let digit = rest >= pair[1];
        if digit {
            (rest, over_phi) = (rest - pair[1], over_phi + pair[0]);
        }
        state = state.next(digit).unwrap();
    }
    let line = over_phi + if state.side() == Side::Upper { row } else { 1 };
    (state, line.checked_add_signed(state.offset().into()).unwrap())
}
