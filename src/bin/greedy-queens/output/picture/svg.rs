//! The board as an SVG image. The queens are paths, so it needs no chess font.

use greedy_queens::{Queen, Side};

use super::{Panel, label, panels};

const PHI: f64 = 1.618_033_988_749_895;
/// Lengths are in pixels.
const SQUARE: u64 = 30;
const PADDING: u64 = 16;
/// About the width of a character of a label.
const DIGIT: u64 = 11;
/// What the key needs, and so does a heading with 20-digit numbers.
const LEAST_WIDTH: u64 = 620;

/// Upper queens are solid and lower ones hollow, so that they differ in grey too.
const DEFINITIONS: &str = r##"<defs>
<pattern id="squares" width="60" height="60" patternUnits="userSpaceOnUse"><path d="M0 0h60v60h-60z" fill="#faf6ee"/><path d="M30 0h30v30h-60v30h30z" fill="#e8dfcc"/></pattern>
<g id="crown" stroke-width="1.5" stroke-linejoin="round"><path d="M8 22L4.5 10l6.5 6.5L15 7l4 9.5L25.5 10L22 22zM8 22h14v3.5H8z"/><circle cx="4.5" cy="8.5" r="1.7"/><circle cx="15" cy="5.2" r="1.7"/><circle cx="25.5" cy="8.5" r="1.7"/></g>
<g id="upper" fill="#0072b2" stroke="#00507d"><use xlink:href="#crown"/></g>
<g id="lower" fill="#fff" stroke="#d55e00"><use xlink:href="#crown"/></g>
</defs>
"##;

pub fn draw(queens: &[Queen]) -> String {
    // Room for one golden line across all the rows, with some to spare.
    let max_width = 2 * queens.len() as u64 + 16;
    let panels = panels(queens, max_width);
    let panels: Vec<_> =
        panels.iter().map(|panel| draw_panel(panel, &golden_lines(panel))).collect();
    let (first, last) = (queens[0].row(), queens[queens.len() - 1].row());
    let title = format!("The greedy queens of rows {first} to {last}");
    page(&title, &panels, ["near column n·φ", "near column n/φ"])
}

/// The corner of the board, with a line from each attacker to its column of the last row.
pub fn draw_attacks(queens: &[Queen], attacks: &[(Queen, u64)], last_column: u64) -> String {
    let width = attacks.iter().fold(last_column, |width, (queen, _)| width.max(queen.column()));
    let (row, middle) = (queens.len() as u64, |number: u64| SQUARE * number - SQUARE / 2);
    let mut marks = format!(
        "<rect y=\"{}\" width=\"100%\" height=\"{SQUARE}\" fill=\"#f0e442\" fill-opacity=\"0.4\"/>\n",
        SQUARE * (row - 1)
    );
    for &(queen, column) in attacks {
        let [x1, y1, x2, y2] = [queen.column(), queen.row(), column, row].map(middle);
        marks += &format!(
            "<line x1=\"{x1}\" y1=\"{y1}\" x2=\"{x2}\" y2=\"{y2}\" stroke=\"#555\" stroke-width=\"1.5\"/>\
             <circle cx=\"{x2}\" cy=\"{y2}\" r=\"5\"/>\n"
        );
    }
    let panel = draw_panel(&Panel { rows: queens, columns: 1..=width, side: None }, &marks);
    page(&format!("The attacks on row {row}"), &[panel], ["column ≥ row", "column &lt; row"])
}

/// A panel's SVG, its width and its height.
type Drawing = (String, [u64; 2]);

/// The whole image. `key` says what the upper and the lower queens are.
fn page(title: &str, panels: &[Drawing], key: [&str; 2]) -> String {
    // Two panels stand side by side, and more than that under each other.
    let (mut body, [mut x, mut y], [mut width, mut height]) =
        (String::new(), [PADDING; 2], [LEAST_WIDTH, 0]);
    for (picture, [right, bottom]) in panels {
        body += &format!("<g transform=\"translate({x} {y})\">\n{picture}</g>\n");
        (width, height) = (width.max(x + right + PADDING), height.max(y + bottom + PADDING));
        if panels.len() == 2 { x += right + 2 * PADDING } else { y = height + PADDING }
    }
    for (x, side, text) in [(PADDING, Side::Upper, key[0]), (PADDING + 290, Side::Lower, key[1])] {
        body += &format!("<use xlink:href=\"#{side}\" x=\"{x}\" y=\"{height}\"/>");
        body += &format!("<text x=\"{}\" y=\"{}\">{side}, {text}</text>\n", x + 36, height + 22);
    }
    height += SQUARE + PADDING;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"sans-serif\" font-size=\"17\" fill=\"#333\">\n\
         <title>{title}</title>\n{DEFINITIONS}<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{body}</svg>\n"
    )
}

/// The panel with its heading and its numbers. `marks` go between the squares and the queens.
fn draw_panel(panel: &Panel<'_>, marks: &str) -> Drawing {
    let (mut picture, mut top, mut least_width) = (String::new(), 0, 0);
    if panel.needs_heading() {
        let heading = panel.side.map(|side| format!("{side} queens"));
        for (index, line) in heading.into_iter().chain(panel.extent()).enumerate() {
            let weight = if index == 0 && panel.side.is_some() { "bold" } else { "normal" };
            (top, least_width) = (top + 23, least_width.max(DIGIT * line.len() as u64));
            picture += &format!("<text y=\"{}\" font-weight=\"{weight}\">{line}</text>\n", top - 5);
        }
    }
    let widest = |numbers: &mut dyn Iterator<Item = u64>| {
        numbers.map(|number| DIGIT * label(number).len() as u64).max().unwrap_or(0)
    };
    let (left, top) = (widest(&mut panel.rows.iter().map(|queen| queen.row())) + 8, top + 26);
    let (width, height) = (SQUARE * panel.width(), SQUARE * panel.rows.len() as u64);

    let step = (widest(&mut panel.columns.clone()) / SQUARE + 1) as usize;
    let mut add_number = |number, x, y, anchor| {
        let text = label(number);
        picture += &format!("<text x=\"{x}\" y=\"{y}\" text-anchor=\"{anchor}\">{text}</text>\n");
    };
    for (index, column) in (0..).zip(panel.columns.clone()).step_by(step) {
        add_number(column, left + SQUARE * index + SQUARE / 2, top - 7, "middle");
    }
    for (index, queen) in (0..).zip(panel.rows) {
        add_number(queen.row(), left - 7, top + SQUARE * index + 21, "end");
    }

    // An inner image clips the marks to the squares.
    let size = format!("width=\"{width}\" height=\"{height}\"");
    picture += &format!(
        "<svg x=\"{left}\" y=\"{top}\" {size}>\n<rect {size} fill=\"url(#squares)\" stroke=\"#b8ab90\" stroke-width=\"2\"/>\n"
    );
    picture += marks;
    for (index, queen) in shown(panel) {
        let x = SQUARE * (queen.column() - panel.columns.start());
        let (y, side) = (SQUARE * index, queen.side());
        picture += &format!("<use xlink:href=\"#{side}\" x=\"{x}\" y=\"{y}\"/>\n");
    }
    (picture + "</svg>\n", [least_width.max(left + width), top + height])
}

/// The queens in the panel's columns, each with its index among the rows.
fn shown<'a>(panel: &'a Panel<'_>) -> impl Iterator<Item = (u64, &'a Queen)> {
    (0..).zip(panel.rows).filter(|(_, queen)| panel.columns.contains(&queen.column()))
}

fn golden_lines(panel: &Panel<'_>) -> String {
    let (mut picture, height) = (String::new(), SQUARE * panel.rows.len() as u64);
    for (side, slope, colour) in
        [(Side::Upper, PHI, "#0072b2"), (Side::Lower, 1.0 / PHI, "#d55e00")]
    {
        if let Some((index, queen)) = shown(panel).find(|(_, queen)| queen.side() == side) {
            // Where the line is at the queen's row, and so at the top and the bottom.
            let squares = (queen.column() - panel.columns.start()) as f64 + 0.5 - queen.deviation();
            let x = |y: u64| {
                SQUARE as f64 * (squares - slope * (index as f64 + 0.5)) + slope * y as f64
            };
            picture += &format!(
                "<path d=\"M{:.1} 0L{:.1} {height}\" stroke=\"{colour}\" stroke-opacity=\"0.5\" stroke-width=\"1.5\" stroke-dasharray=\"6 5\"/>\n",
                x(0),
                x(height)
            );
        }
    }
    picture
}
