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
//! gives the state that each value leads to. Finding the value is a search among 55 thresholds,
//! which are so evenly spread that the leading bits of `rest` leave only two candidates:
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

/// The lists of the states with one child are padded.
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
        let (first_len, len) = (size(true, depth) as usize, size(true, depth + 1) as usize);
        let mut number = 0;
        while number < State::COUNT {
            let (.., on_zero, on_one) = TABLE[number];
            let mut list = shallower[on_zero as usize];
            if let Some(on_one) = on_one {
                let (second, mut index) = (shallower[on_one as usize], first_len);
                while index < len {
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
    /// m is `u64::MAX` for what lies past the last value, or past the last row's digits.
    positions: [Position; VALUES + 1],
    /// The stride's value in `rest` is `guesses[rest >> bucket_bits]`, or one more.
    guesses: [u8; BUCKETS],
    /// The m of those two values, so that the next stride waits for only one lookup.
    thresholds: [[u64; 2]; BUCKETS],
    bucket_bits: u32,
}

/// A stride spans about φ⁹ < 77 of the least gaps between values, and a bucket at least half a gap.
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
        // A value is worth its leading digit, and a smaller value.
        let mut positions = [Position { m: u64::MAX, base: 0 }; VALUES + 1];
        positions[0] = Position::ZERO;
        let (mut value, mut top_digit) = (1, 0);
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
        let (mut guesses, mut thresholds) = ([0; BUCKETS], [[0; 2]; BUCKETS]);
        let (mut bucket, mut value) = (0, 0);
        while bucket < BUCKETS {
            if positions[value + 1].m < (bucket as u64).saturating_mul(1 << bucket_bits) {
                value += 1;
            }
            guesses[bucket] = value as u8;
            thresholds[bucket] = [positions[value].m, positions[value + 1].m];
            bucket += 1;
        }
        Self { positions, guesses, thresholds, bucket_bits }
    }
}

/// One stride of a reading.
pub(crate) struct Step {
    /// How many strides follow it.
    pub stride: usize,
    pub value: usize,
    /// The state that reads it.
    pub state: State,
    /// The position of the digits before it.
    pub start: Position,
}

/// Whether a subtree is whole strides deep. The start state can fill one up with leading zeros.
#[inline]
fn can_read(subtree: Subtree) -> bool {
    subtree.depth.is_multiple_of(DIGITS) || subtree.state == State::START
}

/// A subtree that strides can read, and that has this one's terms in this one's rows.
///
/// Any state that leads here will do as a parent. Its other rows are of no sequence in particular.
#[inline]
pub(crate) fn in_whole_strides(mut subtree: Subtree) -> Subtree {
    static EDGES_IN: [(State, bool); State::COUNT] = {
        let mut edges = [(State::START, false); State::COUNT];
        let mut number = 0;
        while number < State::COUNT {
            let (state, (.., on_zero, on_one)) = (State(number as u16), TABLE[number]);
            edges[on_zero as usize] = (state, false);
            if let Some(on_one) = on_one {
                edges[on_one as usize] = (state, true);
            }
            number += 1;
        }
        edges
    };
    while !can_read(subtree) {
        let Subtree { state, depth, start } = subtree;
        let (state, digit) = EDGES_IN[state.number()];
        // A tree's nodes take up the first few hundred rows, so there is room before the start.
        let back = select_unpredictable(digit, Position::digit(depth), Position::ZERO);
        let start = Position { m: start.m - back.m, base: start.base - back.base };
        subtree = Subtree { state, depth: depth + 1, start };
    }
    subtree
}

/// The state and the position of m, which must lie in `subtree`. `visit` sees each stride.
#[inline(always)]
pub(crate) fn read(subtree: Subtree, m: u64, mut visit: impl FnMut(Step)) -> (State, Position) {
    let Subtree { mut state, depth, start } = subtree;
    debug_assert!(can_read(subtree) && subtree.span().contains(&m));
    let (mut rest, mut base) = (m - start.m, start.base);
    for (stride, table) in STRIDE_TABLES[..depth.div_ceil(DIGITS)].iter().enumerate().rev() {
        let bucket = (rest >> table.bucket_bits) as usize;
        let [less, more] = table.thresholds[bucket];
        let value = usize::from(table.guesses[bucket]) + usize::from(rest >= more);
        debug_assert!(value < descendants(state).len());
        debug_assert!((table.positions[value].m..table.positions[value + 1].m).contains(&rest));
        visit(Step { stride, value, state, start: Position { m: m - rest, base } });
        rest -= select_unpredictable(rest >= more, more, less);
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
        Ok(read(Subtree::ALL_ROWS, row - 1, |_| {}).0)
    }
}

#[cfg(test)]
pub(crate) const TABLE_BYTES: usize =
    size_of_val(&TABLE) + size_of_val(&DESCENDANTS) + size_of_val(&STRIDE_TABLES);
