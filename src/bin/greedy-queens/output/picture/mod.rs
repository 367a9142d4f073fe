//! Pictures of some consecutive rows, cut into panels where their queens are far apart.

pub mod svg;
pub mod text;

use greedy_queens::{Queen, Side};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Medium {
    Text,
    Svg,
}

/// A rectangle of the board.
struct Panel<'a> {
    /// A queen for each of its rows, whether in its columns or not.
    rows: &'a [Queen],
    columns: RangeInclusive<u64>,
    /// The side that it is for, if there are others.
    side: Option<Side>,
}

impl<'a> Panel<'a> {
    /// One that shows the wanted queens of `rows`. It starts at column 1 if they end by `near`.
    fn around(rows: &'a [Queen], is_wanted: impl Fn(&Queen) -> bool, near: u64) -> Option<Self> {
        let wanted: Vec<Queen> = rows.iter().copied().filter(&is_wanted).collect();
        let columns = wanted.iter().map(|queen| queen.column());
        let (least, greatest) = (columns.clone().min()?, columns.max()?);
        let first = if greatest <= near { 1 } else { least };
        let side = wanted[0].side();
        let is_one_sided =
            wanted.len() < rows.len() && wanted.iter().all(|queen| queen.side() == side);
        // A far queen of an opening is shown without the rows that it has nothing to do with.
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

    /// All but the whole corner of the board do, since their numbers alone may not say what they show.
    fn needs_heading(&self) -> bool {
        self.side.is_some() || *self.columns.start() > 1
    }

    /// Its rows and its columns, in full.
    fn extent(&self) -> [String; 2] {
        let span = |noun, first: u64, last| match first == last {
            true => format!("{noun} {first}"),
            false => format!("{noun}s {first} to {last}"),
        };
        let rows = span("row", self.rows[0].row(), self.rows[self.rows.len() - 1].row());
        [rows, span("column", *self.columns.start(), *self.columns.end())]
    }
}

/// Panels narrower than this are widened, so that there is room to number a column.
const LEAST_COLUMNS: u64 = 6;

/// Panels of at most `max_width` columns that between them show every queen.
fn panels(queens: &[Queen], max_width: u64) -> Vec<Panel<'_>> {
    let mut columns: Vec<u64> = queens.iter().map(|queen| queen.column()).collect();
    columns.sort_unstable();
    let mut panels = Vec::new();
    for cluster in columns.chunk_by(|left, right| right - left < max_width) {
        let is_member = |queen: &Queen| cluster.binary_search(&queen.column()).is_ok();
        let whole = Panel::around(queens, is_member, max_width).expect("a cluster has a queen");
        if whole.width() <= max_width {
            panels.push(whole);
            continue;
        }
        // Each side's queens run down the page, and are cut where they would run off it.
        for side in [Side::Lower, Side::Upper] {
            let (mut rest, is_wanted) =
                (queens, |queen: &Queen| is_member(queen) && queen.side() == side);
            while rest.iter().any(is_wanted) {
                let longer = (1..=rest.len())
                    .filter_map(|len| Some((len, Panel::around(&rest[..len], is_wanted, 0)?)));
                let (len, panel) = longer
                    .take_while(|(_, panel)| panel.width() <= max_width)
                    .last()
                    .expect("one queen fits");
                panels.push(panel);
                rest = &rest[len..];
            }
        }
    }
    panels
}

/// A number, or its last digits if it is long. The panel's heading has them in full.
fn label(number: u64) -> String {
    if number < 1_000_000 { number.to_string() } else { format!("..{:04}", number % 10_000) }
}
