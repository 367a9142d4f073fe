//! Memory use, under an allocator with a limit. The limit is global, so there is one test.

use cap::Cap;
use greedy_queens::{Checkpoint, Error, GreedyQueens};
use std::alloc::System;
use std::panic::{self, AssertUnwindSafe};

#[global_allocator]
static ALLOCATOR: Cap<System> = Cap::new(System, usize::MAX);

fn within<T>(bytes: usize, work: impl FnOnce() -> T) -> T {
    ALLOCATOR.set_limit(ALLOCATOR.allocated() + bytes).unwrap();
    let result = work();
    ALLOCATOR.set_limit(usize::MAX).unwrap();
    result
}

#[test]
fn memory_is_bounded_and_running_out_loses_nothing() {
    let mut queens = GreedyQueens::new();
    let error = within(1_000_000, || (0..10_000_000).find_map(|_| queens.try_next().err()));
    assert!(matches!(error, Some(Error::OutOfMemory { .. })));
    let rows = queens.rows_placed();
    assert!(rows > 2_500_000, "over 0.4 bytes a row");

    let mut undisturbed = GreedyQueens::new();
    undisturbed.nth(rows as usize - 1);
    assert_eq!(queens.checkpoint(), undisturbed.checkpoint());
    assert!(within(0, || queens == undisturbed));
    #[cfg(feature = "std")]
    within(100_000, || queens.write_checkpoint(std::io::sink())).unwrap();
    assert!(queens.by_ref().take(100_000).eq(undisturbed.take(100_000)));

    let mut filled = GreedyQueens::new();
    let mut out = vec![0; 1_000_000];
    let (len, again) = within(100_000, || (filled.try_fill(&mut out), filled.try_fill(&mut [0])));
    let len = len.unwrap();
    assert!((1..out.len()).contains(&len) && matches!(again, Err(Error::OutOfMemory { .. })));
    assert_eq!(filled.try_fill(&mut out[len..]), Ok(1_000_000 - len));
    assert!(greedy_queens::terms(..=1_000_000).unwrap().eq(out));
    assert!(within(0, || filled.occupancy().has_column(1)));

    // A far queen makes the bitsets grow at once. After that there is no room for a forecast.
    let mut cramped = GreedyQueens::from_opening(&[1_000_000]).unwrap();
    let expected: Vec<u64> = cramped.clone().take(100_000).collect();
    assert_eq!(cramped.next(), Some(expected[0]));
    assert!(within(5000, || cramped.by_ref().take(99_999).eq(expected[1..].iter().copied())));

    let bytes = queens.checkpoint().to_bytes();
    let error = within(100_000, || Checkpoint::from_bytes(&bytes)).unwrap_err();
    assert!(matches!(error, Error::OutOfMemory { .. }));
    #[cfg(feature = "std")]
    assert_eq!(std::io::Error::from(error).kind(), std::io::ErrorKind::OutOfMemory);
    let cut = within(100_000, || Checkpoint::from_bytes(&bytes[..20_000]));
    assert_eq!(cut, Err(Error::CheckpointTruncated));

    let far_row = within(0, || {
        let mut terms = greedy_queens::terms(1 << 60..).unwrap();
        terms.fill(&mut [0; 5000]);
        greedy_queens::row_of(terms.nth(5000).unwrap())
    });
    assert_eq!(far_row, Ok((1 << 60) + 10_000));

    assert_eq!(within(0, || greedy_queens::Continuation::standard().term(6)), Ok(9));

    let far = 100_000_000;
    let attack = within(100_000, || GreedyQueens::from_opening(&[far, far]));
    assert!(matches!(attack, Err(Error::OpeningAttack { .. })));
    let mut queens = GreedyQueens::from_opening(&[far]).unwrap();
    let error = within(20_000_000, || queens.try_next()).unwrap_err();

    // The usual hook may need memory for a backtrace.
    panic::set_hook(Box::new(|_| {}));
    let outcome = within(100_000, || panic::catch_unwind(AssertUnwindSafe(|| queens.next())));
    drop(panic::take_hook());
    assert_eq!(outcome.unwrap_err().downcast_ref(), Some(&error.to_string()));
    assert_eq!((queens.rows_placed(), queens.try_next()), (0, Ok(far)));
}
