//! The board as an SVG image. The queens are paths, so it needs no chess font.

use greedy_queens::{Queen, Side};

use super::{Panel, label, panels};

const PHI: f64 = 1.618_033_988_749_895;
/// Lengths are in pixels.
const SQUARE: u64 = 30;
const PADDING: u64 = 16;
/// About the width of a character of a label.
const DIGIT: u64 = 11;
/// Wide enough for the key, and for a heading with 20-digit numbers.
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
    let first = queens[0].row();
    let last = queens[queens.len() - 1].row();
    let title = format!("The greedy queens of rows {first} to {last}");
    page(&title, &panels, Key { upper: "near column n·φ", lower: "near column n/φ" })
}

/// The board from row 1 and column 1. Each attack is a queen and a column, and is drawn as a line
/// from that queen to that column's square in the last row.
pub fn draw_attacks(queens: &[Queen], attacks: &[(Queen, u64)], last_column: u64) -> String {
    let width = attacks.iter().fold(last_column, |width, (queen, _)| width.max(queen.column()));
    let row = queens.len() as u64;
    let middle = |number: u64| SQUARE * number - SQUARE / 2;
    let mut marks = format!(
        "<rect y=\"{}\" width=\"100%\" height=\"{SQUARE}\" fill=\"#f0e442\" fill-opacity=\"0.4\"/>\n",
        SQUARE * (row - 1)
    );
    for &(queen, column) in attacks {
        let (x1, y1) = (middle(queen.column()), middle(queen.row()));
        let (x2, y2) = (middle(column), middle(row));
        marks += &format!(
            "<line x1=\"{x1}\" y1=\"{y1}\" x2=\"{x2}\" y2=\"{y2}\" \
             stroke=\"#555\" stroke-width=\"1.5\"/>\
             <circle cx=\"{x2}\" cy=\"{y2}\" r=\"5\"/>\n"
        );
    }
    let panel = draw_panel(&Panel { rows: queens, columns: 1..=width, side: None }, &marks);
    let key = Key { upper: "column ≥ row", lower: "column &lt; row" };
    page(&format!("The attacks on row {row}"), &[panel], key)
}

/// A part of the image.
struct Drawing {
    picture: String,
    width: u64,
    height: u64,
}

/// What the foot of the image says about each kind of queen.
struct Key {
    upper: &'static str,
    lower: &'static str,
}

/// The whole image.
fn page(title: &str, panels: &[Drawing], key: Key) -> String {
    let mut body = String::new();
    let mut width = LEAST_WIDTH;
    let mut height = 0;
    // The top left corner of the next panel.
    let (mut x, mut y) = (PADDING, PADDING);
    for panel in panels {
        body += &format!("<g transform=\"translate({x} {y})\">\n{}</g>\n", panel.picture);
        width = width.max(x + panel.width + PADDING);
        height = height.max(y + panel.height + PADDING);
        // Two panels stand side by side, and more than that under each other.
        if panels.len() == 2 {
            x += panel.width + 2 * PADDING;
        } else {
            y = height + PADDING;
        }
    }
    for (x, side, text) in
        [(PADDING, Side::Upper, key.upper), (PADDING + 290, Side::Lower, key.lower)]
    {
        body += &format!("<use xlink:href=\"#{side}\" x=\"{x}\" y=\"{height}\"/>");
        body += &format!("<text x=\"{}\" y=\"{}\">{side}, {text}</text>\n", x + 36, height + 22);
    }
    height += SQUARE + PADDING;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"sans-serif\" font-size=\"17\" \
         fill=\"#333\">\n\
         <title>{title}</title>\n{DEFINITIONS}<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{body}</svg>\n"
    )
}

/// The panel with its heading and its numbers. `marks` go between the squares and the queens.
fn draw_panel(panel: &Panel<'_>, marks: &str) -> Drawing {
    let heading = draw_heading(panel);
    let mut picture = heading.picture;
    let widest = |numbers: &mut dyn Iterator<Item = u64>| {
        numbers.map(|number| DIGIT * label(number).len() as u64).max().unwrap_or(0)
    };
    // Where the squares start, past the numbers of the rows and of the columns.
    let left = widest(&mut panel.rows.iter().map(|queen| queen.row())) + 8;
    let top = heading.height + 26;
    let width = SQUARE * panel.width();
    let height = SQUARE * panel.rows.len() as u64;

    // Numbers that are wider than a square are put over only some of the columns.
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
        let y = SQUARE * index;
        let side = queen.side();
        picture += &format!("<use xlink:href=\"#{side}\" x=\"{x}\" y=\"{y}\"/>\n");
    }
    picture += "</svg>\n";
    Drawing { picture, width: heading.width.max(left + width), height: top + height }
}

/// Empty if the panel needs none.
fn draw_heading(panel: &Panel<'_>) -> Drawing {
    let mut heading = Drawing { picture: String::new(), width: 0, height: 0 };
    let mut add_line = |line: String, weight: &str| {
        heading.height += 23;
        heading.width = heading.width.max(DIGIT * line.len() as u64);
        let y = heading.height - 5;
        heading.picture += &format!("<text y=\"{y}\" font-weight=\"{weight}\">{line}</text>\n");
    };
    if panel.needs_heading() {
        if let Some(side) = panel.side {
            add_line(format!("{side} queens"), "bold");
        }
        add_line(panel.rows_in_full(), "normal");
        add_line(panel.columns_in_full(), "normal");
    }
    heading
}

/// The queens in the panel's columns, each with its index among the rows.
fn shown<'a>(panel: &'a Panel<'_>) -> impl Iterator<Item = (u64, &'a Queen)> {
    (0..).zip(panel.rows).filter(|(_, queen)| panel.columns.contains(&queen.column()))
}

fn golden_lines(panel: &Panel<'_>) -> String {
    let mut picture = String::new();
    let height = SQUARE * panel.rows.len() as u64;
    for (side, slope, colour) in
        [(Side::Upper, PHI, "#0072b2"), (Side::Lower, 1.0 / PHI, "#d55e00")]
    {
        if let Some((index, queen)) = shown(panel).find(|(_, queen)| queen.side() == side) {
            // In squares: the line is as far from the queen's middle as its deviation says, and
            // the slope gives its place at the panel's top.
            let at_queen =
                (queen.column() - panel.columns.start()) as f64 + 0.5 - queen.deviation();
            let at_top = at_queen - slope * (index as f64 + 0.5);
            let x = |y: u64| SQUARE as f64 * at_top + slope * y as f64;
            picture += &format!(
                "<path d=\"M{:.1} 0L{:.1} {height}\" stroke=\"{colour}\" stroke-opacity=\"0.5\" stroke-width=\"1.5\" stroke-dasharray=\"6 5\"/>\n",
                x(0),
                x(height)
            );
        }
    }
    picture
}
