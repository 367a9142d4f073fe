//! Turns terms into the bytes of each output format.

use anyhow::{Context, Result, bail};

use super::decimal::{Decimal, write_plainly};

#[derive(Clone, Copy, clap::ValueEnum)]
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

/// So many terms are gathered, and then encoded together.
pub const BATCH_TERMS: usize = 1024;

const COMMA: &[u8] = b", ";

/// A buffer of encoded terms.
pub struct Encoder {
    format: Format,
    bytes: Vec<u8>,
    len: usize,
    index: Decimal,
    terms: TermWriter,
}

/// Consecutive terms jump between the two golden lines, so each line has its own [`Decimal`].
struct TermWriter {
    /// An array, because an index picks one quicker than a choice between two fields does.
    lines: [Decimal; 2],
}

impl TermWriter {
    const LOWER: usize = 0;
    const UPPER: usize = 1;

    /// Writes `term` and then `end`, and returns the rest of `out`.
    #[inline(always)]
    fn write<'a>(&mut self, index: u64, term: u64, end: &[u8], out: &'a mut [u8]) -> &'a mut [u8] {
        let line = if term >= index { Self::UPPER } else { Self::LOWER };
        self.lines[line].write(term, end, out)
    }
}

impl Encoder {
    /// With room for `capacity` terms between calls to [`Self::take`].
    pub fn new(format: Format, capacity: usize) -> Result<Self> {
        let term_bytes = match format {
            Format::Lines | Format::Bfile | Format::Data => MAX_TERM_BYTES,
            Format::Binary => size_of::<u64>(),
        };
        let len = capacity * term_bytes;
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(len).context("out of memory")?;
        bytes.resize(len, 0);
        let terms = TermWriter { lines: [Decimal::new(); 2] };
        Ok(Self { format, bytes, len: 0, index: Decimal::new(), terms })
    }

    /// Adds consecutive terms.
    pub fn push_all(&mut self, first_index: u64, terms: &[u64]) {
        self.push_each(first_index, terms.iter().copied());
    }

    /// Adds consecutive terms, each less one.
    pub fn push_all_less_one(&mut self, first_index: u64, terms: &[u64]) {
        self.push_each(first_index, terms.iter().map(|term| term - 1));
    }

    /// Adds consecutive terms of any size and sign, each given with its index.
    ///
    /// Those that fit in a word are gathered, and then encoded together.
    pub fn push_entries(&mut self, entries: impl Iterator<Item = (u64, i128)>) -> Result<()> {
        // In binary a negative term is a word too: its low 64 bits are its two's complement.
        let least: i128 = if matches!(self.format, Format::Binary) { i64::MIN.into() } else { 0 };
        let mut words = [0; BATCH_TERMS];
        let mut len = 0;
        // The index after that of the last word.
        let mut end = 0;
        for (index, term) in entries {
            let is_word = (least..=u64::MAX.into()).contains(&term);
            if len == BATCH_TERMS || !is_word {
                self.push_all(end - len as u64, &words[..len]);
                len = 0;
            }
            if is_word {
                words[len] = term as u64;
                len += 1;
                end = index + 1;
            } else {
                self.push_wide(index, term)?;
            }
        }
        self.push_all(end - len as u64, &words[..len]);
        Ok(())
    }

    #[inline(always)]
    fn push_each(&mut self, first_index: u64, terms: impl ExactSizeIterator<Item = u64>) {
        let capacity = self.bytes.len();
        let mut out = &mut self.bytes[self.len..];
        match self.format {
            Format::Lines => {
                for (index, term) in (first_index..).zip(terms) {
                    out = self.terms.write(index, term, b"\n", out);
                }
            }
            Format::Data => {
                for (index, term) in (first_index..).zip(terms) {
                    out = self.terms.write(index, term, COMMA, out);
                }
            }
            Format::Bfile => {
                for (index, term) in (first_index..).zip(terms) {
                    out = self.index.write(index, b" ", out);
                    out = self.terms.write(index, term, b"\n", out);
                }
            }
            Format::Binary => {
                let len = terms.len() * size_of::<u64>();
                let words = out.as_chunks_mut().0.iter_mut();
                words.zip(terms).for_each(|(word, term)| *word = term.to_le_bytes());
                out = &mut out[len..];
            }
        }
        self.len = capacity - out.len();
    }

    /// Adds a term that the 64-bit path cannot encode.
    fn push_wide(&mut self, index: u64, term: i128) -> Result<()> {
        match self.format {
            Format::Lines => self.push_plainly(term, b"\n"),
            Format::Data => self.push_plainly(term, COMMA),
            Format::Bfile => {
                self.push_plainly(index, b" ");
                self.push_plainly(term, b"\n");
            }
            Format::Binary => {
                bail!("term {index} is {term}, which does not fit in the binary format's 64 bits")
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn push_plainly(&mut self, number: impl itoa::Integer, end: &[u8]) {
        self.len += write_plainly(number, end, &mut self.bytes[self.len..]);
    }

    /// Makes the last term that was added the last of the output.
    pub fn finish(&mut self) {
        match self.format {
            Format::Lines | Format::Bfile | Format::Binary => {}
            // A line end takes the place of the last comma.
            Format::Data => {
                self.len -= COMMA.len();
                self.bytes[self.len] = b'\n';
                self.len += 1;
            }
        }
    }

    /// Returns the bytes, and empties the buffer.
    pub fn take(&mut self) -> &[u8] {
        &self.bytes[..std::mem::take(&mut self.len)]
    }
}
