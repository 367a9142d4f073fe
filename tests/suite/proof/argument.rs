//! The finite check that proves the automaton right for every row; docs/automaton.md has the
//! reasoning. Rows m and columns count from 0, and a diagonal is row − column.

use greedy_queens::Side::{self, Lower, Upper};
use greedy_queens::{GreedyQueens, automaton::State};
use std::collections::BTreeSet;

/// A window is this many consecutive states.
pub const WINDOW_LEN: usize = 13;
/// Windows start here or later.
pub const FIRST_WINDOW: usize = 100;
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
    /// The row at which the induction starts.
    pub first_row: usize,
    pub windows: BTreeSet<Vec<u16>>,
    /// How many rows were checked, in all the windows together.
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

/// The least and the greatest column that a lower label can name in some row.
#[derive(Clone, Copy)]
pub struct Band {
    pub lo: i64,
    pub hi: i64,
}

#[derive(Clone, Copy)]
pub enum Line {
    Column,
    Antidiagonal,
    Diagonal,
}

impl Line {
    /// The line of this kind through a square.
    pub fn through(self, row: i64, column: i64) -> i64 {
        match self {
            Self::Column => column,
            Self::Antidiagonal => row + column,
            Self::Diagonal => row - column,
        }
    }
}

/// What a window knows of the board, just before the queen of one of its rows is placed.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub row: i64,
    pub band: Band,
    pub known: &'a Lines,
    /// From these lines on, an upper queen from after the window may have taken one.
    pub end_column: i64,
    pub end_antidiagonal: i64,
}

impl Surroundings<'_> {
    /// Whether a line is taken, or `None` if a queen from outside the window could have taken it.
    /// The bounds are those of check 1.
    pub fn is_taken(&self, kind: Line, line: i64) -> Option<bool> {
        let (decided, known) = match kind {
            Line::Column => (5..self.end_column, &self.known.columns),
            Line::Antidiagonal => (5..self.end_antidiagonal, &self.known.antidiagonals),
            Line::Diagonal => (4..i64::MAX, &self.known.diagonals),
        };
        decided.contains(&line).then(|| known.contains(&line))
    }
}

/// The lines that some queens have taken.
#[derive(Default)]
pub struct Lines {
    columns: Vec<i64>,
    antidiagonals: Vec<i64>,
    diagonals: Vec<i64>,
}

impl Lines {
    fn take(&mut self, row: i64, column: i64) {
        self.columns.push(column);
        self.antidiagonals.push(row + column);
        self.diagonals.push(row - column);
    }

    fn is_free(&self, row: i64, column: i64) -> bool {
        !self.columns.contains(&column)
            && !self.antidiagonals.contains(&(row + column))
            && !self.diagonals.contains(&(row - column))
    }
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

        let w = self.first_states();
        let first_row = self.shift(&w, self.shift(&w, FIRST_WINDOW + CENTRE));
        self.base_case(&w, first_row)?;

        // Every later window lies in the image of an earlier one, and starts in its first state's.
        let first_windows = w.windows(WINDOW_LEN).take(self.shift(&w, FIRST_WINDOW));
        let mut pending: Vec<Vec<u16>> = first_windows.skip(FIRST_WINDOW).map(Vec::from).collect();
        let mut seen = BTreeSet::new();
        let mut rows = 0;
        while let Some(window) = pending.pop() {
            if seen.insert(window.clone()) {
                rows += self.step(&window, CENTRE)?;
                let image = self.image(&window);
                let starts = self.children(window[0]).count();
                pending.extend(image.windows(WINDOW_LEN).take(starts).map(Vec::from));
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
        let mut taken = Lines::default();
        let mut upper_count = 0;
        for (index, term) in (0..m).zip(GreedyQueens::new()) {
            let row = index as i64;
            let column = term as i64 - 1;
            // (A), and for an upper queen (D).
            require(column == self.column(w, index), Fault::BaseCase)?;
            if self.is_upper(w[index]) {
                require(column - row == upper_count, Fault::BaseCase)?;
                upper_count += 1;
            } else {
                require(column < row, Fault::BaseCase)?;
            }
            taken.take(row, column);
        }
        // (B) and (C).
        let Band { lo, hi } = self.band(w, m);
        require((0..lo).all(|column| taken.columns.contains(&column)), Fault::BaseCase)?;
        let mut diagonals = 0..m as i64 - hi;
        require(diagonals.all(|diagonal| taken.diagonals.contains(&diagonal)), Fault::BaseCase)
    }

    /// Checks the grandchildren of `v0[centre]` wherever `v0` stands, and returns their number.
    ///
    /// Let v0 start at row a0, its children v1 at a1, and theirs, v2, at a2. Rows are measured from
    /// a2, columns from a1, diagonals from a0 and antidiagonals from a1 + a2.
    pub fn step(&self, v0: &[u16], centre: usize) -> Result<usize, Fault> {
        self.step_and_visit(v0, centre, |_| {})
    }

    /// The same, and shows each row that passes to `visit`.
    pub fn step_and_visit(
        &self,
        v0: &[u16],
        centre: usize,
        mut visit: impl FnMut(&Surroundings<'_>),
    ) -> Result<usize, Fault> {
        let v1 = self.image(v0);
        let v2 = self.image(&v1);
        let end_column = v1.len() as i64 - 1;
        let end_antidiagonal = (v1.len() + v2.len()) as i64 - 1;
        let first_grandchild = |index| self.shift(&v1, self.shift(v0, index));
        let rows = first_grandchild(centre)..first_grandchild(centre + 1);

        let mut known = Lines::default();
        for index in (0..v0.len()).filter(|&index| self.is_upper(v0[index])) {
            known.columns.push(self.column(v0, index));
        }
        for index in (0..v1.len()).filter(|&index| self.is_upper(v1[index])) {
            known.antidiagonals.push(index as i64 + self.column(&v1, index));
        }

        // Column − row, for the latest upper queen of v2.
        let mut latest_upper = None;
        for index in 0..rows.end {
            let r = index as i64;
            let column = self.column(&v2, index);
            let is_upper = self.is_upper(v2[index]);
            if rows.contains(&index) {
                let band @ Band { lo, hi } = self.band(&v2, index);

                // Check 1.
                require(lo > 4 && r - hi > 3, Fault::Reach)?;
                require(hi < end_column && r + hi < end_antidiagonal, Fault::Reach)?;

                // Check 2.
                require(known.columns.contains(&(lo - 1)), Fault::ColumnLeftFree)?;
                require(known.diagonals.contains(&(r - hi - 1)), Fault::DiagonalLeftFree)?;

                // Check 3.
                let is_greedy = match (lo..=hi).find(|&k| known.is_free(r, k)) {
                    Some(least_free) => !is_upper && column == least_free,
                    None => is_upper && latest_upper == Some(column - r - 1),
                };
                require(is_greedy, Fault::NotGreedy)?;

                visit(&Surroundings { row: r, band, known: &known, end_column, end_antidiagonal });
            }
            if is_upper {
                latest_upper = Some(column - r);
            } else {
                known.take(r, column);
            }
        }
        Ok(rows.len())
    }

    /// The start of w, the list of every row's state.
    pub fn first_states(&self) -> Vec<u16> {
        (0..14).fold(vec![0], |w, _| self.image(&w))
    }

    /// From how many rows have each state, the same counts for the children of those rows.
    pub fn count_children(&self, parents: &[f64]) -> Vec<f64> {
        let mut counts = vec![0.0; parents.len()];
        for (state, count) in (0..).zip(parents) {
            for child in self.children(state) {
                counts[usize::from(child)] += count;
            }
        }
        counts
    }

    /// τ: each state replaced by its children.
    pub fn image(&self, states: &[u16]) -> Vec<u16> {
        states.iter().flat_map(|&state| self.children(state)).collect()
    }

    /// How many children the first `i` states have. In w itself, that is S(i).
    pub fn shift(&self, states: &[u16], i: usize) -> usize {
        states[..i].iter().map(|&state| self.children(state).count()).sum()
    }

    /// The band of the row at index `i`.
    fn band(&self, states: &[u16], i: usize) -> Band {
        let golden_line = (self.shift(states, i) - i) as i64;
        Band { lo: golden_line - 3, hi: golden_line + 4 }
    }

    /// The column that the label at index `i` names.
    fn column(&self, states: &[u16], i: usize) -> i64 {
        let (side, offset) = self.label(states[i]);
        let golden_line = match side {
            Upper => self.shift(states, i),
            Lower => self.shift(states, i) - i,
        };
        golden_line as i64 + i64::from(offset)
    }

    fn is_upper(&self, state: u16) -> bool {
        matches!(self.label(state), (Upper, _))
    }

    /// The states that its edges lead to: on 0, and then on 1 if it has that edge.
    pub fn children(&self, state: u16) -> impl Iterator<Item = u16> {
        let TableState { on_zero, on_one, .. } = self.0[usize::from(state)];
        std::iter::once(on_zero).chain(on_one)
    }

    pub fn label(&self, state: u16) -> Label {
        self.0[usize::from(state)].label
    }
}

fn require(holds: bool, fault: Fault) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(fault) }
}
