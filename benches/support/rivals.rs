//! The calls of the board and of `Sequence`, each beside the plain way to do the same.

use greedy_queens::{GreedyQueens, Occupancy, Scan, oeis::Sequence, row_of, term};
use std::hint::black_box;

use super::automaton::far_rows;
use super::baseline::{self, PlainBoard};
use super::board::board_after;
use super::job::{Job, for_loop};

/// Two jobs that do the same work.
pub struct Rivals {
    pub ours: Job,
    pub plain: Job,
}

impl Rivals {
    /// The plain way also gives the right answer.
    fn new(
        name: &str,
        items: u64,
        ours: impl Fn() -> u64 + 'static,
        plain: impl Fn() -> u64 + 'static,
    ) -> Self {
        let expected = plain();
        Self {
            ours: Job::new(name, items, expected, ours),
            plain: Job::new(name, items, expected, plain),
        }
    }
}

const ROWS: u64 = 1_000_000;

pub fn all() -> Vec<Rivals> {
    let mut all = vec![
        is_free_in_every_row(),
        in_every_row(
            "has_column, after every row",
            |board, row| board.has_column(near_lower_line(row)).into(),
            |board, row| board.has_column(near_lower_line(row)).into(),
        ),
        in_every_row(
            "has_diagonal, after every row",
            |board, row| board.has_diagonal(near_lower_line(row) as i64 - row as i64).into(),
            |board, row| board.has_diagonal(near_lower_line(row) as i64 - row as i64).into(),
        ),
        in_every_row(
            "has_antidiagonal, after every row",
            |board, row| {
                board.has_antidiagonal(near_lower_line(row) + row + 1).map_or(2, u64::from)
            },
            |board, row| {
                board.has_antidiagonal(near_lower_line(row) + row + 1).map_or(2, u64::from)
            },
        ),
        in_every_row(
            "least free column, after every row",
            |board, _| board.free_columns().next().unwrap(),
            |board, _| board.least_free_column(),
        ),
        of_every_column(
            "has_column, of every column",
            |board, column| board.has_column(column),
            |board, column| board.has_column(column),
        ),
        of_every_column(
            "is_free, of every column",
            |board, column| board.is_free(column),
            |board, column| board.is_free(column),
        ),
        of_every_column(
            "has_antidiagonal, of every column",
            |board, column| board.has_antidiagonal(column + ROWS + 1) == Some(true),
            |board, column| board.has_antidiagonal(column + ROWS + 1) == Some(true),
        ),
        all_free_columns(),
        frequent_checkpoints(),
        clone(),
        first_rows(),
    ];
    all.extend([300, 4000, 20_000].map(quadratic_scan));
    all.extend(sequence_terms());
    all
}

fn plain_board_after(rows: u64) -> PlainBoard {
    let mut board = PlainBoard::new(rows);
    for _ in 0..rows {
        board.place();
    }
    board
}

/// About row/φ. The board changes there from row to row, so that is where a question costs most.
fn near_lower_line(row: u64) -> u64 {
    // The fraction is 1/φ to ten places.
    ((row * 2_654_435_769) >> 32) + 1
}

pub fn is_free_in_every_row() -> Rivals {
    in_every_row(
        "is_free, after every row",
        |board, row| board.is_free(near_lower_line(row)).into(),
        |board, row| board.is_free(near_lower_line(row)).into(),
    )
}

/// Plays a board, and adds up the answers to a question that is asked after each row.
fn in_every_row(
    name: &str,
    ask: impl Fn(Occupancy<'_>, u64) -> u64 + 'static,
    ask_plain: impl Fn(&PlainBoard, u64) -> u64 + 'static,
) -> Rivals {
    let ours = move || {
        let mut queens = GreedyQueens::new();
        let mut total = 0;
        for row in 1..black_box(ROWS + 1) {
            total += queens.next().unwrap();
            total += ask(queens.occupancy(), row);
        }
        total
    };
    let plain = move || {
        let mut board = PlainBoard::new(ROWS);
        let mut total = 0;
        for row in 1..black_box(ROWS + 1) {
            total += board.place();
            total += ask_plain(&board, row);
        }
        total
    };
    Rivals::new(name, ROWS, ours, plain)
}

/// On a board that has been played, adds up the columns for which the answer is yes.
fn of_every_column(
    name: &str,
    ask: impl Fn(Occupancy<'_>, u64) -> bool + 'static,
    ask_plain: impl Fn(&PlainBoard, u64) -> bool + 'static,
) -> Rivals {
    let queens = board_after(ROWS);
    let board = plain_board_after(ROWS);
    let columns = || 1..black_box(2 * ROWS);
    let ours = move || {
        let occupancy = queens.occupancy();
        columns().filter(|&column| ask(occupancy, column)).sum()
    };
    let plain = move || columns().filter(|&column| ask_plain(&board, column)).sum();
    Rivals::new(name, 2 * ROWS, ours, plain)
}

fn all_free_columns() -> Rivals {
    let queens = board_after(ROWS);
    let board = plain_board_after(ROWS);
    Rivals::new(
        "free_columns, up to twice the rows",
        2 * ROWS,
        move || queens.occupancy().free_columns().take_while(|&column| column < 2 * ROWS).sum(),
        move || (board.least_free_column()..2 * ROWS).filter(|&k| !board.has_column(k)).sum(),
    )
}

/// The plain board is saved by cloning it. Each side goes on from its copy at the end, to show
/// that the copy is whole.
pub fn frequent_checkpoints() -> Rivals {
    const SAVES: u64 = 100;
    const ROWS_BETWEEN: u64 = 1000;
    let ours = || {
        let mut queens = GreedyQueens::new();
        let mut saved = queens.checkpoint();
        let mut total = 0;
        for _ in 0..SAVES {
            total += queens.by_ref().take(ROWS_BETWEEN as usize).sum::<u64>();
            saved = black_box(queens.checkpoint());
        }
        total + GreedyQueens::resume(saved).next().unwrap()
    };
    let plain = || {
        let mut board = PlainBoard::new(SAVES * ROWS_BETWEEN + 1);
        let mut saved = board.clone();
        let mut total = 0;
        for _ in 0..SAVES {
            total += (0..ROWS_BETWEEN).map(|_| board.place()).sum::<u64>();
            saved = black_box(board.clone());
        }
        total + saved.place()
    };
    Rivals::new("1000 rows and a checkpoint", SAVES, ours, plain)
}

fn clone() -> Rivals {
    let name = "clone, after 10^6 rows";
    let next_term = term(ROWS + 1).unwrap();
    let queens = board_after(ROWS);
    let board = plain_board_after(ROWS);
    Rivals {
        ours: Job::making(name, Some(next_term), move || queens.clone(), |mut copy| copy.next()),
        plain: Job::making(name, next_term, move || board.clone(), |mut copy| copy.place()),
    }
}

/// A small board is played many times over, so that a run is long enough to time.
fn quadratic_scan(rows: u64) -> Rivals {
    let boards = (10_000_000 / (rows * rows)).max(1);
    let ours = move |_| {
        for_loop(GreedyQueens::new().with_scan(Scan::Quadratic).take(black_box(rows as usize)))
    };
    Rivals::new(
        &format!("quadratic scan, {rows} rows"),
        boards * rows,
        move || (0..boards).map(ours).sum(),
        move || (0..boards).map(|_| baseline::quadratic_sum(black_box(rows))).sum(),
    )
}

/// From nothing, a thousand times over.
fn first_rows() -> Rivals {
    Rivals::new(
        "board, first 1000 rows",
        1000,
        || (0..1000).map(|_| GreedyQueens::new().take(black_box(1000)).sum::<u64>()).sum(),
        || (0..1000).map(|_| baseline::sum(black_box(1000))).sum(),
    )
}

/// `Sequence::term`, beside the function that gives the same number.
fn sequence_terms() -> [Rivals; 2] {
    fn beside(a_number: &str, plain: impl Fn(u64) -> u64 + 'static) -> Rivals {
        let sequence: Sequence = a_number.parse().unwrap();
        let indices = far_rows();
        let same_indices = indices.clone();
        Rivals::new(
            &format!("Sequence::term of {sequence}"),
            indices.len() as u64,
            move || for_loop(indices.iter().map(|&index| sequence.term(index).unwrap() as u64)),
            move || for_loop(same_indices.iter().map(|&index| plain(index))),
        )
    }
    [
        beside("A065188", |row| term(row).unwrap()),
        beside("A065189", |column| row_of(column).unwrap()),
    ]
}
