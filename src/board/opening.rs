//! What makes an opening valid.

use alloc::collections::BTreeMap;

use crate::limits::{MAX_OPENING_COLUMN, MAX_OPENING_LEN};
use crate::{Error, Line};

/// Checks the limits, and that no two queens attack. The error is that of the earliest row at
/// fault.
pub(crate) fn validate(opening: &[u64]) -> Result<(), Error> {
    if opening.len() > MAX_OPENING_LEN {
        return Err(Error::OpeningTooLong { len: opening.len() });
    }
    // A map, since bitsets would take memory in proportion to the furthest queen's column.
    let mut row_on_line = BTreeMap::new();
    for (row, &column) in (1..).zip(opening) {
        if !(1..=MAX_OPENING_COLUMN).contains(&column) {
            return Err(Error::OpeningColumn { row, column });
        }
        for line in Line::ALL {
            let number = line.through(row, column);
            if let Some(earlier_row) = row_on_line.insert((line, number), row) {
                return Err(Error::OpeningAttack { earlier_row, row, line });
            }
        }
    }
    Ok(())
}
