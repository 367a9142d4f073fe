//! Checkpoints: round trips, the byte format, and bad bytes.

use crate::common::{openings, oracle, seeded};
use greedy_queens::{Checkpoint, Error, GreedyQueens, Scan};
use proptest::{prelude::*, test_runner::TestRunner};
use std::cell::Cell;

fn board(opening: &[u64], scan: Scan, rows: usize) -> GreedyQueens {
    let mut queens = GreedyQueens::from_opening(opening).unwrap().with_scan(scan);
    queens.by_ref().take(rows).for_each(drop);
    queens
}

fn saved(opening: &[u64], rows: usize) -> Vec<u8> {
    board(opening, Scan::Frontier, rows).checkpoint().to_bytes()
}

/// A file with valid CRCs, as docs/checkpoint-format.md lays it out.
fn seal(version: u32, header: &[u64], body: &[u64]) -> Vec<u8> {
    let bytes = |words: &[u64]| words.iter().flat_map(|word| word.to_le_bytes()).collect();
    let parts =
        [[&b"GQUEENS\x1a"[..], &version.to_le_bytes()].concat(), bytes(header), bytes(body)];
    parts
        .iter()
        .flat_map(|part| [&part[..], &crc32fast::hash(part).to_le_bytes()].concat())
        .collect()
}

fn unseal(bytes: &[u8]) -> (Vec<u64>, Vec<u64>) {
    let words = |part: &[u8]| part.as_chunks().0.iter().copied().map(u64::from_le_bytes).collect();
    (words(&bytes[16..96]), words(&bytes[100..]))
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn continues_the_same_through_bytes(
        opening in openings(),
        rows in prop_oneof![0..100usize, 0..100_000usize],
    ) {
        let queens = board(&opening, Scan::Frontier, rows);
        let bytes = queens.checkpoint().to_bytes();
        prop_assert_eq!(bytes.capacity(), bytes.len());
        let checkpoint = Checkpoint::from_bytes(&bytes).unwrap();
        prop_assert_eq!(&checkpoint, &queens.checkpoint());
        prop_assert_eq!((checkpoint.rows_placed(), checkpoint.opening()), (rows as u64, &*opening));

        let mut resumed = GreedyQueens::resume(checkpoint);
        prop_assert!(resumed.by_ref().take(3000).eq(queens.take(3000)));
        prop_assert_eq!(resumed.checkpoint().to_bytes(), saved(&opening, rows + 3000));
    }

    /// The three boards have worked out different numbers of rows ahead.
    #[test]
    fn boards_are_equal_exactly_when_their_checkpoints_are(
        opening in openings(),
        other_opening in openings(),
        rows in prop_oneof![0..100usize, 0..100_000usize],
    ) {
        let queens = board(&opening, Scan::Frontier, rows);
        let mut resumed =
            GreedyQueens::resume(board(&opening, Scan::Frontier, rows / 2).checkpoint());
        resumed.by_ref().take(rows - rows / 2).for_each(drop);
        let quadratic = queens.clone().with_scan(Scan::Quadratic);
        prop_assert!(queens == resumed && resumed == quadratic && quadratic == queens);

        resumed.next();
        prop_assert_ne!(&queens, &resumed);
        let other = board(&other_opening, Scan::Frontier, rows);
        prop_assert_eq!(queens == other, opening == other_opening);
    }

    #[test]
    fn both_scans_save_the_same_bytes(opening in openings(), rows in 0..2500usize) {
        let quadratic = board(&opening, Scan::Quadratic, rows);
        prop_assert_eq!(quadratic.checkpoint().to_bytes(), saved(&opening, rows));
    }

    #[cfg(feature = "std")]
    #[test]
    fn streaming_gives_the_same_bytes(opening in openings(), rows in 0..200_000usize, cut: usize) {
        use std::io::Read;
        let queens = board(&opening, Scan::Frontier, rows);
        let mut bytes = Vec::new();
        queens.write_checkpoint(&mut bytes).unwrap();
        prop_assert_eq!(&bytes, &queens.checkpoint().to_bytes());
        let mut again = Vec::new();
        queens.checkpoint().write_to(&mut again).unwrap();
        prop_assert_eq!(&again, &bytes);
        let (front, back) = bytes.split_at(cut % bytes.len());
        prop_assert_eq!(Checkpoint::read_from(front.chain(back)).unwrap(), queens.checkpoint());
    }
}

/// Only a forgery has the rows and the opening of another board, but not its lines.
#[test]
fn boards_that_differ_in_one_limb_are_not_equal() {
    let queens = board(&[], Scan::Frontier, 100_000);
    let (header, body) = unseal(&queens.checkpoint().to_bytes());
    // These are limbs of the columns and of the antidiagonals, which have about 1,560 each.
    for at in [1, 511, 512, 1500, 3000] {
        let mut forged = body.clone();
        forged[at] = forged[at].rotate_left(1);
        let forged = Checkpoint::from_bytes(&seal(1, &header, &forged)).unwrap();
        assert_ne!(GreedyQueens::resume(forged), queens, "{at}");
    }
}

#[test]
fn a_struct_can_derive_eq_and_the_method_eq_still_compares_terms() {
    #[derive(Debug, Default, PartialEq, Eq)]
    struct Job(GreedyQueens);
    let mut job = Job::default();
    assert_eq!(job, Job::default());
    assert!(job.0.by_ref().ne([1, 3, 5]));
    assert!(!job.0.eq(GreedyQueens::new()));
}

/// The next `count` terms by the definition, from the lines that a file says are taken.
fn oracle_from_file(header: &[u64], body: &[u64], count: usize) -> Vec<u64> {
    let rows = header[0] as usize;
    let (opening, mut limbs) = body.split_at(header[1] as usize);
    let room = 4 * (rows + count) + *opening.iter().max().unwrap_or(&0) as usize;
    let [mut columns, mut antidiagonals, mut upper, mut lower] = [2, 4, 6, 8].map(|at| {
        let stored = limbs.split_off(..header[at + 1] as usize).unwrap();
        let mut flags = vec![true; header[at] as usize / 64 * 64];
        flags.extend(stored.iter().flat_map(|limb| (0..64).map(move |bit| limb >> bit & 1 == 1)));
        flags.resize(flags.len() + room, false);
        flags
    });
    let play = |row: usize| {
        let is_free = |&k: &usize| {
            !(columns[k]
                || antidiagonals[k + row]
                || if k < row { lower[row - k] } else { upper[k - row] })
        };
        let given = opening.get(row - 1).map(|&column| column as usize);
        let column = given.or_else(|| (1..).find(is_free)).unwrap();
        columns[column] = true;
        antidiagonals[column + row] = true;
        let diagonals = if column < row { &mut lower } else { &mut upper };
        diagonals[column.abs_diff(row)] = true;
        column as u64
    };
    (rows + 1..=rows + count).map(play).collect()
}

/// Moving a bit keeps the counts right, so many of these forgeries are accepted.
#[test]
fn forged_boards_are_refused_or_playable() {
    let turns = prop::collection::vec((any::<usize>(), 1..64u32), 1..4);
    let [refused, played] = [const { Cell::new(0) }; 2];
    let mut runner = TestRunner::new(seeded(256));
    let outcome = runner.run(&(openings(), 0..3000usize, turns), |(opening, rows, turns)| {
        let (header, original) = unseal(&saved(&opening, rows));
        let mut body = original.clone();
        for (index, turn) in turns {
            let index = index % body.len();
            body[index] = body[index].rotate_left(turn);
        }
        if body == original {
            return Ok(());
        }
        let Ok(checkpoint) = Checkpoint::from_bytes(&seal(1, &header, &body)) else {
            refused.update(|count| count + 1);
            return Ok(());
        };
        let expected = oracle_from_file(&header, &body, 1500);
        for scan in [Scan::Frontier, Scan::Quadratic] {
            let queens = GreedyQueens::resume(checkpoint.clone()).with_scan(scan);
            prop_assert_eq!(&queens.take(1500).collect::<Vec<_>>(), &expected);
        }
        played.update(|count| count + 1);
        Ok(())
    });
    outcome.unwrap();
    // Both outcomes must be common, or the test shows little.
    let least = runner.config().cases / 10;
    assert!(refused.get().min(played.get()) >= least, "{refused:?} {played:?}");
}

/// Release 0.1.0 wrote these bytes, and they must open in every later one.
#[test]
fn format_version_1_is_pinned() {
    let hex = include_str!("common/checkpoint_v1.hex").split_whitespace();
    let bytes: Vec<u8> = hex.map(|byte| u8::from_str_radix(byte, 16).unwrap()).collect();
    let checkpoint = Checkpoint::from_bytes(&bytes).unwrap();
    assert_eq!(format!("{checkpoint:?}"), "Checkpoint { rows_placed: 150, opening_len: 2, .. }");
    assert!(GreedyQueens::resume(checkpoint).take(500).eq(oracle(&[2, 4], 650).split_off(150)));
    assert_eq!(saved(&[2, 4], 150), bytes);
}

/// A solution of the n-queens problem leaves almost nothing to store, so its columns are padded.
#[test]
fn a_board_with_no_holes_round_trips() {
    let opening: Vec<u64> = (0..3001).map(|row| 2 * row % 3001 + 1).collect();
    let bytes = saved(&opening, 3001);
    assert_eq!(unseal(&bytes).0[3], 3001 / 128);
    let resumed = GreedyQueens::resume(Checkpoint::from_bytes(&bytes).unwrap());
    assert!(resumed.take(5000).eq(board(&opening, Scan::Frontier, 3001).take(5000)));
}

#[test]
fn each_kind_of_bad_bytes_is_named() {
    let good = saved(&[2, 4], 300);
    let error = |bytes: &[u8]| Checkpoint::from_bytes(bytes).unwrap_err();
    assert_eq!(error(&[]), Error::CheckpointEmpty);
    assert_eq!(error(b"1\n"), Error::NotACheckpoint);
    assert_eq!(error(b"1, 3, 5, 2, 4, 9, 11, 13, 15"), Error::NotACheckpoint);
    assert_eq!(error(&[&good[..], &[0]].concat()), Error::CheckpointTrailingBytes);
    assert!(matches!(error(&seal(2, &[], &[])), Error::CheckpointTooNew { version: 2, .. }));
    assert!(matches!(error(&seal(0, &[], &[])), Error::CheckpointImpossible { .. }));
    for len in 1..good.len() {
        assert_eq!(error(&good[..len]), Error::CheckpointTruncated, "{len} bytes");
    }
    for (index, flip) in (0..good.len()).flat_map(|index| [(index, 1), (index, 0xff)]) {
        let mut altered = good.clone();
        altered[index] ^= flip;
        assert_eq!(error(&altered), Error::CheckpointDamaged, "byte {index}");
    }
}

#[test]
fn impossible_contents_are_named() {
    #[track_caller]
    fn refuse(header: [u64; 10], body: &[u64], cause: &str) {
        let error = Checkpoint::from_bytes(&seal(1, &header, body)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    // The opening 2, placed: column 2, antidiagonal 3 (the floor), upper diagonal 1.
    let header = [1, 1, 1, 1, 3, 1, 0, 1, 1, 1];
    let body = [2, 0b101, 0b1111, 0b10, 0b1];
    assert_eq!(seal(1, &header, &body), saved(&[2], 1));
    let with =
        |index: usize, value| std::array::from_fn(|i| if i == index { value } else { header[i] });

    refuse(with(0, 1 << 56), &body, "out of range");
    refuse(with(1, 100_001), &body, "opening is too long");
    refuse(with(1, 100_000), &body, "cut short");
    refuse(with(3, 1 << 55), &body, "cut short");
    refuse(with(0, 1 << 55), &body, "too small for its rows");
    refuse(with(4, 4), &body, "canonical");
    refuse(header, &[2, 0b111, 0b1111, 0b10, 0b1], "canonical");
    refuse(header, &[2, 0b100, 0b1111, 0b10, 0b1], "canonical");
    refuse(header, &[0, 0b101, 0b1111, 0b10, 0b1], "opening is not valid");
    refuse(header, &[3, 0b101, 0b1111, 0b10, 0b1], "opening is not on the board");
    refuse(header, &[2, 0b1101, 0b1111, 0b10, 0b1], "add up");
    refuse(header, &[2, 0b101, 0b11111, 0b10, 0b1], "add up");
    refuse(header, &[2, 0b101, 0b1111, 0b110, 0b1], "add up");
    refuse([1, 0, 0, 1, 2, 1, 0, 1, 1, 1], &[0b110, 0b11, 0b10, 0b1], "add up");
    refuse([1, 0, 1, 1, 3, 1, 0, 1, 0, 1], &[0b101, 0b111, 0b10, 0b10], "add up");
}

#[cfg(feature = "std")]
#[test]
fn io_errors_keep_their_cause() {
    use std::io::{self, ErrorKind};
    let error = Checkpoint::read_from(&b"hello"[..]).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::InvalidData);
    assert_eq!(error.downcast::<Error>().unwrap(), Error::NotACheckpoint);
    let bad_opening = GreedyQueens::from_opening(&[0]).unwrap_err();
    assert_eq!(io::Error::from(bad_opening).kind(), ErrorKind::InvalidInput);

    let mut too_small = [0; 110];
    let full = GreedyQueens::new().write_checkpoint(io::BufWriter::new(&mut too_small[..]));
    assert_eq!(full.unwrap_err().kind(), ErrorKind::WriteZero);
}

#[test]
fn equal_checkpoints_hash_alike() {
    use std::hash::{BuildHasher, RandomState};
    let hasher = RandomState::new();
    let hash = |opening, scan, rows| hasher.hash_one(board(opening, scan, rows).checkpoint());
    let usual = hash(&[2], Scan::Frontier, 900);
    assert_eq!(hash(&[2], Scan::Quadratic, 900), usual);
    assert!(hash(&[3], Scan::Frontier, 900) != usual && hash(&[2], Scan::Frontier, 901) != usual);
}

#[cfg(feature = "serde")]
#[test]
fn serde_carries_the_same_bytes() {
    let checkpoint = board(&[2, 4], Scan::Frontier, 5000).checkpoint();
    let mut bytes = checkpoint.to_bytes();
    // A binary format stores these in one piece.
    serde_test::assert_tokens(&checkpoint, &[serde_test::Token::Bytes(bytes.clone().leak())]);

    let json = serde_json::to_string(&checkpoint).unwrap();
    assert_eq!(json, serde_json::to_string(&bytes).unwrap());
    assert_eq!(serde_json::from_str::<Checkpoint>(&json).unwrap(), checkpoint);
    bytes[200] ^= 1;
    let error = serde_json::from_value::<Checkpoint>(bytes.into()).unwrap_err();
    assert!(error.to_string().contains("damaged"));
}

#[cfg(feature = "serde")]
proptest! {
    #![proptest_config(seeded(64))]

    /// Most of these boards are in the middle of a batch, and some in the middle of their opening.
    #[test]
    fn serde_gives_a_board_the_form_of_its_checkpoint(
        opening in openings(),
        rows in prop_oneof![0..100usize, 0..50_000usize],
    ) {
        let queens = board(&opening, Scan::Frontier, rows);
        let json = serde_json::to_string(&queens).unwrap();
        prop_assert_eq!(&json, &serde_json::to_string(&queens.checkpoint()).unwrap());
        let read: GreedyQueens = serde_json::from_str(&json).unwrap();
        prop_assert!(read.take(2000).eq(queens.take(2000)));
    }
}

#[cfg(feature = "serde")]
#[test]
fn serde_forgets_a_boards_scan_and_refuses_a_damaged_board() {
    let queens = board(&[2, 4], Scan::Quadratic, 500);
    let mut bytes = queens.checkpoint().to_bytes();
    serde_test::assert_ser_tokens(&queens, &[serde_test::Token::Bytes(bytes.clone().leak())]);
    let read = |bytes: &[u8]| serde_json::from_value::<GreedyQueens>(bytes.into());
    assert_eq!(read(&bytes).unwrap().current_scan(), Scan::Frontier);

    bytes[200] ^= 1;
    assert_eq!(read(&bytes).unwrap_err().to_string(), Error::CheckpointDamaged.to_string());
    assert_eq!(read(&[]).unwrap_err().to_string(), Error::CheckpointEmpty.to_string());
}
