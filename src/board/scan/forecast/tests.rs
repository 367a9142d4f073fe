//! The board gives the same terms with no forecast, so these look at the forecasts themselves.
//!
//! They ask for their forecasts, so that they also test a build in which the board makes none.

use proptest::prelude::*;

use super::*;
use crate::board::line_kind::LineKind;
use crate::board::scan::Batch;
use crate::board::scan::test_boards::{board_after, free_lower_diagonal, play_one_row, take_lines};
use crate::seeded;

/// Enough rows for a forecast.
const ROWS: usize = 40_000;

/// A forecast that is never renewed.
fn forecast_of(board: &Bitsets, warm_up_rounds: usize) -> Forecast {
    let mut forecast = Forecast { due_at: Some(u64::MAX), ..Forecast::default() };
    forecast.make(board, warm_up_rounds);
    forecast
}

/// Makes a forecast, and compares it with a scan of single rows. Returns how many lanes it kept.
fn check_forecast(board: &Bitsets, warm_up_rounds: usize) -> usize {
    let forecast = forecast_of(board, warm_up_rounds);
    let mut board = board.clone();
    while let Some(foreseen) = forecast.next_rounds(&board, 1) {
        // These two are why `Watch::store` stays inside the storage that a batch has reserved.
        assert!(foreseen.slots(0).as_flattened().iter().any(|&slot| slot != UPPER));
        assert!(foreseen.watch_after(0).left + WIDTH > board.columns.floor());
        for &slot in foreseen.slots(0).as_flattened() {
            let column = play_one_row(&mut board);
            let lower_queen =
                (slot != UPPER).then(|| foreseen.watch_after(0).left + u64::from(slot));
            assert_eq!(lower_queen, (column < board.rows).then_some(column), "row {}", board.rows);
        }
    }
    forecast.lanes_kept
}

/// Plays a batch, or one row if there is none, and returns the terms.
fn play_batch(board: &mut Bitsets, batch: &mut Batch, forecast: &mut Forecast) -> Vec<u64> {
    batch.plan_rounds(board, forecast, Batch::MAX_ROUNDS).unwrap();
    let columns = batch.columns().to_vec();
    batch.flush(board, columns.len());
    if columns.is_empty() { [play_one_row(board)].into() } else { columns }
}

/// Plays a forecast's rows in batches, and compares them with a scan of single rows.
fn check_batches(mut board: Bitsets, forecast: &mut Forecast) {
    let mut expected = board.clone();
    let mut batch = Batch::default();
    while board.rows < forecast.made_at + FORECAST_ROWS {
        for column in play_batch(&mut board, &mut batch, forecast) {
            assert_eq!(column, play_one_row(&mut expected));
        }
    }
}

#[cfg(feature = "std")]
#[test]
fn every_instruction_set_plays_the_rows_of_a_large_board_in_lanes() {
    crate::simd::paths::for_each(|| {
        let mut board = board_after(5000);
        let mut batch = Batch::default();
        let mut forecast = Forecast::default();
        let mut terms = crate::terms(5001..).unwrap();
        while board.rows < 300_000 {
            forecast.renew(&board);
            let columns = play_batch(&mut board, &mut batch, &mut forecast);
            assert!(columns.iter().copied().eq(terms.by_ref().take(columns.len())));
            if board.rows > 35_000 {
                assert_eq!(forecast.lanes_kept, LANES);
                assert!(board.rows <= forecast.made_at + FORECAST_ROWS);
            }
        }

        // The batch really reads the forecast: it repeats a lie.
        let mut forecast = forecast_of(&board, WARM_UP_ROUNDS);
        forecast.rounds[0].0.left[0] += 1;
        let columns = play_batch(&mut board, &mut batch, &mut forecast);
        assert!(columns.into_iter().take(ROUND).ne(terms.take(ROUND)));
    });
}

/// The level itself comes from `build.rs`, so this cannot show that the script found the right one.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
#[test]
fn a_board_makes_forecasts_only_at_the_levels_that_vectorize() {
    let mut board = board_after(ROWS);
    let mut batch = Batch::default();
    let mut forecast = Forecast::default();
    while board.rows < ROWS as u64 + 2 * FORECAST_ROWS {
        play_batch(&mut board, &mut batch, &mut forecast);
    }
    let level = option_env!("GREEDY_QUEENS_OPT_LEVEL");
    let lanes = if matches!(level, Some("0" | "1" | "s" | "z")) { 0 } else { LANES };
    assert_eq!(forecast.lanes_kept, lanes, "at opt-level {level:?}");
}

#[test]
fn lanes_play_as_a_watch_does() {
    let board = board_after(ROWS);
    let forecast = forecast_of(&board, WARM_UP_ROUNDS);
    let (mut watch, _) = Watch::load(&board, FORECAST_ROUNDS).unwrap();
    for lane in 0..LANES {
        let foreseen = Foreseen { rounds: &forecast.rounds, lane };
        for round in 0..LANE_ROUNDS {
            let mut slots = Slots::default();
            watch = watch.play(&board, &mut slots).unwrap();
            assert_eq!((foreseen.slots(round), foreseen.watch_after(round)), (slots, watch));
        }
    }
}

/// Check 1. A short warm-up leaves many guesses wrong.
#[test]
fn a_lane_that_does_not_join_is_not_kept() {
    for warm_up_rounds in [0, 1] {
        let mut board = board_after(ROWS);
        let mut cut_short = 0;
        for _ in 0..50 {
            let lanes_kept = check_forecast(&board, warm_up_rounds);
            assert!(lanes_kept > 0);
            cut_short += usize::from(lanes_kept < LANES);
            check_batches(board.clone(), &mut forecast_of(&board, warm_up_rounds));
            play_one_row(&mut board);
        }
        assert!(cut_short >= 5, "only {cut_short} forecasts had a lane that failed to join");
    }
}

/// Check 2. While no row has a free lower square, the free diagonals slide right.
#[test]
fn a_lane_that_loses_a_free_diagonal_is_not_kept() {
    let standard = board_after(ROWS);
    for blocked in 1..60 {
        let mut board = standard.clone();
        // The lower queens reach these in the middle of lane 2.
        let start = board.antidiagonals.floor() + 4000;
        take_lines(&mut board, LineKind::Antidiagonal, start..start + blocked);
        let lanes_kept = check_forecast(&board, WARM_UP_ROUNDS);
        assert!(lanes_kept >= 2 && (blocked < 50 || lanes_kept == 2), "{blocked}: {lanes_kept}");
    }
}

/// A lane's masks are shorter than the true watch's, so the first lane must join too.
#[test]
fn a_free_diagonal_at_each_distance_is_respected() {
    let standard = board_after(ROWS);
    let floor = standard.lower.floor();
    for hole in floor - 80..floor {
        let mut board = standard.clone();
        free_lower_diagonal(&mut board, hole);
        check_forecast(&board, WARM_UP_ROUNDS);
    }
}

/// Check 3. On a small board, the lanes would need upper queens that have not been placed.
#[test]
fn no_forecast_reaches_its_own_upper_queens() {
    for rows in (2000..ROWS).step_by(2000) {
        let lanes_kept = check_forecast(&board_after(rows), WARM_UP_ROUNDS);
        assert_eq!(lanes_kept, if rows < 33_000 { 0 } else { LANES });
    }
}

/// Check 3. The lanes never read the bitset of the lower diagonals.
#[test]
fn no_forecast_reaches_a_taken_diagonal() {
    for distance in [100, 1500, 6000] {
        let mut board = board_after(ROWS);
        let line = board.lower.floor() + distance;
        take_lines(&mut board, LineKind::LowerDiagonal, line..line + 1);
        assert_eq!(check_forecast(&board, WARM_UP_ROUNDS), 0);
    }
}

#[test]
fn a_forecast_outlasts_single_rows_but_is_read_only_between_its_rounds() {
    let mut board = board_after(ROWS);
    let mut forecast = forecast_of(&board, WARM_UP_ROUNDS);
    for single_rows in 0..=2 * ROUND {
        check_batches(board.clone(), &mut forecast);
        assert_eq!(forecast.next_rounds(&board, 1).is_some(), single_rows % ROUND == 0);
        play_one_row(&mut board);
    }
}

#[test]
fn a_resumed_or_cloned_board_waits_for_its_first_forecast() {
    let mut forecast = forecast_of(&board_after(ROWS), WARM_UP_ROUNDS).clone();
    for (rows_since, lanes) in [(0, 0), (FORECAST_ROWS - 1, 0), (FORECAST_ROWS, LANES)] {
        forecast.renew(&board_after(ROWS + rows_since as usize));
        assert_eq!(forecast.lanes_kept, lanes);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn lines_taken_in_a_forecasts_way_are_respected(
        rows in ROWS..ROWS + 5000,
        kind in prop::sample::select(&LineKind::ALL),
        distance in prop_oneof![0..70u64, 0..12_000u64],
        len in prop_oneof![1..4u64, 1..60u64, 1..3000u64],
        warm_up_rounds in 0..=WARM_UP_ROUNDS,
    ) {
        let mut board = board_after(rows);
        let start = board[kind].floor() + distance;
        take_lines(&mut board, kind, start..start + len);
        check_forecast(&board, warm_up_rounds);
        let mut forecast = forecast_of(&board, warm_up_rounds);
        check_batches(board, &mut forecast);
    }
}

#[test]
fn the_exponent_gives_each_bits_place() {
    assert_eq!(exponent(0), 0);
    assert!((0..32).all(|place| exponent(1 << place) == u32::from(EXPONENT_OF_ONE) + place));
}
