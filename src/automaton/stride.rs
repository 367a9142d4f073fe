//! Runs the automaton eight digits, one *stride*, at a time. The compiler builds the tables.
//!
//! The plain loop takes a step for each of a row's 91 digits:
//!
//! ```text
//! for place in [F(92), ..., 5, 3, 2, 1] {
//!     let digit = rest >= place;
//!     if digit { rest -= place }
//!     state = state.next(digit);
//! }
//! ```
//!
//! Eight Fibonacci digits can spell only the 55 numbers 0 to 54: the stride's *value*. One table
//! gives the state that each value leads to, so what remains is to find the value.
//!
//! Each value has a *threshold*: what its digits are worth where they stand. With eight more digits
//! after them, the values 0, 1, 2, 3, 4, 5 are worth 0, 55, 89, 144, 199, 233. The stride's value
//! is the one with the greatest threshold that is not over `rest`.
//!
//! That needs no search. The leading bits of `rest` pick a *bucket*, which is too narrow to hold
//! two thresholds. So only two values are left, and one comparison decides:
//!
//! ```text
//! thresholds   0       1    2       3       4    5
//! rest         |-------|----|-------|-------|----|---->
//! buckets      |   |   |   |   |   |   |   |   |   |       each holds at most one threshold
//! ```

use core::hint::select_unpredictable;

use super::State;
use super::position::{Position, ROW_DIGITS};
use super::subtree::{Subtree, size};
use super::table::TABLE;
use crate::{Error, golden::FIBONACCI, range};

/// Digits in a stride.
pub(crate) const DIGITS: usize = 8;
/// The values that a stride can have.
pub(crate) const VALUES: usize = size(true, DIGITS) as usize;
/// Strides in the last row.
pub(crate) const STRIDES: usize = ROW_DIGITS.div_ceil(DIGITS);

/// The states that `state` leads to after one stride, by the stride's value.
#[inline(always)]
pub(crate) const fn descendants(state: State) -> &'static [State] {
    DESCENDANTS[state.number()].split_at(size(state.branches(), DIGITS) as usize).0
}

/// The position of the number that the last stride alone spells with this value.
pub(crate) const fn last_stride(value: usize) -> Position {
    STRIDE_TABLES[0].positions[value]
}

/// By state and by a stride's value, the state after that stride. A state with one child has only
/// 34 values, and the rest of its list is padding.
///
/// The loops read `TABLE` itself and call nothing, since the compiler is slow to evaluate a call.
pub(crate) static DESCENDANTS: [[State; VALUES]; State::COUNT] = {
    let mut lists = [[State::START; VALUES]; State::COUNT];
    let mut number = 0;
    while number < State::COUNT {
        lists[number][0] = State(number as u16);
        number += 1;
    }
    // A state's list at one depth is its children's lists at the depth before, joined.
    let mut depth = 0;
    while depth < DIGITS {
        let shallower = lists;
        let first_len = size(true, depth) as usize;
        let joined_len = size(true, depth + 1) as usize;
        let mut number = 0;
        while number < State::COUNT {
            let (.., on_zero, on_one) = TABLE[number];
            let mut list = shallower[on_zero as usize];
            if let Some(on_one) = on_one {
                let second = shallower[on_one as usize];
                let mut index = first_len;
                while index < joined_len {
                    list[index] = second[index - first_len];
                    index += 1;
                }
            }
            lists[number] = list;
            number += 1;
        }
        depth += 1;
    }
    lists
};

/// What the values of one stride are worth, given how many digits follow it.
struct StrideTable {
    /// What each value is worth; its m is the value's threshold. That is `u64::MAX` for the spare
    /// place at the end, and for any value that needs more digits than a row has.
    positions: [Position; VALUES + 1],
    /// For each bucket, the lesser of its two values.
    guesses: [u8; BUCKETS],
    /// For each bucket, the thresholds of its two values. They are copied from `positions`, so that
    /// the next stride need not wait for one lookup and then another.
    thresholds: [Thresholds; BUCKETS],
    /// The bucket of `rest` is `rest >> bucket_bits`.
    bucket_bits: u32,
}

/// The thresholds of a bucket's guess, and of the value after it.
#[derive(Clone, Copy)]
struct Thresholds {
    guess: u64,
    next: u64,
}

/// A bucket's width is the least gap between two thresholds, rounded down to a power of two. So two
/// buckets cover such a gap. The whole stride is about φ⁹ = 76.01 such gaps wide.
const BUCKETS: usize = 2 * 77;

/// The least significant stride comes first.
static STRIDE_TABLES: [StrideTable; STRIDES] = {
    let mut tables = [const { StrideTable::new(0) }; STRIDES];
    let mut stride = 1;
    while stride < STRIDES {
        tables[stride] = StrideTable::new(DIGITS * stride);
        stride += 1;
    }
    tables
};

impl StrideTable {
    /// The stride that has `zeros` digits after it.
    const fn new(zeros: usize) -> Self {
        // Each value is its leading digit plus a smaller value, whose worth is known already. So 11
        // is worth what 8 and 3 are together.
        let mut positions = [Position { m: u64::MAX, base: 0 }; VALUES + 1];
        positions[0] = Position::ZERO;
        let mut top_digit = 0;
        let mut value = 1;
        while value < VALUES {
            if value == Position::digit(top_digit + 1).m as usize {
                top_digit += 1;
            }
            if zeros + top_digit < ROW_DIGITS {
                let rest = positions[value - Position::digit(top_digit).m as usize];
                positions[value] = rest.plus(Position::digit(zeros + top_digit));
            }
            value += 1;
        }

        // Thresholds are at least F(zeros + 1) apart, so no two fall in one bucket.
        let bucket_bits = FIBONACCI[zeros + 1].ilog2();
        let digits = if zeros + DIGITS < ROW_DIGITS { zeros + DIGITS } else { ROW_DIGITS };
        assert!(size(true, digits) >> bucket_bits < BUCKETS as u64);
        let mut guesses = [0; BUCKETS];
        let mut thresholds = [Thresholds { guess: 0, next: 0 }; BUCKETS];
        let mut value = 0;
        let mut bucket = 0;
        while bucket < BUCKETS {
            let bucket_start = (bucket as u64).saturating_mul(1 << bucket_bits);
            if positions[value + 1].m < bucket_start {
                value += 1;
            }
            guesses[bucket] = value as u8;
            thresholds[bucket] =
                Thresholds { guess: positions[value].m, next: positions[value + 1].m };
            bucket += 1;
        }
        Self { positions, guesses, thresholds, bucket_bits }
    }
}

/// One stride of a number, as [`read`] shows it to its caller.
pub(crate) struct Step {
    /// How many strides follow it.
    pub stride: usize,
    pub value: usize,
    /// The state that reads it.
    pub state: State,
    /// The position of the digits before it.
    pub start: Position,
}

/// Whether strides can read a subtree: its depth must be a whole number of them. Under the start
/// state any depth will do, since leading zeros leave that state as it is.
#[inline]
fn can_read(subtree: Subtree) -> bool {
    subtree.depth.is_multiple_of(DIGITS) || subtree.state == State::START
}

/// One way into a state.
#[derive(Clone, Copy)]
struct Edge {
    parent: State,
    digit: bool,
}

/// Makes a subtree deep enough for strides to read, by putting made-up digits in front of it. One
/// that is 5 digits deep gets up to 3 more.
///
/// Each made-up digit is any edge that leads to the top state. The rows of `subtree` keep their
/// terms. The rows that are added belong to no sequence, so the caller must not use them.
#[inline]
pub(crate) fn in_whole_strides(mut subtree: Subtree) -> Subtree {
    static EDGES_IN: [Edge; State::COUNT] = {
        let mut edges = [Edge { parent: State::START, digit: false }; State::COUNT];
        let mut number = 0;
        while number < State::COUNT {
            let parent = State(number as u16);
            let (.., on_zero, on_one) = TABLE[number];
            edges[on_zero as usize] = Edge { parent, digit: false };
            if let Some(on_one) = on_one {
                edges[on_one as usize] = Edge { parent, digit: true };
            }
            number += 1;
        }
        edges
    };
    while !can_read(subtree) {
        let Subtree { state, depth, start } = subtree;
        let Edge { parent, digit } = EDGES_IN[state.number()];
        // After a digit 1, the parent's rows start earlier, with those of its first child. That
        // cannot go below 0: the first few hundred rows after an opening are nodes, and in no
        // subtree.
        let back = select_unpredictable(digit, Position::digit(depth), Position::ZERO);
        let start = Position { m: start.m - back.m, base: start.base - back.base };
        subtree = Subtree { state: parent, depth: depth + 1, start };
    }
    subtree
}

/// The state and the position of m, which must lie in `subtree`. `visit` sees each stride.
#[inline(always)]
pub(crate) fn read(subtree: Subtree, m: u64, mut visit: impl FnMut(Step)) -> (State, Position) {
    let Subtree { mut state, depth, start } = subtree;
    debug_assert!(can_read(subtree) && subtree.span().contains(&m));
    let mut rest = m - start.m;
    let mut base = start.base;
    for (stride, table) in STRIDE_TABLES[..depth.div_ceil(DIGITS)].iter().enumerate().rev() {
        let bucket = (rest >> table.bucket_bits) as usize;
        let Thresholds { guess, next } = table.thresholds[bucket];
        // The processor cannot predict this. So no `if` uses it: it is added as a 0 or a 1, and
        // picks the threshold with no branch.
        let guess_is_low = rest >= next;
        let value = usize::from(table.guesses[bucket]) + usize::from(guess_is_low);
        debug_assert!(value < descendants(state).len());
        debug_assert!((table.positions[value].m..table.positions[value + 1].m).contains(&rest));
        visit(Step { stride, value, state, start: Position { m: m - rest, base } });
        rest -= select_unpredictable(guess_is_low, next, guess);
        state = DESCENDANTS[state.number()][value];
        base += table.positions[value].base;
    }
    debug_assert_eq!(rest, 0);
    (state, Position { m, base })
}

impl State {
    /// The state after reading `row` − 1.
    ///
    /// # Errors
    ///
    /// [`Error::RowZero`], or [`Error::RowTooLarge`] past [`MAX_ROW`](crate::MAX_ROW).
    pub fn of_row(row: u64) -> Result<State, Error> {
        range::rows(row..=row)?;
        let (state, _) = read(Subtree::ALL_ROWS, row - 1, |_| {});
        Ok(state)
    }
}

#[cfg(test)]
pub(crate) const TABLE_BYTES: usize =
    size_of_val(&TABLE) + size_of_val(&DESCENDANTS) + size_of_val(&STRIDE_TABLES);
