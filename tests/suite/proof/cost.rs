//! What Knuth's linear method costs, in every row; docs/results.md has the reasoning.
//!
//! An *access* is one flag that is read or set. The way of counting is that of Knuth's program
//! `infty-queens`. It is written twice here: on the known lines of a window, and on a whole board.

use super::argument::{Automaton, CENTRE, FIRST_WINDOW, Line, Surroundings, WINDOW_LEN};
use super::shares::{CHILDREN, window_shares};
use super::{PROVED, place_of};
use crate::common::KNUTH_FIRST_ROW;
use crate::pages::{EXERCISE, RESULTS, assert_says};
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// The order in which a square's flags are read.
type Order = [Line; 3];
const KNUTHS_ORDER: Order = [Line::Antidiagonal, Line::Diagonal, Line::Column];

/// The method has read a flag that the window does not decide.
#[derive(Debug, PartialEq)]
struct Undecided;

/// What one row of a window costs.
fn cost_of(around: &Surroundings<'_>, order: Order) -> Result<u64, Undecided> {
    let is_taken = |kind: Line, line: i64| around.is_taken(kind, line).ok_or(Undecided);
    let next_free = |kind: Line, mut line: i64| {
        while is_taken(kind, line)? {
            line += 1;
        }
        Ok(line)
    };
    let row = around.row;
    // The method has these two at hand. By (B) and (C), all the lines before the band's are taken.
    let least_column = next_free(Line::Column, around.band.lo)?;
    let least_diagonal = next_free(Line::Diagonal, row - around.band.hi)?;

    let mut reads = 0;
    'squares: for column in least_column..=row - least_diagonal {
        for kind in order {
            reads += 1;
            if is_taken(kind, kind.through(row, column))? {
                continue 'squares;
            }
        }
        // If the queen takes a least free line, the lines after it are read up to the next free
        // one.
        for (kind, least) in [(Line::Column, least_column), (Line::Diagonal, least_diagonal)] {
            if kind.through(row, column) == least {
                reads += (next_free(kind, least + 1)? - least) as u64;
            }
        }
        break;
    }
    // A queen on either side sets three flags.
    Ok(reads + 3)
}

/// For each of the proof's windows, in their order: the costs of the rows that it vouches for.
fn window_costs(order: Order) -> Result<Vec<Vec<u64>>, Undecided> {
    let automaton = Automaton::of_the_crate();
    let costs = |window: &Vec<u16>| {
        let mut costs = Vec::new();
        automaton
            .step_and_visit(window, CENTRE, |around| costs.push(cost_of(around, order)))
            .unwrap();
        costs.into_iter().collect()
    };
    PROVED.windows.iter().map(costs).collect()
}

static WINDOW_COSTS: LazyLock<Vec<Vec<u64>>> =
    LazyLock::new(|| window_costs(KNUTHS_ORDER).unwrap());

/// The cost of each of the first 10⁶ rows, from running the method itself.
static DIRECT_COSTS: LazyLock<Vec<u64>> = LazyLock::new(|| {
    const ROWS: usize = 1_000_000;
    let mut columns = vec![false; 2 * ROWS];
    let mut antidiagonals = vec![false; 3 * ROWS];
    let mut diagonals = vec![false; ROWS];
    // The main diagonal counts as a lower one here, so the first queen is found as lower ones are.
    let mut least_column = 1;
    let mut least_diagonal = 0;
    let mut upper_diagonal = 0;

    let mut play = |row: usize| {
        let mut reads = 0;
        let mut read = |flags: &[bool], line: usize| {
            reads += 1;
            flags[line]
        };
        let lower = (least_column..=row - least_diagonal).find(|&column| {
            !read(&antidiagonals, row + column)
                && !read(&diagonals, row - column)
                && !read(&columns, column)
        });
        let column = lower.unwrap_or_else(|| {
            upper_diagonal += 1;
            row + upper_diagonal
        });
        columns[column] = true;
        antidiagonals[row + column] = true;
        if lower.is_some() {
            diagonals[row - column] = true;
        }
        if lower == Some(least_column) {
            least_column = (least_column + 1..).find(|&line| !read(&columns, line)).unwrap();
        }
        if lower == Some(row - least_diagonal) {
            least_diagonal = (least_diagonal + 1..).find(|&line| !read(&diagonals, line)).unwrap();
        }
        reads + 3
    };
    (1..=ROWS).map(&mut play).collect()
});

/// The place among the proof's windows of each that starts at row 100 or later, for some 10⁶ rows.
static WINDOWS_IN_ORDER: LazyLock<Vec<usize>> = LazyLock::new(|| {
    let automaton = Automaton::of_the_crate();
    let states = (0..14).fold(automaton.first_states(), |states, _| automaton.image(&states));
    states[FIRST_WINDOW..].windows(WINDOW_LEN).map(place_of).collect()
});

/// Whether each row that is counted directly has the cost that its window gives.
fn agrees_row_by_row(window_costs: &[Vec<u64>]) -> bool {
    let direct = &DIRECT_COSTS[PROVED.first_row..];
    let by_windows = WINDOWS_IN_ORDER.iter().flat_map(|&window| &window_costs[window]);
    by_windows.take(direct.len()).eq(direct)
}

/// The theorem. The windows cover every row after the first 283.
#[test]
fn no_row_takes_more_than_19_accesses() {
    let first_rows = &DIRECT_COSTS[..PROVED.first_row];
    let mut costs: Vec<u64> = WINDOW_COSTS.iter().flatten().chain(first_rows).copied().collect();
    costs.sort_unstable();
    costs.dedup();
    assert!(costs.into_iter().eq((3..=19).filter(|cost| ![5, 14].contains(cost))));
}

#[test]
fn the_windows_agree_with_a_direct_count() {
    assert!(agrees_row_by_row(&WINDOW_COSTS));
    // Pinned values.
    assert_eq!(DIRECT_COSTS[..1000].iter().sum::<u64>(), 5728);
    assert_eq!(DIRECT_COSTS.iter().sum::<u64>(), 5_725_773);
}

#[test]
fn a_damaged_count_does_not_agree() {
    let wrong_order = window_costs([Line::Antidiagonal, Line::Column, Line::Diagonal]).unwrap();
    assert!(!agrees_row_by_row(&wrong_order));

    let mut one_row_off = WINDOW_COSTS.clone();
    one_row_off[WINDOWS_IN_ORDER[5000]][0] += 1;
    assert!(!agrees_row_by_row(&one_row_off));
}

/// If the windows decided fewer lines, the count would fail, and not guess.
#[test]
fn a_flag_that_the_window_does_not_decide_is_not_read() {
    let automaton = Automaton::of_the_crate();
    let mut undecided = [0, 0];
    for window in &PROVED.windows {
        let count = |around: &Surroundings<'_>| {
            let with_fewer_lines = [
                Surroundings { end_column: around.band.hi, ..*around },
                Surroundings { end_antidiagonal: around.row + around.band.hi, ..*around },
            ];
            for (undecided, around) in undecided.iter_mut().zip(&with_fewer_lines) {
                *undecided += usize::from(cost_of(around, KNUTHS_ORDER) == Err(Undecided));
            }
        };
        automaton.step_and_visit(window, CENTRE, count).unwrap();
    }
    assert!(undecided.iter().all(|&count| count > 0), "{undecided:?}");
}

/// How many rows some windows vouch for, and what those cost together.
#[derive(Clone, Copy, Default)]
struct Total {
    rows: u64,
    accesses: u64,
}

/// What the first `rows` rows cost together, from the windows.
fn total_cost(rows: u64) -> u64 {
    // Item k has, for each window, the total of the windows k levels under it.
    let own = |costs: &Vec<u64>| Total { rows: costs.len() as u64, accesses: costs.iter().sum() };
    let mut levels: Vec<Vec<Total>> = vec![WINDOW_COSTS.iter().map(own).collect()];
    for level in 0..40 {
        let of_children = |children: &Vec<usize>| Total {
            rows: children.iter().map(|&child| levels[level][child].rows).sum(),
            accesses: children.iter().map(|&child| levels[level][child].accesses).sum(),
        };
        levels.push(CHILDREN.iter().map(of_children).collect());
    }

    // The windows at rows 100 to S(100) − 1, then their children, and so on, are all of them in
    // order.
    let automaton = Automaton::of_the_crate();
    let first_windows = &WINDOWS_IN_ORDER
        [..automaton.shift(&automaton.first_states(), FIRST_WINDOW) - FIRST_WINDOW];
    let on_level = |level: usize| first_windows.iter().map(move |&window| (window, level));
    let mut pending: Vec<(usize, usize)> = (0..levels.len()).flat_map(on_level).rev().collect();

    let mut rows_left = rows - PROVED.first_row as u64;
    let mut accesses: u64 = DIRECT_COSTS[..PROVED.first_row].iter().sum();
    loop {
        let (window, level) = pending.pop().expect("there are enough levels");
        let total = levels[level][window];
        if total.rows < rows_left {
            rows_left -= total.rows;
            accesses += total.accesses;
        } else if level > 0 {
            pending.extend(CHILDREN[window].iter().rev().map(|&child| (child, level - 1)));
        } else {
            return accesses + WINDOW_COSTS[window][..rows_left as usize].iter().sum::<u64>();
        }
    }
}

/// Knuth's run ends at this row. Its total is a pinned value.
#[test]
fn the_windows_give_the_total_of_knuths_run() {
    assert_eq!(total_cost(1_000_000), DIRECT_COSTS.iter().sum::<u64>());
    assert_eq!(total_cost(KNUTH_FIRST_ROW + 7), 5_725_793_906);
}

#[test]
fn the_page_has_each_cost_with_its_first_row_and_its_share() {
    let mut weights: BTreeMap<u64, f64> = BTreeMap::new();
    for (costs, window_share) in WINDOW_COSTS.iter().zip(window_shares()) {
        for &cost in costs {
            *weights.entry(cost).or_default() += window_share;
        }
    }
    let rows_a_window: f64 = weights.values().sum();
    let mut mean = 0.0;
    for (cost, weight) in weights {
        let share = weight / rows_a_window;
        mean += cost as f64 * share;
        let first_row = DIRECT_COSTS.iter().position(|&direct| direct == cost).unwrap() + 1;
        assert_says(RESULTS, &format!("| {cost} | {first_row} | {share:.10} |"));
    }
    // A pinned value.
    assert_eq!(format!("{mean:.10}"), "5.7258251371");
    assert_says(RESULTS, &format!("tends to {mean:.10}"));
}

#[test]
fn the_exercises_worked_rows_have_their_costs() {
    for row in [11, 12] {
        assert_says(EXERCISE, &format!("Row {row} above takes {}", DIRECT_COSTS[row - 1]));
    }
}
