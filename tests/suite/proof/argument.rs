//! The finite check that proves the automaton right for every row; docs/automaton.md has the
//! reasoning. Rows m and columns count from 0, and a diagonal is row − column.

use greedy_queens::Side::{self, Lower, Upper};
use greedy_queens::{GreedyQueens, automaton::State};
use std::collections::BTreeSet;

/// A window is this many consecutive states.
const WINDOW_LEN: usize = 13;
/// Windows start here or later.
const FIRST_WINDOW: usize = 100;
/// A window vouches for the grandchildren of its state at this index.
pub const CENTRE: usize = 8;

#[derive(Debug, PartialEq)]
pub enum Fault {
    Shape,
    BaseCase,
    /// Check 1: a queen from outside the window might reach the band.
    Reach,
    /// Check 2: a column leaves the band while still free.
    ColumnLeftFree,
    /// Check 2: so does a diagonal.
    DiagonalLeftFree,
    /// Check 3: the label is not the greedy choice.
    NotGreedy,
}

#[derive(Debug, PartialEq)]
pub struct Proved {
    pub first_row: usize,
    pub windows: BTreeSet<Vec<u16>>,
    pub rows: usize,
}

/// A side and an offset.
pub type Label = (Side, i8);

/// A state's label and edges.
#[derive(Clone, Copy, PartialEq)]
pub struct TableState {
    pub label: Label,
    pub on_zero: u16,
    pub on_one: Option<u16>,
}

/// A table that can be damaged, to see the proof fail.
#[derive(PartialEq)]
pub struct Automaton(pub Vec<TableState>);

impl Automaton {
    /// A copy of the table that the crate runs.
    pub fn of_the_crate() -> Self {
        let copy = |state: State| {
            let next = |digit| state.next(digit).map(|next| next.number() as u16);
            let on_zero = next(false).expect("a 0 may follow any digit");
            TableState { label: (state.side(), state.offset()), on_zero, on_one: next(true) }
        };
        Self(State::all().map(copy).collect())
    }

    pub fn prove(&self) -> Result<Proved, Fault> {
        self.shape()?;

        let w = self.prefix();
        let first_row = self.shift(&w, self.shift(&w, FIRST_WINDOW + CENTRE));
        self.base_case(&w, first_row)?;

        // Every later window lies in the image of an earlier one, and starts in its first state's.
        let first_windows = w.windows(WINDOW_LEN).take(self.shift(&w, FIRST_WINDOW));
        let mut pending: Vec<Vec<u16>> = first_windows.skip(FIRST_WINDOW).map(Vec::from).collect();
        let (mut seen, mut rows) = (BTreeSet::new(), 0);
        while let Some(window) = pending.pop() {
            if seen.insert(window.clone()) {
                rows += self.step(&window, CENTRE)?;
                let image = self.image(&window);
                pending
                    .extend(image.windows(WINDOW_LEN).take(self.shift(&window, 1)).map(Vec::from));
            }
        }
        Ok(Proved { first_row, windows: seen, rows })
    }

    /// The states lie in the tree as the numbers do, and the offsets are bounded.
    fn shape(&self) -> Result<(), Fault> {
        let branches = |state: u16| self.0.get(usize::from(state)).map(|s| s.on_one.is_some());
        let is_sound = |state: &TableState| {
            matches!(state.label, (Upper, -1..=1) | (Lower, -3..=4))
                && branches(state.on_zero) == Some(true)
                && state.on_one.is_none_or(|child| branches(child) == Some(false))
        };
        require(self.0[0].on_zero == 0 && self.0.iter().all(is_sound), Fault::Shape)
    }

    /// The invariant holds before row `m`.
    fn base_case(&self, w: &[u16], m: usize) -> Result<(), Fault> {
        let (mut columns, mut diagonals, mut latest_upper) = (BTreeSet::new(), BTreeSet::new(), -1);
        for (row, term) in (0..m).zip(GreedyQueens::new()) {
            let (shifted, q) = (self.shift(w, row) as i64, term as i64 - 1);
            let (label, row) = (self.label(w[row]), row as i64);
            let is_right = match label {
                (Upper, offset) => {
                    latest_upper += 1;
                    q == shifted + i64::from(offset) && q - row == latest_upper
                }
                (Lower, offset) => q == shifted - row + i64::from(offset) && q < row,
            };
            require(is_right, Fault::BaseCase)?;
            columns.insert(q);
            diagonals.insert(row - q);
        }
        let (lo, hi) = self.band(w, m);
        let m = m as i64;
        require((0..lo).all(|column| columns.contains(&column)), Fault::BaseCase)?;
        require((hi + 1..=m).all(|column| diagonals.contains(&(m - column))), Fault::BaseCase)
    }

    /// Checks the grandchildren of `v0[centre]` wherever `v0` stands, and returns their number.
    ///
    /// With v0 at a, v1 at b = S(a) and v2 at c = a + b, rows are measured from c, columns from b,
    /// diagonals from a and antidiagonals from b + c.
    pub fn step(&self, v0: &[u16], centre: usize) -> Result<usize, Fault> {
        let v1 = self.image(v0);
        let v2 = self.image(&v1);
        let grandchild = |index| self.shift(&v1, self.shift(v0, index));
        let rows = grandchild(centre)..grandchild(centre + 1);

        let mut columns: Vec<i64> = self.upper_queens(v0).map(|(_, q)| q).collect();
        let mut antidiagonals: Vec<i64> = self.upper_queens(&v1).map(|(i, q)| i + q).collect();
        let mut diagonals = Vec::new();
        let mut latest_upper = None;
        for index in 0..rows.end {
            let (m, label) = (index as i64, self.label(v2[index]));
            let base = self.shift(&v2, index) as i64 - m;
            if rows.contains(&index) {
                let (lo, hi) = self.band(&v2, index);
                let (len1, len2) = (v1.len() as i64, v2.len() as i64);
                let is_sheltered =
                    lo > 4 && m - hi > 3 && hi < len1 - 1 && m + hi < len1 + len2 - 1;
                require(is_sheltered, Fault::Reach)?;

                require(columns.contains(&(lo - 1)), Fault::ColumnLeftFree)?;
                require(diagonals.contains(&(m - (hi + 1))), Fault::DiagonalLeftFree)?;

                let least_free = (lo..=hi).find(|&k| {
                    !columns.contains(&k)
                        && !diagonals.contains(&(m - k))
                        && !antidiagonals.contains(&(m + k))
                });
                let is_greedy = match label {
                    (Lower, offset) => least_free == Some(base + i64::from(offset)),
                    (Upper, offset) => {
                        least_free.is_none() && latest_upper == Some(base + i64::from(offset) - 1)
                    }
                };
                require(is_greedy, Fault::NotGreedy)?;
            }
            match label {
                (Upper, offset) => latest_upper = Some(base + i64::from(offset)),
                (Lower, offset) => {
                    let k = base + i64::from(offset);
                    columns.push(k);
                    diagonals.push(m - k);
                    antidiagonals.push(m + k);
                }
            }
        }
        Ok(rows.len())
    }

    /// The start of w, the list of every row's state.
    pub fn prefix(&self) -> Vec<u16> {
        (0..14).fold(vec![0], |w, _| self.image(&w))
    }

    /// τ: each state replaced by its children.
    fn image(&self, states: &[u16]) -> Vec<u16> {
        states.iter().flat_map(|&state| self.children(state)).collect()
    }

    /// How many children the first `i` states have. In w itself, that is S(i).
    fn shift(&self, states: &[u16], i: usize) -> usize {
        states[..i].iter().map(|&state| self.children(state).count()).sum()
    }

    /// The least and the greatest column that a lower queen in row `i` can have.
    fn band(&self, states: &[u16], i: usize) -> (i64, i64) {
        let base = (self.shift(states, i) - i) as i64;
        (base - 3, base + 4)
    }

    /// Their rows and columns.
    fn upper_queens(&self, states: &[u16]) -> impl Iterator<Item = (i64, i64)> {
        (0..states.len()).filter_map(|i| match self.label(states[i]) {
            (Upper, offset) => Some((i as i64, self.shift(states, i) as i64 + i64::from(offset))),
            (Lower, _) => None,
        })
    }

    fn children(&self, state: u16) -> impl Iterator<Item = u16> {
        let TableState { on_zero, on_one, .. } = self.0[usize::from(state)];
        std::iter::once(on_zero).chain(on_one)
    }

    fn label(&self, state: u16) -> Label {
        self.0[usize::from(state)].label
    }
}

fn require(holds: bool, fault: Fault) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(fault) }
}
