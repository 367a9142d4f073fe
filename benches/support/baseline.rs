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

/// The same after an opening.
/// It is not timed: it gives other jobs their answers.
pub fn sum_after(opening: &[u64], rows: usize) -> u64 {
    let len = 4 * rows + opening.iter().max().map_or(0, |&column| column as usize);
    let [mut columns, mut antidiagonals, mut lower, mut upper] = [(); 4].map(|()| Flags::new(len));
    let (mut least_column, mut least_lower, mut least_upper, mut sum) = (1, 1, 0, 0);
    for row in 1..=rows {
        let mut squares = (least_column..row + 1 - least_lower).chain(row + least_upper..);
        let is_free = |&column: &usize| {
            let diagonals = if column < row { &lower } else { &upper };
            !columns.get(column)
                && !antidiagonals.get(column + row)
                && !diagonals.get(column.abs_diff(row))
        };
        let column =
            opening.get(row - 1).map_or_else(|| squares.find(is_free).unwrap(), |&k| k as usize);
        columns.set(column);
        antidiagonals.set(column + row);
        if column < row { &mut lower } else { &mut upper }.set(column.abs_diff(row));
        for (flags, least) in
            [(&columns, &mut least_column), (&lower, &mut least_lower), (&upper, &mut least_upper)]
        {
            while flags.get(*least) {
                *least += 1;
            }
        }
        sum += column as u64;
    }
    sum
}
