//! The lines that a run writes, worked out again from row 1, a chunk at a time.

use anyhow::Result;
use greedy_queens::{GreedyQueens, Terms};

use super::run::CHUNK_ROWS;
use crate::output::encode::{Encoder, Format};

/// The end of a line of the output, or its very start.
#[derive(Clone, Copy, Default)]
pub struct Place {
    pub rows: u64,
    pub bytes: u64,
}

pub struct Replay {
    engine: Engine,
    terms: Vec<u64>,
    encoder: Encoder,
    /// Where the next chunk starts.
    pub place: Place,
}

enum Engine {
    /// With no opening, this is quicker than the board, and its memory does not grow.
    Automaton(Box<Terms>),
    Board(GreedyQueens),
}

impl Replay {
    pub fn new(opening: &[u64]) -> Result<Self> {
        let engine = match opening {
            [] => Engine::Automaton(Box::default()),
            _ => Engine::Board(GreedyQueens::from_opening(opening)?),
        };
        let encoder = Encoder::new(Format::Lines, CHUNK_ROWS)?;
        Ok(Self { engine, terms: vec![0; CHUNK_ROWS], encoder, place: Place::default() })
    }

    /// Goes on to a place that an earlier replay has found.
    pub fn skip_to(&mut self, place: Place) -> Result<()> {
        while self.place.rows < place.rows {
            self.play(place.rows)?;
        }
        self.place = place;
        Ok(())
    }

    /// The next lines: at least one, and none past `last_row`.
    pub fn next_chunk(&mut self, last_row: u64) -> Result<&[u8]> {
        let first_row = self.place.rows + 1;
        let len = self.play(last_row)?;
        self.encoder.push_all(first_row, &self.terms[..len]);
        let chunk = self.encoder.take();
        self.place.bytes += chunk.len() as u64;
        Ok(chunk)
    }

    /// Puts the next terms at the start of `terms`, and returns how many there are.
    fn play(&mut self, last_row: u64) -> Result<usize> {
        debug_assert!(self.place.rows < last_row);
        let wanted = (last_row - self.place.rows).min(CHUNK_ROWS as u64) as usize;
        let len = match &mut self.engine {
            Engine::Automaton(terms) => terms.fill(&mut self.terms[..wanted]),
            Engine::Board(board) => board.try_fill(&mut self.terms[..wanted])?,
        };
        self.place.rows += len as u64;
        Ok(len)
    }
}
