//! A checkpoint's bytes, as specified in docs/checkpoint-format.md.

use alloc::vec::Vec;
use crc32fast::Hasher;

use super::header::{Extent, Header};
use super::{snapshot::Snapshot, validation};
use crate::Error;
use crate::board::bitsets::Bitsets;
use crate::board::line_set::{Limb, LineSet, grow};

const MAGIC: [u8; 8] = *b"GQUEENS\x1a";
const VERSION: u32 = 1;
/// Limbs that are read or written at a time.
const CHUNK_LIMBS: usize = 1024;
const CRC_BYTES: usize = size_of::<u32>();
const PREAMBLE_BYTES: usize = MAGIC.len() + size_of_val(&VERSION) + CRC_BYTES;

pub(super) fn encoded_len(opening: &[u64], snapshot: &Snapshot<'_>) -> usize {
    let part = |limbs: usize| limbs * size_of::<Limb>() + CRC_BYTES;
    let set_limbs: u64 = snapshot.sections.iter().map(|section| section.len()).sum();
    PREAMBLE_BYTES + part(Header::LEN) + part(opening.len() + set_limbs as usize)
}

/// Passes the bytes of a checkpoint to `write`, piece by piece.
pub(super) fn encode<E>(
    opening: &[u64],
    snapshot: &Snapshot<'_>,
    mut write: impl FnMut(&[u8]) -> Result<(), E>,
) -> Result<(), E> {
    let header: Vec<u8> =
        Header::of(opening, snapshot).numbers().flat_map(u64::to_le_bytes).collect();
    for part in [&preamble(VERSION), &header] {
        write(part)?;
        write(&crc32fast::hash(part).to_le_bytes())?;
    }

    let mut crc = Hasher::new();
    let mut write_body = |bytes: &[u8]| {
        crc.update(bytes);
        write(bytes)
    };
    let mut buffer = [[0; 8]; CHUNK_LIMBS];
    for columns in opening.chunks(CHUNK_LIMBS) {
        for (limb, column) in buffer.iter_mut().zip(columns) {
            *limb = column.to_le_bytes();
        }
        write_body(buffer[..columns.len()].as_flattened())?;
    }
    for section in &snapshot.sections {
        for (start, len) in section.chunks(CHUNK_LIMBS) {
            let chunk = &mut buffer[..len];
            section.copy_limbs(start, chunk);
            write_body(chunk.as_flattened())?;
        }
    }
    write(&crc.finalize().to_le_bytes())
}

fn preamble(version: u32) -> Vec<u8> {
    [&MAGIC[..], &version.to_le_bytes()].concat()
}

/// Reads an opening and a board through `read`, which fills a buffer as far as the input goes and
/// returns how far that was.
pub(super) fn decode<E: From<Error>>(
    read: impl FnMut(&mut [u8]) -> Result<usize, E>,
) -> Result<(Vec<u64>, Bitsets), E> {
    let mut input = Input { read, crc: Hasher::new() };
    input.preamble()?;

    let mut header = [Limb::default(); Header::LEN];
    input.exact(header.as_flattened_mut())?;
    input.check_crc()?;
    let header = Header::from_numbers(header.map(u64::from_le_bytes));
    validation::check_header(&header)?;

    let opening = input.limbs(header.opening_len)?;
    let opening: Vec<u64> = opening.as_chunks().0.iter().copied().map(u64::from_le_bytes).collect();
    let mut set = |Extent { floor, limbs }| input.limbs(limbs).map(|set| LineSet::new(floor, set));
    let [columns, antidiagonals, upper, lower] = header.extents;
    let board = Bitsets {
        rows: header.rows,
        columns: set(columns)?,
        antidiagonals: set(antidiagonals)?,
        upper: set(upper)?,
        lower: set(lower)?,
    };
    input.check_crc()?;
    if (input.read)(&mut [0])? > 0 {
        return Err(Error::CheckpointTrailingBytes.into());
    }

    validation::check_board(&header, &opening, &board)?;
    Ok((opening, board))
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
        let mut fields = [[0; 4]; PREAMBLE_BYTES / 4];
        let len = (self.read)(fields.as_flattened_mut())?;
        let bytes = &fields.as_flattened()[..len];
        let [.., version, crc] = fields.map(u32::from_le_bytes);
        let magic_matches = bytes.iter().zip(&MAGIC).all(|(found, wanted)| found == wanted);
        let crc_matches = crc == crc32fast::hash(&preamble(version));
        let error = if len == 0 {
            Error::CheckpointEmpty
        } else if !magic_matches && !crc_matches {
            Error::NotACheckpoint
        } else if len < PREAMBLE_BYTES {
            Error::CheckpointTruncated
        } else if !magic_matches || !crc_matches {
            Error::CheckpointDamaged
        } else if version > VERSION {
            Error::CheckpointTooNew { version }
        } else if version == 0 {
            Error::CheckpointImpossible { reason: "there is no format version 0" }
        } else {
            return Ok(());
        };
        Err(error.into())
    }

    fn exact(&mut self, buffer: &mut [u8]) -> Result<(), E> {
        if (self.read)(buffer)? < buffer.len() {
            return Err(Error::CheckpointTruncated.into());
        }
        self.crc.update(buffer);
        Ok(())
    }

    /// Reads `count` limbs. A forged file may claim any count, so the buffer grows only as bytes
    /// arrive: to twice what has arrived, and one chunk more.
    fn limbs(&mut self, count: u64) -> Result<Vec<u8>, E> {
        let mut bytes = Vec::new();
        let mut limbs = 0;
        while limbs < count {
            let arrived = bytes.len();
            limbs = count.min(2 * limbs + CHUNK_LIMBS as u64);
            grow(&mut bytes, limbs)?;
            self.exact(&mut bytes[arrived..])?;
        }
        Ok(bytes)
    }

    fn check_crc(&mut self) -> Result<(), E> {
        let computed = self.crc.clone().finalize();
        let mut stored = [0; CRC_BYTES];
        self.exact(&mut stored)?;
        self.crc.reset();
        if u32::from_le_bytes(stored) != computed {
            return Err(Error::CheckpointDamaged.into());
        }
        Ok(())
    }
}
