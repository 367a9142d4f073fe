//! Every public call fits the small stack that the crate's front page promises.
//!
//! This is a program of its own, since an overflow aborts the process, and since no other test may
//! build the crate's tables first. `cargo test` optimizes, so `.ci/run` runs it in debug too.

use greedy_queens::oeis::Sequence;
use greedy_queens::{Checkpoint, Continuation, Fate, GreedyQueens, Mismatch, Scan, Terms};
use greedy_queens::{attackers, checksum, row_of, summary, term, terms, verify};
use std::thread;

const STACK_BYTES: usize = if cfg!(debug_assertions) { 128 * 1024 } else { 64 * 1024 };
const FAR: u64 = 10_u64.pow(17);

/// Runs each piece of work on a small thread of its own. An overflow's message has the work's name.
macro_rules! on_small_stacks {
    ($($work:ident),* $(,)?) => {$(
        let builder = thread::Builder::new().name(stringify!($work).into());
        builder.stack_size(STACK_BYTES).spawn($work).unwrap().join().unwrap();
    )*};
}

/// All the calls are in this one test, so that each table is built by the deepest call that needs
/// it.
#[test]
fn every_public_call_fits_a_small_stack() {
    on_small_stacks!(far_entries, first_entries, words);
    on_small_stacks!(continuation, lookups, aggregates, verified_lists, verified_terms);
    on_small_stacks!(stepped_terms, folded_terms, folded_queens, folded_backward);
    on_small_stacks!(board, copied_board, checkpoints);
    #[cfg(feature = "std")]
    on_small_stacks!(streamed_checkpoints);
    #[cfg(feature = "serde")]
    on_small_stacks!(serialized_board);
    #[cfg(feature = "bigint")]
    on_small_stacks!(big_rows);
}

#[test]
fn terms_have_their_documented_size() {
    assert_eq!(size_of::<Terms>() / 1024, 9);
}

fn entries_from(start: u64) {
    for sequence in Sequence::ALL {
        let mut entries = sequence.entries(start..start + 5).unwrap();
        assert_eq!(entries.next(), Some((start, sequence.term(start).unwrap())));
        assert_eq!(entries.clone().nth(3), entries.last());
    }
}

fn far_entries() {
    entries_from(FAR);
}

fn first_entries() {
    entries_from(2);
}

fn words() {
    let gaps: Sequence = "A275888".parse().unwrap();
    let fours = gaps.find(&[4]).unwrap();
    assert_eq!((fours.first(), fours.count(..=100_000_000)), (Some(3073), Ok(30_083)));
    assert_eq!(fours.distances().last(), Some(&24_853));
    assert_eq!(gaps.find(&[3]).unwrap().returns().unwrap().len(), 156);
    assert_eq!(gaps.words(1).unwrap(), [[1], [2], [3], [4]]);
}

/// A scar makes the deepest tree.
fn continuation() {
    let scarred = Continuation::new(&[4, 9, 7, 2]).unwrap();
    assert_eq!(scarred.fate(), Fate::Scarred);
    assert_eq!(Continuation::new(&[2]).unwrap().fate(), Fate::Rejoins { row: 6 });
    assert_eq!(Continuation::new(&[4]).unwrap().fate(), Fate::Heals);
    let column = scarred.term(FAR).unwrap();
    assert_eq!(scarred.row_of(column), Ok(FAR));
    assert_eq!(scarred.attackers(FAR, column).unwrap().count(), 0);
    assert_eq!(scarred.checksum(FAR..=FAR), Ok(column));
    assert!(scarred.summary(..=FAR).unwrap().sum() > 0);
    assert_eq!(scarred.verify([4, 9, 7, 3]).unwrap_err().row(), 4);
    let sum: u64 = scarred.terms(..=100_000).unwrap().sum();
    assert_eq!(scarred.summary(..=100_000).unwrap().sum(), sum.into());
}

fn lookups() {
    let column = term(FAR).unwrap();
    assert_eq!(row_of(column), Ok(FAR));
    assert_ne!(attackers(FAR, column - 1).unwrap().count(), 0);
    assert_eq!(Mismatch::at(FAR, 7).unwrap().unwrap().expected(), column);
}

/// Short ranges and long ones are worked out in different ways.
fn aggregates() {
    for rows in [1000, FAR] {
        let summary = summary(..=rows).unwrap();
        assert_eq!(summary.upper_count() + summary.lower_count(), rows);
        assert_ne!(checksum(..=rows), checksum(..rows));
    }
}

fn verified_lists() {
    assert_eq!(verify([1, 3, 4]).unwrap_err().row(), 3);
    assert_eq!(verify(terms(..=1000).unwrap()), Ok(1000));
}

fn verified_terms() {
    assert_eq!(Continuation::standard().verify(terms(..=1000).unwrap()), Ok(1000));
}

fn stepped_terms() {
    let mut terms = terms(FAR..FAR + 10_000).unwrap();
    assert_eq!(terms.next(), term(FAR).ok());
    assert_eq!(terms.fill(&mut [0; 99]), 99);
    assert_eq!(terms.nth(1000), term(FAR + 1100).ok());
    assert_eq!(terms.next_back(), term(FAR + 9999).ok());
    assert_eq!(terms.clone().last(), term(FAR + 9998).ok());
}

fn folded_terms() {
    assert_eq!(terms(..=4).unwrap().sum::<u64>(), 11);
}

fn folded_queens() {
    assert_eq!(terms(..=4).unwrap().queens().fold(0, |sum, queen| sum + queen.row()), 10);
}

fn folded_backward() {
    assert_eq!(terms(..=4).unwrap().rev().sum::<u64>(), 11);
}

/// It is long enough for forecasts.
fn board() {
    let mut queens = GreedyQueens::new();
    assert_eq!(queens.nth(99_999), term(100_000).ok());
    assert_eq!(queens.fill(&mut [0; 100]), 100);
    assert!(queens.occupancy().free_columns().next() > Some(60_000));
    assert_eq!(queens.with_scan(Scan::Quadratic).next(), term(100_101).ok());
}

fn copied_board() {
    let queens = GreedyQueens::from_opening(&[2, 4]).unwrap();
    let mut copy = queens.clone();
    assert_eq!(copy.nth(999), queens.take(1000).last());
    assert_eq!(copy, copy.clone());
}

fn checkpoints() {
    let mut queens = GreedyQueens::from_opening(&[2, 4]).unwrap();
    queens.nth(999);
    let checkpoint = Checkpoint::from_bytes(&queens.checkpoint().to_bytes()).unwrap();
    assert_eq!(GreedyQueens::resume(checkpoint).next(), queens.next());
}

#[cfg(feature = "std")]
fn streamed_checkpoints() {
    let mut queens = GreedyQueens::from_opening(&[2, 4]).unwrap();
    queens.nth(999);
    let mut bytes = Vec::new();
    queens.write_checkpoint(&mut bytes).unwrap();
    let mut again = Vec::new();
    Checkpoint::read_from(&bytes[..]).unwrap().write_to(&mut again).unwrap();
    assert_eq!(again, bytes);
}

#[cfg(feature = "serde")]
fn serialized_board() {
    let json = serde_json::to_string(&GreedyQueens::new()).unwrap();
    assert_eq!(serde_json::from_str::<GreedyQueens>(&json).unwrap().next(), Some(1));
}

#[cfg(feature = "bigint")]
fn big_rows() {
    use greedy_queens::big;
    let row = big::BigUint::from(10_u8).pow(1000);
    assert_eq!(big::row_of(&big::term(&row).unwrap()), Ok(row));
}
