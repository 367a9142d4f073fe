//! The queens in the orders that the family uses, from any place in the order.

use alloc::boxed::Box;

use crate::automaton::label::{LOWER_WIDTH, MAX_GAP, MAX_OFFSET, UPPER_WIDTH};
use crate::automaton::tree::STANDARD;
use crate::family::Order;
use crate::golden::over_phi;
use crate::queen::{BySide, Line, Queen, Side};
use crate::query::lines::{RADIUS, crossings, queen_on, rows_near, standard_upper_count};
use crate::{MAX_ROW, Queens, Terms, queen};

/// Callers keep to `Sequence::last_index`, which leaves many rows to spare.
const ROWS_LAST: &str = "the order's rows last beyond its limit";

/// How far a count of queens can run ahead of its density: by a deviation for each side, and by as
/// much again for rounding.
const MAX_LEAD: u64 = 3 * (MAX_OFFSET as u64 + 1);

/// How many queens of `side` come before `row`.
pub(super) fn count_before(side: Side, row: u64) -> u64 {
    match side {
        Side::Upper => standard_upper_count(row - 1),
        Side::Lower => row - 1 - standard_upper_count(row - 1),
    }
}

impl Order {
    /// The one queen that follows the first `skip`.
    pub(super) fn queen_after(self, skip: u64) -> Queen {
        let on_line =
            |line, number: u64| queen_on(&STANDARD, line, number.into()).expect(ROWS_LAST);
        match self {
            Order::ByRow => queen(skip + 1).expect(ROWS_LAST),
            Order::ByColumn => on_line(Line::Column, skip + 1),
            // The upper queens take the diagonals 0, 1, 2, ... in order.
            Order::Only(Side::Upper) => on_line(Line::Diagonal, skip),
            Order::Only(Side::Lower) | Order::ByAntidiagonal => self.start(skip).next(),
        }
    }

    /// The queens after the first `skip`. Each order has a fixed density, give or take a few
    /// queens, so it starts a little early, counts the queens before that point, and steps on.
    pub(super) fn start(self, skip: u64) -> Ordered {
        let early = skip.saturating_sub(MAX_LEAD);
        let times_phi = early + over_phi(early.into()) as u64;
        let (mut queens, before) = match self {
            Order::ByRow => (Ordered::ByRow(InRowOrder::new(skip + 1, None)), skip),
            Order::Only(side) => {
                // There is an upper queen in every φ rows, and a lower one in every φ² = φ + 1.
                let row = match side {
                    Side::Upper => 1 + times_phi,
                    Side::Lower => 1 + times_phi + early,
                };
                (Ordered::side_from(side, row), count_before(side, row))
            }
            Order::ByColumn => Merge::start(Line::Column, skip + 1),
            // There is a queen in every φ³/2 = φ + 1/2 antidiagonals.
            Order::ByAntidiagonal => Merge::start(Line::Antidiagonal, times_phi + early / 2),
        };
        assert!(before <= skip, "the start was not early enough");
        for _ in before..skip {
            queens.next();
        }
        queens
    }
}

#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "there is only ever one, and it is in a box")]
pub(super) enum Ordered {
    ByRow(InRowOrder),
    Merge(Merge),
}

impl Ordered {
    pub fn side_from(side: Side, row: u64) -> Self {
        Self::ByRow(InRowOrder::new(row, Some(side)))
    }

    #[inline]
    pub fn next(&mut self) -> Queen {
        match self {
            Ordered::ByRow(rows) => rows.next(),
            Ordered::Merge(merge) => merge.next(),
        }
    }
}

/// The queens by row, of one side or of both.
#[derive(Clone)]
pub(super) struct InRowOrder {
    /// Boxed, since each constructor above this one would put its own 9 KB copy on the stack.
    queens: Box<Queens>,
    side: Option<Side>,
}

impl InRowOrder {
    fn new(row: u64, side: Option<Side>) -> Self {
        Self { queens: Box::new(Terms::over(None, row..MAX_ROW + 1).queens()), side }
    }

    #[inline]
    fn next(&mut self) -> Queen {
        let is_wanted = |queen: &Queen| self.side.is_none_or(|side| side == queen.side());
        // Through the box's own `find`, A275888 would be up to a quarter slower.
        Queens::find(&mut self.queens, is_wanted).expect(ROWS_LAST)
    }
}

/// Both sides, merged by the number of one kind of line. Each side is nearly in that order
/// already, so a small ring that is read a little ahead sorts them.
#[derive(Clone)]
pub(super) struct Merge {
    line: Line,
    /// The next line to look at.
    number: u64,
    rows: BySide<InRowOrder>,
    /// The line of each side's latest queen.
    latest: BySide<u64>,
    ring: [Option<Queen>; RING_LEN],
}

/// How many lines past the next one each side is read. The labels keep a side's queens in a strip
/// this many columns wide at most. So once a side has a queen that far ahead, none of its later
/// queens can be on the next line.
const LOOKAHEAD: u64 = LOWER_WIDTH;
const _: () = assert!(UPPER_WIDTH <= LOOKAHEAD);
/// The most lines from one queen of a side to the next. A golden line crosses at most 3 lines a
/// row.
const MAX_LEAP: u64 = 3 * MAX_GAP + LOOKAHEAD;
const RING_LEN: usize = (LOOKAHEAD + MAX_LEAP).next_power_of_two() as usize;

impl Merge {
    /// The queens from line `number` on, and how many come before it.
    fn start(line: Line, number: u64) -> (Ordered, u64) {
        let crossings = crossings(line, number.into());
        let first_rows = BySide::from_fn(|side| {
            rows_near(crossings[side].expect("only a diagonal misses a side"), RADIUS).start
        });
        let rows = BySide::from_fn(|side| InRowOrder::new(first_rows[side], Some(side)));
        let mut merge =
            Self { line, number, rows, latest: BySide::default(), ring: [None; RING_LEN] };
        let before: u64 = Side::ALL.map(|side| count_before(side, first_rows[side])).iter().sum();
        let passed = merge.read_ahead();
        (Ordered::Merge(merge), before + passed)
    }

    /// Returns how many of the queens that it read were before the next line.
    #[inline]
    fn read_ahead(&mut self) -> u64 {
        let mut passed = 0;
        for side in Side::ALL {
            while self.latest[side] < self.number + LOOKAHEAD {
                let queen = self.rows[side].next();
                let taken = queen.line(self.line) as u64;
                self.latest[side] = taken;
                if taken < self.number {
                    passed += 1;
                } else {
                    debug_assert!(taken - self.number < RING_LEN as u64);
                    self.ring[taken as usize % RING_LEN] = Some(queen);
                }
            }
        }
        passed
    }

    fn next(&mut self) -> Queen {
        loop {
            let queen = self.ring[self.number as usize % RING_LEN].take();
            self.number += 1;
            self.read_ahead();
            if let Some(queen) = queen {
                return queen;
            }
        }
    }
}
