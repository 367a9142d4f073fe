//! Exact numbers (a + b·ψ)/d, where ψ = 1 − φ = (1 − √5)/2, so that ψ² = ψ + 1.

use num_bigint::BigInt;
use std::cmp::Ordering;
use std::ops::{Add, Div, Mul, Sub};

/// d is positive. Nothing is reduced, so equal numbers can have different parts.
#[derive(Clone, Debug)]
pub struct Exact {
    a: BigInt,
    b: BigInt,
    d: BigInt,
}

impl Exact {
    /// a + b·ψ.
    pub fn new(a: i128, b: i128) -> Self {
        Self { a: a.into(), b: b.into(), d: 1.into() }
    }
}

impl Add for Exact {
    type Output = Self;
    fn add(self, y: Self) -> Self {
        let Self { a, b, d } = self;
        Self { a: a * &y.d + y.a * &d, b: b * &y.d + y.b * &d, d: d * y.d }
    }
}

impl Sub for Exact {
    type Output = Self;
    fn sub(self, y: Self) -> Self {
        self.add(y * Self::new(-1, 0))
    }
}

impl Mul for Exact {
    type Output = Self;
    fn mul(self, y: Self) -> Self {
        let Self { a, b, d } = &self;
        // The term in ψ² goes into both parts, since ψ² = 1 + ψ.
        let squares = b * &y.b;
        Self { a: a * &y.a + &squares, b: a * y.b + b * y.a + squares, d: d * y.d }
    }
}

impl Div for Exact {
    type Output = Self;
    /// a + b·ψ times its conjugate, a + b·φ, is a whole number: its norm. So to divide by it,
    /// multiply by the conjugate and divide by the norm. The norm is squared to keep d positive.
    fn div(self, Self { a, b, d }: Self) -> Self {
        let norm = &a * &a + &a * &b - &b * &b;
        self * Self { a: (a + &b) * &d * &norm, b: -b * d * &norm, d: &norm * &norm }
    }
}

impl Ord for Exact {
    /// Twice the difference's numerator is (2a + b) − b·√5, so compare 2a + b with b·√5. Taking
    /// x·|x| of both keeps their order, and gets rid of the root.
    fn cmp(&self, other: &Self) -> Ordering {
        let Self { a, b, .. } = self.clone() - other.clone();
        let signed_square = |x: BigInt| BigInt::from(x.magnitude().clone()) * x;
        signed_square(2 * a + &b).cmp(&(5 * signed_square(b)))
    }
}

impl PartialOrd for Exact {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Exact {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Exact {}
