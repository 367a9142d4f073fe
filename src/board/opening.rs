//! What makes an opening valid.

use crate::limits::{MAX_OPENING_COLUMN, MAX_OPENING_LEN};
use crate::{Error, Line, numbering::Numbering};

/// Reports the earliest fault, in memory that does not depend on how far the queens are.
pub(crate) fn validate(opening: &[u64]) -> Result<(), Error> {
    if opening.len() > MAX_OPENING_LEN {
        return Err(Error::OpeningTooLong { len: opening.len() });
    }
    const { assert!(MAX_OPENING_COLUMN + (MAX_OPENING_LEN as u64) < i32::MAX as u64) };
    let mut lines = Numbering::default();
    for (row, &column) in (1..).zip(opening) {
        if !(1..=MAX_OPENING_COLUMN).contains(&column) {
            return Err(Error::OpeningColumn { row, column });
        }
        for line in Line::ALL {
            let key = [line as u32, line.through(row, column) as u32, 0, 0];
            if let (number, false) = lines.number_parts(key) {
                // Each earlier row brought one new line of each kind.
                let earlier_row = (number / Line::ALL.len() + 1) as u64;
                return Err(Error::OpeningAttack { earlier_row, row, line });
            }
        }
    }
    Ok(())
}
