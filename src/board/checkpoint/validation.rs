//! Whether a board could have saved a checkpoint that has passed its CRCs.

use super::header::Header;
use super::snapshot::{Snapshot, least_column_limbs};
use crate::Error;
use crate::board::{bitsets::Bitsets, line_kind::LineKind, line_set::LineSet, opening, view::View};
use crate::limits::MAX_OPENING_LEN;

/// No number in the header reaches this, which keeps all arithmetic on them in range.
const NUMBER_LIMIT: u64 = 1 << 56;

/// What must hold before the body is read.
pub(super) fn check_header(header: &Header) -> Result<(), Error> {
    require(header.numbers().all(|number| number < NUMBER_LIMIT), "a number is out of range")?;
    require(header.opening_len <= MAX_OPENING_LEN as u64, "its opening is too long")
}

/// Checks all that the scans rely on, and that these are the bytes the board would save.
/// Only a replay could show that the queens are the greedy ones.
pub(super) fn check_board(header: &Header, opening: &[u64], board: &Bitsets) -> Result<(), Error> {
    require(opening::validate(opening).is_ok(), "its opening is not valid")?;
    let [columns, ..] = header.extents;
    require(columns.limbs >= least_column_limbs(board.rows), "it is too small for its rows")?;

    let is_filled_to_floor =
        |set: &LineSet| u64::from(set.limb(set.floor() / 64).trailing_ones()) >= set.floor() % 64;
    let canonical = *header == Header::of(opening, &Snapshot::new(View::of(board)))
        && LineKind::ALL.iter().all(|&kind| is_filled_to_floor(&board[kind]));
    require(canonical, "a bitset is not in canonical form")?;

    // Each queen takes one column and one diagonal. There is no column 0 and no lower diagonal 0,
    // but both lie under their floors, so each count is one more than the rows.
    let taken = |set: &LineSet| set.floor() + set.count_from_floor();
    let one_line_each = board.columns.floor() > 0
        && board.lower.floor() > 0
        && taken(&board.columns) == board.rows + 1
        && taken(&board.upper) + taken(&board.lower) == board.rows + 1
        && board.antidiagonals.count_from_floor() <= board.rows;
    require(one_line_each, "its taken lines do not add up to its rows")?;

    let opening_is_placed = (1..=board.rows).zip(opening).all(|(row, &column)| {
        LineKind::ALL
            .into_iter()
            .all(|kind| kind.through(row, column).is_none_or(|line| board[kind].contains(line)))
    });
    require(opening_is_placed, "its opening is not on the board")
}

fn require(holds: bool, reason: &'static str) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Error::CheckpointImpossible { reason }) }
}
