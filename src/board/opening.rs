//! What makes an opening valid.

use alloc::collections::BTreeMap;

use crate::limits::{MAX_OPENING_COLUMN, MAX_OPENING_LEN};
use crate::{Error, Line};

/// Reports the earliest fault, in memory that does not depend on how far the queens are.
pub(crate) fn validate(opening: &[u64]) -> Result<(), Error> {
    if opening.len() > MAX_OPENING_LEN {
        return Err(Error::OpeningTooLong { len: opening.len() });
    }
    let mut rows_by_line = Line::ALL.map(|line| (line, BTreeMap::new()));
    for (row, &column) in (1..).zip(opening) {
        if !(1..=MAX_OPENING_COLUMN).contains(&column) {
            return Err(Error::OpeningColumn { row, column });
        }
        for (line, rows) in &mut rows_by_line {
            if let Some(earlier_row) = rows.insert(line.through(row, column), row) {
                return Err(Error::OpeningAttack { earlier_row, row, line: *line });
            }
        }
    }
    Ok(())
}
