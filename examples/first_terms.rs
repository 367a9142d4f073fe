//! Prints the first terms and draws the corner of the board.
//!
//! `cargo run --example first_terms`

use greedy_queens::GreedyQueens;

const ROWS: usize = 16;
const COLUMNS: u64 = 26;

fn main() {
    let terms: Vec<u64> = GreedyQueens::new().take(ROWS).collect();
    println!("{terms:?}\n");
    for (row, queen) in (1..).zip(terms) {
        let squares = (1..=COLUMNS).map(|column| if column == queen { " Q" } else { " ." });
        println!("{row:2} {}  {queen:2}", squares.collect::<String>());
    }
}
