//! Reads whole numbers as people type them, exactly.

use anyhow::{Context, Result, bail, ensure};
use greedy_queens::big::{BigUint, MAX_DIGITS};
use std::ops::Range;

/// The longest text that is read: room for a separator after every digit of the largest number.
pub const MAX_LEN: usize = 2 * MAX_DIGITS as usize + 2;

const FORMS: &str = "expected a whole number such as 1000000, 1_000_000, 1e6, 10^6 or 10^6+1";

/// A number that fits in 64 bits.
pub fn small(text: &str) -> Result<u64> {
    big(text)?.try_into().ok().context("the number is too large; the limit is 2^64-1")
}

/// A number of up to about `MAX_DIGITS` digits. The library applies the exact limit.
pub fn big(text: &str) -> Result<BigUint> {
    let text = text.trim();
    ensure!(!text.starts_with('-'), "the number cannot be negative");
    check_size(text.len() as f64 / 2.0)?;
    let sign = text.rfind(['+', '-']).filter(|&at| !text[..at].ends_with(['e', 'E']));
    let Some(sign) = sign else { return power(text) };
    let (value, change) = (power(&text[..sign])?, power(&text[sign + 1..])?);
    if text[sign..].starts_with('+') {
        return Ok(value + change);
    }
    ensure!(change <= value, "the number cannot be negative");
    Ok(value - change)
}

/// The range of `count` numbers from `first`.
pub fn span(first: u64, count: u64) -> Result<Range<u64>> {
    let end = first.checked_add(count);
    Ok(first..end.with_context(|| format!("COUNT {count} from {first} goes past 10^19"))?)
}

fn power(text: &str) -> Result<BigUint> {
    if let Some((base, exponent)) = text.split_once('^') {
        return raise(digits(base)?, digits(exponent)?);
    }
    let Some((mantissa, exponent)) = text.split_once(['e', 'E']) else { return digits(text) };
    let exponent = digits(exponent.strip_prefix('+').unwrap_or(exponent))?;
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let fraction = fraction.replace('_', "");
    let fraction = fraction.trim_end_matches('0');
    let mantissa = digits(&format!("{whole}{fraction}"))?;
    ensure!(BigUint::from(fraction.len()) <= exponent, FORMS);
    Ok(mantissa * raise(10u8.into(), exponent - fraction.len())?)
}

fn raise(base: BigUint, exponent: BigUint) -> Result<BigUint> {
    let exponent = u32::try_from(exponent).unwrap_or(u32::MAX);
    // At least this many digits, and at most twice as many.
    check_size(base.bits().saturating_sub(1) as f64 * f64::from(exponent) * 2f64.log10())?;
    Ok(base.pow(exponent))
}

fn check_size(digits: f64) -> Result<()> {
    let limit = f64::from(MAX_DIGITS + 1);
    ensure!(digits <= limit, "the number is too large: it has over {MAX_DIGITS} digits");
    Ok(())
}

fn digits(text: &str) -> Result<BigUint> {
    let is_group = |group: &str| !group.is_empty() && group.bytes().all(|b| b.is_ascii_digit());
    if !text.split('_').all(is_group) {
        bail!(FORMS);
    }
    Ok(text.parse()?)
}
