//! The queens in the orders that the family uses, from any place in the order.

use crate::automaton::fibonacci::over_phi;
use crate::sequence::{rows_near, upper_count};
use crate::{Line, MAX_ROW, Terms};

/// A row and its column.
pub(super) type Queen = (u64, u64);

/// Callers keep to `Order::max_len`, which leaves many rows to spare.
const ROWS_LAST: &str = "the order's rows last beyond its limit";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Upper,
    Lower,
}

impl Side {
    pub fn of((row, column): Queen) -> Self {
        if column >= row { Side::Upper } else { Side::Lower }
    }

    pub fn count_before(self, row: u64) -> u64 {
        match self {
            Side::Upper => upper_count(row - 1),
            Side::Lower => row - 1 - upper_count(row - 1),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Order {
    ByRow,
    /// By row, leaving out the other side.
    Only(Side),
    ByColumn,
    ByAntidiagonal,
}

impl Order {
    /// A round number of queens whose rows are at most `MAX_ROW`.
    pub fn max_len(self) -> u64 {
        match self {
            Order::ByRow => MAX_ROW,
            Order::Only(Side::Lower) => MAX_ROW / 10 * 3,
            _ => MAX_ROW / 10 * 6,
        }
    }

    /// The queens after the first `skip`. Each order has a fixed density, give or take a few
    /// queens, so it starts a little early, counts the queens before that point, and steps on.
    pub fn start(self, skip: u64) -> Cursor {
        let early = skip.saturating_sub(16);
        let times_phi = early + over_phi(early.into()) as u64;
        let (mut cursor, before) = match self {
            Order::ByRow => (Cursor::Rows(Rows::new(skip + 1, None)), skip),
            Order::Only(side) => {
                let row = 1 + times_phi + if side == Side::Lower { early } else { 0 };
                (Cursor::Rows(Rows::new(row, Some(side))), side.count_before(row))
            }
            Order::ByColumn => Merge::start(Line::Column, skip + 1),
            // The density is 2/φ³, and φ³/2 = φ + 1/2.
            Order::ByAntidiagonal => Merge::start(Line::Antidiagonal, times_phi + early / 2),
        };
        for _ in before..skip {
            cursor.next();
        }
        cursor
    }
}

#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "there is only ever one, and boxing would allocate")]
pub(super) enum Cursor {
    Rows(Rows),
    Merge(Merge),
}

impl Cursor {
    #[inline]
    pub fn next(&mut self) -> Queen {
        match self {
            Cursor::Rows(rows) => rows.next(),
            Cursor::Merge(merge) => merge.next(),
        }
    }
}

/// The queens by row, of one side or of both.
#[derive(Clone)]
pub(super) struct Rows {
    terms: Terms,
    last_row: u64,
    side: Option<Side>,
}

impl Rows {
    fn new(row: u64, side: Option<Side>) -> Self {
        Self { terms: Terms::starting(row, MAX_ROW - (row - 1)), last_row: row - 1, side }
    }

    #[inline]
    fn next(&mut self) -> Queen {
        loop {
            self.last_row += 1;
            let queen = (self.last_row, self.terms.next().expect(ROWS_LAST));
            if self.side.is_none_or(|side| side == Side::of(queen)) {
                return queen;
            }
        }
    }
}

/// Both sides, merged by the number of one kind of line. Each side is nearly in that order
/// already, so a small ring that is read a little ahead sorts them.
#[derive(Clone)]
pub(super) struct Merge {
    line: Line,
    /// The next line to look at.
    number: u64,
    /// Each side, and the line of its latest queen.
    sides: [(Rows, u64); 2],
    ring: [Option<Queen>; RING_LEN],
}

/// The labels keep a side's queens in a strip 8 columns wide, so a later one is never this many
/// lines behind.
const LOOKAHEAD: u64 = 8;
/// More than `LOOKAHEAD` and the longest leap from one queen of a side to the next.
const RING_LEN: usize = 64;

impl Merge {
    /// The queens from line `number` on, and how many come before it.
    fn start(line: Line, number: u64) -> (Cursor, u64) {
        let [upper_row, lower_row] = rows_near(line, number.into());
        let starts = [(upper_row, Side::Upper), (lower_row, Side::Lower)];
        let sides = starts.map(|(row, side)| (Rows::new(row, Some(side)), 0));
        let mut merge = Self { line, number, sides, ring: [None; RING_LEN] };
        let before: u64 = starts.iter().map(|(row, side)| side.count_before(*row)).sum();
        let passed = merge.read_ahead();
        (Cursor::Merge(merge), before + passed)
    }

    /// Returns how many of the queens that it read were before the next line.
    #[inline]
    fn read_ahead(&mut self) -> u64 {
        let mut passed = 0;
        for (rows, latest) in &mut self.sides {
            while *latest < self.number + LOOKAHEAD {
                let (row, column) = rows.next();
                *latest = self.line.through(row, column) as u64;
                if *latest < self.number {
                    passed += 1;
                } else {
                    self.ring[*latest as usize % RING_LEN] = Some((row, column));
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
