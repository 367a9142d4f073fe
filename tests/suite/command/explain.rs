//! `show` and `why`: what they draw and say is read back and checked.

use super::{command, output, refused, run, text};
use crate::common::size;
use greedy_queens::{Continuation, GreedyQueens, Line};
use std::collections::BTreeSet;

const OPENINGS: [(&str, &[u64]); 4] = [
    ("", &[]),
    ("--opening 1,5,8,6,3,7,2,4", &[1, 5, 8, 6, 3, 7, 2, 4]),
    ("--opening 300,30", &[300, 30]),
    ("--opening 155", &[155]),
];

fn numbers(line: &str) -> Vec<u64> {
    line.split(|c: char| !c.is_ascii_digit()).filter_map(|number| number.parse().ok()).collect()
}

/// The rows and columns of the queens in a text picture, by their places in it.
fn read_picture(picture: &str) -> BTreeSet<(u64, u64)> {
    let mut queens = BTreeSet::new();
    for panel in picture.split("\n\n").filter(|panel| !panel.starts_with("U upper")) {
        let after = |noun| panel.split_once(noun).map(|(_, rest)| numbers(rest)[0]);
        let is_row = |line: &&str| line.contains(['\\', 'U', 'L']) || line.ends_with('.');
        let first_column = after("column").unwrap_or(1);
        let rows: Vec<&str> = panel.lines().filter(is_row).collect();
        for (row, line) in (after("row").unwrap_or_else(|| numbers(rows[0])[0])..).zip(rows) {
            let squares = line.trim_start().split_once(' ').unwrap().1.replace(' ', "");
            if let Some(index) = squares.find(['U', 'L']) {
                let column = first_column + index as u64;
                assert_eq!(squares[index..].starts_with('U'), column >= row);
                assert_eq!(numbers(&squares)[0] % 10_000, column % 10_000);
                queens.insert((row, column));
            }
        }
    }
    queens
}

fn attribute(element: &str, name: &str) -> u64 {
    element.split_once(&format!(" {name}=")).map_or(0, |(_, rest)| numbers(rest)[0])
}

/// The same for an SVG, whose squares are 30 pixels wide.
fn read_svg(svg: &str) -> BTreeSet<(u64, u64)> {
    let mut queens = BTreeSet::new();
    for panel in svg.split("<g transform").skip(1) {
        let after = |text| panel.split_once(text).map(|(_, rest)| numbers(rest)[0]);
        // With no heading, the first row is known by its number in the margin.
        let first_row = after(">row").or(after("\"end\">"));
        let first_column = after(">column ").or(after(">columns ")).unwrap_or(1);
        for queen in panel.split("</svg>").next().unwrap().split("<use xlink:href=").skip(1) {
            let row = first_row.unwrap() + attribute(queen, "y") / 30;
            let column = first_column + attribute(queen, "x") / 30;
            assert_eq!(queen.starts_with("\"#upper"), column >= row);
            queens.insert((row, column));
        }
    }
    queens
}

#[test]
fn the_width_of_a_picture_is_bounded() {
    let picture = |width| {
        let mut show = command("show 40 --opening 3000");
        text(&show.env("COLUMNS", width).output().unwrap().stdout)
    };
    assert_eq!(picture("0"), picture("80"));
    assert_eq!(picture("18446744073709551615"), picture("2000"));
}

#[test]
fn why_draws_every_attack() {
    for (arguments, row, columns) in [("6", 6, 1..=9), ("6 2", 6, 2..=2), ("40 70", 40, 70..=70)] {
        let svg = output(&format!("why {arguments} --format svg"));
        let ends = |line| ["y1", "x1", "y2", "x2"].map(|name| attribute(line, name).div_ceil(30));
        let attacks = columns.flat_map(|column| {
            let attackers = greedy_queens::attackers(row, column).unwrap();
            attackers.map(move |(_, queen)| [queen.row(), queen.column(), row, column])
        });
        assert!(svg.split("<line").skip(1).map(ends).eq(attacks), "{svg}");
        assert!(read_svg(&svg).into_iter().eq((1..=row).zip(GreedyQueens::new())));
    }
    refused("why 6 301 --format svg", "at most 300 columns");
}

#[test]
fn show_draws_every_queen_in_its_place_within_the_width() {
    for (argument, opening) in OPENINGS {
        let sequence = Continuation::new(opening).unwrap();
        for (rows, from, width) in [
            (16, 1, 80),
            (1, 1, 80),
            (40, 1, 80),
            (200, 1, 120),
            (9, 5, 80),
            (30, 40, 40),
            (16, 10u64.pow(18), 80),
            (60, 10u64.pow(19) - 59, 32),
        ] {
            let expected: BTreeSet<_> =
                (from..from + rows).map(|row| (row, sequence.term(row).unwrap())).collect();
            let arguments = format!("show {rows} --from {from} {argument}");
            let mut show = command(&arguments);
            show.env("COLUMNS", width.to_string());
            let picture = text(&run(show, "").success().get_output().stdout);
            assert!(
                picture.lines().all(|line| line.len() <= width && !line.contains('\x1b')),
                "{picture}"
            );
            assert_eq!(read_picture(&picture), expected, "{picture}");

            let svg = output(&format!("{arguments} --format svg"));
            assert_eq!(read_svg(&svg), expected, "{svg}");
        }
    }
    assert_eq!(output("show --from 1e18").matches("queens: rows").count(), 2);
    refused("show 201", "from 1 to 200");
    refused("show --from 1e19", "past the last row");
}

#[test]
fn the_pictures_in_the_docs_are_the_commands() {
    assert!(output("why 6 --format svg") == include_str!("../../../docs/why.svg"));
    assert!(output("show --format svg") == include_str!("../../../docs/board.svg"));
}

/// Squares of a row that are all attacked along the same kind of line.
struct Span {
    line: Line,
    first: u64,
    last: u64,
}

/// Checks that `why` accounts for every smaller column, and returns the spans that it names.
fn read_why(argument: &str, sequence: &Continuation, row: u64) -> Vec<Span> {
    let said = output(&format!("why {row} {argument}"));
    let mut next = 1;
    let mut spans = Vec::new();
    for line in said.lines().skip(1) {
        let numbers = numbers(line);
        assert_eq!(numbers[0], next, "{said}");
        if line.contains("every") {
            let line = if line.contains("diagonal") { Line::Diagonal } else { Line::Column };
            let last = numbers[1];
            spans.push(Span { line, first: next, last });
            next = last;
        } else if !line.ends_with("free") {
            assert!(numbers.len() > 1);
            for (attack, queen) in line.split("g(").skip(1).zip(numbers[1..].chunks(2)) {
                let (its_row, its_column) = (queen[0], queen[1]);
                let step = match attack.split("the ").nth(1).unwrap().split(',').next().unwrap() {
                    "column" => 0,
                    "diagonal" => 1,
                    _ => -1,
                };
                assert!(its_row < row && sequence.term(its_row) == Ok(its_column));
                assert_eq!(i128::from(its_column) + step * i128::from(row - its_row), next.into());
            }
        }
        next += 1;
    }
    assert_eq!(Ok(next - 1), sequence.term(row));
    spans
}

#[test]
fn why_is_true_of_every_square() {
    for (argument, opening) in OPENINGS {
        let sequence = Continuation::new(opening).unwrap();
        // The last rows are past those for which it reads all earlier queens.
        let terms: Vec<u64> =
            GreedyQueens::from_opening(opening).unwrap().take(10_000_003).collect();
        let rows = [9, 25, 26, 60, 61, 400, 1455, 100_000, 10_000_001, 10_000_002, 10_000_003];
        for &row in &rows[..size(9, 11)] {
            for Span { line, first, last } in read_why(argument, &sequence, row) {
                let crossing = |(earlier, &column): (u64, &u64)| {
                    if line == Line::Column { column } else { column + row - earlier }
                };
                let attacked = (1..row)
                    .zip(&terms)
                    .map(crossing)
                    .filter(|column| (first..=last).contains(column));
                assert_eq!(attacked.count() as u64, last - first + 1, "{argument} {row}");
            }
        }
        for row in (10u64.pow(18)..).take(6).chain([10u64.pow(19)]) {
            for Span { line, first, last } in read_why(argument, &sequence, row) {
                for column in (first..first + 50).chain(last - 50..=last) {
                    assert!(
                        sequence.attackers(row, column).unwrap().any(|(other, _)| other == line)
                    );
                }
            }
        }
    }
    assert!(output("why 10^18+1").lines().count() < 16);
}

#[test]
fn why_explains_one_square() {
    assert!(output("why 6 9").contains("least free square"));
    assert!(output("why 6 10").contains("so is the smaller column 9"));
    assert!(
        output("why 6 2")
            .ends_with("  g(3) = 5 along the antidiagonal\n  g(4) = 2 along the column\n")
    );
    assert!(output("why 2 --opening 2,5").contains("the opening says so"));
    assert!(
        output("why 2 4 --opening 2,5").contains("the opening puts the row's queen in column 5")
    );
    refused("why 0", "rows start at 1");
    refused("why 5 0", "columns start at 1");
}
