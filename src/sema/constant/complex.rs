//! Products and quotients of complex floating numbers, with the limits at zero and infinity of C17 G.5.1.

use crate::support::float::Float;

/// `(a + bi)(c + di)`, where an infinite factor gives an infinite product and not a NaN.
pub(super) fn multiply(parts: [Float; 4]) -> [Float; 2] {
    let plain = |[a, b, c, d]: [Float; 4]| [a * c - b * d, a * d + b * c];
    let product = plain(parts);
    if !product.iter().all(|part| part.is_nan()) || !parts.iter().any(|part| part.is_infinite()) {
        return product;
    }
    let tamed = std::array::from_fn(|index| {
        let part = parts[index];
        let partner = parts[index ^ 1];
        if part.is_infinite() || partner.is_infinite() || part.is_nan() { direction(part) } else { part }
    });
    plain(tamed).map(|part| part * Float::infinity(part.format))
}

/// `(a + bi) / (c + di)`, with the divisor scaled so that its square does not overflow.
pub(super) fn divide([a, b, c, d]: [Float; 4]) -> [Float; 2] {
    let is_finite = |part: Float| !part.is_nan() && !part.is_infinite();
    let numerator = |[a, b, c, d]: [Float; 4]| [a * c + b * d, b * c - a * d];
    let exponents = [c, d].into_iter().filter(|&part| is_finite(part) && !part.is_zero()).map(Float::exponent);
    let scale = exponents.max().unwrap_or(0);
    let c = c.scaled(-scale);
    let d = d.scaled(-scale);
    let norm = c * c + d * d;
    let quotient = numerator([a, b, c, d]).map(|part| (part / norm).scaled(-scale));
    let zero = Float { bits: 0, ..a };
    let infinity = Float::infinity(a.format);
    if !quotient.iter().all(|part| part.is_nan()) {
        quotient
    } else if norm.is_zero() && !(a.is_nan() && b.is_nan()) {
        [a, b].map(|part| infinity.with_sign(c.is_negative()) * part)
    } else if (a.is_infinite() || b.is_infinite()) && is_finite(c) && is_finite(d) {
        numerator([direction(a), direction(b), c, d]).map(|part| infinity * part)
    } else if (c.is_infinite() || d.is_infinite()) && is_finite(a) && is_finite(b) {
        numerator([a, b, direction(c), direction(d)]).map(|part| zero * part)
    } else {
        quotient
    }
}

/// A part of an infinite number as 1 or 0 with its sign, which keeps the number's direction.
fn direction(part: Float) -> Float {
    Float::from_integer(part.format, part.is_infinite().into(), false).with_sign(part.is_negative())
}
