//! Reads whole numbers as people type them, exactly.

use anyhow::{Context, Result, ensure};
use greedy_queens::big::{BigUint, MAX_DIGITS};
use std::ops::Range;

use super::thousands;

/// The longest text that is read: room for a separator after every digit of the largest number.
pub const MAX_LEN: usize = 2 * MAX_DIGITS as usize + 2;

/// Where rows past 10¹⁹ can be had.
pub const TRY_AT: &str = "`greedy-queens at` gives single terms of rows past 10^19";

/// A number that fits in 64 bits.
pub fn small(text: &str) -> Result<u64> {
    big(text)?.try_into().ok().context("the number is too large; the limit is 10^19")
}

/// A row or an index that fits in 64 bits. The library applies the exact limit.
pub fn row(text: &str) -> Result<u64> {
    let row = big(text)?.try_into().ok();
    row.with_context(|| format!("the number is too large; the limit is 10^19. {TRY_AT}"))
}

/// A number from 1 to `limit`.
pub fn up_to(limit: u64) -> impl Fn(&str) -> Result<u64> + Clone {
    move |text| {
        let number = big(text)?.try_into().ok().filter(|number| (1..=limit).contains(number));
        number.with_context(|| format!("it must be from 1 to {limit}"))
    }
}

/// A number of up to about `MAX_DIGITS` digits. The library applies the exact limit.
pub fn big(text: &str) -> Result<BigUint> {
    check_size(text.trim().len() as f64 / 2.0)?;
    let text = in_ascii(text.trim());
    ensure!(!text.starts_with('-'), "the number cannot be negative");
    let text = text.strip_prefix('+').unwrap_or(&text);
    let is_ambiguous = thousands::with_points(text).is_some();
    ensure!(!is_ambiguous, "the point could mark decimals or thousands; leave it out");

    let sign = text.rfind(['+', '-']).filter(|&at| !text[..at].ends_with(['e', 'E']));
    let Some(sign) = sign else { return Ok(power(text)?) };
    let value = power(&text[..sign])?;
    let change = power(&text[sign + 1..])?;
    if text[sign..].starts_with('+') {
        return Ok(value + change);
    }
    ensure!(change <= value, "the number cannot be negative");
    Ok(value - change)
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum NotATerm {
    #[error("expected a whole number such as 1000000, 1_000_000, 1e6, 10^6 or 10^6+1")]
    Malformed,
    #[error("the number is too large: it has over {MAX_DIGITS} digits")]
    TooLarge,
}

/// A term of a list: a whole number with a sign, a point or an exponent, but no arithmetic.
#[inline(always)]
pub fn term(text: &str) -> Result<i128, NotATerm> {
    match leading_digits(text.as_bytes()) {
        Some((value, len)) if len == text.len() => Ok(value.into()),
        _ => spelled_term(text),
    }
}

/// The value of the digits that `bytes` starts with, and how many they are, if they surely fit in
/// 64 bits.
#[inline(always)]
pub fn leading_digits(bytes: &[u8]) -> Option<(u64, usize)> {
    const MAX_LEN: usize = u64::MAX.ilog10() as usize;
    let mut value: u64 = 0;
    let mut len = 0;
    while let Some(digit @ b'0'..=b'9') = bytes.get(len) {
        // If this wraps round, there are too many digits, and the value is not used.
        value = value.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'));
        len += 1;
    }
    (1..=MAX_LEN).contains(&len).then_some((value, len))
}

fn spelled_term(text: &str) -> Result<i128, NotATerm> {
    text.parse().or_else(|_| {
        let text = in_ascii(text);
        let unsigned = text.strip_prefix(['+', '-']).unwrap_or(&text);
        let size = decimal(unsigned)?;
        let size = i128::try_from(size).map_err(|_| NotATerm::TooLarge)?;
        Ok(if text.starts_with('-') { -size } else { size })
    })
}

/// How many of a term's last digits were not written, but come from its exponent: 2 for `1.23E+04`.
pub fn unwritten_digits(written: &str, term: i128) -> usize {
    let mantissa = written.split(['e', 'E']).next().unwrap_or(written);
    let digits = term.unsigned_abs().to_string().len();
    digits.saturating_sub(mantissa.matches(char::is_numeric).count())
}

/// The range of `count` numbers from `first`.
pub fn span(first: u64, count: u64) -> Result<Range<u64>> {
    let end = first.checked_add(count);
    Ok(first..end.with_context(|| format!("{count} terms from {first} go past 10^19"))?)
}

/// With the typeset minus, and the wide forms of East Asian keyboards, replaced.
pub fn in_ascii(text: &str) -> String {
    let narrow = |wide: char| match wide {
        '−' | '–' => '-',
        '！'..='～' => char::from((wide as u32 - '！' as u32) as u8 + b'!'),
        _ => wide,
    };
    text.chars().map(narrow).collect()
}

fn power(text: &str) -> Result<BigUint, NotATerm> {
    match text.split_once('^') {
        Some((base, exponent)) => raise(digits(base)?, digits(exponent)?),
        None => decimal(text),
    }
}

/// A number such as 3, 3.0, 2.5e9 or 30e-1, if it is whole.
fn decimal(text: &str) -> Result<BigUint, NotATerm> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let fraction = fraction.replace('_', "");
    let fraction = fraction.trim_end_matches('0');
    let mantissa = digits(&format!("{whole}{fraction}"))?;
    // The number is the mantissa, with its point moved so many places up and so many down.
    let mut up = BigUint::ZERO;
    let mut down = BigUint::from(fraction.len());
    match exponent.strip_prefix('-') {
        Some(exponent) => down += digits(exponent)?,
        None => up += digits(exponent.strip_prefix('+').unwrap_or(exponent))?,
    }
    if up >= down {
        return Ok(mantissa * raise(10u8.into(), up - down)?);
    }
    let divisor =
        raise(10u8.into(), down - up).ok().filter(|divisor| &mantissa % divisor == BigUint::ZERO);
    Ok(mantissa / divisor.ok_or(NotATerm::Malformed)?)
}

fn raise(base: BigUint, exponent: BigUint) -> Result<BigUint, NotATerm> {
    let exponent = u32::try_from(exponent).unwrap_or(u32::MAX);
    // At least this many digits, and at most twice as many.
    check_size(base.bits().saturating_sub(1) as f64 * f64::from(exponent) * 2f64.log10())?;
    Ok(base.pow(exponent))
}

fn check_size(digits: f64) -> Result<(), NotATerm> {
    if digits <= f64::from(MAX_DIGITS + 1) { Ok(()) } else { Err(NotATerm::TooLarge) }
}

fn digits(text: &str) -> Result<BigUint, NotATerm> {
    let is_group = |group: &str| !group.is_empty() && group.bytes().all(|b| b.is_ascii_digit());
    text.split('_').all(is_group).then(|| text.parse().ok()).flatten().ok_or(NotATerm::Malformed)
}
