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

impl Totals {
    fn of_one(number: i64) -> Self {
        Self { sum: number as u128, hash: number as u64 }
    }

    /// Adds `step` times each number of `other` to the number in the same place of this list.
    fn add_times(&mut self, other: Self, step: u64) {
        self.sum = self.sum.wrapping_add(other.sum * u128::from(step));
        self.hash = self.hash.wrapping_add(other.hash.wrapping_mul(step));
    }

    /// Joins a `later` list on, given the multiplier to the power of its length.
    fn append(&mut self, later: Self, scale: u64) {
        self.sum = self.sum.wrapping_add(later.sum);
        self.hash = self.hash.wrapping_mul(scale).wrapping_add(later.hash);
    }
}

/// Three lists, each with a number for each of some rows.
#[derive(Clone, Copy)]
struct Lists {
    columns: Totals,
    /// All 1.
    ones: Totals,
    /// 1 for an upper queen, and 0 for a lower one.
    uppers: Totals,
}

/// Of rows 1 to `rows`.
pub fn plain_totals(rows: u64) -> Totals {
    under(State::START, 91, rows, &mut HashMap::new()).columns
}

/// The first `rows` rows that lie `depth` digits under `state`, as if they began the board.
fn under(
    state: State,
    depth: u32,
    rows: u64,
    known: &mut HashMap<(State, u32, u64), Lists>,
) -> Lists {
    if depth == 0 {
        return Lists {
            columns: Totals::of_one(i64::from(state.offset()) + 1),
            ones: Totals::of_one(1),
            uppers: Totals::of_one(if state.side() == Side::Upper { 1 } else { 0 }),
        };
    }
    if let Some(&lists) = known.get(&(state, depth, rows)) {
        return lists;
    }
    // A digit 1 here is worth `place` rows. It moves the lower golden line by `lesser` columns, and
    // the upper one by `place` more.
    let (lesser, place) = (1..depth).fold((1, 1), |(lesser, place), _| (place, lesser + place));
    let mut lists = under(state.next(false).unwrap(), depth - 1, rows.min(place), known);
    if rows > place {
        let mut later = under(state.next(true).unwrap(), depth - 1, rows - place, known);
        later.columns.add_times(later.ones, lesser);
        later.columns.add_times(later.uppers, place);
        // The checksum of n ones is (MULTIPLIERⁿ − 1) / (MULTIPLIER − 1).
        let scale = later.ones.hash.wrapping_mul(MULTIPLIER - 1).wrapping_add(1);
        lists.columns.append(later.columns, scale);
        lists.ones.append(later.ones, scale);
        lists.uppers.append(later.uppers, scale);
    }
    known.insert((state, depth, rows), lists);
    lists
}
