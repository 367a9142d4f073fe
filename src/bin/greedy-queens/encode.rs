//! Turns terms into the bytes of each output format.

use anyhow::{Context, Result};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// One term a line
    Lines,
    /// "index term" a line: the OEIS's b-file format, with no header
    Bfile,
    /// Little-endian 64-bit words; negative terms are in two's complement
    Binary,
}

/// The most bytes of a term: a 20-digit index, a signed 39-digit value and two separators.
pub const MAX_TERM_BYTES: usize = 62;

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
    pub fn new(format: Format, capacity: usize) -> Self {
        let bytes = vec![0; capacity * MAX_TERM_BYTES];
        Self { format, bytes, len: 0, index: Decimal::new(), terms: [Decimal::new(); 2] }
    }

    /// Adds consecutive terms.
    pub fn push_all(&mut self, first_index: u64, terms: &[u64]) {
        let capacity = self.bytes.len();
        let mut out = &mut self.bytes[self.len..];
        let numbered = (first_index..).zip(terms.iter().copied());
        match self.format {
            Format::Lines => {
                for (index, term) in numbered {
                    out = self.terms[usize::from(term >= index)].write(term, b'\n', out);
                }
            }
            Format::Bfile => {
                for (index, term) in numbered {
                    out = self.index.write(index, b' ', out);
                    out = self.terms[usize::from(term >= index)].write(term, b'\n', out);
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
                self.len += write_plainly(index, b' ', &mut self.bytes[self.len..]);
            }
            self.len += write_plainly(term, b'\n', &mut self.bytes[self.len..]);
        }
        Ok(())
    }

    /// Empties the buffer.
    pub fn take(&mut self) -> &[u8] {
        &self.bytes[..std::mem::take(&mut self.len)]
    }
}

/// Writes numbers that are close to each other. They share all but their last four digits, which
/// come from a table.
#[derive(Clone, Copy)]
struct Decimal {
    /// A positive multiple of 10,000, and its leading digits.
    base: u64,
    prefix: [u8; 16],
    /// The index of the last of those digits.
    prefix_last: usize,
}

static LAST_DIGITS: [[u8; 4]; 10_000] = {
    let mut table = [*b"0000"; 10_000];
    let mut n = 1;
    while n < table.len() {
        let [_, a, b, c] = table[n / 10];
        table[n] = [a, b, c, b'0' + (n % 10) as u8];
        n += 1;
    }
    table
};

impl Decimal {
    fn new() -> Self {
        Self { base: 10_000, prefix: [b'1'; 16], prefix_last: 0 }
    }

    /// Writes `number` and then `end`, and returns the rest of `out`, which it may overwrite.
    #[inline(always)]
    fn write<'a>(&mut self, number: u64, end: u8, out: &'a mut [u8]) -> &'a mut [u8] {
        let rest = number.wrapping_sub(self.base);
        if rest >= 10_000 {
            let len = self.move_to(number, end, out);
            return &mut out[len..];
        }
        let ending =
            u64::from(u32::from_le_bytes(LAST_DIGITS[rest as usize])) | u64::from(end) << 32;
        // The remainder changes nothing, and spares a bounds check.
        let (room, last) = (&mut out[..24], self.prefix_last % 16);
        room[..16].copy_from_slice(&self.prefix);
        room[last + 1..][..8].copy_from_slice(&ending.to_le_bytes());
        &mut out[last + 6..]
    }

    #[cold]
    fn move_to(&mut self, number: u64, end: u8, out: &mut [u8]) -> usize {
        let len = write_plainly(number, end, out);
        // The last, incomplete ten thousand would wrap round to the small numbers.
        if (10_000..u64::MAX - 10_000).contains(&number) {
            (self.base, self.prefix_last) = (number - number % 10_000, len - 6);
            self.prefix.copy_from_slice(&out[..16]);
        }
        len
    }
}

fn write_plainly(number: impl itoa::Integer, end: u8, out: &mut [u8]) -> usize {
    let mut buffer = itoa::Buffer::new();
    let digits = buffer.format(number).as_bytes();
    out[..digits.len()].copy_from_slice(digits);
    out[digits.len()] = end;
    digits.len() + 1
}
