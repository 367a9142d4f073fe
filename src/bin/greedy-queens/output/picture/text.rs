//! The board in characters.

use clap::builder::styling::{AnsiColor, Style};
use greedy_queens::{Queen, Side};
use std::env;
use std::io::{IsTerminal, stdout};

use super::{Panel, label, panels};

const DEFAULT_WIDTH: usize = 80;
const LEAST_WIDTH: usize = 32;
const MAX_WIDTH: usize = 2000;

struct Page {
    width: usize,
    has_colour: bool,
    /// The width of the row numbers on the left.
    margin: usize,
    /// Characters to a square.
    square: usize,
}

pub fn draw(queens: &[Queen]) -> String {
    let asked = env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    // Some systems set it to 0 where there is no terminal.
    let asked = asked.filter(|&width| width > 0);
    let terminal = terminal_size::terminal_size_of(stdout()).map(|(width, _)| width.0.into());
    let is_plain = anstream::AutoStream::choice(&stdout()) == anstream::ColorChoice::Never;
    let widest = |number: fn(Queen) -> u64| {
        queens.iter().map(|&queen| label(number(queen)).len()).max().unwrap_or(0)
    };
    let mut page = Page {
        width: asked.or(terminal).unwrap_or(DEFAULT_WIDTH).clamp(LEAST_WIDTH, MAX_WIDTH),
        has_colour: stdout().is_terminal() && !is_plain,
        margin: widest(Queen::row),
        square: 2,
    };
    // The characters that are left for squares. A line also has a space after its row's number,
    // and two before its queen's column on the right.
    let room = (page.width - page.margin - widest(Queen::column) - 3) as u64;
    let mut shown = panels(queens, room / 2);
    // With one character to a square, twice as many columns fit. That is harder to read, so it is
    // used only if it turns several panels into one that needs no heading.
    if shown.len() > 1 {
        let squeezed = panels(queens, room);
        if squeezed.len() == 1 && !squeezed[0].needs_heading() {
            shown = squeezed;
            page.square = 1;
        }
    }

    let mut lines = Vec::new();
    for panel in &shown {
        page.draw(panel, &mut lines);
        lines.push(String::new());
    }
    let key = [(Side::Upper, ">="), (Side::Lower, "<")]
        .map(|(side, sign)| format!("{} {side} queen (column {sign} row)", page.mark(side)));
    lines.push(key.join(if page.width < 64 { "\n" } else { "   " }));
    lines.join("\n") + "\n"
}

impl Page {
    fn draw(&self, panel: &Panel<'_>, lines: &mut Vec<String>) {
        if panel.needs_heading() {
            let side = panel.side.map_or(String::new(), |side| format!("{side} queens: "));
            lines.extend(self.wrap(&format!("{side}{},", panel.rows_in_full())));
            lines.extend(self.wrap(&panel.columns_in_full()));
        }
        lines.push(self.ruler(panel));
        for queen in panel.rows {
            let mut line = format!("{:>1$} ", label(queen.row()), self.margin);
            for column in panel.columns.clone() {
                line += &" ".repeat(self.square - 1);
                let empty = if column == queen.row() { "\\" } else { "." };
                line += &if column == queen.column() {
                    self.mark(queen.side())
                } else {
                    self.paint(Style::new().dimmed(), empty)
                };
            }
            if panel.columns.contains(&queen.column()) {
                line += &format!("  {}", label(queen.column()));
            }
            lines.push(line);
        }
    }

    /// Column numbers, each ending over its column.
    fn ruler(&self, panel: &Panel<'_>) -> String {
        let mut ruler = String::new();
        let step = 10 / self.square as u64;
        for (index, column) in (1..).zip(panel.columns.clone()) {
            let text = label(column);
            let end = self.margin + 1 + index * self.square;
            let is_wanted = column % step == 0 || column == 1;
            // A space must part it from the number before.
            let earliest_start = if ruler.is_empty() { 0 } else { ruler.len() + 1 };
            if is_wanted && earliest_start + text.len() <= end {
                ruler += &format!("{text:>0$}", end - ruler.len());
            }
        }
        ruler
    }

    fn wrap(&self, text: &str) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ') {
            match lines.last_mut() {
                Some(line) if line.len() + word.len() < self.width => *line += &format!(" {word}"),
                _ => lines.push(word.into()),
            }
        }
        lines
    }

    fn mark(&self, side: Side) -> String {
        match side {
            Side::Upper => self.paint(AnsiColor::Blue.on_default().bold(), "U"),
            Side::Lower => self.paint(AnsiColor::Yellow.on_default().bold(), "L"),
        }
    }

    fn paint(&self, style: Style, text: &str) -> String {
        if self.has_colour { format!("{style}{text}{style:#}") } else { text.into() }
    }
}
