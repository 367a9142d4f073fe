//! Step 1: the first rows, which are played on the board, and whether it has settled after them.

use bitvec::bitvec;

use super::history::{History, Row};
use super::margins::Margins;
use super::search::Unsettled;
use crate::automaton::label::{Label, MAX_SETTLED_OFFSET};
use crate::automaton::position::{Position, parent};
use crate::queen::{Queen, Side};

/// The prefix to try first.
pub(super) fn first_len(opening: &[u64]) -> u64 {
    let greatest = opening.iter().copied().max().unwrap_or(0);
    (3 * (greatest + opening.len() as u64)).max(300)
}

/// The history whose wild prefix has these one-based columns, if stretches can be played after it.
pub(super) fn settle(columns: &[u64], margins: &Margins) -> Result<History, Unsettled> {
    let end = Position::of(columns.len() as u64);
    // The first m that any stretch will look at, and the lines that lie before every wide band.
    let first_seen = parent(parent(end.m)) - margins.round_grandparents;
    let passed_columns = end.base - MAX_SETTLED_OFFSET as u64;
    let passed_diagonals = end.m - end.base - MAX_SETTLED_OFFSET as u64;

    let mut history = History::default();
    history.irregular.reserve(columns.len());
    let (mut position, mut fault) = (Position::ZERO, None);
    let mut taken_columns = bitvec![0; passed_columns as usize];
    let mut taken_diagonals = bitvec![0; passed_diagonals as usize];
    let (mut upper_count, mut latest_upper, mut greatest_upper) = (0, 0, 0);
    for (m, &column) in (0..).zip(columns) {
        let queen = Queen { row: m + 1, column };
        let side = queen.side();
        let offset = i32::try_from(column as i64 - 1 - position.line(side) as i64);
        let label = Label { side, offset: offset.expect("the budget bounds the columns") };
        let is_settled = match m < first_seen {
            true => column <= passed_columns,
            false => label.offset.abs() <= MAX_SETTLED_OFFSET,
        };
        if !is_settled {
            fault = Some(m);
        }

        if column <= passed_columns {
            taken_columns.set(column as usize - 1, true);
        }
        if let Some(diagonal) = queen.row.checked_sub(column).filter(|&d| d < passed_diagonals) {
            taken_diagonals.set(diagonal as usize, true);
        }
        if side == Side::Upper {
            (upper_count, latest_upper) = (upper_count + 1, queen.height());
            greatest_upper = greatest_upper.max(latest_upper);
        }

        let next = Position::of(m + 1);
        history
            .irregular
            .push((m, Row { label, branches: next.base > position.base, state: None }));
        position = next;
    }

    let uppers_are_in_order = latest_upper == greatest_upper && upper_count == greatest_upper + 1;
    match fault {
        Some(m) => Err(Unsettled { m }),
        None if taken_columns.all() && taken_diagonals.all() && uppers_are_in_order => Ok(history),
        None => Err(Unsettled { m: first_seen }),
    }
}
