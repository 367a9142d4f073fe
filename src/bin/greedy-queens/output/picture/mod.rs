//! Pictures of some consecutive rows, cut into panels where their queens are far apart.

pub mod svg;
pub mod text;

use greedy_queens::{Queen, Side};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Medium {
    Text,
    Svg,
}

/// A rectangle of the board.
struct Panel<'a> {
    /// A queen for each of its rows, whether in its columns or not.
    rows: &'a [Queen],
    columns: RangeInclusive<u64>,
    /// Set if it shows only some of its rows' queens, and those are all on one side.
    side: Option<Side>,
}

impl<'a> Panel<'a> {
    /// A panel that shows the wanted queens of `rows`, if there are any. It starts at the least of
    /// their columns, or at column 1 if none of them is past column `near`.
    fn around(rows: &'a [Queen], is_wanted: impl Fn(&Queen) -> bool, near: u64) -> Option<Self> {
        let wanted: Vec<Queen> = rows.iter().copied().filter(&is_wanted).collect();
        let columns = wanted.iter().map(|queen| queen.column());
        let least = columns.clone().min()?;
        let greatest = columns.max()?;
        let first = if greatest <= near { 1 } else { least };
        let side = wanted[0].side();
        let is_one_sided =
            wanted.len() < rows.len() && wanted.iter().all(|queen| queen.side() == side);
        // A few queens among many rows, such as an opening's far ones, get only the rows from the
        // first of them to the last.
        let is_sparse = 8 * wanted.len() <= rows.len();
        let own_rows = rows.iter().position(&is_wanted)?..=rows.iter().rposition(&is_wanted)?;
        Some(Self {
            rows: if is_sparse { &rows[own_rows] } else { rows },
            columns: first..=greatest.max(first + LEAST_COLUMNS - 1),
            side: is_one_sided.then_some(side),
        })
    }

    fn width(&self) -> u64 {
        self.columns.end() - self.columns.start() + 1
    }

    /// A panel that starts at column 1, and is not for one side alone, looks like the board itself.
    /// Any other needs a heading to say which part of the board it is.
    fn needs_heading(&self) -> bool {
        self.side.is_some() || *self.columns.start() > 1
    }

    /// Such as "rows 5 to 20".
    fn rows_in_full(&self) -> String {
        span_in_full("row", self.rows[0].row(), self.rows[self.rows.len() - 1].row())
    }

    fn columns_in_full(&self) -> String {
        span_in_full("column", *self.columns.start(), *self.columns.end())
    }
}

fn span_in_full(noun: &str, first: u64, last: u64) -> String {
    if first == last { format!("{noun} {first}") } else { format!("{noun}s {first} to {last}") }
}

/// Panels narrower than this are widened, so that there is room to number a column.
const LEAST_COLUMNS: u64 = 6;

/// Panels of at most `max_width` columns that between them show every queen.
fn panels(queens: &[Queen], max_width: u64) -> Vec<Panel<'_>> {
    let mut columns: Vec<u64> = queens.iter().map(|queen| queen.column()).collect();
    columns.sort_unstable();
    let mut panels = Vec::new();
    // Queens with a gap of a panel's width between their columns never share a panel.
    for cluster in columns.chunk_by(|left, right| right - left < max_width) {
        let is_member = |queen: &Queen| cluster.binary_search(&queen.column()).is_ok();
        let whole = Panel::around(queens, is_member, max_width).expect("a cluster has a queen");
        if whole.width() <= max_width {
            panels.push(whole);
            continue;
        }
        for side in [Side::Lower, Side::Upper] {
            let is_wanted = |queen: &Queen| is_member(queen) && queen.side() == side;
            panels.extend(cut_by_rows(queens, is_wanted, max_width));
        }
    }
    panels
}

/// Panels for queens that drift to the right as the rows go down. Each takes as many rows as fit.
fn cut_by_rows(
    mut rows: &[Queen],
    is_wanted: impl Fn(&Queen) -> bool,
    max_width: u64,
) -> Vec<Panel<'_>> {
    let mut panels = Vec::new();
    while rows.iter().any(&is_wanted) {
        let ever_longer = (1..=rows.len())
            .filter_map(|len| Some((len, Panel::around(&rows[..len], &is_wanted, 0)?)));
        let (len, panel) = ever_longer
            .take_while(|(_, panel)| panel.width() <= max_width)
            .last()
            .expect("one queen fits");
        panels.push(panel);
        rows = &rows[len..];
    }
    panels
}

/// A number, or its last digits if it is long. The panel's heading has them in full.
fn label(number: u64) -> String {
    if number < 1_000_000 { number.to_string() } else { format!("..{:04}", number % 10_000) }
}
