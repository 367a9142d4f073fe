//! The yardstick for every speed figure: the linear method of Knuth (TAOCP 7.2.2.1, exercise 38)
//! in plain form, with one bit a flag and arrays allocated up front.

struct Flags(Vec<u64>);

impl Flags {
    fn new(len: usize) -> Self {
        Self(vec![0; len / 64 + 1])
    }

    fn get(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    fn set(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }
}

/// The sum of the first `rows` terms.
pub fn sum(rows: u64) -> u64 {
    let rows = rows as usize;
    let mut columns = Flags::new(2 * rows + 2);
    let mut antidiagonals = Flags::new(3 * rows + 2);
    let mut lower_diagonals = Flags::new(rows + 2);
    let (mut least_column, mut least_lower, mut uppers) = (1, 1, 0);
    let mut sum = 0;
    for row in 1..=rows {
        let lower = (least_column..row + 1 - least_lower).find(|&column| {
            !antidiagonals.get(column + row)
                && !lower_diagonals.get(row - column)
                && !columns.get(column)
        });
        let column = lower.unwrap_or(row + uppers);
        columns.set(column);
        antidiagonals.set(column + row);
        if lower.is_some() || row == 1 {
            lower_diagonals.set(row - column);
            while lower_diagonals.get(least_lower) {
                least_lower += 1;
            }
            while columns.get(least_column) {
                least_column += 1;
            }
        }
        uppers += usize::from(lower.is_none());
        sum += column as u64;
    }
    sum
}
