//! Turns terms into the bytes of each output format.

use anyhow::{Context, Result};

use super::decimal::{Decimal, write_plainly};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// One term a line
    Lines,
    /// "index term" a line: the OEIS's b-file format, with no header
    Bfile,
    /// Little-endian 64-bit words; negative terms are in two's complement
    Binary,
    /// One line with commas between the terms, as in an OEIS entry's Data section
    Data,
}

/// The most bytes of a term: a 20-digit index, a signed 39-digit value and two separators.
pub const MAX_TERM_BYTES: usize = 62;

const COMMA: &[u8] = b", ";

/// A buffer of encoded terms.
pub struct Encoder {
    format: Format,
    bytes: Vec<u8>,
    len: usize,
    index: Decimal,
    /// For the terms below their index and for the others: the two golden lines.
    terms: [Decimal; 2],
}

impl Encoder {
    /// With room for `capacity` terms between calls to [`Self::take`].
    pub fn new(format: Format, capacity: usize) -> Result<Self> {
        let len =
            capacity * if format == Format::Binary { size_of::<u64>() } else { MAX_TERM_BYTES };
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(len).context("out of memory")?;
        bytes.resize(len, 0);
        Ok(Self { format, bytes, len: 0, index: Decimal::new(), terms: [Decimal::new(); 2] })
    }

    /// Adds consecutive terms.
    pub fn push_all(&mut self, first_index: u64, terms: &[u64]) {
        let capacity = self.bytes.len();
        let mut out = &mut self.bytes[self.len..];
        let numbered = (first_index..).zip(terms.iter().copied());
        match self.format {
            Format::Lines => {
                for (index, term) in numbered {
                    out = self.terms[usize::from(term >= index)].write(term, b"\n", out);
                }
            }
            Format::Data => {
                for (index, term) in numbered {
                    out = self.terms[usize::from(term >= index)].write(term, COMMA, out);
                }
            }
            Format::Bfile => {
                for (index, term) in numbered {
                    out = self.index.write(index, b" ", out);
                    out = self.terms[usize::from(term >= index)].write(term, b"\n", out);
                }
            }
            Format::Binary => {
                let words = out.as_chunks_mut().0.iter_mut();
                words.zip(terms).for_each(|(word, term)| *word = term.to_le_bytes());
                out = &mut out[8 * terms.len()..];
            }
        }
        self.len = capacity - out.len();
    }

    /// Adds a term of any size and sign.
    pub fn push(&mut self, index: u64, term: i128) -> Result<()> {
        if let Ok(term) = u64::try_from(term) {
            self.push_all(index, &[term]);
        } else if self.format == Format::Binary {
            let word = i64::try_from(term).ok().with_context(|| {
                format!("term {index} is {term}, which does not fit in the binary format's 64 bits")
            })?;
            self.push_all(index, &[word.cast_unsigned()]);
        } else {
            if self.format == Format::Bfile {
                self.len += write_plainly(index, b" ", &mut self.bytes[self.len..]);
            }
            let end = if self.format == Format::Data { COMMA } else { b"\n" };
            self.len += write_plainly(term, end, &mut self.bytes[self.len..]);
        }
        Ok(())
    }

    /// Makes the last term that was added the last of the output.
    pub fn finish(&mut self) {
        if self.format == Format::Data {
            self.len -= COMMA.len() - 1;
            self.bytes[self.len - 1] = b'\n';
        }
    }

    /// Empties the buffer.
    pub fn take(&mut self) -> &[u8] {
        &self.bytes[..std::mem::take(&mut self.len)]
    }
}
