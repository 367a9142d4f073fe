//! A checkpoint's bytes, as specified in docs/checkpoint-format.md.

use alloc::vec::Vec;
use crc32fast::Hasher;

use super::line_set::{LineSet, grow};
use super::occupancy::Occupancy;
use super::snapshot::{Snapshot, least_column_words};
use super::{Checkpoint, opening};
use crate::{Error, GreedyQueens};

const MAGIC: [u8; 8] = *b"GQUEENS\x1a";
const VERSION: u32 = 1;
/// No number in the header reaches this, which keeps all arithmetic on them in range.
const NUMBER_LIMIT: u64 = 1 << 56;
/// Words that are read or written at a time.
const CHUNK_WORDS: usize = 1024;
/// The preamble, the header and their CRCs, and the body's CRC.
const FRAME_BYTES: usize = 16 + 84 + 4;

pub(super) fn encoded_len(opening: &[u64], snapshot: &Snapshot<'_>) -> usize {
    let words: u64 = snapshot.sections.iter().map(|section| section.len()).sum();
    FRAME_BYTES + 8 * (opening.len() + words as usize)
}

/// Passes the bytes of a checkpoint to `write`, piece by piece.
pub(super) fn encode<E>(
    opening: &[u64],
    snapshot: &Snapshot<'_>,
    mut write: impl FnMut(&[u8]) -> Result<(), E>,
) -> Result<(), E> {
    let extents = snapshot.sections.iter().flat_map(|section| [section.floor, section.len()]);
    let header = [snapshot.rows, opening.len() as u64].into_iter().chain(extents);
    let header: Vec<u8> = header.flat_map(u64::to_le_bytes).collect();
    for part in [&preamble(VERSION), &header] {
        write(part)?;
        write(&crc32fast::hash(part).to_le_bytes())?;
    }

    let mut crc = Hasher::new();
    let mut write_body = |bytes: &[u8]| {
        crc.update(bytes);
        write(bytes)
    };
    let mut buffer = [[0; 8]; CHUNK_WORDS];
    for columns in opening.chunks(CHUNK_WORDS) {
        buffer.iter_mut().zip(columns).for_each(|(word, column)| *word = column.to_le_bytes());
        write_body(buffer[..columns.len()].as_flattened())?;
    }
    for section in &snapshot.sections {
        for start in section.words.clone().step_by(CHUNK_WORDS) {
            let chunk = &mut buffer[..(section.words.end - start).min(CHUNK_WORDS as u64) as usize];
            section.copy_words(start, chunk);
            write_body(chunk.as_flattened())?;
        }
    }
    write(&crc.finalize().to_le_bytes())
}

fn preamble(version: u32) -> Vec<u8> {
    [&MAGIC[..], &version.to_le_bytes()].concat()
}

/// Reads a checkpoint through `read`, which fills a buffer as far as the input goes and returns
/// how far that was.
pub(super) fn decode<E: From<Error>>(
    read: impl FnMut(&mut [u8]) -> Result<usize, E>,
) -> Result<Checkpoint, E> {
    let mut input = Input { read, crc: Hasher::new() };
    input.preamble()?;

    let mut header = [[0; 8]; 10];
    input.exact(header.as_flattened_mut())?;
    input.check_crc()?;
    let header = header.map(u64::from_le_bytes);
    let [rows_placed, opening_len, extents @ ..] = header;
    require(header.iter().all(|&number| number < NUMBER_LIMIT), "a number is out of range")?;
    require(opening_len <= GreedyQueens::MAX_OPENING_LEN as u64, "its opening is too long")?;

    let opening = input.words(opening_len)?;
    let opening = opening.as_chunks().0.iter().copied().map(u64::from_le_bytes).collect();
    let mut set = |i: usize| input.words(extents[i + 1]).map(|set| LineSet::new(extents[i], set));
    let sets = [set(0)?, set(2)?, set(4)?, set(6)?];
    input.check_crc()?;
    if (input.read)(&mut [0])? > 0 {
        return Err(Error::CheckpointTrailingBytes.into());
    }

    let checkpoint = Checkpoint { opening, board: Occupancy::from_sets(rows_placed, sets) };
    check_possible(&checkpoint, extents)?;
    Ok(checkpoint)
}

/// Checks all that the scans rely on, and that these are the bytes the board would save.
/// Only a replay could show that the queens are the greedy ones.
fn check_possible(checkpoint: &Checkpoint, extents: [u64; 8]) -> Result<(), Error> {
    let Checkpoint { opening, board } = checkpoint;
    require(opening::validate(opening).is_ok(), "its opening is not valid")?;
    require(extents[1] >= least_column_words(board.rows), "it is too small for its rows")?;

    let sections = Snapshot::new(board, &[]).sections;
    let canonical = sections.iter().flat_map(|section| [section.floor, section.len()]).eq(extents)
        && board
            .sets()
            .iter()
            .all(|set| u64::from(set.word(set.floor() / 64).trailing_ones()) >= set.floor() % 64);
    require(canonical, "a bitset is not in canonical form")?;

    // There is no column 0 and no lower diagonal 0; both lie under their floors.
    let taken = |set: &LineSet| set.floor() + set.count_from_floor();
    let one_line_each = board.columns.floor() > 0
        && board.lower.floor() > 0
        && taken(&board.columns) == board.rows + 1
        && taken(&board.upper) + taken(&board.lower) == board.rows + 1
        && board.antidiagonals.count_from_floor() <= board.rows;
    require(one_line_each, "its taken lines do not add up to its rows")?;

    let opening_is_placed = (1..=board.rows).zip(opening).all(|(row, &column)| {
        let mut lines = board.sets().into_iter().zip(Occupancy::lines_through(row, column));
        lines.all(|(set, line)| line.is_none_or(|line| set.contains(line)))
    });
    require(opening_is_placed, "its opening is not on the board")
}

fn require(holds: bool, reason: &'static str) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Error::CheckpointImpossible { reason }) }
}

struct Input<R> {
    read: R,
    /// Of the bytes since the last stored CRC.
    crc: Hasher,
}

impl<R: FnMut(&mut [u8]) -> Result<usize, E>, E: From<Error>> Input<R> {
    /// The preamble's own CRC tells a damaged magic from a foreign file, and a damaged version
    /// from a newer one.
    fn preamble(&mut self) -> Result<(), E> {
        let mut fields = [[0; 4]; 4];
        let len = (self.read)(fields.as_flattened_mut())?;
        let bytes = &fields.as_flattened()[..len];
        let [.., version, crc] = fields.map(u32::from_le_bytes);
        let magic_matches = bytes.iter().zip(&MAGIC).all(|(found, wanted)| found == wanted);
        let crc_matches = crc == crc32fast::hash(&preamble(version));
        Err(E::from(match (len, magic_matches, crc_matches) {
            (0, ..) => Error::CheckpointEmpty,
            (_, false, false) => Error::NotACheckpoint,
            (..16, ..) => Error::CheckpointTruncated,
            (_, false, true) | (_, true, false) => Error::CheckpointDamaged,
            _ if version > VERSION => Error::CheckpointTooNew { version },
            _ => return Ok(require(version == VERSION, "there is no format version 0")?),
        }))
    }

    fn exact(&mut self, buffer: &mut [u8]) -> Result<(), E> {
        if (self.read)(buffer)? < buffer.len() {
            return Err(Error::CheckpointTruncated.into());
        }
        self.crc.update(buffer);
        Ok(())
    }

    /// Allocates at most twice what has arrived, and a chunk, whatever `count` claims.
    fn words(&mut self, count: u64) -> Result<Vec<u8>, E> {
        let mut bytes = Vec::new();
        let mut words = 0;
        while words < count {
            let arrived = bytes.len();
            words = count.min(2 * words + CHUNK_WORDS as u64);
            grow(&mut bytes, words)?;
            self.exact(&mut bytes[arrived..])?;
        }
        Ok(bytes)
    }

    fn check_crc(&mut self) -> Result<(), E> {
        let computed = self.crc.clone().finalize();
        let mut stored = [0; 4];
        self.exact(&mut stored)?;
        self.crc.reset();
        if u32::from_le_bytes(stored) != computed {
            return Err(Error::CheckpointDamaged.into());
        }
        Ok(())
    }
}
