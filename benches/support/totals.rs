//! The answers for the jobs that time `summary` and `checksum`, by plain recursion on the table.

use greedy_queens::{Side, automaton::State};
use std::collections::HashMap;

const MULTIPLIER: u64 = 1_099_511_628_211;

/// The sum and the checksum of a list of numbers.
#[derive(Clone, Copy, Default)]
pub struct Totals {
    pub sum: u128,
    pub hash: u64,
}

/// Those of some rows' columns, of a 1 for each row, and of a 1 for each upper queen.
type Lists = [Totals; 3];

/// Of rows 1 to `rows`.
pub fn plain_totals(rows: u64) -> Totals {
    under(State::START, 91, rows, &mut HashMap::new())[0]
}

/// The first `rows` rows that lie `depth` digits under `state`, as if they began the board.
fn under(
    state: State,
    depth: u32,
    rows: u64,
    known: &mut HashMap<(State, u32, u64), Lists>,
) -> Lists {
    if depth == 0 {
        let numbers = [i64::from(state.offset()) + 1, 1, (state.side() == Side::Upper).into()];
        return numbers.map(|number| Totals { sum: number as u128, hash: number as u64 });
    }
    if let Some(&lists) = known.get(&(state, depth, rows)) {
        return lists;
    }
    // A digit 1 here is worth `place` rows, and moves the lower golden line by `lesser` columns.
    let (lesser, place) = (1..depth).fold((1, 1), |(lesser, place), _| (place, lesser + place));
    let mut lists = under(state.next(false).unwrap(), depth - 1, rows.min(place), known);
    if rows > place {
        let mut later = under(state.next(true).unwrap(), depth - 1, rows - place, known);
        for (flags, step) in [(later[1], lesser), (later[2], place)] {
            later[0].sum = later[0].sum.wrapping_add(flags.sum * u128::from(step));
            later[0].hash = later[0].hash.wrapping_add(flags.hash.wrapping_mul(step));
        }
        // The checksum of n ones is (MULTIPLIERⁿ − 1) / (MULTIPLIER − 1).
        let scale = later[1].hash.wrapping_mul(MULTIPLIER - 1).wrapping_add(1);
        for (list, later) in lists.iter_mut().zip(later) {
            list.sum = list.sum.wrapping_add(later.sum);
            list.hash = list.hash.wrapping_mul(scale).wrapping_add(later.hash);
        }
    }
    known.insert((state, depth, rows), lists);
    lists
}
