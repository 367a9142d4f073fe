//! Draws the queens on their two golden lines, and their deviations from those lines, as an SVG.
//!
//! `cargo run --example plot -- [FILE]`

use greedy_queens::{Side, Terms};
use plotters::{coord::Shift, prelude::*};
use std::{error::Error, ops::Range};

const PHI: f64 = 1.618_033_988_749_895;

/// The queens of one side, and how they are drawn.
struct Series {
    side: Side,
    name: &'static str,
    /// That of their golden line.
    slope: f64,
    colour: RGBColor,
}

const SERIES: [Series; 2] = [
    Series {
        side: Side::Upper,
        name: "upper queens, near n·φ",
        slope: PHI,
        colour: RGBColor(0, 114, 178),
    },
    Series {
        side: Side::Lower,
        name: "lower queens, near n/φ",
        slope: 1.0 / PHI,
        colour: RGBColor(213, 94, 0),
    },
];

/// Plots `height(column, golden line)` for each of the first `rows` queens, and for the lines.
fn panel(
    area: &DrawingArea<SVGBackend<'_>, Shift>,
    title: &str,
    rows: u32,
    heights: Range<f64>,
    height: fn(f64, f64) -> f64,
) -> Result<(), Box<dyn Error>> {
    let mut chart = ChartBuilder::on(area)
        .caption(title, ("sans-serif", 19))
        .margin(16)
        .x_label_area_size(40)
        .y_label_area_size(36)
        .build_cartesian_2d(0..rows, heights)?;
    let font = ("sans-serif", 15);
    let mut mesh = chart.configure_mesh();
    mesh.disable_mesh().x_desc("row n").x_labels(7).label_style(font);
    mesh.y_label_formatter(&|y| format!("{y:.0}")).draw()?;

    for Series { side, name, slope, colour } in SERIES {
        let line = |row| f64::from(row) * slope;
        let ends = [0, rows].map(|row| (row, height(line(row), line(row))));
        chart.draw_series(LineSeries::new(ends, BLACK.mix(0.3)))?;
        let queens = (1..=rows).zip(Terms::new().queens());
        let dots = queens.filter(|(_, queen)| queen.side() == side).map(|(row, queen)| {
            let point = (row, height(queen.column() as f64, line(row)));
            Circle::new(point, 2, colour.filled())
        });
        chart
            .draw_series(dots)?
            .label(name)
            .legend(move |(x, y)| Circle::new((x + 10, y), 4, colour.filled()));
    }
    let mut legend = chart.configure_series_labels();
    legend.position(SeriesLabelPosition::UpperLeft).label_font(font).draw()?;
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).unwrap_or("queens.svg".into());
    let page = SVGBackend::new(&path, (900, 380)).into_drawing_area();
    page.fill(&WHITE)?;
    let (left, right) = page.split_horizontally(400);
    panel(&left, "The column g(n)", 100, 0.0..170.0, |column, _| column)?;
    panel(&right, "g(n) less its golden line", 600, -3.0..6.0, |column, line| column - line)?;
    page.present()?;
    println!("wrote {path}");
    Ok(())
}
