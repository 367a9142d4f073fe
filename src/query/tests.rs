//! The vector kernels, on each instruction set that this processor has. Only a release build
//! vectorizes them, so `.ci/run` runs these in one too.

use proptest::prelude::*;
use std::{vec, vec::Vec};

use super::fold::{Fold, RUN_LEN};
use super::totals::{Spread, Totals};
use crate::golden::scaled_deviation;
use crate::simd::paths;
use crate::{MAX_ROW, Queen, queen, seeded, terms};

/// Up to `max_len` consecutive queens, at rows of every size, found one at a time.
fn runs(max_len: usize) -> impl Strategy<Value = Vec<Queen>> {
    (1..MAX_ROW - max_len as u64, 0..64u32, 1..=max_len).prop_map(|(row, shift, len)| {
        ((row >> shift).max(1)..).take(len).map(|row| queen(row).unwrap()).collect()
    })
}

fn columns(queens: &[Queen]) -> Vec<u64> {
    queens.iter().map(|queen| queen.column).collect()
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn every_instruction_set_streams_the_same(queens in runs(6000)) {
        let expected = columns(&queens);
        let stream = || terms(queens[0].row..=queens[queens.len() - 1].row).unwrap();
        let hash = |hash: u64, column| hash.rotate_left(7) ^ column;
        paths::for_each(|| {
            let mut out = vec![0; expected.len()];
            assert_eq!(stream().fill(&mut out), expected.len());
            assert_eq!(out, expected);
            assert!(stream().eq(out));
            assert_eq!(stream().fold(0, hash), expected.iter().copied().fold(0, hash));
            assert_eq!(stream().rfold(0, hash), expected.iter().copied().rfold(0, hash));
            // Unlike the hash, this is vectorized along with the decoding.
            assert_eq!(stream().fold(0, u64::wrapping_add), expected.iter().copied().fold(0, u64::wrapping_add));
        });
    }

    #[test]
    fn every_instruction_set_totals_the_same(queens in runs(RUN_LEN)) {
        let mut expected = Totals::EMPTY;
        for &queen in &queens {
            let deviation = scaled_deviation(queen.row, queen.height().into());
            let Spread { count, min, max } = &mut expected.sides[queen.side()];
            (*count, *min, *max) = (*count + 1, deviation.min(*min), deviation.max(*max));
            expected.sum += i128::from(queen.column);
        }
        paths::for_each(|| {
            let mut totals = Totals::EMPTY;
            totals.push_run(queens[0].row, &columns(&queens));
            assert_eq!(totals, expected);
        });
    }
}
