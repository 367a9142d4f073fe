//! The finite check behind the result on cycles; docs/results.md has the reasoning.
//!
//! An *orbit* is the rows m, q(m), q(q(m)), ... This follows one among the descendants of a window.
//! It never knows where the window stands, so what it finds holds wherever the window occurs.

use super::argument::Automaton;
use greedy_queens::Side::{Lower, Upper};

/// An orbit that is still undecided after this many steps fails the check.
const MAX_STEPS: usize = 1000;

/// A row of the window, or a descendant of one.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// The index in the window of the row that it descends from.
    pub ancestor: usize,
    /// The Fibonacci digits that follow the ancestor's own.
    pub digits: Vec<u8>,
}

impl Row {
    pub fn of_window(index: usize) -> Self {
        Self { ancestor: index, digits: Vec::new() }
    }

    pub fn child(mut self, digit: u8) -> Self {
        self.digits.push(digit);
        self
    }

    /// Its parent and its last digit, unless it is a row of the window itself.
    fn split_last(&self) -> Option<(Row, u8)> {
        let mut parent = self.clone();
        let digit = parent.digits.pop()?;
        Some((parent, digit))
    }

    /// The row that has only the first `len` of its digits.
    fn shortened(&self, len: usize) -> Row {
        Row { ancestor: self.ancestor, digits: self.digits[..len].to_vec() }
    }

    fn begins_with(&self, front: &Row) -> bool {
        self.ancestor == front.ancestor && self.digits.starts_with(&front.digits)
    }
}

#[derive(Debug, PartialEq)]
pub enum Outcome {
    /// The orbit comes back after this many steps.
    Returns(usize),
    /// It reaches a smaller row first, so the start is not the least row of its cycle.
    Drops,
    /// It goes on for ever.
    Repeats(Repetition),
}

/// A step forward or back, among some `Descendants`.
pub type Step<D> = fn(&D, &Row) -> Result<Option<Row>, Fault>;

/// The rows that were visited, each once, until the outcome was known. A repetition ends with the
/// last.
pub struct Walk {
    pub rows: Vec<Row>,
    pub outcome: Outcome,
}

/// Some steps that turn the digits `front back` into `front insert back`, and can do so again.
#[derive(Debug, PartialEq)]
pub struct Repetition {
    pub steps: usize,
    /// The state after `front`, which is also the state after `front insert`.
    pub state: u16,
    pub insert: Vec<u8>,
    pub back: Vec<u8>,
}

#[derive(Debug, PartialEq)]
pub enum Fault {
    /// The orbit reaches a row of which the window tells nothing.
    LeavesWindow,
    Undecided,
}

/// A window's rows, and all the rows under them.
pub struct Descendants<'a> {
    pub automaton: &'a Automaton,
    pub window: &'a [u16],
}

impl Descendants<'_> {
    /// Follows the orbit of the row at index `start` of the window.
    pub fn follow(&self, start: usize) -> Result<Outcome, Fault> {
        Ok(self.walk(start, Self::step)?.outcome)
    }

    /// Takes one kind of step from the row at index `start`: `Self::step`, or `Self::step_back`.
    pub fn walk(&self, start: usize, step: Step<Self>) -> Result<Walk, Fault> {
        let mut rows = vec![Row::of_window(start)];
        for steps in 1..=MAX_STEPS {
            let Some(row) = step(self, &rows[steps - 1])? else {
                return Ok(Walk { rows, outcome: Outcome::Drops });
            };
            if row == rows[0] {
                return Ok(Walk { rows, outcome: Outcome::Returns(steps) });
            }
            // Descendants come after the whole window, so only its own rows can be smaller.
            if row.digits.is_empty() && row.ancestor < start {
                return Ok(Walk { rows, outcome: Outcome::Drops });
            }
            rows.push(row);
            if let Some(found) = (0..steps).find_map(|earlier| self.repetition(&rows[earlier..])) {
                return Ok(Walk { rows, outcome: Outcome::Repeats(found) });
            }
        }
        Err(Fault::Undecided)
    }

    /// The row q(m) for the row m. It is `None` for a lower queen in the window itself, whose
    /// column is about m/φ and so comes before the whole window.
    pub fn step(&self, row: &Row) -> Result<Option<Row>, Fault> {
        let (side, offset) = self.automaton.label(self.state(row));
        let next = match side {
            // S(m) is the first child of m.
            Upper => self.moved(row.clone().child(0), offset),
            // S(m) − m is the parent of m, plus the last digit of m.
            Lower => match row.split_last() {
                Some((parent, digit)) => self.moved(parent, digit as i8 + offset),
                None => return Ok(None),
            },
        };
        next.map(Some)
    }

    /// The row whose queen is in column `row`. It is `None` if that is an upper queen whose column
    /// is in the window itself, since its row then comes before the whole window.
    ///
    /// Only one queen has that column, so it is enough to find a row that steps to it.
    pub fn step_back(&self, row: &Row) -> Result<Option<Row>, Fault> {
        // An upper queen's first child is at most one row from its column.
        let uppers = (-1..=1).filter_map(|distance| self.moved(row.clone(), distance).ok());
        let uppers = uppers.filter_map(|child| Some(child.split_last()?.0));
        // A lower queen's column is −3 to 5 rows on from its parent.
        let parents: Vec<_> = (-5..=3).map(|distance| self.moved(row.clone(), distance)).collect();
        let lowers = parents.iter().flatten().flat_map(|parent| {
            let digits = if self.has_two_children(parent) { 0..=1 } else { 0..=0 };
            digits.map(|digit| parent.clone().child(digit))
        });
        let leads_here =
            |earlier: &Row| self.step(earlier).is_ok_and(|next| next.as_ref() == Some(row));
        match uppers.chain(lowers).find(leads_here) {
            Some(earlier) => Ok(Some(earlier)),
            None if row.digits.is_empty() && parents.iter().all(Result::is_ok) => Ok(None),
            None => Err(Fault::LeavesWindow),
        }
    }

    /// The repetition that leads from the first of these consecutive rows of an orbit to the last,
    /// if there is one.
    pub fn repetition(&self, rows: &[Row]) -> Option<Repetition> {
        let first = rows.first()?;
        let last = rows.last()?;
        if last.digits.len() <= first.digits.len() {
            return None;
        }
        let insert_len = last.digits.len() - first.digits.len();
        for front_len in 0..=first.digits.len() {
            let front = first.shortened(front_len);
            if !rows.iter().all(|row| row.begins_with(&front)) {
                // Nor do they all begin with a longer front.
                return None;
            }
            let state = self.state(&front);
            let back = &first.digits[front_len..];
            let front_and_insert = last.shortened(front_len + insert_len);
            if last.digits.ends_with(back) && self.state(&front_and_insert) == state {
                let insert = front_and_insert.digits[front_len..].to_vec();
                return Some(Repetition {
                    steps: rows.len() - 1,
                    state,
                    insert,
                    back: back.into(),
                });
            }
        }
        None
    }

    /// The row that is `distance` rows later, or earlier if that is negative.
    fn moved(&self, mut row: Row, distance: i8) -> Result<Row, Fault> {
        for _ in 0..distance.abs() {
            let neighbour = if distance > 0 { self.after(&row) } else { self.before(&row) };
            row = neighbour.ok_or(Fault::LeavesWindow)?;
        }
        Ok(row)
    }

    /// The next row: its parent's other child, or else the first child of the row after its parent.
    fn after(&self, row: &Row) -> Option<Row> {
        match row.split_last() {
            Some((parent, 0)) if self.has_two_children(&parent) => Some(parent.child(1)),
            Some((parent, _)) => Some(self.after(&parent)?.child(0)),
            None if row.ancestor + 1 < self.window.len() => Some(Row::of_window(row.ancestor + 1)),
            None => None,
        }
    }

    /// The row before: its parent's other child, or else the last child of the row before its
    /// parent.
    fn before(&self, row: &Row) -> Option<Row> {
        match row.split_last() {
            Some((parent, 1)) => Some(parent.child(0)),
            Some((parent, _)) => {
                let before_parent = self.before(&parent)?;
                let last_digit = if self.has_two_children(&before_parent) { 1 } else { 0 };
                Some(before_parent.child(last_digit))
            }
            None => row.ancestor.checked_sub(1).map(Row::of_window),
        }
    }

    fn has_two_children(&self, row: &Row) -> bool {
        self.automaton.children(self.state(row)).count() == 2
    }

    fn state(&self, row: &Row) -> u16 {
        let mut state = self.window[row.ancestor];
        for &digit in &row.digits {
            state = self.automaton.children(state).nth(digit.into()).expect("no 1 follows a 1");
        }
        state
    }
}
