//! Writes numbers that are close to each other, in two stores each.
//!
//! The plain loop, `write!(out, "{number}\n")`, divides its way through every digit. But neighbours
//! on one golden line share all but their last four digits. So the leading digits are kept as text
//! and stored whole, and the last four come from a table and are stored over the surplus:
//!
//! ```text
//! the prefix, always 16 bytes    1 6 1 8 0 3 3 x x x x x x x x x
//! the ending, always 8                         9 8 8 7 \n 0 0 0
//! the next number starts here                             ^
//! ```

const ENDINGS: u64 = 10_000;
const ENDING_DIGITS: usize = ENDINGS.ilog10() as usize;
const PREFIX_ROOM: usize = u64::MAX.ilog10() as usize + 1 - ENDING_DIGITS;
/// The most bytes that one number overwrites.
const ROOM: usize = PREFIX_ROOM + size_of::<u64>();

/// "0000" to "9999". Each is the text for a tenth of it, moved left, with one more digit.
static ENDING_TEXTS: [[u8; ENDING_DIGITS]; ENDINGS as usize] = {
    let mut table = [*b"0000"; ENDINGS as usize];
    let mut n = 1;
    while n < table.len() {
        let [_, thousands, hundreds, tens] = table[n / 10];
        table[n] = [thousands, hundreds, tens, b'0' + (n % 10) as u8];
        n += 1;
    }
    table
};

#[derive(Clone, Copy)]
pub struct Decimal {
    /// The least number that has this prefix.
    least: u64,
    prefix: [u8; PREFIX_ROOM],
    /// The index of the prefix's last digit.
    prefix_last: usize,
}

impl Decimal {
    pub fn new() -> Self {
        Self { least: ENDINGS, prefix: [b'1'; PREFIX_ROOM], prefix_last: 0 }
    }

    /// Writes `number` and then `end`, and returns the rest of `out`, which it may overwrite.
    #[inline(always)]
    pub fn write<'a>(&mut self, number: u64, end: &[u8], out: &'a mut [u8]) -> &'a mut [u8] {
        let rest = number.wrapping_sub(self.least);
        if rest >= ENDINGS {
            let len = self.move_to(number, end, out);
            return &mut out[len..];
        }
        debug_assert!(self.least.is_multiple_of(ENDINGS) && self.prefix_last < PREFIX_ROOM);
        // The four digits and then `end`, as the bytes of one little-endian word.
        let end_bytes = end.iter().rev().fold(0, |bytes, &byte| bytes << 8 | u64::from(byte));
        let ending = u64::from(u32::from_le_bytes(ENDING_TEXTS[rest as usize])) | end_bytes << 32;
        let room = &mut out[..ROOM];
        // The remainder changes nothing, and spares a bounds check.
        let prefix_len = self.prefix_last % PREFIX_ROOM + 1;
        room[..PREFIX_ROOM].copy_from_slice(&self.prefix);
        room[prefix_len..][..size_of::<u64>()].copy_from_slice(&ending.to_le_bytes());
        &mut out[prefix_len + ENDING_DIGITS + end.len()..]
    }

    /// Writes a number with another prefix, and keeps that prefix. Returns the length written.
    #[cold]
    fn move_to(&mut self, number: u64, end: &[u8], out: &mut [u8]) -> usize {
        let len = write_plainly(number, end, out);
        // A number under 10,000 has no prefix. One near `u64::MAX` is not kept either: in `write`,
        // the subtraction would wrap round, and small numbers would seem to share its prefix.
        if (ENDINGS..u64::MAX - ENDINGS).contains(&number) {
            self.least = number - number % ENDINGS;
            self.prefix_last = len - end.len() - ENDING_DIGITS - 1;
            self.prefix.copy_from_slice(&out[..PREFIX_ROOM]);
        }
        len
    }
}

/// Writes `number` and then `end`, and returns their length.
pub fn write_plainly(number: impl itoa::Integer, end: &[u8], out: &mut [u8]) -> usize {
    let mut buffer = itoa::Buffer::new();
    let digits = buffer.format(number).as_bytes();
    out[..digits.len()].copy_from_slice(digits);
    out[digits.len()..][..end.len()].copy_from_slice(end);
    digits.len() + end.len()
}
