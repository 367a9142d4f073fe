//! What .ci/ports runs on wasm32 with no std. A failed assertion traps.
#![no_std]

extern crate alloc;

use alloc::vec::Vec;
use greedy_queens::{Checkpoint, Continuation, GreedyQueens, oeis::Sequence, summary, terms};

#[global_allocator]
static ALLOCATOR: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    core::arch::wasm32::unreachable()
}

#[unsafe(no_mangle)]
extern "C" fn probe() {
    assert!(terms(..=3_000_000).unwrap().eq(GreedyQueens::new().take(3_000_000)));
    let far = || 10u64.pow(18)..10u64.pow(18) + 1_000_000;
    let sum: u128 = terms(far()).unwrap().rev().map(u128::from).sum();
    assert_eq!(summary(far()).unwrap().sum(), sum);

    // The bytes that the tests pin.
    let hex = include_str!("../../../../tests/suite/common/checkpoint_v1.hex").split_whitespace();
    let bytes: Vec<u8> = hex.map(|byte| u8::from_str_radix(byte, 16).unwrap()).collect();
    let mut queens = GreedyQueens::from_opening(&[2, 4]).unwrap();
    queens.nth(149);
    assert_eq!(queens.checkpoint().to_bytes(), bytes);
    assert_eq!(Checkpoint::from_bytes(&bytes), Ok(queens.checkpoint()));

    let scarred = Continuation::new(&[4, 9, 7, 2]).unwrap();
    assert_eq!(scarred.term(5729481493380826339), Ok(9270495794203682698));
    let fours = "A275888".parse::<Sequence>().unwrap().find(&[4]).unwrap();
    assert_eq!(fours.count(..=10u64.pow(18)), Ok(300_020_514_276_007));
}
