//! The yardstick for every speed figure: the linear method of Knuth (TAOCP 7.2.2.1, exercise 38)
//! in plain form, with one bit a flag and arrays allocated up front.

#[derive(Clone)]
struct Flags(Vec<u64>);

impl Flags {
    fn new(len: usize) -> Self {
        Self(vec![0; len / 64 + 1])
    }

    #[inline]
    fn get(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    #[inline]
    fn set(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    /// The least index from `start` on whose flag is clear.
    #[inline]
    fn first_clear(&self, mut start: usize) -> usize {
        while self.get(start) {
            start += 1;
        }
        start
    }
}

/// The standard board, as a newcomer would write it. It answers the same questions as
/// `GreedyQueens`.
#[derive(Clone)]
pub struct PlainBoard {
    pub rows: usize,
    columns: Flags,
    antidiagonals: Flags,
    lower_diagonals: Flags,
    /// The least free line of each kind. The upper diagonals are taken in order, and need no flags.
    least_column: usize,
    least_lower: usize,
    least_upper: usize,
}

impl PlainBoard {
    /// An empty board with room for `rows` rows.
    #[inline]
    pub fn new(rows: u64) -> Self {
        let rows = rows as usize;
        Self {
            rows: 0,
            columns: Flags::new(2 * rows + 2),
            antidiagonals: Flags::new(3 * rows + 2),
            lower_diagonals: Flags::new(rows + 2),
            least_column: 1,
            least_lower: 1,
            least_upper: 0,
        }
    }

    /// Places the next queen, and returns its column.
    #[inline(always)]
    pub fn place(&mut self) -> u64 {
        self.rows += 1;
        let row = self.rows;
        let lower_square = (self.least_column..row + 1 - self.least_lower).find(|&column| {
            !self.antidiagonals.get(column + row)
                && !self.lower_diagonals.get(row - column)
                && !self.columns.get(column)
        });
        let column = lower_square.unwrap_or_else(|| {
            let diagonal = self.least_upper;
            self.least_upper += 1;
            row + diagonal
        });
        self.columns.set(column);
        self.antidiagonals.set(column + row);
        // Only a lower queen, or the very first, can take the least free column.
        if lower_square.is_some() || row == 1 {
            self.lower_diagonals.set(row - column);
            self.least_lower = self.lower_diagonals.first_clear(self.least_lower);
            self.least_column = self.columns.first_clear(self.least_column);
        }
        column as u64
    }

    #[inline]
    pub fn has_column(&self, column: u64) -> bool {
        self.columns.get(column as usize)
    }

    #[inline]
    pub fn has_diagonal(&self, column_less_row: i64) -> bool {
        let line = column_less_row.unsigned_abs() as usize;
        if column_less_row < 0 { self.lower_diagonals.get(line) } else { line < self.least_upper }
    }

    /// It knows them all, but keeps to what `GreedyQueens` tells.
    #[inline]
    pub fn has_antidiagonal(&self, column_plus_row: u64) -> Option<bool> {
        let line = column_plus_row as usize;
        (line > self.least_column + self.rows).then(|| self.antidiagonals.get(line))
    }

    #[inline]
    pub fn is_free(&self, column: u64) -> bool {
        let row = self.rows + 1;
        !self.has_column(column)
            && !self.antidiagonals.get(column as usize + row)
            && !self.has_diagonal(column as i64 - row as i64)
    }

    #[inline]
    pub fn least_free_column(&self) -> u64 {
        self.least_column as u64
    }
}

/// The sum of the first `rows` terms.
pub fn sum(rows: u64) -> u64 {
    let mut board = PlainBoard::new(rows);
    let mut sum = 0;
    while board.rows < rows as usize {
        sum += board.place();
    }
    sum
}

/// The same by the O(n²) scan, on a `Vec<bool>` for each kind of line.
///
/// The row's three slices have one length, so no index needs a check, and a square takes a single
/// branch. That makes it about four times as fast as the most obvious loop.
pub fn quadratic_sum(rows: u64) -> u64 {
    let rows = rows as usize;
    let mut columns = vec![false; 3 * rows];
    let mut antidiagonals = vec![false; 4 * rows];
    let mut diagonals = vec![false; 4 * rows];
    let mut sum = 0;
    for row in 1..=rows {
        let end = 3 * row;
        let on_diagonal = &diagonals[rows - row..][..end];
        let on_column = &columns[..end];
        let on_antidiagonal = &antidiagonals[row..][..end];
        let is_free = |&k: &usize| !(on_diagonal[k] | on_column[k] | on_antidiagonal[k]);
        let column = (1..end).find(is_free).unwrap();
        columns[column] = true;
        antidiagonals[column + row] = true;
        diagonals[column + rows - row] = true;
        sum += column as u64;
    }
    sum
}

/// The first `rows` terms after an opening, by the linear method. There the upper diagonals need
/// flags too. It is not timed: it gives other jobs, and some tests, their answers.
pub fn terms_after(opening: &[u64], rows: usize) -> impl Iterator<Item = u64> {
    let len = 4 * rows + opening.iter().max().map_or(0, |&column| column as usize);
    let mut columns = Flags::new(len);
    let mut antidiagonals = Flags::new(len);
    let mut lower = Flags::new(len);
    let mut upper = Flags::new(len);
    let mut least_column = 1;
    let mut least_lower = 1;
    let mut least_upper = 0;
    (1..=rows).map(move |row| {
        let is_free = |&column: &usize| {
            let diagonals = if column < row { &lower } else { &upper };
            !columns.get(column)
                && !antidiagonals.get(column + row)
                && !diagonals.get(column.abs_diff(row))
        };
        let mut squares = (least_column..row + 1 - least_lower).chain(row + least_upper..);
        let column = match opening.get(row - 1) {
            Some(&given) => given as usize,
            None => squares.find(is_free).unwrap(),
        };
        columns.set(column);
        antidiagonals.set(column + row);
        let diagonals = if column < row { &mut lower } else { &mut upper };
        diagonals.set(column.abs_diff(row));
        least_column = columns.first_clear(least_column);
        least_lower = lower.first_clear(least_lower);
        least_upper = upper.first_clear(least_upper);
        column as u64
    })
}
